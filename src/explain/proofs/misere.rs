//! Nim when the last move loses.

use super::script::{Script, grid, halving, leads_to, letter, moved, named, nim_sum, sizes};
use super::{Proof, nim_piles};
use crate::draw::Diagram;
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Ending, Move, Nimber, Outcome, Position, State};
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "misere",
    title: "Misère Nim",
    statement: "Let the last move lose. If some Nim pile is above 1, *P* means a nim-sum of \
         0. If no pile is above 1, *P* means a nim-sum of 1.",
    outline: &[
        "Only single counters",
        "One larger pile",
        "Two or more larger piles",
        "When to switch",
    ],
    rests_on: &["labelling", "bouton"],
    example: "misere nim(1,3,4)",
    // The piles are played with the last move losing, whichever ending they came with.
    subject: |position, _| {
        Ok(nim_piles(&position.with_ending(Ending::Normal))
            .map(|piles| piles.with_ending(Ending::Misere)))
    },
    script,
};

fn large(position: &Position) -> Vec<usize> {
    (0..position.parts().len()).filter(|&part| position.parts()[part].state.size() > 1).collect()
}

fn singles(position: &Position) -> usize {
    sizes(position).iter().filter(|size| size.0 == 1).count()
}

/// An example with just `count` larger piles, as like `position` as it can be.
fn with_large(position: &Position, count: usize) -> Position {
    let large = large(position);
    position.edited(|parts| {
        for &part in large.iter().rev().skip(count) {
            parts[part].state = State::pile(1);
        }
        let like = parts[0].clone();
        parts.extend((large.len()..count).map(|size| like.at(State::pile(size as u64 + 2))));
    })
}

/// "To see this case, take (1, 1, 4)." Nothing is said if that is the position itself.
fn example(position: &Position, case: &Position) -> String {
    match position == case {
        true => format!("{} is such a case. ", named(case)),
        false => format!("For an example, change the piles to {}. ", named(case)),
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let none = with_large(position, 0);
    let outcome = script.outcome(&none)?;
    script.show(
        Slide::new("With only single counters, count them", Diagram::table(&none))
            .general(
                "Call a pile *larger* if it is above 1. With no larger pile, every move \
                 takes one counter. With no counters left, the previous player has lost: that is N. So \
                 one counter is P, two are N, and so on.",
            )
            .general("So *an odd number is P*, which is just when the nim-sum is 1.")
            .here(rich![
                example(position, &none),
                format!("It has {}, so it is ", words::count(singles(&none), "single counter")),
                letter(outcome),
                "."
            ])
            .stating([Fact::Outcome(none, outcome)]),
    );

    script.next_part();
    let one = with_large(position, 1);
    let cut = script.winning_moves(&one)?.swap_remove(0);
    script.show(
        Slide::new("One larger pile is always N", Diagram::moving(&one, &cut))
            .general("The player to move can cut the larger pile to 1 or to 0. One of those \
                 leaves an odd number of singles, which is P. So the position is *N*.")
            .general("The theorem agrees: no other pile has that pile's highest bit, so the nim-sum is not 0.")
            .here(rich![example(position, &one), "Take ", moved(&one, &cut),
                format!(", leaving {}. The nim-sum was {}.",
                words::count(singles(&one.after(&cut)), "single"), nim_sum(&one))])
            .stating(leads_to(&one, &cut, Outcome::P))
            .stating([Fact::Value(one.clone(), nim_sum(&one))]),
    );

    script.next_part();
    let many = with_large(position, large(position).len().max(2));
    script.show(
        Slide::new("One move cannot remove two", Diagram::table(&many))
            .general(
                "With two or more larger piles, use induction on the number of counters. A \
                 move changes one pile, so *a larger pile is still there* afterwards.",
            )
            .general(
                "So by the case of one larger pile, or by induction, what a move leaves is \
                 P exactly when its nim-sum is 0.",
            )
            .here(rich![
                example(position, &many),
                format!("It has {}.", words::count(large(&many).len(), "larger pile"))
            ])
            .marking(large(&many).into_iter().map(Tag::Part)),
    );
    let outcome = script.outcome(&many)?;
    script.show(
        Slide::new("So Bouton's argument carries on", Diagram::Bits(grid(&many)))
            .general(
                "From nim-sum 0, every move leaves one that is not 0, so leads to an N: the \
                 position is *P*. From any other nim-sum some move leaves 0, so leads to a P: \
                 the position is *N*.",
            )
            .general(
                "That covers every position, and play ends because every move takes counters. ∎",
            )
            .here(rich![
                format!("{} has nim-sum ", named(&many)),
                Rich::link(nim_sum(&many), Tag::Sum),
                ", so it is ",
                letter(outcome),
                "."
            ])
            .stating([
                Fact::Value(many.clone(), nim_sum(&many)),
                Fact::Outcome(many.clone(), outcome),
            ]),
    );

    script.next_part();
    play_out(script, if large(position).is_empty() { many } else { position.clone() })
}

/// Plays the winning side, asking at each turn whether to switch.
fn play_out(script: &mut Script<'_>, mut now: Position) -> Solved<()> {
    const PLAN: &str = "So play as in ordinary Nim while two or more piles are larger. When just \
         one is, *switch*: leave an odd number of singles. If you are winning, that moment comes \
         on your turn: you always leave a nim-sum of 0, and with just one larger pile it is never 0.";
    let (ordinary, switch) = (Choice::Number(0), Choice::Number(1));
    loop {
        let mut story = Rich::default();
        if let (Outcome::P, Some(mv)) = (script.outcome(&now)?, halving(&now)) {
            // Emptying a huge pile keeps the game short.
            let mv = if mv.leaves[0].size() > 3 { Move::to_size(mv.part, 0) } else { mv };
            story = rich![
                format!("{} is P, and the other player takes ", named(&now)),
                moved(&now, &mv),
                ". "
            ];
            now = now.after(&mv);
        }
        let (is_time, winning) =
            (large(&now).len() == 1, script.winning_moves(&now)?.swap_remove(0));
        let mut slide = Slide::new("When to switch", Diagram::table(&now))
            .general(PLAN)
            .here(rich![story, format!("It is your move from {}.", named(&now))])
            .stating([Fact::Outcome(now.clone(), Outcome::N)]);
        let buttons = [
            ("Play as in ordinary Nim".to_owned(), ordinary.clone()),
            ("Switch now".to_owned(), switch.clone()),
        ];
        while script
            .ask(slide, Prompt::new("Is it time to switch?", Others::None).buttons(buttons.clone()))
            .is_some_and(|choice| (choice == switch) != is_time)
        {
            slide = mistimed(script, &now)?.general(PLAN);
        }
        let after = now.after(&winning);
        let (title, result) = match is_time {
            true => (
                "Switch, and win",
                format!(
                    ", leaving {}. The other player must take the last.",
                    words::count(singles(&after), "single")
                ),
            ),
            false => ("Play as in ordinary Nim", ", leaving a nim-sum of 0.".into()),
        };
        script.show(
            Slide::new(title, Diagram::moving(&now, &winning))
                .general(PLAN)
                .here(rich!["Take ", moved(&now, &winning), result])
                .stating(leads_to(&now, &winning, Outcome::P)),
        );
        if is_time {
            return Ok(());
        }
        now = after;
    }
}

/// What comes of switching too early or too late.
fn mistimed(script: &mut Script<'_>, now: &Position) -> Solved<Slide> {
    if let larger @ [_, _, ..] = &large(now)[..] {
        let why = format!(
            "There are {}, so no move leaves only singles.",
            words::count(larger.len(), "larger pile")
        );
        return Ok(Slide::new("Too early", Diagram::table(now))
            .here(why)
            .marking(larger.iter().copied().map(Tag::Part)));
    }
    let ordinary = script.winning_moves(&now.with_ending(Ending::Normal))?.swap_remove(0);
    let after = now.after(&ordinary);
    let result = format!(
        ". That leaves {}, an even number, so it is you who takes the last counter.",
        words::count(singles(&after), "single")
    );
    Ok(Slide::new("Too late", Diagram::moving(now, &ordinary))
        .here(rich![
            Rich::inked("That loses. ", Ink::N),
            "Ordinary Nim takes ",
            moved(now, &ordinary),
            result
        ])
        .stating(leads_to(now, &ordinary, Outcome::N))
        .stating([Fact::Value(after, Nimber::ZERO)]))
}
