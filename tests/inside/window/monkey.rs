//! Seeded random clicks, touches, keys and edits, on every screen. Set `MONKEY_ROUNDS` to run it for longer.

use std::path::Path;

use eframe::egui::TouchPhase::{Cancel, End, Move, Start};

use super::*;
use crate::explain::PROOFS;
use crate::rules::CATALOG;
use crate::teach::page_kinds::{Argument, ArgumentPage};
use crate::teach::{Activity, Dice, Lesson, Link, Page, classes, course};

const KEYS: [Key; 16] = [
    Key::F1,
    Key::J,
    Key::PageDown,
    Key::PageDown,
    Key::PageUp,
    Key::F2,
    Key::F5,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::Tab,
    Key::Tab,
    Key::Enter,
    Key::Escape,
    Key::Backspace,
];
const SHORTCUTS: [Key; 16] = [
    Key::Plus,
    Key::Minus,
    Key::Z,
    Key::Z,
    Key::Y,
    Key::N,
    Key::G,
    Key::I,
    Key::K,
    Key::K,
    Key::S,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
];
const SCREENS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
const TYPED: [&str; 11] = ["0", "7", "1,", "10^18", "H", "0-1", " + 2", "k", "n", "$x^", "misere "];
const SIZES: [(f32, f32); 4] = [(1280.0, 800.0), (1024.0, 640.0), (640.0, 1800.0), (360.0, 640.0)];
/// Positions that no family's example is like.
const OTHERS: [&str; 5] = [
    "misere kayles(5,4)",
    "misere sub{1..3}(9,6)",
    "graph{a>b,b>c,c>a,c>d,d>e}(a,d)",
    "rule{n -> n+1 if n < 9; n -> n-2}(4)",
    "piles{a -> a-1; a,b -> a+b}(2,3,3)",
];

/// Random input would seldom find its way to the deeper screens, so the rounds start on them in turn.
fn start(round: u64, dice: &mut Dice, folder: &Path) -> Window {
    let (width, height) = dice.pick(&SIZES);
    let open =
        |opening| Window::with(Some(opening), ProgressFile::open(folder.into()), width, height);
    let sent = |lesson: &Lesson| open(Opening::Link(Link::Lesson(Box::new(lesson.clone()))));
    let example = CATALOG[(round / 2) as usize % CATALOG.len()].example();
    if round.is_multiple_of(2) {
        let window = open(Opening::Position(example));
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::K);
        window.0.key_press_modifiers(Modifiers::ALT, dice.pick(&SCREENS));
        return window;
    }
    match round / 2 % 7 {
        0 => open(Opening::Position(position(dice.pick(&OTHERS)))),
        1 => open(Opening::Link(Link::Rule(position(dice.pick(&OTHERS[3..]))))),
        2 => {
            let proof = &PROOFS[dice.roll(0..=PROOFS.len() as u64 - 1) as usize];
            let page = Page {
                activity: Activity::new(ArgumentPage::new(Argument::Proof(proof), 0)),
                position: proof.example(),
                ..classes()[0].pages[0].clone()
            };
            open(Opening::Link(Link::to_page(page)))
        }
        3 => {
            let window = sent(&dice.pick(classes()).as_homework());
            window.0.event(Event::Text("A".into()));
            window.0.key_press(Key::Enter);
            window
        }
        4 => {
            let (mut window, file) = (sent(&classes()[1]), folder.join("a.json"));
            std::fs::write(&file, include_str!("../../data/hand-in-1.json")).unwrap();
            window.drop_files([file]);
            window
        }
        5 => {
            let window = sent(&dice.pick(classes()).clone());
            window.0.key_press(Key::F5);
            window
        }
        _ => {
            let mut lesson = dice.pick(course()).1;
            let first = dice.roll(0..=lesson.pages.len() as u64 - 1) as usize;
            lesson.pages.rotate_left(first);
            lesson.pages[0].is_side_trip = false;
            let mut window = sent(&lesson);
            window.0.key_press(Key::F5);
            window.0.run_steps(2);
            window.0.key_press(Key::Escape);
            window
        }
    }
}

fn do_something(window: &mut Window, dice: &mut Dice) {
    let nodes = window.0.root().children_recursive();
    let placed = nodes.filter(|node| node.accesskit_node().bounding_box().is_some());
    let places: Vec<Pos2> = placed.map(|node| node.rect().center()).chain([Pos2::ZERO]).collect();
    let [here, there] = [(); 2].map(|()| dice.pick(&places));
    let touches: &[(u64, TouchPhase, Pos2)] = match dice.roll(0..=14) {
        0..=2 => &[(0, Start, here), (0, End, here)],
        3 => &[
            (0, Start, here),
            (0, Move, here.lerp(there, 0.5)),
            (0, dice.pick(&[End, Cancel]), there),
        ],
        4 => &[
            (0, Start, here),
            (1, Start, here + vec2(9.0, 9.0)),
            (1, Move, there),
            (0, End, here),
            (1, End, there),
        ],
        other => {
            match other {
                5..=8 => {
                    window.button(here, true);
                    window.button(if other == 5 { there } else { here }, false);
                }
                9..=11 => window.0.key_press(dice.pick(&KEYS)),
                12 => window.0.key_press_modifiers(Modifiers::COMMAND, dice.pick(&SHORTCUTS)),
                13 => window.0.event(Event::Text(dice.pick(&TYPED).into())),
                _ => {
                    let sides = [1.0, 30.0, 100.0, 359.0, 606.0, 900.0, 1400.0, 3000.0];
                    let size = vec2(dice.pick(&sides), dice.pick(&sides));
                    window.0.set_size(size / window.0.ctx.zoom_factor());
                }
            }
            &[]
        }
    };
    for &(finger, phase, pos) in touches {
        window.touch(finger, phase, pos);
    }
    window.0.run_steps(2);
}

#[test]
fn nothing_that_a_user_does_breaks_the_window() {
    let rounds = std::env::var("MONKEY_ROUNDS")
        .map_or(2 * CATALOG.len() as u64, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        // Shown only if the test fails.
        println!("round {round}");
        // Whatever it saves goes in this folder, since it never types a path.
        let (folder, dice) = (tempfile::tempdir().unwrap(), &mut Dice::new(round, 0));
        let mut window = start(round, dice, folder.path());
        window.0.run_steps(2);
        for _ in 0..40 {
            do_something(&mut window, dice);
        }
        window.0.set_size(vec2(1280.0, 800.0) / window.0.ctx.zoom_factor());
        window.0.run_steps(2);
        for _ in 0..4 {
            window.0.key_press(Key::Escape);
            window.0.run_steps(3);
        }
        for entry in std::fs::read_dir(folder.path()).unwrap() {
            let path = entry.unwrap().path();
            assert!(
                path.extension().is_none_or(|ending| ending != "toml")
                    || LessonFile::open(&path).is_ok(),
                "round {round}"
            );
        }
        window.0.key_press_modifiers(Modifiers::ALT, Key::Num1);
        window.0.run_steps(3);
        // Escape drops any text that could not be read, leaving the position itself.
        window.field("Position").focus();
        window.0.run_steps(2);
        window.0.key_press(Key::Escape);
        window.0.run_steps(3);
        assert_eq!(position(&window.position()).to_string(), window.position(), "round {round}");
    }
}
