//! The picker: every game under its heading, with a thumbnail and its rule.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::examples::{every_example, examples};
use crate::draw::thumbnail;
use crate::figure::words;
use crate::game::{Part, Position};
use crate::gui::action::{Action, PickFor};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::{blank_game, open_rule_menu};
use crate::gui::theme::{BODY, GAP, HEADING, is_narrow};
use crate::gui::widgets::{
    Button, CardGrid, Field, Look, Prose, card_button, fill_column, inset, line, menu, paint,
    placeholder, segments, split, start_at_top, to_size,
};
use crate::notation::RuleForm;
use crate::rules::{CATALOG, Family, Group};
use crate::teach::KeptGame;

#[derive(Default)]
pub(crate) struct Games {
    purpose: PickFor,
    search: String,
    built_in: Vec<GameCard>,
    examples: Vec<GameCard>,
    /// The user's own games, with the texts that they were read from.
    kept: (Vec<KeptGame>, Vec<GameCard>),
    /// Those whose text is refused.
    unread: Vec<KeptGame>,
}

struct GameCard {
    heading: &'static str,
    title: String,
    example: Position,
    /// All that a search looks through, in lower case.
    words: String,
    /// Whether its rule is the point of it, and so is offered to be changed at once.
    is_open_ended: bool,
    /// Whether it comes with its own ending. Otherwise the last move goes on winning, or losing.
    has_ending: bool,
}

impl GameCard {
    fn new(heading: &'static str, title: &str, names: &[&str], example: Position) -> Option<Self> {
        let rules = &example.parts().first()?.rules;
        let pieces = if rules.is_pile() { rules.piece().plural() } else { "" };
        let words =
            [heading, title, &names.join(" "), &rules.in_words(), pieces].join(" ").to_lowercase();
        let has_ending = example.is_misere() || rules.has_endings();
        Some(Self {
            heading,
            title: title.into(),
            example,
            words,
            is_open_ended: false,
            has_ending,
        })
    }

    fn of(family: &Family) -> Option<Self> {
        let card = Self::new(family.group.title(), family.title, family.names, family.example())?;
        let is_open_ended = card.example.parts()[0].rules.is_pile() && family.has_parameter();
        (family.group != Group::Own).then_some(Self { is_open_ended, ..card })
    }

    /// One of the examples, which has a card only in the results of a search.
    fn of_example((title, notation): (&str, &str)) -> Option<Self> {
        let card = Self::new("Examples", title, &[], notation.parse().ok()?)?;
        Some(Self { words: title.to_lowercase(), has_ending: true, ..card })
    }
}

impl Games {
    pub(crate) fn begin(&mut self, purpose: PickFor) {
        (self.purpose, self.search) = (purpose, String::new());
    }

    fn follow_kept(&mut self, games: Vec<KeptGame>) {
        if self.kept.0 == games {
            return;
        }
        let mut cards = Vec::new();
        self.unread.clear();
        for game in &games {
            match game
                .text
                .parse()
                .ok()
                .and_then(|start| GameCard::new("My games", &game.name, &[], start))
            {
                Some(card) => cards.push(GameCard { has_ending: true, ..card }),
                None => self.unread.push(game.clone()),
            }
        }
        self.kept = (games, cards);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if self.built_in.is_empty() {
            self.built_in = CATALOG.iter().filter_map(GameCard::of).collect();
            self.examples = every_example().filter_map(GameCard::of_example).collect();
        }
        self.follow_kept(cx.progress.kept_games());
        let mut purposes = vec![
            (PickFor::Alone, "On its own".to_owned()),
            (PickFor::Add, "Added to the sum".to_owned()),
        ];
        match self.purpose {
            PickFor::Replace(part) if part < cx.position.parts().len() => {
                purposes.push((self.purpose, format!("For {}", cx.position.place(part))))
            }
            PickFor::Replace(_) => self.purpose = PickFor::Alone,
            _ => {}
        }
        let purposes: Vec<_> =
            purposes.iter().map(|(purpose, text)| (*purpose, text.as_str())).collect();
        split(ui, "header", 420.0, |start, end| {
            line(start, "purpose", |ui| {
                Prose::heading("Choose a game", HEADING).show(ui);
                ui.add_space(GAP);
                segments(ui, &mut self.purpose, &purposes);
            });
            let search = Field::new(Id::unique("search"), "Search the games", self.search.clone());
            if let Some(text) = search
                .hint("Search")
                .show(end, Some(if is_narrow(end) { 96.0 } else { 170.0 }), |it| Ok(it.to_owned()))
                .value
            {
                self.search = text;
            }
            menu(&Button::new("Examples").with_menu().show(end), 400.0, |ui| examples(ui, cx));
            let invent = Button::new(Command::Invent.name()).look(Look::Primary);
            if RuleForm::of(cx.position).is_some()
                && Button::new("Change these rules").show(end).clicked()
            {
                cx.run(Command::Invent);
            }
            if invent.show(end).clicked() {
                cx.edit(blank_game(), Cause::Fresh);
                cx.run(Command::Invent);
            }
        });
        let wanted = self.search.to_lowercase().replace('’', "'");
        let is_found =
            |card: &&GameCard| wanted.split_whitespace().all(|word| card.words.contains(word));
        let examples = if wanted.trim().is_empty() { &[][..] } else { &self.examples };
        let cards = self.kept.1.iter().chain(&self.built_in).chain(examples);
        let found: Vec<_> = cards.filter(is_found).collect();
        fill_column(ui, "Games", |ui| {
            start_at_top(ui, &wanted);
            if found.is_empty() {
                placeholder(ui, "No game has those words. You could invent it.");
            }
            for KeptGame { name, text, .. } in &self.unread {
                if Button::new(format!("⚠ Mend the rules of “{name}”")).show(ui).clicked() {
                    cx.actions.push(Action::Mend(text.clone()));
                }
            }
            for group in found.chunk_by(|a, b| a.heading == b.heading) {
                let name = group[0].heading;
                Prose::heading(name, BODY).show(ui);
                let grid = CardGrid { name, count: group.len(), least_width: 296.0, tallest: 0.0 };
                grid.show(ui, |ui, index, rect| {
                    if card(ui, rect, group[index]) {
                        self.choose(ui, group[index], cx);
                    }
                });
            }
        });
    }

    fn choose(&self, ui: &Ui, card: &GameCard, cx: &mut ViewContext<'_>) {
        let (position, example) = (cx.position, &card.example);
        let part = example.parts()[0].clone();
        let ending = if card.has_ending { example } else { position }.ending();
        let (chosen, index) = match self.purpose {
            PickFor::Alone => (example.with_ending(ending), 0),
            PickFor::Add => (position.edited(|parts| parts.push(part)), position.parts().len()),
            PickFor::Replace(index) => {
                let size = position.parts()[index].size().filter(|_| part.rules.is_pile());
                (
                    position.edited(|parts| {
                        parts[index] =
                            size.map_or(part.clone(), |size| Part::pile(&part.rules, size))
                    }),
                    index,
                )
            }
        };
        cx.edit(chosen, Cause::Fresh);
        cx.actions.push(Action::Reveal(index));
        if card.is_open_ended {
            open_rule_menu(ui, index);
        }
    }
}

/// Returns whether it was chosen.
fn card(ui: &mut Ui, rect: Rect, card: &GameCard) -> bool {
    let (is_chosen, part) = (card_button(ui, rect, &card.title, false), &card.example.parts()[0]);
    let picture = Rect::from_min_size(rect.left_center() + vec2(10.0, -36.0), vec2(88.0, 72.0));
    if ui.is_rect_visible(rect) {
        paint(ui, picture.min, &thumbnail(part, to_size(picture.size())));
    }

    inset(ui, "words", [94.0, -4.0], |ui| {
        Prose::heading(card.title.as_str(), BODY).show_unnamed(ui);
        Prose::caption(words::beginning(&part.rules.in_words(), 130)).show(ui);
    });
    ui.expand_to_include_y(ui.max_rect().top() + picture.height());
    is_chosen
}
