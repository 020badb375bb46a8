//! Lesson files, and the course.

use super::budget;
use crate::game::Position;
use crate::solve::Solver;
use crate::teach::{Activity, Lesson, Marking, Seat, course};

const SAMPLE: &str = "format = 1\ntitle = \"Misère\"\n\n[[page]]\ntext = \"\"\"\nWho wins?\n\nIt is `=outcome`.\n\"\"\"\nposition = \"5, 7\"\n";

#[test]
fn every_page_of_the_course_can_be_done() {
    for (name, lesson) in course() {
        assert!((6..=12).contains(&lesson.pages.len()), "{name}");
        for page in &lesson.pages {
            let (solver, what) = (&mut Solver::default(), format!("{name}: {}", page.title));
            [&page.text, &page.then]
                .into_iter()
                .for_each(|text| drop(text.answered(solver, &budget()).expect(&what)));
            let outcome = solver.judge(&page.position, &budget()).unwrap().outcome();
            match (&page.activity, page.task()) {
                (Activity::Proof(proof, _), _) => assert!(
                    proof.slides(&page.position, &[], solver, &budget()).unwrap().is_ok(),
                    "{what}"
                ),
                (Activity::Play { seat: Some(seat), must_win: true, .. }, _) => {
                    assert_eq!(*seat, Seat::First.winner(outcome), "{what}")
                }
                (_, Some(task)) => assert_eq!(
                    task.mark(&task.worked(solver, &budget()).unwrap().answer, solver, &budget()),
                    Ok(Marking::Right),
                    "{what}"
                ),
                _ => {}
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
        (with("then = \"`=valeu`\""), 11, "expected outcome, value"),
        (with("hide = yes"), 11, "string"),
        (SAMPLE.replace("5, 7", "nim(5").into_bytes(), 10, "not closed"),
        (SAMPLE.replace("= 1", "= 2\nnew = 3").into_bytes(), 1, "newer"),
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
