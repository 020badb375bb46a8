//! A move set's table of values, built up from pile 0.

use eframe::egui::{Align2, Id, Rect, ScrollArea, Ui, vec2};

use super::passage::{Reason, show_blocks};
use crate::explain::diagram::{NumberLine, TableLook, ValueTable};
use crate::explain::{Step, Why, mex_formula, period_sentence};
use crate::figure::{Figure, Ink, Rich, Tag, rich};
use crate::game::{Move, Part, Position, Rules, State};
use crate::gui::desk::Desk;
use crate::gui::document::Cause;
use crate::gui::engine::{Question, Reply};
use crate::gui::theme::{CAPTION, CONTROL, GAP, LABEL};
use crate::gui::widgets::{
    Button, Cut, Field, Icon, Look, Prose, label, pending, row_from_right, show_figure, to_size,
    within,
};
use crate::notation::{check_limits, parse_rules};
use crate::rules::nim;
use crate::solve::{Budget, Period, Solved, Solver};
use crate::syntax::MAX_PILE;

/// A chosen pile, and the last pile in view.
#[derive(Clone, PartialEq)]
struct Cells(Part, u64);

impl Question for Cells {
    type Answer = ValueTable;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<ValueTable> {
        ValueTable::new(&self.0, self.1, solver, budget)
    }
}

#[derive(Clone, PartialEq)]
struct PeriodOf(Rules);

impl Question for PeriodOf {
    type Answer = Option<Period>;
    /// Nobody asked for this search, so it stays small in time and memory.
    const BUDGET: u64 = Budget::DEFAULT / 16;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Option<Period>> {
        solver.period(&self.0, budget)
    }
}

#[derive(Default)]
pub(crate) struct MexTable {
    /// The pile whose rules are shown.
    pile: Option<usize>,
    /// Rules typed here, which stand in for the pile's until it changes.
    typed: Option<Rules>,
    /// A chosen cell other than the pile's own size.
    chosen: Option<u64>,
    /// The pile as it was when those choices were made.
    followed: Option<Part>,
    /// The first pile in view, and the chosen pile that the view last moved for.
    first: u64,
    scrolled_for: Option<u64>,
    /// While the table is built a cell at a time, how many cells are filled in.
    filled: Option<u64>,
    shows_proof: bool,
}

impl MexTable {
    /// Shows the table of a part of the position, with `state` chosen.
    pub(crate) fn follow(&mut self, position: &Position, part: usize, state: &State) {
        let followed = position.parts().get(part).cloned();
        *self = Self {
            pile: Some(part),
            chosen: Some(state.size()),
            followed,
            first: self.first,
            ..Self::default()
        };
    }

    /// The pile to show, and its number in the position if it is one of those.
    fn subject(&mut self, position: &Position) -> (Part, Option<usize>) {
        let parts = position.parts();
        let most_telling =
            || parts.iter().position(|part| !part.rules.value_is_size()).unwrap_or(0);
        let index = self.pile.filter(|&index| index < parts.len()).unwrap_or_else(most_telling);
        let part = parts.get(index);
        if self.followed.as_ref() != part {
            if self.followed.as_ref().map(|part| &part.rules) != part.map(|part| &part.rules) {
                self.typed = None;
            }
            (self.followed, self.chosen, self.filled) = (part.cloned(), None, None);
        }
        let rules = self.typed.clone().or(part.map(|part| part.rules.clone())).unwrap_or_else(nim);
        let own = part.filter(|part| part.rules == rules);
        let size = self.chosen.or(own.and_then(Part::size)).unwrap_or(8);
        (Part::pile(&rules, size), own.map(|_| index))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let mut body = ui.max_rect();
        self.rules_line(ui, body.cut_top(CONTROL), desk);
        let (chosen, pile) = self.subject(desk.position);
        let period = desk.engine.ask(PeriodOf(chosen.rules.clone()));
        let known_period =
            period.as_deref().ok().copied().flatten().filter(|_| self.filled.is_none());
        let proof = known_period.filter(|_| self.shows_proof).and_then(|period| {
            let why = Why::Period { rules: chosen.rules.clone(), period };
            Some(desk.engine.ask(Reason(desk.position.clone(), why)).ok()?.step(desk.position))
        });

        let is_roomy = body.height() > 230.0;
        let cell = if body.height() > 420.0 {
            40.0
        } else if is_roomy {
            32.0
        } else {
            28.0
        };
        let footer = body.cut_bottom(28.0);
        let overview = (body.height() > 420.0)
            .then(|| body.cut_bottom(body.height() - 330.0).shrink2(vec2(0.0, GAP)));
        let working = body.cut_bottom(match proof {
            Some(_) => body.height() - TableLook::least_height(cell) as f32 - 8.0,
            None => cell as f32 + if is_roomy { 56.0 } else { 34.0 },
        });
        let mut look = TableLook {
            room: to_size(body.size()),
            cell,
            first: 0,
            filled: self.filled.unwrap_or(u64::MAX),
            period: known_period,
            shows_working: proof.is_none(),
        };
        let slots = look.slots(chosen.state.size());
        look.first = self.scroll(chosen.state.size(), slots);
        let mut last = look.first + slots;
        if let Some(rect) = overview {
            last = last.max(
                ValueTable::overview_piles(&look, to_size(rect.size()), chosen.state.size()).0.end,
            );
        }
        let table = match desk.engine.ask(Cells(chosen.clone(), last.min(MAX_PILE))) {
            Ok(table) => table,
            Err(waiting) => {
                return pending(ui, "the table", body.cut_bottom(48.0), &waiting, desk.engine);
            }
        };

        self.cells(ui, ("Table of values", body), &table.figure(&look), pile, proof.as_ref(), desk);
        self.pager(ui, body.cut_top(28.0), slots);
        match &proof {
            Some(proof) => drop(ScrollArea::vertical().auto_shrink(false).show(
                &mut within(ui, "proof", working.with_min_y(working.top() + 6.0)),
                |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    show_blocks(ui, desk, &proof.blocks, LABEL);
                },
            )),
            None => self.working(ui, working, &table, cell, desk),
        }
        if let Some(rect) = overview {
            self.cells(
                ui,
                ("More of the table", rect),
                &table.overview(&look, to_size(rect.size())),
                pile,
                proof.as_ref(),
                desk,
            );
        }
        self.footer(ui, footer, &chosen.rules, &period, desk);
    }

    fn rules_line(&mut self, ui: &mut Ui, mut line: Rect, desk: &mut Desk<'_>) {
        let (Part { rules, .. }, _) = self.subject(desk.position);
        label(ui, line.cut_left(48.0), Align2::LEFT_CENTER, "Moves", Ink::Quiet);
        let field = Field::new(Id::unique("moves"), "Moves", rules.shorthand()).hint("1, 3, 4");
        if let Some(typed) =
            field.at(ui, line.cut_left((line.width() * 0.3).round()), parse_rules).value
        {
            (self.typed, self.shows_proof) = (Some(typed), false);
            self.filled = None;
        }
        line.cut_left(GAP);

        let (Part { rules, .. }, pile) = self.subject(desk.position);
        let applied = desk.position.edited(|parts| {
            parts
                .iter_mut()
                .filter(|part| part.rules.is_pile())
                .for_each(|part| part.rules = rules.clone())
        });
        if pile.is_none() && applied != *desk.position {
            let button = Button::new("Use").named("Use these moves for every pile").small();
            let rect = line.cut_right(button.width(ui));
            let response = button.enabled(check_limits(&applied).is_ok()).at(
                ui,
                ui.scope_id().with("use"),
                rect,
            );
            if response.on_hover_text("Use these moves for every pile").clicked() {
                desk.edit(applied, Cause::Nudge);
            }
        }
        let nudge = if rules.value_is_size() { " Or type some: 1, 3, 4." } else { "" };
        desk.say_at(
            ui,
            "echo",
            line.expand2(vec2(0.0, 2.0)),
            Prose::caption(rules.in_words() + nudge),
        );
    }

    /// The first pile in view. The view moves only when a newly chosen pile is outside it.
    fn scroll(&mut self, chosen: u64, slots: u64) -> u64 {
        let in_view = (self.first + slots / 3..self.first + slots).contains(&chosen);
        if self.scrolled_for.replace(chosen) != Some(chosen) && !in_view {
            self.first = if chosen < slots { 0 } else { chosen + 3 - slots };
        }
        self.first.min(MAX_PILE + 1 - slots)
    }

    fn pager(&mut self, ui: &mut Ui, rect: Rect, slots: u64) {
        let mut rect = rect.translate(vec2(6.0, 2.0));
        let (later, earlier) = (rect.cut_right(24.0), rect.cut_right(24.0));
        let pages = [
            (Icon::Left, "Smaller piles", earlier, self.first.saturating_sub(slots / 2)),
            (
                Icon::Right,
                "Larger piles",
                later,
                (self.first + slots / 2).min(MAX_PILE + 1 - slots),
            ),
        ];
        for (icon, name, rect, first) in pages {
            if Button::icon(icon, name)
                .enabled(first != self.first)
                .at(ui, ui.scope_id().with(name), rect)
                .clicked()
            {
                self.first = first;
                ui.request_repaint();
            }
        }
    }

    fn cells(
        &mut self,
        ui: &Ui,
        (name, rect): (&str, Rect),
        figure: &Figure,
        pile: Option<usize>,
        proof: Option<&Step>,
        desk: &mut Desk<'_>,
    ) {
        let change = pile.and_then(|pile| desk.links.change_in(pile));
        let is_lit = |tag: &Tag| {
            let is_left = |mv: &Move| mv.leaves.iter().any(|state| *tag == Tag::Cell(state.size()));
            desk.links.is_lit(tag)
                || change.as_ref().is_some_and(is_left)
                || proof.is_some_and(|proof| proof.marks.contains(tag))
        };
        let touch = show_figure(ui, name, rect.min, figure, is_lit);
        match (touch.pointed, pile) {
            (Some(Tag::Cell(size)), Some(pile)) if self.filled.is_none() => {
                desk.point(Move::to_size(pile, size).tag())
            }
            (Some(tag), _) => desk.point(tag),
            (None, _) => {}
        }
        if let Some(Tag::Cell(size)) = touch.chosen {
            (self.chosen, self.scrolled_for) = (Some(size), Some(size));
            self.filled = self.filled.map(|filled| filled.max(size + 1));
            ui.request_repaint();
        }
    }

    /// The values within reach of the chosen cell, and their mex.
    fn working(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        table: &ValueTable,
        cell: f64,
        desk: &mut Desk<'_>,
    ) {
        rect.cut_top((rect.height() - cell as f32 - 46.0).max(0.0));
        let mut line = rect.cut_top(cell as f32 + 4.0);
        let words = if line.width() < 400.0 {
            ("Within reach", 84.0)
        } else {
            ("Values within reach", 128.0)
        };
        label(ui, line.cut_left(words.1), Align2::LEFT_CENTER, words.0, Ink::Quiet);
        let largest =
            table.options.listed.iter().map(|(_, value)| value.0).fold(table.value.0, u64::max);
        // Nothing is said of values above the mex unless every option was looked at.
        let last = if table.options.all_listed { largest + 2 } else { table.value.0 };
        let has = |value| table.reaches(value);
        let figure =
            NumberLine { mex: table.value, has: &has, last, tile: cell, is_calculator: false }
                .figure(line.width().into());
        let touch = show_figure(ui, "Values within reach", line.min, &figure, |tag| {
            desk.links.is_pointed(tag)
        });
        touch.pointed.into_iter().for_each(|tag| desk.point(tag));

        let mut buttons = row_from_right(ui, "build", rect);
        buttons.spacing_mut().item_spacing.x = 4.0;
        let before = self.filled;
        if before.is_some() && Button::new("Fill all").small().show(&mut buttons).clicked() {
            self.filled = None;
        }
        let (text, look) = if before.is_some() {
            ("Next cell", Look::Primary)
        } else {
            ("Build from 0", Look::Plain)
        };
        let next = Button::new(text).small().look(look);
        let (_, place) = buttons.allocate_space(vec2(next.width(ui), 28.0));
        if next.at(ui, ui.scope_id().with("next cell"), place).clicked() {
            let cell = before.unwrap_or(0).min(MAX_PILE);
            (self.chosen, self.filled) = (Some(cell), Some(cell + 1));
        }
        if self.filled != before {
            ui.request_repaint();
        }
        rect.cut_right(buttons.min_rect().width() + 4.0);
        desk.say_at(
            ui,
            "formula",
            rect,
            Prose::new(mex_formula(&table.chosen, table.value, &table.options)).size(19.0),
        );
    }

    /// What is known of the whole table.
    fn footer(
        &mut self,
        ui: &Ui,
        mut rect: Rect,
        rules: &Rules,
        period: &Reply<Option<Period>>,
        desk: &mut Desk<'_>,
    ) {
        let proved = Rich::inked("✓ Proved  ", Ink::P);
        let text = match (period.as_deref(), rules.theorem()) {
            _ if self.filled.is_some() => {
                "Each new cell is the mex of the cells that it can move to.".into()
            }
            (_, Some(theorem)) => rich![proved, theorem.statement()],
            (Err(waiting), _) => return pending(ui, "the period", rect, waiting, desk.engine),
            (Ok(None), _) => {
                "No period is claimed: with no largest move, a pattern may break later.".into()
            }
            (Ok(Some(period)), _) => {
                let button = Button::new("Why?")
                    .named("Why the period holds")
                    .small()
                    .look(Look::Switch(self.shows_proof));
                let place = rect.cut_right(button.width(ui));
                if button.at(ui, ui.scope_id().with("why"), place).clicked() {
                    self.shows_proof ^= true;
                    self.first = if self.shows_proof { period.preperiod } else { self.first };
                    ui.request_repaint();
                }
                rich![proved, period_sentence(*period)]
            }
        };
        desk.say_at(ui, "period", rect.expand2(vec2(0.0, 2.0)), Prose::caption(text).size(CAPTION));
    }
}
