//! Notation that an earlier release stored, and that is now written out, corrected or refused.

use itertools::Itertools;

use super::{position, solve};
use crate::game::Outcome;
use crate::solve::Solver;
use crate::teach::{HandIn, Lesson, Link, Opponent, Progress};

const LESSON: &str = include_str!("../data/lesson-2-old-rules.toml");
const DOUBLING: &str = "rule{n -> n + k for k in 1..n; win if n >= 20}(1)";

fn lesson() -> Lesson {
    Lesson::read(LESSON.as_bytes()).unwrap()
}

#[test]
fn a_rule_that_was_sound_is_written_out_and_a_misreading_is_corrected() {
    let pages = lesson().pages;
    assert_eq!(pages[0].position, position(DOUBLING));
    assert_eq!(pages[1].position.to_string(), "rule{n -> n + k if k <= 10; lose if n > 100}(0)");
    assert!(pages[2].position.to_string().starts_with("rule{(a, b) -> (k, a - k)"));
    let outcomes = pages[..3].iter().map(|page| solve(&page.position).outcome()).collect_vec();
    assert_eq!(outcomes, [Outcome::P, Outcome::N, Outcome::P]);
    assert_eq!(pages[6].position, position("sub{1,3,4}(10)"));
}

#[test]
fn a_page_whose_notation_is_refused_keeps_its_text_and_says_what_to_mend() {
    let lesson = lesson();
    let faults = lesson.pages.iter().map(|page| page.fault(&mut Solver::default()).unwrap());
    let faults = faults.collect_vec();
    assert_eq!(faults.iter().positions(Option::is_some).collect_vec(), [3, 4, 5]);
    assert!(faults[3].as_ref().is_some_and(|why| why.contains("can never hold")));
    assert!(faults[5].as_ref().is_some_and(|why| why.starts_with("The moves “powers of 2 and 3”")));

    // Nothing is answered about a position that was not read, but other queries still are.
    let page = &lesson.pages[3];
    let said = |text: &crate::teach::Text| format!("{:?}", text.answered(&mut Solver::default()));
    assert!(
        said(&page.text).contains("must be mended") && said(&page.text).contains("Who wins from")
    );
    assert!(page.text.has_answers() && !page.then.has_answers());

    let mended = page.mended("rule{n -> max(n - k, 0) for k in 2..3; win if n = 0}(2)").unwrap();
    assert!(mended.question().is_some() && mended.then.has_answers());
    assert_eq!((mended.title.as_str(), mended.what_to_mend()), ("Overshooting", None));
    assert!(page.mended("kayels(5)").is_err());

    let mut lesson = lesson.clone();
    lesson.replace(3, mended.clone());
    assert_eq!(
        (&lesson.pages[4].position, lesson.pages[4].what_to_mend()),
        (&mended.position, None)
    );
}

#[test]
fn saving_and_sharing_such_a_lesson_loses_nothing() {
    let written = lesson().written();
    for kept in
        [DOUBLING, "win if n < 0}(1)", "powers of 2 and 3", "misre{1,2,3}(5)", "view = \"xor\""]
    {
        assert!(written.contains(kept), "{kept}");
    }
    assert_eq!(Lesson::read(written.as_bytes()).unwrap().written(), written);
    let link = Link::Lesson(Box::new(lesson())).fragment().unwrap();
    assert!(matches!(Link::read(&link), Ok(Link::Lesson(shared)) if shared.written() == written));
}

#[test]
fn answers_that_were_handed_in_still_belong_to_it() {
    let file = r#"{"hand_in": 1, "lesson": "Old rules", "name": "A", "answers": [
        {"about": "ask winner rule{n -> n + k; win if n >= 20}(1)", "says_p": true},
        {"about": "ask winner rule{n -> n + k if k <= 10; lose if n > 100}(0)", "says_p": false},
        {"about": "ask winner empty-and-divide(0,3)", "says_p": true},
        {"about": "ask winner rule{n -> n - k for k in 2..3; win if n < 0}(1)", "says_p": true}]}"#;
    let saved_again = Lesson::read(lesson().written().as_bytes()).unwrap();
    for lesson in [lesson(), saved_again] {
        let answers =
            HandIn::read(file.as_bytes()).unwrap().answers_to(&lesson).map(|all| all.len());
        assert_eq!(answers, Ok(4));
    }
}

#[test]
fn kept_games_and_links_open() {
    let progress = Progress::read(include_bytes!("../data/progress-2-old-rules.json")).unwrap();
    assert_eq!(progress.games["Doubling"], DOUBLING);
    assert_eq!(progress.games["Regrow"], "piles{a, b -> k for k in 1..largest if k != a}(2,3)");
    assert_eq!(progress.games["Race"], "rule{n -> n + k if k <= 10; lose if n > 100}(0)");
    assert_eq!(progress.games["Overshoot"], "rule{n -> n - k for k in 2..3; win if n < 0}(9)");
    assert!(progress.learner().has_beaten(&position(DOUBLING), Opponent::Perfect));

    let link = "#v=1&rule=rule%7Bn%20-%3E%20n%20%2B%20k%3B%20win%20if%20n%20%3E%3D%2020%7D%281%29";
    assert_eq!(Link::read(link), Ok(Link::Rule(position(DOUBLING))));
    assert_eq!(Link::position_text("#p=node-kayles%28K5%29").as_deref(), Some("node-kayles(K5)"));
}
