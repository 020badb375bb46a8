//! A figure as pixels, drawn by the renderer that draws the window's letters.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Stroke};
use vello_cpu::color::AlphaColor;
use vello_cpu::peniko::{ImageAlphaType, ImageQuality, ImageSampler};
use vello_cpu::{ImageSource, Pixmap, RenderContext, Resources};

use super::outline::{Drawn, drawn, rgba};
use crate::figure::{Figure, Ink, Medium, Pixels};

/// A PNG has this many pixels to a unit, some 290 to the inch, unless it would pass the most pixels.
const SHARPNESS: f64 = 3.0;
const MOST_PIXELS: f64 = 16e6;
/// The renderer counts pixels in 16 bits.
const LONGEST_SIDE: f64 = 32_000.0;

const UNITS_IN_A_METRE: f64 = 96.0 / 0.0254;

/// Pixels row by row, with four bytes each.
pub(crate) struct Image {
    pub(crate) size: [usize; 2],
    pub(crate) rgba: Vec<u8>,
}

impl Image {
    /// `scale` is its pixels to a unit, by which other programs give it the size of the figure.
    pub(super) fn png(&self, scale: f64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgba);
        let density = (scale * UNITS_IN_A_METRE).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: density,
            yppu: density,
            unit: png::Unit::Meter,
        }));
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.rgba));
        written.expect("memory takes any write");
        bytes
    }
}

pub(super) fn png(figure: &Figure) -> Vec<u8> {
    image(figure, SHARPNESS, Medium::Paper).png(fitting(figure, SHARPNESS))
}

fn fitting(figure: &Figure, scale: f64) -> f64 {
    scale
        .min((MOST_PIXELS / figure.size.area().max(1.0)).sqrt())
        .min(LONGEST_SIDE / figure.size.max_side())
}

fn rendered(mut context: RenderContext) -> Image {
    let (width, height) = (context.width(), context.height());
    let mut pixmap = Pixmap::new(width, height);
    context.flush();
    context.render(&mut pixmap, &mut Resources::new());
    Image { size: [width.into(), height.into()], rgba: pixmap.take_rgba8(ImageAlphaType::Alpha) }
}

/// A shape in white on nothing, to be tinted.
pub(crate) fn stencil(path: &BezPath, [width, height]: [u16; 2]) -> Image {
    let mut context = RenderContext::new(width.max(1), height.max(1));
    context.set_paint(vello_cpu::color::palette::css::WHITE);
    context.fill_path(path);
    rendered(context)
}

/// The figure on white, with up to `scale` pixels to a unit.
pub(crate) fn image(figure: &Figure, scale: f64, medium: Medium) -> Image {
    let scale = fitting(figure, scale);
    let size = (figure.size * scale).floor();
    let [width, height] = [size.width, size.height].map(|side| (side as u16).max(1));

    let mut context = RenderContext::new(width, height);
    context.set_paint(vello_cpu::color::palette::css::WHITE);
    context.fill_rect(&kurbo::Size::new(width.into(), height.into()).to_rect());
    context.set_transform(Affine::scale(scale));
    for mark in &figure.marks {
        let colour = |ink: Ink| {
            let [red, green, blue] = ink.rgb(medium);
            AlphaColor::from_rgb8(red, green, blue).with_alpha(mark.opacity as f32)
        };
        for piece in drawn(&mark.shape) {
            match piece {
                Drawn::Fill(path, ink) => {
                    context.set_paint(colour(ink));
                    context.fill_path(&path);
                }
                Drawn::Stroke(path, pen) => {
                    context.set_paint(colour(pen.ink));
                    context.set_stroke(Stroke::new(pen.width).with_caps(Cap::Butt));
                    context.stroke_path(&path);
                }
                Drawn::Text(line) => {
                    context.set_paint(colour(line.style.ink));
                    context.fill_path(&line.outline());
                }
                Drawn::Pixels(pixels) => stretch(&mut context, pixels, medium),
            }
        }
    }
    rendered(context)
}

/// Draws small squares with sharp edges.
fn stretch(context: &mut RenderContext, pixels: &Pixels, medium: Medium) {
    let mut source = Pixmap::new(pixels.across as u16, pixels.down() as u16);
    for (pixel, bytes) in source.data_mut().iter_mut().zip(rgba(pixels, medium).chunks(4)) {
        *pixel =
            AlphaColor::from_rgba8(bytes[0], bytes[1], bytes[2], bytes[3]).premultiply().to_rgba8();
    }
    let (rect, sampler) = (pixels.rect, ImageSampler::new().with_quality(ImageQuality::Low));
    let square = Affine::scale_non_uniform(
        rect.width() / pixels.across as f64,
        rect.height() / pixels.down() as f64,
    );
    context.set_paint(vello_cpu::Image { image: ImageSource::Pixmap(Arc::new(source)), sampler });
    context.set_paint_transform(square.then_translate(rect.origin().to_vec2()));
    context.fill_rect(&rect);
    context.reset_paint_transform();
}
