//! How to win a game, in words for someone who has only played it.

use itertools::Itertools;

use crate::analysis::{Arena, LonePile, Twins, strategy_in_words};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Nimber, Part, Position, Theorem};
use crate::solve::{Solved, Solver, Verdict};
use crate::syntax::Condition;

/// A pattern with more letters than this is no help at the table.
const MEMORABLE: usize = 60;
const LETTERS: &str =
    "*P* marks what is good to leave, since whoever must move there loses. *N* marks the rest.";
const EVEN_BUNDLES: &str = "Leave an *even number of bundles of each size*.";
const BUNDLES: &str =
    "Split each pile into bundles of 1, 2, 4, 8, …, with no size twice in one pile.";

fn text(text: &str) -> Block {
    Block::Text(Rich::stressed(text))
}

fn headline(text: impl ToString) -> Block {
    Block::Formula(Rich::inked(text.to_string(), Ink::P))
}

/// Why keeping to the good positions wins.
fn because(start: &Position, one: &str) -> Block {
    let end = if start.is_misere() { "have to make the last move" } else { "run out of moves" };
    let words = format!(
        "From {one}, the other player can never reach another. But you can, on your next turn and \
         on every turn after it. So in the end it is they who {end}."
    );
    Block::Text(words.into())
}

/// What makes a position good, in a game that has to be worked out from its end.
fn good_to_leave(start: &Position) -> &'static str {
    if start.is_misere() {
        "Never leave a position with no move. Any other is good to leave if every move from it \
         lets you win."
    } else {
        "A position is good to leave if it has no move, or if every move from it lets you win."
    }
}

/// The total that two moves can always be made to take, where any number below it may be taken.
fn round_total(start: &Position, pile: &LonePile) -> Option<u64> {
    let (period, rules) =
        (pile.cycle.filter(|cycle| cycle.preperiod == 0)?.period, &start.parts()[0].rules);
    let left = Part::pile(rules, 1000).first_moves(period as usize);
    (period > 2 && left.iter().map(|leaves| 1000 - leaves[0].size()).eq(1..period))
        .then_some(period)
}

fn bundled(values: &[Nimber]) -> impl Iterator<Item = Block> {
    let line = |value: &Nimber| {
        let bundles = value.ones().map(words::power_of_two).join(" + ");
        Block::Item(rich![Rich::strong(value), " = ", bundles])
    };
    values
        .iter()
        .filter(|value| value.0.count_ones() > 1 && value.0 < 1000)
        .unique()
        .take(4)
        .map(line)
}

fn for_one_nim_pile(start: &Position) -> Vec<Block> {
    let has_spare = start.parts().iter().any(|pile| pile.state.size() > 1);
    vec![headline(match (start.is_misere(), has_spare) {
        (false, _) => "Take them all.",
        (true, true) => "Take all but one.",
        (true, false) => "Leave the last counter to the other player.",
    })]
}

fn for_one_pile(start: &Position, pile: &LonePile) -> Vec<Block> {
    let goal = pile.pattern().unwrap_or_else(|| "a number that is marked P".into());
    let mut blocks = vec![headline(format!("Always leave {goal}."))];
    if let Some(total) = round_total(start, pile) {
        blocks
            .push(text(&format!("Whatever they take, take enough to make *{total}* between you.")));
    }
    blocks.extend([because(start, "such a number"), Block::Table(pile.table([])), text(LETTERS)]);
    blocks
}

fn by_copying(start: &Position) -> Vec<Block> {
    let mut blocks = vec![
        headline(format!("Leave two equal {}s.", start.noun())),
        text(
            "Then copy each move in the twin. You always have an answer, so you make the last move.",
        ),
    ];
    if !start.is_nim() {
        blocks.push(text("Some other positions are good to leave too. “Look inside” gives each of those the value 0."));
    }
    blocks
}

fn with_cycles(start: &Position) -> Vec<Block> {
    vec![
        headline("Work back from the end, and keep making progress."),
        text(&format!(
            "{} Find those nearest the end first. Always leave one that you found earlier than the last, or \
             play may go round for ever.",
            good_to_leave(start)
        )),
        text(
            "Where you can reach none, keep to positions from which the other player can reach none either. \
             That is a *draw*.",
        ),
    ]
}

fn by_a_theorem(theorem: &dyn Theorem) -> Vec<Block> {
    let (name, advice) = (theorem.citation().in_words(), theorem.advice());
    if !advice.is_empty() {
        return advice
            .into_iter()
            .chain([rich!["That comes from ", name, "."]])
            .map(Block::Text)
            .collect();
    }

    let goal = if theorem.gives_values() {
        "Leave a position that is worth 0. To find a *nim-sum*, split each number into bundles of 1, 2, 4, 8, …, \
         cancel equal bundles in pairs, and add up the rest."
    } else {
        LETTERS
    };
    vec![
        Block::Text(rich!["The idea is ", name, "."]),
        Block::Text(theorem.statement()),
        text(goal),
    ]
}

/// How to tell the positions that are good to leave, where there is a rule for it.
fn rule_for_a_sum(start: &Position, verdict: &Verdict, parts: usize) -> Option<Vec<Block>> {
    Some(match verdict {
        Verdict::Tame(_) if parts > 1 => vec![
            headline("It is Nim in disguise, until the very end."),
            text(
                "Find each part's *value* as if the last move won, and split it into bundles of 1, 2, 4, 8, ….",
            ),
            text(
                "Leave an *even number of bundles of each size*, unless every part would then be *fickle*, which \
                 “Look inside” shows as 0¹ or 1⁰. Then leave an *odd* number of parts that are 1⁰.",
            ),
        ],
        Verdict::Classes(_) if parts > 1 => vec![
            headline("No sum of values decides this game."),
            text(
                "Each pile has a *class* instead, and a table says which mixtures of classes are good to leave. \
                 The steps show it.",
            ),
        ],
        Verdict::Values(values) if start.is_nim() => {
            let mut blocks = vec![headline("Leave every bundle with a partner."), text(BUNDLES)];
            blocks.extend(bundled(values));
            blocks.push(text(EVEN_BUNDLES));
            blocks
        }
        Verdict::MisereNim(_) => vec![
            headline("Pair off the bundles, until the very end."),
            text(BUNDLES),
            text(
                "Leave an *even number of bundles of each size*, unless that would leave only single counters. \
                 Then leave an *odd* number of those.",
            ),
        ],
        Verdict::Values(_) | Verdict::Unvalued { .. } if parts > 1 || !start.has_boards() => vec![
            headline("It is Nim in disguise."),
            text(
                "Each part plays like a Nim pile of some size, called its *value*. That is the first of 0, 1, 2, … \
                 that no move in it leaves. “Look inside” shows the values as you play.",
            ),
            text(
                "Split each value into bundles of 1, 2, 4, 8, …, and leave an *even number of bundles of each size*.",
            ),
        ],
        _ => return None,
    })
}

fn by_search(start: &Position) -> Vec<Block> {
    let how = format!(
        "Nimlab has no short rule for this game. It tries the smallest positions first. {}",
        good_to_leave(start)
    );
    vec![headline("Work back from the end."), text(&how), because(start, "a good position")]
}

/// The pattern of a game that has no theorem, if it is proved and can be said.
fn by_a_pattern(start: &Position, solver: &mut Solver) -> Solved<Option<Vec<Block>>> {
    let Some(arena) = Arena::of_position(start) else { return Ok(None) };
    let proof = solver
        .try_within(solver.budget().left() / 2, |solver| arena.pattern_proof(None, solver))?;
    let is_short = |it: &Condition| it.to_string().len() <= MEMORABLE;
    let Some(proof) =
        proof.and_then(Result::ok).filter(|it| it.condition.as_ref().is_some_and(is_short))
    else {
        return Ok(None);
    };
    let mut blocks = vec![
        headline("Always move into the pattern."),
        Block::Text(proof.theorem()),
        text(LETTERS),
    ];
    blocks
        .extend(proof.strategy.iter().flat_map(|cases| strategy_in_words(cases)).map(Block::Text));
    blocks.push(because(start, "such a position"));
    Ok(Some(blocks))
}

/// The simplest that holds.
pub(crate) fn strategy(start: &Position, solver: &mut Solver) -> Solved<Vec<Block>> {
    let solution = solver.solve(start)?;
    let parts = start.parts().iter().filter(|part| part.size() != Some(0)).count();
    if start.is_nim() && parts <= 1 {
        return Ok(for_one_nim_pile(start));
    }
    if let Some(pile) = LonePile::of(start, solver)? {
        let proved = if pile.pattern().is_none() { by_a_pattern(start, solver)? } else { None };
        return Ok(proved.unwrap_or_else(|| for_one_pile(start, &pile)));
    }

    let lone_part = start.parts().iter().exactly_one().ok();
    let theorem = lone_part.and_then(|part| part.rules.theorem());
    let why = because(start, "such a position");
    if !start.is_misere()
        && let Some(disguise) =
            lone_part.zip(theorem).and_then(|(part, theorem)| theorem.disguise(&part.state))
    {
        return Ok(vec![
            headline("It is Nim in disguise."),
            text(disguise.mapping),
            text(BUNDLES),
            text(EVEN_BUNDLES),
            why,
        ]);
    }
    if parts <= 2 && Twins::of(start, &solution).is_some() {
        return Ok(by_copying(start));
    }

    Ok(match (&solution.verdict, theorem) {
        (Verdict::Cyclic(_) | Verdict::Labelled(_), _) => with_cycles(start),
        (Verdict::Values(_) | Verdict::Unvalued { .. }, Some(theorem))
            if !start.parts()[0].rules.is_pile() =>
        {
            by_a_theorem(theorem)
        }
        (verdict, _) => match rule_for_a_sum(start, verdict, parts) {
            Some(rule) => [rule, vec![why]].concat(),
            None => by_a_pattern(start, solver)?.unwrap_or_else(|| by_search(start)),
        },
    })
}
