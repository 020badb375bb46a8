//! The window as a whole: keys, sizes, long work and rest.

use eframe::egui::Theme;

use super::*;

/// Goes through every step and every view. The harness fails on a missing glyph, an unnamed
/// control, or a window that never comes to rest.
fn tour(window: &mut Window) {
    for key in [Key::Num2, Key::Num3, Key::Num4, Key::Num1] {
        window.control(key);
    }
    (0..8).for_each(|_| window.press(Key::ArrowRight));
    window.wait_for("The player to move");
}

#[test]
fn the_edges_of_what_can_be_typed_show_in_every_view_at_every_size() {
    let hundred = "sub{1,2}(77) + 100 + ".repeat(50) + "0";
    for text in ["nim()", "0 0", "1", "10^18 10^18 3", "sub{}(4)", "sub{2,5,7}(10^18,1)", &hundred]
    {
        for (width, height) in [(1920.0, 1080.0), (1024.0, 640.0), (512.0, 320.0)] {
            tour(&mut Window::sized(Some(position(text)), width, height));
        }
    }
}

#[test]
fn every_game_shows_in_every_view_under_both_endings() {
    for example in crate::tests::examples_under_both_endings() {
        let [width, height] = if example.is_misere() { [1024.0, 640.0] } else { [1280.0, 800.0] };
        tour(&mut Window::sized(Some(example), width, height));
    }
}

#[test]
fn empty_and_huge_boards_show_in_every_view() {
    let long = format!(
        "hackenbush({})",
        itertools::join((0..200).map(|vertex| format!("{vertex}-{}", vertex + 1)), ",")
    );
    let empty = "chomp() + turtles() + hackenbush() + nimble() + sliding() + staircase() + moore{2}() + fibonacci(0) + wythoff(0,0)";
    let huge = [
        "wythoff(10^18,10^17)",
        "moore{2}(10^18,10^17,5)",
        "fibonacci(10^18)",
        "nimble(0,10^18)",
        "sliding(1,10^18)",
        "staircase(10^17,3)",
    ];
    for text in
        huge.into_iter().chain([empty, &long, &format!("mock-turtles({})", "HT".repeat(150))])
    {
        for (width, height) in [(1920.0, 1080.0), (512.0, 320.0)] {
            tour(&mut Window::sized(Some(position(text)), width, height));
        }
    }
}

#[test]
fn it_can_be_used_by_keyboard_alone() {
    let mut window = Window::on("3 5 7");
    window.control(Key::Num1);
    let tab_to = |window: &mut Window, role: Role, name: &str| {
        let is_there = |window: &Window| {
            let focused = window
                .0
                .root()
                .children_recursive()
                .find(Node::is_focused)
                .map(|node| node.accesskit_node());
            focused.is_some_and(|node| {
                node.role() == role && node.label().is_some_and(|label| label.starts_with(name))
            })
        };
        assert!(
            (0..90).any(|_| {
                window.press(Key::Tab);
                is_there(window)
            }),
            "Tab never reaches {name}"
        );
    };
    tab_to(&mut window, Role::Slider, "Size of pile 1");
    window.press(Key::ArrowRight);
    tab_to(&mut window, Role::Group, "Bits of pile 2");
    window.press(Key::ArrowRight);
    window.press(Key::Enter);
    assert_eq!(window.position(), "nim(4,1,7)");
    window.expect("Let's find out");
    tab_to(&mut window, Role::Figure, "Piles of counters");
    window.press(Key::ArrowRight);
    window.press(Key::Space);
    assert_eq!(window.position(), "nim(0,1,7)");
    window.control(Key::L);
    window.0.event(Event::Text("6 6".into()));
    window.press(Key::Enter);
    assert_eq!(window.position(), "nim(6,6)");
}

#[test]
fn help_lists_the_rules_and_the_keys_and_the_theme_switches() {
    let mut window = Window::on("1");
    window.press(Key::F1);
    window.expect("How to play Nim");
    window.expect("Ctrl+Z");
    window.click("sub{squares}(30)");
    assert_eq!(window.position(), "sub{squares}(30)");
    let before = window.0.ctx.theme();
    window.click("More");
    window.click("Switch light and dark");
    assert_eq!(window.0.ctx.theme() == Theme::Dark, before == Theme::Light);
}

#[test]
fn a_card_expands_and_shrinks() {
    let mut window = Window::on("3 5 7");
    window.click("Expand the plot");
    assert!(!window.says("Remove pile 1"));
    window.press(Key::Escape);
    window.expect("Remove pile 1");
}

#[test]
fn long_work_goes_to_the_worker_and_can_be_cancelled() {
    let mut window = Window::on("sub{squares}(20000)");
    window.wait_for("The player to move");
    window.write("Position", "sub{squares}(10^8)");
    window.wait_for("needs more work than the budget allows");
    window.node("Keep going: who wins").click();
    window.wait_for("Cancel: who wins");
    window.node("Cancel: who wins").click();
    window.wait_for("Finding who wins was cancelled");
    window.write("Position", "sub{squares}(10^10)");
    window.expect("limit of 10^9");
}

#[test]
fn at_rest_nothing_repaints_even_with_a_cursor_in_a_field() {
    let mut window = Window::on("3 5 7");
    window.write("Position", "2 3");
    window.0.run_steps(10);
    let root = &window.0.output().viewport_output[&eframe::egui::ViewportId::ROOT];
    assert_eq!(root.repaint_delay, std::time::Duration::MAX, "{:?}", window.0.ctx.repaint_causes());
}

/// Its one move is found only by trying every number.
#[test]
fn no_screen_looks_for_the_moves_of_a_pile_past_the_limit() {
    for text in ["take{k >= n}(10^18)", "misere take{k >= n}(10^18) + chomp(2,2)"] {
        let mut window = Window::on("3");
        window.field("Position").focus();
        window.0.run_steps(2);
        window.field("Position").type_text(text);
        let screens = [
            "Game graph",
            "Mex table",
            "Find the pattern",
            "Play",
            "Prove",
            "The sum theorem",
            "Explore",
            "Keep or export the diagrams",
            "Add this to my lesson",
            "Teach",
        ];
        for name in screens {
            window.0.run_steps(3);
            window.node(name).click();
        }
        window.0.run_steps(3);
        window.expect("Page 1: Find the pattern");
    }
}
