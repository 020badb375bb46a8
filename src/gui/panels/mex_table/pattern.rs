//! What is known of a whole table: its period, the proof of it, and the table folded there.

use std::sync::Arc;

use eframe::egui::Ui;

use super::{FOOTER, MexTable, general_note};
use crate::analysis::{Secret, Shown};
use crate::draw::FoldOf;
use crate::explain::{Slide, pattern_sentence};
use crate::figure::{Ink, Rich, rich};
use crate::game::{Ending, Rules};
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::widgets::{Button, Icon, Look, Needs, Prose, fill, split, steady, to_size};
use crate::solve::{Pattern, Period};

#[derive(Default)]
pub(super) struct PatternView {
    pub(super) effort: u32,
    pub(super) shows_proof: bool,
    pub(super) is_folded: bool,
    /// The first row and column of the folded table that are in view.
    first: [u64; 2],
}

impl MexTable {
    /// Only a table of values has a `pattern`. `can_fold` is false where the folded table is on show anyway.
    pub(super) fn footer(
        &mut self,
        ui: &mut Ui,
        rules: &Rules,
        pattern: Option<&Awaited<Shown<Arc<Pattern>>>>,
        can_fold: bool,
        cx: &mut ViewContext<'_>,
    ) {
        let Some(pattern) = pattern else {
            let note = general_note(rules, Ending::Misere, cx).unwrap_or_default();
            return cx.say_steadily(ui, "footer", FOOTER, Prose::caption(note));
        };
        steady(ui, "footer", cx.edition, FOOTER, |ui| {
            split(ui, "footer", 180.0, |start, end| {
                self.pattern_line([start, end], rules, pattern, can_fold, cx)
            })
        });
    }

    fn pattern_line(
        &mut self,
        [ui, end]: [&mut Ui; 2],
        rules: &Rules,
        pattern: &Awaited<Shown<Arc<Pattern>>>,
        can_fold: bool,
        cx: &mut ViewContext<'_>,
    ) {
        if matches!(pattern, Ok(Shown::Hidden)) && !cx.position.is_misere() {
            return cx.uncover(ui, "the pattern", [Secret::Pattern(rules.clone())]);
        }
        let mut clicked = |text: &str, name: &str, look: Look| {
            let is_clicked = Button::new(text).named(name).small().look(look).show(end).clicked();
            if is_clicked {
                end.request_repaint();
            }
            is_clicked
        };
        let text = match (general_note(rules, Ending::Normal, cx), pattern) {
            (Some(note), _) if cx.position.is_misere() || self.strip.filled.is_none() => note,
            _ if self.strip.filled.is_some() => {
                "Each new cell is the mex of what its moves leave.".into()
            }
            (_, Err(waiting)) => return cx.pending(ui, "the period", waiting),
            (_, Ok(Shown::Hidden)) => return,
            (_, Ok(Shown::Open(pattern))) => {
                let view = &mut self.pattern;
                match pattern.proved {
                    Some(period) => {
                        if clicked("Why?", "Why the period holds", Look::Switch(view.shows_proof)) {
                            view.shows_proof ^= true;
                            self.strip.first =
                                if view.shows_proof { period.preperiod } else { self.strip.first };
                        }
                        view.is_folded ^= can_fold
                            && clicked(
                                "Fold",
                                "Fold the table at its period",
                                Look::Switch(view.is_folded),
                            );
                    }
                    None => {
                        view.effort += u32::from(clicked(
                            "Look further",
                            "Look further for a period",
                            Look::Plain,
                        ))
                    }
                }
                pattern_sentence(**pattern)
            }
        };
        cx.say(ui, Prose::caption(text));
    }

    pub(super) fn folded(
        &mut self,
        ui: &mut Ui,
        (rules, period): (&Rules, Period),
        part: Option<usize>,
        proof: Option<&Slide>,
        cx: &mut ViewContext<'_>,
    ) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let rect = fill(ui, Needs::default());
        let folded = match cx.ask(FoldOf::table(rules, period)) {
            Ok(Shown::Open(folded)) => folded,
            Ok(Shown::Hidden) => {
                return cx.uncover_button(
                    ui,
                    rect,
                    "the folded table",
                    [Secret::Table(rules.clone())],
                );
            }
            Err(waiting) => return cx.pending_at(ui, "the exceptions", rect, &waiting),
        };

        let (all, shown) = folded.extent(to_size(rect.size()));
        let pagers = [
            (0, Icon::Up, "Earlier rows", false),
            (0, Icon::Down, "Later rows", true),
            (1, Icon::Left, "Earlier columns", false),
            (1, Icon::Right, "Later columns", true),
        ];
        steady(ui, "exceptions", cx.edition, 0.0, |ui| {
            split(ui, "exceptions", 0.0, |start, end| {
                end.spacing_mut().item_spacing.x = 0.0;
                for (axis, icon, name, is_forward) in
                    pagers.into_iter().filter(|&(axis, ..)| shown[axis] < all[axis])
                {
                    let (now, page) = (
                        self.pattern.first[axis].min(all[axis] - shown[axis]),
                        (shown[axis] - 1).max(1),
                    );
                    let next = if is_forward {
                        (now + page).min(all[axis] - shown[axis])
                    } else {
                        now.saturating_sub(page)
                    };
                    if Button::icon(icon, name).enabled(next != now).show(end).clicked() {
                        self.pattern.first[axis] = next;
                    }
                }
                let note = match folded.last_exception {
                    None => "There are no exceptions.".into(),
                    Some(last) if folded.exceptions == 1 => {
                        rich![Rich::inked("One exception", Ink::N), format!(", at size {last}.")]
                    }
                    Some(last) => rich![
                        Rich::inked(format!("{} exceptions", folded.exceptions), Ink::N),
                        format!(", the last at size {last}.")
                    ],
                };
                cx.say(start, Prose::caption(rich![note, " The bottom row is the pattern."]));
            })
        });
        self.cells(
            ui,
            ("Folded table", rect),
            &folded.figure(to_size(rect.size()), self.pattern.first),
            part,
            proof,
            cx,
        );
    }
}
