//! The mistakes that learners make, each with the smallest case that exposes it.

use itertools::Itertools;

use crate::draw::Diagram;
use crate::explain::Block;
use crate::figure::{Ink, Rich, Tag, rich};
use crate::game::{Nimber, Position, mex};
use crate::solve::{Solved, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Carried,
    SizesForValues,
    SizeForValue,
    MexOfSizes,
    Minimum,
    MaximumPlusOne,
    CountedOptions,
    ForgotZero,
    LaterGap,
    MissedMove,
    MoveOutsideTheSet,
    AllNAlike,
    SwappedLabels,
    ValueForMove,
    WinFromP,
    SumOfTheOthers,
    EarlyPattern,
    XorUnderMisere,
    /// None of those.
    Slip,
}

/// A mistake, and where it was made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagnosis {
    pub(crate) mistake: Mistake,
    pub(crate) blocks: Vec<Block>,
    /// A picture of the first wrong step, and the place in it.
    pub(crate) picture: Option<Box<(Diagram, Tag)>>,
}

pub(super) fn mex_of(list: &[u64]) -> u64 {
    mex(&list.iter().copied().map(Nimber).collect_vec()).0
}

/// What each wrong idea of the mex makes of a list.
pub(super) fn misread_mexes(list: &[u64]) -> impl Iterator<Item = (Mistake, u64)> + use<> {
    let ideas = [
        (Mistake::ForgotZero, (1..).find(|number| !list.contains(number))),
        (Mistake::Minimum, list.iter().copied().min()),
        (Mistake::MaximumPlusOne, list.iter().max().map(|largest| largest + 1)),
        (Mistake::CountedOptions, Some(list.len() as u64)),
        (Mistake::CountedOptions, Some(list.iter().unique().count() as u64)),
    ];
    // The first gap after 0 is the mex, or else what comes of forgetting 0.
    let gaps = (1..list.iter().max().map_or(0, |&largest| largest.min(100)))
        .filter(|number| !list.contains(number));
    let later = gaps.skip(1).map(|gap| (Mistake::LaterGap, gap)).collect_vec();
    ideas.into_iter().filter_map(|(mistake, answer)| Some((mistake, answer?))).chain(later)
}

/// The mistake that gives this answer, if just one does.
pub(super) fn singled_out(answers: impl Iterator<Item = (Mistake, u64)>, given: u64) -> Mistake {
    let fitting = answers.filter(|&(_, answer)| answer == given).map(|(mistake, _)| mistake);
    fitting.dedup().exactly_one().unwrap_or(Mistake::Slip)
}

impl Mistake {
    pub(crate) fn at(self, text: impl Into<Rich>) -> Diagnosis {
        Diagnosis { mistake: self, blocks: vec![Block::Text(text.into())], picture: None }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Carried => "You carried.",
            Self::SizesForValues => "You added the sizes, not the values.",
            Self::SizeForValue => "That is its size, not its value.",
            Self::MexOfSizes => "That is the mex of the sizes, not of their values.",
            Self::Minimum => "That is the minimum, not the mex.",
            Self::MaximumPlusOne => "That is the maximum plus one, not the mex.",
            Self::CountedOptions => "That is a count, not the mex.",
            Self::ForgotZero => "The mex starts counting at 0.",
            Self::LaterGap => "That is missing, but it is not the first that is.",
            Self::MissedMove => "You missed a move.",
            Self::MoveOutsideTheSet => "You used a move that the rule does not allow.",
            Self::AllNAlike => "N-positions are not all alike.",
            Self::SwappedLabels => "You have swapped P and N.",
            Self::ValueForMove => "A value to reach is not yet a move.",
            Self::WinFromP => "There is no way to win from here.",
            Self::SumOfTheOthers => "P does not mean that one pile is the sum of the others.",
            Self::EarlyPattern => "You trusted a pattern too early.",
            Self::XorUnderMisere => "That would be right if the last move won.",
            Self::Slip => "Not quite.",
        }
    }

    /// The same, said of a pupil.
    pub(crate) fn for_the_teacher(self) -> &'static str {
        match self {
            Self::Carried => "Carried in a nim-sum",
            Self::SizesForValues => "Added the sizes, not the values",
            Self::SizeForValue => "Took a size for a value",
            Self::MexOfSizes => "Took the mex of the sizes, not of their values",
            Self::Minimum => "Gave the minimum for the mex",
            Self::MaximumPlusOne => "Gave the maximum plus one for the mex",
            Self::CountedOptions => "Gave a count for the mex",
            Self::ForgotZero => "Started the mex at 1, not 0",
            Self::LaterGap => "Gave a later gap for the mex",
            Self::MissedMove => "Missed a move",
            Self::MoveOutsideTheSet => "Used a move that the rule does not allow",
            Self::AllNAlike => "Treated all N-positions as alike",
            Self::SwappedLabels => "Swapped P and N",
            Self::ValueForMove => "Gave a value to reach in place of a move",
            Self::WinFromP => "Looked for a win from a P-position",
            Self::SumOfTheOthers => "Took P to mean that one pile is the sum of the others",
            Self::EarlyPattern => "Trusted a pattern too early",
            Self::XorUnderMisere => "Played as if the last move won",
            Self::Slip => "A slip",
        }
    }

    fn smallest_case(self, solver: &mut Solver) -> Solved<Option<String>> {
        let mut judge = |text: &str| {
            solver.judge(&text.parse::<Position>().expect("the cases are valid notation"))
        };
        let mut value = |text: &str| judge(text).map(|verdict| verdict.value().unwrap_or_default());
        Ok(Some(match self {
            Self::Carried => format!(
                "1 ⊕ 1 = {}, not 2: two equal piles cancel, since the second player copies.",
                value("1 1")?
            ),
            Self::SizesForValues | Self::SizeForValue | Self::MexOfSizes => format!(
                "If a move takes 1 or 2, a pile of 3 is worth {}. Its size says 3, but it loses like an empty pile.",
                value("sub{1,2}(3)")?
            ),
            Self::Minimum
            | Self::MaximumPlusOne
            | Self::CountedOptions
            | Self::ForgotZero
            | Self::LaterGap => {
                format!(
                    "Take the list 0, 0, 2, 5. Is 0 there? Yes. Is 1 there? No. So its mex is {}.",
                    mex_of(&[0, 0, 2, 5])
                )
            }
            Self::AllNAlike => format!(
                "Piles of 1 and 2 are both N. Yet (1, 1) is {} and (1, 2) is {}, so the values must tell them apart.",
                value("1 1")?.outcome(),
                value("1 2")?.outcome()
            ),
            Self::SwappedLabels => format!(
                "Say the last move wins. It is your turn, with one counter left, and you take it. The \
                 player to move has won, so one counter is {}.",
                value("1")?.outcome()
            ),
            Self::SumOfTheOthers => format!(
                "(3, 5, 8) is {}, although 3 + 5 = 8. And (3, 5, 6) is {}. What counts is the sum without carries.",
                value("3 5 8")?.outcome(),
                value("3 5 6")?.outcome()
            ),
            Self::EarlyPattern => {
                let labels: Vec<_> = (0..40)
                    .map(|size| value(&format!("sub{{squares}}({size})")).map(Nimber::outcome))
                    .collect::<Solved<_>>()?;
                let (breaks, _) = (5..40)
                    .find_position(|&size| labels[size] != labels[size - 5])
                    .unwrap_or_default();
                format!(
                    "If a move takes a square, the labels repeat every 5 for a long while, and then break at pile {}.",
                    breaks + 5
                )
            }
            Self::XorUnderMisere => format!(
                "Kayles rows of 5 and 5 have nim-sum 0, yet when the last move loses they \
                 are {}. Rows of 1 and 5 have nim-sum {}, yet they are {}.",
                judge("misere kayles(5,5)")?.outcome(),
                judge("kayles(1,5)")?.value().unwrap_or_default(),
                judge("misere kayles(1,5)")?.outcome()
            ),
            Self::MissedMove
            | Self::MoveOutsideTheSet
            | Self::ValueForMove
            | Self::WinFromP
            | Self::Slip => return Ok(None),
        }))
    }
}

impl Diagnosis {
    pub(super) fn listing(mut self, items: impl IntoIterator<Item = String>) -> Self {
        self.blocks.extend(items.into_iter().map(|item| Block::Item(item.into())));
        self
    }

    /// Adds the smallest case that exposes the mistake, if it has one.
    pub(super) fn with_a_small_case(mut self, solver: &mut Solver) -> Solved<Self> {
        if let Some(case) = self.mistake.smallest_case(solver)? {
            self.blocks.push(Block::Text(rich![Rich::strong("A small case. "), case]));
        }
        Ok(self)
    }

    /// Under the name of the mistake.
    pub(crate) fn in_words(&self) -> Vec<Block> {
        let name = Block::Text(Rich::inked(self.mistake.name(), Ink::N));
        [name].into_iter().chain(self.blocks.iter().cloned()).collect()
    }
}
