//! Figures, tables and explanations as they leave the program.

use itertools::Itertools;
use proptest::prelude::*;
use roxmltree::Document;

use super::random::{seeded, small_position};
use super::{brute_force, budget, position};
use crate::analysis::{Cover, Secret, claims};
use crate::explain::PROOFS;
use crate::export::{Format, csv, image, proof_in_latex, steps_in_latex};
use crate::figure::{Figure, Ink, Medium, Shape, glyphs};
use crate::rules::CATALOG;
use crate::solve::{Solver, Stop};
use crate::view::{Exhibit, View};

fn figure(exhibit: &Exhibit) -> Figure {
    exhibit.figure(&mut Solver::default(), &budget()).unwrap()
}

fn written(format: Format, figure: &Figure) -> String {
    String::from_utf8(format.figure(figure, "<title> & more")).unwrap()
}

pub(super) fn labels(figure: &Figure) -> impl Iterator<Item = &str> {
    figure.marks.iter().filter_map(|mark| {
        if let Shape::Label { text, .. } = &mark.shape { Some(text.as_str()) } else { None }
    })
}

pub(super) fn assert_fonts_cover(figure: &Figure) {
    let missing = labels(figure).find(|text| glyphs(text, false).iter().any(|glyph| glyph.id == 0));
    assert_eq!(missing, None);
}

#[test]
fn every_view_of_every_game_is_drawn_or_says_why_not() {
    let edges =
        ["nim()", "0 0", "10^18", "10^18 10^18", "misere kayles(3,4)", "wythoff(10^18,10^17)"]
            .map(position);
    for start in CATALOG.iter().map(|game| game.example()).chain(edges) {
        for (view, is_hidden) in View::ALL.into_iter().cartesian_product([false, true]) {
            let exhibit =
                Exhibit { cover: Cover::new(is_hidden), ..Exhibit::new(start.clone(), view) };
            match exhibit.figure(&mut Solver::default(), &budget()) {
                Ok(figure) => {
                    assert!(
                        !figure.marks.is_empty()
                            && figure.size.is_finite()
                            && figure.size.max_side() < 1600.0,
                        "{view:?} of {start}: {:?}",
                        figure.size
                    );
                    assert_fonts_cover(&figure);
                }
                Err(stop) => assert!(
                    matches!(stop, Stop::Fault(_) | Stop::PastLimit(_)) && view != View::Board,
                    "{view:?} of {start}: {stop}"
                ),
            }
        }
    }
}

#[test]
fn a_vertex_name_stays_text() {
    let exhibit = Exhibit::new(position(r#"graph{"<&%_$\{é">"--x"}("<&%_$\{é")"#), View::Board);
    let svg = written(Format::Svg, &figure(&exhibit));
    let document = Document::parse(&svg).unwrap();
    assert!(
        [r"<&%_$\{é", "<title> & more"]
            .into_iter()
            .all(|text| document.descendants().any(|node| node.text() == Some(text)))
    );
    // No letter that is seen needs a font.
    assert!(
        document
            .descendants()
            .filter(|node| node.has_tag_name("text"))
            .all(|node| node.attribute("fill-opacity") == Some("0"))
    );
    let tikz = written(Format::Tex, &figure(&exhibit));
    assert!(
        tikz.contains(r"{\textless{}\&\%\_\$\textbackslash{}\{é}") && tikz.contains("{-{}-x}"),
        "{tikz}"
    );
}

#[test]
fn what_is_hidden_is_not_in_the_figure() {
    // These differ in every answer, and in nothing else that the views show.
    let hidden = |text: &str, view: View| {
        figure(&Exhibit { cover: Cover::new(true), ..Exhibit::new(position(text), view) })
    };
    for view in [View::Xor, View::Mex, View::Plot, View::Pairs] {
        let [first, second] = ["sub{1,3}(9,6)", "sub{2,3}(9,6)"].map(|text| hidden(text, view));
        let shapes = |figure: &Figure| {
            let is_answer = |shape: &&Shape| {
                matches!(
                    shape,
                    Shape::Disc { fill: Ink::P, .. }
                        | Shape::Tile { fill: Some(Ink::P | Ink::PWash | Ink::N | Ink::Text), .. }
                )
            };
            figure.marks.iter().map(|mark| &mark.shape).filter(is_answer).count()
        };
        let words = |figure: &Figure| {
            labels(figure)
                .filter(|text| !text.contains(['{', '−']) && !text.starts_with("Take"))
                .map(str::to_owned)
                .collect_vec()
        };
        assert_eq!(words(&first), words(&second), "{view:?}");
        // A plot's key has one dot.
        assert_eq!(shapes(&first), usize::from(view == View::Plot), "{view:?}");
    }
    let mut graph =
        Exhibit { cover: Cover::new(true), ..Exhibit::new(position("2 3"), View::Graph) };
    let badges =
        |graph: &Exhibit| labels(&figure(graph)).filter(|text| ["P", "N"].contains(text)).join("");
    assert_eq!(badges(&graph), "");
    graph.cover.lift(Secret::Outcome(position("2 2")));
    assert_eq!(badges(&graph), "P");
}

#[test]
fn p_and_n_differ_on_a_black_and_white_printer() {
    let grey = |ink: Ink| {
        ink.rgb(Medium::Paper)
            .into_iter()
            .zip([0.299, 0.587, 0.114])
            .map(|(channel, weight)| f64::from(channel) * weight)
            .sum::<f64>()
    };
    assert!(grey(Ink::N) - grey(Ink::P) > 40.0 && grey(Ink::NWash) - grey(Ink::PWash) > 35.0);
    assert!((0..=255).step_by(15).map(|shade| grey(Ink::Shade(shade))).is_sorted_by(|a, b| a > b));
}

#[test]
fn a_dense_plot_has_its_p_positions_where_they_belong() {
    let mut exhibit = Exhibit::new(position("3 5 64"), View::Plot);
    exhibit.setting.range = Some([[0, 199]; 2]);
    let figure = figure(&exhibit);
    let pixels = figure
        .marks
        .iter()
        .find_map(|mark| if let Shape::Pixels(pixels) = &mark.shape { Some(pixels) } else { None })
        .unwrap();
    assert_eq!([pixels.across, pixels.down()], [200; 2]);
    assert!(
        pixels.inks.iter().enumerate().all(
            |(index, &(ink, _))| (ink == Ink::P) == ((index % 200) ^ (199 - index / 200) == 64)
        )
    );
    // The picture survives the way through SVG.
    let (drawn, at) = (
        image(&figure, 2.0),
        pixels.rect.origin()
            + (100.5 * pixels.rect.width() / 200.0, (199.5 - 36.0) * pixels.rect.height() / 200.0),
    );
    assert_eq!(
        drawn.rgba[4 * ((2.0 * at.y) as usize * drawn.size[0] + (2.0 * at.x) as usize)..][..3],
        Ink::P.rgb(Medium::Paper)
    );
}

#[test]
fn a_table_is_copied_with_its_hidden_cells_empty() {
    let mut exhibit =
        Exhibit { cover: Cover::new(true), ..Exhibit::new(position("sub{1,3,4}(5,4)"), View::Xor) };
    exhibit.cover.lift(Secret::Value(exhibit.position.parts()[0].clone()));
    assert_eq!(
        csv(&exhibit.rows(&mut Solver::default(), &budget()).unwrap()),
        "part,value\n\"sub{1,3,4}(5)\",3\n\"sub{1,3,4}(4)\",\nnim-sum,\n"
    );
}

#[test]
fn our_own_latex_needs_no_unusual_letter() {
    let solver = &mut Solver::default();
    let proofs = PROOFS
        .iter()
        .map(|proof| {
            proof_in_latex(
                proof,
                &proof.example(),
                &proof.slides(&proof.example(), &[], solver, &budget()).unwrap().unwrap(),
            )
        })
        .collect_vec();
    let steps = CATALOG.iter().map(|game| {
        steps_in_latex(&game.example(), &claims(&game.example(), solver, &budget()).unwrap())
    });
    let all = proofs.into_iter().chain(steps).join("\n");
    assert_eq!(
        all.chars().filter(|&c| !c.is_ascii() && !"è‘’“”–".contains(c)).unique().join(""),
        ""
    );

    assert_eq!(all.matches(r"\begin{").count(), all.matches(r"\end{").count());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_rows_of_a_mex_table_agree_with_brute_force(start in small_position()) {
        let exhibit = Exhibit::new(start.clone(), View::Mex);
        let rules = exhibit.setting.chosen(&start).rules;
        for row in exhibit.rows(&mut Solver::default(), &budget()).unwrap().into_iter().skip(1).take(5) {
            let named = position(&if rules.is_pile() { format!("{rules}({})", row[0]) } else { row[0].clone() });
            prop_assert_eq!(&row[1], &brute_force::BruteForce::default().value(&named).to_string(), "{}", named);
        }
    }
}
