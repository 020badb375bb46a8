//! The Pattern card: from a guess to its proof.

use super::*;

fn test(window: &mut Window, guess: &str) {
    window.write("Your guess", guess);
    window.press(Key::Enter);
}

fn on(position: &str) -> Window {
    let mut window = Window::on(position);
    window.click("Find the pattern");
    window
}

#[test]
fn a_guess_is_refuted_mended_proved_and_presented_in_its_own_words() {
    let mut window = on("rule{n -> n - 1; n -> n - 4}(12)");
    test(&mut window, "n is even");
    window.wait_for("The guess is also wrong at 5, 6, 7, 8, 14, …");
    test(&mut window, "n % 5 = 0 or n % 5 = 2");
    window.wait_for("Proved, for every size.");
    window.wait_for("No move stays in the pattern");
    window.click("Present this proof");
    window.wait_for("The claim");
    window.expect("n ≡ 0 (mod 5) or n ≡ 2 (mod 5)");
}

#[test]
fn the_smallest_counterexample_can_be_played() {
    let mut window = on("sub{1,4}(12)");
    test(&mut window, "n is even");
    window.wait_for("Play from 4");
    window.click("Play from 4");
    assert_eq!(window.position(), "sub{1,4}(4)");
}

#[test]
fn a_strategy_is_checked_case_by_case() {
    let mut window = on("sub{1,2}(9)");
    test(&mut window, "n % 3 = 0");
    window.wait_for("Write the strategy myself");
    window.click("Write the strategy myself");
    window.write("Case 1", "if n % 3 = 1, take 1");
    window.wait_for("No case covers 2 yet.");
    window.write("Case 2", "otherwise take 1");
    window.wait_for("Case 2 fails at 2: it leaves 1, which is N.");
    window.write("Case 2", "otherwise take 2");
    window.wait_for("Your strategy is proved.");
}

#[test]
fn hints_come_before_the_answer_and_hiding_covers_both() {
    let mut window = on("sub{1,4}(12)");
    assert!(!window.says("Find it for me"));
    window.click("Give me a hint");
    window.wait_for("The smallest P-positions are 0, 2, 5");
    window.click("Find it for me");
    window.wait_for("No move stays in the pattern");
    window.press(Key::F2);
    window.expect("Uncover the pattern");
    assert!(!window.says("Proved") && !window.says("No move stays"));
}

#[test]
fn a_guess_at_the_values_is_kept_apart_from_one_at_who_wins() {
    let mut window = on("sub{1,2}(9)");
    window.write("Your guess", "n is odd");
    window.click("Values");
    test(&mut window, "n % 3");
    window.wait_for("Proved, for every size.");
    window.click("Who wins");
    assert!(window.field("Your guess").value().unwrap().contains("odd"));
}

#[test]
fn a_guess_about_one_pile_is_not_held_against_the_next_game() {
    let mut window = on("sub{1,2}(9)");
    test(&mut window, "n % 3 = 0");
    window.wait_for("Proved, for every size.");
    window.write("Position", "wythoff(4,3)");
    window.press(Key::Enter);
    window.expect("Back to my typed guess");
    assert!(!window.says("Proved") && !window.says("False"));
}
