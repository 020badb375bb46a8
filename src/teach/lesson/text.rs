//! A page's text: a little markup, in which the solver fills in the answers.

use super::markup::{Dialect, Span, parse, to_format_2};
use itertools::Itertools;

use crate::analysis::Cell;
use crate::explain::Block;
use crate::figure::{Formula, Ink, Rich, words};
use crate::game::{Position, Rules, mex_of_set};
use crate::notation::{parse_pile_rules, parse_stored};
use crate::solve::{Solved, Solver, Stop};
use crate::syntax::{parse_number, parse_values};

/// A few faults are enough to be going on with.
const LONGEST_WARNING: usize = 240;
const QUERIES: &str = "outcome, value, move, period, binary or mex";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Text {
    source: String,
    paragraphs: Vec<Paragraph>,
    /// What is wrong with the first query that cannot be read. It is shown as it was typed.
    fault: Option<String>,
    /// What is wrong with a formula.
    warning: Option<String>,
    /// Whether a query is about the page's position, which could not be read.
    lacks_position: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Paragraph {
    is_item: bool,
    pieces: Vec<Fragment>,
}

#[derive(Clone, Debug, PartialEq)]
enum Fragment {
    Words(Rich),
    Outcome(Position),
    Value(Position),
    Move(Position),
    Period(Rules),
}

/// Bold words. P, N and the words that open a statement have their usual colours.
fn stressed(text: &str) -> Rich {
    let ink = match text.trim_end_matches(['.', ':']) {
        "P" => Ink::P,
        "N" => Ink::N,
        "Theorem" | "Lemma" | "Corollary" | "Definition" | "Proof" => Ink::Accent,
        _ => Ink::Text,
    };
    Rich::inked(text, ink)
}

impl Fragment {
    /// A formula that cannot be set stays where it is, as it was typed, and is marked.
    fn faulty(typed: &str, why: &str, warning: &mut Option<String>) -> Self {
        let said = warning.get_or_insert_default();
        if said.len() < LONGEST_WARNING {
            *said = format!("{said} In {}, {why}", words::both_ends(typed, 40)).trim_start().into();
        }
        Self::Words(Rich::inked(format!("⚠\u{a0}{typed}"), Ink::N))
    }

    /// Reads what follows the = in a span such as `=value kayles(5)`.
    /// It is `None` if it is about the page's position, and there is none.
    fn query(text: &str, page: Option<&Position>) -> Result<Option<Self>, String> {
        let (name, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        let position = || match page {
            Some(position) if rest.is_empty() => Ok(position.clone()),
            _ => parse_stored(rest),
        };
        let piece = match name.to_lowercase().as_str() {
            "outcome" | "value" | "move" if rest.is_empty() && page.is_none() => return Ok(None),
            "outcome" => position().map(Self::Outcome),
            "value" => position().map(Self::Value),
            "move" => position().map(Self::Move),
            "period" => parse_pile_rules(rest).map(Self::Period),
            "binary" => {
                parse_number(rest).map(|number| Self::Words(Rich::strong(format!("{number:b}"))))
            }
            "mex" => parse_values(rest).map(|list| Self::Words(Rich::strong(mex_of_set(&list)))),
            _ => return Err(format!("In `={text}`, expected {QUERIES} after the =.")),
        };
        match piece.map_err(|error| format!("In `={text}`: {error}"))? {
            Self::Value(position) if position.is_misere() => {
                Err(format!("In `={text}`: there are no values when the last move loses."))
            }
            piece => Ok(Some(piece)),
        }
    }

    fn answered(&self, solver: &mut Solver) -> Solved<Rich> {
        Ok(match self {
            Self::Words(words) => words.clone(),
            Self::Outcome(position) => solver
                .judge(position)
                .map(|verdict| Rich::inked(verdict.outcome(), verdict.outcome().ink()))?,
            Self::Value(position) => Rich::strong(Cell::of(position, solver)?),
            Self::Move(position) => match solver.solve(position)?.winning_move() {
                Some(mv) => {
                    Rich::inked(words::uncapitalised(&position.describe(mv).sentence), Ink::P)
                }
                None => Rich::strong("no move wins"),
            },
            Self::Period(rules) => Rich::strong(
                solver
                    .period(rules)?
                    .ok_or_else(|| Stop::Fault(format!("No period can be proved for {rules}.")))?
                    .period,
            ),
        })
    }
}

impl Text {
    /// `page` is the position that a query is about unless it names another.
    pub(crate) fn new(source: &str, page: &Position) -> Self {
        Self::about(source, Some(page))
    }

    /// The same, where the page's position may not have been read.
    pub(super) fn about(source: &str, page: Option<&Position>) -> Self {
        let (mut fault, mut warning, mut lacks_position) = (None, None, false);
        let mut fragment = |span: Span| match span {
            Span::Words { text, is_bold, is_italic } => Fragment::Words(
                if is_bold { stressed(&text) } else { text.into() }.italic(is_italic),
            ),
            Span::Formula { source, is_displayed } => match Formula::new(&source, is_displayed) {
                Ok(formula) => Fragment::Words(Rich::formula(formula)),
                Err(why) => Fragment::faulty(&format!("${source}$"), &why, &mut warning),
            },
            Span::Unclosed(start) => {
                let why = r"no $ ends it. For a dollar sign, type \$.";
                Fragment::faulty(&start, why, &mut warning)
            }
            Span::Code(code) => {
                let code = &code.replace('\n', " ");
                let Some(query) = code.strip_prefix('=') else {
                    return Fragment::Words(Rich::inked(words::unbroken(code), Ink::Accent));
                };
                match Fragment::query(query, page) {
                    Ok(Some(piece)) => return piece,
                    Ok(None) => lacks_position = true,
                    Err(why) => fault = fault.take().or(Some(why)),
                }
                Fragment::Words(Rich::inked(format!("⚠\u{a0}{code}"), Ink::N))
            }
        };
        let paragraph = |(is_item, spans): (bool, Vec<Span>)| Paragraph {
            is_item,
            pieces: spans.into_iter().map(&mut fragment).collect(),
        };
        let paragraphs = parse(source, Dialect::Format2).into_iter().map(paragraph).collect();
        Self { source: source.into(), paragraphs, fault, warning, lacks_position }
    }

    /// The same text under a line that says what is wrong with its page.
    pub(super) fn under_notice(mut self, what_to_mend: String) -> Self {
        // The first line is for whoever reads the page, who may be a pupil.
        let lines = [
            Rich::inked("⚠\u{a0}This page must be mended by whoever wrote the lesson.", Ink::N),
            Rich::from(what_to_mend).italic(true),
        ];
        let paragraph = |words| Paragraph { is_item: false, pieces: vec![Fragment::Words(words)] };
        self.paragraphs.splice(..0, lines.map(paragraph));
        self
    }

    pub(super) fn lacks_position(&self) -> bool {
        self.lacks_position
    }

    /// Text from a file of format 1, in which dollar signs and single stars stand for themselves.
    pub(crate) fn of_format_1(source: &str, page: Option<&Position>) -> Self {
        Self::about(&to_format_2(source), page)
    }

    pub(crate) fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// For its writer, if it has a TeX command outside any formula.
    pub(crate) fn advice(&self) -> Option<String> {
        let words = self.without_formulas();
        let names = words.split('\\').skip(1).filter_map(|rest| Some(rest.split_once('{')?.0));
        let name = { names }
            .find(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic()))?;
        Some(format!(
            "TeX such as \\{name} works only between $ signs. For words, use *italics* or **bold**."
        ))
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Its own words, run together.
    pub(crate) fn without_formulas(&self) -> String {
        let pieces = self.paragraphs.iter().flat_map(|paragraph| &paragraph.pieces);
        let words = pieces.filter_map(|piece| match piece {
            Fragment::Words(words) if !words.has_formula() => Some(words),
            _ => None,
        });
        words.format(" ").to_string()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    pub(crate) fn has_answers(&self) -> bool {
        self.paragraphs
            .iter()
            .flat_map(|paragraph| &paragraph.pieces)
            .any(|piece| !matches!(piece, Fragment::Words(_)))
    }

    /// With a ? for each answer.
    pub(crate) fn covered(&self) -> Vec<Block> {
        let hidden = |piece: &Fragment| {
            Ok(if let Fragment::Words(words) = piece {
                words.clone()
            } else {
                Rich::inked("?", Ink::Quiet)
            })
        };
        self.filled(hidden).unwrap_or_default()
    }

    pub(crate) fn answered(&self, solver: &mut Solver) -> Solved<Vec<Block>> {
        self.filled(|piece| piece.answered(solver))
    }

    fn filled(&self, mut fill: impl FnMut(&Fragment) -> Solved<Rich>) -> Solved<Vec<Block>> {
        let block = |paragraph: &Paragraph| {
            let text =
                paragraph.pieces.iter().map(&mut fill).fold_ok(Rich::default(), Rich::then)?;
            Ok(if paragraph.is_item { Block::Item(text) } else { Block::Text(text) })
        };
        self.paragraphs.iter().map(block).collect()
    }
}
