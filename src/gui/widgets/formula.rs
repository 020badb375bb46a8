//! Paints a formula. egui fills only convex shapes, so each is drawn once into a texture.

use std::collections::HashMap;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Color32, ColorImage, Id, Pos2, Rect, Shape, TextureHandle, TextureOptions, Ui, pos2, vec2,
};
use kurbo::{Affine, Shape as _};

use crate::export::stencil;
use crate::figure::Formula;

const TEXTURES_KEPT: usize = 200;

type Textures = HashMap<Id, TextureHandle>;

/// `at` is the left end of its baseline.
pub(super) fn formula_shape(
    ui: &Ui,
    at: Pos2,
    formula: &Formula,
    size: f64,
    colour: Color32,
) -> Shape {
    let (density, most) = (ui.pixels_per_point(), ui.input(|input| input.max_texture_side));
    let (bounds, wanted) = (formula.outline.bounding_box(), size * f64::from(density));
    let scale = wanted.min((most as f64 - 8.0) / bounds.size().max_side());
    let pixels = bounds.scale_from_origin(scale).inset(1.0).expand();
    let (store, key) = (
        Id::unique("formulas"),
        Id::unique((&formula.source, formula.is_displayed, scale.to_bits())),
    );
    let kept =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Textures>(store).get(&key).cloned());
    let texture = kept.unwrap_or_else(|| {
        let placing = Affine::scale(scale).then_translate(-pixels.origin().to_vec2());
        let image =
            stencil(&(placing * &formula.outline), [pixels.width() as u16, pixels.height() as u16]);
        let image = ColorImage::from_rgba_unmultiplied(image.size, &image.rgba);
        let texture = ui.load_texture("formula", image, TextureOptions::LINEAR);
        ui.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(store);
            if textures.len() >= TEXTURES_KEPT {
                textures.clear();
            }
            textures.insert(key, texture.clone());
        });
        texture
    });
    let point = |x: f64, y: f64| {
        at.round_to_pixels(density) + vec2(x as f32, y as f32) * (wanted / scale) as f32 / density
    };
    let rect = Rect::from_min_max(point(pixels.x0, pixels.y0), point(pixels.x1, pixels.y1));
    Shape::image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), colour)
}
