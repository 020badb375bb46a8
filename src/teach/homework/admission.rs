//! Who may open which book.

use super::identity::{folded, names_in_a_book};
use super::{HandIn, Homework, pupil_name};
use crate::teach::LessonRecord;
use crate::teach::progress::{BegunLesson, Book, Books, Enrolment, lock};

/// A longer lesson would slow every save of the progress, so it must be opened from its file or link.
const LONGEST_KEPT: usize = 64 << 10;

/// What a name and a code lead to.
#[derive(Debug, PartialEq)]
pub(crate) enum Admission {
    Open(Box<Enrolment>),
    /// Someone with that name has a book, under another code.
    WrongCode,
}

impl Homework {
    /// `new_pupil` is a random name, for use if they have no book yet.
    pub(crate) fn admit(
        &self,
        name: &str,
        code: &str,
        new_pupil: &str,
        books: &Books,
    ) -> Admission {
        let (title, name) = (folded(&self.sent.title), pupil_name(name));
        let is_theirs = |book: &Book| book.title == title && folded(&book.name) == folded(&name);
        let mut namesakes = books.by_pupil.iter().filter(|(_, book)| is_theirs(book)).peekable();
        if namesakes.peek().is_none() {
            return Admission::Open(Box::new(self.claiming(new_pupil, &name, code, books)));
        }
        match namesakes.find(|(pupil, book)| book.lock == lock(pupil, code)) {
            Some((pupil, book)) => {
                Admission::Open(Box::new(self.claiming(pupil, &book.name, code, books)))
            }
            None => Admission::WrongCode,
        }
    }

    /// With the answers that were stored under this name before there were codes, if nobody has taken them.
    fn claiming(&self, pupil: &str, name: &str, code: &str, books: &Books) -> Enrolment {
        let wanted = self.sent.prefix_in_format_2() + &folded(name);
        let key = books.unclaimed.keys().find(|key| folded(key) == wanted);
        Enrolment {
            claim: key.map(|key| (key.clone(), self.names().cloned().collect())),
            ..self.enrolment(pupil, name, code, books)
        }
    }

    /// It opens this pupil's book with this code, whatever code that had, or else begins one.
    pub(crate) fn enrolment(
        &self,
        pupil: &str,
        name: &str,
        code: &str,
        books: &Books,
    ) -> Enrolment {
        let book = Book {
            title: folded(&self.sent.title),
            name: pupil_name(name),
            lock: lock(pupil, code),
            questions: self.questions.clone(),
            record: books.get(pupil).map(|book| self.under_new_names(book)).unwrap_or_default(),
        };
        let lesson = BegunLesson { title: self.sent.title.clone(), file: self.sent.written() };
        let lesson = (lesson.file.len() <= LONGEST_KEPT).then_some(lesson);
        Enrolment { pupil: pupil.into(), book, lesson, claim: None }
    }

    /// The answers to questions that have been reworded since the book was last opened.
    fn under_new_names(&self, book: &Book) -> LessonRecord {
        let mut record = LessonRecord::default();
        let old_names = names_in_a_book(&book.questions);
        let places = self.sent.places_among(&book.questions).unwrap_or_default();
        for (name, place) in self.names().zip(places) {
            if let Some(work) = book.record.work.get(&old_names[place]) {
                record.work.insert(name.clone(), work.clone());
            }
        }
        record
    }

    /// Whoever has a pupil's hand-in may carry on from it, under a code that they now choose.
    pub(crate) fn carrying_on(
        &self,
        file: &HandIn,
        code: &str,
        new_pupil: &str,
        books: &Books,
    ) -> Result<Enrolment, String> {
        let places = file.places_in(&self.sent)?;
        let title = folded(&self.sent.title);
        // A file may say anything, so it opens no book but one with its own name and title.
        let is_its_own = |pupil: &&str| {
            books
                .get(pupil)
                .is_none_or(|book| book.title == title && folded(&book.name) == folded(&file.name))
        };
        let pupil = file.pupil.as_deref().filter(is_its_own).unwrap_or(new_pupil);

        let mut enrolment = self.enrolment(pupil, &file.name, code, books);
        for change in file.as_changes(self.names().zip(places)) {
            enrolment.book.record.apply(change);
        }
        Ok(enrolment)
    }

    /// Why this homework cannot be carried on from that file, if it cannot: "is for another lesson".
    pub(crate) fn objection_to(&self, file: &HandIn) -> Option<String> {
        file.places_in(&self.sent).err()
    }
}
