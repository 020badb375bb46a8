//! Merging the states that no string tells apart, by Moore's method.

use rustc_hash::FxHashMap;

use super::Automaton;
use super::automaton::{DEAD, START, StateId};
use crate::game::{Budget, Solved};

/// The arrows that do not lead to the dead state. In a relation between several numbers they are few.
struct LiveArrows {
    /// Where each state's arrows start, and at last where they end.
    starts: Vec<usize>,
    /// A letter, and where it leads.
    all: Vec<(u32, StateId)>,
}

impl LiveArrows {
    fn new(automaton: &Automaton, is_live: impl Fn(StateId) -> bool) -> Self {
        let (mut starts, mut all) = (vec![0], Vec::new());
        for row in automaton.arrows.chunks(automaton.alphabet.size) {
            all.extend((0..).zip(row.iter().copied()).filter(|&(_, to)| to != DEAD && is_live(to)));
            starts.push(all.len());
        }
        Self { starts, all }
    }

    fn of(&self, state: usize) -> &[(u32, StateId)] {
        &self.all[self.starts[state]..self.starts[state + 1]]
    }
}

impl Automaton {
    /// For each state, whether something is accepted from it.
    fn live_states(&self) -> Vec<bool> {
        const END: u32 = u32::MAX;
        // The arrows into each state, as lists that are linked through one vector.
        let (mut latest, mut links) = (vec![END; self.accepting.len()], Vec::new());
        for (from, row) in self.arrows.chunks(self.alphabet.size).enumerate() {
            for &to in row.iter().filter(|&&to| to != DEAD) {
                links.push((from as u32, latest[to as usize]));
                latest[to as usize] = links.len() as u32 - 1;
            }
        }
        let mut is_live = self.accepting.clone();
        let mut waiting: Vec<usize> = (0..is_live.len()).filter(|&state| is_live[state]).collect();
        while let Some(state) = waiting.pop() {
            let mut link = latest[state];
            while let Some(&(from, earlier)) = links.get(link as usize) {
                if !std::mem::replace(&mut is_live[from as usize], true) {
                    waiting.push(from as usize);
                }
                link = earlier;
            }
        }
        is_live
    }

    /// For each state, a number that it shares with just those that accept the same strings.
    fn classes(&self, arrows: &LiveArrows, budget: &Budget) -> Solved<Vec<u32>> {
        let mut classes: Vec<u32> = self.accepting.iter().map(|&accepts| accepts.into()).collect();
        let (mut count, mut arrows_to_classes) = (0, arrows.all.clone());
        loop {
            budget.spend(30 * classes.len() as u64 + 4 * arrows.all.len() as u64)?;
            for (to_class, (_, to)) in arrows_to_classes.iter_mut().zip(&arrows.all) {
                to_class.1 = classes[*to as usize];
            }
            let mut finer = FxHashMap::with_capacity_and_hasher(2 * count, Default::default());
            for (state, class) in classes.iter_mut().enumerate() {
                let row = &arrows_to_classes[arrows.starts[state]..arrows.starts[state + 1]];
                let unused = finer.len() as u32;
                *class = *finer.entry((*class, row)).or_insert(unused);
            }
            if finer.len() == count || finer.len() == classes.len() {
                return Ok(classes);
            }
            count = finer.len();
        }
    }

    pub(super) fn minimised(self, budget: &Budget) -> Solved<Self> {
        budget.spend(400 + 3 * self.arrows.len() as u64)?;
        let is_live = self.live_states();
        let live = LiveArrows::new(&self, |state| is_live[state as usize]);
        let classes = self.classes(&live, budget)?;

        // The classes are numbered in the order in which a walk from the start meets them.
        let (width, mut ids) = (self.alphabet.size, vec![DEAD; classes.len()]);
        ids[classes[START as usize] as usize] = START;
        let mut examples = vec![START as usize];
        let (mut arrows, mut accepting) = (vec![DEAD; width], vec![false]);
        while let Some(&example) = examples.get(accepting.len() - 1) {
            let row = arrows.len();
            arrows.resize(row + width, DEAD);
            for &(letter, to) in live.of(example) {
                let id = &mut ids[classes[to as usize] as usize];
                if *id == DEAD {
                    examples.push(to as usize);
                    *id = examples.len() as StateId;
                }
                arrows[row + letter as usize] = *id;
            }
            accepting.push(self.accepting[example]);
        }
        Ok(Self { alphabet: self.alphabet, arrows, accepting })
    }
}
