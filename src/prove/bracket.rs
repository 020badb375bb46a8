//! What is known of the terms that no automaton can work out.
//!
//! Each is exact for small numbers, and otherwise keeps to facts about size and remainders. That
//! is often enough: a divisor of an odd number is odd, and 1 divides every number.

use itertools::{Itertools, iproduct};
use num_integer::gcd;

use super::formula::{
    DigitFact, FALSE, Formula, all, any, at_most, equal, implies, less, multiple,
};
use super::number::{MOST_REMAINDERS, by_remainder, magnitude};
use super::translator::{Cases, Lean, Translator, case, given};
use crate::automata::{Form, Numeration};
use crate::game::Solved;
use crate::syntax::{Expr, NamedSet, Op};

/// Factors, quotients and exponents up to this are worked out exactly.
const SMALL: i16 = 3;
/// So are bases and roots up to this.
const SMALL_BASE: i16 = 6;
/// The members of a named set are listed up to this.
const LISTED: u64 = 100;
/// A product's remainders are a table, which is used up to this modulus.
const SMALL_MODULUS: i16 = 6;

fn leaves(form: impl Into<Form>, rest: i64, modulus: i64) -> Formula {
    multiple(form.into() - rest, modulus)
}

/// The powers of `base`, from its square, on division by `modulus`.
fn powers_modulo(base: i64, modulus: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(base * base % modulus), move |power| Some(power * base % modulus))
}

/// Every remainder that a member above [`LISTED`] can leave. `modulus` is below that.
fn remainders(set: NamedSet, modulus: i64) -> Vec<i64> {
    // Each of these sequences has repeated within so many terms.
    let terms = 0..2 * modulus + 2;
    let all: Vec<i64> = match set {
        NamedSet::Squares => terms.map(|n| n * n).collect(),
        NamedSet::Cubes => terms.map(|n| n * n * n).collect(),
        NamedSet::Triangular => terms.map(|n| n * (n + 1) / 2).collect(),
        NamedSet::Primes => terms.filter(|&n| gcd(n, modulus) == 1).collect(),
        NamedSet::Factorials => terms
            .scan(24, |it, n| Some(*it * (n + 5) % modulus).inspect(|&next| *it = next))
            .collect(),
        NamedSet::Powers(base) => {
            let first = set.members().find(|&power| power > LISTED).unwrap_or(base);
            let [first, base] = [first, base].map(|n| (n % modulus as u64) as i64);
            std::iter::successors(Some(first), |power| Some(power * base % modulus))
                .take(terms.count())
                .collect()
        }
        NamedSet::Fibonacci | NamedSet::Odd | NamedSet::Even => terms.collect(),
    };
    all.into_iter().map(|n| n % modulus).unique().collect()
}

impl Translator<'_> {
    fn divisors(&self) -> impl Iterator<Item = i64> + use<> {
        let modulus = i64::from(self.modulus);
        (1..=modulus).filter(move |divisor| modulus % divisor == 0)
    }

    /// `cases`, where neither number is negative. Nothing is known elsewhere.
    fn if_natural(&mut self, [a, b]: [&Form; 2], cases: Cases, expr: &Expr) -> Cases {
        self.doubt(expr, None);
        let are_natural = all([at_most(0, a), at_most(0, b)]);
        [self.unknown_if(!are_natural.clone(), expr), given(are_natural, cases)].concat()
    }

    pub(super) fn product_bracket(&mut self, a: &Form, b: &Form, expr: &Expr) -> Cases {
        let mut cases = Vec::new();
        for (small, (one, other)) in iproduct!(0..=SMALL, [(a, b), (b, a)]) {
            cases.push(case(other.scaled(small), [equal(one, i64::from(small))]));
        }
        let product = self.fresh();
        let modulus = i64::from(if self.modulus <= SMALL_MODULUS { self.modulus } else { 1 });
        let table = iproduct!(0..modulus, 0..modulus).map(|(i, j)| {
            all([leaves(a, i, modulus), leaves(b, j, modulus), leaves(product, i * j, modulus)])
        });
        let sizes = [a, b]
            .map(|it| all([less(i64::from(SMALL), it), at_most(it.scaled(SMALL + 1), product)]));
        cases.push(case(product, sizes.into_iter().chain([any(table)])));
        self.if_natural([a, b], cases, expr)
    }

    pub(super) fn division_bracket(
        &mut self,
        op: Op,
        number: &Form,
        divisor: &Form,
        expr: &Expr,
    ) -> Cases {
        let mut cases = self.unknown_if(equal(divisor, 0), expr);
        for quotient in 0..=SMALL {
            let rest = number.clone() - divisor.scaled(quotient);
            let facts = [at_most(0, &rest), less(&rest, divisor)];
            cases.push(case(
                if op == Op::Divide { i64::from(quotient).into() } else { rest },
                facts,
            ));
        }
        for small in 1..=2 {
            cases.extend(given(
                equal(divisor, small),
                self.division(op, number, small.into(), expr),
            ));
        }
        let result = Form::from(self.fresh());
        let size = match op {
            Op::Divide => all([less(i64::from(SMALL), &result), at_most(result.scaled(3), number)]),
            _ => less(&result, divisor),
        };
        cases.push(case(
            result,
            [less(2, divisor), at_most(divisor.scaled(SMALL + 1), number), size],
        ));
        self.if_natural([number, divisor], cases, expr)
    }

    pub(super) fn power_bracket(&mut self, base: &Form, exponent: &Form, expr: &Expr) -> Cases {
        let mut cases = vec![case(1, [equal(exponent, 0)]), case(base, [equal(exponent, 1)])];
        let fixed = exponent
            .as_number()
            .and_then(|it| i64::try_from(it).ok())
            .filter(|it| (2..=64).contains(it));
        let exponents = fixed.map_or(2..=i64::from(SMALL), |fixed| fixed..=fixed);
        let mut listed = Vec::new();
        for (small, times) in iproduct!(2..=i64::from(SMALL_BASE), exponents) {
            // A large power would need a large automaton, and the bracket below holds it too.
            if let Some(power) = small.checked_pow(times as u32).filter(|&power| power <= 256) {
                listed.push(all([equal(base, small), equal(exponent, times)]));
                cases.push(case(power, listed.last().cloned()));
            }
        }
        let (power, modulus) = (self.fresh(), i64::from(self.modulus));
        let from = |rest: i64| {
            let (skipped, count) = fixed.map_or((0, modulus), |fixed| (fixed - 2, 1));
            let possible =
                powers_modulo(rest, modulus).skip(skipped as usize).take(count as usize).unique();
            all([leaves(base, rest, modulus), any(possible.map(|it| leaves(power, it, modulus)))])
        };
        let sizes = [
            less(1, base),
            less(1, exponent),
            at_most(base.scaled(2), power),
            less(exponent, power),
        ];
        cases.push(case(
            power,
            sizes.into_iter().chain([!any(listed), any((0..modulus).map(from))]),
        ));
        cases.push(case(base, [at_most(base, 1), less(1, exponent)]));
        self.if_natural([base, exponent], cases, expr)
    }

    pub(super) fn root_bracket(&mut self, number: &Form, expr: &Expr) -> Cases {
        let last = i64::from(SMALL_BASE);
        let exact =
            |root: i64| case(root, [at_most(root * root, number), less(number, (root + 1).pow(2))]);
        let root = Form::from(self.fresh());
        let large = case(&root, [less(last, &root), at_most(root.scaled(SMALL_BASE + 1), number)]);
        self.if_natural([number, number], (0..=last).map(exact).chain([large]).collect(), expr)
    }

    pub(super) fn digit_bracket(
        &mut self,
        number: &Form,
        place: &Form,
        expr: &Expr,
    ) -> Solved<Cases> {
        self.combined(&[magnitude(number)], |this, size| {
            let units = given(equal(place, 1), by_remainder(&size[0], 10, |rest| rest));
            if place.as_number() == Some(1) {
                return Ok(units);
            }
            this.doubt(expr, None);
            let digit = Form::from(this.fresh());
            let higher = case(
                &digit,
                [less(1, place), at_most(&digit, 9), at_most(digit.scaled(10), &size[0])],
            );
            Ok([units, vec![higher], this.unknown_if(less(place, 1), expr)].concat())
        })
    }

    /// Of two numbers from 0 up.
    pub(super) fn gcd_bracket(&mut self, a: &Form, b: &Form, expr: &Expr) -> Cases {
        for (one, other) in [(a, b), (b, a)] {
            if let Some(fixed @ 1..=MOST_REMAINDERS) = one.as_number() {
                return by_remainder(other, fixed, |rest| gcd(rest, fixed as i64));
            }
        }
        self.doubt(expr, None);
        let common = Form::from(self.fresh());
        let shared = self
            .divisors()
            .map(|it| implies(all([multiple(a, it), multiple(b, it)]), multiple(&common, it)));
        let divides_each = [a, b].map(|it| self.may_divide(&common, it));
        let plain = [(a, b), (b, a)].map(|(one, other)| {
            implies(any([equal(one, 0), equal(one, other)]), equal(&common, other))
        });
        vec![case(&common, shared.chain(divides_each).chain(plain))]
    }

    fn may_divide(&self, divisor: &Form, number: &Form) -> Formula {
        let size = all([
            less(0, divisor),
            any([equal(divisor, number), at_most(divisor.scaled(2), number)]),
        ]);
        let factors =
            self.divisors().map(|it| implies(multiple(divisor, it), multiple(number, it)));
        any([equal(number, 0), all(factors.chain([size]))])
    }

    /// Of two numbers from 0 up.
    pub(super) fn divides_bracket(
        &mut self,
        [divisor, number]: [&Form; 2],
        lean: Lean,
        expr: &Expr,
    ) -> Solved<Formula> {
        self.doubt(expr, None);
        let plainly = match lean {
            Lean::Wide => self.may_divide(divisor, number),
            Lean::Narrow => {
                let small_divisor =
                    self.divisors().map(|it| all([equal(divisor, it), multiple(number, it)]));
                any((0..=2).map(|times| equal(divisor.scaled(times), number)).chain(small_divisor))
            }
        };
        if self.numeration != Numeration::BINARY {
            return Ok(plainly);
        }
        // A divisor has no more twos than the number, and a power of 2 needs nothing else.
        let lowest_bits = |this: &mut Self| {
            Ok([divisor, number].map(|it| this.lowest_place(it, Numeration::BINARY, expr)).into())
        };
        let by_twos = self.about(lean, lowest_bits, |_, bits| {
            let has_no_more = any([equal(&bits[1], 0), at_most(&bits[0], &bits[1])]);
            Ok(if lean == Lean::Wide {
                has_no_more
            } else {
                all([has_no_more, equal(&bits[0], divisor), less(0, divisor)])
            })
        })?;
        Ok(if lean == Lean::Wide { all([plainly, by_twos]) } else { any([plainly, by_twos]) })
    }

    pub(super) fn in_named(
        &mut self,
        set: NamedSet,
        number: &Form,
        lean: Lean,
        expr: &Expr,
    ) -> Formula {
        let digits = match set {
            NamedSet::Even => return multiple(number, 2),
            NamedSet::Odd => return leaves(number, 1, 2),
            NamedSet::Fibonacci => Some((Numeration::Zeckendorf, 1)),
            NamedSet::Powers(base) => Numeration::with_power(base.into()),
            _ => None,
        };
        let zero = if set.contains(0) { equal(number, 0) } else { FALSE };
        if let Some((_, zeros)) = digits.filter(|it| it.0 == self.numeration) {
            let is_power = self
                .on_one_track(number, |track| Formula::Digits(DigitFact::SingleOne(track, zeros)));
            return any([zero, is_power]);
        }
        self.doubt(expr, digits.map(|it| it.0));
        let listed = set.members().take_while(|&it| it <= LISTED);
        let is_listed =
            self.on_one_track(number, |track| any(listed.map(|it| equal(track, it as i64))));
        if lean == Lean::Narrow {
            return any([zero, is_listed]);
        }
        let modulus = i64::from(self.modulus);
        let fits =
            any(remainders(set, modulus).into_iter().map(|rest| leaves(number, rest, modulus)));
        let negative = if set == NamedSet::Cubes { less(number, 0) } else { FALSE };
        any([zero, is_listed, negative, all([less(LISTED as i64, number), fits])])
    }
}
