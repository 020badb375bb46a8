//! Seeded damage to good input. Set `FUZZ_ROUNDS` to run it for longer.

use std::panic::catch_unwind;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::rows;
use crate::analysis::{Approach, Arena, Guess, parse_guess};
use crate::figure::Formula;
use crate::game::Position;
use crate::notation::{RuleForm, parse_pile_rules};
use crate::rules::CATALOG;
use crate::solve::{Budget, Solver};
use crate::teach::{Dice, HandIn, Lesson, Link, Marks, Progress, classes, course};
use crate::view::{PositionView, View};

const SCRAPS: &str = "0 1 2 7 64 255 10^18 2^59 999999999999999999 18446744073709551616 -1 0.5 nan , .. … - + * / % ^ ( ) { } [ ] [[ ! . > < = \
    \" ' ` `= \\ _ ₂ ⊕ é İ ß \u{301} \u{a0} \u{feff} \u{0} \n \t # ** H T n k a b xor in not or and divides of powers odd primes misere true \
    -> ; | for if lose win by total distinct x ⊗";

fn damaged(dice: &mut Dice, corpus: &[String]) -> String {
    let scraps: Vec<&str> = SCRAPS.split(' ').chain([" "]).collect();
    let mut text = dice.pick(corpus);
    for _ in 0..dice.roll(1..=3) {
        let span = |dice: &mut Dice, text: &str, most: u64| {
            let start = text.floor_char_boundary(dice.roll(0..=text.len() as u64) as usize);
            start..text.floor_char_boundary(start + dice.roll(0..=most) as usize)
        };
        let (place, other) = (span(dice, &text, 3), dice.pick(corpus));
        match dice.roll(0..=5) {
            0 => text.replace_range(place, ""),
            1 => text.replace_range(place, &other[span(dice, &other, 40)]),
            2 => text
                .insert_str(place.start, &text[place.clone()].repeat(dice.roll(1..=80) as usize)),
            // Another number most often leaves text that can be read, and so goes deeper.
            3 => match text[place.start..].find(|c: char| c.is_ascii_digit()) {
                Some(offset) => text.replace_range(
                    place.start + offset..=place.start + offset,
                    dice.pick(&scraps[..9]),
                ),
                None => text = text + " + " + &other,
            },
            _ => text.replace_range(place, dice.pick(&scraps)),
        }
    }
    text
}

/// Most damaged text is harmless, and the rest must not make the test slow.
fn brief_solver() -> Solver {
    Solver::new(Budget::new(200_000))
}

/// `read` says whether the text was accepted, and panics if something is wrong.
fn fuzz(corpus: &[String], read: fn(&str) -> bool) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
    let (mut accepted, mut failed) = (0, Vec::new());
    for text in (0..rounds).map(|round| damaged(&mut Dice::new(round, 0), corpus)) {
        match catch_unwind(|| read(&text)) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => failed.push(text),
        }
    }
    failed.sort_by_key(String::len);
    assert!(
        failed.is_empty(),
        "{} failed, among them {:?}",
        failed.len(),
        &failed[..failed.len().min(10)]
    );
    assert!(accepted > rounds / 50, "too little gets past the parser");
}

#[test]
fn damaged_notation_is_refused_or_can_be_used() {
    let typed =
        rows::<3>(include_str!("../data/typed.tsv")).into_iter().map(|row| row[1].to_owned());
    let corpus: Vec<String> =
        typed.chain(CATALOG.iter().map(|game| game.example().to_string())).collect();
    fuzz(&corpus, a_position);
}

#[test]
fn a_damaged_rule_is_refused_or_can_be_used() {
    let rows = rows::<4>(include_str!("../data/invented.tsv")).into_iter();
    fuzz(&rows.map(|row| row[0].to_owned()).collect::<Vec<_>>(), |text| {
        let Some(position) = text.parse::<Position>().ok().filter(|_| a_position(text)) else {
            return a_position(text);
        };
        // The editor must make the same moves of it, and its board must be drawn.
        if let Some(mut form) = RuleForm::of(&position) {
            let ranges =
                |form: &RuleForm| form.moves.iter().map(|it| it.ranges.len()).sum::<usize>();
            let before = ranges(&form);
            let again = form.read(position.ending()).position.unwrap().unwrap();
            let moves = |it: &Position| it.parts()[0].first_moves(20);
            // It drops the range of a letter that nothing uses, which matters if that is empty.
            assert!(moves(&again) == moves(&position) || ranges(&form) < before);
        }
        let board = PositionView::new(position, View::default());
        board.figure(&mut brief_solver()).iter().all(|it| it.size.is_finite())
    });
}

fn a_position(text: &str) -> bool {
    parse_pile_rules(text)
        .into_iter()
        .for_each(|rules| assert_eq!(parse_pile_rules(&rules.to_string()), Ok(rules)));
    let position = match text.parse::<Position>() {
        Ok(position) => position,
        Err(error) => {
            return text.get(error.span()).map(|_| false).expect("the span is in the text");
        }
    };
    assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
    let solver = &mut brief_solver();
    for claim in Approach::Shortest.claims(&position, solver).into_iter().flatten() {
        assert!(!claim.step(&position).words.is_empty());
    }
    let view = View::all().swap_remove(text.len() % View::all().len());
    PositionView::new(position, view)
        .figure(&mut brief_solver())
        .iter()
        .all(|figure| figure.size.is_finite())
        .then_some(true)
        .expect("a figure has a size")
}

#[test]
fn a_damaged_condition_is_refused_or_can_be_tested() {
    let corpus = [
        "n % 3 = 0",
        "a xor b xor c = 0",
        "1 <= n <= 2^5 or not n in {primes}",
        "a = 2b and (b + 1) / 2 != -a",
        "3 divides n * n - 1",
        "n in {1..4, powers of 3}",
    ];
    fuzz(&corpus.map(String::from), |text| {
        let Ok(condition) = parse_guess(text) else { return false };
        assert_eq!(parse_guess(&condition.to_string()).as_ref(), Ok(&condition));
        let arena = Arena::round(&super::position("3 5 7"), condition.variables().len()).unwrap();
        let trial = Guess::Condition(condition).test(&arena, Some(6), 1, &mut brief_solver());
        assert!(trial.iter().all(|trial| !trial.in_words(&arena).is_empty()));
        true
    });
}

#[test]
fn a_damaged_lesson_is_refused_with_its_line_or_can_be_saved_again() {
    let every_key = Lesson::read(include_bytes!("../data/lesson-1.toml")).unwrap();
    let pages = course()
        .iter()
        .map(|(_, lesson)| lesson)
        .chain([&every_key; 8])
        .flat_map(|lesson| &lesson.pages);
    let corpus: Vec<String> = pages
        .map(|page| Lesson { pages: vec![page.clone()], ..Lesson::default() }.written())
        .collect();
    fuzz(&corpus, |text| match Lesson::read(text.as_bytes()) {
        Err(error) => error
            .line
            .filter(|&line| line <= text.lines().count() + 1)
            .map(|_| false)
            .expect("the line is in the file"),
        Ok(lesson) => {
            assert_eq!(
                Lesson::read(lesson.written().as_bytes()).map(|again| again.written()),
                Ok(lesson.written())
            );
            for page in &lesson.pages {
                let solver = &mut brief_solver();
                let _ = (
                    page.text.answered(solver),
                    page.printed(solver),
                    page.question().map(|problem| problem.solution(solver)),
                );
            }
            true
        }
    });
}

#[test]
fn a_damaged_formula_is_refused_or_set() {
    let corpus = [
        r"x_1 \oplus x_2 \oplus \dots \oplus x_n \ne 0",
        r"g(x) = \operatorname{mex}\{g(y) : y \in F(x)\}",
        r"\left\lfloor \frac{1+\sqrt[2]{5}}{2} n \right\rfloor \equiv 1 \pmod{4}",
        r"\bigoplus_{i=1}^{n} \overline{\mathbb{N}} \text{ if $é$ }\quad \binom{n}{2}",
        r"\begin{cases} 0 & n = 1 \\ \underbrace{1+1}_{k} & \hat{x} \end{cases}",
        r"\begin{array}{r|l} 1 & 0 \\ \hline \boxed{1} & \big( \end{array}",
    ];
    fuzz(&corpus.map(String::from), |text| {
        let Ok(formula) = Formula::new(text, text.len() % 2 == 0) else { return false };
        // What goes into LaTeX must itself pass the list of safe commands.
        assert!(Formula::new(&formula.latex, true).is_ok() || formula.latex.len() > 2000);
        true
    });
}

#[test]
fn a_damaged_link_is_refused_or_can_be_sent_on() {
    fn sent_on(text: &str) -> bool {
        let Ok(link) = Link::read(text) else { return false };
        let fragment = link.fragment().unwrap();
        assert_eq!(Link::read(&fragment).and_then(|again| again.fragment()), Ok(fragment));
        true
    }
    let links = rows::<2>(include_str!("../data/links-1.tsv")).into_iter();
    fuzz(&links.map(|row| row[0].to_owned()).collect::<Vec<_>>(), sent_on);

    // The checksum stops nearly all of that, so here the damage is done before the packing.
    let pages = classes().iter().flat_map(|lesson| &lesson.pages);
    let files =
        pages.map(|page| Lesson { pages: vec![page.clone()], ..Lesson::default() }.written());
    fuzz(&files.collect::<Vec<_>>(), |text| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1);
        sent_on(&format!("#v=1&page={}", URL_SAFE_NO_PAD.encode(packed)))
    });
}

#[test]
fn a_damaged_hand_in_is_left_out_or_marked() {
    fuzz(&[include_str!("../data/hand-in-1.json").into()], |text| {
        let files = vec![("a.json".into(), HandIn::read(text.as_bytes()))].into();
        let marks = Marks::new(&classes()[1], &files, &mut Solver::default()).unwrap();
        assert_eq!(marks.pupils.len() + marks.remarks.len(), 1);
        assert!(marks.mistakes().len() <= marks.questions.len());
        marks.spreadsheet().0.len() == 2
    });
}

#[test]
fn damaged_progress_is_refused_or_can_be_saved_again() {
    let corpus = [include_str!("../data/progress-1.json"), include_str!("../data/progress-2.json")];
    fuzz(&corpus.map(String::from), |text| {
        let Ok(progress) = Progress::read(text.as_bytes()) else { return false };
        for lesson in 0..course().len() {
            assert!(progress.learner().place_in(lesson) < course()[lesson].1.pages.len());
        }
        assert_eq!(Progress::read(progress.written().as_bytes()), Ok(progress));
        true
    });
}

#[test]
fn a_condition_at_the_limit_of_depth_still_reads_back() {
    let accepted =
        (60..70).filter_map(|depth| parse_guess(&format!("{}n ∉ {{1}}", "-".repeat(depth))).ok());
    assert!(
        accepted
            .map(|condition| assert_eq!(parse_guess(&condition.to_string()), Ok(condition)))
            .count()
            > 0
    );
}
