//! A value as the mex of the options' values, and the usual ways of getting it wrong.

use itertools::Itertools;

use super::{NAMED, OPTIONS, Reason, leads};
use crate::figure::words;
use crate::game::{Move, Part, Position, Recurrence};
use crate::solve::{Solved, Solver, Stop};
use crate::teach::problem::mistakes::{mex_of, misread_mexes, singled_out};
use crate::teach::problem::{Diagnosis, Entry, Mistake};

/// The largest take that someone is thought to make by mistake.
const STRAY: u64 = 8;

/// What one move leaves.
#[derive(Debug, Default)]
struct Reached {
    name: String,
    value: u64,
    /// Its size, if it is one pile.
    size: Option<u64>,
    /// The values of its pieces, if the move leaves several.
    pieces: Vec<u64>,
}

#[derive(Debug)]
pub(crate) struct ValueFromOptions {
    here: String,
    pub(crate) value: u64,
    options: Vec<Reached>,
    /// Where the takes that the rule forbids would lead.
    strays: Vec<Reached>,
}

fn value_of(position: &Position, solver: &mut Solver) -> Solved<u64> {
    Ok(solver.judge(position)?.value().ok_or(Stop::Cycle)?.0)
}

impl Reached {
    fn by(position: &Position, mv: &Move, solver: &mut Solver) -> Solved<Self> {
        let after = position.after(mv);
        let mut pieces = Vec::new();
        if position.parts().len() == 1 && mv.leaves.len() > 1 {
            pieces.extend(solver.values(&after)?.into_iter().map(|value| value.0));
        }
        let size = after.parts().iter().exactly_one().ok().and_then(Part::size);
        Ok(Self { name: after.name(), value: value_of(&after, solver)?, size, pieces })
    }
}

impl ValueFromOptions {
    pub(crate) fn of(position: &Position, solver: &mut Solver) -> Solved<Self> {
        let moves = position.first_moves(OPTIONS, &solver.budget())?;
        let options = moves.iter().map(|mv| Reached::by(position, mv, solver)).try_collect()?;

        let mut strays = Vec::new();
        if let [pile] = position.parts()
            && let Recurrence::Subtraction(_) = pile.rules.recurrence()
        {
            let size = pile.state.size();
            for take in 1..=size.min(STRAY) {
                let mv = Move::to_size(0, size - take);
                if !moves.contains(&mv) {
                    strays.push(Reached::by(position, &mv, solver)?);
                }
            }
        }
        Ok(Self { here: position.name(), value: value_of(position, solver)?, options, strays })
    }

    /// For a position and its options as a picture names them.
    pub(crate) fn named(here: String, options: Vec<(String, u64)>) -> Self {
        let value = mex_of(&options.iter().map(|(_, value)| *value).collect_vec());
        let reached = |(name, value)| Reached { name, value, ..Reached::default() };
        Self {
            here,
            value,
            options: options.into_iter().map(reached).collect(),
            strays: Vec::new(),
        }
    }

    fn leads(&self) -> String {
        leads(&self.here, self.options.iter().map(|option| option.name.as_str()))
    }

    fn worth(&self) -> String {
        let worth = |option: &Reached| match &option.pieces[..] {
            [] => option.value.to_string(),
            pieces => format!("{} = {}", words::unbroken(&pieces.iter().join(" ⊕ ")), option.value),
        };
        let subject = words::one_or_many(self.options.len(), "That is", "Those are");
        let values = words::shortened(self.options.iter().map(worth), NAMED);
        format!("{subject} worth {}.", words::list(values, "and"))
    }

    /// The value that each usual mistake would give, with what to say of it.
    fn mistakes(&self) -> Vec<(Mistake, u64, String)> {
        let here = &self.here;
        let values = self.options.iter().map(|option| option.value).collect_vec();
        let listed = format!("{} {}", self.leads(), self.worth());
        let mut all = Vec::new();

        for (mistake, gives) in misread_mexes(&values) {
            all.push((mistake, gives, listed.clone()));
        }
        let sizes: Option<Vec<u64>> = self.options.iter().map(|option| option.size).collect();
        if let Some(sizes) = sizes {
            all.push((Mistake::MexOfSizes, mex_of(&sizes), listed));
        }
        for (index, Reached { name, value, .. }) in self.options.iter().enumerate() {
            let others = [&values[..index], &values[index + 1..]].concat();
            let text = format!("From {here} you can leave {name}, which is worth {value}.");
            all.push((Mistake::MissedMove, mex_of(&others), text));
        }
        for stray in &self.strays {
            let with_stray = [&values[..], &[stray.value]].concat();
            let text = format!("From {here} there is no move to {}. {}", stray.name, self.leads());
            all.push((Mistake::MoveOutsideTheSet, mex_of(&with_stray), text));
        }
        all
    }
}

impl Reason for ValueFromOptions {
    fn answer(&self) -> Entry {
        Entry::Number(self.value)
    }

    fn question(&self) -> String {
        format!("What is the value of {}?", self.here)
    }

    fn hints(&self) -> [String; 3] {
        const FIRST_MISSING: &str = "Which is the first of 0, 1, 2, … that is missing?";
        if self.options.is_empty() {
            return [
                format!("Is there any move from {}?", self.here),
                format!("With no move, the list of values is empty. {FIRST_MISSING}"),
                "Even 0 is missing.".into(),
            ];
        }
        [
            format!("{} Look at their values, not their sizes.", self.leads()),
            format!("{} {FIRST_MISSING}", self.worth()),
            format!("The first one missing is {}.", self.value),
        ]
    }

    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        if self.options.is_empty() {
            let why = format!("From {} there is no move, so no value is in the list.", self.here);
            return Mistake::Slip.at(why);
        }
        let given = given.number().unwrap_or_default();
        let usual = self.mistakes();
        let named = singled_out(usual.iter().map(|&(mistake, gives, _)| (mistake, gives)), given);
        for (mistake, gives, text) in usual {
            if mistake == named && gives == given {
                return named.at(text);
            }
        }

        let why = match self.options.iter().any(|option| option.value == given) {
            true => format!("So {given} is not missing."),
            false => format!("A smaller number than {given} is missing too."),
        };
        Mistake::Slip.at(format!("{} {} {why}", self.leads(), self.worth()))
    }

    fn is_found_by_moves(&self) -> bool {
        true
    }

    /// No arrow can show a move that splits a pile.
    fn aside(&self) -> Option<String> {
        let splits = self.options.iter().any(|option| !option.pieces.is_empty());
        splits.then(|| self.leads())
    }
}
