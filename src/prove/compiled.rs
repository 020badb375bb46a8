//! A game's moves as automata, each of which reads a position beside what a move leaves of it.

use std::sync::Arc;

use itertools::Itertools;

use super::choice::Choice;
use super::formula::{Builder, FALSE, Formula, TRUE, all, any, equal, less};
use super::translator::{Doubt, Lean, Meaning, Translator, extreme, filled, just};
use super::{Setting, Source, Values, Way, is_of_position, left_in, position_tracks};
use crate::automata::{Automaton, Form, Numbers, Numeration, Track};
use crate::game::{Budget, Solved};
use crate::syntax::{Ends, Expr, Invention, Letter, MAX_PILE, Material, Op};

/// The moves of one [`Way`].
pub(super) struct Relation {
    pub(super) parts: usize,
    /// It holds every move.
    pub(super) wide: Automaton,
    /// It holds only moves. There is none if it would be the same.
    narrow: Option<Automaton>,
}

impl Relation {
    pub(super) fn leaning(&self, lean: Lean) -> &Automaton {
        self.narrow.as_ref().filter(|_| lean == Lean::Narrow).unwrap_or(&self.wide)
    }
}

pub(super) struct Compiled {
    /// The positions that claims are about. No move leaves them.
    pub(super) domain: Automaton,
    pub(super) relations: Vec<Relation>,
    /// A term that keeps the wide moves apart from the narrow ones.
    pub(super) doubt: Option<Doubt>,
}

/// What a move should leave.
#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    Among(&'a Automaton),
    Worth(&'a Values, u64),
}

/// Some of the moves from one position that have an aim, each as the numbers of the parts it leaves.
pub(crate) struct Reached {
    pub(crate) surely: Vec<Vec<Numbers>>,
    /// These have the aim too, but the prover cannot tell whether the rules allow them.
    pub(crate) perhaps: Vec<Vec<Numbers>>,
    /// Whether the two lists hold every such move.
    pub(crate) is_all: bool,
}

fn forms(tracks: impl IntoIterator<Item = Track>) -> Vec<Form> {
    tracks.into_iter().map(Form::from).collect()
}

fn at(forms: &[Form], places: &[usize]) -> Vec<Form> {
    places.iter().map(|&place| forms[place].clone()).collect()
}

fn are_equal<'f>(these: &[Form], those: impl IntoIterator<Item = &'f Form>) -> Formula {
    all(these.iter().zip(those).map(|(a, b)| equal(a, b)))
}

impl Translator<'_> {
    fn let_piles_be(&mut self, piles: &[Form]) {
        let differ = |[a, b]: [&Form; 2]| any([equal(a, 0), !equal(a, b)]);
        let meanings = [
            (Letter::TOTAL, Meaning::Number(just(piles.iter().cloned().sum::<Form>()))),
            (Letter::COUNT, Meaning::Number(filled(piles))),
            (Letter::LARGEST, Meaning::Number(extreme(piles, true))),
            (Letter::DISTINCT, Meaning::Truth(all(piles.iter().array_combinations().map(differ)))),
        ];
        for (letter, meaning) in meanings {
            self.meanings[letter.index()] = meaning;
        }
    }

    /// That one of a rule's endings of this kind holds in a state.
    fn ends(
        &mut self,
        rule: &Invention,
        ends: Ends,
        state: &[Form],
        lean: Lean,
    ) -> Solved<Formula> {
        match rule.material {
            Material::Piles => self.let_piles_be(state),
            _ => rule
                .names()
                .iter()
                .zip(state)
                .for_each(|(name, form)| self.let_be(name.index(), form)),
        }
        let endings = rule.endings.iter().filter(|ending| ending.ends == ends);
        let tests = endings.map(|ending| {
            let test = self.open(ending.condition.as_ref());
            self.truth(test, lean)
        });
        tests.process_results(|tests| any(tests))
    }

    /// That some choice in a position gives these results.
    fn gives(&mut self, way: &Way, from: &[Form], results: &[Form], lean: Lean) -> Solved<Formula> {
        let (clause, own) = (way.clause(), at(from, &way.own_places()));
        let is_over = all([
            self.ends(&way.rule, Ends::Win, &own, !lean)?,
            !self.ends(&way.rule, Ends::Lose, &own, lean)?,
        ]);
        let mut facts = vec![!is_over];
        for (letter, &place) in clause.pattern.iter().zip(&way.picked) {
            self.let_be(letter.index(), &from[place]);
            facts.extend(way.is_of_piles().then(|| less(0, &from[place])));
        }
        let ranges = clause.every_range();
        let choices = ranges.iter().map(|range| Choice {
            letter: range.letter.index(),
            from: range.from.as_ref().expr(),
            to: range.to.as_ref().map(|to| to.as_ref().expr()),
        });
        let tests =
            clause.condition.iter().flat_map(|it| it.as_ref().expr().conjuncts()).collect_vec();
        // The solver may overlook that every number divides 0 where all the numbers are 0.
        let divides = |it: &Expr| matches!(it, Expr::Run(_, rest) if rest.iter().any(|it| it.0 == Op::Divides));
        if lean == Lean::Narrow && tests.iter().any(|test| test.has(&divides, &|_| true)) {
            facts.push(less(0, own.iter().cloned().sum::<Form>()));
        }
        self.open(clause.results[0][0].as_ref());
        facts.push(self.for_some(&choices.collect_vec(), &tests, lean, &|this| {
            let mut needs = Vec::new();
            if let Some(condition) = &clause.condition {
                let test = this.open(condition.as_ref());
                needs.push(this.truth(test, lean)?);
            }
            for (term, result) in clause.results.iter().flatten().zip(results) {
                let term = this.open(term.as_ref());
                needs.push(this.is(term, result, lean)?);
            }
            Ok(all(needs))
        })?);
        Ok(all(facts))
    }

    fn way(&mut self, way: &Way, size: usize, lean: Lean) -> Solved<Formula> {
        let from = forms(position_tracks(size));
        let mut results = vec![Form::default(); way.clause().results.iter().flatten().count()];
        let mut facts = Vec::new();
        for (part, sources) in way.parts.iter().enumerate() {
            let to = forms(position_tracks(size).into_iter().map(|track| left_in(part, track)));
            for (place, source) in sources.iter().enumerate() {
                match *source {
                    Source::Result(index) => results[index] = to[place].clone(),
                    Source::Kept => facts.push(equal(&from[place], &to[place])),
                    Source::Empty => facts.push(equal(&to[place], 0)),
                }
                if *source != Source::Kept && !way.picked.contains(&place) {
                    facts.push(equal(&from[place], 0));
                }
            }
            facts.push(!self.ends(&way.rule, Ends::Lose, &at(&to, &way.own_places()), !lean)?);
            let is_unchanged = match way.parts.len() {
                1 if way.is_of_piles() => {
                    any(to.iter().permutations(size).map(|order| are_equal(&from, order)))
                }
                1 => are_equal(&at(&from, &way.picked), &at(&to, &way.picked)),
                _ => FALSE,
            };
            facts.push(!is_unchanged);
        }
        Ok(all([self.gives(way, &from, &results, lean)?].into_iter().chain(facts)))
    }

    /// That a move among piles leaves more of them than there are places.
    fn overflow(&mut self, way: &Way, size: usize) -> Solved<Formula> {
        let from = forms(position_tracks(size));
        let results = forms(way.clause().results.iter().map(|_| self.fresh()).collect_vec());
        let kept = (0..size).filter(|place| !way.picked.contains(place)).collect_vec();
        let piles = [at(&from, &kept), results.clone()].concat();
        let too_many =
            filled(&piles).into_iter().map(|it| all([less(size as i64, it.value), it.facts]));
        let is_barred = self.ends(&way.rule, Ends::Lose, &piles, Lean::Narrow)?;
        Ok(all([any(too_many), !is_barred, self.gives(way, &from, &results, Lean::Wide)?]))
    }

    /// The positions in which no `lose if` holds. If that cannot be told in every numeration, or
    /// the game is one of piles that shrink, the domain is all tuples instead.
    pub(super) fn domain(
        setting: &Setting,
        rules: &[Arc<Invention>],
        budget: &Budget,
    ) -> Solved<Option<Formula>> {
        let ([rule], false) = (rules, setting.games[0].is_pile()) else { return Ok(Some(TRUE)) };
        let mut unbarred = TRUE;
        for numeration in [Numeration::Pell, Numeration::BINARY] {
            let mut translator = Translator::new(numeration, 2, budget);
            unbarred = !translator.ends(
                rule,
                Ends::Lose,
                &forms(position_tracks(setting.size)),
                Lean::Wide,
            )?;
            if !translator.doubts.is_empty() {
                return Ok(None);
            }
        }
        Ok(Some(unbarred))
    }
}

/// Whether some move may leave more piles than `size`.
pub(super) fn can_overflow(ways: &[Way], size: usize, budget: &Budget) -> Solved<bool> {
    let growing = ways
        .iter()
        .filter(|way| way.is_of_piles() && way.clause().results.len() > way.picked.len());
    for way in growing.unique_by(|way| std::ptr::from_ref(way.clause())) {
        let overflow = Translator::new(Numeration::BINARY, 2, budget).overflow(way, size)?;
        if !Builder::new(Numeration::BINARY, budget).build(&overflow)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Compiled {
    pub(super) fn new(
        (ways, size, domain): (&[Way], usize, &Formula),
        (numeration, modulus): (Numeration, i16),
        budget: &Budget,
    ) -> Solved<Self> {
        let (mut builder, position) = (Builder::new(numeration, budget), position_tracks(size));
        let (mut relations, mut doubts) = (Vec::new(), Vec::new());
        for way in ways {
            let left = (0..way.parts.len())
                .flat_map(|part| position.iter().map(move |&it| left_in(part, it)));
            let tracks = position.iter().copied().chain(left).collect_vec();
            let mut built = |lean: Lean| -> Solved<_> {
                let mut translator = Translator::new(numeration, modulus, budget);
                let formula = translator.way(way, size, lean)?;
                Ok((builder.on(&tracks, &formula)?, translator.doubts))
            };
            let (wide, own_doubts) = built(Lean::Wide)?;
            let narrow = if own_doubts.is_empty() { None } else { Some(built(Lean::Narrow)?.0) };
            let narrow = narrow.filter(|narrow| *narrow != wide);
            doubts.extend(own_doubts.into_iter().filter(|_| narrow.is_some()));
            relations.push(Relation { parts: way.parts.len(), wide, narrow });
        }
        let doubt =
            doubts.into_iter().min_by_key(|doubt| doubt.better.is_none_or(|it| it == numeration));
        Ok(Self { domain: builder.on(&position, domain)?, relations, doubt })
    }

    pub(super) fn splits(&self) -> bool {
        self.relations.iter().any(|relation| relation.parts > 1)
    }

    /// Relations that between them hold the moves with an aim. A set is no aim for a split.
    pub(super) fn aiming(
        &self,
        aim: Aim<'_>,
        lean: Lean,
        budget: &Budget,
    ) -> Solved<Vec<Automaton>> {
        let mut found = Vec::new();
        for relation in &self.relations {
            let moves = relation.leaning(lean);
            let aims = match aim {
                Aim::Among(set) => vec![vec![set.renamed(|track| left_in(0, track), budget)?]],
                Aim::Worth(values, value) => values.sums_worth(relation.parts, value, budget)?,
            };
            for needs in aims {
                found.push(
                    needs.iter().try_fold(moves.clone(), |moves, need| moves.and(need, budget))?,
                );
            }
        }
        found.retain(|moves| !moves.is_empty());
        Ok(found)
    }

    /// Up to `most` moves of each kind. Those that leave a number past the limit are not listed.
    pub(super) fn reached(
        &self,
        from: &[u64],
        aim: Aim<'_>,
        most: usize,
        budget: &Budget,
    ) -> Solved<Reached> {
        let mut is_all = true;
        let mut listed = |lean: Lean| -> Solved<Vec<Vec<Numbers>>> {
            let mut all = Vec::new();
            for moves in self.aiming(aim, lean, budget)? {
                let range = |track: &Track| match is_of_position(*track) {
                    true => from[track.0 as usize]..=from[track.0 as usize],
                    false => 0..=u64::MAX / 2,
                };
                let members =
                    moves.members(&moves.tracks().iter().map(range).collect_vec(), budget)?;
                // A split may come in either order.
                let wanted = 2 * most + 1;
                let first = members.ascending().take(wanted).collect_vec();
                budget.spend(8_000 * first.len() as u64)?;
                is_all &= first.len() < wanted
                    && first.iter().flatten().all(|&number| number <= MAX_PILE);
                let parts = |numbers: &Numbers| {
                    numbers[from.len()..]
                        .chunks(from.len())
                        .map(Numbers::from)
                        .sorted()
                        .collect_vec()
                };
                all.extend(
                    first
                        .iter()
                        .filter(|it| it.iter().all(|&number| number <= MAX_PILE))
                        .map(parts),
                );
            }
            Ok(all.into_iter().unique().collect())
        };
        let surely = listed(Lean::Narrow)?;
        let mut perhaps = if self.doubt.is_some() { listed(Lean::Wide)? } else { Vec::new() };
        perhaps.retain(|it| !surely.contains(it));
        Ok(Reached { surely, perhaps, is_all })
    }
}
