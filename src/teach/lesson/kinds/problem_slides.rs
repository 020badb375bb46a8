//! The slides of any page that sets a problem.

use crate::draw::Layouts;
use crate::explain::{Block, Illustration};
use crate::figure::{Figure, Ink};
use crate::solve::{Solved, Solver};
use crate::teach::lesson::{Page, Phase};
use crate::teach::{Assignment, Checking, Entries, Form};

const STAGE_WIDTH: f64 = 560.0;

pub(super) fn phases(assignment: &Assignment, solver: &mut Solver) -> Solved<Vec<Phase>> {
    if assignment.checking == Checking::AtTheEnd {
        return Ok(vec![Phase::Opening, Phase::Answer]);
    }
    let count = assignment.problem.form(solver)?.boxes().len();
    Ok((assignment.given.min(count)..=count).map(Phase::Filled).collect())
}

pub(super) fn words(
    Assignment { problem, checking, .. }: &Assignment,
    page: &Page,
    phase: Phase,
    own: Vec<Block>,
    solver: &mut Solver,
) -> Solved<Vec<Block>> {
    Ok(match phase {
        Phase::Afterwards => own,
        Phase::Answer => [vec![problem.headline()], problem.solution(solver)?.in_words()].concat(),
        // The teacher's words say what to do with the boxes.
        _ if *checking == Checking::BoxByBox && !page.text.is_empty() => {
            [own, problem.rules()].concat()
        }
        _ => [own, problem.as_put()].concat(),
    })
}

pub(super) fn picture(
    Assignment { problem, checking, .. }: &Assignment,
    page: &Page,
    phase: Phase,
    solver: &mut Solver,
) -> Solved<Option<Illustration>> {
    let form = problem.form(solver)?;
    if *checking == Checking::BoxByBox {
        return Ok(Some(boxes(&form, phase.filled().unwrap_or(form.boxes().len()))));
    }
    let solved = if phase >= Phase::Answer { problem.solution(solver)?.diagram } else { None };
    let diagram = solved.or_else(|| form.picture(&Entries::default()));
    Ok(diagram.map(|diagram| Illustration::of(diagram, &page.layouts)))
}

/// Every stage with so many boxes filled in, over the question for the next.
fn boxes(form: &Form, filled: usize) -> Illustration {
    let titled = |stage: usize| {
        let mut figure = Figure::new(0.0, 20.0);
        figure.caption((0.0, 10.0), &form.stages[stage].title, Ink::Quiet.bold(14.0));
        figure.append(form.example(stage, filled).in_width(STAGE_WIDTH), 0.0);
        figure
    };
    let picture = match form.stages.len() {
        1 => Illustration::of(form.example(0, filled), &Layouts::default()),
        count => Illustration::fixed(Figure::stacked((0..count).map(titled), 12.0)),
    };
    let question = form.reason(filled).map(|reason| reason.question());
    Illustration { caption: Some(question.unwrap_or_default().into()), ..picture }
}
