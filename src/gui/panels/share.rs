//! The menu by which what a card shows is shared, kept in a lesson, presented, exported or copied.

use eframe::egui::Ui;

use crate::export::Format;
use crate::gui::action::FileRequest;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::export::{Export, ExportedFigure, Words};
use crate::gui::widgets::{Button, Icon, menu, menu_item};
use crate::teach::{Link, Page};
use crate::view::PositionView;

pub(crate) struct Shareable {
    pub(crate) page: Page,
    /// If it holds more than the page does.
    pub(crate) link: Option<Link>,
    pub(crate) picture: Option<ExportedFigure>,
    pub(crate) words: Option<Words>,
}

impl From<PositionView> for Shareable {
    fn from(view: PositionView) -> Self {
        Self {
            page: view.clone().into(),
            link: None,
            picture: Some(ExportedFigure::View(Box::new(view))),
            words: None,
        }
    }
}

/// `has_key` says whether this is the card that the shortcut adds. `offer` is asked only while the
/// menu is open.
pub(crate) fn share(
    ui: &mut Ui,
    what: &str,
    has_key: bool,
    cx: &mut ViewContext<'_>,
    offer: impl FnOnce(&ViewContext<'_>) -> Shareable,
) {
    let button = Button::icon(Icon::Share, format!("Keep or export {what}"))
        .tip("Share a link, add to my lesson, present or export");
    menu(&button.show(ui), 250.0, |ui| {
        let Shareable { page, link, picture, words } = offer(cx);
        let keys = if has_key { Command::AddPage.keys(ui) } else { String::new() };
        if menu_item(ui, "Share a link…", "", false).clicked() {
            cx.send(FileRequest::Share(link.unwrap_or_else(|| Link::to_page(page.clone()))));
        }
        if menu_item(ui, Command::AddPage.name(), &keys, false).clicked() {
            cx.send(FileRequest::Keep(Box::new(page)));
        }
        if menu_item(ui, "Present this", &Command::Present.keys(ui), false).clicked() {
            cx.run(Command::Present);
        }
        let mut jobs = Vec::new();
        if let Some(picture) = &picture {
            let names = ["Save as SVG…", "Save as PNG…", "Save as PDF…", "Save as TikZ…"];
            jobs.extend(
                names
                    .into_iter()
                    .zip(Format::FIGURES.map(|format| Export::Figure(picture.clone(), format))),
            );
            jobs.push(("Copy as an image", Export::Image(picture.clone())));
        }
        if let Some(ExportedFigure::View(view)) = picture
            && view.view.has_rows()
        {
            jobs.push(("Copy the table", Export::Table(view)));
        }
        if let Some(words) = words {
            jobs.extend([
                ("Copy as text", Export::Text(words.clone())),
                ("Copy as LaTeX", Export::Latex(words)),
            ]);
        }
        ui.separator();
        for (name, job) in jobs {
            if menu_item(ui, name, "", false).clicked() {
                cx.send(FileRequest::Make(Box::new(job)));
            }
        }
    });
}
