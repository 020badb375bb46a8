//! Step by step.

use super::*;

#[test]
fn the_steps_find_the_winning_move_and_bring_their_views_forward() {
    let mut window = Window::on("sub{1,3,4}(12,11) + nim(3)");
    window.click("Next step");
    window.press(Key::ArrowRight);
    window.expect("From 12 you can move to 11, 9 or 8. Their values are 2, 0 and 1.");
    window.expect("Size 12: value 3");
    window.expect("Value of size 9: 0");
    (0..3).for_each(|_| window.press(Key::ArrowRight));
    window.expect("Bundle of 2 in pile 3, left over");
    (0..9).for_each(|_| window.press(Key::ArrowRight));
    window.expect("Take 4 from pile 1, leaving 8. The nim-sum is then 0.");
    window.press(Key::ArrowLeft);
    window.expect("Here there is only one, the 2s.");
}

fn the_longer_way(window: &mut Window, last: usize) {
    window.click(&format!("Step {last}: See who wins"));
    window.click("Why? The longer way");
}

#[test]
fn a_slider_that_passes_a_short_cut_keeps_the_step() {
    let mut window = Window::on("3 5 6");
    window.click("Step 4: Add without carrying");
    window.0.get_by_role_and_label(Role::Slider, "Size of pile 3").focus();
    window.0.run_steps(2);
    window.press(Key::ArrowLeft);
    assert_eq!(window.position(), "nim(3,5,5)");
    window.expect("3 ⊕ 5 ⊕ 5 = 3");
    window.expect("Equal bundles cancel in pairs.");
    window.click("Step 1: Start from the rules");
    window.expect("Step 2: Look for equal pairs");
}

#[test]
fn why_opens_beneath_and_leads_on_to_more() {
    let mut window = Window::on("sub{1,3,4}(100)");
    the_longer_way(&mut window, 4);
    window.click("Step 3: Find the value of pile 1");
    window.expect("100 = 14 × 7 + 2");
    window.click("Why is g(2) = 0?");
    window.click("Why is g(1) = 1?");
    window.expect("From 1 you can move to 0.");
    window.click("Why is g(2) = 0?");
    assert!(!window.says("From 2 you can move"));
}

#[test]
fn from_a_p_position_every_move_is_refuted() {
    let mut window = Window::on("2 2");
    the_longer_way(&mut window, 3);
    window.click("Step 6: See why every move fails");
    for text in [
        "Pile 1 from 2 to 1: nim-sum 3. Reply: pile 2 from 2 to 1.",
        "Pile 2 from 2 to 0: nim-sum 2. Reply: pile 1 from 2 to 0.",
        "Those are all the moves.",
    ] {
        window.expect(text);
    }
}

#[test]
fn pointing_at_a_phrase_shows_it_in_the_other_views() {
    let mut window = Window::on("2 2");
    the_longer_way(&mut window, 3);
    window.click("Step 6: See why every move fails");
    let phrase =
        window.node("Pile 1 from 2 to 1: nim-sum 3. Reply: pile 2 from 2 to 1.").rect().left_top()
            + vec2(20.0, 10.0);
    window.0.hover_at(phrase);
    window.settle();
    window.expect("an N-position, with nim-sum 3");
    window.expect("(1,2) has a move to (1,1), which is P.");
}
