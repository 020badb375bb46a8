//! Making, saving and presenting a lesson; exports and worksheets.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, OutputCommand};

use super::*;
use crate::teach::Lesson;

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    pub(super) fn go_to(&mut self, text: &str) {
        self.write("Position", text);
        self.press(Key::Enter);
    }

    pub(super) fn drop_files(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.0.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        }
        self.0.run_steps(3);
    }

    pub(super) fn note(&mut self, text: &str) {
        self.0.get_by_role_and_label(Role::MultilineTextInput, "Text").focus();
        self.settle();
        self.0.event(Event::Text(text.into()));
        self.settle();
    }

    pub(super) fn enter_path(&mut self, path: &str) {
        self.write("Path", path);
        self.0.key_press(Key::Enter);
        self.0.run_steps(4);
        self.finish_saving();
        self.0.run_steps(2);
    }

    /// Chooses from a card's menu, and returns what that puts on the clipboard.
    fn copied(&mut self, card: &str, item: &str) -> OutputCommand {
        self.click(&format!("Keep or export {card}"));
        self.node(item).click_accesskit();
        let command = (0..20_000).find_map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(2));
            self.0.step();
            self.0.output().platform_output.commands.first().cloned()
        });
        self.settle();
        command.unwrap()
    }
}

pub(super) fn saved(path: &Path) -> Lesson {
    LessonFile::open(path).unwrap().lesson
}

#[test]
fn a_lesson_is_made_saved_reopened_and_presented() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.go_to("2 3");
    [
        "Game graph",
        "Hide answers",
        "Position 2,2",
        "Keep or export the diagrams",
        "Add this to my lesson",
        "Hide answers",
        "Prove",
    ]
    .into_iter()
    .for_each(|name| window.click(name));
    window.go_to("15 20 5 4 11");
    ["Next step", "Next step"].into_iter().for_each(|name| window.click(name));
    window.control(Key::K);
    window.click("Go to my lesson");
    window.note("Why <this> row & not_that_one?");
    window.write("Title of the lesson", "Día 1");
    ["Move the page up", "Delete the page", "Undo", "Move the page down"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.expect("Not saved");
    window.click("Save");
    window.enter_path("first");
    window.expect("Saved first.toml.");
    assert!(!window.says("Not saved") && !window.asks_to_close());

    let mut window = Window::kept_in(folder.path());
    ["Teach", "Open a lesson", "first.toml"].into_iter().for_each(|name| window.click(name));
    window.press(Key::F5);
    ["Día 1", "Page 1 of 2", "Position 2,2: P"].into_iter().for_each(|text| window.expect(text));
    assert!(!window.says("Position 2,3: N") && !window.says("Explore"));
    (0..2).for_each(|_| window.press(Key::PageDown));
    window.expect("Why <this> row & not_that_one?");
    window.press(Key::PageDown);
    window.expect("From a zero nim-sum, no move keeps it");
}

#[test]
fn a_page_keeps_how_its_view_was_set() {
    let mut window = Window::reading(include_str!("../../data/lesson-1.toml"));
    let [a, b] =
        ["Vertex a, with one token", "Vertex a<b"].map(|name| window.node(name).rect().center());
    assert!(a.y > b.y + 100.0, "the layout is kept");
    for expected in [
        "Size 10: not filled in yet",
        "Across: Pile 3",
        "Number 3: the mex",
        "The guess: a position is P exactly when",
        "Step 4 of",
    ] {
        window.press(Key::Escape);
        window.click("Next step");
        window.expect(expected);
    }
}

#[test]
fn a_moved_vertex_stays_where_it_was_put() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.go_to("hackenbush(0-1,1-2)");
    window.click("Move");
    let from = window.node("Vertex 2").rect().center();
    window.button(from, true);
    window.0.event(Event::PointerMoved(from + vec2(200.0, 30.0)));
    window.0.run_steps(2);
    window.button(from + vec2(200.0, 30.0), false);
    [Key::K, Key::S].into_iter().for_each(|key| window.control(key));
    window.enter_path("tree.toml");
    let page = &saved(&folder.path().join("tree.toml")).pages[0];
    let places = &page.layouts.places(&page.position)[&0];
    assert!(places["2"][0] > places["1"][0] + 0.15, "{places:?}");
}

#[test]
fn cards_are_copied_and_exported_less_what_is_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    let text = |command: OutputCommand| {
        if let OutputCommand::CopyText(text) = command { text } else { String::new() }
    };
    assert!(
        text(window.copied("the piles", "Copy the table")).ends_with("nim(7)\t7\nnim-sum\t1\n")
    );
    assert!(text(window.copied("the steps", "Copy as LaTeX")).contains(r"3 \ensuremath{\oplus}"));
    assert!(
        matches!(window.copied("the plot", "Copy as an image"), OutputCommand::CopyImage(image) if image.resolution()[0] > 900)
    );
    window.press(Key::F2);
    assert!(!text(window.copied("the steps", "Copy as text")).contains('⊕'));
    ["Keep or export the plot", "Save as PDF…"].into_iter().for_each(|name| window.click(name));
    window.enter_path("plot");
    window.wait_for("Saved plot.pdf.");
    assert!(fs::read(folder.path().join("plot.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_worksheet_is_previewed_and_saved_with_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.click("Teach");
    for name in ["Worksheets", "Nim-sums", "Letter", "Save as LaTeX…"] {
        window.node(name).click();
        window.0.run_steps(3);
        window.wait_for("Preview: Page 1 of");
    }
    window.0.key_press(Key::Enter);
    window.wait_for("Saved nim-and-other-games.tex and nim-and-other-games-key.tex.");
    let key = fs::read_to_string(folder.path().join("nim-and-other-games-key.tex")).unwrap();
    assert!(key.contains("letterpaper") && key.matches("Equal bundles cancel").count() == 10);
}

#[test]
fn a_page_with_a_proof_states_it_and_a_clicker_stops_at_the_end() {
    let mut window = Window::reading(
        "format = 1\ntitle = 'Two'\n[[page]]\nposition = '5 7'\nproof = 'mirroring'\ntext = 'It is `=outcome`.'",
    );
    window.expect("Theorem. When the last move wins, two Nim piles");
    (0..20).for_each(|_| window.press(Key::PageDown));
    window.expect("Back to the overview");
    window.click("Next step");
    assert!(!window.says("How it will look"), "a lesson that was sent is edited only on request");
    window.click("Edit this lesson");
    window.expect("How it will look");
    window.expect("It is N.");
    window.click("Hide the answers on this page");
    assert!(!window.says("It is N."));
}

#[test]
fn undo_leaves_the_lesson_alone_while_it_is_out_of_sight() {
    let mut window = Window::on("2 3");
    window.control(Key::K);
    window.click("Go to my lesson");
    window.node("Worksheets").click();
    window.wait_for("Preview: Page 1");
    window.control(Key::Z);
    window.click("My lesson");
    window.expect("Page 1: ");
}

#[test]
fn a_proof_that_does_not_fit_is_not_added_and_is_marked_in_the_list() {
    let mut window = Window::on("3 5 7");
    ["Prove", "Mirroring"].into_iter().for_each(|name| window.click(name));
    assert!(!window.says("Keep or export"));
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::K);
    window.wait_for("Nothing was added");
    window.click("Use nim(5,7)");
    window.control(Key::K);
    window.click("Teach");
    assert!(window.says("Page 1: Mirroring") && !window.says("Page 2") && !window.says("be done"));
    window.write("Position of the page", "1 2 3");
    window.wait_for("Cannot be done. Page 1");
    window.expect("This page cannot be done. This theorem is about two piles");
}

#[test]
fn a_note_past_the_limit_is_refused_whole() {
    let mut window = Window::on("3");
    for name in ["Teach", "Start a new lesson"] {
        window.click(name);
    }
    window.note("Mine.");
    window.0.event(Event::Paste("word ".repeat(14_000)));
    window.settle();
    window.expect("limit of 64 KiB");
    assert!(window.says("Mine.") && !window.says("word word"));
}

#[test]
fn pages_are_added_by_kind_duplicated_and_dragged_into_order() {
    let mut window = Window::on("2 3");
    ["Teach", "Start a new lesson"].into_iter().for_each(|name| window.click(name));
    window.write("Title of the page", "First");
    window.note(r"So $x \oplsu y$");
    [r"\oplsu is not a command", "The slide: First\nSo ⚠"]
        .into_iter()
        .for_each(|text| window.expect(text));
    ["Duplicate the page", "Add a page", "Free question"]
        .into_iter()
        .for_each(|name| window.click(name));
    ["Page 2: First", "Model answer"].into_iter().for_each(|text| window.expect(text));
    let [from, to] =
        ["Page 3: Free question", "Page 1: First"].map(|name| window.node(name).rect());
    window.drag(from.center(), to.center_top() + vec2(0.0, 30.0));
    ["Page 1: Free question", "Page 3: First"].into_iter().for_each(|text| window.expect(text));
    window.click("Undo");
    window.expect("Page 3: Free question");
}

#[test]
fn a_worksheet_becomes_a_lesson_which_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.click("Teach");
    for (name, awaited) in [
        ("Worksheets", "Preview: Page 1 of"),
        ("Open as a lesson", "Other numbers"),
        ("Print or send", "Preview: Page 1 of 2"),
        ("Sheet and key", "Key"),
        ("Save as PDF…", "Type the path"),
    ] {
        window.node(name).click();
        window.0.run_steps(3);
        window.wait_for(awaited);
    }
    window.0.key_press(Key::Enter);
    window.wait_for("Saved nim-and-other-games-sheet.pdf and nim-and-other-games-sheet-key.pdf.");
}

#[test]
fn a_page_whose_position_is_refused_is_mended_in_the_editor() {
    let lesson = "format = 1\ntitle = 'T'\n[[page]]\nposition = '1-3 (21)'\nask = 'winner'\ntext = 'My words'";
    let mut window = Window::reading(lesson);
    window.expect("My words");
    window.expect("The position “1-3 (21)” must be mended.");
    assert!(!window.says("Your answer"));
    window.click("Dismiss the message");
    window.click("Back to the overview");
    window.click("Edit this lesson");
    window.write("Text to mend", "sub{1..3}(21)");
    window.press(Key::Enter);
    assert!(!window.says("must be mended"));
    assert_eq!(window.node("Position of the page").value().unwrap(), "sub{1..3}(21)");
}

#[test]
fn a_term_explains_itself_beside_a_formula_too() {
    let mut window = Window::reading(
        "format = 2\ntitle = 'T'\n[[page]]\nview = 'text'\ntext = 'Nim-sums are $x \\oplus y$.'",
    );
    let line = window.node("Nim-sums are $x \\oplus y$.").rect();
    let meaning =
        crate::teach::GLOSSARY.iter().find(|term| term.forms.contains(&"nim-sum")).unwrap().meaning;
    window.0.hover_at(line.left_center() + vec2(20.0, 0.0));
    window.0.run_steps(8);
    window.expect(meaning);
}
