//! Opening the window on a desktop.

use eframe::egui::ViewportBuilder;

use crate::gui::app::App;
use crate::gui::zoom;
use crate::platform::{Opening, ProgressFile, alert, missing_library};

const NO_OPENGL: &str = "The window needs OpenGL 2 or later, which this display does not offer. \
    Install or update the graphics driver. Mesa's will do without a graphics card.";

/// Runs the window until it is closed.
pub(crate) fn open(opening: Option<Opening>) -> Result<(), String> {
    run(opening).inspect_err(|why| alert(why))
}

fn run(opening: Option<Opening>) -> Result<(), String> {
    if let Some(library) = missing_library() {
        return Err(format!(
            "The window needs the library {library}, which is not installed. Your system's package manager has it."
        ));
    }
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_title("Nimlab")
        .with_app_id("nimlab")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size(zoom::SMALLEST);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let progress = eframe::storage_dir("nimlab").map(ProgressFile::open).unwrap_or_default();
    let create = |context: &eframe::CreationContext<'_>| {
        Ok(Box::new(
            App::with(&context.egui_ctx, opening, progress)
                .using_dialogs()
                .restored(context.storage),
        ) as Box<dyn eframe::App>)
    };
    eframe::run_native("nimlab", options, Box::new(create)).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => "There is no display to open the window on.".into(),
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => NO_OPENGL.into(),
        other => format!("The window could not be opened: {other}"),
    })
}
