//! One step of a proof or an explanation, with its large diagram and the choice that it offers.

use super::Block;
use crate::draw::{Diagram, Tabletop};
use crate::figure::{Rich, Tag};
use crate::game::{Move, Nimber, Outcome, Position, Rules};
use crate::notation::parse_pile_rules;
use crate::syntax::{Parsed, parse_number};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slide {
    /// Which part of the outline it belongs to.
    pub(crate) part: usize,
    /// It holds for every position, so it gives nothing away.
    pub(crate) title: String,
    pub(crate) general: Vec<Block>,
    pub(crate) here: Vec<Block>,
    pub(crate) diagram: Diagram,
    pub(crate) marks: Vec<Tag>,
    /// What `here` states. A slide without facts has no answers to hide.
    pub(crate) facts: Vec<Fact>,
    pub(crate) ask: Option<Prompt>,
    /// Whether it stands in for a slide whose answers are hidden.
    pub(crate) is_hidden: bool,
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

/// What the class may choose.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Move(Move),
    Number(u64),
    /// Something in the diagram: a row, a bundle, a node.
    Thing(Tag),
    Label(Outcome),
    Position(Position),
    Rules(Rules),
}

/// The choices beyond those that have buttons.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Others {
    #[default]
    None,
    /// Any legal move in this position.
    Moves(Position),
    Things(Vec<Tag>),
    /// These are typed.
    Number,
    Position,
    Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prompt {
    pub(crate) prompt: String,
    pub(crate) buttons: Vec<(String, Choice)>,
    pub(crate) others: Others,
}

impl Prompt {
    pub(crate) fn new(prompt: impl Into<String>, others: Others) -> Self {
        Self { prompt: prompt.into(), buttons: Vec::new(), others }
    }

    pub(crate) fn buttons(self, buttons: impl IntoIterator<Item = (String, Choice)>) -> Self {
        Self { buttons: buttons.into_iter().collect(), ..self }
    }

    pub(crate) fn admits(&self, choice: &Choice) -> bool {
        let is_other = match (&self.others, choice) {
            (Others::Moves(position), Choice::Move(mv)) => position.allows(mv),
            (Others::Things(tags), Choice::Thing(tag)) => tags.contains(tag),
            (Others::Number, Choice::Number(_))
            | (Others::Position, Choice::Position(_))
            | (Others::Rules, Choice::Rules(_)) => true,
            _ => false,
        };
        is_other || self.buttons.iter().any(|(_, offered)| offered == choice)
    }

    /// The choice that a click on `tag` makes, if it makes one.
    pub(crate) fn choice_at(&self, tag: &Tag) -> Option<Choice> {
        let choice = match tag {
            Tag::Number(number) => Choice::Number(*number),
            _ => Move::from_tag(tag).map_or_else(|| Choice::Thing(tag.clone()), Choice::Move),
        };
        self.admits(&choice).then_some(choice)
    }

    /// What may be typed, and how to read it.
    pub(crate) fn typed(&self) -> Option<(&'static str, Reading)> {
        Some(match self.others {
            Others::Number => ("Another number", |text| parse_number(text).map(Choice::Number)),
            Others::Position => ("Another position", |text| text.parse().map(Choice::Position)),
            Others::Rules => ("Another set", |text| parse_pile_rules(text).map(Choice::Rules)),
            _ => return None,
        })
    }
}

type Reading = fn(&str) -> Parsed<Choice>;

impl Slide {
    pub(crate) fn new(title: impl Into<String>, diagram: Diagram) -> Self {
        let (general, here, marks, facts) = Default::default();
        Self {
            part: 0,
            title: title.into(),
            general,
            here,
            diagram,
            marks,
            facts,
            ask: None,
            is_hidden: false,
        }
    }

    pub(crate) fn hidden(title: &str, position: &Position) -> Self {
        Self { is_hidden: true, ..Self::new(title, Diagram::Table(Tabletop::new(position))) }
    }

    /// Its passages with their headings, less an argument that a slide `before` it has given.
    pub(crate) fn passages(
        &self,
        before: &[Self],
    ) -> impl Iterator<Item = (&'static str, &[Block])> {
        let is_new = before.iter().all(|earlier| earlier.general != self.general);
        [("In general", &self.general[..]), ("On this position", &self.here)]
            .into_iter()
            .skip(usize::from(!is_new))
    }

    /// A paragraph of the argument, with asterisks round what is stressed.
    pub(super) fn general(mut self, text: &str) -> Self {
        self.general.push(Block::Text(Rich::stressed(text)));
        self
    }

    pub(super) fn here(mut self, text: impl Into<Rich>) -> Self {
        self.here.push(Block::Text(text.into()));
        self
    }

    pub(super) fn formula(mut self, formula: impl Into<Rich>) -> Self {
        self.here.push(Block::Formula(formula.into()));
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
}
