//! The ladders of puzzles, and one puzzle as it is played.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::skills::skills;
use crate::draw::{Spread, Tabletop, stars};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::panels::{PlayView, paint_cloth};
use crate::gui::theme::{BODY, GAP, HEADING, LABEL, TITLE, gutter};
use crate::gui::widgets::{
    Button, CardGrid, Look, Needs, Prose, column, fill, fill_card, fill_column, inset, line, paint,
    side_by_side, split, strip, to_size, whole_card,
};
use crate::teach::{
    AllPuzzles, Change, Learner, Match, Puzzle, PuzzleSet, RUNGS, Rung, SavedMatch, ladders,
};

/// With less width, nothing stands beside the ladders. With less again, a ladder's rungs go under its name.
const WITH_SIDE: f32 = 900.0;
const RUNGS_IN_A_LINE: f32 = 700.0;
const SIDE: f32 = 290.0;
const DISC: f32 = 44.0;

#[derive(Default)]
pub(super) struct Puzzles {
    playing: Option<(Rung, Match, PlayView)>,
    /// The ladder that was last played. There is none until the learner's record has been looked up.
    ladder: Option<usize>,
    /// What was last put on record, to come back to.
    recorded: Option<(String, SavedMatch)>,
}

enum Press {
    Play(Rung),
    Leave,
    Practise,
}

fn task(puzzle: &Puzzle) -> String {
    match puzzle.winning_moves {
        1 => "You move first. Just one move wins.".into(),
        moves => {
            format!("You move first. {} win.", words::capitalised(&words::count(moves, "move")))
        }
    }
}

fn picture(ui: &Ui, rect: Rect, position: &Position) {
    paint_cloth(ui, rect);
    let (inside, spread) = (rect.shrink(GAP), Spread::new(position).into());
    paint(ui, inside.min, &Tabletop::of(&spread).miniature(to_size(inside.size())));
}

impl Puzzles {
    pub(super) fn game(&mut self) -> Option<&mut Match> {
        self.playing.as_mut().map(|(_, game, _)| game)
    }

    fn begin(&mut self, rung: Rung, all: &PuzzleSet, learner: &Learner) {
        self.playing = Some((rung, rung.begin(all.at(rung), learner), PlayView::default()));
        self.ladder = Some(rung.ladder);
    }

    /// Returns whether practice has been asked for.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
        let all = match cx.ask(AllPuzzles) {
            Ok(all) => all,
            Err(waiting) => {
                cx.pending_card(ui, "the puzzles", &waiting);
                return false;
            }
        };
        let learner = cx.progress.learner();
        if self.ladder.is_none() {
            self.ladder = Some(0);
            if let Some(rung) = Rung::underway(learner) {
                self.begin(rung, &all, learner);
            }
        }

        ui.spacing_mut().item_spacing.y = gutter(ui);
        let press = match &mut self.playing {
            Some((rung, game, view)) => {
                let press = whole_card(ui, "Puzzle", |ui| {
                    header(ui, *rung, all.at(*rung), game.stars(), learner)
                });
                view.show(ui, game, cx);
                press
            }
            None => {
                overview(ui, &all, Rung::first_unsolved(self.ladder.unwrap_or(0), learner), learner)
            }
        };
        self.keep_on_record(cx);

        match press {
            Some(Press::Play(rung)) => self.begin(rung, &all, learner),
            Some(Press::Leave) => self.playing = None,
            Some(Press::Practise) => return true,
            None => return false,
        }
        cx.redraw();
        false
    }

    fn keep_on_record(&mut self, cx: &mut ViewContext<'_>) {
        let underway =
            self.playing.as_ref().and_then(|(rung, game, _)| Some((rung.key(), game.underway()?)));
        if underway != self.recorded {
            self.recorded.clone_from(&underway);
            cx.record([Change::Puzzling(underway)]);
        }
    }
}

/// `won` is the stars of the game on the table, once it has been won.
fn header(
    ui: &mut Ui,
    rung: Rung,
    puzzle: &Puzzle,
    won: Option<u8>,
    learner: &Learner,
) -> Option<Press> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut press = None;
    split(ui, "puzzle", 200.0, |start, end| {
        line(start, "name", |ui| {
            if Button::new("← Puzzles")
                .named("Back to the puzzles")
                .look(Look::Tab(false))
                .small()
                .show(ui)
                .clicked()
            {
                press = Some(Press::Leave);
            }
            Prose::heading(rung.title(), HEADING).show(ui);
        });
        let (_, rect) = end.allocate_space(vec2(84.0, 28.0));
        paint(end, rect.min, &stars(won.unwrap_or(0), to_size(rect.size())));
        if won.is_some()
            && let Some(next) = rung.next(learner)
            && Button::new("Next puzzle →").look(Look::Primary).show(end).clicked()
        {
            press = Some(Press::Play(next));
        }
    });

    let text = match won {
        Some(3) => rich![Rich::inked("Three stars! ", Ink::P), puzzle.idea],
        Some(stars) => rich![
            Rich::inked(words::capitalised(&words::count(stars.into(), "star")) + ". ", Ink::P),
            puzzle.idea,
            " For three, win with no hint, no look inside and no move taken back."
        ],
        None => (task(puzzle)
            + " For three stars, win with no hint, no look inside and no take-back.")
            .into(),
    };
    Prose::new(text).size(LABEL).show(ui);
    press
}

fn overview(ui: &mut Ui, all: &PuzzleSet, next: Option<Rung>, learner: &Learner) -> Option<Press> {
    if ui.available_width() < WITH_SIDE {
        return all_ladders(ui, all, next, learner).map(Press::Play);
    }
    let area = fill(ui, Needs::default());
    let [list, side] = side_by_side(area, [area.width() - SIDE - gutter(ui), SIDE], gutter(ui));
    let mut press =
        column(ui, "Ladders", list, |ui| all_ladders(ui, all, next, learner)).map(Press::Play);

    column(ui, "Beside the ladders", side, |ui| {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        if let Some(rung) = whole_card(ui, "Up next", |ui| up_next(ui, all, next)) {
            press = Some(Press::Play(rung));
        }
        fill_card(ui, "Skills", |ui| {
            fill_column(ui, "List of skills", |ui| skills(ui, learner));
            let rect = strip(ui, 32.0);
            if Button::new("Five quick questions")
                .at(ui, ui.scope_id().with("practice"), rect)
                .clicked()
            {
                press = Some(Press::Practise);
            }
        });
    });
    press
}

fn up_next(ui: &mut Ui, all: &PuzzleSet, next: Option<Rung>) -> Option<Rung> {
    let Some(rung) = next else {
        Prose::heading("All solved!", TITLE).show(ui);
        Prose::new("Go back to any that has fewer than three stars.").size(LABEL).show(ui);
        return None;
    };
    Prose::caption("Up next").show(ui);
    Prose::heading(rung.title(), HEADING + 2.0).show(ui);
    let rect = strip(ui, 130.0);
    picture(ui, rect, &all.at(rung).position);
    Prose::new(task(all.at(rung))).size(LABEL).show(ui);

    let button = Button::new("Play").named("Play the next puzzle").look(Look::Primary).scaled(1.25);
    let rect = strip(ui, 46.0);
    button.at(ui, ui.scope_id().with("play"), rect).clicked().then_some(rung)
}

fn all_ladders(
    ui: &mut Ui,
    all: &PuzzleSet,
    next: Option<Rung>,
    learner: &Learner,
) -> Option<Rung> {
    let mut chosen = None;
    let grid =
        CardGrid { name: "Ladder", count: ladders().len(), least_width: f32::MAX, tallest: 128.0 };
    grid.show(ui, |ui, ladder, card| {
        let sample = &all.at(Rung { ladder, number: 2 }).position;
        for (number, disc) in ladder_card(ui, ladder, card, sample).into_iter().enumerate() {
            let rung = Rung { ladder, number };
            if rung_button(ui, rung, disc, rung.stars(learner), next == Some(rung)) {
                chosen = Some(rung);
            }
        }
    });
    chosen
}

/// Draws a ladder's picture and words. Returns the places of its rungs.
fn ladder_card(ui: &mut Ui, ladder: usize, card: Rect, sample: &Position) -> Vec<Rect> {
    let inside = ui.max_rect();
    let is_wide = card.width() >= RUNGS_IN_A_LINE;
    let size =
        if is_wide { vec2(116.0, (card.height() - 20.0).min(76.0)) } else { vec2(72.0, 48.0) };
    let top = if is_wide { card.center().y - size.y / 2.0 } else { inside.top() };
    picture(ui, Rect::from_min_size((inside.left(), top).into(), size), sample);

    let across = if is_wide { RUNGS } else { RUNGS / 2 };
    let width =
        if is_wide { (inside.width() - 320.0).min(512.0) } else { inside.width().min(400.0) };
    ui.add_space(if is_wide { 10.0 } else { 2.0 });
    inset(ui, "words", [size.x + 14.0, if is_wide { width } else { 0.0 }], |ui| {
        Prose::heading(&ladders()[ladder].title, BODY + 2.0).show(ui);
        Prose::note(ladders()[ladder].summary.as_str()).show(ui);
    });

    let under_words = strip(ui, if is_wide { 8.0 } else { 146.0 });
    let corner = if is_wide {
        (inside.right() - width, card.center().y - 31.0).into()
    } else {
        under_words.min + vec2(0.0, 10.0)
    };
    let pitch = width / across as f32;
    let disc = |number: usize| {
        let offset = vec2(
            (number % across) as f32 * pitch + (pitch - DISC) / 2.0,
            (number / across) as f32 * 70.0,
        );
        Rect::from_min_size(corner + offset, Vec2::splat(DISC))
    };
    (0..RUNGS).map(disc).collect()
}

/// Returns whether it was pressed.
fn rung_button(ui: &Ui, rung: Rung, disc: Rect, earned: u8, is_next: bool) -> bool {
    let look = match earned {
        _ if is_next => Look::Primary,
        0 => Look::Tinted(Ink::Page, Ink::Quiet),
        _ => Look::Tinted(Ink::PWash, Ink::P),
    };
    let spoken = format!("{}: {}", rung.title(), words::count(earned.into(), "star"));
    let button =
        Button::new((rung.number + 1).to_string()).named(spoken).look(look).round().padding(0.0);

    paint(ui, disc.left_bottom() + vec2(0.0, 3.0), &stars(earned, to_size(vec2(DISC, 14.0))));
    button.scaled(1.2).at(ui, ui.scope_id().with(rung.number), disc).clicked()
}
