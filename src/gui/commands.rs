//! One list of commands for buttons, shortcuts and the help page.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::gui::mode::Screen;
use crate::view::{View, ViewKind};

/// The views that share a card under Explore.
pub(super) const TABS: [ViewKind; 5] =
    [ViewKind::Board, ViewKind::Mex, ViewKind::List, ViewKind::Graph, ViewKind::Guess];
const DIGITS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    NextStep,
    PreviousStep,
    Undo,
    Redo,
    AddPile,
    Games,
    Invent,
    TypePosition,
    Show(ViewKind),
    Go(Screen),
    AddPage,
    Open,
    Save,
    SaveAs,
    HideAnswers,
    Present,
    SwitchTheme,
    SwitchMotion,
    Help,
    Leave,
}

impl Command {
    pub(super) const ALL: [Self; 28] = [
        Self::NextStep,
        Self::PreviousStep,
        // Before Undo, whose shortcut would match with Shift held too.
        Self::Redo,
        Self::Undo,
        Self::AddPile,
        Self::Games,
        Self::Invent,
        Self::TypePosition,
        Self::Show(ViewKind::Board),
        Self::Show(ViewKind::Mex),
        Self::Show(ViewKind::List),
        Self::Show(ViewKind::Graph),
        Self::Show(ViewKind::Guess),
        Self::Go(Screen::Explore),
        Self::Go(Screen::Prove),
        Self::Go(Screen::Play),
        Self::Go(Screen::Learn),
        Self::Go(Screen::Teach),
        Self::AddPage,
        Self::Open,
        // Before Save, as Redo is before Undo.
        Self::SaveAs,
        Self::Save,
        Self::HideAnswers,
        Self::Present,
        Self::SwitchTheme,
        Self::SwitchMotion,
        Self::Help,
        Self::Leave,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::NextStep => "Next step",
            Self::PreviousStep => "Previous step",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::AddPile => "Add a pile",
            Self::Games => "Choose a game",
            Self::Invent => "Invent a game",
            Self::TypePosition => "Type a position",
            Self::Show(ViewKind::Board) => "Counters",
            Self::Show(kind) => View::from(kind).title(),
            Self::Go(screen) => screen.name(),
            Self::AddPage => "Add this to my lesson",
            Self::Open => "Open a lesson",
            Self::Save => "Save my lesson",
            Self::SaveAs => "Save my lesson as",
            Self::HideAnswers => "Hide answers",
            Self::Present => "Present",
            Self::SwitchTheme => "Switch light and dark",
            Self::SwitchMotion => "Turn motion off or on",
            Self::Help => "Help",
            Self::Leave => "Leave the full screen, a page or an expanded card",
        }
    }

    fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let bare = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let control = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        match self {
            Self::NextStep => vec![bare(Key::ArrowRight), bare(Key::PageDown)],
            Self::PreviousStep => vec![bare(Key::ArrowLeft), bare(Key::PageUp)],
            Self::Undo => vec![control(Key::Z)],
            Self::Redo => vec![
                control(Key::Y),
                KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z),
            ],
            Self::AddPile => vec![control(Key::N)],
            Self::Games => vec![control(Key::G)],
            Self::Invent => vec![control(Key::I)],
            Self::TypePosition => vec![control(Key::L)],
            Self::Show(kind) => {
                let keys = TABS.into_iter().zip(DIGITS).filter(|&(tab, _)| tab == kind);
                keys.map(|(_, key)| control(key)).collect()
            }
            Self::Go(screen) => {
                vec![KeyboardShortcut::new(Modifiers::ALT, DIGITS[screen as usize])]
            }
            Self::AddPage => vec![control(Key::K)],
            Self::Open => vec![control(Key::O)],
            Self::Save => vec![control(Key::S)],
            Self::SaveAs => {
                vec![KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, Key::S)]
            }
            Self::HideAnswers => vec![bare(Key::F2)],
            Self::Present => vec![bare(Key::F5)],
            Self::SwitchTheme => vec![control(Key::D)],
            Self::SwitchMotion => vec![control(Key::E)],
            Self::Help => vec![bare(Key::F1)],
            Self::Leave => vec![bare(Key::Escape)],
        }
    }

    /// Whether a focused control may want the same key, and so is asked first.
    pub(super) fn yields(self) -> bool {
        matches!(self, Self::NextStep | Self::PreviousStep | Self::Leave)
    }

    /// Whether its keys are typing a letter, as Option and 3 type # on a British Mac.
    pub(super) fn types(self, ctx: &Context) -> bool {
        let is_sign =
            |event: &Event| matches!(event, Event::Text(text) if text.parse::<u8>().is_err());
        matches!(self, Self::Go(_)) && ctx.input(|input| input.events.iter().any(is_sign))
    }

    pub(super) fn consume(self, ctx: &Context) -> bool {
        ctx.input_mut(|input| {
            self.shortcuts().iter().any(|shortcut| input.consume_shortcut(shortcut))
        })
    }

    /// Takes the presses of Page Down and Page Up, which is what a clicker sends.
    pub(super) fn clicked(ctx: &Context) -> Vec<Self> {
        let presses = |(key, command)| {
            std::iter::repeat_n(
                command,
                ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)),
            )
        };
        [(Key::PageDown, Self::NextStep), (Key::PageUp, Self::PreviousStep)]
            .into_iter()
            .flat_map(presses)
            .collect()
    }

    pub(super) fn keys(self, ctx: &Context) -> String {
        let keys: Vec<_> =
            self.shortcuts().iter().map(|shortcut| ctx.format_shortcut(shortcut)).collect();
        keys.join(" or ")
    }

    /// The first of its shortcuts, for a menu.
    pub(super) fn key(self, ctx: &Context) -> String {
        self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut)).unwrap_or_default()
    }

    /// The name with its keys, for a tooltip.
    pub(super) fn hint(self, ctx: &Context) -> String {
        format!("{} ({})", self.name(), self.keys(ctx))
    }
}
