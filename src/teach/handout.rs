//! What goes on paper, before it is laid out: a sheet of exercises, its key, or pages to read.

use itertools::Itertools;
use kurbo::Size;

use super::{Entries, Input, Problem};
use crate::draw::{Diagram, Filling, Sheet, TableInput};
use crate::explain::Block;
use crate::figure::{Figure, Rich};
use crate::solve::{Solved, Solver};

/// How many sizes a table has that is printed empty, for finding a pattern in.
const EMPTY_TABLE: usize = 32;

/// Whom a handout is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Readers {
    /// They write their name on it, and then their answers.
    Solvers,
    Markers,
    Class,
    Teacher,
}

#[derive(Debug)]
pub(crate) struct Handout {
    pub(crate) title: String,
    pub(crate) version: Option<String>,
    pub(crate) readers: Readers,
    /// What it takes to make the sheet again.
    pub(crate) origin: String,
    pub(crate) preface: Vec<Block>,
    pub(crate) exercises: Vec<Exercise>,
}

/// An exercise, or without a number a passage to read.
#[derive(Debug, Default)]
pub(crate) struct Exercise {
    pub(crate) is_numbered: bool,
    pub(crate) title: String,
    pub(crate) blocks: Vec<Block>,
    pub(crate) figure: Option<Figure>,
    /// What comes under the figure.
    pub(crate) closing: Vec<Block>,
    /// The teacher's own notes.
    pub(crate) notes: Vec<Block>,
    /// How many lines are left free for working, and the names of the blanks under them. With no
    /// blanks, the lines are ruled.
    pub(crate) room: u8,
    pub(crate) blanks: Vec<String>,
}

impl Handout {
    /// Whom it is for, and which version.
    pub(crate) fn subtitle(&self) -> String {
        let purpose = match self.readers {
            Readers::Markers
                if self.exercises.iter().any(|exercise| !exercise.notes.is_empty()) =>
            {
                Some("Key with working, and the teacher's notes")
            }
            Readers::Markers => Some("Key with working"),
            Readers::Teacher => Some("With the teacher's notes"),
            Readers::Solvers | Readers::Class => None,
        };
        purpose.into_iter().chain(self.version.as_deref()).join(". ")
    }
}

/// What P and N mean, if any of these problems asks for them.
pub(super) fn labels_explained(problems: &[Problem], solver: &mut Solver) -> Solved<Vec<Block>> {
    let meaning = "A position is *N* if the player who moves next can force a win. It is *P* if the \
        other player, who made the previous move, can.";
    for problem in problems {
        let blanks = problem.form(solver)?.blanks;
        if blanks
            .iter()
            .any(|blank| matches!(blank.input, Input::Outcome { .. } | Input::Rule { .. }))
        {
            return Ok(vec![Block::Text(Rich::stressed(meaning))]);
        }
    }
    Ok(Vec::new())
}

/// A diagram at the size that suits paper.
fn printed(diagram: &Diagram) -> Figure {
    on_paper(diagram, &TableInput::default())
}

pub(super) fn on_paper(diagram: &Diagram, input: &TableInput) -> Figure {
    let room = match diagram {
        Diagram::Table(table) => {
            let parts = table.position().parts();
            if parts.iter().all(|part| part.rules.is_pile()) {
                Size::new(600.0, 36.0 * parts.len() as f64)
            } else {
                Size::new(560.0, 150.0)
            }
        }
        Diagram::Sheet(Sheet { graph: None, entries, .. }) => {
            Size::new(660.0, 74.0 * entries.len().div_ceil(20) as f64)
        }
        Diagram::Bits(grid) => {
            Size::new(660.0, 42.0 + 27.0 * (grid.rows.len() + grid.totals.len()) as f64)
        }
        Diagram::Windows(windows) => {
            Size::new(660.0, 66.0 * windows.cells.len().div_ceil(17) as f64)
        }
        _ => Size::new(640.0, 250.0),
    };
    diagram.figure(room, input).trimmed(1.0)
}

/// A problem as a sheet sets it, with room for the answer.
pub(super) fn set(problem: &Problem, solver: &mut Solver) -> Solved<Exercise> {
    let form = problem.form(solver)?;
    let room = problem.room_on_paper();
    let diagram = if room.has_empty_table {
        Some(Diagram::Sheet(Sheet {
            entries: vec![Filling::default(); EMPTY_TABLE],
            ..Sheet::default()
        }))
    } else {
        form.picture(&Entries::default())
    };
    Ok(Exercise {
        blocks: problem.as_put(),
        figure: diagram.as_ref().map(printed),
        room: room.lines,
        blanks: form.fields().map(|(_, blank)| blank.name.clone()).collect(),
        is_numbered: true,
        ..Exercise::default()
    })
}

/// A problem as a key answers it.
pub(super) fn worked(problem: &Problem, solver: &mut Solver) -> Solved<Exercise> {
    // The solution's picture takes the place of the board, so the position must be named.
    let setting = match problem.form(solver)?.board {
        Some(board) => {
            vec![Block::Text(format!("The position is {}.", board.name_in_full()).into())]
        }
        None => problem.rules(),
    };
    let solution = problem.solution(solver)?;
    Ok(Exercise {
        blocks: [vec![problem.headline()], setting, solution.in_words()].concat(),
        figure: solution.diagram.as_ref().map(printed),
        is_numbered: true,
        ..Exercise::default()
    })
}
