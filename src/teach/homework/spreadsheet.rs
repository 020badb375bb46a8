//! The marks as rows and columns, for another program.

use itertools::Itertools;

use super::{Credit, MarkedAnswer, Marks, Pupil};
use crate::teach::Mistake;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SheetCell {
    Number(usize),
    /// It starts with words of Nimlab's own.
    Words(String),
    /// A pupil typed it, so it may look like a formula or a date.
    Typed(String),
}

/// A row of headings, and a row for each pupil.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spreadsheet(pub(crate) Vec<Vec<SheetCell>>);

fn mistakes_of(pupil: &Pupil) -> String {
    let in_words = |(number, answer): (usize, &MarkedAnswer)| match answer.mistake? {
        Mistake::Slip => Some(format!("Q{number}: Answered “{}”", answer.mistaken)),
        mistake => Some(format!("Q{number}: {}", mistake.for_the_teacher())),
    };
    (1..).zip(&pupil.answers).filter_map(in_words).join(". ")
}

impl Marks {
    pub(crate) fn spreadsheet(&self) -> Spreadsheet {
        let mut headings = Vec::from(["Name", "Right", "Out of"].map(String::from));
        for (number, question) in (1..).zip(&self.questions) {
            headings.push(format!("Q{number}. {question}"));
        }
        headings.extend(["Mistakes", "Handed in"].map(String::from));

        let mut rows = vec![headings.into_iter().map(SheetCell::Words).collect()];
        rows.extend(self.pupils.iter().map(|pupil| self.row(pupil)));
        Spreadsheet(rows)
    }

    fn row(&self, pupil: &Pupil) -> Vec<SheetCell> {
        let mut row = vec![
            SheetCell::Typed(pupil.name.clone()),
            SheetCell::Number(pupil.score()),
            SheetCell::Number(self.out_of),
        ];
        row.extend(pupil.answers.iter().map(|answer| match answer.credit {
            Credit::Written => SheetCell::Typed(answer.given.clone()),
            credit => SheetCell::Words(credit.name().into()),
        }));

        let counted = pupil.hand_ins.iter().find(|hand_in| hand_in.is_counted);
        let made = counted.and_then(|hand_in| hand_in.made.clone());
        row.extend([mistakes_of(pupil), made.unwrap_or_default()].map(SheetCell::Words));
        row
    }
}
