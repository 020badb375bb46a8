//! The views of a position. None asks which game it is showing.

mod all;
mod argument;
mod board;
mod graph;
mod guess;
mod invent;
mod mex_list;
mod mex_table;
mod move_picker;
mod note;
mod page_picture;
mod pane;
mod panel;
mod passage;
mod piles;
mod play;
mod plot;
mod problem;
mod share;
mod slide;
mod stepper;
mod steps;
mod still;
mod table_drag;

pub(super) use argument::offer_of_argument;
pub(super) use problem::{HintsPlace, ProblemView, hints_beside};

pub(super) use all::Panels;
pub(super) use guess::GuessView;
pub(super) use invent::{InventView, blank_game};
pub(super) use page_picture::{SLIDE_SHAPE, SlidePicture, Thumbnails};
pub(super) use panel::Placement;

pub(super) use piles::open_rule_menu;
pub(super) use play::{PlayView, offer_of_game, paint_cloth};

pub(super) use share::{Shareable, share};
pub(super) use slide::SlideView;
pub(super) use stepper::{dots, stepper};
pub(super) use steps::Steps;
pub(super) use still::{StillView, slide_headings, spoken};

use super::widgets::Needs;

/// Shown by a view that needs the solution while there is none.
const WAITING: &str = "This is shown when there is an answer.";
const NO_PILES: &str = "Add a pile to see it here.";

/// What a figure that can be drawn at any size needs.
const FIGURE: Needs = Needs { least: 120.0, wanted: 260.0 };
/// The room that is kept under a figure for what it has to say: two lines.
const CAPTION_HEIGHT: f32 = 36.0;
