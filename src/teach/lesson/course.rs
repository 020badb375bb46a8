//! The lessons that are built in.

use std::sync::LazyLock;

use super::Lesson;

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_bytes!(concat!("../../../assets/lessons/", $name, ".toml")).as_slice())),*]
    };
}

/// The number, from 0, of the lesson that ends the core of the course.
pub(crate) const GOAL: usize = 6;

pub(crate) fn lesson_named(name: &str) -> Option<usize> {
    course().iter().position(|(own, _)| *own == name)
}

/// Each lesson with the name that its progress is kept under, so these names must not change.
pub(crate) fn course() -> &'static [(&'static str, Lesson)] {
    static COURSE: LazyLock<[(&str, Lesson); 12]> = LazyLock::new(|| {
        let files = lessons![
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
        ];
        files.map(|(name, bytes)| {
            (name, Lesson::read(bytes).unwrap_or_else(|error| panic!("{name}: {error}")))
        })
    });
    &*COURSE
}
