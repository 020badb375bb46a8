//! What is true of a position, as data, and which of it is hidden.

mod approach;
mod cell;
mod claim;
mod cover;
mod graph;
mod grid;
mod guess;
mod lone_pile;
mod misere;
mod plot;
mod preview;
mod principle;
mod question;
mod raster;
mod reach;
mod solution;
mod table;
mod used_pattern;
mod why;

pub(crate) use approach::{Approach, Twins, short_cut};
pub(crate) use cell::Cell;
pub(crate) use claim::{AnsweredMove, Basis, Claim, FirstValues, Working, adds_up};
pub(crate) use cover::{Cover, CoverChange, Secret};
pub(crate) use graph::{Graph, Labels, MAX_ARROWS, MAX_NODES};
pub(crate) use grid::{Axis, Grid};
#[cfg(test)]
pub(crate) use guess::Discovery;
pub(crate) use guess::{
    Arena, Breach, CaseRow, Certainty, DiscoveryOf, Guess, Hints, PatternProof, ProofOf, REMAINDER,
    Refutation, Residues, Status, StrategyFate, StrategyOf, Trial, TrialOf, Verdict, WordedRule,
    cycle, deed, ground_in_words, parse_formula, parse_guess, parse_move_case, parse_worded_guess,
    strategy_in_words, tuple,
};
pub(crate) use lone_pile::{LabelCycle, LonePile};
pub(crate) use misere::{Exception, TameParts};
pub(crate) use plot::{MarksOf, PlotMarks, PlotSubject};
pub(crate) use preview::{Preview, PreviewOf};
pub(crate) use principle::Principle;
pub(crate) use question::{Behind, Consults, Hides, HidesNothing, Question, Reply, Shown, Source};
pub(crate) use raster::{Pixel, Raster, TILE};
pub(crate) use reach::{CellWorking, LabelWorking, MexOf, MexWorking, Reach, ReachOf};
pub(crate) use solution::{AidsOf, NimSum, NoSum, ShownSolution, Solve};
pub(crate) use table::{EntriesOf, PatternOf, PilesOf, ShownPiles, SquareOf, TheoremOf};
pub(crate) use used_pattern::UsedPattern;
pub(crate) use why::{Reason, Why};
