//! Over a page's words, the way out and the bar of pages. Under them, Back, Skip and Next.

use eframe::egui::{Align2, Ui};

use super::LessonReader;
use crate::figure::{Ink, words};
use crate::gui::context::ViewContext;
use crate::gui::theme::{CAPTION, GAP, is_narrow};
use crate::gui::widgets::{
    Button, Look, across, label, segmented_bar, side_by_side, strip, text_width,
};
use crate::teach::{Origin, ReadingEvent, Standing, StandingsOf, Turn, called};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press {
    Close,
    Send(ReadingEvent),
}

impl LessonReader {
    /// A colour for each page. Those of homework go by its answers as they now stand.
    fn inks(&self, cx: &mut ViewContext<'_>) -> Vec<Ink> {
        let (reading, progress) = (&self.reading, cx.progress);
        let standings = match reading.origin() {
            Origin::Homework(pupil) => {
                let record = progress.books.get(pupil).map(|book| &book.record);
                cx.ask(StandingsOf::new(reading.lesson(), record)).ok()
            }
            _ => None,
        };
        let is_homework = matches!(reading.origin(), Origin::Homework(_));

        let mut inks = Vec::new();
        for (index, page) in
            reading.lesson().pages.iter().enumerate().filter(|(_, page)| !page.is_side_trip)
        {
            let standing = if is_homework && page.activity.is_task() {
                standings.as_ref().map_or(Standing::Untouched, |all| all[index])
            } else if !reading.has_been_done(index, progress) {
                Standing::Untouched
            } else if page.is_free_question() {
                Standing::Written
            } else {
                Standing::Done
            };
            inks.push(match standing {
                _ if index == reading.index() => Ink::Accent,
                Standing::Untouched => Ink::Line,
                Standing::NotRightYet | Standing::NotWonYet => Ink::N,
                Standing::NotChecked | Standing::Written => Ink::Quiet,
                Standing::Done => Ink::P,
            });
        }
        inks
    }

    pub(super) fn header(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Press> {
        let list = match self.reading.origin() {
            Origin::Course(_) => "lessons",
            Origin::Own => "pages",
            Origin::Sent | Origin::Homework(_) => "overview",
        };
        let close = Button::new(format!("← {}", words::capitalised(list)))
            .named(format!("Back to the {list}"));
        let close = close.small().look(Look::Tab(false));
        let all = strip(ui, 28.0);
        let whose = self.whose(ui, cx);
        let name_width =
            if whose.is_empty() { 0.0 } else { text_width(ui, &whose, CAPTION, false) + 12.0 };
        let (all, name_place) = all.split_left_right_at_x(all.right() - name_width);
        if !whose.is_empty() {
            label(ui, name_place, Align2::RIGHT_CENTER, whose, Ink::Quiet);
        }
        let widths = [close.width(ui), all.width() - close.width(ui)];
        let [place, bar] = across(all.with_min_x(all.left() - 6.0), widths, 6.0);
        let is_closed = close.at(ui, ui.scope_id().with("close"), place).clicked();

        let inks = self.inks(cx);
        let so_far = &self.reading.lesson().pages[..=self.reading.index()];
        let name = if self.reading.page().is_side_trip {
            "A side trip".into()
        } else {
            format!(
                "Page {} of {}",
                so_far.iter().filter(|page| !page.is_side_trip).count(),
                inks.len()
            )
        };
        segmented_bar(ui, bar, &name, &inks);
        self.offer_of_rival(ui, cx).or(is_closed.then_some(Press::Close))
    }

    /// On a phone the bar is put away, and the name with it.
    fn whose(&self, ui: &Ui, cx: &ViewContext<'_>) -> String {
        let name = match self.reading.origin() {
            _ if !is_narrow(ui) => "",
            Origin::Course(_) => called(&cx.progress.current),
            Origin::Homework(pupil) => cx.progress.books.get(pupil).map_or("", |book| &book.name),
            Origin::Own | Origin::Sent => "",
        };
        words::both_ends(name, 10)
    }

    fn offer_of_rival(&self, ui: &mut Ui, cx: &ViewContext<'_>) -> Option<Press> {
        self.reading.rival(cx.progress)?;
        let swap =
            Button::new("Swap to my other answer").small().look(Look::Tinted(Ink::NWash, Ink::N));
        let swap = swap.tip(
            "You also answered this in another window, or on another device. Both \
            answers are kept, and the one on show counts",
        );
        swap.show(ui).clicked().then_some(Press::Send(ReadingEvent::TakeRival))
    }

    fn next_button(&self) -> Button {
        let invites_a_choice = self.reading.open_page().visit().deck.prompt().is_some();
        if self.reading.is_at_end() {
            Button::new("Finish").look(Look::Primary)
        } else if invites_a_choice && self.reading.name_in_course().is_some() {
            // A learner who presses on without reading must not miss their turn unawares.
            Button::new("Pass turn")
        } else {
            Button::new("Next →").look(Look::Primary)
        }
    }

    pub(super) fn buttons(&self, ui: &mut Ui) -> Option<Press> {
        let buttons = [
            (ReadingEvent::Turn(Turn::Back), "Previous step", Button::new("← Back")),
            (ReadingEvent::Skip, "Skip this page", Button::new("Skip").look(Look::Tab(false))),
            (ReadingEvent::Turn(Turn::Next), "Next step", self.next_button()),
        ];

        let mut pressed = None;
        for ((event, name, button), place) in
            buttons.into_iter().zip(side_by_side(strip(ui, 34.0), [1.0; 3], GAP))
        {
            let is_allowed = self.reading.allows(event);
            if event == ReadingEvent::Skip && !is_allowed {
                continue;
            }
            if button
                .padding(4.0)
                .named(name)
                .enabled(is_allowed)
                .at(ui, ui.scope_id().with(name), place)
                .clicked()
            {
                pressed = Some(Press::Send(event));
            }
        }
        pressed
    }
}
