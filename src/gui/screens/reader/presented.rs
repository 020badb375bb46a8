//! One page in the presenter: which of its steps is on show, and what the class has changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect, Sense, Ui, WidgetInfo};

use super::PageBody;
use crate::analysis::{Cover, HidesNothing, Question};
use crate::explain::Block;
use crate::export::SlideScale;
use crate::figure::{Ink, Rich, rich};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::history::{Cause, Travel};
use crate::gui::panels::{
    Insight, Panels, PlayView, ProofView, SlideView, StepCount, StepView, Steps, slide_headings,
};
use crate::gui::widgets::{column, to_size};
use crate::solve::{Solved, Solver};
use crate::teach::{Activity, Page, PageStep, Phase, StepPlace};
use crate::view::{View, ViewKind};

/// A page's steps under this cover, and the one with this number.
#[derive(Clone, PartialEq)]
struct StepOf(Page, Cover, usize);

impl HidesNothing for StepOf {}

impl Question for StepOf {
    type Answer = (Vec<StepPlace>, Arc<PageStep>);

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        let Self(page, cover, at) = self;
        let plan = page.plan(cover, solver)?;
        let step = match plan[(*at).min(plan.len() - 1)] {
            place if place.phase == Phase::Argument => PageStep::default(),
            place => page.step(place, cover, solver)?,
        };
        Ok((plan, Arc::new(step)))
    }
}

/// What a page has beside its steps. It belongs to the lesson or the screen that is presented.
pub(crate) enum Live<'a> {
    View(&'a mut Panels, &'a View),
    Steps(&'a mut Steps),
    Proof(&'a mut ProofView),
    Play(&'a mut PlayView),
    Other(&'a mut PageBody),
}

impl Live<'_> {
    /// The controls go on from where the slides have got to.
    fn take_up(&mut self, page: &Page, phase: Phase) {
        let filled = if let Phase::Filled(count) = phase { Some(count) } else { None };
        match (self, filled) {
            (Self::View(panels, View::Mex(table)), _) if table.filled.is_some() => {
                panels.set(&View::Mex(table.filled_to(filled)), &page.position)
            }
            (Self::Other(PageBody::Work(work)), Some(count)) => work.fill_first(count),
            _ => {}
        }
    }
}

/// How a presented page stands, for the controls round it.
#[derive(Clone, Default)]
pub(crate) struct Standing {
    pub(crate) pace: StepCount,
    pub(crate) can_go_back: bool,
    /// Whether it can be tried by hand, and is being.
    pub(crate) is_tried: Option<bool>,
    /// Whether its steps are still being worked out.
    pub(crate) is_waiting: bool,
}

/// A page while it has another position than its own.
struct Detour {
    page: Page,
    body: PageBody,
    /// The step and the hidden answers to come back to.
    home: (usize, Cover),
}

#[derive(Default)]
pub(crate) struct PresentedPage {
    at: usize,
    pub(crate) is_tried: bool,
    was_tried: bool,
    /// What the pen has drawn, by whether that was on another position, and by `sheet`.
    strokes: BTreeMap<(bool, usize), Vec<Vec<Pos2>>>,
    /// Which picture is on show. The steps that fill in one picture share it.
    sheet: usize,
    detour: Option<Box<Detour>>,
    /// What was hidden when it last had its own position.
    cover: Cover,
    /// What was hidden before each step of an explanation was uncovered.
    covers: Vec<(usize, Cover)>,
    view: StepView,
    slides: SlideView,
}

/// Where a page is shown, and under what heading.
pub(crate) struct PagePlace<'a> {
    pub(crate) page: &'a Page,
    pub(crate) slide: Rect,
    pub(crate) eyebrow: Rich,
    /// A lesson's page keeps its work while another position is looked at. A screen just follows.
    pub(crate) is_lesson: bool,
}

impl PresentedPage {
    pub(crate) fn strokes(&mut self) -> &mut Vec<Vec<Pos2>> {
        self.strokes.entry((self.detour.is_some(), self.sheet)).or_default()
    }

    /// Follows the position away from the page's own, and back.
    fn follow(
        &mut self,
        (page, is_lesson): (&Page, bool),
        live: &mut Live<'_>,
        cx: &mut ViewContext<'_>,
    ) {
        if *cx.position == page.position {
            match self.detour.take() {
                Some(detour) => {
                    self.at = detour.home.0;
                    cx.actions.push(Action::Cover(detour.home.1));
                }
                None => self.cover = cx.view(ViewKind::Board).cover,
            }
            return;
        } else if self.detour.as_ref().is_some_and(|detour| detour.page.position == *cx.position) {
            return;
        }
        let moved = match is_lesson {
            true => page.asked_of(cx.position.clone()),
            false => page.moved_to(cx.position.clone()).unwrap_or_else(|_| page.clone()),
        };
        let before = self.detour.take();
        let home =
            before.as_ref().map_or((self.at, self.cover.clone()), |detour| detour.home.clone());
        // These follow a position by themselves, and keep their place in the argument.
        let kept = before.map(|detour| detour.body).filter(|_| moved.has_argument());
        let body =
            kept.unwrap_or_else(|| match (PageBody::new(&moved, None, Insight::All), live) {
                (PageBody::Proof(_), Live::Proof(proof)) => {
                    PageBody::Proof(Box::new(proof.at_the_same_part()))
                }
                (body, _) => body,
            });
        self.at = 0;
        self.strokes.retain(|&(is_away, _), _| !is_away);
        self.detour = Some(Box::new(Detour { page: moved, body, home }));
    }

    /// Takes a step, if `turn` asks for one that the page has. What is left in `turn` is for the lesson.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        showing: PagePlace<'_>,
        mut live: Live<'_>,
        turn: &mut isize,
        cx: &mut ViewContext<'_>,
    ) -> Standing {
        self.follow((showing.page, showing.is_lesson), &mut live, cx);
        let mut detour = self.detour.take();
        let standing = match detour.as_deref_mut() {
            Some(Detour { page, body, .. }) => {
                let is_own = showing.is_lesson && !matches!(live, Live::View(..));
                let live = if is_own { body.live() } else { live };
                let standing =
                    self.steps(ui, (PagePlace { page, ..showing }, false), live, turn, cx);
                // With a clicker, this is the only way back to the step that was left.
                if showing.is_lesson && *turn != 0 && !standing.is_waiting {
                    *turn = 0;
                    cx.edit(showing.page.position.clone(), Cause::Fresh);
                }
                standing
            }
            None => {
                let has_opening = showing.is_lesson;
                self.steps(ui, (showing, has_opening), live, turn, cx)
            }
        };
        self.detour = detour;
        standing
    }

    /// Unless it `has_opening`, a proof starts with its argument and not with its theorem.
    fn steps(
        &mut self,
        ui: &mut Ui,
        (showing, has_opening): (PagePlace<'_>, bool),
        mut live: Live<'_>,
        turn: &mut isize,
        cx: &mut ViewContext<'_>,
    ) -> Standing {
        let PagePlace { page, slide, .. } = showing;
        let eyebrow =
            cx.notice.map_or(showing.eyebrow.clone(), |notice| Rich::inked(notice, Ink::N));
        let asked = Page { layouts: cx.layouts.clone(), ..page.clone() };
        let answer = match cx.ask(StepOf(asked, cx.view(ViewKind::Board).cover, self.at)) {
            Ok(answer) => answer,
            Err(waiting) => return waiting_for(ui, (slide, &eyebrow, page), &waiting, cx),
        };
        let (plan, step) = &*answer;
        let argument = plan.iter().position(|place| place.phase == Phase::Argument);
        let start = argument.filter(|_| !has_opening).unwrap_or(0);
        self.at = self.at.clamp(start, plan.len() - 1);
        let phase = plan[self.at].phase;
        if !std::mem::replace(&mut self.was_tried, self.is_tried) && self.is_tried {
            live.take_up(page, phase);
        }
        let inner = match (phase, &mut live) {
            (Phase::Argument, _) => Some(self.argument(ui, (&showing, eyebrow), &mut live, cx)),
            _ => {
                self.sheet = usize::from(matches!(phase, Phase::Answer | Phase::Afterwards));
                self.still(ui, (page, slide, &eyebrow), Arc::clone(step), &mut live, cx);
                None
            }
        };
        let first = if showing.is_lesson { page.first_slide() } else { 0 };
        let [back, on] = match (&inner, &live) {
            (Some(pace), Live::Proof(proof)) => {
                [pace.index > first || (proof.was_uncovered() && cx.is_hiding()), pace.can_go_on]
            }
            (Some(pace), _) => [
                pace.index > first || self.covers.last().is_some_and(|(at, _)| *at == pace.index),
                pace.can_go_on,
            ],
            (None, Live::Play(play)) if self.at == 0 => {
                [Travel::Undo, Travel::Redo].map(|travel| play.can(travel))
            }
            _ => [false; 2],
        };
        // The slides go on from where a pupil at the board has got to.
        if let (Live::Other(PageBody::Work(work)), true, Phase::Filled(shown)) =
            (&live, self.is_tried && *turn > 0, phase)
        {
            let reached = Phase::Filled(work.filled_from_start().max(shown));
            self.at = plan.iter().rposition(|place| place.phase == reached).unwrap_or(self.at);
        }
        let next = self
            .at
            .checked_add_signed(*turn)
            .filter(|&next| *turn != 0 && (start..plan.len()).contains(&next));
        if (*turn < 0 && back) || (*turn > 0 && on) {
            self.turn_inside(ui, std::mem::take(turn), &mut live, cx);
        } else if let Some(next) = next {
            (self.at, self.is_tried, *turn) = (next, false, 0);
        }
        let can_be_tried = !step.is_live
            && inner.is_none()
            && !matches!(page.activity, Activity::Text | Activity::Free { .. })
            && !page.has_argument();
        let own = StepCount {
            title: page.activity.title(),
            index: self.at,
            count: Some(plan.len()),
            ..StepCount::default()
        };
        Standing {
            pace: StepCount { can_go_on: on || self.at + 1 < plan.len(), ..inner.unwrap_or(own) },
            can_go_back: back || self.at > start,
            is_tried: can_be_tried.then_some(self.is_tried),
            is_waiting: false,
        }
    }

    fn turn_inside(&mut self, ui: &Ui, by: isize, live: &mut Live<'_>, cx: &mut ViewContext<'_>) {
        match live {
            Live::Proof(proof) => proof.turn(by),
            Live::Play(play) => play.travel(ui, if by < 0 { Travel::Undo } else { Travel::Redo }),
            Live::Steps(steps) => {
                let index = steps.pace().index;
                if let Some((_, cover)) = self.covers.pop_if(|(at, _)| by < 0 && *at == index) {
                    return cx.actions.push(Action::Cover(cover));
                } else if by > 0 && steps.is_covered() {
                    self.covers.push((index, cx.view(ViewKind::Board).cover));
                }
                steps.turn(by);
            }
            Live::View(..) | Live::Other(_) => {}
        }
    }

    /// A step of a proof or an explanation has the whole slide.
    fn argument(
        &mut self,
        ui: &mut Ui,
        (showing, eyebrow): (&PagePlace<'_>, Rich),
        live: &mut Live<'_>,
        cx: &mut ViewContext<'_>,
    ) -> StepCount {
        self.covers.retain(|_| cx.is_hiding());
        let (pace, about) = match live {
            Live::Proof(view) => {
                let (pace, proof) = (view.prepare(cx), view.proof);
                let part =
                    pace.part.map(|part| format!(", part {} of {}", part + 1, proof.outline.len()));
                let name = Rich::inked(
                    format!("{}{}.  ", proof.title, part.unwrap_or_default()),
                    Ink::Accent,
                );
                (pace, if showing.is_lesson { name } else { name.then(proof.statement()) })
            }
            Live::Steps(steps) => {
                steps.prepare(cx);
                let title = Some(showing.page.title.as_str()).filter(|title| !title.is_empty());
                (steps.pace(), Rich::inked(title.unwrap_or("Step by step"), Ink::Accent))
            }
            _ => return StepCount::default(),
        };
        let eyebrow = match (cx.notice, showing.is_lesson) {
            (Some(_), _) => eyebrow,
            (None, true) => rich![eyebrow, "     ", about],
            (None, false) => about,
        };
        let room = slide_headings(ui, showing.slide, &eyebrow, &pace.title);
        let scale = (1.45 * SlideScale::new(to_size(showing.slide.size())).unit as f32).max(1.0);
        self.sheet = 2 + pace.index;
        column(ui, "Presented slide", room, |ui| match live {
            Live::Proof(view) => view.show(ui, scale, cx),
            Live::Steps(steps) => self.slides.step(ui, steps, scale, cx),
            _ => {}
        });
        pace
    }

    /// Words beside a picture, or beside the controls.
    fn still(
        &mut self,
        ui: &mut Ui,
        (page, slide, eyebrow): (&Page, Rect, &Rich),
        mut step: Arc<PageStep>,
        live: &mut Live<'_>,
        cx: &mut ViewContext<'_>,
    ) {
        if self.is_tried {
            // A question's own card repeats it.
            let words: Vec<Block> =
                if page.activity.is_task() { Vec::new() } else { step.words.clone() };
            step = Arc::new(PageStep {
                title: step.title.clone(),
                words,
                is_live: true,
                ..PageStep::default()
            });
        }
        // The game and its working need the whole width.
        if matches!(live, Live::Play(play) if play.is_looked_into()) {
            step = Arc::new(PageStep {
                words: Vec::new(),
                coming: Vec::new(),
                ..PageStep::clone(&step)
            });
        }
        let room = slide_headings(ui, slide, eyebrow, &step.title);
        // A pupil at the board touches the question itself.
        if !step.is_live
            && page.activity.is_task()
            && !matches!(page.activity, Activity::Free { .. })
        {
            let response = ui.interact(room, ui.scope_id().with("question"), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Answer here"));
            if response.clicked() {
                self.is_tried = true;
                ui.request_repaint();
            }
        }
        let Some(place) = self.view.show(ui, (slide, room), step, cx) else { return };
        column(ui, "Presented controls", place, |ui| match live {
            Live::View(panels, view) => panels.show_alone(ui, view, cx),
            Live::Play(play) => play.present(ui, &page.position, cx),
            Live::Other(body) => drop(body.show(ui, page, false, cx)),
            Live::Steps(_) | Live::Proof(_) => {}
        });
    }
}

fn waiting_for(
    ui: &mut Ui,
    (slide, eyebrow, page): (Rect, &Rich, &Page),
    waiting: &Pending,
    cx: &mut ViewContext<'_>,
) -> Standing {
    let room = slide_headings(ui, slide, eyebrow, &page.heading());
    column(ui, "Presented slide", room, |ui| cx.pending_card(ui, "the page", waiting));
    Standing { is_waiting: waiting.progress.is_ok(), ..Standing::default() }
}
