//! Find the period of a subtraction game, and use it on a large pile.

use super::labelling::{LONG_TABLE, table_up_to};
use super::{Posed, needs_normal_play};
use crate::analysis::Labels;
use crate::draw::{Diagram, Windows};
use crate::explain::period_sentence;
use crate::figure::{Ink, words};
use crate::game::{Ending, Part, Position, Recurrence, TabledGame};
use crate::notation::g_of;
use crate::solve::{Period, PileValues};
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::problem::marking::{Checked, slip, unfinished};
use crate::teach::problem::solution::text;
use crate::teach::problem::{
    Entries, Entry, Form, Input, Mistake, Problem, ProblemKind, Room, WorkedSolution,
};

const PERIOD: usize = 0;
const VALUE: usize = 1;

const LARGEST_TAKE: u64 = 40;
const MOST_PICTURED: u64 = 80;

#[derive(Debug, PartialEq)]
pub(crate) struct FindThePeriod(pub(crate) Part);

impl FindThePeriod {
    pub(crate) fn pose(position: &Position) -> Posed {
        needs_normal_play(position)?;
        if let [pile] = position.parts()
            && let Recurrence::Subtraction(set) = pile.rules.recurrence()
            && set.largest().is_some_and(|largest| largest <= LARGEST_TAKE)
        {
            return Ok(Problem::new(Self(pile.clone())));
        }
        Err(format!("one pile of a subtraction game that takes at most {LARGEST_TAKE}"))
    }

    fn solved(&self, solver: &mut Solver) -> Solved<(Period, PileValues)> {
        let period = solver.period(&self.0.rules)?.expect("a finite subtraction game has a period");
        Ok((period, solver.pile_values(&self.0.rules, period.piles_needed())?))
    }
}

fn check_length(length: u64, period: Period, values: &PileValues) -> Checked {
    if length == 0 {
        return Err(unfinished("A period is at least 1."));
    }
    let first_break = |from: u64| {
        (from..from + period.piles_needed()).find(|&n| values.get(n) != values.get(n + length))
    };
    if let Some(late) = first_break(period.preperiod) {
        // A pattern that lasted a whole round was really seen.
        let first = first_break(0).unwrap_or(late);
        let (mistake, n) =
            if first >= length { (Mistake::EarlyPattern, first) } else { (Mistake::Slip, late) };
        let why = format!(
            "The values do not repeat every {length}: g({n}) = {}, but g({}) = {}. A \
             period is safe once {} in a row have come again.",
            values.get(n),
            n + length,
            values.get(n + length),
            words::count(period.window as usize, "value")
        );
        return Err(mistake.at(why).into());
    }
    if length != period.period {
        return slip(format!(
            "The values do repeat every {length}, but a shorter stretch repeats too."
        ));
    }
    Ok(())
}

impl ProblemKind for FindThePeriod {
    fn question(&self) -> String {
        format!(
            "Find the period of the values, and then the value of a pile of {}.",
            self.0.state.size()
        )
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("Period", Input::Text).with_field("Value", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        let length = parse_number(entries.text(PERIOD))?;
        let value = parse_number(entries.text(VALUE))?;
        let (period, values) = self.solved(solver)?;
        check_length(length, period, &values)?;

        let size = self.0.state.size();
        let remainder = size % length;
        if value == values.get(size).0 {
            Ok(())
        } else if value == values.get(remainder).0 {
            let why = format!(
                "The period is right, but it starts only at size {}. So the remainder {remainder} is \
                 too small a pile to use.",
                period.preperiod
            );
            Err(Mistake::EarlyPattern.at(why).into())
        } else {
            slip(format!(
                "The period is right. Now take {length}s from {size} until you are back in your table."
            ))
        }
    }

    fn hints(&self) -> [String; 2] {
        let nudge =
            "Make a table of values from 0, and watch for a stretch that comes round again.";
        let method = "Its length is the period. Take that from the large pile again and again, until \
            you are back in the repeating part of your table.";
        [nudge.into(), method.into()]
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        let (period, values) = self.solved(solver)?;
        let size = self.0.state.size();
        let (length, value, g) = (period.period, values.get(size), g_of(&self.0));

        let small = period.reduce(size);
        let rounds = (size - small) / length;
        let finding = format!(
            "Fill in the table until {} in a row come again, since no move takes more than {}. {}",
            words::count(period.window as usize, "value"),
            period.window,
            period_sentence(period)
        );
        let using =
            format!("{size} = {rounds} × {length} + {small}, so {g} = g({small}) = {value}.");

        let stretch = |start: u64| start..start + period.window;
        let pictured = 0..period.piles_needed().min(MOST_PICTURED);
        let windows = Windows {
            cells: pictured.map(|size| (size, values.get(size))).collect(),
            stretches: vec![
                (stretch(period.preperiod), Ink::AccentWash, Ink::Accent),
                (stretch(period.preperiod + length), Ink::PWash, Ink::P),
            ],
            period: length,
            chosen: Vec::new(),
        };
        Ok(WorkedSolution {
            entries: Entries::from_iter([Entry::text(length), Entry::text(value)]),
            result: format!("The period is {length}, and {g} = {value}."),
            details: Vec::new(),
            blocks: vec![text(finding), text(using)],
            diagram: Some(Diagram::Windows(windows)),
        })
    }

    fn position(&self) -> Option<Position> {
        Some(Position::new([self.0.clone()]))
    }

    fn working(&self, _: bool) -> Option<Problem> {
        table_up_to(&self.position()?, LONG_TABLE, Labels::Values)
    }

    fn table(&self) -> Option<TabledGame> {
        Some(TabledGame { rules: self.0.rules.clone(), ending: Ending::Normal })
    }

    fn room_on_paper(&self) -> Room {
        Room::EMPTY_TABLE
    }
}
