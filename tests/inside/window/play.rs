//! The Play screen.

use super::legibility::faults_in_text;
use super::*;

fn playing(text: &str, opponent: &str) -> Window {
    let mut window = Window::on(text);
    window.click("Play");
    window.click(opponent);
    window
}

#[test]
fn a_loss_is_kind_and_gives_nothing_away_until_it_is_asked_to() {
    let mut window = playing("sub{1..3}(13)", "Perfect");
    for _ in 0..4 {
        window.click(if window.says("13\u{a0}→") { "Take 1" } else { "Take 2" });
        if window.says("Play again") {
            break;
        }
    }
    window.expect("Perfect wins this one");
    window.expect("With 13 left, you could still have won");
    window.expect("From 8 on, you could not stop Perfect. Look at the numbers that Perfect left");
    window.expect("Score: You 0, Perfect 1");
    assert!(
        !["multiple", "leave 12", "-position", "thrown away"]
            .iter()
            .any(|words| window.says(words))
    );

    window.click("I have a guess");
    ["Leave 4", "Leave 6", "Test my guess"].into_iter().for_each(|name| window.click(name));
    window.expect("One of yours is right. Not 6. From there the other player can take 2, leave 4");
    ["Leave 6, picked", "Test my guess"].into_iter().for_each(|name| window.click(name));
    window.expect("There are 2 more to find.");
    ["Leave 8", "Leave 12", "Test my guess", "Why?"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.expect("Always leave a multiple of 4.");

    window.click("Move 2. Perfect: take 3 from pile 1, leaving 8");
    window.expect("Pile 1: 11 matches");
    window.click("Try again with 13 left");
    window.expect("Your turn");
    window.expect("Pile 1: 13 matches");
    assert_eq!(window.position(), "sub{1..3}(13)");
}

#[test]
fn a_win_without_help_climbs_the_ladder_and_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::kept_in(folder.path());
    window.write("Position", "sub{1..3}(3)");
    window.click("Play");
    ["Hint: who is winning", "Hint: where to look", "Hint: the move", "Take 3"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.expect("Win with no help, and Dice is marked as beaten.");
    assert!(!window.says("Dice, beaten"));
    ["Play again", "Take 3"].into_iter().for_each(|name| window.click(name));
    window.expect("You took the last match. That is your first win over Dice at this game.");
    window.expect("Score: You 2, Dice 0");
    window.click("Take on Endgame →");
    window.expect("Let Endgame start");
    drop(window);

    let mut window = Window::kept_in(folder.path());
    window.click("Play");
    assert!(window.says("Dice, beaten") && window.says("Let Endgame start"));
}

#[test]
fn hints_come_in_stages_and_moves_are_taken_back() {
    let mut window = playing("3 5 7", "Perfect");
    window.click("Hint: who is winning");
    assert!(window.says("You can win from here") && !window.says("winning move in"));
    window.click("Hint: where to look");
    assert!(window.says("There is a winning move in pile 1.") && !window.says("leaving 2"));
    window.click("Hint: the move");
    window.expect("Take 1 from pile 1, leaving 2.");
    window.click("Counter 3 of pile 1: Take 1");
    window.expect("Perfect: take");
    window.control(Key::Z);
    assert!(!window.says("You: take") && window.says("Your turn"));
}

#[test]
fn the_computer_shows_its_move_only_once_yours_has_come_to_rest() {
    let mut window = playing("sub{1..3}(21)", "Perfect");
    window.node("Take 1").click();
    let mut stages = Vec::new();
    for _ in 0..16 {
        window.0.step();
        let texts = window.painted();
        let is_reply = |text: &String| {
            ["Take 1, leave 19", "Take 2, leave 18", "Take 3, leave 17"].contains(&text.as_str())
        };
        // The count before your move is painted for as long as that is under way.
        stages.push([texts.contains(&"21".to_owned()), texts.iter().any(is_reply)]);
    }
    stages.dedup();
    assert_eq!(stages, [[true, false], [false, false], [false, true], [false, false]]);
}

#[test]
fn friends_have_names_and_a_score_and_take_turns_to_start() {
    let mut window = playing("misere kayles(4)", "A friend");
    window.write("Name of Player 1", "Ada <b>");
    window.click("Green for Player 2");
    window.click("Pin 2 of pile 1: Take 1");
    window.click("Take 2, leave 1 and 1");
    ["Pin 1 of pile 1: Take 1", "Pin 1 of pile 2: Take 1"]
        .into_iter()
        .for_each(|pin| window.click(pin));
    window.expect("Player 2 wins!");
    window.expect("Ada <b> had to make the last move.");
    window.expect("Score: Ada <b> 0, Player 2 1");
    window.click("Play again");
    window.expect("Let Ada <b> start");
}

#[test]
fn the_first_match_can_be_taken_and_a_drag_takes_just_what_it_crosses() {
    let mut window = playing("sub{1..3}(21)", "A friend");
    window.click("Match 1 of pile 1: Take 1");
    window.expect("Pile 1: 21 matches");
    window.click("Match 1 of pile 1: Take 1");
    window.expect("Pile 1: 20 matches");
    window.drag_across("Match 4 of pile 1: Take 1", "Match 6 of pile 1: Take 1");
    window.expect("Pile 1: 17 matches");
    window.drag_across("Match 4 of pile 1: Take 1", "Match 9 of pile 1: Take 1");
    assert!(window.says("Pile 1: 17 matches") && window.says("That is no move."));
    window.press(Key::Num2);
    window.expect("Pile 1: 15 matches");
    for name in
        ["Match 9 of pile 1: Take 1", "Match 10 of pile 1: Take 2", "Match 8 of pile 1: Take 3"]
    {
        window.click(name);
    }
    window.expect("Pile 1: 12 matches");
    let from = window.node("Match 11 of pile 1: Take 1").rect();
    window.drag(from.center_bottom() + vec2(0.0, 45.0), from.center());
    window.expect("Pile 1: 11 matches");

    for (text, from, to, left) in [
        ("kayles(9)", "Pin 4 of pile 1: Take 1", "Pin 3 of pile 1: Take 1", "leaving 2 and 5"),
        ("wythoff(8,4)", "The queen, on 8, 4", "Move the queen to 5, 1", "leaving 5 and 1"),
        ("ruler(HTTHH)", "Coin 5, H", "Coin 1, H", "turn coins 1 to 5"),
        ("turtles(HTTHH)", "Coin 2, T", "Coin 4, H", "turn coins 2 and 4"),
    ] {
        let mut window = playing(text, "A friend");
        window.drag_across(from, to);
        window.expect(left);
    }
}

#[test]
fn a_long_row_pans_and_zooms() {
    let mut window = playing("kayles(120)", "A friend");
    let (table, last) = (
        window.0.ctx.content_rect().with_max_x(window.node("Dice").rect().left()),
        "Pin 120 of pile 1: Take 1",
    );
    assert!(!window.says(last));
    window.click("Show the whole table");
    let ends = ["Pin 1 of pile 1: Take 1", last].map(|pin| window.node(pin).rect());
    assert!(
        ends.iter().all(|&end| table.contains_rect(end))
            && (ends[0].top() - ends[1].top()).abs() < 1.0
    );
    (0..3).for_each(|_| window.click("Zoom in"));
    let before = window.node("Pin 60 of pile 1: Take 1").rect();
    assert!(before.width() > 2.0 * ends[0].width() && faults_in_text(&window.0).is_empty());
    let empty = before.center() + vec2(0.0, 150.0);
    window.drag(empty, empty - vec2(100.0, 0.0));
    assert!(
        (before.left() - window.node("Pin 60 of pile 1: Take 1").rect().left() - 100.0).abs()
            < 12.0
    );
}

#[test]
fn the_working_beside_a_game_follows_it_and_can_be_hidden() {
    let mut window = playing("sub{1,3,4}(6) + nim(3)", "A friend");
    window.click("Look inside");
    window.expect("Nim-sum: 1");
    window.click("Counter 3 of pile 2: Take 1");
    window.expect("Nim-sum: 0");
    window.click("Values");
    window.expect("Value of size 5: 3");
    window.press(Key::F2);
    assert!(window.says("Uncover the working") && !window.says("Value of size"));
}

#[test]
fn a_new_position_is_set_out_and_the_other_player_may_start() {
    let mut window = playing("3 5 7", "Perfect");
    window.click("New position");
    assert!(window.position().starts_with("nim(") && window.position() != "nim(3,5,7)");
    window.click("Let Perfect start");
    assert!(window.says("Perfect: take") && window.says("Your turn"));
}

#[test]
fn from_a_lost_start_every_way_on_lets_the_other_player_begin() {
    for way in [&["Let Perfect start this time"][..], &["Tell me", "Try it in a game"]] {
        let mut window = playing("sub{1..3}(4)", "Perfect");
        ["Hint: who is winning", "Hint: where to look"]
            .into_iter()
            .for_each(|name| window.click(name));
        window.expect("it is better not to start");
        ["Take 1"].iter().chain(way).for_each(|name| window.click(name));
        assert!(window.says("Your turn") && !window.says("Pile 1: 4 matches"));
    }
}

#[test]
fn a_lesson_that_asks_for_a_careless_opponent_can_be_played() {
    let page = "format = 1\ntitle = \"Old\"\n[[page]]\nposition = \"sub{1,2}(3)\"\nplay = \"second\"\nopponent = \"careless\"\n";
    let mut window = Window::reading(page);
    window.node(&window.names().into_iter().find(|name| name.starts_with("Let ")).unwrap()).click();
    window.wait_for("Your turn");
    window.settle();
    window.click(if window.says("Pile 1: 2 matches") { "Take 2" } else { "Take 1" });
    window.expect("You win!");
}

#[test]
fn with_motion_off_a_move_is_made_at_once() {
    let mut window = playing("sub{1..3}(21)", "A friend");
    window.control(Key::E);
    window.node("Take 2").click();
    window.0.run_steps(3);
    let counts = window.painted().into_iter().filter(|text| text == "matches left");
    assert!(counts.count() == 1 && !window.painted().contains(&"21".to_owned()));
}

#[test]
fn the_label_of_a_chosen_move_makes_it_and_a_count_that_is_no_move_is_named() {
    let mut window = playing("sub{1,3,4}(12)", "A friend");
    let first_match = |window: &Window| {
        let mut rects = window.0.get_all_by_label_contains("Take 1").map(|node| node.rect());
        rects.find(|rect| rect.width() < rect.height()).unwrap()
    };
    let tap = |window: &mut Window, pos: Pos2| {
        window.button(pos, true);
        window.button(pos, false);
        window.settle();
    };
    let first = first_match(&window).center();
    tap(&mut window, first);
    window.click("Make the move: Take 1, leave 11");
    window.expect("Pile 1: 11 matches");

    let first = first_match(&window);
    tap(&mut window, first.center());
    tap(&mut window, first.center() + vec2(first.width(), 0.0));
    window.expect("You cannot take 2. Choose more.");
}

#[test]
fn a_game_that_could_not_be_won_offers_the_other_side() {
    let mut window = playing("sub{1..3}(4)", "Perfect");
    window.click("Take 1");
    window.expect("From your side it could not be won: it matters who starts.");
    window.click("Let Perfect start this time");
    assert!(!window.says("Play again"));
}
