//! The XOR grid and the tables of values, beside a game and following it.

use eframe::egui::Ui;
use itertools::Itertools;

use super::{Insight, PlayView};
use crate::analysis::{Behind, Cell, LonePile, Question, Secret, Shown};
use crate::draw::{BitGrid, SizeTable};
use crate::explain::{Block, summary};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Part, Position};
use crate::gui::context::ViewContext;
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::CAPTION;
use crate::gui::widgets::{
    Button, Icon, Prose, bring_into_view, segments, show_figure, sideways, split, strip,
};
use crate::solve::{Solved, Solver, Verdict};

/// The most rows of the grid, sizes of a table, games, and moves of a board that are shown.
const ROWS: usize = 12;
const SIZES: u64 = 40;
const GAMES: usize = 4;
const MOVES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum InsideTab {
    Grid,
    Values,
}

impl InsideTab {
    pub(super) fn suiting(start: &Position) -> Self {
        if start.parts().len() > 1 { Self::Grid } else { Self::Values }
    }
}

/// The position now, and at the start, whose sizes the tables keep.
#[derive(Clone, PartialEq)]
struct WorkingOf(Position, Position);

impl WorkingOf {
    /// A pile game's table, or else the value that each move of a part leaves.
    fn values(&self, index: usize, solver: &mut Solver) -> Solved<Vec<Block>> {
        let (now, part) = (&self.0, &self.0.parts()[index]);
        let sizes = |position: &Position| {
            position
                .parts()
                .iter()
                .filter(|other| other.rules == part.rules)
                .filter_map(Part::size)
                .collect_vec()
        };
        let title = Rich::strong(words::both_ends(&part.rules.title(), 40));
        if let Some(last) = sizes(now).into_iter().max().filter(|&last| last <= SIZES) {
            let last =
                sizes(&self.1).into_iter().filter(|&size| size <= SIZES).fold(last, u64::max);
            let table = solver.pile_values(&part.rules, last)?;
            let cells = (0..=last).map(|size| Cell::Value(table.get(size))).collect();
            return Ok(vec![
                Block::Text(title),
                Block::Table(SizeTable { cells, chosen: sizes(now), period: None }),
            ]);
        }
        let (value, options) =
            (solver.value(&part.rules, &part.state)?, solver.options(part, MOVES)?);
        let option = |(leaves, value)| {
            let label = words::both_ends(&now.label(&Move { part: index, leaves }), 40);
            Block::Item(rich![label, ": then worth ", Rich::strong(value)])
        };
        let heading = Block::Text(rich![title, " is worth ", Rich::strong(value), " now."]);
        let more = (!options.all_listed).then(|| Block::Item("…".into()));
        Ok([heading]
            .into_iter()
            .chain(options.listed.into_iter().map(option))
            .chain(more)
            .collect())
    }
}

impl Question for WorkingOf {
    type Answer = (Option<BitGrid>, Vec<Block>);

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        let (now, note) = (&self.0, |text: &str| Block::Text(Rich::stressed(text)));
        let verdict = solver.judge(now)?;
        let mut grid =
            verdict.rows().filter(|rows| rows.len() <= ROWS).map(|rows| BitGrid::new(now, &rows));
        // A size and a value are easily mixed up.
        for row in grid.iter_mut().flat_map(|grid| &mut grid.rows).filter(|_| !now.is_nim()) {
            row.name += " is worth";
        }
        let mut blocks = Vec::new();
        if verdict.values().is_some() {
            let parts = now.parts();
            let kind = |&index: &usize| {
                (
                    &parts[index].rules,
                    parts[index].size().is_none_or(|size| size > SIZES).then_some(index),
                )
            };
            for index in (0..parts.len()).unique_by(kind).take(GAMES) {
                blocks.extend(self.values(index, solver)?);
            }
            blocks.push(note(match parts.len() {
                1 => {
                    "Each position has a number, which says what it is *worth*. To win, always \
                     leave one that is worth *0*."
                }
                _ => {
                    "Each part plays like a Nim pile of some size: what it is *worth*. The grid \
                      adds those up."
                }
            }));
        } else if let Some(pile) = LonePile::of(now, solver)? {
            let size = now.parts()[0].state.size();
            let like = pile
                .cycle
                .filter(|_| size >= pile.outcomes.len() as u64)
                .map_or(size, |cycle| cycle.reduce(size));
            blocks.extend([
                Block::Table(pile.table([like])),
                note("To win, leave a size that is marked *P*."),
            ]);
        } else if matches!(verdict, Verdict::Tame(_) | Verdict::Classes(_) | Verdict::Cyclic(_)) {
            let line = |part: usize| {
                let place = words::capitalised(&now.place(part));
                Block::Item(rich![
                    format!("{place} has the {} ", verdict.noun()),
                    Rich::strong(verdict.entry_of(part).unwrap_or_default())
                ])
            };
            blocks.extend((0..now.parts().len().min(ROWS)).map(line));
            blocks.push(Block::Text(summary(now, &solver.solve(now)?)));
        } else if now.is_misere() {
            blocks.push(note("When the last move loses, there are no values to add."));
        } else {
            blocks.push(note("This position is too large for its value to be found."));
        }
        Ok((grid, blocks))
    }
}

fn grid_note(now: &Position, grid: Option<&BitGrid>) -> &'static str {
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

impl PlayView {
    pub(super) fn inside_view(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let Some(mut tab) = self.inside else { return };
        (self.was_helped, self.was_hinted) = (true, true);
        split(ui, "inside", 0.0, |start, end| {
            let tabs = [(InsideTab::Grid, "Nim-sum"), (InsideTab::Values, "Values")];
            match self.insight {
                Insight::All => _ = segments(start, &mut tab, &tabs),
                Insight::Grid | Insight::None => {
                    drop(Prose::caption("The piles in binary").show(start))
                }
            }
            self.inside = (!Button::icon(Icon::Close, "Close the working").show(end).clicked())
                .then_some(tab);
        });
        let now = self.game().now();
        let working =
            match cx.ask(Behind(Secret::Sum, WorkingOf(now.clone(), self.start().clone()))) {
                Ok(Shown::Open(working)) => working,
                Ok(Shown::Hidden) => return cx.uncover(ui, "the working", [Secret::Sum]),
                Err(waiting) => return cx.pending(ui, "the working", &waiting),
            };
        let (grid, blocks) = &*working;
        if tab == InsideTab::Values {
            return drop(show_blocks(ui, blocks, CAPTION, None));
        }
        if let Some(grid) = grid {
            let bits = grid.rows.iter().map(|row| row.value.width()).max().unwrap_or(0);
            let width = ui.available_width().max(210.0 + 16.0 * bits as f32);
            let rect = strip(ui, 44.0 + 30.0 * (grid.rows.len() + 1) as f32);
            let figure = grid.figure(kurbo::Size::new(width.into(), rect.height().into()));
            sideways(ui, rect, width, |ui, corner| {
                show_figure(ui, "Live XOR grid", corner, &figure, |_| false)
            });
        }
        Prose::caption(grid_note(now, grid.as_ref())).ink(Ink::Quiet).show(ui);
    }

    /// The same under the table, where it would otherwise open out of sight.
    pub(super) fn inside_strip(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let top = ui.cursor().top();
        self.inside_view(ui, cx);
        bring_into_view(ui, "inside", self.inside.map(|_| ()), ui.min_rect().with_min_y(top));
    }
}
