//! A round of practice: five problems, each scored on its first try.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::debounce::Debounce;
use super::{
    Assignment, Attempt, Change, Checking, Dice, Learner, Level, Problem, SavedWork, Seeded, Topic,
};
use crate::analysis::{Consults, Cover, Question, Source};
use crate::solve::{Solved, Solver};

pub(crate) const ROUND: usize = 5;

/// What a round has done for a topic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Gain {
    Level(Level),
    /// The level has been earned, but needs a lesson that is still to come.
    LevelOnceTaught(Level),
    Mastery,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoundEvent {
    /// Goes on. To pass a problem without a try is to miss it.
    Next,
    /// Puts another problem of the same topic in the place of the one in hand.
    Swap { level: Level, seed: u64 },
}

/// All that there is to a round, but for the work on the problem in hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    /// `None` for a mixture.
    topic: Option<Topic>,
    seed: u64,
    /// The number of the problem in hand, from 0.
    number: usize,
    dealt: Vec<Seeded>,
    /// Whether each first try was right.
    results: Vec<bool>,
    gains: BTreeMap<Topic, Gain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRound {
    tally: Tally,
    work: SavedWork,
}

pub(crate) struct Round {
    tally: Tally,
    attempt: Option<Attempt>,
    /// A copy that takes this round's results, so that each problem is dealt at the level reached.
    learner: Learner,
    unrecorded: Vec<Change>,
    debounce: Debounce,
}

fn attempt_at(seeded: Seeded, saved: &SavedWork) -> Attempt {
    Attempt::resumed(Assignment::new(seeded.problem(), Checking::AtTheEnd), saved)
}

impl Round {
    /// Rounds with different seeds have different problems, even for a learner who answers none.
    pub(crate) fn new(topic: Option<Topic>, seed: u64, learner: &Learner) -> Self {
        let tally = Tally { topic, seed, ..Tally::default() };
        Self::resumed(&SavedRound { tally, work: SavedWork::default() }, learner)
    }

    /// A round of one topic, which opens with a problem that was sent, and the answer so far to that.
    pub(crate) fn starting_with(first: Seeded, sent: &SavedWork, learner: &Learner) -> Self {
        let tally = Tally {
            topic: Some(first.topic),
            seed: first.seed,
            dealt: vec![first],
            ..Tally::default()
        };
        Self::resumed(&SavedRound { tally, work: sent.answer_alone() }, learner)
    }

    pub(crate) fn resumed(saved: &SavedRound, learner: &Learner) -> Self {
        let tally = saved.tally.clone();
        let attempt = tally.dealt.get(tally.number).map(|&seeded| attempt_at(seeded, &saved.work));
        Self {
            tally,
            attempt,
            learner: learner.clone(),
            unrecorded: Vec::new(),
            debounce: Debounce::default(),
        }
    }

    pub(crate) fn saved(&self) -> SavedRound {
        SavedRound {
            tally: self.tally.clone(),
            work: self.attempt.as_ref().map(Attempt::saved).unwrap_or_default(),
        }
    }

    pub(crate) fn topic(&self) -> Option<Topic> {
        self.tally.topic
    }

    pub(crate) fn number(&self) -> usize {
        self.tally.number
    }

    pub(crate) fn is_over(&self) -> bool {
        self.tally.number >= ROUND
    }

    pub(crate) fn results(&self) -> &[bool] {
        &self.tally.results
    }

    pub(crate) fn gain(&self, topic: Topic) -> Option<Gain> {
        self.tally.gains.get(&topic).copied()
    }

    /// The problem in hand, once it has been dealt.
    pub(crate) fn in_hand(&mut self) -> Option<(Seeded, &mut Attempt)> {
        Some((*self.tally.dealt.get(self.tally.number)?, self.attempt.as_mut()?))
    }

    /// What has been scored since this was last called.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unrecorded)
    }

    /// `now` is the time in seconds.
    pub(crate) fn apply(&mut self, event: RoundEvent, now: f64) {
        let Some((seeded, attempt)) = self.in_hand() else { return };
        let first_try = attempt.first_try();
        match event {
            RoundEvent::Next if self.debounce.admits(now) => {
                self.score(seeded, first_try.or(Some(false)));
                self.tally.number += 1;
                self.attempt = None;
            }
            RoundEvent::Next => {}
            RoundEvent::Swap { level, seed } => {
                self.score(seeded, first_try);
                let other = Seeded { level, seed, ..seeded };
                self.tally.dealt[self.tally.number] = other;
                self.attempt = Some(attempt_at(other, &SavedWork::default()));
            }
        }
    }

    /// Each place in the round is scored once.
    fn score(&mut self, Seeded { topic, level, .. }: Seeded, first_try: Option<bool>) {
        let Some(was_right) = first_try else { return };
        if self.tally.results.len() > self.tally.number {
            return;
        }
        let before = self.learner.topic(topic);
        self.learner.note_try(topic, level, was_right);
        self.tally.results.push(was_right);
        self.unrecorded.push(Change::Tried { topic, level, was_right });

        let after = self.learner.topic(topic);
        let gain = if after.is_mastered() && !before.is_mastered() {
            Gain::Mastery
        } else if after.level() == before.level() {
            return;
        } else if self.learner.level(topic) == after.level() {
            Gain::Level(after.level())
        } else {
            Gain::LevelOnceTaught(after.level())
        };
        self.tally.gains.insert(topic, gain);
    }

    fn next_deal(&self) -> NextProblem {
        // The count of tries keeps one day's problems from being the last day's again.
        let tries = self.learner.topics.values().map(|record| record.tries()).sum();
        let stream = self.tally.seed.wrapping_mul(8).wrapping_add(self.tally.number as u64);
        let topic = self
            .tally
            .topic
            .unwrap_or_else(|| self.learner.next_topic(&mut Dice::new(stream, tries)));
        NextProblem {
            topic,
            level: self.learner.level(topic),
            seen: self.tally.dealt.clone(),
            seed: tries,
            stream,
        }
    }
}

impl Consults for Round {
    fn consult<S: Source>(&mut self, source: &mut S, cover: &Cover) -> Result<(), S::Error> {
        if self.attempt.is_none() && !self.is_over() {
            let seeded = *source.answer(self.next_deal())?;
            self.tally.dealt.resize(self.tally.number + 1, seeded);
            self.attempt = Some(attempt_at(seeded, &SavedWork::default()));
        }
        let Some((seeded, attempt)) = self.in_hand() else { return Ok(()) };
        let consulted = attempt.consult(source, cover);
        let first_try = attempt.first_try();
        self.score(seeded, first_try);
        consulted
    }
}

#[derive(Clone, PartialEq)]
struct NextProblem {
    topic: Topic,
    level: Level,
    seen: Vec<Seeded>,
    seed: u64,
    stream: u64,
}

impl Question for NextProblem {
    type Answer = Seeded;

    fn answer(&self, solver: &mut Solver) -> Solved<Seeded> {
        let Self { topic, level, .. } = *self;
        let seen: Vec<Problem> = self.seen.iter().map(|seeded| seeded.problem()).collect();
        let seed =
            topic.fresh_seed(level, &seen, &mut Dice::new(self.seed, self.stream), solver)?;
        Ok(Seeded { topic, level, seed })
    }
}
