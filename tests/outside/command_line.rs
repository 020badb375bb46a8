//! The commands, their JSON and their exit statuses.

use std::process::Stdio;

use serde_json::{Value, json};

use super::{answer, nimlab, refusal};

fn object(args: &[&str]) -> Value {
    serde_json::from_str(&answer(args)).unwrap()
}

#[test]
fn solve_gives_the_documented_object() {
    let expected = json!({
        "position": "nim(2,3)", "outcome": "N", "value": 1,
        "parts": [{"position": "nim(2)", "value": 2}, {"position": "nim(3)", "value": 3}],
        "winning_moves": [{"to": "nim(2,2)", "text": "Take 1 from pile 2, leaving 2"}],
        "all_moves_listed": true,
    });
    assert_eq!(object(&["solve", "2", "3", "--json"]), expected);
    assert_eq!(object(&["solve", "--json", "1,1,1"])["winning_moves"].as_array().unwrap().len(), 3);
    assert_eq!(
        object(&["solve", "--json", "10^18", "1"])["value"],
        json!(1_000_000_000_000_000_001u64)
    );
}

#[test]
fn table_has_four_forms() {
    assert_eq!(
        object(&["table", "4,3,1", "--to", "5", "--json"]),
        json!({"rules": "sub{1,3,4}", "values": [0, 1, 0, 1, 2, 3]})
    );
    assert_eq!(
        object(&["table", "1", "3", "4", "--to", "10^2", "--summary", "--json"]),
        json!({"rules": "sub{1,3,4}", "to": 100, "largest_value": 3, "p_positions": 30, "last_value": 0})
    );
    assert_eq!(answer(&["table", "nim", "--to", "2", "--csv"]), "pile,value\n0,0\n1,1\n2,2\n");
    assert_eq!(
        answer(&["table", "1,3,4", "--to", "100", "--csv", "--summary"]),
        "rules,to,largest_value,p_positions,last_value\n\"sub{1,3,4}\",100,3,30,0\n"
    );
    assert!(answer(&["table", "1,3,4", "--to", "20"]).contains("repeat every 7"));
    assert!(!answer(&["table", "squares", "--to", "20"]).contains("repeat"));
}

#[test]
fn explain_shows_the_columns_and_finds_the_move() {
    let text = answer(&["explain", "3", "5", "7"]);
    for line in [
        "Pile 2        5   1 0 1",
        "Nim-sum       1   0 0 1",
        "3 ⊕ 1 = 2",
        "Take 1 from pile 1, leaving 2",
    ] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
    assert!(
        !text.contains("Why no carrying?")
            && answer(&["explain", "3 5 7", "--why"]).contains("Why no carrying?")
    );
}

#[test]
fn bad_input_is_pointed_at_with_status_2() {
    assert!(refusal(&["solve", "3", "⊕", "5.5"], 2).ends_with("  3 ⊕ 5.5\n      ^^^\n"));
    assert!(refusal(&["solve", "-3"], 2).contains("negative"));
    assert!(refusal(&["open", "nim(3"], 2).contains("not closed"));
    assert!(refusal(&["table", "nim", "--to", "1,000"], 2).contains("1000"));
    assert!(refusal(&["solve", &"1 ".repeat(40_000)], 2).len() < 300);
}

#[test]
fn a_job_past_a_limit_has_status_3_and_says_how_to_go_on() {
    assert!(refusal(&["table", "nim", "--to", "1000000001"], 3).contains("10^9"));
    assert!(
        refusal(&["solve", "sub{squares}(5000)", "--budget", "1000"], 3)
            .contains("--budget unlimited")
    );
    assert!(answer(&["solve", "sub{squares}(5000)", "--budget", "unlimited"]).contains("position"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for form in ["--csv", "--json", "--budget=unlimited"] {
        let mut child = nimlab(&["table", "nim", "--to", "10^9", form])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{form}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_so() {
    let message = refusal(&[], 1);
    assert!(message.contains("no display") && message.contains("--help"), "{message}");
}

#[test]
fn the_value_is_null_where_there_is_none() {
    for position in ["misere kayles(5,5)", "misere 1 1", "wythoff(10^18,10^17)"] {
        let solved = object(&["solve", position, "--json"]);
        assert_eq!(
            (&solved["outcome"], &solved["value"], &solved["parts"][0]["value"]),
            (&json!("N"), &Value::Null, &Value::Null)
        );
    }
}

#[test]
fn a_faulty_rule_or_a_game_without_a_table_is_bad_input() {
    assert!(
        refusal(&["table", "n/(n-70) >= k", "--to", "100"], 2)
            .contains("divides by zero when n = 70")
    );
    assert!(refusal(&["table", "hackenbush", "--to", "5"], 2).contains("has no table"));
    assert!(refusal(&["3", "5", "7"], 2).contains("nimlab solve"));
}

#[test]
fn table_takes_misere_play_two_numbers_and_coins() {
    let table = |rules: &str, to: &str| object(&["table", rules, "--to", to, "--json"]);
    assert_eq!(
        table("misere 1,2,3", "5"),
        json!({"rules": "misere sub{1..3}", "outcomes": ["N", "P", "N", "N", "N", "P"]})
    );
    assert_eq!(table("wythoff", "2")["rows"], json!([[0, 1, 2], [1, 2, 0], [2, 0, 1]]));
    assert_eq!(table("misere wythoff", "1")["outcomes"], json!([["N", "P"], ["P", "N"]]));
    assert_eq!(table("Fibonacci Nim", "2")["rows"][2], json!([0, 0, 2]));
    assert_eq!(table("chomp", "2")["rows"][1], json!([0, 1, null]));
    assert_eq!(table("ruler", "8")["values"], json!([0, 1, 2, 1, 4, 1, 2, 1, 8]));
    assert_eq!(
        answer(&["table", "misere", "nim", "--to", "1", "--csv"]),
        "pile,outcome\n0,N\n1,P\n"
    );
    assert!(answer(&["table", "wythoff", "--to", "2"]).ends_with("2  2  0  1\n"));
    assert_eq!(object(&["table", "wythoff", "--to", "5", "--summary", "--json"])["p_positions"], 5);
    assert!(refusal(&["table", "wythoff", "--to", "10^6"], 3).contains("limit of 1000"));
}

#[test]
fn check_takes_sums_congruences_and_a_least_number() {
    for args in [
        &["misere 1,2,3", "n ≡ 1 (mod 4)"][..],
        &["1,3,4", "n = 0 or 2 mod 7"],
        &["sub{1..4} + sub{1..5}", "a%5 = b%6"],
        &["wythoff", "min(a,b) = floor(abs(a-b)*(1+sqrt(5))/2)"],
        &["at most half", "n + 1 in {powers of 2}", "--from", "1"],
    ] {
        assert_eq!(
            object(&[&["check", "--to", "40", "--json"], args].concat())["holds"],
            true,
            "{args:?}"
        );
    }
    assert_eq!(
        object(&["check", "nim", "n = 7", "--from", "3", "--json"])["counterexample"],
        "nim(7)"
    );
    assert!(refusal(&["check", "nim + kayles", "n = 0"], 2).contains("a letter for each"));
}

#[test]
fn check_gives_the_documented_object() {
    assert_eq!(
        object(&["check", "1,3,4", "n % 7 = 0 or n = 2", "--to", "20", "--json"]),
        json!({
            "holds": false, "counterexample": "sub{1,3,4}(9)", "checked_to": 20, "proved": false,
            "counterexamples": ["sub{1,3,4}(9)", "sub{1,3,4}(16)"], "obstacle": null,
        })
    );
    assert_eq!(
        object(&["check", "misere", "1,2", "n % 3 = 1", "--to", "50", "--json"]),
        json!({
            "holds": true, "counterexample": null, "checked_to": 50, "proved": true,
            "counterexamples": [], "obstacle": null,
        })
    );
    assert_eq!(object(&["check", "moore{2}", "a = b = c", "--to", "9", "--json"])["holds"], true);
    assert_eq!(object(&["check", "wythoff", "a = b", "--json"])["counterexample"], "wythoff(1,1)");
    assert!(answer(&["check", "nim", "a = b", "--to", "10^9"]).contains("Proved, for every size."));
    let far = ["check", "1,2", "n % 3 = 0 or n = 10^12", "--json"];
    assert_eq!(object(&far)["counterexample"], "sub{1,2}(1000000000000)");
    let near = object(&[&far[..], &["--to", "100"]].concat());
    assert_eq!((&near["holds"], &near["proved"]), (&json!(true), &json!(false)));
    let own_letters =
        ["check", "rule{(n,m) -> (n-k,k) if k <= m}", "--from", "1", "m < lowbit(n)", "--json"];
    assert_eq!(object(&own_letters)["proved"], true);
    assert!(answer(&["check", "nim", "a*a = b*b", "--to", "30"]).contains("cannot work out “a*a”"));
    assert!(refusal(&["check", "misere nim", "--values", "n"], 2).contains("no values"));
    assert!(refusal(&["check", "nim", "a = x"], 2).ends_with("  a = x\n      ^\n"));
    assert!(refusal(&["check", "wythoff", "n = 0"], 2).contains("Use a and b"));
    assert!(refusal(&["check", "nim", "3/n = 0"], 2).contains("divides by zero when n = 0"));
    assert!(refusal(&["check", "nim", "a*a = b*b", "--to", "10^6"], 3).contains("10^9"));
}

#[test]
fn pattern_and_count_give_the_documented_objects() {
    let pattern = object(&["pattern", "1,3,4", "--json"]);
    assert_eq!(
        (&pattern["status"], &pattern["condition"]),
        (&json!("proved"), &json!("n % 7 in {0,2}"))
    );
    assert_eq!(object(&["pattern", "1,2", "--values", "--json"])["formula"], "n % 3");
    assert_eq!(object(&["pattern", "empty-and-divide", "--json"])["from"], 1);
    assert!(answer(&["pattern", "triplets"]).contains("not proved"));
    assert_eq!(object(&["count", "1,4", "--to", "2021", "--json"])["p_positions"], 809);
    // Project Euler's problem 301, which is a Fibonacci number.
    let euler = [
        "count",
        "nim",
        "--from",
        "1",
        "--to",
        "2^32",
        "--where",
        "b = 2a and c = 3a and a <= 2^30",
        "--json",
    ];
    assert_eq!(object(&euler)["p_positions"], 2_178_309);
    let all = answer(&["count", "nim", "--letters", "3", "--to", "576460752303423487"]);
    assert!(all.contains(&(1u128 << 118).to_string()), "{all}");
    assert!(refusal(&["count", "rulerette", "--to", "10^12"], 3).contains("Without a proof"));
}

#[test]
fn prove_prints_a_proof_or_says_why_not() {
    let text = answer(&["prove", "bouton", "2", "3"]);
    assert!(
        text.contains("In general:") && text.contains("3 ⊕ 1 = 2, and 2 < 3") && text.contains('∎'),
        "{text}"
    );
    assert!(
        refusal(&["prove", "mirroring", "3 5 7"], 2).contains("nimlab prove mirroring 'nim(5,7)'")
    );
    assert!(refusal(&["prove", "buton", "3 5 7"], 2).contains("“bouton”"));
}

#[test]
fn lesson_prints_pages_with_their_answers_or_the_line_at_fault() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two piles.toml").to_str().unwrap().to_owned();
    let start = "format = 1\ntitle = \"Two piles\"\n\n[[page]]\ntext = \"Who wins here?\"\nposition = \"5, 7\"\n";
    std::fs::write(&path, start).unwrap();
    let text = answer(&["lesson", &path]);
    assert!(
        text.contains("Who wins here?") && text.contains("Take 2 from pile 2, leaving 5"),
        "{text}"
    );
    std::fs::write(&path, format!("{start}hid = true\n")).unwrap();
    for command in ["lesson", "open"] {
        assert!(refusal(&[command, &path], 2).contains("line 7"));
        assert!(refusal(&[command, "missing.toml"], 2).contains("could not be read"));
    }
    std::fs::write(&path, format!("{start}proof = \"stealing\"\n")).unwrap();
    assert!(refusal(&["lesson", &path], 2).contains("Page 1, at line 4"));
}

#[test]
fn a_lesson_with_a_page_to_mend_is_printed_whole() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lesson-2-old-rules.toml");
    let output = nimlab(&["lesson", file]).output().unwrap();
    let [pages, faults] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(pages.contains("Page 4. Overshooting") && pages.contains("Page 7."), "{pages}");
    assert!(faults.contains("Page 4, at line 18") && output.status.code() == Some(2), "{faults}");
}

#[test]
fn a_table_may_start_anywhere() {
    for rules in ["1,3,4", "grundy", "misere kayles", "race-to-100", "rulerette", "wythoff"] {
        let [whole, part] =
            ["0", "4"].map(|from| object(&["table", rules, "--from", from, "--to", "9", "--json"]));
        let key =
            ["values", "outcomes", "rows"].into_iter().find(|key| whole[key].is_array()).unwrap();
        let tail = |list: &Value| list.as_array().map_or(list.clone(), |all| json!(all[4..]));
        let expected: Vec<_> = tail(&whole[key]).as_array().unwrap().iter().map(tail).collect();
        assert_eq!(
            (&part[key], &part["from"], whole.get("from")),
            (&json!(expected), &json!(4), None)
        );
    }
    let summary =
        object(&["table", "1,3,4", "--from", "1000", "--to", "1006", "--summary", "--json"]);
    assert_eq!(summary["p_positions"], 2);
    assert!(refusal(&["table", "1,2", "--from", "5", "--to", "4"], 2).contains("--from"));
}

#[test]
fn check_starts_where_the_game_does_and_takes_three_numbers() {
    let three = "rule{(a,b,c) -> (a-k,b,c); (a,b,c) -> (a,b-k,c); (a,b,c) -> (a,b,c-k)}";
    for (rules, guess, holds) in [
        ("empty-and-divide", "a is odd and b is odd", true),
        ("rulerette", "n is odd", true),
        ("1,3,4", "n%7=0 | n%7=2", true),
        ("1,3,4", "n = -5 mod 7 or n = 0 mod 7", true),
        ("1,2,3", "4 ∤ n", false),
        ("at most half", "n = 2^k - 1 for some k", true),
        ("1, 2, last move loses", "one more than a multiple of 3", true),
        (three, "a xor b xor c = 0", true),
        (three, "a = b", false),
    ] {
        assert_eq!(
            object(&["check", rules, guess, "--to", "20", "--json"])["holds"],
            holds,
            "{guess}"
        );
    }
}

#[test]
fn period_says_whether_it_is_proved_or_only_observed() {
    let found = |args: &[&str]| {
        let found = object(&[&["period", "--json"], args].concat());
        json!([found["status"], found["preperiod"], found["period"], found["saltus"]])
    };
    assert_eq!(found(&["kayles"]), json!(["proved", 71, 12, 0]));
    assert_eq!(found(&["allbut{2,3,7}"]), json!(["proved", 0, 4, 2]));
    assert_eq!(found(&["lasker"]), json!(["proved", 1, 4, 4]));
    assert_eq!(found(&["nim"]), json!(["proved", 0, 1, 1]));
    assert_eq!(found(&["squares", "--to", "24"]), json!(["observed", 0, 5, 0]));
    assert_eq!(found(&["grundy", "--budget", "10^6"]), json!(["none", null, null, null]));
    assert_eq!(object(&["period", "officers", "--to", "500", "--json"])["checked_to"], 500);
    assert!(
        answer(&["period", "kayles"])
            .contains("Proved: The values repeat every 12 from size 71 on.")
    );
    assert!(refusal(&["period", "kayles", "--to", "10^10"], 3).contains("10^9"));
}

#[test]
fn a_wide_range_is_solved_within_a_small_budget() {
    let solved =
        object(&["solve", "sub{100000000..300000000}(10^9)", "--json", "--budget", "10^6"]);
    assert_eq!(solved["value"], 2);
}

#[test]
fn a_move_at_the_limit_of_parts_reads_back() {
    let solved =
        object(&["solve", &format!("kayles(5) + nim({})", ["0"; 999].join(",")), "--json"]);
    let after = solved["winning_moves"][0]["to"].as_str().unwrap();
    assert_eq!(object(&["solve", after, "--json"])["outcome"], "P");
}

#[test]
fn check_takes_heads_and_the_opening_of_fibonacci_nim() {
    let holds = |args: &[&str]| {
        object(&[&["check", "--to", "30", "--json"], args].concat())["holds"] == true
    };
    assert!(holds(&["turtles", "a xor b xor c = 0"]));
    assert!(!holds(&["ruler", "a xor b xor c = 0"]));
    assert!(holds(&["Fibonacci Nim", "n in {fibonacci}"]));
    assert!(!holds(&["Fibonacci Nim", "n in {primes}"]));
}

#[test]
fn no_question_is_answered_twice() {
    for position in ["{1,2,3}(5,7,2,5)", "kayles(5,7) + wythoff(4,6)", "3 5 7"] {
        let text = answer(&["explain", "--why", position]);
        let mut asked = std::collections::HashSet::new();
        let questions = text.lines().map(str::trim).filter(|line| line.ends_with('?'));
        assert_eq!(questions.filter(|&line| !asked.insert(line)).count(), 0, "{text}");
        assert!(!asked.is_empty(), "{text}");
    }
}
