//! The blanks of a problem, and the pictures that they stand in.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::reasons::Reason;
use super::{Entries, Entry, Input};
use crate::analysis::Graph;
use crate::draw::{
    ColumnEntry, ColumnPlan, ColumnSheet, Content, Diagram, Filling, Sheet, Tabletop,
};
use crate::explain::listed;
use crate::game::{Position, Rules};
use crate::teach::Seat;

/// A blank in a stage's picture is a *box*. Any other is a *field*, and stands under the question.
#[derive(Debug)]
pub(crate) struct Blank {
    /// "Nim-sum", "Size 4", "The 2s of pile 1".
    pub(crate) name: String,
    pub(crate) input: Input,
    /// The boxes that it is worked out from.
    pub(crate) from: Vec<usize>,
    /// What belongs in a box, and why.
    pub(super) reason: Option<Box<dyn Reason>>,
}

#[derive(Debug)]
pub(crate) enum StagePicture {
    /// The sizes of a pile from 0, which has arrows if its moves never split it.
    Table {
        rules: Rules,
        has_arrows: bool,
    },
    Graph(Arc<Graph>),
    Columns(Arc<ColumnPlan>),
}

/// One picture, with a run of boxes in it.
#[derive(Debug)]
pub(crate) struct Stage {
    pub(crate) title: String,
    /// What to do in it, or the rule that it is about.
    pub(crate) note: String,
    pub(crate) boxes: Range<usize>,
    pub(super) picture: StagePicture,
}

/// What stands out in a picture. Boxes go by their numbers in the whole form.
#[derive(Default)]
pub(super) struct Highlights<'a> {
    pub(super) focus: Option<usize>,
    pub(super) sources: &'a [usize],
    /// Whether a table keeps room over it for the arrows to those.
    pub(super) has_room_for_arrows: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Form {
    pub(crate) blanks: Vec<Blank>,
    pub(crate) stages: Vec<Stage>,
    /// The position to show, where there is no stage. A list of moves is made on it.
    pub(crate) board: Option<Position>,
    /// The seat from which the game is then to be won, if the problem ends in a game.
    pub(crate) winning_seat: Option<Seat>,
}

impl Form {
    pub(crate) fn on_board(position: &Position) -> Self {
        Self { board: Some(position.clone()), ..Self::default() }
    }

    pub(crate) fn with_field(mut self, name: &str, input: Input) -> Self {
        self.blanks.push(Blank { name: name.into(), input, from: Vec::new(), reason: None });
        self
    }

    /// Adds a box to the stage in the making. Returns its number.
    pub(crate) fn add_box(
        &mut self,
        name: String,
        input: Input,
        reason: impl Reason,
        from: impl IntoIterator<Item = usize>,
    ) -> usize {
        let from = from.into_iter().collect();
        self.blanks.push(Blank { name, input, from, reason: Some(Box::new(reason)) });
        self.blanks.len() - 1
    }

    /// The first box that is in no stage yet.
    pub(super) fn start_of_stage(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.boxes.end)
    }

    /// A box of the stage in the making, as a place in its columns.
    pub(super) fn place(&self, number: usize) -> ColumnEntry {
        ColumnEntry::Blank(number - self.start_of_stage())
    }

    pub(crate) fn end_stage(&mut self, title: &str, note: &str, picture: StagePicture) {
        let boxes = self.start_of_stage()..self.blanks.len();
        self.stages.push(Stage { title: title.into(), note: note.into(), boxes, picture });
    }

    pub(super) fn end_columns(&mut self, title: &str, note: &str, mut plan: ColumnPlan) {
        let boxes = &self.blanks[self.start_of_stage()..];
        plan.names = boxes.iter().map(|blank| blank.name.clone()).collect();
        self.end_stage(title, note, StagePicture::Columns(Arc::new(plan)));
    }

    /// The numbers of the boxes, which come before any field.
    pub(crate) fn boxes(&self) -> Range<usize> {
        0..self.start_of_stage()
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = (usize, &Blank)> {
        self.blanks.iter().enumerate().skip(self.boxes().end)
    }

    /// The field that takes a list of moves, with the position that they are made in.
    pub(crate) fn list_of_moves(&self) -> Option<(usize, &Position)> {
        self.fields().find_map(|(number, blank)| match &blank.input {
            Input::Moves(position) => Some((number, position)),
            _ => None,
        })
    }

    pub(crate) fn ends_in_a_game(&self) -> bool {
        self.winning_seat.is_some()
    }

    pub(crate) fn stage_of(&self, number: usize) -> Option<usize> {
        self.stages.iter().position(|stage| stage.boxes.contains(&number))
    }

    pub(crate) fn reason(&self, number: usize) -> Option<&dyn Reason> {
        self.blanks.get(number)?.reason.as_deref()
    }

    pub(crate) fn right_entry(&self, number: usize) -> Option<Entry> {
        Some(self.reason(number)?.answer())
    }

    /// An answer in a line: "N; pile 2 from 9 to 4", or "P N _ P".
    pub(crate) fn in_words(&self, entries: &Entries) -> String {
        let in_box = |number| entries.get(number).map_or("_".into(), Entry::to_string);
        let mut pieces = vec![self.boxes().map(in_box).join(" ")];
        for (number, blank) in self.fields() {
            match &blank.input {
                Input::Moves(position) => {
                    pieces.extend(entries.moves(number).iter().map(|mv| listed(position, mv)))
                }
                _ => pieces.extend(entries.get(number).map(Entry::to_string)),
            }
        }
        pieces.into_iter().filter(|piece| !piece.is_empty()).join("; ")
    }

    /// Its first picture, with these entries in it and nothing marked.
    pub(crate) fn picture(&self, entries: &Entries) -> Option<Diagram> {
        if self.stages.is_empty() {
            return self.board.as_ref().map(|board| Diagram::Table(Tabletop::new(board)));
        }
        let unmarked = |number| filling(entries.get(number), None);
        Some(self.diagram(0, unmarked, Highlights::default()))
    }

    /// A stage as a class sees it, once the first `filled` boxes of the form have been done.
    pub(crate) fn example(&self, stage: usize, filled: usize) -> Diagram {
        let done = |number| match number < filled {
            true => filling(self.right_entry(number).as_ref(), Some(true)),
            false => Filling::default(),
        };
        let sources = self.blanks.get(filled).map_or(&[][..], |next| &next.from);
        self.diagram(
            stage,
            done,
            Highlights { focus: Some(filled), sources, has_room_for_arrows: true },
        )
    }

    pub(super) fn diagram(
        &self,
        stage: usize,
        filling: impl Fn(usize) -> Filling,
        highlights: Highlights<'_>,
    ) -> Diagram {
        let Stage { boxes, picture, .. } = &self.stages[stage];
        let within_stage = |number: usize| boxes.contains(&number).then(|| number - boxes.start);
        let entries = boxes.clone().map(filling).collect();
        let focus = highlights.focus.and_then(within_stage);
        let sources = highlights.sources.iter().copied().filter_map(within_stage).collect();

        match picture {
            StagePicture::Table { has_arrows, .. } => {
                let has_arrows = *has_arrows && highlights.has_room_for_arrows;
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

/// An entry as a picture draws it.
pub(super) fn filling(entry: Option<&Entry>, is_right: Option<bool>) -> Filling {
    let content = match entry {
        Some(Entry::Number(number)) => Content::Number(*number),
        Some(Entry::Outcome(outcome)) => Content::Label(*outcome),
        _ => return Filling::default(),
    };
    Filling { content, is_right }
}
