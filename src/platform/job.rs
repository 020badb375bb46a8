//! Work on another thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError, channel};
use std::thread;
use std::time::Duration;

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
    pub(crate) fn start(wake: &Wake, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, result), wake) = (channel(), Arc::clone(wake));
        thread::spawn(move || {
            // The sender is dropped first, so that whoever is woken finds the job over.
            let (_wake, sender) = (WakeAtEnd(wake), sender);
            let _ = sender.send(work());
        });
        Self(result)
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

/// Does `work`, and meanwhile calls `tick` at every `interval`.
pub(crate) fn ticking<T>(
    interval: Duration,
    mut tick: impl FnMut() + Send,
    work: impl FnOnce() -> T,
) -> T {
    let (working, finished) = channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        let _working = working;
        work()
    })
}
