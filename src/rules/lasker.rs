//! The formula for Lasker's Nim, in which a move takes from a pile or splits it.

use itertools::{Itertools, iproduct};

use crate::figure::{Rich, rich};
use crate::game::{Citation, Moves, Nimber, Repeat, State, Theorem};

pub(super) struct Lasker;

/// Sizes 4k + 3 and 4k + 4 trade places. So this also gives the one pile that has a value.
fn swapped(n: u64) -> u64 {
    match n % 4 {
        3 => n + 1,
        0 if n > 0 => n - 1,
        _ => n,
    }
}

/// The smaller sides of the splits of `size` that are worth `target`.
///
/// The sides' values a and b add up to within 2 of `size`. Their sum and their nim-sum fix the bits
/// that they share, and the bits of `target` may be dealt out between them in any way. Only the last
/// two bits of each say how it differs from its size, so one deal of the rest tells for them all.
fn splits(size: u64, target: u64) -> impl Iterator<Item = u64> {
    let high = target & !3;
    let lows = (0..4).filter(move |low| low & !target == 0);
    iproduct!(size.saturating_sub(2)..=size + 2, lows).flat_map(move |(total, low)| {
        let shared = total
            .checked_sub(target)
            .filter(|rest| rest % 2 == 0 && (rest / 2) & target == 0)
            .map(|rest| rest / 2);
        let deals = std::iter::successors(Some(0), move |deal: &u64| {
            Some(deal.wrapping_sub(high) & high).filter(|&next| next != 0)
        });
        let sides = move |deal: u64| {
            shared.map(|shared| [shared | deal | low, (shared | deal | low) ^ target].map(swapped))
        };
        let fits = move |&[a, b]: &[u64; 2]| a + b == size;
        // A side of 0 is no split, and it is the one size that its last two bits mislead about.
        let sides = deals.map_while(sides).filter(|sides| !sides.contains(&0));
        sides.take_while(fits).map(|[a, b]| a.min(b))
    })
}

impl Theorem for Lasker {
    fn citation(&self) -> Citation {
        Citation::quoted("the formula for Lasker's Nim")
    }

    fn value(&self, pile: &State) -> Option<Nimber> {
        Some(Nimber(swapped(pile.size())))
    }

    fn moves_to<'a>(&'a self, pile: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let size = pile.size();
        let taking = Some(swapped(target.0))
            .filter(|&left| left < size)
            .map(|left| State::pile(left).alone());
        let splitting = splits(size, target.0)
            .unique()
            .map(move |small| [small, size - small].map(State::pile).into());
        Some(Box::new(taking.into_iter().chain(splitting)))
    }

    fn repeat(&self) -> Option<Repeat> {
        Some(Repeat { preperiod: 1, period: 4, saltus: 4 })
    }

    fn statement(&self) -> Rich {
        "A pile is worth its size, except that 3 and 4 swap values, and so do 7 and 8, 11 and 12, and so on.".into()
    }

    fn working(&self, pile: &State) -> Vec<Rich> {
        let size = pile.size();
        vec![
            self.statement(),
            rich![
                match size % 4 {
                    3 => format!(
                        "{size} is one less than a multiple of 4, and swaps with it. So it is worth "
                    ),
                    0 if size > 0 => format!(
                        "{size} is a multiple of 4, and swaps with the size before it. So it is worth "
                    ),
                    _ => format!("{size} is not one of those, so it is worth "),
                },
                Rich::strong(swapped(size)),
                "."
            ],
        ]
    }
}
