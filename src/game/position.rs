//! A position is a sum of parts, and a move is made in one of them.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::{
    Budget, Finding, FoundMoves, Kind, Leaves, MoveWords, Nimber, Outcome, Rules, Solved, State,
};
use crate::figure::{Tag, words};
use crate::syntax::MAX_PILE;

/// The most parts that a position may be given.
pub(crate) const MAX_PARTS: usize = 1_000;

/// What making the last move means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// It wins.
    Normal,
    /// It loses. Positions then have outcomes but no nimbers.
    Misere,
}

impl Ending {
    /// Refuses misère play of a game that says for itself who wins.
    pub(crate) fn check_for<'a>(
        self,
        games: impl IntoIterator<Item = &'a Rules>,
    ) -> Result<(), &'static str> {
        match self == Self::Misere && games.into_iter().any(|rules| rules.has_endings()) {
            true => Err("A rule with “lose if” or “win if” says for itself how it ends, so \
                 “the last move loses” could mean two things. Use one or the other."),
            false => Ok(()),
        }
    }

    /// The outcome of a position with no move.
    pub(crate) fn at_the_end(self) -> Outcome {
        match self {
            Self::Normal => Outcome::P,
            Self::Misere => Outcome::N,
        }
    }

    /// How positions get P and N. The end comes first, since the rest would call it P in any game.
    pub(crate) fn labelling_rule(self) -> String {
        let why = match self {
            Self::Normal => "",
            Self::Misere => ", since the other player has just lost",
        };
        format!(
            "With no move left, a position is {}{why}. Any other is N if some move leads to a P, \
             and P if every move leads to an N.",
            self.at_the_end()
        )
    }
}

/// One game in a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub(crate) rules: Rules,
    pub(crate) state: State,
}

impl Part {
    pub(crate) fn pile(rules: &Rules, size: u64) -> Self {
        Self { rules: rules.clone(), state: State::pile(size) }
    }

    /// The same game in another state.
    pub(crate) fn at(&self, state: State) -> Self {
        Self { rules: self.rules.clone(), state }
    }

    /// The number of counters, if this is a pile.
    pub(crate) fn size(&self) -> Option<u64> {
        self.rules.is_pile().then(|| self.state.size())
    }

    /// The numbers of its state that sliders can set.
    pub(crate) fn sliders(&self) -> &[u64] {
        if self.rules.is_pile() || self.rules.has_sliders() { &self.state } else { &[] }
    }

    /// The same game with one of those numbers changed, unless its rules refuse that of a board.
    pub(crate) fn slid(&self, slot: usize, number: u64) -> Option<State> {
        let number = number.max(self.rules.least_number());
        let state = self.sliders().get(slot).map(|_| self.state.with(slot, number))?;
        if self.rules.is_pile() { Some(state) } else { self.rules.checked(&state).ok() }
    }

    pub(crate) fn moves<'a>(&'a self, budget: &'a Budget) -> FoundMoves<'a> {
        self.rules.moves(&self.state, budget)
    }

    /// As many of its first moves as are found at a glance, for a picture or a menu.
    pub(crate) fn first_moves(&self, most: usize) -> Vec<Leaves> {
        self.moves(&Budget::glance()).take(most).map_while(Result::ok).collect()
    }

    pub(crate) fn finding(&self, target: Nimber) -> Option<Finding> {
        self.rules.theorem()?.finding(&self.state, target)
    }

    pub(crate) fn write_state(&self) -> String {
        self.rules.write_state(&self.state)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.rules, self.write_state())
    }
}

/// A turn in one part. It is legal if the part's rules list it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub(crate) part: usize,
    pub(crate) leaves: Leaves,
}

impl Move {
    pub(crate) fn to_size(part: usize, size: u64) -> Self {
        Self { part, leaves: State::pile(size).alone() }
    }

    /// Whether two moves are the same but for the order of a split's pieces.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.part == other.part && self.leaves.iter().sorted().eq(other.leaves.iter().sorted())
    }

    pub(crate) fn tag(&self) -> Tag {
        Tag::Move {
            part: self.part,
            leaves: self.leaves.iter().map(|state| state.to_vec()).collect(),
        }
    }

    pub(crate) fn from_tag(tag: &Tag) -> Option<Self> {
        let Edit { part, states } =
            Edit::from_tag(tag).filter(|_| matches!(tag, Tag::Move { .. }))?;
        Some(Self { part, leaves: states })
    }
}

/// A part set to other states whatever the rules say, as a slider sets a pile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) part: usize,
    pub(crate) states: Leaves,
}

impl Edit {
    pub(crate) fn new(part: usize, state: State) -> Self {
        Self { part, states: state.alone() }
    }

    pub(crate) fn tag(&self) -> Tag {
        Tag::Edit {
            part: self.part,
            states: self.states.iter().map(|state| state.to_vec()).collect(),
        }
    }

    /// What choosing `tag` would do to the position, be it a move or not.
    pub(crate) fn from_tag(tag: &Tag) -> Option<Self> {
        let (Tag::Edit { part, states } | Tag::Move { part, leaves: states }) = tag else {
            return None;
        };
        Some(Self {
            part: *part,
            states: states.iter().map(|numbers| numbers.iter().copied().collect()).collect(),
        })
    }
}

impl From<Move> for Edit {
    fn from(Move { part, leaves }: Move) -> Self {
        Self { part, states: leaves }
    }
}

/// A sum of games, with the player to move choosing one of them to move in.
///
/// It is read from the notation with [`str::parse`], and prints in the canonical form.
///
/// ```
/// let position: nimlab::Position = "3, 5 and 7".parse()?;
/// assert_eq!(position.to_string(), "nim(3,5,7)");
/// # Ok::<(), nimlab::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    parts: Arc<[Part]>,
    ending: Ending,
}

impl Position {
    pub(crate) fn new(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { parts: parts.into_iter().collect(), ending: Ending::Normal }
    }

    pub(crate) fn ending(&self) -> Ending {
        self.ending
    }

    pub(crate) fn with_ending(&self, ending: Ending) -> Self {
        Self { ending, ..self.clone() }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.ending == Ending::Misere
    }

    pub(crate) fn check_ending(&self) -> Result<(), &'static str> {
        self.ending.check_for(self.parts.iter().map(|part| &part.rules))
    }

    /// Whether its rules alone make it sure that play ends.
    pub(crate) fn must_end(&self) -> bool {
        self.rules().all(|rules| rules.always_ends())
    }

    pub(crate) fn can_move(&self, budget: &Budget) -> Solved<bool> {
        Ok(self.moves(budget).next().transpose()?.is_some())
    }

    /// Whether it is known to have no move. That is quick to tell of a position that has been solved.
    pub(crate) fn is_over(&self) -> bool {
        self.can_move(&Budget::new(Budget::DEFAULT)) == Ok(false)
    }

    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The rules of its parts, each once.
    pub(crate) fn rules(&self) -> impl Iterator<Item = &Rules> {
        self.parts.iter().map(|part| &part.rules).unique()
    }

    /// The position with its parts edited.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut Vec<Part>)) -> Self {
        let mut parts = self.parts.to_vec();
        edit(&mut parts);
        Self { parts: parts.into(), ending: self.ending }
    }

    /// The position with every pile played by `rules`.
    pub(crate) fn with_pile_rules(&self, rules: &Rules) -> Self {
        self.edited(|parts| {
            for part in parts.iter_mut().filter(|part| part.rules.is_pile()) {
                part.rules = rules.clone();
            }
        })
    }

    pub(crate) fn after(&self, mv: &Move) -> Self {
        self.with(&mv.clone().into())
    }

    pub(crate) fn with(&self, edit: &Edit) -> Self {
        let pieces = edit.states.iter().map(|state| self.parts[edit.part].at(state.clone()));
        self.edited(|parts| drop(parts.splice(edit.part..=edit.part, pieces)))
    }

    /// The parts, in the runs that share a bracket.
    pub(crate) fn brackets(&self) -> impl Iterator<Item = &[Part]> {
        self.parts.chunk_by(|a, b| a.rules == b.rules && a.rules.kind() != Kind::Board)
    }

    /// Every legal move, part by part.
    pub(crate) fn moves<'a>(&'a self, budget: &'a Budget) -> impl Iterator<Item = Solved<Move>> {
        self.parts.iter().enumerate().flat_map(move |(index, part)| {
            part.moves(budget).map_ok(move |leaves| Move { part: index, leaves })
        })
    }

    pub(crate) fn first_moves(&self, most: usize, budget: &Budget) -> Solved<Vec<Move>> {
        self.moves(budget).take(most).collect()
    }

    /// Whether `mv` is legal. The pieces of a split may come in any order.
    pub(crate) fn allows(&self, mv: &Move) -> bool {
        let leaves = mv.leaves.iter().cloned().sorted().collect_vec();
        let part = self.parts.get(mv.part).filter(|_| !leaves.is_empty());
        part.is_some_and(|part| part.rules.allows(&part.state, &leaves))
    }

    /// The same for a move out of a file. Any size is a state of a pile, but a board's rules may be
    /// shown only states that they have made themselves.
    pub(crate) fn allows_untrusted(&self, mv: &Move) -> bool {
        const MOVES_SEARCHED: usize = 5000;
        let Some(part) = self.parts.get(mv.part) else { return false };

        let is_a_size = |state: &State| matches!(state[..], [size] if size <= MAX_PILE);
        if part.rules.is_pile() && mv.leaves.iter().all(is_a_size) {
            return self.allows(mv);
        }
        let budget = Budget::glance();
        let mut legal = part.moves(&budget).take(MOVES_SEARCHED).map_while(Result::ok);
        legal.any(|leaves| mv.is_like(&Move { part: mv.part, leaves }))
    }

    /// The position with `parts` added to the sum.
    pub(crate) fn plus(&self, parts: impl IntoIterator<Item = Part>) -> Self {
        self.edited(|all| all.extend(parts))
    }

    /// Whether every part is worth its size.
    pub(crate) fn is_nim(&self) -> bool {
        self.parts.iter().all(|part| part.rules.value_is_size())
    }

    /// Whether any part is not a pile.
    pub(crate) fn has_boards(&self) -> bool {
        self.parts.iter().any(|part| !part.rules.is_pile())
    }

    /// What the parts are called: "pile", or "part" once any of them is not a pile.
    pub(crate) fn noun(&self) -> &'static str {
        if self.has_boards() { "part" } else { "pile" }
    }

    /// "pile 2".
    pub(crate) fn place(&self, part: usize) -> String {
        let noun = if self.parts[part].rules.is_pile() { "pile" } else { "part" };
        format!("{noun} {}", part + 1)
    }

    pub(crate) fn describe(&self, mv: &Move) -> MoveWords {
        let part = &self.parts[mv.part];
        let place = self.place(mv.part);
        let mut words = part.rules.describe(&part.state, &mv.leaves, &place);
        if !part.rules.is_pile() && self.parts.len() > 1 {
            words.sentence = format!("In {place}, {}", words::uncapitalised(&words.sentence));
        }
        words
    }

    /// A move as it reads on a button: "Take 15, leave 5", "Split into 4 and 9", "Cut 1-2".
    pub(crate) fn label(&self, mv: &Move) -> String {
        let (part, brief) = (&self.parts[mv.part], self.describe(mv).brief);
        let sizes = || mv.leaves.iter().map(State::size);
        match part.size() {
            None => brief,
            Some(size) if sizes().sum::<u64>() == size => {
                format!("Split into {}", words::list(sizes(), "and"))
            }
            Some(_) => format!("{brief}, leave {}", words::list(sizes(), "and")),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_misere() {
            f.write_str("misere ")?;
        }
        if self.parts.is_empty() {
            return f.write_str("nim()");
        }
        let brackets = self.brackets();
        let terms = brackets.format_with(" + ", |parts, write| {
            write(&format_args!(
                "{}({})",
                parts[0].rules,
                parts.iter().map(Part::write_state).format(",")
            ))
        });
        write!(f, "{terms}")
    }
}
