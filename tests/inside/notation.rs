//! Reading and printing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::random::{seeded, small_position};
use super::{position, rows};
use crate::analysis::parse_worded_guess;
use crate::game::{Position, mex_of_set};
use crate::notation::{parse_games, parse_pile_rules, parse_rules, parse_tabled_game};
use crate::rules::CATALOG;
use crate::syntax::{ParseError, parse_number, parse_values, read_typed};

pub(super) fn read(asked_for: &str, typed: &str) -> Result<String, ParseError> {
    match asked_for {
        "position" => typed.parse::<Position>().map(|position| position.to_string()),
        "rules" => parse_rules(typed).map(|rules| rules.to_string()),
        "guess" => parse_worded_guess(typed, 1).map(|guess| guess.to_string()),
        "number" => parse_number(typed).map(|n| n.to_string()),
        "list" => parse_values(typed).map(|list| format!("mex {}", mex_of_set(&list))),
        other => panic!("nothing asks for a {other}"),
    }
}

#[test]
fn text_means_what_people_mean_by_it() {
    let mut wrong = Vec::new();
    for [asked_for, typed, means] in rows(include_str!("../data/typed.tsv")) {
        let found = read(asked_for, typed);
        if found.as_deref().unwrap_or("refused") != means {
            wrong.push(format!("{typed} gave {found:?}"));
        } else if found.is_ok() && asked_for != "list" {
            assert_eq!(read(asked_for, means).as_deref(), Ok(means), "{means} must read back");
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn errors_point_at_the_fault_and_name_the_cause() {
    let cases: &[(&str, &str, &str, &[&str])] = &[
        ("position", "3, 1,000, 7", "1,000", &["1000", "1, 0"]),
        ("position", "1 000 000", "1 000 000", &["1000000", "1, 0, 0"]),
        ("position", "4 011", "4 011", &["4011", "4, 11"]),
        ("position", "2 + 1-3 (21)", "1-3 (21)", &["sub{1..3}(21)", "nim(1,3,21)"]),
        (
            "position",
            "nim{2}(5,8)",
            "nim{2}(5,8)",
            &["Moore's Nim", "moore{2}(5,8)", "sub{2}(5,8)"],
        ),
        ("rules", "misere 1,2", "misere", &["Leave out"]),
        ("rules", "k <= flor(n/2)", "flor", &["“floor”"]),
        ("position", "011", "011", &["11", "3 in binary"]),
        ("position", "2 3^5", "3^5", &["243", "3 xor 5"]),
        ("position", "2^20-1", "2^20-1", &["calculation", "two numbers"]),
        ("position", "2²⁰−1", "2²⁰−1", &["calculation", "two numbers"]),
        ("position", "3 ⊕ −5", "−5", &["negative"]),
        ("position", "7 3.5", "3.5", &["whole number"]),
        ("position", "nim(3,5", "(3,5", &["“)”"]),
        ("position", "nim(3,5]", "]", &["“)”"]),
        ("position", "nim(3) + nmi(5)", "nmi", &["“nim”"]),
        ("position", "sub{sqares}(5)", "sqares", &["“squares”"]),
        ("position", "sub{1,0}(5)", "0", &["at least 1"]),
        ("position", "sub{1,3,4}", "", &["sub{1,3,4}(12)"]),
        ("position", "5 10^19", "10^19", &["limit of 10^18"]),
        ("rules", "sub1 sub3 sub4", "sub1", &["quotes"]),
        ("rules", "1,5,6,11,...", "1,5,6,11,...", &["No named set"]),
        ("rules", "fibonacci", "fibonacci", &["sub{fibonacci}", "Fibonacci Nim"]),
        ("rules", "9..4", "9..4", &["4..9"]),
        ("position", "10^6+1", "10^6+1", &["calculation"]),
        ("position", "dawson(5)", "dawson", &["dawson-chess", "dawson-kayles"]),
        ("position", "moore(1,2,3)", ",", &["moore{2}(1,2,3)"]),
        ("position", "kayels(5)", "kayels", &["“kayles”"]),
        ("position", "chomp(2,3)", "(2,3)", &["Row 2 is longer"]),
        ("position", "sliding(2,2)", "(2,2)", &["square 2"]),
        ("position", "hackenbush(0-1,2-3)", "2-3", &["ground"]),
        ("position", "take{n/(k-1) = 2}(5)", "5", &["divides by zero", "n = 1 and k = 1"]),
        ("rules", "take{k^n = 0}", "k^n", &["“pow(k, n)”", "xor"]),
        ("position", "two copies of euclid(2,3)", "two copies of", &["each time"]),
        ("position", "30 take odd up to 7", "30", &["“21 stones, take 1, 2 or 3”"]),
        ("position", "2*euclid(2,3)", "2*", &["each time"]),
        ("position", "misre{1,2,3}(5)", "misre", &["“misere”"]),
        ("position", "except{1,2}(5)", "except{1,2}", &["“allbut{1,2}”"]),
        ("position", "add{1..5}(34)", "add{1..5}", &["n + k", "lose if"]),
        ("position", "euclid(2,3) + (2,3)", "(2,3)", &["“euclid(2,3)” or “nim(2,3)”"]),
        ("position", "take{k ⊀ n}(2)", "⊀", &["not a sign"]),
        ("rules", "powers of 2 and 3", "3", &["“powers of 3”"]),
        ("rules", "k in [1,5]", "[1,5]", &["“{1,5}” or “{1..5}”"]),
        ("rules", "k < 2 | k > 4", "|", &["“or” or “divides”"]),
        ("rules", "take{k + 1}", "k + 1", &["true or false"]),
    ];
    for &(asked_for, typed, fault, words) in cases {
        let error = read(asked_for, typed).expect_err(typed);
        assert_eq!(&typed[error.span()], fault, "{typed}: {error}");
        assert!(words.iter().all(|word| error.to_string().contains(word)), "{typed}: {error}");
    }
}

#[test]
fn limits_hold_exactly_and_are_named() {
    let nested = |depth: usize| format!("{}3{}", "(".repeat(depth), ")".repeat(depth));
    let padded = |bytes: usize| format!("3{}", " ".repeat(bytes - 1));
    for (largest, too_large, limit) in [
        ("1 ".repeat(1_000), "1 ".repeat(1_001), "1000"),
        (nested(64), nested(65), "64"),
        (padded(65_536), padded(65_537), "64 KiB"),
        ("1000000000000000000".into(), "1000000000000000001".into(), "10^18"),
        ("sub{1,3,…,3999}(1)".into(), "sub{1,3,…,3999}(1) + 1 + ".repeat(8) + "1", "64 KiB"),
    ] {
        assert!(read("position", &largest).is_ok(), "{limit}");
        assert!(read("position", &too_large).unwrap_err().to_string().contains(limit), "{limit}");
    }
}

/// Pieces of notation, and of what gets pasted along with it.
fn scraps() -> impl Strategy<Value = String> {
    let pieces = "nim|sub|S|(|)|{|}|[|]|,|,| | |+|-|–|*|^|.|..|…|_|₂|²|⑴|½|0|1|2|3|10|999999999999999999|to|up to|mod|≡|floor(|gcd|⌊|⌋|x|·|or|and|xor|powers of|odd|misere|take{|k|n|<|>|not|in|code|!|graph{|a|hackenbush|turtles|H|chomp|moore{2}|fibonacci|é|\u{301}|\u{feff}|\"|=|\n";
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_valid_span(text in scraps()) {
        for asked_for in ["position", "rules", "number", "list"] {
            match read(asked_for, &text) {
                Ok(printed) if asked_for != "list" => prop_assert_eq!(read(asked_for, &printed), Ok(printed)),
                Ok(_) => {}
                Err(error) => prop_assert!(text.get(error.span()).is_some(), "{:?}", error),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_printed_reads_back(printed in small_position()) {
        prop_assert_eq!(position(&printed.to_string()), printed.clone());
        for part in printed.parts() {
            prop_assert_eq!(parse_rules(&part.rules.shorthand()), Ok(part.rules.clone()));
        }
    }

    #[test]
    fn the_mex_of_a_list_is_its_first_gap(list in vec(0..12u64, 0..14), toggled in 0..13u64) {
        let set = parse_values(&itertools::join(&list, ", ")).unwrap().toggled(toggled);
        let has = |n: u64| list.contains(&n) != (n == toggled);
        prop_assert_eq!(Some(mex_of_set(&set).0), (0..).find(|&n| !has(n)));
        prop_assert!((0..14).all(|n| set.lists(n) == has(n)));
    }
}

/// Puts each suggestion that any reader makes for `text` in its place, and returns how many there were.
fn follow_suggestions(text: &str) -> usize {
    type Read = fn(&str) -> Result<(), ParseError>;
    let readers: [Read; 6] = [
        |text| text.parse::<Position>().map(drop),
        |text| read_typed(text, parse_rules).map(drop),
        |text| read_typed(text, parse_pile_rules).map(drop),
        |text| read_typed(text, parse_tabled_game).map(drop),
        |text| read_typed(text, parse_games).map(drop),
        |text| read_typed(text, crate::analysis::parse_guess).map(drop),
    ];
    let mut count = 0;
    for read in readers {
        let Err(error) = read(text) else { continue };
        let (message, span) = (error.to_string(), error.span());
        let Some((_, offered)) = message.rsplit_once("Did you mean “") else { continue };
        for suggestion in offered.trim_end_matches("”?").split("” or “") {
            let corrected = [&text[..span.start], suggestion, &text[span.end..]].concat();
            // Another fault may be waiting elsewhere in the text.
            let is_here = |next: &ParseError| {
                next.span().start < span.start + suggestion.len() && span.start < next.span().end
            };
            assert_eq!(read(&corrected).err().filter(is_here), None, "{text}: {message}");
            count += 1;
        }
    }
    count
}

#[test]
fn every_suggestion_is_accepted() {
    for text in [
        "1,000",
        "4 011",
        "011",
        "3^5",
        "1-3 (21)",
        "nim{2}(5,8)",
        "9..4",
        "dawson(5)",
        "fibonacci",
        "fibonaci",
        "k <= flor(n/2)",
        "sub{sqares}(5)",
    ] {
        assert!(follow_suggestions(text) > 0, "{text}");
    }
    let mut count = 0;
    for family in CATALOG.iter() {
        let example = family.example();
        for right in [example.to_string(), example.parts()[0].rules.to_string()] {
            for (at, _) in right.match_indices(char::is_alphabetic).take(4) {
                count += follow_suggestions(&format!("{}{}", &right[..at], &right[at + 1..]));
            }
        }
    }
    assert!(count > 100, "{count}");
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_suggestion_for_any_text_is_accepted(text in scraps()) {
        follow_suggestions(&text);
    }
}

#[test]
fn braces_are_offered_as_the_moves_wherever_they_stand() {
    let message = "10 {1,3,4}".parse::<Position>().unwrap_err().to_string();
    assert!(message.contains("“sub{1,3,4}(10)”"), "{message}");
}

#[test]
fn a_move_is_labelled_with_what_it_takes_and_what_it_leaves() {
    for (text, leaves, label) in [
        ("nim(20)", &[5][..], "Take 15, leave 5"),
        ("kayles(30)", &[4, 25], "Take 1, leave 4 and 25"),
        ("grundy(13)", &[4, 9], "Split into 4 and 9"),
    ] {
        let leaves = leaves.iter().copied().map(crate::game::State::pile).collect();
        assert_eq!(position(text).label(&crate::game::Move { part: 0, leaves }), label);
    }
}

/// Each of these was once solved as another game.
#[test]
fn the_game_that_was_typed_is_the_one_that_is_solved() {
    for (text, value) in [
        ("take{k ∤ n}(2)", 0),
        ("take odd numbers up to 7 from 4", 0),
        ("take a prime up to 10 from 9", 0),
        ("take{k <= 2/3*n}(20)", 13),
        ("take{k <= n^(1/2)}(20)", 2),
        ("take{k=1 | k=4}(9)", 2),
        ("rule{n -> n+k for k in 1..10; lose if n>100}(10^18)", 0),
    ] {
        assert_eq!(
            super::solve(&position(text)).verdict.value().map(|it| it.0),
            Some(value),
            "{text}"
        );
    }
    for (text, left) in [
        ("rule{n -> n+k if k<=10; lose if n>100}(0)", &[1][..]),
        ("rule{(m,d) -> (m+k,d); (m,d) -> (m,d+k); lose if m>12 or d>31}(1,1)", &[1, 20]),
    ] {
        assert_eq!(*super::solve(&position(text)).winning_moves[0].leaves[0], *left);
    }
}
