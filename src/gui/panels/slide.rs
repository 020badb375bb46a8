//! One slide: its diagram, its two passages, and the choice that it offers.

use eframe::egui::{Rect, Ui, vec2};
use itertools::Itertools;

use super::move_picker::Control;
use super::pane::{Clicked, DiagramPane, Use};
use super::passage::{blocks_height, show_blocks};
use crate::draw::{Layouts, Tabletop};
use crate::explain::{Choice, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, rich};
use crate::gui::theme::{BODY, CAPTION, CONTROL, GAP, Inks, LABEL};
use crate::gui::widgets::{
    Button, Field, Look, Prose, card, cards, flow, inset, is_scrolled, start_at_top, within,
};

/// A slide as it is to be shown.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a> {
    pub(crate) slide: &'a Slide,

    pub(crate) layouts: &'a Layouts,
}

pub(crate) enum Event {
    Uncover,
    Choose(Choice),
}

#[derive(Default)]
pub(crate) struct SlideView {
    pane: DiagramPane,
}

enum TurnButton {
    Choice(Choice),
    Picker(Control),
}

/// The box that says "Your turn", laid out for one size of type.
struct Turn {
    prompt: Rich,
    buttons: Vec<(Button, TurnButton)>,
    /// Where the buttons go, and then the field if there is one.
    places: Vec<Rect>,
    margin: f32,
    prompt_height: f32,
}

impl Turn {
    fn height(&self) -> f32 {
        2.0 * self.margin
            + self.prompt_height
            + self.places.last().map_or(0.0, |last| last.bottom() + self.margin * 0.6)
    }
}

impl SlideView {
    /// `scale` is how much larger than usual everything is to be.
    pub(crate) fn show(&mut self, ui: &mut Ui, showing: Showing<'_>, scale: f32) -> Option<Event> {
        let ask = showing.slide.ask.as_ref();
        let moves_in = ask.and_then(|ask| {
            if let Others::Moves(position) = &ask.others { Some(position) } else { None }
        });
        let can_choose = |tag: &Tag| ask.is_some_and(|ask| ask.choice_at(tag).is_some());
        let usage = Use {
            moves_in,
            can_choose: Some(&can_choose),
            marks: &showing.slide.marks,
            layouts: showing.layouts.clone(),
            taker: None,
        };
        let is_wide = ui.available_width() >= 600.0;
        let [picture, words] = if is_wide {
            cards(ui, [("Diagram", 0.55), ("Argument", 0.45)], true)
        } else {
            // Next must be seen to change the words, even where the picture is out of view.
            let [words, picture] = cards(ui, [("Argument", 0.0), ("Diagram", 1.0)], false);
            [picture, words]
        };
        // Type can be fitted only to a card whose height does not come from its text.
        let is_fitted = is_wide && !is_scrolled(ui);
        let clicked = card(ui, "Diagram", picture, |ui| {
            let (diagram, room) = (&showing.slide.diagram, ui.max_rect().size());
            let scale = if is_fitted && scale > 1.0 {
                self.pane.fitting_scale(diagram, room, scale)
            } else {
                scale
            };
            self.pane.show(ui, diagram, scale, usage)
        });
        let clicked = clicked.and_then(|chosen| match chosen {
            Clicked::Move(played) => Some(Choice::Move(played.mv)),
            Clicked::Tag(tag) => ask?.choice_at(&tag),
        });
        let event = card(ui, "Argument", words, |ui| {
            start_at_top(ui, &showing.slide.title);
            let (margin, height) = (10.0 * (scale - 1.0), ui.max_rect().height());
            ui.add_space(margin);
            inset(ui, "passages", [margin; 2], |ui| {
                self.words(ui, showing.slide, is_fitted.then_some(height - margin), scale)
            })
        });
        let event = clicked.map(Event::Choose).or(event);
        if event.is_some() {
            self.pane.pointing = None;
            ui.request_repaint();
        }
        self.pane.end_frame(ui);
        event
    }

    fn turn(&self, ui: &Ui, ask: &Prompt, size: f32, width: f32) -> Turn {
        let (scale, margin) = ((size * 0.85 / LABEL).max(1.0), size * 0.6);
        let choices = ask.buttons.iter().map(|(text, choice)| {
            (
                Button::new(text).look(Look::Tinted(Ink::Card, Ink::Text)),
                TurnButton::Choice(choice.clone()),
            )
        });
        let picker = self
            .pane
            .picker
            .controls()
            .into_iter()
            .map(|(button, control)| (button, TurnButton::Picker(control)));
        let buttons: Vec<_> =
            choices.chain(picker).map(|(button, offer)| (button.scaled(scale), offer)).collect();
        let widths = buttons
            .iter()
            .map(|(button, _)| button.width(ui).max(button.height()))
            .chain(ask.typed().map(|_| 150.0 * scale));
        let room = width - 2.0 * margin;
        let tallest = buttons
            .iter()
            .map(|(button, _)| button.size(ui, room).y)
            .fold(CONTROL * scale, f32::max);
        let places = flow(widths, room, tallest, 4.0 * scale);
        let hint = match &ask.others {
            Others::Moves(position) => {
                position.parts().iter().map(Tabletop::hint).unique().join(" ")
            }
            _ => String::new(),
        };
        let prompt =
            rich![Rich::strong("Your turn. "), format!("{} {hint}", ask.prompt).trim_end()];
        let prompt_height =
            Prose::new(prompt.clone()).size(size * 0.92).height(ui, width - 2.0 * margin);
        Turn { prompt, buttons, places, margin, prompt_height }
    }

    /// The passages, in the largest type that fits in the height `room`.
    fn words(
        &mut self,
        ui: &mut Ui,
        slide: &Slide,
        room: Option<f32>,
        scale: f32,
    ) -> Option<Event> {
        let (width, is_covered) = (ui.available_width(), slide.is_hidden);
        let passages = [("In general", &slide.general), ("On this position", &slide.here)];
        let passages = passages.into_iter().filter(|(_, blocks)| {
            !blocks.is_empty() || (is_covered && std::ptr::eq(*blocks, &slide.here))
        });
        let is_headed = !slide.general.is_empty();

        let height = |size: f32| {
            let text = passages.clone().map(|(_, blocks)| {
                blocks_height(ui, blocks, size, width, size * 0.5)
                    + if is_headed { size * 1.9 } else { 0.0 }
            });
            text.sum::<f32>()
                + slide
                    .ask
                    .as_ref()
                    .map_or(0.0, |ask| self.turn(ui, ask, size, width).height() + size * 0.3)
        };
        let largest = (BODY + 2.0).max(width / 22.0 / scale).min(19.0) * scale;
        let sizes = (CAPTION as u32..=largest as u32).rev().map(|size| size as f32);
        let size = room.map_or(BODY * scale, |room| {
            { sizes }.find(|&size| height(size) <= room).unwrap_or(CAPTION)
        });
        let mut event = None;

        ui.spacing_mut().item_spacing = vec2(GAP, size * 0.5);
        for (heading, blocks) in passages {
            if is_headed {
                Prose::caption(heading).size((size * 0.8).max(CAPTION)).show(ui);
                ui.add_space(-size * 0.4);
            }
            if is_covered && std::ptr::eq(blocks, &slide.here) {
                let button = Button::new("Uncover this step").scaled((size / BODY).max(1.0));
                event = button.show(ui).clicked().then_some(Event::Uncover);
            } else {
                self.pane.pointing = show_blocks(ui, blocks, size, self.pane.pointed())
                    .or(self.pane.pointing.take());
            }
            ui.add_space(size * 0.4);
        }
        if let Some(ask) = &slide.ask {
            event =
                self.your_turn(ui, ask, self.turn(ui, ask, size, width), size).map(Event::Choose);
        }
        event
    }

    fn your_turn(&mut self, ui: &mut Ui, ask: &Prompt, turn: Turn, size: f32) -> Option<Choice> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), turn.height()));
        ui.painter().rect_filled(rect, 8.0, ui.ink(Ink::AccentWash));
        let inside = rect.shrink(turn.margin);
        Prose::new(turn.prompt).size(size * 0.92).show(&mut within(ui, "prompt", inside));
        let corner = inside.min.to_vec2() + vec2(0.0, turn.prompt_height + turn.margin * 0.6);
        let mut places = turn.places.into_iter().map(|place| place.translate(corner));
        let mut chosen = None;
        for (index, ((button, offer), place)) in
            turn.buttons.into_iter().zip(places.by_ref()).enumerate()
        {
            let response = button.at(ui, ui.scope_id().with(("offer", index)), place);
            chosen = chosen.or(match offer {
                TurnButton::Choice(choice) => response.clicked().then_some(choice),
                TurnButton::Picker(control) => self
                    .pane
                    .picker
                    .control(control, &response, &mut self.pane.pointing)
                    .map(|played| Choice::Move(played.mv)),
            });
        }
        if let Some(((name, reading), place)) = ask.typed().zip(places.next()) {
            let field = Field::new(ui.scope_id().with(name), name, String::new())
                .hint(name)
                .size((size * 0.85).max(LABEL));
            chosen = chosen.or(field.on_enter().at(ui, place, reading).value);
        }
        chosen
    }
}
