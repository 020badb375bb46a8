//! The keys of one page of a lesson file, and the keys that a page is written as.

mod reading;

use std::collections::{BTreeMap, BTreeSet};
use std::num::{NonZeroU16, NonZeroUsize};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::Page;
use super::kinds::TextPage;
use super::mending::NotationKey;
use crate::analysis::Secret;
use crate::explain::Choices;
use crate::notation::parse_stored;
use crate::teach::{Level, Opponent, Topic};
pub(super) use reading::sound;

/// A message, and the byte that it is about.
pub(crate) type KeyFault = (usize, String);

type Key<T> = Option<Spanned<T>>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PageKeys {
    pub(super) name: Key<String>,
    pub(super) title: Option<String>,
    pub(super) position: Key<String>,
    pub(super) view: Key<String>,
    pub(super) proof: Key<String>,
    pub(super) step: Key<NonZeroU16>,
    pub(super) choices: Key<Vec<Spanned<String>>>,
    pub(super) play: Key<Start>,
    pub(super) opponent: Key<Opponent>,
    pub(super) win: Key<bool>,
    pub(super) ask: Key<String>,
    pub(super) practice: Key<Topic>,
    pub(super) work: Key<String>,
    pub(super) free: Key<bool>,
    pub(super) lines: Key<u64>,
    pub(super) board: Key<bool>,
    pub(super) given: Key<u16>,
    pub(super) optional: Key<bool>,
    pub(super) level: Key<Level>,
    pub(super) seed: Key<u64>,
    pub(super) part: Key<NonZeroUsize>,
    pub(super) moves: Key<String>,
    pub(super) cell: Key<Vec<u64>>,
    pub(super) filled: Key<u64>,
    pub(super) numbers: Key<String>,
    pub(super) values: Key<bool>,
    pub(super) axes: Key<[NonZeroUsize; 2]>,
    pub(super) range: Key<[[u64; 2]; 2]>,
    pub(super) guess: Key<String>,
    pub(super) marked: Key<BTreeSet<Vec<u64>>>,
    pub(super) hide: Key<bool>,
    pub(super) uncovered: Key<Vec<Spanned<String>>>,
    pub(super) text: Key<String>,
    pub(super) then: Key<String>,
    pub(super) notes: Key<String>,
    /// By the number of each picture's first part.
    pub(super) layout: Key<BTreeMap<String, BTreeMap<String, [f64; 2]>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Start {
    First,
    Second,
    Either,
}

pub(super) fn key<T>(value: impl Into<Option<T>>) -> Key<T> {
    value.into().map(|value| Spanned::new(0..0, value))
}

fn at<T>(key: &Key<T>) -> Option<usize> {
    key.as_ref().map(|value| value.span().start)
}

pub(super) fn plain<T: Clone>(key: &Key<T>) -> Option<T> {
    key.as_ref().map(|value| value.get_ref().clone())
}

impl PageKeys {
    pub(super) fn of(page: &Page) -> Self {
        let text = |text: &str| key((!text.is_empty()).then(|| text.to_owned()));
        let position = match &page.stored_position {
            Some(refused) if parse_stored(refused).is_err() => refused.clone(),
            _ => page.position.to_string(),
        };
        // A page that could not be read keeps whatever its file said that it shows.
        let shown = page
            .unread
            .as_ref()
            .map_or_else(|| Self::of_what_is_shown(page), |unread| unread.keys.clone());
        Self {
            name: text(&page.name),
            optional: key(page.is_side_trip.then_some(true)),
            title: (!page.title.is_empty()).then(|| page.title.clone()),
            position: key(position),
            text: text(page.text.source()),
            then: text(page.then.source()),
            notes: text(page.notes.source()),
            ..shown
        }
    }

    fn of_what_is_shown(page: &Page) -> Self {
        let can_be_read = |text: &String| Secret::read(text, &page.position).is_some();
        let uncovered = page.cover.lifted().map(Secret::to_string).filter(can_be_read).sorted();
        let uncovered = uncovered.map(|text| Spanned::new(0..0, text)).collect_vec();

        let places = page.layouts.places(&page.position).into_iter();
        let layout: BTreeMap<_, _> =
            places.map(|(part, places)| ((part + 1).to_string(), places)).collect();

        let mut keys = Self {
            hide: key(page.cover.is_on().then_some(true)),
            uncovered: key((!uncovered.is_empty()).then_some(uncovered)),
            layout: key((!layout.is_empty()).then_some(layout)),
            ..Self::default()
        };
        page.activity.write(&mut keys);
        keys
    }

    /// The first of its keys that is newer than `format`: its name, where it stands, and its format.
    pub(super) fn newer_than(&self, format: i64) -> Option<(&'static str, usize, i64)> {
        let is_about_numbers =
            matches!(plain(&self.ask).as_deref(), Some("binary" | "nim-sum" | "mex"));
        let ask = if is_about_numbers { at(&self.ask) } else { None };
        let text_alone = if self.is_text_alone() { at(&self.view) } else { None };
        let keys = [
            ("“name”", at(&self.name), 2),
            ("“work”", at(&self.work), 2),
            ("“given”", at(&self.given), 2),
            ("“optional”", at(&self.optional), 2),
            ("“notes”", at(&self.notes), 2),
            ("“free”", at(&self.free), 2),
            ("A page of text alone", text_alone, 2),
            ("This question", ask, 2),
            ("“choices”", at(&self.choices), 3),
            ("“marked”", at(&self.marked), 3),
        ];
        let mut newer = keys.into_iter().filter(|&(.., since)| since > format);
        newer.find_map(|(name, byte, since)| Some((name, byte?, since)))
    }

    pub(super) fn is_text_alone(&self) -> bool {
        plain(&self.view).is_some_and(|view| view == TextPage::NAME)
    }

    pub(super) fn boxes_given(&self) -> usize {
        plain(&self.given).unwrap_or(0).into()
    }

    pub(super) fn give_boxes(&mut self, given: usize) {
        self.given = key(u16::try_from(given).ok().filter(|&given| given > 0));
    }

    /// Counted from 0, where a file counts from 1.
    pub(super) fn first_step(&self) -> usize {
        plain(&self.step).map_or(0, |step| usize::from(step.get()) - 1)
    }

    pub(super) fn start_at_step(&mut self, index: usize) {
        if index > 0 {
            self.step = key(u16::try_from(index + 1).ok().and_then(NonZeroU16::new));
        }
    }

    pub(super) fn make_choices(&mut self, choices: &Choices) {
        let lines = choices
            .iter()
            .map(|(slide, choice)| Spanned::new(0..0, format!("{}: {choice}", slide + 1)));
        self.choices = key((!choices.is_empty()).then(|| lines.collect_vec()));
    }

    pub(super) fn notation(&self, which: NotationKey) -> &Key<String> {
        match which {
            NotationKey::Position => &self.position,
            NotationKey::Moves => &self.moves,
            NotationKey::Numbers => &self.numbers,
            NotationKey::Guess => &self.guess,
        }
    }

    pub(super) fn with_notation(self, which: NotationKey, text: &str) -> Self {
        let text = key(text.to_owned());
        match which {
            NotationKey::Position => Self { position: text, ..self },
            NotationKey::Moves => Self { moves: text, ..self },
            NotationKey::Numbers => Self { numbers: text, ..self },
            NotationKey::Guess => Self { guess: text, ..self },
        }
    }

    pub(super) fn task_name(&self) -> Option<String> {
        let ask = plain(&self.ask).map(|ask| format!("ask {ask}"));
        let work = plain(&self.work).map(|method| format!("work {method}"));
        ask.or(work).or(self.play.as_ref().map(|_| "play".into()))
    }
}
