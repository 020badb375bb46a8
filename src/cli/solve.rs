//! What `nimlab solve` prints.

use std::io::{
    Write, {self},
};

use serde::Serialize;

use crate::explain::summary;
use crate::figure::words;
use crate::game::Position;
use crate::solve::{MAX_LISTED, Solution};

#[derive(Serialize)]
struct SolveJson {
    position: String,
    outcome: String,
    value: Option<u64>,
    parts: Vec<JsonPart>,
    winning_moves: Vec<JsonMove>,
    all_moves_listed: bool,
}

#[derive(Serialize)]
struct JsonPart {
    position: String,
    value: Option<u64>,
}

#[derive(Serialize)]
struct JsonMove {
    to: String,
    text: String,
}

pub(super) fn write_json(
    out: &mut impl Write,
    position: &Position,
    solution: &Solution,
) -> io::Result<()> {
    let parts = position.parts().iter().enumerate();
    let value_of = |part| solution.verdict.value_of(part).map(|value| value.0);
    let moves = solution.winning_moves.iter();
    let json = SolveJson {
        position: position.to_string(),
        outcome: solution.outcome().to_string(),
        value: solution.verdict.value().map(|value| value.0),
        parts: parts
            .map(|(index, part)| JsonPart { position: part.to_string(), value: value_of(index) })
            .collect(),
        winning_moves: moves
            .map(|mv| JsonMove {
                to: position.after(mv).to_string(),
                text: position.describe(mv).sentence,
            })
            .collect(),
        all_moves_listed: solution.all_listed,
    };
    super::write_json(out, &json)
}

pub(super) fn write_text(
    out: &mut impl Write,
    position: &Position,
    solution: &Solution,
) -> io::Result<()> {
    let outcome = solution.outcome();
    writeln!(out, "{position} is {}. {}.", outcome.position(), outcome.verdict())?;
    writeln!(out, "{}", summary(position, solution))?;
    if !position.parts().is_empty() {
        writeln!(out, "\n{}s", words::capitalised(position.noun()))?;
    }
    for (index, part) in position.parts().iter().enumerate() {
        let value = solution
            .verdict
            .value_of(index)
            .map_or(String::new(), |value| format!(" has value {value}"));
        let name = words::capitalised(&position.place(index));
        writeln!(out, "  {name}: {part}{value}. {}", part.rules.in_words())?;
    }
    if !solution.winning_moves.is_empty() {
        writeln!(out, "\nWinning moves")?;
    }
    for mv in &solution.winning_moves {
        writeln!(out, "  {}: {}", position.describe(mv).sentence, position.after(mv))?;
    }
    if solution.winning_moves.len() == MAX_LISTED && !solution.all_listed {
        writeln!(out, "  The list stops at the limit of {MAX_LISTED}.")?;
    } else if !solution.all_listed {
        writeln!(out, "  There may be more, but a part is too large to tell.")?;
    }
    Ok(())
}
