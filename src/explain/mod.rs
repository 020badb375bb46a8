//! Explanations as data: claims that can be checked, their wording, and the diagrams they show.

mod claim;
mod cover;
pub(crate) mod diagram;
mod exhibit;
mod graph;
pub(crate) mod plot;
mod presented;
mod proofs;
mod setting;
mod slide;
mod step;
mod text;
mod why;
mod wording;

#[cfg(test)]
pub(crate) use claim::Basis;
#[cfg(test)]
pub(crate) use claim::Working;
pub(crate) use claim::{Claim, claims};
pub(crate) use cover::{Cover, Secret};
pub(crate) use exhibit::Exhibit;
pub(crate) use graph::{Graph, Labels};
pub(crate) use plot::{Axis, Grid};
pub(crate) use proofs::{Misfit, PROOFS, Proof};
pub(crate) use setting::{Setting, View};
pub(crate) use slide::{Ask, Choice, Fact, Others, Slide};
pub(crate) use step::{Block, Grouping, Scene, Step};
pub(crate) use text::{write_blocks, write_proof, write_steps};
pub(crate) use why::Why;
pub(crate) use wording::{
    change, equation, g_of, mex_formula, pattern_sentence, period_sentence, summary,
};
