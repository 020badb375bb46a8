//! The steps of an explanation, one at a time, each with a large diagram.

use std::sync::Arc;

use eframe::egui::Ui;

use super::Steps;
use super::slide::{Showing, SlideView};
use crate::explain::{Slide, SlideOf};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;

impl SlideView {
    pub(crate) fn step(
        &mut self,
        ui: &mut Ui,

        steps: &Steps,
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        let slide = match steps.claim() {
            Some(claim) => Some(cx.ask(SlideOf(cx.position.clone(), claim.clone()))),
            None => steps
                .is_covered()
                .then(|| Ok(Arc::new(Slide::hidden(&steps.pace().title, cx.position)))),
        };
        match slide {
            Some(Ok(slide)) => {
                if self.show(ui, Showing { slide: &slide, layouts: cx.layouts }, scale).is_some() {
                    cx.run(Command::NextStep);
                }
            }
            slide => {
                let waiting =
                    slide.and_then(Result::err).or(cx.solution.clone().err()).or(steps.waiting());

                if let Some(waiting) = &waiting {
                    cx.pending_card(ui, "the steps", waiting);
                }
            }
        }
    }
}
