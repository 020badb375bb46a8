//! Lesson files, and the course.

use proptest::prelude::*;

use super::random::{seeded, small_position};
use super::{moves_from, position};
use crate::analysis::{Cover, Secret};
use crate::explain::write_blocks;
use crate::game::Position;
use crate::solve::Solver;
use crate::teach::{Activity, Lesson, Marking, Page, Seat, Task, Terms, Text, course};
use crate::view::{PositionView, View, ViewKind};

const SAMPLE: &str = "format = 1\ntitle = \"Misère\"\n\n[[page]]\ntext = \"\"\"\nWho wins?\n\nIt is `=outcome`.\n\"\"\"\nposition = \"5, 7\"\n";

#[test]
fn every_page_of_the_course_can_be_done() {
    for (name, lesson) in course() {
        assert!((6..=12).contains(&lesson.pages.len()), "{name}");
        for page in &lesson.pages {
            let (solver, what) = (&mut Solver::default(), format!("{name}: {}", page.title));
            [&page.text, &page.then]
                .into_iter()
                .for_each(|text| drop(text.answered(solver).expect(&what)));
            assert_eq!(page.fault(solver), Ok(None), "{what}");
            if let Some(Task::Play(start, Terms { seat: Some(seat), must_win: true, .. })) =
                page.task()
            {
                assert_eq!(
                    Some(seat),
                    Seat::First.winner(solver.judge(&start).unwrap().outcome()),
                    "{what}"
                );
            }
            if let Some(problem) = page.question() {
                let (form, right) =
                    (problem.form(solver).unwrap(), problem.solution(solver).unwrap().entries);
                assert_eq!(problem.mark(&form, &right, solver), Ok(Marking::Right), "{what}");
            }
        }
    }
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let plain = Lesson::read(SAMPLE.as_bytes()).unwrap();
    assert_eq!(plain.pages[0].position, "nim(5,7)".parse::<Position>().unwrap());
    let marked = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let wide =
        |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [marked.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert_eq!(Lesson::read(&bytes).as_ref(), Ok(&plain));
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let with = |line: &str| format!("{SAMPLE}{line}\n").into_bytes();
    for (bytes, line, words) in [
        (with("positon = \"3\""), 11, "position"),
        (with("view = \"grpah\""), 11, "graph"),
        (with("proof = \"buton\""), 11, "bouton"),
        (with("view = \"plot\"\nask = \"winner\""), 12, "only one of"),
        (with("level = 2"), 11, "practice"),
        (with("practice = \"mex\"\nlevel = 4"), 12, "1, 2 or 3"),
        (with("ask = \"period\""), 11, "subtraction game"),
        (with("hide = yes"), 11, "true or false"),
        (with("then = “Done”"), 11, "curly"),
        (with("moves = 1, 3, 4"), 11, "moves = \"1, 3, 4\""),
        (with("veiw = 'mex'"), 11, "Did you mean “view”?"),
        (with("then = \"Done”"), 11, "curly"),
        (with("then = \"3 \\oplus 5\""), 11, "single quotes"),
        (with("then = \"Done"), 11, "not closed"),
        (with("[page]"), 11, "double brackets"),
        (with("position = \"3\""), 11, "twice"),
        (with("proof = \"bouton\"\nstep = 0"), 12, "counting from 1"),
        (with("ask = \"who\""), 11, "not one of the choices"),
        (SAMPLE.replace("= 1", "= 0").into_bytes(), 1, "counting from 1"),
        (with("hide =\u{a0}true"), 11, "no-break space"),
        (with("hide\u{a0}= true"), 11, "no-break space"),
        (with("hide = true\nuncovered = [\"everything\"]"), 12, "answer to uncover"),
        (with("view = \"plot\"\nrange = [[9, 1], [0, 1]]"), 12, "first, last"),
        (with("layout = { 1 = { a = [2.0, nan] } }"), 11, "from 0 to 1"),
        (with("moves = \"1,2\""), 11, "view"),
        (SAMPLE.replace("= 1", "= 4\nnew = 3").into_bytes(), 1, "newer"),
        (with("work = \"nim-sum\""), 11, "format = 2"),
        (
            format!("{}name = 'a'\n[[page]]\nname = 'a'", SAMPLE.replace("= 1", "= 2"))
                .into_bytes(),
            13,
            "this name already",
        ),
        (format!("{}work = 'values'", SAMPLE.replace("= 1", "= 2")).into_bytes(), 11, "one pile"),
        (SAMPLE.replace("[[page]]", "[[pages]]").into_bytes(), 4, "page"),
        (b"format = 1\ntitle = \"Mis\xe8re\"\n".to_vec(), 2, "UTF-8"),
        (b"format = 1\ntitle = \"Empty\"\n".to_vec(), 2, "[[page]]"),
        (Vec::new(), 1, "format"),
    ] {
        let error = Lesson::read(&bytes).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(words), "{words}: {error}");
    }
    assert!(Lesson::read(&vec![b' '; (4 << 20) + 1]).unwrap_err().message.contains("4 MiB"));
}

/// The lesson without the lines that its pages stood on.
fn unplaced(mut lesson: Lesson) -> Lesson {
    lesson.pages.iter_mut().for_each(|page| page.line = 0);
    lesson
}

fn reopened(lesson: &Lesson) -> Lesson {
    unplaced(
        Lesson::read(lesson.written().as_bytes())
            .unwrap_or_else(|error| panic!("{error}\n{}", lesson.written())),
    )
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let text = include_str!("../data/lesson-1.toml").replace("\r\n", "\n");
    let lesson = Lesson::read(text.as_bytes()).unwrap();
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    let in_format_3 = text.replacen("format = 1", "format = 3", 1);
    assert_eq!(table(&lesson.written()), table(&in_format_3), "{}", lesson.written());
    let plot = lesson.pages[2].activity.view(None).unwrap();
    assert_eq!((lesson.pages[1].cover.lifted().count(), plot.keys().axes), (12, Some([2, 0])));
    for page in &lesson.pages {
        page.printed(&mut Solver::default()).unwrap();
    }
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let text = include_str!("../data/lesson-2.toml").replace("\r\n", "\n");
    let lesson = Lesson::read(text.as_bytes()).unwrap();
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(
        table(&lesson.written()),
        table(&text.replacen("format = 2", "format = 3", 1)),
        "{}",
        lesson.written()
    );
    assert_eq!((lesson.page_named("why"), lesson.after(0)), (Some(1), Some(2)));
    assert!(
        matches!(lesson.pages[0].task(), Some(Task::Solve(assignment)) if assignment.given == 3)
    );
    for page in &lesson.pages {
        page.printed(&mut Solver::default()).unwrap();
    }
}

#[test]
fn a_file_of_format_3_opens_whole() {
    let text = include_str!("../data/lesson-3.toml");
    let lesson = Lesson::read(text.as_bytes()).unwrap();
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(table(&lesson.written()), table(text), "{}", lesson.written());

    // A choice that a proof does not offer is kept in the file, and passed over on the slide.
    let printed = |page: usize| lesson.pages[page].printed(&mut Solver::default()).unwrap();
    assert!(format!("{:?}", printed(0)).contains("(3, 1)"));
    assert!(!format!("{:?}", printed(1)).contains("sub{1,3}"));
    assert_eq!(lesson.pages[2].activity.view(None).unwrap().keys().marked.len(), 2);
}

#[test]
fn format_1_keeps_its_meaning_when_a_lesson_is_saved_again() {
    let words = r"*so* $x$ costs \$5 \(a\)";
    let old =
        Lesson::read(format!("format = 1\ntitle = 'T'\n[[page]]\ntext = '{words}'").as_bytes())
            .unwrap();
    assert!(old.written().starts_with("format = 3"));
    for lesson in [reopened(&old), reopened(&old.as_homework())] {
        let page = &lesson.pages[0];
        assert_eq!(write_blocks(&page.position, &page.text.covered()).trim(), words);
        assert_eq!(page.activity, Activity::from(View::default()));
    }
    let new =
        Lesson::read(b"format = 2\ntitle = 'T'\n[[page]]\ntext = 'a'\n[[page]]\nposition = '3'")
            .unwrap();
    assert_eq!([0, 1].map(|page| new.pages[page].is_words_alone()), [true, false]);
}

#[test]
fn every_lesson_of_the_course_survives_saving() {
    for (name, lesson) in course() {
        assert_eq!(reopened(lesson), unplaced(lesson.clone()), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_page_of_any_game_survives_saving(position in small_position()) {
        let mut view = PositionView { cover: Cover::new(true), ..PositionView::new(position.clone(), ViewKind::Mex) };
        for part in position.parts() {
            view.cover.lift(Secret::Table(part.rules.clone()));
            let options = moves_from(&part.rules, &part.state).take(3).flatten();
            options.for_each(|state| view.cover.lift(Secret::Value(part.at(state))));
        }
        let lesson = Lesson { pages: vec![view.into()], ..Lesson::default() };
        prop_assert_eq!(reopened(&lesson), lesson);
    }
}

#[test]
fn a_note_is_shown_and_saved_as_it_was_typed() {
    let start = position("3 5");
    for note in [
        r"a < b & 100% _x_ $5 \ {é} \{ \_",
        "3*4*5 __init__ &amp; <b>x</b> [a](b)",
        "+ 3",
        "> 2",
        "# 1",
        "\"\"\" ''' \u{7}",
        "1. one",
    ] {
        let text = Text::new(note, &start);
        assert_eq!(write_blocks(&start, &text.covered()).trim(), note);
        let page = Page {
            title: note.into(),
            text,
            ..PositionView::new(start.clone(), ViewKind::Board).into()
        };
        let lesson = Lesson { title: note.into(), pages: vec![page], ..Lesson::default() };
        assert_eq!(reopened(&lesson), lesson);
    }
}

#[test]
fn a_half_typed_query_does_not_keep_a_lesson_from_opening() {
    for note in ["It is `=val`.", "` =value nim( `", "`=mex 1` `=`"] {
        let text = Text::new(note, &position("3"));
        assert!(text.fault().is_some(), "{note}");
        let page = Page { text, ..PositionView::new(position("3"), ViewKind::Board).into() };
        assert_eq!(
            reopened(&Lesson { pages: vec![page], ..Lesson::default() }).pages[0]
                .text
                .source()
                .replace('\u{a0}', ""),
            note
        );
    }
}
