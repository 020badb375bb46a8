//! Several people, and several windows, at one machine.

use std::fs;
use std::path::Path;

use super::*;

const HOMEWORK: &str =
    "format = 2\ntitle = 'Week 1'\nhomework = true\n[[page]]\nposition = '5 7'\nask = 'nim-sum'";

impl Window {
    pub(super) fn sign_in(&mut self, name: &str, code: &str) {
        self.write("Your name", name);
        self.write("Your code", code);
        self.click("Start");
    }

    fn on_homework(folder: &Path) -> Self {
        fs::write(folder.join("week.toml"), HOMEWORK).unwrap();
        let mut window = Self::kept_in(folder);
        window.drop_files([folder.join("week.toml")]);
        window.settle();
        window
    }

    fn come_back(&mut self) {
        self.0.event(Event::WindowFocused(true));
        self.settle();
    }

    fn answer_on_show(&self) -> String {
        self.field("Nim-sum").value().unwrap()
    }
}

#[test]
fn the_next_pupil_sees_nothing_of_the_last_one_or_of_the_teacher() {
    let folder = tempfile::tempdir().unwrap();
    let mut teacher = Window::kept_in(folder.path());
    teacher.control(Key::K);
    teacher.0.run_steps(12);
    teacher.settle();
    drop(teacher);

    let mut window = Window::on_homework(folder.path());
    assert!(!window.says("my lesson") && !window.says("Teach"));
    window.sign_in("Ben", "1234");
    window.write("Nim-sum", "12");
    window.click("Back to the overview");
    window.click("Sign out");
    assert!(!window.says("Ben"));

    window.sign_in("ben", "12");
    window.expect("A code needs 4");
    window.sign_in("ben", "4321");
    window.expect("used here with another code");
    window.click("Start afresh, as someone new");
    assert_eq!(window.answer_on_show(), "");
    drop(window);

    // With no file and no link.
    let mut window = Window::kept_in(folder.path());
    ["Learn", "Homework", "Week 1"].into_iter().for_each(|name| window.click(name));
    window.sign_in("Ben", "1234");
    window.click("1. Find 5 ⊕ 7.: Not checked");
    assert_eq!(window.answer_on_show(), "12");

    window.click("Explore");
    window.expect("Pupil: Ben");
    window.0.input_mut().time = Some(window.0.ctx.input(|input| input.time) + 1300.0);
    window.0.step();
    window.click("Learn");
    assert!(window.says("What is your name?") && !window.says("Ben"));
}

#[test]
fn an_older_window_hands_in_the_newer_answer_and_a_conflict_keeps_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::on_homework(folder.path());
    first.sign_in("Ben", "1234");
    let mut second = Window::on_homework(folder.path());
    second.sign_in("Ben", "1234");
    second.write("Nim-sum", "12");
    first.come_back();
    assert_eq!(first.answer_on_show(), "12");

    first.write("Nim-sum", "3");
    second.write("Nim-sum", "2");
    first.come_back();
    let mut seen = vec![first.answer_on_show()];
    first.click("Swap to my other answer");
    seen.push(first.answer_on_show());
    seen.sort();
    assert_eq!(seen, ["2", "3"]);

    second.click("Back to the overview");
    first.write("Nim-sum", "777");
    second.click("Save the file to hand in…");
    second.press(Key::Enter);
    second.wait_for("Send your teacher this file");
    let file = fs::read_to_string(folder.path().join("ben-week-1-version-1.json")).unwrap();
    assert!(file.contains("\"777\""), "{file}");

    // A mistyped code must not look as if the later work were gone.
    second.drop_files([folder.path().join("ben-week-1-version-1.json")]);
    second.write("Your code", "1243");
    second.click("Start");
    assert!(second.says("with another code") && !second.says("Teach"));
    second.click("Carry on from the file alone");
    second.expect("The file that you carried on from");

    // At home, a dropped hand-in is the pupil's own.
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::on_homework(home.path());
    window.drop_files([folder.path().join("ben-week-1-version-1.json")]);
    window.wait_for("Carry on as Ben");
    window.write("Your code", "abcd");
    window.click("Start");
    window.expect("answered 1 of 1");
}

#[test]
fn the_learners_name_is_on_every_screen() {
    for width in [360.0, 700.0, 1280.0] {
        let mut window = Window::sized(None, width, 800.0);
        for screen in ["Explore", "Prove", "Play", "Learn", "Teach"] {
            window.click(screen);
            window.expect("Learner: Guest");
        }
    }
}

#[test]
fn a_file_with_comments_is_not_saved_over_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) =
        (folder.path().join("a.toml"), "# Mine\nformat = 2\ntitle = 'T'\n[[page]]\ntext = 'a # b'");
    fs::write(&path, text).unwrap();
    let mut window = Window::kept_in(folder.path());
    window.drop_files([path.clone()]);
    window.write("Title of the page", "New");
    window.click("Save");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    window.click("Drop the comments");

    window.write("Title of the page", "Newer");
    window.click("Save");
    assert!(fs::read_to_string(&path).unwrap().contains("Newer"));
}

#[test]
fn changing_the_rules_of_one_part_keeps_the_others() {
    let mut window = Window::on("nim(3) + rule{n -> n - 2}(9) + kayles(4)");
    let rules = window.starting("Rule of pile 2");
    window.click(&rules);
    window.click("Change these rules…");
    window.write("Result of move 1", "n - 3");
    window.write("Your guess", "n is even");
    window.click("Explore it →");
    assert_eq!(window.position(), "nim(3) + rule{n -> n - 3}(9) + kayles(4)");
    assert!(window.field("Your guess").value().unwrap().contains("even"));
}

#[test]
fn a_typed_guess_comes_back_after_a_click_on_its_table() {
    let mut window = Window::on("sub{1,2}(9)");
    window.click("Find the pattern");
    window.write("Your guess", "n is even");
    let cell = window.starting("Size 3: ");
    window.click(&cell);
    window.click("Back to my typed guess");
    assert!(window.field("Your guess").value().unwrap().contains("even"));
}

#[test]
fn progress_is_saved_by_itself_once_its_folder_can_be_written_again() {
    let folder = tempfile::tempdir().unwrap();
    // Unlike a permission, this stops an administrator too.
    let lock = folder.path().join("progress.lock");
    fs::create_dir(&lock).unwrap();
    let mut window = Window::kept_in(folder.path());
    window.write("Position", "2 9");
    window.press(Key::Enter);
    window.expect("Progress is not being saved");

    fs::remove_dir(&lock).unwrap();
    window.0.run_steps(20);
    window.settle();
    assert!(!window.says("Progress is not being saved"));
    assert!(fs::read_to_string(folder.path().join("progress.json")).unwrap().contains("nim(2,9)"));
}

#[test]
fn a_pupils_own_files_never_lead_to_the_teachers_side() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on_homework(folder.path());
    window.sign_in("Ben", "1234");
    window.click("Back to the overview");
    for answer in ["12", "2"] {
        window.click(&window.starting("1. Find 5 ⊕ 7."));
        window.write("Nim-sum", answer);
        window.click("Back to the overview");
        window.click("Save the file to hand in…");
        window.press(Key::Enter);
        window.wait_for("Send your teacher this file");
    }

    // Whoever sits down later must not read the name of his file.
    window.0.input_mut().time = Some(window.0.ctx.input(|input| input.time) + 1300.0);
    window.0.step();
    window.settle();
    assert!(window.says("What is your name?") && !window.says("ben-week-1"));

    let home = tempfile::tempdir().unwrap();
    let mut window = Window::on_homework(home.path());
    let file = |version| folder.path().join(format!("ben-week-1-version-{version}.json"));
    window.click("Explore");
    window.drop_files([file(2), file(1)]);
    window.wait_for("Carry on as Ben");
    window.write("Your code", "abcd");
    window.click("Start");
    window.click(&window.starting("1. Find 5 ⊕ 7."));
    assert_eq!(window.answer_on_show(), "2");
    assert!(!window.says("Teach"));
}
