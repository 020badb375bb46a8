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
    fn books_named<'a>(
        &self,
        name: &str,
        books: &'a Books,
    ) -> impl Iterator<Item = (&'a String, &'a Book)> {
        let (title, name) = (folded(&self.sent.title), folded(&pupil_name(name)));
        books
            .by_id
            .iter()
            .filter(move |(_, book)| book.title == title && folded(&book.name) == name)
    }

    fn book_of<'a>(
        &self,
        name: &str,
        code: &str,
        books: &'a Books,
    ) -> Option<(&'a String, &'a Book)> {
        self.books_named(name, books).find(|(id, book)| book.lock == lock(id, code))
    }

    /// `new_id` is a random name, for use if they have no book yet.
    pub(crate) fn admit(&self, name: &str, code: &str, new_id: &str, books: &Books) -> Admission {
        let mut enrolment = match self.book_of(name, code, books) {
            Some((id, book)) => self.enrolment(id, &book.name, code, books),
            None if self.books_named(name, books).next().is_some() => return Admission::WrongCode,
            None => self.enrolment(new_id, name, code, books),
        };

        // Answers from before there were codes go to the first who gives their name.
        let wanted = self.sent.prefix_in_format_2() + &folded(&enrolment.book.name);
        let key = books.unclaimed.keys().find(|key| folded(key) == wanted);
        enrolment.claim = key.map(|key| (key.clone(), self.names().cloned().collect()));
        Admission::Open(Box::new(enrolment))
    }

    /// It opens the book with this id, or else begins one.
    pub(crate) fn enrolment(&self, id: &str, name: &str, code: &str, books: &Books) -> Enrolment {
        let earlier = books.get(id);
        let book = Book {
            title: folded(&self.sent.title),
            name: pupil_name(name),
            pupil: earlier.map_or(id, |book| &book.pupil).into(),
            lock: lock(id, code),
            questions: self.questions.clone(),
            record: earlier.map(|book| self.under_new_names(book)).unwrap_or_default(),
        };
        let lesson = BegunLesson { title: self.sent.title.clone(), file: self.sent.written() };
        let lesson = (lesson.file.len() <= LONGEST_KEPT).then_some(lesson);
        Enrolment { id: id.into(), book, lesson, claim: None }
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

    /// A hand-in may have been left in the downloads, so it gives no more than what is in it. Only with the
    /// right code does it join a book that is here. With any other it begins a new one.
    pub(crate) fn carrying_on(
        &self,
        file: &HandIn,
        code: &str,
        new_id: &str,
        books: &Books,
    ) -> Result<Enrolment, String> {
        let places = file.places_in(&self.sent)?;
        let id = self.book_of(&file.name, code, books).map_or(new_id, |(id, _)| id);
        let mut enrolment = self.enrolment(id, &file.name, code, books);
        if let Some(pupil) = &file.pupil {
            enrolment.book.pupil.clone_from(pupil);
        }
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
