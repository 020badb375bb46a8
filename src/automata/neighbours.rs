//! Going quickly through all that a relation ties to one tuple, again and again.

use super::automaton::{DEAD, START, StateId};
use super::{Automaton, Numeration, Track};

/// A relation between two tuples of up to three binary numbers, of which one will be given.
pub(crate) struct Neighbours {
    /// For each state and each letter of the given tuple, the letters of the other, and where they lead.
    arrows: Vec<Vec<(u8, StateId)>>,
    given_letters: usize,
    accepting: Vec<bool>,
    /// For each state and each number of digits left, the last question to which it had no answer.
    fruitless: Vec<u32>,
    question: u32,
}

/// What stays the same during one question.
struct Question<'a, F> {
    /// The given tuple's letters, from the units up.
    letters: [u8; 64],
    side: u64,
    visit: &'a mut F,
    steps: u64,
}

impl Neighbours {
    pub(crate) fn new(relation: &Automaton, is_given: impl Fn(Track) -> bool) -> Self {
        assert_eq!(relation.numeration(), Numeration::BINARY);
        let (given, other) =
            (relation.alphabet.only(&is_given), relation.alphabet.only(|it| !is_given(it)));
        let (as_given, as_other) =
            (relation.alphabet.seen_by(&given), relation.alphabet.seen_by(&other));
        let mut arrows = vec![Vec::new(); relation.accepting.len() * given.size];
        for (state, row) in relation.arrows.chunks(relation.alphabet.size).enumerate() {
            for (letter, &to) in row.iter().enumerate().filter(|(_, to)| **to != DEAD) {
                arrows[state * given.size + as_given[letter]].push((as_other[letter] as u8, to));
            }
        }
        let (accepting, fruitless) =
            (relation.accepting.clone(), vec![0; relation.accepting.len() * 64]);
        Self { arrows, given_letters: given.size, accepting, fruitless, question: 0 }
    }

    /// Gives `visit` each tuple that is tied to `given`. The numbers of both are below `side`.
    /// Returns the steps that it took.
    pub(crate) fn each(
        &mut self,
        given: [u64; 3],
        side: u64,
        visit: &mut impl FnMut([u64; 3]),
    ) -> u64 {
        let length = side.next_power_of_two().ilog2().max(1) as usize;
        let mut letters = [0; 64];
        for (bit, letter) in letters[..length].iter_mut().enumerate() {
            *letter = given.iter().rfold(0, |rest, number| 2 * rest + (number >> bit & 1) as u8);
        }
        self.question += 1;
        let mut question = Question { letters, side, visit, steps: 0 };
        self.walk(START, length - 1, [0; 3], &mut question);
        8 * question.steps + 30
    }

    /// Chooses the digits from place `bit` down. Returns whether some choice might be accepted.
    fn walk<F: FnMut([u64; 3])>(
        &mut self,
        state: StateId,
        bit: usize,
        higher: [u64; 3],
        question: &mut Question<'_, F>,
    ) -> bool {
        let memo = state as usize * 64 + bit;
        if self.fruitless[memo] == self.question {
            return false;
        }
        let row = state as usize * self.given_letters + usize::from(question.letters[bit]);
        let mut is_fruitful = false;
        for index in 0..self.arrows[row].len() {
            let (letter, to) = self.arrows[row][index];
            let numbers =
                [0, 1, 2].map(|track| higher[track] | u64::from(letter >> track & 1) << bit);
            question.steps += 1;
            is_fruitful |= if numbers.iter().any(|&number| number >= question.side) {
                true
            } else if bit > 0 {
                self.walk(to, bit - 1, numbers, question)
            } else {
                self.accepting[to as usize].then(|| (question.visit)(numbers)).is_some()
            };
        }
        if !is_fruitful {
            self.fruitless[memo] = self.question;
        }
        is_fruitful
    }
}
