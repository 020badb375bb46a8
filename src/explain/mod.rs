//! The words: the steps that solve a position, their reasons, and the proofs.

mod presented;
mod proofs;
mod slide;
mod step;
mod text;
mod wording;

pub(crate) use proofs::{Misfit, PROOFS, Proof};
pub(crate) use slide::{Choice, Fact, Others, Prompt, Slide};
pub(crate) use step::{Block, Grouping, Scene, Step};
pub(crate) use text::{write_blocks, write_proof, write_steps};
pub(crate) use wording::{
    PILE_HINT, change, counters_caption, equation, pattern_sentence, period_sentence, summary,
};
