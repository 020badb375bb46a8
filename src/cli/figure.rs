//! `nimlab figure`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{BudgetArg, Failure, PositionArg, read, warn, with_progress};
use crate::analysis::{Axis, Cover, Question};
use crate::draw::plot::{AxesOf, MOST_SIZES};
use crate::export::Format;
use crate::platform::{format_of, write_all};
use crate::solve::{Budget, Solver, Stop};
use crate::syntax::parse_number;
use crate::view::{NoFigure, PositionView, View, ViewKeys, ViewKind};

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
    pub(super) fn run(&self) -> Result<(), Failure> {
        let format =
            format_of(&self.output, &Format::FIGURES, Format::ending).map_err(Failure::Unusable)?;
        let kind = match self.view {
            ViewName::Board => ViewKind::Board,
            ViewName::Xor => ViewKind::Xor,
            ViewName::Mex => ViewKind::Mex,
            ViewName::Graph => ViewKind::Graph,
            ViewName::Plot => ViewKind::Plot,
        };
        let position = self.position.read()?;
        let mut keys = ViewKeys { values: self.values, ..ViewKeys::default() };
        if kind == ViewKind::Plot && !self.hide {
            keys.axes = AxesOf::plot(&position).1.answer(&mut Solver::new(Budget::glance())).ok();
        }
        if let Some(text) = &self.to {
            let (last, most) = (
                read(text, parse_number)?,
                MOST_SIZES[Axis::all(&position).len().clamp(1, 2) - 1] as u64,
            );
            if kind != ViewKind::Plot {
                return Err(Failure::Unusable(
                    "--to means something only with --view plot.".into(),
                ));
            } else if last > most {
                return Err(Stop::PastLimit(format!(
                    "This plot may not go past the limit of size {most}."
                ))
                .into());
            }
            keys.range = Some([[0, last]; 2]);
        }
        let view = PositionView {
            cover: Cover::new(self.hide),
            ..PositionView::new(position, View::from(kind).with_keys(&keys))
        };
        let solver = &mut self.budget.solver(if self.to.is_some() {
            Budget::UNLIMITED
        } else {
            Budget::DEFAULT
        })?;
        let figure = with_progress(solver, |solver| NoFigure::apart(view.figure(solver)))?
            .map_err(Failure::Unusable)?;
        format.warning(figure.texts()).map(warn).transpose()?;
        write_all(&[(self.output.clone(), format.figure(&figure, &view.title()))])
            .map_err(Failure::Unwritten)
    }
}
