//! Mathematics that was typed as TeX.

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod typeset;

use kurbo::BezPath;

/// A formula that has been set. Lengths are in ems, from the left end of its baseline.
#[derive(Debug)]
pub(crate) struct Formula {
    /// What stood between the dollar signs.
    pub(crate) source: String,
    /// The same in commands that are known to be mathematics and nothing else.
    pub(crate) latex: String,
    /// Whether it has a line to itself.
    pub(crate) is_displayed: bool,
    pub(crate) width: f64,
    /// How far it reaches above the baseline, and below.
    pub(crate) height: f64,
    pub(crate) depth: f64,
    pub(crate) outline: BezPath,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        (&self.source, self.is_displayed) == (&other.source, other.is_displayed)
    }
}
