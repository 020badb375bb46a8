//! The course, practice, and progress from one day to the next.

use super::super::budget;
use super::*;
use crate::analysis::Labels;
use crate::figure::words;
use crate::game::Outcome;
use crate::solve::Solver;
use crate::teach::{Activity, Lesson, Level, Task, Topic, course};
use crate::view::View;

impl Window {
    fn starting(&self, text: &str) -> String {
        self.names()
            .into_iter()
            .find(|name| name.starts_with(text))
            .unwrap_or_else(|| panic!("no “{text}…” among {:#?}", self.names()))
    }

    fn choose_move(&mut self, sentence: &str) {
        self.click("List the moves");
        self.node(&words::both_ends(sentence, 46)).click_accesskit();
        self.settle();
    }

    fn answer(&mut self, task: &Task) {
        let (answer, form) =
            (task.worked(&mut Solver::default(), &budget()).unwrap().answer, task.form());
        form.boxes.iter().zip(&answer.texts).for_each(|(name, text)| self.write(name, text));
        if form.outcome {
            self.click(if answer.outcome == Some(Outcome::N) {
                "N: the next player wins"
            } else {
                "P: the previous player wins"
            });
        }
        answer
            .moves
            .iter()
            .for_each(|mv| self.choose_move(&form.moves.unwrap().describe(mv).sentence));
        for label in answer.cells.iter().flatten() {
            self.0.event(Event::Text(if form.cells == Some(Labels::Values) {
                label.to_string()
            } else {
                ["p", "n"][*label as usize].into()
            }));
            self.0.step();
        }
        self.click("Check");
        self.wait_for("That is right.");
    }

    /// Plays as the hints say, from the seat that they say can win.
    fn play_to_the_end(&mut self) {
        while !self.says("You win") && !self.says("Nimlab wins") {
            self.wait_for("Your turn");
            self.click("Hint: who is winning");
            let is_lost = self.says("the other player can force a win");
            if is_lost && self.says("Let Nimlab start") {
                self.click("Let Nimlab start");
                continue;
            }
            self.click("Hint: where to look");
            let before = self.names();
            self.click("Hint: the move");
            let hint: String =
                self.names().into_iter().filter(|name| !before.contains(name)).collect();
            if !self.says("List the moves") {
                let take = self
                    .names()
                    .into_iter()
                    .find(|name| hint.contains(&format!("{name} from pile")));
                self.click(take.as_deref().unwrap_or("Take 1"));
                continue;
            }
            self.click("List the moves");
            let is_hinted = |node: &Node<'_>| {
                node.accesskit_node().label().unwrap().split('…').all(|words| hint.contains(words))
            };
            self.0
                .query_all_by_role(Role::MenuItem)
                .find(|node| is_lost || is_hinted(node))
                .unwrap_or_else(|| panic!("“{hint}” names no move"))
                .click_accesskit();
            self.0.run_steps(8);
            self.settle();
        }
    }

    fn complete(&mut self, number: usize, lesson: &Lesson) {
        self.click(&self.starting(&format!("Lesson {number}:")));
        for (index, page) in lesson.pages.iter().enumerate() {
            let here = format!("Page {} of", index + 1);
            self.expect(&here);
            self.expect(&page.title);
            match (&page.activity, page.task()) {
                (_, Some(task)) => self.answer(&task),
                (Activity::Play { .. }, _) => self.play_to_the_end(),
                (Activity::Proof(..), _) => self.wait_for("In general"),
                _ => assert_eq!(self.position(), page.position.to_string()),
            }
            let has_steps =
                matches!(page.activity, Activity::Proof(..) | Activity::View(View::Steps(_)));
            for _ in 0..if has_steps { 40 } else { 1 } {
                if self.says(&here) {
                    self.node("Next step").click();
                    self.0.run_steps(3);
                }
            }
        }
        self.settle();
    }
}

fn complete_lessons(numbers: std::ops::RangeInclusive<usize>) {
    let mut window = Window::on("3 5 7");
    window.click("Learn");
    for number in numbers {
        let (_, lesson) = &course()[number - 1];
        window.complete(number, lesson);
        window.expect(&format!("Lesson {number}: {}. ✓ Finished", lesson.title));
    }
}

#[test]
fn the_first_half_of_the_course_can_be_completed() {
    complete_lessons(1..=6);
}

#[test]
fn the_second_half_of_the_course_can_be_completed() {
    complete_lessons(7..=12);
}

#[test]
fn the_course_is_offered_once_and_taken_up_where_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.click("Start the course");
    window.play_to_the_end();
    window.click("Next step");
    window.click("Explore");
    window.write("Position", "kayles(6)");
    window.press(Key::Enter);

    let mut window = Window::kept_in(folder.path());
    assert!(!window.says("New to Nim?") && window.position() == "kayles(6)");
    window.click("Carry on");
    window.expect("Start small");
    window.click("Back to the lessons");
    window.expect("Lesson 1: One pile. 1 of 9 done");
    window.click("Reset progress");
    window.click("Forget them");
    window.expect("Lesson 1: One pile. Start here");
}

#[test]
fn a_damaged_file_is_reported_in_the_window() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("progress.json"), "{").unwrap();
    let mut window = Window::kept_in(folder.path());
    window.expect("is damaged at line 1, and is left as it is");
    window.click("Dismiss");
    assert!(!window.says("is damaged"));
}

#[test]
fn a_wrong_answer_is_diagnosed_before_the_solution_is_offered() {
    let mut window = Window::on("3");
    ["Learn", "Practice", "Nim-sums"].into_iter().for_each(|name| window.click(name));
    window.write("Seed", "4");
    let Task::NimSum(numbers) = Topic::NimSum.task(Level::One, 4) else { unreachable!() };
    assert!(!window.says("Worked solution"));
    window.write("Nim-sum", &numbers.iter().sum::<u64>().to_string());
    window.press(Key::Enter);
    assert!(
        window.says("You added with a carry") && window.says("0/1") && !window.says("The answer.")
    );
    window.click("Worked solution");
    window.expect("Equal bundles cancel in pairs");
    window.click("Another exercise");
    assert!(!window.says("The answer."));
}

#[test]
fn a_table_is_checked_cell_by_cell() {
    let text =
        "format = 1\ntitle = \"T\"\n[[page]]\nposition = \"sub{1,2}(4)\"\nask = \"outcomes\"";
    let mut window = Window::reading(text);
    ["Write P", "Write N", "Write P", "Check"].into_iter().for_each(|name| window.click(name));
    ["Size 1: N, right", "Size 2: P, wrong", "Size 3: blank", "At 2 you missed the move to 0"]
        .into_iter()
        .for_each(|text| window.expect(text));
    ["Size 2: P, wrong", "Write N", "Check"].into_iter().for_each(|name| window.click(name));
    window.expect("Right so far, with two cells to go.");
}
