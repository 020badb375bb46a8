//! `nimlab lesson`: a lesson's pages with the solver's answers, as text or to print.

use std::fmt::Write;
use std::io;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::worksheet::papers;
use super::{BudgetArg, Failure, warn, with_progress};
use crate::explain::{Block, summary, write_blocks};
use crate::export::{Format, Paper, Printout};
use crate::figure::{Rich, words};
use crate::game::Position;
use crate::platform::{LessonFile, format_of, key_beside, write_all};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Assignment, Checking, Lesson, Page, Task};
use itertools::Itertools;

fn printouts() -> impl TypedValueParser<Value = Printout> {
    PossibleValuesParser::new(Printout::ALL.map(Printout::name)).map(|name| {
        let is_named = |printout: &Printout| printout.name().eq_ignore_ascii_case(&name);
        Printout::ALL.into_iter().find(is_named).expect("it is one of their names")
    })
}

#[derive(Args)]
pub(super) struct LessonArgs {
    file: PathBuf,
    /// Print it. Only notes, and the key that goes beside a sheet as NAME-key, have the private notes
    #[arg(long = "as", value_name = "KIND", requires = "output", ignore_case = true, value_parser = printouts())]
    printout: Option<Printout>,
    /// The file to print into: .pdf, or .tex to edit
    #[arg(short, long, value_name = "FILE", requires = "printout")]
    output: Option<PathBuf>,
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = papers())]
    paper: Paper,
    #[command(flatten)]
    budget: BudgetArg,
}

impl LessonArgs {
    pub(super) fn run(self, out: &mut impl io::Write) -> Result<(), Failure> {
        let LessonFile { lesson, warnings, .. } =
            LessonFile::open(&self.file).map_err(Failure::Unusable)?;
        let solver = &mut self.budget.solver(Budget::DEFAULT)?;
        for warning in warnings {
            warn(format!("{}, {warning}", self.file.display()))?;
        }
        let Some((printout, path)) = self.printout.zip(self.output) else {
            let (text, faults) = with_progress(solver, |solver| written(&lesson, solver))?;
            if faults.len() < lesson.pages.len() {
                out.write_all(text.as_bytes())?;
            }
            return if faults.is_empty() {
                Ok(())
            } else {
                Err(Failure::Unusable(faults.join("\n")))
            };
        };
        let format =
            format_of(&path, &Format::DOCUMENTS, Format::ending).map_err(Failure::Unusable)?;
        let files = with_progress(solver, |solver| match lesson.fault(solver)? {
            Some(why) => Err(Failure::Unusable(why)),
            None => Ok(format.lesson(&lesson, printout, self.paper, solver)?),
        })?;
        format.lesson_warning(&lesson).map(warn).transpose()?;
        let files: Vec<_> = [path.clone(), key_beside(&path)].into_iter().zip(files).collect();
        write_all(&files).map_err(Failure::Unwritten)?;
        let names = files.iter().map(|(path, _)| path.display().to_string());
        Ok(writeln!(out, "Wrote {}", words::list(names, "and"))?)
    }
}

/// Every page, and a line for each one that cannot be done.
fn written(lesson: &Lesson, solver: &mut Solver) -> Solved<(String, Vec<String>)> {
    let (mut text, mut faults) = (format!("{}\n", lesson.title), Vec::new());
    for (number, page) in (1..).zip(&lesson.pages) {
        let blocks = match page.fault(solver)? {
            Some(why) => {
                faults.push(format!("Page {number}, at line {}: {why}", page.line));
                [page.text.covered(), page.then.covered()].concat()
            }
            None => blocks(page, solver)?,
        };
        let heading = format!("Page {number}. {}", page.title);
        let _ = write!(
            text,
            "\n{}\n{}",
            heading.trim_end(),
            textwrap::indent(&write_blocks(&page.position, &blocks), "   ")
        );
    }
    Ok((text, faults))
}

fn line(text: impl Into<Rich>) -> Block {
    Block::Text(text.into())
}

/// What a page says and asks.
fn blocks(page: &Page, solver: &mut Solver) -> Solved<Vec<Block>> {
    let mut blocks = page.text.answered(solver)?;
    let shown = match page.activity.shows_position() {
        true => Some(page.position.clone()),
        false => page.question().and_then(|problem| problem.position()),
    };
    blocks.extend(shown.map(|position| line(format!("Position: {position}"))));

    match (page.task(), page.proof()) {
        (Some(Task::Solve(assignment)), _) => blocks.extend(solved(&assignment, solver)?),
        (Some(Task::Write { has_model_answer, .. }), _) => {
            blocks.extend(has_model_answer.then(|| line("Model answer:")))
        }
        (_, Some(proof)) => blocks.push(line(format!("Proof: {}", proof.statement()))),
        _ if page.is_words_alone() => {}
        _ => blocks.extend(who_wins(&page.position, solver)?),
    }

    blocks.extend(page.then.answered(solver)?);
    if !page.notes.is_empty() {
        blocks.push(line("Notes for the teacher:"));
        blocks.extend(page.notes.answered(solver)?);
    }
    Ok(blocks)
}

fn solved(
    Assignment { problem, checking, .. }: &Assignment,
    solver: &mut Solver,
) -> Solved<Vec<Block>> {
    let solution = problem.solution(solver)?;
    if *checking == Checking::AtTheEnd {
        let answer = line(format!("Answer: {}", solution.result));
        return Ok([problem.as_put(), vec![answer], solution.blocks].concat());
    }
    let form = problem.form(solver)?;
    let filled = |number: usize| {
        Some(format!("{}: {}", form.blanks[number].name, solution.entries.get(number)?))
    };
    let stages = form.stages.iter();
    Ok(stages
        .map(|stage| {
            line(format!("{}. {}.", stage.title, stage.boxes.clone().filter_map(filled).join(". ")))
        })
        .collect())
}

fn who_wins(position: &Position, solver: &mut Solver) -> Solved<Vec<Block>> {
    let solution = solver.solve(position)?;
    let outcome = solution.outcome();
    let answer = line(format!(
        "Answer: It is {outcome}. {}. {}",
        outcome.verdict(),
        summary(position, &solution)
    ));
    let moves = solution.winning_moves.iter().map(|mv| position.describe(mv).sentence);
    let moves = words::abridged(moves, 9, "more winning move").into_iter().map(Block::Item);
    Ok([answer].into_iter().chain(moves).collect())
}
