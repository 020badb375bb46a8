//! A period of an octal game that has lasted long enough lasts for ever.

use itertools::Itertools;

use super::script::Script;
use super::{Misfit, Proof, playable};
use crate::draw::{CellRows, Diagram, Windows};
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, rich};
use crate::game::{Move, Nimber, Part, Position, State};
use crate::solve::{Argument, Period, PileValues, Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "guy-smith",
    title: "Guy and Smith",
    statement: "Let the last move win, in an *octal game*: a move takes at most t from one pile, and \
        leaves no, one or two piles. Which of those it may leave depends only on the number taken, \
        and two piles may have any sizes. If *g(n + p) = g(n)* for every n from some e ≥ 1 to \
        2e + p + t − 1, then that holds *for every n from e on*.",
    outline: &[
        "Check a stretch",
        "Shorten the long piece",
        "Lengthen it again",
        "So it lasts for ever",
    ],
    rests_on: &["mex", "sum"],
    example: "kayles(100)",
    subject,
    script,
};

/// The last pile that is looked at for a period.
const LAST: u64 = 400;

/// The period, and the most that a move takes.
fn period(pile: &Part, solver: &mut Solver) -> Solved<Option<(Period, u64)>> {
    let Some(Argument::Code { takes, .. }) = Argument::of(&pile.rules) else { return Ok(None) };
    Ok(solver.pattern(&pile.rules, Some(LAST))?.proved.map(|period| (period, takes)))
}

fn subject(position: &Position, solver: &mut Solver) -> Solved<Result<Position, Misfit>> {
    let splits = |part: &&Part| {
        matches!(Argument::of(&part.rules), Some(Argument::Code { piles: 2, unequal: false, .. }))
    };
    let Some(pile) = position.parts().iter().find(splits) else {
        return Ok(Err(
            "This proof is about octal games that split, such as Kayles. A move takes at most a fixed \
             number, and may leave two piles of any sizes, but never three."
                .into()
        ));
    };
    if position.is_misere() {
        return Ok(playable(position));
    }
    let why = format!(
        "No period of this game is proved by piles up to {LAST}. For many such games none is known at all."
    );
    Ok(period(pile, solver)?.map(|_| Position::new([pile.clone()])).ok_or(why))
}

struct Induction {
    pile: Part,
    values: PileValues,
    e: u64,
    p: u64,
    /// The first pile that the induction must reach.
    n: u64,
}

impl Induction {
    fn alone(&self, size: u64) -> Position {
        Position::new([self.pile.at(State::pile(size))])
    }

    /// The smaller piece, which may be 0, and the larger.
    fn pieces(mv: &Move) -> [u64; 2] {
        let mut sizes = mv.leaves.iter().map(State::size).sorted().rev();
        let larger = sizes.next().unwrap_or(0);
        [sizes.next().unwrap_or(0), larger]
    }

    fn left(&self, pieces: [u64; 2]) -> Nimber {
        self.values.get(pieces[0]) ^ self.values.get(pieces[1])
    }

    /// A move from one pile, beside its match from the other.
    fn matched(&self, title: &str, moves: [(u64, [u64; 2]); 2]) -> Slide {
        let g = |size: u64| self.values.get(size);
        let table = CellRows::headed("From", moves.map(|(size, _)| size))
            .row("Take", moves.map(|(size, [small, large])| size - small - large))
            .row("Smaller piece", moves.map(|(_, [small, _])| small))
            .row("Larger piece", moves.map(|(_, [_, large])| large))
            .row(
                "Their values",
                moves.map(|(_, [small, large])| format!("{} ⊕ {}", g(small), g(large))),
            )
            .row("Nim-sum", moves.map(|(_, pieces)| self.left(pieces)))
            .picking([[3, 0], [3, 1]], Ink::Accent)
            .picking([[5, 0], [5, 1]], Ink::P);
        let facts = moves.into_iter().flat_map(|(size, pieces)| {
            let leaves = pieces.into_iter().filter(|&piece| piece > 0).map(State::pile).collect();
            let (from, mv) = (self.alone(size), Move { part: 0, leaves });
            [Fact::Value(from.after(&mv), self.left(pieces)), Fact::Legal(from, mv)]
        });
        Slide::new(title, Diagram::Rows(table)).stating(facts)
    }

    /// The first turns of the period and the last that are checked, with `chosen` standing out.
    fn table(&self, chosen: Vec<u64>) -> Diagram {
        let (e, p, n) = (self.e, self.p, self.n);
        let some = |first: u64| first..first + p.clamp(3, 6);
        let sizes = [e, e + p]
            .into_iter()
            .flat_map(some)
            .chain([n, n + p].into_iter().flat_map(|end| end.saturating_sub(2)..=end));
        let cells = sizes.sorted().dedup().map(|size| (size, self.values.get(size))).collect();
        let stretches =
            vec![(e..n, Ink::AccentWash, Ink::Accent), (e + p..n + p, Ink::PWash, Ink::P)];
        Diagram::Windows(Windows { cells, stretches, period: p, chosen })
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let pile = position.parts()[0].clone();
    let Some((period, t)) = period(&pile, script.solver)? else { return Ok(()) };
    let (e, p) = (period.preperiod.max(1), period.period);
    let n = 2 * e + p + t;
    let values = script.solver.pile_values(&pile.rules, n + p + 24)?;
    let (size, induction) = (pile.state.size(), Induction { pile, values, e, p, n });
    script.show(
        Slide::new("Check one long stretch", induction.table(Vec::new()))
            .general(
                "The number taken must alone decide whether the rest may be left as no, one or any two piles.",
            )
            .general(
                "Take any n from *2e + p + t* on. By induction, we may assume that the pattern \
                holds from e up to just below n.",
            )
            .here(format!(
                "Here t = {t}, e = {e} and p = {p}. The solver has checked that g(n + {p}) = g(n) \
                from {e} to {}. The next case is n = {n}.",
                n - 1
            )),
    );

    script.next_part();
    let moves = induction
        .alone(n + p)
        .first_moves(usize::MAX, &script.solver.budget())?
        .iter()
        .map(Induction::pieces)
        .collect_vec();
    let Some(&most) = moves.iter().max() else { return Ok(()) };
    let slide = Slide::new("Split the pile n + p", induction.table(vec![n, n + p]))
        .general(
            "We will match each move from n + p with a move from n that leaves the same value, \
            and the other way round.",
        )
        .here(format!("Make a move from {}. Its smaller piece can be up to {}.", n + p, most[0]));
    let offered = [1, most[0] / 2, most[0]]
        .into_iter()
        .dedup()
        .map(|small| (small.to_string(), Choice::Number(small)));
    let wanted = match script
        .ask(slide, Prompt::new("Choose the smaller piece.", Others::Number).buttons(offered))
    {
        Some(Choice::Number(small)) => small,
        _ => most[0],
    };
    let [small, large] =
        moves.iter().copied().min_by_key(|pieces| pieces[0].abs_diff(wanted)).unwrap_or(most);
    let remark = if small == wanted {
        String::new()
    } else {
        format!("No move has a smaller piece of {wanted}, so take {small}. ")
    };
    script.show(
        induction
            .matched("Shorten the larger piece by p", [(n + p, [small, large]), (n, [small, large - p])])
            .general("A move from n + p leaves at least 2e + 2p counters, in at most two pieces. So \
                *the larger piece is at least e + p*.")
            .general(
                "Shorten it by p. It is then at least e, so not empty, and below n, so its value is \
                 the same, and so is the nim-sum. The take and the number of pieces are \
                 as before, so this is a legal move from n.",
            )
            .here(rich![Rich::inked(remark, Ink::N), format!("{large} is at least {}, and g({large}) \
                = g({}).", e + p, large - p)]),
    );

    script.next_part();
    let moves = induction.alone(n).first_moves(usize::MAX, &script.solver.budget())?;
    let Some([small, large]) = moves.iter().map(Induction::pieces).min_by_key(|pieces| pieces[1])
    else {
        return Ok(());
    };
    script.show(
        induction
            .matched(
                "Lengthen the larger piece by p",
                [(n, [small, large]), (n + p, [small, large + p])],
            )
            .general(
                "A move from n leaves more than 2e counters, so its larger piece is at least e. \
                It is also below n.",
            )
            .general("So *lengthening it by p* keeps its value, and gives a legal move from n + p.")
            .here(format!(
                "Whatever the move from {n}, the larger piece is {large} or more, and e is only {e}."
            )),
    );

    script.next_part();
    let g = |size: u64| induction.values.get(size);
    let slide = Slide::new("So the period lasts for ever", induction.table(vec![n, n + p]))
        .general(
            "The options of n and of n + p have the same values, so they have the same mex: *g(n \
            + p) = g(n)*. By induction that holds for every n from e on. ∎",
        )
        .here(format!("So g({}) = g({n}) = {}, and so on for ever.", n + p, g(n)))
        .stating([Fact::Repeats { rules: induction.pile.rules.clone(), from: e, period: p }]);
    script.show(match size.checked_sub(e).map_or(size, |past| e + past % p) {
        small if small == size => slide,
        small => slide.formula(format!("g({size}) = g({small}) = {}", g(small))),
    });
    Ok(())
}
