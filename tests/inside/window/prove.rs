//! The Prove screen, and presenting.

use super::*;
use crate::explain::{PROOFS, Proof};

impl Window {
    fn proving(proof: &Proof, on: Position, width: f32, height: f32) -> Self {
        let mut window = Self::sized(Some(on), width, height);
        window.click("Prove");
        window.node(proof.title).scroll_to_me();
        window.settle();
        window.click(proof.title);
        window
    }

    fn can_go_on(&self) -> bool {
        !self.node("Next step").accesskit_node().is_disabled()
    }

    /// Fails if anything would have to be scrolled to.
    fn assert_unclipped(&self, what: &str) {
        let left = self
            .0
            .query_by_label("Proofs")
            .map_or(0.0, |_| self.node(PROOFS[0].title).rect().right() + 12.0);
        let bars = self.0.query_all_by_role(Role::ScrollBar).filter(|bar| bar.rect().left() > left);
        assert_eq!(bars.count(), 0, "{what} scrolls");
        assert_eq!(super::legibility::faults_in_text(&self.0), [""; 0], "{what}");
    }
}

fn named(name: &str) -> &'static Proof {
    Proof::named(name).unwrap()
}

#[test]
fn next_alone_walks_through_every_proof() {
    for proof in &PROOFS {
        let mut window = Window::proving(proof, proof.example(), 1024.0, 640.0);
        let mut has_concluded = false;
        loop {
            window.wait_for("In general");
            window.expect("On this position");
            window.assert_unclipped(proof.name);
            has_concluded |= window.says("∎");
            if !window.can_go_on() {
                break;
            }
            window.click("Next step");
        }
        assert!(has_concluded, "{}", proof.name);
    }
}

#[test]
fn nothing_is_clipped_on_a_projector() {
    for (proof, [width, height]) in
        itertools::iproduct!(&PROOFS, [[1024.0, 768.0], [1920.0, 1080.0]])
    {
        let mut window = Window::proving(proof, proof.example(), width, height);
        window.press(Key::F5);
        for key in [Key::Space, Key::PageDown, Key::ArrowRight, Key::ArrowDown].into_iter().cycle()
        {
            window.wait_for("In general");
            window.assert_unclipped(proof.name);
            if !window.can_go_on() {
                break;
            }
            window.press(key);
        }
    }
}

#[test]
fn the_steps_are_presented_and_the_position_changed_without_leaving() {
    let mut window = Window::sized(Some(position("3 5 7")), 1024.0, 768.0);
    window.press(Key::F5);
    assert!(!window.says("Games"));
    for text in ["3 5 7", "sub{1,3,4}(12,11) + kayles(5)", "misere kayles(4)", "9 9"] {
        window.write("Position", text);
        window.press(Key::Enter);
        (0..9).for_each(|_| window.press(Key::PageUp));
        window.expect("Start from the rules");
        while window.can_go_on() {
            window.press(Key::Space);
            window.assert_unclipped(text);
        }
    }
    window.expect("Whatever the first move is, copy it.");
    window.press(Key::Escape);
    window.expect("Games");
}

#[test]
fn a_choice_that_fails_is_shown_failing_and_back_undoes_it() {
    let mut window = Window::proving(named("bouton"), position("15 20 5 4 11"), 1280.0, 800.0);
    window.click("Part 3: Otherwise, some move makes 0");
    window.click("Pile 3: 5");
    window.expect("5 ⊕ 17 = 20, but 20 > 5");
    window.click("Previous step");
    assert!(!window.says("but 20 > 5"));
    window.click("Next step");
    window.expect("20 ⊕ 17 = 5, and 5 < 20");
}

#[test]
fn the_sceptic_moves_by_clicking_from_the_list_or_by_typing() {
    let mut window = Window::proving(named("mirroring"), position("500 700"), 1280.0, 800.0);
    window.click("Part 3: Copy every move");
    window.click("List the moves");
    window.write("Leave pile 2 as", "600");
    window.press(Key::Enter);
    window.expect("No move leaves that.");
    window.write("Leave pile 2 as", "6");
    window.press(Key::Enter);
    window.expect("(500, 500) → (500, 6) → (6, 6)");
    window.click("Next step");
    window.click("Counter 5 of pile 1: Take 2");
    window.expect("(6, 6) → (4, 6) → (4, 4)");
    window.click("Next step");
    window.click("List the moves");
    window.click("Take 3 from pile 2, leaving 1");
    window.expect("(4, 4) → (4, 1) → (1, 1)");
}

#[test]
fn the_class_labels_nodes_and_moves_on_a_board() {
    let mut window = Window::proving(named("labelling"), position("2 3"), 1280.0, 800.0);
    window.click("Part 3: Work backwards");
    window.click("Position 2,2");
    window.expect("That one must wait");
    window.click("Position 0,3");
    window.click("It is P");
    window.expect("Not P. (0,3) has a move to (0,0), which is P. So it is N.");

    let mut window = Window::proving(named("disguise"), position("staircase(2,3)"), 1280.0, 800.0);
    window.click("Part 3: Answer every move");
    window.click("Next step");
    window.click("Step 2, which has 3");
    window.click("Done: move 1 from step 2");
    window.expect("A move that adds to a pile is undone");
}

#[test]
fn a_proof_that_does_not_fit_offers_a_position_and_other_proofs() {
    let mut window = Window::proving(named("mirroring"), position("3 5 7"), 1280.0, 800.0);
    window.expect("This theorem is about two piles, and here there are 3.");
    window.expect("Prove instead: Bouton's theorem");
    window.click("Use nim(5,7)");
    window.expect("Unequal piles can be levelled");
}

#[test]
fn a_hidden_slide_gives_only_the_general_argument() {
    let mut window = Window::proving(named("bouton"), position("3 5 7"), 1280.0, 800.0);
    window.press(Key::F2);
    assert!(
        window.says("Write the piles in binary.")
            && !window.says("= 1")
            && !window.says("Nim-sum: 1")
    );
    window.press(Key::ArrowRight);
    window.expect("3 ⊕ 5 ⊕ 7 = 1");
}
