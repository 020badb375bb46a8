//! `nimlab lesson`: a lesson's pages, with the solver's answers.

use std::fmt::Write;

use super::Failure;
use crate::explain::{Block, summary, write_blocks};
use crate::figure::Rich;
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Lesson, Page};

pub(super) fn written(
    lesson: &Lesson,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<String, Failure> {
    let mut text = format!("{}\n", lesson.title);
    for (number, page) in (1..).zip(&lesson.pages) {
        let blocks = blocks(page, solver, budget)?.map_err(|why| {
            Failure::Unusable(format!("Page {number}, at line {}: {why}", page.line))
        })?;
        let heading = format!("Page {number}. {}", page.title);
        let _ = write!(
            text,
            "\n{}\n{}",
            heading.trim_end(),
            textwrap::indent(&write_blocks(&page.position, &blocks), "   ")
        );
    }
    Ok(text)
}

/// What a page says and asks, or why it cannot be done.
fn blocks(page: &Page, solver: &mut Solver, budget: &Budget) -> Solved<Result<Vec<Block>, String>> {
    if let Some(fault) = page.fault(solver, budget)? {
        return Ok(Err(fault));
    }
    let line = |text: String| Block::Text(Rich::from(text));
    let (mut blocks, position) = (page.text.answered(solver, budget)?, &page.position);
    let shown = match page.activity {
        Activity::Practice(..) => page.task().and_then(|task| task.position()),
        _ => Some(position.clone()),
    };
    blocks.extend(shown.map(|position| line(format!("Position: {position}"))));
    if let Some(task) = page.task() {
        let worked = task.worked(solver, budget)?;
        blocks.extend(
            task.question()
                .into_iter()
                .chain([line(format!("Answer: {}", worked.result))])
                .chain(worked.blocks),
        );
    } else if let Some(work) = page.work() {
        let working = work.working(solver, budget)?;
        for stage in &working.stages {
            let answers = working.blanks[stage.blanks.clone()].iter().map(|blank| {
                format!("{}: {}", blank.name, blank.reason.written(blank.reason.answer()))
            });
            blocks.push(line(format!(
                "{}. {}.",
                stage.title,
                answers.collect::<Vec<_>>().join(". ")
            )));
        }
    } else if let Activity::Proof(proof, _) = page.activity {
        blocks.push(line(format!("Proof: {}", proof.statement())));
    } else {
        let solution = solver.solve(position, budget)?;
        let outcome = solution.outcome();
        blocks.push(line(format!(
            "Answer: It is {outcome}. {}. {}",
            outcome.verdict(),
            summary(position, &solution)
        )));
        blocks.extend(
            solution
                .winning_moves
                .iter()
                .take(8)
                .map(|mv| Block::Item(position.describe(mv).sentence.into())),
        );
    }
    blocks.extend(page.then.answered(solver, budget)?);
    Ok(Ok(blocks))
}
