//! Copying, and finding out whether it worked. A browser may refuse, and egui would only log that.

use eframe::egui::{ColorImage, Context};

use crate::export::Image;
use crate::platform::{copy_image, copy_text, was_copied};

/// A copy that has been asked for.
pub(super) struct Copying(());

impl Copying {
    pub(super) fn text(ctx: &Context, text: &str) -> Self {
        if !copy_text(text) {
            ctx.copy_text(text.into());
        }
        ctx.request_repaint();
        Self(())
    }

    pub(super) fn image(ctx: &Context, image: &Image) -> Self {
        if !copy_image(image.size, &image.rgba) {
            ctx.copy_image(ColorImage::from_rgba_unmultiplied(image.size, &image.rgba));
        }
        ctx.request_repaint();
        Self(())
    }

    /// `None` until the system has answered.
    pub(super) fn has_worked(&self) -> Option<bool> {
        was_copied()
    }
}
