//! Counters, the two mex calculators, the plot and the graph.

use super::*;

#[test]
fn piles_open_on_their_mex_table_and_boards_on_themselves() {
    let mut window = Window::on("3 5");
    window.expect("g(3) = mex{0, 1, 2} = 3");
    window.write("Position", "chomp(3,2)");
    window.expect("Bite row 2, square 1");
}

#[test]
fn counters_bundle_up_and_pair_off() {
    let mut window = Window::on("3 5");
    window.click("Counters");
    window.click("Bundle up");
    window.expect("3 = 2 + 1,  5 = 4 + 1");
    window.click("Pair off");
    for text in [
        "Bundle of 1 in pile 1, paired",
        "Bundle of 1 in pile 2, paired",
        "Bundle of 4 in pile 2, left over",
        "4 + 2 = 6 is left",
    ] {
        window.expect(text);
    }
}

#[test]
fn a_counter_plays_a_move_only_if_it_is_legal() {
    let mut window = Window::on("sub{1,3,4}(6)");
    window.click("Counters");
    assert!(!window.says("Take 2"));
    window.click("Match 4 of pile 1: Take 3");
    assert_eq!(window.position(), "sub{1,3,4}(3)");
}

#[test]
fn the_mex_of_a_list_follows_typing_and_clicking() {
    let mut window = Window::on("3 5 7");
    window.click("Mex of a list");
    window.expect("mex{0, 1, 3, 5} = 2");
    window.click("Number 2: the mex");
    window.expect("mex{0, 1, 2, 3, 5} = 4");
    window.write("Numbers", "");
    window.expect("mex{} = 0");
    window.write("Numbers", "0..10^18");
    window.expect("Number 1000000000000000001: the mex");
}

#[test]
fn a_typed_move_set_gets_a_table_with_a_proved_period() {
    let mut window = Window::on("3 5 7");
    window.click("Mex table");
    window.write("Moves", "4, 3 or 1");
    window.click("Size 12: value 3");
    for text in [
        "Take 1, 3 or 4 from one pile.",
        "g(12) = mex{0, 1, 2} = 3",
        "repeat every 7 from size 0",
        "Number 3: the mex",
    ] {
        window.expect(text);
    }
    window.click("Why the period holds");
    window.expect("sizes 7 to 10 have the values of sizes 0 to 3");
    assert_eq!(window.position(), "nim(3,5,7)");
    window.click("Use these moves for every pile");
    assert_eq!(window.position(), "sub{1,3,4}(3,5,7)");
    window.write("Moves", "squares");
    window.wait_for("No period is found up to size");
}

#[test]
fn the_table_is_built_a_cell_at_a_time() {
    let mut window = Window::on("sub{2,5,7}(9)");
    window.click("Mex table");
    window.click("Build from 0");
    window.expect("g(0) = mex{} = 0");
    window.click("Next cell");
    window.press(Key::ArrowRight);
    window.expect("g(2) = mex{0} = 1");
    window.expect("Size 3: not filled in yet");
    window.click("Fill all");
    window.expect("Size 3: value 1");
}

fn plot<'a>(window: &'a Window) -> Node<'a> {
    window.0.get_by_label_contains("Plot of P-positions")
}

#[test]
fn the_plot_is_read_by_pointing_and_followed_by_clicking() {
    let mut window = Window::on("3 5 7");
    assert!(!window.says("Colour by value"), "the small card has no controls");
    window.click("Expand the plot");
    let corner = plot(&window).rect().lerp_inside(vec2(0.96, 0.04));
    window.0.hover_at(corner);
    window.settle();
    window.expect("(15, 15): N, nim-sum 7");
    window.click("Across: Pile 1");
    window.click("Pile 3");
    window.expect("Pile 1 is held at 3");
    window.click("Zoom out");
    [true, false].into_iter().for_each(|pressed| window.button(corner, pressed));
    window.settle();
    let sizes: Vec<_> =
        position(&window.position()).parts().iter().map(|part| part.state.size()).collect();
    assert!(sizes[0] == 3 && sizes[1] > 25 && sizes[2] > 25, "{sizes:?}");
    window.click("Colour by value");
    window.expect("is 0, so P");
}

#[test]
fn the_plot_pans_and_comes_back() {
    let mut window = Window::on("3 5");
    let frame = plot(&window).rect();
    let corner = frame.left_bottom() + vec2(8.0, -8.0);
    window.button(frame.center(), true);
    window.0.hover_at(corner);
    window.0.step();
    window.button(corner, false);
    window.settle();
    assert_eq!(window.position(), "nim(3,5)");
    assert!(!window.says("(0, 0): P"));
    window.click("Back to where you are");
    window.0.hover_at(corner);
    window.settle();
    window.expect("(0, 0): P");
}

#[test]
fn one_huge_pile_is_plotted_exactly() {
    let mut window = Window::on("sub{1,3,4}(10^18)");
    plot(&window).focus();
    window.settle();
    window.press(Key::ArrowLeft);
    window.expect("Size …99999999: P, value 0");
    window.press(Key::Enter);
    assert_eq!(window.position(), "sub{1,3,4}(999999999999999999)");
}

#[test]
fn the_graph_is_labelled_from_the_end_with_reasons() {
    let mut window = Window::on("2 3");
    window.click("Game graph");
    assert_eq!(window.names().iter().filter(|name| name.starts_with("Position ")).count(), 9);
    window.click("Label from the end");
    assert!(!window.says("Position 0,0: P"));
    window.click("Next node");
    window.expect("(0,0) has no move, so it is P.");
    window.click("Next node");
    window.expect("(0,1) has a move to (0,0), which is P. So it is N.");
    window.click("Values");
    window.click("Next node");
    window.expect("(0,2) can move to positions worth 0 and 1. The mex is 2.");
    window.click("Label all");
    window.expect("Position 2,3: 1");
}

#[test]
fn a_large_graph_is_walked() {
    let mut window = Window::on("15 20 5 4 11");
    window.click("Game graph");
    window.expect("too large to read");
    window.click("More moves");
    assert!(!window.says("Position 15,5,5,4,11"));
    window.click("Earlier moves");
    window.click("Position 15,5,5,4,11: P");
    assert_eq!(window.position(), "nim(15,5,5,4,11)");
    window.click("Walk back");
    assert_eq!(window.position(), "nim(15,20,5,4,11)");
}

#[test]
fn the_table_folds_at_its_period_with_the_exceptions_marked() {
    let mut window = Window::on("kayles(9)");
    window.click("Mex table");
    window.wait_for("The values repeat every 12 from size 71 on.");
    window.click("Fold the table at its period");
    ["14 exceptions, the last at size 70.", "Size 3: value 3, an exception", "Size 85: value 1"]
        .into_iter()
        .for_each(|text| window.expect(text));
    window.click("Why the period holds");
    window.expect("need checking only below 168");
    window.write("Moves", "sub{odd}");
    window.wait_for("Only observed");
}

#[test]
fn a_dense_plot_fills_in_and_can_still_be_read() {
    let mut window = Window::on("3 5");
    window.click("Expand the plot");
    for _ in 0..5 {
        window.node("Zoom out").click();
        window.0.run_steps(4);
    }
    let corner = window.0.get_by_label_contains("Plot of P-positions").rect().right_top();
    window.0.hover_at(corner + vec2(-30.0, 60.0));
    window.0.run_steps(2);
    window.wait_for("N, nim-sum");
    let reading = window.names().into_iter().find(|name| name.starts_with("Plot of")).unwrap();
    let numbers: Vec<u64> = reading
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    assert!(numbers[0] > 300 && numbers[0] ^ numbers[1] == numbers[2], "{reading}");
}

#[test]
fn the_plot_of_a_board_says_what_is_held() {
    Window::on("chomp(3,3,2)").wait_for("Row 3 is held at 2.");
    Window::on("chomp(3,3,2) + nim(1)").wait_for("The rest is held.");
}

#[test]
fn the_mex_table_takes_misere_play_two_numbers_and_coins() {
    let mut window = Window::on("3 5 7");
    window.click("Mex table");
    window.write("Moves", "misere 1,2,3");
    for text in ["Size 0: N", "Size 1: P", "Size 4: N", "Size 5: P", "The last move loses."] {
        window.expect(text);
    }
    window.write("Moves", "ruler");
    window.expect("Head 4: value 4");
    window.expect("Head 6: value 2");
    window.write("Moves", "wythoff");
    window.expect("g(1,2): 0");
    assert_eq!(window.position(), "nim(3,5,7)");
}

#[test]
fn the_plot_opens_on_axes_that_show_some_p() {
    let mut window = Window::on("sub{1,3,4}(12,11) + kayles(5) + wythoff(4,7)");
    window.click("Expand the plot");
    assert!(window.says("Up: Pile 3") && !window.says("No P is in view"));
    window.write("Position", "3 5 7");
    window.expect("Up: Pile 2");
}
