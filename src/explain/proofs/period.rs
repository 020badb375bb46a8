//! The values of a finite subtraction game repeat.

use std::ops::Range;

use itertools::Itertools;

use super::script::Script;
use super::{Misfit, Proof};
use crate::draw::{Diagram, Windows};
use crate::explain::{Choice, Fact, Others, Prompt, Slide, period_sentence};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Part, Position, Recurrence, Rules};
use crate::notation::parse_pile_rules;
use crate::solve::{Period, PileValues, Solved, Solver};
use crate::syntax::{MAX_PILE, NumberSet};

pub(super) const PROOF: Proof = Proof {
    name: "period",
    title: "Periodicity",
    statement: "Let the last move win. Let a move take any number in a fixed *finite set* S from a \
        pile, without splitting it. Then from some size on, the values repeat for ever.",
    outline: &[
        "Choose the set",
        "A value depends on a window",
        "Some window comes again",
        "Then everything repeats",
    ],
    rests_on: &["mex"],
    example: "sub{1,3,4}(100)",
    subject,
    script,
};

/// The longest window that can be drawn.
const MAX_WINDOW: u64 = 40;
/// With no more cells than this, none is left out.
const UNBROKEN: u64 = 72;

/// The set that moves take from, and its largest member.
fn takes(rules: &Rules) -> Result<(&NumberSet, u64), Misfit> {
    let Recurrence::Subtraction(set) = rules.recurrence() else {
        return Err("This proof needs a pile whose rule is written as a fixed set of takes, \
            such as “1, 3, 4”."
            .into());
    };
    // A range that ends at the largest pile stands for one that has no end.
    match set.largest().filter(|_| !set.lists(MAX_PILE - 1) || !set.lists(MAX_PILE)) {
        None => Err("This set has no largest member, so a value may depend on piles however far \
             back. The argument breaks down."
            .into()),
        Some(0) => Err("This set is empty, so there are no moves, and every value is 0.".into()),
        Some(largest) if largest > MAX_WINDOW => Err(format!(
            "The theorem holds for this set, but windows longer than {MAX_WINDOW} cannot \
             be drawn."
        )),
        Some(largest) => Ok((set, largest)),
    }
}

fn subject(position: &Position, _: &mut Solver) -> Solved<Result<Position, Misfit>> {
    if position.is_misere() {
        return Ok(Err(
            "This theorem is about values, and there are none when the last move loses.".into(),
        ));
    }
    let mut parts = position.parts().iter().sorted_by_key(|part| {
        (
            takes(&part.rules).is_err(),
            !matches!(part.rules.recurrence(), Recurrence::Subtraction(_)),
        )
    });
    Ok(match parts.next() {
        Some(part) => takes(&part.rules).map(|_| Position::new([part.clone()])),
        None => Err("There is no pile here.".into()),
    })
}

struct PeriodTable {
    rules: Rules,
    values: PileValues,
    period: Period,
}

impl PeriodTable {
    fn new(script: &mut Script<'_>, rules: &Rules) -> Solved<Self> {
        let period = script.solver.period(rules)?.expect("a finite set has a period");
        let values = script.solver.pile_values(rules, period.piles_needed())?;
        Ok(Self { rules: rules.clone(), values, period })
    }

    /// The first pile of the window that repeats, and of its repeat.
    fn starts(&self) -> [u64; 2] {
        [self.period.preperiod, self.period.preperiod + self.period.period]
    }

    fn window(&self, start: u64) -> Range<u64> {
        start..start + self.period.window
    }

    fn slide(&self, title: &str, windows: &[u64], chosen: &[u64]) -> Slide {
        let (end, window) = (self.period.piles_needed() + 3, self.period.window);
        let sizes = match self.starts() {
            _ if end <= UNBROKEN => (0..end.max(20)).collect_vec(),
            [first, second] => [0, first, second]
                .into_iter()
                .flat_map(|start| start..start + window + 2)
                .sorted()
                .dedup()
                .collect(),
        };
        let cells = sizes.into_iter().map(|size| (size, self.values.get(size))).collect_vec();
        let facts = cells
            .iter()
            .map(|&(size, value)| {
                Fact::Value(Position::new([Part::pile(&self.rules, size)]), value)
            })
            .collect_vec();
        let inks = [(Ink::AccentWash, Ink::Accent), (Ink::PWash, Ink::P)];
        let stretches = windows
            .iter()
            .zip(inks)
            .map(|(&start, (wash, ink))| (self.window(start), wash, ink))
            .collect();
        Slide::new(
            title,
            Diagram::Windows(Windows {
                cells,
                stretches,
                period: self.period.period,
                chosen: chosen.to_vec(),
            }),
        )
        .stating(facts)
    }
}

/// Lets the class try sets, until it goes on with one.
fn choose_the_set(script: &mut Script<'_>, rules: &Rules, size: u64) -> Solved<PeriodTable> {
    let mut table = PeriodTable::new(script, rules)?;
    let mut remark = String::new();
    loop {
        let offered = ["1, 2", "1, 3, 4", "2, 4, 7", "squares"]
            .into_iter()
            .filter_map(|set| Some((set.to_owned(), Choice::Rules(parse_pile_rules(set).ok()?))));
        let slide = Slide::new(
            "Choose the set",
            Diagram::table(&Position::new([Part::pile(&table.rules, size)])),
        )
        .general(
            "A move takes some number in the set S from the pile. S may be any finite \
                 set. Call its largest member *t*.",
        )
        .general(
            "The value g(n) of a pile of n is the mex of the values that one move can \
                 leave, so the table can be filled in from 0.",
        )
        .here(rich![
            Rich::inked(&remark, Ink::N),
            format!(
                "The rule is: {} So t = {}.",
                words::uncapitalised(&table.rules.in_words()),
                table.period.window
            )
        ]);
        let ask = Prompt::new("Choose another set, or go on with this one.", Others::Rules)
            .buttons(offered);
        let Some(Choice::Rules(chosen)) = script.ask(slide, ask) else { return Ok(table) };
        remark = takes(&chosen).err().map_or(String::new(), |why| format!("Not that one. {why} "));
        if remark.is_empty() {
            table = PeriodTable::new(script, &chosen)?;
        }
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let pile = &position.parts()[0];
    let table = choose_the_set(script, &pile.rules, pile.state.size())?;
    let Ok((set, t)) = takes(&table.rules) else { return Ok(()) };
    let (g, [first, second]) = (|size: u64| table.values.get(size), table.starts());
    let cell = |size: u64| Rich::link(format!("g({size})"), Tag::Cell(size));
    let listed = |start: u64| Rich::join(words::shortened(table.window(start).map(g), 14), ", ");

    script.next_part();
    let options = set.members().map(|take| t - take).collect_vec();
    script.show(
        table
            .slide("A value depends on a window", &[0], &[t])
            .general(
                "Call t values in a row a *window*. The pile just after a window has at \
                 least t counters, so every move in S is legal, and each lands inside the \
                 window.",
            )
            .general("So the window alone decides the next value, and *always in the same way*.")
            .here(rich![
                format!("From {t} the moves lead to "),
                words::list(
                    words::shortened(
                        options.iter().map(|&size| Rich::link(size, Tag::Cell(size))),
                        8
                    ),
                    "and"
                ),
                "."
            ])
            .formula(rich![
                cell(t),
                " = mex{",
                Rich::join(words::shortened(options.iter().map(|&size| g(size)), 8), ", "),
                "} = ",
                Rich::strong(g(t))
            ])
            .marking(options.iter().copied().map(Tag::Cell)),
    );

    script.next_part();
    let k = set.members().count() as u64;
    let windows =
        (k + 1).checked_pow(t as u32).map_or(String::new(), |count| format!(" = {count}"));
    script.show(
        table
            .slide("There are only so many windows", &[0], &[])
            .general(
                "If S has k members, a pile has at most k options, and the mex of k numbers \
                 is at most k. So each value is one of 0 to k.",
            )
            .general("A window has t values, so there are only *finitely many* different windows.")
            .here(format!(
                "Here k = {k}, so a window is {} from 0 to {k}. That allows {}{windows} \
                 windows.",
                words::count(t as usize, "number"),
                words::raised(k + 1, t as u32)
            )),
    );
    script.show(
        table
            .slide("Some window comes again", &[first, second], &[])
            .general(
                "The table goes on for ever, and a window starts at every pile. With only \
                 finitely many to choose from, *two must be the same*. Say they start at e and \
                 at e + p.",
            )
            .here(rich![
                "The windows at ",
                Rich::inked(first, Ink::Accent).tagged(Tag::Cell(first)),
                " and at ",
                Rich::inked(second, Ink::P).tagged(Tag::Cell(second)),
                format!(" are the same. So e = {first} and p = {}.", second - first)
            ])
            .formula(rich!["Both are ", listed(first)]),
    );

    script.next_part();
    script.show(
        table
            .slide(
                "The same window gives the same next value",
                &[first, second],
                &[first + t, second + t],
            )
            .general(
                "Equal windows decide equal next values. So slide both windows along by \
                 one: *they are equal again*.",
            )
            .formula(rich![
                cell(first + t),
                " = ",
                cell(second + t),
                " = ",
                Rich::strong(g(first + t))
            ]),
    );
    let (size, small) = (pile.state.size(), table.period.reduce(pile.state.size()));
    let slide = table
        .slide("And so on for ever", &[first + 1, second + 1], &[])
        .general(
            "By induction, the windows at n and n + p are equal for every n from e on. \
             So *g(n + p) = g(n)* for all those n. ∎",
        )
        .here(period_sentence(table.period))
        .stating([Fact::Repeats {
            rules: table.rules.clone(),
            from: first,
            period: second - first,
        }]);
    script.show(match size == small {
        true => slide,
        false => slide
            .here(format!(
                "{size} = {small} + {} × {}, so:",
                (size - small) / (second - first),
                second - first
            ))
            .formula(rich![format!("g({size}) = g({small}) = "), Rich::strong(g(small))]),
    });
    Ok(())
}
