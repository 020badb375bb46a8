//! One page of the user's lesson: a form to change it, and how it will look.

use eframe::egui::{Id, Rect, Ui, vec2};

use crate::analysis::{Behind, Cover, HidesNothing, Question, Secret, Shown};
use crate::explain::PROOFS;
use crate::figure::{Figure, Ink, Rich, rich};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::screens::reader::Answered;
use crate::gui::theme::{BODY, CONTROL, HEADING};
use crate::gui::widgets::{
    Button, Field, Look, Prose, menu, menu_item, placeholder, text_box, whole_figure,
};
use crate::solve::{Budget, Solved, Solver};
use crate::syntax::ParseError;
use crate::teach::{Activity, Ask, Level, Opponent, Page, Text, Topic, Work, WorkKind};
use crate::view::{NoFigure, View, ViewKind};

#[derive(Clone, PartialEq)]
struct PageFigure(Page);

impl HidesNothing for PageFigure {}

impl Question for PageFigure {
    type Answer = Result<Figure, String>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Self::Answer> {
        NoFigure::apart(self.0.figure(solver, budget))
    }
}

/// A heading, and the place for a field under it.
pub(super) fn labelled(ui: &mut Ui, name: &str) -> Rect {
    Prose::caption(name).show(ui);
    ui.add_space(-6.0);
    ui.allocate_space(vec2(ui.available_width(), CONTROL + 2.0)).1
}

pub(super) fn form(ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
    let index = document.selected();
    let Some(page) = document.lesson().pages.get(index) else { return };
    let (id, mut changed) = (|name: &str| Id::unique(("page", name, index)), None);

    let place = labelled(ui, "Title");
    if let Some(title) = Field::new(id("title"), "Title of the page", page.title.clone())
        .at(ui, place, |text| Ok(text.to_owned()))
        .value
    {
        changed = Some((Some(id("title")), Page { title, ..page.clone() }));
    }
    let has_task =
        !matches!(page.activity, Activity::View(ref view) if view.kind() != ViewKind::Steps);
    let with_text: fn(Page, Text) -> Page = |page, text| Page { text, ..page };
    let note = ("Note", "What to say on this page", &page.text, 6, with_text);
    let with_then: fn(Page, Text) -> Page = |page, then| Page { then, ..page };
    let afterwards = ("Afterwards", "What to say once it is done", &page.then, 2, with_then);
    let has_afterwards = has_task || !page.then.source().is_empty();
    for (name, hint, text, rows, with) in
        [note].into_iter().chain(has_afterwards.then_some(afterwards))
    {
        Prose::caption(name).show(ui);
        ui.add_space(-6.0);
        if let Some(source) = text_box(ui, id(name), (name, hint), text.source(), rows) {
            changed =
                Some((Some(id(name)), with(page.clone(), Text::new(&source, &page.position))));
        }
        if let Some(fault) = text.fault().or(text.warning()) {
            drop(Prose::caption(Rich::inked(fault, Ink::N)).show(ui));
        }
    }
    if !matches!(page.activity, Activity::Practice(..)) {
        let place = labelled(ui, "Position");
        let parse = |text: &str| {
            page.moved_to(text.parse()?).map_err(|why| ParseError::new(0..text.len(), why))
        };
        if let Some(page) =
            Field::new(id("position"), "Position of the page", page.position.to_string())
                .at(ui, place, parse)
                .value
        {
            changed = Some((Some(id("position")), page));
        }
    }
    Prose::caption("What it shows").show(ui);
    ui.add_space(-6.0);
    ui.horizontal_wrapped(|ui| {
        changed = activity(ui, page).map(|page| (None, page)).or(changed.take())
    });
    Prose::caption(
        "In a note, **bold** and lists that start with - work. The solver fills in \
             `=outcome`, `=value` and `=move`.",
    )
    .show(ui);
    if let Some((typing, page)) = changed {
        cx.edit_lesson(LessonEdit::Replace(
            Box::new(page),
            typing.map_or(Cause::Nudge, Cause::Typing),
        ));
    }
}

/// The controls for what the page shows. Returns the page if they have changed it.
fn activity(ui: &mut Ui, page: &Page) -> Option<Page> {
    let with = |activity: Activity| Page {
        activity,
        given: 0,
        cover: Cover::new(page.cover.is_on()),
        ..page.clone()
    };
    let mut changed = None;
    menu(
        &Button::new(page.activity.title()).named("What the page shows").with_menu().show(ui),
        290.0,
        |ui| {
            let games =
                [Activity::Play { seat: None, opponent: Opponent::Perfect, must_win: false }];
            let asks = Ask::ALL
                .into_iter()
                .filter_map(|ask| Some(Activity::Ask(ask, ask.task(&page.position).ok()?)));
            let methods = WorkKind::ALL
                .into_iter()
                .filter(|&method| Work::new(method, &page.position, 0).is_ok());
            let proofs = PROOFS.iter().map(|proof| Activity::Proof(proof, 0));
            let others = proofs.chain(asks).chain(methods.map(Activity::Work));
            let practice = Topic::ALL.map(|topic| Activity::Practice(topic, Level::One, 1));
            for activity in View::all()
                .into_iter()
                .map(Activity::View)
                .chain(games)
                .chain(others)
                .chain(practice)
            {
                if menu_item(ui, &activity.title(), "", activity.title() == page.activity.title())
                    .clicked()
                    && activity.title() != page.activity.title()
                {
                    changed = Some(with(activity));
                }
            }
        },
    );
    match page.activity {
        Activity::View(_) | Activity::Proof(..) => {
            let hides = page.cover.is_on();
            let button = Button::new("Hide answers")
                .named("Hide the answers on this page")
                .look(Look::Switch(hides));
            changed.or(button
                .show(ui)
                .clicked()
                .then(|| Page { cover: Cover::new(!hides), ..page.clone() }))
        }
        Activity::Play { seat, opponent, must_win } => {
            let clicked =
                Button::new("Must be won").look(Look::Switch(must_win)).show(ui).clicked();
            changed
                .or(clicked.then(|| with(Activity::Play { seat, opponent, must_win: !must_win })))
        }
        Activity::Practice(topic, level, seed) => {
            let harder = Button::new(format!("Level {}", u8::from(level)))
                .tip("Go to the next level")
                .show(ui)
                .clicked();
            let another = Button::new("Other numbers").show(ui).clicked();
            let (level, seed) = (
                Level::ALL[(level as usize + usize::from(harder)) % 3],
                seed % 1_000_000 + u64::from(another),
            );
            changed.or((harder || another).then(|| with(Activity::Practice(topic, level, seed))))
        }
        Activity::Work(_) => {
            let more = Button::new(format!("{} boxes given", page.given))
                .tip("Fill in one more as an example");
            let more = more.show(ui).clicked().then(|| page.given + 1);
            let none = Button::new("None").named("Give no boxes").enabled(page.given > 0).show(ui);
            changed.or(more
                .or(none.clicked().then_some(0))
                .map(|given| Page { given, ..page.clone() }))
        }
        Activity::Ask(..) => changed,
    }
}

pub(super) fn preview(ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
    let Some(page) = document.lesson().pages.get(document.selected()) else { return };
    Prose::caption(Rich::inked("How it will look", Ink::Accent)).show(ui);
    ui.add_space(-6.0);
    Prose::new(Rich::strong(&page.title)).size(HEADING).show(ui);
    let question = Behind(Secret::Text(0), Answered(page.text.clone()));
    let answered = cx.ask_on(page, question).ok().and_then(Shown::open);
    cx.paragraphs(ui, &answered.unwrap_or_else(|| page.text.covered().into()), BODY);
    if let Some(task) = page.task() {
        cx.paragraphs(ui, &task.question(), BODY);
    }
    if let Some(fault) = super::pages::fault(page, cx) {
        let text = rich![Rich::inked("This page cannot be done. ", Ink::N), fault];
        return drop(Prose::new(text).show(ui));
    }
    match cx.ask(PageFigure(page.without_words())).as_deref() {
        Ok(Ok(figure)) => whole_figure(ui, "Figure of the page", figure),
        Ok(Err(why)) => placeholder(ui, why),
        Err(waiting) => cx.pending(ui, "the diagram", waiting),
    }
}
