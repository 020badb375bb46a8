//! Text as LaTeX: explanations and proofs to paste, and worksheets to edit.

use std::fmt::Write;

use itertools::Itertools;

use super::handout::FIGURE_SCALE;
use super::tex::{document, escaped};
use super::{POINTS, Paper, tikz};
use crate::analysis::{Cell, Claim};
use crate::draw::{BitGrid, BitRow, Diagram, SizeTable};
use crate::explain::{Block, Proof, Slide};
use crate::figure::{Phrase, Rich};
use crate::game::{Nimber, Position};
use crate::teach::{Exercise, Handout};

fn rich(text: &Rich) -> String {
    let phrase = |phrase: &Phrase| match phrase.stress {
        Some(_) => format!(r"\textbf{{{}}}", escaped(&phrase.text)),
        None => escaped(&phrase.text),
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
fn blocks(blocks: &[Block], grid: impl Fn(&[Nimber]) -> BitGrid) -> String {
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
        let body = blocks(&claim.step(position).blocks, |values| BitGrid::new(position, values));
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
        rich(&proof.statement())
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
        if let Diagram::Bits(grid) = &slide.diagram {
            text += &columns(grid);
        }
    }
    text
}

fn exercise(exercise: &Exercise) -> String {
    let mut text = blocks(&exercise.blocks, |_| BitGrid::default());
    if let Some(figure) = &exercise.figure {
        let _ = writeln!(text, "\\smallskip\n{}\n", tikz::picture(figure, POINTS * FIGURE_SCALE));
    }
    if !exercise.blanks.is_empty() {
        let blanks = exercise
            .blanks
            .iter()
            .map(|name| format!(r"{}: \hrulefill", escaped(name)))
            .join(r"\quad ");
        let _ = writeln!(text, "\\vspace{{{}\\baselineskip}}\n{blanks}", exercise.room + 1);
    }
    format!("\\begin{{exercise}}\n{}\n\\end{{exercise}}\n\n", text.trim_end())
}

pub(super) fn handouts(handouts: &[Handout], paper: Paper) -> String {
    let mut body = String::from(
        r"\newcounter{exercise}
% An exercise is a box, so that a page never ends inside one.
\newenvironment{exercise}
  {\par\bigskip\stepcounter{exercise}\makebox[2.2em][l]{\textbf{\theexercise.}}%
   \begin{minipage}[t]{\dimexpr\linewidth-2.2em}\raggedright\setlength{\parskip}{3pt}}
  {\end{minipage}\par\smallskip}
\raggedbottom
",
    );
    for handout in handouts {
        let name = if handout.is_key {
            ""
        } else {
            "\\bigskip\nName: \\hrulefill\\hrulefill\\hrulefill\\quad Date: \\hrulefill\n\n"
        };
        let _ = write!(
            body,
            "\n\\clearpage\\setcounter{{exercise}}{{0}}\\setcounter{{page}}{{1}}\n\
             {{\\raggedright\\LARGE\\bfseries {}\\par}}\\medskip\n\
             {{\\small {}\\hfill {}}}\n\n{name}",
            escaped(&handout.title),
            escaped(&handout.subtitle()),
            escaped(&handout.origin)
        );
        body.extend(handout.exercises.iter().map(exercise));
    }
    document(
        &format!(
            "{},margin=2cm,includefoot",
            if paper == Paper::A4 { "a4paper" } else { "letterpaper" }
        ),
        &body,
    )
}
