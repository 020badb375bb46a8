//! Links: what they carry, what is said of bad ones, and that each released version opens.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use itertools::Itertools;
use proptest::prelude::*;

use super::random::{seeded, small_position};
use super::{position, rows};
use crate::teach::{Lesson, Link, class_address, classes, course};

fn lesson_link(lesson: &Lesson) -> String {
    Link::Lesson(Box::new(lesson.clone())).fragment().unwrap()
}

/// What a link opens, in a line.
fn said(text: &str) -> String {
    match Link::read(text) {
        Ok(Link::Position(position)) => format!("position {position}"),
        Ok(Link::Rule(position)) => format!("rule {position}"),
        Ok(Link::Page(page, work)) => {
            let done = match (&work.game, work.text()) {
                (Some(game), _) => format!(", after {} moves", game.current.moves.len()),
                (None, "") => String::new(),
                (None, text) => format!(", with the answer “{text}”"),
            };
            format!("{} on {}{done}", page.activity.title(), page.position)
        }
        Ok(Link::Lesson(lesson)) => format!("{}: {} pages", lesson.title, lesson.pages.len()),
        Err(why) => why,
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_position_comes_back(start in small_position()) {
        for link in [Link::Position(start.clone()), Link::Rule(start)] {
            prop_assert_eq!(Link::read(&link.fragment().unwrap()), Ok(link));
        }
    }

    #[test]
    fn a_changed_or_missing_letter_is_noticed(place in 0.0..1.0, is_cut: bool) {
        let mut link = lesson_link(&classes()[1]);
        // The last letter has bits that are not used.
        let at = 14 + (place * (link.len() - 15) as f64) as usize;
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        let whole = Link::read(&link);
        link.replace_range(at..if is_cut { link.len() } else { at + 1 }, if is_cut { "" } else { other });
        prop_assert!(said(&link).contains("damaged") || Link::read(&link) == whole, "{}", said(&link));
    }
}

#[test]
fn every_lesson_comes_back_without_its_private_notes() {
    for lesson in classes().iter().chain(course().iter().map(|(_, lesson)| lesson)) {
        let Ok(Link::Lesson(sent)) = Link::read(&lesson_link(lesson)) else {
            panic!("{}", lesson.title)
        };
        let mut public = lesson.clone();
        public.pages.iter_mut().for_each(|page| page.notes = Default::default());
        assert_eq!(sent.written(), public.written());
    }
    assert!(classes()[0].pages.iter().any(|page| !page.notes.source().is_empty()));
}

#[test]
fn links_of_each_version_open() {
    for table in [include_str!("../data/links-1.tsv"), include_str!("../data/links-2.tsv")] {
        for [link, expected] in rows(table) {
            assert_eq!(said(link), expected);
        }
    }
}

#[test]
fn a_link_survives_what_mail_does_to_it() {
    let link = format!("https://example.org/nim/{}", lesson_link(&classes()[1]));
    let wrapped = link.as_bytes().chunks(70).map(|line| str::from_utf8(line).unwrap()).join("\r\n");
    for text in [wrapped, format!("<{link}>"), format!("{link}."), link.replace('&', "&amp;")] {
        assert_eq!(Link::read(&text), Link::read(&link));
    }
    assert_eq!(Link::read("#p=3 5 7"), Ok(Link::Position(position("3 5 7"))));
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let packed = |bytes: &[u8]| {
        format!(
            "#v=1&lesson={}",
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1))
        )
    };
    for (link, message) in [
        (packed(&vec![b' '; 20 << 20]), "too much for a link"),
        (format!("#p={}", "1,".repeat(200_000)), "too much for a link"),
        (packed(b"format = 1"), "The lesson in this link"),
        ("#v=3&lesson=abc".into(), "needs a newer Nimlab"),
        ("#v=1&other=abc".into(), "damaged"),
        ("#p=nim(3".into(), "The position in this link"),
        ("#p=%ff".into(), "damaged"),
    ] {
        assert!(said(&link).contains(message), "{}", said(&link));
    }
}

#[test]
fn an_address_is_read_as_people_paste_it() {
    for typed in ["https://example.org/nim/", " example.org/nim/ ", "HTTPS://example.org/nim/#p=3"]
    {
        assert_eq!(class_address(typed).as_deref(), Ok("https://example.org/nim/"));
    }
    for typed in ["", "my class", "file:///nimlab.html", "C:\\Nimlab\\nimlab.html", "https://"] {
        assert!(class_address(typed).is_err(), "{typed}");
    }
}
