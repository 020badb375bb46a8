//! The lessons that are built in.

use std::sync::LazyLock;

use super::Lesson;

macro_rules! lessons {
    ($folder:literal: $($name:literal),* $(,)?) => {
        [$(($name, include_bytes!(concat!("../../../assets/", $folder, "/", $name, ".toml")).as_slice())),*]
    };
}

/// The number, from 0, of the lesson that ends the core of the course.
pub(crate) const GOAL: usize = 6;

pub(crate) fn lesson_named(name: &str) -> Option<usize> {
    course().iter().position(|(own, _)| *own == name)
}

/// Each lesson with the name that its progress is kept under, so these names must not change.
pub(crate) fn course() -> &'static [(&'static str, Lesson)] {
    static COURSE: LazyLock<[(&str, Lesson); 15]> = LazyLock::new(|| {
        let files = lessons!["lessons":
            "one-pile",
            "two-piles",
            "binary",
            "many-piles",
            "take-away",
            "mex",
            "sums",
            "splitting",
            "disguises",
            "misere",
            "no-sums",
            "hackenbush",
            "draws",
            "invent",
            "investigations",
        ];
        files.map(read)
    });
    &*COURSE
}

pub(crate) const CLASS_AUDIENCES: [&str; 4] = ["School", "School", "University", "University"];

/// The homework that goes with a ready-made class, or with a copy of one that has kept its title.
pub(crate) fn homework_for(lesson: &Lesson) -> Option<&'static Lesson> {
    classes().chunks(2).find(|pair| pair[0].title == lesson.title).map(|pair| &pair[1])
}

/// The ready-made classes, each followed by its homework.
pub(crate) fn classes() -> &'static [Lesson] {
    static CLASSES: LazyLock<[Lesson; 4]> = LazyLock::new(|| {
        lessons!("classes": "school", "school-homework", "university", "university-homework")
            .map(|file| read(file).1)
    });
    &*CLASSES
}

fn read((name, bytes): (&'static str, &[u8])) -> (&'static str, Lesson) {
    (name, Lesson::read(bytes).unwrap_or_else(|error| panic!("{name}: {error}")))
}
