//! How many patterns are found and proved, and how long that takes. Each run is of the whole program.

use std::process::Command;
use std::time::Instant;

use itertools::Itertools;
use serde_json::Value;

/// What a command printed, and the milliseconds that it took.
fn timed(args: &[&str]) -> (Value, f64) {
    let start = Instant::now();
    let output =
        Command::new(env!("CARGO_BIN_EXE_nimlab")).args(args).arg("--json").output().unwrap();
    (serde_json::from_slice(&output.stdout).expect(args[1]), start.elapsed().as_secs_f64() * 1e3)
}

fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|line| line.split('\t').collect())
}

fn spread(times: impl Iterator<Item = f64>) -> String {
    let times = times.sorted_by(f64::total_cmp).collect_vec();
    times.last().map_or("none".into(), |last| {
        format!("median {:.0} ms, slowest {last:.0} ms", times[times.len() / 2])
    })
}

/// Each game is its rules and any flags.
fn report(games: &[Vec<&str>]) {
    let runs =
        games.iter().map(|game| (game, timed(&[&["pattern"], &game[..]].concat()))).collect_vec();
    let (proved, others): (Vec<_>, Vec<_>) =
        runs.iter().partition(|(_, (json, _))| json["status"] == "proved");
    let having = |key: &str| runs.iter().filter(|(_, (json, _))| !json[key].is_null()).count();
    println!(
        "\n{} of {} proved, {} with a condition, {} with a strategy",
        proved.len(),
        runs.len(),
        having("condition"),
        having("strategy")
    );
    // Counting a large box needs the proof, and no words.
    let counts =
        proved.iter().map(|(game, _)| timed(&[&["count", "--to", "1000"], &game[..]].concat()).1);
    println!("To a proof: {}", spread(counts));
    println!("With words and a strategy: {}", spread(proved.iter().map(|run| run.1.1)));
    println!("Without a proof: {}", spread(others.iter().map(|run| run.1.1)));
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn known_games() {
    report(&rows(include_str!("../data/patterns.tsv")).map(|row| vec![row[1]]).collect_vec());
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn random_rules() {
    report(&rows(include_str!("../data/random-rules.tsv")).map(|row| vec![row[0]]).collect_vec());
}

/// Each is asked with the letters of its published answer.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn published_formulas() {
    let letters = |answer: &str| {
        let uses = |letter: &str| answer.split(|c: char| !c.is_alphabetic()).contains(&letter);
        if uses("c") {
            "3"
        } else if uses("b") {
            "2"
        } else {
            "1"
        }
    };
    let rows = rows(include_str!("../data/formulas.tsv"));
    report(
        &rows.map(|row| vec![row[0], "--from", row[1], "--letters", letters(row[2])]).collect_vec(),
    );
}
