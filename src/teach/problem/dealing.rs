//! The problem that each seed of a topic gives.

use itertools::Itertools;

use super::kinds::{
    Binary, Design, Disguise, Equation, FindThePeriod, FindTheValue, GuessTheRule, Labelling, Mex,
    NimSum, Over, WhoWins,
};
use super::{Level, Problem, Topic};
use crate::analysis::{Graph, Labels};
use crate::game::{Ending, Outcome, Position};
use crate::rules::piles;
use crate::solve::{Budget, Solver};
use crate::teach::Dice;

impl Topic {
    /// The same seed gives the same problem in every run and on every platform.
    pub(crate) fn problem(self, level: Level, seed: u64) -> Problem {
        let dice = &mut Dice::new(seed, self as u64 * 3 + level as u64);
        match self {
            Self::Binary => Problem::new(Binary(dice.roll(level.of([5..=15, 17..=63, 65..=255])))),
            Self::NimSum => nim_sum(dice, level),
            Self::Equation => equation(dice, level),
            Self::Mex => Problem::new(Mex(list(dice, level))),
            Self::Moves => WhoWins::and_how(&mostly_n(dice, |dice| nim(dice, level))),
            Self::Outcomes => table(pile(dice, level, level.of([10, 15, 19])), Labels::Outcomes),
            Self::Values => table_of_values(dice, level),
            Self::Period => period(dice, level),
            Self::Guess => guess(dice, level),
            Self::Sum => {
                let position = mostly_n(dice, |dice| sum(dice, level));
                Problem::new(FindTheValue { position, with_moves: true })
            }
            Self::Misere => WhoWins::and_how(&mostly_n(dice, |dice| misere(dice, level))),
            Self::Graph => graph(dice, level),
            Self::Tame => WhoWins::and_how(&mostly_n(dice, |dice| tame(dice, level))),
            Self::Draws => {
                let position = cyclic(dice, level);
                Problem::new(Labelling { position, over: Over::Graph, labels: Labels::Outcomes })
            }
            Self::Disguise => {
                Disguise::pose(&disguise(dice, level)).expect("these games are Nim in disguise")
            }
            Self::Design => Problem::new(Design {
                piles: dice.roll(level.of([3..=4, 3..=5, 4..=5])) as usize,
                all_differ: level != Level::One,
                sum: (level != Level::One).then(|| dice.roll(level.of([0..=0, 1..=7, 5..=15]))),
            }),
        }
    }
}

fn position(text: String) -> Position {
    text.parse().expect("exercises are made from valid notation")
}

fn nim_sum(dice: &mut Dice, level: Level) -> Problem {
    loop {
        let numbers = dice.distinct(level.of([2, 3, 4]), level.of([2..=15, 3..=31, 9..=99]));
        // With no column to cancel, ordinary addition would pass.
        if numbers[0] & numbers[1] != 0 {
            return Problem::new(NimSum(numbers));
        }
    }
}

fn equation(dice: &mut Dice, level: Level) -> Problem {
    loop {
        let pair = dice.distinct(2, level.of([2..=15, 9..=63, 33..=200]));
        let (known, sum) = (pair[0], pair[1]);
        if known ^ sum != known.abs_diff(sum) {
            return Problem::new(Equation { known, sum });
        }
    }
}

fn nim(dice: &mut Dice, level: Level) -> Position {
    piles(dice.distinct(level.of([3, 3, 5]), level.of([1..=7, 3..=15, 3..=25])))
}

fn table(position: Position, labels: Labels) -> Problem {
    Problem::new(Labelling { position, over: Over::Sizes, labels })
}

fn table_of_values(dice: &mut Dice, level: Level) -> Problem {
    if level == Level::Three && dice.one_in(2) {
        let rules = dice.pick(&["kayles", "grundy", "dawson-kayles", "lasker", "officers"]);
        return table(position(format!("{rules}({})", dice.roll(8..=9))), Labels::Values);
    }
    table(pile(dice, level, level.of([9, 13, 17])), Labels::Values)
}

fn period(dice: &mut Dice, level: Level) -> Problem {
    let size = level.of([100, 100, 1000]) + dice.roll(0..=level as u64 * 20);
    Problem::new(FindThePeriod(periodic_pile(dice, level, size).parts()[0].clone()))
}

/// Makes positions until one has a few winning moves, or now and then until one is P.
fn mostly_n(dice: &mut Dice, make: impl Fn(&mut Dice) -> Position) -> Position {
    let wanted = if dice.one_in(5) { Outcome::P } else { Outcome::N };
    let solver = &mut Solver::default();
    let suits = |position: &Position| {
        let solution = solver.solve(position);
        !position.is_over()
            && solution.is_ok_and(|solution| {
                solution.outcome() == wanted && solution.winning_moves.len() <= 4
            })
    };
    std::iter::repeat_with(|| make(dice)).find(suits).expect("the search has no end")
}

fn list(dice: &mut Dice, level: Level) -> Vec<u64> {
    let mex = dice.roll(level.of([0..=3, 0..=5, 3..=9]));
    let mut numbers =
        (0..mex).chain(dice.distinct(level.of([2, 3, 4]), mex + 1..=mex + 6)).collect_vec();
    for _ in 0..level as usize * 2 {
        numbers.push(dice.pick(&numbers));
    }
    if level == Level::One {
        numbers.into_iter().sorted().collect()
    } else {
        numbers.into_iter().sorted_by_cached_key(|_| dice.roll(0..=1000)).collect()
    }
}

fn set(dice: &mut Dice, level: Level) -> String {
    let takes = match level {
        Level::One => {
            [1, dice.roll(2..=4)].into_iter().chain(dice.one_in(2).then_some(3)).collect()
        }
        Level::Two => [1].into_iter().chain(dice.distinct(2, 2..=6)).collect(),
        Level::Three => dice.distinct(3, 2..=7),
    };
    format!("sub{{{}}}", takes.iter().join(","))
}

fn pile(dice: &mut Dice, level: Level, size: u64) -> Position {
    // A sheet may have ten tables, and no two should be alike.
    const EASY: [&str; 12] =
        ["1,2", "1,3", "1,4", "1,5", "2,3", "2,4", "2,5", "3,4", "1..3", "1..4", "1,2,4", "1,3,4"];
    let rules =
        if level == Level::One { format!("sub{{{}}}", dice.pick(&EASY)) } else { set(dice, level) };
    position(format!("{rules}({size})"))
}

/// A pile whose period comes twice, and can be proved, in a table that is made by hand.
fn periodic_pile(dice: &mut Dice, level: Level, size: u64) -> Position {
    let is_short = |pile: &Position| {
        let period = Solver::default().period(&pile.parts()[0].rules);
        matches!(period, Ok(Some(found)) if found.piles_needed().max(found.preperiod + 2 * found.period) <= 28)
    };
    std::iter::repeat_with(|| pile(dice, level, size))
        .find(is_short)
        .expect("the search has no end")
}

fn guess(dice: &mut Dice, level: Level) -> Problem {
    let position = match level {
        Level::One => {
            let ending = dice.pick(&["", "", "misere "]);
            position(format!("{ending}sub{{1..{}}}(12)", dice.roll(2..=6)))
        }
        Level::Three if dice.one_in(2) => position(format!("sub{{1..{}}}(5,7)", dice.roll(2..=5))),
        _ => periodic_pile(dice, level, 12),
    };
    Problem::new(GuessTheRule { letters: position.parts().len(), position })
}

fn sum(dice: &mut Dice, level: Level) -> Position {
    let nim = dice.roll(1..=level.of([3, 5, 7]));
    let first = format!(
        "{}({})",
        set(dice, level.of([Level::One, Level::Two, Level::Two])),
        dice.roll(level.of([4..=8, 6..=11, 7..=13]))
    );
    position(match level {
        Level::One => format!("{first} + nim({nim})"),
        Level::Two => {
            format!("{first} + {}({}) + nim({nim})", set(dice, Level::One), dice.roll(3..=8))
        }
        Level::Three => format!(
            "{first} + {}({}) + nim({nim})",
            dice.pick(&["kayles", "grundy", "lasker", "dawson-kayles"]),
            dice.roll(4..=6)
        ),
    })
}

/// Positions near the end, where the two endings part ways.
fn misere(dice: &mut Dice, level: Level) -> Position {
    let position = match level {
        Level::One => piles((0..dice.roll(2..=4)).map(|_| 1).chain([dice.roll(1..=5)])),
        Level::Two if dice.one_in(2) => piles([1, 1, 1, dice.roll(1..=9)]),
        Level::Two => piles([1, dice.roll(1..=5), dice.roll(2..=7)]),
        Level::Three => position(format!(
            "{}({}) + nim({})",
            set(dice, Level::One),
            dice.roll(3..=6),
            dice.roll(1..=3)
        )),
    };
    position.with_ending(Ending::Misere)
}

fn tame(dice: &mut Dice, level: Level) -> Position {
    let rules = format!("sub{{1..{}}}", dice.roll(2..=level.of([2, 4, 4])));
    let sizes = dice.distinct(level.of([2, 3, 2]), 2..=level.of([9, 12, 12])).iter().join(",");
    let other = match level {
        Level::Three => format!(" + {}({})", set(dice, Level::Two), dice.roll(4..=9)),
        _ => String::new(),
    };
    position(format!("misere {rules}({sizes}){other}"))
}

/// A graph with some arrows back, in which all three labels are needed.
fn cyclic(dice: &mut Dice, level: Level) -> Position {
    let is_mixed = |position: &Position| {
        let graph = Graph::whole(position, &Budget::new(Budget::DEFAULT)).ok().flatten();
        let outcomes = graph.iter().flat_map(|graph| &graph.nodes).counts_by(|node| node.outcome);
        outcomes.len() == 3 && outcomes[&Outcome::P] > level as usize
    };
    let make = || {
        let mut arrows = forward_arrows(dice, level, level.of([1, 1, 2]));
        let back = (0..level.of([1, 2, 3])).map(|_| dice.pick(&arrows)).collect_vec();
        arrows.extend(back.into_iter().map(|(from, to)| (to, from)));
        token_on(arrows)
    };
    std::iter::repeat_with(make).find(is_mixed).expect("the search has no end")
}

fn graph(dice: &mut Dice, level: Level) -> Problem {
    let position = token_on(forward_arrows(dice, level, level.of([2, 2, 3])));
    let labels = level.of([Labels::Outcomes, Labels::Outcomes, Labels::Values]);
    Problem::new(Labelling { position, over: Over::Graph, labels })
}

/// Up to `each` arrows into every vertex but the first, from those just before it.
fn forward_arrows(dice: &mut Dice, level: Level, each: usize) -> Vec<(u64, u64)> {
    let count = dice.roll(level.of([5..=6, 7..=8, 8..=9]));
    let mut arrows = Vec::new();
    for to in 1..count {
        let earlier = to.saturating_sub(3)..=to - 1;
        arrows.extend((0..each).map(|_| (dice.roll(earlier.clone()), to)));
    }
    arrows
}

fn token_on(arrows: Vec<(u64, u64)>) -> Position {
    let name = |vertex: u64| char::from(b'a' + vertex as u8);
    let arrows = arrows
        .into_iter()
        .sorted()
        .dedup()
        .map(|(from, to)| format!("{}>{}", name(from), name(to)))
        .join(",");
    position(format!("graph{{{arrows}}}(a)"))
}

fn disguise(dice: &mut Dice, level: Level) -> Position {
    let game = dice.pick(level.of([
        &["nimble"][..],
        &["staircase", "turtles"],
        &["sliding", "staircase"],
    ]));
    let count = dice.roll(level.of([3..=4, 4..=5, 5..=6])) as usize;
    let state = match game {
        "turtles" => {
            let heads = dice.distinct(count - 2, 0..=count as u64 + 1);
            (0..count as u64 + 2)
                .map(|place| if heads.contains(&place) { 'H' } else { 'T' })
                .chain(['H'])
                .collect()
        }
        "sliding" => dice.distinct(count - 1, 1..=14).iter().join(","),
        _ => (0..count).map(|_| dice.roll(1..=6)).join(","),
    };
    position(format!("{game}({state})"))
}
