//! Learning by doing: guesses to test, problems, games to play, lessons, and a record of them.
//!
//! Every rule about what is right, done, earned or hidden is here. A window only draws these
//! models, and sends them events.

mod comparable;
mod debounce;
mod deck;
mod dice;
mod glossary;
mod handout;
mod homework;
mod lesson;
mod link;
mod play;
mod printing;
mod problem;
mod progress;
mod puzzles;
mod reading;
mod round;
mod task;
mod worksheet;

pub(crate) use deck::{Deck, DeckEvent, Extent, Pace, Turn};
pub(crate) use dice::Dice;
pub(crate) use glossary::{GLOSSARY, Idea, glossed};
pub(crate) use handout::{Exercise, Handout, Readers};
pub(crate) use homework::{
    Admission, Collection, Credit, HandIn, Handed, Homework, MAX_HAND_IN, MOST_HAND_INS,
    MarkedAnswer, Marks, MarksFor, PRACTICE_ONLY, Pupil, Received, SheetCell, Spreadsheet,
    StandingsOf, Submission, one_pupils_latest, pupil_name,
};
pub(crate) use lesson::{
    Activity, AnsweredText, CLASS_AUDIENCES, FaultOf, FirstSlideOf, GOAL, Lesson, MAX_LESSON, Page,
    Phase, PrintedSlidesOf, Text, classes, course, homework_for, kinds as page_kinds, lesson_named,
};
pub(crate) use link::{Link, class_address};
pub(crate) use play::{
    DealOf, Game, HelpUsed, Hints, Insight, Match, MatchEvent, Opponent, Quiz, Review, Seat,
    SecretStage, Side, Terms, grid_note, hints, lone_pile, short_name, strategy,
};
pub(crate) use problem::{
    Assignment, Attempt, AttemptEvent, Checking, Entries, Entry, Feedback, Form, HINTS, Input,
    Keystroke, Level, Marking, Mistake, Problem, QUESTIONS, Recipe, Seeded, Topic, WORKINGS,
};
pub(crate) use progress::{
    Book, Change, Enrolment, KeptGame, Learner, LessonRecord, Lineage, MAX_PROGRESS, MOST_GAMES,
    MOST_LEARNERS, Progress, RecordChange, RecordKey, SHORTEST_CODE, SavedAnswer, SavedMatch,
    SavedWork, Stamp, Version, called, game_name, is_long_enough,
};
pub(crate) use puzzles::{AllPuzzles, Puzzle, PuzzleSet, RUNGS, Rung, ladders};
pub(crate) use reading::{Detour, OpenPage, Origin, Reading, ReadingEvent, Visit};
pub(crate) use round::{Gain, ROUND, Round, RoundEvent, SavedRound};
pub(crate) use task::{Effort, Standing, Task, WrittenAnswer};
pub(crate) use worksheet::Worksheet;
// What only a new kind of problem or of page needs, and so outside this module only the tests.
#[cfg(test)]
pub(crate) use {
    lesson::PageKeys,
    play::deal,
    problem::{Checked, ProblemKind, WorkedSolution, kinds as problem_kinds},
};
