//! Choosing a legal move: by clicking on the table, from a list, or by typing what it leaves.

use eframe::egui::{Response, Ui};

use crate::draw::TableInput;
use crate::figure::{Tag, words};
use crate::game::{Leaves, Move, Position};
use crate::gui::widgets::{Button, Field, Look, menu, menu_heading, menu_item};
use crate::notation::parse_move;

/// The most moves of a pile that are looked through, and the most that get buttons or menu lines.
const SEARCHED: usize = 5_000;
const BUTTONS: usize = 6;
const LISTED: usize = 240;

#[derive(Default)]
pub(crate) struct MovePicker {
    input: TableInput,
    /// The moves that start at the counter that was clicked, where there are several.
    rivals: Vec<Move>,
    position: Option<Position>,
}

/// What one of the picker's buttons does.
#[derive(Clone)]
pub(crate) enum Control {
    Play(Move),
    Cancel,
    List,
}

impl MovePicker {
    /// Starts afresh if the position has changed. `None` means that no move may be made.
    pub(crate) fn input(
        &mut self,
        position: Option<&Position>,
        pointed: Option<Move>,
    ) -> &TableInput {
        if self.position.as_ref() != position {
            *self = Self { position: position.cloned(), ..Self::default() };
        }
        (self.input.is_playing, self.input.pointed) =
            (position.is_some(), pointed.or(self.rivals.first().cloned()));
        &self.input
    }

    /// Takes a click on the table. Returns the move, once it is settled.
    pub(crate) fn click(&mut self, tag: &Tag) -> Option<Move> {
        if let &Tag::Place { part, at } = tag {
            self.input.part = part;
            self.input.places.push(at);
            self.rivals.clear();
            return None;
        }
        let (mv, position) = (Move::from_tag(tag)?, self.position.as_ref()?);
        let part = &position.parts()[mv.part];
        let starting_alike = |leaves: Leaves| {
            let first = leaves.iter().position(|pile| *pile == mv.leaves[0])?;
            Some(Move {
                part: mv.part,
                leaves: leaves[first..].iter().chain(&leaves[..first]).cloned().collect(),
            })
        };
        let moves = part.first_moves(if part.rules.is_pile() { SEARCHED } else { 0 }).into_iter();
        self.rivals = std::iter::once(mv.clone())
            .chain(moves.filter_map(starting_alike).filter(|other| *other != mv))
            .take(BUTTONS)
            .collect();
        (self.rivals.len() == 1).then(|| self.settle(mv))
    }

    fn settle(&mut self, mv: Move) -> Move {
        *self = Self::default();
        mv
    }

    /// The buttons for the move in the making, or else the one that lists the moves.
    pub(crate) fn controls(&self) -> Vec<(Button, Control)> {
        let Some(position) = &self.position else { return Vec::new() };
        if self.input.places.is_empty() && self.rivals.is_empty() {
            return vec![(Button::new("List the moves").with_menu(), Control::List)];
        }
        let play = |mv: Move| {
            let (part, words) = (&position.parts()[mv.part], position.describe(&mv));
            let text = match part.size() {
                Some(_) => position.label(&mv),
                None => format!("Done: {}", words::uncapitalised(&words.brief)),
            };
            (Button::new(text).look(Look::Primary), Control::Play(mv))
        };
        let moves = self.rivals.iter().cloned().chain(self.input.move_so_far(position));
        moves
            .map(play)
            .chain([(Button::new("Cancel").named("Cancel the move"), Control::Cancel)])
            .collect()
    }

    /// Runs one of those buttons. Returns the move if one is chosen, and notes any that is pointed at.
    pub(crate) fn control(
        &mut self,
        control: Control,
        button: &Response,
        pointed: &mut Option<Tag>,
    ) -> Option<Move> {
        let chosen = match control {
            Control::Cancel => {
                if button.clicked() {
                    *self = Self::default();
                    button.ctx.request_repaint();
                }
                None
            }
            Control::Play(mv) => offered(button, mv, pointed),
            Control::List => {
                let (position, mut chosen) = (self.position.as_ref()?, None);
                menu(button, 340.0, |ui| chosen = list(ui, position, pointed));
                chosen
            }
        };
        chosen.map(|mv| self.settle(mv))
    }
}

fn offered(response: &Response, mv: Move, pointed: &mut Option<Tag>) -> Option<Move> {
    if response.hovered() || response.has_focus() {
        *pointed = Some(mv.tag());
    }
    response.clicked().then_some(mv)
}

/// The first moves of each part, and a field for any other.
fn list(ui: &mut Ui, position: &Position, pointed: &mut Option<Tag>) -> Option<Move> {
    let (mut chosen, each) = (None, LISTED / position.parts().len().max(1));
    for (index, part) in position.parts().iter().enumerate() {
        let mut moves = part
            .first_moves(each.min(40) + 1)
            .into_iter()
            .map(|leaves| Move { part: index, leaves });
        for mv in moves.by_ref().take(each.min(40)) {
            chosen = offered(
                &menu_item(ui, &words::both_ends(&position.describe(&mv).sentence, 90), "", false),
                mv,
                pointed,
            )
            .or(chosen);
        }
        if moves.next().is_some() {
            let name = format!("Leave {} as", position.place(index));
            menu_heading(ui, &name);
            let field = Field::new(ui.scope_id().with(&name), &name, String::new())
                .hint("Type, then Enter");
            let typed = field.on_enter().show(ui, None, |text| parse_move(position, index, text));
            if typed.value.is_some() {
                chosen = typed.value;
                ui.close();
            }
        }
    }
    chosen
}
