//! The keys of one page of a lesson file, to and from the page that they mean.

use crate::notation::parse_stored;
use std::collections::BTreeMap;
use std::num::{NonZeroU16, NonZeroUsize};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Activity, Ask, MOST_LINES, Page, Text};
use crate::analysis::{Cover, Secret};
use crate::draw::{Layouts, Places};
use crate::explain::Proof;
use crate::figure::words;
use crate::game::Position;
use crate::notation::parse_tabled_game;
use crate::syntax::read_typed;
use crate::syntax::{MAX_PILE, Parsed, parse_values};
use crate::teach::{Level, Opponent, Seat, Topic, Work, WorkKind, parse_guess};
use crate::view::{View, ViewKeys};

/// A message, and the byte that it is about.
pub(super) type KeyFault = (usize, String);

const TEXT_ALONE: &str = "text";

type Key<T> = Option<Spanned<T>>;

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PageKeys {
    pub(super) name: Key<String>,
    title: Option<String>,
    pub(super) position: Key<String>,
    view: Key<String>,
    proof: Key<String>,
    pub(super) step: Key<NonZeroU16>,
    play: Key<Start>,
    opponent: Key<Opponent>,
    win: Key<bool>,
    ask: Key<Ask>,
    practice: Key<Topic>,
    work: Key<WorkKind>,
    free: Key<bool>,
    lines: Key<u64>,
    board: Key<bool>,
    given: Key<u16>,
    optional: Key<bool>,
    level: Key<Level>,
    seed: Key<u64>,
    pub(super) part: Key<NonZeroUsize>,
    moves: Key<String>,
    cell: Key<Vec<u64>>,
    filled: Key<u64>,
    numbers: Key<String>,
    values: Key<bool>,
    pub(super) axes: Key<[NonZeroUsize; 2]>,
    range: Key<[[u64; 2]; 2]>,
    guess: Key<String>,
    hide: Key<bool>,
    uncovered: Key<Vec<Spanned<String>>>,
    pub(super) text: Key<String>,
    pub(super) then: Key<String>,
    pub(super) notes: Key<String>,
    /// By the number of each picture's first part.
    layout: Key<BTreeMap<String, BTreeMap<String, [f64; 2]>>>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Start {
    First,
    Second,
    Either,
}

fn key<T>(value: impl Into<Option<T>>) -> Key<T> {
    value.into().map(|value| Spanned::new(0..0, value))
}

fn at<T>(key: &Key<T>) -> Option<usize> {
    key.as_ref().map(|value| value.span().start)
}

fn plain<T: Clone>(key: &Key<T>) -> Option<T> {
    key.as_ref().map(|value| value.get_ref().clone())
}

fn parsed<T>(
    key: &Key<String>,
    name: &str,
    parse: impl Fn(&str) -> Parsed<T>,
) -> Result<Option<T>, KeyFault> {
    let read = |text: &Spanned<String>| {
        read_typed(text.get_ref(), &parse)
            .map_err(|error| (text.span().start, format!("In the {name}: {error}")))
    };
    key.as_ref().map(read).transpose()
}

/// The value of a key, if it passes a test.
fn sound<T: Clone>(
    key: &Key<T>,
    is_sound: impl Fn(&T) -> bool,
    expected: &str,
) -> Result<Option<T>, KeyFault> {
    match key {
        Some(value) if !is_sound(value.get_ref()) => {
            Err((value.span().start, format!("Expected {expected}.")))
        }
        _ => Ok(plain(key)),
    }
}

impl PageKeys {
    pub(super) fn of(page: &Page) -> Self {
        let position = &page.position;
        let text = |text: &str| key(Some(text.to_owned()).filter(|text| !text.is_empty()));
        let counted = |index: usize| NonZeroUsize::MIN.saturating_add(index);
        let step = |index: usize| {
            key(u16::try_from(index + 1).ok().filter(|_| index > 0).and_then(NonZeroU16::new))
        };
        let uncovered = page
            .cover
            .lifted()
            .map(Secret::to_string)
            .filter(|text| Secret::read(text, position).is_some());
        let uncovered = uncovered.sorted().map(|text| Spanned::new(0..0, text)).collect_vec();
        let layout: BTreeMap<_, _> = page
            .layouts
            .places(position)
            .into_iter()
            .map(|(part, places)| ((part + 1).to_string(), places))
            .collect();
        let takes_given =
            matches!(page.activity, Activity::Work(_) | Activity::Ask(..) | Activity::Practice(..));
        let keys = Self {
            name: text(&page.name),
            given: key(u16::try_from(page.given).ok().filter(|&given| given > 0 && takes_given)),
            optional: key(page.is_side_trip.then_some(true)),
            title: Some(page.title.clone()).filter(|title| !title.is_empty()),
            position: key(position.to_string()),
            hide: key(page.cover.is_on().then_some(true)),
            uncovered: key((!uncovered.is_empty()).then_some(uncovered)),
            text: text(&page.text.written()),
            then: text(&page.then.written()),
            notes: text(&page.notes.written()),
            layout: key((!layout.is_empty()).then_some(layout)),
            ..Self::default()
        };
        match page.activity {
            Activity::Text => Self { view: text(TEXT_ALONE), ..keys },
            Activity::Free { lines, shows_board } => Self {
                free: key(true),
                lines: key(u64::from(lines)),
                board: key(shows_board.then_some(true)),
                ..keys
            },
            Activity::View(ref view) => {
                let set = view.keys();
                Self {
                    view: text(view.name()),
                    step: step(set.step),
                    part: key(set.part.map(counted)),
                    moves: key(set.moves.as_ref().map(ToString::to_string)),
                    cell: key(set.cell.as_ref().map(|cell| cell.to_vec())),
                    filled: key(set.filled),
                    numbers: key(set.numbers.as_ref().map(ToString::to_string)),
                    values: key(set.values.then_some(true)),
                    axes: key(set.axes.map(|axes| axes.map(counted))),
                    range: key(set.range),
                    guess: text(&set.guess),
                    ..keys
                }
            }
            Activity::Proof(proof, first) => {
                Self { proof: text(proof.name), step: step(first), ..keys }
            }
            Activity::Play { seat, opponent, must_win } => Self {
                play: key(seat.map_or(Start::Either, |seat| {
                    if seat == Seat::First { Start::First } else { Start::Second }
                })),
                opponent: key(opponent),
                win: key(must_win.then_some(true)),
                ..keys
            },
            Activity::Work(method) => Self { work: key(method), ..keys },
            Activity::Ask(ask, _) => Self { ask: key(ask), ..keys },
            Activity::Practice(topic, level, seed) => {
                Self { practice: key(topic), level: key(level), seed: key(seed), ..keys }
            }
        }
    }

    /// Respells the page's words for format 1, if that can hold all of the page.
    pub(super) fn in_format_1(self, page: &Page) -> Option<Self> {
        let respelt = |text: &Text| {
            Some(key(Some(text.written_in_format_1()?).filter(|text| !text.is_empty())))
        };
        Some(Self { text: respelt(&page.text)?, then: respelt(&page.then)?, ..self })
            .filter(|keys| keys.of_format_2().is_none())
    }

    /// The first of its keys that format 1 lacks, and where it stands.
    pub(super) fn of_format_2(&self) -> Option<(&'static str, usize)> {
        let ask = at(&self.ask).filter(|_| plain(&self.ask).is_some_and(Ask::is_about_numbers));
        let keys = [
            ("“name”", at(&self.name)),
            ("“work”", at(&self.work)),
            ("“given”", at(&self.given)),
            ("“optional”", at(&self.optional)),
            ("“notes”", at(&self.notes)),
            ("“free”", at(&self.free)),
            ("A page of text alone", at(&self.view).filter(|_| self.is_text_alone())),
            ("This question", ask),
        ];
        keys.into_iter().find_map(|(name, byte)| Some((name, byte?)))
    }

    fn is_text_alone(&self) -> bool {
        plain(&self.view).is_some_and(|view| view == TEXT_ALONE)
    }

    /// A page without a position keeps the one `before` it.
    pub(super) fn checked(
        &self,
        before: Position,
        line: usize,
        format: i64,
    ) -> Result<Page, KeyFault> {
        let position = parsed(&self.position, "position", parse_stored)?
            .map_or(before, |(position, _)| position);
        let text = |key: &Key<String>| {
            let read = if format < 2 { Text::of_format_1 } else { Text::new };
            let text = read(key.as_ref().map_or("", |text| text.get_ref()), &position);
            at(key).zip(text.fault().map(str::to_owned)).map_or(Ok(text), Err)
        };
        Ok(Page {
            name: plain(&self.name).unwrap_or_default(),
            is_side_trip: plain(&self.optional).unwrap_or(false),
            given: plain(&self.given).unwrap_or(0).into(),
            title: self.title.clone().unwrap_or_default(),
            text: text(&self.text)?,
            then: text(&self.then)?,
            notes: text(&self.notes)?,
            activity: self.activity(&position, format)?,
            cover: self.cover(&position)?,
            layouts: self.layouts(&position)?,
            position,
            line,
        })
    }

    fn view_keys(&self) -> Result<ViewKeys, KeyFault> {
        let is_pile = |size: &u64| *size <= MAX_PILE;
        let is_stretch = |[first, last]: &[u64; 2]| first <= last && is_pile(last);
        parsed(&self.guess, "guess", parse_guess)?;
        Ok(ViewKeys {
            part: plain(&self.part).map(|part| part.get() - 1),
            moves: parsed(&self.moves, "moves", parse_tabled_game)?,
            cell: sound(&self.cell, |cell| cell.iter().all(is_pile), "numbers up to 10^18")?
                .map(|cell| cell.into_iter().collect()),
            filled: sound(&self.filled, is_pile, "a number up to 10^18")?,
            numbers: parsed(&self.numbers, "numbers", parse_values)?,
            values: plain(&self.values).unwrap_or(false),
            axes: plain(&self.axes).map(|axes| axes.map(|axis| axis.get() - 1)),
            range: sound(
                &self.range,
                |range| range.iter().all(is_stretch),
                "[first, last] for each axis, up to 10^18",
            )?,
            guess: plain(&self.guess).unwrap_or_default(),
            step: self.first_step(),
        })
    }

    fn first_step(&self) -> usize {
        plain(&self.step).map_or(0, |step| usize::from(step.get()) - 1)
    }

    fn cover(&self, position: &Position) -> Result<Cover, KeyFault> {
        let mut cover = Cover::new(plain(&self.hide).unwrap_or(false));
        for text in self.uncovered.iter().flat_map(Spanned::get_ref) {
            let expected = "Expected an answer to uncover, such as “outcome”, “sum”, “value nim(3)” or “moves 1”.";
            cover.lift(
                Secret::read(text.get_ref(), position)
                    .ok_or_else(|| (text.span().start, expected.into()))?,
            );
        }
        Ok(cover)
    }

    fn layouts(&self, position: &Position) -> Result<Layouts, KeyFault> {
        let Some(layout) = &self.layout else { return Ok(Layouts::default()) };
        let picture = |(part, places): (&String, &BTreeMap<String, [f64; 2]>)| {
            let is_inside = places.values().flatten().all(|share| (0.0..=1.0).contains(share));
            Some((
                part.parse::<usize>().ok()?.checked_sub(1).filter(|_| is_inside)?,
                places.clone(),
            ))
        };
        let places: Option<Places> = layout.get_ref().iter().map(picture).collect();
        let expected = "A layout is named by the number of a part, and its places run from 0 to 1.";
        places
            .map(|places| Layouts::new(position, &places))
            .ok_or((layout.span().start, expected.into()))
    }

    fn activity(&self, position: &Position, format: i64) -> Result<Activity, KeyFault> {
        let mains = [
            at(&self.view),
            at(&self.proof),
            at(&self.play),
            at(&self.ask),
            at(&self.practice),
            at(&self.work),
            at(&self.free).filter(|_| plain(&self.free) == Some(true)),
        ];
        if let Some(second) = itertools::sorted(mains.into_iter().flatten()).nth(1) {
            return Err((
                second,
                "A page may have only one of view, proof, play, ask, practice, work and free."
                    .into(),
            ));
        }
        let details = [
            ("step", at(&self.step), "proof", at(&self.proof).or(at(&self.view))),
            ("uncovered", at(&self.uncovered), "hide", at(&self.hide)),
            ("part", at(&self.part), "view", at(&self.view)),
            ("moves", at(&self.moves), "view", at(&self.view)),
            ("cell", at(&self.cell), "view", at(&self.view)),
            ("filled", at(&self.filled), "view", at(&self.view)),
            ("numbers", at(&self.numbers), "view", at(&self.view)),
            ("values", at(&self.values), "view", at(&self.view)),
            ("axes", at(&self.axes), "view", at(&self.view)),
            ("range", at(&self.range), "view", at(&self.view)),
            ("guess", at(&self.guess), "view", at(&self.view)),
            ("opponent", at(&self.opponent), "play", at(&self.play)),
            ("win", at(&self.win), "play", at(&self.play)),
            (
                "given",
                at(&self.given),
                "work",
                at(&self.work).or(at(&self.ask)).or(at(&self.practice)),
            ),
            ("lines", at(&self.lines), "free", at(&self.free)),
            ("board", at(&self.board), "free", at(&self.free)),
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
            Activity::Proof(proof, self.first_step())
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
        } else if let Some(method) = &self.work {
            let work = Work::new(*method.get_ref(), position, 0);
            Activity::Work(
                work.map_err(|why| (method.span().start, format!("This work needs {why}.")))?
                    .method,
            )
        } else if let Some(topic) = plain(&self.practice) {
            Activity::Practice(
                topic,
                plain(&self.level).unwrap_or_default(),
                plain(&self.seed).unwrap_or(1),
            )
        } else if plain(&self.free) == Some(true) {
            let lines = sound(&self.lines, |lines| *lines <= MOST_LINES.into(), "up to 40 lines")?;
            Activity::Free {
                lines: lines.map_or(6, |lines| lines as u8),
                shows_board: plain(&self.board).unwrap_or(false),
            }
        } else if self.is_text_alone()
            || (format > 1 && self.view.is_none() && self.position.is_none())
        {
            Activity::Text
        } else if let Some(name) = &self.view {
            let view = View::named(name.get_ref()).ok_or_else(|| {
                let names = words::list(
                    View::all().iter().map(|view| view.name()).chain([TEXT_ALONE]),
                    "or",
                );
                (name.span().start, format!("Expected the name of a view: {names}."))
            })?;
            Activity::View(view.with_keys(&self.view_keys()?))
        } else {
            Activity::View(View::default())
        })
    }
}
