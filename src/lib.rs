//! Nimlab solves and explains Nim and other impartial games.
//!
//! Parse a [`Position`], then [`solve`](fn@solve) it or [`explain`](fn@explain) it. [`run`] is the
//! `nimlab` program itself.

mod analysis;
mod api;
mod cli;
mod draw;
mod explain;
mod export;
mod figure;
mod files;
mod game;
mod gui;
mod notation;
mod rules;
mod solve;
mod syntax;
mod teach;
mod view;

#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod tests;

pub use api::{Answer, SolveError, WinningMove, explain, solve};
pub use game::{Outcome, Position};
/// For the frame benchmark only. It changes with eframe, and is no part of the stable interface.
#[doc(hidden)]
pub use gui::App;
pub use syntax::ParseError;

/// Runs the `nimlab` program on this process's arguments: a command, or else the window.
pub fn run() -> std::process::ExitCode {
    cli::run(gui::open)
}
