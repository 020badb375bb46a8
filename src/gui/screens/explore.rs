//! The Explore screen: four cards round one position.

use eframe::egui::{Rect, Ui, vec2};

use crate::analysis::Axis;
use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::commands::{Command, TABS};
use crate::gui::context::ViewContext;
use crate::gui::panels::{Panels, Placement, Shareable, offer_of_argument, share};
use crate::gui::theme::{CONTROL, gutter, is_narrow};
use crate::gui::widgets::{
    Button, Icon, Needs, Tab, across, card, card_needs, fill, fill_column, inset,
    one_above_another, row, side_by_side, tabs,
};
use crate::teach::{DeckEvent, Page, Turn};
use crate::view::{View, ViewKind};

const PILES: &str = "Piles";
/// What is kept for the cards under the piles. It is the same for every tab, so that they stay put.
const LOWER: Needs = Needs { least: 224.0, wanted: 420.0 };

/// Which cards there is room for beside the diagrams. The others become tabs of that card.
#[derive(Clone, Copy, Default, PartialEq)]
enum Arrangement {
    #[default]
    StepsAndPlot,
    Steps,
    Tabs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Card {
    Piles,
    Diagrams,
    Plot,
    Steps,
}

pub(crate) struct Explore {
    panels: Panels,
    tab: ViewKind,
    /// Until a tab is chosen, piles show their mex table, and boards themselves.
    is_tab_chosen: bool,
    /// The card that has the room of all three.
    expanded: Option<Card>,
    arrangement: Arrangement,
    /// The card that was last chosen as a tab, and so covers the diagram while it is one.
    front: Option<Card>,
    /// The card that was last used, which is the one to present.
    used: Card,
}

impl Default for Explore {
    fn default() -> Self {
        Self {
            panels: Panels::default(),
            tab: ViewKind::default(),
            is_tab_chosen: false,
            expanded: None,
            arrangement: Arrangement::default(),
            front: Some(Card::Steps),
            used: Card::Steps,
        }
    }
}

/// A game with no numbers to vary leaves the plot's room to its board.
fn has_plot(position: &Position) -> bool {
    position.parts().is_empty() || !Axis::all(position).is_empty()
}

impl Explore {
    /// The edits from a slider that is being dragged.
    pub(crate) fn drag(&mut self, ui: &Ui, position: &Position) -> Vec<Action> {
        self.panels.piles.drag(ui, position)
    }

    /// An arrow key goes to a table or a graph that is being filled in, and otherwise to the steps.
    pub(crate) fn turn(&mut self, turn: Turn) {
        if self.open_tab() != Card::Diagrams || !self.panels.turn(self.tab, turn) {
            self.panels.steps.apply(DeckEvent::Turn(turn));
            self.used = Card::Steps;
        }
    }

    pub(crate) fn panels(&mut self) -> &mut Panels {
        &mut self.panels
    }

    /// The card that is expanded, or else the one that was last used.
    pub(crate) fn presented(&mut self, cx: &ViewContext<'_>) -> Shareable {
        let card = match self.used {
            Card::Plot if !has_plot(cx.position) => self.foremost(),
            used if self.expanded.is_none() && !self.is_tab(used) => used,
            _ => self.foremost(),
        };
        self.offer_of(card, cx)
    }

    fn foremost(&self) -> Card {
        self.expanded.filter(|&card| !self.is_tab(card)).unwrap_or(self.open_tab())
    }

    /// What the shortcut adds to a lesson.
    pub(crate) fn offer(&mut self, cx: &ViewContext<'_>) -> Shareable {
        self.offer_of(self.foremost(), cx)
    }

    fn kind(&self, card: Card) -> ViewKind {
        match card {
            Card::Piles => ViewKind::Xor,
            Card::Diagrams => self.tab,
            Card::Plot => ViewKind::Plot,
            Card::Steps => ViewKind::Steps,
        }
    }

    fn offer_of(&mut self, card: Card, cx: &ViewContext<'_>) -> Shareable {
        match card {
            Card::Steps => offer_of_argument(self.panels.steps.deck()),
            _ => cx.view(self.panels.view(self.kind(card))).into(),
        }
    }

    pub(crate) fn reveal(&mut self, part: usize) {
        self.panels.piles.reveal(part);
        self.panels.board.reveal(part);
    }

    /// A game that has just been picked is first seen as its pieces.
    pub(crate) fn show_picked(&mut self, part: usize) {
        if !std::mem::replace(&mut self.is_tab_chosen, true) {
            self.tab = ViewKind::Board;
        }
        self.reveal(part);
    }

    pub(crate) fn shrink(&mut self) {
        self.expanded = None;
    }

    /// Puts a page's view in front, with all its settings, whichever card it is in.
    pub(crate) fn open_page(&mut self, page: &Page) {
        let Some(view) = page.activity.view(None) else { return };
        if page.has_argument() {
            self.panels.steps.open_page(page.clone());
        } else {
            self.panels.set(&view, &page.position);
        }

        match [Card::Piles, Card::Plot, Card::Steps]
            .into_iter()
            .find(|&card| self.kind(card) == view.kind())
        {
            Some(Card::Piles) => self.used = Card::Piles,
            Some(card) => (self.front, self.used) = (Some(card), card),
            None => self.open(view.kind()),
        }
        self.expanded = None;
    }

    pub(crate) fn open(&mut self, tab: ViewKind) {
        (self.tab, self.is_tab_chosen, self.front, self.used) = (tab, true, None, Card::Diagrams);
        self.expanded = self.expanded.map(|_| Card::Diagrams);
    }

    pub(crate) fn bring_forward(&mut self, view: &View, position: &Position) {
        (self.tab, self.is_tab_chosen, self.front) = (view.kind(), true, None);
        // The graph has nothing to be told, and keeps the labels that were chosen.
        if self.tab != ViewKind::Graph {
            self.panels.set(view, position);
        }
        self.expanded.take_if(|card| *card == Card::Plot);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        self.arrangement = match ui.available_width() {
            968.0.. => Arrangement::StepsAndPlot,
            680.0.. => Arrangement::Steps,
            _ => Arrangement::Tabs,
        };
        if !self.is_tab_chosen {
            self.tab = if cx.position.has_boards() { ViewKind::Board } else { ViewKind::Mex };
        }
        // The step goes first, since every other view shows what it marks.
        if let Some(view) = self.panels.steps.prepare(cx) {
            let front = self.front;
            self.bring_forward(&view, cx.position);
            // A step must not put away the tab that it is being read in.
            self.front = front.filter(|&card| card == Card::Steps);
        }
        let (piles, gap) = (card_needs(ui, PILES), gutter(ui));
        // On a phone a little less will do, if that keeps Back and Next in view.
        let lower = if is_narrow(ui) { Needs { least: 196.0, ..LOWER } } else { LOWER };
        let least =
            if self.expanded.is_some() { lower.least } else { piles.least + gap + lower.least };
        let mut area = fill(ui, Needs::new(least, least));
        // A pattern's proof is read down the side, in place of the steps, with its plot in full view.
        let is_wide = self.arrangement == Arrangement::StepsAndPlot;
        if is_wide
            && self.tab == ViewKind::Guess
            && self.expanded.is_none()
            && has_plot(cx.position)
        {
            let [rest, pattern] = side_by_side(area, [0.56, 0.44], gap);
            let [top, plot] = one_above_another(rest, [piles, lower], [0.0, 1.0], gap);
            self.card(ui, Card::Piles, top, cx);
            self.card(ui, Card::Diagrams, pattern, cx);
            return self.card(ui, Card::Plot, plot, cx);
        }
        let steps = (area.width() * 0.27).clamp(284.0, 460.0).round();
        let with_steps = |rect: Rect| across(rect, [rect.width() - steps - gap, steps], gap);
        let mut beside = None;
        if self.arrangement == Arrangement::StepsAndPlot
            || (self.arrangement == Arrangement::Steps && self.expanded.is_some())
        {
            let [rest, side] = with_steps(area);
            (area, beside) = (rest, Some(side));
        }
        let expanded =
            self.expanded.map(|card| if self.is_tab(card) { Card::Diagrams } else { card });
        if let Some(expanded) = expanded {
            self.card(ui, expanded, area, cx);
        } else {
            let [top, lower] = one_above_another(area, [piles, lower], [0.0, 1.0], gap);
            self.card(ui, Card::Piles, top, cx);
            match self.arrangement {
                Arrangement::StepsAndPlot if has_plot(cx.position) => {
                    let [diagrams, plot] = side_by_side(lower, [0.57, 0.43], gap);
                    self.card(ui, Card::Diagrams, diagrams, cx);
                    self.card(ui, Card::Plot, plot, cx);
                }
                Arrangement::Steps => {
                    let [diagrams, side] = with_steps(lower);
                    self.card(ui, Card::Diagrams, diagrams, cx);
                    beside = Some(side);
                }
                Arrangement::StepsAndPlot | Arrangement::Tabs => {
                    self.card(ui, Card::Diagrams, lower, cx)
                }
            }
        }
        if let Some(rect) = beside {
            self.card(ui, Card::Steps, rect, cx);
        }
    }

    fn is_tab(&self, card: Card) -> bool {
        match card {
            Card::Piles => false,
            Card::Diagrams => true,
            Card::Plot => self.arrangement != Arrangement::StepsAndPlot,
            Card::Steps => self.arrangement == Arrangement::Tabs,
        }
    }

    /// The tab that is open in the card of diagrams.
    fn open_tab(&self) -> Card {
        self.front.filter(|&card| self.is_tab(card)).unwrap_or(Card::Diagrams)
    }

    fn card(&mut self, ui: &mut Ui, which: Card, rect: Rect, cx: &mut ViewContext<'_>) {
        let (name, what) = match which {
            Card::Piles => (PILES, "the piles"),
            Card::Diagrams => ("Diagrams", "the diagrams"),
            Card::Plot => ("Plot", "the plot"),
            Card::Steps => ("Step by step", "the steps"),
        };
        let shown = if which == Card::Diagrams { self.open_tab() } else { which };
        let corner = if which == Card::Steps { 26.0 } else { 54.0 };
        let place = Placement {
            corner,
            can_expand: self.expanded.is_none(),
            is_tab: which == Card::Diagrams,
        };
        // The piles are changed on the way to looking at something else.
        if which != Card::Piles
            && ui.rect_contains_pointer(rect)
            && ui.input(|input| input.pointer.any_pressed())
        {
            self.used = which;
        }
        card(ui, name, rect, |ui| {
            let buttons = Rect::from_min_size(
                ui.max_rect().right_top() - vec2(corner - 4.0, 0.0),
                vec2(corner + 2.0, CONTROL),
            );
            if place.is_tab {
                inset(ui, "tabs", [0.0, corner - 4.0], |ui| self.tabs(ui, cx));
                let (kind, place) = (self.kind(shown), Placement { corner: 0.0, ..place });
                let inner = format!("Tab {kind:?}");
                fill_column(ui, &inner, |ui| self.contents(ui, shown, place, cx));
            } else {
                self.contents(ui, shown, place, cx);
            }
            let ui = &mut row(ui, "corner", buttons);
            ui.spacing_mut().item_spacing.x = 0.0;
            share(ui, what, shown == self.foremost(), cx, |cx| {
                self.used = which;
                self.offer_of(shown, cx)
            });
            let (icon, verb) = if self.expanded.is_some() {
                (Icon::Shrink, "Shrink")
            } else {
                (Icon::Expand, "Expand")
            };
            if which != Card::Steps
                && Button::icon(icon, format!("{verb} {what}")).show(ui).clicked()
            {
                self.expanded = self.expanded.xor(Some(which));
                ui.request_repaint();
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui, card: Card, place: Placement, cx: &mut ViewContext<'_>) {
        match card {
            Card::Plot if self.tab == ViewKind::Guess => self.panels.show_guessed(ui, place, cx),
            _ => self.panels.show(ui, self.kind(card), place, cx),
        }
    }

    fn tabs(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let mut all = Vec::from(TABS.map(|kind| {
            let name = Command::Show(kind).name();
            let texts = match kind {
                ViewKind::Board if cx.position.has_boards() => ["Boards"; 3],
                ViewKind::Mex => [name, name, "Mex"],
                ViewKind::List => [name, name, "List"],
                ViewKind::Graph => [name, "Graph", "Graph"],
                ViewKind::Guess => ["Pattern"; 3],
                _ => [name; 3],
            };
            Tab { value: (Card::Diagrams, kind), name, texts }
        }));
        if self.is_tab(Card::Plot) && has_plot(cx.position) {
            all.insert(2, Tab::new((Card::Plot, ViewKind::Plot), "Plot"));
        }
        if self.is_tab(Card::Steps) {
            all.insert(0, Tab::new((Card::Steps, ViewKind::Steps), "Steps"));
        }
        match tabs(ui, Some((self.open_tab(), self.kind(self.open_tab()))), &all) {
            Some((Card::Diagrams, kind)) => cx.run(Command::Show(kind)),
            Some((card, _)) => {
                self.front = Some(card);
                ui.request_repaint();
            }
            None => {}
        }
    }
}
