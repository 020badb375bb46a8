//! The course as teaching: what it asks, what it has taught by each page, and its puzzles.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::brute_force::BruteForce;
use super::exercises::near_misses;
use super::{AllMoves, position};
use crate::explain::{Block, Choices, write_blocks};
use crate::game::Outcome;
use crate::solve::Solver;
use crate::teach::{
    Checking, Entries, Entry, GLOSSARY, GOAL, Level, Marking, Page, Problem, Rung, Task, Topic,
    course, lesson_named,
};

/// Signs, and the word that is introduced with each.
const SIGNS: [(&str, &str); 6] = [
    ("P", "p-position"),
    ("N", "n-position"),
    ("Ps", "p-position"),
    ("⊕", "nim-sum"),
    ("g(", "value"),
    ("induct", "induction"),
];

/// The words and signs in `text` that the course has not taught by this lesson and page.
/// What a side trip introduces, the path may not use.
pub(super) fn untaught(text: &str, (lesson, page): (usize, usize)) -> Vec<&'static str> {
    let text = text.replace("g(", "g( ");
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-⊕(".contains(c));
    let words = words.map(|word| if word == "g(" { word } else { word.trim_matches('(') });
    let words = format!(" {} ", words.filter(|word| !word.is_empty()).join(" "));
    let (lowered, is_trip) = (words.to_lowercase(), course()[lesson].1.pages[page].is_side_trip);
    let mut found = Vec::new();
    for term in &GLOSSARY {
        let place = term.place().unwrap_or_else(|| panic!("no page introduces {}", term.name));
        if place > (lesson, page) || (course()[place.0].1.pages[place.1].is_side_trip && !is_trip) {
            found.extend(term.forms.iter().filter(|form| lowered.contains(&format!(" {form} "))));
            let signs = SIGNS.iter().filter(|(_, form)| term.forms.contains(form));
            found.extend(
                signs.map(|(sign, _)| sign).filter(|sign| words.contains(&format!(" {sign} "))),
            );
        }
    }
    found
}

fn written(blocks: &[Block]) -> String {
    write_blocks(&position("1"), blocks).split_whitespace().join(" ")
}

/// Everything that some boxes can say, whatever is put in them.
fn said_by_boxes(problem: &Problem) -> Vec<String> {
    let form = problem.form(&mut Solver::default()).unwrap();
    let mut said = Vec::new();
    for (index, stage) in form.stages.iter().enumerate() {
        said.extend([stage.title.clone(), stage.note.clone()]);
        said.extend(
            form.example(index, form.boxes().len()).in_width(800.0).texts().map(str::to_owned),
        );
    }

    for number in form.boxes() {
        let (blank, reason) = (&form.blanks[number], form.reason(number).unwrap());
        said.extend([blank.name.clone(), reason.question()]);
        said.extend(reason.hints().map(|hint| hint.to_string()));
        let entries =
            (0..20).map(Entry::Number).chain([Outcome::P, Outcome::N].map(Entry::Outcome));
        for given in entries.filter(|given| blank.input.accepts(given) && *given != reason.answer())
        {
            said.push(written(&reason.diagnosis(&given).in_words()));
        }
    }
    said
}

/// The same for a question, over a great many wrong answers.
fn said_by_question(problem: &Problem) -> Vec<String> {
    let solver = &mut Solver::default();
    let (form, solution) = (problem.form(solver).unwrap(), problem.solution(solver).unwrap());
    let mut said = vec![
        written(&problem.as_put()),
        written(&solution.blocks),
        solution.last_hint().to_string(),
    ];
    said.extend(problem.hints());
    said.extend(problem.working(false).iter().flat_map(said_by_boxes));

    let rules = [
        "n is even",
        "n % 5 = 0",
        "n < 12 and n % 3 = 0",
        "a = 2b",
        "a + b = c",
        "dunno",
        "n =",
        "",
    ];
    let texts =
        (0..40).map(|number| number.to_string()).chain(rules.map(str::to_owned)).collect_vec();
    let mut answers = near_misses(&form, &solution.entries, &texts);
    if form.list_of_moves().is_some() {
        // Two faults together have feedback of their own.
        let each = |answer: &Entries| near_misses(&form, answer, &["0", "1"]);
        let first_is_wrong = answers.iter().find(|answer| answer.get(0) != solution.entries.get(0));
        answers.extend(first_is_wrong.map(each).unwrap_or_default());
    }

    said.extend(answers.iter().map(|answer| match problem.mark(&form, answer, solver).unwrap() {
        Marking::Right => String::new(),
        Marking::Unfinished(why) => why,
        Marking::Wrong(diagnosis) => written(&diagnosis.in_words()),
    }));
    said
}

fn said_by_page(page: &Page) -> Vec<String> {
    let solver = &mut Solver::default();
    let mut said = vec![page.title.clone()];
    said.extend([&page.text, &page.then].map(|text| written(&text.answered(solver).unwrap())));
    if let Some(Task::Solve(assignment)) = page.task() {
        said.extend(match assignment.checking {
            Checking::AtTheEnd => said_by_question(&assignment.problem),
            Checking::BoxByBox => said_by_boxes(&assignment.problem),
        });
    }
    if let Some(proof) = page.proof() {
        for slide in proof.slides(&page.position, &Choices::new(), solver).unwrap().unwrap() {
            said.extend([slide.title, written(&slide.general), written(&slide.words)]);
        }
    }
    said
}

#[test]
fn nothing_is_used_before_it_is_taught() {
    let mut faults = BTreeSet::new();
    let mut hold = |what: &str, place: (usize, usize), said: Vec<String>| {
        for text in said {
            faults.extend(
                untaught(&text, place).first().map(|word| format!("{what}: “{word}” in {text}")),
            );
        }
    };
    for (number, (name, lesson)) in course().iter().enumerate() {
        for (index, page) in lesson.pages.iter().enumerate() {
            hold(&format!("{name}/{}", page.name), (number, index), said_by_page(page));
        }
    }
    for (topic, level, seed) in iproduct!(Topic::ALL, Level::ALL, 0..2) {
        let (lesson, page) = topic.level_taught_on(level);
        let lesson = lesson_named(lesson).unwrap();
        let place = (lesson, course()[lesson].1.page_named(page).unwrap());
        hold(&format!("{topic:?} {level:?}"), place, said_by_question(&topic.problem(level, seed)));
    }
    for term in &GLOSSARY {
        hold(term.name, term.place().unwrap(), vec![term.meaning.into()]);
    }
    assert!(faults.is_empty(), "{}", faults.iter().take(40).join("\n"));
    assert_eq!(untaught("So 3 ⊕ 5 is N, by its value.", (0, 0)), ["N", "⊕", "value"]);
}

#[test]
fn each_idea_is_spoken_of_on_the_page_that_introduces_it() {
    for term in &GLOSSARY {
        let (lesson, page) = term.place().unwrap();
        let page = &course()[lesson].1.pages[page];
        let text =
            [page.text.source(), page.then.source()].concat().to_lowercase().replace('\n', " ");
        let is_label = term.name.ends_with("-position");
        assert!(is_label || term.forms.iter().any(|form| text.contains(form)), "{}", term.name);
    }
}

#[test]
fn nearly_every_page_is_checked_and_every_lesson_ends_in_a_win() {
    let is_won = |page: &Page| match page.task() {
        Some(Task::Play(_, terms)) => terms.must_win,
        Some(Task::Solve(assignment)) => {
            assignment.problem.form(&mut Solver::default()).unwrap().ends_in_a_game()
        }
        _ => false,
    };
    let is_checked = |page: &&Page| is_won(page) || matches!(page.task(), Some(Task::Solve(_)));
    let pages = course().iter().flat_map(|(_, lesson)| &lesson.pages).collect_vec();
    let checked = pages.iter().copied().filter(is_checked).count();
    println!("{checked} of {} pages are checked", pages.len());
    assert!(100 * checked >= 85 * pages.len(), "{checked} of {}", pages.len());
    for (name, lesson) in course() {
        assert!(
            lesson.pages.iter().map(|page| &page.name).chain([&String::new()]).all_unique(),
            "{name}"
        );
        assert!(
            lesson
                .path()
                .last()
                .is_some_and(|page| is_won(page) && page.then.source().contains("**Next:**")),
            "{name}"
        );
        assert!(lesson.path().all(|page| page.proof().is_none()), "{name}");
        for task in lesson.path().filter_map(Page::question) {
            assert!(task.is_telling(&mut Solver::default()).unwrap(), "{name}: {task:?}");
        }
    }
}

#[test]
fn the_goal_is_a_sum_of_rules_that_no_earlier_page_has_shown() {
    let pages = course()[..=GOAL].iter().flat_map(|(_, lesson)| lesson.path()).collect_vec();
    let (goal, earlier) = pages.split_last().unwrap();
    let is_new = |rules: &_| earlier.iter().all(|page| !page.position.rules().contains(rules));
    assert_eq!(goal.position.rules().filter(is_new).count(), 2);
    assert!(matches!(goal.task(), Some(Task::Solve(assignment)) if assignment.given == 0));
}

#[test]
fn going_first_does_not_win_the_first_choices_of_who_starts() {
    for (name, lesson) in &course()[..4] {
        for page in lesson.path().filter(
            |page| matches!(page.task(), Some(Task::Play(_, terms)) if terms.seat.is_none()),
        ) {
            assert_eq!(BruteForce::default().outcome(&page.position), Outcome::P, "{name}");
        }
    }
}

#[test]
fn every_puzzle_can_be_won_and_stays_the_same() {
    let mut lines = String::new();
    for rung in Rung::all() {
        let puzzle = rung.puzzle(&mut Solver::default()).unwrap();
        let start = &puzzle.position;
        let moves = BruteForce::default().winning_moves(start);
        assert!(
            moves.len() == puzzle.winning_moves
                && (1..start.all_moves().count()).contains(&moves.len()),
            "{start}"
        );
        let left = moves.iter().map(|mv| start.after(mv)).join(" or ");
        lines += &format!("{}: {start} to {left}\n    {}\n", rung.key(), puzzle.idea);
    }
    super::snapshots::assert_snapshot("puzzles.txt", &lines);
}
