//! What `nimlab solve` prints.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::summary;
use crate::figure::words;
use crate::game::Position;
use crate::notation::readable_after;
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
    let written = |mv| {
        Some(JsonMove {
            to: readable_after(position, mv)?.to_string(),
            text: position.describe(mv).sentence,
        })
    };
    let moves: Vec<JsonMove> = solution.winning_moves.iter().filter_map(written).collect();
    let all_moves_listed = solution.all_listed && moves.len() == solution.winning_moves.len();
    let json = SolveJson {
        position: position.to_string(),
        outcome: solution.outcome().to_string(),
        value: solution.verdict.value().map(|value| value.0),
        parts: parts
            .map(|(index, part)| JsonPart { position: part.to_string(), value: value_of(index) })
            .collect(),
        winning_moves: moves,
        all_moves_listed,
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
        let verdict = &solution.verdict;
        let entry = verdict.entry_of(index);
        let value = entry.map_or(String::new(), |entry| format!(" has {} {entry}", verdict.noun()));
        let name = words::capitalised(&position.place(index));
        writeln!(out, "  {name}: {part}{value}. {}", part.rules.for_one_pile())?;
    }
    if outcome.is_drawn() {
        writeln!(out, "\nSome moves that hold the draw")?;
    } else if !solution.winning_moves.is_empty() {
        writeln!(out, "\nWinning moves")?;
    }
    for mv in solution.good_moves() {
        let is_surest = solution.surest.as_ref() == Some(mv) && solution.winning_moves.len() > 1;
        let sentence = position.describe(mv).sentence
            + if is_surest { ", which is sure to make progress" } else { "" };
        match readable_after(position, mv) {
            Some(after) => writeln!(out, "  {sentence}: {after}")?,
            None => {
                writeln!(out, "  {sentence}. What that leaves is past the limit for a position.")?
            }
        }
    }
    if solution.winning_moves.len() == MAX_LISTED && !solution.all_listed {
        writeln!(out, "  The list stops at the limit of {MAX_LISTED}.")?;
    } else if !solution.all_listed && !solution.winning_moves.is_empty() {
        writeln!(out, "  There may be more, but a part is too large to tell.")?;
    }
    Ok(())
}
