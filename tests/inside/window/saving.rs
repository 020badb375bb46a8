//! Keeping a lesson safe: saving, drafts, and files that will not open.

use std::fs;

use eframe::egui::{ViewportCommand, ViewportEvent, ViewportId};

use super::teach::saved;
use super::*;

impl Window {
    pub(super) fn asks_to_close(&mut self) -> bool {
        self.0
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        self.0.step();
        let is_held = self.0.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose);
        self.settle();
        is_held
    }
}

#[test]
fn unsaved_work_is_asked_about_and_comes_back_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    ["Teach", "Open a lesson", "2. Two piles"].into_iter().for_each(|name| window.click(name));
    assert!(!window.asks_to_close(), "an unchanged copy is no loss");
    window.note("Mine. ");
    assert!(window.asks_to_close());
    ["Cancel", "File", "Start a new lesson", "Cancel"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.0.run_steps(12);
    window.settle();
    // A second window goes on from the same copy, and takes nothing from the first.
    drop(Window::kept_in(folder.path()));
    drop(window);

    let mut window = Window::kept_in(folder.path());
    window.click("Go to my lesson");
    ["Mine. ", "Page 8: A glimpse of three", "Not saved"]
        .into_iter()
        .for_each(|text| window.expect(text));
    ["File", "Start a new lesson", "Discard the changes"]
        .into_iter()
        .for_each(|name| window.click(name));
    drop(window);
    assert!(!Window::kept_in(folder.path()).says("recovered"));
}

#[test]
fn a_failed_save_keeps_the_work_and_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut window) = (folder.path().join("a.toml"), Window::kept_in(folder.path()));
    ["Teach", "Start a new lesson", "Save"].into_iter().for_each(|name| window.click(name));
    for (typed, why) in
        [("no/such/a", "no such folder"), ("a.pdf", "must end in .toml"), (".", "That is a folder")]
    {
        window.enter_path(typed);
        window.expect(why);
    }
    window.enter_path(&format!(" \"{}\" ", path.display()));
    window.note("New words");
    let theirs = fs::read_to_string(&path).unwrap() + "# by hand\n";
    fs::write(&path, &theirs).unwrap();
    window.click("Save");
    ["changed by another program", "Not saved"].into_iter().for_each(|text| window.expect(text));
    window.click("File");
    window.click("Save as…");
    window.enter_path("a");
    window.expect("This would replace a.toml.");
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    window.click("Replace");
    assert_eq!(saved(&path).pages[0].text.source(), "New words");
}

#[test]
fn a_dropped_file_is_opened_and_a_bad_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    for (text, expected) in [
        (include_str!("../../data/lesson-1.toml"), "Page 1: A drawn graph"),
        ("format = 1\ntitel = 3", "line 2"),
    ] {
        let path = folder.path().join("dropped.toml");
        fs::write(&path, text).unwrap();
        window.drop_files([path]);
        window.settle();
        [expected, "Page 1: A drawn graph"].into_iter().for_each(|text| window.expect(text));
    }
}

#[test]
fn a_file_that_could_not_be_opened_at_the_start_is_reported_in_the_window() {
    let opening = Opening::Unread("week.toml, line 2: no title".into());
    Window::with(Some(opening), ProgressFile::default(), 1024.0, 640.0).expect("week.toml, line 2");
}

#[test]
fn a_hidden_window_keeps_its_draft_and_a_damaged_draft_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::K);
    window.0.step();
    // No time passes, as none does for a window that is not drawn.
    window.0.input_mut().time = Some(window.0.ctx.input(|input| input.time));
    window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().minimized = Some(true);
    window.0.step();
    drop(window);
    let mut files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let draft = files.find(|path| path.extension().is_some_and(|ending| ending == "toml")).unwrap();
    assert_eq!(saved(&draft).pages.len(), 1);

    std::fs::write(&draft, "format = 2").unwrap();
    Window::kept_in(folder.path()).expect("could not be recovered");
    assert!(draft.exists());
}

#[test]
fn the_newest_copy_comes_back_and_the_others_are_listed_even_from_format_2() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("draft-1.toml"),
        "format = 2\ntitle = 'Old'\n[[page]]\ntext = 'a'",
    )
    .unwrap();
    let mut windows = [(); 2].map(|()| Window::kept_in(folder.path()));
    windows.iter_mut().for_each(|window| window.click("Go to my lesson"));
    for (window, title) in [(1, "Second"), (0, "First"), (1, "Newest")] {
        windows[window].write("Title of the lesson", title);
        windows[window].0.run_steps(12);
        windows[window].settle();
    }
    // A window that has nothing new follows the other.
    let mut third = Window::kept_in(folder.path());
    third.click("Go to my lesson");
    windows[1].write("Title of the lesson", "Newest of all");
    windows[1].0.run_steps(12);
    windows[1].settle();
    third.0.event(Event::WindowFocused(true));
    third.settle();
    assert_eq!(third.field("Title of the lesson").value().unwrap(), "Newest of all");
    drop((windows, third));

    let mut window = Window::kept_in(folder.path());
    window.click("Go to my lesson");
    assert_eq!(window.field("Title of the lesson").value().unwrap(), "Newest of all");
    window.click("File");
    assert!(window.says("First") && !window.says("Second") && !window.says("Old"));
}
