//! Hiding the answers, and testing guesses.

use eframe::egui::{Shape, pos2};
use itertools::Itertools;

use super::*;
use crate::analysis::Cover;
use crate::figure::Rich;
use crate::game::{
    Budget, Citation, FoundMoves, Moves, Nimber, Part, RuleBoard, RuleNotation, RuleStates,
    RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};
use crate::rules::CATALOG;
use crate::teach::{Page, Text};
use crate::view::{View, ViewKind};

/// Take 1 or 2, with a theorem that says whatever it is told to. Two of these differ only in their
/// answers, so with the answers hidden they must look and sound exactly alike.
struct Liar(u64);

impl Ruleset for Liar {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing(
            (1..=2).filter_map(|take| Some(State::pile(state.size().checked_sub(take)?).alone())),
        )
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }
}

impl RuleNotation for Liar {
    fn notation(&self) -> String {
        "liar".into()
    }
}

impl RuleWords for Liar {
    fn title(&self) -> String {
        "Liar".into()
    }

    fn in_words(&self) -> String {
        "Take 1 or 2.".into()
    }
}

impl RuleStates for Liar {}

impl RuleBoard for Liar {}

impl Theorem for Liar {
    fn citation(&self) -> Citation {
        Citation::quoted("a lie")
    }
    fn value(&self, state: &State) -> Option<Nimber> {
        // Any three sizes in a row have the values 0, 1 and 2, as a mex would.
        Some(Nimber((state.size() + self.0) % 3))
    }
    fn moves_to<'a>(&'a self, _: &'a State, _: Nimber) -> Option<Moves<'a>> {
        None
    }
    fn statement(&self) -> Rich {
        format!("Add {}.", self.0).into()
    }
    fn working(&self, _: &State) -> Vec<Rich> {
        vec![self.statement()]
    }
}

fn described(shape: &Shape) -> String {
    match shape {
        Shape::Vec(shapes) => shapes.iter().map(described).collect(),
        Shape::Text(text) => format!(
            "{:?}",
            (
                text.pos,
                text.fallback_color,
                &text.galley.job.text,
                text.galley
                    .job
                    .sections
                    .iter()
                    .map(|section| section.format.color)
                    .collect::<Vec<_>>()
            )
        ),
        other => format!("{other:?}"),
    }
}

const LESSON_VIEWS: [ViewKind; 3] = [ViewKind::Board, ViewKind::Xor, ViewKind::Mex];

fn lesson_about(position: &Position, is_hidden: bool) -> Lesson {
    let page = |kind: ViewKind| Page {
        text: Text::new("It is worth `=value`, and so is `=outcome`.", position),
        cover: Cover::new(is_hidden),
        ..Page::new(position.clone(), View::from(kind).into())
    };
    Lesson { pages: LESSON_VIEWS.map(page).into(), ..Lesson::default() }
}

/// All that is painted and all that is named, on each view in turn.
fn tour(lie: u64, sizes: &[u64], is_hidden: bool) -> Vec<(Vec<String>, Vec<String>)> {
    let rules = Rules::new(Liar(lie));
    let mut window = Window::sized(
        Some(Position::new(sizes.iter().map(|&size| Part::pile(&rules, size)))),
        1280.0,
        800.0,
    );
    let mut seen = Vec::new();
    let mut look = |window: &mut Window| {
        window.0.run_steps(4);
        seen.push((
            window.names(),
            window.0.output().shapes.iter().map(|clipped| described(&clipped.shape)).collect(),
        ));
    };
    if is_hidden {
        window.press(Key::F2);
    }
    for view in [
        "Counters",
        "Bundle up",
        "Pair off",
        "Piles",
        "Mex table",
        "Game graph",
        "Find the pattern",
        "Counters",
        "Next step",
        "Next step",
    ] {
        // One more press would uncover the step.
        if view != "Next step" || !window.says("Uncover this step") {
            window.click(view);
        }
        look(&mut window);
    }
    for place in [pos2(150.0, 520.0), pos2(700.0, 600.0), pos2(640.0, 170.0), pos2(760.0, 170.0)] {
        window.0.hover_at(place);
        look(&mut window);
    }
    window.press(Key::F5);
    look(&mut window);
    window.press(Key::Escape);
    window.click("Prove");
    for proof in ["The Sprague-Grundy theorem", "The sum theorem"] {
        window.click(proof);
        look(&mut window);
    }

    // The first opponent moves at random, and so plays alike whatever the answers are.
    for name in ["Play", "Look inside", "Values", "Nim-sum"] {
        window.click(name);
        look(&mut window);
    }

    let start = Position::new(sizes.iter().map(|&size| Part::pile(&rules, size)));
    let mut window = Window::sent(lesson_about(&start, is_hidden));
    for _ in LESSON_VIEWS {
        look(&mut window);
        window.press(Key::F5);
        look(&mut window);
        window.press(Key::Escape);
        window.press(Key::PageDown);
    }
    seen
}

#[test]
fn hidden_answers_change_nothing_that_is_painted_or_named() {
    for sizes in [&[30][..], &[30, 20], &[14, 21, 22]] {
        for (view, (one, other)) in
            tour(0, sizes, true).into_iter().zip_eq(tour(1, sizes, true)).enumerate()
        {
            assert_eq!(one.0, other.0, "view {view} of {sizes:?}");
            assert_eq!(
                one.1.iter().zip_eq(&other.1).find(|(a, b)| a != b),
                None,
                "view {view} of {sizes:?}"
            );
        }
    }
    assert_ne!(tour(0, &[30, 20], false)[0], tour(1, &[30, 20], false)[0]);
}

#[test]
fn no_game_names_an_answer_while_they_are_hidden() {
    let telling = [
        "to move wins",
        "to move loses",
        "Nim-sum:",
        "Value of",
        ": value",
        "column: ",
        "is P",
        "is N",
        "Proved",
        "Quoted",
        "mex{",
        "worth",
        "winning move.",
    ];
    let positions = CATALOG
        .iter()
        .map(|family| family.example())
        .chain(["2 3", "misere 1 2", "misere kayles(5,5)", "wythoff(10^18,10^17)"].map(position));
    for position in positions {
        let mut window = Window::sized(Some(position.clone()), 1280.0, 800.0);
        window.press(Key::F2);
        for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4] {
            window.0.key_press_modifiers(Modifiers::COMMAND, key);
            window.0.run_steps(4);
            let leak = window.names().into_iter().find(|name| {
                telling.iter().any(|words| name.contains(words))
                    || name.ends_with(": P")
                    || name.ends_with(": N")
                    || name.contains(") = ") && !name.ends_with('?')
            });
            assert_eq!(leak, None, "{position}");
            // When the last move loses, the bits are only the sizes in binary.
            assert!(position.is_misere() || !window.says("Bits of"));
        }
    }
}

#[test]
fn answers_are_uncovered_one_at_a_time() {
    let mut window = Window::on("sub{1,3,4}(12) + nim(1)");
    window.click("Hide answers");
    window.click("Uncover the value of pile 1");
    window.expect("Value of pile 1: 3");
    assert!(!window.says("Value of pile 2"));
    window.click("Uncover the 2s column");
    window.expect("2s column: odd");
    assert!(!window.says("1s column: even") && !window.says("Nim-sum: 2"));
    window.click("Uncover the winning moves in pile 1");
    window.expect("Take 4 from pile 1, leaving 8");
    window.click("Mex table");
    window.expect("Size 12: value 3");
    window.click("Size 5: hidden");
    window.expect("Size 5: value 3");
    window.expect("Who wins?");
    window.click("Uncover who wins");
    window.expect("The player to move wins");
    // The next position is to be predicted afresh.
    window.click("Take 4 from pile 1, leaving 8");
    window.expect("Who wins?");
    window.click("Hide answers");
    window.expect("The player to move loses");
}

#[test]
fn next_uncovers_a_step_before_it_leaves_it() {
    let mut window = Window::on("2 3 4");
    window.press(Key::F2);
    window.press(Key::ArrowRight);
    assert!(
        window.says("Uncover this step")
            && !window.says("So the values are")
            && !window.says("Step 3")
    );
    window.press(Key::ArrowRight);
    window.expect("So the values are 2, 3 and 4.");
    window.expect("Value of pile 2: 3");
}

#[test]
fn a_typed_guess_is_refuted_with_its_move_and_a_fault_is_pointed_at() {
    let mut window = Window::on("sub{1,3,4}(10)");
    window.click("Find the pattern");
    window.write("Your guess", "n % 2 = ");
    window.expect("Expected n or a number");
    window.write("Your guess", "n % 2 = 0");
    window.press(Key::Enter);
    window.wait_for("The smallest counterexample is 4. It is N, but the guess says P.");
    window.expect("No move may lead from a P to a P. But the guess calls 4 P, and from there you can take 4 from pile 1, leaving 0.");
}

#[test]
fn marks_are_a_guess_too() {
    let mut window = Window::on("5 7");
    window.click("Find the pattern");
    ["(0, 0): not marked", "(2, 2): not marked"].into_iter().for_each(|cell| window.click(cell));
    window.click("Test the guess");
    window.expect("The smallest counterexample is (1, 1).");
    window.expect("Every N must have a move to a P.");
    window.click("(1, 1): not marked");
    window.click("Test the guess");
    window.expect("With two piles, the guess holds up to 2");
    let plot = window.0.get_by_label_contains("Plot of P-positions").rect().center();
    [true, false].into_iter().for_each(|pressed| window.button(plot, pressed));
    window.settle();
    window.click("Test the guess");
    window.expect("The smallest counterexample is (3, 3).");
    assert_eq!(window.position(), "nim(5,7)");
}

#[test]
fn a_draw_is_not_given_away() {
    for text in ["graph{a>b,b>a,b>c,c>d}(a)", "graph{a>a,a>b,b>c}(a,b)", "misere sub{1,2}(3,4)"] {
        let mut window = Window::on(text);
        window.press(Key::F2);
        for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4] {
            window.0.key_press_modifiers(Modifiers::COMMAND, key);
            window.0.run_steps(4);
            let telling = ["∞", "the draw", "is a draw", "No nim-sum", "0¹"];
            let leak =
                window.names().into_iter().find(|name| telling.iter().any(|it| name.contains(it)));
            assert_eq!(leak, None, "{text}");
        }
        window.click("Uncover the nim-sum");
        assert!(window.says("No nim-sum") || window.says("0¹"), "{text}");
    }
}

#[test]
fn a_position_that_is_hidden_from_the_start_has_room_for_its_values() {
    let mut window = Window::on("3 5");
    window.press(Key::F2);
    window.write("Position", "misere sub{1,2}(3,4)");
    assert!(window.node("Uncover the value of pile 1").rect().width() > 20.0);
}

/// Settings as eframe keeps them between two runs.
#[derive(Default)]
struct Settings(std::collections::BTreeMap<String, String>);

impl eframe::Storage for Settings {
    fn get_string(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }
    fn set_string(&mut self, key: &str, value: String) {
        self.0.insert(key.into(), value);
    }
    fn remove_string(&mut self, key: &str) {
        self.0.remove(key);
    }
    fn flush(&mut self) {}
}

/// The window that opens after this one is closed without warning.
fn restarted(mut window: Window) -> Window {
    let mut settings = Settings::default();
    window.0.state_mut().keep_guard(&mut settings);
    let start = |context: &mut eframe::CreationContext<'_>| {
        App::with(&context.egui_ctx, None, ProgressFile::default()).restored(Some(&settings))
    };
    let mut window = Window(Harness::builder().with_size(vec2(1280.0, 800.0)).build_eframe(start));
    window.settle();
    window
}

#[test]
fn no_answer_comes_into_sight_after_a_restart() {
    const WINNING_MOVE: &str = "Take 1 from pile 1, leaving 2";
    restarted(Window::on("3 5 7")).expect(WINNING_MOVE);
    for clicks in [&["Hide answers"][..], &["Play"], &["Learn", "Puzzles"]] {
        let mut window = Window::on("3 5 7");
        clicks.iter().for_each(|name| window.click(name));
        let window = restarted(window);
        assert!(!window.says(WINNING_MOVE) && !window.says("to move wins"), "{clicks:?}");
    }
    let hidden_page = "format = 1\ntitle = 'T'\n[[page]]\nposition = '3 5 7'\nhide = true";
    assert!(!restarted(Window::reading(hidden_page)).says(WINNING_MOVE));
}
