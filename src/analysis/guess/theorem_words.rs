//! The steps of a pattern's proof, as they are said.

use itertools::Itertools;

use super::ground::{case_in_words, math, measure_in_words, weighted, why_play_ends};
use super::{CaseRow, PatternProof, Residues, Staying, tuple};
use crate::discover::change_in;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Ending, Outcome};
use crate::prove::Measure;
use crate::syntax::Condition;

fn signed(number: i64) -> String {
    if number < 0 { format!("−{}", -number) } else { format!("+{number}") }
}

impl PatternProof {
    pub(crate) fn theorem(&self) -> Rich {
        let names = self.arena.names();
        let position = math(&if names.len() == 1 {
            names[0].into()
        } else {
            format!("({})", names.join(", "))
        });
        let from = if self.arena.least > 0 {
            format!(", for numbers from {} up", self.arena.least)
        } else {
            String::new()
        };
        let order = if self.needs_order {
            ", with the piles in rising order and any empty ones last"
        } else {
            ""
        };
        let test = self
            .condition
            .as_ref()
            .map_or("a certain automaton accepts its digits".into(), Condition::as_math);
        rich![position, " is ", Outcome::P.letter(), " exactly when ", test, from, order, "."]
    }

    /// "Play ends", and for a sum of numbers how each move changes it.
    pub(crate) fn ending(&self) -> Vec<Rich> {
        let mut said = vec![why_play_ends(&self.prover, self.arena.names())];
        if self.prover.progress.0.iter().all(|it| it.is_natural()) {
            said.push("A whole number that is never negative cannot fall for ever.".into());
        }
        if self.arena.ending() == Ending::Misere {
            said.push(
                "The last move loses, so a position with no move is N. Nimlab has checked \
                that none of those is in the pattern."
                    .into(),
            );
        }
        said
    }

    /// How the quantity that makes play end goes from one position to another.
    pub(crate) fn progress(&self, from: &[u64], to: &[u64]) -> Option<Rich> {
        let measure = self.prover.progress.0.iter().find(|it| it.of(from) != it.of(to))?;
        let (name, rises) = measure_in_words(*measure, self.arena.names());
        let [from, to] = [from, to].map(|it| match (measure, rises) {
            (Measure::Empty, _) => it.len() as i128 - measure.of(it),
            (_, true) => -measure.of(it),
            _ => measure.of(it),
        });
        Some(rich![name, format!(" goes from {from} to {to}")])
    }

    /// "n mod 7", or "(a mod 2, b mod 2)".
    pub(crate) fn keys_in_words(&self, residues: &Residues) -> Rich {
        let key = |(weights, modulus): &([i16; 3], u64)| {
            rich![
                math(&weighted(weights, self.arena.names())),
                format!(" on division by {modulus}")
            ]
        };
        rich![
            words::one_or_many(residues.keys.len(), "the remainder of ", "the remainders of "),
            words::list(residues.keys.iter().map(key), "and")
        ]
    }

    fn change_in_words(change: &[i64]) -> String {
        match *change {
            [by] if by < 0 => format!("taking {}", -by),
            [by] => format!("adding {by}"),
            _ => {
                let each = change.iter().map(|&by| if by == 0 { "0".into() } else { signed(by) });
                format!("a change of ({})", each.format(", "))
            }
        }
    }

    fn case_lines(residues: &Residues, is_p: bool) -> Vec<Rich> {
        let (own, other) = if is_p { (Ink::P, Ink::N) } else { (Ink::N, Ink::P) };
        let line = |row: &CaseRow| {
            let landing = |it: &Vec<i64>| Rich::inked(tuple(&residues.landing(row, it)), other);
            let change = |it: &Vec<i64>| rich![Self::change_in_words(it), " gives ", landing(it)];
            let changes = if row.changes.is_empty() {
                "there is no move".into()
            } else if residues.is_exact || !is_p {
                Rich::join(row.changes.iter().map(change), "; ")
            } else {
                rich!["every move gives ", words::list(row.changes.iter().map(landing), "or")]
            };
            let from =
                words::one_or_many(row.remainders.len(), "From remainder ", "From remainders ");
            rich![from, Rich::inked(tuple(&row.remainders), own), ": ", changes, "."]
        };
        residues.rows.iter().filter(|row| row.is_p == is_p).map(line).collect()
    }

    fn by_machine(&self, what: &str) -> Rich {
        let bracket = self.certificate.bracketed.as_ref().map_or(String::new(), |term| {
            format!(
                " Of “{term}” it needed only small cases, sizes, and remainders on division by {}.",
                self.certificate.modulus()
            )
        });
        let values = if self.prover.splits() {
            " A move can split. Several parts count as in the pattern when their values have \
                nim-sum 0, and it checked every value."
        } else {
            ""
        };
        rich![
            Rich::strong("Checked by machine. "),
            format!(
                "Nimlab has no short argument here. It has checked, for every size, that {what}.{values}{bracket}"
            )
        ]
    }

    fn small_ones(residues: &Residues) -> Option<Rich> {
        (residues.from > 0).then(|| {
            format!(
                "That settles every number from {} up. Those below it are checked one at a time.",
                residues.from
            )
            .into()
        })
    }

    /// Why no move stays in the pattern: sentences, some cases, and what follows from them.
    pub(crate) fn staying_in_words(&self) -> [Vec<Rich>; 3] {
        match &self.staying {
            Staying::NoMoves => [
                vec!["The rules allow no move at all from a position in the pattern.".into()],
                vec![],
                vec![],
            ],
            Staying::Cases(residues) => {
                let lead = rich![
                    "Whether a position is in the pattern depends only on ",
                    self.keys_in_words(residues),
                    ". Here is all that a move can do to each remainder in it, where the move is allowed."
                ];
                let caveat = (!residues.is_exact).then(|| {
                    "There are many moves, and only their \
                    remainders are listed. Nimlab has checked that there are no others."
                        .into()
                });
                let end = ["None of those lands in the pattern.".into()]
                    .into_iter()
                    .chain(caveat)
                    .chain(Self::small_ones(residues));
                [vec![lead], Self::case_lines(residues, true), end.collect()]
            }
            Staying::Quantity { weights, range } => {
                let (name, width) =
                    (math(&weighted(weights, self.arena.names())), range.end() - range.start());
                let [least, most] =
                    [range.start(), range.end()].map(|it| it.to_string().replace('-', "−"));
                let lead = match width {
                    0 => rich!["In the pattern, ", name.clone(), format!(" is always {least}.")],
                    _ => rich![
                        "In the pattern, ",
                        name.clone(),
                        format!(
                            " is from {least} to {most}, so any two of its positions differ in that by at most {width}."
                        )
                    ],
                };
                let changes: Option<Vec<String>> =
                    self.prover.ways.iter().map(|way| change_in(way, weights)).collect();
                let by = changes.map_or(Rich::default(), |all| {
                    rich![" by ", words::list(all.iter().unique().map(|it| math(it)), "or")]
                });
                let size = if width == 0 {
                    ", and no move leaves it as it was".into()
                } else {
                    format!(", which is always at least {} up or down", width + 1)
                };
                [
                    vec![lead, rich!["A move changes ", name, by, size, "."]],
                    vec![],
                    vec!["So every move leaves the pattern.".into()],
                ]
            }
            Staying::NimSum => {
                let lead = rich![
                    "In the pattern, ",
                    math("a ⊕ b ⊕ c = 0"),
                    ". Each move changes just one of the numbers, and so changes at least one \
                        binary digit of the nim-sum."
                ];
                [vec![lead], vec![], vec!["So after any move the nim-sum is not 0.".into()]]
            }
            Staying::Machine => [
                vec![self.by_machine("no move leads from one position of the pattern to another")],
                vec![],
                vec![],
            ],
        }
    }

    /// The same for why some move enters it.
    pub(crate) fn entering_in_words(&self) -> [Vec<Rich>; 3] {
        let which = if self.arena.ending() == Ending::Misere {
            "any other position that has a move"
        } else {
            "any other position"
        };
        match (self.ways_in(), &self.strategy) {
            (Some(residues), _) => {
                let lead = format!(
                    "Each other remainder has a move into the pattern, which the rules allow from \
                        any position with that remainder{}.",
                    if self.arena.ending() == Ending::Misere {
                        ", unless play is over there"
                    } else {
                        ""
                    }
                );
                [
                    vec![lead.into()],
                    Self::case_lines(residues, false),
                    Vec::from_iter(Self::small_ones(residues)),
                ]
            }
            (None, Some(cases)) => {
                let order = if self.arena.has_no_order() {
                    " Take the piles in rising order, with any empty ones last."
                } else {
                    ""
                };
                let checked = "Nimlab has checked by machine, for every size, that each of these \
                    is a move and lands in the pattern.";
                let lines = cases
                    .iter()
                    .enumerate()
                    .map(|(index, case)| {
                        rich![
                            Rich::inked(format!("Case {}. ", index + 1), Ink::of_case(index)),
                            case_in_words(index, case)
                        ]
                    })
                    .collect();
                [
                    vec![format!("From {which}, this move enters the pattern.{order}").into()],
                    lines,
                    vec![checked.into()],
                ]
            }
            (None, None) => [
                vec![self.by_machine(&format!("from {which}, some move enters the pattern"))],
                vec![],
                vec![],
            ],
        }
    }

    /// What a machine check is, for whoever asks.
    pub(crate) fn how_it_was_checked(&self) -> Vec<Rich> {
        let states = words::count(self.set.state_count(), "state");
        vec![
            format!(
                "The numbers of a position are written {}, and read side by side from the left. A machine with only \
                    {states} can tell in that way whether the position is in the pattern. Others \
                    like it tell whether one \
                    position is a move away from another.",
                self.set.numeration()
            )
            .into(),
            "Put together, they make a machine that looks for a counterexample of any size. It \
                has only so many states, and \
                all of them were tried. None leads to one."
                .into(),
        ]
    }
}
