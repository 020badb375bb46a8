//! One pile's row.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Id, Key, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use itertools::Itertools;

use super::bits;
use super::columns::{LEAST_TRACK, RowLayout, Slot};
use super::rule_menu::{rule_button_id, rule_menu};
use super::scales::LONGEST_LABEL;
use crate::analysis::{Secret, Shown};
use crate::figure::{Ink, Tag, words};
use crate::game::{Edit, Move, Nimber, Outcome, State};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{BODY, CONTROL, CORNER, Inks, LABEL, font};
use crate::gui::widgets::{
    Button, Field, Grip, Icon, Look, Prose, Slider, across, menu, menu_item, pressed, text_width,
};
use crate::notation::parse_part;
use crate::syntax::{MAX_PILE, parse_number};
use crate::view::View;

/// The most characters shown of a move in words, which spells out the board that it leaves.
const SENTENCE: usize = 120;
/// The least width of a slider with its field, where a row has several.
const LEAST_SLIDER: f32 = 96.0;

pub(super) struct Row<'a> {
    pub(super) index: usize,
    pub(super) rect: Rect,
    pub(super) columns: &'a RowLayout,
    pub(super) slider_end: u64,
    /// Which of its sliders is being dragged.
    pub(super) held: Option<usize>,
    pub(super) value: Option<Shown<Nimber>>,
    /// The value that a previewed move would leave, or else the value.
    pub(super) shown: Option<Nimber>,
    /// What stands in place of a plain value, and what either is called.
    pub(super) label: Option<&'a str>,
    pub(super) noun: &'a str,
    pub(super) is_preview: bool,
}

/// Paints a value under an accessible name. Returns whether it is pointed at.
pub(super) fn number(ui: &Ui, rect: Rect, name: String, value: impl ToString, ink: Ink) -> bool {
    let response =
        ui.interact(rect, ui.scope_id().with(("number", name.split(':').next())), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, value, font(BODY, true), ui.ink(ink));
    response.hovered()
}

impl Row<'_> {
    fn id(&self, name: &str) -> Id {
        Id::unique((name, self.index))
    }

    fn place(&self, slot: Slot) -> Rect {
        self.columns.place(self.rect, slot, CONTROL)
    }

    /// Returns a slider and its grip, if one has just been taken hold of.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<(usize, Grip)> {
        let (index, columns) = (self.index, self.columns);
        let part = &cx.position.parts()[index];
        let place = cx.position.place(index);
        if cx.links.is_lit(&Tag::Part(index)) {
            // Lighter than the wash alone, so that a lit column still shows through.
            ui.painter().rect_filled(
                self.rect.shrink2(vec2(0.0, 1.0)),
                8.0,
                ui.ink(Ink::Accent).gamma_multiply(0.12),
            );
        }

        if columns.name.is_shown() {
            self.name(ui, cx);
        }
        let rule = self.rule_button(ui, &place, &part.rules.title()).at(
            ui,
            rule_button_id(index),
            self.place(columns.rule),
        );
        rule_menu(&rule, index, columns.is_compact, cx);
        rule.on_hover_ui(|ui| {
            ui.label(part.rules.in_words());
        });

        let grip = self.state_controls(ui, cx);
        self.value_or_label(ui, cx);
        if let Some((value, shown)) = self.value.and_then(Shown::open).zip(self.shown) {
            bits::part_row(ui, columns, self.rect, index, [value, shown], cx);
        } else if self.value == Some(Shown::Hidden) {
            cx.uncover_button(
                ui,
                self.place(if columns.value.is_shown() { columns.value } else { columns.bits })
                    .shrink2(vec2(3.0, 0.0)),
                &format!("the value of {place}"),
                [Secret::Value(part.clone())],
            );
            if columns.value.is_shown() {
                bits::blank_row(ui, columns, self.rect);
            }
        }
        self.winning_moves(ui, cx);
        let remove = self.place(columns.remove).expand2(vec2(2.0, 0.0));
        if columns.remove.is_shown()
            && Button::icon(Icon::Close, format!("Remove {place}"))
                .at(ui, self.id("remove"), remove)
                .clicked()
        {
            cx.edit(
                cx.position.edited(|parts| {
                    parts.remove(index);
                }),
                Cause::Nudge,
            );
        }
        grip
    }

    fn value_or_label(&self, ui: &Ui, cx: &mut ViewContext<'_>) {
        let value = self.value.and_then(Shown::open);
        let Some(own) = self.label.map(str::to_owned).or(value.map(|it| it.to_string())) else {
            return;
        };
        let (text, ink) = match self.shown.filter(|&shown| Some(shown) != value) {
            Some(shown) => (shown.to_string(), Ink::Accent),
            None if self.label.is_some() => (
                words::beginning(&own, LONGEST_LABEL),
                if own.starts_with('∞') { Ink::D } else { Ink::Text },
            ),
            None => (own.clone(), Ink::Text),
        };
        let name = format!("{} of {}: {own}", self.noun, cx.position.place(self.index));
        if !self.noun.is_empty()
            && self.columns.value.is_shown()
            && number(ui, self.place(self.columns.value), name, text, ink)
        {
            cx.point(Tag::Part(self.index));
        }
    }

    fn name(&self, ui: &Ui, cx: &mut ViewContext<'_>) {
        let (index, place) = (self.index, cx.position.place(self.index));
        let name = Button::new(words::capitalised(&place))
            .look(Look::Bare)
            .padding(0.0)
            .named(format!("Show the table of {place}"));
        let name = name.tip("Show its table of values").at(
            ui,
            self.id("name"),
            self.place(self.columns.name),
        );
        if name.hovered() {
            cx.point(Tag::Part(index));
        }
        if name.clicked() {
            cx.actions.push(Action::Show(View::table(index, &cx.position.parts()[index].state)));
        }
    }

    fn rule_button(&self, ui: &Ui, place: &str, title: &str) -> Button {
        let (number, is_compact) = ((self.index + 1).to_string(), self.columns.is_compact);
        let text = if is_compact { format!("{number}. {title}") } else { title.to_owned() };
        let shorter = (7..24).rev().map(|most| words::both_ends(&text, most)).chain([number]);
        let button =
            Button::new(&text).small().padding(if is_compact { 4.0 } else { 8.0 }).with_menu();
        button.named(format!("Rule of {place}: {title}")).fitted(
            ui,
            self.columns.rule.x.span(),
            shorter,
        )
    }

    /// A slider and a field for each number, or one field where there are none or they have no room.
    fn state_controls(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<(usize, Grip)> {
        let [slider, size] = [self.columns.slider, self.columns.size].map(|slot| self.place(slot));
        let (count, whole) = (cx.position.parts()[self.index].sliders().len(), slider.union(size));
        let each = (whole.width() + 6.0) / count as f32;
        if count == 1 {
            return self.size_controls(ui, 0, [slider, size], cx).map(|grip| (0, grip));
        } else if count == 0 || each < LEAST_SLIDER {
            self.state_field(ui, whole, cx);
            return None;
        }
        // Each field is as wide as that of a pile, which suits the longest number, if there is room.
        let field_width = size.width().min(each - 6.0 - LEAST_TRACK);
        let mut held = None;
        for slot in 0..count {
            let left = whole.left() + slot as f32 * each;
            let rect = whole.with_min_x(left).with_max_x(left + each - 6.0);
            let (slider, size) = rect.split_left_right_at_x(rect.right() - field_width);
            held =
                self.size_controls(ui, slot, [slider, size], cx).map(|grip| (slot, grip)).or(held);
        }
        held
    }

    fn size_controls(
        &self,
        ui: &mut Ui,
        slot: usize,
        [track, field]: [Rect; 2],
        cx: &mut ViewContext<'_>,
    ) -> Option<Grip> {
        let (position, place) = (cx.position, cx.position.place(self.index));
        let (part, is_alone) =
            (&position.parts()[self.index], position.parts()[self.index].state.len() == 1);
        let (size, dial) = (part.state[slot], part.rules.dial(slot));
        let name =
            dial.map_or_else(|| format!("Size of {place}"), |dial| format!("{dial} in {place}"));
        let resized =
            |size: u64| Some(position.with(&Edit::new(self.index, part.slid(slot, size)?)));
        let change = cx.links.change_in(self.index).filter(|mv| mv.states.len() == 1);
        let slider = Slider {
            id: self.id("slider").with(slot),
            name: &name,
            value: size,
            end: self.slider_end,
            ghost: change.and_then(|mv| mv.states[0].get(slot).copied()),
            is_held: self.held == Some(slot),
        };
        let slid = slider.at(ui, track);
        let cause = if slid.grip.is_some() { Cause::Drag } else { Cause::Nudge };
        let mut edit = slid.value.map(|size| (size, cause));

        let id = self.id("size").with(slot);
        if ui.memory(|memory| memory.has_focus(id)) {
            let step = pressed(ui, Key::ArrowUp) - pressed(ui, Key::ArrowDown);
            let stepped = size.saturating_add_signed(step).min(MAX_PILE);
            edit = edit.or((step != 0).then_some((stepped, Cause::Nudge)));
        }
        let typed = Field::new(id, &name, size.to_string()).number().at(ui, field, parse_number);
        if let Some((size, cause)) = typed.value.map(|size| (size, Cause::Typing(id))).or(edit)
            && let Some(position) = resized(size)
        {
            cx.edit(position, cause);
        }
        self.finish_field(ui, &typed.response, (!is_alone).then_some(slot), cx);
        slid.grip
    }

    /// A board's state as text, where a pile has its slider and size.
    fn state_field(&self, ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>) {
        let (id, part) = (self.id("state"), &cx.position.parts()[self.index]);
        let name = format!("Position of {}", cx.position.place(self.index));
        let typed = Field::new(id, &name, part.write_state())
            .at(ui, rect, |text| parse_part(&part.rules, text));
        if let Some(part) = typed.value {
            cx.edit(cx.position.edited(|parts| parts[self.index] = part), Cause::Typing(id));
        }
        self.finish_field(ui, &typed.response, None, cx);
    }

    /// Ends a spell of typing, and lays a previewed state over the field so that the row agrees
    /// with its bits. The field may hold just one `slot` of the state.
    fn finish_field(
        &self,
        ui: &Ui,
        field: &Response,
        slot: Option<usize>,
        cx: &mut ViewContext<'_>,
    ) {
        if field.lost_focus() {
            cx.actions.push(Action::EndGesture);
        }
        if let Some(mv) =
            cx.links.changes().iter().find(|mv| self.is_preview && mv.part == self.index)
        {
            let text = match slot {
                Some(slot) => mv.states.iter().map(|state| state[slot]).join("+"),
                None => cx.position.parts()[self.index].rules.label_leaves(&mv.states),
            };
            let text = words::ending(&text, (field.rect.width() / 9.0) as usize);
            ui.painter().rect(
                field.rect,
                CORNER,
                ui.ink(Ink::Card),
                ui.stroke(1.5, Ink::Accent),
                StrokeKind::Inside,
            );
            ui.painter().text(
                field.rect.center(),
                Align2::CENTER_CENTER,
                text,
                font(BODY, true),
                ui.ink(Ink::Accent),
            );
        }
    }

    /// The first winning move as a button, and any others in a menu beside it.
    fn winning_moves(&self, ui: &Ui, cx: &mut ViewContext<'_>) {
        let Ok(solution) = cx.solution.clone() else { return };

        let room = self.columns.place(self.rect, self.columns.moves, 28.0);
        let Shown::Open(moves) = solution.good_moves_in(self.index) else {
            let what = format!("the winning moves in {}", cx.position.place(self.index));
            return cx.uncover_button(
                ui,
                room.with_max_x(room.right().min(room.left() + 56.0)),
                &what,
                [Secret::Moves(self.index)],
            );
        };
        let Some(first) = moves.first() else {
            if cx.is_hiding() {
                Prose::caption("None").at(ui, self.id("no move"), room);
            }
            return;
        };
        let is_drawn = solution.outcome().open().is_some_and(Outcome::is_drawn);
        let (left, kind) = if is_drawn { (Outcome::D, "drawing") } else { (Outcome::P, "winning") };
        let (look, ink) = (Look::Tinted(left.wash(), left.ink()), left.ink());
        let all = if solution.all_listed() && !is_drawn { "All" } else { "The first" };
        let more_name =
            format!("{all} {} {kind} moves in {}", moves.len(), cx.position.place(self.index));
        let more = (moves.len() > 1).then(|| {
            Button::new(format!("+{}", moves.len() - 1)).padding(5.0).look(look).named(more_name)
        });
        let reserved = more.as_ref().map_or(0.0, |more| more.width(ui) + 3.0);

        let words = cx.position.describe(first);
        let sentence = words::both_ends(&words.sentence, SENTENCE);
        let part = &cx.position.parts()[self.index];
        let left = match part.size() {
            Some(_) => words::list(first.leaves.iter().map(State::size), "and").to_string(),
            None => part.rules.label_leaves(&first.leaves),
        };
        let full = cx.position.label(first);
        let shorter = [format!("Leave {}", words::both_ends(&left, SENTENCE)), words.brief.clone()]
            .into_iter()
            .chain((2..8).rev().map(|most| format!("To {}", words::ending(&left, most))));
        let button = Button::new(full).small().look(look).named(&sentence).fitted(
            ui,
            room.width() - reserved,
            shorter,
        );
        let [rect, beside] =
            across(room, [button.width(ui).min(room.width() - reserved), reserved - 3.0], 3.0);
        let response = button.at(ui, self.id("move"), rect).on_hover_text(&sentence);
        if cx.links.is_lit(&first.tag()) {
            ui.painter().rect_stroke(rect, CORNER, ui.stroke(1.5, ink), StrokeKind::Inside);
        }
        offer(&response, first, cx);

        if let Some(more) = more {
            menu(
                &more.at(ui, self.id("more moves"), beside),
                (text_width(ui, &sentence, LABEL, false) + 48.0).clamp(300.0, 560.0),
                |ui| {
                    for mv in moves {
                        offer(
                            &menu_item(
                                ui,
                                &words::both_ends(&cx.position.describe(mv).sentence, SENTENCE),
                                "",
                                false,
                            ),
                            mv,
                            cx,
                        );
                    }
                },
            );
        }
    }
}

/// Previews a move while its control is pointed at, and plays it on a click.
fn offer(response: &Response, mv: &Move, cx: &mut ViewContext<'_>) {
    if response.hovered() || response.has_focus() {
        cx.point(mv.tag());
    }
    if response.clicked() {
        cx.apply(&mv.clone().into());
    }
}
