//! A screen that is no lesson, presented as a lesson's page would be.

use eframe::egui::{Pos2, Rect, Ui};

use crate::figure::{Ink, Rich};
use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::LessonDocument;
use crate::gui::mode::Screen;
use crate::gui::panels::slide_headings;
use crate::gui::screens::Screens;
use crate::gui::screens::presented::{DeckView, Framed, Standing};
use crate::gui::theme::PADDING;
use crate::gui::widgets::column;
use crate::teach::{
    Deck, DeckEvent, Detour, Insight, MatchEvent, OpenPage, Pace, Page, SavedWork, Turn,
};

enum Subject {
    /// The steps under Explore, or the proof under Prove. The deck stays the screen's own.
    Argument,
    /// Another of Explore's cards.
    View(Box<OpenPage>),
    Game,
    /// A list or a form, which is shown as it is.
    Itself,
}

#[derive(Default)]
pub(super) struct PresentedScreen {
    /// With the position that it had when it was first presented.
    subject: Option<(Screen, Position, Subject)>,
    view: DeckView,
    /// Whether Explore's controls have yet to be brought to where the slides have got.
    is_newly_tried: bool,
}

fn subject_of(screens: &mut Screens, cx: &ViewContext<'_>) -> Subject {
    match screens.current {
        Screen::Explore => match screens.explore.presented(cx).page {
            page if page.has_argument() => Subject::Argument,
            page => {
                let page = Page { title: page.activity.title(), ..page };
                Subject::View(Box::new(OpenPage::new(page, &SavedWork::default(), Insight::All)))
            }
        },
        Screen::Prove => Subject::Argument,
        Screen::Play => Subject::Game,
        Screen::Learn | Screen::Teach => Subject::Itself,
    }
}

fn deck_of(screens: &mut Screens) -> &mut Deck {
    if screens.current == Screen::Prove {
        screens.prove.deck()
    } else {
        screens.explore.panels().steps.deck()
    }
}

impl PresentedScreen {
    pub(super) fn strokes(&mut self) -> &mut Vec<Vec<Pos2>> {
        self.view.strokes()
    }

    /// The position to put back.
    pub(super) fn home(&self) -> Option<&Position> {
        match &self.subject {
            Some((_, _, Subject::Itself)) | None => None,
            Some((_, position, _)) => Some(position),
        }
    }

    pub(super) fn set_tried(&mut self, is_tried: bool) {
        if let Some((.., Subject::View(page))) = &mut self.subject {
            page.visit_mut().set_tried(is_tried);
            self.is_newly_tried = is_tried;
        }
    }

    pub(super) fn turn(&mut self, turn: Turn, now: f64, screens: &mut Screens) {
        match &mut self.subject {
            Some((.., Subject::Argument)) => deck_of(screens).apply(DeckEvent::Turn(turn)),
            Some((.., Subject::View(page))) => page.visit_mut().deck.apply(DeckEvent::Turn(turn)),
            Some((.., Subject::Game)) => {
                if let Some(game) = screens.game_on_show() {
                    game.apply(turn.into(), now);
                }
            }
            Some((.., Subject::Itself)) | None => {}
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        screen: Rect,
        screens: &mut Screens,
        document: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) -> Standing {
        if self.subject.as_ref().is_some_and(|(presented, ..)| *presented != screens.current) {
            *self = Self::default();
        }
        let (.., subject) = self
            .subject
            .get_or_insert_with(|| (screens.current, cx.position.clone(), subject_of(screens, cx)));
        let framed = Framed { screen, in_lesson: None, is_crowded: false };

        match subject {
            Subject::Argument => {
                let deck = deck_of(screens);
                deck.follow(cx.position, cx.edition);
                self.view.show(ui, deck, &framed, cx).standing
            }
            Subject::View(page) => {
                cx.follow(page, Detour::Along);
                let deck = &mut page.visit_mut().deck;
                let shown = self.view.show(ui, deck, &framed, cx);
                if let Some(place) = shown.controls {
                    controls(
                        ui,
                        place,
                        deck,
                        std::mem::take(&mut self.is_newly_tried),
                        screens,
                        cx,
                    );
                }
                shown.standing
            }
            Subject::Game => game(ui, screen, screens, cx),
            Subject::Itself => {
                column(ui, "Presented screen", screen.shrink(PADDING), |ui| {
                    screens.show(ui, None, document, cx)
                });
                Standing { pace: Pace { count: Some(1), ..Pace::default() }, ..Standing::default() }
            }
        }
    }
}

fn controls(
    ui: &mut Ui,
    place: Rect,
    deck: &Deck,
    is_new: bool,
    screens: &mut Screens,
    cx: &mut ViewContext<'_>,
) {
    let activity = &deck.page().activity;
    let Some(view) = activity.view(Some(deck.phase())) else { return };
    let panels = screens.explore.panels();
    if is_new && deck.is_past_hiding() {
        panels.set(&view, cx.position);
    }
    cx.beside(deck.is_past_hiding(), |cx| {
        column(ui, "Presented controls", place, |ui| panels.show_alone(ui, &view, cx));
    });
}

/// Players need the room more than they need headings.
fn game(ui: &mut Ui, screen: Rect, screens: &mut Screens, cx: &mut ViewContext<'_>) -> Standing {
    let notice = cx.notice.map(|notice| Rich::inked(notice, Ink::N));
    let room = slide_headings(ui, screen, &notice.unwrap_or_default(), "");
    column(ui, "Presented controls", room, |ui| screens.play.show(ui, true, cx));

    let mut can = |turn: Turn| {
        screens.game_on_show().is_some_and(|game| game.allows(&MatchEvent::from(turn)))
    };
    let pace = Pace {
        count: Some(1),
        can_go_back: can(Turn::Back),
        can_go_on: can(Turn::Next),
        ..Pace::default()
    };
    Standing { pace, ..Standing::default() }
}
