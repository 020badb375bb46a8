//! The ladders of puzzles, and one puzzle as it is played.

use eframe::egui::{Rect, Ui, Vec2, vec2};
use itertools::iproduct;

use super::skills::skills;
use crate::analysis::{HidesNothing, Question};
use crate::draw::{Spread, Tabletop, stars};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::panels::{Adjustable, PlayView, paint_cloth};
use crate::gui::theme::{BODY, GAP, HEADING, LABEL, TITLE, gutter};
use crate::gui::widgets::{
    Button, CardGrid, Look, Needs, Prose, column, fill, fill_card, fill_column, inset, line, paint,
    side_by_side, split, strip, to_size, whole_card,
};
use crate::solve::{Solved, Solver};
use crate::teach::{Change, LADDERS, Learner, Opponent, Puzzle, RUNGS, Seat};

/// A ladder and a rung, each counted from 0.
type Rung = (usize, usize);

#[derive(Clone, PartialEq)]
struct AllPuzzles;

impl HidesNothing for AllPuzzles {}

impl Question for AllPuzzles {
    type Answer = Vec<Vec<Puzzle>>;

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        let mut ladder =
            |ladder: usize| (0..RUNGS).map(|rung| LADDERS[ladder].puzzle(rung, solver)).collect();
        (0..LADDERS.len()).map(&mut ladder).collect()
    }
}

#[derive(Default)]
pub(super) struct Puzzles {
    playing: Option<(Rung, PlayView)>,
    /// The ladder that was last played.
    ladder: usize,
}

fn name((ladder, rung): Rung) -> String {
    format!("{}, puzzle {}", LADDERS[ladder].title, rung + 1)
}

fn earned(learner: &Learner, (ladder, rung): Rung) -> u8 {
    learner.stars(&LADDERS[ladder].key(rung))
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
    /// The first that is unsolved, from the ladder last played.
    fn next(&self, learner: &Learner) -> Option<Rung> {
        let ladders = (0..LADDERS.len()).map(|ladder| (ladder + self.ladder) % LADDERS.len());
        iproduct!(ladders, 0..RUNGS).find(|&rung| earned(learner, rung) == 0)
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
        ui.spacing_mut().item_spacing.y = gutter(ui);
        let (learner, mut wants_practice) = (cx.progress.learner(), false);
        let next = self.next(learner);
        let chosen = if self.playing.is_some() {
            self.play(ui, &all, cx)
        } else if ui.available_width() < 900.0 {
            ladders(ui, &all, next, learner)
        } else {
            let area = fill(ui, Needs::default());
            let [list, side] = side_by_side(area, [area.width() - 302.0, 290.0], gutter(ui));
            column(ui, "Ladders", list, |ui| ladders(ui, &all, next, learner)).or(column(
                ui,
                "Beside the ladders",
                side,
                |ui| {
                    ui.spacing_mut().item_spacing.y = gutter(ui);
                    let chosen = whole_card(ui, "Up next", |ui| up_next(ui, &all, next));
                    fill_card(ui, "Skills", |ui| {
                        fill_column(ui, "List of skills", |ui| skills(ui, learner));
                        let (button, rect) = (Button::new("Five quick questions"), strip(ui, 32.0));
                        wants_practice =
                            button.at(ui, ui.scope_id().with("practice"), rect).clicked();
                    });
                    chosen
                },
            ))
        };
        if let Some((ladder, rung)) = chosen {
            let start = &all[ladder][rung].position;
            let play = PlayView::new(start, Seat::First, Some(Opponent::Perfect), Adjustable::None);
            (self.playing, self.ladder) = (Some(((ladder, rung), play)), ladder);
            ui.request_repaint();
        }
        wants_practice
    }

    /// Returns the puzzle to go on to, if that is asked for.
    fn play(&mut self, ui: &mut Ui, all: &[Vec<Puzzle>], cx: &mut ViewContext<'_>) -> Option<Rung> {
        let learner = cx.progress.learner();
        let unsolved = self.next(learner);
        let (place, play) = self.playing.as_mut()?;
        let ((ladder, rung), mut chosen, mut is_left) = (*place, None, false);
        let puzzle = &all[ladder][rung];
        let won = (play.result() == Some(true)).then(|| play.stars());
        if let Some(stars) = won.filter(|&stars| stars > earned(learner, *place)) {
            cx.actions
                .push(Action::Record(Change::Solved { puzzle: LADDERS[ladder].key(rung), stars }));
        }
        whole_card(ui, "Puzzle", |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            split(ui, "puzzle", 200.0, |start, end| {
                line(start, "name", |ui| {
                    let back = Button::new("← Puzzles")
                        .named("Back to the puzzles")
                        .look(Look::Tab(false));
                    is_left = back.small().show(ui).clicked();
                    Prose::heading(name(*place), HEADING).show(ui);
                });
                let (_, rect) = end.allocate_space(vec2(84.0, 28.0));
                paint(end, rect.min, &stars(won.unwrap_or(0), to_size(rect.size())));
                let next = (rung + 1 < RUNGS).then_some((ladder, rung + 1)).or(unsolved);
                if won.is_some()
                    && next.is_some()
                    && Button::new("Next puzzle →").look(Look::Primary).show(end).clicked()
                {
                    chosen = next;
                }
            });
            let text = match won {
                Some(3) => rich![Rich::inked("Three stars! ", Ink::P), puzzle.idea],
                Some(stars) => rich![
                    Rich::inked(
                        words::capitalised(&words::count(stars.into(), "star")) + ". ",
                        Ink::P
                    ),
                    puzzle.idea,
                    " For three, win with no hint, no look inside and no move taken back."
                ],
                None => (task(puzzle)
                    + " For three stars, win with no hint, no look inside and no take-back.")
                    .into(),
            };
            Prose::new(text).size(LABEL).show(ui);
        });
        play.show(ui, &puzzle.position, cx);
        if is_left || won.is_some() != (play.result() == Some(true)) {
            self.playing.take_if(|_| is_left);
            ui.request_repaint();
        }
        chosen
    }
}

fn up_next(ui: &mut Ui, all: &[Vec<Puzzle>], next: Option<Rung>) -> Option<Rung> {
    let Some((ladder, rung)) = next else {
        Prose::heading("All solved!", TITLE).show(ui);
        Prose::new("Go back to any that has fewer than three stars.").size(LABEL).show(ui);
        return None;
    };
    Prose::caption("Up next").show(ui);
    Prose::heading(name((ladder, rung)), HEADING + 2.0).show(ui);
    let rect = strip(ui, 130.0);
    picture(ui, rect, &all[ladder][rung].position);
    Prose::new(task(&all[ladder][rung])).size(LABEL).show(ui);
    let (button, rect) =
        (Button::new("Play").named("Play the next puzzle").look(Look::Primary), strip(ui, 46.0));
    next.filter(|_| button.scaled(1.25).at(ui, ui.scope_id().with("play"), rect).clicked())
}

fn ladders(
    ui: &mut Ui,
    all: &[Vec<Puzzle>],
    next: Option<Rung>,
    learner: &Learner,
) -> Option<Rung> {
    let mut chosen = None;
    let grid =
        CardGrid { name: "Ladder", count: LADDERS.len(), least_width: f32::MAX, tallest: 128.0 };
    grid.show(ui, |ui, ladder, card| {
        let (inside, is_wide) = (ui.max_rect(), card.width() >= 700.0);
        let size =
            if is_wide { vec2(116.0, (card.height() - 20.0).min(76.0)) } else { vec2(72.0, 48.0) };
        let top = if is_wide { card.center().y - size.y / 2.0 } else { inside.top() };
        picture(
            ui,
            Rect::from_min_size((inside.left(), top).into(), size),
            &all[ladder][2].position,
        );
        let pitch = if is_wide {
            ((inside.width() - 320.0) / RUNGS as f32).min(64.0)
        } else {
            inside.width().min(400.0) / 4.0
        };
        let across = if is_wide { RUNGS } else { 4 };
        ui.add_space(if is_wide { 10.0 } else { 2.0 });
        inset(
            ui,
            "words",
            [size.x + 14.0, if is_wide { pitch * RUNGS as f32 } else { 0.0 }],
            |ui| {
                Prose::heading(LADDERS[ladder].title, BODY + 2.0).show(ui);
                Prose::note(LADDERS[ladder].summary).show(ui);
            },
        );
        let rungs = match is_wide {
            true => {
                strip(ui, 8.0);
                Rect::from_min_size(
                    (inside.right() - pitch * RUNGS as f32, card.center().y - 31.0).into(),
                    Vec2::ZERO,
                )
            }
            false => strip(ui, 146.0).translate(vec2(0.0, 10.0)),
        };
        for rung in 0..RUNGS {
            let corner =
                rungs.min + vec2((rung % across) as f32 * pitch, (rung / across) as f32 * 70.0);
            let (disc, count) = (
                Rect::from_min_size(corner + vec2(pitch / 2.0 - 22.0, 0.0), Vec2::splat(44.0)),
                earned(learner, (ladder, rung)),
            );
            let look = match count {
                _ if next == Some((ladder, rung)) => Look::Primary,
                0 => Look::Tinted(Ink::Page, Ink::Quiet),
                _ => Look::Tinted(Ink::PWash, Ink::P),
            };
            let spoken =
                format!("{}: {}", name((ladder, rung)), words::count(count.into(), "star"));
            let button =
                Button::new((rung + 1).to_string()).named(spoken).look(look).round().padding(0.0);
            if button.scaled(1.2).at(ui, ui.scope_id().with(rung), disc).clicked() {
                chosen = Some((ladder, rung));
            }
            paint(
                ui,
                disc.left_bottom() + vec2(0.0, 3.0),
                &stars(count, to_size(vec2(44.0, 14.0))),
            );
        }
    });
    chosen
}
