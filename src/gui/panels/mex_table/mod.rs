//! A game's table of values, and the mex that gives one of its cells.

mod boards;
mod pattern;
mod piles;

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use crate::analysis::{Reach, Secret, Shown, TheoremOf};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Part, Position, Rules, State};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{CONTROL, GAP};
use crate::gui::widgets::{Button, Cut, Field, Icon, Prose, label, show_figure, to_size};
use crate::notation::{mex_formula, parse_pile_rules};
use crate::syntax::MAX_PILE;
use crate::view::{MexSettings, View};

#[derive(Default)]
pub(crate) struct MexTable {
    /// The part whose rules are shown.
    part: Option<usize>,
    /// Rules typed here, which stand in for the part's until they change.
    typed: Option<Rules>,
    /// A chosen cell other than the part's own state.
    chosen: Option<State>,
    /// The part as it was when those choices were made.
    followed: Option<Part>,
    strip: piles::Strip,
    pattern: pattern::PatternView,
    /// Where each page of a list of options began, up to the one on show.
    pages: Vec<usize>,
}

/// The cell to show, and the part of the position that is played by its rules, if one is.
struct ChosenCell {
    chosen: Part,
    part: Option<usize>,
}

/// The regions under the table, and the height of a cell.
struct Room {
    table: Rect,
    working: Rect,
    footer: Rect,
    cell: f64,
}

impl MexTable {
    fn settings(&self) -> MexSettings {
        MexSettings {
            part: self.part,
            moves: self.typed.clone(),
            cell: self.chosen.clone(),
            filled: self.strip.filled,
        }
    }

    fn choose(&mut self, ui: &Ui, state: State) {
        self.chosen = Some(state);
        self.pages.clear();
        ui.request_repaint();
    }

    fn subject(&mut self, position: &Position) -> ChosenCell {
        let parts = position.parts();
        let index = self.settings().tabled(position);
        let part = parts.get(index);
        if self.followed.as_ref() != part {
            if self.followed.as_ref().map(|part| &part.rules) != part.map(|part| &part.rules) {
                (self.typed, self.pattern.effort) = (None, 0);
            }
            (self.followed, self.chosen, self.strip.filled) = (part.cloned(), None, None);
            self.pages.clear();
        }
        let chosen = self.settings().chosen(position);
        ChosenCell { part: part.filter(|part| part.rules == chosen.rules).map(|_| index), chosen }
    }

    fn rules_line(&mut self, ui: &mut Ui, mut line: Rect, rules: &Rules, cx: &mut ViewContext<'_>) {
        label(ui, line.cut_left(48.0), Align2::LEFT_CENTER, "Moves", Ink::Quiet);
        let field = Field::new(Id::unique("moves"), "Moves", rules.shorthand()).hint("1, 3, 4");
        if let Some(typed) =
            field.at(ui, line.cut_left((line.width() * 0.28).round()), parse_pile_rules).value
        {
            (self.typed, self.strip, self.pattern.effort) = (Some(typed), self.strip.reset(), 0);
        }
        line.cut_left(GAP);

        let ChosenCell { chosen: Part { rules, .. }, part } = self.subject(cx.position);
        let applied = cx.position.with_pile_rules(&rules);
        if part.is_none() && applied != *cx.position {
            let button = Button::new("Use").named("Use these moves for every pile").small();
            let rect = line.cut_right(button.width(ui));
            if button
                .at(ui, ui.scope_id().with("use"), rect)
                .on_hover_text("Use these moves for every pile")
                .clicked()
            {
                cx.edit(applied, Cause::Nudge);
            }
        }
        let nudge = if rules.value_is_size() { " Or type some moves: 1, 3, 4." } else { "" };
        cx.say_at(ui, "echo", line.expand2(vec2(0.0, 2.0)), Prose::caption(rules.echo() + nudge));
    }

    /// The options as a list, a page at a time.
    fn option_list(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        reach: &Reach,
        part: Option<usize>,
        cx: &mut ViewContext<'_>,
    ) {
        let mut pager = rect.cut_right(26.0).translate(vec2(6.0, 0.0));
        let skipped = self.pages.last().copied().unwrap_or(0);
        let (figure, shown) = reach.figure(to_size(rect.size()), skipped);
        let is_own = |&part: &usize| cx.position.parts()[part] == reach.chosen;
        let tag_of = |index: usize| match part.filter(is_own) {
            Some(part) => Move { part, leaves: reach.option(index).0.clone() }.tag(),
            None => Tag::Option(index),
        };
        let touch = show_figure(
            ui,
            "Options",
            rect.min,
            &figure,
            |tag| matches!(tag, Tag::Option(index) if cx.links.is_lit(&tag_of(*index))),
        );
        if let Some(Tag::Option(index)) = touch.pointed {
            cx.point(tag_of(index));
        }
        if let Some(Tag::Option(index)) = touch.chosen {
            let (leaves, value) = reach.option(index);
            match value.is_hidden() {
                true => {
                    for state in leaves {
                        cx.lift(Secret::Value(reach.chosen.at(state.clone())));
                    }
                }
                false => self.choose(ui, leaves[0].clone()),
            }
        }
        let has_more = skipped + shown < reach.options().len();
        if has_more || skipped > 0 {
            let name = if has_more { "More options" } else { "The first options" };
            if Button::icon(if has_more { Icon::Down } else { Icon::Up }, name)
                .at(ui, ui.scope_id().with("more options"), pager.cut_bottom(24.0))
                .clicked()
            {
                self.pages = Vec::from_iter(has_more.then_some(skipped + shown));
                ui.request_repaint();
            }
        }
    }
}

/// The values within reach of the chosen cell, above the mex that they give. Returns the
/// `reserved` end of the formula's line, for buttons.
fn working(
    ui: &mut Ui,
    mut rect: Rect,
    reach: &Reach,
    cell: f64,
    reserved: f32,
    cx: &mut ViewContext<'_>,
) -> Rect {
    rect.cut_top((rect.height() - cell as f32 - 46.0).max(0.0));
    let mut line = rect.cut_top(cell as f32 + 4.0);
    let secrets = reach.secrets();
    let Shown::Open(shown) = reach.working() else {
        let [working, table] = [line.cut_left(170.0), line.cut_left(190.0)];
        cx.uncover_button(ui, working, "this cell's mex", secrets);
        cx.uncover_button(
            ui,
            table,
            "the whole table",
            [Secret::Table(reach.chosen.rules.clone())],
        );
        return rect.cut_right(reserved);
    };
    let words =
        if line.width() < 400.0 { ("Within reach", 84.0) } else { ("Values within reach", 128.0) };
    label(ui, line.cut_left(words.1), Align2::LEFT_CENTER, words.0, Ink::Quiet);

    let touch = show_figure(
        ui,
        "Values within reach",
        line.min,
        &shown.number_line(cell, line.width().into()),
        |tag| cx.links.is_pointed(tag),
    );
    if let Some(tag) = touch.pointed {
        cx.point(tag);
    }

    let buttons = rect.cut_right(reserved);
    cx.say_at(
        ui,
        "formula",
        rect,
        Prose::new(mex_formula(&reach.chosen, shown.value, &shown.options)).size(19.0),
    );
    buttons
}

/// What is known of every cell without a table, or why the table does not apply.
fn general_note(rules: &Rules, cx: &mut ViewContext<'_>) -> Option<Rich> {
    if cx.position.is_misere() {
        return Some(rich![
            Rich::inked("Not for this ending. ", Ink::N),
            "These are the values when the last move wins."
        ]);
    }
    let (citation, statement) = cx.ask(TheoremOf(rules)).ok()??;
    let status = if citation.is_quoted {
        Rich::strong("Quoted  ")
    } else {
        Rich::inked("✓ Proved  ", Ink::P)
    };
    Some(rich![status, statement])
}

impl Panel for MexTable {
    fn view(&self) -> View {
        View::Mex(self.settings())
    }

    fn set(&mut self, view: &View, position: &Position) {
        let View::Mex(settings) = view else { return };
        let (part, chosen) = (settings.tabled(position), settings.chosen(position));
        *self = Self {
            part: Some(part),
            typed: settings.moves.clone(),
            chosen: Some(chosen.state),
            followed: position.parts().get(part).cloned(),
            strip: self.strip.reset(),
            ..Self::default()
        };
        self.strip.filled = settings.filled.filter(|_| chosen.rules.is_pile());
    }

    /// Fills in one more cell or one fewer. Returns whether the table is being built at all.
    fn turn(&mut self, by: isize) -> bool {
        let Some(filled) = self.strip.filled else { return false };
        self.fill(filled.saturating_add_signed(by as i64).clamp(1, MAX_PILE));
        true
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        let mut table = ui.max_rect();
        let line = table.cut_top(CONTROL);
        match self.subject(cx.position) {
            ChosenCell { chosen, .. } if chosen.rules.is_pile() => {
                self.rules_line(ui, line, &chosen.rules, cx)
            }
            ChosenCell { chosen, part } => {
                let place = part.map(|part| words::capitalised(&cx.position.place(part)) + ". ");
                let text = rich![Rich::strong(place.unwrap_or_default()), chosen.rules.in_words()];
                cx.say_at(ui, "echo", line.expand2(vec2(0.0, 2.0)), Prose::caption(text));
            }
        }
        let subject = self.subject(cx.position);
        let is_roomy = table.height() > 230.0;
        let cell = if table.height() > 420.0 {
            40.0
        } else if is_roomy {
            32.0
        } else {
            28.0
        };
        let footer = table.cut_bottom(28.0);
        let working = table.cut_bottom(
            cell as f32 + if is_roomy && subject.chosen.rules.is_pile() { 56.0 } else { 34.0 },
        );
        let room = Room { table, working, footer, cell };
        match subject.chosen.rules.is_pile() {
            true => self.pile_table(ui, room, &subject, cx),
            false => self.board_table(ui, room, &subject, cx),
        }
    }
}
