//! Threads.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use crate::game::Watch;

pub(in crate::platform) fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

pub(in crate::platform) fn spawn_long(_: Arc<Watch>, work: impl FnOnce() + Send + 'static) {
    spawn(work)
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
