//! The course, practice, and progress from one day to the next.

use super::super::course::untaught;
use super::*;
use crate::figure::words;
use crate::game::Outcome;
use crate::solve::Solver;
use crate::teach::problem_kinds::{Binary, NimSum};
use crate::teach::{Form, Input, Lesson, Level, Page, Problem, Rung, Task, Topic, course};

impl Window {
    pub(super) fn starting(&self, text: &str) -> String {
        self.names()
            .into_iter()
            .find(|name| name.starts_with(text))
            .unwrap_or_else(|| panic!("no “{text}…” among {:#?}", self.names()))
    }

    pub(in crate::tests) fn choose_move(&mut self, sentence: &str) {
        self.click("List the moves");
        self.node(&words::both_ends(sentence, 46)).click_accesskit();
        self.settle();
    }

    pub(super) fn answer(&mut self, problem: &Problem) {
        let solver = &mut Solver::default();
        let (form, answer) =
            (problem.form(solver).unwrap(), problem.solution(solver).unwrap().entries);
        for number in form.boxes() {
            self.type_into_a_box(&form, number);
        }
        for (number, blank) in form.fields() {
            match (&blank.input, answer.outcome(number)) {
                (Input::Moves(position), _) => answer
                    .moves(number)
                    .iter()
                    .for_each(|mv| self.choose_move(&position.describe(mv).sentence)),
                (_, Some(Outcome::N)) => self.click("N: the player to move wins"),
                (_, Some(_)) => self.click("P: the player to move loses"),
                (_, None) => self.write(&blank.name, answer.text(number)),
            }
        }
        self.click("Check");
        self.wait_for("That is right.");
    }

    /// Plays as the hints say, from the seat that they say can win.
    pub(super) fn play_to_the_end(&mut self, mut look: impl FnMut(&Self)) {
        let is_over = |window: &Self| window.says("You win") || window.says("wins this one");
        loop {
            for _ in 0..2000 {
                if is_over(self) || self.says("Your turn") {
                    break;
                }
                if self.says("Let Perfect start") {
                    self.node("Let Perfect start").click();
                }
                self.0.step();
            }
            look(self);
            if is_over(self) {
                return self.settle();
            }
            self.click("Hint: who is winning");
            let is_lost = self.says("the other player can force a win");
            if is_lost && self.says("Let Perfect start") {
                self.node("Let Perfect start").click();
                self.0.run_steps(3);
                continue;
            }
            self.click("Hint: where to look");
            look(self);
            let before = self.names();
            self.click("Hint: the move");
            look(self);
            let hint: String =
                self.names().into_iter().filter(|name| !before.contains(name)).collect();
            if !self.says("List the moves") {
                let take = self
                    .names()
                    .into_iter()
                    .find(|name| hint.contains(&format!("{name} from pile")));
                self.node(take.as_deref().unwrap_or("Take 1")).click();
                self.0.run_steps(8);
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
        }
    }

    fn type_into_a_box(&mut self, form: &Form, number: usize) {
        for key in form.right_entry(number).unwrap().to_string().to_lowercase().chars() {
            self.0.event(Event::Text(key.into()));
        }
        if form.blanks[number].input == Input::Number {
            self.0.key_press(Key::Enter);
        }
        self.0.step();
    }

    /// Types the answers into so many boxes of a page, after those that are given.
    fn fill_in(&mut self, page: &Page, count: usize) {
        let Some(Task::Solve(assignment)) = page.task() else {
            panic!("{} has no boxes", page.name)
        };
        let form = assignment.problem.form(&mut Solver::default()).unwrap();
        for number in form.boxes().skip(assignment.given).take(count) {
            self.wait_for(&form.reason(number).unwrap().question());
            self.type_into_a_box(&form, number);
        }
        self.0.run_steps(3);
    }

    fn complete(&mut self, number: usize, lesson: &Lesson) {
        self.click(&self.starting(&format!("Lesson {number}:")));
        for (index, page) in lesson.pages.iter().enumerate() {
            let look = |window: &Self| {
                for text in window.names().into_iter().chain(window.painted()) {
                    // Side trips are offered by their titles.
                    let is_offer = lesson.trips(index).any(|trip| lesson.pages[trip].title == text);
                    let words = untaught(&text, (number - 1, index));
                    assert!(words.is_empty() || is_offer, "{}: {words:?} in {text}", page.name);
                }
            };
            if page.is_side_trip {
                self.click(&page.title);
                self.wait_for("In general");
                while self.says("Skip this page") {
                    look(self);
                    let offers_to_pass = self.painted().contains(&"Pass turn".into());
                    assert_eq!(offers_to_pass, self.says("Your turn. "), "{}", page.name);
                    self.click("Next step");
                }
                while self.says("A side trip") {
                    self.click("Previous step");
                }
                continue;
            }
            self.wait_for(&page.title);
            look(self);
            match (page.question(), page.task()) {
                (Some(problem), _) => self.answer(&problem),
                (None, Some(Task::Solve(_))) => self.fill_in(page, usize::MAX),
                (None, Some(_)) => {}
                (None, None) => assert_eq!(self.position(), page.position.to_string()),
            }
            if self.says("Perfect") && self.says("Hint: who is winning") {
                self.play_to_the_end(look);
            }
            look(self);
            assert!(!self.says("Skip this page"), "{} is not done", page.name);
            if lesson.after(index).is_some() {
                self.node("Next step").click();
                self.0.run_steps(4);
            }
        }
        self.click("Next step");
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
fn the_lessons_on_nim_can_be_completed() {
    complete_lessons(1..=4);
}

#[test]
fn the_lessons_on_values_can_be_completed() {
    complete_lessons(5..=7);
}

#[test]
fn the_further_lessons_can_be_completed() {
    complete_lessons(8..=12);
}

#[test]
fn every_puzzle_can_be_solved() {
    let mut window = Window::on("3 5 7");
    ["Learn", "Puzzles"].into_iter().for_each(|name| window.click(name));
    window.wait_for("Up next");
    window.click("Play the next puzzle");
    for _ in Rung::all() {
        window.play_to_the_end(|_| {});
        window.expect("Two stars.");
        window.click(if window.says("Next puzzle") {
            "Next puzzle →"
        } else {
            "Back to the puzzles"
        });
    }
    window.expect("All solved!");
    window.click("One pile, puzzle 1: two stars");
    window.node("Take 1").click();
    window.0.run_steps(30);
    window.node(if window.says("Match 2 ") { "Take 2" } else { "Take 1" }).click();
    window.0.run_steps(30);
    window.expect("Three stars!");
}

#[test]
fn the_work_and_the_place_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    ["Start the course", "Skip this page", "Skip this page", "Skip this page"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.fill_in(&course()[0].1.pages[3], 3);
    window.click("Skip this page");
    window.write("P when", "every third number");
    window.click("Previous step");
    window.expect("Which label does 5 get?");

    let mut window = Window::kept_in(folder.path());
    ["Size 4: N, right", "Which label does 5 get?"]
        .into_iter()
        .for_each(|text| window.expect(text));
    ["Skip this page", "Check"].into_iter().for_each(|name| window.click(name));
    window.wait_for("That is right");
    window.click("Explore");
    assert!(!window.says("New to Nim?") && window.position() == "nim(3,5,7)");

    let mut window = Window::kept_in(folder.path());
    window.click("Carry on");
    window.wait_for("That is right");
    window.click("Back to the lessons");
    window.expect("Lesson 1: One pile. 1 of 8 done");
    ["Learner: Guest", "Forget this learner…", "Forget them"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.expect("Lesson 1: One pile. Start here");
}

#[test]
fn a_learner_takes_their_progress_to_another_machine() {
    let (home, school) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = home.path().join("taken.json").display().to_string();
    let mut window = Window::kept_in(home.path());
    window.click("Start the course");
    window.play_to_the_end(|_| {});
    ["Back to the lessons", "Learner: Guest"].into_iter().for_each(|name| window.click(name));
    window.write("A name", " First  learner ");
    ["Rename Guest", "Learner: First learner", "Save my progress to a file…"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.write("Path", &path);
    window.press(Key::Enter);

    let mut window = Window::kept_in(school.path());
    ["Learn", "Learner: Guest", "Load progress from a file…"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.write("Path", &path);
    window.press(Key::Enter);
    window.expect("Lesson 1: One pile. 1 of 8 done");
    ["Learner: First learner", "Guest"].into_iter().for_each(|name| window.click(name));
    window.expect("Lesson 1: One pile. Start here");
}

#[test]
fn a_wrong_entry_or_a_wrong_first_move_is_handed_back() {
    let mut window = Window::reading(
        "format = 2\ntitle = 'T'\n[[page]]\nposition = '2 5 6'\nwork = 'win'\ngiven = 13",
    );
    window.click("Write P");
    ["Who wins: P, wrong", "The nim-sum is 1."].into_iter().for_each(|text| window.expect(text));
    assert!(!window.says("What pile 1 needs"));
    ["Write N", "Write 3", "Check the number", "Hint", "Another hint", "Show the answer"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.expect("So write 4.");
    ["Write 4", "Check the number", "Write 7", "Check the number"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.choose_move("Take 1 from pile 3, leaving 5");
    window.expect("“Take 1, leave 5” does not leave a nim-sum of 0.");
}

#[test]
fn practice_rises_in_level_by_itself() {
    let mut window = Window::on("3");
    ["Learn", "Practice", "Binary"].into_iter().for_each(|name| window.click(name));
    for _ in 0..5 {
        let number = window.starting("Write ").split(' ').nth(1).unwrap().parse().unwrap();
        window.answer(&Problem::new(Binary(number)));
        window.click("Next question");
    }
    ["5 of 5 right", "you are up to level 2"].into_iter().for_each(|text| window.expect(text));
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
    ["Learn", "Practice", "Nim-sums", "Choose the exercise"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.write("Seed", "4");
    window.press(Key::Enter);
    let problem = Topic::NimSum.problem(Level::One, 4);
    let NimSum(numbers) = problem.of_kind().unwrap();
    assert!(!window.says("Worked solution"));
    window.write("Nim-sum", &numbers.iter().sum::<u64>().to_string());
    window.press(Key::Enter);
    assert!(window.says("You carried") && window.says("2s column") && !window.says("The answer."));
    window.click("Worked solution");
    window.expect("Equal bundles cancel in pairs");
    window.click("Next question");
    assert!(!window.says("The answer."));
}

#[test]
fn a_table_is_checked_cell_by_cell() {
    let text =
        "format = 1\ntitle = \"T\"\n[[page]]\nposition = \"sub{1,2}(4)\"\nask = \"outcomes\"";
    let mut window = Window::reading(text);
    ["Write P", "Write N", "Write P", "Check"].into_iter().for_each(|name| window.click(name));
    ["Size 1: N, right", "Size 2: P, wrong", "Size 3: blank", "From 2 you can leave 0, which is P"]
        .into_iter()
        .for_each(|text| window.expect(text));
    ["Size 2: P, wrong", "Write N", "Check"].into_iter().for_each(|name| window.click(name));
    window.expect("Right so far, with two cells to go.");
}
