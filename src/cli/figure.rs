//! `nimlab figure`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{BudgetArg, Failure, PositionArg, read, with_progress};
use crate::analysis::{Axis, Cover};
use crate::draw::plot::MOST_SIZES;
use crate::export::Format;
use crate::files::{format_of, write_all};
use crate::solve::{Budget, Solver, Stop};
use crate::syntax::parse_number;
use crate::view::{Exhibit, View};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ViewName {
    Board,
    Xor,
    Mex,
    Graph,
    Plot,
}

#[derive(Args)]
pub(super) struct FigureArgs {
    #[command(flatten)]
    position: PositionArg,
    #[arg(long, ignore_case = true)]
    view: ViewName,
    /// The file to write: .svg, .png, .pdf, or .tex for TikZ
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Cover the answers
    #[arg(long)]
    hide: bool,
    /// Label a graph with values, or colour a plot by them
    #[arg(long)]
    values: bool,
    /// The last size in a plot
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    #[command(flatten)]
    budget: BudgetArg,
}

impl FigureArgs {
    pub(super) fn run(&self, solver: &mut Solver) -> Result<(), Failure> {
        let format = format_of(&self.output, &Format::FIGURES).map_err(Failure::Unusable)?;
        let view = [View::Board, View::Xor, View::Mex, View::Graph, View::Plot][self.view as usize];
        let mut exhibit =
            Exhibit { cover: Cover::new(self.hide), ..Exhibit::new(self.position.read()?, view) };
        exhibit.setting.values = self.values;
        if let Some(text) = &self.to {
            let (last, most) = (
                read(text, parse_number)?,
                MOST_SIZES[Axis::all(&exhibit.position).len().clamp(1, 2) - 1] as u64,
            );
            if view != View::Plot {
                return Err(Failure::Unusable(
                    "--to means something only with --view plot.".into(),
                ));
            } else if last > most {
                return Err(Stop::PastLimit(format!(
                    "This plot may not go past the limit of size {most}."
                ))
                .into());
            }
            exhibit.setting.range = Some([[0, last]; 2]);
        }
        let budget =
            self.budget.or(if self.to.is_some() { Budget::UNLIMITED } else { Budget::DEFAULT })?;
        let figure = with_progress(&budget, || exhibit.figure(solver, &budget))?;
        write_all(&[(self.output.clone(), format.figure(&figure, &exhibit.title()))])
            .map_err(Failure::Unwritten)
    }
}
