//! What is true of a position, as data, and which of it is hidden.

mod claim;
mod cover;
mod graph;
mod grid;
mod principle;
mod raster;
mod why;

pub(crate) use claim::{AnsweredMove, Basis, Claim, Working, adds_up, claims};
pub(crate) use cover::{Cover, Secret};
pub(crate) use graph::{Graph, Labels};
pub(crate) use grid::{Axis, Cell, Grid};
pub(crate) use principle::Principle;
pub(crate) use raster::{Pixel, Raster, TILE};
pub(crate) use why::Why;
