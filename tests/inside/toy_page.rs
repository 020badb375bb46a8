//! A kind of page that is made of this file alone, and is read, presented, printed, set and marked.

use eframe::egui::Key;

use super::position;
use super::window::Window;
use crate::game::{Move, Position};
use crate::solve::{Solved, Solver};
use crate::teach::page_kinds::{Category, PageKind};
use crate::teach::{
    Activity, Book, Credit, Homework, Lesson, Marks, Opponent, Page, PageKeys, Seat, Task, Terms,
};

/// A game against Perfect, from the page's position with its first pile doubled.
#[derive(Debug, PartialEq)]
struct Doubled;

/// In the product this would stand in `CATEGORIES`, and `read` and `write` would share a key.
static CATEGORY: Category = Category {
    name: "Doubled game",
    purpose: "From twice the pile",
    sets_a_task: true,
    choices: |_| vec![Activity::new(Doubled)],
    read: |_, _| Ok(None),
};

fn doubled(position: &Position) -> Position {
    position.after(&Move::to_size(0, 2 * position.parts()[0].state.size()))
}

impl PageKind for Doubled {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn write(&self, _: &mut PageKeys) {}

    fn fault(&self, position: &Position, solver: &mut Solver) -> Solved<Option<String>> {
        let is_lost = solver.judge(&doubled(position))?.outcome().is_p();
        Ok(is_lost.then(|| "The doubled game cannot be won.".into()))
    }

    fn task(&self, page: &Page) -> Option<Task> {
        Some(Task::Play(doubled(&page.position), Terms::fixed(Seat::First, Opponent::Perfect)))
    }

    fn question_key(&self, position: &str) -> Option<String> {
        Some(format!("doubled {position}"))
    }

    fn is_live(&self) -> bool {
        true
    }
}

pub(super) fn lesson_of(activity: Activity) -> Lesson {
    Lesson {
        title: "Toy".into(),
        pages: vec![Page::new(position("3 4"), activity)],
        ..Lesson::default()
    }
}

#[test]
fn it_is_checked_played_presented_and_marked() {
    let (lesson, solver) = (lesson_of(Activity::new(Doubled)), &mut Solver::default());
    assert_eq!(lesson.fault(solver), Ok(None));
    assert!(lesson.pages[0].moved_to(position("2 4")).unwrap().fault(solver).unwrap().is_some());
    assert_eq!(lesson.slides(solver).unwrap().len(), 1);

    let hand_in = Homework::new(&lesson).hand_in(&Book::default(), Default::default());
    let marks = Marks::new(&lesson, &vec![("a.json".into(), Ok(hand_in))].into(), solver).unwrap();
    assert_eq!((marks.out_of, marks.pupils[0].answers[0].credit), (1, Credit::Blank));

    let mut window = Window::sent(lesson);
    window.choose_move("Take 2 from pile 1, leaving 4");
    window.press(Key::F5);
    window.expect("Pile 2: 4 counters");
    assert!(window.says("Leave the full screen") && window.says("Last: "));
}
