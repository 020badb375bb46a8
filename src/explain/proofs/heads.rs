//! In a coin-turning game, a row is worth the nim-sum of its heads.

use itertools::Itertools;

use super::script::{Script, numbers};
use super::{Misfit, Proof, lone_part, within};
use crate::draw::{CellRows, Diagram};
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, words};
use crate::game::{Move, Nimber, Part, Position};
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "heads",
    title: "Single heads",
    statement: "Let the last move win. Let a move turn some coins, of which the rightmost goes from \
        heads to tails. Let the choice of coins depend on places alone. Then a row is worth the \
        *nim-sum of its heads*, each taken alone.",
    outline: &["Set up the induction", "No move keeps the sum", "Every smaller sum"],
    rests_on: &["mex"],
    example: "mock-turtles(THHTTH)",
    subject: |position, _| Ok(subject(position)),
    script,
};

const LONGEST: u64 = 12;

fn subject(position: &Position) -> Result<Position, Misfit> {
    let part = lone_part(position, "one row of a coin-turning game", |part| {
        part.rules.heads_in(&part.state).is_some()
    })?;
    let has_room = heads(&Position::new([part.clone()])).iter().all(|&place| place <= LONGEST);
    within(part, has_room, &format!("{LONGEST} coins"))
}

/// The places of the heads, from 1.
fn heads(row: &Position) -> Vec<u64> {
    row.parts()[0].rules.heads_in(numbers(row)).unwrap_or_default()
}

struct HeadValues {
    row: Position,
    /// For the places from 1 to the last head.
    singles: Vec<Nimber>,
}

impl HeadValues {
    fn alone(row: &Position, place: u64) -> Position {
        let rules = &row.parts()[0].rules;
        Position::new([Part { rules: rules.clone(), state: rules.entry(place) }])
    }

    fn g(&self, place: u64) -> Nimber {
        self.singles[place as usize - 1]
    }

    fn sum(&self, places: &[u64]) -> Nimber {
        places.iter().map(|&place| self.g(place)).sum()
    }

    /// "2 ⊕ 4 = 6".
    fn written(&self, places: &[u64]) -> String {
        match places.len() {
            0 | 1 => self.sum(places).to_string(),
            _ => format!(
                "{} = {}",
                places.iter().map(|&place| self.g(place)).join(" ⊕ "),
                self.sum(places)
            ),
        }
    }

    /// The rightmost coin that a move turns, and the others.
    fn turned(&self, mv: &Move) -> (u64, Vec<u64>) {
        let [before, after] = [heads(&self.row), heads(&self.row.after(mv))];
        let places = 1..=self.singles.len() as u64;
        let mut turned =
            places.filter(|place| before.contains(place) != after.contains(place)).collect_vec();
        (turned.pop().unwrap_or(1), turned)
    }

    fn diagram(&self, mv: Option<&Move>) -> Diagram {
        let places = || 1..=self.singles.len() as u64;
        let faces = |row: &Position| {
            places().map(|place| if heads(row).contains(&place) { "H" } else { "T" }).collect_vec()
        };
        let table = CellRows::headed("Place", places())
            .row("Alone", &self.singles)
            .row("Row", faces(&self.row));
        let cells = |row: usize, places: Vec<u64>| {
            places.into_iter().map(move |place| [row, place as usize - 1])
        };
        let Some(mv) = mv else {
            return Diagram::Rows(table.picking(cells(1, heads(&self.row)), Ink::Accent));
        };
        let (head, others) = self.turned(mv);
        let table = table.row("After", faces(&self.row.after(mv)));
        let picked = |table: CellRows, row| {
            table
                .picking(cells(row, others.clone()), Ink::Accent)
                .picking(cells(row, vec![head]), Ink::N)
        };
        Diagram::Rows([1, 3].into_iter().fold(table, picked))
    }
}

fn script(script: &mut Script<'_>, row: &Position) -> Solved<()> {
    let places = heads(row);
    let lone = (1..=places.last().copied().unwrap_or(0))
        .map(|place| HeadValues::alone(row, place))
        .collect_vec();
    let table = HeadValues {
        row: row.clone(),
        singles: lone.iter().map(|it| script.value(it)).try_collect()?,
    };
    let v = table.sum(&places);
    script.show(
        Slide::new("Give each head its own value", table.diagram(None))
            .general(
                "Let *g(x)* be the value of a row with just one head, in place x. For any row, \
                let *v* be the nim-sum of g(x) over its heads.",
            )
            .general(
                "Read a row as a binary number, with 1 for a head and the rightmost coin highest. \
                 Every move makes that smaller. So by \
                 induction we may assume that *every row with a smaller number is worth its own v*.",
            )
            .here(format!("Here v = {}.", table.written(&places)))
            .stating(
                lone.into_iter().zip(&table.singles).map(|(row, &value)| Fact::Value(row, value)),
            ),
    );

    script.next_part();
    let Some(default) = row.first_moves(12, &script.solver.budget())?.pop() else { return Ok(()) };
    let slide = Slide::new("Make a move", Diagram::table(row))
        .general(
            "A move turns a head in some place x, and perhaps other coins to its left. Let *w* be the \
             nim-sum of g over those others. A \
             turn either way puts a value into the nim-sum or cancels it, so the move leaves *v ⊕ g(x) ⊕ w*.",
        )
        .here(format!("Try to leave v = {v} as it is."));
    let mv = script.ask_move(slide, "Make any move.", row, default);
    let ((x, others), left) = (table.turned(&mv), row.after(&mv));
    let (w, after) = (table.sum(&others), table.sum(&heads(&left)));
    script.show(
        Slide::new("No move keeps v", table.diagram(Some(&mv)))
            .general(
                "The same move can be made with the head at x alone. It leaves just the other coins \
                 as heads. That row has a smaller number than ours, so it is worth w. So the w of the \
                 moves from x are *the values of that lone head's options*.",
            )
            .general("Their mex is g(x). So w is never g(x), and *v always changes*.")
            .here(format!("Here x = {x}, g(x) = {} and w = {}.", table.g(x), table.written(&others)))
            .formula(format!("{v} ⊕ {} ⊕ {w} = {after}", table.g(x)))
            .stating([Fact::Legal(row.clone(), mv), Fact::Value(left, after)])
            .stating([Fact::Reaches(HeadValues::alone(row, x), w, true)]),
    );

    script.next_part();
    reach_down(script, &table, v)?;
    script.show(
        Slide::new("So the row is worth v", table.diagram(None))
            .general("The moves reach every value below v, and never v. So v is their mex, and *the row is worth v*. ∎")
            .here(format!("This row is worth {v}, so it is {}.", v.outcome()))
            .stating([Fact::Value(row.clone(), v)]),
    );
    Ok(())
}

fn reach_down(script: &mut Script<'_>, table: &HeadValues, v: Nimber) -> Solved<()> {
    let argued = |diagram: Diagram| {
        Slide::new("Every smaller value is within reach", diagram)
            .general(
                "Take any u below v. The leftmost bit in which they differ is 1 in v, so it is 1 in \
                 g(x) for some head x. Then \
                 *g(x) ⊕ u ⊕ v is less than g(x)*, since that bit turns to 0 and those to its left stay.",
            )
            .general("Since g(x) is a mex, some move from x has that number as its w. That move leaves u.")
    };
    if v == Nimber::ZERO {
        script.show(
            argued(table.diagram(None)).here("Here v = 0, so there is no smaller value to reach."),
        );
        return Ok(());
    }
    let slide = Slide::new("Choose a smaller value", table.diagram(None))
        .general("It remains to show that a move can leave any value below v.")
        .here(format!("Here v = {v}. A target of 0 gives a winning move."));
    let targets = (0..v.0.min(16)).map(|target| (target.to_string(), Choice::Number(target)));
    let u = match script
        .ask(slide, Prompt::new("Choose the target u.", Others::None).buttons(targets))
    {
        Some(Choice::Number(target)) => Nimber(target),
        _ => Nimber::ZERO,
    };
    let (row, column) = (&table.row, (u ^ v).width() - 1);
    let fits = |mv: &Move| {
        table.sum(&heads(&row.after(mv))) == u && table.g(table.turned(mv).0).bit(column)
    };
    let Some(mv) = row.moves(&script.solver.budget()).filter_ok(fits).next().transpose()? else {
        return Ok(());
    };
    let (x, others) = table.turned(&mv);
    let how = match others.len() {
        0 => "no other coin".to_owned(),
        count => format!(
            "{} {}",
            words::one_or_many(count, "coin", "coins"),
            words::list(others.iter().copied(), "and")
        ),
    };
    script.show(
        argued(table.diagram(Some(&mv)))
            .here(format!(
                "{u} and {v} first differ in the {}s, and the head at {x} has that bit. \
                Turn it with {how}:",
                1 << column
            ))
            .formula(format!("w = {} ⊕ {u} ⊕ {v} = {}", table.g(x), table.sum(&others)))
            .stating([Fact::Value(row.after(&mv), u), Fact::Legal(row.clone(), mv)]),
    );
    Ok(())
}
