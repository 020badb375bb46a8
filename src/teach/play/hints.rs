//! Hints in three stages: who is winning, where to look, and the move with its reason.

use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Nimber, Outcome, Position};
use crate::solve::{Solution, Verdict};

pub(crate) fn hints(position: &Position, solution: &Solution) -> [Rich; 3] {
    // A move that lowers a value is the one that the columns point to.
    let rows = solution.verdict.rows().unwrap_or_default();
    let sum: Nimber = rows.iter().copied().sum();
    let lowers = |mv: &&Move| rows.get(mv.part).is_some_and(|&row| row ^ sum < row);
    let Some(mv) = solution.winning_moves.iter().find(lowers).or(solution.winning_moves.first())
    else {
        return [
            rich![
                "The player to move loses against perfect play. This is called a ",
                Rich::inked("P-position", Ink::P),
                "."
            ],
            "There is nowhere to look. After every move, the other player can force a win.".into(),
            "Make a small move, so that the game lasts and the other player has more \
             chances to slip. Or take a move back."
                .into(),
        ];
    };
    let sentence =
        Rich::inked(format!("{}.", position.describe(mv).sentence), Ink::P).tagged(mv.tag());
    [
        rich![
            "The player to move can force a win. This is called an ",
            Rich::inked("N-position", Outcome::N.ink()),
            "."
        ],
        whereabouts(position, &solution.verdict, mv).into(),
        rich![sentence, " ", reason(position, &solution.verdict, mv)],
    ]
}

fn whereabouts(position: &Position, verdict: &Verdict, mv: &Move) -> String {
    let place = position.place(mv.part);
    let sum: Option<Nimber> = verdict.rows().map(|rows| rows.iter().copied().sum());
    let has_a_one = |&column: &u32| verdict.rows().is_some_and(|rows| rows[mv.part].bit(column));
    match (verdict, sum.and_then(|sum| sum.ones().next()).filter(has_a_one)) {
        (Verdict::MisereNim(nim), _) if nim.large <= 1 => {
            format!("Count the single counters, and look at {place}.")
        }
        (_, Some(column))
            if position.parts().len() > 2
                || (position.parts().len() == 2 && !position.is_nim()) =>
        {
            format!(
                "Look at {place}. It has a 1 in the leftmost odd column, the {}s.",
                words::power_of_two(column)
            )
        }
        _ if position.parts().len() > 1 => format!("Look at {place}."),
        _ => match position.parts()[0].rules.theorem().filter(|_| !position.is_misere()) {
            Some(theorem) => theorem.statement().to_string(),
            None => "Work back from the end of the game. Which small positions lose for the \
                 player to move? Can you leave one like them?"
                .into(),
        },
    }
}

/// Why a winning move wins.
pub(super) fn reason(position: &Position, verdict: &Verdict, mv: &Move) -> String {
    match (verdict, verdict.value_of(mv.part).zip(verdict.value())) {
        (Verdict::MisereNim(nim), _) if nim.large <= 1 => {
            "That leaves an odd number of single counters, so the other player takes the last."
                .into()
        }
        (Verdict::MisereNim(_), _) => {
            "That leaves a nim-sum of 0, with piles above 1 still there.".into()
        }
        _ if position.is_nim() && position.after(mv).is_over() => {
            "That takes the last counter, and wins.".into()
        }
        _ if position.is_nim() && position.parts().len() == 2 => {
            "That makes the piles equal, so every move can be copied in the other.".into()
        }
        (_, Some((value, sum))) if position.parts().len() > 1 => {
            format!(
                "The nim-sum is {sum}, and {value} ⊕ {sum} = {}. With {} worth that, the nim-sum is 0.",
                value ^ sum,
                position.place(mv.part)
            )
        }
        _ => "That leaves a P-position, from which the other player cannot force a win.".into(),
    }
}
