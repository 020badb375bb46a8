//! Working on screen: its stages, the keys that fill it in, and the game that it may end in.

mod keys;

use std::sync::Arc;

use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::help::{HintBox, note};
use super::passage::show_blocks;
use super::{Adjustable, Insight, PlayView};
use crate::analysis::{HidesNothing, Question};
use crate::draw::Diagram;
use crate::explain::Block;
use crate::figure::{Figure, Ink, Rich, Tag, words};
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, GAP, HEADING, LABEL, is_narrow};
use crate::gui::widgets::{
    Prose, badge, bring_end_into_view, bring_into_view, fill_card, inset, point_down, show_figure,
    sideways, strip, to_size, whole_card,
};
use crate::solve::{Solved, Solver};
use crate::teach::{BlankReason, Opponent, SavedWork, Seat, Work, WorkState, Workings};

#[derive(Clone, PartialEq)]
struct BoxesOf(Work);

impl HidesNothing for BoxesOf {}

impl Question for BoxesOf {
    type Answer = Workings;

    fn answer(&self, solver: &mut Solver) -> Solved<Workings> {
        self.0.working(solver)
    }
}

pub(crate) struct WorkView {
    work: Work,
    state: WorkState,
    /// It is there once the solver has set it out.
    working: Option<Arc<Workings>>,
    drawn: Vec<Option<((Diagram, Vec2), Figure)>>,
    game: Option<PlayView>,
    /// What there was of the game when the work was last saved.
    resumed: SavedWork,
    insight: Insight,
}

impl WorkView {
    pub(crate) fn new(work: Work, saved: SavedWork) -> Self {
        let (working, drawn, game) = Default::default();
        let state = WorkState::new((0..work.given.min(1000)).chain(saved.filled.iter().copied()));
        Self { work, state, working, drawn, game, resumed: saved, insight: Insight::All }
    }

    pub(crate) fn saved(&self) -> SavedWork {
        let filled = self.state.filled.range(self.work.given..).copied().collect();
        SavedWork { filled, ..self.game.as_ref().map_or(self.resumed.clone(), PlayView::saved) }
    }

    pub(crate) fn with_insight(self, insight: Insight) -> Self {
        Self { insight, ..self }
    }

    /// Counts the first boxes as filled in.
    pub(crate) fn fill_first(&mut self, count: usize) {
        self.state = WorkState::new((0..count).chain(self.state.filled.iter().copied()));
    }

    pub(crate) fn filled_from_start(&self) -> usize {
        (0..).take_while(|at| self.state.filled.contains(at)).count()
    }

    fn cursor(&self) -> Option<(&Workings, usize)> {
        let working = self.working.as_deref()?;
        Some((working, self.state.cursor(working)?))
    }

    fn is_filled(&self) -> bool {
        self.working.is_some() && self.cursor().is_none()
    }

    pub(crate) fn is_done(&self) -> bool {
        let has_game = self.working.as_ref().is_some_and(|working| working.seat.is_some());
        self.is_filled()
            && (!has_game || self.game.as_ref().is_some_and(|game| game.result() == Some(true)))
    }

    /// The hints for the box at the cursor.
    pub(crate) fn hints(&mut self, ui: &mut Ui) {
        let Some((working, at)) = self.cursor() else { return };
        let hints = working.blanks[at].reason.hints();
        HintBox { hints: &hints, open: &mut self.state.hints }.show(ui);
    }

    /// As a page of its own. The hints are shown here unless they are `hinted_beside` it.
    pub(crate) fn show(&mut self, ui: &mut Ui, hinted_beside: bool, cx: &mut ViewContext<'_>) {
        let seat = self.working.as_ref().and_then(|working| working.seat);
        let Some(seat) = seat.filter(|_| self.is_filled()) else {
            // Where the words are above it, the two must scroll as one.
            let card = if hinted_beside { fill_card } else { whole_card };
            return card(ui, "Working", |ui: &mut Ui| self.stages(ui, hinted_beside, cx));
        };
        whole_card(ui, "Your working", |ui| self.summary(ui));
        let (start, resumed) = (&self.work.position, &self.resumed);
        let game = self.game.get_or_insert_with(|| {
            let game = PlayView::new(start, seat, Some(Opponent::Perfect), Adjustable::None);
            game.with_insight(self.insight).resumed(resumed).coached()
        });
        game.show(ui, start, cx);
    }

    /// What is needed while the game is played: the tables, and what was found.
    fn summary(&mut self, ui: &mut Ui) {
        let Some(working) = self.working.clone() else { return };
        ui.spacing_mut().item_spacing.y = 4.0;
        let count = working.stages.len();
        let wins = working.seat == Some(Seat::First);
        let title = if wins { "Make a winning move, and play on" } else { "Go second, and win" };
        heading(ui, Some((count + 1, true)), title, true);
        let noun = if self.work.position.is_nim() { "size" } else { "value" };
        let needs = working.blanks.iter().filter_map(|blank| match &blank.reason {
            BlankReason::Target { place, .. } => {
                Some(format!("{place} needs {noun} {}", blank.reason.answer()))
            }
            _ => None,
        });
        let advice = match self.game.as_ref().is_some_and(|game| game.moves_made() > 0) {
            _ if !wins => {
                "The nim-sum began at 0. After each of Perfect's moves, make it 0 again.".into()
            }
            true => {
                "Each turn, bring the nim-sum back to 0. If you are stuck, press “Look inside”."
                    .into()
            }
            false => format!(
                "You found that {}. Find one that a move can reach.",
                words::list(needs, "and")
            ),
        };
        Prose::new(advice).size(LABEL).show(ui);
        for stage in 0..count - 1 {
            Prose::caption(working.stages[stage].title.as_str()).show(ui);
            let width = ui.available_width().min(working.stages[stage].blanks.len() as f32 * 40.0);
            self.picture(ui, &working, stage, vec2(width, 0.0));
        }
    }

    /// Every stage, with the keys under the one in hand.
    pub(crate) fn stages(&mut self, ui: &mut Ui, hinted_beside: bool, cx: &mut ViewContext<'_>) {
        let working = match cx.ask(BoxesOf(self.work.clone())) {
            Ok(working) => working,
            Err(waiting) => return cx.pending(ui, "the working", &waiting),
        };
        let before = (self.working.replace(Arc::clone(&working)).is_some(), self.state.clone());
        let (cursor, has_game) = (self.state.cursor(&working), working.seat.is_some());
        let count = working.stages.len() + usize::from(has_game);
        point_down(ui);
        for (index, stage) in working.stages.iter().enumerate() {
            let is_current = cursor.is_some_and(|at| stage.blanks.contains(&at));
            let is_reached = cursor.is_none_or(|at| at >= stage.blanks.start);
            let top = ui.cursor().top();
            heading(ui, (count > 1).then_some((index + 1, is_current)), &stage.title, is_reached);
            if !stage.note.is_empty() {
                ui.add_space(-GAP / 2.0);
                Prose::note(stage.note.as_str()).show(ui);
            }
            if is_reached || !is_narrow(ui) {
                // A picture that has the page to itself is drawn larger.
                let height = if hinted_beside && working.stages.len() == 1 {
                    ui.content_rect().height() - 390.0
                } else {
                    0.0
                };
                self.picture(ui, &working, index, vec2(ui.available_width(), height));
            }
            if let Some(at) = cursor.filter(|_| is_current) {
                let keys = ui.cursor().top();
                self.asking(ui, &working, at, hinted_beside);
                // The keys matter most, and then as much of the picture over them as fits.
                bring_into_view(ui, "stage", Some(index), ui.min_rect().with_min_y(top));
                let news =
                    (at, self.state.wrong.as_ref().map(|(given, _)| *given), self.state.hints);
                let news = Some(news).filter(|_| at > self.work.given || news.1.is_some());
                bring_end_into_view(ui, "keys", news, keys);
            }
            ui.add_space(GAP / 2.0);
        }
        if has_game {
            heading(ui, Some((count, false)), "Win the game", false);
        } else if cursor.is_none() && self.work.given < working.blanks.len() {
            note(ui, Ink::PWash, |ui| {
                Prose::new(Rich::inked("✓ Every box is right.", Ink::P)).show(ui);
            });
        }
        if before != (true, self.state.clone()) {
            ui.request_repaint();
        }
    }

    /// It has the width of `room`, and grows towards its height if it can.
    fn picture(&mut self, ui: &mut Ui, working: &Workings, stage: usize, room: Vec2) {
        self.drawn.resize(working.stages.len(), None);
        let diagram = match &self.game {
            Some(game) => working.table_for(stage, game.now()),
            None => working.diagram(stage, &self.state),
        };
        let key = (diagram, room);
        self.drawn[stage].take_if(|(drawn, _)| *drawn != key);
        let (_, figure) = self.drawn[stage].get_or_insert_with(|| {
            let (room, figure) = (to_size(room), key.0.in_width(room.x.into()));
            let scale = (room.width / figure.size.width).min(room.height / figure.size.height);
            (key, figure.scaled(scale.clamp(1.0, 1.5)))
        });
        let first = working.stages[stage].blanks.start;
        for spot in &mut figure.spots {
            spot.active =
                matches!(spot.tag, Tag::Node(at) if self.state.is_open(working, first + at));
        }
        let rect = strip(ui, figure.size.height as f32);
        let touch = sideways(ui, rect, figure.size.width as f32, |ui, corner| {
            show_figure(ui, &working.stages[stage].title, corner, figure, |_| false)
        });
        if let Some(Tag::Node(at)) = touch.chosen {
            self.state.choose(working, first + at);
        }
    }

    /// The question for one box, its keys, and what there is to say of the last entry.
    fn asking(&mut self, ui: &mut Ui, working: &Workings, at: usize, hinted_beside: bool) {
        let reason = &working.blanks[at].reason;
        Prose::heading(reason.question(), if is_narrow(ui) { BODY } else { HEADING }).show(ui);
        for number in keys::entered(ui, reason.reply(), &mut self.state.typed) {
            self.state.enter(working, number);
            // What was typed after a slip was meant for another box.
            if self.state.wrong.is_some()
                || self
                    .cursor()
                    .is_none_or(|(_, next)| working.blanks[next].reason.reply() != reason.reply())
            {
                break;
            }
        }
        let is_supported = self.state.is_supported(working);
        if let Some((_, diagnosis)) = &self.state.wrong {
            let name = Block::Text(Rich::inked(diagnosis.mistake.name(), Ink::N));
            let blocks: Vec<Block> = [name].into_iter().chain(diagnosis.blocks.clone()).collect();
            note(ui, Ink::NWash, |ui| drop(show_blocks(ui, &blocks, LABEL, None)));
        } else if let BlankReason::Options(choices) = reason {
            let splits = choices.splits().filter(|_| is_supported);
            let praise =
                "You have the idea, so now find the moves yourself. A hint shows them again.";
            if let Some(text) = splits.or((!is_supported).then(|| praise.into())) {
                Prose::note(text).show(ui);
            }
        }
        if !hinted_beside {
            self.hints(ui);
        }
    }
}

/// A stage's title, after its number if there are several.
fn heading(ui: &mut Ui, number: Option<(usize, bool)>, title: &str, is_reached: bool) {
    let (corner, size) = (ui.cursor().min, if is_narrow(ui) { BODY + 1.0 } else { HEADING });
    inset(ui, title, [if number.is_some() { 32.0 } else { 0.0 }, 0.0], |ui| {
        let ink = if is_reached { Ink::Text } else { Ink::Quiet };
        Prose::new(Rich::inked(title, ink)).size(size).show(ui);
    });
    if let Some((number, is_current)) = number {
        let inks = if is_current { [Ink::Accent, Ink::Card] } else { [Ink::Control, Ink::Text] };
        badge(ui, Rect::from_min_size(corner, vec2(23.0, size * 1.35)).center(), number, inks);
    }
}
