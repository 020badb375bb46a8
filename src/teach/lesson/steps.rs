//! A page as a class sees it: a few steps, each with words and a picture.
//!
//! The presenter, the editor's preview and everything that is printed go through these.

use itertools::Itertools;

use super::{Activity, Illustration, Page, Text};
use crate::analysis::{Cover, Secret};
use crate::draw::Diagram;
use crate::explain::{Block, Slide};
use crate::figure::{Ink, Rich, rich};
use crate::solve::{Solved, Solver};
use crate::teach::exercise::rules_in_words;
use crate::teach::{Attempt, Task, Worked};
use crate::view::{NoFigure, View};

/// About so many letters can be read from the back of a room: beside a picture, and alone.
const ROOM: [usize; 2] = [1000, 1500];

/// How far a page has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Opening,
    /// So many cells, nodes or boxes are filled in.
    Filled(usize),
    /// Nothing is hidden or left to fill in.
    Uncovered,
    /// A proof, or the steps that solve the position. They have steps of their own.
    Argument,
    Answer,
    Afterwards,
}

/// A phase, and which part of its words, if they are too many for one slide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StepPlace {
    pub(crate) phase: Phase,
    part: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PageStep {
    pub(crate) title: String,
    pub(crate) words: Vec<Block>,
    /// What a later step adds to them. Room is kept for it, so that nothing moves.
    pub(crate) coming: Vec<Block>,
    pub(crate) picture: Option<Illustration>,
    /// Whether on a screen the game itself, or some controls, take the place of the picture.
    pub(crate) is_live: bool,
    /// A step of a proof has its picture on the left, as it has under Prove.
    pub(crate) is_argument: bool,
}

fn text(text: impl Into<Rich>) -> Block {
    Block::Text(text.into())
}

/// The paragraphs, in as few slides as will hold them.
fn parts(words: Vec<Block>, has_picture: bool) -> Vec<Vec<Block>> {
    let (mut all, mut part, mut used) = (Vec::new(), Vec::new(), 0);
    for block in words {
        let weight = match &block {
            Block::Text(text) | Block::Item(text) | Block::Formula(text) => {
                30 + text.to_string().chars().count()
            }
            Block::Table(_) => 200,
            Block::Columns { .. } => 0,
        };
        if used > 0 && used + weight > ROOM[usize::from(!has_picture)] {
            all.push(std::mem::take(&mut part));
            used = 0;
        }
        part.push(block);
        used += weight;
    }
    all.push(part);
    all
}

/// The answer in a line, unless the picture is the answer, and then how to get it.
pub(crate) fn solution(task: &Task, worked: &Worked) -> Vec<Block> {
    let answer = rich![Rich::strong("Answer: "), Rich::inked(&worked.result, Ink::Accent)];
    let answer = task.form().cells.is_none().then(|| text(answer));
    answer.into_iter().chain(worked.blocks.clone()).collect()
}

impl Page {
    /// Whether it is a proof, or the steps that solve its position.
    pub(crate) fn has_argument(&self) -> bool {
        matches!(self.activity, Activity::Proof(..) | Activity::View(View::Steps(_)))
    }

    fn phases(&self, cover: &Cover, solver: &mut Solver) -> Solved<Vec<Phase>> {
        let filled = self.fillings(solver)?;
        let mut phases = match &filled {
            Some(filled) => filled.clone().map(Phase::Filled).collect(),
            None if self.has_argument()
                && self.text.is_empty()
                && !matches!(self.activity, Activity::Proof(_, 0)) =>
            {
                Vec::new()
            }
            None => vec![Phase::Opening],
        };
        let hides_words = cover.hides(&Secret::Text(0)) && self.text.has_answers();
        let is_last_uncovered = match &self.activity {
            Activity::View(View::Mex(_)) => cover.is_on() || filled.is_some(),
            Activity::View(View::Graph(_)) if filled.is_some() => hides_words,
            Activity::View(view) if !self.has_argument() && !view.kind().is_worked_in() => {
                cover.is_on()
            }
            _ => hides_words,
        };
        let is_free = matches!(self.activity, Activity::Free { .. });
        let is_asked = matches!(self.activity, Activity::Ask(..) | Activity::Practice(..));
        let rest = [
            (self.has_argument(), Phase::Argument),
            (is_last_uncovered, Phase::Uncovered),
            (is_asked || (is_free && !self.then.is_empty()), Phase::Answer),
            (!is_free && !self.then.is_empty(), Phase::Afterwards),
        ];
        phases.extend(rest.into_iter().filter_map(|(has, phase)| has.then_some(phase)));
        Ok(phases)
    }

    /// Its steps, of which there is at least one, while `cover` hides what it does.
    pub(crate) fn plan(&self, cover: &Cover, solver: &mut Solver) -> Solved<Vec<StepPlace>> {
        let mut places = Vec::new();
        for phase in self.phases(cover, solver)? {
            let count = match phase {
                Phase::Filled(_) if !places.is_empty() => 1,
                _ => parts(self.words(phase, cover, solver)?, self.has_picture()).len(),
            };
            // The words have been read by then, and only their end stays in view.
            let is_repeated =
                matches!(phase, Phase::Filled(_) | Phase::Uncovered) && !places.is_empty();
            match is_repeated && !(phase == Phase::Uncovered && self.text.has_answers()) {
                true => places.push(StepPlace { phase, part: usize::MAX }),
                false => places.extend((0..count).map(|part| StepPlace { phase, part })),
            }
        }
        Ok(places)
    }

    /// What must be said beside its own words, for its working to be done away from a screen.
    pub(in crate::teach) fn setting(&self) -> Vec<Block> {
        let Activity::Work(method) = self.activity else { return Vec::new() };
        let instruction = self.text.is_empty().then(|| text(Rich::strong(method.instruction())));
        let rules = method.needs_rules().then(|| rules_in_words(&self.position, false));
        instruction.into_iter().chain(rules.into_iter().flatten()).collect()
    }

    fn has_picture(&self) -> bool {
        self.activity.shows_position() || matches!(self.activity, Activity::Practice(..))
    }

    fn words(&self, phase: Phase, cover: &Cover, solver: &mut Solver) -> Solved<Vec<Block>> {
        let mut answered = |passage: &Text| passage.answered(solver);
        let is_early = matches!(phase, Phase::Opening | Phase::Filled(_));
        let mut words = match phase {
            Phase::Argument => return Ok(Vec::new()),
            _ if is_early && cover.hides(&Secret::Text(0)) => self.text.covered(),
            _ => answered(&self.text)?,
        };
        let then = if is_early { Vec::new() } else { answered(&self.then)? };
        match (phase, self.task(), &self.activity) {
            (Phase::Opening, Some(task), _) => words.extend(task.question()),
            (Phase::Opening, _, Activity::Proof(proof, _)) => {
                words.push(text(rich![Rich::inked("Theorem. ", Ink::Accent), proof.statement()]))
            }
            (Phase::Filled(_) | Phase::Uncovered, ..) => words.extend(self.setting()),
            (Phase::Answer, Some(task), _) => {
                words = task.question()[..1].to_vec();
                words.extend(solution(&task, &task.worked(solver)?));
            }
            (Phase::Answer, ..) => {
                words.extend([text(Rich::inked("Answer", Ink::Accent))].into_iter().chain(then))
            }
            (Phase::Afterwards, ..) if self.activity.is_task() || self.has_argument() => {
                words = then
            }
            (Phase::Afterwards, ..) => words.extend(then),
            _ => {}
        }
        Ok(words)
    }

    pub(crate) fn step(
        &self,
        place: StepPlace,
        cover: &Cover,
        solver: &mut Solver,
    ) -> Solved<PageStep> {
        let mut parts = parts(self.words(place.phase, cover, solver)?, self.has_picture());
        let mut words = parts.swap_remove(place.part.min(parts.len() - 1));
        let picture = match self.task() {
            Some(task) => {
                let worked =
                    (place.phase != Phase::Opening).then(|| task.worked(solver)).transpose()?;
                let blank = task.diagram(&Attempt::default(), &[], &solver.budget())?;
                worked
                    .and_then(|worked| worked.diagram)
                    .or(blank)
                    .map(|diagram| self.drawn(diagram))
            }
            None if self.has_argument() => match self.argument(cover, solver)? {
                Ok(mut slides) => {
                    let slide = if place.phase == Phase::Opening {
                        slides.drain(..).next()
                    } else {
                        slides.pop()
                    };
                    slide.map(|slide| self.drawn(slide.diagram))
                }
                Err(_) => Some(self.drawn(Diagram::table(&self.position))),
            },
            None => match NoFigure::apart(self.picture(place.phase, cover, solver))? {
                Ok(picture) => picture,
                Err(why) => {
                    words.push(text(Rich::inked(why, Ink::N)));
                    None
                }
            },
        };
        let is_live = matches!(
            self.activity,
            Activity::Play { .. } | Activity::View(View::Guess(_) | View::Invent(_))
        );
        let is_added =
            place.phase != Phase::Afterwards && !self.activity.is_task() && !self.has_argument();
        let fits = |then: &Vec<Block>| {
            self::parts([&words[..], then].concat(), self.has_picture()).len() == 1
        };
        let coming = is_added.then(|| self.then.covered()).filter(fits).unwrap_or_default();
        Ok(PageStep { title: self.heading(), words, coming, picture, is_live, is_argument: false })
    }

    /// Its title, or else what it shows.
    pub(crate) fn heading(&self) -> String {
        match &self.activity {
            _ if !self.title.is_empty() => self.title.clone(),
            Activity::Proof(proof, _) => proof.title.into(),
            _ => String::new(),
        }
    }

    /// What a list calls it: its heading, or else what it asks or shows.
    pub(crate) fn caption(&self) -> String {
        let first = |blocks: Vec<Block>| match blocks.first() {
            Some(Block::Text(text)) => Some(text.to_string().split_whitespace().join(" ")),
            _ => None,
        };
        let is_wordy = matches!(self.activity, Activity::Text | Activity::Free { .. });
        let asked = || {
            let task = self.task()?;
            let position = task
                .position()
                .map_or(String::new(), |position| format!(" {}", position.name_in_full()));
            Some(first(task.question())? + &position)
        };
        let words = || first(self.text.covered()).filter(|_| is_wordy);
        Some(self.heading())
            .filter(|heading| !heading.is_empty())
            .or_else(asked)
            .or_else(words)
            .unwrap_or_else(|| self.activity.title())
    }

    /// The slides of its proof or its steps from where it starts, or why there are none. While
    /// answers are hidden, there is only the first.
    fn argument(&self, cover: &Cover, solver: &mut Solver) -> Solved<Result<Vec<Slide>, String>> {
        let (first, mut slides) = match &self.activity {
            Activity::Proof(proof, first) => match proof.slides(&self.position, &[], solver)? {
                Ok(slides) => (*first, slides),
                Err(why) => return Ok(Err(why)),
            },
            Activity::View(View::Steps(settings)) => {
                let claims = settings.approach.claims(&self.position, solver)?;
                let slides = claims.iter().map(|claim| claim.slide(&self.position, solver));
                (settings.step, slides.try_collect()?)
            }
            _ => (0, Vec::new()),
        };
        slides.drain(..first.min(slides.len().saturating_sub(1)));
        if let Some(slide) = slides.first().filter(|_| cover.is_on()) {
            slides = vec![Slide {
                general: slide.general.clone(),
                ..Slide::hidden(&slide.title, &self.position)
            }];
        }
        Ok(Ok(slides))
    }

    /// The steps that one place stands for. Only an argument has several.
    pub(crate) fn steps_at(
        &self,
        place: StepPlace,
        cover: &Cover,
        solver: &mut Solver,
    ) -> Solved<Vec<PageStep>> {
        if place.phase != Phase::Argument {
            return Ok(vec![self.step(place, cover, solver)?]);
        }
        let slides = match self.argument(cover, solver)? {
            Ok(slides) => slides,
            Err(why) => {
                let words = vec![text(Rich::inked(why, Ink::N))];
                return Ok(vec![PageStep { title: self.heading(), words, ..PageStep::default() }]);
            }
        };
        // On paper nobody can take up an invitation, so it is not repeated.
        let is_new = |&(index, slide): &(usize, &Slide)| {
            let is_same = |earlier: &Slide| {
                (&earlier.general, &earlier.here) == (&slide.general, &slide.here)
            };
            slide.ask.is_none() || !slides[..index].iter().any(is_same)
        };
        let steps = slides.iter().enumerate().filter(is_new).flat_map(|(index, slide)| {
            let passages = slide
                .passages(&slides[..index])
                .filter(|(_, blocks)| !blocks.is_empty())
                .collect_vec();
            let headed = passages.iter().flat_map(|&(heading, blocks)| {
                let heading = (passages.len() > 1).then(|| text(Rich::inked(heading, Ink::Quiet)));
                heading.into_iter().chain(blocks.iter().cloned())
            });
            parts(headed.collect(), true).into_iter().map(|words| PageStep {
                title: slide.title.clone(),
                words,
                picture: Some(self.drawn(slide.diagram.clone())),
                is_argument: true,
                ..PageStep::default()
            })
        });
        Ok(steps.collect())
    }

    /// Its steps on paper, where a table is shown as it starts and as it ends, and an argument whole.
    pub(crate) fn printed(&self, solver: &mut Solver) -> Solved<Vec<(Phase, PageStep)>> {
        let plan = self.plan(&self.cover, solver)?;
        let is_filling = |index: usize| {
            plan.get(index)
                .is_some_and(|place| matches!(place.phase, Phase::Filled(_) | Phase::Uncovered))
        };
        let mut all = Vec::new();
        for (index, &place) in plan.iter().enumerate() {
            if place.part == usize::MAX && is_filling(index + 1) {
                continue;
            }
            let cover = if place.phase == Phase::Argument { &Cover::OFF } else { &self.cover };
            all.extend(
                self.steps_at(place, cover, solver)?.into_iter().map(|step| (place.phase, step)),
            );
        }
        Ok(all)
    }

    /// What is first seen of it.
    pub(crate) fn first_step(&self, solver: &mut Solver) -> Solved<PageStep> {
        let place = self.plan(&self.cover, solver)?[0];
        Ok(self.steps_at(place, &self.cover, solver)?.into_iter().next().unwrap_or_default())
    }
}
