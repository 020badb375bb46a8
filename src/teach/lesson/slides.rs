//! A page as a class sees it: a few slides, each with words and a picture.
//!
//! A [`Deck`](crate::teach::Deck) goes through them on a screen, and print takes them all at once.

use itertools::Itertools;

use super::Page;
use super::kinds::ArgumentPage;
use crate::analysis::{Cover, Secret};
use crate::explain::{Block, Slide, SlideLayout};
use crate::figure::{Ink, Rich};
use crate::solve::{Solved, Solver};
use crate::view::NoFigure;

/// About so many letters can be read from the back of a room.
const LETTERS_BESIDE_A_PICTURE: usize = 1000;
const LETTERS_ALONE: usize = 1500;
/// The room that these take, in letters.
const END_OF_PARAGRAPH: usize = 30;
const TABLE: usize = 200;

/// How far a page has got. Those that it has come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Opening,
    /// So many cells, nodes or boxes are filled in.
    Filled(usize),
    /// A proof, or the steps that solve the position.
    Argument,
    /// Nothing is hidden or left to fill in.
    Uncovered,
    Answer,
    Afterwards,
}

impl Phase {
    pub(crate) fn filled(self) -> Option<usize> {
        match self {
            Self::Filled(count) => Some(count),
            _ => None,
        }
    }
}

/// One slide of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::teach) struct Place {
    pub(in crate::teach) phase: Phase,
    /// Which of its phase's slides it is. With `None`, the words have been read in an earlier phase,
    /// and only their end stays in view.
    pub(in crate::teach) index: Option<usize>,
}

impl Place {
    pub(in crate::teach) fn new(phase: Phase, index: usize) -> Self {
        Self { phase, index: Some(index) }
    }
}

fn text(text: impl Into<Rich>) -> Block {
    Block::Text(text.into())
}

/// The paragraphs, in as few slides as will hold them. There is at least one.
fn slidefuls(words: Vec<Block>, has_picture: bool) -> Vec<Vec<Block>> {
    let room = if has_picture { LETTERS_BESIDE_A_PICTURE } else { LETTERS_ALONE };
    let mut all = Vec::new();
    let mut current = Vec::new();
    let mut used = 0;

    for block in words {
        let letters = match &block {
            Block::Text(text) | Block::Item(text) | Block::Formula(text) => {
                END_OF_PARAGRAPH + text.to_string().chars().count()
            }
            Block::Table(_) => TABLE,
            Block::Columns { .. } => 0,
        };
        if used > 0 && used + letters > room {
            all.push(std::mem::take(&mut current));
            used = 0;
        }
        current.push(block);
        used += letters;
    }
    all.push(current);
    all
}

/// A slide of an argument with its two passages as one, over as many slides as that needs.
fn set_for_paper(slide: &Slide, before: &[Slide]) -> Vec<Slide> {
    let passages = slide.passages(before).filter(|(_, blocks)| !blocks.is_empty()).collect_vec();
    let mut words = Vec::new();
    for (heading, blocks) in &passages {
        if passages.len() > 1 {
            words.push(text(Rich::inked(heading, Ink::Quiet)));
        }
        words.extend_from_slice(blocks);
    }

    let with_words = |words| Slide { general: Vec::new(), words, ..slide.clone() };
    slidefuls(words, true).into_iter().map(with_words).collect()
}

impl Page {
    fn phases(&self, cover: &Cover, solver: &mut Solver) -> Solved<Vec<Phase>> {
        let mut phases = self.activity.phases(self, cover, solver)?;
        if cover.hides(&Secret::Text(0)) && self.text.has_answers() {
            phases.push(Phase::Uncovered);
        }
        if !self.then.is_empty() {
            phases.push(Phase::Afterwards);
        }
        Ok(phases.into_iter().sorted().dedup().collect())
    }

    /// Its slides, of which there is at least one, while `cover` hides what it does. One place
    /// stands for the whole of an argument.
    pub(in crate::teach) fn plan(&self, cover: &Cover, solver: &mut Solver) -> Solved<Vec<Place>> {
        let mut places = Vec::new();
        for phase in self.phases(cover, solver)? {
            let has_new_words = match phase {
                Phase::Filled(_) => false,
                Phase::Uncovered => self.text.has_answers(),
                _ => true,
            };
            if has_new_words || places.is_empty() {
                let count =
                    slidefuls(self.words(phase, cover, solver)?, self.activity.has_picture()).len();
                places.extend((0..count).map(|index| Place::new(phase, index)));
            } else {
                places.push(Place { phase, index: None });
            }
        }
        Ok(places)
    }

    /// Whether its afterword is added under its words, and does not take their place.
    fn adds_afterword(&self) -> bool {
        !self.activity.is_task() && !self.has_argument()
    }

    pub(in crate::teach) fn words(
        &self,
        phase: Phase,
        cover: &Cover,
        solver: &mut Solver,
    ) -> Solved<Vec<Block>> {
        let own = match phase {
            Phase::Argument => return Ok(Vec::new()),
            Phase::Opening | Phase::Filled(_) if cover.hides(&Secret::Text(0)) => {
                self.text.covered()
            }
            Phase::Afterwards if self.adds_afterword() => {
                [self.text.answered(solver)?, self.then.answered(solver)?].concat()
            }
            Phase::Afterwards => self.then.answered(solver)?,
            _ => self.text.answered(solver)?,
        };
        self.activity.words(self, phase, own, solver)
    }

    /// The slide at any place outside the argument.
    pub(in crate::teach) fn slide(
        &self,
        place: Place,
        cover: &Cover,
        solver: &mut Solver,
    ) -> Solved<Slide> {
        let has_picture = self.activity.has_picture();
        let mut all_words = slidefuls(self.words(place.phase, cover, solver)?, has_picture);
        if let Some(index) = place.index {
            all_words.truncate(index + 1);
        }
        let mut slide = Slide {
            title: self.heading(),
            words: all_words.pop().unwrap_or_default(),
            ..Slide::default()
        };

        match NoFigure::apart(self.activity.picture(self, place.phase, cover, solver))? {
            Ok(picture) => slide.picture = picture,
            Err(why) => slide.words.push(text(Rich::inked(why, Ink::N))),
        }
        if place.phase != Phase::Afterwards && self.adds_afterword() {
            let coming = self.then.covered();
            if slidefuls([&slide.words[..], &coming].concat(), has_picture).len() == 1 {
                slide.coming = coming;
            }
        }
        if self.activity.is_live() {
            slide.layout = SlideLayout::Live;
        }
        Ok(slide)
    }

    /// From the step at which the page starts. If it `is_hidden`, that is all that is shown.
    fn argument_on_paper(
        &self,
        argument: &ArgumentPage,
        is_hidden: bool,
        solver: &mut Solver,
    ) -> Solved<Vec<Slide>> {
        let mut slides = match argument.slides(&self.position, solver)? {
            Ok(slides) => slides,
            Err(why) => {
                let words = vec![text(Rich::inked(why, Ink::N))];
                return Ok(vec![Slide { title: self.heading(), words, ..Slide::default() }]);
            }
        };
        slides.drain(..argument.first.min(slides.len().saturating_sub(1)));
        if is_hidden && let Some(first) = slides.first() {
            slides = vec![Slide {
                general: first.general.clone(),
                ..Slide::hidden(&first.title, &self.position)
            }];
        }

        let mut printed = Vec::new();
        for (index, slide) in slides.iter().enumerate() {
            let before = &slides[..index];
            // On paper nobody can take up an invitation, so it is not repeated.
            let says_the_same =
                |earlier: &Slide| earlier.general == slide.general && earlier.words == slide.words;
            if slide.ask.is_none() || !before.iter().any(says_the_same) {
                printed.extend(set_for_paper(&slide.clone().arranged(&self.layouts), before));
            }
        }
        Ok(printed)
    }

    /// Its slides on paper, where a table is shown as it starts and as it ends, and an argument whole.
    pub(crate) fn printed(&self, solver: &mut Solver) -> Solved<Vec<(Phase, Slide)>> {
        let plan = self.plan(&self.cover, solver)?;
        let goes_on_filling =
            |next: &Place| matches!(next.phase, Phase::Filled(_) | Phase::Uncovered);

        let mut all = Vec::new();
        for (number, &place) in plan.iter().enumerate() {
            let is_half_filled =
                place.index.is_none() && plan.get(number + 1).is_some_and(goes_on_filling);
            let slides = match self.activity.argument() {
                Some(argument) if place.phase == Phase::Argument => {
                    self.argument_on_paper(argument, false, solver)?
                }
                _ if is_half_filled => continue,
                _ => vec![self.slide(place, &self.cover, solver)?],
            };
            all.extend(slides.into_iter().map(|slide| (place.phase, slide)));
        }
        Ok(all)
    }

    /// What is first seen of it.
    pub(crate) fn first_slide(&self, solver: &mut Solver) -> Solved<Slide> {
        let place = self.plan(&self.cover, solver)?[0];
        match self.activity.argument() {
            Some(argument) if place.phase == Phase::Argument => {
                let slides = self.argument_on_paper(argument, self.cover.is_on(), solver)?;
                Ok(slides.into_iter().next().unwrap_or_default())
            }
            _ => self.slide(place, &self.cover, solver),
        }
    }
}
