//! The menu by which what a card shows is kept in a lesson, exported or copied.

use eframe::egui::{Rect, Ui};

use crate::explain::Exhibit;
use crate::export::Format;
use crate::gui::commands::Command;
use crate::gui::desk::Desk;
use crate::gui::office::{Errand, Job, Picture, Words};
use crate::gui::widgets::{Button, Icon, menu, menu_item};
use crate::teach::Page;

pub(crate) struct Offer {
    pub(crate) page: Page,
    pub(crate) picture: Option<Picture>,
    pub(crate) words: Option<Words>,
}

impl From<Exhibit> for Offer {
    fn from(exhibit: Exhibit) -> Self {
        Self {
            page: exhibit.clone().into(),
            picture: Some(Picture::View(Box::new(exhibit))),
            words: None,
        }
    }
}

/// `has_key` says whether this is the card that the shortcut adds. `offer` is asked only while the
/// menu is open.
pub(crate) fn share(
    ui: &Ui,
    rect: Rect,
    what: &str,
    has_key: bool,
    desk: &mut Desk<'_>,
    offer: impl FnOnce(&Desk<'_>) -> Offer,
) {
    let button = Button::icon(Icon::Share, format!("Keep or export {what}"))
        .tip("Add to my lesson, export or copy");
    menu(&button.at(ui, ui.scope_id().with("share"), rect), 250.0, |ui| {
        let Offer { page, picture, words } = offer(desk);
        let keys = if has_key { Command::AddPage.keys(ui) } else { String::new() };
        if menu_item(ui, Command::AddPage.name(), &keys, false).clicked() {
            desk.send(Errand::Keep(Box::new(page)));
        }
        let mut jobs = Vec::new();
        if let Some(picture) = &picture {
            let names = ["Save as SVG…", "Save as PNG…", "Save as PDF…", "Save as TikZ…"];
            jobs.extend(
                names
                    .into_iter()
                    .zip(Format::FIGURES.map(|format| Job::Figure(picture.clone(), format))),
            );
            jobs.push(("Copy as an image", Job::Image(picture.clone())));
        }
        if let Some(Picture::View(exhibit)) = picture
            && exhibit.has_rows()
        {
            jobs.push(("Copy the table as CSV", Job::Csv(exhibit)));
        }
        if let Some(words) = words {
            jobs.extend([
                ("Copy as text", Job::Text(words.clone())),
                ("Copy as LaTeX", Job::Latex(words)),
            ]);
        }
        ui.separator();
        for (name, job) in jobs {
            if menu_item(ui, name, "", false).clicked() {
                desk.send(Errand::Make(Box::new(job)));
            }
        }
    });
}
