//! The menu of who is learning: names, taking progress along, and forgetting it.

use eframe::egui::{Id, Ui, vec2};

use crate::figure::words;
use crate::gui::action::{Action, FileRequest};
use crate::gui::context::ViewContext;
use crate::gui::theme::CONTROL;
use crate::gui::widgets::{Button, Field, Look, Prose, line, menu, menu_heading, menu_item};
use crate::teach::{Change, MOST_LEARNERS, called};

#[derive(Clone, Default)]
struct LearnerMenu {
    name: String,
    /// Whether forgetting has been asked for, and waits to be confirmed.
    is_forgetting: bool,
}

pub(super) fn learner_menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let id = Id::unique("menu of learners");
    let mut menu: LearnerMenu = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    menu.show(ui, cx);
    ui.data_mut(|data| data.insert_temp(id, menu));
}

impl LearnerMenu {
    fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let name = called(&cx.progress.current);
        let text = words::both_ends(name, if ui.content_rect().width() < 900.0 { 8 } else { 16 });
        let button = Button::new(text)
            .named(format!("Learner: {name}"))
            .tip("Who is learning")
            .with_menu()
            .show(ui);
        self.is_forgetting &= !button.clicked();
        menu(&button, 300.0, |ui| {
            let action =
                if self.is_forgetting { self.confirm(ui, name) } else { self.choices(ui, cx) };
            if let Some(action) = action {
                cx.actions.push(action);
                *self = Self::default();
                ui.close();
            }
        });
    }

    fn confirm(&mut self, ui: &mut Ui, name: &str) -> Option<Action> {
        let warning = format!(
            "This forgets all the pages, scores, stars and invented games of {name}. It cannot be \
                undone. Homework is left alone."
        );
        Prose::new(warning).show(ui);
        ui.add_space(6.0);
        line(ui, "confirm", |ui| {
            let is_sure = Button::new("Forget them").look(Look::Primary).show(ui).clicked();
            self.is_forgetting = !Button::new("Keep them").show(ui).clicked();
            is_sure.then_some(Action::Record(Change::Reset))
        })
    }

    fn choices(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) -> Option<Action> {
        let (progress, mut change) = (cx.progress, None);
        menu_heading(ui, "Who is learning?");
        for name in [""]
            .into_iter()
            .chain(progress.learners.keys().map(String::as_str).filter(|name| !name.is_empty()))
        {
            if menu_item(ui, called(name), "", *name == progress.current).clicked() {
                change = Some(Change::Switch(name.into()));
            }
        }
        ui.add_space(6.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL + 2.0));
        let field =
            Field::new(Id::unique("learner"), "A name", self.name.clone()).hint("Type a name");
        let typed = field.at(ui, rect, |text| Ok(text.to_owned()));
        self.name = typed.value.unwrap_or(std::mem::take(&mut self.name));
        let name = progress.name_for(&self.name);
        let is_known = name.is_empty() || progress.learners.contains_key(&name);
        let is_full = progress.learners.len() >= MOST_LEARNERS;
        ui.add_space(2.0);
        line(ui, "naming", |ui| {
            let can_add = !self.name.trim().is_empty() && (is_known || !is_full);
            let text = if is_known && can_add { "Go to them" } else { "New learner" };
            let add = Button::new(text).look(Look::Primary).enabled(can_add);
            if add.show(ui).clicked() || (typed.is_entered && can_add) {
                change = Some(Change::Switch(name.clone()));
            }
            let rename = format!("Rename {}", words::both_ends(called(&progress.current), 10));
            if Button::new(rename).enabled(!is_known).show(ui).clicked() {
                change = Some(Change::Rename(name.clone()));
            }
        });
        if is_full {
            Prose::caption(format!("There can be at most {MOST_LEARNERS} learners.")).show(ui);
        }
        ui.separator();
        let mut request = None;
        if menu_item(ui, "Save my progress to a file…", "", false).clicked() {
            request = Some(FileRequest::TakeProgress(Box::new(progress.to_take_along())));
        }
        if menu_item(ui, "Load progress from a file…", "", false).clicked() {
            request = Some(FileRequest::BringProgress(Box::new(progress.clone())));
        }
        self.is_forgetting =
            Button::new("Forget this learner…").look(Look::Bare).show(ui).clicked();
        change.map(Action::Record).or(request.map(Action::Send))
    }
}
