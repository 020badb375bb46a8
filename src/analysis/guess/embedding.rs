//! An arena as the prover sees it: the first numbers of some game, of which only some tuples count.

use itertools::Itertools;

use super::Arena;
use super::arena::Letters;
use crate::automata::{Alphabet, Automaton, Numeration, Track};

use crate::game::Rules;
use crate::prove::{Claim, MOST_NUMBERS, Obstacle, Setting, VALUE, position_tracks, stated};
use crate::solve::{Budget, Effort, Proving, Solved, Solver};
use crate::syntax::{Material, Tokens};

const NAMES: &[&str] = &["a", "b", "c"];

pub(super) struct Embedding {
    pub(super) setting: Setting,
    pub(super) letters: usize,
    /// Tests that fix the game's numbers after those of the letters.
    held: Vec<String>,
    /// Tests that the game's numbers must pass to be written as the arena writes them.
    order: Vec<String>,
    least: u64,
}

/// The tuples of `size` numbers that pass some tests on a, b and c, which every numeration can read.
fn passing(
    tests: &[String],
    size: usize,
    numeration: Numeration,
    budget: &Budget,
) -> Solved<Automaton> {
    let text = tests.iter().map(|test| format!("({test})")).chain(["a >= 0".into()]).join(" and ");
    let condition = Tokens::new(&text)
        .and_then(|it| it.reader().guess(NAMES))
        .expect("these tests are valid notation");
    Ok(stated(&condition, size, numeration, budget)?.expect("these tests only compare sums"))
}

fn is_of_piles(rules: &Rules) -> bool {
    rules.invention().is_some_and(|rule| rule.material == Material::Piles)
}

impl Arena {
    /// Whether its numbers could be given in any order, and make the same position.
    pub(crate) fn has_no_order(&self) -> bool {
        let rules = self.rules();
        let is_sorted = || rules.checked(&[2, 1]).is_ok_and(|state| *state == [1, 2]);
        self.letters() > 1
            && (self.is_of_heads() || (!self.axes().is_empty() && !rules.is_pile() && is_sorted()))
    }

    pub(super) fn embedding(&self, solver: &mut Solver) -> Proving<Embedding> {
        let (parts, count, ending) = (self.held.parts(), self.letters(), self.ending());
        let board = &parts[0];
        let (games, mut held) = match self.lettering() {
            Letters::Heads(count) => (vec![board.rules.clone(); *count], Vec::new()),
            Letters::Opening => (vec![board.rules.clone()], vec!["b = max(a - 1, 0)".to_string()]),
            Letters::Axes(_) if board.state.len() > MOST_NUMBERS => {
                return Ok(Err(Obstacle::Game(board.rules.title())));
            }
            Letters::Axes(_) => {
                let fixed = (count..board.state.len())
                    .map(|place| format!("{} = {}", NAMES[place], board.state[place]));
                (parts.iter().map(|part| part.rules.clone()).collect(), fixed.collect())
            }
        };
        let mut setting = Setting { games, size: count + held.len(), ending };
        // Piles that grow in number need places that start empty.
        while is_of_piles(&board.rules)
            && setting.size < MOST_NUMBERS
            && solver.proving(Effort::Full, |solver| solver.prover(&setting))?.err()
                == Some(Obstacle::ManyPiles)
        {
            held.push(format!("{} = 0", NAMES[setting.size]));
            setting.size += 1;
        }
        let in_order = |[a, b]: [&&str; 2]| match self.lettering() {
            Letters::Heads(_) => format!("{a} = 0 or {a} < {b}"),
            _ if is_of_piles(&board.rules) => format!("{b} = 0 or 0 < {a} <= {b}"),
            _ => format!("{a} <= {b}"),
        };
        let neighbours = NAMES[..setting.size].iter().array_windows();
        let order = neighbours.filter(|_| self.has_no_order()).map(in_order).collect();
        let own_least = board.rules.number_count().map_or(0, |_| board.rules.least_number());
        Ok(Ok(Embedding { setting, letters: count, held, order, least: self.least.max(own_least) }))
    }
}

impl Embedding {
    /// Whether the letters are all of the game's numbers.
    pub(super) fn is_whole(&self) -> bool {
        self.held.is_empty()
    }

    /// A set of the game's positions, as a set of the arena's.
    fn seen(&self, set: &Automaton, budget: &Budget) -> Solved<Automaton> {
        if self.is_whole() {
            return Ok(set.clone());
        }
        let held = passing(&self.held, self.setting.size, set.numeration(), budget)?;
        set.and(&held, budget)?
            .hiding(|track| track != VALUE && track.0 as usize >= self.letters, budget)
    }

    /// What a claim about the game says of the arena.
    pub(super) fn claim_seen(&self, claim: &Claim, budget: &Budget) -> Solved<Claim> {
        claim.mapped(|set| self.seen(set, budget))
    }

    /// The tuples that a guess is held to, and whether that is exact. If not, there may be more.
    pub(super) fn covered(
        &self,
        numeration: Numeration,
        solver: &mut Solver,
    ) -> Solved<(Automaton, bool)> {
        let budget = solver.budget();
        let large_enough =
            NAMES[..self.letters].iter().map(|name| format!("{name} >= {}", self.least));
        let tests = self.order.iter().cloned().chain(large_enough).collect_vec();
        let (mut covered, mut is_exact) =
            (passing(&tests, self.setting.size, numeration, &budget)?, true);
        let is_board = self.setting.games.len() == 1 && !self.setting.games[0].is_pile();
        if is_board && let Ok(prover) = solver.prover(&self.setting)? {
            (covered, is_exact) = (
                covered.and(&prover.domain(numeration, &budget)?, &budget)?,
                prover.knows_the_barred,
            );
        }
        Ok((self.seen(&covered, &budget)?, is_exact))
    }

    /// Where the numbers have no order, each tuple of `set` that is in order, in every arrangement.
    pub(super) fn in_any_order(&self, set: &Automaton, budget: &Budget) -> Solved<Automaton> {
        if self.order.is_empty() {
            return Ok(set.clone());
        }
        let in_order =
            self.seen(&passing(&self.order, self.setting.size, set.numeration(), budget)?, budget)?;
        let (set, tracks) = (set.and(&in_order, budget)?, position_tracks(self.letters));
        let arranged = |order: Vec<&Track>| {
            set.renamed(|it| order.get(it.0 as usize).map_or(it, |&&to| to), budget)
        };
        let alphabet = Alphabet::new(set.numeration(), tracks.iter().copied())?;
        Automaton::union(tracks.iter().permutations(tracks.len()).map(arranged), &alphabet, budget)
    }
}
