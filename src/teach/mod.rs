//! Learning by doing: guesses to test, games to play, exercises, lessons, and a record of them.

mod dice;
mod exercise;
mod glossary;
mod guess;
mod handout;
mod homework;
mod lesson;
mod link;
mod play;
mod printing;
mod progress;
mod puzzles;
mod working;
mod worksheet;

pub(crate) use dice::Dice;
pub(crate) use exercise::{Attempt, Diagnosis, Level, Marking, Mistake, Task, Topic, Worked};
pub(crate) use glossary::{GLOSSARY, Idea, glossed};
pub(crate) use guess::{
    Arena, Breach, Guess, REMAINDER, Refutation, Trial, cycle, parse_guess, parse_worded_guess,
};
pub(crate) use handout::{Exercise, Handout, Readers};
pub(crate) use homework::{
    Credit, HandIn, MAX_HAND_IN, MOST_HAND_INS, MarkedAnswer, Marks, PRACTICE_ONLY, Pupil,
    Received, pupil_name,
};
pub(crate) use lesson::{
    Activity, Ask, CLASS_AUDIENCES, GOAL, Illustration, Lesson, MAX_LESSON, MOST_LINES, Page,
    PageStep, Phase, StepPlace, Text, classes, course, homework_for, lesson_named,
};
pub(crate) use link::{Link, class_address};
pub(crate) use play::{
    Game, Hints, Opponent, Quiz, Review, Seat, deal, hints, lone_pile, short_name, strategy,
};
pub(crate) use progress::{
    Change, Learner, MAX_PROGRESS, MOST_GAMES, MOST_LEARNERS, Progress, SavedWork, TopicRecord,
    called, game_name,
};
pub(crate) use puzzles::{LADDERS, Puzzle, RUNGS};
pub(crate) use working::{BlankReason, Keypad, Work, WorkKind, WorkState, Workings};
pub(crate) use worksheet::Worksheet;
