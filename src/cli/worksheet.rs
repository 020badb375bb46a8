//! `nimlab worksheet`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Failure, read, warn, with_progress};
use crate::export::{Format, Paper};
use crate::platform::{format_of, key_beside, write_all};
use crate::solve::{Budget, Solver};
use crate::syntax::parse_number;
use crate::teach::{Level, Topic, Worksheet};

fn topics() -> impl TypedValueParser<Value = Topic> {
    PossibleValuesParser::new(Topic::ALL.map(|topic| topic.names()[0])).map(|name| {
        Topic::ALL
            .into_iter()
            .find(|topic| topic.names()[0].eq_ignore_ascii_case(&name))
            .expect("it is one of their names")
    })
}

pub(super) fn papers() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}

#[derive(Args)]
pub(super) struct WorksheetArgs {
    /// A topic, or several with commas between. By default, all of them
    #[arg(long, visible_alias = "topics", value_delimiter = ',', ignore_case = true, value_parser = topics())]
    topic: Vec<Topic>,
    /// Put the topics in the order in which they are given
    #[arg(long)]
    in_order: bool,
    /// From 1, the easiest, to 3
    #[arg(long, default_value = "1", value_parser = clap::value_parser!(u8).try_map(Level::try_from))]
    level: Level,
    /// How many exercises, up to 200
    #[arg(long, default_value = "10", value_name = "N", allow_negative_numbers = true)]
    count: String,
    /// The same seed gives the same sheet
    #[arg(long, default_value = "1", allow_negative_numbers = true)]
    seed: String,
    /// How many versions to put in the file, up to 26. Each has other numbers
    #[arg(long, default_value = "1", value_name = "N", allow_negative_numbers = true)]
    versions: String,
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = papers())]
    paper: Paper,
    #[arg(long, default_value_t = Worksheet::default().title, allow_hyphen_values = true)]
    title: String,
    /// The file to write: .pdf, or .tex to edit. The key goes beside it as NAME-key
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl WorksheetArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let format = format_of(&self.output, &Format::DOCUMENTS, Format::ending)
            .map_err(Failure::Unusable)?;
        let positive = |text: &str, flag: &str| match read(text, parse_number)? {
            0 => Err(Failure::Unusable(format!("{flag} must be at least 1."))),
            number => Ok(number),
        };
        let worksheet = Worksheet {
            title: self.title,
            topics: self.topic,
            keeps_order: self.in_order,
            level: self.level,
            count: positive(&self.count, "--count")?,
            seed: read(&self.seed, parse_number)?,
            versions: positive(&self.versions, "--versions")?,
        };
        let solver = &mut Solver::new(Budget::new(Budget::UNLIMITED));
        let key_path = key_beside(&self.output);
        let [sheet, key] =
            with_progress(solver, |solver| format.worksheet(&worksheet, self.paper, solver))?;
        format.warning([worksheet.title.as_str()]).map(warn).transpose()?;
        write_all(&[(self.output.clone(), sheet), (key_path.clone(), key)])
            .map_err(Failure::Unwritten)?;
        Ok(writeln!(out, "Wrote {} and {}", self.output.display(), key_path.display())?)
    }
}
