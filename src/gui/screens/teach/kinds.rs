//! The kinds of page, and the settings of each.

use eframe::egui::Ui;

use crate::analysis::Cover;
use crate::explain::PROOFS;
use crate::game::Position;
use crate::gui::widgets::{Button, Look, menu, menu_item};
use crate::teach::{Activity, Ask, Level, MOST_LINES, Opponent, Page, Seat, Topic, Work, WorkKind};
use crate::view::{View, ViewKind};

const MOST_GIVEN: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PageKind {
    Text,
    Picture,
    Proof,
    Game,
    Question,
    Working,
    Practice,
    Free,
}

impl PageKind {
    /// Each with its name, and what it is for.
    const ALL: [(Self, &str, &str); 8] = [
        (Self::Text, "Text", "Words and formulas"),
        (Self::Picture, "Picture", "A board, graph or table"),
        (Self::Proof, "Proof", "Step by step"),
        (Self::Game, "Game", "To play"),
        (Self::Question, "Question", "Marked by the solver"),
        (Self::Working, "Working", "Filled in box by box"),
        (Self::Practice, "Practice", "With random numbers"),
        (Self::Free, "Free question", "Such as “prove that…”"),
    ];

    fn of(activity: &Activity) -> Self {
        match activity {
            Activity::Text => Self::Text,
            Activity::View(View::Steps(_)) | Activity::Proof(..) => Self::Proof,
            Activity::View(_) => Self::Picture,
            Activity::Play { .. } => Self::Game,
            Activity::Ask(..) => Self::Question,
            Activity::Work(_) => Self::Working,
            Activity::Practice(..) => Self::Practice,
            Activity::Free { .. } => Self::Free,
        }
    }

    /// What a page of this kind can show of a position. The first is what it starts with.
    fn choices(self, position: &Position) -> Vec<Activity> {
        let views = |are_steps: bool| {
            View::all()
                .into_iter()
                .filter(move |view| (view.kind() == ViewKind::Steps) == are_steps)
                .map(Activity::View)
        };
        let ask = |ask: Ask| Some(Activity::Ask(ask, ask.task(position).ok()?));
        let can_work = |&method: &WorkKind| Work::new(method, position, 0).is_ok();
        match self {
            Self::Text => vec![Activity::Text],
            Self::Picture => views(false).collect(),
            Self::Proof => {
                views(true).chain(PROOFS.iter().map(|proof| Activity::Proof(proof, 0))).collect()
            }
            Self::Game => {
                vec![Activity::Play { seat: None, opponent: Opponent::Perfect, must_win: false }]
            }
            Self::Question => Ask::ALL.into_iter().filter_map(ask).collect(),
            Self::Working => {
                WorkKind::ALL.into_iter().filter(can_work).map(Activity::Work).collect()
            }
            Self::Practice => {
                Topic::ALL.map(|topic| Activity::Practice(topic, Level::One, 1)).into()
            }
            Self::Free => vec![Activity::FREE],
        }
    }
}

/// The lines of a menu of the kinds that suit a position. Returns what the chosen one starts with.
pub(super) fn kinds(
    ui: &mut Ui,
    position: &Position,
    current: Option<&Activity>,
) -> Option<Activity> {
    let line = |(kind, name, purpose): (PageKind, &str, &str)| {
        let (first, is_current) =
            (kind.choices(position).into_iter().next()?, current.map(PageKind::of) == Some(kind));
        (menu_item(ui, name, purpose, is_current).clicked() && !is_current).then_some(first)
    };
    PageKind::ALL.into_iter().filter_map(line).last()
}

/// An activity's title, without its kind.
fn detail(activity: &Activity) -> String {
    let title = activity.title();
    title.split_once(": ").map_or(title.as_str(), |(_, detail)| detail).into()
}

/// A button with a menu of `choices`. Returns the one that is chosen.
fn chooser<T>(
    ui: &mut Ui,
    name: &str,
    current: &str,
    choices: impl FnOnce() -> Vec<(String, T)>,
) -> Option<T> {
    let mut chosen = None;
    menu(&Button::new(current).named(name).with_menu().show(ui), 260.0, |ui| {
        let is_chosen = |(text, _): &(String, T)| {
            menu_item(ui, text, "", text == current).clicked() && text != current
        };
        chosen = choices().into_iter().filter(is_chosen).last().map(|(_, choice)| choice);
    });
    chosen
}

/// The controls for what the page shows. Returns the page if they have changed it.
pub(super) fn controls(ui: &mut Ui, page: &Page) -> Option<Page> {
    let (kind, mut chosen) = (PageKind::of(&page.activity), None);
    let button =
        Button::new(PageKind::ALL[kind as usize].1).named("Choose the kind of page").with_menu();
    menu(&button.show(ui), 290.0, |ui| chosen = kinds(ui, &page.position, Some(&page.activity)));
    if !matches!(kind, PageKind::Text | PageKind::Game | PageKind::Free) {
        let choices = || {
            kind.choices(&page.position)
                .into_iter()
                .map(|activity| (detail(&activity), activity))
                .collect()
        };
        chosen = chosen.or(chooser(ui, "What the page shows", &detail(&page.activity), choices));
    }
    let with = |activity: Activity| Page {
        activity,
        given: 0,
        cover: Cover::new(page.cover.is_on()),
        ..page.clone()
    };
    let changed = chosen.or(settings(ui, &page.activity)).map(with);
    match page.activity {
        Activity::View(_) | Activity::Proof(..) => {
            let hides = page.cover.is_on();
            let button = Button::new("Hide answers")
                .named("Hide the answers on this page")
                .look(Look::Switch(hides));
            changed.or(button
                .show(ui)
                .clicked()
                .then(|| Page { cover: Cover::new(!hides), ..page.clone() }))
        }
        Activity::Work(_) => {
            let name = |given: usize| format!("Boxes given: {given}");
            let counts = || (0..=MOST_GIVEN).map(|given| (name(given), given)).collect();
            let given = chooser(ui, "Boxes that are filled in already", &name(page.given), counts);
            changed.or(given.map(|given| Page { given, ..page.clone() }))
        }
        _ => changed,
    }
}

fn settings(ui: &mut Ui, activity: &Activity) -> Option<Activity> {
    let switched = |ui: &mut Ui, name: &str, is_on: bool| {
        Button::new(name).look(Look::Switch(is_on)).show(ui).clicked() != is_on
    };
    let mut new = activity.clone();
    match &mut new {
        Activity::Play { seat, opponent, must_win } => {
            let names = Opponent::LADDER
                .into_iter()
                .chain([Opponent::Friend])
                .map(|one| (format!("Against: {}", one.name()), one));
            *opponent = chooser(ui, "Opponent", &format!("Against: {}", opponent.name()), || {
                names.collect()
            })
            .unwrap_or(*opponent);
            let seats = [
                ("Choose who starts", None),
                ("Go first", Some(Seat::First)),
                ("Go second", Some(Seat::Second)),
            ];
            let current = seats.iter().find(|(_, own)| own == seat).map_or("", |(name, _)| name);
            *seat = chooser(ui, "Who starts", current, || {
                seats.map(|(name, seat)| (name.into(), seat)).into()
            })
            .unwrap_or(*seat);
            *must_win = switched(ui, "Must be won", *must_win);
        }
        Activity::Practice(_, level, seed) => {
            let name = |level: Level| format!("Level {}", u8::from(level));
            *level = chooser(ui, "Level", &name(*level), || {
                Level::ALL.map(|level| (name(level), level)).into()
            })
            .unwrap_or(*level);
            if Button::new("Other numbers").show(ui).clicked() {
                *seed = *seed % 1_000_000 + 1;
            }
        }
        Activity::Free { lines, shows_board } => {
            let name = |lines: u8| format!("{lines} lines on paper");
            let rooms = [0, 3, 6, 10, 15, 25, MOST_LINES].map(|lines| (name(lines), lines));
            *lines = chooser(ui, "Room to write", &name(*lines), || rooms.into()).unwrap_or(*lines);
            *shows_board = switched(ui, "With a board", *shows_board);
        }
        Activity::View(View::Graph(graph)) => {
            graph.filled = switched(ui, "Label one by one", graph.filled.is_some())
                .then(|| graph.filled.unwrap_or(0));
        }
        Activity::View(View::Mex(table)) => {
            table.filled = switched(ui, "Fill in one by one", table.filled.is_some())
                .then(|| table.filled.unwrap_or(1));
        }
        _ => {}
    }
    (new != *activity).then_some(new)
}
