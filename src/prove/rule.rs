//! Translating the clauses and the endings of a rule.

use std::sync::Arc;

use itertools::Itertools;

use super::choice::{Body, Choice};
use super::formula::{Builder, FALSE, Formula, TRUE, all, any, equal, less};
use super::translator::{Lean, Meaning, Translator, extreme, filled, just};
use super::{Setting, Source, Way, left_in, position_tracks};
use crate::automata::{Form, Numeration, Track};
use crate::game::{Budget, Solved};
use crate::syntax::{Ends, Expr, Invention, Letter, Loop, Material, Op};

fn forms(tracks: impl IntoIterator<Item = Track>) -> Vec<Form> {
    tracks.into_iter().map(Form::from).collect()
}

fn at(forms: &[Form], places: &[usize]) -> Vec<Form> {
    places.iter().map(|&place| forms[place].clone()).collect()
}

fn are_equal<'f>(these: &[Form], those: impl IntoIterator<Item = &'f Form>) -> Formula {
    all(these.iter().zip(those).map(|(a, b)| equal(a, b)))
}

impl<'a> Translator<'a> {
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

    fn let_state_be(&mut self, rule: &Invention, state: &[Form]) {
        match rule.material {
            Material::Piles => self.let_piles_be(state),
            _ => rule
                .names()
                .iter()
                .zip(state)
                .for_each(|(name, form)| self.let_be(name.index(), form)),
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
        self.let_state_be(rule, state);
        let endings = rule.endings.iter().filter(|ending| ending.ends == ends);
        let tests = endings.map(|ending| {
            let test = self.open(ending.condition.as_ref());
            self.truth(test, lean)
        });
        tests.process_results(|tests| any(tests))
    }

    /// That a position lets the mover use a clause, with some choice that makes `body` true.
    fn chooses(
        &mut self,
        way: &Way,
        from: &[Form],
        lean: Lean,
        body: Body<'_, 'a>,
    ) -> Solved<Formula> {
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
        self.open(clause.results[0][0].as_ref());
        facts.push(self.for_some(&choices.collect_vec(), &tests, lean, body)?);
        Ok(all(facts))
    }

    /// That some choice in a position gives these results.
    fn gives(&mut self, way: &Way, from: &[Form], results: &[Form], lean: Lean) -> Solved<Formula> {
        let clause = way.clause();
        let gives = self.chooses(way, from, lean, &|this| {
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
        })?;
        // The solver may overlook that every number divides 0 where all the numbers are 0.
        let divides = |it: &Expr| matches!(it, Expr::Run(_, rest) if rest.iter().any(|it| it.0 == Op::Divides));
        let has_divisors =
            clause.condition.iter().any(|it| it.as_ref().expr().has(&divides, &|_| true));
        let total: Form = at(from, &way.own_places()).into_iter().sum();
        Ok(all([gives, if lean == Lean::Narrow && has_divisors { less(0, total) } else { TRUE }]))
    }

    /// That working out a clause or an ending in a position may divide by zero, or the like.
    fn makes_no_sense(&mut self, way: &Way, size: usize) -> Solved<Formula> {
        let (clause, from) = (way.clause(), forms(position_tracks(size)));
        let tests =
            clause.condition.iter().flat_map(|it| it.as_ref().expr().conjuncts()).collect_vec();
        let in_the_clause = self.chooses(way, &from, Lean::Wide, &|this| {
            // Each piece of the condition is reached only if those before it hold.
            let mut fails =
                this.may_fail(clause.results.iter().flatten().map(|it| it.as_ref().expr()))?;
            for test in tests.iter().rev() {
                let goes_on = if fails == FALSE {
                    FALSE
                } else {
                    all([this.truth(test, Lean::Wide)?, fails])
                };
                fails = any([this.may_fail([test])?, goes_on]);
            }
            Ok(any([
                fails,
                this.may_fail(
                    clause.loops.iter().flat_map(Loop::ends).map(|it| it.as_ref().expr()),
                )?,
            ]))
        })?;
        self.let_state_be(&way.rule, &at(&from, &way.own_places()));
        let in_an_ending =
            self.may_fail(way.rule.endings.iter().map(|it| it.condition.as_ref().expr()))?;
        Ok(any([in_the_clause, in_an_ending]))
    }

    pub(super) fn way(&mut self, way: &Way, size: usize, lean: Lean) -> Solved<Formula> {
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

/// A clause that may make no sense in some position, as when it divides by zero there.
pub(super) fn senseless_clause(
    ways: &[Way],
    size: usize,
    budget: &Budget,
) -> Solved<Option<String>> {
    for way in ways {
        let fails = Translator::new(Numeration::BINARY, 2, budget).makes_no_sense(way, size)?;
        if !Builder::new(Numeration::BINARY, budget).build(&fails)?.is_empty() {
            return Ok(Some(way.clause().to_string()));
        }
    }
    Ok(None)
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
