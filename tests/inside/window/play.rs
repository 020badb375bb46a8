//! The Play screen.

use super::*;

fn playing(text: &str) -> Window {
    let mut window = Window::on(text);
    window.click("Play");
    window
}

#[test]
fn a_lost_game_is_reviewed_and_played_on_from_the_slip() {
    let mut window = playing("2 3");
    assert!(!window.says("-position"));
    window.click("Counter 1 of pile 1: Take 2");
    window.expect("Nimlab wins");
    window.expect("The game was thrown away at move 1. It left an N-position: one that the player to move can win. One way to win was to take 1 from pile 2, leaving 2.");
    window.expect("That makes the piles equal");
    window.click("2. Nimlab: take 3 from pile 2, leaving 0. That leaves a P-position");
    window.expect("Move 2");
    window.click("Play on from before move 1");
    window.expect("Your move");
    assert_eq!(window.position(), "nim(2,3)");
}

#[test]
fn hints_come_in_stages_and_moves_are_taken_back() {
    let mut window = playing("3 5 7");
    window.click("Hint: who is winning");
    assert!(window.says("The player to move can force a win") && !window.says("Look at"));
    window.click("Hint: where to look");
    assert!(window.says("Look at pile 1.") && !window.says("leaving 2"));
    window.click("Hint: the move");
    window.expect("Take 1 from pile 1, leaving 2. The nim-sum is 1, and 3 ⊕ 1 = 2.");
    window.click("Counter 3 of pile 1: Take 1");
    window.expect("2. Nimlab:");
    window.control(Key::Z);
    assert!(!window.says("1. You:") && window.says("Your move"));
}

#[test]
fn two_people_play_a_split_and_the_last_move_may_lose() {
    let mut window = playing("misere kayles(4)");
    window.click("A friend");
    window.click("Pin 2 of pile 1: Take 1");
    window.click("Take 2, leave 1 and 1");
    window.expect("Player 2 to move");
    ["Pin 1 of pile 1: Take 1", "Pin 1 of pile 2: Take 1"]
        .into_iter()
        .for_each(|pin| window.click(pin));
    window.expect("Player 2 wins");
}

#[test]
fn boards_are_played_by_clicks_or_by_keys() {
    let mut window = playing("nimble(3)");
    ["Square 3", "Square 0"].into_iter().for_each(|square| window.click(square));
    window.expect("You win");

    let mut window = playing("hackenbush(0-1,1-2)");
    window.click("Nimlab starts");
    window.expect("Nimlab wins");
    window.click("You start");
    window.node("Large diagram").focus();
    window.settle();
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.press(key));
    window.expect("You win");
}

#[test]
fn a_click_that_makes_no_move_is_answered() {
    let mut window = playing("sub{1,2}(7)");
    window.click("Counters of Pile 1, size 7");
    window.expect("The rules allow no move there.");
    window.click("Counter 7 of pile 1: Take 1");
    assert!(!window.says("allow no move"));
}
