//! Typed rules, each beside a plain loop that was compiled for the same game.

use std::hint::black_box;

use nimlab::Position;

/// A mex that needs no clearing between one state and the next.
struct Mex {
    seen: Vec<u32>,
    stamp: u32,
}

impl Mex {
    fn new() -> Self {
        Self { seen: vec![0; 1 << 16], stamp: 0 }
    }

    fn of(&mut self, options: impl Iterator<Item = u32>) -> u32 {
        self.stamp += 1;
        options.for_each(|value| self.seen[value as usize] = self.stamp);
        self.seen.iter().take_while(|&&stamp| stamp == self.stamp).count() as u32
    }
}

fn table(last: usize, value: impl Fn(&mut Mex, &[u32], usize) -> u32) -> u32 {
    let (mut mex, mut values) = (Mex::new(), Vec::new());
    for n in 0..=black_box(last) {
        values.push(value(&mut mex, &values, n));
    }
    values[last]
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn plain(case: &str) -> u32 {
    match case {
        "half" => table(20_000, |mex, g, n| mex.of((1..n / 2 + 1).map(|k| g[n - k]))),
        "divisors" => {
            table(10_000, |mex, g, n| mex.of((1..n + 1).filter(|k| n % k == 0).map(|k| g[n - k])))
        }
        "coprime" => table(2_000, |mex, g, n| {
            mex.of((1..n + 1).filter(|&k| gcd(n, k) == 1).map(|k| g[n - k]))
        }),
        "split" => table(10_000, |mex, g, n| mex.of((1..n.div_ceil(2)).map(|k| g[k] ^ g[n - k]))),
        // Counted back from the goal.
        "race" => table(100_000, |mex, g, n| mex.of((1..n.min(100) + 1).map(|k| g[n - k]))),
        "short race" => table(100_000, |mex, g, n| mex.of((1..n.min(10) + 1).map(|k| g[n - k]))),
        "queen" => table(301 * 301 - 1, |mex, g, at| {
            let (a, b) = (at / 301, at % 301);
            let straight = (1..a + 1).map(|k| g[at - 301 * k]).chain((1..b + 1).map(|k| g[at - k]));
            mex.of(straight.chain((1..a.min(b) + 1).map(|k| g[at - 302 * k])))
        }),
        _ => table(401 * 401 - 1, |mex, g, at| {
            let (n, m) = (at / 401, at % 401);
            // Only the start has more than 400 between its two numbers.
            let is_reached = n + m <= 400 || n.min(m) == 400;
            mex.of((1..n.min(m) + 1).filter(|_| is_reached).map(|k| g[(n - k) * 401 + k]))
        }),
    }
}

const CASES: [(&str, &str); 8] = [
    ("half", "take{k <= n/2}(20000)"),
    ("divisors", "rule{n -> n-k if k divides n}(10000)"),
    ("coprime", "rule{n -> n-k if gcd(n,k) = 1}(2000)"),
    ("split", "rule{n -> k | n-k if 2k < n}(10000)"),
    ("race", "rule{n -> n+k for k in 1..100; lose if n > 100000}(0)"),
    ("short race", "rule{n -> n+k for k in 1..10; lose if n > 100000}(0)"),
    ("queen", "rule{(a,b) -> (a-k,b); (a,b) -> (a,b-k); (a,b) -> (a-k,b-k)}(300,300)"),
    ("last take", "rule{(n,m) -> (n-k,k) if k <= m}(400,400)"),
];

#[divan::bench(args = CASES.map(|(case, _)| case), sample_count = 10, sample_size = 1)]
fn compiled(case: &str) -> u32 {
    plain(case)
}

#[divan::bench(args = CASES.map(|(case, _)| case), sample_count = 10, sample_size = 1)]
fn typed(bencher: divan::Bencher, case: &str) {
    let (_, text) = CASES.into_iter().find(|(name, _)| *name == case).unwrap();
    let position: Position = text.parse().unwrap();
    assert_eq!(nimlab::solve(&position).unwrap().value, Some(plain(case).into()));
    bencher.bench(|| nimlab::solve(&position).unwrap());
}
