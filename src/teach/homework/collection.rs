//! The files that a teacher has collected: whose each is, and which of a pupil's counts.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::HandIn;
use super::identity::folded;
use crate::teach::{Lesson, SavedWork};

pub(crate) const MOST_HAND_INS: usize = 500;

/// A file's name, and what is in it or what is wrong with it.
pub(crate) type Received = (String, Result<HandIn, String>);

/// Files go by their numbers in the order that they came.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Collection {
    files: Vec<Received>,
    /// Those that the teacher has chosen to count, the last choice last.
    chosen: Vec<usize>,
    removed: BTreeSet<usize>,
}

/// One of a pupil's hand-ins.
#[derive(Debug)]
pub(crate) struct Submission {
    pub(crate) number: usize,
    pub(crate) file: String,
    /// By the pupil's clock. Format 1 does not say.
    pub(crate) made: Option<String>,
    pub(crate) is_counted: bool,
}

/// A hand-in that answers the lesson, with its answers in the order of the questions.
pub(super) struct Paper<'a> {
    number: usize,
    pub(super) file: &'a str,
    pub(super) hand_in: &'a HandIn,
    pub(super) answers: Vec<&'a SavedWork>,
}

impl Paper<'_> {
    fn made(&self) -> Option<String> {
        self.hand_in.made.map(|time| time.format("%Y-%m-%d %H:%M").to_string())
    }

    /// Two files may have one name, so the time tells them apart better.
    fn name(&self) -> String {
        self.made().map_or(self.file.into(), |made| format!("the one made {made}"))
    }
}

/// All that one pupil has handed in, the latest first.
pub(super) struct Folder<'a> {
    papers: Vec<Paper<'a>>,
    counted: usize,
    pub(super) has_namesake: bool,
}

impl<'a> Folder<'a> {
    pub(super) fn counted(&self) -> &Paper<'a> {
        &self.papers[self.counted]
    }

    pub(super) fn submissions(&self) -> Vec<Submission> {
        let submission = |(index, paper): (usize, &Paper<'_>)| Submission {
            number: paper.number,
            file: paper.file.into(),
            made: paper.made(),
            is_counted: index == self.counted,
        };
        self.papers.iter().enumerate().map(submission).collect()
    }

    fn remark(&self) -> Option<String> {
        let (name, file) = (&self.counted().hand_in.name, self.counted().file);
        let count = self.papers.len();
        if count == 1 {
            return None;
        }
        let which = match (self.counted, self.counted().hand_in.made) {
            (0, Some(_)) => format!("The latest, {file}, counts."),
            (0, None) => format!("They do not say when they were made. For now {file} counts."),
            _ => format!("You have chosen {file}."),
        };
        let is_passed_over = |paper: &&Paper<'_>| !self.papers[0].hand_in.builds_on(paper.hand_in);
        let passed_over = self.papers.iter().find(is_passed_over).filter(|_| self.counted == 0);
        let warning = passed_over.map_or(String::new(), |paper| {
            format!(
                " But it was carried on from an older file, and lacks work that is in {}. \
                Compare the two.",
                paper.name()
            )
        });
        Some(format!("{name} has {count} hand-ins. {which}{warning}"))
    }
}

impl From<Vec<Received>> for Collection {
    fn from(files: Vec<Received>) -> Self {
        Self { files, ..Self::default() }
    }
}

impl Collection {
    pub(crate) fn files(&self) -> &[Received] {
        &self.files
    }

    pub(crate) fn hand_ins(&self) -> impl Iterator<Item = &HandIn> {
        self.files.iter().filter_map(|(_, file)| file.as_ref().ok())
    }

    /// Adds those that it lacks, unless that would be too many.
    pub(crate) fn add(&mut self, mut files: Vec<Received>) -> Result<(), String> {
        files.retain(|file| !self.files.contains(file));
        if self.files.len() + files.len() > 2 * MOST_HAND_INS {
            let most = 2 * MOST_HAND_INS;
            return Err(format!(
                "Those were not added, since there can be at most {most} hand-ins. Clear the marks first."
            ));
        }
        self.files.extend(files);
        Ok(())
    }

    pub(crate) fn count(&mut self, number: usize) {
        self.chosen.push(number);
    }

    /// Its copies go with it, or one of them would take its place.
    pub(crate) fn set_removed(&mut self, number: usize, is_removed: bool) {
        let copies = self.files.iter().positions(|(_, file)| *file == self.files[number].1);
        for copy in copies {
            if is_removed {
                self.removed.insert(copy);
            } else {
                self.removed.remove(&copy);
            }
        }
    }

    /// The number and the name of each file that has been removed, and can be put back.
    pub(crate) fn removed(&self) -> impl Iterator<Item = (usize, &str)> {
        self.removed.iter().map(|&number| (number, self.files[number].0.as_str()))
    }

    /// Adds a remark for each file that is left out.
    fn papers<'a>(&'a self, lesson: &Lesson, remarks: &mut Vec<String>) -> Vec<Paper<'a>> {
        let mut papers: Vec<Paper<'a>> = Vec::new();
        for (number, (file, contents)) in self.files.iter().enumerate() {
            if self.removed.contains(&number) {
                continue;
            }
            let hand_in = match contents {
                Ok(hand_in) => hand_in,
                Err(why) => {
                    remarks.push(format!("{file} {why}, and is left out. Ask for it again."));
                    continue;
                }
            };
            if let Some(same) = papers.iter().find(|paper| paper.hand_in.is_copy_of(hand_in)) {
                remarks.push(format!("{file} is a second copy of {}, and is left out.", same.file));
                continue;
            }
            match hand_in.answers_to(lesson) {
                Ok(answers) => papers.push(Paper { number, file, hand_in, answers }),
                Err(why) => remarks.push(format!("{file} {why}, and is left out.")),
            }
        }
        papers
    }

    /// A folder for each pupil. Adds a remark for whatever is left out, or needs a look.
    pub(super) fn sorted_out<'a>(
        &'a self,
        lesson: &Lesson,
        remarks: &mut Vec<String>,
    ) -> Vec<Folder<'a>> {
        let mut by_name = BTreeMap::<String, Vec<Paper<'a>>>::new();
        for paper in self.papers(lesson, remarks) {
            by_name.entry(folded(&paper.hand_in.name)).or_default().push(paper);
        }

        let mut folders = Vec::new();
        for papers in by_name.into_values() {
            let pupils = by_pupil(papers);
            let has_namesake = pupils.len() > 1;
            if has_namesake {
                remarks.push(format!(
                    "{} pupils gave the name {}, or one began twice. Each has a row.",
                    pupils.len(),
                    pupils[0][0].hand_in.name
                ));
            }
            for papers in pupils {
                let folder = Folder { has_namesake, ..self.folder(papers) };
                remarks.extend(folder.remark());
                folders.push(folder);
            }
        }
        folders
    }

    fn folder<'a>(&self, mut papers: Vec<Paper<'a>>) -> Folder<'a> {
        papers.sort_by_key(|paper| std::cmp::Reverse((paper.hand_in.made, paper.number)));
        let place_of = |number: &usize| papers.iter().position(|paper| paper.number == *number);
        let counted = self.chosen.iter().rev().find_map(place_of).unwrap_or(0);
        Folder { papers, counted, has_namesake: false }
    }
}

/// Tells apart the pupils who share a name. A file of format 1 has nothing else to go by, so it joins the
/// only pupil of that name, if there is just one.
fn by_pupil(papers: Vec<Paper<'_>>) -> Vec<Vec<Paper<'_>>> {
    let known = papers.iter().filter_map(|paper| paper.hand_in.pupil.as_ref()).unique().count();
    if known <= 1 {
        return vec![papers];
    }
    let mut all = BTreeMap::<Option<&String>, Vec<Paper<'_>>>::new();
    for paper in papers {
        all.entry(paper.hand_in.pupil.as_ref()).or_default().push(paper);
    }
    all.into_values().collect()
}

/// The latest of these files, unless they come from several pupils. If none can be read, the first.
pub(crate) fn one_pupils_latest(files: &[Received]) -> Option<&Received> {
    let readable = files.iter().filter_map(|file| Some((file, file.1.as_ref().ok()?)));
    if !readable.clone().map(|(_, hand_in)| folded(&hand_in.name)).all_equal() {
        return None;
    }
    let latest = readable.max_by_key(|(_, hand_in)| hand_in.made);
    latest.map(|(file, _)| file).or(files.first())
}
