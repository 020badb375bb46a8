//! The window. Views read the document and return actions; only the app applies them.

mod action;
mod app;
mod export;
mod history;
mod lesson_document;
mod mode;

mod commands;
mod context;
mod document;
mod engine;
mod file_actions;
mod links;
mod panels;
mod screens;
#[cfg_attr(target_family = "wasm", path = "start/page.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "start/window.rs")]
mod start;
mod theme;
mod widgets;
mod zoom;

pub use app::App;
pub(crate) use start::open;
