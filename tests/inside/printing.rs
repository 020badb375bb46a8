//! Lessons as slides and on paper.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::exports::assert_fonts_cover;
use super::random::seeded;
use super::{budget, position};
use crate::export::{Format, Paper, Printout};
use crate::figure::{Figure, Formula, Shape};
use crate::solve::Solver;
use crate::teach::page_kinds::{PracticePage, TextPage};
use crate::teach::{Activity, Lesson, Page, Text, Topic, Worksheet, classes, course};

fn every_page() -> Lesson {
    Lesson::read(include_bytes!("../data/every-page.toml")).unwrap()
}

fn pages(lesson: &Lesson, printout: Printout) -> Vec<Vec<Figure>> {
    printout.pages(lesson, Paper::A4, &mut Solver::default()).unwrap()
}

fn words(pages: &[Figure]) -> String {
    pages.iter().flat_map(Figure::texts).join(" ")
}

fn latex(lesson: &Lesson, printout: Printout) -> Vec<String> {
    let files = Format::Tex.lesson(lesson, printout, Paper::A4, &mut Solver::default());
    files.unwrap().into_iter().map(|file| String::from_utf8(file).unwrap()).collect()
}

fn of_text(text: &str) -> Lesson {
    let page = Page::new(position("3"), Activity::new(TextPage));
    Lesson {
        pages: vec![Page { text: Text::new(text, &page.position), ..page }],
        ..Lesson::default()
    }
}

#[test]
fn notes_are_printed_for_the_teacher_alone_and_a_sheet_has_no_answers() {
    for (printout, expected) in [
        (Printout::Slides, &[[false, true]][..]),
        (Printout::Handout, &[[false, true]]),
        (Printout::Notes, &[[true, true]]),
        (Printout::Sheet, &[[false, false], [true, true]]),
    ] {
        let drawn = pages(&every_page(), printout).iter().map(|file| words(file)).collect_vec();
        for files in [drawn, latex(&every_page(), printout)] {
            let has = files.iter().map(|file| ["PRIVATE", "MODEL"].map(|mark| file.contains(mark)));
            assert_eq!(has.collect_vec(), expected, "{printout:?}");
            assert_eq!(files[0].contains("Answer"), printout != Printout::Sheet);
        }
    }
}

#[test]
fn everything_that_is_printed_is_on_its_page() {
    let long = of_text(&format!(
        "{}\n\n{} END",
        "A short paragraph.\n\n".repeat(90),
        "word ".repeat(1500)
    ));
    let lessons =
        classes().iter().chain([&course()[6].1]).cloned().chain([every_page(), long.clone()]);
    for (lesson, printout) in lessons.cartesian_product([Printout::Slides, Printout::Sheet]) {
        for (number, page) in pages(&lesson, printout).iter().flatten().enumerate() {
            assert_fonts_cover(page);
            let places = page.marks.iter().filter_map(|mark| match mark.shape {
                Shape::Label { ref text, .. } if text.is_empty() => None,
                Shape::Label { at, .. }
                | Shape::Formula { at, .. }
                | Shape::Disc { centre: at, .. } => Some(at),
                _ => None,
            });
            let inside = page.size.to_rect().inset(-24.0);
            assert_eq!(
                { places }.find(|at| !inside.contains(*at)),
                None,
                "{} as {printout:?}, page {number}",
                lesson.title
            );
        }
    }
    for printout in Printout::ALL {
        let printed = words(&pages(&long, printout)[0]);
        assert!(
            printed.matches("A short").count() == 90 && printed.contains("END"),
            "{printout:?}"
        );
    }
}

#[test]
fn the_ready_made_classes_open_without_a_warning_and_can_be_done() {
    for (lesson, is_homework) in classes().iter().zip([false, true, false, true]) {
        assert_eq!(Lesson::read_with_warnings(lesson.written().as_bytes()).unwrap().1, []);
        assert_eq!(lesson.fault(&mut Solver::default()), Ok(None));
        assert_eq!(lesson.is_homework, is_homework);
    }
}

#[test]
fn a_formula_brings_no_command_of_its_own_into_latex() {
    for typed in [
        r"$\input{secret}$",
        r"$\def\a{\input}\a{secret}$",
        r"$\href{secret}{x}$",
        r"$\text{^^5cinput secret}$",
        r"$x} \input{secret} {y$",
        r"$\begin{array}{@{\input secret}}x\end{array}$",
        r"$\end{document}\input secret$",
        r"$$x$\input{secret}$y$$",
        "$x % \\input{secret}\n$",
        r"$\csname input\endcsname secret$",
        r"\input{secret}",
    ] {
        for file in Printout::ALL.into_iter().flat_map(|printout| latex(&of_text(typed), printout))
        {
            assert!(file.contains("secret") && file.matches(r"\end{document}").count() == 1);
            assert_eq!(
                [r"\input", r"\def\a", r"\href", r"\csname", "^^"]
                    .iter()
                    .find(|bad| file.contains(**bad)),
                None,
                "{typed}"
            );
        }
    }
    assert!(
        latex(&of_text(r"$x_1 \oplus é$ *so*"), Printout::Slides)[0]
            .contains(r"\(x_1 \oplus {\text{é}}\) \emph{so}")
    );
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_formula_is_set_whole_or_refused(pieces in vec(select(r"x 1 { } ^ _ \ & $ # % ~ ' é ⊕ Ж \frac \sqrt \left( \right) \text \not \\ \begin{cases} \end{cases} \input \, \big \overbrace".split(' ').collect_vec()), 0..9)) {
        if let Ok(formula) = Formula::new(&pieces.concat(), pieces.len() % 2 == 0) {
            let bare = formula.latex.replace(r"\\", "").replace(r"\{", "").replace(r"\}", "").replace(r"\%", "");
            prop_assert_eq!(bare.matches('{').count(), bare.matches('}').count());
            prop_assert!(!bare.contains(r"\input") && !bare.contains('%') && !bare.ends_with('\\'));
        }
    }
}

#[test]
fn a_worksheet_opens_as_a_lesson_with_the_same_exercises_in_the_order_chosen() {
    let topics = vec![Topic::Outcomes, Topic::Guess, Topic::Moves];
    let usual = Worksheet { topics: topics.clone(), count: 6, ..Worksheet::default() };
    let ordered = Worksheet { keeps_order: true, ..usual.clone() };
    let lesson = Lesson::read(ordered.as_lesson().written().as_bytes()).unwrap();
    let [mixed, in_order] =
        [&usual, &ordered].map(|sheet| sheet.problems(&budget()).unwrap().remove(0));
    assert_eq!(lesson.pages.iter().filter_map(Page::question).collect_vec(), in_order);
    assert!(mixed != in_order && mixed.iter().all(|task| in_order.contains(task)));
    let topic =
        |page: &Page| page.activity.of_kind::<PracticePage>().map(|practice| practice.seeded.topic);
    assert_eq!(lesson.pages.iter().filter_map(topic).dedup().collect_vec(), topics);

    let defines_labels = |worksheet: &Worksheet| {
        let [sheets, _] = worksheet.handouts(&mut Solver::default()).unwrap();
        words(&Paper::A4.pages(&sheets[0])).contains("can force a win")
    };
    assert!(
        defines_labels(&usual) && !defines_labels(&Worksheet { topics: vec![Topic::Mex], ..usual })
    );
}

#[test]
fn a_sheet_has_just_the_questions_and_each_names_its_game() {
    let text = "format = 2\ntitle = 'T'\n[[page]]\ntext = 'LECTURE'\n\
        [[page]]\nposition = 'sub{2,3}(7)'\nproof = 'mex'\n\
        [[page]]\ntext = 'ADVICE'\n[[page]]\nwork = 'values'";
    let lesson = Lesson::read(text.as_bytes()).unwrap();
    for file in pages(&lesson, Printout::Sheet).iter().map(|file| words(file)) {
        let has = ["LECTURE", "induction", "ADVICE", "Take 2 or 3"].map(|it| file.contains(it));
        assert_eq!(has, [false, false, true, true], "{file}");
    }
    let handout = words(&pages(&lesson, Printout::Handout)[0]);
    assert!(handout.contains("Theorem.") && handout.matches("The sceptic moves").count() == 1);
}
