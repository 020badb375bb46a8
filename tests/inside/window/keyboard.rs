//! The keyboard keeps its place.

use super::*;
use crate::teach::problem_kinds::NimSum;
use crate::teach::{Level, Topic};

impl Window {
    pub(super) fn focused(&self) -> Option<String> {
        let has_focus = |node: &Node<'_>| node.accesskit_node().is_focused();
        self.0.root().children_recursive().find(has_focus)?.accesskit_node().label()
    }

    fn focus(&mut self, name: &str) {
        self.node(name).focus();
        self.settle();
    }
}

#[test]
fn an_exercise_is_corrected_and_left_without_the_mouse() {
    let mut window = Window::on("3");
    ["Learn", "Practice", "Nim-sums", "Choose the exercise"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.write("Seed", "4");
    window.press(Key::Enter);
    let problem = Topic::NimSum.problem(Level::One, 4);
    let NimSum(numbers) = problem.of_kind().unwrap();
    window.write("Nim-sum", "999");
    window.press(Key::Enter);
    assert_eq!(window.focused().as_deref(), Some("Nim-sum"));
    window.write("Nim-sum", &numbers.iter().fold(0, |sum, term| sum ^ term).to_string());
    window.press(Key::Enter);
    window.expect("That is right");
    window.press(Key::Enter);
    assert!(!window.says("That is right") && window.says("Question 2 of 5"));
}

#[test]
fn a_control_that_vanishes_hands_on_the_focus() {
    let mut window = Window::on("3 5 7");
    let chip = window.names().into_iter().find(|name| name.starts_with("Take 1 from pile 1"));
    window.focus(&chip.unwrap());
    window.press(Key::Enter);
    assert!(window.position() == "nim(2,5,7)" && window.focused().is_some());
}

#[test]
fn the_arrows_go_through_a_menu_and_it_gives_the_focus_back() {
    let mut window = Window::on("3");
    window.focus("More");
    [Key::Enter, Key::ArrowDown].into_iter().for_each(|key| window.press(key));
    let first = window.focused().unwrap();
    window.press(Key::ArrowDown);
    assert_ne!(window.focused().unwrap(), first);
    window.press(Key::ArrowUp);
    assert_eq!(window.focused().unwrap(), first);
    window.press(Key::Enter);
    assert!(window.says("How to play Nim") && window.focused().as_deref() == Some("More"));
}

#[test]
fn a_dialog_gives_the_focus_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.focus("Games");
    window.control(Key::O);
    assert_eq!(window.focused().as_deref(), Some("Path"));
    window.press(Key::Escape);
    assert_eq!(window.focused().as_deref(), Some("Games"));

    window.focus("Keep or export the diagrams");
    window.press(Key::Enter);
    window.focus("Save as SVG…");
    window.press(Key::Enter);
    window.write("Path", folder.path().join("figure.svg").to_str().unwrap());
    window.0.key_press(Key::Enter);
    window.wait_for("Saved");
    window.0.run_steps(3);
    assert_eq!(window.focused().as_deref(), Some("Keep or export the diagrams"));
}

#[test]
fn the_help_scrolls() {
    let mut window = Window::sized(None, 1024.0, 640.0);
    window.press(Key::F1);
    let top = window.node("3 5 7").rect().top();
    window.press(Key::PageDown);
    assert!(window.node("3 5 7").rect().top() < top - 100.0);
}

#[test]
fn a_new_exercise_takes_the_keyboard_but_not_the_key_that_dealt_it() {
    let mut window = Window::on("3");
    ["Learn", "Practice", "Nim-sums", "Choose the exercise"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.write("Seed", "5");
    assert_eq!(window.focused().as_deref(), Some("Seed"));
    window.press(Key::Enter);
    assert!(!window.says("first.") && window.focused().as_deref() == Some("Nim-sum"));

    window.click("Back to the topics");
    window.focus("Tables of P and N");
    window.press(Key::Enter);
    assert!(!window.says("Worked solution"));
    window.0.event(Event::Text("p".into()));
    window.settle();
    window.press(Key::Enter);
    window.expect("Right so far");

    window.click("Back to the topics");
    window.focus("All winning moves");
    window.press(Key::Enter);
    assert_eq!(window.focused().as_deref(), Some("P: the player to move loses"));
    window.focus("List the moves");
    [Key::Enter, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| window.press(key));
    assert!(window.says("Remove: ") && window.focused().as_deref() == Some("List the moves"));
}

#[test]
fn a_refuted_guess_is_typed_over() {
    let mut window = Window::on("sub{1,2}(20)");
    window.control(Key::Num5);
    window.write("Your guess", "n % 4 = 0");
    window.0.key_press(Key::Enter);
    window.0.run_steps(4);
    window.0.event(Event::Text("n % 3 = 0".into()));
    window.0.run_steps(2);
    assert_eq!(window.field("Your guess").value().unwrap(), "n % 3 = 0");
}
