//! Long work on the page's one thread.
//!
//! Threads need headers that a plain host does not send. So the job is suspended now and then, by
//! WebAssembly's JavaScript Promise Integration, and frames are drawn meanwhile. They run to their
//! end on the stack below the job's, which is safe as long as only one job is ever suspended.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::host;
use crate::game::Watch;

thread_local! {
    static NEXT: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
    static WATCH: RefCell<Arc<Watch>> = RefCell::default();
}

pub(in crate::platform) fn spawn(work: impl FnOnce()) {
    work()
}

pub(in crate::platform) fn spawn_long(watch: Arc<Watch>, work: impl FnOnce() + 'static) {
    WATCH.set(watch);
    NEXT.set(Some(Box::new(work)));
    host::workSoon();
}

/// The page calls this, outside any frame.
#[wasm_bindgen]
#[expect(unreachable_pub)]
pub fn work() {
    NEXT.take().into_iter().for_each(|work| work());
}

/// Where a job cannot be suspended it is cancelled, and starts again from the tables that it made.
pub(super) fn pause_if_due() {
    if host::isPauseDue() && host::pause() == 0 {
        WATCH.with_borrow(|watch| watch.cancel());
    }
}
