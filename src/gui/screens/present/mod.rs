//! The full screen, for a class. Whatever is presented, it has the same controls in the same place.

mod controls;
mod jump;
mod pen;

use std::collections::VecDeque;

use controls::{ControlBar, ControlPress, Controls};
use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, FocusDirection, Key, Rect, Sense, Ui, WidgetInfo};

use super::Screens;
use super::reader::{Live, PagePlace, PresentedPage, Standing};
use crate::figure::{Ink, Rich, words};
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::LessonDocument;
use crate::gui::mode::Screen;
use crate::gui::panels::Thumbnails;
use crate::gui::theme::PADDING;
use crate::gui::widgets::{column, pressed};
use crate::teach::{Activity, Page};
use crate::view::View;

#[derive(Default)]
pub(crate) struct Presenter {
    /// A screen that is no lesson is presented as a lesson's page would be.
    own: Option<(Screen, Page)>,
    own_state: PresentedPage,
    /// The presses of Next and Back that have yet to take effect.
    turns: VecDeque<isize>,
    is_blank: bool,
    has_pen: bool,
    /// While the pages are on show to be chosen from, the one that the keys have reached.
    jump: Option<usize>,
    thumbnails: Thumbnails,
    standing: Standing,
}

impl Presenter {
    /// Next and Back first bring back a blank screen, and among the pages they only choose one.
    pub(crate) fn turn(&mut self, by: isize) {
        match &mut self.jump {
            _ if self.is_blank => self.is_blank = false,
            Some(page) => *page = page.saturating_add_signed(by),
            None => self.turns.push_back(by),
        }
    }

    /// Whether there is something for Escape to close, short of the presentation.
    pub(crate) fn has_something_open(&self) -> bool {
        self.is_blank || self.jump.is_some() || self.has_pen
    }

    pub(crate) fn close_something(&mut self) {
        (self.is_blank, self.jump, self.has_pen) = Default::default();
    }

    /// The keys that mean something only here. Nothing that is being typed in may have the keyboard.
    pub(crate) fn keys(&mut self, ui: &Ui, screens: &mut Screens) {
        let is_free = ui.memory(|memory| memory.focused().is_none());
        for (key, by) in [(Key::Space, 1), (Key::ArrowDown, 1), (Key::ArrowUp, -1)] {
            if is_free && pressed(ui, key) > 0 {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.turn(by);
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

    fn press(&mut self, ui: &Ui, press: ControlPress, screens: &mut Screens) {
        let page = screens.reader().map(|reader| reader.index());
        let presented = screens.reader().map_or(&mut self.own_state, |reader| reader.presented());
        match press {
            ControlPress::Blank => self.is_blank ^= true,
            ControlPress::Pen => self.has_pen ^= true,
            ControlPress::Wipe => presented.strokes().clear(),
            ControlPress::Try => (presented.is_tried, self.has_pen) = (!presented.is_tried, false),
            ControlPress::Pages => self.jump = page.filter(|_| self.jump.is_none()),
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
        let mut turn = self.turns.front().copied().unwrap_or(0);
        match (screens.reader(), self.jump) {
            (Some(reader), Some(chosen)) => {
                self.jump = jump::pages(ui, slide, reader, chosen, &mut self.thumbnails, cx);
            }
            (Some(reader), None) => {
                let page = reader.index();
                let standing = reader.present(ui, slide, (&mut turn, self.turns.len() > 1), cx);
                // The first touch on the next page is meant for what is there.
                self.has_pen &= reader.index() == page;
                self.standing = standing.unwrap_or(self.standing.clone());
            }
            (None, _) => {
                self.standing = self.screen(ui, slide, screens, document, &mut turn, cx);
                (turn, self.jump) = (if self.standing.is_waiting { turn } else { 0 }, None);
            }
        }
        if turn == 0 && self.turns.pop_front().is_some() {
            // The step that has been left must not be seen again for a frame.
            ui.request_discard("a step was taken");
            ui.request_repaint();
        }
        let (place, home) = match screens.reader() {
            Some(reader) => {
                let (index, pages) = (reader.index(), &reader.lesson().pages);
                (Some((index, pages.len())), Some(pages[index].position.clone()))
            }
            None => (None, self.own.as_ref().map(|(_, page)| page.position.clone())),
        };
        let uses_position = screens
            .reader()
            .is_none_or(|it| it.lesson().pages[it.index()].activity.uses_position());
        let presented = screens.reader().map_or(&mut self.own_state, |reader| reader.presented());
        if self.jump.is_none() {
            pen::draw(ui, slide, presented.strokes(), self.has_pen);
        }
        let controls = Controls {
            standing: &self.standing,
            place,
            subject: home.clone().filter(|_| uses_position),
            home: home.filter(|home| home != cx.position),
            has_pen: self.has_pen,
            has_strokes: !presented.strokes().is_empty() && self.jump.is_none(),
            is_jumping: self.jump.is_some(),
        };
        if let Some(press) = bar.show(ui, &controls, cx) {
            self.press(ui, press, screens);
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

    fn screen(
        &mut self,
        ui: &mut Ui,
        slide: Rect,
        screens: &mut Screens,
        document: &LessonDocument,
        turn: &mut isize,
        cx: &mut ViewContext<'_>,
    ) -> Standing {
        if self.own.as_ref().is_none_or(|(screen, _)| *screen != screens.current) {
            self.own_state = PresentedPage::default();
            let page = screens.presented_page(cx).map(|page| Page { title: title(&page), ..page });
            self.own = page.map(|page| (screens.current, page));
        }
        let Some((_, page)) = &self.own else {
            column(ui, "Presented screen", slide.shrink(PADDING), |ui| {
                screens.show(ui, None, document, cx)
            });
            return Standing::default();
        };
        let live = match (&page.activity, screens.current) {
            (Activity::View(View::Steps(_)), _) => Live::Steps(screens.explore.steps()),
            (Activity::View(view), _) => Live::View(screens.explore.panels(), view),
            (_, Screen::Prove) => Live::Proof(screens.prove.proof_view()),
            _ => Live::Play(&mut screens.play),
        };
        // Players need the room more than they need the notation.
        let eyebrow = match live {
            Live::Play(_) => Rich::default(),
            _ => Rich::inked(words::both_ends(&cx.position.to_string(), 80), Ink::Accent),
        };
        self.own_state.show(
            ui,
            PagePlace { page, slide, eyebrow, is_lesson: false },
            live,
            turn,
            cx,
        )
    }
}

/// A game and an argument have headings of their own.
fn title(page: &Page) -> String {
    match &page.activity {
        Activity::View(view) if !page.has_argument() => view.title().into(),
        _ => String::new(),
    }
}
