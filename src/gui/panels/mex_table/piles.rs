//! A pile game's table, built up from pile 0, with its period.

use eframe::egui::{Align2, Rect, Ui, vec2};

use super::{ChosenCell, MexTable, WORKING, working};
use crate::analysis::{PatternOf, Reason, Secret, Why};
use crate::draw::{TableLook, ValueTable, ValueTableOf};
use crate::explain::Slide;
use crate::figure::{Figure, Tag};
use crate::game::{Edit, Ending, Part, State};
use crate::gui::context::ViewContext;
use crate::gui::theme::{GAP, LABEL};
use crate::gui::widgets::{
    Button, Icon, Look, Needs, across, column, down, fill, needs, show_figure, to_size,
};
use crate::syntax::MAX_PILE;

/// How the stretch of table is being looked at.
#[derive(Default)]
pub(super) struct Strip {
    /// The first pile in view, and the chosen pile that the view last moved for.
    pub(super) first: u64,
    scrolled_for: Option<u64>,
    /// While the table is built a cell at a time, how many cells are filled in.
    pub(super) filled: Option<u64>,
}

impl Strip {
    /// A plain view of the same stretch.
    pub(super) fn reset(&self) -> Self {
        Self { first: self.first, ..Self::default() }
    }

    /// The first pile in view. The view moves only when a newly chosen pile is outside it.
    pub(super) fn scroll(&mut self, chosen: u64, slots: u64) -> u64 {
        let in_view = (self.first + slots / 3..self.first + slots).contains(&chosen);
        if self.scrolled_for.replace(chosen) != Some(chosen) && !in_view {
            self.first = if chosen < slots { 0 } else { chosen + 3 - slots };
        }
        self.first.min(MAX_PILE + 1 - slots)
    }

    pub(super) fn pager(&mut self, ui: &Ui, rect: Rect, slots: u64) {
        let [earlier, later] = across(rect.with_min_x(rect.right() - 44.0), [22.0; 2], 0.0);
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
}

impl MexTable {
    pub(super) fn fill(&mut self, cells: u64) {
        (self.chosen, self.strip.filled) = (Some(State::pile(cells - 1)), Some(cells));
        self.pages.clear();
    }

    pub(super) fn pile_table(
        &mut self,
        ui: &mut Ui,
        cell: f64,
        subject: &ChosenCell,
        cx: &mut ViewContext<'_>,
    ) {
        let ChosenCell { chosen, ending, part } = subject;
        let has_values = *ending == Ending::Normal;
        let (size, is_normal) = (chosen.state.size(), has_values && !cx.position.is_misere());
        let period =
            has_values.then(|| cx.ask(PatternOf::table(&chosen.rules, self.pattern.effort)));
        let known_period = period
            .clone()
            .and_then(Result::ok)
            .and_then(|pattern| pattern.open()?.proved)
            .filter(|_| self.strip.filled.is_none());
        let proof =
            known_period.filter(|_| self.pattern.shows_proof && is_normal).and_then(|period| {
                let why = Why::Period { rules: chosen.rules.clone(), period };
                Some(cx.ask(Reason(cx.position.clone(), why)).ok()?.step(cx.position))
            });

        let least = TableLook::least_height(cell) as f32;
        let under = if proof.is_some() { Needs::new(80.0, 200.0) } else { needs(ui, WORKING) };
        let whole =
            fill(ui, Needs::new(least + under.least, least + 40.0 + under.wanted).plus(4.0));
        // With room to spare, the working moves up and more of the table goes under it. More of
        // Nim's would only count.
        let height = if whole.height() > 450.0 { 330.0 } else { whole.height() };
        let spare =
            if is_normal && chosen.rules.value_is_size() { whole.height() - height } else { 0.0 };
        let whole = whole.shrink2(vec2(0.0, spare / 2.0));
        let overview =
            (whole.height() > height + 1.0).then(|| whole.with_min_y(whole.top() + height + GAP));
        let foldable = known_period.filter(|_| is_normal).map(|period| (&chosen.rules, period));
        if let Some(foldable) =
            foldable.filter(|_| self.pattern.is_folded && overview.is_none() && proof.is_none())
        {
            column(ui, "Folded table", whole, |ui| self.folded(ui, foldable, *part, None, cx));
            return self.footer(ui, &chosen.rules, period.as_ref(), true, cx);
        }
        let above = if proof.is_some() { least } else { height - 4.0 - under.least };
        let [all, below] = down(whole, [above, height - 4.0 - above], 4.0);
        let filled = self.strip.filled.unwrap_or(u64::MAX);

        let mut look = TableLook {
            room: to_size(all.size()),
            cell,
            first: 0,
            filled,
            period: known_period,
            shows_working: proof.is_none(),
            marks_p: is_normal,
        };
        let slots = look.slots(size);
        look.first = self.strip.scroll(size, slots);
        let more = overview.map(|rect| ValueTable::overview_piles(to_size(rect.size()), size).0);
        let (first, last) = (look.first, look.first + slots);
        let (first, last) =
            more.map_or((first, last), |more| (more.start.min(first), more.end.max(last)));
        let table = cx.ask(ValueTableOf(chosen.clone(), *ending, first..=last.min(MAX_PILE)));

        // Building a table is itself a way of uncovering it.
        if self.strip.filled.is_some() && table.as_ref().is_ok_and(ValueTable::hides_chosen) {
            cx.lift(Secret::Value(chosen.clone()));
        }
        match &table {
            Err(waiting) => cx.pending_at(ui, "the table", all, waiting),
            Ok(table) => {
                self.cells(
                    ui,
                    ("Table of values", all),
                    &table.figure(&look),
                    *part,
                    proof.as_ref(),
                    cx,
                );
                let above = all.with_max_y(all.top() + look.headroom() as f32);
                let has_list = table.reach.splits() && look.shows_working;
                // The arrows leave the corner over the headings free, and a list the opposite one.
                let (size, slack) = (vec2(44.0, 24.0), vec2(6.0, 0.0));
                let corner = if has_list { Align2::RIGHT_TOP } else { Align2::LEFT_BOTTOM };
                self.strip.pager(
                    ui,
                    corner.align_size_within_rect(size, above.expand2(slack)),
                    slots,
                );
                if has_list {
                    let beside_pager = if above.height() < 52.0 { 44.0 } else { 16.0 };
                    self.option_list(
                        ui,
                        above.with_max_x(above.right() - beside_pager),
                        &table.reach,
                        *part,
                        cx,
                    );
                }
            }
        }
        let reach = table.as_ref().ok().map(|table| &table.reach);
        match &proof {
            Some(proof) => column(ui, "Proof of the period", below, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                cx.paragraphs(ui, &proof.words, LABEL);
            }),
            None => column(ui, WORKING, below, |ui| {
                working(ui, reach, cell, cx, |ui| self.build_buttons(ui))
            }),
        }
        if let Some((rect, foldable)) =
            overview.zip(foldable.filter(|_| chosen.rules.theorem().is_none()))
        {
            column(ui, "Folded table", rect, |ui| {
                self.folded(ui, foldable, *part, proof.as_ref(), cx)
            });
        } else if let Some((rect, table)) = overview.zip(table.ok()) {
            self.cells(
                ui,
                ("More of the table", rect),
                &table.overview(&look, to_size(rect.size())),
                *part,
                proof.as_ref(),
                cx,
            );
        }
        self.footer(ui, &chosen.rules, period.as_ref(), overview.is_none(), cx);
    }

    pub(super) fn cells(
        &mut self,
        ui: &Ui,
        (name, rect): (&str, Rect),
        figure: &Figure,
        part: Option<usize>,
        proof: Option<&Slide>,
        cx: &mut ViewContext<'_>,
    ) {
        let change = part.and_then(|part| cx.links.change_in(part));
        let is_lit = |tag: &Tag| {
            let is_left = |mv: &Edit| mv.states.iter().any(|state| *tag == Tag::Cell(state.size()));
            cx.links.is_lit(tag)
                || change.as_ref().is_some_and(is_left)
                || proof.is_some_and(|proof| proof.marks.contains(tag))
        };
        let touch = show_figure(ui, name, rect.min, figure, is_lit);
        match (touch.pointed, part) {
            (Some(Tag::Cell(size)), Some(part)) if self.strip.filled.is_none() => {
                cx.point(Edit::new(part, cx.position.parts()[part].rules.entry(size)).tag())
            }
            (Some(tag), _) => cx.point(tag),
            (None, _) => {}
        }
        if let Some(Tag::Cell(size)) = touch.chosen {
            let rules = self.subject(cx.position).chosen.rules;
            self.choose(ui, rules.entry(size));
            cx.lift(Secret::Value(Part { state: rules.entry(size), rules }));
            self.strip.scrolled_for = Some(size);
            self.strip.filled = self.strip.filled.map(|filled| filled.max(size + 1));
        }
    }

    fn build_buttons(&mut self, ui: &mut Ui) {
        let before = self.strip.filled;
        let (text, look) = if before.is_some() {
            ("Next cell", Look::Primary)
        } else {
            ("Build from 0", Look::Plain)
        };
        if Button::new(text).small().look(look).show(ui).clicked() {
            self.fill(before.unwrap_or(0).min(MAX_PILE) + 1);
        }
        if before.is_some() && Button::new("Fill all").small().show(ui).clicked() {
            self.strip.filled = None;
        }
        if self.strip.filled != before {
            ui.request_repaint();
        }
    }
}
