//! Worked solutions. Every number in them comes from the solver.

use itertools::Itertools;

use super::question::cell_text;
use super::{Attempt, Task};
use crate::explain::diagram::{BitGrid, BitRow, Diagram, Windows};
use crate::explain::{Block, Labels, equation, g_of, mex_formula, period_sentence, summary};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Nimber, Outcome, Part, Position, mex};
use crate::rules::piles;
use crate::solve::{Budget, Solved, Solver, Verdict};
use crate::teach::{Arena, Guess, parse_guess};

/// How many cells of a table have their working written out.
const CELLS_WORKED: usize = 4;

/// How far a guess in one, two or three letters is tried.
pub(super) const GUESSED_TO: [u64; 3] = [200, 30, 12];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worked {
    /// An attempt that is right.
    pub(crate) answer: Attempt,
    /// The answer in a line, and then how to get it.
    pub(crate) result: String,
    pub(crate) blocks: Vec<Block>,
    pub(crate) diagram: Option<Diagram>,
}

fn text(text: impl Into<Rich>) -> Block {
    Block::Text(text.into())
}

pub(super) fn bundles(number: u64) -> String {
    if number == 0 {
        "0".into()
    } else {
        Nimber(number).ones().map(|column| 1u64 << column).join(" + ")
    }
}

fn columns(numbers: &[u64], total: &str) -> Diagram {
    let rows = numbers.iter().map(|&number| BitRow::new("", Nimber(number))).collect();
    let sum = numbers.iter().copied().map(Nimber).sum();
    Diagram::Bits(BitGrid {
        rows,
        totals: Vec::from_iter((numbers.len() > 1).then(|| BitRow::new(total, sum))),
        as_bundles: false,
    })
}

impl Worked {
    fn typed(answer: impl ToString, blocks: Vec<Block>, diagram: Option<Diagram>) -> Self {
        let result = answer.to_string();
        Self {
            answer: Attempt { texts: [result.clone(), String::new()], ..Attempt::default() },
            result,
            blocks,
            diagram,
        }
    }

    fn adding(numbers: &[u64], lead: String, total: &str) -> Self {
        let values = numbers.iter().copied().map(Nimber).collect_vec();
        let sum: Nimber = values.iter().copied().sum();
        let lines = numbers
            .iter()
            .map(|&number| Block::Item(format!("{number} = {}", bundles(number)).into()));
        let end = [
            text(format!("Equal bundles cancel in pairs, leaving {}.", bundles(sum.0))),
            Block::Formula(equation(&values, sum)),
        ];
        Self::typed(
            sum,
            [text(lead)].into_iter().chain(lines).chain(end).collect(),
            Some(columns(numbers, total)),
        )
    }
}

impl Task {
    pub(crate) fn worked(&self, solver: &mut Solver, budget: &Budget) -> Solved<Worked> {
        Ok(match self {
            Self::Binary(number) => {
                let blocks = vec![
                    text(
                        "Keep taking the largest power of two that fits. Write 1 for each that you use, and 0 for each that you skip.",
                    ),
                    Block::Formula(format!("{number} = {}", bundles(*number)).into()),
                ];
                Worked::typed(format!("{number:b}"), blocks, Some(columns(&[*number], "")))
            }
            Self::NimSum(numbers) => {
                Worked::adding(numbers, "Break each number into bundles.".into(), "Nim-sum")
            }
            Self::Equation { known, sum } => Worked::adding(
                &[*known, *sum],
                format!(
                    "Add {known} to both sides, without carrying. It cancels on the left, so x = {known} ⊕ {sum}."
                ),
                "x",
            ),
            Self::Mex(numbers) => {
                let mex = mex(&numbers.iter().copied().map(Nimber).collect_vec());
                let reason = match mex.0 {
                    0 => "Count up from 0. It is missing already.".into(),
                    1 => "Count up from 0, which is there. But 1 is not.".into(),
                    _ => format!(
                        "Count up from 0. Every number up to {} is there, but {mex} is not.",
                        mex.0 - 1
                    ),
                };
                Worked::typed(mex, vec![text(reason)], None)
            }
            Self::Winner(position)
            | Self::Value(position)
            | Self::Moves(position)
            | Self::Sum(position) => self.solved(position, solver, budget)?,
            Self::Table(_, labels) | Self::Graph(_, labels) => {
                self.filled_in(*labels, solver, budget)?
            }
            Self::Period(pile) => period(pile, solver, budget)?,
            Self::Guess(position, letters) => pattern(position, *letters, solver, budget)?,
            Self::Disguise(board) => {
                let disguise =
                    board.rules.theorem().and_then(|theorem| theorem.disguise(&board.state));
                let (mapping, hidden) =
                    disguise.map(|disguise| (disguise.mapping, disguise.piles)).unwrap_or_default();
                let nim = piles(hidden.iter().copied());
                let (values, listed) = (solver.values(&nim, budget)?, hidden.iter().join(", "));
                let sum: Nimber = values.iter().copied().sum();
                let mut worked = Worked::typed(
                    &listed,
                    vec![text(mapping), Block::Formula(equation(&values, sum))],
                    Some(Diagram::Bits(BitGrid::new(&nim, &values))),
                );
                (worked.answer.outcome, worked.result) = (
                    Some(sum.outcome()),
                    format!("The piles are {listed}, so it is {}.", sum.outcome()),
                );
                worked
            }
            Self::Design { piles: count, all_differ, sum } => {
                let sum = sum.unwrap_or(1);
                // The last pile is whatever makes the nim-sum right.
                let complete = |mut sizes: Vec<u64>| {
                    sizes.push(sizes.iter().fold(sum, |last, size| last ^ size));
                    sizes
                };
                let has_three =
                    |sizes: &Vec<u64>| sizes.iter().filter(|&&size| size ^ sum < size).count() == 3;
                let mut designs = (1..32).combinations(count - 1).map(complete).filter(has_three);
                let sizes = designs
                    .find(|sizes| !sizes.contains(&0) && (!all_differ || sizes.iter().all_unique()))
                    .unwrap_or_default();
                let nim = piles(sizes.iter().copied());
                let blocks = vec![text(
                    "A pile has a winning move exactly when it has a 1 in the leftmost odd column. So give three piles a 1 there, and make every column to its left even. Many answers work.",
                )];
                Worked::typed(
                    sizes.iter().join(", "),
                    blocks,
                    Some(Diagram::Bits(BitGrid::new(&nim, &solver.values(&nim, budget)?))),
                )
            }
        })
    }

    fn solved(&self, position: &Position, solver: &mut Solver, budget: &Budget) -> Solved<Worked> {
        let (solution, form) = (solver.solve(position, budget)?, self.form());
        let (outcome, value) = (solution.outcome(), solution.verdict.value());
        // A course meets one pile, and mirroring in Nim, before it meets values.
        let has_spare = matches!(position.parts(), [a, b, spare] if a == b && spare.size() != Some(0))
            && solution.winning_moves.len() == 1;
        let is_elementary = form.outcome
            && (position.parts().len() == 1 && position.parts()[0].rules.is_pile()
                || (position.parts().len() == 2 || has_spare)
                    && position.is_nim()
                    && !position.is_misere());
        let mut blocks = Vec::new();
        for (index, part) in position
            .parts()
            .iter()
            .enumerate()
            .take(if is_elementary { 0 } else { 8 })
            .filter(|(_, part)| !part.rules.value_is_size())
        {
            let Some(value) = solution.verdict.value_of(index) else { continue };
            let lead = if position.parts().len() > 1 {
                words::capitalised(&position.place(index)) + ": "
            } else {
                String::new()
            };
            match part.rules.theorem() {
                Some(theorem) => blocks.extend(theorem.working(&part.state).into_iter().map(text)),
                None => blocks.push(Block::Item(rich![
                    lead,
                    mex_formula(part, value, &solver.options(part, 200, budget)?)
                ])),
            }
        }
        blocks.push(text(match (is_elementary, position.parts().len(), outcome) {
            (false, ..) => summary(position, &solution),
            (_, 1, Outcome::P) => {
                Rich::from("Label the sizes from 0 up. From this one, no move leads to a P.")
            }
            (_, 1, Outcome::N) => {
                "Label the sizes from 0 up. From this one, a move leads to a P:".into()
            }
            (_, 3, _) => {
                "Two piles are equal. Take all of the third, and then copy every move:".into()
            }
            (.., Outcome::P) => {
                "The piles are equal, so every move can be copied in the other.".into()
            }
            (.., Outcome::N) => "Make the piles equal, and then copy every move:".into(),
        }));
        let moves = solution.winning_moves.iter().take(if form.moves.is_some() { 12 } else { 1 });
        let reason =
            |mv: &Move| match (&solution.verdict, solution.verdict.value_of(mv.part).zip(value)) {
                (Verdict::MisereNim(nim), _) if nim.large <= 1 => {
                    " That leaves an odd number of single counters.".into()
                }
                (_, Some((own, sum))) if position.parts().len() > 1 && !is_elementary => {
                    format!(" Its value becomes {own} ⊕ {sum} = {}.", own ^ sum)
                }
                _ => String::new(),
            };
        blocks.extend(moves.map(|mv| {
            Block::Item(format!("{}.{}", position.describe(mv).sentence, reason(mv)).into())
        }));
        let answer = Attempt {
            texts: [value.map_or(String::new(), |value| value.to_string()), String::new()],
            outcome: Some(outcome),
            moves: if form.moves.is_some() { solution.winning_moves.clone() } else { Vec::new() },
            cells: Vec::new(),
        };
        let result = match value.filter(|_| !form.outcome) {
            Some(value) => format!("The value is {value}."),
            None => format!("It is {outcome}. {}.", outcome.verdict()),
        };
        let grid = solution
            .verdict
            .rows()
            .filter(|rows| rows.len() > 1 && !is_elementary)
            .map(|rows| Diagram::Bits(BitGrid::new(position, rows)));
        Ok(Worked { answer, result, blocks, diagram: grid })
    }

    fn filled_in(&self, labels: Labels, solver: &mut Solver, budget: &Budget) -> Solved<Worked> {
        let (cells, graph) = (self.cells(budget)?, self.graph(budget)?);
        let numbers: Vec<u64> =
            cells.iter().map(|cell| label(cell, labels, solver, budget)).collect::<Solved<_>>()?;
        let mut blocks = vec![text(match labels {
            Labels::Outcomes => {
                "Start from the positions with no move. After those, a position is N if some move leads to a P, and P if none does."
            }
            Labels::Values => {
                "Start from the positions with no move, which are worth 0. Each other value is the mex of the values that one move can leave."
            }
        })];
        for (index, cell) in
            cells.iter().enumerate().filter(|(_, cell)| cell.can_move()).take(CELLS_WORKED)
        {
            let part = &cell.parts()[0];
            blocks.push(Block::Item(match (&graph, labels) {
                (Some(graph), _) => graph.reason(index, labels),
                (None, Labels::Values) => {
                    mex_formula(part, Nimber(numbers[index]), &solver.options(part, 200, budget)?)
                }
                (None, Labels::Outcomes) => match solver.solve(cell, budget)?.winning_moves.first()
                {
                    Some(mv) => format!(
                        "{index} can move to {}, which is P. So it is N.",
                        part.rules.write_leaves(&mv.leaves)
                    )
                    .into(),
                    None => format!("{index} can move only to N-positions. So it is P.").into(),
                },
            }));
        }
        let named = |(index, &number): (usize, &u64)| {
            graph.as_ref().map_or(String::new(), |graph| format!("({}) ", graph.nodes[index].name))
                + &cell_text(labels, number)
        };
        let result = numbers.iter().enumerate().map(named).join(", ");
        let answer =
            Attempt { cells: numbers.into_iter().map(Some).collect(), ..Attempt::default() };
        Ok(Worked { diagram: self.diagram(&answer, &[], budget)?, answer, result, blocks })
    }
}

/// What belongs in the cell for a position.
pub(super) fn label(
    position: &Position,
    labels: Labels,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<u64> {
    let verdict = solver.judge(position, budget)?;
    Ok(verdict
        .value()
        .filter(|_| labels == Labels::Values)
        .map_or((verdict.outcome() == Outcome::N).into(), |value| value.0))
}

fn period(pile: &Part, solver: &mut Solver, budget: &Budget) -> Solved<Worked> {
    let period =
        solver.period(&pile.rules, budget)?.expect("a task about a period is of a finite set");
    let (values, size) =
        (solver.pile_values(&pile.rules, period.piles_needed(), budget)?, pile.state.size());
    let (small, starts) =
        (period.reduce(size), [period.preperiod, period.preperiod + period.period]);
    let blocks = vec![
        text(format!(
            "Fill in the table until {} in a row come again, since no move takes more. {}",
            words::count(period.window as usize, "value"),
            period_sentence(period)
        )),
        text(format!(
            "{size} = {} × {} + {small}, so {} = g({small}) = {}.",
            (size - small) / period.period,
            period.period,
            g_of(pile),
            values.get(size)
        )),
    ];
    let stretches = starts
        .into_iter()
        .zip([(Ink::AccentWash, Ink::Accent), (Ink::PWash, Ink::P)])
        .map(|(start, (wash, ink))| (start..start + period.window, wash, ink))
        .collect();
    let cells = (0..period.piles_needed().min(80)).map(|size| (size, values.get(size))).collect();
    let mut worked = Worked::typed(
        period.period,
        blocks,
        Some(Diagram::Windows(Windows {
            cells,
            stretches,
            period: period.period,
            chosen: Vec::new(),
        })),
    );
    worked.answer.texts[1] = values.get(size).to_string();
    worked.result =
        format!("The period is {}, and {} = {}.", period.period, g_of(pile), values.get(size));
    Ok(worked)
}

/// The simplest of some likely rules that survives the test.
fn pattern(
    position: &Position,
    letters: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Worked> {
    let arena =
        Arena::round(position, letters).expect("a task about a guess has the numbers for it");
    let (to, found) =
        (GUESSED_TO[letters - 1], arena.p_positions(GUESSED_TO[letters - 1], solver, budget)?);
    let listed = |sizes: Vec<u64>| {
        if let [one] = sizes[..] {
            format!("= {one}")
        } else {
            format!("in {{{}}}", sizes.iter().join(", "))
        }
    };
    let periodic = |(start, period): (u64, u64)| {
        let within = |range: std::ops::Range<u64>| {
            found.iter().map(|numbers| numbers[0]).filter(move |size| range.contains(size))
        };
        let turn = format!(
            "n % {period} {}",
            listed(within(start..start + period).map(|size| size % period).sorted().collect())
        );
        if start == 0 {
            turn
        } else {
            format!("n {} or n >= {start} and {turn}", listed(within(0..start).collect()))
        }
    };
    let likely: Vec<String> = match letters {
        1 => (1..=50)
            .flat_map(|length| (0..length).map(move |start| (start, length - start)))
            .map(periodic)
            .collect(),
        2 => ["a = b".into(), "a = b > 1 or a + b = 1".into()]
            .into_iter()
            .chain((2..12).map(|period| format!("a % {period} = b % {period}")))
            .collect(),
        _ => vec!["a xor b xor c = 0".into(), "a = b = c".into()],
    };
    let survives = |rule: &String| {
        parse_guess(rule).is_ok_and(|rule| {
            Guess::Condition(rule)
                .test(&arena, Some(to), solver, budget)
                .is_ok_and(|trial| trial.refutation.is_none())
        })
    };
    let rule = likely.into_iter().find(survives);
    let name = |numbers: &Vec<u64>| {
        if letters == 1 {
            numbers[0].to_string()
        } else {
            format!("({})", numbers.iter().join(", "))
        }
    };
    let first = found
        .iter()
        .sorted_by_key(|numbers| numbers.iter().sum::<u64>())
        .take(9)
        .map(name)
        .join(", ");
    let blocks = vec![
        text(format!("Label the small positions first. The P-positions begin {first}, …")),
        text(rule.as_ref().map_or("They follow no simple rule that Nimlab knows.".into(), |_| {
            format!("This rule holds up to {to}. That is a test, not a proof.")
        })),
    ];
    Ok(Worked::typed(rule.unwrap_or_default(), blocks, None))
}
