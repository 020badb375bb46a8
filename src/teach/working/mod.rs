//! Working that a learner fills in on screen, a box at a time, in the pictures that taught it.

mod build;
mod reason;
mod state;

pub(super) use build::drawable;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use reason::{BlankReason, Keypad};
use serde::{Deserialize, Serialize};
pub(crate) use state::WorkState;

use crate::analysis::Graph;
use crate::draw::{ColumnPlan, ColumnSheet, Diagram, Entry, Sheet};
use crate::game::{Position, Rules};
use crate::teach::Seat;

/// What is to be worked out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WorkKind {
    Outcomes,
    Values,
    Graph,
    GraphValues,
    /// The sizes, added in base ten without carrying.
    Digits,
    Bundles,
    /// Every number up to the size, in binary.
    Counting,
    NimSum,
    /// Tables, the nim-sum, who wins, and what each part would have to be worth.
    Solve,
    /// The same, and then the game.
    Win,
}

impl WorkKind {
    pub(crate) const ALL: [Self; 10] = [
        Self::Outcomes,
        Self::Values,
        Self::Graph,
        Self::GraphValues,
        Self::Digits,
        Self::Bundles,
        Self::Counting,
        Self::NimSum,
        Self::Solve,
        Self::Win,
    ];

    /// What to do, for a page that has no words of its own.
    pub(crate) fn instruction(self) -> &'static str {
        match self {
            Self::Outcomes => "Label each size P or N.",
            Self::Values => "Find the value of each size.",
            Self::Graph => "Label each position P or N.",
            Self::GraphValues => "Find the value of each position.",
            Self::Digits => "Add these without carrying.",
            Self::Bundles | Self::Counting => "Write each number in binary.",
            Self::NimSum => "Find the values, and their nim-sum.",
            Self::Solve | Self::Win => "Find who wins, and how.",
        }
    }

    /// Whether its picture leaves the rules of the game unsaid.
    pub(crate) fn needs_rules(self) -> bool {
        matches!(self, Self::Outcomes | Self::Values | Self::Graph | Self::GraphValues)
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Outcomes => "A table of P and N",
            Self::Values => "A table of values",
            Self::Graph => "A graph of P and N",
            Self::GraphValues => "A graph of values",
            Self::Digits => "Base ten without carrying",
            Self::Bundles => "Bundles",
            Self::Counting => "Counting in binary",
            Self::NimSum => "The nim-sum",
            Self::Solve => "Solve it",
            Self::Win => "Solve it and win",
        }
    }
}

/// A piece of work to set. It holds no answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Work {
    pub(crate) method: WorkKind,
    pub(crate) position: Position,
    /// How many of the first boxes are filled in already, as an example.
    pub(crate) given: usize,
}

/// One box, with what belongs in it and why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blank {
    /// "Size 4", "The 2s of pile 1".
    pub(crate) name: String,
    pub(crate) reason: BlankReason,
    /// The boxes that it is worked out from, which all come before it.
    pub(crate) from: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
enum StagePicture {
    /// The sizes of a pile from 0, which has arrows if its moves never split it.
    Table {
        rules: Rules,
        has_arrows: bool,
    },
    Graph(Arc<Graph>),
    Columns(Arc<ColumnPlan>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorkStage {
    pub(crate) title: String,
    /// What to do in it, or the rule that it is about.
    pub(crate) note: String,
    pub(crate) blanks: Range<usize>,
    picture: StagePicture,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Workings {
    pub(crate) stages: Vec<WorkStage>,
    pub(crate) blanks: Vec<Blank>,
    /// The seat that wins, if the work ends in the game.
    pub(crate) seat: Option<Seat>,
}

impl Workings {
    /// A finished table, in which the sizes of these piles stand out.
    pub(crate) fn table_for(&self, stage: usize, position: &Position) -> Diagram {
        let mut diagram = self.diagram(stage, &WorkState::new(0..self.blanks.len()));
        if let (Diagram::Sheet(sheet), StagePicture::Table { rules, .. }) =
            (&mut diagram, &self.stages[stage].picture)
        {
            let own = position.parts().iter().filter(|part| part.rules == *rules);
            sheet.sources = own.map(|pile| pile.state.size() as usize).collect();
        }
        diagram
    }

    /// A stage as it now stands.
    pub(crate) fn diagram(&self, stage: usize, state: &WorkState) -> Diagram {
        let WorkStage { blanks, picture, .. } = &self.stages[stage];
        let local = |index: usize| blanks.contains(&index).then(|| index - blanks.start);
        let cursor = state.cursor(self);
        let from = cursor.filter(|_| state.is_supported(self)).map(|at| &self.blanks[at].from);
        let sources: Vec<usize> = from.into_iter().flatten().copied().filter_map(local).collect();
        let entries: Vec<Entry> = blanks.clone().map(|index| state.entry(self, index)).collect();
        let focus = cursor.and_then(local);
        match picture {
            StagePicture::Table { has_arrows, .. } => {
                let has_arrows = *has_arrows;
                Diagram::Sheet(Sheet { graph: None, entries, focus, sources, has_arrows })
            }
            StagePicture::Graph(graph) => {
                let graph = Some(Arc::clone(graph));
                Diagram::Sheet(Sheet { graph, entries, focus, sources, has_arrows: true })
            }
            StagePicture::Columns(plan) => {
                Diagram::Columns(ColumnSheet { plan: Arc::clone(plan), entries, focus, sources })
            }
        }
    }
}
