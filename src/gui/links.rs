//! What is being pointed at or talked about, so that every view can light up the same thing.

use eframe::egui::Context;

use crate::figure::Tag;
use crate::game::{Edit, Position};

#[derive(Clone, Default, PartialEq)]
struct Pointing {
    tag: Option<Tag>,
    /// Another position than the one on screen, and how its parts differ.
    preview: Option<Position>,
    changes: Vec<Edit>,
}

/// Pointing takes effect in the next frame, since some views are drawn before the one pointed at.
#[derive(Default)]
pub(super) struct Links {
    now: Pointing,
    next: Pointing,
    marks: Vec<Tag>,
}

impl Links {
    pub(super) fn point(&mut self, position: &Position, tag: Tag) {
        let change = Edit::from_tag(&tag);
        let preview = change.as_ref().map(|edit| position.with(edit));
        self.next = Pointing { tag: Some(tag), preview, changes: change.into_iter().collect() };
    }

    /// Says which position the thing just pointed at stands for.
    pub(super) fn preview(&mut self, position: &Position, other: Position) {
        let pairs = || position.parts().iter().zip(other.parts());
        let comparable = position.parts().len() == other.parts().len()
            && pairs().all(|(a, b)| a.rules == b.rules);
        let changed = pairs().enumerate().filter(|(_, (a, b))| comparable && a != b);
        self.next.changes =
            changed.map(|(part, (_, b))| Edit::new(part, b.state.clone())).collect();
        self.next.preview = Some(other);
    }

    /// Sets what the current step talks about.
    pub(super) fn mark(&mut self, marks: Vec<Tag>) {
        self.marks = marks;
    }

    pub(super) fn pointed(&self) -> Option<&Tag> {
        self.now.tag.as_ref()
    }

    pub(super) fn previewed(&self) -> Option<&Position> {
        self.now.preview.as_ref()
    }

    pub(super) fn changes(&self) -> &[Edit] {
        &self.now.changes
    }

    pub(super) fn is_pointed(&self, tag: &Tag) -> bool {
        match (tag, self.pointed(), self.changes()) {
            (Tag::Move { .. } | Tag::Edit { .. }, _, [edit]) => {
                Edit::from_tag(tag).as_ref() == Some(edit)
            }
            (Tag::Part(part), _, changes @ [_, ..]) => {
                changes.iter().any(|edit| edit.part == *part)
            }
            (Tag::Bit { column, .. }, Some(Tag::Column(pointed)), _) => column == pointed,
            (_, pointed, _) => pointed == Some(tag),
        }
    }

    /// Whether the step marks `tag`. Pointing at another position puts the marks aside.
    pub(super) fn is_marked(&self, tag: &Tag) -> bool {
        self.previewed().is_none() && self.marks.contains(tag)
    }

    pub(super) fn is_lit(&self, tag: &Tag) -> bool {
        self.is_pointed(tag) || self.is_marked(tag)
    }

    /// The change to a part that is pointed at, or else that the step marks.
    pub(super) fn change_in(&self, part: usize) -> Option<Edit> {
        let marked =
            self.marks.iter().filter(|_| self.previewed().is_none()).filter_map(Edit::from_tag);
        self.changes().iter().cloned().chain(marked).find(|edit| edit.part == part)
    }

    /// Forgets everything, because the position that it referred to is gone.
    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(super) fn end_frame(&mut self, ctx: &Context) {
        let next = std::mem::take(&mut self.next);
        if next != self.now {
            self.now = next;
            ctx.request_repaint();
        }
    }
}
