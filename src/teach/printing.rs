//! A lesson as things to print.

use itertools::Itertools;

use super::handout::{labels_explained, on_paper, set, worked};
use super::problem::kinds::WhoWins;
use super::{Exercise, Handout, Lesson, Page, Phase, Problem, Readers, Task};
use crate::analysis::{Cover, Secret};
use crate::draw::TableInput;
use crate::explain::{Block, Drawing, Slide};
use crate::figure::{Ink, Rich};
use crate::solve::{Solved, Solver};

/// A view's figure is drawn to stand alone. Among words, it is made about this tall at most.
const TALLEST: f64 = 380.0;

/// A passage to read.
fn passage(Slide { title, words, picture, .. }: Slide) -> Exercise {
    let caption = picture.as_ref().and_then(|picture| picture.caption.clone());
    let figure = picture.map(|picture| match picture.drawing {
        Drawing::Fixed(figure) => {
            let scale = (TALLEST / figure.size.height).clamp(0.6, 0.85);
            figure.trimmed(1.0).scaled(scale)
        }
        Drawing::Fluid(diagram, layouts) => {
            on_paper(&diagram, &TableInput { layouts, ..TableInput::default() })
        }
    });
    let closing = caption.filter(|caption| !caption.to_string().is_empty()).map(Block::Text);
    Exercise {
        title,
        blocks: words,
        figure,
        closing: Vec::from_iter(closing),
        ..Exercise::default()
    }
}

impl Page {
    /// On paper, a game to play is a question about who wins it.
    fn paper_task(&self) -> Option<Problem> {
        match self.task()? {
            Task::Play(start, _) => Some(WhoWins::alone(&start)),
            _ => self.question(),
        }
    }

    /// As it is set, with room for the answer.
    fn unanswered(&self, solver: &mut Solver) -> Solved<Exercise> {
        let mut words = match self.cover.hides(&Secret::Text(0)) {
            true => self.text.covered(),
            false => self.text.answered(solver)?,
        };
        let mut exercise = match self.paper_task() {
            Some(task) => set(&task, solver)?,
            None if self.has_argument() && self.text.is_empty() => {
                passage(self.first_slide(solver)?)
            }
            None => {
                let opening = self.printed(solver)?;
                let phase = opening.first().map(|(phase, _)| *phase);
                words.clear();
                joined(
                    opening
                        .into_iter()
                        .take_while(|(own, _)| Some(*own) == phase)
                        .map(|(_, step)| step),
                )
            }
        };
        match self.task() {
            Some(Task::Write { lines, .. }) => exercise.room = lines,
            // On paper all the boxes are asked for at once.
            Some(Task::Solve(_)) => exercise.closing.clear(),
            _ => {}
        }
        exercise.blocks.splice(..0, words);
        Ok(Exercise { title: self.heading(), is_numbered: self.activity.is_task(), ..exercise })
    }

    /// With nothing hidden. An argument has a passage for each of its steps.
    fn answered(&self, solver: &mut Solver) -> Solved<Vec<Exercise>> {
        let open = Self { cover: Cover::OFF, then: Default::default(), ..self.clone() };
        let mut all = match self.paper_task() {
            Some(task) => {
                let mut exercise = worked(&task, solver)?;
                exercise.blocks.splice(..0, self.text.answered(solver)?);
                vec![exercise]
            }
            None if self.has_argument() => {
                let steps = open.printed(solver)?.into_iter();
                let step = |(phase, step): (Phase, Slide)| match phase {
                    Phase::Argument => {
                        let title = Block::Text(Rich::inked(&step.title, Ink::Accent));
                        let words = [title].into_iter().chain(step.words).collect();
                        passage(Slide { title: String::new(), words, ..step })
                    }
                    _ => passage(Slide { picture: None, ..step }),
                };
                steps.map(step).collect()
            }
            None => {
                let last = open.printed(solver)?.pop().map(|(_, step)| step).unwrap_or_default();
                let words = self.words(Phase::Uncovered, &Cover::OFF, solver)?;
                let mut exercise = passage(Slide { words, ..last });
                // What was said of the last step of a filling is out of place by itself.
                if open.plan(&Cover::OFF, solver)?.len() > 1 {
                    exercise.closing.clear();
                }
                vec![exercise]
            }
        };
        if let Some(first) = all.first_mut() {
            (first.title, first.is_numbered) = (self.heading(), self.activity.is_task());
        }
        if !self.then.is_empty()
            && let Some(last) = all.last_mut()
        {
            let is_free = self.is_free_question();
            last.closing.extend(is_free.then(|| Block::Text(Rich::inked("Answer", Ink::Accent))));
            last.closing.extend(self.then.answered(solver)?);
        }
        Ok(all)
    }
}

/// Steps that differ only in their words, as one passage.
fn joined(steps: impl Iterator<Item = Slide>) -> Exercise {
    let longer = |a: Slide, b: Slide| Slide { words: [a.words, b.words].concat(), ..b };
    passage(steps.reduce(longer).unwrap_or_default())
}

impl Lesson {
    /// Every slide, with the number of its page.
    pub(crate) fn slides(&self, solver: &mut Solver) -> Solved<Vec<(usize, Slide)>> {
        let mut all = Vec::new();
        for (index, page) in self.pages.iter().enumerate() {
            all.extend(page.printed(solver)?.into_iter().map(|(_, step)| (index, step)));
        }
        Ok(all)
    }

    /// A sheet has the questions, with any text that leads up to one. With no question, it has everything.
    fn pages_to_print(&self, is_sheet: bool) -> impl Iterator<Item = &Page> {
        let is_whole = !is_sheet || self.questions().next().is_none();
        let leads_to_question = |index: usize| {
            let next = self.pages[index..].iter().find(|page| !page.is_words_alone());
            next.is_some_and(|page| page.activity.is_task())
        };
        let pages = self.pages.iter().enumerate();
        pages.filter(move |&(index, _)| is_whole || leads_to_question(index)).map(|(_, page)| page)
    }

    /// Only the teacher's copies have the private notes.
    pub(crate) fn handout(&self, readers: Readers, solver: &mut Solver) -> Solved<Handout> {
        let mut exercises = Vec::new();
        let is_sheet = matches!(readers, Readers::Solvers | Readers::Markers);
        for page in self.pages_to_print(is_sheet) {
            match readers {
                Readers::Solvers => exercises.push(page.unanswered(solver)?),
                _ => exercises.extend(page.answered(solver)?),
            }
            if let (Some(last), Readers::Markers | Readers::Teacher) =
                (exercises.last_mut(), readers)
            {
                last.notes = page.notes.answered(solver)?;
            }
        }

        let mut preface = Vec::new();
        if !self.summary.is_empty() {
            preface.push(Block::Text(self.summary.as_str().into()));
        }
        if readers == Readers::Solvers {
            preface.extend(labels_explained(
                &self.pages.iter().filter_map(Page::paper_task).collect_vec(),
                solver,
            )?);
        }
        let (title, origin) = (self.title.clone(), "Made with Nimlab".into());
        Ok(Handout { title, version: None, readers, origin, preface, exercises })
    }
}
