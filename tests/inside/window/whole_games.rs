//! A whole game of every family, by each way of making a move.

use eframe::egui::Rect;

use super::legibility::faults_in_text;
use super::*;
use crate::rules::CATALOG;
use crate::teach::Dice;

/// The buttons that lie on the table itself.
const NOT_PLACES: [&str; 3] = ["Zoom in", "Zoom out", "Show the whole table"];

impl Window {
    fn buttons(&self) -> Vec<(String, Rect)> {
        let live = self
            .0
            .query_all_by_role(Role::Button)
            .filter(|node| !node.accesskit_node().is_disabled());
        live.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect())).collect()
    }

    fn places(&self) -> Vec<(String, Rect)> {
        let table = self.node("The table").rect();
        let is_place = |(name, rect): &(String, Rect)| {
            table.contains(rect.center()) && !NOT_PLACES.contains(&name.as_str())
        };
        self.buttons().into_iter().filter(is_place).collect()
    }

    /// The button that finishes a move in the making.
    fn finisher(&self) -> Option<(String, Rect)> {
        if self.says("Choose more") {
            return self.buttons().into_iter().find(|(name, _)| name.starts_with("Take "));
        }
        let cancel = self.0.query_by_label("Cancel the move")?.rect();
        self.buttons()
            .into_iter()
            .find(|(_, rect)| rect.y_range() == cancel.y_range() && *rect != cancel)
    }

    fn press_until(&mut self, key: Key, is_there: impl Fn(&str) -> bool) {
        for _ in 0..200 {
            if is_there(&self.focused().unwrap_or_default()) {
                return;
            }
            self.0.key_press(key);
            self.0.step();
        }
        panic!("{key:?} gets no further than {:?}", self.focused());
    }
}

/// `act` is given the window and a number that is new each time.
fn every_game(size: [f32; 2], mut act: impl FnMut(&mut Window, usize)) {
    let sum = "sub{1,2}(3) + kayles(3) + turtles(TH)";
    for (round, text) in CATALOG.iter().map(|family| family.example).chain([sum]).enumerate() {
        let mut window = Window::sized(Some(position(text)), size[0], size[1]);
        window.0.key_press_modifiers(Modifiers::ALT, Key::Num3);
        window.settle();
        let mut dice = Dice::new(round as u64, 0);
        for turn in 0.. {
            if window.says("How it went") {
                break;
            }
            // A game that takes some search is ready only once the worker has looked at it.
            window.wait_for("The table");
            assert!(turn < 160, "{text} does not end: {:#?}", window.names());
            act(&mut window, dice.roll(0..=9_999) as usize);
        }
        window.expect(if window.says("You win!") { "Score: You 1" } else { "Dice wins this one" });
        window.0.remove_cursor();
        window.settle();
        assert_eq!(faults_in_text(&window.0), [""; 0], "{text}");
    }
}

fn pick<T>(mut all: Vec<T>, number: usize) -> T {
    all.swap_remove(number % all.len())
}

#[test]
fn by_mouse() {
    every_game([1280.0, 800.0], |window, number| {
        let (_, rect) = window.finisher().unwrap_or_else(|| pick(window.places(), number));
        [true, false].into_iter().for_each(|pressed| window.button(rect.center(), pressed));
        window.settle();
    });
}

#[test]
fn by_touch_on_a_phone_where_the_first_tap_only_shows_the_move() {
    every_game([360.0, 640.0], |window, number| {
        let view = window
            .0
            .ctx
            .content_rect()
            .with_min_y(window.node("Dice").rect().bottom() + 50.0)
            .with_max_y(window.node("You").rect().top() - 60.0);
        let places = window.places().into_iter().filter(|(_, rect)| view.contains(rect.center()));
        let is_new = !window.says("Cancel the move") && !window.says("Choose more");
        let (name, rect) = pick(places.collect(), number);
        let before = window
            .names()
            .into_iter()
            .filter(|name| name.starts_with("Last: "))
            .collect::<Vec<_>>();
        window.tap(rect.center());
        if is_new {
            assert!(
                window.says("Your turn") && before.iter().all(|last| window.says(last)),
                "{name} was made at once"
            );
        }
        if window.says("Your turn") {
            window.tap(
                window
                    .finisher()
                    .filter(|_| number % 2 == 0)
                    .map_or(rect, |(_, button)| button)
                    .center(),
            );
        }
    });
}

#[test]
fn by_keyboard() {
    every_game([1280.0, 800.0], |window, number| {
        if let Some((name, _)) = window.finisher() {
            window.press_until(Key::Tab, |focused| focused == name);
        } else {
            let (name, _) = pick(window.places(), number);
            window.press_until(Key::Tab, |focused| focused.starts_with("Large diagram"));
            window.press(Key::Home);
            window.press_until(Key::ArrowRight, |focused| focused.ends_with(&name));
        }
        window.press(Key::Enter);
    });
}
