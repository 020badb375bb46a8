//! What "Look inside" shows of a game: the XOR grid, and the tables of values.

use itertools::Itertools;

use crate::analysis::{Cell, LonePile, Question};
use crate::draw::{BitGrid, SizeTable};
use crate::explain::{Block, summary};
use crate::figure::{Rich, rich, words};
use crate::game::{Move, Part, Position};
use crate::solve::{Solved, Solver, Verdict};

/// The most rows of the grid, sizes of a table, games, and moves of a board that are shown.
const ROWS: usize = 12;
const SIZES: u64 = 40;
const GAMES: usize = 4;
const MOVES: usize = 8;

#[derive(Clone, PartialEq)]
pub(crate) struct InsideOf {
    pub(super) now: Position,
    /// The tables keep the sizes that they had at the start.
    pub(super) start: Position,
}

pub(crate) struct Inside {
    pub(crate) grid: Option<BitGrid>,
    pub(crate) values: Vec<Block>,
}

fn note(text: &str) -> Block {
    Block::Text(Rich::stressed(text))
}

impl InsideOf {
    /// A pile game's table, or else the value that each move of a part leaves.
    fn of_part(&self, index: usize, solver: &mut Solver) -> Solved<Vec<Block>> {
        let part = &self.now.parts()[index];
        let title = Rich::strong(words::both_ends(&part.rules.title(), 40));
        let sizes = |position: &Position| {
            let alike = position.parts().iter().filter(|other| other.rules == part.rules);
            alike.filter_map(Part::size).collect_vec()
        };

        if let Some(largest) =
            sizes(&self.now).into_iter().max().filter(|&largest| largest <= SIZES)
        {
            let last = sizes(&self.start)
                .into_iter()
                .filter(|&size| size <= SIZES)
                .fold(largest, u64::max);
            let values = solver.pile_values(&part.rules, last)?;
            let cells = (0..=last).map(|size| Cell::Value(values.get(size))).collect();
            let table = SizeTable { cells, chosen: sizes(&self.now), period: None };
            return Ok(vec![Block::Text(title), Block::Table(table)]);
        }

        let value = solver.value(&part.rules, &part.state)?;
        let options = solver.options(part, MOVES)?;
        let mut blocks =
            vec![Block::Text(rich![title, " is worth ", Rich::strong(value), " now."])];
        for (leaves, value) in options.listed {
            let label = words::both_ends(&self.now.label(&Move { part: index, leaves }), 40);
            blocks.push(Block::Item(rich![label, ": then worth ", Rich::strong(value)]));
        }
        if !options.all_listed {
            blocks.push(Block::Item("…".into()));
        }
        Ok(blocks)
    }

    fn by_values(&self, solver: &mut Solver) -> Solved<Vec<Block>> {
        let parts = self.now.parts();
        // Small piles of one game share a table.
        let own_entry = |&index: &usize| {
            let is_in_a_table = parts[index].size().is_some_and(|size| size <= SIZES);
            (&parts[index].rules, (!is_in_a_table).then_some(index))
        };
        let mut blocks = Vec::new();
        for index in (0..parts.len()).unique_by(own_entry).take(GAMES) {
            blocks.extend(self.of_part(index, solver)?);
        }
        blocks.push(note(if parts.len() == 1 {
            "Each position has a number, which says what it is *worth*. To win, always leave one that is \
             worth *0*."
        } else {
            "Each part plays like a Nim pile of some size: what it is *worth*. The grid adds those up."
        }));
        Ok(blocks)
    }

    fn values(&self, verdict: &Verdict, solver: &mut Solver) -> Solved<Vec<Block>> {
        let now = &self.now;
        if verdict.values().is_some() {
            return self.by_values(solver);
        }
        if let Some(pile) = LonePile::of(now, solver)? {
            let size = now.parts()[0].state.size();
            let in_table = match pile.cycle {
                Some(cycle) if size >= pile.outcomes.len() as u64 => cycle.reduce(size),
                _ => size,
            };
            return Ok(vec![
                Block::Table(pile.table([in_table])),
                note("To win, leave a size that is marked *P*."),
            ]);
        }
        if matches!(verdict, Verdict::Tame(_) | Verdict::Classes(_) | Verdict::Cyclic(_)) {
            let mut blocks = Vec::new();
            for part in 0..now.parts().len().min(ROWS) {
                let lead =
                    format!("{} has the {} ", words::capitalised(&now.place(part)), verdict.noun());
                blocks.push(Block::Item(rich![
                    lead,
                    Rich::strong(verdict.entry_of(part).unwrap_or_default())
                ]));
            }
            blocks.push(Block::Text(summary(now, &solver.solve(now)?)));
            return Ok(blocks);
        }
        Ok(vec![note(match now.is_misere() {
            true => "When the last move loses, there are no values to add.",
            false => "This position is too large for its value to be found.",
        })])
    }
}

impl Question for InsideOf {
    type Answer = Inside;

    fn answer(&self, solver: &mut Solver) -> Solved<Inside> {
        let verdict = solver.judge(&self.now)?;
        let rows = verdict.rows().filter(|rows| rows.len() <= ROWS);
        let mut grid = rows.map(|rows| BitGrid::new(&self.now, &rows));
        if let Some(grid) = &mut grid
            && !self.now.is_nim()
        {
            // A size and a value are easily mixed up.
            grid.rows.iter_mut().for_each(|row| row.name += " is worth");
        }
        Ok(Inside { grid, values: self.values(&verdict, solver)? })
    }
}

pub(crate) fn grid_note(now: &Position, grid: Option<&BitGrid>) -> &'static str {
    match grid {
        None if now.parts().len() > ROWS => "This position has too many parts for a grid.",
        None if now.is_misere() => "When the last move loses, no grid decides this position.",
        None if !now.must_end() => "A part that is worth ∞ has no place in a grid.",
        None => "This position is too large for a grid.",
        Some(_) if now.is_misere() && !now.is_nim() => {
            "To win, leave an even number of 1s in each column. But if every part would then be 0¹ or \
             1⁰, leave an odd number."
        }
        Some(_) if now.is_misere() => {
            "To win, leave an even number of 1s in each column. But if only \
             single counters would be left, leave an odd number."
        }
        Some(_) if !now.must_end() => {
            "To win, leave an even number of 1s in each column. Keep bringing the end nearer too, \
             or play may go round for ever."
        }
        Some(_) if now.is_nim() => {
            "Each pile is split into bundles of 1, 2, 4, …. To win, leave an even number of 1s in each column."
        }
        Some(_) => {
            "What each part is worth is split into bundles of 1, 2, 4, …. To win, \
             leave an even number of 1s in each column."
        }
    }
}
