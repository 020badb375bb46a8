//! Opening the window in a browser's page.

use wasm_bindgen::JsCast;

use crate::gui::app::App;
use crate::gui::engine::repainter;
use crate::platform::{ProgressFile, alert, data_folder, take_over_page};

const NO_WEBGL: &str = "Nimlab needs WebGL, which this browser does not offer. Turn on its \
    hardware acceleration, or try another browser.";

pub(crate) fn open() {
    let canvas = || web_sys::window()?.document()?.get_element_by_id("nimlab")?.dyn_into().ok();
    let Some(canvas) = canvas() else { return alert("The page has no place for Nimlab.") };
    let create = |context: &eframe::CreationContext<'_>| {
        take_over_page(repainter(&context.egui_ctx));
        let app = App::with(&context.egui_ctx, None, ProgressFile::open(data_folder()));
        Ok(Box::new(app.using_dialogs().restored(context.storage)) as Box<dyn eframe::App>)
    };
    wasm_bindgen_futures::spawn_local(async move {
        if eframe::WebRunner::new()
            .start(canvas, Default::default(), Box::new(create))
            .await
            .is_err()
        {
            alert(NO_WEBGL);
        }
    });
}
