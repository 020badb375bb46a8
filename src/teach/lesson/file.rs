//! Lesson files. They are TOML, and a teacher may write one by hand.

use std::num::NonZeroU16;

use serde::Deserialize;
use toml::Spanned;

use super::{Activity, Ask, Lesson, Page, Text, View};
use crate::explain::{Axis, Graph, Labels, Proof};
use crate::game::{Position, Recurrence, Rules};
use crate::rules::piles;
use crate::solve::Budget;
use crate::teach::{Arena, Level, Opponent, Seat, Task, Topic};

pub(crate) const MAX_LESSON: usize = 4 << 20;
const FORMAT: i64 = 1;
/// The largest pile that a table to fill in may reach, and the largest take in a period to find.
const MAX_CELL: u64 = 40;
/// The work of seeing whether a graph is small enough to label.
const GLANCE: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{message}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub(crate) struct LessonError {
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
}

/// A message, and the byte that it is about.
type Fault = (usize, String);

#[derive(Deserialize)]
struct Version {
    format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "format")]
    _format: i64,
    title: String,
    #[serde(default)]
    summary: String,
    #[serde(default)]
    page: Vec<Spanned<PageFile>>,
}

type Key<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageFile {
    #[serde(default)]
    title: String,
    text: Key<String>,
    then: Key<String>,
    position: Key<String>,
    #[serde(default)]
    hide: bool,
    view: Key<View>,
    proof: Key<String>,
    step: Key<NonZeroU16>,
    play: Key<Start>,
    opponent: Key<Opponent>,
    win: Key<bool>,
    ask: Key<Ask>,
    practice: Key<Topic>,
    level: Key<Level>,
    seed: Key<u64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Start {
    First,
    Second,
    Either,
}

fn at<T>(key: &Key<T>) -> Option<usize> {
    key.as_ref().map(|value| value.span().start)
}

fn plain<T: Copy>(key: &Key<T>) -> Option<T> {
    key.as_ref().map(|value| *value.get_ref())
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}

impl Lesson {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, LessonError> {
        if bytes.len() > MAX_LESSON {
            return Err(LessonError {
                line: None,
                message: "This file is larger than the limit of 4 MiB.".into(),
            });
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n");
        let parsed =
            match text.find(['\u{fffd}', '\0']).filter(|_| is_malformed || text.contains('\0')) {
                Some(byte) => Err((byte, "This is not UTF-8 text. Save the file as UTF-8.".into())),
                None => Self::parse(&text),
            };
        parsed.map_err(|(byte, message)| LessonError {
            line: Some(line_breaks(&text[..text.floor_char_boundary(byte)]) + 1),
            message,
        })
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let fault = |error: toml::de::Error| {
            (error.span().map_or(0, |span| span.start), error.message().to_owned())
        };
        // A newer file has keys that are unknown here, which is not the thing to tell its reader.
        let format = toml::from_str::<Version>(text).map_err(fault)?.format;
        if *format.get_ref() != FORMAT {
            return Err((
                format.span().start,
                format!(
                    "This Nimlab reads format {FORMAT}. A file of format {} needs a newer one.",
                    format.get_ref()
                ),
            ));
        }
        let file: LessonFile = toml::from_str(text).map_err(fault)?;
        let (mut pages, mut line, mut counted) = (Vec::<Page>::new(), 1, 0);
        for page in &file.page {
            let before =
                pages.last().map_or_else(|| piles([3, 5, 7]), |page| page.position.clone());
            let start = page.span().start;
            (line, counted) =
                (line + line_breaks(&text[counted..start.max(counted)]), start.max(counted));
            pages.push(page.get_ref().checked(before, line)?);
        }
        if pages.is_empty() {
            return Err((text.trim_end().len(), "A lesson needs at least one [[page]].".into()));
        }
        Ok(Self { title: file.title, summary: file.summary, pages })
    }
}

impl PageFile {
    /// A page without a position keeps the one `before` it.
    fn checked(&self, before: Position, line: usize) -> Result<Page, Fault> {
        let position = match &self.position {
            Some(text) => text
                .get_ref()
                .parse()
                .map_err(|error| (text.span().start, format!("In the position: {error}")))?,
            None => before,
        };
        let text = |key: &Key<String>| {
            key.as_ref().map_or(Ok(Text::default()), |text| {
                Text::new(text.get_ref(), &position).map_err(|why| (text.span().start, why))
            })
        };
        Ok(Page {
            title: self.title.clone(),
            text: text(&self.text)?,
            then: text(&self.then)?,
            hides_answers: self.hide,
            activity: self.activity(&position)?,
            position,
            line,
        })
    }

    fn activity(&self, position: &Position) -> Result<Activity, Fault> {
        let mains =
            [at(&self.view), at(&self.proof), at(&self.play), at(&self.ask), at(&self.practice)];
        if let Some(second) = itertools::sorted(mains.into_iter().flatten()).nth(1) {
            return Err((
                second,
                "A page may have only one of view, proof, play, ask and practice.".into(),
            ));
        }
        let details = [
            ("step", at(&self.step), "proof", at(&self.proof)),
            ("opponent", at(&self.opponent), "play", at(&self.play)),
            ("win", at(&self.win), "play", at(&self.play)),
            ("level", at(&self.level), "practice", at(&self.practice)),
            ("seed", at(&self.seed), "practice", at(&self.practice)),
        ];
        if let Some((name, Some(byte), main, _)) =
            details.into_iter().find(|(_, detail, _, main)| detail.is_some() && main.is_none())
        {
            return Err((byte, format!("“{name}” means something only on a page with “{main}”.")));
        }
        Ok(if let Some(name) = &self.proof {
            let proof = Proof::parse(name.get_ref())
                .map_err(|error| (name.span().start, error.to_string()))?;
            Activity::Proof(proof, plain(&self.step).map_or(0, |step| usize::from(step.get()) - 1))
        } else if let Some(start) = plain(&self.play) {
            let seat = [Some(Seat::First), Some(Seat::Second), None][start as usize];
            Activity::Play {
                seat,
                opponent: plain(&self.opponent).unwrap_or_default(),
                must_win: plain(&self.win).unwrap_or(false),
            }
        } else if let Some(ask) = &self.ask {
            Activity::Ask(
                *ask.get_ref(),
                ask.get_ref()
                    .task(position)
                    .map_err(|why| (ask.span().start, format!("This question needs {why}.")))?,
            )
        } else if let Some(topic) = plain(&self.practice) {
            Activity::Practice(
                topic,
                plain(&self.level).unwrap_or_default(),
                plain(&self.seed).unwrap_or(1),
            )
        } else {
            Activity::View(plain(&self.view).unwrap_or_default())
        })
    }
}

impl Ask {
    /// The task, or what the position lacks for it.
    fn task(self, position: &Position) -> Result<Task, String> {
        let (only, owned) =
            (position.parts().first().filter(|_| position.parts().len() == 1), position.clone());
        if position.is_misere()
            && matches!(
                self,
                Self::Value | Self::Sum | Self::Values | Self::Period | Self::Disguise
            )
        {
            return Err("a game in which the last move wins".into());
        }
        match self {
            Self::Winner => Ok(Task::Winner(owned)),
            Self::Value => Ok(Task::Value(owned)),
            Self::Moves => Ok(Task::Moves(owned)),
            Self::Sum => Ok(Task::Sum(owned)),
            Self::Outcomes | Self::Values => {
                let labels = if self == Self::Values { Labels::Values } else { Labels::Outcomes };
                only.and_then(|pile| pile.size())
                    .filter(|&size| size <= MAX_CELL)
                    .map(|_| Task::Table(owned, labels))
                    .ok_or(format!("one pile, of at most {MAX_CELL}"))
            }
            Self::Graph => Graph::whole(position, &Budget::new(GLANCE))
                .ok()
                .flatten()
                .map(|_| Task::Graph(owned, Labels::Outcomes))
                .ok_or("a game with a graph small enough to draw".into()),
            Self::Period => {
                let is_finite = |rules: &Rules| matches!(rules.recurrence(), Recurrence::Subtraction(set) if set.largest().is_some_and(|largest| largest <= MAX_CELL));
                only.filter(|pile| is_finite(&pile.rules))
                    .cloned()
                    .map(Task::Period)
                    .ok_or(format!("one pile of a subtraction game that takes at most {MAX_CELL}"))
            }
            Self::Guess => {
                let letters = Some(Axis::all(position).len()).filter(|letters| {
                    (1..=3).contains(letters) && Arena::round(position, *letters).is_some()
                });
                letters
                    .map(|letters| Task::Guess(owned, letters))
                    .ok_or("a position of one, two or three numbers".into())
            }
            Self::Disguise => {
                let board = only.filter(|board| {
                    board
                        .rules
                        .theorem()
                        .is_some_and(|theorem| theorem.disguise(&board.state).is_some())
                });
                board.cloned().map(Task::Disguise).ok_or(
                    "one board of Nimble, Staircase Nim, sliding coins or Turning Turtles".into(),
                )
            }
        }
    }
}
