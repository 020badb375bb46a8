//! What a learner can do to an attempt.

use super::{Attempt, Check, Checking, HINTS, InHand};
use crate::game::{Move, Outcome};
use crate::teach::problem::{Entry, Form, Input, Marking};
use crate::teach::{Match, Opponent, SavedMatch, Terms};

const MOST_DIGITS: usize = 3;

/// A key of the keypad, on screen or on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keystroke {
    Digit(u64),
    Label(Outcome),
    Erase,
    Enter,
}

/// One that makes no sense as things stand is ignored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AttemptEvent {
    /// Puts this in the field with this number.
    Fill(usize, Entry),
    /// Lists a move, or takes it off the list.
    Toggle(Move),
    /// Says which move is on show on the board, and not yet listed.
    Consider(Option<Move>),
    ChooseBox(usize),
    /// Those of one frame, in order.
    Keys(Vec<Keystroke>),
    Check,
    Hint,
    ShowSolution(bool),
    ShowWorking(bool),
}

impl Attempt {
    pub(crate) fn apply(&mut self, event: AttemptEvent) {
        let Some(form) = self.form.clone() else { return };
        match event {
            AttemptEvent::Fill(number, entry) => {
                if form
                    .fields()
                    .any(|(field, blank)| field == number && blank.input.accepts(&entry))
                {
                    self.entries.set(number, Some(entry));
                }
            }
            AttemptEvent::Toggle(mv) => {
                if let Some((list, position)) = form.list_of_moves()
                    && position.allows(&mv)
                {
                    self.entries.toggle(list, mv);
                    self.in_hand.chosen_move = None;
                }
            }
            AttemptEvent::Consider(mv) => {
                let is_legal = |mv: &Move| {
                    form.list_of_moves().is_some_and(|(_, position)| position.allows(mv))
                };
                self.in_hand.chosen_move = mv.filter(is_legal);
            }
            AttemptEvent::ChooseBox(number) => self.choose_box(number),
            AttemptEvent::Keys(keys) => self.press_all(&keys, &form),
            AttemptEvent::Check => self.check(),
            AttemptEvent::Hint if self.can_hint() => self.help.hints += 1,
            AttemptEvent::ShowSolution(is_shown) if self.offers_solution() => {
                self.help.shows_solution = is_shown
            }
            AttemptEvent::ShowWorking(is_shown) => self.help.shows_working = is_shown,
            AttemptEvent::Hint | AttemptEvent::ShowSolution(_) => {}
        }
        if self.has_asked_for_the_answer() {
            self.first_try = self.first_try.or(Some(false));
        }
    }

    pub(crate) fn can_hint(&self) -> bool {
        let is_open = match self.checking() {
            Checking::AtTheEnd => !self.is_done(),
            Checking::BoxByBox => self.cursor().is_some(),
        };
        is_open && self.help.hints < HINTS
    }

    /// The learner must have a try first.
    pub(crate) fn offers_solution(&self) -> bool {
        self.checking() == Checking::AtTheEnd && self.first_try.is_some()
    }

    pub(super) fn has_asked_for_the_answer(&self) -> bool {
        self.checking() == Checking::AtTheEnd
            && (self.help.shows_solution || self.help.hints == HINTS)
    }

    /// Makes entries of whatever is in hand.
    fn settle(&mut self) {
        self.entries = self.answer();
        self.in_hand.digits.clear();
        self.in_hand.chosen_move = None;
    }

    fn check(&mut self) {
        if self.checking() == Checking::BoxByBox {
            return;
        }
        self.settle();
        self.help.shows_solution = false;
        if !self.is_checked() {
            self.last_check = Some(Check { entries: self.entries.clone(), marking: None });
        }
    }

    fn choose_box(&mut self, number: usize) {
        if !self.can_choose(number) || self.cursor() == Some(number) {
            return;
        }
        match self.checking() {
            Checking::AtTheEnd => self.settle(),
            Checking::BoxByBox => {
                self.leave_box();
                self.streak = 0;
            }
        }
        self.in_hand.chosen_box = Some(number);
    }

    /// What was typed after a slip, or ahead of a box of another kind, was meant for some other box.
    fn press_all(&mut self, keys: &[Keystroke], form: &Form) {
        let keypad = self.keypad();
        for &key in keys {
            self.press(key, form);
            let is_an_entry = key != Keystroke::Erase && self.in_hand.digits.is_empty();
            let has_slipped = is_an_entry && self.last_check.is_some();
            if self.checking() == Checking::BoxByBox && (has_slipped || self.keypad() != keypad) {
                return;
            }
        }
    }

    fn press(&mut self, key: Keystroke, form: &Form) {
        let (Some(at), true) = (self.cursor(), self.is_live()) else { return };
        let digits = &mut self.in_hand.digits;
        match (key, &form.blanks[at].input) {
            (Keystroke::Digit(digit), Input::Digit { .. }) => {
                self.enter(at, Entry::Number(digit), form)
            }
            (Keystroke::Digit(digit), Input::Number) if digits.len() < MOST_DIGITS => {
                *digits += &digit.to_string()
            }
            (Keystroke::Label(outcome), input) if input.outcomes().contains(&outcome) => {
                self.enter(at, Entry::Outcome(outcome), form)
            }
            (Keystroke::Erase, _) if !digits.is_empty() => digits.truncate(digits.len() - 1),
            (Keystroke::Erase, _) => self.erase(at),
            (Keystroke::Enter, _) => match digits.parse() {
                Ok(number) => self.enter(at, Entry::Number(number), form),
                Err(_) => self.check(),
            },
            _ => {}
        }
    }

    /// Empties the box at the cursor, or else the one before it.
    fn erase(&mut self, at: usize) {
        if self.checking() == Checking::BoxByBox {
            return;
        }
        let number = if self.entries.get(at).is_some() { at } else { at.saturating_sub(1) };
        self.entries.set(number, None);
        self.in_hand.chosen_box = Some(number);
    }

    fn enter(&mut self, at: usize, entry: Entry, form: &Form) {
        self.in_hand.digits.clear();
        self.entries.set(at, Some(entry.clone()));
        if self.checking() == Checking::AtTheEnd {
            self.in_hand.chosen_box = Some((at + 1).min(form.boxes().end - 1));
            return;
        }

        let Some(reason) = form.reason(at) else { return };
        if entry != reason.answer() {
            let marking = Some(Marking::Wrong(reason.diagnosis(&entry)));
            self.last_check = Some(Check { entries: self.entries.clone(), marking });
            self.streak = 0;
            return;
        }

        let was_unaided = self.last_check.is_none() && self.help.hints == 0;
        self.last_check = None;
        self.help.hints = 0;
        self.in_hand = InHand::default();
        // The first few boxes of a table have hardly anywhere to look, and prove nothing.
        let shows_skill =
            was_unaided && reason.is_found_by_moves() && form.blanks[at].from.len() > 1;
        let stays_in_stage =
            self.cursor().is_some_and(|next| form.stage_of(next) == form.stage_of(at));
        self.streak = if shows_skill && stays_in_stage { self.streak + 1 } else { 0 };
        self.begin_game_if_due(None);
    }

    /// Forgets a wrong entry at the cursor, and all that was said of that box.
    fn leave_box(&mut self) {
        if let Some(at) = self.cursor() {
            self.entries.set(at, None);
        }
        self.last_check = None;
        self.help.hints = 0;
        self.in_hand = InHand::default();
    }

    /// Counts the first boxes as filled in, as when a class has been shown them.
    pub(in crate::teach) fn fill_first(&mut self, count: usize) {
        let Some(form) = self.form.clone() else {
            self.resumed.filled.extend(0..count);
            return;
        };
        self.leave_box();
        for number in form.boxes().take(count) {
            self.entries.set(number, form.right_entry(number));
        }
        self.begin_game_if_due(None);
    }

    pub(super) fn begin_game_if_due(&mut self, saved: Option<&SavedMatch>) {
        if self.game.is_none()
            && self.is_filled()
            && let Some(seat) = self.form.as_ref().and_then(|form| form.winning_seat)
            && let Some(start) = self.problem().position()
        {
            let insight = self.assignment.insight;
            let terms = Terms {
                must_win: true,
                is_coached: true,
                insight,
                ..Terms::fixed(seat, Opponent::Perfect)
            };
            self.game = Some(Match::resumed(&start, terms, saved));
        }
    }
}
