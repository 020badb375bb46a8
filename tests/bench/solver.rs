//! Solving from nothing: each run starts with empty tables.

use nimlab::Position;

/// `wythoff(511,511)` fills the whole 512×512 table of values.
#[divan::bench(args = ["chomp(10,10,10,10,10,10)", "wythoff(511,511)", "misere kayles(30)", "cram(5x5)", "sub{squares}(10^6)"], sample_count = 10, sample_size = 1)]
fn solve(bencher: divan::Bencher, text: &str) {
    let position: Position = text.parse().unwrap();
    bencher.bench(|| nimlab::solve(&position).unwrap());
}
