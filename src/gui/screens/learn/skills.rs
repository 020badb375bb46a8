//! What a learner can do, as a bar for each topic that they have met.

use eframe::egui::{Ui, vec2};

use crate::figure::Ink;
use crate::gui::theme::LABEL;
use crate::gui::widgets::{Prose, progress_bar, split, strip};
use crate::teach::{Learner, Topic};

/// The level is the one that is dealt, which may be waiting for a lesson.
pub(super) fn standing(learner: &Learner, topic: Topic) -> String {
    if learner.topic(topic).is_mastered() {
        "Mastered".into()
    } else {
        format!("Level {}", u8::from(learner.level(topic)))
    }
}

pub(super) fn skills(ui: &mut Ui, learner: &Learner) {
    Prose::caption("What you can do").show(ui);
    ui.spacing_mut().item_spacing.y = 2.0;
    for topic in learner.topics_met() {
        let record = learner.topic(topic);
        split(ui, topic.title(), 0.0, |start, end| {
            Prose::new(topic.title()).size(LABEL).show(start);
            Prose::caption(standing(learner, topic)).show(end);
        });
        let bar = strip(ui, 10.0).shrink2(vec2(0.0, 2.0));
        progress_bar(
            ui,
            bar,
            record.share(),
            if record.is_mastered() { Ink::P } else { Ink::Accent },
        );
    }
}
