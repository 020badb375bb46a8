//! A whole position laid out to be played on: its piles, its boards and its sketches.

mod arrangement;
mod boards;
mod input;
mod piles;
mod spread;

use std::ops::Range;
use std::sync::Arc;

use arrangement::Columns;
pub(crate) use input::TableInput;
use kurbo::{Rect, Size};
pub(crate) use spread::Spread;

use crate::figure::{Figure, Ink, Tag, Type, paragraph, words};
use crate::game::{Canvas, Kind, Part, Played, Position};

/// Each game of a sum lies on a mat, under its rule.
const MAT: f64 = 8.0;
const TITLE: f64 = 22.0;

fn runs(position: &Position, together: impl Fn(&Part, &Part) -> bool) -> Vec<Range<usize>> {
    let ranges = position.parts().chunk_by(together).scan(0, |start, parts| {
        *start += parts.len();
        Some(*start - parts.len()..*start)
    });
    ranges.collect()
}

/// The parts that Explore shows together: a run of piles, the tokens on one graph, or one board.
pub(crate) fn panels(position: &Position) -> Vec<Range<usize>> {
    runs(position, |a, b| {
        (a.rules.is_pile() && b.rules.is_pile())
            || (a.rules == b.rules && a.rules.kind() == Kind::Token)
    })
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tabletop {
    pub(crate) spread: Arc<Spread>,
    /// A move that is drawn as about to be made.
    pub(crate) shown: Option<Played>,
    pub(crate) shows_values: bool,
    /// The colour of whoever is to move.
    pub(crate) ink: Ink,
    /// Whether each game of a sum has its whole rule written on it, and a move that is shown its label.
    pub(crate) is_worded: bool,
}

/// What one drawing of a table is made from.
struct Scene<'a> {
    spread: &'a Spread,
    input: &'a TableInput,
    shown: Option<Played>,
    shows_values: bool,
    ink: Ink,
    /// The width that is in view before any panning.
    width: f64,
}

impl Tabletop {
    pub(crate) fn new(position: &Position) -> Self {
        Self::of(&Arc::new(Spread::new(position)))
    }

    pub(crate) fn of(spread: &Arc<Spread>) -> Self {
        Self {
            spread: Arc::clone(spread),
            shown: None,
            shows_values: false,
            ink: Ink::Accent,
            is_worded: false,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.spread.now
    }

    /// How to move in a part, in a sentence.
    pub(crate) fn hint(part: &Part) -> String {
        let (mut canvas, piece) =
            (Canvas::new(Size::new(100.0, 100.0), 0, &[]), part.rules.piece());
        match part.rules.kind() {
            Kind::Pile if part.rules.value_is_size() => {
                "Choose a counter to take it and all those after it.".into()
            }
            Kind::Pile => format!("Choose each {} to take, or drag across them.", piece.name()),
            Kind::Token => "Choose a marked arrow to move a token along it.".into(),
            Kind::Board if let Some(game) = part.rules.sketched() => {
                match game.sketch(std::slice::from_ref(&part.state)).is_plain() {
                    true => "Choose a vertex to remove it and its neighbours.".into(),
                    false => "Choose an edge to cut it.".into(),
                }
            }
            Kind::Board | Kind::Number => {
                part.rules.draw(&part.state, &mut canvas);
                canvas.play_hint.into()
            }
        }
    }

    /// The parts of the start, in the runs that share their rules.
    fn games(&self) -> Vec<Range<usize>> {
        runs(&self.spread.start, |a, b| a.rules == b.rules && a.rules.kind() != Kind::Board)
    }

    /// The rule under a game's title, unless the title says it all.
    fn rule(&self, part: &Part, width: f64) -> Figure {
        if !self.is_worded || part.rules.title_is_rule() {
            return Figure::default();
        }
        let rule = words::both_ends(&part.rules.in_words(), 150);
        // The window rounds the size of type, which may make a line a little longer.
        paragraph(&rule.into(), Ink::Quiet.plain(12.0), width * 0.95)
    }

    fn least_rooms(&self, width: f64) -> Vec<Size> {
        let (games, parts) = (self.games(), self.spread.start.parts());
        let least = |game: &Range<usize>| {
            let first = &parts[game.start];
            let bare = match first.rules.is_pile() {
                true => piles::least_room(&parts[game.clone()], width),
                false => boards::least_room(&parts[game.clone()]),
            };
            match games.len() {
                1 => {
                    bare + Size::new(
                        0.0,
                        if first.rules.is_pile() && parts.len() == 1 { 24.0 } else { 0.0 },
                    )
                }
                _ => {
                    let width = bare.width.max(if self.is_worded { 250.0 } else { 160.0 });
                    let rule = self.rule(first, width - 4.0).size.height;
                    Size::new(width + 2.0 * MAT, bare.height + MAT + TITLE + 3.0 + rule)
                }
            }
        };
        games.iter().map(least).collect()
    }

    /// It is more than the room if the parts could not be made out in less.
    pub(crate) fn size(&self, room: Size) -> Size {
        room.max(Columns::best(&self.least_rooms(room.width), room).least())
    }

    pub(crate) fn figure(&self, room: Size, input: &TableInput) -> Figure {
        let (now, games, least) = (self.position(), self.games(), self.least_rooms(room.width));
        let columns = Columns::best(&least, room);
        let mut figure = Figure { size: room.max(columns.least()), ..Figure::default() };
        // Pieces that are picked up and make no move yet must not be taken for the move before them.
        let is_unfinished =
            input.pointed.is_some_and(|(part, _)| now.parts()[part].rules.is_pile());
        let own = input.previewed.clone().or(input.move_so_far(now).filter(|_| !is_unfinished));
        let scene = Scene {
            spread: &self.spread,
            input,
            shown: own.clone().or(self.shown.clone()),
            shows_values: self.shows_values,
            ink: self.ink,
            width: room.width,
        };
        let mut focus = None;
        for (game, mut area) in games.iter().cloned().zip(columns.areas(figure.size)) {
            let first = &self.spread.start.parts()[game.start];
            if games.len() > 1 {
                area = self.mat(&mut figure, area, game.clone());
            } else if !first.rules.is_pile() {
                for part in 0..now.parts().len() {
                    figure.spot(area, 8.0, Tag::Part(part), self.spoken(part));
                }
            }
            focus = focus.or(match first.rules.is_pile() {
                true => scene.piles(&mut figure, area, game),
                false => scene.board(&mut figure, area, game),
            });
        }
        figure.focus = focus.or(figure.focus.filter(|_| games.len() == 1 || scene.shown.is_some()));
        if let Some((played, focus)) =
            scene.shown.filter(|_| self.is_worded || own.is_some()).zip(focus)
        {
            let label = now.label(&played.mv);
            let rect = bubble(&mut figure, focus, &label, self.ink);
            if input.held.as_ref() == Some(&played) {
                figure.button(rect, 7.0, played.mv.tag(), format!("Make the move: {label}"));
            }
        }
        if now.parts().is_empty() {
            figure.label(room.to_rect().center(), "Nothing is left.", Ink::Quiet.plain(15.0));
        }
        figure
    }

    fn spoken(&self, part: usize) -> String {
        let board = &self.position().parts()[part];
        let state = board.rules.label_state(&board.state);
        format!("{}, {}", board.rules.title(), words::both_ends(&state, 200))
    }

    /// Returns the room that is left on it.
    fn mat(&self, figure: &mut Figure, area: Rect, game: Range<usize>) -> Rect {
        let (first, parts) = (&self.spread.start.parts()[game.start], self.spread.parts_from(game));
        figure.faded(0.5, |figure| figure.tile(area, 10.0, Some(Ink::Card), None));
        figure.tile(area, 10.0, None, Some(Ink::Line.pen(1.0)));
        let mut inside = area.inset((-MAT, -MAT / 2.0, -MAT, -MAT / 2.0));
        let mut title = words::both_ends(&first.rules.title(), (inside.width() / 10.0) as usize);
        if !first.rules.is_pile() {
            title = format!("{title} ({})", self.position().place(parts.start));
            let rect =
                Rect::from_origin_size(inside.origin(), (Type::width(&title, 14.0) + 8.0, TITLE));
            for part in parts {
                figure.spot(rect, 6.0, Tag::Part(part), self.spoken(part));
            }
        }
        figure.caption((inside.x0 + 4.0, inside.y0 + TITLE / 2.0), title, Ink::Text.bold(14.0));
        inside.y0 += TITLE;
        let rule = self.rule(first, inside.width() - 4.0);
        let corner = (inside.x0 + 4.0, inside.y0).into();
        inside.y0 += rule.size.height + 3.0;
        figure.inset(rule, corner);
        inside
    }

    /// The table small and without its words, to stand for the position.
    pub(crate) fn miniature(&self, room: Size) -> Figure {
        let large = room * (200.0 / room.height).max(1.0);
        let drawn = match self.position().parts() {
            // The buttons of such a board would be blank.
            [part] if !part.rules.is_pile() && part.rules.invention().is_some() => {
                super::thumbnail(part, large)
            }
            _ => self.figure(large, &TableInput::default()),
        };
        let mut drawn = drawn.without_type_under(f64::INFINITY);
        // A sketch keeps its place on the ground.
        if self.position().parts().iter().all(|part| part.rules.sketched().is_none()) {
            drawn = drawn.trimmed(2.0);
        }
        Figure { spots: Vec::new(), ..drawn.centred_in(room) }
    }
}

/// A move's label, over the things that it is about, or under them if there is no room above.
fn bubble(figure: &mut Figure, about: Rect, text: &str, ink: Ink) -> Rect {
    let text = words::both_ends(text, 36);
    let size = Size::new(Type::width(&text, 14.0) + 22.0, 28.0);
    let left = (about.center().x - size.width / 2.0).min(figure.size.width - size.width).max(0.0);
    let top =
        if about.y0 >= size.height + 6.0 { about.y0 - size.height - 6.0 } else { about.y1 + 6.0 };
    let rect = Rect::from_origin_size((left, top.min(figure.size.height - size.height)), size);
    figure.hide_labels_under(rect);
    figure.raised(|figure| {
        figure.tile(rect, 7.0, Some(ink), None);
        figure.label(rect.center(), text, Ink::Card.bold(14.0));
    });
    rect
}
