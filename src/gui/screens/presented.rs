//! A deck in the presenter: its headings, its slide, and the room for any controls.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect, Sense, Ui, WidgetInfo};

use crate::explain::{Slide, SlideLayout};
use crate::export::SlideScale;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::panels::{SlideView, StillView, slide_headings};
use crate::gui::widgets::{column, to_size};
use crate::teach::{Deck, Pace, Phase};

/// How much larger an argument is on a printed slide's worth of screen than under Prove.
const MAGNIFIED: f32 = 1.45;

/// How what is presented stands, for the controls round it.
#[derive(Clone, Default)]
pub(crate) struct Standing {
    pub(crate) pace: Pace,
    /// Whether it can be tried by hand, and is being.
    pub(crate) is_tried: Option<bool>,
    /// Whether its slides are still being worked out.
    pub(crate) is_waiting: bool,
}

/// Where a deck is shown, and under what heading.
pub(crate) struct Framed {
    pub(crate) screen: Rect,
    /// Which page of which lesson it is. A screen that is presented has none.
    pub(crate) in_lesson: Option<Rich>,
    /// Whether the controls need the whole width, so that the words must give way.
    pub(crate) is_crowded: bool,
}

#[derive(Default)]
pub(crate) struct Shown {
    pub(crate) standing: Standing,
    /// The place for the controls, if they are on show.
    pub(crate) controls: Option<Rect>,
    /// Whether a pupil at the board has touched the question itself, to answer it.
    pub(crate) is_touched: bool,
}

/// A picture that may be drawn on. The slides that fill in one picture share it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Canvas {
    #[default]
    Question,
    Answer,
    Step(usize),
}

#[derive(Default)]
pub(crate) struct DeckView {
    still: StillView,
    pub(crate) argument: SlideView,
    /// What the pen has drawn, by the position in the notation and the picture.
    strokes: BTreeMap<(String, Canvas), Vec<Vec<Pos2>>>,
    on_show: (String, Canvas),
}

fn eyebrow(deck: &Deck, framed: &Framed, cx: &ViewContext<'_>) -> Rich {
    if let Some(notice) = cx.notice {
        return Rich::inked(notice, Ink::N);
    }
    let page = deck.page();
    if deck.phase() != Phase::Argument {
        let position =
            || Rich::inked(words::both_ends(&page.position.to_string(), 80), Ink::Accent);
        return framed.in_lesson.clone().unwrap_or_else(position);
    }

    let name = match (page.proof(), deck.pace().and_then(|pace| pace.part)) {
        (Some(proof), Some(part)) => {
            format!("{}, part {} of {}.  ", proof.title, part + 1, proof.outline.len())
        }
        (Some(proof), None) => format!("{}.  ", proof.title),
        (None, _) if page.title.is_empty() => "Step by step".into(),
        (None, _) => page.title.clone(),
    };
    let name = Rich::inked(name, Ink::Accent);
    match (&framed.in_lesson, deck.statement()) {
        (Some(place), _) => rich![place.clone(), "     ", name],
        (None, Some(theorem)) => name.then(theorem),
        (None, None) => name,
    }
}

impl DeckView {
    pub(crate) fn strokes(&mut self) -> &mut Vec<Vec<Pos2>> {
        self.strokes.entry(self.on_show.clone()).or_default()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        deck: &mut Deck,
        framed: &Framed,
        cx: &mut ViewContext<'_>,
    ) -> Shown {
        let consulted = cx.consult_deck(deck);
        let standing = Standing {
            pace: deck.pace().unwrap_or_default(),
            is_tried: deck.can_be_tried().then(|| deck.is_tried()),
            is_waiting: consulted.as_ref().is_err_and(|waiting| waiting.progress.is_ok()),
        };
        let canvas = match deck.phase() {
            Phase::Opening | Phase::Filled(_) | Phase::Uncovered => Canvas::Question,
            Phase::Answer | Phase::Afterwards => Canvas::Answer,
            Phase::Argument => Canvas::Step(standing.pace.index),
        };
        self.on_show = (deck.page().position.to_string(), canvas);

        let room = slide_headings(ui, framed.screen, &eyebrow(deck, framed, cx), &deck.title());
        if deck.phase() == Phase::Argument {
            let scale =
                (MAGNIFIED * SlideScale::new(to_size(framed.screen.size())).unit as f32).max(1.0);
            column(ui, "Presented slide", room, |ui| {
                self.argument.show_argument(ui, deck, consulted, scale, cx)
            });
            return Shown { standing, ..Shown::default() };
        }

        match slide_to_show(deck, consulted, framed, cx) {
            Ok(Some(slide)) => {
                let asks =
                    deck.can_be_tried() && !deck.is_tried() && deck.page().activity.is_task();
                let is_touched = asks && is_touched(ui, room);
                Shown {
                    standing,
                    controls: self.still.show(ui, framed.screen, room, &slide, cx),
                    is_touched,
                }
            }
            Ok(None) => Shown { standing, ..Shown::default() },
            Err(waiting) => {
                column(ui, "Presented slide", room, |ui| cx.pending_card(ui, "the page", &waiting));
                Shown {
                    standing: Standing { is_waiting: waiting.progress.is_ok(), ..standing },
                    ..Shown::default()
                }
            }
        }
    }
}

fn slide_to_show(
    deck: &Deck,
    consulted: Awaited<()>,
    framed: &Framed,
    cx: &mut ViewContext<'_>,
) -> Awaited<Option<Arc<Slide>>> {
    consulted?;
    let Some(question) = deck.slide() else { return Ok(None) };
    let slide = cx.ask(question)?;
    if !deck.is_tried() && !framed.is_crowded {
        return Ok(Some(slide));
    }

    // A question's own card repeats it.
    let words = if deck.page().activity.is_task() { Vec::new() } else { slide.words.clone() };
    Ok(Some(Arc::new(Slide { words, layout: SlideLayout::Live, ..Slide::default() })))
}

fn is_touched(ui: &Ui, room: Rect) -> bool {
    let response = ui.interact(room, ui.scope_id().with("question"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Answer here"));
    response.clicked()
}
