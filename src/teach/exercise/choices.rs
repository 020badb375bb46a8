//! A label or a value as it follows from the options, and the usual ways of getting it wrong.

use itertools::Itertools;

use super::mistakes::{Diagnosis, Mistake, mex_of, misread_mexes, singled_out};
use super::worked::label;
use crate::analysis::Labels;
use crate::figure::words;
use crate::game::{Move, Outcome, Position, Recurrence};
use crate::solve::{Solved, Solver};

/// The most moves from one position that are looked through, and that are named.
const OPTIONS: usize = 200;
const NAMED: usize = 12;
/// The largest take that someone is thought to make by mistake.
const STRAY: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
struct Reached {
    name: String,
    label: u64,
    /// Its size, if it is one pile.
    size: Option<u64>,
    /// The values of its pieces, if the move leaves several.
    pieces: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    here: String,
    labels: Labels,
    is_misere: bool,
    answer: u64,
    /// The largest value that a key should offer.
    largest: u64,
    options: Vec<Reached>,
    /// Where the takes that the rule forbids would lead.
    strays: Vec<Reached>,
}

impl Choices {
    pub(crate) fn of(cell: &Position, labels: Labels, solver: &mut Solver) -> Solved<Self> {
        let (moves, answer) =
            (cell.first_moves(OPTIONS, &solver.budget())?, label(cell, labels, solver)?);
        let mut choice = |mv: &Move| {
            let after = cell.after(mv);
            let is_split =
                labels == Labels::Values && cell.parts().len() == 1 && mv.leaves.len() > 1;
            let pieces = if is_split { solver.values(&after)? } else { Vec::new() };
            Ok(Reached {
                name: after.name(),
                label: label(&after, labels, solver)?,
                size: after.parts().iter().exactly_one().ok().and_then(|part| part.size()),
                pieces: pieces.into_iter().map(|value| value.0).collect(),
            })
        };
        let strays = match cell.parts() {
            [pile] if matches!(pile.rules.recurrence(), Recurrence::Subtraction(_)) => {
                let size = pile.state.size();
                let takes = (1..=size.min(STRAY)).map(|take| Move::to_size(0, size - take));
                takes
                    .filter(|mv| !moves.contains(mv))
                    .map(|mv| choice(&mv))
                    .collect::<Solved<_>>()?
            }
            _ => Vec::new(),
        };
        Ok(Self {
            here: cell.name(),
            labels,
            is_misere: cell.is_misere(),
            answer,
            largest: answer.max(4),
            options: moves.iter().map(&mut choice).collect::<Solved<_>>()?,
            strays,
        })
    }

    /// Calls the position and its options by the names that a picture gives them.
    pub(crate) fn named(mut self, here: &str, options: Vec<(String, u64)>) -> Self {
        let choice = |(name, label)| Reached { name, label, size: None, pieces: Vec::new() };
        (self.here, self.options) = (here.into(), options.into_iter().map(choice).collect());
        self
    }

    /// Offers keys up to `largest`, which is the same for a whole table.
    pub(crate) fn offer_up_to(&mut self, largest: u64) {
        self.largest = self.largest.max(largest);
    }

    pub(crate) fn answer(&self) -> u64 {
        self.answer
    }

    pub(crate) fn largest(&self) -> Option<u64> {
        (self.labels == Labels::Values).then_some(self.largest)
    }

    pub(crate) fn question(&self) -> String {
        match self.labels {
            Labels::Outcomes => format!("Which label does {} get?", self.here),
            Labels::Values => format!("What is the value of {}?", self.here),
        }
    }

    /// What each move leaves, if some move splits, which no arrow can show.
    pub(crate) fn splits(&self) -> Option<String> {
        self.options.iter().any(|option| !option.pieces.is_empty()).then(|| self.leads())
    }

    fn leads(&self) -> String {
        let names = words::shortened(self.options.iter().map(|option| option.name.clone()), NAMED);
        format!("From {} you can leave {}.", self.here, words::list(names, "or"))
    }

    fn worth(&self) -> String {
        let worth = |option: &Reached| match &option.pieces[..] {
            [] => option.label.to_string(),
            pieces => format!("{} = {}", words::unbroken(&pieces.iter().join(" ⊕ ")), option.label),
        };
        let subject = words::one_or_many(self.options.len(), "That is", "Those are");
        format!(
            "{subject} worth {}.",
            words::list(words::shortened(self.options.iter().map(worth), NAMED), "and")
        )
    }

    fn stuck(&self) -> String {
        format!(
            "From {} there is no move. So the other player made the last move, and {}.",
            self.here,
            if self.is_misere { "has lost" } else { "has won" }
        )
    }

    fn first_p(&self) -> Option<&Reached> {
        self.options.iter().find(|option| option.label == 0)
    }

    /// A nudge, a method, and the step before the answer.
    pub(crate) fn hints(&self) -> [String; 3] {
        let here = &self.here;
        match (self.labels, self.options.is_empty()) {
            (Labels::Outcomes, true) => [
                format!("It is your turn at {here}. Is there any move that you can make?"),
                "P means that the player to move loses, and N that the player to move wins.".into(),
                self.stuck(),
            ],
            (Labels::Values, true) => [
                format!("Is there any move from {here}?"),
                "With no move, the list of values is empty. Which is the first of 0, 1, 2, … \
                 that is missing?"
                    .into(),
                "Even 0 is missing.".into(),
            ],
            (Labels::Outcomes, false) => [
                format!("{} Look at the labels there.", self.leads()),
                "If a move leads to a P, you can hand the other player a loss: that is N. If no \
                 move does, it is P."
                    .into(),
                self.first_p().map_or("Every move leads to an N.".into(), |option| {
                    format!("You can move to {}, which is P.", option.name)
                }),
            ],
            (Labels::Values, false) => [
                format!("{} Look at their values, not their sizes.", self.leads()),
                format!("{} Which is the first of 0, 1, 2, … that is missing?", self.worth()),
                format!("The first one missing is {}.", self.answer),
            ],
        }
    }

    /// The value that each usual mistake would give, with what to say of it.
    fn mistakes(&self) -> Vec<(Mistake, u64, String)> {
        let values = self.options.iter().map(|option| option.label).collect_vec();
        let listed = format!("{} {}", self.leads(), self.worth());
        let mut all =
            misread_mexes(&values).map(|(idea, gives)| (idea, gives, listed.clone())).collect_vec();
        if let Some(sizes) =
            self.options.iter().map(|option| option.size).collect::<Option<Vec<_>>>()
        {
            all.push((Mistake::MexOfSizes, mex_of(&sizes), listed));
        }
        for (index, missed) in self.options.iter().enumerate() {
            let others = [&values[..index], &values[index + 1..]].concat();
            let text = format!(
                "From {} you can leave {}, which is worth {}.",
                self.here, missed.name, missed.label
            );
            all.push((Mistake::MissedMove, mex_of(&others), text));
        }
        for stray in &self.strays {
            let text =
                format!("From {} there is no move to {}. {}", self.here, stray.name, self.leads());
            all.push((
                Mistake::MoveOutsideTheSet,
                mex_of(&[&values[..], &[stray.label]].concat()),
                text,
            ));
        }
        all
    }

    /// With so few labels to choose from, a wrong one singles out no mistake.
    pub(crate) fn diagnosis(&self, given: u64) -> Diagnosis {
        let slip = |text: String| Mistake::Slip.at(text);
        let drawn = Outcome::D.height();
        match (self.labels, self.first_p()) {
            (Labels::Outcomes, _) if self.options.is_empty() => slip(self.stuck()),
            (Labels::Values, _) if self.options.is_empty() => {
                slip(format!("From {} there is no move, so no value is in the list.", self.here))
            }
            (Labels::Outcomes, Some(option)) => slip(format!(
                "From {} you can leave {}, which is P. The other player then loses.",
                self.here, option.name
            )),
            (Labels::Outcomes, None) if self.answer == drawn => slip(format!(
                "{} No P is among them, but not all are N. So nobody can force a win.",
                self.leads()
            )),
            (Labels::Outcomes, None) if given == drawn => slip(format!(
                "{} Every move leads to an N, so the player to move loses.",
                self.leads()
            )),
            (Labels::Outcomes, None) => slip(format!(
                "{} No P is among them, so the player to move has no good move.",
                self.leads()
            )),
            (Labels::Values, _) => {
                let usual = self.mistakes();
                let named = singled_out(usual.iter().map(|&(idea, gives, _)| (idea, gives)), given);
                let why = match self.options.iter().any(|option| option.label == given) {
                    true => format!("So {given} is not missing."),
                    false => format!("A smaller number than {given} is missing too."),
                };
                match usual.into_iter().find(|&(idea, gives, _)| (idea, gives) == (named, given)) {
                    Some((.., text)) => named.at(text),
                    None => slip(format!("{} {} {why}", self.leads(), self.worth())),
                }
            }
        }
    }
}
