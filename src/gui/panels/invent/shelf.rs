//! Keeping an invented game under a name, and going on to play or explore it.

use eframe::egui::{Id, Ui};

use crate::gui::action::{Action, FileRequest};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::mode::Screen;
use crate::gui::widgets::{Button, Field, Icon, Look, line, split};
use crate::teach::{Change, Link, MOST_GAMES, game_name};

pub(super) fn show(
    ui: &mut Ui,
    name: &mut String,
    (is_sound, is_a_page): (bool, bool),
    cx: &mut ViewContext<'_>,
) {
    split(ui, "shelf", 330.0, |start, end| {
        line(start, "keep", |ui| {
            let id = Id::unique("name of the game");
            let field = Field::new(id, "Name of the game", name.clone()).hint("Name it to keep it");
            let typed = field.show(ui, Some(170.0), |text| Ok(text.to_owned()));
            *name = typed.value.unwrap_or(name.clone());
            let (name, text) = (game_name(name), cx.position.to_string());
            let kept = cx.progress.games.get(&name);
            let (label, can_keep) = match kept {
                Some(kept) if *kept == text => ("✓ In my games", false),
                Some(_) => ("Keep the changes", true),
                None if cx.progress.games.len() >= MOST_GAMES => ("My games are full", false),
                None => ("Keep in my games", true),
            };
            let can_keep = can_keep && is_sound;
            if (Button::new(label).enabled(can_keep).show(ui).clicked() || typed.is_entered)
                && can_keep
            {
                match name.is_empty() {
                    true => Field::focus(ui, id),
                    false => cx
                        .actions
                        .push(Action::Record(Change::Keep { name: name.clone(), position: text })),
                }
            }
            if kept.is_some() && Button::icon(Icon::Bin, "Remove from my games").show(ui).clicked()
            {
                cx.actions.push(Action::Record(Change::Discard(name)));
            }
        });
        let link = Button::icon(Icon::Share, "Share a link to this game").enabled(is_sound);
        if is_a_page && link.show(end).clicked() {
            cx.send(FileRequest::Share(Link::Rule(cx.position.clone())));
        }
        let ways = [
            ("Play it", Screen::Play, Look::Plain),
            ("Explore it →", Screen::Explore, Look::Primary),
        ];
        for (text, screen, look) in ways.into_iter().filter(|_| is_a_page) {
            if Button::new(text).look(look).enabled(is_sound).show(end).clicked() {
                cx.run(Command::Go(screen));
            }
        }
    });
}
