//! A strategy that the user has written, and how it fares at every size.

use itertools::Itertools;

use super::{Arena, parse_worded_guess, tuple};
use crate::analysis::Question;
use crate::discover::letters;
use crate::figure::{Ink, Rich, rich};
use crate::game::{Move, Position};
use crate::prove::{MoveCase, Obstacle};
use crate::solve::{Solved, Solver};
use crate::syntax::{Condition, MAX_PILE, ParseError, Parsed, Reader, Tokens};

/// How many of the positions that it misses are looked through for one that a case gets wrong.
const LOOKED_AT: usize = 400;

fn part(mut text: Reader<'_>, names: &'static [&'static str]) -> Parsed<Vec<Condition>> {
    let (span, mut ahead) = (text.rest(), text.clone());
    if let Some(inside) = ahead.bracket().filter(|_| ahead.is_done() && names.len() > 1) {
        text = inside;
    }
    let terms: Vec<Condition> =
        text.split_at(",").into_iter().map(|it| it.term(names)).try_collect()?;
    let example = ["n - 1", "(a - 1, b)", "(a - 1, b, c)"][names.len() - 1];
    (terms.len() == names.len())
        .then_some(terms)
        .ok_or(ParseError::new(span, format!("Say what the move leaves, as in {example}.")))
}

/// Reads "if a is even, move to (1, a - 1)", "if n > 3, take 2" or "otherwise split into 1 | n - 1".
pub(crate) fn parse_move_case(text: &str, count: usize) -> Parsed<MoveCase> {
    const VERBS: &[&str] =
        &["move to", "go to", "leave", "split into", "split off", "take", "add", "- >", "→"];
    let (tokens, names) = (Tokens::new(text)?, letters(count));
    let mut reader = tokens.reader();
    reader.eat_any(&["otherwise ,", "otherwise", "else", "always"]);
    let mut guard = None;
    if reader.eat_any(&["if", "when"]) {
        let is_at_verb = |next: &Reader<'_>| {
            let mut next = next.clone();
            next.eat(",");
            next.eat("then");
            next.at_any(VERBS)
        };
        let span = reader.up_to(is_at_verb).rest();
        // Spaces in place of the rest keep a fault where it was typed.
        let condition = parse_worded_guess(&(" ".repeat(span.start) + &text[span.clone()]), count)?;
        if (condition.variables().len() == 1) != (count == 1) || condition.variables().len() > count
        {
            return Err(ParseError::new(span, format!("Use {}.", names.join(" and "))));
        }
        guard = Some(condition);
        reader.eat(",");
        reader.eat("then");
    }
    let read = |text: String| -> Parsed<Vec<Vec<Condition>>> {
        Tokens::new(&text)?.reader().split_at("|").into_iter().map(|it| part(it, names)).collect()
    };
    let mut amount = |verb: &str| reader.eat_any(&[verb]).then(|| reader.clone());
    let parts =
        if let Some((rest, sign)) =
            amount("take").map(|it| (it, '-')).or_else(|| amount("add").map(|it| (it, '+')))
        {
            let (mut rest, whole) = (rest.clone(), rest.rest());
            let term = rest.up_to(|next| next.at_any(&["from", "to"])).term(names)?;
            let said = |name: &&str| {
                rest.clone().eat_any(&[&format!("from {name}"), &format!("to {name}")])
                    && rest.len() == 2
            };
            let place =
                if count == 1 && rest.is_done() { Some(0) } else { names.iter().position(said) };
            let place = place.ok_or(ParseError::new(
                whole,
                format!("Say which number changes, as in “take 1 from {}”.", names[0]),
            ))?;
            read(
                names
                    .iter()
                    .enumerate()
                    .map(|(at, name)| {
                        if at == place {
                            format!("{name} {sign} ({term})")
                        } else {
                            name.to_string()
                        }
                    })
                    .join(", "),
            )?
        } else if let Some(rest) = amount("split off") {
            let (span, term) = (rest.rest(), rest.term(names)?);
            if count > 1 {
                return Err(ParseError::new(
                    span,
                    "Say what both numbers become, as in “move to (1, a - 1)”.",
                ));
            }
            read(format!("{term} | n - ({term})"))?
        } else {
            if !reader.eat_any(VERBS) && guard.is_some() {
                return Err(reader.expected("a move, as in “take 1” or “move to …”"));
            }
            reader.split_at("|").into_iter().map(|it| part(it, names)).try_collect()?
        };
    Ok(MoveCase { guard, parts })
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StrategyFate {
    /// It wins from every position that can be won.
    Proved,
    /// No case applies here, and none that does apply is wrong among the small positions.
    Incomplete(Vec<u64>),
    /// The case with this index is no move here, or else leaves this position, which is N.
    Fails {
        case: usize,
        at: Vec<u64>,
        leaves: Option<Position>,
    },
    Untold(Obstacle),
}

impl Arena {
    /// The legal move that a case makes, if it makes one.
    pub(crate) fn move_by(&self, case: &MoveCase, numbers: &[u64]) -> Option<Move> {
        let (position, left) = (self.position_at(numbers)?, case.left(numbers)?);
        let mv = match (position.parts(), &left[..]) {
            ([board], _) => Move {
                part: 0,
                leaves: left
                    .iter()
                    .map(|it| board.rules.checked(it).ok())
                    .collect::<Option<_>>()?,
            },
            (_, [sizes]) => {
                let part =
                    (0..numbers.len()).filter(|&it| sizes[it] != numbers[it]).exactly_one().ok()?;
                Move::to_size(part, sizes[part])
            }
            _ => return None,
        };
        position.allows(&mv).then_some(mv)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct StrategyOf(pub(crate) Arena, pub(crate) Vec<MoveCase>);

impl Question for StrategyOf {
    type Answer = StrategyFate;

    fn answer(&self, solver: &mut Solver) -> Solved<StrategyFate> {
        let (Self(arena, cases), budget) = (self, solver.budget());
        let ((claim, prover, certificate), embedding) =
            match (arena.certified(solver)?, arena.embedding(solver)?) {
                (Ok(certified), Ok(embedding)) => (certified, embedding),
                (Err(obstacle), _) | (_, Err(obstacle)) => {
                    return Ok(StrategyFate::Untold(obstacle));
                }
            };
        let proof = (&claim, Some(&certificate));
        let positions = prover
            .needing_a_move(proof, &budget)?
            .and(&embedding.covered(claim.numeration(), solver)?.0, &budget)?;
        let gaps = match prover.strategy_gaps(
            cases,
            &positions,
            &prover.winning_moves(proof, &budget)?,
            &budget,
        )? {
            Ok(gaps) if gaps.is_empty() => return Ok(StrategyFate::Proved),
            Ok(gaps) => gaps
                .members_within(0..=MAX_PILE, &budget)?
                .ascending()
                .take(LOOKED_AT)
                .collect_vec(),
            Err(doubt) => return Ok(StrategyFate::Untold(Obstacle::Term(doubt.term))),
        };
        let mut open = None;
        for at in gaps.iter().map(|it| it.to_vec()) {
            let (Some(case), Some(position)) =
                (MoveCase::first_for(cases, &at), arena.position_at(&at))
            else {
                open.get_or_insert(at);
                continue;
            };
            let leaves = arena.move_by(&cases[case], &at).map(|mv| position.after(&mv));
            // Where the rules are only bracketed, the prover may doubt a move that is right.
            if !leaves
                .as_ref()
                .map_or(Ok(false), |it| solver.judge(it).map(|it| it.outcome().is_p()))?
            {
                return Ok(StrategyFate::Fails { case, at, leaves });
            }
        }
        let doubt = certificate.bracketed.map_or(Obstacle::Effort, Obstacle::Term);
        Ok(open.map_or(StrategyFate::Untold(doubt), StrategyFate::Incomplete))
    }
}

impl StrategyFate {
    pub(crate) fn in_words(&self, arena: &Arena) -> Rich {
        match self {
            Self::Proved => rich![
                Rich::inked("✓ Your strategy is proved. ", Ink::P),
                "It wins from every position that can be won."
            ],
            Self::Incomplete(at) => rich![
                Rich::strong("Not finished. "),
                format!("No case covers {} yet. What is left is shaded on the plot.", tuple(at))
            ],
            Self::Fails { case, at, leaves } => {
                let why = leaves.as_ref().map_or("the rules allow no such move".into(), |it| {
                    format!("it leaves {}, which is N", arena.name(it))
                });
                rich![
                    Rich::inked(format!("Case {} fails at {}: ", case + 1, tuple(at)), Ink::N),
                    why,
                    "."
                ]
            }
            Self::Untold(obstacle) => rich![Rich::strong("Not checked. "), obstacle.to_string()],
        }
    }
}
