//! Which view a step brings forward.

use crate::analysis::{Basis, Claim, Principle, Working, adds_up};
use crate::draw::Grouping;
use crate::game::Position;
use crate::game::{Move, State};
use crate::view::{BoardSettings, MexSettings, View, ViewKind};

impl View {
    pub(crate) fn board(grouping: Grouping) -> Self {
        Self::Board(BoardSettings { grouping })
    }

    /// The table of a part's rules, with `state` chosen.
    pub(crate) fn table(part: usize, state: &State) -> Self {
        Self::Mex(MexSettings {
            part: Some(part),
            cell: Some(state.clone()),
            ..MexSettings::default()
        })
    }

    /// The view that shows what a claim says, if the XOR grid is not enough.
    pub(crate) fn for_claim(claim: &Claim, position: &Position) -> Option<Self> {
        let parts = position.parts();
        Some(match claim {
            Claim::Value(Working { part, state, basis, .. })
                if parts[*part].rules.is_pile() || *basis != Basis::Theorem =>
            {
                Self::table(*part, state)
            }
            Claim::Win { chosen: Move { part, .. }, .. }
                if parts[*part].rules.is_pile() && !parts[*part].rules.value_is_size() =>
            {
                Self::table(*part, &parts[*part].state)
            }
            Claim::OtherValues { tables, .. } if !tables.is_empty() => {
                Self::table(tables[0].part, &parts[tables[0].part].state)
            }
            Claim::Genera(_, kinds) => {
                let part = kinds.iter().find(|kind| !kind.table.is_empty())?.part;
                Self::table(part, &parts[part].state)
            }
            Claim::GeneralValues(sum) => {
                let part = sum.infinite().first().copied().unwrap_or(0);
                Self::table(part, &parts[part].state)
            }
            Claim::Binary { .. } => Self::board(Grouping::Bundles),
            Claim::Columns { .. } | Claim::Choice { .. } => Self::board(Grouping::Pairs),
            Claim::Verdict { .. } if adds_up(position) => Self::board(Grouping::Pairs),
            Claim::Rules
            | Claim::CyclicRules
            | Claim::Holding(_)
            | Claim::OneNimPile(_)
            | Claim::Backwards(_)
            | Claim::LoneVerdict(..)
            | Claim::Copying
            | Claim::Twins(..)
            | Claim::Parts
            | Claim::Sizes { .. }
            | Claim::Value(_)
            | Claim::Cited { .. }
            | Claim::Patterned(..)
            | Claim::Verdict { .. }
            | Claim::Win { .. }
            | Claim::Moves(_)
            | Claim::MisereRule(_) => Self::board(Grouping::Piles),
            Claim::Refuted { .. }
            | Claim::Tried { .. }
            | Claim::Principle(Principle::SomeoneWins) => ViewKind::Graph.into(),
            Claim::OtherValues { .. }
            | Claim::LabelsRepeat(_)
            | Claim::Rest { .. }
            | Claim::NoValues
            | Claim::TameRule(_)
            | Claim::TameVerdict(_)
            | Claim::Wild(_)
            | Claim::Classes(_)
            | Claim::Product(_)
            | Claim::Relations(_)
            | Claim::CyclicVerdict(_)
            | Claim::MisereVerdict(_)
            | Claim::Period { .. }
            | Claim::Principle(_) => return None,
        })
    }
}
