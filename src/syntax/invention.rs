//! The whole of an invented rule: its moves and its endings.

use std::fmt;

use itertools::Itertools;

use super::{
    Clause, Condition, Letter, LetterSet, Material, MoveChoices, ParseError, Parsed, Reader,
    RuleTerm,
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
    fn clauses(mut self) -> Parsed<Vec<Self>> {
        let mut all = Vec::new();
        while !self.is_done() {
            let left = self.len();
            let is_next = |next: &Self| {
                next.len() < left && next.at_new_line() && !next.clone().eat_any(CONTINUING)
            };
            let clause = self.up_to(|next| next.at(";") || is_next(next));
            if all.len() == MOST_CLAUSES && !clause.is_done() {
                let message = format!("This is one clause more than the limit of {MOST_CLAUSES}.");
                return Err(ParseError::new(clause.rest(), message));
            }
            all.extend((!clause.is_done()).then_some(clause));
            self.eat(";");
        }
        Ok(all)
    }

    fn ends(&mut self) -> Option<Ends> {
        self.eat("you");
        [Ends::Lose, Ends::Win].into_iter().find(|ends| self.eat(ends.keyword()))
    }

    /// The moves among these clauses, of which there must be one.
    fn moves(&self, clauses: &[Self], material: Material) -> Parsed<Vec<Clause>> {
        let mut moves: Vec<Clause> = Vec::new();
        for text in clauses.iter().filter(|&text| text.clone().ends().is_none()) {
            let clause = text.clone().clause(material)?;
            if let Some(first) = moves.first().filter(|_| material == Material::Numbers)
                && first.pattern.len() != clause.pattern.len()
            {
                let [this, first] =
                    [&clause, first].map(|it| words::count(it.pattern.len(), "number"));
                let message = format!("This move is for {this}, but the first is for {first}.");
                return Err(ParseError::new(text.rest(), message));
            }
            moves.push(clause);
        }
        if moves.is_empty() {
            let message = format!("Expected a move, such as {}.", material.example());
            return Err(ParseError::new(self.rest(), message));
        }
        Ok(moves)
    }

    /// Reads all that is left as the inside of `rule{…}`, `piles{…}` or `turn{…}`.
    pub(crate) fn invention(mut self, material: Material) -> Parsed<Invention> {
        let rows = self.up_to(|next| material == Material::Coins && next.at("by"));
        let mut clauses = rows.clone().clauses()?;
        let (moves, mut columns) = (rows.moves(&clauses, material)?, Vec::new());
        if self.eat("by") {
            let across = self.clone().clauses()?;
            columns = self.moves(&across, material)?;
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
            endings.push(EndClause { ends, condition: text.truth_term(scope)? });
        }
        Ok(Invention { material, moves, columns, endings })
    }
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
        };
        let (columns, endings) = Default::default();
        Self { material: Material::Numbers, moves: vec![clause], columns, endings }
    }

    /// The letters for the numbers of a state, as the first move names them.
    pub(crate) fn names(&self) -> &[Letter] {
        &self.moves[0].pattern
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
