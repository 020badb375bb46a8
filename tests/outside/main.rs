//! Tests of the built program and of the source tree.

mod command_line;
mod layers;
