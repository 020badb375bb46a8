//! The automata for what a person types: a guess, a formula for the values, or a case of a strategy.

use super::choice::Choice;
use super::formula::{Builder, Formula, TRUE, all, any, equal};
use super::number::has_easy_power;
use super::translator::{Doubt, Lean, Translator};
use super::{Scale, VALUE, Values, left_in, position_tracks};
use crate::automata::{Automaton, Numeration, Track};
use crate::game::{Budget, Solved};
use crate::syntax::{Condition, Expr, MAX_PILE, Piecewise};

/// What automata make of something, or else the term that stood in the way.
pub(crate) type Stated<T> = Solved<Result<T, Doubt>>;

/// One case of a strategy.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveCase {
    /// Without one, it is for all that the cases before it have left.
    pub(crate) guard: Option<Condition>,
    /// The numbers of each part that the move leaves.
    pub(crate) parts: Vec<Vec<Condition>>,
}

/// The set on `tracks`, if its wide translation is the same as its narrow one. The variables are
/// the first `count` numbers of a position.
fn exactly(
    (count, tracks): (usize, &[Track]),
    numeration: Numeration,
    budget: &Budget,
    translate: impl Fn(&mut Translator<'_>, Lean) -> Solved<Formula>,
) -> Stated<Automaton> {
    let mut builder = Builder::new(numeration, budget);
    let translated = |lean: Lean| {
        let mut translator = Translator::of_positions(count, numeration, 2, budget);
        translate(&mut translator, lean).map(|formula| (formula, translator.doubts))
    };
    let (wide, doubts) = translated(Lean::Wide)?;
    let elsewhere = doubts.iter().find(|doubt| doubt.better.is_some_and(|it| it != numeration));
    if let Some(doubt) = elsewhere {
        return Ok(Err(doubt.clone()));
    }
    let wide = builder.on(tracks, &wide)?;
    Ok(match doubts.into_iter().min_by_key(|doubt| doubt.better.is_some()) {
        Some(doubt) if builder.on(tracks, &translated(Lean::Narrow)?.0)? != wide => Err(doubt),
        _ => Ok(wide),
    })
}

impl<'a> Translator<'a> {
    /// The first variables are the numbers of a position.
    fn of_positions(
        count: usize,
        numeration: Numeration,
        modulus: i16,
        budget: &'a Budget,
    ) -> Self {
        let mut translator = Self::new(numeration, modulus, budget);
        (0..)
            .zip(position_tracks(count))
            .for_each(|(variable, track)| translator.let_be(variable, track));
        translator
    }

    fn condition(&mut self, condition: &Condition, lean: Lean) -> Solved<Formula> {
        let test = self.open(condition);
        let Some((letter, least)) = condition.unknown() else { return self.truth(test, lean) };
        // Its last letter takes the place of one that it does not use.
        let taken = self.meanings[letter].clone();
        let choice = Choice { letter, from: &Expr::Number(least), to: None };
        let formula =
            self.for_some(&[choice], &test.conjuncts(), lean, &|this| this.truth(test, lean));
        self.meanings[letter] = taken;
        formula
    }
}

/// The positions of `count` numbers in which a condition holds.
pub(crate) fn stated(
    condition: &Condition,
    count: usize,
    numeration: Numeration,
    budget: &Budget,
) -> Stated<Automaton> {
    exactly((count, &position_tracks(count)), numeration, budget, |this, lean| {
        this.condition(condition, lean)
    })
}

/// The narrow set and the wide one, whether or not they are the same.
#[cfg(test)]
pub(crate) fn bracketed(
    condition: &Condition,
    count: usize,
    (numeration, modulus): (Numeration, i16),
    budget: &Budget,
) -> Solved<[Automaton; 2]> {
    let leaning = |lean| {
        let formula = Translator::of_positions(count, numeration, modulus, budget)
            .condition(condition, lean)?;
        Builder::new(numeration, budget).on(&position_tracks(count), &formula)
    };
    Ok([leaning(Lean::Narrow)?, leaning(Lean::Wide)?])
}

/// The values that a formula gives. Where it gives none, or a negative one, a position has none.
pub(crate) fn stated_values(
    formula: &Piecewise,
    count: usize,
    numeration: Numeration,
    budget: &Budget,
) -> Stated<Values> {
    let terms = || formula.pieces.iter().map(|piece| piece.term.expr());
    let scale = match terms().all(has_easy_power) && terms().any(Expr::varies) {
        true => Scale::Exponent,
        false => Scale::Plain,
    };
    let tracks = [position_tracks(count), vec![VALUE]].concat();
    let graph = exactly((count, &tracks), numeration, budget, |this, lean| {
        let (mut pieces, mut is_left) = (Vec::new(), TRUE);
        for piece in &formula.pieces {
            let term = this.open(&piece.term);
            let value = |this: &mut Translator<'_>| match scale {
                Scale::Plain => this.numbers([term]),
                Scale::Exponent => Ok(vec![this.two_to_the(term)?]),
            };
            let is_value = this.about(lean, value, |_, value| Ok(equal(&value[0], VALUE)))?;
            let mut guard =
                |lean| piece.guard.as_ref().map_or(Ok(TRUE), |it| this.condition(it, lean));
            pieces.push(all([is_left.clone(), guard(lean)?, is_value]));
            is_left = all([is_left, !guard(!lean)?]);
        }
        Ok(any(pieces))
    })?;
    Ok(match graph {
        Ok(graph) => Ok(Values::of_graph(graph, scale, budget)?),
        Err(doubt) => Err(doubt),
    })
}

impl MoveCase {
    /// The index of the first case whose guard holds.
    pub(crate) fn first_for(cases: &[Self], numbers: &[u64]) -> Option<usize> {
        cases.iter().position(|case| {
            case.guard.as_ref().is_none_or(|guard| guard.holds(numbers) == Ok(true))
        })
    }

    /// The numbers of each part that it leaves, unless one is negative or makes no sense.
    pub(crate) fn left(&self, numbers: &[u64]) -> Option<Vec<Vec<u64>>> {
        let number = |term: &Condition| {
            u64::try_from(term.value(numbers).ok()?).ok().filter(|&it| it <= MAX_PILE)
        };
        self.parts.iter().map(|terms| terms.iter().map(number).collect()).collect()
    }

    /// Ties each position to the parts that this case would leave, whether or not that is a move.
    pub(super) fn relation(
        &self,
        count: usize,
        numeration: Numeration,
        budget: &Budget,
    ) -> Stated<Automaton> {
        exactly((count, &position_tracks(count)), numeration, budget, |this, lean| {
            let mut results = Vec::new();
            for (part, terms) in self.parts.iter().enumerate() {
                for (term, track) in terms.iter().zip(position_tracks(count)) {
                    let term = this.open(term);
                    results.push(this.is(term, &left_in(part, track).into(), lean)?);
                }
            }
            Ok(all(results))
        })
    }
}
