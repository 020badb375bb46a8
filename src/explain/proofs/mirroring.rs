//! Two Nim piles are P exactly when they are equal.

use super::script::{Script, leads_to, letter, moved, named, piles};
use super::{Misfit, Proof, nim_piles};
use crate::draw::Diagram;
use crate::explain::{Fact, Slide};
use crate::figure::rich;
use crate::game::{Move, Outcome, Position};
use crate::solve::{Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "mirroring",
    title: "Mirroring",
    statement: "When the last move wins, two Nim piles are *P* exactly when they are equal, \
        and two copies of any impartial game that must end make a P.",
    outline: &[
        "Unequal piles can be levelled",
        "Two empty piles",
        "Copy every move",
        "By induction",
    ],
    rests_on: &["labelling"],
    example: "nim(5,7)",
    subject,
    script,
};

fn subject(position: &Position, _: &mut Solver) -> Solved<Result<Position, Misfit>> {
    Ok(nim_piles(position).and_then(|position| match position.parts().len() {
        2 => Ok(position),
        count => Err(format!(
            "This theorem is about two piles, and here there {}.",
            if count == 1 { "is one".into() } else { format!("are {count}") }
        )),
    }))
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let [a, b] = [0, 1].map(|part| position.parts()[part].state.size());
    let levelling = (a != b).then(|| Move::to_size(usize::from(b > a), a.min(b)));
    let diagram =
        levelling.as_ref().map_or(Diagram::table(position), |mv| Diagram::moving(position, mv));
    let slide = Slide::new("Unequal piles can be levelled", diagram)
        .general(
            "If the piles differ, one move makes them equal: cut the larger down to the smaller.",
        )
        .general(
            "So it is enough to prove that *equal piles are P*. Unequal piles then have \
             a move to a P, and so are N.",
        );
    script.show(match &levelling {
        Some(mv) => slide
            .here(rich![
                "Take ",
                moved(position, mv),
                format!(", leaving {}.", named(&position.after(mv)))
            ])
            .stating([Fact::Legal(position.clone(), mv.clone())]),
        None => slide
            .here("These piles are equal already.")
            .stating([Fact::Outcome(position.clone(), Outcome::P)]),
    });

    script.next_part();
    let empty = piles([0, 0]);
    script.show(
        Slide::new("Two empty piles", Diagram::table(&empty))
            .general(
                "We use *induction* on the size n of the two piles: we show that the claim \
                 holds for 0, and that it holds for n if it holds for everything smaller.",
            )
            .general("For n = 0 there is no move, and a position with no move is *P*.")
            .here("This is where every game with two piles ends.")
            .stating([Fact::Outcome(empty, Outcome::P)]),
    );

    script.next_part();
    // With an empty pile there would be nothing to copy, so the larger one stands in.
    let mut size = if a.min(b) == 0 { a.max(b) } else { a.min(b) };
    let mut visited = vec![size];
    while size > 0 {
        let equal = piles([size, size]);
        let slide = Slide::new("Any move makes them unequal", Diagram::table(&equal))
            .general(
                "Now let both piles have n counters, with n above 0. A move changes only \
                 one pile, making it some m less than n.",
            )
            .here(format!(
                "Take the piles {}. A sceptic, who doubts the theorem, is to move.",
                named(&equal)
            ))
            .stating([Fact::Outcome(equal.clone(), Outcome::P)]);
        let default =
            Move::to_size(visited.len() % 2, if visited.len() == 1 { size / 2 } else { 0 });
        let attempt = script.ask_move(slide, "Make any move for the sceptic.", &equal, default);
        let (after, left) = (equal.after(&attempt), attempt.leaves[0].size());
        let reply = Move::to_size(1 - attempt.part, left);
        script.show(
            Slide::new("Copy it in the other pile", Diagram::moving(&after, &reply))
                .general("The other pile still has n, so the same move can be made there. That leaves (m, m).")
                .general("Since m is less than n, that is *P* by induction. So the sceptic's move has led to an *N*.")
                .here(rich!["The sceptic took ", moved(&equal, &attempt), ". Answer by taking ",
                    moved(&after, &reply), "."])
                .formula(format!("{} → {} → {}", named(&equal), named(&after), named(&after.after(&reply))))
                .stating(leads_to(&equal, &attempt, Outcome::N))
                .stating(leads_to(&after, &reply, Outcome::P)),
        );
        size = left;
        visited.push(size);
    }

    script.next_part();
    let outcome = script.outcome(position)?;
    script.show(
        Slide::new("So equal piles are P", Diagram::table(position))
            .general(
                "Every move from (n, n) leads to an N, so (n, n) is *P*. By induction that \
                 holds for every n. Play ends because the piles shrink in each round. ∎",
            )
            .general(
                "We used only that a move can be copied. So the same argument, by induction \
                 on the longest play, shows that *two copies of any impartial game are P*, when \
                 play must end, each move is made in one copy, and the last move wins.",
            )
            .here(rich![
                format!(
                    "The copier left equal piles each time, and so took the last counter. {} is ",
                    named(position)
                ),
                letter(outcome),
                if a == b {
                    ", since its piles are equal."
                } else {
                    ", since its piles can be levelled."
                }
            ])
            .stating([Fact::Outcome(position.clone(), outcome)]),
    );
    Ok(())
}
