//! The picker: every game, with a thumbnail and its rule.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, CursorIcon, Id, Rect, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::draw::thumbnail;
use crate::figure::{Ink, Rich};
use crate::game::{Part, Position};
use crate::gui::action::{Action, PickFor};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::open_rule_menu;
use crate::gui::theme::{BODY, CARD_CORNER, GAP, HEADING, Inks, PADDING, font};
use crate::gui::widgets::{Cut, Prose, focus_ring, paint, row, segments, to_size, within};
use crate::rules::{CATALOG, Family};

const CARD_HEIGHT: f32 = 106.0;

#[derive(Default)]
pub(crate) struct Games {
    pub(crate) purpose: PickFor,
    examples: Vec<Position>,
}

impl Games {
    pub(crate) fn show(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut ViewContext<'_>) {
        if self.examples.is_empty() {
            self.examples = CATALOG.iter().map(Family::example).collect();
        }
        let side = ((area.width() - 1640.0) / 2.0).max(PADDING);
        let mut header = area.cut_top(40.0).shrink2(vec2(side, 0.0));
        header.cut_bottom(GAP);
        Prose::new(Rich::strong("Choose a game")).size(HEADING).at(
            ui,
            Id::unique("games heading"),
            header.cut_left(144.0),
        );
        let mut purposes = vec![
            (PickFor::Alone, "On its own".to_owned()),
            (PickFor::Add, "Added to the sum".to_owned()),
        ];
        match self.purpose {
            PickFor::Replace(part) if part < cx.position.parts().len() => {
                purposes.push((self.purpose, format!("For {}", cx.position.place(part))))
            }
            PickFor::Replace(_) => self.purpose = PickFor::Alone,
            _ => {}
        }
        let purposes: Vec<_> =
            purposes.iter().map(|(purpose, text)| (*purpose, text.as_str())).collect();
        segments(&mut row(ui, "purpose", header), &mut self.purpose, &purposes);

        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "games", area), |ui| {
            let width = area.width() - 2.0 * side + GAP;
            let across = ((width / 310.0) as usize).max(1);
            let pitch = vec2(width / across as f32, CARD_HEIGHT + GAP);
            let (_, all) = ui.allocate_space(vec2(
                area.width(),
                pitch.y * CATALOG.len().div_ceil(across) as f32 + GAP,
            ));
            for (index, (family, example)) in CATALOG.iter().zip(&self.examples).enumerate() {
                let corner = all.min
                    + vec2(
                        side + (index % across) as f32 * pitch.x,
                        (index / across) as f32 * pitch.y + 2.0,
                    );
                if card(
                    ui,
                    Rect::from_min_size(corner.round(), pitch - vec2(GAP, GAP)),
                    family,
                    &example.parts()[0],
                ) {
                    self.choose(ui, family, example, cx);
                }
            }
        });
    }

    fn choose(&self, ui: &Ui, family: &Family, example: &Position, cx: &mut ViewContext<'_>) {
        let (position, part) = (cx.position, example.parts()[0].clone());
        let is_open_ended = part.rules.is_pile() && family.has_parameter();
        let (chosen, index) = match self.purpose {
            PickFor::Alone => (example.with_ending(position.ending()), 0),
            PickFor::Add => (position.edited(|parts| parts.push(part)), position.parts().len()),
            PickFor::Replace(index) => {
                let size = position.parts()[index].size().filter(|_| part.rules.is_pile());
                (
                    position.edited(|parts| {
                        parts[index] =
                            size.map_or(part.clone(), |size| Part::pile(&part.rules, size))
                    }),
                    index,
                )
            }
        };
        cx.edit(chosen, Cause::Fresh);
        cx.actions.push(Action::Reveal(index));
        // The rule is the point of these games, so it is there to be changed at once.
        if is_open_ended {
            open_rule_menu(ui, index);
        }
    }
}

/// Returns whether it was chosen.
fn card(ui: &Ui, rect: Rect, family: &Family, part: &Part) -> bool {
    let id = Id::unique(("game", family.title));
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, family.title));
    focus_ring(ui, &response, rect, CARD_CORNER);
    if ui.is_rect_visible(rect) {
        let outline = if response.hovered() {
            ui.stroke(1.5, Ink::Accent)
        } else {
            ui.stroke(1.0, Ink::Line)
        };
        ui.painter().rect(rect, CARD_CORNER, ui.ink(Ink::Card), outline, StrokeKind::Inside);
        let mut inside = rect.shrink2(vec2(10.0, 8.0));
        let picture = inside.cut_left(88.0).shrink2(vec2(0.0, 9.0));
        inside.cut_left(10.0);
        paint(ui, picture.min, &thumbnail(part, to_size(picture.size())));
        ui.painter().text(
            inside.cut_top(22.0).left_center(),
            Align2::LEFT_CENTER,
            family.title,
            font(BODY, true),
            ui.ink(Ink::Text),
        );
        Prose::caption(part.rules.in_words()).at_top(ui, id.with("rule"), inside);
    }
    response.clicked()
}
