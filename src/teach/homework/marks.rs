//! Pupils against questions, with the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::credit::{MarkedAnswer, key, marked};
use super::{Credit, HandIn};
use crate::analysis::{HidesNothing, Question};
use crate::explain::Block;
use crate::figure::words;
use crate::solve::{Solved, Solver};
use crate::teach::{Lesson, Mistake, Page, SavedWork};

pub(crate) const MOST_HAND_INS: usize = 500;
const MOST_MISTAKES: usize = 12;
pub(crate) const PRACTICE_ONLY: &str =
    "This is practice, not a test: pupils have the solver too, and can check each answer.";

/// A file's name, and what is in it or what is wrong with it.
pub(crate) type Received = (String, Result<HandIn, String>);

#[derive(Debug)]
pub(crate) struct Pupil {
    /// With the file's name too, where two files have the same name in them.
    pub(crate) name: String,
    pub(crate) answers: Vec<MarkedAnswer>,
}

#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub(crate) questions: Vec<String>,
    /// Each question as it was put, and then its answer.
    pub(crate) keys: Vec<Vec<Block>>,
    /// Whether the solver can mark each, and how many it can.
    is_marked: Vec<bool>,
    pub(crate) out_of: usize,
    pub(crate) pupils: Vec<Pupil>,
    /// A sentence for each file that was left out, or needs a look.
    pub(crate) remarks: Vec<String>,
}

impl Pupil {
    pub(crate) fn score(&self) -> usize {
        self.answers.iter().filter(|answer| answer.credit.is_right()).count()
    }
}

impl Marks {
    pub(crate) fn new(lesson: &Lesson, files: &[Received], solver: &mut Solver) -> Solved<Self> {
        let pages = lesson.questions().map(|(_, page)| page).collect_vec();
        let is_marked = pages.iter().map(|page| !page.is_free_question()).collect_vec();
        let out_of = is_marked.iter().filter(|&&is_marked| is_marked).count();
        let question =
            |page: &&Page| words::both_ends(&page.caption().split_whitespace().join(" "), 70);
        let mut marks = Self {
            questions: pages.iter().map(question).collect(),
            is_marked,
            out_of,
            ..Self::default()
        };
        let mut kept: Vec<(&str, &HandIn, Vec<&SavedWork>)> = Vec::new();
        let is_namesake = |a: &HandIn, b: &HandIn| a.name.to_lowercase() == b.name.to_lowercase();
        for (file, contents) in files {
            let remark = match contents
                .as_ref()
                .map(|hand_in| (hand_in, hand_in.answers_to(lesson)))
            {
                Err(why) => format!("{file} {why}, and is left out. Ask for it again."),
                Ok((hand_in, None)) if hand_in.has_title_of(lesson) => {
                    format!(
                        "{file} is for another lesson with this title, which has other questions. It is left out."
                    )
                }
                Ok((hand_in, None)) => {
                    format!(
                        "{file} is for another lesson, “{}”, and is left out.",
                        words::both_ends(&hand_in.lesson.split_whitespace().join(" "), 60)
                    )
                }
                Ok((hand_in, Some(answers))) => {
                    let mut namesakes =
                        kept.iter().filter(|(_, other, _)| is_namesake(other, hand_in));
                    let first = namesakes.clone().next().map(|(file, ..)| *file);
                    if let Some((same, ..)) = namesakes.find(|(.., theirs)| *theirs == answers) {
                        format!("{file} is a second copy of {same}, and is left out.")
                    } else {
                        kept.push((file, hand_in, answers));
                        let Some(first) = first else { continue };
                        format!(
                            "{file} and {first} are both from {}, with different answers. Both are shown.",
                            hand_in.name
                        )
                    }
                }
            };
            marks.remarks.push(remark);
        }
        for (file, hand_in, answers) in &kept {
            let is_shared =
                kept.iter().filter(|(_, other, _)| is_namesake(other, hand_in)).count() > 1;
            let name =
                if is_shared { format!("{} ({file})", hand_in.name) } else { hand_in.name.clone() };
            let answers = pages.iter().zip(answers).map(|(page, work)| marked(page, work, solver));
            marks.pupils.push(Pupil { name, answers: answers.try_collect()? });
        }
        marks.pupils.sort_by_cached_key(|pupil| {
            pupil.name.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect::<String>()
        });
        marks.keys = pages.iter().map(|page| key(page, solver)).try_collect()?;
        Ok(marks)
    }

    /// How many pupils have a question right, if the solver can tell.
    pub(crate) fn right(&self, question: usize) -> Option<usize> {
        let right = self.pupils.iter().filter(|pupil| pupil.answers[question].credit.is_right());
        self.is_marked[question].then(|| right.count())
    }

    /// A line for each mistake, the commonest first. One that has no name is listed if two pupils share it.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        let mut by_kind = BTreeMap::<_, Vec<(usize, u64, bool)>>::new();
        for (pupil, Pupil { answers, .. }) in self.pupils.iter().enumerate() {
            for (question, answer) in (1..).zip(answers) {
                let kind = match answer.mistake {
                    None => continue,
                    Some(Mistake::Slip) => (
                        format!("Answered “{}”", words::both_ends(&answer.mistaken, 70)),
                        Some(question),
                    ),
                    Some(mistake) => (mistake.for_the_teacher().into(), None),
                };
                by_kind.entry(kind).or_default().push((pupil, question, answer.credit.is_right()));
            }
        }
        let lines = by_kind.into_iter().filter_map(|((mistake, slip), cases)| {
            let pupils = cases.iter().map(|(pupil, ..)| pupil).unique().count();
            let still = cases
                .iter()
                .filter(|(.., is_right)| !is_right)
                .map(|(pupil, ..)| pupil)
                .unique()
                .count();
            let questions =
                cases.iter().map(|&(_, question, _)| question).sorted().dedup().collect_vec();
            let noun = words::one_or_many(questions.len(), "question", "questions");
            let places = words::list(words::shortened(questions, 8), "and");
            let mended = match pupils - still {
                0 => String::new(),
                mended => format!(" {mended} of them put it right."),
            };
            let line = format!(
                "{mistake}: {}, in {noun} {places}.{mended}",
                words::count(pupils, "pupil")
            );
            (slip.is_none() || pupils > 1).then_some((Reverse(pupils), line))
        });
        lines.sorted().take(MOST_MISTAKES).map(|(_, line)| line).collect()
    }

    /// For a spreadsheet: a row for each pupil, under the headings.
    pub(crate) fn rows(&self) -> Vec<Vec<String>> {
        let numbered =
            (1..).zip(&self.questions).map(|(number, question)| format!("Q{number}. {question}"));
        let headings = ["Name", "Right", "Out of"]
            .map(String::from)
            .into_iter()
            .chain(numbered)
            .chain(["Mistakes".into()]);
        let row = |pupil: &Pupil| {
            let cell = |answer: &MarkedAnswer| match answer.credit {
                Credit::Written => as_text(&answer.given),
                credit => credit.name().into(),
            };
            let mistakes = (1..).zip(&pupil.answers).filter_map(|(number, answer)| {
                Some(match answer.mistake? {
                    Mistake::Slip => {
                        format!("Q{number}: Answered “{}”", in_one_cell(&answer.mistaken))
                    }
                    mistake => format!("Q{number}: {}", mistake.for_the_teacher()),
                })
            });
            let front = [as_text(&pupil.name), pupil.score().to_string(), self.out_of.to_string()];
            front
                .into_iter()
                .chain(pupil.answers.iter().map(cell))
                .chain([{ mistakes }.join(". ")])
                .collect()
        };
        [headings.collect()].into_iter().chain(self.pupils.iter().map(row)).collect()
    }
}

/// Where the separator is a semicolon, one inside a cell could start another.
fn in_one_cell(text: &str) -> String {
    text.split_whitespace().join(" ").replace(';', ",")
}

/// A spreadsheet takes a cell that starts with a sign for a formula, and one that starts with a
/// digit for a number or a date. An apostrophe keeps it text.
fn as_text(cell: &str) -> String {
    let is_truth = ["true", "false"].contains(&cell.to_lowercase().as_str());
    let cell = in_one_cell(cell);
    if cell.starts_with(char::is_alphabetic) && !is_truth { cell } else { format!("'{cell}") }
}

#[derive(Clone, PartialEq)]
pub(crate) struct MarksFor(pub(crate) Lesson, pub(crate) Arc<Vec<Received>>);

/// They are for the teacher.
impl HidesNothing for MarksFor {}

impl Question for MarksFor {
    type Answer = Marks;

    fn answer(&self, solver: &mut Solver) -> Solved<Marks> {
        Marks::new(&self.0, &self.1, solver)
    }
}
