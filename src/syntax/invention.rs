//! The whole of an invented rule: its moves and its endings.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use super::{
    ChoiceFault, Clause, Condition, Expr, Leaving, Letter, LetterSet, Material, MoveChoices,
    ParseError, Parsed, Reader, RuleTerm, Values,
};
use crate::figure::words;

pub(crate) const MOST_CLAUSES: usize = 32;
/// A line that starts with one of these goes on from the last.
const CONTINUING: &[&str] = &["if", "when", "where", "for", "and", "or", "|", ","];

#[derive(Clone, Debug)]
pub(crate) struct Invention {
    pub(crate) material: Material,
    /// There is always one.
    pub(crate) moves: Vec<Clause>,
    /// On a grid of coins, the moves along a row. `moves` then choose the rows.
    pub(crate) columns: Vec<Clause>,
    pub(crate) endings: Vec<EndClause>,
}

/// What becomes of whoever reaches a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// No move may leave it.
    Lose,
    /// It has no move.
    Win,
}

impl Ends {
    pub(crate) fn keyword(self) -> &'static str {
        ["lose", "win"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct EndClause {
    pub(crate) ends: Ends,
    pub(crate) condition: RuleTerm,
}

impl Reader<'_> {
    /// The text of each clause.
    fn clauses(mut self) -> Vec<Self> {
        let mut all = Vec::new();
        while !self.is_done() {
            let left = self.len();
            let is_next =
                |next: &Self| next.len() < left && next.at_new_line() && !next.at_any(CONTINUING);
            let clause = self.up_to(|next| next.at(";") || is_next(next));
            if !clause.is_done() {
                all.push(clause);
            }
            self.eat(";");
        }
        all
    }

    /// Reads "lose" or "you win", if it comes next.
    fn ends(&mut self) -> Option<Ends> {
        let says = |ends: &Ends| self.eat_phrase(&format!("[you] {}", ends.keyword()));
        [Ends::Lose, Ends::Win].into_iter().find(says)
    }

    /// The moves among these clauses, of which there must be one, and where each was typed.
    fn moves(
        &self,
        clauses: &[Self],
        material: Material,
    ) -> Parsed<(Vec<Clause>, Vec<Range<usize>>)> {
        let (mut moves, mut spans) = (Vec::<Clause>::new(), Vec::new());
        let mut count = 0;
        for text in clauses {
            let found = if text.clone().ends().is_some() {
                Vec::new()
            } else {
                text.clone().clause(material)?
            };
            count += found.len().max(1);
            if count > MOST_CLAUSES {
                let message = format!("This is one clause more than the limit of {MOST_CLAUSES}.");
                return Err(ParseError::new(text.rest(), message));
            }
            if let (Some(first), Some(this), Material::Numbers) =
                (moves.first(), found.first(), material)
                && first.pattern.len() != this.pattern.len()
            {
                let [this, first] =
                    [this, first].map(|it| words::count(it.pattern.len(), "number"));
                let message = format!("This move is for {this}, but the first is for {first}.");
                return Err(ParseError::new(text.rest(), message));
            }
            spans.extend(found.iter().map(|_| text.rest()));
            moves.extend(found);
        }
        if moves.is_empty() {
            let message = format!("Expected a move, such as {}.", material.example());
            return Err(ParseError::new(self.rest(), message));
        }
        Ok((moves, spans))
    }

    /// Reads all that is left as the inside of `rule{…}`, `piles{…}` or `turn{…}`.
    pub(crate) fn invention(self, material: Material) -> Parsed<Invention> {
        let is_stored = self.is_stored;
        let (mut rule, spans) = self.invention_as_written(material)?;
        rule.check_ranges(&spans.moves, is_stored)?;
        for (ending, span) in rule.endings.iter().zip(spans.endings) {
            rule.check_ending(ending, span)?;
        }
        Ok(rule)
    }

    /// The letters that the mover chooses in one move, whether or not anything limits them.
    pub(crate) fn free_letters(self, material: Material) -> Parsed<Vec<Letter>> {
        Ok(self.invention_as_written(material)?.0.moves.swap_remove(0).free)
    }

    fn invention_as_written(mut self, material: Material) -> Parsed<(Invention, Spans)> {
        let rows = self.up_to(|next| material == Material::Coins && next.at("by"));
        let mut clauses = rows.clone().clauses();
        let (moves, spans) = rows.moves(&clauses, material)?;
        let mut spans = Spans { moves: spans, endings: Vec::new() };
        let mut columns = Vec::new();
        if self.eat("by") {
            let across = self.clone().clauses();
            columns = self.moves(&across, material)?.0;
            clauses.extend(across);
        }

        let scope = match material {
            Material::Piles => LetterSet::OF_PILES,
            _ => moves[0].pattern.iter().copied().collect(),
        };
        let mut endings = Vec::new();
        for mut text in clauses {
            let span = text.rest();
            let Some(ends) = text.ends() else { continue };
            if material == Material::Coins {
                let message =
                    "A coin game has no endings of its own. It ends when no move is left.";
                return Err(ParseError::new(span, message));
            } else if !text.eat_if() {
                return Err(text.expected("“if” and a condition"));
            }
            spans.endings.push(text.rest());
            endings.push(EndClause { ends, condition: text.truth_term(scope)? });
        }
        let mut rule = Invention { material, moves, columns, endings };
        rule.heed_endings();
        Ok((rule, spans))
    }
}

/// Where each move and each ending was typed.
struct Spans {
    moves: Vec<Range<usize>>,
    endings: Vec<Range<usize>>,
}

impl Invention {
    /// The moves of `take{…}`. It is for solving alone, and does not print as that rule.
    pub(crate) fn taking(condition: &Condition) -> Self {
        let clause = Clause {
            material: Material::Numbers,
            pattern: vec![Letter::N],
            results: vec![vec![RuleTerm::letter(Letter::N)]],
            free: Vec::new(),
            loops: Vec::new(),
            condition: None,
            choices: MoveChoices::taking(condition),
            is_one_of_two: false,
        };
        Self {
            material: Material::Numbers,
            moves: vec![clause],
            columns: Default::default(),
            endings: Default::default(),
        }
    }

    /// Tells each move what it may not leave.
    pub(super) fn heed_endings(&mut self) {
        let leaving = match self.material {
            Material::Piles => Leaving::Piles,
            Material::Numbers | Material::Coins => Leaving::Parts(self.names().to_vec()),
        };
        let losses = self.endings.iter().filter(|ending| ending.ends == Ends::Lose);
        for clause in &mut self.moves {
            clause.choices.heed(leaving.clone(), losses.clone().map(|loss| &loss.condition));
        }
    }

    /// What the letters stand for when a move picks these numbers out of a state.
    pub(crate) fn values(&self, choices: &MoveChoices, picked: &[u64], state: &[u64]) -> Values {
        let mut values = choices.values(picked);
        if self.material == Material::Piles {
            let total = state.iter().fold(0i64, |sum, &pile| sum.saturating_add(pile as i64));
            values[Letter::TOTAL] = total;
            values[Letter::COUNT] = state.len() as i64;
            values[Letter::DISTINCT] = state.windows(2).all(|pair| pair[0] != pair[1]).into();
            values[Letter::LARGEST] = state.last().map_or(0, |&pile| pile as i64);
        }
        values
    }

    /// The ending that holds in a state. Where both do, it is the loss.
    pub(crate) fn ending(&self, state: &[u64]) -> Result<Option<Ends>, ChoiceFault> {
        if self.endings.is_empty() {
            return Ok(None);
        }
        let values = self.values(&self.moves[0].choices, state, state);
        for ends in [Ends::Lose, Ends::Win] {
            for clause in self.endings.iter().filter(|clause| clause.ends == ends) {
                if clause.condition.holds(&values).map_err(ChoiceFault::Senseless)? {
                    return Ok(Some(ends));
                }
            }
        }
        Ok(None)
    }

    /// The steps that [`Self::ending`] takes.
    pub(crate) fn ending_cost(&self) -> u64 {
        self.endings.iter().map(|clause| 10 + 4 * clause.condition.length()).sum()
    }

    /// The letters for the numbers of a state, as the first move names them.
    pub(crate) fn names(&self) -> &[Letter] {
        &self.moves[0].pattern
    }

    /// The largest number that it names, with powers such as 10^9 worked out.
    pub(crate) fn largest_constant(&self) -> u64 {
        let largest = Cell::new(0);
        let note = |expr: &Expr| {
            let constant = (!expr.varies()).then(|| u64::try_from(expr.whole(&[]).ok()?).ok());
            largest.set(largest.get().max(constant.flatten().unwrap_or(0)));
            false
        };
        let endings = self.endings.iter().map(|ending| &ending.condition);
        for term in self.moves.iter().flat_map(Clause::terms).chain(endings) {
            term.as_ref().expr().has(&note, &Expr::varies);
        }
        largest.get()
    }

    pub(crate) fn is_grid(&self) -> bool {
        !self.columns.is_empty()
    }

    /// Whether a move may leave several parts.
    pub(crate) fn splits(&self) -> bool {
        self.material == Material::Numbers && self.moves.iter().any(|it| it.results.len() > 1)
    }
}

/// The canonical form.
impl fmt::Display for Invention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{{{}", self.material.keyword(), self.moves.iter().format("; "))?;
        if self.is_grid() {
            write!(f, " by {}", self.columns.iter().format("; "))?;
        }
        for EndClause { ends, condition } in &self.endings {
            write!(f, "; {} if {condition}", ends.keyword())?;
        }
        f.write_str("}")
    }
}
