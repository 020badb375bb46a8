//! Hints at a pattern that has been found, each of which gives more away than the last.

use itertools::Itertools;

use super::discovery::Discovery;
use super::tuple;
use crate::discover::{Sought, Wording};
use crate::syntax::{Condition, Expr, Function, NamedSet, Op};

pub(crate) struct Hints(pub(crate) Vec<String>);

/// What a condition or a term is about, and a closer look at it.
fn idea(of: &Condition) -> [String; 2] {
    let has = |test: &dyn Fn(&Expr) -> bool| of.expr().has(&test, &|_| true);
    let calls = |functions: &[Function]| {
        has(&|it| matches!(it, Expr::Call(function, _) if functions.contains(function)))
    };
    let uses = |wanted: Op| {
        has(&|it| matches!(it, Expr::Run(_, rest) if rest.iter().any(|it| it.0 == wanted)))
    };
    let names = |test: fn(&NamedSet) -> bool| {
        has(&|it| matches!(it, Expr::In(_, set) if set.named().iter().any(test)))
    };
    let divides_by = |modulus: &u64| {
        let is_it = |step: &(Op, Expr)| matches!(step, (Op::Remainder, Expr::Number(own)) if own == modulus);
        has(&|it| matches!(it, Expr::Run(_, rest) if rest.iter().any(is_it)))
    };
    let moduli = of.expr().constants().into_iter().unique().filter(divides_by).join(" and by ");
    let pair = if uses(Op::Xor) {
        [
            "Write the numbers in binary.",
            "Compare their digits column by column. You can type “xor”.",
        ]
    } else if calls(&[Function::Lowbit, Function::Twos]) {
        [
            "How often can the numbers be halved?",
            "twos(n) counts that, and lowbit(n) is the largest power of 2 that divides n.",
        ]
    } else if calls(&[Function::Ones]) {
        ["Write the numbers in binary.", "Count the 1s. ones(n) does that."]
    } else if calls(&[Function::Lowfib]) || names(|set| *set == NamedSet::Fibonacci) {
        [
            "Think of the Fibonacci numbers.",
            "Write a number as a sum of them, largest first. lowfib(n) is the last term.",
        ]
    } else if calls(&[Function::Floor]) {
        [
            "They lie along lines. How steep are those?",
            "The slope is no fraction. You can type “floor”, “phi” and “sqrt”.",
        ]
    } else if uses(Op::Power) || names(|set| matches!(set, NamedSet::Powers(_))) {
        [
            "The gaps keep growing. By what factor?",
            "Compare the numbers with powers. You can type “is a power of 2”, or “for some k”.",
        ]
    } else if !moduli.is_empty() {
        return [
            "Something repeats. How often?".into(),
            format!("Look at the remainders on division by {moduli}. You can type “%”."),
        ];
    } else if of.variables().len() > 1 {
        [
            "Compare the numbers with each other, and with 0.",
            "Look for straight lines in the plot, and say what is true along each.",
        ]
    } else {
        [
            "Work back from the end of the game.",
            "Say where each stretch starts and stops. You can type “or” between them.",
        ]
    };
    pair.map(String::from)
}

impl From<&Discovery> for Hints {
    fn from(found: &Discovery) -> Self {
        let first =
            found.first.as_ref().filter(|it| !it.is_empty() && found.sought == Sought::Outcomes);
        let first = first.map(|all| {
            format!(
                "The smallest P-positions are {}.",
                all.iter().take(8).map(|it| tuple(it)).format(", ")
            )
        });
        let ideas = match &found.wording {
            Some(Wording::Condition(phrase)) => idea(&phrase.meaning).into(),
            Some(Wording::Formula(phrase)) => {
                let piece = &phrase.meaning.pieces[0];
                idea(piece.guard.as_ref().unwrap_or(&piece.term)).into()
            }
            None => vec!["Nimlab has found no short rule for this game. There may be none.".into()],
        };
        Self(first.into_iter().chain(ideas).collect())
    }
}
