//! Where an invention begins: a named game, one that was kept, or a first move to change.

use eframe::egui::Ui;

use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::widgets::{Button, Prose, line, menu, menu_heading, menu_item, segments};
use crate::notation::RuleForm;
use crate::rules::Family;
use crate::syntax::Material;
use crate::teach::KeptGame;

#[derive(Clone, Copy, PartialEq)]
enum PlayedWith {
    Numbers(usize),
    Piles,
    Coins { is_grid: bool },
}

impl PlayedWith {
    fn of(form: &RuleForm) -> Self {
        match form.material {
            Material::Numbers => Self::Numbers(form.count()),
            Material::Piles => Self::Piles,
            Material::Coins => Self::Coins { is_grid: form.is_grid() },
        }
    }

    /// The plainest game of its kind, whose move shows how one is written.
    fn first_game(self) -> Position {
        let text = match self {
            Self::Numbers(1) => "rule{n -> n - 1}(10)",
            Self::Numbers(2) => "rule{(a,b) -> (a - 1, b)}(4,3)",
            Self::Numbers(3) => "rule{(a,b,c) -> (a - 1, b, c)}(4,3,2)",
            Self::Numbers(_) => "rule{(a,b,c,d) -> (a - 1, b, c, d)}(4,3,2,1)",
            Self::Piles => "piles{a -> a - 1}(2,3,4)",
            Self::Coins { is_grid: false } => "turn{n - 1, n}(THTTHH)",
            Self::Coins { is_grid: true } => "turn{n - 1, n by n - 1, n}(TTT/THT/TTH)",
        };
        text.parse().expect("the first games are valid notation")
    }
}

/// The game that the editor opens on when the position is not an invented one.
pub(crate) fn blank_game() -> Position {
    PlayedWith::Numbers(1).first_game()
}

pub(super) fn played_with(ui: &mut Ui, form: &RuleForm, cx: &mut ViewContext<'_>) {
    let now = PlayedWith::of(form);
    let (few, coins) = match now {
        PlayedWith::Numbers(2..) => (now, PlayedWith::Coins { is_grid: false }),
        PlayedWith::Coins { .. } => (PlayedWith::Numbers(2), now),
        _ => (PlayedWith::Numbers(2), PlayedWith::Coins { is_grid: false }),
    };
    let names = match ui.available_width() < 500.0 {
        true => ["Number", "Numbers", "Piles", "Coins"],
        false => ["One number", "A few numbers", "Any piles", "Coins"],
    };
    let kinds = [PlayedWith::Numbers(1), few, PlayedWith::Piles, coins].into_iter().zip(names);
    let (mut chosen, kinds) = (now, kinds.collect::<Vec<_>>());
    line(ui, "played with", |ui| {
        Prose::caption("Played with").show(ui);
        segments(ui, &mut chosen, &kinds);
        match now {
            PlayedWith::Numbers(2..) => {
                let counts = [(2, "2"), (3, "3"), (4, "4")];
                segments(
                    ui,
                    &mut chosen,
                    &counts.map(|(count, text)| (PlayedWith::Numbers(count), text)),
                );
            }
            PlayedWith::Coins { .. } => {
                let shapes = [(false, "A row"), (true, "A grid")];
                segments(
                    ui,
                    &mut chosen,
                    &shapes.map(|(is_grid, text)| (PlayedWith::Coins { is_grid }, text)),
                );
            }
            _ => {}
        }
    });
    if chosen != now {
        cx.edit(chosen.first_game(), Cause::Fresh);
    }
}

pub(super) fn start_from(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    menu(&Button::new("Start from…").with_menu().show(ui), 260.0, |ui| {
        let mut chosen = menu_item(ui, "Nothing", "", false).clicked().then(blank_game);
        let games = cx.progress.kept_games();
        if !games.is_empty() {
            menu_heading(ui, "My games");
        }
        for KeptGame { name, text, .. } in &games {
            if menu_item(ui, name, "", false).clicked() {
                match text.parse() {
                    Ok(position) => chosen = Some(position),
                    Err(_) => cx.actions.push(Action::Mend(text.clone())),
                }
            }
        }
        menu_heading(ui, "From the books");
        for family in Family::named() {
            chosen = menu_item(ui, family.title, "", false)
                .clicked()
                .then(|| family.example())
                .or(chosen);
        }
        if let Some(position) = chosen {
            cx.edit(position, Cause::Fresh);
        }
    });
}
