//! `nimlab marks`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use textwrap::core::display_width;

use super::{BudgetArg, Failure, warn, with_progress};
use crate::export::SheetFormat;
use crate::figure::words;
use crate::platform::{LessonFile, format_of, read_hand_ins, write_all};
use crate::solve::Budget;
use crate::teach::{Credit, Marks, PRACTICE_ONLY};

#[derive(Args)]
pub(super) struct MarksArgs {
    /// The lesson that was set, or the homework that was made from it
    lesson: PathBuf,
    /// The pupils' files, or a folder or a zip file of them
    #[arg(value_name = "HAND-IN", required = true)]
    hand_ins: Vec<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Write that table to a file, whose name ends in .xlsx or .csv
    #[arg(short, long, value_name = "FILE", conflicts_with = "csv")]
    output: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetArg,
}

impl MarksArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let lesson = LessonFile::open(&self.lesson).map_err(Failure::Unusable)?.lesson;
        if lesson.questions().next().is_none() {
            return Err(Failure::Unusable(format!(
                "{} has no questions to mark.",
                self.lesson.display()
            )));
        }
        let files = read_hand_ins(&self.hand_ins).map_err(Failure::Unusable)?.into();
        let solver = &mut self.budget.solver(Budget::DEFAULT)?;
        let marks = with_progress(solver, |solver| Marks::new(&lesson, &files, solver))?;
        marks.remarks.iter().cloned().try_for_each(warn)?;
        if marks.pupils.is_empty() {
            return Err(Failure::Unusable(
                "None of the files is a hand-in for this lesson.".into(),
            ));
        }
        let sheet =
            |format: SheetFormat| format.written(&marks.spreadsheet()).map_err(Failure::Unusable);
        match self.output {
            Some(path) => {
                let format = format_of(&path, &SheetFormat::ALL, SheetFormat::ending);
                let bytes = sheet(format.map_err(Failure::Unusable)?)?;
                write_all(&[(path, bytes)]).map_err(Failure::Unwritten)
            }
            None if self.csv => Ok(out.write_all(&sheet(SheetFormat::Csv)?)?),
            None => Ok(out.write_all(written(&lesson.title, &marks).as_bytes())?),
        }
    }
}

fn written(title: &str, marks: &Marks) -> String {
    let widest = marks.pupils.iter().map(|pupil| display_width(&pupil.name)).fold(5, usize::max);
    let row = |name: &str, cells: Vec<String>, total: String| {
        let cells = cells.iter().map(|cell| format!("{cell:>4}")).join("");
        let line = format!("{name}{}{cells}  {total}", " ".repeat(widest - display_width(name)));
        line.trim_end().to_owned()
    };
    let questions = 0..marks.questions.len();
    let mut lines =
        vec![format!("{title}: {}", words::count(marks.pupils.len(), "pupil")), String::new()];
    lines.push(row(
        "",
        questions.clone().map(|index| format!("Q{}", index + 1)).collect(),
        String::new(),
    ));
    for pupil in &marks.pupils {
        let signs = pupil.answers.iter().map(|answer| answer.credit.sign().into()).collect();
        lines.push(row(&pupil.name, signs, format!("{} of {}", pupil.score(), marks.out_of)));
    }
    let totals =
        questions.map(|index| marks.right(index).map_or(String::new(), |count| count.to_string()));
    lines.push(row("Right", totals.collect(), String::new()));
    let legend =
        Credit::ALL.map(|credit| format!("{} {}", credit.sign(), credit.meaning())).join("   ");
    lines.extend([String::new(), legend, String::new()]);
    lines.extend(
        (1..).zip(&marks.questions).map(|(number, question)| format!("Q{number}. {question}")),
    );
    if !marks.mistakes().is_empty() {
        lines.push("\nThe commonest mistakes".into());
        lines.extend(marks.mistakes().iter().map(|line| format!("  - {line}")));
    }
    for (index, question) in marks.questions.iter().enumerate() {
        let written =
            marks.pupils.iter().filter(|pupil| pupil.answers[index].credit == Credit::Written);
        for (place, pupil) in written.enumerate() {
            lines.extend(
                (place == 0).then(|| format!("\nFor you to read. Q{}. {question}", index + 1)),
            );
            lines.push(format!(
                "  {}: {}",
                pupil.name,
                pupil.answers[index].given.replace(char::is_control, " ")
            ));
        }
    }
    format!("{}\n\n{PRACTICE_ONLY}\n", lines.join("\n"))
}
