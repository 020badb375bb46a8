//! A game's table of values, and the mex that gives one of its cells.

mod boards;
mod pattern;
mod piles;

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use crate::analysis::{CellWorking, Reach, Secret, Shown, TheoremOf};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Ending, Move, Part, Position, Quoted, Rules, State, TabledGame};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{BODY, CAPTION, CONTROL, GAP};
use crate::gui::widgets::{
    Button, Field, Icon, Prose, label, line, show_figure, split, steady, strip, text_width, to_size,
};
use crate::notation::{mex_formula, parse_tabled_game};
use crate::teach::Turn;
use crate::view::{MexSettings, View};

#[derive(Default)]
pub(crate) struct MexTable {
    /// The part whose rules are shown.
    part: Option<usize>,
    /// Rules typed here, which stand in for the part's until they change.
    typed: Option<TabledGame>,
    /// A chosen cell other than the part's own state.
    chosen: Option<State>,
    /// The part as it was when those choices were made.
    followed: Option<Part>,
    strip: piles::Strip,
    /// How many cells Next fills in before it goes on to something else.
    last: u64,
    pattern: pattern::PatternView,
    /// Where each page of a list of options began, up to the one on show.
    pages: Vec<usize>,
}

/// The cell to show, and the part of the position that is played by its rules, if one is.
struct ChosenCell {
    chosen: Part,
    ending: Ending,
    part: Option<usize>,
}

/// The name of the column that shows how the chosen cell gets its value.
const WORKING: &str = "Working";
/// The height that is kept for the line under the table.
const FOOTER: f32 = 30.0;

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
        self.last = self.settings().cells_to_build(position);
        ChosenCell {
            part: part.filter(|part| part.rules == chosen.rules).map(|_| index),
            ending: self.settings().ending(position),
            chosen,
        }
    }

    fn rules_line(&mut self, ui: &mut Ui, game: &TabledGame, cx: &mut ViewContext<'_>) {
        split(ui, "rules", 0.0, |start, end| {
            let mut is_faulty = false;
            let ChosenCell { chosen: Part { rules, .. }, ending, part } = start
                .horizontal(|ui| {
                    ui.set_min_height(CONTROL);
                    Prose::caption("Moves").show(ui);
                    let field =
                        Field::new(Id::unique("moves"), "Moves", game.shorthand()).hint("1, 3, 4");
                    let (room, needed) =
                        (ui.max_rect().width(), text_width(ui, &game.shorthand(), BODY, false));
                    let width = (needed + 3.0 * GAP).clamp(room * 0.25, room * 0.45).round();
                    let typed = field.show(ui, Some(width), parse_tabled_game);
                    is_faulty = typed.is_faulty;
                    if let Some(typed) = typed.value {
                        // A cell of one shape of table is no cell of another.
                        self.chosen.take_if(|_| !(typed.rules.is_pile() && game.rules.is_pile()));
                        (self.typed, self.strip, self.pattern.effort) =
                            (Some(typed), self.strip.reset(), 0);
                    }
                    let subject = self.subject(cx.position);
                    let nudge = if subject.chosen.rules.value_is_size() {
                        " Or type some moves: 1, 3, 4."
                    } else {
                        ""
                    };
                    cx.say(ui, Prose::caption(subject.chosen.rules.echo() + nudge));
                    subject
                })
                .inner;
            let (applied, name) = (
                cx.position.with_pile_rules(&rules).with_ending(ending),
                "Use these moves for every pile",
            );
            let is_new = part.is_none() || ending != cx.position.ending();
            if rules.is_pile()
                && is_new
                && applied != *cx.position
                && Button::new("Use")
                    .named(name)
                    .tip(name)
                    .small()
                    .enabled(!is_faulty)
                    .show(end)
                    .clicked()
            {
                cx.edit(applied, Cause::Nudge);
            }
        });
    }

    /// The options as a list, a page at a time.
    fn option_list(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        reach: &Reach,
        part: Option<usize>,
        cx: &mut ViewContext<'_>,
    ) {
        let (rect, side) = rect.split_left_right_at_x(rect.right() - 26.0);
        let pager = Rect::from_min_size(side.left_bottom() + vec2(6.0, -24.0), vec2(26.0, 24.0));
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
                .at(ui, ui.scope_id().with("more options"), pager)
                .clicked()
            {
                self.pages = Vec::from_iter(has_more.then_some(skipped + shown));
                ui.request_repaint();
            }
        }
    }
}

/// The values within reach of the chosen cell, above the mex that they give and some `buttons`.
fn working(
    ui: &mut Ui,
    reach: Option<&Reach>,
    cell: f64,
    cx: &mut ViewContext<'_>,
    buttons: impl FnOnce(&mut Ui),
) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let row_height = cell as f32 + 4.0;
    let formula = match reach.map(|reach| (reach, reach.working())) {
        None => {
            strip(ui, row_height);
            Rich::default()
        }
        Some((reach, Shown::Hidden)) => {
            steady(ui, "hidden", 0, row_height, |ui| {
                line(ui, "hidden", |ui| {
                    cx.uncover(
                        ui,
                        if reach.is_misere() { "this cell" } else { "this cell's mex" },
                        reach.secrets(),
                    );
                    cx.uncover(ui, "the whole table", [Secret::Table(reach.chosen.rules.clone())]);
                })
            });
            Rich::default()
        }
        Some((reach, Shown::Open(CellWorking::Label(shown)))) => {
            cx.say_steadily(ui, "outcome", row_height, Prose::new(shown.in_words(&reach.chosen)));
            Rich::default()
        }
        Some((reach, Shown::Open(CellWorking::Mex(shown)))) => {
            let rect = strip(ui, row_height);
            let words = shown.heading(rect.width() < 400.0);
            let (heading, rect) = rect
                .split_left_right_at_x(rect.left() + text_width(ui, words, CAPTION, false) + GAP);
            label(ui, heading, Align2::LEFT_CENTER, words, Ink::Quiet);
            let figure = shown.number_line(cell, rect.width().into());
            let touch = show_figure(ui, "Values within reach", rect.min, &figure, |tag| {
                cx.links.is_pointed(tag)
            });
            if let Some(tag) = touch.pointed {
                cx.point(tag);
            }
            mex_formula(&reach.chosen, shown.value, &shown.options)
        }
    };
    split(ui, "formula", 0.0, |start, end| {
        let size = if start.available_width() < 260.0 { BODY } else { 19.0 };
        cx.say_steadily(start, "formula", 0.0, Prose::new(formula).size(size));
        buttons(end);
    });
}

/// What is known of every cell without a table, or why the table does not apply.
fn general_note(rules: &Rules, ending: Ending, cx: &mut ViewContext<'_>) -> Option<Rich> {
    if ending == Ending::Misere {
        return Some(rich![
            Rich::inked("The last move loses. ", Ink::N),
            "Cells have P or N, or in a tame game two numbers: the value, and a raised one that is 0 at each P."
        ]);
    }
    if cx.position.is_misere() {
        return Some(rich![
            Rich::inked("Not for this ending. ", Ink::N),
            "These are the values when the last move wins."
        ]);
    }
    let (citation, statement) = cx.ask(TheoremOf(rules)).ok()??;
    let status = match citation.quoted {
        Quoted::Nothing => Rich::inked("✓ Proved  ", Ink::P),
        Quoted::Part(_) => Rich::strong("Partly quoted  "),
        Quoted::All => Rich::strong("Quoted  "),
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
        if let Some(filled) = settings.filled.filter(|_| chosen.rules.is_pile()) {
            self.strip.filled = Some(filled);
            // A cell that is still blank has no working to show.
            self.chosen = self
                .chosen
                .take()
                .map(|cell| State::pile(cell.size().min(filled.saturating_sub(1))));
        }
    }

    /// Fills in one more cell or one fewer. Returns whether there was one to fill or to clear.
    fn turn(&mut self, turn: Turn) -> bool {
        let cells = match (self.strip.filled, turn) {
            (Some(filled), Turn::Back) if filled > 1 => filled - 1,
            (Some(filled), Turn::Next) if filled < self.last => filled + 1,
            _ => return false,
        };
        self.fill(cells);
        true
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        match self.subject(cx.position) {
            ChosenCell { chosen, ending, .. } if chosen.rules.table_shape().is_some() => {
                self.rules_line(ui, &TabledGame { rules: chosen.rules, ending }, cx)
            }
            ChosenCell { chosen, part, .. } => {
                let place = part.map(|part| words::capitalised(&cx.position.place(part)) + ". ");
                let text = rich![Rich::strong(place.unwrap_or_default()), chosen.rules.in_words()];
                cx.say(ui, Prose::caption(text));
            }
        }
        let subject = self.subject(cx.position);

        let room = vec2(ui.available_width(), ui.content_rect().height());
        let cell = if room.x > 700.0 && room.y > 700.0 {
            40.0
        } else if room.x > 400.0 && room.y > 700.0 {
            32.0
        } else {
            28.0
        };
        match subject.chosen.rules.is_pile() {
            true => self.pile_table(ui, cell, &subject, cx),
            false => self.board_table(ui, cell, &subject, cx),
        }
    }
}
