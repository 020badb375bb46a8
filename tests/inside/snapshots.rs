//! What the proofs and the steps say and what each view draws, held against `tests/snapshots`.
//! `UPDATE_EXPECT=1 cargo test snapshots` rewrites those files, to be reviewed as a diff.

use expect_test::expect_file;
use itertools::Itertools;

use super::position;
use crate::analysis::Cover;
use crate::explain::Choices;
use crate::explain::{PROOFS, write_explanation, write_proof};
use crate::export::Format;
use crate::game::Position;
use crate::rules::CATALOG;
use crate::solve::Solver;
use crate::view::{PositionView, View, ViewKeys};

pub(super) fn assert_snapshot(name: &str, text: &str) {
    expect_file![format!("{}/tests/snapshots/{name}", env!("CARGO_MANIFEST_DIR"))].assert_eq(text);
}

#[test]
fn every_proof() {
    for proof in &PROOFS {
        let example = proof.example();
        let slides =
            proof.slides(&example, &Choices::new(), &mut Solver::default()).unwrap().unwrap();
        assert_snapshot(
            &format!("proofs/{}.txt", proof.name),
            &write_proof(proof, &example, &slides),
        );
    }
}

fn assert_steps(name: &str, position: &Position, with_reasons: bool) {
    let text = write_explanation(position, with_reasons, &mut Solver::default()).unwrap();
    assert_snapshot(&format!("steps/{name}.txt"), &text);
}

#[test]
fn the_steps_for_each_family_of_games() {
    for family in CATALOG.iter() {
        assert_steps(family.names[0], &family.example(), false);
    }
}

#[test]
fn the_steps_and_reasons_for_each_kind_of_verdict() {
    for (name, text) in [
        ("a-sum", "sub{1,3,4}(12,11) + nim(3)"),
        ("a-loss", "1 2 3"),
        ("a-lone-pile", "sub{1..3}(21)"),
        ("equal-pairs", "5 7"),
        ("a-cut", "hackenbush(0-1,1-2,2-3,1-4,0-5)"),
        ("a-period", "sub{2,5,7}(10^18)"),
        ("a-theorem", "wythoff(10^18,10^17) + nim(2,2)"),
        ("misere-nim", "misere nim(1,1,5)"),
        ("misere-search", "misere kayles(3,2)"),
    ] {
        assert_steps(name, &position(text), true);
    }
}

/// The exported SVG, with its text in place of the letters' outlines, so that a diff can be read.
fn legible(svg: &str) -> String {
    let line = |line: &str| match line.split_once("<path").zip(line.split_once("<text")) {
        Some(((paint, _), (_, text))) => {
            format!("{paint}<text{}", text.replace(r#" fill-opacity="0""#, ""))
        }
        None => line.to_owned(),
    };
    svg.lines().map(line).join("\n") + "\n"
}

#[test]
fn each_view_with_its_answers_shown_and_hidden() {
    let sum = "sub{1,3,4}(5) + nim(2)";
    for (name, view, text) in [
        ("board", "board", "nim(2,3) + chomp(2,1) + hackenbush(0-1,1-2,1-3)"),
        ("xor", "xor", sum),
        ("bundles", "bundles", "3 5"),
        ("pairs", "pairs", "3 5"),
        ("mex", "mex", sum),
        ("mex-of-a-board", "mex", "chomp(2,2,1)"),
        ("list", "list", sum),
        ("graph", "graph", "1 2"),
        ("plot", "plot", sum),
        ("guess", "guess", "sub{1,2}(4)"),
        ("steps", "steps", "1 2"),
    ] {
        for (ending, is_hidden) in [("", false), ("-hidden", true)] {
            let keys = ViewKeys { range: Some([[0, 5]; 2]), ..ViewKeys::default() };
            let view = View::named(view).unwrap().with_keys(&keys);
            let view = PositionView {
                cover: Cover::new(is_hidden),
                ..PositionView::new(position(text), view)
            };
            let figure = view.figure(&mut Solver::default()).unwrap();
            let svg = String::from_utf8(Format::Svg.figure(&figure, &view.title())).unwrap();
            assert_snapshot(&format!("views/{name}{ending}.svg"), &legible(&svg));
        }
    }
}
