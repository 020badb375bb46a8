//! The editor of invented games, and the boards that fall apart.

use super::*;

const RACE: &str = "rule{n -> n + k for k in 1..10; lose if n > 100}(0)";

fn race(window: &mut Window) {
    window.control(Key::I);
    window.click("Add an ending");
    window.write("Condition of ending 1", "n > 100");
    window.write("Result of move 1", "n + k");
    window.expect("Choose k from 1 up. Then n becomes n + k.");
    window.write("Greatest k of move 1", "10");
    window.write("Sample position", "0");
}

#[test]
fn a_game_is_filled_in_read_back_guessed_at_and_played() {
    let mut window = Window::on("3 5 7");
    race(&mut window);
    assert_eq!(window.position(), RACE);
    window.expect("Choose k from 1 to 10. Then n becomes n + k.");
    window.expect("Leave 1 P");
    window.expect("P: 1, 12, 23, 34, 45, 56, 67, 78, 89, 100");
    window.write("Your guess", "n % 11 = 1");
    window.press(Key::Enter);
    window.wait_for("Proved, for every size.");
    window.click("Play it");
    window.click("A friend");
    window.click("Go to 7");
    window.expect("go from 0 to 7");
}

#[test]
fn a_kept_game_survives_a_restart_and_is_found_by_a_search() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    race(&mut window);
    window.write("Name of the game", "  Ada's   race ");
    window.click("Keep in my games");
    window.write("Position", "misere 1 2");
    drop(window);

    let mut window = Window::kept_in(folder.path());
    window.click("Games");
    window.write("Search the games", "ada’s");
    assert!(!window.says("Kayles"));
    window.click("Ada's race");
    assert_eq!(window.position(), RACE);
    window.control(Key::I);
    window.write("Greatest k of move 1", "9");
    window.click("Keep the changes");
    window.expect("This replaces the game that you kept");
    assert!(!window.says("✓ In my games"));
    window.click("Replace it");
    window.expect("✓ In my games");
    window.click("Remove from my games");
    window.click("Remove it");
    window.expect("Keep in my games");
}

#[test]
fn a_new_game_starts_afresh_and_so_does_its_guess() {
    let divisors = "rule{n -> n - d if d divides n and 1 < d < n}(24)";
    let mut window = Window::on(divisors);
    window.control(Key::Num5);
    window.write("Your guess", "n is odd");
    window.press(Key::Enter);
    window.wait_for("The guess fails");
    window.click("Leave out 0");
    window.click("Clear the guess");
    ["Games", "Change these rules"].into_iter().for_each(|name| window.click(name));
    [Key::F1, Key::Escape].into_iter().for_each(|key| window.press(key));
    assert!(window.position() == divisors && window.says("Is this what you meant?"));
    ["Games", "Invent a game", "Explore"].into_iter().for_each(|name| window.click(name));
    assert!(window.position() != divisors && !window.says("Leave out 0"));
}

#[test]
fn a_faulty_line_is_named_and_the_last_good_game_stays() {
    let mut window = Window::on("empty-and-divide(4,3)");
    window.control(Key::I);
    for (field, text, message, good) in [
        ("Result of move 2", "(k, b - size)", "“size” is not a name", "(k, b - k)"),
        ("Result of move 2", "(k, b", "This bracket is not closed", "(k, b - k)"),
        ("Condition of move 1", "k < a/(b - 3)", "divides by zero when a = 4, b = 3", "k < a"),
        ("Sample position", "4", "This game has two numbers", "4,3"),
    ] {
        let before = window.position();
        window.write(field, text);
        window.expect(message);
        assert_eq!(
            (window.position(), window.field(field).value().unwrap()),
            (before, text.into())
        );
        window.write(field, good);
        window.expect("Leave (1, 3) P");
    }
    window.write("Your guess", "a is odd and b is odd and a < 5");
    window.press(Key::Enter);
    window.wait_for("Leave out 0");
    window.click("Leave out 0");
    window.wait_for("The smallest counterexample is (5, 1).");
}

#[test]
fn each_kind_of_game_can_be_begun_and_undo_brings_the_last_one_back() {
    let mut window = Window::on("race-to-100(0)");
    window.control(Key::I);
    window.click("Any piles");
    window.click("Add a move");
    window.write("Piles of move 2", "a, b");
    window.write("Result of move 2", "a + b");
    assert_eq!(window.position(), "piles{a -> a - 1; a, b -> a + b}(2,3,4)");
    ["Coins", "A grid"].into_iter().for_each(|name| window.click(name));
    window.write("Result of move 2", "k..n");
    assert_eq!(window.position(), "turn{n - 1, n by k..n}(TTT/THT/TTH)");
    window.click("Undo");
    assert_eq!(window.field("Result of move 2").value().unwrap(), "n - 1, n");
}

#[test]
fn each_number_of_a_rule_has_a_slider() {
    let mut window = Window::on("empty-and-divide(4,3)");
    window.write("b in part 1", "9");
    assert_eq!(window.position(), "empty-and-divide(4,9)");
    let slider = window.0.get_by_role_and_label(Role::Slider, "a in part 1").rect();
    window.drag(slider.center(), slider.right_center());
    assert_eq!(window.position(), "empty-and-divide(15,9)");
}

#[test]
fn a_board_is_edited_and_falls_apart_into_a_sum() {
    let mut window = Window::on("cram(2x5)");
    window.control(Key::Num1);
    window.click("Cover C1 and C2");
    assert_eq!(window.position(), "cram(..###/..###) + cram(###../###..)");
    window.write("Position", "cram(1x5)");
    ["Square C1: cover it", "Take apart"].into_iter().for_each(|name| window.click(name));
    assert_eq!(window.position(), "cram(..###) + cram(###..)");

    window.write("Position", "node-kayles(1-2)");
    let corner = window.node("Paper of part 1").rect().min + vec2(30.0, 30.0);
    [true, false].into_iter().for_each(|pressed| window.button(corner, pressed));
    window.settle();
    assert_eq!(window.position(), "node-kayles(1-2,3)");
    window.drag_across("Vertex 3", "Vertex 2");
    assert_eq!(window.position(), "node-kayles(1-2,3-2)");
}

#[test]
fn a_letter_that_nothing_limits_asks_for_its_range() {
    let mut window = Window::on("3 5 7");
    window.control(Key::I);
    window.write("Result of move 1", "n + k");
    window.expect("nothing here that limits k");
    assert!(!window.says("Did you mean") && !window.position().contains("n + k"));
    window.write("Result of move 1", "n - k");
    window.write("Least k of move 1", "2");
    assert!(
        window.position().starts_with("rule{n -> n - k for k in 2..}"),
        "{}",
        window.position()
    );
}

#[test]
fn a_range_is_still_there_when_its_move_has_been_retyped() {
    let mut window = Window::on("rule{n -> n - k for k in 2..3}(9)");
    window.control(Key::I);
    for text in ["", "n", "max(n - k, 0)"] {
        window.write("Result of move 1", text);
    }
    assert_eq!(window.position(), "rule{n -> max(n - k, 0) for k in 2..3}(9)");
}
