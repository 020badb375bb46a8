//! One slide: its diagram, its two passages, and the choice that it offers.

use eframe::egui::{Rect, Ui, vec2};
use itertools::Itertools;

use super::move_picker::Control;
use super::pane::{Clicked, DiagramPane, Use};
use super::passage::{blocks_height, show_blocks};
use crate::draw::{Layouts, Tabletop};
use crate::explain::{Block, Choice, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, fitting_type, rich};
use crate::gui::theme::{BODY, CAPTION, CONTROL, GAP, Inks, LABEL};
use crate::gui::widgets::{
    Button, Field, Look, Prose, cards, flow, inset, is_scrolled, start_at_top, within,
};
use crate::teach::{DeckEvent, Turn};

/// With less width, the words go over the picture.
const SIDE_BY_SIDE: f32 = 600.0;

#[derive(Default)]
pub(crate) struct SlideView {
    pane: DiagramPane,
}

enum InvitationButton {
    Choice(Choice),
    Picker(Control),
}

/// The box that says "Your turn", laid out for one size of type.
struct Invitation {
    prompt: Rich,
    buttons: Vec<(Button, InvitationButton)>,
    /// Where the buttons go, and then the field if there is one.
    places: Vec<Rect>,
    margin: f32,
    prompt_height: f32,
}

impl Invitation {
    fn height(&self) -> f32 {
        2.0 * self.margin
            + self.prompt_height
            + self.places.last().map_or(0.0, |last| last.bottom() + self.margin * 0.6)
    }
}

impl SlideView {
    /// `scale` is how much larger than usual everything is to be.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        slide: &Slide,
        layouts: &Layouts,
        scale: f32,
    ) -> Option<DeckEvent> {
        let is_wide = ui.available_width() >= SIDE_BY_SIDE;
        let [picture, words] = if is_wide {
            cards(ui, [("Diagram", 0.55), ("Argument", 0.45)], true)
        } else {
            // Next must be seen to change the words, even where the picture is out of view.
            let [words, picture] = cards(ui, [("Argument", 0.0), ("Diagram", 1.0)], false);
            [picture, words]
        };
        // Type can be fitted only to a card whose height does not come from its text.
        let is_fitted = is_wide && !is_scrolled(ui);

        let chosen = picture.card(ui, |ui| self.picture(ui, slide, layouts, is_fitted, scale));
        let pressed = words.card(ui, |ui| {
            start_at_top(ui, &slide.title);
            let margin = 10.0 * (scale - 1.0);
            let room = is_fitted.then_some(ui.max_rect().height() - margin);
            ui.add_space(margin);
            inset(ui, "passages", [margin; 2], |ui| self.words(ui, slide, room, scale))
        });

        let event = chosen.map(DeckEvent::Choose).or(pressed);
        if event.is_some() {
            self.pane.pointing = None;
        }
        self.pane.end_frame(ui);
        event
    }

    /// Returns what was chosen in it.
    fn picture(
        &mut self,
        ui: &mut Ui,
        slide: &Slide,
        layouts: &Layouts,
        is_fitted: bool,
        scale: f32,
    ) -> Option<Choice> {
        let (diagram, ask) = (slide.diagram()?, slide.ask.as_ref());
        let moves_in = match ask {
            Some(Prompt { others: Others::Moves(position), .. }) => Some(position),
            _ => None,
        };
        let can_choose = |tag: &Tag| ask.is_some_and(|ask| ask.choice_at(tag).is_some());
        let usage = Use {
            moves_in,
            can_choose: Some(&can_choose),
            marks: &slide.marks,
            layouts: layouts.clone(),
            taker: None,
        };

        let scale = if is_fitted && scale > 1.0 {
            self.pane.fitting_scale(diagram, ui.max_rect().size(), scale)
        } else {
            scale
        };
        match self.pane.show(ui, diagram, scale, usage)? {
            Clicked::Move(played) => Some(Choice::Move(played.mv)),
            Clicked::Tag(tag) => ask?.choice_at(&tag),
        }
    }

    fn invitation(&self, ui: &Ui, ask: &Prompt, size: f32, width: f32) -> Invitation {
        let (scale, margin) = ((size * 0.85 / LABEL).max(1.0), size * 0.6);
        let choices = ask.buttons.iter().map(|(text, choice)| {
            (
                Button::new(text).look(Look::Tinted(Ink::Card, Ink::Text)),
                InvitationButton::Choice(choice.clone()),
            )
        });
        let picker = self
            .pane
            .picker
            .controls()
            .into_iter()
            .map(|(button, control)| (button, InvitationButton::Picker(control)));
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
        Invitation { prompt, buttons, places, margin, prompt_height }
    }

    /// The height of the passages and of any invitation, in type of this size.
    fn height(&self, ui: &Ui, slide: &Slide, size: f32) -> f32 {
        let width = ui.available_width();
        let mut height = 0.0;
        for blocks in [&slide.general, &slide.words] {
            height += blocks_height(ui, blocks, size, width, size * 0.5);
        }
        if !slide.general.is_empty() {
            let headings = if slide.words.is_empty() && !slide.is_hidden { 1.0 } else { 2.0 };
            height += headings * size * 1.9;
        }
        if let Some(ask) = &slide.ask {
            height += self.invitation(ui, ask, size, width).height() + size * 0.3;
        }
        height
    }

    fn passage(&mut self, ui: &mut Ui, blocks: &[Block], size: f32) {
        if let Some(tag) = show_blocks(ui, blocks, size, self.pane.pointed()) {
            self.pane.pointing = Some(tag);
        }
        ui.add_space(size * 0.4);
    }

    /// The passages, in the largest type that fits in the height `room`.
    fn words(
        &mut self,
        ui: &mut Ui,
        slide: &Slide,
        room: Option<f32>,
        scale: f32,
    ) -> Option<DeckEvent> {
        let width = ui.available_width();
        let largest = (BODY + 2.0).max(width / 22.0 / scale).min(19.0) * scale;
        let size = match room {
            Some(room) => fitting_type(CAPTION.into()..=largest.into(), room.into(), |size| {
                self.height(ui, slide, size as f32).into()
            }) as f32,
            None => BODY * scale,
        };
        let heading = |ui: &mut Ui, text: &str| {
            Prose::caption(text).size((size * 0.8).max(CAPTION)).show(ui);
            ui.add_space(-size * 0.4);
        };

        ui.spacing_mut().item_spacing = vec2(GAP, size * 0.5);
        if !slide.general.is_empty() {
            heading(ui, Slide::GENERAL);
            self.passage(ui, &slide.general, size);
            if slide.is_hidden || !slide.words.is_empty() {
                heading(ui, Slide::HERE);
            }
        }
        if slide.is_hidden {
            let uncover = Button::new("Uncover this step").scaled((size / BODY).max(1.0));
            return uncover.show(ui).clicked().then_some(DeckEvent::Turn(Turn::Next));
        }
        self.passage(ui, &slide.words, size);

        let ask = slide.ask.as_ref()?;
        self.your_turn(ui, ask, self.invitation(ui, ask, size, width), size).map(DeckEvent::Choose)
    }

    fn your_turn(
        &mut self,
        ui: &mut Ui,
        ask: &Prompt,
        invitation: Invitation,
        size: f32,
    ) -> Option<Choice> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), invitation.height()));
        ui.painter().rect_filled(rect, 8.0, ui.ink(Ink::AccentWash));
        let inside = rect.shrink(invitation.margin);
        Prose::new(invitation.prompt).size(size * 0.92).show(&mut within(ui, "prompt", inside));
        let corner =
            inside.min.to_vec2() + vec2(0.0, invitation.prompt_height + invitation.margin * 0.6);
        let mut places = invitation.places.into_iter().map(|place| place.translate(corner));
        let mut chosen = None;
        for (index, ((button, offer), place)) in
            invitation.buttons.into_iter().zip(places.by_ref()).enumerate()
        {
            let response = button.at(ui, ui.scope_id().with(("offer", index)), place);
            chosen = chosen.or(match offer {
                InvitationButton::Choice(choice) => response.clicked().then_some(choice),
                InvitationButton::Picker(control) => self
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
