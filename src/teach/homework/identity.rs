//! Which question is which, when a lesson has been reworded, reordered or written another way.
//!
//! A problem or a game is known by what it asks. A free question is known by its page's name, or else by
//! its words.

use itertools::Itertools;

use crate::notation::parse_stored;
use crate::teach::{Lesson, Page, SavedWork};

/// FNV-1a, since the standard library's hashers may change from one version to the next.
pub(in crate::teach) fn lasting_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// The whole key of a free question in a hand-in of format 1, and the first word of it since.
const FREE: &str = "free";

/// A title or a pupil's name, as it is compared.
pub(super) fn folded(text: &str) -> String {
    text.split_whitespace().join(" ").to_lowercase()
}

fn is_free(key: &str) -> bool {
    key.split(' ').next() == Some(FREE)
}

/// A question's key with its position as it would now be printed, and no spaces. The pupil's copy of a
/// lesson may be older than the teacher's, or written in another way.
fn in_full(key: &str) -> String {
    if is_free(key) {
        return key.into();
    }
    let words = if key.starts_with("play ") { 1 } else { 2 };
    let typed = key.splitn(words + 1, ' ').last().unwrap_or_default();
    let position = parse_stored(typed).map_or(typed.into(), |position| position.to_string());
    [&key[..key.len() - typed.len()], &position].concat().replace(' ', "")
}

/// What a book keeps each answer under. A question that is asked twice has two.
pub(super) fn names_in_a_book(questions: &[String]) -> Vec<String> {
    let keys = questions.iter().map(|key| in_full(key)).collect_vec();
    let name = |(index, key): (usize, &String)| match keys[..index]
        .iter()
        .filter(|earlier| *earlier == key)
        .count()
    {
        0 => key.clone(),
        earlier => format!("{key} #{}", earlier + 1),
    };
    keys.iter().enumerate().map(name).collect()
}

impl Page {
    /// What it asks, whatever words stand round that. It is empty for a page that asks nothing.
    pub(in crate::teach) fn question_key(&self) -> String {
        let position = self.position_as_stored();
        match self.unread.as_ref().and_then(|unread| unread.task_name()) {
            Some(task) => format!("{task} {position}"),
            None => self.activity.question_key(&position).unwrap_or_default(),
        }
    }

    /// Whether work that was kept under this page's name was done on what the page now asks.
    pub(in crate::teach) fn is_answered_by(&self, work: &SavedWork) -> bool {
        let key = self.question_key();
        work.about.as_ref().is_none_or(|about| *about == key || in_full(about) == in_full(&key))
    }

    /// A page that needs mending stands in as a free question, but keeps its own key.
    fn asks_freely(&self) -> bool {
        self.is_free_question() && self.question_key() == FREE
    }

    fn name_from_its_words(&self) -> String {
        let words = folded(&format!("{} {}", self.title, self.text.source()));
        format!("q-{:08x}", lasting_hash(words.into_bytes()) >> 32)
    }

    /// Its key, which for a free question also says which it is.
    fn identity(&self) -> String {
        match self.name.as_str() {
            _ if !self.asks_freely() => self.question_key(),
            "" => format!("{FREE} {}", self.name_from_its_words()),
            name => format!("{FREE} {name}"),
        }
    }
}

impl Lesson {
    pub(super) fn identities(&self) -> Vec<String> {
        self.questions().map(|(_, page)| page.identity()).collect()
    }

    /// Names each free question after the words that it has now, so that they can then be changed.
    /// One that is new must get a name that no earlier question had: that is made with `salt`.
    pub(crate) fn name_free_questions(&mut self, salt: Option<&str>) {
        for index in 0..self.pages.len() {
            let page = &self.pages[index];
            if !page.asks_freely() || !page.name.is_empty() {
                continue;
            }
            let stem = match salt {
                Some(salt) => format!("q-{:08x}", lasting_hash(salt.bytes()) >> 32),
                None => page.name_from_its_words(),
            };
            let mut name = stem;
            while self.page_named(&name).is_some() {
                name.push('+');
            }
            self.pages[index].name = name;
        }
    }

    /// For each question, which of `earlier` it is, if the two lists have the same questions.
    pub(super) fn places_among(&self, earlier: &[String]) -> Option<Vec<usize>> {
        let own = self.identities();
        if own.len() != earlier.len() {
            return None;
        }
        let mut left = (0..earlier.len()).collect_vec();
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            let place = left.iter().position(|&index| fits(&earlier[index]))?;
            Some(left.remove(place))
        };

        // Reading a position again is slow, so that is left for the keys that differ.
        let mut places = own.iter().map(|key| take(&|other| other == key)).collect_vec();
        for (place, key) in places.iter_mut().zip(&own).filter(|(place, _)| place.is_none()) {
            let key = in_full(key);
            *place = take(&|other| in_full(other) == key);
        }

        // A free question that was known only by its words, or by nothing, goes by its order.
        for (place, (_, page)) in places.iter_mut().zip(self.questions()) {
            if place.is_none() && page.asks_freely() {
                let has_no_own_name = page.name.is_empty()
                    || page.name.trim_end_matches('+') == page.name_from_its_words();
                *place = take(&|other| other == FREE || (has_no_own_name && is_free(other)));
            }
        }
        places.into_iter().collect()
    }

    /// Progress of format 2 kept a pupil's answers under this, followed by their name.
    pub(super) fn prefix_in_format_2(&self) -> String {
        let keys = self.questions().map(|(_, page)| page.question_key());
        let bytes = keys.chain([self.title.clone()]).flat_map(String::into_bytes);
        format!("homework/{:016x}/", lasting_hash(bytes))
    }
}
