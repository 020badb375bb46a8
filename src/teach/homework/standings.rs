//! How each question of some homework stands, for the pupil.

use std::sync::Arc;

use crate::analysis::{Consults, Cover, HidesNothing, Question};
use crate::solve::{Solved, Solver};
use crate::teach::{Effort, Lesson, LessonRecord, SavedWork, Standing};

/// It is worked out from the saved answers, as the teacher's marks will be, so the two agree.
#[derive(Clone, PartialEq)]
pub(crate) struct StandingsOf {
    lesson: Arc<Lesson>,
    /// For each page.
    work: Vec<SavedWork>,
}

impl StandingsOf {
    pub(crate) fn new(lesson: &Arc<Lesson>, record: Option<&LessonRecord>) -> Self {
        let saved = |name: &str| Some(record?.latest(name)?.work.clone());
        let work = lesson.pages.iter().map(|page| saved(&page.name).unwrap_or_default()).collect();
        Self { lesson: Arc::clone(lesson), work }
    }
}

/// It tells only what a check has told the pupil already.
impl HidesNothing for StandingsOf {}

impl Question for StandingsOf {
    type Answer = Vec<Standing>;

    fn answer(&self, solver: &mut Solver) -> Solved<Vec<Standing>> {
        let mut standings = vec![Standing::Untouched; self.work.len()];
        for (index, (page, work)) in self.lesson.pages.iter().zip(&self.work).enumerate() {
            if work.is_attempted()
                && let Some(task) = page.task()
            {
                let mut effort = Effort::resumed(task, &work.for_handing_in());
                if let Effort::Solving(attempt) = &mut effort {
                    attempt.consult(solver, &Cover::OFF)?;
                }
                standings[index] = effort.standing();
            }
        }
        Ok(standings)
    }
}
