//! What is printed when a command fails, and the exit status that goes with it.

use std::io::{self, Write};
use std::process::ExitCode;

use textwrap::core::display_width;

use crate::solve::Stop;
use crate::syntax::ParseError;

/// How much of a long text is shown on each side of a fault, in bytes.
const CONTEXT: usize = 36;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{error}\n{}", pointed_at(text, error))]
    Input { text: String, error: ParseError },
    /// Input that could be read, but not used.
    #[error("{0}")]
    Unusable(String),
    #[error("{0}{hint}", hint = way_on(.0))]
    Stopped(#[from] Stop),
    #[error("The output could not be written: {0}")]
    Output(#[from] io::Error),
    /// Why a file could not be written.
    #[error("{0}")]
    Unwritten(String),
    #[error("{0}\nThe other commands need no window: see nimlab --help.")]
    Window(String),
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        let status = match &self {
            // Whoever was reading has all they want.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Input { .. }
            | Self::Unusable(_)
            | Self::Stopped(Stop::Fault(_) | Stop::Cycle) => 2,
            Self::Stopped(_) => 3,
            Self::Output(_) | Self::Unwritten(_) | Self::Window(_) => 1,
        };
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "error: {self}");
        ExitCode::from(status)
    }
}

fn way_on(stop: &Stop) -> &'static str {
    match stop {
        Stop::OverBudget => {
            " To go on, add --budget unlimited, or a number of steps such as --budget 10^12."
        }
        _ => "",
    }
}

/// The text round the fault, with carets under it.
fn pointed_at(text: &str, error: &ParseError) -> String {
    let span = error.span();
    let end = text.floor_char_boundary(span.end.min(span.start + CONTEXT));
    let first = text.floor_char_boundary(span.start.saturating_sub(CONTEXT));
    let last = text.floor_char_boundary(end + CONTEXT);
    let printable = |from: usize, to: usize| text[from..to].replace(char::is_control, " ");
    let dots = |cut: bool| if cut { "…" } else { "" };
    let before = format!("{}{}", dots(first > 0), printable(first, span.start));
    let fault = printable(span.start, end);
    format!(
        "  {before}{fault}{}{}\n  {}{}",
        printable(end, last),
        dots(last < text.len()),
        " ".repeat(display_width(&before)),
        "^".repeat(display_width(&fault).max(1))
    )
}
