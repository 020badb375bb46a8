//! Homework, from the teacher to the pupil and back.

use std::fs;

use super::legibility::faults_in_text;
use super::*;

const LESSON: &str = "format = 2\ntitle = 'Week 1'\n\
    [[page]]\nposition = '5 7'\nask = 'nim-sum'\nnotes = 'PRIVATE'\n\
    [[page]]\nfree = true\ntext = 'Why?'\nthen = 'MODEL'";

#[test]
fn homework_is_sent_done_handed_in_and_marked() {
    let (school, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(school.path().join("lesson.toml"), LESSON).unwrap();
    let mut teacher = Window::kept_in(school.path());
    teacher.drop_files([school.path().join("lesson.toml")]);
    teacher.node("Print or send").click();
    teacher.wait_for("Preview: Page 1");
    teacher.click("Save as homework…");
    teacher.enter_path("sent");
    teacher.wait_for("Saved sent.toml.");

    let open = || {
        let mut pupil = Window::kept_in(home.path());
        pupil.drop_files([school.path().join("sent.toml")]);
        pupil.settle();
        assert!(pupil.says("This is practice") && !pupil.says("My lesson"));
        pupil
    };
    let mut pupil = open();
    for typed in [" Pupil  0 ", "1234"] {
        pupil.0.event(Event::Text(typed.into()));
        pupil.press(Key::Enter);
    }
    for answer in ["12", "2"] {
        pupil.write("Nim-sum", answer);
        pupil.press(Key::Enter);
    }
    pupil.press(Key::F5);
    assert!(!pupil.says("Leave the full screen"), "the presenter would show the answers");
    drop(pupil);

    let mut pupil = open();
    pupil.sign_in("Pupil 0", "1234");
    pupil.expect("answered 1 of 2");
    pupil.click("Carry on");
    pupil.0.get_by_role(Role::MultilineTextInput).focus();
    pupil.settle();
    pupil.0.event(Event::Text("Because.".into()));
    pupil.settle();
    ["Next step", "Save the file to hand in…"].into_iter().for_each(|name| pupil.click(name));
    assert!(!pupil.says("MODEL"));
    pupil.enter_path(school.path().join("0.json").to_str().unwrap());
    pupil.wait_for("Send your teacher this file");

    let text = fs::read_to_string(school.path().join("0.json")).unwrap();
    let copies = (1..30).map(|number| text.replace("Pupil 0", &format!("Pupil {number}")));
    for (number, text) in (1..).zip(copies.chain([text.clone(), text[..40].into()])) {
        fs::write(school.path().join(format!("{number}.json")), text).unwrap();
    }
    // In a new window, the hand-ins come before their lesson.
    let mut teacher = Window::kept_in(school.path());
    teacher.drop_files((0..32).map(|number| school.path().join(format!("{number}.json"))));
    teacher.wait_for("These hand-ins are for “Week 1”");
    teacher.drop_files([school.path().join("lesson.toml")]);
    for text in [
        "Pupil 29: 1 of 1. corrected, written",
        "Carried in a nim-sum: 30 pupils, in question 1.",
        "30.json is a second copy of 0.json",
        "31.json is damaged",
    ] {
        teacher.wait_for(text);
    }
    for size in [vec2(360.0, 640.0), vec2(1280.0, 800.0)] {
        teacher.0.set_size(size);
        teacher.settle();
        assert_eq!(faults_in_text(&teacher.0), [""; 0]);
    }
    teacher.click("Answers to question 2");
    teacher.expect("Because.");
    teacher.click("Answers of Pupil 1");
    teacher.expect("(✓)  2 (at first: 12)");
    teacher.click("Remove 1.json");
    teacher.wait_for("in question 1");
    assert!(teacher.says("29 pupils"));
    teacher.click("Put back 1.json");
    teacher.wait_for("30 pupils");
    teacher.click("Save as a spreadsheet");
    teacher.click("As CSV…");
    teacher.enter_path("marks");
    teacher.wait_for("Saved marks.csv.");
    assert_eq!(fs::read_to_string(school.path().join("marks.csv")).unwrap().lines().count(), 31);
}

#[test]
fn a_move_that_is_chosen_but_not_confirmed_counts_when_it_is_checked() {
    let mut window = Window::reading(
        "format = 1\ntitle = 'T'\n[[page]]\nposition = 'sub{1,2,3}(6)'\nask = 'moves'",
    );
    window.click("N: the player to move wins");
    for piece in ["Match 5", "Match 6"] {
        let name = window.names().into_iter().find(|name| name.starts_with(piece)).unwrap();
        window.click(&name);
    }
    window.expect("Cancel the move");
    window.click("Check");
    window.expect("That is right");
}

#[test]
fn a_ready_made_class_sends_its_own_homework() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    ["Teach", "From 21 matches to Nim", "Print or send"].into_iter().for_each(|name| {
        window.node(name).click();
        window.0.run_steps(4);
    });
    window.wait_for("Preview: Page 1");
    window.click("Save as homework…");
    window.enter_path("sent");
    window.wait_for("Saved sent.toml.");
    let sent = LessonFile::open(&folder.path().join("sent.toml")).unwrap().lesson;
    assert_eq!(sent.title, "Homework on matches and Nim");
}

#[test]
fn on_a_phone_the_keys_stay_put_while_a_table_is_put_right() {
    let mut window = Window::reading(
        "format = 1\ntitle = 'T'\n[[page]]\nposition = 'sub{1,2}(10)'\nask = 'outcomes'",
    );
    window.0.set_size(vec2(360.0, 640.0));
    window.settle();
    let mut enter = |labels: &str| {
        let place = |label: char| {
            window.click(&format!("Write {label}"));
            window.node("Write P").rect()
        };
        let places: Vec<_> = labels.chars().map(place).collect();
        window.click("Check");
        places
    };
    enter("NNNPNNNPNNN");
    let places = enter("PNNPNNPNNP");
    assert!(places.windows(2).all(|pair| pair[0] == pair[1]), "{places:?}");
}
