//! Guessing the P-positions of one number a stretch at a time, where the rules name a far threshold.
//!
//! From the first position at which the guess so far is wrong, a few outcomes are worked out, and
//! taken to repeat for ever. The prover then says where that stops being so.

use super::sieve::may_be_p;
use super::table::repeats;
use crate::automata::{Alphabet, Automaton, Form, Numeration, Repeating, Track};
use crate::game::{Budget, Solved};
use crate::prove::{Claim, Measure, Prover, is_of_position};

const MOST_STRETCHES: usize = 150;
/// How many outcomes are worked out. There are more if the last stretch was short.
const FEW: u64 = 48;
const MANY: u64 = 768;
const NUMBER: Track = Track(0);
const DISTANCE: Track = Track(1);

/// One number that every move lowers, or every move raises.
struct Line {
    /// 1 if outcomes are settled from 0 up, and −1 if from the top down.
    direction: i64,
    steps: Automaton,
    may_be_p: Automaton,
}

impl Line {
    /// The numbers whose distance on from `start` is in a set.
    fn on_from(&self, start: u64, distances: &Automaton, budget: &Budget) -> Solved<Automaton> {
        let gap =
            Form::from(NUMBER) - start as i64 - Form::from(DISTANCE).scaled(self.direction as i16);
        Automaton::zero(Numeration::BINARY, &gap, false, budget)?
            .and(distances, budget)?
            .hiding(|it| it == DISTANCE, budget)
    }

    /// `guess` up to `start`, where it first goes wrong, and from there a pattern that is seen to repeat.
    fn mended(
        &self,
        guess: &Automaton,
        start: u64,
        count: u64,
        budget: &Budget,
    ) -> Solved<Option<Automaton>> {
        let anywhere =
            Automaton::trivial(Alphabet::new(Numeration::BINARY, [DISTANCE])?, true, budget)?;
        let settled = guess.without(&self.on_from(start, &anywhere, budget)?, budget)?;
        let targets = settled.renamed(|_| self.steps.tracks()[1], budget)?;
        let wins = self.steps.and(&targets, budget)?.hiding(|it| !is_of_position(it), budget)?;

        let (mut is_p, mut found) = (Vec::new(), Vec::new());
        for number in (0..count as i64)
            .map_while(|distance| start.checked_add_signed(self.direction * distance))
        {
            let reaches = |&p: &u64| {
                budget.charge(120);
                self.steps.contains(&[number, p])
            };
            is_p.push(
                self.may_be_p.contains(&[number])
                    && !wins.contains(&[number])
                    && !found.iter().rev().any(reaches),
            );
            found.extend(is_p[is_p.len() - 1].then_some(number));
        }
        // Where none repeats, the last outcome is taken to go on. The next stretch will mend that.
        let repeating =
            repeats(&is_p).unwrap_or(Repeating { start: is_p.len() as u64 - 1, period: 1 });
        if repeating.start > MANY / 2 && is_p.len() as u64 == count && self.direction > 0 {
            return Ok(None);
        }
        let distances =
            Automaton::repeating(DISTANCE, repeating, |distance| is_p[distance as usize], budget)?;
        settled.or(&self.on_from(start, &distances, budget)?, budget).map(Some)
    }
}

pub(super) fn by_stretches(prover: &Prover, budget: &Budget) -> Solved<Option<Automaton>> {
    let (&[Measure::Weighted([direction, ..])], 1) = (&prover.progress.0[..], prover.setting.size)
    else {
        return Ok(None);
    };
    let Some(steps) = prover.exact_steps(budget)? else { return Ok(None) };
    let may_be_p = may_be_p(prover, &steps, budget)?;
    let steps = Automaton::union(
        steps.into_iter().map(Ok),
        &Alphabet::new(Numeration::BINARY, [NUMBER])?,
        budget,
    )?;
    let mut guess = may_be_p.without(&steps.hiding(|it| !is_of_position(it), budget)?, budget)?;
    let (line, mut last_start) = (Line { direction: direction.into(), steps, may_be_p }, None);
    for _ in 0..MOST_STRETCHES {
        let Some(errors) = prover.first_errors(&Claim::Outcomes(guess.clone()), budget)? else {
            break;
        };
        if errors.is_empty() {
            return Ok(Some(guess));
        }
        let Some(start) = errors.example(budget)?.map(|it| it[0]).filter(|&it| it < 1 << 62) else {
            break;
        };
        let count =
            if last_start.replace(start).is_some_and(|last: u64| last.abs_diff(start) < 2 * MANY) {
                MANY
            } else {
                FEW
            };
        let Some(mended) = line.mended(&guess, start, count, budget)? else { break };
        guess = mended;
    }
    Ok(None)
}
