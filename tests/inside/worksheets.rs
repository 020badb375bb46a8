//! Worksheets and their keys.

use itertools::Itertools;

use super::budget;
use super::exports::{assert_fonts_cover, labels};
use crate::export::{Format, Paper};
use crate::figure::Shape;
use crate::solve::Solver;
use crate::teach::problem_kinds::Binary;
use crate::teach::{Level, Problem, Readers, Topic, Worksheet};

fn sheet(level: Level, seed: u64) -> Worksheet {
    Worksheet { level, seed, count: 14, ..Worksheet::default() }
}

fn tasks(worksheet: &Worksheet) -> Vec<Vec<Problem>> {
    worksheet.problems(&budget()).unwrap()
}

/// A teacher who wrote down a seed must get that sheet again, on any machine and in any release.
#[test]
fn a_seed_always_gives_the_same_sheet() {
    let named = |task: &Problem| {
        task.position().map_or_else(|| format!("{task:?}"), |position| position.to_string())
    };
    let released = include_str!("../data/worksheets.tsv").lines();
    let released = released.map(|line| line.split('\t').collect_vec()).tuples();
    for (level, (first, second)) in Level::ALL.into_iter().zip_eq(released) {
        let versions = tasks(&Worksheet { versions: 2, ..sheet(level, 7) });
        assert_eq!(versions[0].iter().map(named).collect_vec(), first);
        // Only an exercise that both versions had has given way.
        for (task, old) in versions[1].iter().zip_eq(second) {
            assert_eq!(named(task) != old, first.contains(&old), "{old}");
        }
    }
    let pdf =
        || Format::Pdf.worksheet(&sheet(Level::Two, 7), Paper::A4, &mut Solver::default()).unwrap();
    assert!(pdf() == pdf());
}

#[test]
fn a_sheet_has_its_topics_and_no_exercise_twice() {
    let worksheet = Worksheet {
        topics: vec![Topic::Moves, Topic::Binary, Topic::Moves],
        count: 9,
        versions: 2,
        ..sheet(Level::Two, 3)
    };
    let [first, second] = tasks(&worksheet).try_into().unwrap();
    let kinds = |tasks: &[Problem]| {
        tasks
            .iter()
            .map(|problem| problem.of_kind::<Binary>().is_some())
            .dedup_with_count()
            .map(|(count, _)| count)
            .collect_vec()
    };
    assert!(
        first != second
            && kinds(&first) == kinds(&second)
            && kinds(&first).into_iter().sorted().eq([4, 5])
    );
    assert!(first.iter().array_combinations().all(|[a, b]| a != b));
    // A topic with few exercises still fills a long sheet.
    assert_eq!(
        tasks(&Worksheet { topics: vec![Topic::Design], count: 30, ..sheet(Level::One, 1) })[0]
            .len(),
        30
    );
}

#[test]
fn every_exercise_is_on_the_paper() {
    for (level, paper, seed) in itertools::iproduct!(Level::ALL, [Paper::A4, Paper::Letter], 0..3) {
        let worksheet =
            Worksheet { title: "W".repeat(Worksheet::LONGEST_TITLE), ..sheet(level, seed) };
        for handout in worksheet.handouts(&mut Solver::default()).unwrap().iter().flatten() {
            let pages = paper.pages(handout);
            let numbers = pages
                .iter()
                .flat_map(labels)
                .filter_map(|text| text.strip_suffix('.')?.parse::<u64>().ok());
            assert!(numbers.filter(|number| (1..=14).contains(number)).unique().count() == 14);
            assert_eq!(
                pages.iter().flat_map(labels).any(|text| text.contains("Answer")),
                handout.readers == Readers::Markers
            );
            for page in &pages {
                assert_fonts_cover(page);
                let inside = page.size.to_rect().inset(-40.0);
                let is_inside = |shape: &Shape| match shape {
                    Shape::Label { at, .. } | Shape::Disc { centre: at, .. } => {
                        inside.contains(*at)
                    }
                    Shape::Tile { rect, .. } => inside.contains_rect(*rect),
                    _ => true,
                };
                assert!(
                    page.marks.iter().all(|mark| is_inside(&mark.shape)),
                    "{level:?}, seed {seed}"
                );
            }
        }
    }
}

#[test]
fn ten_easy_tables_are_all_different() {
    let tasks = &tasks(&Worksheet { topics: vec![Topic::Outcomes], ..Worksheet::default() })[0];
    assert_eq!(tasks.iter().map(|task| task.position().unwrap().to_string()).unique().count(), 10);
}
