//! Colours, fonts and spacing.

use std::num::NonZeroUsize;
use std::sync::Arc;

use eframe::egui::style::{ScrollAnimation, ScrollStyle, WidgetVisuals};
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Id, Shadow, Stroke,
    Style, TextStyle, Theme, Ui, vec2,
};

use crate::figure::{Face, Ink, Medium};

pub(super) const BODY: f32 = 15.0;
pub(super) const LABEL: f32 = 14.0;
pub(super) const CAPTION: f32 = 13.0;
pub(super) const HEADING: f32 = 18.0;
pub(super) const TITLE: f32 = 22.0;

pub(super) const GAP: f32 = 8.0;
pub(super) const PADDING: f32 = 16.0;
pub(super) const CONTROL: f32 = 30.0;
pub(super) const CORNER: f32 = 6.0;
pub(super) const CARD_CORNER: f32 = 12.0;
/// How long things take to ease into place, in seconds.
pub(super) const EASE: f32 = 0.18;

const STORAGE_KEY: &str = "theme";
const MOTION_KEY: &str = "motion";

/// Whether the window is a phone's: one column, with the screens along the bottom.
pub(super) fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < 600.0
}

/// The space between cards.
pub(super) fn gutter(ctx: &Context) -> f32 {
    if is_narrow(ctx) { GAP } else { 12.0 }
}

pub(super) fn colour(ink: Ink, dark: bool) -> Color32 {
    let [red, green, blue] = ink.rgb(if dark { Medium::Dark } else { Medium::Light });
    Color32::from_rgb(red, green, blue)
}

/// Looks up inks in the theme at hand.
pub(super) trait Inks {
    fn ink(&self, ink: Ink) -> Color32;

    fn stroke(&self, width: f32, ink: Ink) -> Stroke {
        Stroke::new(width, self.ink(ink))
    }
}

impl Inks for Ui {
    fn ink(&self, ink: Ink) -> Color32 {
        colour(ink, self.visuals().dark_mode)
    }
}

pub(super) fn font(size: f32, bold: bool) -> FontId {
    thread_local!(static BOLD: FontFamily = FontFamily::Name("bold".into()));
    // Whole sizes keep the glyph atlas small when figures scale.
    FontId::new(size.round(), if bold { BOLD.with(Clone::clone) } else { FontFamily::Proportional })
}

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| restyle(style, theme == Theme::Dark));
    }
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        options.zoom_with_keyboard = false;
        // A measurement takes a pass to get out of each column that it is in.
        options.max_passes = NonZeroUsize::new(6).unwrap_or(options.max_passes);
    });
}

pub(super) fn toggle(ctx: &Context) {
    ctx.set_theme(Theme::from_dark_mode(ctx.theme() == Theme::Light));
}

pub(super) fn has_motion(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique(MOTION_KEY))).unwrap_or(true)
}

pub(super) fn set_motion(ctx: &Context, is_on: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique(MOTION_KEY), is_on));
    ctx.all_styles_mut(|style| {
        (style.animation_time, style.scroll_animation) =
            if is_on { (EASE, ScrollAnimation::default()) } else { (0.0, ScrollAnimation::none()) };
    });
}

/// Stores the theme, if the user chose one. Until then it follows the system's.
pub(super) fn save(ctx: &Context, storage: &mut dyn eframe::Storage) {
    eframe::set_value(storage, STORAGE_KEY, &ctx.options(|options| options.theme_preference));
    eframe::set_value(storage, MOTION_KEY, &has_motion(ctx));
}

pub(super) fn restore(ctx: &Context, storage: Option<&dyn eframe::Storage>) {
    if let Some(chosen) = storage.and_then(|storage| eframe::get_value(storage, STORAGE_KEY)) {
        ctx.options_mut(|options| options.theme_preference = chosen);
    }
    if let Some(is_on) = storage.and_then(|storage| eframe::get_value(storage, MOTION_KEY)) {
        set_motion(ctx, is_on);
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let maths = FontData::from_static(Face::Maths.file().bytes);
    fonts.font_data.insert(
        "maths".into(),
        Arc::new(maths.tweak(FontTweak { scale: 1.1, ..Default::default() })),
    );
    let stock = fonts.families[&FontFamily::Proportional].clone();
    let faces = [
        (false, "inter", Face::Regular.file().bytes),
        (true, "inter-bold", Face::Bold.file().bytes),
    ];
    for (bold, name, bytes) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        let fallbacks = [name.to_owned(), "maths".to_owned()].into_iter().chain(stock.clone());
        fonts.families.insert(font(BODY, bold).family, fallbacks.collect());
    }
    fonts
}

fn restyle(style: &mut Style, dark: bool) {
    let ink = |ink| colour(ink, dark);
    let sizes = [(TextStyle::Small, CAPTION), (TextStyle::Body, BODY), (TextStyle::Button, LABEL)];
    style.text_styles.extend(sizes.map(|(text, size)| (text, font(size, false))));
    style.animation_time = EASE;
    style.interaction.selectable_labels = false;
    // With this much leeway on each side, a finger has 44 points to hit a control in.
    style.interaction.interact_radius = (44.0 - CONTROL) / 2.0;
    style.interaction.tooltip_delay = 0.35;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.menu_margin = 8.into();
    style.spacing.tooltip_width = 360.0;
    style.spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        dormant_handle_opacity: 0.35,
        ..ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    visuals.panel_fill = ink(Ink::Page);
    visuals.window_fill = ink(Ink::Card);
    visuals.extreme_bg_color = ink(Ink::Card);
    visuals.window_stroke = Stroke::new(1.0, ink(Ink::Line));
    visuals.menu_corner_radius = 10.into();
    visuals.popup_shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(if dark { 110 } else { 30 }),
    };
    visuals.weak_text_color = Some(ink(Ink::Quiet));
    visuals.selection.bg_fill = ink(Ink::Accent).gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(1.0, ink(Ink::Text));
    visuals.text_cursor.stroke = Stroke::new(1.5, ink(Ink::Accent));
    // A blinking cursor would repaint the window at rest.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        *widget = WidgetVisuals {
            bg_fill: ink(Ink::Control),
            weak_bg_fill: ink(Ink::Control),
            bg_stroke: Stroke::new(1.0, ink(Ink::Line)),
            corner_radius: CORNER.into(),
            fg_stroke: Stroke::new(1.0, ink(Ink::Text)),
            expansion: 0.0,
        };
    }
}
