//! The Explore screen: four cards round one position.

use eframe::egui::{Rect, ScrollArea, Ui, vec2};

use crate::analysis::Axis;
use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::commands::{Command, TABS};
use crate::gui::context::ViewContext;
use crate::gui::panels::{Panels, Placement, Shareable, Steps, share};
use crate::gui::theme::{CONTROL, PADDING};
use crate::gui::widgets::{Button, Cut, Icon, Look, card, row, within};
use crate::view::{View, ViewKind};

const GUTTER: f32 = 12.0;
/// With less room than this, the cards stack in one scrolling column.
const SIDE_BY_SIDE: [f32; 2] = [1000.0, 536.0];
const STACKED_HEIGHT: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Card {
    Piles,
    Diagrams,
    Plot,
}

#[derive(Default)]
pub(crate) struct Explore {
    panels: Panels,
    tab: ViewKind,
    /// The card that has the room of all three.
    expanded: Option<Card>,
    is_stacked: bool,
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
    pub(crate) fn turn(&mut self, by: isize) {
        if !self.panels.turn(self.tab, by) {
            self.panels.steps.turn(by);
        }
    }

    pub(crate) fn steps(&mut self) -> &mut Steps {
        &mut self.panels.steps
    }

    fn foremost(&self) -> Card {
        self.expanded.unwrap_or(Card::Diagrams)
    }

    /// What the shortcut adds to a lesson.
    pub(crate) fn offer(&mut self, cx: &ViewContext<'_>) -> Shareable {
        cx.view(self.view(self.foremost())).into()
    }

    fn view(&mut self, card: Card) -> View {
        self.panels.view(match card {
            Card::Piles => ViewKind::Xor,
            Card::Diagrams => self.tab,
            Card::Plot => ViewKind::Plot,
        })
    }

    pub(crate) fn reveal(&mut self, part: usize) {
        self.panels.piles.reveal(part);
        self.panels.board.reveal(part);
    }

    pub(crate) fn shrink(&mut self) {
        self.expanded = None;
    }

    pub(crate) fn open(&mut self, tab: ViewKind) {
        self.tab = tab;
        self.expanded = self.expanded.map(|_| Card::Diagrams);
    }

    pub(crate) fn bring_forward(&mut self, view: &View, position: &Position) {
        self.tab = view.kind();
        // The graph has nothing to be told, and keeps the labels that were chosen.
        if self.tab != ViewKind::Graph {
            self.panels.set(view, position);
        }
        self.expanded.take_if(|card| *card == Card::Plot);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, cx: &mut ViewContext<'_>) {
        // The step goes first, since every other view shows what it marks.
        if let Some(view) = self.panels.steps.prepare(cx) {
            self.bring_forward(&view, cx.position);
        }
        self.is_stacked = area.width() < SIDE_BY_SIDE[0] || area.height() < SIDE_BY_SIDE[1];
        if self.is_stacked {
            return self.stacked(ui, area, cx);
        }
        let mut area =
            Rect::from_min_max(area.min + vec2(PADDING, 0.0), area.max - vec2(PADDING, PADDING));
        let steps = area.cut_right((area.width() * 0.27).clamp(284.0, 460.0).round());
        area.cut_right(GUTTER);
        if let Some(expanded) = self.expanded {
            self.card(ui, expanded, area, cx);
        } else {
            // The piles get more than their usual share only when they would otherwise scroll.
            let usual = (area.height() * 0.44).clamp(262.0, 330.0);
            // With only a row or two, the diagrams can use the room better.
            let is_short = cx.position.parts().len() <= 2;
            let usual = if is_short { (area.height() * 0.33).clamp(222.0, 246.0) } else { usual };
            let most = (area.height() * 0.54).min(area.height() - 294.0).max(usual);
            let piles = area.cut_top(
                self.panels
                    .piles
                    .height_wanted(cx.position.parts().len())
                    .clamp(usual, most)
                    .round(),
            );
            area.cut_top(GUTTER);
            self.card(ui, Card::Piles, piles, cx);
            let plot =
                has_plot(cx.position).then(|| area.cut_right((area.width() * 0.435).round()));
            self.card(ui, Card::Diagrams, area, cx);
            if let Some(plot) = plot {
                self.card(ui, Card::Plot, plot.with_min_x(plot.left() + GUTTER), cx);
            }
        }
        self.panels.show(
            &mut card(ui, "Step by step", steps),
            ViewKind::Steps,
            Placement::default(),
            cx,
        );
    }

    fn stacked(&mut self, ui: &mut Ui, area: Rect, cx: &mut ViewContext<'_>) {
        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "stack", area), |ui| {
            let next = |ui: &mut Ui, height: f32| {
                let (_, mut rect) = ui.allocate_space(vec2(area.width(), height + 4.0));
                rect.cut_top(height).shrink2(vec2(PADDING, 0.0))
            };
            let rect = next(ui, self.panels.piles.height_wanted(cx.position.parts().len()));
            self.card(ui, Card::Piles, rect, cx);
            let rect = next(ui, STACKED_HEIGHT);
            self.panels.show(
                &mut card(ui, "Step by step", rect),
                ViewKind::Steps,
                Placement::default(),
                cx,
            );
            for card in
                [Card::Diagrams].into_iter().chain(has_plot(cx.position).then_some(Card::Plot))
            {
                let rect = next(ui, STACKED_HEIGHT);
                self.card(ui, card, rect, cx);
            }
        });
    }

    fn card(&mut self, ui: &mut Ui, which: Card, rect: Rect, cx: &mut ViewContext<'_>) {
        let name = match which {
            Card::Piles => "Piles",
            Card::Diagrams => "Diagrams",
            Card::Plot => "Plot",
        };
        let ui = &mut card(ui, name, rect);
        let mut body = ui.max_rect();
        let mut header = body.cut_top(if which == Card::Piles { 48.0 } else { CONTROL });
        let corner = (!self.is_stacked).then(|| header.cut_right(22.0).cut_top(CONTROL));
        let sharing = header.cut_right(28.0).cut_top(CONTROL);
        let place = Placement {
            corner: body.right() - header.right(),
            can_expand: !self.is_stacked && self.expanded.is_none(),
            is_scrolled: self.is_stacked,
        };
        match which {
            Card::Piles => self.panels.show(ui, ViewKind::Xor, place, cx),
            Card::Diagrams => self.diagrams(ui, header, body, place, cx),
            Card::Plot if self.tab == ViewKind::Guess => self.panels.show_guessed(ui, place, cx),
            Card::Plot => self.panels.show(ui, ViewKind::Plot, place, cx),
        }
        let (what, has_key) = (format!("the {}", name.to_lowercase()), which == self.foremost());
        share(ui, sharing, &what, has_key, cx, |cx| cx.view(self.view(which)).into());
        if let Some(corner) = corner {
            let (icon, verb) = if self.expanded.is_some() {
                (Icon::Shrink, "Shrink")
            } else {
                (Icon::Expand, "Expand")
            };
            let button = Button::icon(icon, format!("{verb} the {}", name.to_lowercase()));
            if button
                .at(ui, ui.scope_id().with("expand"), corner.with_max_x(corner.left() + CONTROL))
                .clicked()
            {
                self.expanded = self.expanded.xor(Some(which));
                ui.request_repaint();
            }
        }
    }

    fn diagrams(
        &mut self,
        ui: &mut Ui,
        header: Rect,
        mut body: Rect,
        place: Placement,
        cx: &mut ViewContext<'_>,
    ) {
        let is_tight = header.width() < 520.0;
        let mut tabs = row(ui, "tabs", header);
        tabs.spacing_mut().item_spacing.x = if is_tight { 0.0 } else { 2.0 };
        for tab in TABS {
            let name = Command::Show(tab).name();
            let text = match tab {
                ViewKind::Graph if is_tight => "Graph",
                ViewKind::Guess if is_tight => "Guess",
                ViewKind::List if header.width() < 400.0 => "Mex",
                ViewKind::Mex if header.width() < 400.0 => "Table",
                ViewKind::Board if cx.position.has_boards() => "Boards",
                _ => name,
            };
            let button = Button::new(text)
                .named(name)
                .look(Look::Tab(self.tab == tab))
                .padding(if is_tight { 7.0 } else { 10.0 });
            if button.show(&mut tabs).clicked() {
                cx.run(Command::Show(tab));
            }
        }
        body.cut_top(if body.height() < 280.0 { 6.0 } else { 10.0 });
        let ui = &mut within(ui, Command::Show(self.tab).name(), body);
        self.panels.show(ui, self.tab, place, cx);
    }
}
