//! `piles{…}`: any number of piles, in no order.

use std::ops::RangeInclusive;

use itertools::Itertools;
use kurbo::{Point, Rect, Size};

use super::listed::{draw_moves, narrowed};
use super::{Results, RuleText, distinct_moves, each_choice, no_moves};
use crate::figure::{Ink, Type, words};
use crate::game::{
    Budget, Canvas, FoundMoves, Gesture, Kind, Leaves, MoveWords, Place, RuleBoard, RuleNotation,
    RuleStates, RuleWords, Ruleset, Solved, State, Stop, check_size, states_of,
};
use crate::rules::props::stack;
use crate::syntax::{ChoiceFault, Ends, Invention, Letter, MAX_PILE, Parsed, Reader};

const MOST_PILES: usize = 200;

/// A state is the piles in ascending order, with none empty.
pub(super) struct PilesGame(pub(super) RuleText);

fn in_order(piles: impl Iterator<Item = u64>) -> State {
    piles.filter(|&pile| pile > 0).sorted().collect()
}

/// The piles of `these` that are left when those in `others` are taken out, one for one.
fn without(these: &[u64], others: &[u64]) -> Vec<u64> {
    let mut left = these.to_vec();
    for other in others {
        if let Some(index) = left.iter().position(|pile| pile == other) {
            left.remove(index);
        }
    }
    left
}

/// The piles that a move takes away, and those that it puts in their place.
fn change(from: &State, to: &State) -> [Vec<u64>; 2] {
    [without(from, to), without(to, from)]
}

impl PilesGame {
    fn leaves(
        &self,
        from: &State,
        picked: &[u64],
        results: &Results,
        budget: &Budget,
    ) -> Solved<Option<Leaves>> {
        let rule = &self.0.rule;
        budget.spend(Budget::for_move(from) / 4 + rule.ending_cost())?;
        let made = results.iter().map(|&result| result as u64);
        let left = in_order(without(from, picked).into_iter().chain(made));
        if left == *from || rule.ending(&left).map_err(ChoiceFault::stop)? == Some(Ends::Lose) {
            return Ok(None);
        } else if left.len() > MOST_PILES {
            return Err(Stop::PastLimit(format!(
                "A move makes more piles than the limit of {MOST_PILES}. Try a smaller position, or a \
                 rule that makes fewer piles."
            )));
        }
        check_size(&left)?;
        Ok(Some(left.alone()))
    }

    /// Stacks of coins side by side, each over its size.
    fn stacks(&self, state: &State, area: Rect, canvas: &mut Canvas<'_>) {
        let planned = canvas.start.map_or(0, |start| start.len()).max(state.len());
        let slots = planned + usize::from(canvas.is_editable);
        let least = if canvas.is_thumbnail { 3.0 } else { 13.0 };
        let pitch = (area.width() / slots.max(1) as f64).clamp(least, canvas.largest(56.0));
        let shown = slots.min((area.width() / pitch + 0.01) as usize);
        let left = area.center().x - pitch * shown.min(state.len() + slots - planned) as f64 / 2.0;
        let foot = area.y1 - if canvas.is_thumbnail { 8.0 } else { 22.0 };
        let tallest =
            canvas.start.unwrap_or(state).iter().chain(state.iter()).fold(1, |a, &b| b.max(a));
        let width = (pitch * 0.86).min((foot - area.y0) / 0.24 / tallest.min(12) as f64).max(3.0);
        let mut gone = canvas.after.map(|after| without(state, after)).unwrap_or_default();
        for (slot, &pile) in state.iter().enumerate().take(shown) {
            let at = Point::new(left + (slot as f64 + 0.5) * pitch, foot);
            if slot + 1 == shown && state.len() > shown {
                return canvas.note(at, "…", Ink::Text);
            }
            let column = Rect::new(at.x - pitch / 2.0, area.y0, at.x + pitch / 2.0, area.y1);
            let rect = stack(canvas, at, width, pile, foot - area.y0 - 16.0, slot as u64);
            if let Some(index) = gone.iter().position(|&other| other == pile) {
                let (halo, pen) =
                    (Rect::new(column.x0, rect.y0 - 3.0, column.x1, area.y1), canvas.ink.pen(2.0));
                canvas.figure.tile(halo, 5.0, None, Some(pen));
                gone.remove(index);
            }
            if !canvas.is_thumbnail {
                let text = words::ending(&pile.to_string(), (pitch / 8.0).max(1.0) as usize);
                let size = (pitch * 0.4).clamp(Type::LEGIBLE, 17.0);
                canvas.figure.label((at.x, foot + 12.0), text, Ink::Text.bold(size));
            }
            let whole = Rect::new(column.x0, rect.y0, column.x1, area.y1);
            canvas.place(whole, 6.0, [0, slot as u64], || format!("Pile {}, of {pile}", slot + 1));
            let resized = |size: u64| in_order(state.with(slot, size).iter().copied());
            canvas.edit(whole, 4.0, resized(pile - 1), format!("One fewer in pile {}", slot + 1));
            let above =
                Rect::from_center_size((at.x, rect.y0 - 10.0), (pitch.min(20.0) - 2.0, 16.0));
            let more = self.checked(&resized(pile + 1)).ok().filter(|_| pile < MAX_PILE);
            if let Some(more) = more.filter(|_| above.y0 >= area.y0) {
                canvas.offer(above, 4.0, "+", more, format!("One more in pile {}", slot + 1));
            }
        }
        let at = (left + (state.len() as f64 + 0.5) * pitch, foot - 10.0);
        if let Ok(more) = self.checked(&[&state[..], &[1]].concat()) {
            let rect = Rect::from_center_size(at, (pitch.min(24.0) - 2.0, 20.0));
            canvas.offer(rect, 6.0, "+", more, "One more pile".into());
        }
    }
}

impl Ruleset for PilesGame {
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a> {
        let rule = &self.0.rule;
        match rule.ending(state) {
            Ok(None | Some(Ends::Lose)) => {}
            ended => return no_moves(ended.map(drop).map_err(ChoiceFault::stop)),
        }
        let found = rule.moves.iter().flat_map(move |clause| {
            // Piles of one size give the same moves, so it is sizes that are picked.
            let sizes = clause.pattern.iter().map(|_| state.iter().copied().dedup());
            sizes.multi_cartesian_product().flat_map(move |picked| {
                let paid = budget.spend(Budget::for_move(state) + 200).err().map(Err);
                let is_there = without(&picked, state).is_empty();
                let choices = is_there.then(|| {
                    let walk = clause.choices.walk(rule.values(&clause.choices, &picked, state));
                    each_choice(walk, clause.choices.result_count(), budget)
                });
                let results = paid.into_iter().chain(choices.into_iter().flatten());
                results.map(move |results| self.leaves(state, &picked, &results?, budget))
            })
        });
        distinct_moves(found)
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn always_ends(&self) -> bool {
        false
    }

    fn has_endings(&self) -> bool {
        !self.0.rule.endings.is_empty()
    }

    fn is_barred(&self, state: &State) -> bool {
        self.0.rule.ending(state) == Ok(Some(Ends::Lose))
    }

    fn least_number(&self) -> u64 {
        self.0.least_number()
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        Some(in_order(numbers.iter().copied()))
            .filter(|piles| piles.len() <= MOST_PILES)
            .ok_or_else(|| format!("This is more piles than the limit of {MOST_PILES}."))
    }
}

impl RuleNotation for PilesGame {
    fn notation(&self) -> String {
        self.0.notation()
    }

    /// In a named game a 0 would be meant as something, so it must not just vanish.
    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (start, piles) = (reader.here().start, reader.board_numbers()?);
        if let Some(pile) = piles.iter().find(|pile| pile.value < self.least_number()) {
            return Err(pile.fault(format!("In {}, the numbers count from 1.", self.title())));
        }
        states_of(self, &piles, reader.since(start))
    }

    fn invention(&self) -> Option<&Invention> {
        Some(&self.0.rule)
    }
}

impl RuleWords for PilesGame {
    fn title(&self) -> String {
        self.0.title()
    }

    fn in_words(&self) -> String {
        self.0.in_words()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let [gone, made] = change(from, &leaves[0]).map(|piles| {
            (!piles.is_empty()).then(|| words::list(words::shortened(piles, 6), "and").to_string())
        });
        let brief = match (gone, made) {
            (Some(gone), Some(made)) => format!("Change {gone} to {made}"),
            (Some(gone), None) => format!("Take away {gone}"),
            (None, made) => format!("Add {}", made.unwrap_or_default()),
        };
        let left = Some(leaves[0].iter().join(", ")).filter(|left| !left.is_empty());
        MoveWords::new(brief, format!(", leaving {}", left.as_deref().unwrap_or("nothing")))
    }
}

impl RuleStates for PilesGame {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("pile {}", slot + 1))
    }

    /// A long list of piles is a pack of cards, which is dealt by taking a few out.
    fn dealt(
        &self,
        like: &State,
        roll: &mut dyn FnMut(RangeInclusive<u64>) -> u64,
    ) -> Option<State> {
        Some(match like.len() {
            ..=6 => in_order((0..like.len().clamp(2, 4)).map(|_| roll(1..=9))),
            count => in_order(like.iter().copied().filter(|_| roll(1..=count as u64) > 2)),
        })
    }
}

impl RuleBoard for PilesGame {
    fn least_room(&self, state: &State) -> Size {
        Size::new((state.len().min(40) as f64 * 13.0).max(240.0), 190.0)
    }

    /// A pile that is chosen is one that the move must change.
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let sizes = places
            .iter()
            .unique()
            .filter_map(|&[row, slot]| state.get(slot as usize).copied().filter(|_| row == 0));
        let sizes = sizes.collect_vec();
        let fits = |leaves: &Leaves, _| without(&sizes, &without(state, &leaves[0])).is_empty();
        narrowed(&self.0.offered(self, state), places, fits, |_, _| false)
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        canvas.hint =
            "Choose a pile to take a coin off it, + to add one, or a button to make a move.";
        canvas.play_hint = "Choose a button, which shows how its move changes the piles.";
        let whole = canvas.room().to_rect();
        if canvas.is_thumbnail {
            return self.stacks(state, whole, canvas);
        }
        let mut area = Rect::new(0.0, 0.0, whole.x1, whole.y1 * 0.62);
        if self.0.rule.endings.iter().any(|it| it.condition.letters().has(Letter::TOTAL)) {
            let total = |piles: &State| piles.iter().map(|&pile| u128::from(pile)).sum::<u128>();
            let taken = canvas.start.and_then(|start| total(start).checked_sub(total(state)));
            let taken = taken.map_or(String::new(), |taken| format!("{taken} taken, "));
            let text = words::both_ends(&format!("{taken}{} in the piles", total(state)), 26);
            canvas.figure.label((area.center().x, 12.0), text, Ink::Text.bold(15.0));
            area.y0 += 24.0;
        }
        self.stacks(state, area, canvas);
        let named = |leaves: &Leaves| {
            let side = |piles: Vec<u64>| {
                if piles.is_empty() { "0".into() } else { piles.iter().join(", ") }
            };
            let label = change(state, &leaves[0]).map(side).join(" → ");
            [label, self.describe(state, leaves, "").brief]
        };
        let below = Rect::new(0.0, area.y1 + 8.0, whole.x1, whole.y1);
        draw_moves(canvas, below, &self.0.offered(self, state), named);
    }
}
