//! Whose homework is whose: codes, carrying on elsewhere, and which hand-in counts.

use chrono::DateTime;
use itertools::Itertools;

use crate::solve::Solver;
use crate::teach::{
    Admission, Change, Collection, HandIn, Homework, Lesson, Marks, Progress, RecordChange,
    RecordKey, SavedWork, Stamp, Version, classes,
};

const SUM: &str = "[[page]]\nposition = '5 7'\nask = 'nim-sum'\n";
const WHY: &str = "[[page]]\nfree = true\ntext = 'Why?'\n";
const HOW: &str = "[[page]]\nfree = true\ntext = 'How?'\n";

fn lesson(pages: &[&str]) -> Lesson {
    Lesson::read(format!("format = 2\ntitle = 'Week 1'\n{}", pages.concat()).as_bytes()).unwrap()
}

/// One machine, with some homework open on it.
pub(super) struct Desk {
    pub(super) progress: Progress,
    pub(super) homework: Homework,
    stamp: Stamp,
}

impl Desk {
    pub(super) fn new(machine: &str, lesson: &Lesson) -> Self {
        let stamp = Stamp { author: machine.into(), ..Stamp::default() };
        Self { progress: Progress::default(), homework: Homework::new(lesson), stamp }
    }

    fn new_pupil(&mut self) -> String {
        self.stamp.edit += 1;
        format!("{} {}", self.stamp.author, self.stamp.edit)
    }

    pub(super) fn sign_in(&mut self, name: &str, code: &str) -> Option<String> {
        let new_pupil = self.new_pupil();
        let Admission::Open(enrolment) =
            self.homework.admit(name, code, &new_pupil, &self.progress.books)
        else {
            return None;
        };
        let pupil = enrolment.id.clone();
        self.progress.apply(&Change::Enrol(enrolment));
        Some(pupil)
    }

    fn carry_on(&mut self, file: &HandIn, code: &str) -> String {
        let (file, new_pupil) =
            (HandIn::read(file.written().as_bytes()).unwrap(), self.new_pupil());
        let enrolment =
            self.homework.carrying_on(&file, code, &new_pupil, &self.progress.books).unwrap();
        let pupil = enrolment.id.clone();
        self.progress.apply(&Change::Enrol(Box::new(enrolment)));
        pupil
    }

    fn latest(&self, pupil: &str, page: usize) -> Option<&Version<SavedWork>> {
        self.progress.books.get(pupil)?.record.latest(&self.homework.lesson().pages[page].name)
    }

    pub(super) fn put(&mut self, pupil: &str, page: usize, work: SavedWork) {
        let start = self.latest(pupil, page).map(|version| version.lineage.clone());
        let work = Box::new(Version::after(start.unwrap_or_default(), work));
        let page = self.homework.lesson().pages[page].name.clone();
        let mut change = Change::InLesson(
            RecordKey::Homework(pupil.into()),
            RecordChange::Worked { page, work },
        );
        self.stamp.edit += 1;
        change.sign(&self.stamp);
        self.progress.apply(&change);
    }

    fn write(&mut self, pupil: &str, page: usize, text: &str) {
        self.put(pupil, page, SavedWork::written(text));
    }

    fn answers(&self, pupil: &str) -> Vec<&str> {
        let text = |page| self.latest(pupil, page).map_or("", |version| version.work.text());
        (0..self.homework.lesson().pages.len()).map(text).collect()
    }

    /// At this hour of one day.
    pub(super) fn hand_in(&mut self, pupil: &str, hour: u32) -> HandIn {
        let now =
            DateTime::parse_from_rfc3339(&format!("2027-03-01T{hour:02}:30:00+01:00")).unwrap();
        let file = self.homework.hand_in(self.progress.books.get(pupil).unwrap(), now);
        self.progress.apply(&file.saved_to(pupil, "a.json"));
        file
    }
}

fn collected(files: &[(&str, &HandIn)]) -> Collection {
    let read = |(name, file): &(&str, &HandIn)| {
        (name.to_string(), HandIn::read(file.written().as_bytes()))
    };
    files.iter().map(read).collect_vec().into()
}

/// Each pupil's name and answers.
fn rows(lesson: &Lesson, files: &Collection) -> Vec<String> {
    let marks = Marks::new(lesson, files, &mut Solver::default()).unwrap();
    let row = |pupil: &crate::teach::Pupil| {
        format!("{}: {}", pupil.name, pupil.answers.iter().map(|answer| &answer.given).join(" | "))
    };
    marks.pupils.iter().map(row).collect()
}

#[test]
fn a_book_opens_only_to_its_name_and_its_code_and_no_learner_reaches_it() {
    let mut desk = Desk::new("school", &lesson(&[WHY]));
    let ben = desk.sign_in("Ben", "Blue 7").unwrap();
    desk.write(&ben, 0, "SECRET");

    assert_eq!(desk.sign_in("ben", "red8"), None);
    assert_ne!(desk.sign_in("Ann", "Blue 7"), Some(ben.clone()));
    assert_eq!(desk.sign_in(" BEN ", "blue7"), Some(ben.clone()));
    assert!(!desk.progress.written().to_lowercase().contains("blue"));

    assert!(!desk.progress.to_take_along().written().contains("SECRET"));
    desk.progress.apply(&Change::Reset);
    let ann = desk.sign_in("Ann", "Blue 7").unwrap();
    desk.progress.apply(&Change::RemoveBook(ann));
    assert_eq!(desk.answers(&ben), ["SECRET"]);
}

#[test]
fn homework_from_format_2_is_claimed_once_by_its_name() {
    let mut desk = Desk::new("school", &classes()[1]);
    desk.progress = Progress::read(include_bytes!("../data/progress-2-homework.json")).unwrap();
    assert!(!desk.progress.to_take_along().written().contains("Because"));
    desk.progress = Progress::read(desk.progress.written().as_bytes()).unwrap();

    let ben = desk.sign_in("ben", "1234").unwrap();
    assert_eq!(desk.answers(&ben).last(), Some(&"Because I copy."));
    assert_eq!(
        desk.progress.books.get(&ben).unwrap().record.receipt.as_ref().unwrap().path,
        "ben.json"
    );
    assert_eq!(desk.sign_in("Ben", "9999"), None);

    let other = desk.homework.enrolment("other", "Ben", "9999", &desk.progress.books);
    desk.progress.apply(&Change::Enrol(Box::new(other)));
    let other = desk.sign_in("Ben", "9999").unwrap();
    assert_eq!(desk.answers(&other).concat(), "");
    let zoe = desk.sign_in("Zoë", "1234").unwrap();
    assert_eq!(desk.answers(&zoe).last(), Some(&"Mine."));
}

#[test]
fn a_pupil_carries_on_from_a_hand_in_and_an_old_one_replaces_nothing() {
    let set = lesson(&[SUM, WHY]);
    let (mut school, mut home) = (Desk::new("school", &set), Desk::new("home", &set));
    let ben = school.sign_in("Ben", "1234").unwrap();
    school.write(&ben, 0, "12");
    let first = school.hand_in(&ben, 15);
    school.write(&ben, 1, "At school.");

    let at_home = home.carry_on(&first, "abcd");
    home.write(&at_home, 0, "2");
    // The clock at home is wrong.
    let second = home.hand_in(&at_home, 9);
    assert_eq!(second.number, 2);
    assert_eq!(rows(&set, &collected(&[("b", &second), ("a", &first)]))[0], "Ben: 2 | ");

    for file in [&second, &first] {
        assert_eq!(school.carry_on(file, "1234"), ben);
        assert_eq!(school.answers(&ben), ["2", "At school."]);
    }

    // Whoever finds the file gets what is in it, and neither sees later work nor locks its owner out.
    let finder = school.carry_on(&first, "another");
    assert_eq!(school.answers(&finder), ["12", ""]);
    assert_eq!(school.sign_in("Ben", "1234"), Some(ben));
    let third = school.hand_in(&finder, 20);
    assert_eq!(rows(&set, &collected(&[("a", &first), ("c", &third)])).len(), 1);
}

#[test]
fn answers_stay_with_their_questions_when_pages_are_reordered_or_reworded() {
    let set = lesson(&[WHY, SUM, HOW]);
    let mut in_the_editor = set.clone();
    in_the_editor.name_free_questions(None);
    in_the_editor.pages.reverse();
    for page in &mut in_the_editor.pages {
        page.title = "Reworded".into();
    }

    for (changed, expected) in [
        (lesson(&[HOW, WHY, SUM]), ["So.", "Since.", "2"]),
        (lesson(&[HOW, &WHY.replace("Why?", "Say why."), SUM]), ["So.", "Since.", "2"]),
        (in_the_editor, ["So.", "2", "Since."]),
    ] {
        let mut desk = Desk::new("school", &set);
        let ben = desk.sign_in("Ben", "1234").unwrap();
        for (page, text) in ["Since.", "2", "So."].into_iter().enumerate() {
            desk.write(&ben, page, text);
        }
        let files = collected(&[("a", &desk.hand_in(&ben, 9))]);
        assert_eq!(rows(&changed, &files), [format!("Ben: {}", expected.join(" | "))]);

        desk.homework = Homework::new(&changed);
        desk.sign_in("Ben", "1234").unwrap();
        assert_eq!(desk.answers(&ben), expected);
    }
}

#[test]
fn a_new_question_gets_no_answer_to_the_one_that_it_replaced() {
    let mut desk = Desk::new("school", &lesson(&[WHY]));
    let ben = desk.sign_in("Ben", "1234").unwrap();
    desk.write(&ben, 0, "Since.");
    let file = desk.hand_in(&ben, 9);

    let mut changed = lesson(&[HOW]);
    changed.name_free_questions(Some("at random"));
    desk.homework = Homework::new(&changed);
    desk.sign_in("Ben", "1234").unwrap();
    assert!(desk.answers(&ben) == [""] && file.answers_to(&changed).is_err());
}

#[test]
fn the_latest_hand_in_counts_unless_the_teacher_says_otherwise_and_namesakes_are_two() {
    let set = lesson(&[SUM]);
    let (mut desk, mut other) = (Desk::new("school", &set), Desk::new("home", &set));
    let ben = desk.sign_in("Ben", "1234").unwrap();
    let [early, late] = [("12", 9), ("2", 10)].map(|(answer, hour)| {
        desk.write(&ben, 0, answer);
        desk.hand_in(&ben, hour)
    });
    assert_eq!(rows(&set, &collected(&[("a", &early), ("b", &late)])), ["Ben: 2"]);

    let mut files = collected(&[("b", &late), ("a", &early), ("b copy", &late)]);
    assert_eq!(rows(&set, &files), ["Ben: 2"]);
    files.count(1);
    assert_eq!(rows(&set, &files), ["Ben: 12"]);
    files.set_removed(1, true);
    assert_eq!(rows(&set, &files), ["Ben: 2"]);
    files.set_removed(0, true);
    assert_eq!(rows(&set, &files), [""; 0]);
    files.set_removed(0, false);

    let namesake = other.sign_in("ben", "5678").unwrap();
    other.write(&namesake, 0, "7");
    files.add(vec![("c".into(), Ok(other.hand_in(&namesake, 11)))]).unwrap();
    assert_eq!(rows(&set, &files), ["Ben (b): 2", "ben (c): 7"]);
}
