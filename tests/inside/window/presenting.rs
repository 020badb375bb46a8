//! A lesson in front of a class.

use super::legibility::faults_in_text;
use super::*;
use crate::teach::classes;

const EVERY_PAGE: &str = include_str!("../../data/every-page.toml");

impl Window {
    fn presenting(text: &str, width: f32, height: f32) -> Self {
        let mut window = Self::reading(text);
        window.0.set_size(vec2(width, height));
        window.push(Key::F5);
        window
    }

    /// Presses a key, and waits for the solver and for any motion.
    fn push(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(3);
        while self.0.query_all_by_role(Role::ProgressIndicator).next().is_some() {
            std::thread::sleep(std::time::Duration::from_millis(2));
            self.0.step();
        }
        self.0.run_steps(3);
    }

    /// All that is said and painted.
    fn seen(&self) -> Vec<String> {
        [self.names(), self.painted()].concat()
    }

    fn is_at_the_end(&self) -> bool {
        self.node("Next step").accesskit_node().is_disabled()
    }

    fn jump(&mut self, page: &str) {
        self.push(Key::J);
        let name = self
            .names()
            .into_iter()
            .find(|name| name.starts_with("Go to page") && name.ends_with(page));
        self.node(&name.unwrap()).click_accesskit();
        self.0.run_steps(6);
    }
}

#[test]
fn a_clicker_walks_every_kind_of_page_and_each_back_undoes_one_step() {
    let mut window = Window::presenting(EVERY_PAGE, 1024.0, 768.0);
    let controls = |window: &Window| {
        ["Hide answers", "Pen", "Blank", "Leave the full screen", "Previous step", "Next step"]
            .map(|name| window.node(name).rect().center() * window.0.ctx.zoom_factor())
    };
    let (mut seen, places) = (vec![window.seen()], controls(&window));
    while !window.is_at_the_end() {
        window.push(Key::PageDown);
        assert_ne!(seen.last(), Some(&window.seen()), "each press changes something");
        assert!(!window.says("PRIVATE") && seen.len() < 120);
        assert!(
            controls(&window).iter().zip(places).all(|(now, before)| now.distance(before) < 3.0),
            "{:?}",
            window.names()
        );
        seen.push(window.seen());
    }
    ["17 of 17", "MODEL"].into_iter().for_each(|text| window.expect(text));
    window.push(Key::PageDown);
    while let Some(expected) = seen.pop() {
        assert_eq!(window.seen(), expected, "{} presses in", seen.len());
        window.push(Key::PageUp);
    }
}

#[test]
fn both_classes_fit_a_small_projector_and_a_large_one() {
    for (lesson, [width, height]) in
        itertools::iproduct!([&classes()[0], &classes()[2]], [[1024.0, 768.0], [1920.0, 1080.0]])
    {
        let mut window = Window::presenting(&lesson.written(), width, height);
        while !window.is_at_the_end() {
            let scrolls = window.0.query_all_by_role(Role::ScrollBar).count();
            assert_eq!(
                (faults_in_text(&window.0), scrolls),
                (Vec::new(), 0),
                "{width}: {:?}",
                window.names()
            );
            window.push(Key::PageDown);
        }
        window.expect("13 of 13");
    }
}

#[test]
fn a_field_with_the_keyboard_does_not_stop_the_clicker() {
    let mut window = Window::presenting(EVERY_PAGE, 1280.0, 800.0);
    window.jump("Question");
    window.click("Try it");
    window.write("Nim-sum", "3");
    window.push(Key::PageDown);
    window.expect("Answer: 3");
    window.write("Position", "4 4");
    window.expect("Find 4 ⊕ 4.");
    (0..2).for_each(|_| window.push(Key::PageDown));
    window.expect("Find 1 ⊕ 2.");
    window.push(Key::PageDown);
    window.expect("15 of 17");

    // The same holds for someone who reads it alone.
    let mut window =
        Window::reading("format = 1\ntitle = 'T'\n[[page]]\n[[page]]\nask = 'value'\n[[page]]");
    (0..2).for_each(|_| window.press(Key::PageDown));
    window.expect("Page 3 of 3");
}

#[test]
fn another_position_is_looked_at_and_put_back() {
    let mut window = Window::presenting(EVERY_PAGE, 1280.0, 800.0);
    for (page, presses, elsewhere) in [
        ("Graph", 2, "Position 4,4"),
        (": Proof", 3, "(2, 4)"),
        ("Text", 1, "Pile 2"),
        ("Grid", 1, "What about (4, 4) in “Nim”?"),
    ] {
        window.jump(page);
        (0..presses).for_each(|_| window.push(Key::PageDown));
        let before = window.seen();
        window.write("Position", "4 4");
        window.push(Key::Enter);
        assert!(
            window.seen().iter().any(|text| text.contains(elsewhere)),
            "{page}: {:?}",
            window.seen()
        );
        window.node("Put the position back").click_accesskit();
        window.push(Key::F9);
        assert_eq!(window.seen(), before, "{page}");
    }
}

#[test]
fn words_about_one_position_never_stand_beside_another() {
    let mut window = Window::presenting(
        "format = 1\ntitle = 'T'\n[[page]]\nposition = '1 2 3'\ntext = '(1,2,3) is `=outcome`.'",
        1280.0,
        800.0,
    );
    window.write("Position", "4 9 11");
    assert!(window.says("Outcome: N") && !window.says("(1,2,3)"));
}

#[test]
fn neither_a_rehearsal_nor_leaving_shows_the_class_what_it_should_not_see() {
    let mut window = Window::reading(EVERY_PAGE);
    ["Back to the overview", "Edit this lesson"].into_iter().for_each(|name| window.click(name));
    [Key::F5, Key::PageDown, Key::Escape].into_iter().for_each(|key| window.push(key));
    assert!(!window.painted().concat().contains("PRIVATE"));
    window.click("Show: Private notes");
    assert!(window.painted().concat().contains("PRIVATE"));
    window.push(Key::F5);
    window.expect("And more.");
    window.push(Key::J);
    window.click("Start afresh");
    assert!(window.says("winning") && !window.says("And more."));
}

#[test]
fn a_hidden_answer_is_uncovered_by_a_click() {
    let page = "position = 'kayles(4)'\nview = 'mex'\nhide = true\n[[page]]\nposition = '2 3'\nview = 'graph'\nhide = true";
    let mut window =
        Window::presenting(&format!("format = 1\ntitle = 'T'\n[[page]]\n{page}"), 1280.0, 800.0);
    for (covered, uncovered) in
        [("Size 2: hidden", "Size 2: value 2"), ("Position 2,2", "Position 2,2: P")]
    {
        window.click(covered);
        window.expect(uncovered);
        (0..2).for_each(|_| window.push(Key::PageDown));
    }
}

#[test]
fn the_screen_is_blanked_and_drawn_on() {
    let mut window = Window::presenting(EVERY_PAGE, 1280.0, 800.0);
    let before = window.seen();
    for (blank, back) in [(Key::B, Key::B), (Key::Period, Key::PageDown), (Key::B, Key::Escape)] {
        window.push(blank);
        assert_eq!(window.seen(), ["The screen is blank"]);
        window.push(back);
        assert_eq!(window.seen(), before);
    }
    window.click("Pen");
    window.drag(Pos2::new(200.0, 300.0), Pos2::new(500.0, 400.0));
    for (key, strokes) in [(Key::PageDown, "no strokes"), (Key::PageUp, "one stroke")] {
        window.push(key);
        window.expect(&format!("Drawing, with {strokes}"));
    }
    window.click("Wipe the drawing");
    window.expect("Drawing, with no strokes");
}

#[test]
fn f5_presents_the_card_in_front() {
    let mut window = Window::on("2 3");
    for (clicks, title) in [
        (&[][..], "Step by step"),
        (&["Game graph", "Expand the diagrams"], "Game graph"),
        (&["Shrink the diagrams", "Expand the piles"], "XOR grid"),
        (&["Play"], "Your turn"),
    ] {
        clicks.iter().for_each(|name| window.click(name));
        window.push(Key::F5);
        [title, "Leave the full screen"].into_iter().for_each(|text| window.expect(text));
        assert_eq!(window.position(), "nim(2,3)");
        window.push(Key::Escape);
    }
}

#[test]
fn a_table_has_as_many_cells_on_a_large_projector_as_on_a_small_one() {
    let cells = |width: f32, height: f32| {
        let mut window = Window::presenting(
            "format = 1\ntitle = 'T'\n[[page]]\nposition = 'kayles(9)'\nview = 'mex'",
            width,
            height,
        );
        let count = |window: &Window| {
            window.names().iter().filter(|name| name.starts_with("Size ")).count()
        };
        let still = count(&window);
        window.node("Try it").click_accesskit();
        window.push(Key::F9);
        [still, count(&window)]
    };
    let (small, large) = (cells(1024.0, 768.0), cells(1920.0, 1080.0));
    assert!(small[0] > 10 && large[0] == small[0] && large[1] >= small[1], "{small:?} {large:?}");
}

#[test]
fn a_table_that_is_being_built_ends_for_a_reader_too() {
    let mut window = Window::reading(
        "format = 1\ntitle = 'T'\n[[page]]\nposition = 'sub{1,2}(9)'\nview = 'mex'\nfilled = 5\n[[page]]",
    );
    (0..6).for_each(|_| window.press(Key::PageDown));
    window.expect("Page 2 of 2");
}

const LECTURE: &str = "format = 2\ntitle = 'Mex'\n\
    [[page]]\nposition = 'sub{1,3,4}(10)'\nview = 'mex'\nfilled = 1\n\
    [[page]]\nproof = 'mex'\n\
    [[page]]\nposition = 'sub{2,3}(7)'\nwork = 'values'";

#[test]
fn a_what_if_gives_the_value_at_once_and_a_clicker_comes_back_from_it() {
    let mut window = Window::presenting(LECTURE, 1280.0, 800.0);
    let place = |window: &Window| window.node("Picture of the slide").rect();
    let first = place(&window);
    (0..5).for_each(|_| window.push(Key::PageDown));
    assert_eq!(place(&window), first, "the table stays put as it fills");
    let left = window.seen();
    window.write("Position", "20");
    window.push(Key::Enter);
    window.expect("Value: 2.");
    window.push(Key::PageDown);
    window.settle();
    assert_eq!(window.seen(), left);
    window.click("Try it");
    window.expect("g(5) = mex");
}

#[test]
fn a_proof_opens_with_its_theorem_and_a_touch_answers_a_question_where_it_stands() {
    let mut window = Window::presenting(LECTURE, 1280.0, 800.0);
    window.jump("The Sprague-Grundy theorem");
    window.expect("Theorem. If the last move wins");
    window.jump("values");
    window.expect("Take 2 or 3");
    (0..2).for_each(|_| window.push(Key::PageDown));
    window.tap(window.node("Picture of the slide").rect().center());
    assert!(window.says("What is the value of 2?") && window.says("Hint"));
    ["1", "1"].into_iter().for_each(|key| window.0.event(Event::Text(key.into())));
    window.settle();
    window.push(Key::PageDown);
    window.expect("What is the value of 5?");
}

#[test]
fn answers_that_are_hidden_by_hand_go_at_once_and_stay_hidden_on_the_next_page() {
    let page =
        "[[page]]\nposition = '2 5 6'\nview = 'xor'\ntext = 'Who wins?'\nthen = 'So `=move`.'\n";
    let mut window =
        Window::presenting(&format!("format = 3\ntitle = 'T'\n{page}{page}"), 1280.0, 800.0);
    let shows_an_answer = |window: &Window| window.painted().concat().contains("to move wins");
    window.push(Key::PageDown);
    assert!(shows_an_answer(&window) && window.says("take 1"));

    window.push(Key::F2);
    assert!(!shows_an_answer(&window) && !window.says("take 1"));
    (0..3).for_each(|_| window.push(Key::PageDown));
    assert!(window.says("2 of 2") && !shows_an_answer(&window));
}
