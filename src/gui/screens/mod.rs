//! The bar, and what fills the window below it.

mod all;
mod banner;
mod bar;
mod examples;
mod explore;
mod games;
mod help;
mod learn;
mod learners;
mod overview;
mod play;
mod present;
mod presented;
mod prove;
mod reader;
mod teach;

pub(super) use all::Screens;
pub(super) use banner::Banner;
pub(super) use bar::{Bar, focus_position_field, is_typing_a_position, offer_to_mend};
pub(super) use explore::Explore;
pub(super) use games::Games;

pub(super) use learn::Learn;
pub(super) use play::Play;
pub(super) use present::Presenter;
pub(super) use prove::Prove;
pub(super) use reader::LessonReader;
pub(super) use teach::Teach;
