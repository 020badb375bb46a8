//! Work that the window does not wait for.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::{spawn, spawn_long};
use crate::game::Watch;

/// Tells whoever started a job that it has ended.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

/// A job has panicked. That is a bug, but it need not take the user's work with it.
#[derive(Debug, thiserror::Error)]
#[error("Nimlab met an error of its own here.")]
pub(crate) struct Crashed;

/// Dropping it does not stop the work, or wait for it.
pub(crate) struct Job<T>(Receiver<T>);

/// Wakes even when the thread unwinds.
struct WakeAtEnd(Wake);

impl Drop for WakeAtEnd {
    fn drop(&mut self) {
        self.0();
    }
}

impl<T: Send + 'static> Job<T> {
    /// For brief work, such as writing a file.
    pub(crate) fn start(wake: &Wake, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (job, run) = Self::new(wake, work);
        spawn(run);
        job
    }

    /// For work on the budget that `watch` is of. There may be one such job at a time, and it must
    /// not be waited for. If it ends as cancelled while it is still wanted, it is to be started again.
    pub(crate) fn start_long(
        wake: &Wake,
        watch: Arc<Watch>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        let (job, run) = Self::new(wake, work);
        spawn_long(watch, run);
        job
    }

    fn new<W: FnOnce() -> T + Send + 'static>(
        wake: &Wake,
        work: W,
    ) -> (Self, impl FnOnce() + Send + use<T, W>) {
        let ((sender, result), wake) = (channel(), Arc::clone(wake));
        (Self(result), move || {
            // The sender is dropped first, so that whoever is woken finds the job over.
            let (_wake, sender) = (WakeAtEnd(wake), sender);
            let _ = sender.send(work());
        })
    }

    /// Its result, the first time that there is one.
    pub(crate) fn poll(&self) -> Option<Result<T, Crashed>> {
        match self.0.try_recv() {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Disconnected) => Some(Err(Crashed)),
            Err(TryRecvError::Empty) => None,
        }
    }

    pub(crate) fn wait(self) -> Result<T, Crashed> {
        self.0.recv().map_err(|_| Crashed)
    }
}
