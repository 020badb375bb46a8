//! Invented rules: their moves against a plain interpreter, and what is said of bad ones.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::brute_force::{BruteForce, in_order};
use super::plain_rules::{Options, PlainRule};
use super::random::seeded;
use super::{AllMoves, budget, position, rules, solve};
use crate::game::{Ending, Kind, Move, Nimber, Part, Position, State, Stop};
use crate::notation::parse_move;
use crate::solve::Solver;

/// The options of every state within reach, if those are few and small and the rule has no fault.
fn explored(rule: &PlainRule) -> Option<BTreeMap<Vec<i64>, Options>> {
    let (mut all, mut waiting) = (BTreeMap::new(), vec![rule.start.clone()]);
    while let Some(state) = waiting.pop() {
        if all.len() > 150 || state.iter().sum::<i64>() > 24 {
            return None;
        } else if let Entry::Vacant(entry) = all.entry(state) {
            let options = rule.options(entry.key())?;
            waiting.extend(options.iter().flatten().cloned());
            entry.insert(options);
        }
    }
    Some(all)
}

/// The value of each state from which play must end.
fn plain_values(all: &BTreeMap<Vec<i64>, Options>) -> BTreeMap<&Vec<i64>, u64> {
    let mut values = BTreeMap::new();
    for (state, options) in all.iter().cycle().take(all.len() * all.len()) {
        let worth =
            |parts: &Vec<Vec<i64>>| parts.iter().try_fold(0, |sum, it| Some(sum ^ values.get(it)?));
        if !values.contains_key(state)
            && let Some(seen) = options.iter().map(worth).collect::<Option<Vec<u64>>>()
        {
            values.insert(state, (0..).find(|value| !seen.contains(value)).unwrap());
        }
    }
    values
}

/// Holds one rule against the interpreter. Returns whether it was small and sound enough for that.
fn agrees_with_the_interpreter(rule: &PlainRule) -> Result<bool, TestCaseError> {
    let start = match rule.to_string().parse::<Position>() {
        Ok(start) => start,
        Err(error) => {
            let reasons = [
                "that limits",
                "nothing to do with",
                "never",
                "backwards",
                "whole",
                "round down",
                "rounded down",
            ];
            prop_assert!(reasons.iter().any(|why| error.to_string().contains(why)), "{}", error);
            return Ok(false);
        }
    };
    prop_assert_eq!(&position(&start.to_string()).to_string(), &start.to_string());
    let (part, mut solver) = (&start.parts()[0], Solver::default());
    let found = super::allowing(&mut solver, 200_000).value(&part.rules, &part.state);
    super::allowing(&mut solver, super::Budget::DEFAULT);
    let Some(all) = explored(rule) else { return Ok(false) };
    // The interpreter rounds a constant such as 1/2 down, and starts each letter at 1, which Nimlab may not.
    let is_unlimited = |stop: &Stop| stop.to_string().contains("nothing that limits");
    if rule.has_constant_division()
        || rule.may_start_below_one()
        || found.as_ref().is_err_and(is_unlimited)
    {
        return Ok(false);
    }

    for (state, options) in all.iter().take(12) {
        let here = Position::new([part.at(state.iter().map(|&number| number as u64).collect())]);
        let numbers = |state: &State| state.iter().map(|&number| number as i64).collect_vec();
        let moves = here.all_moves().collect_vec();
        let left = moves.iter().map(|mv| mv.leaves.iter().map(numbers).collect_vec()).sorted();
        prop_assert_eq!(left.collect_vec(), options.iter().cloned().collect_vec(), "{}", here);
        prop_assert!(moves.iter().all(|mv| here.allows(mv)));
        prop_assert!(moves.iter().map(|mv| here.describe(mv).sentence).all_unique());
    }

    // A table of piles or of heads also looks at states that are out of reach.
    let is_tabled = part.rules.is_pile() || part.rules.theorem().is_some();
    let values = plain_values(&all);
    match (found.or_else(|_| solver.value(&part.rules, &part.state)), values.get(&rule.start)) {
        (Ok(value), expected) => prop_assert_eq!(Some(&value.0), expected, "{}", start),
        (Err(Stop::Cycle), None) => {}
        (Err(Stop::Fault(why)), Some(_)) if is_tabled && why.contains("by zero") => {
            return Ok(false);
        }
        (other, _) => prop_assert!(false, "{}: {:?}", start, other),
    }

    let splits = all.values().flatten().any(|parts| parts.len() > 1);
    if values.contains_key(&rule.start) && !rule.has_endings() && !splits && all.len() < 20 {
        let sum = position(&format!("{start} + nim(2)")).with_ending(Ending::Misere);
        let expected = in_order(&BruteForce::default().winning_moves(&sum));
        prop_assert_eq!(in_order(&solve(&sum).winning_moves), expected);
    }
    Ok(true)
}

#[test]
fn random_rules_agree_with_a_plain_interpreter() {
    let compared = Cell::new(0);
    let mut runner = TestRunner::new(seeded(2_500));
    let result = runner.run(&PlainRule::any(), |rule| {
        compared.set(compared.get() + u32::from(agrees_with_the_interpreter(&rule)?));
        Ok(())
    });
    result.unwrap();
    assert!(compared.get() > 800, "only {} rules were compared", compared.get());
}

/// Blocks of choices end at 256, and the array of values grows as the search goes on.
#[test]
fn long_ranges_agree_with_games_that_have_code_of_their_own() {
    let mut solver = Solver::default();
    let mut value = |text: &str| solver.judge(&position(text)).unwrap().value();
    for (rule, own, states) in [
        ("rule{n -> n-k if k in {squares}}", "sub{squares}", &["700", "1500"][..]),
        ("rule{n -> n-k if k is odd or k = 2}", "sub{odd,2}", &["601"]),
        ("rule{n -> k | n-k if 2k < n}", "grundy", &["600", "541"]),
        ("rule{n -> k | n-j-k for j in 1..2 for k in 0..n}", "kayles", &["280"]),
        (
            "rule{(a,b) -> (a-k,b); (a,b) -> (a,b-k); (a,b) -> (a-k,b-k)}",
            "wythoff",
            &["270,40", "3,300"],
        ),
        (
            "rule{(a,b,c) -> (a-i,b-j,c) for i,j in 0..9; (a,b,c) -> (a-i,b,c-j) for i,j in 0..9; \
          (a,b,c) -> (a,b-i,c-j) for i,j in 0..9}",
            "moore{2}",
            &["3,5,6", "7,2,6"],
        ),
        ("piles{a -> a-k; a,b -> a-j,b-k}", "moore{2}", &["3,5,6", "1,2,4,4"]),
        ("turn{n; a,n if a<n; a,b,n if a<b<n}", "mock-turtles", &["THTHHTTTTTHTTTTTTH"]),
        ("turn{a..n}", "ruler", &["HHTTHHTHTTTTTTTH"]),
    ] {
        for state in states {
            assert_eq!(
                value(&format!("{rule}({state})")),
                value(&format!("{own}({state})")),
                "{rule}"
            );
        }
    }
}

#[test]
fn a_rule_that_only_subtracts_has_its_period_proved() {
    let huge = position("rule{n -> n-1; n -> n-k for k in 3..4}(10^18)");
    assert_eq!(solve(&huge).verdict, solve(&position("sub{1,3,4}(10^18)")).verdict);
    assert_eq!(rules("rule{n -> n/2; n -> n/3}").kind(), Kind::Number);
    assert!(solve(&position("rule{n -> n/2; n -> n/3}(10^18)")).verdict.value().is_some());
}

#[test]
fn grids_of_coins_agree_with_brute_force_and_their_moves_are_found() {
    for (rule, grid) in iproduct!(
        ["turning-corners", "rugs", "turn{n-k,n if k<=2 by a..n if a<n}"],
        ["TTT/THT/TTH", "HTT/TTH", "THTH/TTHH", "TT/TT"]
    ) {
        let start = position(&format!("{rule}({grid})"));
        let (part, mut brute) = (&start.parts()[0], BruteForce::default());
        let value = brute.value(&start);
        assert_eq!(solve(&start).verdict.value(), Some(value), "{start}");
        for target in (0..value.0).map(Nimber) {
            let mv = Move { part: 0, leaves: part.finding(target).unwrap().leaves };
            assert!(start.allows(&mv) && brute.value(&start.after(&mv)) == target, "{start}");
        }
    }
}

#[test]
fn nim_products_are_the_mex_that_defines_them() {
    let mut table = [[0; 40]; 40];
    for (a, b) in iproduct!(0..40, 0..40) {
        let seen =
            iproduct!(0..a, 0..b).map(|(i, j)| Nimber(table[i][b] ^ table[a][j] ^ table[i][j]));
        table[a][b] = crate::game::mex(&seen.collect_vec()).0;
        assert_eq!(Nimber(a as u64).times(Nimber(b as u64)).0, table[a][b]);
    }
    assert_eq!(Nimber(1 << 32).times(Nimber(1 << 32)), Nimber(3 << 31));
    let product = position("6 ⊗ 21");
    assert_eq!(product.to_string(), "nim-product(6,21)");
    assert_eq!(solve(&product).verdict.value(), Some(Nimber(table[6][21])));
    let small = position("3 otimes 2");
    assert_eq!(BruteForce::default().value(&small), Nimber(table[3][2]));
    let typed = position("5 ⊗ 4");
    assert!(typed.all_moves().all(|mv| typed.allows(&mv)));
    assert!(typed.all_moves().map(|mv| typed.describe(&mv).sentence).all_unique());
}

#[test]
fn rules_as_people_type_them_mean_the_same() {
    for (typed, meant) in [
        (
            "Rule{ N → N + K for k from 1 to 10\n lose if N > 100 }(0)",
            "rule{n -> n + k for k in 1..10; lose if n > 100}(0)",
        ),
        ("rule{a,b => a-1,b;}(2,3)", "rule{(a, b) -> (a - 1, b)}(2,3)"),
        ("rule{n -> n−2k\r\n  if k ≤ 3\r\nn -> 0}(9)", "rule{n -> n - 2*k if k <= 3; n -> 0}(9)"),
        (
            "rule{n -> n-k if k is odd for k in 1…5}(9)",
            "rule{n -> n - k for k in 1..5 if k in {odd}}(9)",
        ),
        ("rule{n -> (n-1)/2, if n>2}(9)", "rule{n -> (n - 1)/2 if n > 2}(9)"),
        ("piles{(a,b) -> (a+b); a -> ()}(3,0,1)", "piles{a, b -> a + b; a -> 0}(1,3)"),
        ("turn{a to n by n}(ht\nth)", "turn{a..n by n}(HT/TH)"),
        ("Race to 100", "race-to-100(0)"),
        ("race-to-100(57, 3)", "race-to-100(57,3)"),
        ("Euclid’s game (5, 13)", "euclid(5,13)"),
        ("welters-game(9,2)", "welter(2,9)"),
        ("cram(3 × 4)", "cram(3x4)"),
        ("cram(…/.#.)", "cram(.../.#.)"),
        ("cram(..\n.#)", "cram(../.#)"),
        ("Node Kayles(A-b-c, c-b, 7, b)", "node-kayles(A-b,b-c,7)"),
    ] {
        assert_eq!(position(typed).to_string(), meant);
    }
    let chocolate = position("rule{(a,b) -> (k,b) | (a-k,b) if k<a}(3,2)");
    assert_eq!(parse_move(&chocolate, 0, "(2,2) + (1,2)").unwrap().leaves.len(), 2);
}

#[test]
fn a_bad_rule_gets_a_message_at_the_fault() {
    let many = format!("rule{{{}n -> 7}}(1)", "n -> 0; ".repeat(32));
    for (text, fault, message) in [
        ("rule{n -> n-size}(3)", "size", "is not a name"),
        ("rule{(a,b) -> (ab,1)}(3,1)", "ab", "a*b"),
        ("rule{n -> n-1; lose if m>3}(3)", "m", "Use n."),
        (
            "rule{n -> n-1; (a,b) -> (a,0)}(3)",
            "(a,b) -> (a,0)",
            "two numbers, but the first is for one",
        ),
        ("rule{(a,b) -> (a,b,1)}(3,1)", "(a,b,1)", "three numbers, but the game has two"),
        ("rule{(a,a) -> (a,0)}(3,1)", "a", "already stands"),
        ("rule{(a,b) -> (a,0)}(3)", "(3)", "two numbers: a and b"),
        ("rule{n-1}(3)", "n-1", "needs an arrow"),
        ("rule{n -> n-1 n -> n-2}(3)", "-", "second arrow"),
        ("rule{n -> k, n-k}(3)", "k, n-k", "put “|” between"),
        ("rule{n -> k for k in 1..k}(3)", "k", "means nothing here"),
        ("rule{n -> k for k in {1,2}}(3)", "1,2", "a range"),
        ("rule{n -> n+k; win if n>9}(3)", "n -> n+k", "“n -> n + k for k in 1..n”"),
        ("rule{n -> n/k if k>1}(9)", "n -> n/k if k>1", "limits k"),
        ("rule{n -> n/k if k divides n-3}(3)", "n -> n/k if k divides n-3", "limits k"),
        ("piles{a -> k}(3)", "a -> k", "for k in 1..largest"),
        ("rule{n -> n-k if j<=3}(9)", "n -> n-k if j<=3", "“j” is tested"),
        ("rule{n -> n-k for k in 3..1}(9)", "3..1", "“1..3”"),
        ("rule{n -> n-k for k in 2..3; win if n<0}(1)", "n<0", "max(n - k, 0)"),
        ("rule{n -> n-k for k in 2..3; win if n<=0}(1)", "n<=0", "test for “= 0”"),
        ("rule{n -> n-1; lose if n>9 and n<5}(7)", "n>9 and n<5", "never hold"),
        ("rule{n -> 2/3*n}(9)", "2/3*n", "“floor(2/3*n)” or “ceil(2/3*n)”"),
        ("rule{(x,y) -> (x±1,y±1)}(3,3)", "±", "a move for each case"),
        ("race-to-100(10^18)", "race-to-100(10^18)", "no position of Race to 100"),
        ("welter(0,1,2)", "0", "count from 1"),
        ("rule{lose if n>3}(3)", "lose if n>3", "Expected a move"),
        ("rule{n -> a+b+c+d+e+f+g}(3)", "n -> a+b+c+d+e+f+g", "limit of 6"),
        (&many, "n -> 7", "limit of 32"),
        ("piles{a -> a-1; lose if a>3}(3)", "a", "Use total, count, distinct or largest."),
        ("turn{n; win if n>3}(H)", "win if n>3", "no endings"),
        ("rugs(HT/T)", "T", "but the first has 2"),
        ("misere race-to-100(0)", "misere race-to-100(0)", "two things"),
        ("node-kayles(1-and-3)", "and", "cannot name a vertex"),
        ("cram(9x9)", "9x9", "limit of 8 by 16"),
        ("2 ⊗ 5000", "2 ⊗ 5000", "limit of 1023"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.to_string().contains(message), "{text}: {error}");
        assert_eq!(&text[error.span()], fault, "{text}");
    }
}

#[test]
fn a_rule_that_cannot_be_solved_says_why() {
    for (text, message) in [
        ("rule{n -> n-1 if 6/(n-4) != 9}(9)", "The rule divides by zero when n = 4."),
        ("rule{n -> n-1; lose if 1/n = 5}(2)", "The rule divides by zero when n = 0."),
        ("rule{n -> pow(n+9,99)}(9)", "The rule overflows when n = 9."),
        ("rule{n -> 2n}(1)", "was still growing. If the game should stop, give it an ending"),
        ("rule{(a,b) -> (a,3b)}(1,1)", "“lose if b > 100”"),
        ("rule{n -> 2n; lose if n = 7}(1)", "Bring the game's ending nearer"),
        ("rule{n -> 2n}(500)", "“lose if n > 1000”"),
        ("rule{n -> n+k if n*n = 289}(17)", "nothing that limits k when n = 17"),
        ("piles{a -> a,1}(2)", "lose if total > 100"),
        ("rule{n -> n+1 if n<5; n -> 1 | n-1 if n>2}(3)", "both split and go round in a cycle"),
        ("rule{(a,b,c,d) -> (k,0,c,d) if k<a}(10^12,1,0,0)", "limit of 5 million"),
        ("turn{n-1/(n-3)}(HHH)", "divides by zero when n = 3"),
    ] {
        let mut solver = Solver::default();
        let [first, again] = [(); 2].map(|()| solver.solve(&position(text)).unwrap_err());
        assert!(first.to_string().contains(message) && first == again, "{text}: {first}");
    }
    // A test that guards another is still a guard, whatever is tried first.
    assert!(solve(&position("rule{(a,b) -> (a,b-k) if k<=a and 6/a>1}(0,3)")).outcome().is_p());
}

#[test]
fn the_moves_of_one_position_cannot_fill_the_memory() {
    let piles = position(&format!("piles{{a -> a-k}}({})", itertools::join(1000..1200, ",")));
    let stop = piles.parts()[0].moves(&budget()).find_map(Result::err).unwrap();
    assert!(stop.to_string().contains("limit of 256 MiB"), "{stop}");
}

#[test]
fn a_letter_goes_as_far_as_there_are_moves() {
    for (open, written_out) in [
        ("rule{n -> n+k if k<=10; lose if n>100}", "rule{n -> n+k for k in 1..10; lose if n>100}"),
        ("rule{n -> k*n; lose if n>60}", "rule{n -> k*n for k in 1..60; lose if n>60}"),
        (
            "rule{n -> n+k if k*k<=50 or k=9; win if n>30}",
            "rule{n -> n+k for k in 1..9 if k!=8; win if n>30}",
        ),
        ("rule{n -> n+i+j if i<=j<=3; win if n>30}", "rule{n -> n+k for k in 2..6; win if n>30}"),
        ("rule{n -> n-2^k for k in 0..}", "sub{powers of 2}"),
        ("rule{n -> n - digit(n,k)}", "rule{n -> n - digit(n,k) for k in 1..3}"),
        ("rule{n -> max(n-k,0)}", "nim"),
        ("rule{n -> k if 0 <= k < n}", "nim"),
        ("rule{n -> n+k if -3 <= k <= -1}", "sub{1..3}"),
        (
            "rule{n -> n-pow(p,e) if p is prime}",
            "rule{n -> n-pow(p,e) for p in 2..n for e in 1..6 if p is prime}",
        ),
        ("rule{n -> k if k divides n}", "rule{n -> k for k in 1..n if k divides n}"),
        ("piles{a -> a+k; lose if total>9}", "piles{a -> a+k for k in 1..9; lose if total>9}"),
        ("piles{a -> k; lose if largest>7}", "piles{a -> k for k in 1..7}"),
    ] {
        for size in 0..=40 {
            let [found, meant] = [open, written_out].map(|text| {
                let moves = position(&format!("{text}({size})")).all_moves();
                moves.map(|mv| mv.leaves).sorted().collect_vec()
            });
            assert_eq!(found, meant, "{open} from {size}");
        }
    }
    assert_eq!(
        rules("rule{(a,b) -> (k,a-k) if k<a; lose if b=2}").in_words(),
        "Choose k from 1 up, where k is less than a. Then a becomes k and b \
         becomes a − k. No move may leave it so that b is 2."
    );
    assert!(Part::pile(&rules("rule{n -> n-k if k>9}"), 9).first_moves(1).is_empty());
    assert!(rules("rule{n -> k if 2k < n}").is_pile() && !rules("rule{n -> k if k < 9}").is_pile());
}

#[test]
fn every_example_in_the_manual_can_be_solved() {
    let cells = include_str!("../../docs/inventing.md")
        .lines()
        .filter_map(|line| line.strip_suffix(")` |"))
        .filter(|line| line.contains("}("));
    let examples =
        cells.map(|line| line.rsplit('`').next().unwrap().replace("\\|", "|") + ")").collect_vec();
    assert_eq!(examples.len(), 13);
    assert!(examples.iter().all(|text| solve(&position(text)).verdict.value().is_some()));
}
