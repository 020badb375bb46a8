//! The command line.

mod arena;
mod check;
mod count;
mod failure;
mod figure;
mod game_table;
mod lesson;
mod marks;
mod pattern;
mod period;
mod progress;
mod prove;
mod quotient;
mod solve;
mod table;
mod worksheet;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, Parser, Subcommand};
use failure::Failure;
use itertools::Itertools;
use progress::with_progress;

use crate::explain::write_explanation;
use crate::figure::find_fonts_with;
use crate::game::Position;
use crate::platform::{LessonFile, Opening, add_desktop_entry, font_with, join_terminal};
use crate::solve::{Budget, MAX_TABLE, Solver, Stop};
use crate::syntax::{Parsed, parse_number, read_typed};
use crate::teach::Link;

const EXAMPLES: &str = "Examples:
  nimlab solve 3 5 7
  nimlab explain 'sub{1,3,4}(12,11) + nim(3)'
  nimlab solve 'misere kayles(5) + wythoff(4,7)'
  nimlab table 1,3,4 --to 20
  nimlab prove bouton 3 5 7
  nimlab check 1,2 'n % 3 = 0'
  nimlab pattern 'rule{n -> n - 1; n -> n/2}'
  nimlab figure 2 3 --view graph -o graph.svg
  nimlab worksheet --topic nim-sum,moves -o sheet.pdf

Exit status: 0 for an answer, 2 for input that can't be used, 3 for a job past a limit,
1 for anything else.";

/// Learn Nim and the Sprague-Grundy theory. With no command, opens the window.
#[derive(Parser)]
#[command(name = "nimlab", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Open the window on a position, a link or a lesson file
    Open {
        /// Piles such as 3 5 7, a sum such as 'sub{1,3,4}(12) + nim(3)', a link, or a lesson file
        #[arg(
            value_name = "POSITION, LINK or FILE",
            required = true,
            allow_negative_numbers = true
        )]
        words: Vec<PathBuf>,
    },
    /// Say who wins, with the values and the winning moves
    Solve {
        #[command(flatten)]
        position: PositionArg,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        budget: BudgetArg,
    },
    /// Work through a position step by step
    Explain {
        #[command(flatten)]
        position: PositionArg,
        /// Also answer each step's "why?" questions, and give the longer way by values
        #[arg(long)]
        why: bool,
        #[command(flatten)]
        budget: BudgetArg,
    },
    /// List the values of piles 0 to N
    Table(table::TableArgs),
    /// Look for a period in the values, and prove it if that can be done
    Period(period::PeriodArgs),
    /// Find the misère quotient of a pile game: what decides its sums when the last move loses
    Quotient(quotient::QuotientArgs),
    /// Work one of the proofs on a position
    Prove(prove::ProveArgs),
    /// Prove or refute a guess at the P-positions, or at the values
    Check(check::CheckArgs),
    /// Find a game's P-positions or its values, and prove the pattern where that can be done
    Pattern(pattern::PatternArgs),
    /// Count the P-positions in a box of any size
    Count(count::CountArgs),
    /// Check a lesson file, and list its pages with their answers, or print it as slides or on paper
    Lesson(lesson::LessonArgs),
    /// Mark the homework that pupils have handed in
    Marks(marks::MarksArgs),
    /// Draw a board, an XOR grid, a mex table, a game graph or a plot into a file
    Figure(figure::FigureArgs),
    /// Make a sheet of exercises, and a key with the working
    Worksheet(worksheet::WorksheetArgs),
    /// Put Nimlab in the applications menu of a Linux desktop
    DesktopEntry,
}

#[derive(Args)]
struct PositionArg {
    /// Piles such as 3 5 7, or a sum such as 'sub{1,3,4}(12) + nim(3)'
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    words: Vec<String>,
}

impl PositionArg {
    fn read(&self) -> Result<Position, Failure> {
        read(&self.words.join(" "), str::parse)
    }
}

#[derive(Args)]
struct BudgetArg {
    /// The most steps of work to do, such as 10^12, or "unlimited". 10^10 is some ten seconds
    #[arg(long, value_name = "STEPS")]
    budget: Option<String>,
}

impl BudgetArg {
    /// A solver with the budget that was given, or else with `default`.
    fn solver(&self, default: u64) -> Result<Solver, Failure> {
        let steps = match self.budget.as_deref() {
            None => default,
            Some(word) if word.eq_ignore_ascii_case("unlimited") => Budget::UNLIMITED,
            Some(steps) => read(steps, parse_number)?,
        };
        Ok(Solver::new(Budget::new(steps)))
    }
}

fn read<T>(text: &str, parse: impl Fn(&str) -> Parsed<T>) -> Result<T, Failure> {
    read_typed(text, parse).map_err(|error| Failure::Input { text: text.to_owned(), error })
}

/// Reads the last pile of a table.
fn last_pile(text: &str) -> Result<u64, Failure> {
    match read(text, parse_number)? {
        pile if pile > MAX_TABLE => {
            Err(Stop::PastLimit("A table may not go past the limit of 10^9 piles.".into()).into())
        }
        pile => Ok(pile),
    }
}

/// What reads as a position is one. Anything else that looks like a path is a lesson.
fn opening(words: Vec<PathBuf>) -> Result<Opening, Failure> {
    let text = words.iter().map(|word| word.to_string_lossy()).join(" ");
    if Link::is_in(&text) {
        return Link::read(&text).map(Opening::Link).map_err(Failure::Unusable);
    }
    match (read(&text, str::parse), &words[..]) {
        (Err(_), [path]) if path.exists() || text.to_lowercase().ends_with(".toml") => {
            Ok(Opening::Lesson(LessonFile::open(path).map_err(Failure::Unusable)?))
        }
        (position, _) => position.map(Opening::Position),
    }
}

/// Opens the window, or says why it cannot.
type OpenWindow = fn(Option<Opening>) -> Result<(), String>;

pub(crate) fn run(open_window: OpenWindow) -> ExitCode {
    join_terminal();
    find_fonts_with(font_with);
    let done = match Cli::try_parse() {
        Ok(cli) => execute(cli.command, open_window),
        Err(error) => without_command(error, open_window),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// A file alone is how a desktop's "Open with" calls a program. Anything else is `error`.
fn without_command(mut error: clap::Error, open_window: OpenWindow) -> Result<(), Failure> {
    if error.kind() != ErrorKind::InvalidSubcommand {
        error.exit()
    }
    let words = std::env::args_os().skip(1).map(PathBuf::from).collect_vec();
    let text = words.iter().map(|word| word.to_string_lossy()).join(" ");
    if let [file] = &words[..]
        && (file.is_file() || text.to_lowercase().ends_with(".toml"))
    {
        return match LessonFile::open(file) {
            Ok(file) => open_window(Some(Opening::Lesson(file))).map_err(Failure::Window),
            Err(why) => {
                open_window(Some(Opening::Unread(why.clone()))).map_err(|_| Failure::Unusable(why))
            }
        };
    }
    if text.parse::<Position>().is_ok() {
        let tip = "put a command before the position, as in: nimlab solve 3 5 7";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error.exit()
}

fn execute(command: Option<CliCommand>, open_window: OpenWindow) -> Result<(), Failure> {
    let out = &mut BufWriter::new(io::stdout());
    match command {
        None => open_window(None).map_err(Failure::Window)?,
        Some(CliCommand::Open { words }) => {
            open_window(Some(opening(words)?)).map_err(Failure::Window)?
        }
        Some(CliCommand::Lesson(args)) => args.run(out)?,
        Some(CliCommand::Marks(args)) => args.run(out)?,
        Some(CliCommand::Solve { position, json, budget }) => {
            let position = position.read()?;
            let solver = &mut budget.solver(Budget::DEFAULT)?;
            let solution = with_progress(solver, |solver| solver.solve(&position))?;
            match json {
                true => solve::write_json(out, &position, &solution)?,
                false => solve::write_text(out, &position, &solution)?,
            }
        }
        Some(CliCommand::Explain { position, why, budget }) => {
            let position = position.read()?;
            let solver = &mut budget.solver(Budget::DEFAULT)?;
            let text = with_progress(solver, |solver| write_explanation(&position, why, solver))?;
            out.write_all(text.as_bytes())?;
        }
        Some(CliCommand::Table(args)) => args.run(out)?,
        Some(CliCommand::Period(args)) => args.run(out)?,
        Some(CliCommand::Quotient(args)) => args.run(out)?,
        Some(CliCommand::Prove(args)) => args.run(out)?,
        Some(CliCommand::Check(args)) => args.run(out)?,
        Some(CliCommand::Pattern(args)) => args.run(out)?,
        Some(CliCommand::Count(args)) => args.run(out)?,
        Some(CliCommand::Figure(args)) => args.run()?,
        Some(CliCommand::Worksheet(args)) => args.run(out)?,
        Some(CliCommand::DesktopEntry) => {
            let data = std::env::var_os("XDG_DATA_HOME")
                .map(PathBuf::from)
                .filter(|path| path.is_absolute());
            let data = data.or_else(|| Some(std::env::home_dir()?.join(".local/share")));
            let data =
                data.ok_or(Failure::Unwritten("There is no home folder to put it in.".into()))?;
            let entry =
                add_desktop_entry(&data, &std::env::current_exe()?).map_err(Failure::Unwritten)?;
            writeln!(out, "Wrote {}", entry.display())?;
        }
    }
    Ok(out.flush()?)
}

fn warn(warning: String) -> io::Result<()> {
    writeln!(io::stderr(), "warning: {warning}")
}

fn write_json(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
