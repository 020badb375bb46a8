//! Seeded random clicks, drags, keys and edits. Set `MONKEY_ROUNDS` to run it for longer.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::rules::CATALOG;

const KEYS: [Key; 11] = [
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
const TYPED: [&str; 8] = ["0", "7", "1,", "10^18", "H", "0-1", " + 2", "k"];

#[test]
fn nothing_that_a_user_does_breaks_the_window() {
    let rounds =
        std::env::var("MONKEY_ROUNDS").map_or(CATALOG.len(), |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        let mut seed = [7; 32];
        seed[..8].copy_from_slice(&(round as u64).to_le_bytes());
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let (width, height) =
            [(1280.0, 800.0), (1024.0, 640.0), (640.0, 1800.0), (360.0, 640.0)][below(4)];
        // Whatever it saves goes in this folder, since it never types a path.
        let (folder, opening) = (
            tempfile::tempdir().unwrap(),
            Opening::Position(CATALOG[round % CATALOG.len()].example()),
        );
        let mut window =
            Window::with(Some(opening), ProgressFile::open(folder.path().into()), width, height);
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::K);
        window.0.key_press_modifiers(Modifiers::ALT, SCREENS[below(8) % SCREENS.len()]);
        window.0.run_steps(2);
        for _ in 0..60 {
            let places: Vec<Pos2> = window
                .0
                .root()
                .children_recursive()
                .filter(|node| node.accesskit_node().bounding_box().is_some())
                .map(|node| node.rect().center())
                .collect();
            let [here, there] = [(); 2]
                .map(|()| places.get(below(places.len().max(1))).copied().unwrap_or_default());
            match below(11) {
                10 => {
                    let [width, height] = [(); 2].map(|()| {
                        [1.0, 30.0, 100.0, 359.0, 606.0, 900.0, 1400.0, 3000.0][below(8)]
                    });
                    window.0.set_size(vec2(width, height) / window.0.ctx.zoom_factor());
                }
                0..=4 => [true, false].into_iter().for_each(|pressed| window.button(here, pressed)),
                5 => [(here, true), (there, false)]
                    .into_iter()
                    .for_each(|(at, pressed)| window.button(at, pressed)),
                6 | 7 => window.0.key_press(KEYS[below(KEYS.len())]),
                8 => window
                    .0
                    .key_press_modifiers(Modifiers::COMMAND, SHORTCUTS[below(SHORTCUTS.len())]),
                _ => window.0.event(Event::Text(TYPED[below(TYPED.len())].into())),
            }
            window.0.run_steps(2);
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
