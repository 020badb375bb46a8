//! "For some": an automaton that is not shown one of its numbers has to guess the digits.

use std::collections::VecDeque;
use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::automaton::{DEAD, START, StateId};
use super::{Alphabet, Automaton, Track, too_large};
use crate::game::{Budget, Solved};

/// How many states, in all, the sets of one search may hold.
const MOST_HELD: usize = 1 << 24;

/// The states in which some guess leaves an automaton, in order.
type States = Rc<[StateId]>;

/// Some automata, of which any one may accept, that are shown only the tracks of one alphabet.
struct Guesser {
    width: usize,
    /// Where the targets for each state and letter start, and at last where they end.
    starts: Vec<u32>,
    targets: Vec<StateId>,
    first_states: Vec<StateId>,
    /// Space for a step to work in.
    is_reached: FixedBitSet,
    reached: Vec<StateId>,
}

impl Guesser {
    /// Also gives, for each state, whether it accepts.
    fn new(
        automata: &[&Automaton],
        shown: &Alphabet,
        budget: &Budget,
    ) -> Solved<(Self, Vec<bool>)> {
        let (mut starts, mut targets) = (vec![0], Vec::new());
        let (mut first_states, mut accepting) = (Vec::new(), Vec::new());
        for automaton in automata {
            let shared = automaton.alphabet.only(|track| shown.tracks.contains(&track));
            let mut fitting = vec![Vec::new(); shared.size];
            for (letter, seen) in automaton.alphabet.seen_by(&shared).into_iter().enumerate() {
                fitting[seen].push(letter);
            }
            let (offset, seen) = (accepting.len() as StateId, shown.seen_by(&shared));
            let work = automaton.accepting.len() * shown.size * fitting[0].len();
            if targets.len() + starts.len() + work > 2 * MOST_HELD {
                return Err(too_large());
            }
            budget.spend(3 * work as u64)?;
            for row in automaton.arrows.chunks(automaton.alphabet.size) {
                for &shared_letter in &seen {
                    let all = fitting[shared_letter].iter().map(|&letter| row[letter]);
                    targets.extend(all.filter(|&to| to != DEAD).map(|to| to + offset));
                    starts.push(targets.len() as u32);
                }
            }
            first_states.push(START + offset);
            accepting.extend(&automaton.accepting);
        }
        let is_reached = FixedBitSet::with_capacity(accepting.len());
        let width = shown.size;
        Ok((
            Self { width, starts, targets, first_states, is_reached, reached: Vec::new() },
            accepting,
        ))
    }

    fn step(&mut self, from: &[StateId], letter: usize, budget: &Budget) -> &[StateId] {
        self.reached.clear();
        for &state in from {
            let at = state as usize * self.width + letter;
            for &to in &self.targets[self.starts[at] as usize..self.starts[at + 1] as usize] {
                if !self.is_reached.put(to as usize) {
                    self.reached.push(to);
                }
            }
        }
        self.reached.iter().for_each(|&to| self.is_reached.remove(to as usize));
        self.reached.sort_unstable();
        budget.charge(10 + 4 * from.len() as u64 + 16 * self.reached.len() as u64);
        &self.reached
    }

    /// A hidden number may be longer than those in sight, so any number of their zeros come first.
    /// Each first state stays where it is on zeros, so the set only grows.
    fn start(&mut self, budget: &Budget) -> Solved<States> {
        let mut states = self.first_states.clone();
        loop {
            budget.afford(0)?;
            match self.step(&states, 0, budget) {
                more if more == states => return Ok(states.into()),
                more => states = more.to_vec(),
            }
        }
    }
}

/// A set of states, with a bit for each that rules out most subsets at once.
struct Hashed {
    bits: u128,
    states: States,
}

impl Hashed {
    fn bits(states: &[StateId]) -> u128 {
        states.iter().fold(0, |bits, state| bits | 1 << (state % u128::BITS))
    }

    fn is_within(&self, bits: u128, states: &[StateId]) -> bool {
        let mut larger = states.iter();
        self.bits & !bits == 0
            && self.states.iter().all(|state| larger.find(|&other| other >= state) == Some(state))
    }
}

impl Automaton {
    /// The tuples of its other numbers for which there are some numbers on the hidden tracks.
    pub(crate) fn hiding(
        &self,
        is_hidden: impl Fn(Track) -> bool,
        budget: &Budget,
    ) -> Solved<Self> {
        let shown = self.alphabet.only(|track| !is_hidden(track));
        if shown == self.alphabet {
            return Ok(self.clone());
        }
        let (mut guesser, accepting) = Guesser::new(&[self], &shown, budget)?;
        let (start, mut held) = (guesser.start(budget)?, 0);
        let step = |states: &States, letter: usize| {
            held += if letter == 0 { states.len() } else { 0 };
            let reached = guesser.step(states, letter, budget);
            (!reached.is_empty() && held <= MOST_HELD / 4).then(|| reached.into())
        };
        let accepts = |states: &States| states.iter().any(|&state| accepting[state as usize]);
        let all = Self::explored(shown, start, step, accepts, budget)?;
        if held > MOST_HELD / 4 { Err(too_large()) } else { all.minimised(budget) }
    }

    /// Whether each of its tuples is in one of `others`, with some numbers on their other tracks.
    ///
    /// Hiding those tracks could take far more states. This search for a tuple that is not covered
    /// drops any set of states that holds an earlier one, since the smaller set fails sooner.
    pub(crate) fn is_covered_by(&self, others: &[&Self], budget: &Budget) -> Solved<bool> {
        let (mut guesser, accepting) = Guesser::new(others, &self.alphabet, budget)?;
        let mut least_sets: Vec<Vec<Hashed>> = self.accepting.iter().map(|_| Vec::new()).collect();
        let (mut waiting, mut held) = (VecDeque::from([(START, guesser.start(budget)?)]), 0);
        while let Some((state, states)) = waiting.pop_front() {
            if self.accepts_at(state) && !states.iter().any(|&it| accepting[it as usize]) {
                return Ok(false);
            }
            for (letter, &next) in self.row(state).iter().enumerate().filter(|(_, to)| **to != DEAD)
            {
                let (reached, earlier) =
                    (guesser.step(&states, letter, budget), &mut least_sets[next as usize]);
                let bits = Hashed::bits(reached);
                let smaller = earlier.iter().position(|it| it.is_within(bits, reached));
                budget.spend(6 * smaller.unwrap_or(2 * earlier.len()) as u64)?;
                if smaller.is_none() {
                    let new = Hashed { bits, states: reached.into() };
                    held += 16 + reached.len();
                    earlier.retain(|it| !new.is_within(it.bits, &it.states));
                    waiting.push_back((next, Rc::clone(&new.states)));
                    earlier.push(new);
                }
            }
            if held > MOST_HELD {
                return Err(too_large());
            }
        }
        Ok(true)
    }
}
