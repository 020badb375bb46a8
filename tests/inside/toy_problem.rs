//! A kind of problem that is made of this file alone, and is answered, marked, saved, shown and printed.

use eframe::egui::Key;

use super::toy_page::lesson_of;
use super::window::Window;
use crate::export::{Format, Paper, Printout};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::page_kinds::PosedPage;
use crate::teach::{
    Checked, Entries, Form, Input, Mistake, Problem, ProblemKind, Recipe, WorkedSolution,
};

/// How many moves are there?
#[derive(Debug, PartialEq)]
struct CountTheMoves(Position);

/// In the product this line would stand in `QUESTIONS`, and a lesson file could say `ask = "count"`.
static RECIPE: Recipe = Recipe::question("count", "Count the moves", |position| {
    Ok(Problem::new(CountTheMoves(position.clone())))
});

impl CountTheMoves {
    fn count(&self, solver: &Solver) -> Solved<u64> {
        Ok(self.0.first_moves(1000, &solver.budget())?.len() as u64)
    }
}

impl ProblemKind for CountTheMoves {
    fn question(&self) -> String {
        "How many moves are there?".into()
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::on_board(&self.0).with_field("Moves", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        if parse_number(entries.text(0))? == self.count(solver)? {
            return Ok(());
        }
        Err(Mistake::Slip.at("Count them pile by pile.").into())
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        Ok(WorkedSolution::typed(self.count(solver)?, Vec::new()))
    }
}

#[test]
fn it_is_answered_hinted_presented_and_printed() {
    let lesson = lesson_of(PosedPage::activity(&RECIPE, &super::position("3 4"), 0).unwrap());
    assert!(lesson.written().contains(r#"ask = "count""#));
    let sheets =
        Format::Tex.lesson(&lesson, Printout::Sheet, Paper::A4, &mut Solver::default()).unwrap();
    assert!(
        sheets
            .iter()
            .all(|sheet| String::from_utf8_lossy(sheet).contains("How many moves are there?"))
    );

    let mut window = Window::sent(lesson);
    for (answer, said) in [
        ("x", "Expected a whole number"),
        ("2", "Count them pile by pile."),
        ("7", "That is right"),
    ] {
        window.write("Moves", answer);
        window.press(Key::Enter);
        window.expect(said);
    }

    window.press(Key::F5);
    window.click("Next step");
    window.expect("Answer: 7");
}
