//! A figure as SVG.

use base64::Engine;
use itertools::Itertools;
use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use super::Image;
use super::outline::{SetLine, rgba};
use crate::figure::{Anchor, BASELINE, Figure, Ink, Mark, Medium, Pen, Pixels, Shape, Type};

/// XML has no way to write a control character.
pub(super) fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn colour(ink: Ink) -> String {
    format!("#{:02x}", ink.rgb(Medium::Paper).iter().format(""))
}

fn point(at: Point) -> String {
    format!("{:.2} {:.2}", at.x, at.y)
}

fn placed(rect: Rect) -> String {
    format!(
        r#"x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}""#,
        rect.x0,
        rect.y0,
        rect.width(),
        rect.height()
    )
}

fn stroke(pen: Pen) -> String {
    format!(r#"fill="none" stroke="{}" stroke-width="{:.2}""#, colour(pen.ink), pen.width)
}

fn path(path: &BezPath) -> String {
    let command = |element| match element {
        PathEl::MoveTo(end) => format!("M{}", point(end)),
        PathEl::LineTo(end) => format!("L{}", point(end)),
        PathEl::QuadTo(control, end) => format!("Q{} {}", point(control), point(end)),
        PathEl::CurveTo(first, second, end) => {
            format!("C{}", [first, second, end].map(point).join(" "))
        }
        PathEl::ClosePath => "Z".into(),
    };
    path.iter().map(command).collect()
}

/// The letters are shapes, so that they need no font. The same text lies unseen on top of them, to
/// be searched and read aloud.
fn label(at: Point, anchor: Anchor, text: &str, style: Type, paint: &str) -> String {
    let letters = path(&SetLine::new(at, anchor, text, style).outline());
    let place = format!(r#"x="{:.2}" y="{:.2}""#, at.x, at.y + BASELINE * style.size);
    let font = format!(
        r#"font-size="{:.2}"{}"#,
        style.size,
        if style.bold { r#" font-weight="600""# } else { "" }
    );
    let anchor = if anchor == Anchor::Left { "" } else { r#" text-anchor="middle""# };
    let unseen =
        format!(r#"<text {place} {font}{anchor} fill-opacity="0">{}</text>"#, escaped(text));
    format!(r#"<g {paint}><path d="{letters}"/>{unseen}</g>"#)
}

fn embedded(pixels: &Pixels) -> String {
    let image = Image { size: [pixels.across, pixels.down()], rgba: rgba(pixels, Medium::Paper) };
    let data = base64::engine::general_purpose::STANDARD.encode(image.png(1.0));
    let sharp = r#"preserveAspectRatio="none" image-rendering="optimizeSpeed""#;
    format!(r#"<image {} {sharp} href="data:image/png;base64,{data}"/>"#, placed(pixels.rect))
}

fn element(Mark { shape, opacity, .. }: &Mark) -> String {
    let faint = |paint: &str| {
        if *opacity < 1.0 { format!(r#" {paint}-opacity="{opacity:.2}""#) } else { String::new() }
    };
    let fill = |ink: Ink| format!(r#"fill="{}"{}"#, colour(ink), faint("fill"));
    let line = |pen: Pen| stroke(pen) + &faint("stroke");
    match shape {
        Shape::Tile { rect, radius, fill: inside, outline } => {
            let rounded = |inset: f64, paint: String| {
                let rect = rect.inset(-inset).abs();
                let radius = (radius - inset).clamp(0.0, rect.size().min_side() / 2.0);
                format!(r#"<rect {} rx="{radius:.2}" {paint}/>"#, placed(rect))
            };
            let inside = inside.map(|ink| rounded(0.0, fill(ink)));
            inside
                .into_iter()
                .chain(outline.map(|pen| rounded(pen.width / 2.0, line(pen))))
                .collect()
        }
        Shape::Disc { centre, radius, fill: ink } => {
            format!(
                r#"<circle cx="{:.2}" cy="{:.2}" r="{radius:.2}" {}/>"#,
                centre.x,
                centre.y,
                fill(*ink)
            )
        }
        Shape::Curve { curve, pen } => {
            let handles = [curve.p1, curve.p2, curve.p3].map(point).join(" ");
            format!(r#"<path d="M{}C{handles}" {}/>"#, point(curve.p0), line(*pen))
        }
        Shape::Polygon { corners, fill: ink } => {
            format!(
                r#"<polygon points="{}" {}/>"#,
                corners.iter().copied().map(point).join(" "),
                fill(*ink)
            )
        }
        Shape::Label { text, .. } if text.is_empty() => String::new(),
        Shape::Label { at, anchor, text, style } => {
            label(*at, *anchor, text, *style, &fill(style.ink))
        }
        Shape::Formula { at, formula, style } => {
            let outline = Affine::scale(style.size).then_translate(at.to_vec2()) * &formula.outline;
            let (paint, source) = (fill(style.ink), escaped(&formula.source));
            format!(r#"<path d="{}" {paint}><title>{source}</title></path>"#, path(&outline))
        }
        Shape::Pixels(pixels) => embedded(pixels),
    }
}

pub(super) fn svg(figure: &Figure, title: &str) -> String {
    let [width, height] = [figure.size.width, figure.size.height].map(|side| side.max(1.0));
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    let opening = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" xml:space="preserve">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
    ];
    let elements = figure.marks.iter().map(element).filter(|element| !element.is_empty());
    opening.into_iter().chain(elements).join("\n") + "\n</svg>\n"
}
