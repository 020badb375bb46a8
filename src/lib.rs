//! Nimlab solves and explains Nim and other impartial games.
//!
//! Parse a [`Position`], then [`solve`](fn@solve) it or [`explain`](fn@explain) it. [`run`] is the
//! `nimlab` program itself.

// Much of each layer is there for the window alone. The full build checks that all of it is used.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), expect(dead_code, unused_imports))]

mod analysis;
mod api;
mod automata;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;
mod discover;
mod draw;
mod explain;
#[cfg(feature = "cli")]
mod export;
mod figure;
mod game;
#[cfg(feature = "gui")]
mod gui;
mod notation;
#[cfg(feature = "cli")]
mod platform;
mod prove;
mod rules;
mod solve;
mod syntax;
#[cfg(feature = "cli")]
mod teach;
#[cfg(feature = "cli")]
mod view;

#[cfg(all(test, feature = "gui"))]
#[path = "../tests/inside/mod.rs"]
mod tests;

pub use api::{Answer, Ruling, SolveError, Winner as Outcome, WinningMove, explain, judge, solve};
pub use game::Position;
/// For the frame benchmark only. It changes with eframe, and is no part of the stable interface.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub use gui::App;
pub use syntax::ParseError;

/// Runs the `nimlab` program on this process's arguments: a command, or else the window.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let open = gui::open;
    #[cfg(not(feature = "gui"))]
    let open = |_| Err("This copy of Nimlab was built without its window.".into());
    cli::run(open)
}

/// Starts the window in a browser's page.
#[cfg(all(feature = "gui", target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    gui::open();
    std::process::ExitCode::SUCCESS
}
