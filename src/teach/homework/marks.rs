//! Pupils against questions, with the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::credit::{MarkedAnswer, key, marked};
use super::{Collection, Submission};
use crate::analysis::{HidesNothing, Question};
use crate::explain::Block;
use crate::figure::words;
use crate::solve::{Solved, Solver};
use crate::teach::{Lesson, Mistake, Page};

const MOST_MISTAKES: usize = 12;
pub(crate) const PRACTICE_ONLY: &str =
    "This is practice, not a test: pupils have the solver too, and can check each answer.";

#[derive(Debug)]
pub(crate) struct Pupil {
    /// With the file's name too, where two pupils have the same name.
    pub(crate) name: String,
    pub(crate) answers: Vec<MarkedAnswer>,
    /// The latest first.
    pub(crate) hand_ins: Vec<Submission>,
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
    pub(crate) fn new(lesson: &Lesson, files: &Collection, solver: &mut Solver) -> Solved<Self> {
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

        for folder in files.sorted_out(lesson, &mut marks.remarks) {
            let paper = folder.counted();
            let mut name = paper.hand_in.name.clone();
            if folder.has_namesake {
                name += &format!(" ({})", paper.file);
            }
            let answers =
                pages.iter().zip(&paper.answers).map(|(page, work)| marked(page, work, solver));
            marks.pupils.push(Pupil {
                name,
                answers: answers.try_collect()?,
                hand_ins: folder.submissions(),
            });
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
                mended => {
                    format!(" {} put it right.", words::capitalised(&words::count(mended, "pupil")))
                }
            };
            let line = format!(
                "{mistake}: {}, in {noun} {places}.{mended}",
                words::count(pupils, "pupil")
            );
            (slip.is_none() || pupils > 1).then_some((Reverse(pupils), line))
        });
        lines.sorted().take(MOST_MISTAKES).map(|(_, line)| line).collect()
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct MarksFor(pub(crate) Lesson, pub(crate) Arc<Collection>);

/// They are for the teacher.
impl HidesNothing for MarksFor {}

impl Question for MarksFor {
    type Answer = Marks;

    fn answer(&self, solver: &mut Solver) -> Solved<Marks> {
        Marks::new(&self.0, &self.1, solver)
    }
}
