//! The steps of an explanation, one at a time, each with a large diagram.

use eframe::egui::{Rect, Ui, vec2};

use super::Steps;
use super::slide::{Showing, SlideView};
use crate::analysis::Claim;
use crate::draw::{Diagram, Tabletop};
use crate::explain::Slide;
use crate::game::Position;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::engine::Question;
use crate::gui::widgets::{card, pending};
use crate::solve::{Budget, Solved, Solver};

#[derive(Clone, PartialEq)]
struct SlideOf(Position, Claim);

impl Question for SlideOf {
    type Answer = Slide;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Slide> {
        self.1.slide(&self.0, solver, budget)
    }
}

impl SlideView {
    pub(crate) fn step(
        &mut self,
        ui: &mut Ui,
        cards: [Rect; 2],
        steps: &Steps,
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        match steps.claim().map(|claim| cx.engine.ask(SlideOf(cx.position.clone(), claim.clone())))
        {
            Some(Ok(slide)) => {
                let plain = Diagram::Table(Tabletop::new(cx.position));
                if self
                    .show(
                        ui,
                        cards,
                        Showing {
                            slide: &slide,
                            covered_by: steps.is_covered().then_some(&plain),
                            layouts: cx.layouts,
                        },
                        scale,
                    )
                    .is_some()
                {
                    cx.run(Command::NextStep);
                }
            }
            slide => {
                let all = cards[0].union(cards[1]);
                let waiting =
                    slide.and_then(Result::err).or(cx.solution.clone().err()).or(steps.waiting());
                let (ui, line) = (
                    &card(ui, "Argument", all),
                    Rect::from_center_size(all.center(), vec2(all.width().min(520.0), 48.0)),
                );
                waiting
                    .iter()
                    .for_each(|waiting| pending(ui, "the steps", line, waiting, cx.engine));
            }
        }
    }
}
