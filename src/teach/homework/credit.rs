//! What one answer earns. It is marked afresh, so a file cannot bring its own marks.

use crate::analysis::{Consults, Cover};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Part, Position};
use crate::solve::{Solved, Solver};
use crate::teach::{
    Assignment, Attempt, Checking, Marking, Match, Mistake, Opponent, Page, Problem, SavedWork,
    Task,
};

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
    /// What was put when that was made.
    pub(super) mistaken: String,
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

impl MarkedAnswer {
    fn plain(credit: Credit, given: &str) -> Self {
        Self { credit, given: given.into(), mistake: None, mistaken: String::new() }
    }
}

/// It goes through the same models as the pupil's screen, so the two cannot disagree.
pub(super) fn marked(page: &Page, work: &SavedWork, solver: &mut Solver) -> Solved<MarkedAnswer> {
    if !work.is_attempted() && work.first_wrong.is_none() {
        return Ok(MarkedAnswer::plain(Credit::Blank, ""));
    }
    match page.task() {
        Some(Task::Solve(assignment)) if assignment.checking == Checking::AtTheEnd => {
            marked_question(&assignment.problem, work, solver)
        }
        Some(Task::Solve(assignment)) => marked_boxes(assignment, work, solver),
        Some(Task::Play(start, terms)) => {
            Ok(marked_game(&Match::resumed(&start, terms, work.game.as_ref())))
        }
        Some(Task::Write { .. }) | None => {
            Ok(MarkedAnswer::plain(Credit::Written, work.text().trim()))
        }
    }
}

/// The last answer counts, whether or not the pupil checked it.
fn marked_question(
    problem: &Problem,
    work: &SavedWork,
    solver: &mut Solver,
) -> Solved<MarkedAnswer> {
    let form = problem.form(solver)?;
    let last = work.answer.read_into(&form);
    let first = work.first_wrong.as_ref().map(|answer| answer.read_into(&form));

    let marking = problem.mark(&form, &last, solver)?;
    let first_marking =
        first.as_ref().map(|first| problem.mark(&form, first, solver)).transpose()?;
    let mistake = first_marking.iter().chain([&marking]).find_map(|marking| match marking {
        Marking::Wrong(diagnosis) => Some(diagnosis.mistake),
        _ => None,
    });
    let credit = match marking {
        Marking::Right if mistake.is_some() => Credit::Corrected,
        Marking::Right => Credit::Right,
        Marking::Wrong(_) => Credit::Wrong,
        Marking::Unfinished(_) => Credit::Unfinished,
    };

    let mut given = form.in_words(&last);
    let mistaken = form.in_words(first.as_ref().unwrap_or(&last));
    if mistaken != given {
        given += &format!(" (at first: {mistaken})");
    }
    Ok(MarkedAnswer { credit, given, mistake, mistaken })
}

fn marked_boxes(
    assignment: Assignment,
    work: &SavedWork,
    solver: &mut Solver,
) -> Solved<MarkedAnswer> {
    let given = assignment.given;
    let mut attempt = Attempt::resumed(assignment, work);
    attempt.consult(solver, &Cover::OFF)?;

    let to_fill = attempt.form().map_or(0, |form| form.boxes().len().saturating_sub(given));
    let credit = if attempt.is_done() { Credit::Right } else { Credit::Unfinished };
    Ok(MarkedAnswer::plain(credit, &format!("{} of {to_fill} boxes", attempt.saved().filled.len())))
}

fn marked_game(game: &Match) -> MarkedAnswer {
    let said = match game.best_result() {
        None => return MarkedAnswer::plain(Credit::Unfinished, "The game was not finished"),
        Some(_) if game.opponent() == Opponent::Friend => "Played to the end",
        Some(true) => "Won",
        Some(false) => "Did not win",
    };
    MarkedAnswer::plain(if game.is_done() { Credit::Right } else { Credit::Wrong }, said)
}

/// "The piles are 4 and 9.", where the rules have been stated.
fn position_in_words(position: &Position, has_rules: bool) -> Rich {
    let sizes: Option<Vec<u64>> = position.parts().iter().map(Part::size).collect();
    match sizes {
        Some(sizes) if has_rules && (1..=8).contains(&sizes.len()) => {
            let subject = words::one_or_many(sizes.len(), "The pile is ", "The piles are ");
            rich![subject, words::list(sizes, "and"), "."]
        }
        _ => format!("The position is {}.", position.name_in_full()).into(),
    }
}

/// A question as it was put, and then its answer.
pub(super) fn key(page: &Page, solver: &mut Solver) -> Solved<Vec<Block>> {
    let heading = Rich::inked("Answer: ", Ink::Accent);
    let mut blocks = page.text.answered(solver)?;
    if let Some(problem) = page.question() {
        let answer = problem.form(solver)?.in_words(&problem.solution(solver)?.entries);
        blocks.extend(problem.as_put());
        blocks.extend(
            problem.position().map(|position| Block::Text(position_in_words(&position, true))),
        );
        blocks.push(Block::Text(rich![heading, answer]));
        return Ok(blocks);
    }

    if page.activity.shows_position() {
        blocks.push(Block::Text(position_in_words(&page.position, false)));
    }
    if page.is_free_question() && !page.then.is_empty() {
        blocks.push(Block::Text(heading));
        blocks.extend(page.then.answered(solver)?);
    }
    Ok(blocks)
}
