//! The choice that a slide of a proof offers the class.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use crate::analysis::parse_guess;
use crate::figure::Tag;
use crate::game::{Move, Outcome, Position, Rules, State};
use crate::notation::parse_pile_rules;
use crate::syntax::{Condition, Parsed, parse_number};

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
    /// Words for the P-positions.
    Pattern(Condition),
}

/// What was chosen on each slide of a proof, by the slide's number. Any other takes its default.
pub(crate) type Choices = BTreeMap<usize, Choice>;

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
    Pattern,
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
            | (Others::Pattern, Choice::Pattern(_))
            | (Others::Rules, Choice::Rules(_)) => true,
            _ => false,
        };
        is_other || self.buttons.iter().any(|(_, offered)| offered == choice)
    }

    /// The same for a choice that may have come from a file, and so may name a board that cannot be.
    pub(super) fn admits_untrusted(&self, choice: &Choice) -> bool {
        match (&self.others, choice) {
            (Others::Moves(position), Choice::Move(mv)) => position.allows_untrusted(mv),
            _ => self.admits(choice),
        }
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
            Others::Pattern => ("Your own words", |text| parse_guess(text).map(Choice::Pattern)),
            _ => return None,
        })
    }
}

type Reading = fn(&str) -> Parsed<Choice>;

/// As a lesson file has it: "number 5", "move 2 (4) (1)". Parts and nodes are counted from 1.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(Move { part, leaves }) => {
                write!(f, "move {}", part + 1)?;
                leaves.iter().try_for_each(|state| write!(f, " ({})", state.iter().join(",")))
            }
            Self::Number(number) => write!(f, "number {number}"),
            Self::Thing(Tag::Part(part)) => write!(f, "part {}", part + 1),
            Self::Thing(Tag::Node(node)) => write!(f, "node {}", node + 1),
            Self::Thing(Tag::Bit { part, column }) => {
                write!(f, "bundle {} {}", part + 1, 1u64 << column)
            }
            Self::Thing(Tag::Square([x, y])) => write!(f, "square {x} {y}"),
            Self::Pattern(condition) => write!(f, "pattern {condition}"),
            Self::Thing(other) => write!(f, "{other:?}"),
            Self::Label(outcome) => write!(f, "label {outcome}"),
            Self::Position(position) => write!(f, "position {position}"),
            Self::Rules(rules) => write!(f, "rules {rules}"),
        }
    }
}

impl Choice {
    /// Reads what [`Display`](fmt::Display) writes. Only the proof can tell whether it is on offer.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (kind, rest) = text.trim().split_once(' ')?;
        let rest = rest.trim();
        let index = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);

        Some(match kind {
            "move" => {
                let mut pieces = rest.split('(');
                let part = index(pieces.next()?)?;
                Self::Move(Move {
                    part,
                    leaves: pieces.map(state_in_brackets).collect::<Option<_>>()?,
                })
            }
            "number" => Self::Number(parse_number(rest).ok()?),
            "part" => Self::Thing(Tag::Part(index(rest)?)),
            "node" => Self::Thing(Tag::Node(index(rest)?)),
            "square" => {
                let (x, y) = rest.split_once(' ')?;
                Self::Thing(Tag::Square([parse_number(x).ok()?, parse_number(y).ok()?]))
            }
            "pattern" => Self::Pattern(parse_guess(rest).ok()?),
            "bundle" => {
                let (part, worth) = rest.split_once(' ')?;
                let worth = parse_number(worth).ok().filter(|worth| worth.is_power_of_two())?;
                Self::Thing(Tag::Bit { part: index(part)?, column: worth.ilog2() })
            }
            "label" => Self::Label(
                [Outcome::P, Outcome::N].into_iter().find(|label| label.to_string() == rest)?,
            ),
            "position" => Self::Position(rest.parse().ok()?),
            "rules" => Self::Rules(parse_pile_rules(rest).ok()?),
            _ => return None,
        })
    }
}

/// "3,4)", whose opening bracket has been read.
fn state_in_brackets(text: &str) -> Option<State> {
    let numbers = text.trim().strip_suffix(')')?.split_terminator(',');
    numbers.map(|number| number.trim().parse().ok()).collect()
}
