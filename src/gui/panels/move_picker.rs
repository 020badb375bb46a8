//! Choosing a legal move: on the table, from a list, or by typing what it leaves.

use eframe::egui::{Response, Ui};
use itertools::Itertools;

use crate::draw::TableInput;
use crate::figure::{Tag, words};
use crate::game::{Move, Place, Played, Position};
use crate::gui::widgets::{Button, Field, Look, menu, menu_heading, menu_item};
use crate::notation::parse_move;

/// The most moves that get buttons, and that get lines in the menu.
const BUTTONS: usize = 3;
const LISTED: usize = 240;

#[derive(Default)]
pub(crate) struct MovePicker {
    input: TableInput,
    /// The move that a first tap has shown, which a second will make.
    tapped: Option<(Played, Place)>,
    position: Option<Position>,
    /// Whether the last thing tried on the table was no move.
    pub(crate) has_missed: bool,
}

/// What one of the picker's buttons does.
#[derive(Clone)]
pub(crate) enum Control {
    Play(Played),
    Cancel,
    List,
}

impl MovePicker {
    /// Starts afresh if the position has changed. `None` means that no move may be made.
    pub(crate) fn open(&mut self, position: Option<&Position>) {
        if self.position.as_ref() != position {
            *self = Self { position: position.cloned(), ..Self::default() };
        }
    }

    /// The table as it is to be drawn while something is pointed at.
    pub(crate) fn input(&self, table: Option<&Position>, pointed: Option<&Tag>) -> TableInput {
        let at_place = |part: usize, at: Place| {
            let played = self.input.with(self.position.as_ref()?, part, at)?.1.played(part);
            Some((played, Some((part, at))))
        };
        let named = |tag: &Tag| {
            let (mv, table) =
                Move::from_tag(tag).zip(table).filter(|(mv, table)| table.allows(mv))?;
            let offered = self.offered().into_iter().find(|played| played.mv == mv);
            Some((Some(offered.unwrap_or_else(|| Played::new(table, mv))), None))
        };
        let tapped = self
            .tapped
            .clone()
            .map(|(played, at)| (Some(played.clone()), Some((played.mv.part, at))));
        let held = self.offered().into_iter().next();
        let shown = match pointed {
            Some(tag) if self.holds(tag) => None,
            Some(&Tag::Place { part, at }) => at_place(part, at),
            other => other.and_then(named),
        };
        let (previewed, pointed) = shown.or(tapped).unwrap_or_default();
        let is_playing = self.position.is_some();
        TableInput { is_playing, previewed, pointed, held, ..self.input.clone() }
    }

    /// Whether `tag` is the move that waits to be confirmed.
    pub(crate) fn holds(&self, tag: &Tag) -> bool {
        matches!(tag, Tag::Move { .. })
            && self.offered().first().is_some_and(|played| played.mv.tag() == *tag)
    }

    pub(crate) fn confirm(&mut self) -> Option<Played> {
        let played = self.offered().into_iter().next()?;
        Some(self.settle(played))
    }

    /// How many pieces of a pile have been picked up, if no move takes just those.
    pub(crate) fn unplayable_count(&self) -> Option<u64> {
        let part = self.position.as_ref()?.parts().get(self.input.part)?;
        let gesture = part.size().and_then(|_| part.gesture(&self.input.places))?;
        gesture.leaves.is_none().then(|| gesture.pieces.end - gesture.pieces.start)
    }

    /// Takes a choice on the table. Returns the move, once it is settled.
    pub(crate) fn choose(&mut self, part: usize, at: Place, is_tap: bool) -> Option<Played> {
        let position = self.position.as_ref()?;
        let (places, gesture) = self.input.with(position, part, at)?;
        let on_show =
            self.tapped.take().map(|(played, _)| played).or(self.input.move_so_far(position));
        self.has_missed = false;
        match gesture.clone().played(part).filter(|_| !gesture.can_go_on) {
            Some(played) if is_tap && on_show.as_ref() != Some(&played) => {
                self.input.places.truncate(places.len() - 1);
                self.tapped = Some((played, at));
            }
            Some(played) => return Some(self.settle(played)),
            None => (self.input.part, self.input.places) = (part, places),
        }
        None
    }

    /// A drag begins here. On a board, a place that is a whole move leaves it to where the drag ends.
    pub(crate) fn pick_up(&mut self, part: usize, at: Place) {
        let Some(board) = self.position.as_ref().and_then(|position| position.parts().get(part))
        else {
            return;
        };
        let holds =
            board.rules.is_pile() || board.gesture(&[at]).is_some_and(|gesture| gesture.can_go_on);
        (self.input.part, self.input.places) = (part, Vec::from_iter(holds.then_some(at)));
        (self.tapped, self.has_missed) = (None, false);
    }

    /// Whether a drag could end here.
    pub(crate) fn can_drop(&self, part: usize, at: Place) -> bool {
        let goes_on = |position| self.input.continued(position, part, at).is_some();
        self.input.places.is_empty() || self.position.as_ref().is_some_and(goes_on)
    }

    /// A drag ends here, or where there is no place.
    pub(crate) fn drop_at(&mut self, place: Option<(usize, Place)>) -> Option<Played> {
        match place.filter(|&(part, at)| self.can_drop(part, at)) {
            Some((part, at)) if self.position.as_ref()?.parts()[part].rules.is_pile() => {
                let run = self
                    .input
                    .with(self.position.as_ref()?, part, at)
                    .and_then(|(_, run)| run.played(part));
                self.miss();
                run.map(|played| self.settle(played))
            }
            Some((part, at)) => self.choose(part, at, false),
            None => {
                self.miss();
                None
            }
        }
    }

    /// Lets go of the move in the making, and notes that nothing was done.
    pub(crate) fn miss(&mut self) {
        *self = Self { position: self.position.take(), has_missed: true, ..Self::default() };
    }

    fn settle(&mut self, played: Played) -> Played {
        *self = Self::default();
        played
    }

    /// The moves that what has been chosen so far may mean.
    fn offered(&self) -> Vec<Played> {
        let Some(position) = &self.position else { return Vec::new() };
        let part = self.input.part;
        match (&self.tapped, &self.input.places[..]) {
            (Some((played, _)), _) => vec![played.clone()],
            (None, &[[piece, _]]) if position.parts()[part].rules.is_pile() => {
                let all = position.parts()[part].gestures_at(piece).into_iter();
                all.filter_map(|gesture| gesture.played(part)).take(BUTTONS).collect()
            }
            (None, _) => Vec::from_iter(self.input.move_so_far(position)),
        }
    }

    /// A click on the bare table lets go of the move in the making, which is no mistake.
    pub(crate) fn click_beside(&mut self) {
        let was_under_way = self.is_under_way();
        self.miss();
        self.has_missed = !was_under_way;
    }

    /// The move that is on show, and needs only to be confirmed.
    pub(crate) fn unconfirmed(&self) -> Option<Move> {
        self.offered().into_iter().exactly_one().ok().map(|played| played.mv)
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.tapped.is_some() || !self.input.places.is_empty()
    }

    /// The buttons for the move in the making, or else the one that lists the moves.
    pub(crate) fn controls(&self) -> Vec<(Button, Control)> {
        let Some(position) = &self.position else { return Vec::new() };
        if !self.is_under_way() {
            return vec![(Button::new("List the moves").with_menu(), Control::List)];
        }
        let play = |played: Played| {
            let text = match position.parts()[played.mv.part].size() {
                Some(_) => position.label(&played.mv),
                None => format!("Done: {}", words::uncapitalised(&position.label(&played.mv))),
            };
            (Button::new(words::both_ends(&text, 44)).look(Look::Primary), Control::Play(played))
        };
        let cancel = (Button::new("Cancel").named("Cancel the move"), Control::Cancel);
        self.offered().into_iter().map(play).chain([cancel]).collect()
    }

    /// Runs one of those buttons. Returns the move if one is chosen, and notes any that is pointed at.
    pub(crate) fn control(
        &mut self,
        control: Control,
        button: &Response,
        pointed: &mut Option<Tag>,
    ) -> Option<Played> {
        let chosen = match control {
            Control::Cancel => {
                if button.clicked() {
                    *self = Self::default();
                    button.ctx.request_repaint();
                }
                None
            }
            Control::Play(played) => offered(button, played.mv.clone(), pointed).map(|_| played),
            Control::List => {
                let (position, mut chosen) = (self.position.as_ref()?, None);
                menu(button, 340.0, |ui| chosen = list(ui, position, pointed));
                chosen.map(|mv| Played::new(position, mv))
            }
        };
        chosen.map(|played| self.settle(played))
    }
}

pub(super) fn offered(response: &Response, mv: Move, pointed: &mut Option<Tag>) -> Option<Move> {
    if response.hovered() || response.has_focus() {
        *pointed = Some(mv.tag());
    }
    response.clicked().then_some(mv)
}

/// The first moves of each part, and a field for any other.
fn list(ui: &mut Ui, position: &Position, pointed: &mut Option<Tag>) -> Option<Move> {
    let (mut chosen, each) = (None, LISTED / position.parts().len().max(1));
    for (index, part) in position.parts().iter().enumerate() {
        let (most, place) = (each.min(40), position.place(index));
        let moves = part.first_moves(most + 1);
        if moves.len() > most {
            let name = match position.parts().len() {
                1 => "Type what to leave".into(),
                _ => format!("Leave {place} as"),
            };
            menu_heading(ui, &name);
            let field = Field::new(ui.scope_id().with(&name), &name, String::new())
                .hint("Type, then Enter");
            let typed = field.on_enter().show(ui, None, |text| parse_move(position, index, text));
            if typed.value.is_some() {
                chosen = typed.value;
                ui.close();
            }
        }
        for mv in moves.into_iter().take(most).map(|leaves| Move { part: index, leaves }) {
            let text = words::both_ends(&position.describe(&mv).sentence, 90);
            chosen = offered(&menu_item(ui, &text, "", false), mv, pointed).or(chosen);
        }
    }
    chosen
}
