//! Making links, and opening them.

use eframe::egui::{Event, Key, OutputCommand};

use super::Window;
use crate::tests::rows;

impl Window {
    pub(super) fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.settle();
    }

    pub(super) fn copied_link(&mut self) -> String {
        self.node("Copy the link").click();
        let copied = |command: &OutputCommand| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        };
        self.0.step();
        let link = self.0.output().platform_output.commands.iter().find_map(copied);
        self.click("Done");
        link.expect("a link is copied")
    }
}

#[test]
fn a_game_is_shared_once_the_address_is_known_and_opens_to_be_played() {
    let mut window = Window::on("sub{1..3}(21)");
    window.click("Play");
    window.click("Perfect");
    window.click("Keep or export the game");
    window.click("Share a link…");
    window.write("Address", "my class");
    window.click("Make the link");
    window.expect("That is not a web address");
    window.write("Address", "example.org/nim/");
    window.click("Make the link");
    window.expect("QR code of the link");
    let link = window.copied_link();
    assert!(link.starts_with("https://example.org/nim/#v=2&page="), "{link}");

    let mut pupil = Window::on("3 5 7");
    pupil.paste(&link);
    assert_eq!(pupil.position(), "sub{1..3}(21)");
    pupil.expect("Your turn");
    pupil.expect("Never slips");
}

#[test]
fn each_kind_of_link_opens_where_it_belongs() {
    let links = rows::<2>(include_str!("../../data/links-1.tsv"));
    let shown = [
        "Value of pile 2: 3",
        "Is this what you meant?",
        "Your turn",
        "Position 1,2: N",
        "What is your name?",
    ];
    for ([link, _], shown) in links.into_iter().zip(shown) {
        let mut window = Window::on("3 5 7");
        window.paste(link);
        window.wait_for(shown);
    }
}

#[test]
fn no_link_loses_work() {
    let mut window = Window::on("3 5 7");
    window.control(Key::K);
    window.paste("#v=1&lesson=eNqrAAA");
    window.expect("This link is damaged");
    window.paste("#p=1,2");
    window.control(Key::Z);
    assert_eq!(window.position(), "nim(3,5,7)");
    let lesson = crate::teach::Link::Lesson(Box::new(crate::teach::classes()[0].clone()));
    window.paste(&lesson.fragment().unwrap());
    window.expect("Save your lesson first?");
}
