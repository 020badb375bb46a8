//! The step-by-step explanation.

use eframe::egui::{Align, Frame, Id, Margin, Rect, Ui, vec2};

use super::WAITING;
use crate::analysis::{Approach, Reason, Why};
use crate::explain::Slide;
use crate::figure::Ink;
use crate::game::Position;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{BODY, GAP, HEADING, Inks, LABEL};
use crate::gui::widgets::{
    Button, ListEntry, Look, Prose, badge, fill_column, inset, placeholder, side_by_side, split,
    strip,
};
use crate::teach::page_kinds::Argument;
use crate::teach::{Deck, DeckEvent, Extent, Pace, Page, Turn, glossed};
use crate::view::View;

pub(crate) struct Steps {
    deck: Deck,
    /// The chain of open questions: each is one that the answer before it invites.
    opened: Vec<Why>,
    /// The step on show, and then the answer to each open question.
    chain: Vec<Slide>,
    waiting: Option<Pending>,
    /// Whether the user has just moved on, so that the step's view is to come forward.
    has_turned: bool,
    scroll_frames: u8,
}

impl Default for Steps {
    fn default() -> Self {
        Self::of(Deck::of_argument(Argument::Steps(Approach::default()), &Position::new([])))
    }
}

impl Steps {
    fn of(deck: Deck) -> Self {
        Self {
            deck,
            opened: Vec::new(),
            chain: Vec::new(),
            waiting: None,
            has_turned: false,
            scroll_frames: 0,
        }
    }

    /// Goes to the step that a page starts at, with what it has uncovered.
    pub(crate) fn open_page(&mut self, page: Page) {
        *self = Self::of(Deck::new(page, Extent::Argument));
        self.open(0, None);
    }

    pub(crate) fn deck(&mut self) -> &mut Deck {
        &mut self.deck
    }

    pub(crate) fn apply(&mut self, event: DeckEvent) {
        self.deck.apply(event);
        self.open(0, None);
    }

    /// Closes the questions from `depth` on, and opens `why` in their place.
    fn open(&mut self, depth: usize, why: Option<Why>) {
        self.opened.truncate(depth);
        self.opened.extend(why);
        self.has_turned = true;
        // The new text has its size only once it has been laid out.
        self.scroll_frames = 2;
    }

    /// Works out this frame's text and marks. Returns the view to bring forward, if any.
    pub(crate) fn prepare(&mut self, cx: &mut ViewContext<'_>) -> Option<View> {
        self.chain.clear();
        self.deck.follow(cx.position, cx.edition);
        self.waiting = cx.consult_deck(&mut self.deck).err();
        let Some(claim) = self.deck.claim() else {
            cx.links.mark(Vec::new());
            return None;
        };

        let mut view = View::for_claim(claim, cx.position);
        self.chain.push(claim.step(cx.position));
        for (depth, why) in self.opened.clone().into_iter().enumerate() {
            // An edit may have changed what there is to ask.
            if !self.chain[depth].whys.contains(&why) {
                self.opened.truncate(depth);
                break;
            }
            match cx.ask(Reason(cx.position.clone(), why)) {
                Ok(claim) => {
                    view = View::for_claim(&claim, cx.position).or(view);
                    self.chain.push(claim.step(cx.position));
                }
                Err(waiting) => {
                    self.waiting = Some(waiting);
                    return None;
                }
            }
        }

        let marks = self.chain.iter().rev().map(|step| &step.marks).find(|marks| !marks.is_empty());
        cx.links.mark(marks.cloned().unwrap_or_default());
        if std::mem::take(&mut self.has_turned) { view } else { None }
    }

    fn current_step(
        &mut self,
        ui: &mut Ui,
        index: usize,
        cx: &mut ViewContext<'_>,
    ) -> Option<DeckEvent> {
        let mut deepest = None;
        let card = Frame::NONE.fill(ui.ink(Ink::AccentWash)).corner_radius(8).show(ui, |ui| {
            heading(ui, index, &self.deck.title(), index);
            let margin = Margin { left: 12, right: 10, top: 0, bottom: 12 };
            let body = Frame::NONE.inner_margin(margin).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                deepest = self.passage(ui, cx, 0);
                self.way_on(ui)
            });
            body.inner
        });

        if self.scroll_frames > 0 {
            self.scroll_frames -= 1;
            let wanted = deepest.unwrap_or(card.response.rect).expand2(vec2(0.0, 4.0));
            let is_too_tall = wanted.height() > ui.clip_rect().height();
            ui.scroll_to_rect(wanted, is_too_tall.then_some(Align::Min));
            ui.request_repaint();
        }
        card.inner
    }

    /// The button at the foot of a step, if it has one.
    fn way_on(&self, ui: &mut Ui) -> Option<DeckEvent> {
        let (text, event) = match self.deck.other_way() {
            Some(Approach::ByValues) => ("Why? The longer way", DeckEvent::TakeOtherWay),
            Some(Approach::Shortest) => ("Back to the short way", DeckEvent::TakeOtherWay),
            None if self.deck.is_covered() => ("Uncover this step", DeckEvent::Turn(Turn::Next)),
            None => return None,
        };
        Button::new(text)
            .small()
            .look(Look::Tinted(Ink::Card, Ink::Text))
            .show(ui)
            .clicked()
            .then_some(event)
    }

    fn list(&mut self, ui: &mut Ui, pace: &Pace, cx: &mut ViewContext<'_>) -> Option<DeckEvent> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut event = None;
        for index in 0..pace.count.unwrap_or(pace.index + 1) {
            if index == pace.index {
                event = self.current_step(ui, index, cx).or(event);
            } else if heading(ui, index, &self.deck.title_of(index), pace.index) {
                event = Some(DeckEvent::GoTo(index));
            }
        }
        event
    }

    /// Shows the chain from `depth` on. Returns the rectangle of the last open answer.
    fn passage(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, depth: usize) -> Option<Rect> {
        let Some(step) = self.chain.get(depth).cloned() else {
            if let Some(waiting) = &self.waiting {
                cx.pending(ui, "the reason", waiting);
            }
            return None;
        };
        cx.paragraphs(ui, &glossed(step.words), if depth == 0 { BODY } else { LABEL });
        let mut deepest = None;
        let open = self.opened.get(depth).cloned();
        for why in step.whys {
            let is_open = open.as_ref() == Some(&why);
            let look = match (is_open, depth) {
                (true, _) => Look::Tinted(Ink::Accent, Ink::Card),
                (false, 0) => Look::Tinted(Ink::Card, Ink::Text),
                (false, _) => Look::Plain,
            };
            let button = Button::new(why.question(cx.position)).small().look(look).show(ui);
            if is_open {
                // Only the first answer is inset: a long chain would have no width left.
                let frame = if depth == 0 {
                    Frame::NONE.fill(ui.ink(Ink::Card)).corner_radius(8).inner_margin(10)
                } else {
                    Frame::NONE
                };
                let answer = frame.show(ui, |ui| {
                    ui.take_available_width();
                    self.passage(ui, cx, depth + 1)
                });
                deepest = answer.inner.or(Some(button.rect.union(answer.response.rect)));
            }
            if button.clicked() {
                self.open(depth, (!is_open).then_some(why));
                ui.request_repaint();
            }
        }
        deepest
    }
}

/// A step's number and title. Returns whether it was chosen.
fn heading(ui: &mut Ui, index: usize, title: &str, current: usize) -> bool {
    let name = format!("Step {}: {title}", index + 1);
    let entry = ListEntry {
        id: Id::unique(("step", index)),
        margins: [42.0, 6.0],
        least_height: 38.0,
        ..ListEntry::new(&name, index == current)
    };
    let (text, inks) = match index == current {
        true => (Prose::heading(title, BODY), [Ink::Accent, Ink::Card]),
        false => (Prose::new(title).ink(Ink::Quiet), [Ink::Control, Ink::Quiet]),
    };
    let (rect, is_chosen) = entry.show(ui, &[text]);
    let mark = if index < current { "✓".into() } else { (index + 1).to_string() };
    badge(ui, rect.left_center() + vec2(22.0, 0.0), mark, inks);
    is_chosen
}

fn header(ui: &mut Ui, pace: Option<&Pace>) {
    let place = match pace {
        Some(Pace { index, count: Some(count), .. }) => format!("{} of {count}", index + 1),
        _ => " ".into(),
    };
    split(ui, "header", 0.0, |start, end| {
        Prose::heading("Step by step", HEADING).show(start);
        Prose::caption(place).show(end);
    });
}

fn back_and_next(ui: &mut Ui, pace: &Pace) -> Option<DeckEvent> {
    let [left, right] = side_by_side(strip(ui, 34.0), [1.0; 2], GAP);
    let back = Button::new("← Back").enabled(pace.can_go_back);
    let next = Button::new("Next →").look(Look::Primary).enabled(pace.can_go_on);

    let mut pressed = None;
    for (turn, command, button, place) in [
        (Turn::Back, Command::PreviousStep, back, left),
        (Turn::Next, Command::NextStep, next, right),
    ] {
        if button.named(command.name()).at(ui, ui.scope_id().with(command.name()), place).clicked()
        {
            pressed = Some(DeckEvent::Turn(turn));
        }
    }
    pressed
}

impl Panel for Steps {
    fn view(&self) -> View {
        self.deck.as_page().activity.view(None).unwrap_or_default()
    }

    fn set(&mut self, view: &View, position: &Position) {
        self.open_page(Page::new(position.clone(), view.clone().into()));
    }

    fn show(&mut self, ui: &mut Ui, place: Placement, cx: &mut ViewContext<'_>) {
        let pace = self.deck.pace();
        if !place.is_tab {
            inset(ui, "header", [0.0, place.corner], |ui| header(ui, pace.as_ref()));
        }
        let Some(pace) = pace else {
            return match &self.waiting {
                Some(waiting) if cx.solution.is_ok() => cx.pending(ui, "the steps", waiting),
                _ => placeholder(ui, WAITING),
            };
        };

        let chosen = fill_column(ui, "List of steps", |ui| self.list(ui, &pace, cx));
        if let Some(event) = back_and_next(ui, &pace).or(chosen) {
            self.apply(event);
            cx.redraw();
        }
    }
}
