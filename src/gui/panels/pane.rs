//! A large diagram that can be pointed at, and played on.

use eframe::egui::{Ui, Vec2, vec2};

use super::move_picker::MovePicker;
use crate::draw::{Diagram, Layouts, TableInput};
use crate::figure::{Figure, Tag};
use crate::game::{Move, Position};
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{Motion, Needs, fill, show_figure, sideways, to_size};

const LEAST_HEIGHT: f32 = 96.0;

/// A diagram's tags are its own, so they link it only to the text beside it.
#[derive(Default)]
pub(super) struct DiagramPane {
    pub(super) picker: MovePicker,
    /// What was pointed at in the last frame, and what is in this one.
    pointed: Option<Tag>,
    pub(super) pointing: Option<Tag>,
    drawn: Option<((Diagram, kurbo::Size, f32, TableInput), Figure)>,
    /// The smallest figure of the diagram that can be read at a width and a scale.
    smallest: Option<((Diagram, f32, f32), kurbo::Size)>,
    motion: Motion,
}

/// What may be done with a diagram, and what stands out in it.
#[derive(Default)]
pub(super) struct Use<'a> {
    pub(super) moves_in: Option<&'a Position>,
    pub(super) can_choose: Option<&'a dyn Fn(&Tag) -> bool>,
    pub(super) marks: &'a [Tag],
    pub(super) layouts: Layouts,
}

pub(super) enum Clicked {
    Move(Move),
    Tag(Tag),
}

impl DiagramPane {
    pub(super) fn pointed(&self) -> Option<&Tag> {
        self.pointed.as_ref()
    }

    /// Takes the fill, and as much height as its type needs to be read.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        diagram: &Diagram,
        scale: f32,
        usage: Use<'_>,
    ) -> Option<Clicked> {
        let least = self.least_size(diagram, ui.available_width(), scale);
        let rect = fill(
            ui,
            Needs::new(least.y, if is_narrow(ui) { least.y * 1.15 } else { 280.0 * scale }),
        );
        let previewed = self
            .pointed
            .as_ref()
            .and_then(Move::from_tag)
            .filter(|mv| diagram.position().is_some_and(|position| position.allows(mv)));
        let key = (
            diagram.clone(),
            to_size(rect.size().max(least)),
            scale,
            TableInput {
                layouts: usage.layouts,
                ..self.picker.input(usage.moves_in, previewed).clone()
            },
        );
        if self.drawn.as_ref().is_none_or(|(drawn, _)| *drawn != key) {
            let figure = diagram.figure(key.1 / f64::from(scale), &key.3).scaled(scale.into());
            self.drawn = Some((key, figure));
        }
        let (_, figure) = self.drawn.as_mut()?;
        let is_move = |tag: &Tag| {
            usage.moves_in.is_some() && matches!(tag, Tag::Place { .. } | Tag::Move { .. })
        };
        for spot in &mut figure.spots {
            spot.active = is_move(&spot.tag)
                || usage.can_choose.is_some_and(|can_choose| can_choose(&spot.tag));
        }
        let is_lit = |tag: &Tag| usage.marks.contains(tag) || self.pointed.as_ref() == Some(tag);
        let touch = sideways(ui, rect, least.x, |ui, corner| {
            show_figure(ui, "Large diagram", corner, &self.motion.towards(ui, figure), is_lit)
        });
        self.pointing = touch.pointed;
        let tag = touch.chosen?;
        ui.request_repaint();
        if is_move(&tag) {
            self.picker.click(&tag).map(Clicked::Move)
        } else {
            Some(Clicked::Tag(tag))
        }
    }

    fn least_size(&mut self, diagram: &Diagram, width: f32, scale: f32) -> Vec2 {
        self.smallest.take_if(|((old, old_width, old_scale), _)| {
            (&*old, *old_width, *old_scale) != (diagram, width, scale)
        });
        let (_, size) = self.smallest.get_or_insert_with(|| {
            let room = diagram.least_room(to_size(vec2(width / scale, LEAST_HEIGHT)));
            ((diagram.clone(), width, scale), room * f64::from(scale))
        });
        vec2(size.width as f32, size.height as f32)
    }

    pub(super) fn end_frame(&mut self, ui: &Ui) {
        if std::mem::replace(&mut self.pointed, self.pointing.take()) != self.pointed {
            ui.request_repaint();
        }
    }

    /// The picker's buttons, added to the layout.
    pub(super) fn controls(&mut self, ui: &mut Ui) -> Option<Move> {
        let mut chosen = None;
        for (button, control) in self.picker.controls() {
            chosen = self.picker.control(control, &button.show(ui), &mut self.pointing).or(chosen);
        }
        chosen
    }
}
