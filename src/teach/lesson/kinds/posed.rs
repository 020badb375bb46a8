//! A problem about the page's position: a question to answer, or working to fill in.

use super::{Activity, Category, PageKind, Read, Setting};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::lesson::Page;
use crate::teach::lesson::keys::{PageKeys, key};
use crate::teach::lesson::spelling::not_a_choice;
use crate::teach::{Assignment, Checking, Problem, QUESTIONS, Recipe, Task, WORKINGS};

/// The most boxes that the editor offers to fill in as an example.
const MOST_GIVEN: usize = 24;

pub(super) static QUESTION: Category = Category {
    name: "Question",
    purpose: "Marked by the solver",
    sets_a_task: true,
    choices: |position| choices(QUESTIONS, position),
    read: |keys, position| read(keys, Checking::AtTheEnd, position),
};

pub(super) static WORKING: Category = Category {
    name: "Working",
    purpose: "Filled in box by box",
    sets_a_task: true,
    choices: |position| choices(WORKINGS, position),
    read: |keys, position| read(keys, Checking::BoxByBox, position),
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PosedPage {
    recipe: &'static Recipe,
    problem: Problem,
    given: usize,
}

impl PosedPage {
    /// The activity, or a sentence that says what the position lacks for it.
    pub(crate) fn activity(
        recipe: &'static Recipe,
        position: &Position,
        given: usize,
    ) -> Result<Activity, String> {
        Ok(Activity::new(Self { recipe, problem: recipe.pose(position)?, given }))
    }
}

fn choices(recipes: &'static [Recipe], position: &Position) -> Vec<Activity> {
    recipes.iter().filter_map(|recipe| PosedPage::activity(recipe, position, 0).ok()).collect()
}

fn read(keys: &PageKeys, checking: Checking, position: &Position) -> Read {
    let (name, recipes) = match checking {
        Checking::AtTheEnd => (&keys.ask, QUESTIONS),
        Checking::BoxByBox => (&keys.work, WORKINGS),
    };
    let Some(name) = name else { return Ok(None) };
    let activity = match recipes.iter().find(|recipe| recipe.name == name.get_ref()) {
        Some(recipe) => PosedPage::activity(recipe, position, keys.boxes_given()),
        None => Err(not_a_choice(name.get_ref(), recipes.iter().map(|recipe| recipe.name))),
    };
    activity.map(Some).map_err(|why| (name.span().start, why))
}

impl PageKind for PosedPage {
    fn category(&self) -> &'static Category {
        match self.recipe.checking {
            Checking::AtTheEnd => &QUESTION,
            Checking::BoxByBox => &WORKING,
        }
    }

    fn detail(&self) -> Option<String> {
        Some(self.recipe.title.into())
    }

    fn title(&self) -> String {
        match self.recipe.checking {
            Checking::AtTheEnd => format!("Ask: {}", self.recipe.title),
            Checking::BoxByBox => format!("Work: {}", self.recipe.title),
        }
    }

    fn write(&self, keys: &mut PageKeys) {
        let name = key(self.recipe.name.to_owned());
        match self.recipe.checking {
            Checking::AtTheEnd => keys.ask = name,
            Checking::BoxByBox => keys.work = name,
        }
        keys.give_boxes(self.given);
    }

    fn settings(&self) -> Vec<Setting> {
        if self.recipe.checking == Checking::AtTheEnd {
            return Vec::new();
        }
        let label = |given| format!("Boxes given: {given}");
        let with = |given| Self { given, ..self.clone() };
        vec![Setting::menu(
            "Boxes that are filled in already",
            self.given,
            0..=MOST_GIVEN,
            label,
            with,
        )]
    }

    fn moved_to(&self, position: &Position) -> Result<Option<Activity>, String> {
        Self::activity(self.recipe, position, self.given).map(Some)
    }

    fn fault(&self, position: &Position, solver: &mut Solver) -> Solved<Option<String>> {
        let cannot_end = self.problem.needs_an_end() && solver.has_cycles(position)?;
        Ok(cannot_end.then(|| "This question needs a game that is sure to end.".into()))
    }

    fn task(&self, _: &Page) -> Option<Task> {
        let assignment = Assignment::new(self.problem.clone(), self.recipe.checking);
        Some(Task::Solve(Assignment { given: self.given, ..assignment }))
    }

    fn question_key(&self, position: &str) -> Option<String> {
        Some(match self.recipe.checking {
            Checking::AtTheEnd => format!("ask {} {position}", self.recipe.name),
            Checking::BoxByBox => format!("work {} {position}", self.recipe.name),
        })
    }
}
