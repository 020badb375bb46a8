//! Nim is P exactly when the nim-sum is 0.

use super::script::{
    Script, flipped, grid, halving, leads_to, letter, moved, named, nim_sum, piles, sizes,
};
use super::{Proof, nim_piles};
use crate::draw::Diagram;
use crate::explain::wording::{column_name, column_names, equation};
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Nimber, Outcome, Position};
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "bouton",
    title: "Bouton's theorem",
    statement: "When the last move wins, a position in Nim is *P* exactly when its nim-sum is 0.",
    outline: &[
        "The end has nim-sum 0",
        "From 0, no move keeps 0",
        "Otherwise, some move makes 0",
        "Put it together",
    ],
    rests_on: &["labelling"],
    example: "nim(15,20,5,4,11)",
    subject: |position, _| Ok(nim_piles(position)),
    script,
};

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let sum = nim_sum(position);
    script.show(
        Slide::new("Add without carrying", Diagram::Bits(grid(position)))
            .general(
                "Write the piles in binary. Call a column *odd* or *even* by its number of 1s.",
            )
            .general(
                "The *nim-sum*, written ⊕, has a 1 under each odd column. So it is 0 \
                 exactly when every column is even.",
            )
            .formula(equation(&sizes(position), sum))
            .stating([Fact::Value(position.clone(), sum)]),
    );
    let end = piles(position.parts().iter().map(|_| 0));
    script.show(
        Slide::new("The end has nim-sum 0", Diagram::Bits(grid(&end)))
            .general(
                "Every move takes counters, so play must end, and it ends when every pile \
                 is empty. Then no column has a 1, and the nim-sum is 0.",
            )
            .here(rich![
                format!("{} has no move, so it is ", named(&end)),
                letter(Outcome::P),
                ", as the theorem says."
            ])
            .marking([Tag::Sum])
            .stating([Fact::Value(end.clone(), Nimber::ZERO), Fact::Outcome(end, Outcome::P)]),
    );

    script.next_part();
    let spoilt = from_zero(script, position);
    script.next_part();
    to_zero(script, if sum == Nimber::ZERO { &spoilt } else { position });

    script.next_part();
    let outcome = script.outcome(position)?;
    script.show(
        Slide::new("So 0 means P", Diagram::Bits(grid(position)))
            .general(
                "Use induction on the number of counters. With none, the theorem holds. \
                 Suppose that it holds whenever there are fewer than here.",
            )
            .general(
                "If the nim-sum is 0, every move leaves one that is not, so leads to an N: \
                 the position is *P*. If it is not 0, some move leaves 0, so leads to a P: the \
                 position is *N*. ∎",
            )
            .here(rich![
                format!("{} has nim-sum ", named(position)),
                Rich::inked(sum, outcome.ink()).tagged(Tag::Sum),
                ", so it is ",
                letter(outcome),
                format!(". {}.", outcome.verdict())
            ])
            .marking([Tag::Sum])
            .stating([
                Fact::Value(position.clone(), sum),
                Fact::Outcome(position.clone(), outcome),
            ]),
    );
    Ok(())
}

/// Lets the class try to keep a nim-sum of 0. Returns what its move leaves.
fn from_zero(script: &mut Script<'_>, position: &Position) -> Position {
    let sum = nim_sum(position);
    // One more pile evens the columns without giving a winning move away.
    let even = position.plus(piles((sum != Nimber::ZERO).then_some(sum.0)).parts().to_vec());
    let Some(default) = halving(&even) else { return even };
    let both =
        [Diagram::Bits(grid(&even)), Diagram::table(&even)].map(|diagram| (String::new(), diagram));
    let slide = Slide::new("From a zero nim-sum, no move keeps it", Diagram::Down(both.into()))
        .general("Suppose that every column is even. We claim that no move keeps them all so.")
        .here(match sum {
            Nimber::ZERO => "Every column is even here.".into(),
            _ => format!("Our nim-sum is {sum}, so for an example add a pile of {sum}. That makes every column even."),
        })
        .stating([Fact::Value(even.clone(), Nimber::ZERO)]);
    let attempt =
        script.ask_move(slide, "Try to find a move that keeps the nim-sum 0.", &even, default);
    let (after, before) = (even.after(&attempt), sizes(&even)[attempt.part]);
    let mut shown = grid(&after);
    let row = &mut shown.rows[attempt.part];
    (row.is_chosen, row.flips) = (true, nim_sum(&after));
    let turn = words::one_or_many(
        nim_sum(&after).0.count_ones() as usize,
        ", and that column turns odd.",
        ", and those columns turn odd.",
    );
    script.show(
        Slide::new("A move changes just one row", Diagram::Bits(shown))
            .general("A move changes one pile. Different numbers have different bits, so *at \
                 least one bit flips* in its row.")
            .general("No other row changes. So that bit's column turns odd, and the nim-sum is no longer 0.")
            .here(rich!["Taking ", moved(&even, &attempt), " flips its bit in the ",
                column_names(nim_sum(&after)), turn])
            .formula(rich![format!("Flipped: {before} ⊕ {} = ", attempt.leaves[0].size()),
                Rich::inked(nim_sum(&after), Ink::N).tagged(Tag::Sum), ", the new nim-sum"])
            .stating([Fact::Legal(even, attempt), Fact::Value(after.clone(), nim_sum(&after))]),
    );
    after
}

/// Lets the class pick rows, until it has seen one that works and asks for no more.
fn to_zero(script: &mut Script<'_>, position: &Position) {
    let (rows, sum) = (sizes(position), nim_sum(position));
    let Some(column) = sum.ones().next() else { return };
    let mut slide = Slide::new(
        "From a non-zero nim-sum, some move makes it zero",
        Diagram::Bits(grid(position)),
    )
    .general(
        "Suppose that some columns are odd. Pick one row, and *flip its bit in every \
             odd column*. That makes all the columns even.",
    )
    .general(
        "But it is a move only if the pile gets smaller. Look at the *leftmost odd \
             column*: having an odd number of 1s, it has at least one.",
    )
    .here(rich![
        format!("In {} the leftmost odd column is the ", named(position)),
        column_name(column, Ink::N),
        "."
    ])
    .marking([Tag::Column(column)])
    .stating([Fact::Value(position.clone(), sum)]);
    let mut has_worked = false;
    loop {
        let prompt = if has_worked {
            "Choose another pile to try it, or go on."
        } else {
            "Choose a pile to flip. A wrong one is worth seeing too."
        };
        let part = match script.ask(
            slide,
            Prompt::new(prompt, Others::Things((0..rows.len()).map(Tag::Part).collect())),
        ) {
            Some(Choice::Thing(Tag::Part(part))) => part,
            _ if has_worked => return,
            _ => rows.iter().position(|row| row.bit(column)).unwrap_or(0),
        };
        has_worked |= rows[part].bit(column);
        slide = flip(position, part, column);
    }
}

fn flip(position: &Position, part: usize, column: u32) -> Slide {
    let (size, sum) = (sizes(position)[part], nim_sum(position));
    let (to, pile) =
        (size ^ sum, Rich::link(words::capitalised(&position.place(part)), Tag::Part(part)));
    let mv = Move::to_size(part, to.0);
    if !size.bit(column) {
        return Slide::new(
            "A row with a 0 there fails",
            Diagram::Bits(grid(position).changing(part, to, Ink::N)),
        )
        .general(
            "If the row has a 0 in the leftmost odd column, the highest bit that \
                 changes goes from 0 to 1. It outweighs all the lower bits together, so the \
                 pile would *grow*.",
        )
        .here(rich![
            pile,
            " has a 0 in the ",
            column_name(column, Ink::N),
            ". Counters cannot be added, so this is no move."
        ])
        .formula(rich![flipped(part, size, sum, Ink::N), format!(", but {to} > {size}")])
        .stating([Fact::Illegal(position.clone(), mv)]);
    }
    let aside = if size.width() > column + 1 {
        " It need not be the pile's own leading bit: those further left stay as they are."
    } else {
        ""
    };
    Slide::new(
        "A row with a 1 there works",
        Diagram::Bits(grid(position).changing(part, to, Ink::P)),
    )
    .general(
        "Pick a row with a 1 in the leftmost odd column. The highest bit that \
             changes goes from 1 to 0, and it outweighs all the lower bits together. So the \
             pile *shrinks*, and the move is legal.",
    )
    .here(rich![pile, " has a 1 in the ", column_name(column, Ink::N), ".", aside])
    .formula(rich![flipped(part, size, sum, Ink::P), format!(", and {to} < {size}")])
    .stating(leads_to(position, &mv, Outcome::P))
}
