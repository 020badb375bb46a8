//! Take-and-break games, given by an octal or hexadecimal code.

use std::ops::Range;

use itertools::Itertools;

use super::clauses::of_code;
use super::lasker::Lasker;
use crate::figure::words;
use crate::game::{
    Budget, FoundMoves, Leaves, Moves, Piece, Recurrence, RuleBoard, RuleNotation, RuleStates,
    RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};
use crate::syntax::{Code, Digit, Parsed, Reader, Tokens};

/// The most digits that are put into words.
const DIGITS_SAID: u64 = 6;

const DAWSON: &str = "0.137";
const LASKER: &str = "4.[3]";

struct Named {
    notation: &'static str,
    code: &'static str,
    title: &'static str,
    rule: &'static str,
    piece: Piece,
}

#[rustfmt::skip]
const NAMED: [Named; 6] = [
    Named { notation: "kayles", code: "0.77", title: "Kayles", piece: Piece::Pin,
        rule: "Knock down one pin, or two side by side. A gap splits the row in two." },
    Named { notation: "dawson-chess", code: DAWSON, title: "Dawson's chess", piece: Piece::Counter,
        rule: "Take one counter from a row, and its next-door neighbours too. A gap splits the row." },
    Named { notation: "dawson-kayles", code: "0.07", title: "Dawson's Kayles", piece: Piece::Pin,
        rule: "Knock down exactly two pins side by side. A gap splits the row in two." },
    Named { notation: "officers", code: "0.6", title: "Officers", piece: Piece::Counter,
        rule: "Take one counter from a pile of two or more, and split the rest in two if you like." },
    Named { notation: "lasker", code: LASKER, title: "Lasker's Nim", piece: Piece::Counter,
        rule: "Take one or more counters from a pile, or else split it in two." },
    Named { notation: "grundy", code: "4!.0", title: "Grundy's game", piece: Piece::Counter,
        rule: "Split one pile into two piles of different sizes." },
];

struct TakeAndBreak {
    code: Code,
    name: Option<&'static Named>,
    is_lasker: bool,
}

impl TakeAndBreak {
    fn rules(code: Code, name: Option<&'static Named>) -> Rules {
        Rules::new(Self { is_lasker: code.to_string() == LASKER, code, name })
    }
}

pub(crate) fn code(reader: Reader<'_>) -> Parsed<Rules> {
    Ok(with_code(reader.code()?))
}

pub(crate) fn with_code(code: Code) -> Rules {
    TakeAndBreak::rules(code, None)
}

pub(super) fn named(notation: &str) -> Rules {
    let name =
        NAMED.iter().find(|name| name.notation == notation).expect("the catalog names only these");
    let code = Tokens::new(name.code)
        .and_then(|tokens| tokens.reader().code())
        .expect("the named codes are valid");
    TakeAndBreak::rules(code, Some(name))
}

/// The ways to leave `rest` counters in exactly `piles` piles, each listed from small to large.
fn partitions(rest: u64, piles: usize, unequal: bool) -> Moves<'static> {
    let gap = u64::from(unequal);
    let pairs = move |total: u64, least: u64| {
        (least..=total.saturating_sub(gap) / 2).map(move |small| [small, total - small])
    };
    let leaves = |sizes: &[u64]| sizes.iter().copied().map(State::pile).collect::<Leaves>();
    match piles {
        0 | 1 => Box::new(((rest == 0) == (piles == 0)).then(|| leaves(&[rest])).into_iter()),
        2 => Box::new(pairs(rest, 1).map(move |pair| leaves(&pair))),
        _ => Box::new((1..=rest / 3).flat_map(move |first| {
            pairs(rest - first, first + gap).map(move |[b, c]| leaves(&[first, b, c]))
        })),
    }
}

fn digit_in_words(taken: &str, digit: Digit) -> String {
    let counts = (0..=Digit::MOST_PILES)
        .filter(|&piles| digit.leaves(piles))
        .map(|piles| piles as u64)
        .collect_vec();
    let kind = if digit.unequal && digit.splits() { "unequal " } else { "" };
    let piles = format!(
        "{} {kind}pile{}",
        words::list(counts.iter().copied(), "or"),
        if counts == [1] { "" } else { "s" }
    );
    match taken {
        "0" => format!("split a pile into {piles}"),
        _ => format!("take {taken}, leaving {piles}"),
    }
}

impl Ruleset for TakeAndBreak {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let size = state.size();
        let (fixed, cycle) = self.code.lengths();
        let most = if cycle == 0 { size.min(fixed - 1) } else { size };
        unfailing((0..=most).flat_map(move |taken| {
            let digit = self.code.digit(taken);
            let allowed = (0..=Digit::MOST_PILES).filter(move |&piles| digit.leaves(piles));
            allowed.flat_map(move |piles| partitions(size - taken, piles, digit.unequal))
        }))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let piles = if *leaves == [State::pile(0)] { &[] } else { leaves };
        let Some(taken) =
            piles.iter().try_fold(state.size(), |rest, pile| rest.checked_sub(pile.size()))
        else {
            return false;
        };
        let digit = self.code.digit(taken);
        piles.len() <= Digit::MOST_PILES
            && digit.leaves(piles.len())
            && piles.iter().all(|pile| pile.size() > 0)
            && (!digit.unequal || piles.iter().all_unique())
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        self.is_lasker.then_some(&Lasker)
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Code(&self.code)
    }
}

impl RuleNotation for TakeAndBreak {
    fn clauses(&self, _: usize) -> Option<String> {
        of_code(&self.code)
    }

    fn notation(&self) -> String {
        self.name.map_or_else(|| format!("code{{{}}}", self.code), |name| name.notation.into())
    }
}

impl RuleWords for TakeAndBreak {
    fn title(&self) -> String {
        self.name.map_or_else(|| format!("Code {}", self.code), |name| name.title.into())
    }

    fn in_words(&self) -> String {
        if let Some(name) = self.name {
            return name.rule.into();
        }
        let (fixed, cycle) = self.code.lengths();
        let amount = |taken: u64| match cycle {
            _ if taken < fixed => taken.to_string(),
            1 => format!("{taken} or more"),
            _ => format!("{taken}, {}, {}, …", taken + cycle, taken + 2 * cycle),
        };
        let used = (0..fixed + cycle).filter(|&taken| !self.code.digit(taken).is_zero());
        let clauses = used.map(|taken| digit_in_words(&amount(taken), self.code.digit(taken)));
        match words::shortened(clauses, DIGITS_SAID as usize).iter().join("; or ") {
            text if text.is_empty() => "No move is allowed.".into(),
            text => words::capitalised(&text) + ".",
        }
    }
}

impl RuleStates for TakeAndBreak {}

impl RuleBoard for TakeAndBreak {
    fn piece(&self) -> Piece {
        self.name.map_or(Piece::Counter, |name| name.piece)
    }

    fn is_row(&self) -> bool {
        let (fixed, cycle) = self.code.lengths();
        (0..fixed + cycle).any(|taken| self.code.digit(taken).splits())
    }

    fn taken_with(&self, piece: u64, size: u64) -> Option<Range<u64>> {
        let takes_neighbours = self.name.is_some_and(|name| name.code == DAWSON);
        takes_neighbours.then(|| piece.saturating_sub(1)..(piece + 2).min(size))
    }
}
