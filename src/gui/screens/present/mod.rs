//! The full screen, for a class. Whatever is presented, it has the same controls in the same place.

mod controls;
mod jump;
mod pen;
mod screen;

use std::collections::VecDeque;

use controls::{ControlBar, ControlPress, Controls};
use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, FocusDirection, Key, Pos2, Sense, Ui, WidgetInfo};

use super::Screens;
use super::presented::Standing;
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::LessonDocument;
use crate::gui::panels::Thumbnails;
use crate::gui::widgets::pressed;
use crate::teach::Turn;

#[derive(Default)]
pub(crate) struct Presenter {
    screen: screen::PresentedScreen,
    /// The presses of Next and Back that have yet to take effect.
    turns: VecDeque<Turn>,
    is_blank: bool,
    has_pen: bool,
    /// While the pages are on show to be chosen from, the one that the keys have reached.
    jump: Option<usize>,
    thumbnails: Thumbnails,
    standing: Standing,
}

impl Presenter {
    /// Next and Back first bring back a blank screen, and among the pages they only choose one.
    pub(crate) fn turn(&mut self, turn: Turn) {
        match &mut self.jump {
            _ if self.is_blank => self.is_blank = false,
            Some(page) => *page = turn.away_from(*page).unwrap_or(*page),
            None => self.turns.push_back(turn),
        }
    }

    /// Whether there is something for Escape to close, short of the presentation.
    pub(crate) fn has_something_open(&self) -> bool {
        self.is_blank || self.jump.is_some() || self.has_pen
    }

    pub(crate) fn close_something(&mut self) {
        self.is_blank = false;
        self.jump = None;
        self.has_pen = false;
    }

    /// The keys that mean something only here. Nothing that is being typed in may have the keyboard.
    pub(crate) fn keys(&mut self, ui: &Ui, screens: &mut Screens) {
        let is_free = ui.memory(|memory| memory.focused().is_none());
        for (key, turn) in
            [(Key::Space, Turn::Next), (Key::ArrowDown, Turn::Next), (Key::ArrowUp, Turn::Back)]
        {
            if is_free && pressed(ui, key) > 0 {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.turn(turn);
                ui.request_repaint();
            }
        }
        for (key, press) in [
            (Key::B, ControlPress::Blank),
            (Key::Period, ControlPress::Blank),
            (Key::J, ControlPress::Pages),
        ] {
            if pressed(ui, key) > 0 {
                self.press(ui, press, screens);
            }
        }
    }

    fn strokes<'a>(&'a mut self, screens: &'a mut Screens) -> &'a mut Vec<Vec<Pos2>> {
        match screens.reader() {
            Some(reader) => reader.strokes(),
            None => self.screen.strokes(),
        }
    }

    fn press(&mut self, ui: &Ui, press: ControlPress, screens: &mut Screens) {
        match press {
            ControlPress::Blank => self.is_blank ^= true,
            ControlPress::Pen => self.has_pen ^= true,
            ControlPress::Wipe => self.strokes(screens).clear(),
            ControlPress::Try => {
                let is_tried = self.standing.is_tried == Some(false);
                match screens.reader() {
                    Some(reader) => reader.set_tried(is_tried),
                    None => self.screen.set_tried(is_tried),
                }
                self.has_pen = false;
            }
            ControlPress::Pages if self.jump.is_some() => self.jump = None,
            ControlPress::Pages => {
                self.jump = screens.reader().map(|reader| reader.reading().index())
            }
        }
        ui.request_repaint();
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        screens: &mut Screens,
        document: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) {
        if self.is_blank {
            return self.blank(ui);
        }
        let bar = ControlBar::new(ui.content_rect());
        let slide = ui.content_rect().with_max_y(bar.top());

        if let (Some(reader), Some(chosen)) = (screens.reader(), self.jump) {
            self.jump = jump::pages(ui, slide, reader, chosen, &mut self.thumbnails, cx);
        } else {
            self.jump = None;
            let standing = match screens.reader() {
                Some(reader) => reader.present(ui, slide, cx),
                None => Some(self.screen.show(ui, slide, screens, document, cx)),
            };
            let has_pen = self.has_pen;
            pen::draw(ui, slide, self.strokes(screens), has_pen);
            if let Some(standing) = standing {
                self.standing = standing;
                self.take_a_turn(ui, screens, cx);
            }
        }

        let controls = self.controls(screens, cx);
        if let Some(press) = bar.show(ui, &controls, cx) {
            self.press(ui, press, screens);
        }
    }

    /// One press waits for slides that are being worked out. A second does not.
    fn take_a_turn(&mut self, ui: &Ui, screens: &mut Screens, cx: &mut ViewContext<'_>) {
        if self.standing.is_waiting && self.turns.len() <= 1 {
            return;
        }
        let Some(turn) = self.turns.pop_front() else { return };
        let now = ui.input(|input| input.time);

        if let Some(reader) = screens.reader() {
            let page = reader.reading().index();
            reader.turn_presented(turn, now, cx);
            // The first touch on the next page is meant for what is there.
            self.has_pen &= reader.reading().index() == page;
        } else {
            self.screen.turn(turn, now, screens);
        }
        // The slide that has been left must not be seen again for a frame.
        cx.redraw();
    }

    fn controls(&mut self, screens: &mut Screens, cx: &ViewContext<'_>) -> Controls {
        let has_strokes = !self.strokes(screens).is_empty() && self.jump.is_none();
        let (place, home, uses_position) = match screens.reader().map(|reader| reader.reading()) {
            Some(reading) => {
                let page = reading.page();
                let place = (reading.index(), reading.lesson().pages.len());
                (Some(place), Some(page.position.clone()), page.activity.uses_position())
            }
            None => (None, self.screen.home().cloned(), true),
        };
        Controls {
            standing: self.standing.clone(),
            place,
            subject: if uses_position { home.clone() } else { None },
            home: home.filter(|home| home != cx.position),
            has_pen: self.has_pen,
            has_strokes,
            is_jumping: self.jump.is_some(),
        }
    }

    fn blank(&mut self, ui: &Ui) {
        ui.painter().rect_filled(ui.content_rect(), 0.0, Color32::BLACK);
        let response = ui.interact(ui.content_rect(), ui.scope_id().with("blank"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "The screen is blank"));
        if response.on_hover_cursor(CursorIcon::None).clicked() {
            self.is_blank = false;
            ui.request_repaint();
        }
    }
}
