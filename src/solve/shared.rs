//! Work that several solvers hold, and that is copied when one of them adds to it.

use std::sync::Arc;

use super::{Budget, Solved};

/// Write access to shared work. Copying is work too, so a small budget leaves it to a larger one.
pub(super) fn unshare<'a, T: Clone>(
    shared: &'a mut Arc<T>,
    bytes: usize,
    budget: &Budget,
) -> Solved<&'a mut T> {
    if Arc::strong_count(shared) > 1 {
        budget.spend(bytes as u64 / 2)?;
    }
    Ok(Arc::make_mut(shared))
}
