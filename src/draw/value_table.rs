//! A stretch of a table of piles or of lone heads, with arrows from one cell to its options.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use kurbo::{CubicBez, Point, Rect, Size, Vec2};
use rustc_hash::FxHashMap;

use super::cells::{self, Bar, CellGrid};
use crate::analysis::{
    Cell, Cover, EntriesOf, Hides, PilesOf, Reach, ReachOf, Reply, Shown, ShownPiles, Source,
};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Ending, Kind, Leaves, Nimber, Part, State, TableShape, TabledGame};
use crate::solve::Period;
use crate::syntax::MAX_PILE;

/// The most arrows that are labelled with what they take.
const LABELLED_ARROWS: usize = 7;
const HEADINGS: f64 = 36.0;
const SIZE_ROW: f64 = 20.0;
const MARK_ROW: f64 = 22.0;

/// One cell of a table, with its working.
pub(crate) struct ValueTable {
    pub(crate) reach: Reach,
    /// The entry that the chosen state is, if it is one.
    chosen: Option<u64>,
    entries: TableEntries,
}

enum TableEntries {
    Values(ShownPiles),
    /// Each of these takes work of its own, so only those in view are known.
    Listed(FxHashMap<u64, Shown<Cell>>),
}

/// How to draw a table.
#[derive(Clone, Copy)]
pub(crate) struct TableLook {
    pub(crate) room: Size,
    /// The height of a cell.
    pub(crate) cell: f64,
    /// The first pile of the stretch in view.
    pub(crate) first: u64,
    /// Piles from this one on are still blank.
    pub(crate) filled: u64,
    pub(crate) period: Option<Period>,
    /// Whether the chosen pile and its options stand out.
    pub(crate) shows_working: bool,
    /// Whether a value of 0 is marked as P, which it is not when the last move loses.
    pub(crate) marks_p: bool,
}

impl TableLook {
    fn cell_width(&self, around: u64) -> f64 {
        let digits = words::ending(&(around + 20).to_string(), 5);
        (Type::width(&digits, self.cell * 0.42) + 10.0).max(self.cell * 0.9)
    }

    /// How many cells fit side by side near pile `around`.
    pub(crate) fn slots(&self, around: u64) -> u64 {
        (((self.room.width - HEADINGS) / self.cell_width(around)) as u64).max(4)
    }

    /// The width that holds just this many cells near pile `around`.
    pub(crate) fn width_for(&self, slots: u64, around: u64) -> f64 {
        HEADINGS + (slots as f64 + 0.5) * self.cell_width(around)
    }

    /// The height above the cells, for the arrows or a list of the options.
    pub(crate) fn headroom(&self) -> f64 {
        self.room.height - SIZE_ROW - self.cell - MARK_ROW
    }

    /// The least height, which leaves a little room for the arrows.
    pub(crate) fn least_height(cell: f64) -> f64 {
        26.0 + SIZE_ROW + cell + MARK_ROW
    }
}

/// A chosen state, and the entries that are in view.
pub(crate) struct ValueTableOf(pub(crate) Part, pub(crate) Ending, pub(crate) RangeInclusive<u64>);

impl Hides for ValueTableOf {
    type Shown = ValueTable;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let Self(part, ending, in_view) = self;
        let (rules, chosen) = (part.rules.clone(), part.rules.entry_of(&part.state));
        if let (Some(size), Ending::Normal) = (part.size(), ending) {
            let entries = TableEntries::Values(
                PilesOf(rules, size.max(*in_view.end())).shown(source, cover)?,
            );
            return Ok(ValueTable {
                reach: ReachOf(part, ending).shown(source, cover)?,
                chosen,
                entries,
            });
        }
        let reach = ReachOf(part, ending).shown(source, cover)?;
        let options = reach
            .options()
            .filter(|leaves| rules.is_pile() && leaves.len() == 1)
            .map(|leaves| leaves[0].size());
        let numbers = in_view.chain(options).chain(chosen).sorted().dedup().collect_vec();
        let states = numbers.iter().map(|&n| rules.entry(n)).collect();
        let cells =
            EntriesOf(TabledGame { rules: rules.clone(), ending }, states).shown(source, cover)?;
        let entries = TableEntries::Listed(numbers.into_iter().zip(cells).collect());
        Ok(ValueTable { reach, chosen, entries })
    }
}

impl ValueTable {
    fn get(&self, n: u64) -> Option<Shown<Cell>> {
        match &self.entries {
            TableEntries::Values(values) => Some(
                values.get(n).open().map_or(Shown::Hidden, |value| Shown::Open(Cell::Value(value))),
            ),
            TableEntries::Listed(cells) => cells.get(&n).copied(),
        }
    }

    fn around(&self) -> u64 {
        self.chosen.unwrap_or(0)
    }

    fn is_chosen(&self, look: &TableLook, n: u64) -> bool {
        look.shows_working && self.chosen == Some(n)
    }

    /// What the numbers of the entries are.
    fn heading(&self) -> &'static str {
        match self.reach.chosen.rules.table_shape() {
            Some(TableShape::Heads) => "Head",
            Some(TableShape::Numbers) => "At",
            _ => "Size",
        }
    }

    pub(crate) fn hides_chosen(&self) -> bool {
        self.get(self.around()) == Some(Shown::Hidden)
    }

    /// The piles that the chosen one can leave, largest first. Splits are listed instead, since an
    /// arrow to each side of each would say nothing.
    fn targets(&self, look: &TableLook) -> Vec<u64> {
        let has_arrows = self.reach.chosen.rules.is_pile() && !self.reach.splits();
        let leaves = self.reach.options().filter(|_| look.shows_working && has_arrows).flatten();
        leaves.map(|pile| pile.size()).sorted().rev().dedup().collect()
    }

    /// The piles in view, with `None` for a stretch that is left out. Options too far back to be in
    /// the stretch take the place of its first cells, so that every arrow has somewhere to land.
    fn columns(&self, look: &TableLook, targets: &[u64]) -> Vec<Option<u64>> {
        let size = self.around();
        let slots = look.slots(size);
        let stretch = look.first..(look.first + slots).min(MAX_PILE + 1);
        let beyond = |first: u64| targets.iter().filter(move |&&pile| pile < first);
        let squeezed = |first: u64| {
            let piles = beyond(first).rev().copied().chain(first..stretch.end);
            let mut columns = Vec::new();
            for (before, pile) in std::iter::once(None).chain(piles.map(Some)).tuple_windows() {
                if before.zip(pile).is_some_and(|(before, pile)| pile > before + 1) {
                    columns.push(None);
                }
                columns.push(pile);
            }
            columns
        };
        let worth_trying =
            stretch.contains(&size) && (beyond(stretch.start).count() as u64) < slots;
        let firsts = (stretch.start..=size).take_while(|_| worth_trying);
        let fitted = firsts.map(squeezed).find(|columns| columns.len() as u64 <= slots);
        fitted.unwrap_or_else(|| stretch.map(Some).collect())
    }

    pub(crate) fn figure(&self, look: &TableLook) -> Figure {
        let size = self.around();
        let targets = self.targets(look);
        let columns = self.columns(look, &targets);
        let pitch = (look.room.width - HEADINGS) / look.slots(size) as f64;
        let top = look.room.height - MARK_ROW - look.cell;
        let x_at = |slot: usize| HEADINGS + (slot as f64 + 0.5) * pitch;
        let x_of = |pile: u64| columns.iter().position(|&column| column == Some(pile)).map(x_at);

        let mut figure = Figure::new(look.room.width, look.room.height);
        figure.caption((0.0, top - SIZE_ROW / 2.0), self.heading(), Ink::Quiet.plain(13.0));
        if !self.reach.is_misere() {
            figure.caption((0.0, top + look.cell / 2.0), "g", Ink::Quiet.plain(13.0));
        }
        for (slot, column) in columns.iter().enumerate() {
            let rect = Rect::from_center_size(
                (x_at(slot), top + look.cell / 2.0),
                (pitch - 3.0, look.cell),
            );
            match *column {
                Some(pile) => self.cell(&mut figure, look, pile, rect, targets.contains(&pile)),
                None => figure.label(rect.center(), "…", Ink::Quiet.plain(14.0)),
            }
        }
        if let Some(from) = x_of(size) {
            let landings =
                targets.iter().filter_map(|&pile| Some((size - pile, x_of(pile)?))).collect_vec();
            arrows(&mut figure, from, &landings, top - SIZE_ROW - 1.0);
        }
        figure
    }

    fn cell(&self, figure: &mut Figure, look: &TableLook, pile: u64, rect: Rect, is_option: bool) {
        let is_chosen = self.is_chosen(look, pile);
        // A number's options may lie on either side of it, so they are outlined with no arrow.
        let is_it = |leaves: &Leaves| leaves[..] == [State::pile(pile)];
        let is_option = is_option
            || (look.shows_working
                && self.reach.chosen.rules.kind() == Kind::Number
                && self.reach.options().any(is_it));
        let heading = match (is_chosen, is_option) {
            (true, _) => Ink::Accent.bold(look.cell * 0.4),
            (_, true) => Ink::Text.bold(look.cell * 0.4),
            _ => Ink::Quiet.plain(look.cell * 0.4),
        };
        cells::cell(figure, rect, 6.0).headed(
            words::ending(&pile.to_string(), 5),
            heading,
            SIZE_ROW / 2.0,
        );
        self.bare_cell(figure, look, pile, rect, is_option);
        let Some(Shown::Open(cell)) = self.get(pile) else { return };
        if pile >= look.filled {
            return;
        }
        let is_marked = match cell {
            Cell::Value(value) => look.marks_p && value == Nimber::ZERO,
            Cell::Genus(_) | Cell::Class(..) => cell.outcome().is_p(),
            Cell::Infinite(_) => true,
            Cell::Outcome(_) => false,
        };
        if is_marked {
            figure.label(
                (rect.center().x, rect.y1 + 15.0),
                cell.outcome(),
                cell.outcome().ink().bold(12.0),
            );
        }
        // One bar under each turn of the period. Under every cell, it would say nothing.
        if let Some(period) = look.period.filter(|it| it.period > 1 && pile >= it.preperiod) {
            let phase = (pile - period.preperiod) % period.period;
            let (is_first, is_last) = (phase == 0, phase == period.period - 1);
            let bar = Bar { is_first, is_last, drop: 4.0, thickness: 2.0, reach: 2.0, inset: 3.0 };
            cells::cell(figure, rect, 6.0).bar(bar, Ink::P);
        }
    }

    fn bare_cell(
        &self,
        figure: &mut Figure,
        look: &TableLook,
        pile: u64,
        rect: Rect,
        is_option: bool,
    ) {
        let name = |entry: &str| format!("{} {pile}: {entry}", self.heading());
        let (painter, ring) = (cells::cell(figure, rect, 6.0), Ink::Accent.pen(2.0));
        let is_chosen = self.is_chosen(look, pile);
        let value = match self.get(pile) {
            Some(Shown::Open(value)) if pile < look.filled => value,
            Some(Shown::Hidden) if pile < look.filled => {
                painter
                    .covered((is_option || is_chosen).then_some(ring))
                    .button(Tag::Cell(pile), name("hidden"));
                return;
            }
            _ => {
                painter
                    .tile(None, Ink::Line.pen(1.0))
                    .button(Tag::Cell(pile), name("not filled in yet"));
                return;
            }
        };

        let size_for = |text: &str| painter.type_for(text, rect.height() * 0.46, 4.0);
        let mut endings = (2..=5).rev().map(|most| words::ending(&value.to_string(), most));
        let text =
            endings.find(|text| size_for(text) >= Type::LEGIBLE).unwrap_or_else(|| "…".into());
        let size = size_for(&text);

        let (fill, ink) = if is_chosen { (Ink::Accent, Ink::Card) } else { value.outcome().tile() };
        let entry = match value {
            Cell::Outcome(outcome) => outcome.to_string(),
            Cell::Value(_) => format!("value {value}"),
            _ => format!("{}, {} {value}", value.outcome(), value.noun()),
        };
        painter
            .tile(fill, is_option.then_some(ring))
            .text(text, ink.bold(size))
            .button(Tag::Cell(pile), name(&entry));
    }

    /// The piles that [`Self::overview`] shows in `room`, and how many go in a row.
    pub(crate) fn overview_piles(room: Size, around: u64) -> (Range<u64>, u64) {
        let fit = (((room.width - 64.0) / 28.0) as u64).max(1);
        let turn = fit.min(10);
        let across = fit / turn * turn;
        let page = across * (((room.height - SIZE_ROW) / 28.0) as u64).max(1);
        let first = around / page * page;
        (first..(first + page).min(MAX_PILE + 1), across)
    }

    /// Many rows of the table at once.
    pub(crate) fn overview(&self, look: &TableLook, room: Size) -> Figure {
        let (piles, across) = Self::overview_piles(room, self.around());
        let pitch = ((room.width - 64.0) / across as f64).min(40.0);
        let targets = self.targets(look);
        let mut figure = Figure::new(room.width, room.height);
        let grid = CellGrid {
            corner: Point::new(64.0, SIZE_ROW),
            pitch: Size::new(pitch, 28.0),
            cell: Size::new(pitch - 3.0, 25.0),
            across: across as usize,
        };
        for (slot, pile) in piles.enumerate() {
            let rect = grid.nth(slot);
            if slot < grid.across {
                figure.label(
                    (rect.center().x, SIZE_ROW / 2.0),
                    format!("+{slot}"),
                    Ink::Quiet.plain(12.0),
                );
            }
            if slot.is_multiple_of(grid.across) {
                figure.caption(
                    (0.0, rect.y0 + 12.0),
                    words::ending(&pile.to_string(), 7),
                    Ink::Quiet.plain(13.0),
                );
            }
            self.bare_cell(&mut figure, look, pile, rect, targets.contains(&pile));
        }
        figure
    }
}

/// Nested arcs from `from` back to each landing, nearest first, labelled with what they take.
fn arrows(figure: &mut Figure, from: f64, landings: &[(u64, f64)], base: f64) {
    let labelled = landings.len() <= LABELLED_ARROWS && base / landings.len() as f64 >= 12.0;
    let step = ((base - 8.0) / (landings.len() as f64 + 0.3)).min(24.0);
    let mut labels = Vec::new();
    for (rank, &(taken, to)) in landings.iter().enumerate() {
        let height = (step * (rank + 1) as f64).max(8.0);
        // A cubic with both handles at height h peaks at three quarters of h.
        let handles = base - height / 0.75;
        let lean = (from - to) * 0.04;
        figure.arrow(
            CubicBez::new((from, base), (from - lean, handles), (to + lean, handles), (to, base)),
            Ink::Accent.pen(1.4),
        );
        if labelled {
            let text = format!("−{}", words::ending(&taken.to_string(), 7));
            // Clear of the wider arcs, which all rise from the same point.
            let peak = Point::new(f64::midpoint(from, to).min(from - 22.0).max(to), base - height);
            // The label sits on the arc unless there is room for it above.
            let at = if step >= 18.0 { peak - Vec2::new(2.0, 8.0) } else { peak };
            labels.push((at, text));
        }
    }
    // Last, so that no wider arc strikes one out.
    for (at, text) in labels {
        let backing = Rect::from_center_size(at, (Type::width(&text, 12.0) + 2.0, 11.0));
        figure.tile(backing, 3.0, Some(Ink::Card), None);
        figure.label(at, text, Ink::Accent.plain(12.0));
    }
}
