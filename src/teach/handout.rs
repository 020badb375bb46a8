//! What goes on paper, before it is laid out: a sheet of exercises, its key, or pages to read.

use itertools::Itertools;
use kurbo::Size;

use super::lesson::solution;
use super::{Attempt, Task};
use crate::analysis::Labels;
use crate::draw::{Diagram, Entry, Sheet, TableInput};
use crate::explain::Block;
use crate::figure::{Figure, Rich};
use crate::game::Position;
use crate::solve::{Budget, Solved, Solver};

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
    pub(crate) blanks: Vec<&'static str>,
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

/// What P and N mean, if any of these tasks asks for them.
pub(super) fn labels_explained(tasks: &[Task]) -> Vec<Block> {
    let uses_labels = |task: &Task| {
        task.form().outcome
            || task.form().cells == Some(Labels::Outcomes)
            || matches!(task, Task::Guess(..))
    };
    let meaning = "A position is *N* if the player who moves next can force a win. It is *P* if the \
        other player, who made the previous move, can.";
    Vec::from_iter(tasks.iter().any(uses_labels).then(|| Block::Text(Rich::stressed(meaning))))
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

pub(super) fn set(task: &Task, budget: &Budget) -> Solved<Exercise> {
    let table = |cells: usize| {
        Diagram::Sheet(Sheet { entries: vec![Entry::default(); cells], ..Sheet::default() })
    };
    let (diagram, form) = match task {
        Task::Period(_) | Task::Guess(_, 1) => (Some(table(32)), task.form()),
        _ => (task.diagram(&Attempt::default(), &[], budget)?, task.form()),
    };
    let room = match task {
        Task::Table(..) | Task::Graph(..) | Task::Mex(_) => 0,
        Task::Binary(_) | Task::Period(_) | Task::Guess(_, 1) => 1,
        Task::NimSum(numbers) => numbers.len() as u8 + 1,
        Task::Sum(_) | Task::Guess(..) => 6,
        _ => 4,
    };
    let rest = [form.outcome.then_some("P or N"), form.moves.map(|_| "Winning moves")];
    let blanks = form.boxes.iter().copied().chain(rest.into_iter().flatten()).collect();
    Ok(Exercise {
        blocks: task.question(),
        figure: diagram.as_ref().map(printed),
        room,
        blanks,
        is_numbered: true,
        ..Exercise::default()
    })
}

pub(super) fn worked(task: &Task, solver: &mut Solver) -> Solved<Exercise> {
    let (worked, mut blocks) = (task.worked(solver)?, task.question());
    if let Task::Moves(_) | Task::Sum(_) | Task::Disguise(_) = task {
        let named = |position: Position| format!("The position is {}.", position.name_in_full());
        blocks.splice(1.., task.position().map(|position| Block::Text(named(position).into())));
    }
    blocks.extend(solution(task, &worked));
    Ok(Exercise {
        blocks,
        figure: worked.diagram.as_ref().map(printed),
        is_numbered: true,
        ..Exercise::default()
    })
}
