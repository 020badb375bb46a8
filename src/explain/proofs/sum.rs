//! The value of a sum is the nim-sum of its parts' values.

use super::script::{Script, flipped, letter};
use super::{Misfit, Proof, playable};
use crate::draw::{BitGrid, BitRow, Diagram};
use crate::explain::wording::{column_name, equation};
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Nimber, Position};
use crate::solve::{Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "sum",
    title: "The sum theorem",
    statement: "When the last move wins, the value of a sum of impartial games that must end is the \
        *nim-sum* of their values.",
    outline: &[
        "Set up the induction",
        "Every smaller value is reached",
        "No move keeps the nim-sum",
        "So the mex is the nim-sum",
    ],
    rests_on: &["labelling", "mex"],
    example: "sub{1,3,4}(12) + kayles(5) + nim(2)",
    subject,
    script,
};

fn subject(position: &Position, solver: &mut Solver) -> Solved<Result<Position, Misfit>> {
    if position.parts().len() == 1 {
        return Ok(Err("It takes at least two games to make a sum.".into()));
    } else if let Err(misfit) = playable(position) {
        return Ok(Err(misfit));
    }
    let is_huge = |&part: &usize| {
        let part = &position.parts()[part];
        part.rules.theorem().is_some_and(|theorem| !theorem.is_small(&part.state))
    };
    if let Some(part) = (0..position.parts().len()).find(is_huge) {
        return Ok(Err(format!(
            "The theorem holds here, but {} is too large for its options to be valued.",
            position.place(part)
        )));
    }
    solver.values(position).map(|_| Ok(position.clone()))
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let values = script.solver.values(position)?;
    let (s, grid) = (values.iter().copied().sum::<Nimber>(), BitGrid::new(position, &values));
    let each = position
        .parts()
        .iter()
        .zip(&values)
        .map(|(part, &value)| Fact::Value(Position::new([part.clone()]), value));
    script.show(
        Slide::new("Set up the induction", Diagram::Bits(grid.clone()))
            .general(
                "Let *s* be the nim-sum of the parts' values. Use induction on the longest \
                 play. If no part has a move, all the values are 0, and so is the sum's.",
            )
            .general(
                "Otherwise each option is a sum with a shorter longest play, so it is worth \
                 the nim-sum of its parts. (A part that has split still counts as one.) We must \
                 show that the mex of the options' values is s.",
            )
            .here("Each row is the value of one part.")
            .formula(rich!["s = ", equation(&values, s)])
            .stating(each),
    );

    script.next_part();
    let mut slide = Slide::new("Pick a target below s", Diagram::Bits(grid.clone()))
        .general(
            "First, every t below s must be the value of some option. Compare t with s. \
             The bits in which they differ make s ⊕ t, and in the highest of those *s has the \
             1*, since s is the larger.",
        )
        .here(if s == Nimber::ZERO {
            "Here s = 0, so there is no smaller value to reach.".into()
        } else {
            format!("Here s = {s}.")
        })
        .stating([Fact::Value(position.clone(), s)]);
    let mut has_worked = false;
    loop {
        let targets = (0..=s.0.min(6) + 1).map(|t| (t.to_string(), Choice::Number(t)));
        let prompt =
            if has_worked { "Choose another target, or go on." } else { "Choose the target t." };
        let t = match script.ask(slide, Prompt::new(prompt, Others::Number).buttons(targets)) {
            Some(Choice::Number(t)) => Nimber(t),
            _ if has_worked => break,
            _ if s == Nimber::ZERO => {
                script.show(
                    reaching(Diagram::Bits(grid.clone()))
                        .here("With s = 0 this step is not needed.")
                        .stating([Fact::Value(position.clone(), s)]),
                );
                break;
            }
            _ => Nimber(s.0 / 2),
        };
        has_worked |= t < s;
        slide = target(script, position, &values, t)?;
    }

    script.next_part();
    let slide = Slide::new("Can a move keep s?", Diagram::table(position))
        .general("Second, s itself must not be the value of any option.")
        .here(format!("Here s = {s}."))
        .stating([Fact::Value(position.clone(), s)]);
    let Some(default) = script.first_move(position)? else { return Ok(()) };
    let attempt = script.ask_move(slide, "Try to find a move that keeps it.", position, default);
    let from = values[attempt.part];
    let to = script.solver.value_left(&position.parts()[attempt.part].rules, &attempt.leaves)?;
    script.show(
        Slide::new(
            "No move keeps the nim-sum",
            Diagram::Bits(grid.clone().changing(attempt.part, to, Ink::N)),
        )
        .general(
            "A move changes one part. That part's value is a mex, so none of its \
                 options has it: *the value changes*.",
        )
        .general("So some bit flips in one row, and in no other. The nim-sum changes too.")
        .here(rich![said(position, &attempt), format!(". Its value goes from {from} to {to}.")])
        .formula(rich![
            format!("{s} ⊕ {from} ⊕ {to} = "),
            Rich::inked(s ^ from ^ to, Ink::N),
            format!(", not {s}")
        ])
        .stating([
            Fact::Value(position.after(&attempt), s ^ from ^ to),
            Fact::Legal(position.clone(), attempt),
        ]),
    );

    script.next_part();
    script.show(
        Slide::new("So the mex is s", Diagram::Bits(grid))
            .general(
                "The options have every value below s, and none has s. So their mex is s, \
                 and *s is the value of the sum*. ∎",
            )
            .general(
                "A game has the same winner as the Nim pile of its value, and one pile is P \
                 only when it is empty. So a sum is P exactly when the nim-sum of its values is \
                 0.",
            )
            .here(rich![
                "This sum plays like a Nim pile of ",
                Rich::link(s, Tag::Sum),
                ", so it is ",
                letter(s.outcome()),
                "."
            ])
            .marking([Tag::Sum])
            .stating([
                Fact::Value(position.clone(), s),
                Fact::Outcome(position.clone(), s.outcome()),
            ]),
    );
    Ok(())
}

fn said(position: &Position, mv: &Move) -> Rich {
    Rich::link(position.describe(mv).sentence, Tag::Part(mv.part))
}

fn reaching(diagram: Diagram) -> Slide {
    Slide::new("Some part can reach it", diagram)
        .general(
            "Since s has a 1 in that column, so does some part's value g. Flip the bits \
             of s ⊕ t in g. The highest goes from 1 to 0, so the result is *less than g*.",
        )
        .general(
            "As g is a mex, the part can move to that smaller value. That flips the same \
             bits in the nim-sum, making it t.",
        )
}

fn target(
    script: &mut Script<'_>,
    position: &Position,
    values: &[Nimber],
    t: Nimber,
) -> Solved<Slide> {
    let s: Nimber = values.iter().copied().sum();
    let mut grid = BitGrid::new(position, values);
    grid.totals.extend([BitRow::new("Target t", t), BitRow::new("s ⊕ t", s ^ t)]);
    let mut found = Vec::new();
    for (part, value) in
        values.iter().enumerate().filter(|(_, value)| t >= s || (**value ^ s ^ t) < **value)
    {
        let leaves = script.solver.moves_to(&position.parts()[part], *value ^ s ^ t, 1)?;
        found.extend(leaves.into_iter().flatten().map(|leaves| Move { part, leaves }));
    }
    let reached = Fact::Reaches(position.clone(), t, !found.is_empty());
    let Some(mv) = found.first().filter(|_| t < s) else {
        let slide =
            Slide::new("Only targets below s are promised", Diagram::Bits(grid)).stating([reached]);
        let slide = slide.general(
            "If t is s, no bit differs, and we shall see that no move reaches it. If t \
             is above s, the highest bit that differs is 0 in s, so no part need have it. The \
             mex does not depend on such values.",
        );
        return Ok(slide.here(match found.first() {
            Some(mv) => rich![
                format!("{t} is above {s}. Nothing promised it, but a move happens to reach it. "),
                said(position, mv),
                "."
            ],
            None => {
                format!("{t} is not below {s}, and indeed no move leaves the value {t}.").into()
            }
        }));
    };
    let (g, column) = (values[mv.part], (s ^ t).width() - 1);
    Ok(reaching(Diagram::Bits(grid.changing(mv.part, g ^ s ^ t, Ink::P)))
        .here(rich![
            format!("For t = {t} the column is the "),
            column_name(column, Ink::N),
            format!(". {} has a 1 there. ", words::capitalised(&position.place(mv.part))),
            said(position, mv),
            "."
        ])
        .formula(rich![flipped(mv.part, g, s ^ t, Ink::P), format!(", and {} < {g}", g ^ s ^ t)])
        .stating([
            reached,
            Fact::Legal(position.clone(), mv.clone()),
            Fact::Value(position.after(mv), t),
        ]))
}
