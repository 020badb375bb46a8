//! What `assets/web/host.js` does for the program.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "nimlab-host")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub(super) fn stored(key: &str) -> Result<Option<String>, JsValue>;
    /// With no text, the key is removed.
    #[wasm_bindgen(catch)]
    pub(super) fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    pub(super) fn storedKeys() -> Vec<String>;
    pub(super) fn takeStorageChange() -> bool;
    pub(super) fn tabLearner() -> Option<String>;
    pub(super) fn setTabLearner(name: &str);
    pub(super) fn setAtRisk(is_at_risk: bool);
    pub(super) fn randomName() -> String;

    pub(super) fn copyText(text: &str);
    pub(super) fn copyImage(width: usize, height: usize, rgba: &[u8]);
    /// `None` until the browser has answered.
    pub(super) fn wasCopied() -> Option<bool>;

    pub(super) fn download(name: &str, bytes: &[u8]);
    pub(super) fn chooseFiles(ending: &str, many: bool);
    /// `None` until the dialog has closed, and empty if it was cancelled.
    pub(super) fn takeChosen() -> Option<Vec<String>>;
    pub(super) fn takeDropped() -> Vec<String>;
    pub(super) fn openedPaths() -> Vec<String>;
    pub(super) fn openedBytes(path: &str, most: usize) -> Option<Vec<u8>>;

    pub(super) fn ownAddress() -> Option<String>;
    pub(super) fn forgetLink();
    pub(super) fn takeLink() -> Option<String>;
    pub(super) fn started(wake: &JsValue);
    pub(super) fn failed(why: &str);

    pub(super) fn workSoon();
    pub(super) fn isPauseDue() -> bool;
}

// No glue may stand between the program and a function that suspends it, so this one is imported bare.
#[link(wasm_import_module = "nimlab-host")]
unsafe extern "C" {
    /// Returns 0 in a browser that cannot suspend a program.
    pub(super) safe fn pause() -> u32;
}
