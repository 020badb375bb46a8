//! The lessons that are built in.

use std::sync::LazyLock;

use super::Lesson;

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_bytes!(concat!("../../../assets/lessons/", $name, ".toml")).as_slice())),*]
    };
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
