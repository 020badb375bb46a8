//! The words: the steps that solve a position, their reasons, and the proofs.

mod block;
mod illustration;
mod presented;
mod prompt;
mod proofs;
mod shown;
mod slide;
mod text;
mod wording;

pub(crate) use block::Block;
pub(crate) use illustration::{Drawing, Illustration};
pub(crate) use prompt::{Choice, Choices, Others, Prompt};
pub(crate) use proofs::{Misfit, PROOFS, Proof};
pub(crate) use shown::{GraphOf, ShownGraph, ShownSlides, ShownSteps, SlideOf, SlidesOf, StepsOf};
pub(crate) use slide::{Fact, Slide, SlideLayout};
pub(crate) use text::{write_blocks, write_explanation, write_proof, write_steps};
pub(crate) use wording::{
    PILE_HINT, change, change_in_reply, class_table, counters_caption, equation, listed,
    pattern_sentence, period_sentence, quotient_sentence, relation_lines, rules_by_part, summary,
};
