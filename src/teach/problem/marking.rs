//! The verdict on an answer, and the ways in which a kind of problem reaches one.

use super::{Diagnosis, Entries, Form, Input, Mistake, Problem};
use crate::figure::words;
use crate::solve::{Solved, Solver, Stop};
use crate::syntax::ParseError;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Marking {
    Right,
    /// Something is missing or cannot be read. That is no mistake yet.
    Unfinished(String),
    Wrong(Diagnosis),
}

/// Why marking stops short of "right".
pub(crate) enum Halt {
    Marked(Marking),
    Stopped(Stop),
}

/// `Ok` means right so far, so that `?` leaves a check at the first fault.
pub(crate) type Checked<T = ()> = Result<T, Halt>;

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Fault(why) => unfinished(why),
            stop => Self::Stopped(stop),
        }
    }
}

impl From<Diagnosis> for Halt {
    fn from(diagnosis: Diagnosis) -> Self {
        Self::Marked(Marking::Wrong(diagnosis))
    }
}

impl From<ParseError> for Halt {
    fn from(error: ParseError) -> Self {
        unfinished(error.to_string())
    }
}

pub(super) fn unfinished(why: impl Into<String>) -> Halt {
    Halt::Marked(Marking::Unfinished(why.into()))
}

/// A wrong answer that betrays no particular mistake.
pub(super) fn slip(text: impl Into<String>) -> Checked {
    Err(Mistake::Slip.at(text.into()).into())
}

impl Problem {
    /// `form` is this problem's.
    pub(crate) fn mark(
        &self,
        form: &Form,
        entries: &Entries,
        solver: &mut Solver,
    ) -> Solved<Marking> {
        let checked =
            every_field_filled(form, entries).and_then(|()| self.check(form, entries, solver));
        match checked {
            Ok(()) => Ok(Marking::Right),
            Err(Halt::Marked(Marking::Wrong(diagnosis))) => {
                diagnosis.with_a_small_case(solver).map(Marking::Wrong)
            }
            Err(Halt::Marked(marking)) => Ok(marking),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }
}

fn every_field_filled(form: &Form, entries: &Entries) -> Checked {
    for (number, blank) in form.fields() {
        let is_missing =
            entries.get(number).is_none_or(|entry| entry.to_string().trim().is_empty());
        match blank.input {
            Input::Moves(_) => {}
            Input::Outcome { .. } if is_missing => return Err(unfinished("Say who wins first.")),
            _ if is_missing => return Err(unfinished(format!("Fill in “{}” first.", blank.name))),
            _ => {}
        }
    }
    Ok(())
}

/// Diagnoses the first wrong box. Those that it rests on come before it, so the trouble starts there.
pub(super) fn box_by_box(form: &Form, entries: &Entries) -> Checked {
    let mut empty = 0;
    for number in form.boxes() {
        match (entries.get(number), form.reason(number)) {
            (None, _) => empty += 1,
            (Some(given), Some(reason)) if *given != reason.answer() => {
                return Err(reason.diagnosis(given).into());
            }
            _ => {}
        }
    }
    match empty {
        0 => Ok(()),
        _ if empty == form.boxes().len() => {
            Err(unfinished("Fill in some cells first. Start where the game ends."))
        }
        _ => Err(unfinished(format!("Right so far, with {} to go.", words::count(empty, "cell")))),
    }
}
