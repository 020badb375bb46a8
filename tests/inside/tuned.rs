//! The tuned path for octal games, at each level of instructions, against the plain definition.

use fearless_simd::Level;
use itertools::iproduct;

use super::rules;
use crate::game::Recurrence;
use crate::solve::tuned_values;
use crate::syntax::Code;
use crate::teach::Dice;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let others = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let others: [Option<Level>; 0] = [];
    [Level::baseline(), best].into_iter().chain(others.into_iter().flatten()).collect()
}

fn plain(code: &Code, piles: usize) -> Vec<u32> {
    let (mut values, mut seen) = (Vec::<u32>::new(), vec![usize::MAX; 1 << 16]);
    for n in 0..piles {
        for (digit, rest) in (0..code.lengths().0.min(n as u64 + 1))
            .map(|taken| (code.digit(taken), n - taken as usize))
        {
            if digit.leaves(usize::from(rest > 0)) && n > 0 {
                seen[values[rest] as usize] = n;
            }
            if digit.leaves(2) {
                for small in 1..=rest.saturating_sub(digit.unequal.into()) / 2 {
                    seen[(values[small] ^ values[rest - small]) as usize] = n;
                }
            }
        }
        values.push(seen.iter().take_while(|&&pile| pile == n).count() as u32);
    }
    values
}

/// Returns whether the code is one that the tuned path takes.
fn check(text: &str, piles: usize) -> bool {
    let rules = rules(text);
    let Recurrence::Code(code) = rules.recurrence() else { panic!("{text}") };
    let Some(found): Option<Vec<_>> = levels()
        .into_iter()
        .map(|level| tuned_values(code, level, &[piles / 7, piles / 2 + 1, piles]))
        .collect()
    else {
        return false;
    };
    let expected = plain(code, piles);
    for values in found {
        assert_eq!(
            (values.len(), values.iter().zip(&expected).position(|(a, b)| a != b)),
            (piles, None),
            "{text}"
        );
    }
    true
}

fn three_digit_codes() -> Vec<String> {
    iproduct!([0, 4], 0..0o1000).map(|(first, digits)| format!("{first}.{digits:03o}")).collect()
}

#[test]
fn a_sample_of_codes_agrees_with_the_plain_way() {
    let (dice, codes) = (&mut Dice::new(6, 0), three_digit_codes());
    assert!((0..24).filter(|_| check(&dice.pick(&codes), 1_200)).count() > 15);
}

#[test]
fn so_do_games_with_rare_values_wide_values_unequal_splits_or_long_codes() {
    for (text, piles) in [
        ("0.16", 5_000),
        ("0.106", 4_000),
        ("0.127", 3_000),
        ("0.56", 3_000),
        ("grundy", 5_000),
        ("0.4!6", 1_500),
        ("4!.37!1", 1_500),
        ("0.7777777777777777777777777777777777777777777777777777777777777", 600),
        ("0.00000000000000000004", 1_500),
    ] {
        assert!(check(text, piles), "{text}");
    }
}

#[test]
#[ignore = "needs a release build, and some minutes"]
fn every_code_of_three_digits_agrees() {
    let codes = three_digit_codes();
    let halves = std::thread::scope(|scope| {
        let count = |half: usize| {
            codes.iter().skip(half).step_by(2).filter(|code| check(code, 12_000)).count()
        };
        [0, 1].map(|half| scope.spawn(move || count(half))).map(|half| half.join().unwrap())
    });
    // The other 64 never split a pile.
    assert_eq!(halves[0] + halves[1], 1024 - 64);
    ["0.6", "0.376", "0.007", "grundy"].into_iter().for_each(|text| assert!(check(text, 90_000)));
}
