//! What has been done stays with whoever did it, and goes where it is sent.

use super::*;
use crate::teach::Problem;
use crate::teach::problem_kinds::Binary;

impl Window {
    fn click_all(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    /// Presses the button, and waits for the computer's reply.
    fn take(&mut self, count: u64) {
        self.node(&format!("Take {count}")).click();
        self.0.run_steps(14);
    }

    fn become_a_new_learner(&mut self, old: &str, name: &str) {
        self.click(&format!("Learner: {old}"));
        self.write("A name", name);
        self.click("New learner");
    }

    /// From the dialog that is open.
    fn link(&mut self) -> String {
        self.write("Address", "example.org/");
        self.click("Make the link");
        self.copied_link()
    }

    fn answer_in_binary(&mut self) {
        let number = self.starting("Write ").split(' ').nth(1).unwrap().parse().unwrap();
        self.answer(&Problem::new(Binary(number)));
    }
}

fn homework(page: &str) -> Window {
    let mut window =
        Window::reading(&format!("format = 2\ntitle = 'T'\nhomework = true\n[[page]]\n{page}"));
    window.sign_in("A", "1234");
    window
}

fn opened(link: &str) -> Window {
    let mut window = Window::on("1");
    window.paste(link);
    window
}

#[test]
fn a_tick_goes_when_the_answer_is_changed() {
    let mut window = homework("position = '5 7'\nask = 'nim-sum'\nthen = 'Well done.'");
    window.write("Nim-sum", "2");
    window.press(Key::Enter);
    assert!(window.says("That is right") && window.says("Well done."));

    window.write("Nim-sum", "23");
    assert!(!window.says("That is right") && !window.says("Well done."));
    window.click("Back to the overview");
    assert!(window.says("Not checked") && !window.says("✓ Done"));
}

#[test]
fn play_again_keeps_a_win() {
    let mut window = homework("position = 'sub{1,2}(2)'\nplay = 'first'\nwin = true");
    window.take(2);
    window.click("Play again");
    window.take(1);
    window.expect("wins this one");
    window.click("Back to the overview");
    window.expect("✓ Done");
}

#[test]
fn a_game_stays_with_the_learner_who_began_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.write("Position", "sub{1,2}(9)");
    window.click("Play");
    window.take(2);
    window.click("Learn");
    window.become_a_new_learner("Guest", "B");
    window.click("Play");
    assert!(!window.says("Last: "));

    window.click_all(&["Learn", "Learner: B", "Guest"]);
    let mut window = Window::kept_in(folder.path());
    window.click("Play");
    window.expect("9\u{a0}→ 7");
}

#[test]
fn a_puzzle_can_be_undone_and_its_stars_can_be_forgotten() {
    let mut window = Window::on("3");
    window.click_all(&["Learn", "Puzzles"]);
    window.wait_for("Up next");
    window.click("Play the next puzzle");
    window.take(1);
    window.expect("Last: ");
    window.control(Key::Z);
    assert!(!window.says("Last: "));

    window.play_to_the_end(|_| {});
    window.click_all(&["Learner: Guest", "Forget this learner…", "Forget them"]);
    window.wait_for("One pile, puzzle 1: no stars");
}

#[test]
fn a_round_outlasts_a_new_name_and_a_reload_but_not_a_new_learner() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.click_all(&["Learn", "Practice", "Binary"]);
    window.answer_in_binary();
    window.click_all(&["Next question", "Learner: Guest"]);
    window.write("A name", "A");
    window.click("Rename Guest");
    window.expect("Question 2 of 5");
    let question = window.starting("Write ");

    let mut window = Window::kept_in(folder.path());
    window.click_all(&["Learn", "Practice"]);
    assert_eq!((window.says("Question 2 of 5"), window.starting("Write ")), (true, question));
    window.become_a_new_learner("A", "B");
    window.expect("Five quick questions");
}

#[test]
fn what_the_slides_have_uncovered_stays_so_when_it_is_tried() {
    let mut window = Window::reading(
        "format = 2\ntitle = 'T'\n[[page]]\nposition = '3 5 7'\nview = 'xor'\nhide = true",
    );
    window.press(Key::F5);
    window.click("Try it");
    assert!(window.says("Uncover") && !window.says("Take 1 from pile 1"));

    window.click_all(&["Next step", "Try it"]);
    assert!(!window.says("Uncover") && window.says("Take 1 from pile 1"), "{:#?}", window.names());
    window.click_all(&["Previous step", "Try it"]);
    window.expect("Uncover");
}

#[test]
fn a_link_opens_at_its_step_of_a_proof() {
    let mut window = Window::on("3 5 7");
    window.click("Prove");
    window.click_all(&["Next step"; 5]);
    window.click_all(&["Keep or export the proof", "Share a link…"]);
    opened(&window.link()).expect("Step 6 of");
}

#[test]
fn a_link_has_the_marks_of_a_guess() {
    let mut window = Window::on("sub{1,2}(9)");
    window.click("Find the pattern");
    let mark = window.starting("Size 3: ");
    window.click(&mark);
    let marked = window.starting("Size 3: ");
    window.click_all(&["Keep or export the diagrams", "Share a link…"]);
    assert!(marked != mark && opened(&window.link()).says(&marked));
}

#[test]
fn a_link_has_the_moves_of_a_game_or_the_answer_so_far() {
    let mut window = Window::on("sub{1,2}(9)");
    window.click("Play");
    window.take(2);
    window.click_all(&["Keep or export the game", "Share a link…"]);
    opened(&window.link()).expect("9\u{a0}→ 7");

    let mut window = Window::on("3");
    window.click_all(&["Learn", "Practice", "Nim-sums"]);
    window.write("Nim-sum", "41");
    window.click_all(&["Choose the exercise", "Share it, with my answer so far…"]);
    let other = opened(&window.link());
    assert_eq!(
        (other.field("Nim-sum").value().unwrap(), other.starting("Find ")),
        ("41".into(), window.starting("Find "))
    );
}
