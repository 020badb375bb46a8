//! A spreadsheet as CSV, or as a workbook for Excel.

use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::figure::words;
use crate::teach::{SheetCell, Spreadsheet};

/// Excel takes 32,767 units of UTF-16 in a cell, and a letter may need two.
const LONGEST_CELL: usize = 16_000;
/// In pixels.
const WIDEST_COLUMN: u32 = 260;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SheetFormat {
    /// It opens in columns whatever the list separator of the computer is, which CSV does not.
    Excel,
    Csv,
}

impl SheetFormat {
    pub(crate) const ALL: [Self; 2] = [Self::Excel, Self::Csv];

    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Excel => "xlsx",
            Self::Csv => "csv",
        }
    }

    pub(crate) fn written(self, sheet: &Spreadsheet) -> Result<Vec<u8>, String> {
        match self {
            Self::Excel => {
                workbook(sheet).map_err(|error| format!("Excel cannot hold this. {error}"))
            }
            Self::Csv => {
                let rows = sheet.0.iter().map(|row| row.iter().map(in_csv).collect()).collect_vec();
                // Without the mark at its start, Excel would misread every accent.
                Ok(format!("\u{feff}{}", super::csv(&rows)).into_bytes())
            }
        }
    }
}

fn workbook(sheet: &Spreadsheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let page = workbook.add_worksheet().set_name("Marks")?;
    for (row, cells) in (0..).zip(&sheet.0) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match cell {
                SheetCell::Number(number) => page.write_number(row, column, *number as f64)?,
                SheetCell::Words(text) | SheetCell::Typed(text) => {
                    page.write_string(row, column, words::beginning(text, LONGEST_CELL))?
                }
            };
        }
    }
    page.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    page.set_autofit_max_width(WIDEST_COLUMN).autofit();
    workbook.save_to_buffer()
}

fn in_csv(cell: &SheetCell) -> String {
    // Where the separator is a semicolon, one inside a cell could start another.
    let in_one_cell = |text: &str| text.split_whitespace().join(" ").replace(';', ",");
    match cell {
        SheetCell::Number(number) => number.to_string(),
        SheetCell::Words(text) => in_one_cell(text),
        SheetCell::Typed(text) => {
            // A sign would start a formula, and a digit a number or a date. An apostrophe keeps it text.
            let text = in_one_cell(text);
            let is_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
            if text.starts_with(char::is_alphabetic) && !is_truth {
                text
            } else {
                format!("'{text}")
            }
        }
    }
}
