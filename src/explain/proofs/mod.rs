//! The proofs. Each gives its argument in general, beside the same step on one position.
//!
//! A proof is a script that runs from start to end each time, taking the choices made so far and
//! good defaults for the rest. So going back is only forgetting a choice.

mod addition;
mod bouton;
mod colon;
mod disguise;
mod guy_smith;
mod heads;
mod labelling;
mod mex;
mod mirroring;
mod misere;
mod moore;
mod pattern;
mod period;
mod script;
mod stealing;
mod sum;
mod wythoff;
mod zeckendorf;

use script::Script;

use super::{Choices, Slide};
use crate::figure::{Rich, words};
use crate::game::{Ending, Part, Position};
use crate::solve::{Budget, Solved, Solver};
use crate::syntax::{ParseError, Parsed, nearest};

/// The most parts that a proof's diagrams have room for.
const MAX_ROWS: usize = 20;

/// The work that may go into seeing whether a proof fits.
const GLANCE: u64 = 1_000_000;

/// Why a proof cannot be worked on a position.
pub(crate) type Misfit = String;

pub(crate) struct Proof {
    /// As the command line and lesson files name it.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    statement: &'static str,
    pub(crate) outline: &'static [&'static str],
    /// The names of the proofs whose results it uses.
    rests_on: &'static [&'static str],
    example: &'static str,
    /// Finds the position that the proof is worked on, which may be a part of the one given.
    subject: fn(&Position, &mut Solver) -> Solved<Result<Position, Misfit>>,
    script: fn(&mut Script<'_>, &Position) -> Solved<()>,
}

/// Each rests only on those before it.
pub(crate) static PROOFS: [Proof; 17] = [
    labelling::PROOF,
    mirroring::PROOF,
    bouton::PROOF,
    addition::PROOF,
    mex::PROOF,
    sum::PROOF,
    period::PROOF,
    guy_smith::PROOF,
    misere::PROOF,
    moore::PROOF,
    disguise::PROOF,
    heads::PROOF,
    colon::PROOF,
    stealing::PROOF,
    wythoff::PROOF,
    zeckendorf::PROOF,
    pattern::PROOF,
];

/// The heading over each group of the list, and the first proof under it.
const GROUPS: [(&str, &str); 5] = [
    ("Nim", "labelling"),
    ("Values and periods", "mex"),
    ("Relatives of Nim", "misere"),
    ("Games of their own", "stealing"),
    ("Any game", "pattern"),
];

impl PartialEq for Proof {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

impl Proof {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        PROOFS.iter().find(|proof| {
            proof.name.eq_ignore_ascii_case(&name.trim().replace('è', "e").replace([' ', '–'], "-"))
        })
    }

    /// The one that Prove opens with.
    pub(crate) fn of_nim() -> &'static Self {
        Self::named(bouton::PROOF.name).expect("it is in the list")
    }

    /// The proof of the pattern of whatever game is in hand.
    pub(crate) fn of_a_pattern() -> &'static Self {
        Self::named(pattern::PROOF.name).expect("it is in the list")
    }

    pub(crate) fn parse(text: &str) -> Parsed<&'static Self> {
        Self::named(text).ok_or_else(|| {
            let names = || PROOFS.iter().map(|proof| proof.name);
            let message = match nearest(&text.to_lowercase(), names()) {
                Some(name) => format!("There is no such proof. Did you mean “{name}”?"),
                None => format!("Expected the name of a proof: {}.", words::list(names(), "or")),
            };
            ParseError::new(0..text.len(), message)
        })
    }

    /// The heading of the group that it opens, if it opens one.
    pub(crate) fn heading(&self) -> Option<&'static str> {
        GROUPS.iter().find(|(_, first)| *first == self.name).map(|(heading, _)| *heading)
    }

    pub(crate) fn statement(&self) -> Rich {
        Rich::stressed(self.statement)
    }

    /// The same as one of its slides has it, which may be about that slide's game.
    pub(crate) fn statement_on(&self, slide: Option<&Slide>) -> Rich {
        slide.and_then(|slide| slide.theorem.clone()).unwrap_or_else(|| self.statement())
    }

    pub(crate) fn rests_on(&self) -> impl Iterator<Item = &'static Self> {
        self.rests_on.iter().filter_map(|name| Self::named(name))
    }

    /// The position that it is worked on, which has the last move losing if its example has.
    pub(crate) fn subject(&self, position: &Position) -> Position {
        if self.example().is_misere() {
            position.with_ending(Ending::Misere)
        } else {
            position.clone()
        }
    }

    /// A position that it fits well.
    pub(crate) fn example(&self) -> Position {
        self.example.parse().expect("the proofs' examples are valid notation")
    }

    fn fit(&self, position: &Position, solver: &mut Solver) -> Solved<Result<Position, Misfit>> {
        // The proof of a pattern shows for itself that play ends, at any size.
        match self != Self::of_a_pattern() && solver.has_cycles(position)? {
            true => {
                Ok(Err("This proof needs a game that is sure to end. Here the moves can go round \
                in a cycle."
                    .into()))
            }
            false => (self.subject)(position, solver),
        }
    }

    /// The proofs that are quickly seen to fit a position.
    pub(crate) fn fitting(position: &Position, solver: &mut Solver) -> Vec<&'static Self> {
        let fits = |proof: &&Self| {
            let subject =
                solver.on_budget(Budget::new(GLANCE), |solver| proof.fit(position, solver));
            matches!(subject, Ok(Ok(_)))
        };
        PROOFS.iter().filter(fits).collect()
    }

    /// Every slide, as these choices make it.
    pub(crate) fn slides(
        &self,
        position: &Position,
        choices: &Choices,
        solver: &mut Solver,
    ) -> Solved<Result<Vec<Slide>, Misfit>> {
        if self != Self::of_a_pattern() {
            position.can_move(&solver.budget())?;
        }
        let subject = match self.fit(position, solver)? {
            Ok(subject) => subject,
            Err(misfit) => return Ok(Err(misfit)),
        };
        let mut script = Script::new(choices, solver);
        (self.script)(&mut script, &subject)?;
        Ok(Ok(script.finish()))
    }
}

/// The needs that several proofs share: normal play, a move to try, and room to draw.
fn playable(position: &Position) -> Result<Position, Misfit> {
    if position.is_misere() {
        Err("This theorem is about games in which the last move wins. Here it loses.".into())
    } else if position.parts().len() > MAX_ROWS {
        Err(format!(
            "The theorem holds here, but its diagrams have room for only {MAX_ROWS} {}s.",
            position.noun()
        ))
    } else if position.is_over() {
        Err("No move can be made here, so there is nothing to try the argument on.".into())
    } else {
        Ok(position.clone())
    }
}

/// The one part of a position that is `what` the theorem is about, as `fits` says.
fn lone_part(
    position: &Position,
    what: &str,
    fits: impl Fn(&Part) -> bool,
) -> Result<Part, Misfit> {
    match position.parts() {
        [part] if fits(part) => playable(position).map(|_| part.clone()),
        _ => Err(format!("This theorem is about {what}, with nothing beside it.")),
    }
}

/// The position of that part alone, unless it is past the `room` that the diagrams have.
fn within(part: Part, has_room: bool, room: &str) -> Result<Position, Misfit> {
    has_room
        .then(|| Position::new([part]))
        .ok_or(format!("The theorem holds here, but its diagrams have room for only {room}."))
}

fn nim_piles(position: &Position) -> Result<Position, Misfit> {
    match position.parts().iter().position(|part| !part.rules.value_is_size()) {
        Some(part) => Err(format!(
            "This theorem is about Nim piles, and {} has another rule.",
            position.place(part)
        )),
        None => playable(position),
    }
}
