//! A link to copy, and to show to a class as a QR code.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Color32, Frame, Id, Margin, Mesh, Rect, Sense, TextEdit, Ui, Vec2, WidgetInfo, accesskit::Role,
    vec2,
};
use qrcode::{Color, EcLevel, QrCode};

use super::clipboard::Copying;
use super::dialog::{choice, dialog};
use crate::figure::{Ink, Rich};
use crate::gui::theme::{CONTROL, CORNER, Inks, LABEL, font};
use crate::gui::widgets::{Field, Memo, Prose};
use crate::platform::own_address;
use crate::teach::{Link, class_address};

/// A longer link makes squares too fine for a phone to read across a room.
const LONGEST_CODE: usize = 1_200;
/// The blank squares that a reader needs round the code.
const QUIET_ZONE: usize = 4;

pub(super) struct Sharing {
    title: &'static str,
    fragment: String,
    /// The address as it is being typed, and what is wrong with it.
    typed: Option<(String, &'static str)>,
    /// The link that was last shown, and its code.
    code: Memo<String, Option<QrCode>>,
    copying: Option<Copying>,
}

impl Sharing {
    pub(super) fn new(link: &Link) -> Result<Self, String> {
        let title = match link {
            Link::Lesson(lesson) if lesson.is_homework => "A link to the homework",
            Link::Lesson(_) => "A link to the lesson",
            Link::Rule(_) => "A link to your game",
            Link::Position(_) | Link::Page(..) => "A link to this view",
        };
        Ok(Self {
            title,
            fragment: link.fragment()?,
            typed: None,
            code: Memo::default(),
            copying: None,
        })
    }

    /// `address` is that of the class's copy. Returns whether the dialog is done with.
    pub(super) fn show(&mut self, ui: &Ui, address: &mut Option<String>) -> bool {
        match address.clone().or_else(own_address) {
            Some(address) if self.typed.is_none() => self.link(ui, &address),
            _ => self.ask_for_address(ui, address),
        }
    }

    fn ask_for_address(&mut self, ui: &Ui, address: &mut Option<String>) -> bool {
        let (text, fault) = self.typed.get_or_insert_default();
        let pressed = dialog(ui, "Where is your class's copy?", 1, |ui| {
            let lead = "A link opens Nimlab in a browser, so its browser version must be on the web: \
                put it on your school's site or learning platform. Give its address here, once.";
            Prose::new(lead).size(LABEL).show(ui);
            let (id, (_, rect)) = (
                Id::unique("address"),
                ui.allocate_space(vec2(ui.available_width(), CONTROL + 2.0)),
            );
            if !ui.is_sizing_pass() && ui.memory(|memory| memory.focused().is_none()) {
                Field::focus(ui, id);
            }
            let typed =
                Field::new(id, "Address", text.clone())
                    .hint("https://")
                    .at(ui, rect, |text| Ok(text.to_owned()));
            if let Some(typed) = typed.value {
                (*text, *fault) = (typed, "");
            }
            Prose::new(Rich::inked(if fault.is_empty() { " " } else { *fault }, Ink::N))
                .size(LABEL)
                .show(ui);
            choice(ui, &["Make the link", "Cancel"]).or(typed.is_entered.then_some(0))
        });
        if pressed == Some(0) {
            match class_address(text) {
                Ok(checked) => (*address, self.typed, self.copying) = (Some(checked), None, None),
                Err(why) => *fault = why,
            }
            ui.request_repaint();
        }
        pressed == Some(1)
    }

    fn link(&mut self, ui: &Ui, address: &str) -> bool {
        let link = format!("{address}{}", self.fragment);
        let code = self.code.get(link.clone(), |link| {
            if link.len() > LONGEST_CODE {
                return None;
            }
            QrCode::with_error_correction_level(link, EcLevel::L).ok()
        });
        let copy = match self.copying.as_ref().and_then(Copying::has_worked) {
            Some(true) => "✓ Copied",
            Some(false) => "Not copied. Try again",
            None => "Copy the link",
        };
        let pressed = dialog(ui, self.title, 1, |ui| {
            match code {
                Some(code) => paint_code(ui, code),
                None => {
                    Prose::new(
                        "This link is too long for a QR code. Copy it, and send it to the class.",
                    )
                    .size(LABEL)
                    .show(ui);
                }
            }
            selectable(ui, &link);
            choice(ui, &[copy, "Done", "Change the address"])
        });
        match pressed {
            Some(0) => self.copying = Some(Copying::text(ui, &link)),
            Some(2) => self.typed = Some((address.into(), "")),
            _ => {}
        }
        pressed.inspect(|_| ui.request_repaint()) == Some(1)
    }
}

/// All of the link is in it, though it shows only the start. A click selects the whole.
fn selectable(ui: &mut Ui, mut link: &str) {
    let frame = Frame::NONE
        .stroke(ui.stroke(1.0, Ink::Line))
        .corner_radius(CORNER)
        .inner_margin(Margin::symmetric(10, 6));
    let id = Id::unique("whole link");
    let length = link.chars().count();
    let field = TextEdit::singleline(&mut link)
        .id(id)
        .frame(frame)
        .font(font(LABEL, false))
        .text_color(ui.ink(Ink::Quiet));
    let response = ui.add(field.desired_width(f32::INFINITY)).accessible_name("The link");
    if (response.clicked() || response.gained_focus())
        && let Some(mut state) = TextEdit::load_state(ui, id)
    {
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(length), CCursor::new(0))));
        state.store(ui, id);
    }
}

/// Black on white in either theme, and in whole pixels, as cameras need.
fn paint_code(ui: &mut Ui, code: &QrCode) {
    let (count, scale) = (code.width() + 2 * QUIET_ZONE, ui.pixels_per_point());
    let room = ui.available_width().min(ui.content_rect().height() - 240.0);
    let pitch = (room * scale / count as f32).floor().max(1.0) / scale;
    let side = pitch * count as f32;
    let (line, response) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "QR code of the link"));
    let corner = ((line.center() - Vec2::splat(side / 2.0)) * scale).round() / scale;
    let mut squares = Mesh::default();
    squares.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(side)), Color32::WHITE);
    for (x, y) in
        itertools::iproduct!(0..code.width(), 0..code.width()).filter(|&at| code[at] == Color::Dark)
    {
        let offset = vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * pitch;
        squares.add_colored_rect(
            Rect::from_min_size(corner + offset, Vec2::splat(pitch)),
            Color32::BLACK,
        );
    }
    ui.painter().add(squares);
}
