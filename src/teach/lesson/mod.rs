//! Lessons: pages of text, each with a position and something to look at or do.

mod ask;
mod course;
mod file;
mod keys;
mod markup;
mod spelling;
mod text;
mod warnings;

pub(crate) use ask::Ask;
pub(crate) use course::{GOAL, course, lesson_named};
pub(crate) use file::MAX_LESSON;
use kurbo::Size;

use super::{Attempt, Level, Opponent, Seat, Task, Topic, Work, WorkKind, WorkState};
use crate::analysis::Cover;
use crate::draw::{Layouts, TableInput};
use crate::explain::Proof;
use crate::figure::Figure;
use crate::game::Position;
use crate::solve::{Budget, Solved, Solver};
use crate::view::{Drawn, MexSettings, NoFigure, PositionView, View};

pub(crate) use text::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    /// What progress knows it by. It may be empty.
    pub(crate) name: String,
    /// Whether Next passes it by, and the page before offers it.
    pub(crate) is_side_trip: bool,
    pub(crate) title: String,
    pub(crate) text: Text,
    /// Shown once the page's task is done.
    pub(crate) then: Text,
    pub(crate) position: Position,
    pub(crate) cover: Cover,
    pub(crate) layouts: Layouts,
    pub(crate) activity: Activity,
    /// How many boxes of its working are filled in already.
    pub(crate) given: usize,
    /// Where it starts in its file, if it was read from one.
    pub(crate) line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    View(View),
    /// A proof, from the step with this number on.
    Proof(&'static Proof, usize),
    /// Without a seat, the learner chooses one.
    Play {
        seat: Option<Seat>,
        opponent: Opponent,
        must_win: bool,
    },
    /// A question about the page's position.
    Ask(Ask, Task),
    Practice(Topic, Level, u64),
    Work(WorkKind),
}

impl Lesson {
    /// The pages that are no side trips.
    pub(crate) fn path(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter(|page| !page.is_side_trip)
    }

    pub(crate) fn page_named(&self, name: &str) -> Option<usize> {
        self.pages.iter().position(|page| page.name == name)
    }

    /// The page of the path that Next leads to.
    pub(crate) fn after(&self, index: usize) -> Option<usize> {
        (index + 1..self.pages.len()).find(|&page| !self.pages[page].is_side_trip)
    }

    pub(crate) fn before(&self, index: usize) -> Option<usize> {
        (0..index).rfind(|&page| !self.pages[page].is_side_trip)
    }

    /// The side trips that a page offers.
    pub(crate) fn trips(&self, index: usize) -> std::ops::Range<usize> {
        index + 1..self.after(index).unwrap_or(self.pages.len())
    }
}

impl Activity {
    pub(crate) fn title(&self) -> String {
        match self {
            Self::View(view) => view.title().into(),
            Self::Proof(proof, 0) => format!("Proof: {}", proof.title),
            Self::Proof(proof, first) => format!("Proof: {}, step {}", proof.title, first + 1),
            Self::Play { .. } => "Play".into(),
            Self::Ask(ask, _) => format!("Ask: {}", ask.title()),
            Self::Practice(topic, ..) => format!("Practice: {}", topic.title()),
            Self::Work(method) => format!("Work: {}", method.title()),
        }
    }
}

impl From<PositionView> for Page {
    fn from(PositionView { position, view, cover, layouts }: PositionView) -> Self {
        let layouts = Layouts::new(&position, &layouts.places(&position));
        let (name, is_side_trip, title, text, then, given, line) = Default::default();
        let activity = Activity::View(view);
        Self {
            name,
            is_side_trip,
            title,
            text,
            then,
            position,
            cover,
            layouts,
            activity,
            given,
            line,
        }
    }
}

impl Page {
    /// Why the page cannot be done on its position.
    pub(crate) fn fault(&self, solver: &mut Solver, budget: &Budget) -> Solved<Option<String>> {
        Ok(match self.activity {
            Activity::Proof(proof, _) => proof.slides(&self.position, &[], solver, budget)?.err(),
            Activity::Play { seat: Some(seat), must_win: true, opponent: Opponent::Perfect } => {
                let winner = Seat::First.winner(solver.judge(&self.position, budget)?.outcome());
                (seat != winner)
                    .then(|| "This game cannot be won from that seat against perfect play.".into())
            }
            _ => None,
        })
    }

    /// The same page with no title or notes, so that typing those asks the solver nothing new.
    pub(crate) fn without_words(&self) -> Self {
        let (title, text, then) = Default::default();
        Self { title, text, then, ..self.clone() }
    }

    /// The same page about another position, or what its question needs.
    pub(crate) fn moved_to(&self, position: Position) -> Result<Self, String> {
        let activity = match &self.activity {
            Activity::Ask(ask, _) => Activity::Ask(
                *ask,
                ask.task(&position).map_err(|why| format!("This question needs {why}."))?,
            ),
            Activity::View(View::Mex(table)) => {
                Activity::View(View::Mex(MexSettings { cell: None, ..table.clone() }))
            }
            &Activity::Work(method) => Work::new(method, &position, 0)
                .map(|_| Activity::Work(method))
                .map_err(|why| format!("This work needs {why}."))?,
            other => other.clone(),
        };
        let [text, then] = [&self.text, &self.then].map(|text| Text::new(text.source(), &position));
        let cover = Cover::new(self.cover.is_on());
        Ok(Self { text, then, position, cover, activity, ..self.clone() })
    }

    /// Its diagram as it first appears, with the answers that it then shows.
    pub(crate) fn figure(&self, solver: &mut Solver, budget: &Budget) -> Drawn<Figure> {
        let Self { position, cover, layouts, .. } = self.clone();
        let (room, hand) = (
            Size::new(600.0, 380.0),
            TableInput { layouts: layouts.clone(), ..TableInput::default() },
        );
        if let Some(work) = self.work() {
            let (working, mut figure) = (work.working(solver, budget)?, Figure::default());
            let state = WorkState::new(0..work.given);
            for stage in 0..working.stages.len() {
                figure.append(working.diagram(stage, &state).in_width(room.width), 12.0);
            }
            return Ok(figure.trimmed(0.0));
        }
        let diagram = match (&self.activity, self.task()) {
            (_, Some(task)) => match task.diagram(&Attempt::default(), &[], budget)? {
                None => return Ok(Figure::default()),
                diagram => diagram,
            },
            (Activity::Proof(proof, first), _) => {
                let slides =
                    proof.slides(&position, &[], solver, budget)?.map_err(NoFigure::Unsuited)?;
                slides
                    .into_iter()
                    .take(first + 1)
                    .next_back()
                    .filter(|_| !cover.is_on())
                    .map(|slide| slide.diagram)
            }
            _ => None,
        };
        let view =
            if let Activity::View(view) = &self.activity { view.clone() } else { View::default() };
        match diagram {
            Some(diagram) => Ok(diagram.figure(room, &hand).trimmed(0.0)),
            None => PositionView { position, view, cover, layouts }.figure(solver, budget),
        }
    }

    /// The working that it sets, if that is its whole task.
    pub(crate) fn work(&self) -> Option<Work> {
        let Activity::Work(method) = self.activity else { return None };
        Some(Work { method, position: self.position.clone(), given: self.given })
    }

    /// The exercise that it sets, if it sets one.
    pub(crate) fn task(&self) -> Option<Task> {
        match &self.activity {
            Activity::Ask(_, task) => Some(task.clone()),
            Activity::Practice(topic, level, seed) => Some(topic.task(*level, *seed)),
            _ => None,
        }
    }
}
