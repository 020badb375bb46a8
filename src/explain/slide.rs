//! One step of a proof, an explanation or a lesson's page: words, a picture, and perhaps a choice.

use super::{Block, Drawing, Illustration, Prompt};
use crate::analysis::Why;
use crate::draw::{Diagram, Layouts, SizeTable, Tabletop};
use crate::figure::{Rich, Tag};
use crate::game::{Move, Nimber, Outcome, Position, Rules};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Slide {
    /// Which part of a proof's outline it belongs to.
    pub(crate) part: usize,
    /// It holds for every position, so it gives nothing away.
    pub(crate) title: String,
    /// What is being proved, where that depends on the game. It is an answer, and so is `general` then.
    pub(crate) theorem: Option<Rich>,
    /// A proof's argument for any position. Its `words` then take the same step on this one.
    pub(crate) general: Vec<Block>,
    pub(crate) words: Vec<Block>,
    /// What a later slide adds to them. Room is kept for it, so that nothing moves.
    pub(crate) coming: Vec<Block>,
    pub(crate) picture: Option<Illustration>,
    pub(crate) layout: SlideLayout,
    /// What to light up in the picture, and in every view.
    pub(crate) marks: Vec<Tag>,
    /// What `words` states. A proof's slide without facts has no answers to hide.
    pub(crate) facts: Vec<Fact>,
    /// The questions that it invites.
    pub(crate) whys: Vec<Why>,
    pub(crate) ask: Option<Prompt>,
    /// Whether it stands in for a slide whose answers are hidden.
    pub(crate) is_hidden: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SlideLayout {
    #[default]
    WordsFirst,
    /// As a proof has it.
    PictureFirst,
    /// On a screen, a game or some controls take the place of the picture.
    Live,
}

/// Something that a slide says of its example, in a form that brute force can check.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    Outcome(Position, Outcome),
    /// The value when the last move wins.
    Value(Position, Nimber),
    Legal(Position, Move),
    Illegal(Position, Move),
    /// Whether some move leaves this value.
    Reaches(Position, Nimber, bool),
    LongestPlay(Position, usize),
    /// g(n + period) = g(n) for every n from `from` on.
    Repeats {
        rules: Rules,
        from: u64,
        period: u64,
    },
}

impl Slide {
    /// A step of an argument.
    pub(crate) fn new(title: impl Into<String>, diagram: Diagram) -> Self {
        Self { title: title.into(), ..Self::default() }.with_diagram(diagram)
    }

    pub(crate) fn hidden(title: &str, position: &Position) -> Self {
        Self { is_hidden: true, ..Self::new(title, Diagram::Table(Tabletop::new(position))) }
    }

    pub(super) fn with_diagram(self, diagram: Diagram) -> Self {
        let picture = Illustration::of(diagram, &Layouts::default());
        Self { picture: Some(picture), layout: SlideLayout::PictureFirst, ..self }
    }

    /// Its picture, if that is laid out for the room that it gets. That of an argument always is.
    pub(crate) fn diagram(&self) -> Option<&Diagram> {
        match &self.picture.as_ref()?.drawing {
            Drawing::Fluid(diagram, _) => Some(diagram),
            Drawing::Fixed(_) => None,
        }
    }

    /// With the vertices of any sketch where the user has put them.
    pub(crate) fn arranged(self, layouts: &Layouts) -> Self {
        match self.diagram().cloned() {
            Some(diagram) => Self { picture: Some(Illustration::of(diagram, layouts)), ..self },
            None => self,
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.layout == SlideLayout::Live
    }

    /// Its passages with their headings, less an argument that a slide `before` it has given.
    pub(crate) fn passages(
        &self,
        before: &[Self],
    ) -> impl Iterator<Item = (&'static str, &[Block])> {
        let is_new = before.iter().all(|earlier| earlier.general != self.general);
        let general = is_new.then_some((Self::GENERAL, &self.general[..]));
        general.into_iter().chain([(Self::HERE, &self.words[..])])
    }

    pub(crate) const GENERAL: &str = "In general";
    pub(crate) const HERE: &str = "On this position";

    /// A paragraph of the argument, with asterisks round what is stressed.
    pub(super) fn general(mut self, text: &str) -> Self {
        self.general.push(Block::Text(Rich::stressed(text)));
        self
    }

    /// A paragraph about this position.
    pub(super) fn here(mut self, text: impl Into<Rich>) -> Self {
        self.words.push(Block::Text(text.into()));
        self
    }

    pub(super) fn formula(mut self, formula: impl Into<Rich>) -> Self {
        self.words.push(Block::Formula(formula.into()));
        self
    }

    pub(super) fn items(mut self, items: impl IntoIterator<Item = Rich>) -> Self {
        self.words.extend(items.into_iter().map(Block::Item));
        self
    }

    pub(super) fn table(mut self, table: SizeTable) -> Self {
        self.words.push(Block::Table(table));
        self
    }

    pub(super) fn columns(mut self, values: &[Nimber], with_sum: bool) -> Self {
        self.words.push(Block::Columns { values: values.to_vec(), with_sum });
        self
    }

    pub(super) fn marking(mut self, marks: impl IntoIterator<Item = Tag>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(super) fn stating(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    pub(super) fn whys(mut self, whys: impl IntoIterator<Item = Why>) -> Self {
        self.whys.extend(whys);
        self
    }
}
