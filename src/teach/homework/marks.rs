//! Pupils against questions. Every answer is marked afresh, so a file cannot bring its own marks.

use itertools::Itertools;

use super::HandIn;
use super::hand_in::is_attempted;
use crate::figure::words;
use crate::game::{Played, Position};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{
    Activity, Game, Lesson, Marking, Mistake, Opponent, Page, SavedWork, Seat, Task,
};

pub(crate) const MOST_HAND_INS: usize = 500;
pub(crate) const PRACTICE_ONLY: &str =
    "This is practice, not a test: pupils have the solver too, and can check each answer.";

/// A file's name, and what is in it or what is wrong with it.
pub(crate) type Received = (String, Result<HandIn, String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    Right,
    /// Right, after a wrong try.
    Corrected,
    Wrong,
    Unfinished,
    Blank,
    /// An answer in words, for the teacher to read.
    Written,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MarkedAnswer {
    pub(crate) credit: Credit,
    /// What the pupil put, in a line.
    pub(crate) given: String,
    /// The first that was made, even if it was then put right.
    pub(crate) mistake: Option<Mistake>,
}

#[derive(Debug)]
pub(crate) struct Pupil {
    /// With the file's name too, where two files have the same name in them.
    pub(crate) name: String,
    pub(crate) answers: Vec<MarkedAnswer>,
}

#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub(crate) questions: Vec<String>,
    /// Whether the solver can mark each, and how many it can.
    is_marked: Vec<bool>,
    pub(crate) out_of: usize,
    pub(crate) pupils: Vec<Pupil>,
    /// A sentence for each file that was left out, or needs a look.
    pub(crate) remarks: Vec<String>,
}

impl Credit {
    pub(crate) const ALL: [Self; 6] =
        [Self::Right, Self::Corrected, Self::Wrong, Self::Unfinished, Self::Blank, Self::Written];

    pub(crate) fn meaning(self) -> &'static str {
        ["Right", "Right after a wrong try", "Wrong", "Unfinished", "No answer", "For you to read"]
            [self as usize]
    }

    pub(crate) fn sign(self) -> &'static str {
        ["✓", "(✓)", "✗", "…", "–", "¶"][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["right", "corrected", "wrong", "unfinished", "blank", "written"][self as usize]
    }

    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Corrected)
    }
}

impl Pupil {
    pub(crate) fn score(&self) -> usize {
        self.answers.iter().filter(|answer| answer.credit.is_right()).count()
    }
}

fn given(task: &Task, work: &SavedWork) -> String {
    let (form, attempt) = (task.form(), work.attempt(task.form().moves));
    let cell = |cell: &Option<u64>| cell.map_or("_".into(), |number| task.cell_text(number));
    let moves = attempt.moves.iter().filter_map(|mv| Some(form.moves?.label(mv)));
    let texts =
        attempt.texts.iter().cloned().chain(attempt.outcome.map(|outcome| outcome.to_string()));
    texts
        .chain([attempt.cells.iter().map(cell).join(" ")])
        .chain(moves)
        .filter(|text| !text.is_empty())
        .join("; ")
}

/// Who won, if the moves are those of a whole game.
fn winner(start: &Position, work: &SavedWork) -> Option<Seat> {
    let mut game = Game::new(start);
    for index in 0..work.moves.len().min(400) {
        game.play(Played::new(game.now(), work.move_in(index, game.now())?));
    }
    game.winner()
}

fn marked(
    page: &Page,
    work: &SavedWork,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<MarkedAnswer> {
    let plain =
        |credit, given: &str| Ok(MarkedAnswer { credit, given: given.into(), mistake: None });
    if !is_attempted(work) && work.first_wrong.is_none() {
        return plain(Credit::Blank, "");
    } else if let Some(task) = page.task() {
        let mut mark =
            |work: &SavedWork| task.mark(&work.attempt(task.form().moves), solver, budget);
        let mistake = |marking: &Marking| {
            if let Marking::Wrong(wrong) = marking { Some(wrong.mistake) } else { None }
        };
        let (last, first) = (mark(work)?, work.first_wrong.as_deref().map(mark).transpose()?);
        let mistake = first.as_ref().and_then(mistake).or(mistake(&last));
        let credit = match last {
            Marking::Right if mistake.is_some() => Credit::Corrected,
            Marking::Right => Credit::Right,
            Marking::Wrong(_) => Credit::Wrong,
            Marking::Unfinished(_) => Credit::Unfinished,
        };
        let at_first = work
            .first_wrong
            .as_deref()
            .map(|first| given(&task, first))
            .filter(|first| *first != given(&task, work));
        let given = given(&task, work)
            + &at_first.map_or(String::new(), |first| format!(" (at first: {first})"));
        return Ok(MarkedAnswer { credit, given, mistake });
    } else if let Some(own) = page.work() {
        let working = own.working(solver, budget)?;
        let boxes = own.given.min(working.blanks.len())..working.blanks.len();
        let done = work.filled.iter().unique().filter(|index| boxes.contains(index)).count();
        let is_done = done == boxes.len()
            && (working.seat.is_none() || winner(&page.position, work) == working.seat);
        return plain(
            if is_done { Credit::Right } else { Credit::Unfinished },
            &format!("{done} of {} boxes", boxes.len()),
        );
    }
    let Activity::Play { seat, must_win, opponent } = page.activity else {
        return plain(Credit::Written, work.texts[0].trim());
    };
    let seat = seat.unwrap_or(if work.goes_second { Seat::Second } else { Seat::First });
    match winner(&page.position, work) {
        None => plain(Credit::Unfinished, "The game was not finished"),
        Some(_) if opponent == Opponent::Friend => plain(Credit::Right, "Played to the end"),
        Some(winner) if winner == seat => plain(Credit::Right, "Won"),
        Some(_) => plain(if must_win { Credit::Wrong } else { Credit::Right }, "Lost"),
    }
}

impl Marks {
    pub(crate) fn new(
        lesson: &Lesson,
        files: &[Received],
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Self> {
        let pages = lesson.questions().map(|(_, page)| page).collect_vec();
        let is_marked =
            pages.iter().map(|page| !matches!(page.activity, Activity::Free { .. })).collect_vec();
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
                Err(why) => format!("{file} {why}, and is left out."),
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
            let answers =
                pages.iter().zip(answers).map(|(page, work)| marked(page, work, solver, budget));
            marks.pupils.push(Pupil { name, answers: answers.try_collect()? });
        }
        marks.pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(marks)
    }

    /// How many pupils have a question right, if the solver can tell.
    pub(crate) fn right(&self, question: usize) -> Option<usize> {
        let right = self.pupils.iter().filter(|pupil| pupil.answers[question].credit.is_right());
        self.is_marked[question].then(|| right.count())
    }

    /// A line for each mistake that has a name, the commonest first.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        let made = self.pupils.iter().enumerate().flat_map(|(pupil, Pupil { answers, .. })| {
            answers
                .iter()
                .enumerate()
                .filter_map(move |(question, answer)| Some((answer.mistake?, pupil, question)))
        });
        let by_kind = made
            .filter(|(mistake, ..)| *mistake != Mistake::Slip)
            .into_group_map_by(|(mistake, ..)| mistake.for_the_teacher());
        let line = |(mistake, cases): (&str, Vec<(Mistake, usize, usize)>)| {
            let pupils = cases.iter().map(|(_, pupil, _)| pupil).unique().count();
            let questions = cases
                .iter()
                .map(|(.., question)| *question as u64 + 1)
                .sorted()
                .dedup()
                .collect_vec();
            let noun = words::one_or_many(questions.len(), "question", "questions");
            let places = words::list(words::shortened(questions, 8), "and");
            (
                std::cmp::Reverse(pupils),
                format!("{mistake}: {}, in {noun} {places}.", words::count(pupils, "pupil")),
            )
        };
        by_kind.into_iter().map(line).sorted().map(|(_, line)| line).collect()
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
                Some(format!("Q{number}: {}", answer.mistake?.for_the_teacher()))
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

/// A spreadsheet takes a cell that starts with a sign for a formula, and one that starts with a
/// digit for a number or a date. An apostrophe keeps it text.
fn as_text(cell: &str) -> String {
    let is_truth = ["true", "false"].contains(&cell.to_lowercase().as_str());
    // Where the separator is a semicolon, one inside a cell could start another.
    let cell = cell.split_whitespace().join(" ").replace(';', ",");
    if cell.starts_with(char::is_alphabetic) && !is_truth { cell } else { format!("'{cell}") }
}
