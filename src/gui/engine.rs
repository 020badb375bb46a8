//! Answers the views' questions: at once if that is quick, and otherwise on a worker thread.
//!
//! An answer is kept under its question for as long as some view asks it each frame, so none is
//! ever stale, and work that nobody waits for is cancelled.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;

use crate::analysis::{Question, Source};
use crate::game::Position;
use crate::platform::{Crashed, Job, Wake};
use crate::solve::{Budget, Knowledge, Solved, Solver, Stop, Watch};

/// The work that a question may do inside a frame: a millisecond or two.
const QUICK: u64 = 1_500_000;
/// A question that takes time which no budget sees spends this first, and so is never tried in a frame.
pub(super) const WORKER_ONLY: u64 = 2 * QUICK;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(30);

/// A question without an answer yet.
#[derive(Clone, Debug)]
pub(super) struct Pending {
    ticket: u64,
    /// How far the work is, or why it ended.
    pub(super) progress: Result<f32, NoAnswer>,
}

#[derive(Clone, Debug)]
pub(super) enum NoAnswer {
    Stopped(Stop),

    Crashed,
}

/// What the user says of work that is slow, or that has stopped.
pub(super) enum Decision {
    Cancel(Pending),
    /// Take it up again, with no budget.
    KeepGoing(Pending),
}

impl Pending {
    /// For a question that is one part of a larger job.
    pub(super) fn with_progress(self, overall: impl FnOnce(f32) -> f32) -> Self {
        Self { progress: self.progress.map(overall), ..self }
    }
}

pub(super) type Awaited<T> = Result<T, Pending>;

type AnyAnswer = Arc<dyn Any + Send + Sync>;

trait AnyQuestion: Any + Send + Sync {
    fn answer_any(&self, solver: &mut Solver) -> Solved<AnyAnswer>;
}

impl<Q: Question> AnyQuestion for Q {
    fn answer_any(&self, solver: &mut Solver) -> Solved<AnyAnswer> {
        Ok(Arc::new(self.answer(solver)?))
    }
}

struct Asked {
    ticket: u64,
    question: Arc<dyn AnyQuestion>,
    budget: u64,
    /// `None` while it waits for the worker.
    result: Option<Result<AnyAnswer, NoAnswer>>,
    asked: bool,
}

struct Running {
    ticket: u64,
    watch: Arc<Watch>,
    /// With the steps that it spent.
    job: Job<(Knowledge, Solved<AnyAnswer>, u64)>,
}

pub(super) struct Engine {
    known: Knowledge,
    entries: Vec<Asked>,
    job: Option<Running>,
    tickets: u64,
}

impl Default for Engine {
    fn default() -> Self {
        Self { known: Knowledge::sparing(), entries: Vec::new(), job: None, tickets: 0 }
    }
}

impl Source for Engine {
    type Error = Pending;

    fn answer<Q: Question>(&mut self, question: Q) -> Awaited<Arc<Q::Answer>> {
        let is_same =
            |entry: &Asked| (&*entry.question as &dyn Any).downcast_ref() == Some(&question);
        let index = self.entries.iter().position(is_same).unwrap_or_else(|| {
            let result = self.answer_quickly(&question);
            self.tickets += 1;
            let (budget, question) = (question.budget(), Arc::new(question));
            self.entries.push(Asked {
                ticket: self.tickets,
                question,
                budget,
                result,
                asked: true,
            });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        entry.asked = true;
        let progress = match entry.result.clone() {
            Some(Ok(answer)) => {
                return Ok(answer.downcast().expect("a question has one type of answer"));
            }
            Some(Err(stop)) => Err(stop),
            None => Ok(self
                .job
                .as_ref()
                .filter(|job| job.ticket == entry.ticket)
                .map_or(0.0, |job| job.watch.progress())),
        };
        Err(Pending { ticket: entry.ticket, progress })
    }
}

impl Engine {
    /// `None` if the question needs more work than a frame has room for.
    fn answer_quickly(
        &mut self,
        question: &dyn AnyQuestion,
    ) -> Option<Result<AnyAnswer, NoAnswer>> {
        let mut solver = Solver::knowing(std::mem::take(&mut self.known), Budget::new(QUICK));
        let result = question.answer_any(&mut solver);
        let ran_out = solver.budget().ran_out();
        self.known = solver.into_knowledge();
        (!ran_out).then_some(result.map_err(NoAnswer::Stopped))
    }

    fn entry(&mut self, ticket: u64) -> Option<&mut Asked> {
        self.entries.iter_mut().find(|entry| entry.ticket == ticket)
    }

    pub(super) fn decide(&mut self, decision: &Decision) {
        let (Decision::Cancel(pending) | Decision::KeepGoing(pending)) = decision;
        let Some(entry) = self.entry(pending.ticket) else { return };
        match decision {
            Decision::Cancel(_) => entry.result = Some(Err(NoAnswer::Stopped(Stop::Cancelled))),
            Decision::KeepGoing(_) => (entry.result, entry.budget) = (None, Budget::UNLIMITED),
        }
    }

    /// Collects the worker's answer, if it has one. Its tables are kept even if it was stopped.
    pub(super) fn begin_frame(&mut self) {
        let (known, result, spent) = match self.job.as_ref().and_then(|running| running.job.poll())
        {
            Some(Ok((known, result, spent))) => (known, result.map_err(NoAnswer::Stopped), spent),
            Some(Err(Crashed)) => (Knowledge::sparing(), Err(NoAnswer::Crashed), 0),
            None => return,
        };
        let Some(job) = self.job.take() else { return };
        match result {
            // A search that has filled its memory would leave no room for the next.
            Err(NoAnswer::Stopped(Stop::PastLimit(_))) => self.known.forget_searches(),
            _ => self.known.learn_from(known),
        }
        match (self.entry(job.ticket), result) {
            // If it is still wanted, it starts again with what is left of its budget.
            (Some(entry), Err(NoAnswer::Stopped(Stop::Cancelled))) => {
                entry.budget = entry.budget.saturating_sub(spent)
            }
            (Some(entry), result) => entry.result = Some(result),
            (None, _) => {}
        }
    }

    /// Drops what was not asked, and sets the worker to the first question that waits.
    pub(super) fn end_frame(&mut self, ctx: &Context, position: &Position) {
        let before = self.entries.len();
        self.entries.retain_mut(|entry| std::mem::take(&mut entry.asked));
        if self.entries.len() < before {
            self.known.trim(position);
        }
        let mut waiting = self.entries.iter().filter(|entry| entry.result.is_none());
        if let Some(job) = &self.job {
            if !waiting.any(|entry| entry.ticket == job.ticket) {
                job.watch.cancel();
            }
        } else if let Some(entry) = waiting.next() {
            let (question, known) = (Arc::clone(&entry.question), self.known.clone());
            let budget = Budget::new(entry.budget);
            let watch = budget.watch();
            let job = Job::start_long(&repainter(ctx), budget.watch(), move || {
                let mut solver = Solver::knowing(known, budget);
                let mut result = question.answer_any(&mut solver);
                let budget = solver.budget();
                // Work that was cancelled may have passed over something, even if it got to its end.
                if budget.watch().is_cancelled() {
                    result = Err(Stop::Cancelled);
                }
                (solver.into_knowledge(), result, budget.spent())
            });
            self.job = Some(Running { ticket: entry.ticket, watch, job });
        }
        if self.job.is_some() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(job) = &self.job {
            job.watch.cancel();
        }
    }
}

/// Has a job ask for a frame when it ends.
pub(super) fn repainter(ctx: &Context) -> Wake {
    let ctx = ctx.clone();
    Arc::new(move || ctx.request_repaint())
}
