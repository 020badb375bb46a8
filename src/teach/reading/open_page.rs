//! One page while it is being gone through, and the other position that it may be taken to.

use crate::analysis::{Cover, CoverChange};
use crate::game::Position;
use crate::teach::{
    Deck, DeckEvent, Effort, Extent, Insight, Match, MatchEvent, Page, Phase, SavedWork, Turn,
};

/// A page on one position: its slides, and the work on any task that it sets.
pub(crate) struct Visit {
    pub(crate) deck: Deck,
    pub(crate) effort: Option<Effort>,
}

impl Visit {
    fn new(deck: Deck, saved: &SavedWork, insight: Insight) -> Self {
        // Whatever was typed on a page that needs mending would replace the answer to the real question.
        let task = if deck.page().unread.is_some() { None } else { deck.page().task() };
        Self { effort: task.map(|task| Effort::resumed(task.with_insight(insight), saved)), deck }
    }

    /// Hands over the controls, or takes them back. They go on from where the slides have got to.
    pub(crate) fn set_tried(&mut self, is_tried: bool) {
        self.deck.apply(DeckEvent::Try(is_tried));
        if self.deck.is_tried()
            && let (Some(Effort::Solving(attempt)), Phase::Filled(count)) =
                (&mut self.effort, self.deck.phase())
        {
            attempt.fill_first(count);
        }
    }

    /// The game that is on the table, if there is one.
    pub(crate) fn game_mut(&mut self) -> Option<&mut Match> {
        self.effort.as_mut()?.game_mut()
    }

    /// On the slide that has a game, a clicker first takes back its moves, or makes them again.
    fn game_event(&self, turn: Turn) -> Option<MatchEvent> {
        let (Some(Effort::Playing(game)), Phase::Opening) = (&self.effort, self.deck.phase())
        else {
            return None;
        };
        let event = MatchEvent::from(turn);
        game.allows(&event).then_some(event)
    }

    pub(crate) fn can_turn(&self, turn: Turn) -> bool {
        self.deck.can_turn(turn) || self.game_event(turn).is_some()
    }

    /// Returns whether it had a use for that.
    pub(crate) fn turn(&mut self, turn: Turn, now: f64) -> bool {
        if let (Some(event), Some(Effort::Playing(game))) =
            (self.game_event(turn), &mut self.effort)
        {
            game.apply(event, now);
            return true;
        }
        if turn == Turn::Next
            && self.deck.is_tried()
            && let Some(Effort::Solving(attempt)) = &self.effort
        {
            self.deck.skip_to(Phase::Filled(attempt.right_from_the_start()));
        }

        let can_turn = self.deck.can_turn(turn);
        self.deck.apply(DeckEvent::Turn(turn));
        can_turn
    }
}

/// What becomes of a page's words on another position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detour {
    /// The teacher's words are about their own position, and give way to "What about …?".
    WhatIf,
    Along,
}

/// The page's own visit is kept whole while another position is looked at.
pub(crate) struct OpenPage {
    home: Visit,
    away: Option<Visit>,
    /// What was hidden when it last had its own position.
    cover_at_home: Cover,
    /// Whether the answers were last hidden by hand or shown, until the reading has taken note.
    pub(super) switched_hiding: Option<bool>,
}

impl OpenPage {
    pub(crate) fn new(page: Page, saved: &SavedWork, insight: Insight) -> Self {
        let cover_at_home = page.cover.clone();
        Self {
            home: Visit::new(Deck::new(page, Extent::Argument), saved, insight),
            away: None,
            cover_at_home,
            switched_hiding: None,
        }
    }

    pub(crate) fn home(&self) -> &Visit {
        &self.home
    }

    pub(super) fn home_mut(&mut self) -> &mut Visit {
        &mut self.home
    }

    pub(crate) fn is_away(&self) -> bool {
        self.away.is_some()
    }

    /// The one that is on show.
    pub(crate) fn visit(&self) -> &Visit {
        self.away.as_ref().unwrap_or(&self.home)
    }

    pub(crate) fn visit_mut(&mut self) -> &mut Visit {
        self.away.as_mut().unwrap_or(&mut self.home)
    }

    /// The page's own position, with what was hidden there. Any other is forgotten.
    pub(super) fn come_home(&mut self, must_hide: bool) -> Page {
        self.away = None;
        if must_hide && !self.cover_at_home.is_on() {
            self.cover_at_home = Cover::new(true);
        }
        Page { cover: self.cover_at_home.clone(), ..self.home.deck.page().clone() }
    }

    /// Follows the position away from the page's own, and back. `cover` is what is hidden now, and
    /// `edition` is as a [`Deck`] takes it.
    pub(crate) fn follow(
        &mut self,
        position: &Position,
        edition: u64,
        cover: &Cover,
        detour: Detour,
    ) {
        let page = self.home.deck.page();
        if *position == page.position {
            let is_back = self.away.take().is_some();
            if is_back && cover.is_on() == self.cover_at_home.is_on() {
                self.home.deck.change_cover(CoverChange::Restore(self.cover_at_home.clone()));
            } else {
                if cover.is_on() != self.cover_at_home.is_on() {
                    self.switched_hiding = Some(cover.is_on());
                }
                self.cover_at_home.clone_from(cover);
            }
        } else if *position != self.visit().deck.page().position {
            let moved = match detour {
                Detour::WhatIf => page.asked_of(position.clone()),
                Detour::Along => {
                    let as_it_is = |_| Page { position: position.clone(), ..page.clone() };
                    page.moved_to(position.clone()).unwrap_or_else(as_it_is)
                }
            };
            let deck = self.visit().deck.moved_to(moved, edition);
            self.away = Some(Visit::new(deck, &SavedWork::default(), Insight::All));
        }
        self.visit_mut().deck.follow(position, edition);
    }
}
