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
use crate::platform::{LessonFile, format_of, key_beside, write_all};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Lesson, Page};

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
        let format = format_of(&path, &Format::DOCUMENTS).map_err(Failure::Unusable)?;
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

/// What a page says and asks.
fn blocks(page: &Page, solver: &mut Solver) -> Solved<Vec<Block>> {
    let line = |text: String| Block::Text(Rich::from(text));
    let (mut blocks, position) = (page.text.answered(solver)?, &page.position);
    let shown = match page.activity {
        Activity::Practice(..) => page.task().and_then(|task| task.position()),
        ref activity => activity.shows_position().then(|| position.clone()),
    };
    blocks.extend(shown.map(|position| line(format!("Position: {position}"))));
    if let Some(task) = page.task() {
        let worked = task.worked(solver)?;
        blocks.extend(
            task.question()
                .into_iter()
                .chain([line(format!("Answer: {}", worked.result))])
                .chain(worked.blocks),
        );
    } else if let Some(work) = page.work() {
        let working = work.working(solver)?;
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
    } else if let Activity::Free { .. } = page.activity {
        blocks.extend((!page.then.is_empty()).then(|| line("Model answer:".into())));
    } else if page.activity != Activity::Text {
        let solution = solver.solve(position)?;
        let outcome = solution.outcome();
        blocks.push(line(format!(
            "Answer: It is {outcome}. {}. {}",
            outcome.verdict(),
            summary(position, &solution)
        )));
        let moves = solution.winning_moves.iter().map(|mv| position.describe(mv).sentence);
        blocks.extend(words::abridged(moves, 9, "more winning move").into_iter().map(Block::Item));
    }
    blocks.extend(page.then.answered(solver)?);
    blocks.extend((!page.notes.is_empty()).then(|| line("Notes for the teacher:".into())));
    blocks.extend(page.notes.answered(solver)?);
    Ok(blocks)
}
