//! The step-by-step explanation.

use eframe::egui::{Align, Frame, Id, Margin, Rect, Ui, vec2};

use super::{Shareable, StepCount, WAITING};
use crate::analysis::{Approach, Claim, Reason, Why};
use crate::explain::{ShownSteps, Step, StepsOf};
use crate::figure::Ink;
use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::export::Words;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{BODY, GAP, HEADING, Inks, LABEL};
use crate::gui::widgets::{
    Button, ListEntry, Look, Prose, badge, fill_column, inset, placeholder, side_by_side, split,
    strip,
};
use crate::teach::glossed;
use crate::view::{StepsSettings, View};

#[derive(Default)]
pub(crate) struct Steps {
    approach: Approach,
    /// The edition in which the steps were last seen to have only the one way, by values.
    only_way: Option<u64>,
    /// Whether they went on by values only so as not to lose the reader's place.
    is_held: bool,
    /// The title of the first part's rules. Another game is explained from its first step.
    rules: Option<String>,
    current: usize,
    /// The chain of open questions: each is one that the answer before it invites.
    opened: Vec<Why>,
    /// Whether the user has just moved on, so that the step's view is to come forward.
    turned: bool,
    scroll_frames: u8,
    claims: Option<ShownSteps>,
    /// The current step, then the answer to each open question.
    chain: Vec<Step>,
    waiting: Option<Pending>,
    /// Whether the current step is hidden, and whether the user has asked to see it.
    is_covered: bool,
    uncover: bool,
}

impl Steps {
    pub(crate) fn new(settings: &StepsSettings) -> Self {
        let mut steps = Self { approach: settings.approach, ..Self::default() };
        steps.go_to(settings.step);
        steps
    }

    /// Next uncovers a step before it leaves it.
    pub(crate) fn turn(&mut self, by: isize) {
        self.uncover = self.is_covered && by > 0;
        self.go_to(self.current.saturating_add_signed(if self.uncover { 0 } else { by }));
    }

    pub(crate) fn claim(&self) -> Option<&Claim> {
        self.claims.as_ref()?.open().get(self.current)
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.is_covered
    }

    pub(crate) fn waiting(&self) -> Option<Pending> {
        self.waiting.clone()
    }

    pub(crate) fn pace(&self) -> StepCount {
        let Some(steps) = &self.claims else { return StepCount::default() };
        StepCount {
            title: steps.title(self.current),
            part: None,
            index: self.current,
            count: steps.count,
            can_go_on: self.is_covered || self.current < steps.last(),
        }
    }

    pub(crate) fn offer(&self, cx: &ViewContext<'_>) -> Shareable {
        let claims = self.claims.as_ref().map_or(Vec::new(), |steps| steps.open().to_vec());
        Shareable {
            page: cx.view(self.view()).into(),
            picture: None,
            words: Some(Words::Steps(cx.position.clone(), claims)),
        }
    }

    fn go_to(&mut self, index: usize) {
        self.current = index;
        self.open(0, None);
    }

    /// Closes the questions from `depth` on, and opens `why` in their place.
    fn open(&mut self, depth: usize, why: Option<Why>) {
        self.opened.truncate(depth);
        self.opened.extend(why);
        self.turned = true;
        // The new text has its size only once it has been laid out.
        self.scroll_frames = 2;
    }

    /// Works out this frame's text and marks. Returns the view to bring forward, if any.
    pub(crate) fn prepare(&mut self, cx: &mut ViewContext<'_>) -> Option<View> {
        self.chain.clear();
        let rules = cx.position.parts().first().map(|part| part.rules.title());
        if std::mem::replace(&mut self.rules, rules).is_some_and(|old| Some(old) != self.rules) {
            (self.current, self.opened) = Default::default();
        }
        // A slider that passes a position with a short cut must not change the steps under the reader.
        let holds = self.current > 0 && self.only_way == Some(cx.edition);
        if self.is_held != holds && (self.is_held || self.approach == Approach::Shortest) {
            self.is_held = holds;
            self.approach = if holds { Approach::ByValues } else { Approach::Shortest };
        }
        let reply =
            cx.solution.is_ok().then(|| cx.ask(StepsOf(cx.position.clone(), self.approach)));
        self.waiting = reply.clone().and_then(Result::err);
        self.claims = reply.and_then(Result::ok);
        let claims = self.claims.as_ref()?;
        if !self.is_held {
            self.only_way = (!claims.has_two_ways()).then_some(cx.edition);
        }
        self.current = self.current.min(claims.last());
        self.is_covered = self.current >= claims.open().len();
        if self.is_covered {
            if std::mem::take(&mut self.uncover) {
                cx.actions.extend(claims.secrets().into_iter().map(Action::Lift));
            }
            cx.links.mark(Vec::new());
            return None;
        }
        let claim = &claims.open()[self.current];
        let mut view = View::for_claim(claim, cx.position);
        self.chain.push(claim.step(cx.position));
        while let Some(why) = self.opened.get(self.chain.len() - 1) {
            // An edit may have changed what there is to ask.
            if !self.chain[self.chain.len() - 1].whys.contains(why) {
                self.opened.truncate(self.chain.len() - 1);
                break;
            }
            match cx.ask(Reason(cx.position.clone(), why.clone())) {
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
        std::mem::take(&mut self.turned).then_some(view).flatten()
    }

    fn current_step(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, index: usize, title: &str) {
        let mut deepest = None;
        let card = Frame::NONE.fill(ui.ink(Ink::AccentWash)).corner_radius(8).show(ui, |ui| {
            heading(ui, index, title, index);
            Frame::NONE.inner_margin(Margin { left: 12, right: 10, top: 0, bottom: 12 }).show(
                ui,
                |ui| {
                    ui.spacing_mut().item_spacing.y = GAP;
                    if !self.is_covered {
                        deepest = self.passage(ui, cx, 0);
                        self.other_way(ui);
                    } else if Button::new("Uncover this step")
                        .small()
                        .look(Look::Tinted(Ink::Card, Ink::Text))
                        .show(ui)
                        .clicked()
                    {
                        self.turn(1);
                        ui.request_repaint();
                    }
                },
            );
        });
        if self.scroll_frames > 0 {
            self.scroll_frames -= 1;
            let wanted = deepest.unwrap_or(card.response.rect).expand2(vec2(0.0, 4.0));
            ui.scroll_to_rect(
                wanted,
                (wanted.height() > ui.clip_rect().height()).then_some(Align::Min),
            );
            ui.request_repaint();
        }
    }

    /// Offers the longer way at the end of the short one, and the way back at its start.
    fn other_way(&mut self, ui: &mut Ui) {
        let Some(steps) = self.claims.as_ref().filter(|steps| steps.has_two_ways()) else { return };
        let (text, other) = match self.approach {
            Approach::Shortest if self.current == steps.last() => {
                ("Why? The longer way", Approach::ByValues)
            }
            Approach::ByValues if self.current <= 1 => {
                ("Back to the short way", Approach::Shortest)
            }
            Approach::Shortest | Approach::ByValues => return,
        };
        if Button::new(text).small().look(Look::Tinted(Ink::Card, Ink::Text)).show(ui).clicked() {
            (self.approach, self.only_way, self.is_held) = (other, None, false);
            self.go_to(1);
            ui.request_repaint();
        }
    }

    /// Shows the chain from `depth` on. Returns the rectangle of the last open answer.
    fn passage(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, depth: usize) -> Option<Rect> {
        let Some(step) = self.chain.get(depth).cloned() else {
            if let Some(waiting) = &self.waiting {
                cx.pending(ui, "the reason", waiting);
            }
            return None;
        };
        cx.paragraphs(ui, &glossed(step.blocks), if depth == 0 { BODY } else { LABEL });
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

impl Panel for Steps {
    fn view(&self) -> View {
        View::Steps(StepsSettings { approach: self.approach, step: self.current })
    }

    fn set(&mut self, view: &View, _: &Position) {
        let View::Steps(settings) = view else { return };
        *self = Self::new(settings);
    }

    fn show(&mut self, ui: &mut Ui, place: Placement, cx: &mut ViewContext<'_>) {
        let pace = self.pace();
        if !place.is_tab {
            inset(ui, "header", [0.0, place.corner], |ui| {
                split(ui, "header", 0.0, |start, end| {
                    Prose::heading("Step by step", HEADING).show(start);
                    Prose::caption(
                        pace.count
                            .map_or(" ".into(), |count| format!("{} of {count}", self.current + 1)),
                    )
                    .show(end);
                })
            });
        }
        let Some(claims) = self.claims.clone() else {
            return match &self.waiting {
                Some(waiting) => cx.pending(ui, "the steps", waiting),
                None => placeholder(ui, WAITING),
            };
        };

        let shown = self.current;
        fill_column(ui, "List of steps", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for index in 0..pace.count.unwrap_or(shown + 1) {
                let title = claims.title(index);
                if index == shown {
                    self.current_step(ui, cx, index, &title);
                } else if heading(ui, index, &title, shown) {
                    self.go_to(index);
                    ui.request_repaint();
                }
            }
        });

        let [back, next] = side_by_side(strip(ui, 34.0), [1.0; 2], GAP);
        let controls = [
            (-1, Command::PreviousStep, Button::new("← Back").enabled(shown > 0), back),
            (
                1,
                Command::NextStep,
                Button::new("Next →").look(Look::Primary).enabled(pace.can_go_on),
                next,
            ),
        ];
        for (by, command, button, rect) in controls {
            if button
                .named(command.name())
                .at(ui, ui.scope_id().with(command.name()), rect)
                .clicked()
            {
                self.turn(by);
                ui.request_repaint();
            }
        }
    }
}
