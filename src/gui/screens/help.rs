//! The help page: the rules, the notation and the keys.

use eframe::egui::{Ui, Vec2, vec2};

use crate::figure::{Ink, Rich, rich};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{HEADING, gutter, is_narrow};
use crate::gui::widgets::{Button, Look, Prose, centred, scroll_by_keys, whole_card};

const NOTATION: [(&str, &str); 11] = [
    ("3 5 7", "Nim piles, separated any way you like."),
    ("sub{1,3,4}(12,11)", "Two piles. A move takes 1, 3 or 4."),
    ("sub{1..5}(20) + nim(3)", "A sum of games. A move is made in one of them."),
    (
        "sub{squares}(30)",
        "Also cubes, primes, fibonacci, triangular, factorials, odd, even and powers of 2.",
    ),
    ("take{k <= n/2}(12)", "Take any k from a pile of n that meets the condition."),
    ("rule{n -> n-1; n -> n/2}(14)", "Rules of your own. Games has a form for inventing them."),
    ("6 ⊗ 21", "A nim-product, which can also be typed as 6 otimes 21."),
    ("kayles(5) + chomp(3,2)", "Each game on the Games screen has a name like these."),
    ("misere nim(1,2,3)", "The last move loses."),
    (
        "take an odd prime from 20",
        "Plain words work too. Any that Nimlab does not know are refused.",
    ),
    (
        "10^18, 101_2",
        "Powers of 10 and 2, and binary. A pile may hold up to 10^18, and there may be 1000 piles.",
    ),
];

const OTHER_KEYS: [(&str, &str); 4] = [
    ("Tab", "Go to the next control"),
    ("Arrow keys", "Move a slider, or move about in a row of bits, a diagram or the plot"),
    ("Enter or Space", "Press, flip or play what has the focus"),
    ("Ctrl and + or −", "Make everything larger or smaller"),
];

pub(super) fn help(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    scroll_by_keys(ui);
    centred(ui, "help", 1248.0, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gutter(ui));
        if ui.available_width() < 900.0 {
            ideas(ui);
            notation(ui, cx);
            keys(ui);
        } else {
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| {
                    ideas(ui);
                    notation(ui, cx);
                });
                right.vertical(keys);
            });
        }
    });
}

fn section(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui)) {
    whole_card(ui, heading, |ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 5.0);
        Prose::new(Rich::strong(heading)).size(HEADING).show(ui);
        contents(ui);
    });
}

/// A term on the left, and what it means on the right.
fn entry(ui: &mut Ui, width: f32, term: impl FnOnce(&mut Ui), meaning: &str) {
    if is_narrow(ui) {
        term(ui);
        Prose::new(meaning).show(ui);
        return ui.add_space(4.0);
    }
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            term(ui);
        });
        Prose::new(meaning).show(ui);
    });
}

fn strong(text: &str) -> impl FnOnce(&mut Ui) {
    move |ui| {
        Prose::new(Rich::strong(text)).show(ui);
    }
}

fn ideas(ui: &mut Ui) {
    section(ui, "How to play Nim", |ui| {
        Prose::new(rich![
            "There are some piles of counters, and two players take turns. A move takes any number of counters from ",
            Rich::strong("one"),
            " pile. Whoever makes the last move wins."
        ])
        .show(ui);
        Prose::new(
            "A pile can have a rule of its own, such as “take 1, 3 or 4”. One method \
             solves all these games: give each pile a value, and add the values without \
             carrying. Press Next on the Explore screen to follow it. The glossary is under Learn.",
        )
        .show(ui);
    });
    section(ui, "Things to try", |ui| {
        for tip in [
            "Choose a winning move to play it. With a mouse, pointing at it shows it first.",
            "Choose a bit of a Nim pile to flip it. Can you make every column even?",
            "Choose a dot in the plot, or a node in the game graph, to go there. Expand the plot \
             to zoom it, change its axes, or colour it by value.",
            "Type your own moves in the mex table, and look for the period.",
            "The arrow in the corner of a card exports what it shows, or adds it to a \
             lesson of your own. Lessons, worksheets and homework are under Teach.",
            "While presenting, B blanks the screen, and J shows all the pages of a lesson.",
        ] {
            Prose::new(tip).show(ui);
        }
    });
}

fn notation(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    section(ui, "Typing a position", |ui| {
        for (notation, meaning) in NOTATION {
            let example = |ui: &mut Ui| {
                if Button::new(notation)
                    .small()
                    .look(Look::Tinted(Ink::AccentWash, Ink::Accent))
                    .show(ui)
                    .clicked()
                {
                    cx.edit(
                        notation.parse().expect("the examples are valid notation"),
                        Cause::Fresh,
                    );
                }
            };
            entry(ui, 224.0, example, meaning);
        }
    });
}

fn keys(ui: &mut Ui) {
    section(ui, "Keys", |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for command in Command::ALL {
            entry(ui, 176.0, strong(&command.keys(ui)), command.name());
        }
        for (keys, effect) in OTHER_KEYS {
            entry(ui, 176.0, strong(keys), effect);
        }
    });
}
