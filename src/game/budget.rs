//! Limits, progress and cancelling for long work.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, OnceLock};

/// Why work ended without an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Stop {
    /// A larger budget may get there.
    #[error("This needs more work than the budget allows.")]
    OverBudget,
    /// No budget will; the text names the limit.
    #[error("{0}")]
    PastLimit(String),
    /// The rules make no sense for some state, as when they divide by zero.
    #[error("{0}")]
    Fault(String),
    /// Only the solver's methods for games that need not end can go further.
    #[error("This needs a game that is sure to end, but here the moves can go round in a cycle.")]
    Cycle,
    #[error("The work was cancelled.")]
    Cancelled,
}

pub(crate) type Solved<T> = Result<T, Stop>;

/// The steps between two chances to pause: under a millisecond.
const STRETCH: u64 = 1 << 18;
static PAUSE: OnceLock<fn()> = OnceLock::new();

/// Has all work call `pause` now and then, on a system where it must make way for the window.
#[cfg(target_family = "wasm")]
pub(crate) fn pause_with(pause: fn()) {
    PAUSE.get_or_init(|| pause);
}

/// What another thread can see of a job, and its way to cancel it.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

impl Watch {
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// How near the job is to ending, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }
}

/// An allowance of work. It counts steps, not time, so every machine gives the same answer.
/// One step is about one look at a table.
pub(crate) struct Budget {
    limit: u64,
    spent: Cell<u64>,
    /// Up to this many steps, which is at most the limit, work goes on without a pause.
    unpaused: Cell<u64>,
    ran_out: Cell<bool>,
    watch: Arc<Watch>,
}

impl Budget {
    /// Some ten seconds of work.
    pub(crate) const DEFAULT: u64 = 10_000_000_000;
    pub(crate) const UNLIMITED: u64 = u64::MAX;
    /// The steps that it takes to make one move from the rules and look at what it leaves.
    pub(crate) const MOVE: u64 = 40;

    /// The same for a state that may be long.
    pub(crate) fn for_move(state: &[u64]) -> u64 {
        Self::MOVE * (1 + state.len() as u64 / 2)
    }

    pub(crate) fn new(limit: u64) -> Self {
        Self {
            limit,
            spent: Default::default(),
            unpaused: Cell::new(limit.min(STRETCH)),
            ran_out: Default::default(),
            watch: Default::default(),
        }
    }

    /// Little enough to spend inside a frame, on something that can be done without.
    pub(crate) fn glance() -> Self {
        Self::new(4_000_000)
    }

    pub(crate) fn watch(&self) -> Arc<Watch> {
        Arc::clone(&self.watch)
    }

    pub(crate) fn spend(&self, steps: u64) -> Solved<()> {
        self.afford(steps)?;
        self.charge(steps);
        Ok(())
    }

    /// Counts work that is already done. If that was too much, the next request is refused.
    pub(crate) fn charge(&self, steps: u64) {
        self.spent.set(self.spent.get().saturating_add(steps));
    }

    /// Stops at once if work that is sure to take `steps` cannot be paid for.
    pub(crate) fn afford(&self, steps: u64) -> Solved<()> {
        if self.watch.is_cancelled() {
            Err(Stop::Cancelled)
        } else if self.spent.get().saturating_add(steps) > self.unpaused.get() {
            self.afford_after_a_pause(steps)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn afford_after_a_pause(&self, steps: u64) -> Solved<()> {
        if self.spent.get().saturating_add(steps) > self.limit {
            self.ran_out.set(true);
            return Err(Stop::OverBudget);
        }
        self.unpaused.set(self.spent.get().saturating_add(STRETCH).min(self.limit));
        PAUSE.get().into_iter().for_each(|pause| pause());
        Ok(())
    }

    /// Does work that can be done without. `None` if it takes more than `most` steps.
    pub(crate) fn attempt<T>(
        &self,
        most: u64,
        work: impl FnOnce(&Rc<Self>) -> Solved<T>,
    ) -> Solved<Option<T>> {
        let left = self.left();
        let share = Rc::new(Self { watch: self.watch(), ..Self::new(most.min(left)) });
        let done = work(&share);
        self.charge(share.spent());
        match done {
            Err(Stop::OverBudget) if most <= left => Ok(None),
            done => {
                self.ran_out.set(self.ran_out() || (share.ran_out() && most > left));
                done.map(Some)
            }
        }
    }

    /// The same for work that may also turn out to be past a limit.
    pub(crate) fn try_within<T>(
        &self,
        most: u64,
        work: impl FnOnce(&Rc<Self>) -> Solved<T>,
    ) -> Solved<Option<T>> {
        match self.attempt(most, work) {
            Err(Stop::PastLimit(_)) => Ok(None),
            done => done,
        }
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent())
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Whether any work has been refused, even if an answer was then given without it.
    pub(crate) fn ran_out(&self) -> bool {
        self.ran_out.get()
    }

    /// Reports the share of the work that is done. Using up the budget counts as progress too.
    pub(crate) fn report(&self, done: f64) {
        let used = self.spent.get() as f64 / self.limit as f64;
        self.watch.progress.store((done.max(used) as f32).to_bits(), Relaxed);
    }
}
