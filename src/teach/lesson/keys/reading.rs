//! From the keys of a page to the page that they mean.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::Spanned;

use crate::analysis::{Cover, Guess, Secret};
use crate::draw::{Layouts, Places};
use crate::explain::{Choice, Choices};
use crate::game::Position;
use crate::notation::{parse_stored, parse_stored_game};
use crate::rules::piles;
use crate::syntax::{MAX_PILE, ParseError, parse_values, read_typed};
use crate::teach::lesson::kinds::{CATEGORIES, FreePage, TextPage};
use crate::teach::lesson::mending::{NotationKey, Unread};
use crate::teach::lesson::{Activity, Page, Text};
use crate::view::{View, ViewKeys};

use super::{Key, KeyFault, PageKeys, at, plain};

const MOST_MARKS: usize = 1000;

/// The value of a key, if it passes a test.
pub(in crate::teach::lesson) fn sound<T: Clone>(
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
    /// The first key of its view whose notation is refused, with its text and the reason.
    fn refused_setting(&self) -> Option<(NotationKey, String, ParseError)> {
        [NotationKey::Moves, NotationKey::Numbers, NotationKey::Guess].into_iter().find_map(
            |which| {
                let text = plain(self.notation(which))?;
                let error = match which {
                    NotationKey::Moves => read_typed(&text, parse_stored_game).err(),
                    NotationKey::Numbers => read_typed(&text, parse_values).err(),
                    _ => read_typed(&text, Guess::read).err(),
                };
                Some((which, text, error?))
            },
        )
    }

    /// A page without a position keeps that of the page `before` it.
    pub(in crate::teach::lesson) fn checked(
        &self,
        before: Option<&Page>,
        line: usize,
        format: i64,
    ) -> Result<Page, KeyFault> {
        let text = plain(&self.position).or_else(|| before?.stored_position.clone());
        let read = match &text {
            Some(text) => parse_stored(text),
            None => Ok(before.map_or_else(|| piles([3, 5, 7]), |page| page.position.clone())),
        };
        let position = read.clone().unwrap_or_else(|_| piles([]));
        let mut page = self.words(read.as_ref().ok(), line, format);
        page.stored_position = text.clone().filter(|text| text.parse().as_ref() != Ok(&position));

        // A page of words alone can do without the position that it carries along.
        let is_idle = |activity: Activity| !activity.uses_position();
        let asks = [&page.text, &page.then, &page.notes].into_iter().any(Text::lacks_position);
        let refused = match (read, text) {
            (Err(error), Some(text))
                if asks || !self.activity(&position, format).is_ok_and(is_idle) =>
            {
                Some((NotationKey::Position, text, error))
            }
            _ => self.refused_setting(),
        };
        let Some((which, text, error)) = refused else {
            page.activity = self.activity(&position, format)?;
            page.cover = self.cover(&position)?;
            page.layouts = self.layouts(&position)?;
            return Ok(Page { position, ..page });
        };

        // It must go on counting as a question, since homework numbers its questions.
        let is_a_task =
            self.task_name().is_some() || self.free.is_some() || self.practice.is_some();
        let unread = Unread { key: which, text, error, keys: self.clone() };
        page.activity =
            if is_a_task { Activity::new(FreePage::default()) } else { Activity::new(TextPage) };
        page.text = page.text.under_notice(unread.what_to_mend());
        Ok(Page { position, unread: Some(Arc::new(unread)), ..page })
    }

    /// A page with just the words of these keys.
    fn words(&self, position: Option<&Position>, line: usize, format: i64) -> Page {
        let read = if format < 2 { Text::of_format_1 } else { Text::about };
        let text =
            |key: &Key<String>| read(key.as_ref().map_or("", |text| text.get_ref()), position);
        Page {
            name: plain(&self.name).unwrap_or_default(),
            is_side_trip: plain(&self.optional).unwrap_or(false),
            title: self.title.clone().unwrap_or_default(),
            text: text(&self.text),
            then: text(&self.then),
            notes: text(&self.notes),
            line,
            ..Page::new(piles([]), Activity::new(TextPage))
        }
    }

    pub(in crate::teach::lesson) fn view_keys(&self) -> Result<ViewKeys, KeyFault> {
        let is_pile = |size: &u64| *size <= MAX_PILE;
        let is_stretch = |[first, last]: &[u64; 2]| first <= last && is_pile(last);
        let are_marks = |marks: &BTreeSet<Vec<u64>>| {
            let have_length = |length| marks.iter().all(|mark| mark.len() == length);
            marks.len() <= MOST_MARKS
                && (have_length(1) || have_length(2))
                && marks.iter().flatten().all(is_pile)
        };
        Ok(ViewKeys {
            part: plain(&self.part).map(|part| part.get() - 1),
            moves: plain(&self.moves).and_then(|text| parse_stored_game(&text).ok()),
            cell: sound(&self.cell, |cell| cell.iter().all(is_pile), "numbers up to 10^18")?
                .map(|cell| cell.into_iter().collect()),
            filled: sound(&self.filled, is_pile, "a number up to 10^18")?,
            numbers: plain(&self.numbers).and_then(|text| parse_values(&text).ok()),
            values: plain(&self.values).unwrap_or(false),
            axes: plain(&self.axes).map(|axes| axes.map(|axis| axis.get() - 1)),
            range: sound(
                &self.range,
                |range| range.iter().all(is_stretch),
                "[first, last] for each axis, up to 10^18",
            )?,
            guess: plain(&self.guess).unwrap_or_default(),
            marked: sound(
                &self.marked,
                are_marks,
                "up to 1000 marks, each of one number or each of two, up to 10^18",
            )?
            .unwrap_or_default(),
            step: self.first_step(),
        })
    }

    pub(in crate::teach::lesson) fn choices(&self) -> Result<Choices, KeyFault> {
        let read = |line: &str| {
            let (step, choice) = line.split_once(':')?;
            Some((step.trim().parse::<usize>().ok()?.checked_sub(1)?, Choice::read(choice)?))
        };
        let expected =
            "Expected a step and what was chosen there, such as “2: move 1 (4)” or “5: number 3”.";
        let lines = self.choices.iter().flat_map(Spanned::get_ref);
        lines.map(|line| read(line.get_ref()).ok_or((line.span().start, expected.into()))).collect()
    }

    fn cover(&self, position: &Position) -> Result<Cover, KeyFault> {
        let mut cover = Cover::new(plain(&self.hide).unwrap_or(false));
        for text in self.uncovered.iter().flat_map(Spanned::get_ref) {
            let expected = "Expected an answer to uncover, such as “outcome”, “sum”, “value nim(3)” or “moves 1”.";
            match Secret::read(text.get_ref(), position) {
                Some(secret) => cover.lift(secret),
                // The answer to a game that is now refused is on no page, and may stay covered.
                None if text.get_ref().contains(['(', '{']) => {}
                None => return Err((text.span().start, expected.into())),
            }
        }
        Ok(cover)
    }

    fn layouts(&self, position: &Position) -> Result<Layouts, KeyFault> {
        let Some(layout) = &self.layout else { return Ok(Layouts::default()) };
        let picture = |(part, places): (&String, &BTreeMap<String, [f64; 2]>)| {
            let is_inside = places.values().flatten().all(|share| (0.0..=1.0).contains(share));
            let part = part.parse::<usize>().ok()?.checked_sub(1)?;
            is_inside.then(|| (part, places.clone()))
        };
        let places: Option<Places> = layout.get_ref().iter().map(picture).collect();
        let expected = "A layout is named by the number of a part, and its places run from 0 to 1.";
        places
            .map(|places| Layouts::new(position, &places))
            .ok_or((layout.span().start, expected.into()))
    }

    /// Refuses a key that would be passed over.
    fn check_combination(&self) -> Result<(), KeyFault> {
        let mains = [
            at(&self.view),
            at(&self.proof),
            at(&self.play),
            at(&self.ask),
            at(&self.practice),
            at(&self.work),
            if plain(&self.free) == Some(true) { at(&self.free) } else { None },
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
            ("choices", at(&self.choices), "proof", at(&self.proof)),
            ("marked", at(&self.marked), "view", at(&self.view)),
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
        Ok(())
    }

    fn activity(&self, position: &Position, format: i64) -> Result<Activity, KeyFault> {
        self.check_combination()?;
        for category in CATEGORIES {
            if let Some(activity) = (category.read)(self, position)? {
                return Ok(activity);
            }
        }
        // In format 1 every page had a picture.
        let is_words_alone = format > 1 && self.position.is_none();
        Ok(if is_words_alone { Activity::new(TextPage) } else { View::default().into() })
    }
}
