//! What one answer earns. It is marked afresh, so a file cannot bring its own marks.

use itertools::Itertools;

use crate::explain::{Block, listed};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Part, Played, Position};
use crate::solve::{Solved, Solver};
use crate::teach::{Activity, Game, Marking, Mistake, Opponent, Page, SavedWork, Seat, Task};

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

fn given(task: &Task, work: &SavedWork) -> String {
    let (form, attempt) = (task.form(), work.attempt(task.form().moves));
    let cell = |cell: &Option<u64>| cell.map_or("_".into(), |number| task.cell_text(number));
    let moves = attempt.moves.iter().filter_map(|mv| Some(listed(form.moves?, mv)));
    let texts = attempt
        .texts
        .iter()
        .take(form.boxes.len())
        .cloned()
        .chain(attempt.outcome.map(|outcome| outcome.to_string()));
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

pub(super) fn marked(page: &Page, work: &SavedWork, solver: &mut Solver) -> Solved<MarkedAnswer> {
    let plain = |credit, given: &str| {
        Ok(MarkedAnswer { credit, given: given.into(), mistake: None, mistaken: String::new() })
    };
    if !work.is_attempted() && work.first_wrong.is_none() {
        return plain(Credit::Blank, "");
    } else if let Some(task) = page.task() {
        let mut mark = |work: &SavedWork| task.mark(&work.attempt(task.form().moves), solver);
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
        let mistaken = at_first.clone().unwrap_or_else(|| given(&task, work));
        let given = given(&task, work)
            + &at_first.map_or(String::new(), |first| format!(" (at first: {first})"));
        return Ok(MarkedAnswer { credit, given, mistake, mistaken });
    } else if let Some(own) = page.work() {
        let working = own.working(solver)?;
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

/// A question as it was put, and then its answer.
pub(super) fn key(page: &Page, solver: &mut Solver) -> Solved<Vec<Block>> {
    let (mut blocks, heading) = (page.text.answered(solver)?, Rich::inked("Answer: ", Ink::Accent));
    let task = page.task();
    let position = task
        .as_ref()
        .map_or(Some(page.position.clone()).filter(|_| page.activity.shows_position()), |task| {
            task.position()
        });
    blocks.extend(task.iter().flat_map(Task::question));
    let named = |position: Position| {
        let sizes: Option<Vec<u64>> = position.parts().iter().map(Part::size).collect();
        match sizes.filter(|sizes| task.is_some() && (1..=8).contains(&sizes.len())) {
            Some(sizes) => rich![
                words::one_or_many(sizes.len(), "The pile is ", "The piles are "),
                words::list(sizes, "and"),
                "."
            ],
            None => format!("The position is {}.", position.name_in_full()).into(),
        }
    };
    blocks.extend(position.map(named).map(Block::Text));
    if let Some(task) = task {
        let answer = SavedWork::of_attempt(&task.worked(solver)?.answer);
        blocks.push(Block::Text(rich![heading, given(&task, &answer)]));
    } else if matches!(page.activity, Activity::Free { .. }) && !page.then.is_empty() {
        blocks.extend([Block::Text(heading)].into_iter().chain(page.then.answered(solver)?));
    }
    Ok(blocks)
}
