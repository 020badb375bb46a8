//! What conditions mean.

use crate::syntax::Tokens;

fn test(text: &str, n: u64) -> Result<bool, String> {
    let tokens = Tokens::new(text).map_err(|error| error.to_string())?;
    tokens.reader().condition(&["n"]).map_err(|error| error.to_string())?.holds(&[n])
}

#[test]
fn operators_bind_and_round_as_documented() {
    for text in [
        "-2^2 = -4",
        "2^3^2 = 512",
        "2 + 3*4 = 14 and 10 - 3 - 2 = 5 and 2*7/4 = 3",
        "1 + 2 xor 3 = 0",
        "-7/2 = -4 and 7/-2 = -4 and -7 % 3 = 2 and -7 mod 3 = 2",
        "1 <= n <= 6 and not 1 < n < 6 and 6 = n = 6",
        "not n = 1 and n = 6",
        "n = 6 or n = 1 and n = 2",
        "3 divides n and not 0 divides n and 0 divides 0",
        "n = 6 or 1/0 = 1",
        "not (n = 1 and 1/0 = 1)",
        "0 in {squares} and 0 in {even} and 0 in {fibonacci} and 0 in {triangular} and 0 in {cubes}",
        "not (0 in {primes, odd, factorials, powers of 2}) and 1 in {powers of 2} and n in {factorials}",
        "-3 in {odd} and -8 in {cubes} and not -4 in {squares} and not -1 in {1}",
    ] {
        assert_eq!(test(text, 6), Ok(true), "{text}");
    }
}

#[test]
fn named_sets_hold_the_same_numbers_as_they_list() {
    for name in [
        "squares",
        "cubes",
        "primes",
        "fibonacci",
        "triangular",
        "factorials",
        "odd",
        "even",
        "powers of 3",
    ] {
        let set = Tokens::new(name).unwrap().reader().move_set().unwrap();
        let listed: Vec<u64> = set.members().take_while(|&n| n < 800).collect();
        assert_eq!(
            (1..800).filter(|&n| set.contains(n.into()) == Some(true)).collect::<Vec<_>>(),
            listed,
            "{name}"
        );
    }
}

#[test]
fn faults_name_the_numbers_at_which_they_happen() {
    assert_eq!(test("1 % (n - 6) = 0", 6), Err("divides by zero when n = 6".into()));
    assert_eq!(test("2^n > 0", 200), Err("overflows when n = 200".into()));
}

#[test]
fn long_and_deep_conditions_do_not_overflow_the_stack() {
    assert_eq!(test(&format!("{}n = 30000", "1+".repeat(30_000)), 0), Ok(true));
    assert_eq!(test(&format!("{}n{} = 1", "(-".repeat(64), ")".repeat(64)), 1), Ok(true));
    for deep in ["-", "not ", "2^"] {
        assert!(
            test(&format!("{}n = 1", deep.repeat(10_000)), 1).unwrap_err().contains("limit of 64")
        );
    }
}
