//! A label, as it follows from the labels of the options.

use super::{OPTIONS, Reason, leads};
use crate::game::{Outcome, Position};
use crate::solve::{Solved, Solver};
use crate::teach::problem::{Diagnosis, Entry, Mistake};

#[derive(Debug)]
pub(crate) struct LabelFromOptions {
    pub(crate) here: String,
    pub(crate) is_misere: bool,
    pub(crate) outcome: Outcome,
    /// What each move leaves, by its name.
    pub(crate) options: Vec<(String, Outcome)>,
}

impl LabelFromOptions {
    pub(crate) fn of(position: &Position, solver: &mut Solver) -> Solved<Self> {
        let mut options = Vec::new();
        for mv in position.first_moves(OPTIONS, &solver.budget())? {
            let after = position.after(&mv);
            options.push((after.name(), solver.judge(&after)?.outcome()));
        }
        let outcome = solver.judge(position)?.outcome();
        Ok(Self { here: position.name(), is_misere: position.is_misere(), outcome, options })
    }

    fn leads(&self) -> String {
        leads(&self.here, self.options.iter().map(|(name, _)| name.as_str()))
    }

    fn stuck(&self) -> String {
        let fate = if self.is_misere { "has lost" } else { "has won" };
        format!(
            "From {} there is no move. So the other player made the last move, and {fate}.",
            self.here
        )
    }

    fn first_p(&self) -> Option<&str> {
        let (name, _) = self.options.iter().find(|(_, outcome)| outcome.is_p())?;
        Some(name)
    }
}

impl Reason for LabelFromOptions {
    fn answer(&self) -> Entry {
        Entry::Outcome(self.outcome)
    }

    fn question(&self) -> String {
        format!("Which label does {} get?", self.here)
    }

    fn hints(&self) -> [String; 3] {
        if self.options.is_empty() {
            return [
                format!("It is your turn at {}. Is there any move that you can make?", self.here),
                "P means that the player to move loses, and N that the player to move wins.".into(),
                self.stuck(),
            ];
        }
        let last = match self.first_p() {
            Some(name) => format!("You can move to {name}, which is P."),
            None if self.outcome.is_drawn() => {
                "No move leads to a P, but one leads to a draw.".into()
            }
            None => "Every move leads to an N.".into(),
        };
        let method = "If a move leads to a P, you can hand the other player a loss: that is N.";
        let otherwise = match self.options.iter().any(|(_, outcome)| outcome.is_drawn()) {
            true => "If every move leads to an N, it is P.",
            false => "If no move does, it is P.",
        };
        [
            format!("{} Look at the labels there.", self.leads()),
            format!("{method} {otherwise}"),
            last,
        ]
    }

    /// With so few labels to choose from, a wrong one singles out no mistake.
    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        if self.options.is_empty() {
            return Mistake::Slip.at(self.stuck());
        }
        if let Some(name) = self.first_p() {
            let here = &self.here;
            let why = format!(
                "From {here} you can leave {name}, which is P. The other player then loses."
            );
            return Mistake::Slip.at(why);
        }
        let why = if self.outcome.is_drawn() {
            "No P is among them, but not all are N. So nobody can force a win."
        } else if given.outcome().is_some_and(Outcome::is_drawn) {
            "Every move leads to an N, so the player to move loses."
        } else {
            "No P is among them, so the player to move has no good move."
        };
        Mistake::Slip.at(format!("{} {why}", self.leads()))
    }

    fn is_found_by_moves(&self) -> bool {
        true
    }
}
