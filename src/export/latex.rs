//! Text as LaTeX: explanations and proofs to paste, and worksheets to edit.

use std::fmt::Write;

use itertools::Itertools;

use super::handout::figure_scale;
use super::tex::{document, escaped, mathematics};
use super::{POINTS, Paper, tikz};
use crate::analysis::{Cell, Claim};
use crate::draw::{BitGrid, BitRow, Diagram, SizeTable};
use crate::explain::{Block, Proof, Slide};
use crate::figure::{Phrase, Rich};
use crate::game::{Nimber, Position};
use crate::teach::{Exercise, Handout, Readers};

fn rich(text: &Rich) -> String {
    let phrase = |phrase: &Phrase| {
        let within = |text: String, (is_on, command): (bool, &str)| match is_on {
            true => format!(r"\{command}{{{text}}}"),
            false => text,
        };
        match &phrase.formula {
            Some(formula) if formula.is_displayed => format!(r"\[{}\]", mathematics(formula)),
            Some(formula) => format!(r"\({}\)", mathematics(formula)),
            None => [(phrase.italic, "emph"), (phrase.stress.is_some(), "textbf")]
                .into_iter()
                .fold(phrase.text.split('\n').map(escaped).join("\\leavevmode\\newline\n"), within),
        }
    };
    text.phrases().iter().map(phrase).collect()
}

fn columns(grid: &BitGrid) -> String {
    let width = grid
        .rows
        .iter()
        .chain(&grid.totals)
        .map(|row| row.value)
        .map(Nimber::width)
        .fold(1, u32::max) as usize;
    let row = |row: &BitRow| {
        let note = row.note.as_ref().map_or(String::new(), |(note, _)| escaped(note));
        format!(
            "{} & {} & \\texttt{{{:0width$b}}} & {note} \\\\\n",
            escaped(&row.name),
            row.value,
            row.value.0
        )
    };
    let rule = if grid.totals.is_empty() { "" } else { "\\hline\n" };
    let [rows, totals] =
        [&grid.rows, &grid.totals].map(|rows| rows.iter().map(row).collect::<String>());
    format!(
        "\\begin{{center}}\\begin{{tabular}}{{lrrl}}\n{rows}{rule}{totals}\\end{{tabular}}\\end{{center}}\n"
    )
}

fn sizes(table: &SizeTable) -> String {
    let numbered: Vec<_> = table.cells.iter().enumerate().collect();
    let rows = |row: &[(usize, &Cell)]| {
        format!(
            "\\begin{{center}}\\begin{{tabular}}{{l|{}}}\nSize & {} \\\\\n{} & {}\n\\end{{tabular}}\\end{{center}}\n",
            "c".repeat(row.len()),
            row.iter().map(|(size, _)| size).join(" & "),
            table.heading(),
            row.iter().map(|(_, cell)| cell).join(" & ")
        )
    };
    numbered.chunks(table.across(14)).map(rows).collect()
}

/// `grid` makes the binary columns, for passages that have them.
pub(super) fn blocks(blocks: &[Block], grid: impl Fn(&[Nimber]) -> BitGrid) -> String {
    let block = |block: &Block| match block {
        Block::Text(text) => format!("{}\n\n", rich(text)),
        Block::Formula(formula) => format!("\\begin{{quote}}{}\\end{{quote}}\n", rich(formula)),
        Block::Item(item) => format!("\\item {}\n", rich(item)),
        Block::Table(table) => sizes(table),
        Block::Columns { values, with_sum: true } => columns(&grid(values)),
        Block::Columns { values, .. } => columns(&grid(values).without_sum()),
    };
    let group = |group: &[Block]| match (&group[0], group.iter().map(block).collect::<String>()) {
        (Block::Item(_), items) => format!(
            "\\begin{{itemize}}\\setlength{{\\itemsep}}{{0pt}}\\setlength{{\\parskip}}{{0pt}}\n\
             {items}\\end{{itemize}}\n"
        ),
        (_, text) => text,
    };
    blocks.chunk_by(|a, b| matches!((a, b), (Block::Item(_), Block::Item(_)))).map(group).collect()
}

/// To be pasted into a document. It needs no package.
pub(crate) fn steps_in_latex(position: &Position, claims: &[Claim]) -> String {
    let mut text = format!("\\subsection*{{{}}}\n", escaped(&position.to_string()));
    for (number, claim) in (1..).zip(claims) {
        let body = blocks(&claim.step(position).words, |values| BitGrid::new(position, values));
        let _ = write!(
            text,
            "\\subsubsection*{{{number}. {}}}\n{body}",
            escaped(&claim.title(position))
        );
    }
    text
}

pub(crate) fn proof_in_latex(proof: &Proof, position: &Position, slides: &[Slide]) -> String {
    let heading = format!("{}, on {}", proof.title, proof.subject(position));
    let mut text = format!(
        "\\subsection*{{{}}}\n\\textbf{{Theorem.}} {}\n",
        escaped(&heading),
        rich(&proof.statement_on(slides.first()))
    );
    for (index, slide) in slides.iter().enumerate() {
        let _ = writeln!(text, "\n\\subsubsection*{{{}. {}}}", index + 1, escaped(&slide.title));
        for (heading, passage) in slide.passages(&slides[..index]) {
            let _ = write!(
                text,
                "\\emph{{{heading}.}} {}",
                blocks(passage, |values| BitGrid::new(position, values))
            );
        }
        if let Some(Diagram::Bits(grid)) = slide.diagram() {
            text += &columns(grid);
        }
    }
    text
}

fn exercise(exercise: &Exercise, paper: Paper) -> String {
    let passage = |passage: &[Block]| blocks(passage, |_| BitGrid::default());
    let mut text = match (escaped(&exercise.title), exercise.is_numbered) {
        (title, _) if title.is_empty() => title,
        (title, true) => format!("\\textbf{{{title}}}\\par\\nopagebreak\n"),
        (title, false) => format!("\\subsection*{{{title}}}\n"),
    };
    text += &passage(&without_columns(&exercise.blocks));
    if let Some(figure) = &exercise.figure {
        let unit = POINTS * figure_scale(figure, paper.room());
        let _ = writeln!(text, "\\nopagebreak\\smallskip\n{}\n", tikz::picture(figure, unit));
    }
    text += &passage(&exercise.closing);
    let blanks = exercise
        .blanks
        .iter()
        .map(|name| format!(r"{}: \hrulefill", escaped(name)))
        .join(r"\quad ");
    text += &match exercise.room {
        lines if blanks.is_empty() => "\\answerline\n".repeat(lines.into()),
        lines => format!("\\vspace{{{}\\baselineskip}}\n{blanks}\n", lines + 1),
    };
    if !exercise.notes.is_empty() {
        let notes = passage(&exercise.notes);
        let _ = write!(
            text,
            "\\begin{{quote}}\\small\\textbf{{Notes for the teacher}}\\par\n{notes}\\end{{quote}}\n"
        );
    }
    let letters: usize = [&exercise.blocks, &exercise.closing, &exercise.notes]
        .map(|part| passage(part).len())
        .iter()
        .sum();
    match (exercise.is_numbered, letters + 120 * usize::from(exercise.room) < 2400) {
        (true, true) => format!("\\begin{{exercise}}\n{}\n\\end{{exercise}}\n\n", text.trim_end()),
        (true, false) => {
            format!("\\begin{{longexercise}}\n{}\n\\end{{longexercise}}\n\n", text.trim_end())
        }
        (false, _) => format!("\\medskip\n{}\n\n", text.trim_end()),
    }
}

/// Where a figure stands beside the words, it has the columns.
pub(super) fn without_columns(blocks: &[Block]) -> Vec<Block> {
    blocks.iter().filter(|block| !matches!(block, Block::Columns { .. })).cloned().collect()
}

pub(super) fn handouts(handouts: &[Handout], paper: Paper) -> String {
    let mut body = String::from(
        r"\newcounter{exercise}
% An exercise is a box, so that a page never ends inside one, unless it is long.
\newenvironment{exercise}
  {\par\bigskip\stepcounter{exercise}\makebox[2.2em][l]{\textbf{\theexercise.}}%
   \begin{minipage}[t]{\dimexpr\linewidth-2.2em}\raggedright\setlength{\parskip}{3pt}}
  {\end{minipage}\par\smallskip}
\newenvironment{longexercise}
  {\stepcounter{exercise}\begin{list}{}{\leftmargin2.2em\labelwidth2.2em\labelsep0pt}%
   \item[\textbf{\theexercise.}\hfill]}
  {\end{list}}
\newcommand\answerline{\par\rule{0pt}{19pt}\textcolor{black!30}{\hrulefill}\par}
\raggedbottom\raggedright\setlength{\parskip}{3pt}
",
    );
    for handout in handouts {
        let name = match handout.readers {
            Readers::Solvers => {
                "\\bigskip\nName: \\hrulefill\\hrulefill\\hrulefill\\quad Date: \\hrulefill\n\n"
            }
            _ => "",
        };
        let _ = write!(
            body,
            "\n\\clearpage\\setcounter{{exercise}}{{0}}\\setcounter{{page}}{{1}}\n\
             {{\\raggedright\\LARGE\\bfseries {}\\par}}\\medskip\n\
             {{\\small {}\\hfill {}}}\n\n{name}\\medskip\n{}",
            escaped(&handout.title),
            escaped(&handout.subtitle()),
            escaped(&handout.origin),
            blocks(&handout.preface, |_| BitGrid::default())
        );
        body.extend(handout.exercises.iter().map(|next| exercise(next, paper)));
    }
    let size = if paper == Paper::A4 { "a4paper" } else { "letterpaper" };
    document(&format!("{size},margin=2cm,includefoot"), &body)
}
