//! The first player wins Chomp on a rectangle.

use super::script::{Script, leads_to, letter};
use super::{Misfit, Proof, playable};
use crate::draw::Diagram;
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Outcome, Part, Position};
use crate::rules::{bitten_square, chomp};
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "stealing",
    title: "Strategy stealing",
    statement: "Let the last move win, where nobody may bite the poisoned square. Chomp on a \
        rectangle larger than 1×1 is *N*: the first player can force a win.",
    outline: &["Choose the bar", "Bite the far corner", "Steal the reply", "A win, but no move"],
    rests_on: &["labelling"],
    example: "chomp(5,5,5)",
    subject: |position, _| Ok(sides(position).map(|_| position.clone())),
    script,
};

/// The most squares along a side, and the most shapes that bites can leave, for the solver to keep up.
const MAX_SIDE: u64 = 30;
const MAX_SHAPES: f64 = 60_000.0;

/// How many rows and columns the bar has.
fn sides(position: &Position) -> Result<(u64, u64), Misfit> {
    let rows = match position.parts() {
        [part] if part.rules == chomp() => &part.state,
        _ => return Err("This theorem is about one bar of Chomp, with nothing beside it.".into()),
    };
    if **rows == [1] {
        return Err("On a 1×1 bar the far corner is the poison, so it cannot be bitten.".into());
    }
    playable(position)?;
    let (down, across) = (rows.len() as u64, rows[0]);
    let shapes: f64 = (1..=down).map(|row| (across + row) as f64 / row as f64).product();
    if rows.iter().any(|&row| row != across) {
        Err("This bar is no rectangle, so it has no far corner that every bite takes.".into())
    } else if down.max(across) > MAX_SIDE || shapes > MAX_SHAPES {
        Err("The theorem holds for this bar, but it is too large for the solver to follow each step.".into())
    } else {
        Ok((down, across))
    }
}

fn bar(down: usize, across: u64) -> Position {
    Position::new([Part { rules: chomp(), state: std::iter::repeat_n(across, down).collect() }])
}

fn bite(position: &Position, mv: &Move) -> Rich {
    Rich::strong(bitten_square(&position.parts()[mv.part].state, &mv.leaves[0]))
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let (mut whole, mut remark) = (position.clone(), String::new());
    while let Ok((down, across)) = sides(&whole) {
        let slide = Slide::new("Choose the bar", Diagram::table(&whole))
            .general("A bite takes a square, and the whole block from it to the bottom right. \
                 The top left square is poison. Nobody may eat it, and whoever cannot move \
                 loses.")
            .general("Every bite takes chocolate, so play must end. So every position is either *P* or *N*.")
            .here(rich![Rich::inked(&remark, Ink::N), format!("Our bar is {down}×{across}.")]);
        let bars = [(1, 1), (1, 2), (2, 3), (3, 3), (3, 4), (4, 7)].map(|(down, across)| {
            (format!("{down}×{across}"), Choice::Position(bar(down, across)))
        });
        let ask = Prompt::new("Choose another bar, or go on with this one.", Others::Position)
            .buttons(bars);
        let Some(Choice::Position(chosen)) = script.ask(slide, ask) else { break };
        remark = sides(&chosen).err().map_or(String::new(), |why| why + " ");
        if remark.is_empty() {
            whole = chosen;
        }
    }

    script.next_part();
    let Some(corner) = script.first_move(&whole)? else { return Ok(()) };
    let nibbled = whole.after(&corner);
    let replies = script.winning_moves(&nibbled)?;
    let outcome = script.outcome(&nibbled)?;
    script.show(
        Slide::new("Bite the far corner", Diagram::moving(&whole, &corner))
            .general(
                "Think about biting only the *far corner*, at the bottom right. The bar is \
                 larger than 1×1, so that is not the poison.",
            )
            .general(
                "If what it leaves is P, this bite wins and we are done. If it is N, the \
                 second player has a *winning reply*: a bite that leaves a P.",
            )
            .here(rich![
                "The solver finds that what it leaves is ",
                letter(outcome),
                if replies.is_empty() {
                    ". So on this bar the corner wins."
                } else {
                    ". So on this bar there is a winning reply."
                }
            ])
            .stating(leads_to(&whole, &corner, outcome)),
    );

    script.next_part();
    steal(script, &whole, &nibbled, replies.first())?;

    script.next_part();
    let winning = script.winning_moves(&whole)?;
    script.show(
        Slide::new("The first player wins, somehow", Diagram::moving(&whole, &winning[0]))
            .general(
                "Either the corner leaves a P, or the stolen reply does. Both ways the \
                 first player has a move to a P, so the bar is *N*. ∎",
            )
            .general("The proof does not say which bite wins. Here a search finds it.")
            .here(rich![
                "The solver searches, and finds the bite at ",
                words::list(winning.iter().map(|mv| bite(&whole, mv)), "or"),
                "."
            ])
            .stating(winning.iter().flat_map(|mv| leads_to(&whole, mv, Outcome::P))),
    );
    Ok(())
}

fn steal(
    script: &mut Script<'_>,
    whole: &Position,
    nibbled: &Position,
    winning: Option<&Move>,
) -> Solved<()> {
    let stolen = |diagram: Diagram| {
        Slide::new("The reply could have been played first", diagram)
            .general(
                "On a rectangle, *every bite takes the far corner*. So the same bite, made \
                 on the whole bar, leaves just the same shape.",
            )
            .general(
                "If the reply left a P, the first player can steal it, and leave that P at once.",
            )
    };
    let Some(default) = winning.cloned().or(script.first_move(nibbled)?) else {
        script.show(
            stolen(Diagram::table(nibbled))
                .here(
                    "On this bar the corner leaves only the poison, so there is no reply to steal.",
                )
                .stating([Fact::Outcome(nibbled.clone(), Outcome::P)]),
        );
        return Ok(());
    };
    let slide = Slide::new("The second player replies", Diagram::table(nibbled))
        .general("We do not know which reply wins, so our argument must work for any reply.")
        .here("The far corner is gone.");
    let reply = script.ask_move(slide, "Make any bite as the second player.", nibbled, default);
    let outcome = script.outcome(&nibbled.after(&reply))?;
    let both = vec![
        ("As a reply".into(), Diagram::moving(nibbled, &reply)),
        ("As the first move".into(), Diagram::moving(whole, &reply)),
    ];
    script.show(
        stolen(Diagram::Across(both))
            .here(rich![
                "Both ways, the bite at ",
                bite(nibbled, &reply),
                " leaves the same shape. It is ",
                letter(outcome),
                match outcome {
                    Outcome::P => ", so this bite is worth stealing.",
                    Outcome::N | Outcome::D =>
                        ", so this bite loses as a reply, and as a first move too.",
                }
            ])
            .stating(leads_to(nibbled, &reply, outcome))
            .stating(leads_to(whole, &reply, outcome)),
    );
    Ok(())
}
