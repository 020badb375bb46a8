//! Solving from nothing: each run starts with empty tables.

use nimlab::Position;

/// `wythoff(511,511)` fills the whole 512×512 table of values.
#[divan::bench(args = ["chomp(10,10,10,10,10,10)", "wythoff(511,511)", "misere kayles(30)", "cram(5x5)", "sub{squares}(10^6)"], sample_count = 10, sample_size = 1)]
fn solve(bencher: divan::Bencher, text: &str) {
    let position: Position = text.parse().unwrap();
    bencher.bench(|| nimlab::solve(&position).unwrap());
}

/// The last is forty huge piles. Beside the one before, it shows what they cost once the quotient is known.
#[divan::bench(args = [("dawson-kayles", 33, 1), ("kayles", 10u64.pow(18), 1), ("kayles", 10u64.pow(18), 40)].map(Piles), sample_count = 10, sample_size = 1)]
fn misere(bencher: divan::Bencher, piles: Piles) {
    let Piles((game, largest, count)) = piles;
    let sizes: Vec<String> = (0..count).map(|pile| (largest - 7 * pile).to_string()).collect();
    let position: Position = format!("misere {game}({})", sizes.join(",")).parse().unwrap();
    bencher.bench(|| nimlab::solve(&position).unwrap());
}

/// The game, its largest pile, and how many piles there are.
#[derive(Clone, Copy, Debug)]
struct Piles((&'static str, u64, u64));

/// Ten tokens on 1,000 vertices. Each has three arrows down, and every fifth has one back up.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn cycles(bencher: divan::Bencher) {
    let arrows = (1..1000u64).flat_map(|from| {
        let down = [1, 2 + from % 3, 5 + from * from % 7].map(|step| from.saturating_sub(step));
        let up = (from % 5 == 0).then_some((from + 2).min(999));
        down.into_iter().chain(up).map(move |to| format!("v{from}>v{to}"))
    });
    let tokens: Vec<String> = (0..10).map(|token| format!("v{}", 999 - 97 * token)).collect();
    let text = format!("graph{{{}}}({})", arrows.collect::<Vec<_>>().join(","), tokens.join(","));
    let position: Position = text.parse().unwrap();
    bencher.bench(|| nimlab::judge(&position).unwrap());
}
