//! Figures, tables and explanations as they leave the program.

use itertools::Itertools;
use proptest::prelude::*;
use roxmltree::Document;

use super::random::{seeded, small_position};
use super::snapshots::assert_snapshot;
use super::{brute_force, position};
use crate::analysis::{Approach, Cover, Secret};
use crate::explain::Choices;
use crate::explain::PROOFS;
use crate::export::{Format, image, proof_in_latex, steps_in_latex, tabbed};
use crate::figure::{Figure, Ink, Medium, Shape, glyphs};
use crate::rules::CATALOG;
use crate::solve::Solver;
use crate::view::{MexSettings, PlotSettings, PositionView, View, ViewKind};

fn figure(view: &PositionView) -> Figure {
    view.figure(&mut Solver::default()).unwrap()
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
    let lacks_a_glyph = |text: &&str| glyphs(text, false).iter().any(|glyph| glyph.id == 0);
    let missing = labels(figure).unique().find(lacks_a_glyph);
    assert_eq!(missing, None);
}

#[test]
fn every_view_of_every_game_is_drawn_but_for_those_that_cannot_be() {
    let edges =
        ["nim()", "0 0", "10^18", "10^18 10^18", "misere kayles(3,4)", "wythoff(10^18,10^17)"]
            .map(position);
    let mut refusals = Vec::new();
    for start in CATALOG.iter().map(|game| game.example()).chain(edges) {
        for (view, is_hidden) in View::all().into_iter().cartesian_product([false, true]) {
            let view = PositionView {
                cover: Cover::new(is_hidden),
                ..PositionView::new(start.clone(), view)
            };
            match view.figure(&mut Solver::default()) {
                Ok(figure) => {
                    assert!(
                        !figure.marks.is_empty() && figure.size.max_side() < 1600.0,
                        "{view:?}: {:?}",
                        figure.size
                    );
                    assert_fonts_cover(&figure);
                }
                Err(why) => refusals.push(format!("{}: {why}\n", view.title())),
            }
        }
    }
    assert_snapshot("views/refusals.txt", &refusals.into_iter().dedup().join(""));
}

#[test]
fn a_vertex_name_stays_text() {
    let view =
        PositionView::new(position(r#"graph{"<&%_$\{é">"--x"}("<&%_$\{é")"#), ViewKind::Board);
    let svg = written(Format::Svg, &figure(&view));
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
    let tikz = written(Format::Tex, &figure(&view));
    assert!(
        tikz.contains(r"{\textless{}\&\%\_\$\textbackslash{}\{é}") && tikz.contains("{-{}-x}"),
        "{tikz}"
    );
}

#[test]
fn what_is_hidden_is_not_in_the_figure() {
    // These differ in every answer, and in nothing else that the views show.
    let hidden = |text: &str, view: &str| {
        let view = View::named(view).unwrap();
        figure(&PositionView { cover: Cover::new(true), ..PositionView::new(position(text), view) })
    };
    for view in ["xor", "mex", "plot", "pairs"] {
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
                .filter(|text| !text.contains(['{', '−']) && !text.contains("Take"))
                .map(str::to_owned)
                .collect_vec()
        };
        assert_eq!(words(&first), words(&second), "{view:?}");
        // A plot's key has one dot.
        assert_eq!(shapes(&first), usize::from(view == "plot"), "{view:?}");
    }
    let mut graph = PositionView {
        cover: Cover::new(true),
        ..PositionView::new(position("2 3"), ViewKind::Graph)
    };
    let badges = |graph: &PositionView| {
        labels(&figure(graph)).filter(|text| ["P", "N"].contains(text)).join("")
    };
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
    let plot = PlotSettings { range: Some([[0, 199]; 2]), ..PlotSettings::default() };
    let view = PositionView::new(position("3 5 64"), View::Plot(plot));
    let figure = figure(&view);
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
        image(&figure, 2.0, Medium::Paper),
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
    let mut view = PositionView {
        cover: Cover::new(true),
        ..PositionView::new(position("sub{1,3,4}(5,4)"), ViewKind::Xor)
    };
    view.cover.lift(Secret::Value(view.position.parts()[0].clone()));
    assert_eq!(
        tabbed(&view.rows(&mut Solver::default()).unwrap()),
        "part\tvalue\nsub{1,3,4}(5)\t3\nsub{1,3,4}(4)\t\nnim-sum\t\n"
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
                &proof.slides(&proof.example(), &Choices::new(), solver).unwrap().unwrap(),
            )
        })
        .collect_vec();
    let steps = CATALOG.iter().map(|game| {
        steps_in_latex(
            &game.example(),
            &Approach::Shortest.claims(&game.example(), solver).unwrap(),
        )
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
        let view = PositionView::new(start.clone(), ViewKind::Mex);
        let rules = MexSettings::default().chosen(&start).rules;
        for row in view.rows(&mut Solver::default()).unwrap().into_iter().skip(1).take(5) {
            let named = position(&if rules.is_pile() { format!("{rules}({})", row[0]) } else { row[0].clone() });
            let (named, mut brute) = (named.with_ending(start.ending()), brute_force::BruteForce::default());
            let expected = brute.nimber(&named).map_or_else(|| brute.outcome(&named).to_string(), |value| value.to_string());
            let genus = (named.is_misere() && rules.is_pile()).then(|| brute.pair(&named.parts()[0]));
            let genus = genus.map(|[value, raised]| format!("{value}{}", crate::figure::words::superscript(raised.0)));
            prop_assert!(row[1] == expected || Some(&row[1]) == genus.as_ref(), "{}: {}", named, row[1]);
        }
    }
}

#[test]
fn a_letter_that_no_font_has_is_a_box_and_is_named() {
    // A private-use character that the usual icon fonts leave alone.
    let lacking = "\u{10fffd}";
    let mut figure = Figure::new(60.0, 40.0);
    figure.label((30.0, 20.0), lacking, Ink::Text.plain(20.0));
    assert!(
        image(&figure, 1.0, Medium::Paper).rgba.iter().filter(|&&channel| channel < 200).count()
            > 30
    );
    for format in Format::FIGURES {
        assert!(format.warning([lacking]).unwrap().contains("U+10FFFD"), "{format:?}");
        assert_eq!(format.warning(["Fișa „Nim” € Привет"]), None, "{format:?}");
    }
}

#[test]
fn a_png_records_its_resolution() {
    let bytes = Format::Png.figure(&figure(&PositionView::new(position("3 5"), ViewKind::Xor)), "");
    let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    assert_eq!((f64::from(reader.info().pixel_dims.unwrap().xppu) * 0.0254).round(), 288.0);
}
