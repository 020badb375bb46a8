//! Equality between trait objects, which the solver's questions need in order to be recognised.

use std::any::Any;

/// Every type with `PartialEq` has this.
pub(crate) trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
