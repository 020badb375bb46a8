//! The moves and the endings of the form, each read back in words.

use eframe::egui::{Frame, Id, Rect, Ui};

use crate::figure::{Ink, Rich};
use crate::game::Ending;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{BODY, CONTROL, GAP, Inks, LABEL};
use crate::gui::widgets::{
    Button, Field, Icon, Prose, across, line, segments, split, strip, text_width, within,
};
use crate::notation::{FormField, FormReading, MoveForm, ReadBack, RuleForm};
use crate::syntax::{Ends, MOST_CLAUSES, Material};

/// With less width than this, a condition goes under its move.
const ONE_LINE: f32 = 470.0;

const VOCABULARY: &str = "A new letter, such as k, is the player's choice. Use + − * / % ^ and \
    = < <= !=, with “and”, “or”, “not”, “divides”, “is odd”, “is a prime” or “in {1, 3, 4}”, and \
    gcd, min, max, abs, sqrt or digit(n, k), which is the kth digit from the right.";

/// One move or ending as it is being drawn.
struct FormLine<'a, 'b> {
    name: String,
    said: &'a ReadBack,
    cause: &'a mut Option<Cause>,
    cx: &'a mut ViewContext<'b>,
}

fn field_id(line: &str, field: FormField) -> Id {
    Id::unique(("invent", line, format!("{field:?}")))
}

impl FormLine<'_, '_> {
    fn field(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        (field, name): (FormField, &str),
        text: &mut String,
        hint: &str,
    ) {
        let (id, name) = (field_id(&self.name, field), format!("{name} of {}", self.name));
        let fault = match self.said {
            ReadBack::Faulty(faulty, error) if *faulty == field => Some(error),
            _ => None,
        };
        let fits = text_width(ui, hint, BODY, false) <= rect.width() - 3.0 * GAP;
        let hint = if field == FormField::Condition && !fits { "always" } else { hint };
        let input = Field::new(id, &name, text.clone()).hint(hint).marking(fault);
        let typed = input.at(ui, rect, |text| Ok(text.to_owned()));
        if let Some(new) = typed.value {
            (*text, *self.cause) = (new, Some(Cause::Typing(id)));
        }
        if typed.response.lost_focus() {
            self.cx.actions.push(Action::EndGesture);
        }
    }

    fn words(&self, ui: &mut Ui, rect: Rect, text: impl Into<Rich>) {
        let text = text.into();
        let id = ui.scope_id().with((&self.name, text.to_string()));
        Prose::new(text).at(ui, id, rect);
    }

    /// Returns whether it was pressed.
    fn remover(&self, ui: &Ui, rect: Rect, can_remove: bool) -> bool {
        let button = Button::icon(Icon::Close, format!("Remove {}", self.name));
        can_remove && button.at(ui, ui.scope_id().with(("remove", &self.name)), rect).clicked()
    }

    fn read_back(&self, ui: &mut Ui, blank: &str) {
        match self.said {
            ReadBack::Blank => {
                Prose::caption(blank).show(ui);
            }
            ReadBack::Faulty(_, error) => {
                Prose::new(Rich::inked(error, Ink::N)).size(LABEL).show(ui);
            }
            ReadBack::Said(sentence) => {
                Prose::new(sentence.as_str()).size(LABEL).ink(Ink::Quiet).show(ui);
            }
        }
    }

    /// Returns whether the move is to be removed.
    fn a_move(
        &mut self,
        ui: &mut Ui,
        form: &mut MoveForm,
        (material, lead): (Material, &str),
        can_remove: bool,
    ) -> bool {
        let (first, is_one_line) = (strip(ui, CONTROL), ui.available_width() >= ONE_LINE);
        let head = match material {
            Material::Numbers => format!("{} →", form.pattern),
            Material::Piles => "→".into(),
            Material::Coins => lead.into(),
        };
        let pattern = if material == Material::Piles { 76.0 } else { 0.0 };
        let (head_width, end) =
            (text_width(ui, &head, BODY, true) + 4.0, if can_remove { CONTROL } else { 0.0 });
        let free = first.width() - pattern - head_width - end - 18.0;
        let [names, arrow, body, remove] = across(first, [pattern, head_width, free, end], 6.0);
        let (result, condition) = match is_one_line {
            true => body.split_left_right_at_fraction(0.54),
            false => (body, strip(ui, CONTROL)),
        };
        let several = form.pattern.contains(',');
        let [result_hint, condition_hint] = match material {
            Material::Numbers if several => ["such as (a - k, b + 1)", "always, or such as k < b"],
            Material::Numbers => ["such as n - k", "always, or such as k <= 3"],
            Material::Piles if several => ["such as a + b", "always, or such as a < b"],
            Material::Piles => ["such as k, a - k", "always, or such as k < a"],
            Material::Coins => ["such as k, n or k..n", "always, or such as k < n"],
        };
        if material == Material::Piles {
            self.field(ui, names, (FormField::Pattern, "Piles"), &mut form.pattern, "a, b");
        }
        self.words(ui, arrow, Rich::strong(head));
        self.field(ui, result, (FormField::Result, "Result"), &mut form.result, result_hint);
        let indent = if is_one_line { GAP } else { 0.0 };
        let [_, word, test] =
            across(condition, [indent, 18.0, condition.width() - indent - 18.0], 0.0);
        self.words(ui, word, "if");
        self.field(
            ui,
            test,
            (FormField::Condition, "Condition"),
            &mut form.condition,
            condition_hint,
        );
        let usual = if material == Material::Coins { "n" } else { "any" };
        for (index, (letter, [from, to])) in form.ranges.iter_mut().enumerate() {
            let (rect, lead) = (strip(ui, CONTROL), format!("Choose {letter} from"));
            let width = ((rect.width() - 150.0) / 2.0).min(110.0);
            let [before, least, between, most] = across(rect, [112.0, width, 18.0, width], 6.0);
            self.words(ui, before, lead);
            self.field(
                ui,
                least,
                (FormField::End(index, 0), &format!("Least {letter}")),
                from,
                "1",
            );
            self.words(ui, between, "to");
            self.field(
                ui,
                most,
                (FormField::End(index, 1), &format!("Greatest {letter}")),
                to,
                usual,
            );
        }
        self.read_back(
            ui,
            match material {
                Material::Numbers => "Write what is left after the move. To split into parts, put | between them.",
                Material::Piles => "Name the piles that the move picks, and list those that take their place, or 0.",
                Material::Coins => "List what is turned. The head is at n.",
            },
        );
        self.remover(ui, remove, can_remove)
    }

    fn an_ending(
        &mut self,
        ui: &mut Ui,
        (ends, condition): &mut (Ends, String),
        hint: &str,
    ) -> bool {
        let (first, is_one_line) = (strip(ui, CONTROL), ui.available_width() >= ONE_LINE);
        let [kind, rest, remove] =
            across(first, [176.0, first.width() - 188.0 - CONTROL, CONTROL], 6.0);
        let rest = if is_one_line { rest } else { strip(ui, CONTROL) };
        let choices = [(Ends::Lose, "You lose"), (Ends::Win, "You win")];
        let changed = line(&mut within(ui, &self.name, kind), "kind", |ui| {
            let changed = segments(ui, ends, &choices);
            Prose::new("if").show(ui);
            changed
        });
        if changed {
            *self.cause = Some(Cause::Nudge);
        }
        self.field(ui, rest, (FormField::Condition, "Condition"), condition, hint);
        self.read_back(
            ui,
            "Say what is true after a move that is barred, or that finishes this game.",
        );
        self.remover(ui, remove, true)
    }
}

fn boxed<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::NONE.stroke(ui.stroke(1.0, Ink::Line)).corner_radius(8).inner_margin(10);
    let inside = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.push_id(name, add).inner
    };
    frame.show(ui, inside).inner
}

/// Returns how the form was changed, if it was.
pub(super) fn show(
    ui: &mut Ui,
    form: &mut RuleForm,
    reading: &FormReading,
    cx: &mut ViewContext<'_>,
) -> Option<Cause> {
    let (material, is_grid, mut cause) = (form.material, form.is_grid(), None);
    let (mut removed, mut ended) = (None, None);
    let counts =
        [false, true].map(|across| form.moves.iter().filter(|it| it.is_across == across).count());
    Prose::heading("Moves", BODY).show(ui);
    for (index, (mv, said)) in form.moves.iter_mut().zip(&reading.moves).enumerate() {
        let lead = if is_grid { ["Rows", "Columns"][usize::from(mv.is_across)] } else { "Turn" };
        let (name, can_remove) =
            (format!("move {}", index + 1), counts[usize::from(mv.is_across)] > 1);
        let mut line = FormLine { name: name.clone(), said, cause: &mut cause, cx };
        if boxed(ui, &name, |ui| line.a_move(ui, mv, (material, lead), can_remove)) {
            removed = Some(index);
        }
    }
    let hint = match (material, form.count()) {
        (Material::Piles, _) => "such as total > 20, count = 1 or not distinct",
        (_, 1) => "such as n > 100",
        _ => "such as a + b > 100",
    };
    for (index, (ending, said)) in form.endings.iter_mut().zip(&reading.endings).enumerate() {
        let name = format!("ending {}", index + 1);
        let mut line = FormLine { name: name.clone(), said, cause: &mut cause, cx };
        if boxed(ui, &name, |ui| line.an_ending(ui, ending, hint)) {
            ended = Some(index);
        }
    }
    let before = (form.moves.len(), form.endings.len());
    if let Some(index) = removed {
        form.moves.remove(index);
    }
    if let Some(index) = ended {
        form.endings.remove(index);
    }
    adders(ui, form, cx);
    Prose::caption(VOCABULARY).show(ui);
    cause.or((before != (form.moves.len(), form.endings.len())).then_some(Cause::Nudge))
}

fn adders(ui: &mut Ui, form: &mut RuleForm, cx: &mut ViewContext<'_>) {
    let has_room = form.moves.len() + form.endings.len() < MOST_CLAUSES;
    let moves = match form.is_grid() {
        true => &[("Add rows", false), ("Add columns", true)][..],
        false => &[("Add a move", false)],
    };
    let adder = |name: &str| Button::new(format!("+ {name}")).named(name).enabled(has_room);
    split(ui, "adders", 270.0, |start, end| {
        line(start, "add", |ui| {
            for &(name, is_across) in moves {
                if adder(name).show(ui).clicked() {
                    form.add_move(is_across);
                    let number = form.moves.partition_point(|it| is_across || !it.is_across);
                    Field::focus(ui, field_id(&format!("move {number}"), FormField::Result));
                }
            }
            if form.material != Material::Coins && adder("Add an ending").show(ui).clicked() {
                form.endings.push((Ends::Lose, String::new()));
                Field::focus(
                    ui,
                    field_id(&format!("ending {}", form.endings.len()), FormField::Condition),
                );
            }
        });
        let mut ending = cx.position.ending();
        let choices = [(Ending::Normal, "Last move wins"), (Ending::Misere, "Last move loses")];
        if !form.endings.is_empty() {
            Prose::caption("Whoever cannot move loses.").show(end);
        } else if segments(end, &mut ending, &choices) {
            cx.edit(cx.position.with_ending(ending), Cause::Nudge);
        }
    });
}
