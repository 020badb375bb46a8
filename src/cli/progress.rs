//! A progress bar for work that takes a while.

use std::io::{IsTerminal, stderr};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::platform::ticking;
use crate::solve::Solver;

/// Quick work ends before the first tick, and so shows no bar.
const TICK: Duration = Duration::from_millis(250);

/// Does `work`, showing its progress if standard error is a terminal.
pub(super) fn with_progress<T>(solver: &mut Solver, work: impl FnOnce(&mut Solver) -> T) -> T {
    if !stderr().is_terminal() {
        return work(solver);
    }
    let watch = solver.budget().watch();
    let style =
        ProgressStyle::with_template("Working {wide_bar} {percent}%, {elapsed}. Ctrl+C stops.");
    let bar =
        ProgressBar::new(1000).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let result =
        ticking(TICK, || bar.set_position((watch.progress() * 1000.0) as u64), || work(solver));
    bar.finish_and_clear();
    result
}
