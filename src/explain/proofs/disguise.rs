//! Some board games are Nim in disguise.

use itertools::Itertools;

use super::script::{Script, each_case, leads_to, letter, named, nim_sum, piles};
use super::{MAX_ROWS, Misfit, Proof, playable};
use crate::draw::{Diagram, Tabletop};
use crate::explain::wording::change;
use crate::explain::{Fact, Slide};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Disguise, Move, Nimber, Outcome, Part, Position};
use crate::solve::{Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "disguise",
    title: "Nim in disguise",
    statement: "Nimble, Staircase Nim, sliding coins and Turning Turtles each hide some Nim \
         piles. When the last move wins, *those piles can replace the board* in any sum.",
    outline: &[
        "Play must end",
        "Find the piles",
        "Answer every move",
        "So the board is those piles",
    ],
    rests_on: &["labelling", "mirroring", "addition", "bouton"],
    example: "staircase(2,1,3,2)",
    subject,
    script,
};

/// How many of a board's moves are looked through for an example of each kind.
const SEARCHED: usize = 500;

fn disguise(board: &Part) -> Option<Disguise> {
    board.rules.theorem()?.disguise(&board.state)
}

fn hidden(board: &Part) -> Vec<u64> {
    disguise(board).map_or(Vec::new(), |disguise| disguise.piles)
}

fn subject(position: &Position, _: &mut Solver) -> Solved<Result<Position, Misfit>> {
    Ok(match position.parts().iter().find(|part| disguise(part).is_some()) {
        None => {
            Err("This theorem is about Nimble, Staircase Nim, sliding coins and Turning Turtles."
                .into())
        }
        Some(board) if !position.is_misere() && hidden(board).len() > MAX_ROWS => Err(format!(
            "The theorem holds here, but its diagrams have room for only {MAX_ROWS} piles."
        )),
        Some(board) => playable(&position.edited(|parts| *parts = vec![board.clone()])),
    })
}

/// The kinds of move from a board with its piles beside it.
#[derive(Clone, Copy, PartialEq)]
enum DisguiseCase {
    InPile,
    Shrinking,
    Growing,
}

/// The piles, and then the board that hides them.
fn both(board: &Part) -> Position {
    piles(hidden(board)).plus([board.clone()])
}

fn board_of(both: &Position) -> &Part {
    &both.parts()[both.parts().len() - 1]
}

fn case_of(both: &Position, mv: &Move) -> DisguiseCase {
    let total = |both: &Position| hidden(board_of(both)).into_iter().map(u128::from).sum::<u128>();
    if mv.part + 1 < both.parts().len() {
        DisguiseCase::InPile
    } else if total(&both.after(mv)) > total(both) {
        DisguiseCase::Growing
    } else {
        DisguiseCase::Shrinking
    }
}

/// How far the piles are from those of the board: how many differ, if the rest cancel in pairs.
fn mismatch(both: &Position) -> Option<usize> {
    let shown = both.parts().iter().filter_map(Part::size).collect_vec();
    let hidden = hidden(board_of(both));
    let cancels = shown
        .iter()
        .chain(&hidden)
        .filter(|&&size| size > 0)
        .counts()
        .values()
        .all(|count| count % 2 == 0);
    cancels.then(|| shown.iter().zip(&hidden).filter(|(a, b)| a != b).count())
}

fn said(both: &Position, mv: &Move) -> Rich {
    let part = &both.parts()[mv.part];
    let text = match part.size() {
        Some(_) => format!("take {}", change(both, mv)),
        None => words::uncapitalised(&part.rules.describe(&part.state, &mv.leaves, "").sentence),
    };
    Rich::link(text, Tag::Part(mv.part))
}

impl DisguiseCase {
    fn slide(self, words: &Disguise, diagram: Diagram) -> Slide {
        match self {
            Self::InPile => Slide::new("A move in a pile is copied on the board", diagram).general(words.shrinking)
                .general("So *make the same change on the board*. The two match again, apart \
                     from any equal pair, which is P."),
            Self::Shrinking => Slide::new("A move that shrinks a pile is copied", diagram)
                .general("If a move on the board makes one of its piles smaller, *make the same \
                     move in the Nim pile*. The two match again, apart from any equal pair, \
                     which is P."),
            Self::Growing => Slide::new("A move that adds to a pile is undone", diagram)
                .general("Nim has no move that adds to a pile, so this one cannot be copied. *Undo it* instead.")
                .general(words.undoing.unwrap_or_default()),
        }
    }
}

/// Takes a move from the class and answers it. The default is a move of the kind `wanted`.
fn round(
    script: &mut Script<'_>,
    board: &Part,
    words: &Disguise,
    wanted: DisguiseCase,
) -> Solved<DisguiseCase> {
    let sum = both(board);
    let last = sum.parts().len() - 1;
    let in_piles = words
        .piles
        .iter()
        .enumerate()
        .rev()
        .filter(|&(_, &size)| size > 0)
        .map(|(part, size)| Move::to_size(part, size / 2));
    // A theorem finds a move to each value nearby, even where the board has too many moves to list.
    let worth = script.value(&Position::new([board.clone()]))?;
    let flips = (0..u64::BITS - 3).filter_map(|column| {
        board.rules.theorem()?.moves_to(&board.state, worth ^ Nimber(1 << column))
    });
    let on_board = board
        .first_moves(SEARCHED)
        .into_iter()
        .chain(flips.flatten())
        .map(|leaves| Move { part: last, leaves });
    let Some(default) = in_piles.chain(on_board).find(|mv| case_of(&sum, mv) == wanted) else {
        script.show(wanted.slide(words, Diagram::table(&sum)).here("This board has no such move."));
        return Ok(wanted);
    };
    let slide = Slide::new("The sceptic moves", Diagram::table(&sum))
        .general("Start from the board and its piles. A sceptic, who doubts that this is P, \
             may move in a Nim pile or on the board.")
        .here(format!(
            "The board hides {}, just like the piles beside it. Try a kind of move that we have not answered yet.",
            named(&piles(hidden(board)))
        ))
        .stating([Fact::Outcome(sum.clone(), Outcome::P)]);
    let attempt = script.ask_move(slide, "Move in either picture.", &sum, default);
    let (case, after) = (case_of(&sum, &attempt), sum.after(&attempt));
    let replies = script
        .winning_moves(&after)?
        .into_iter()
        .filter(|reply| (reply.part == last) == (case != DisguiseCase::Shrinking));
    let matching = replies.filter_map(|reply| Some((mismatch(&after.after(&reply))?, reply)));
    let (_, reply) = matching
        .min_by_key(|(differences, _)| *differences)
        .expect("every move has an answer that matches the piles");
    let settled = after.after(&reply);
    let (own, beside) =
        (hidden(board_of(&settled)), settled.parts().iter().filter_map(Part::size).collect_vec());
    let hides = if own.is_empty() { "no piles".into() } else { named(&piles(own.clone())) };
    let rest = if own.iter().sorted().eq(beside.iter().sorted()) {
        ", just like the piles beside it".into()
    } else {
        format!(
            ". Beside it are {}: the same, but for empty piles and equal pairs",
            named(&piles(beside))
        )
    };
    script.show(
        case.slide(words, Diagram::moving(&after, &reply))
            .here(rich![
                "The sceptic's move: ",
                said(&sum, &attempt),
                ". The answer: ",
                said(&after, &reply),
                format!(". The board then hides {hides}{rest}.")
            ])
            .stating(leads_to(&sum, &attempt, Outcome::N))
            .stating(leads_to(&after, &reply, Outcome::P)),
    );
    Ok(case)
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let board = &position.parts()[0];
    let Some(words) = disguise(board) else { return Ok(()) };
    let (nim, sum) = (piles(words.piles.clone()), both(board));
    script.show(
        Slide::new("Play must end", Diagram::Table(Tabletop::new(position)))
            .general(words.ending)
            .general("So play on the board must end, and we can use induction on its longest play.")
            .here(board.rules.in_words()),
    );

    script.next_part();
    script.show(
        Slide::new("Find the piles", Diagram::table(&sum))
            .general(words.mapping)
            .general(
                "Set real Nim piles of those sizes beside the board. We claim that the two \
                 together are *P*. If the board has no move, its piles are empty, so there is \
                 no move at all, and that is P.",
            )
            .here(format!("The piles are {}.", named(&nim)))
            .stating([Fact::Value(position.clone(), nim_sum(&nim))]),
    );

    script.next_part();
    script.show(
        Slide::new("What a move on the board does", Diagram::table(&sum))
            .general(words.moving)
            .general(
                "So a move is made in a Nim pile, or it changes one of the board's own \
             piles. We answer each kind with a move to a P.",
            )
            .here(format!("The board's own piles are {}.", named(&nim))),
    );
    let cases = [DisguiseCase::InPile, DisguiseCase::Shrinking, DisguiseCase::Growing];
    each_case(&cases[..if words.undoing.is_some() { 3 } else { 2 }], |wanted| {
        round(script, board, &words, wanted)
    })?;

    script.next_part();
    let value = nim_sum(&nim);
    script.show(
        Slide::new("So the board is those piles", Diagram::table(&sum))
            .general(
                "Each round has a move on the board, and leaves a board beside its own \
                 piles. That is P by induction. Empty piles and equal pairs are P, so any left \
                 over change nothing.",
            )
            .general(
                "So every move leads to an N, and the board with its piles is *P*. By the \
                 replacement lemma, the piles can replace it in any sum. ∎",
            )
            .here(rich![
                format!(
                    "{} has nim-sum {value}, so by Bouton's theorem the board is ",
                    named(&nim)
                ),
                letter(value.outcome()),
                "."
            ])
            .stating([
                Fact::Outcome(sum, Outcome::P),
                Fact::Value(position.clone(), value),
                Fact::Outcome(position.clone(), value.outcome()),
            ]),
    );
    Ok(())
}
