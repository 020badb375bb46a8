//! Tells the second half of a double click from a press that was meant.

/// Nobody has read a new question, or taken over the mouse, in so many seconds.
const TOO_SOON: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Debounce {
    last_press: Option<f64>,
}

impl Debounce {
    /// Whether a press at this time, in seconds, is to count.
    pub(super) fn admits(&mut self, now: f64) -> bool {
        let is_too_soon =
            self.last_press.is_some_and(|last| (0.0..TOO_SOON).contains(&(now - last)));
        if !is_too_soon {
            self.last_press = Some(now);
        }
        !is_too_soon
    }
}
