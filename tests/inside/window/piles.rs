//! Editing piles, and the XOR grid.

use super::*;

#[test]
fn it_opens_on_three_five_seven_with_a_verdict() {
    let window = Window::sized(None, 1280.0, 800.0);
    assert_eq!(window.position(), "nim(3,5,7)");
    for text in [
        "The player to move wins",
        "3 ⊕ 5 ⊕ 7 = 1",
        "1s column: odd",
        "2s column: even",
        "Bits of pile 2: 101",
    ] {
        window.expect(text);
    }
}

#[test]
fn piles_are_added_removed_and_given_rules_and_all_is_undone() {
    let mut window = Window::on("3 5 7");
    window.click("Add a pile");
    window.click("Remove pile 1");
    window.click("Rule of pile 2: Nim");
    window.click("Take 1, 3 or 4");
    assert_eq!(window.position(), "nim(5) + sub{1,3,4}(7) + nim(4)");
    window.click("Rule of pile 1: Nim");
    window.write("Type a rule", "up to 3");
    window.click("Use this rule for every pile");
    assert_eq!(window.position(), "sub{1..3}(5,7,4)");
    (0..5).for_each(|_| window.click("Undo"));
    assert_eq!(window.position(), "nim(3,5,7)");
    window.control(Key::Y);
    assert_eq!(window.position(), "nim(3,5,7,4)");
}

#[test]
fn a_drag_shows_everywhere_in_the_same_frame_and_is_undone_at_once() {
    let mut window = Window::on("3 5 7");
    let track = window.0.get_by_role_and_label(Role::Slider, "Size of pile 1").rect();
    window.button(track.center(), true);
    for (pointer, position, sum) in
        [(track.right_center(), "nim(15,5,7)", 13), (track.left_center(), "nim(0,5,7)", 2)]
    {
        window.0.event(Event::PointerMoved(pointer));
        window.0.step();
        assert_eq!(window.position(), position);
        window.expect(&format!("Nim-sum: {sum}"));
        window.expect(&format!("N, nim-sum {sum}"));
        assert_eq!(window.0.get_by_role_and_label(Role::Slider, "Size of pile 1").rect(), track);
    }
    window.button(track.left_center(), false);
    window.control(Key::Z);
    assert_eq!(window.position(), "nim(3,5,7)");
}

#[test]
fn a_typed_size_is_exact_and_a_touched_slider_leaves_it_so() {
    let mut window = Window::on("3 5");
    window.write("Size of pile 1", "999999999999999999");
    let track = window.0.get_by_role_and_label(Role::Slider, "Size of pile 1").rect();
    for pressed in [true, false] {
        window.button(track.right_center() - vec2(9.0, 0.0), pressed);
    }
    assert_eq!(window.position(), "nim(999999999999999999,5)");
    window.click("1s bit of pile 1");
    assert_eq!(window.position(), "nim(999999999999999998,5)");
    window.expect("576460752303423488s column: odd");
}

#[test]
fn wrong_text_keeps_the_last_good_position() {
    let mut window = Window::on("3 5 7");
    window.write("Position", "2, 2");
    window.expect("The player to move loses");
    window.write("Position", "sub{0,1}(5)");
    window.expect("0 cannot be in the set");
    window.expect("2 ⊕ 2 = 0");
    window.press(Key::Escape);
    assert_eq!(window.position(), "nim(2,2)");
    assert!(!window.says("0 cannot be in the set"));
}

#[test]
fn text_that_is_left_wrong_puts_back_the_position_from_before_it() {
    let mut window = Window::on("3 5 7");
    // On its way the text is a position, but not the one that is meant.
    window.write("Position", "10");
    window.write("Position", "10 {1,3,4}");
    window.press(Key::Enter);
    ["3 ⊕ 5 ⊕ 7 = 1", "The brackets could mean"].into_iter().for_each(|text| window.expect(text));
    assert_eq!(window.position(), "10 {1,3,4}");
    window.press(Key::Escape);
    assert_eq!(window.position(), "nim(3,5,7)");
}

#[test]
fn only_the_bits_of_a_nim_pile_flip() {
    let mut window = Window::on("sub{1,3,4}(12) + nim(3)");
    window.click("4s bit of pile 2");
    window.click("1s bit of pile 1");
    assert_eq!(window.position(), "sub{1,3,4}(12) + nim(7)");
}

#[test]
fn a_winning_move_is_previewed_and_played() {
    let mut window = Window::on("15 20 5 4 11");
    window.hover("Take 15 from pile 2, leaving 5");
    window.expect("Preview: that would leave a P-position");
    assert_eq!(window.position(), "nim(15,20,5,4,11)");
    window.click("Take 15 from pile 2, leaving 5");
    assert_eq!(window.position(), "nim(15,5,5,4,11)");
    window.expect("The player to move loses");
}

#[test]
fn every_winning_move_of_a_pile_can_be_reached() {
    let mut window = Window::on("sub{odd}(5)");
    window.click("All 3 winning moves in pile 1");
    window.click("Take 5 from pile 1, leaving 0");
    assert_eq!(window.position(), "sub{odd}(0)");
}

#[test]
fn a_new_pile_among_a_hundred_is_brought_into_view() {
    let mut window = Window::on(&"9 ".repeat(100));
    assert!(!window.says("Remove pile 100"));
    window.click("Add a pile");
    window.click("Take 4 from pile 101, leaving 0");
    window.expect("The player to move loses");
}

#[test]
fn the_examples_are_with_the_games() {
    let mut window = Window::on("1");
    window.click("Games");
    window.click("Examples");
    window.click("Five piles");
    assert_eq!(window.position(), "nim(15,20,5,4,11)");
}
