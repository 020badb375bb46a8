//! An invented game as a form to fill in: a few short texts for each move, each read by itself.

use std::ops::Range;

use itertools::Itertools;

use crate::game::{Ending, Position};
use crate::rules::{CoinLine, clause_in_words, ending_in_words};
use crate::syntax::{Clause, Ends, Invention, Letter, Material, ParseError, Tokens, read_typed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RuleForm {
    pub(crate) material: Material,
    pub(crate) moves: Vec<MoveForm>,
    pub(crate) endings: Vec<(Ends, String)>,
    /// What goes in the position's bracket.
    pub(crate) state: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MoveForm {
    pub(crate) pattern: String,
    pub(crate) result: String,
    /// Each letter that the mover chooses, with its two ends. A blank start is 1, and a blank end is
    /// as far as there are moves.
    pub(crate) ranges: Vec<(Letter, [String; 2])>,
    /// The ranges of letters that have gone. A letter is often gone only until a move is retyped.
    pub(crate) set_aside: Vec<(Letter, [String; 2])>,
    pub(crate) condition: String,
    /// On a grid of coins, whether it chooses columns and not rows.
    pub(crate) is_across: bool,
}

/// One text of a move or an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormField {
    Pattern,
    Result,
    /// The range with this number, and which end of it.
    End(usize, usize),
    Condition,
}

/// What there is to say under a move or an ending.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReadBack {
    /// It has not been begun, and is left out of the game.
    Blank,
    Said(String),
    /// The error's span is within that field.
    Faulty(FormField, ParseError),
}

pub(crate) struct FormReading {
    pub(crate) moves: Vec<ReadBack>,
    pub(crate) endings: Vec<ReadBack>,
    /// `None` while some line is faulty, or there is no move.
    pub(crate) position: Option<Result<Position, ParseError>>,
}

/// Notation that is put together from fields, and knows where each went.
#[derive(Default)]
struct Joined {
    text: String,
    fields: Vec<(FormField, Range<usize>)>,
}

impl Joined {
    fn add(&mut self, before: &str, field: FormField, text: &str) {
        self.text += before;
        self.fields.push((field, self.text.len()..self.text.len() + text.len()));
        self.text += text;
    }

    fn read(&self, material: Material) -> Result<Invention, (FormField, ParseError)> {
        // A bracket must not be closed by another field's.
        for (field, span) in &self.fields {
            Tokens::new(&self.text[span.clone()]).map_err(|error| (*field, error))?;
        }
        read_typed(&self.text, |text| Tokens::new(text)?.reader().invention(material)).map_err(
            |error| {
                let at_fault =
                    self.fields.iter().rfind(|(_, span)| span.start <= error.span().start);
                let (field, span) = at_fault.unwrap_or(&self.fields[0]);
                (*field, error.within(span))
            },
        )
    }
}

impl MoveForm {
    fn of(clause: &Clause, is_across: bool) -> Self {
        let free = clause.free.iter().map(|&letter| (letter, Default::default()));
        let ranged =
            clause.loops.iter().map(|it| (it.letter, [it.from.to_string(), it.to.iter().join("")]));
        Self {
            pattern: clause.write_pattern(),
            result: clause.write_results(),
            ranges: free.chain(ranged).collect(),
            set_aside: Vec::new(),
            condition: clause.condition.iter().join(""),
            is_across,
        }
    }

    fn is_blank(&self) -> bool {
        self.result.trim().is_empty() && self.condition.trim().is_empty()
    }

    /// The move in the notation, after the clauses in `before`.
    fn joined(&self, before: &str, material: Material, with_ranges: bool) -> Joined {
        let mut joined = Joined { text: before.into(), fields: Vec::new() };
        if material == Material::Coins {
            joined.add("", FormField::Result, &self.result);
        } else {
            joined.add("", FormField::Pattern, &self.pattern);
            joined.add(" -> ", FormField::Result, &self.result);
        }
        for (index, (letter, ends)) in self.ranges.iter().enumerate().filter(|_| with_ranges) {
            let [from, to] =
                ends.each_ref().map(|end| Some(&end[..]).filter(|it| !it.trim().is_empty()));
            if from.is_some_and(|from| from.trim() != "1") || to.is_some() {
                joined.add(
                    &format!(" for {letter} in "),
                    FormField::End(index, 0),
                    from.unwrap_or("1"),
                );
                joined.add(" .. ", FormField::End(index, 1), to.unwrap_or(""));
            }
        }
        if !self.condition.trim().is_empty() {
            joined.add(" if ", FormField::Condition, &self.condition);
        }
        joined
    }

    /// `losses` are the clauses that say what no move may leave, since those can limit a letter.
    fn read(&mut self, material: Material, losses: &str, line: CoinLine) -> ReadBack {
        if self.is_blank() {
            self.set_aside.append(&mut self.ranges);
            return ReadBack::Blank;
        }
        self.follow_letters(material);
        let skipped = usize::from(!losses.is_empty());
        match self.joined(losses, material, true).read(material) {
            Ok(rule) => ReadBack::Said(
                rule.moves[skipped..].iter().map(|it| clause_in_words(it, line)).join(" "),
            ),
            Err((field, error)) => ReadBack::Faulty(field, error),
        }
    }

    /// Keeps a range for just the letters that there now are to choose.
    fn follow_letters(&mut self, material: Material) {
        let text = self.joined("", material, false).text;
        let Ok(free) = Tokens::new(&text).and_then(|it| it.reader().free_letters(material)) else {
            return;
        };
        let ends = self.ranges.iter().flat_map(|(_, ends)| ends).join(" ");
        let is_in_an_end =
            |letter: Letter| ends.split(|c: char| !c.is_alphabetic()).contains(letter.name());
        let is_gone =
            |(letter, _): &mut (Letter, _)| !free.contains(letter) && !is_in_an_end(*letter);
        self.set_aside.extend(self.ranges.extract_if(.., is_gone));
        for letter in free {
            if self.ranges.iter().all(|(kept, _)| *kept != letter) {
                let earlier = self.set_aside.extract_if(.., |(old, _)| *old == letter).last();
                self.ranges.push(earlier.unwrap_or((letter, Default::default())));
            }
        }
    }
}

impl RuleForm {
    /// The form of a position that is one invented game.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let parts = position.parts();
        let rule = position.rules().exactly_one().ok()?.invention()?;
        let rows = rule.moves.iter().map(|clause| MoveForm::of(clause, false));
        let columns = rule.columns.iter().map(|clause| MoveForm::of(clause, true));
        Some(Self {
            material: rule.material,
            moves: rows.chain(columns).collect(),
            endings: rule.endings.iter().map(|it| (it.ends, it.condition.to_string())).collect(),
            state: position
                .brackets()
                .next()
                .unwrap_or(parts)
                .iter()
                .map(|it| it.write_state())
                .join(","),
        })
    }

    pub(crate) fn is_grid(&self) -> bool {
        self.moves.iter().any(|it| it.is_across)
    }

    /// How many numbers a state of `rule{…}` has.
    pub(crate) fn count(&self) -> usize {
        self.moves.first().map_or(1, |it| it.pattern.split(',').count())
    }

    /// Adds a blank move after the others of its direction.
    pub(crate) fn add_move(&mut self, is_across: bool) {
        let pattern = match self.material {
            Material::Piles => "a".into(),
            _ => self.moves.first().map_or("n".into(), |it| it.pattern.clone()),
        };
        let at = self.moves.partition_point(|it| is_across || !it.is_across);
        self.moves.insert(at, MoveForm { pattern, is_across, ..MoveForm::default() });
    }

    pub(crate) fn read(&mut self, ending: Ending) -> FormReading {
        let (material, is_grid) = (self.material, self.is_grid());
        // An ending is read after a move that does nothing, which names its letters.
        let first = self.moves.iter().find(|it| !it.is_blank()).or(self.moves.first());
        let pattern = first.filter(|_| material == Material::Numbers).map_or("a", |it| &it.pattern);
        let naming = format!("{pattern} -> {pattern}; ");

        let mut endings = Vec::new();
        let mut losses = String::new();
        for (ends, condition) in &self.endings {
            let mut joined = Joined::default();
            joined.add(&format!("{naming}{} if ", ends.keyword()), FormField::Condition, condition);
            endings.push(match joined.read(material) {
                _ if condition.trim().is_empty() => ReadBack::Blank,
                Ok(rule) => {
                    if *ends == Ends::Lose {
                        losses += &format!("lose if {}; ", rule.endings[0].condition);
                    }
                    ReadBack::Said(ending_in_words(&rule.endings[0]))
                }
                Err((field, error)) => ReadBack::Faulty(field, error),
            });
        }
        if !losses.is_empty() {
            losses.insert_str(0, &naming);
        }

        let read_move = |form: &mut MoveForm| {
            let line = match (is_grid, form.is_across) {
                (false, _) => CoinLine::Coin,
                (true, false) => CoinLine::Row,
                (true, true) => CoinLine::Column,
            };
            form.read(material, &losses, line)
        };
        let moves = self.moves.iter_mut().map(read_move).collect_vec();
        let is_sound = !moves.iter().chain(&endings).any(|it| matches!(it, ReadBack::Faulty(..)));
        let position = self.notation(ending).filter(|_| is_sound).map(|text| text.parse());
        FormReading { moves, endings, position }
    }

    /// An ending of the game's own takes the place of "the last move loses".
    fn notation(&self, ending: Ending) -> Option<String> {
        let side = |is_across: bool| {
            let moves = self.moves.iter().filter(|it| it.is_across == is_across && !it.is_blank());
            Some(moves.map(|it| it.joined("", self.material, true).text).join("; "))
                .filter(|it| !it.is_empty())
        };
        let columns = if self.is_grid() { format!(" by {}", side(true)?) } else { String::new() };
        let endings = self.endings.iter().filter(|(_, condition)| !condition.trim().is_empty());
        let endings = endings
            .map(|(ends, condition)| format!("; {} if {condition}", ends.keyword()))
            .join("");
        let misere = if ending == Ending::Misere && endings.is_empty() { "misere " } else { "" };
        let state = self.state.replace(['(', ')'], " ");
        Some(format!(
            "{misere}{}{{{}{columns}{endings}}}({state})",
            self.material.keyword(),
            side(false)?
        ))
    }
}
