//! A figure as SVG, which is also the way to PNG and PDF.

use std::fmt::Write;

use base64::Engine;
use itertools::Itertools;
use kurbo::{Point, Rect};
use resvg::tiny_skia::{ColorU8, Pixmap};

use crate::figure::{Anchor, Figure, Ink, Mark, Medium, Pen, Pixels, Shape, Type};

/// How far the baseline is below the middle of a line of Inter, in ems.
pub(super) const BASELINE: f64 = 0.364;

/// The font's ⊕ is too small to read in print, so it is set this much larger.
pub(super) const PLUS: f64 = 1.3;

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

fn label(at: Point, anchor: Anchor, text: &str, style: Type, paint: &str) -> String {
    format!(
        r#"<text x="{:.2}" y="{:.2}" font-size="{:.2}" font-weight="{}" text-anchor="{}" {paint} xml:space="preserve">{}</text>"#,
        at.x,
        at.y + BASELINE * style.size,
        style.size,
        if style.bold { 600 } else { 400 },
        if anchor == Anchor::Left { "start" } else { "middle" },
        escaped(text).replace('⊕', &format!(r#"<tspan font-size="{PLUS}em">⊕</tspan>"#))
    )
}

fn embedded(pixels: &Pixels) -> Option<String> {
    let mut image = Pixmap::new(pixels.across as u32, pixels.down() as u32)?;
    for (pixel, &(ink, solid)) in image.pixels_mut().iter_mut().zip(pixels.inks.iter()) {
        let [red, green, blue] = ink.rgb(Medium::Paper);
        *pixel = ColorU8::from_rgba(red, green, blue, solid).premultiply();
    }
    let data = base64::engine::general_purpose::STANDARD.encode(image.encode_png().ok()?);
    Some(format!(
        r#"<image {} preserveAspectRatio="none" image-rendering="optimizeSpeed" href="data:image/png;base64,{data}"/>"#,
        placed(pixels.rect)
    ))
}

fn element(Mark { shape, opacity, .. }: &Mark) -> String {
    let fill = |ink: Ink| format!(r#"fill="{}" fill-opacity="{opacity:.2}""#, colour(ink));
    let line = |pen: Pen| format!(r#"{} stroke-opacity="{opacity:.2}""#, stroke(pen));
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
        Shape::Label { at, anchor, text, style } => {
            label(*at, *anchor, text, *style, &fill(style.ink))
        }
        Shape::Pixels(pixels) => embedded(pixels).unwrap_or_default(),
    }
}

/// It names its font, so it is for our own renderer only.
pub(super) fn with_text(figure: &Figure) -> String {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.2}" height="{:.2}" font-family="Inter"><rect width="100%" height="100%" fill="white"/>"#,
        figure.size.width.max(1.0),
        figure.size.height.max(1.0)
    );
    svg.extend(figure.marks.iter().map(element));
    svg + "</svg>"
}

/// The labels again, unseen, so that a figure drawn in outlines can be searched and read aloud.
pub(super) fn unseen_text(figure: &Figure) -> String {
    let mut group = String::from("<g font-family=\"sans-serif\">\n");
    for mark in &figure.marks {
        if let Shape::Label { at, anchor, text, style } = &mark.shape
            && !text.is_empty()
        {
            let _ = writeln!(group, "{}", label(*at, *anchor, text, *style, r#"fill-opacity="0""#));
        }
    }
    group + "</g>\n"
}
