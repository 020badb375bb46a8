//! Moore's Nim, in which a move may take from several piles.

use itertools::Itertools;

use super::script::{Script, leads_to, letter, move_to, numbers};
use super::{Misfit, Proof, lone_part, within};
use crate::draw::{CellRows, Diagram};
use crate::explain::{Fact, Slide};
use crate::figure::{Ink, rich, words};
use crate::game::{Nimber, Outcome, Part, Position};
use crate::rules::moore_with;
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "moore",
    title: "Moore's Nim",
    statement: "Let the last move win. Let a move take any amounts from at least one pile, and from \
        at most k piles. Write the piles in binary. They are *P* exactly when the number of 1s in \
        every column is a *multiple of k + 1*.",
    outline: &[
        "Count the columns",
        "Restore the balance",
        "Every move spoils it",
        "So balance decides",
    ],
    rests_on: &["labelling"],
    example: "moore{2}(3,5,9,14)",
    subject: |position, _| Ok(subject(position)),
    script,
};

const MOST_PILES: u64 = 6;
const LARGEST: u64 = 31;

fn subject(position: &Position) -> Result<Position, Misfit> {
    let is_moore = |part: &Part| most_piles(&Position::new([part.clone()])).is_some();
    let part = lone_part(position, &format!("Moore's Nim, with k below {MOST_PILES}"), is_moore)?;
    let has_room =
        part.state.len() as u64 <= MOST_PILES && part.state.iter().all(|&pile| pile <= LARGEST);
    within(part, has_room, &format!("{MOST_PILES} piles of {LARGEST}"))
}

/// The k of its rule.
fn most_piles(position: &Position) -> Option<u64> {
    (1..MOST_PILES).find(|&k| position.parts()[0].rules == moore_with(k))
}

fn ones(piles: &[u64], column: u32) -> u64 {
    piles.iter().filter(|&&pile| Nimber(pile).bit(column)).count() as u64
}

/// The columns of some piles, as wide as these.
struct ColumnCounts {
    k: u64,
    width: u32,
}

impl ColumnCounts {
    fn of(piles: &[u64], k: u64) -> Self {
        Self { k, width: piles.iter().map(|&pile| Nimber(pile).width()).fold(1, u32::max) }
    }

    fn all(&self) -> impl Iterator<Item = u32> + use<> {
        (0..self.width).rev()
    }

    fn unbalanced(&self, piles: &[u64]) -> Vec<u32> {
        self.all().filter(|&column| !ones(piles, column).is_multiple_of(self.k + 1)).collect()
    }

    /// With the bits that differ from those `before` picked out.
    fn diagram(&self, piles: &[u64], before: &[u64]) -> Diagram {
        let slot = |column: u32| (self.width - 1 - column) as usize;
        let mut table = CellRows::headed("", self.all().map(|column| format!("{}s", 1 << column)));
        for (row, (&pile, &old)) in (1..).zip(piles.iter().zip(before)) {
            let name = if pile == old {
                format!("Pile {row}: {pile}")
            } else {
                format!("Pile {row}: {old} → {pile}")
            };
            let changed = Nimber(pile ^ old).ones().map(|column| [row, slot(column)]);
            table = table
                .row(name, self.all().map(|column| pile >> column & 1))
                .picking(changed, Ink::Accent);
        }
        let count = |column: u32| [piles.len() + 1, slot(column)];
        let table = table
            .row("Count", self.all().map(|column| ones(piles, column)))
            .picking(self.all().map(count), Ink::P);
        Diagram::Rows(table.picking(self.unbalanced(piles).into_iter().map(count), Ink::N))
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let (k, piles) = (most_piles(position).unwrap_or(1), numbers(position));
    let columns = ColumnCounts::of(piles, k);
    let is_balanced = columns.unbalanced(piles).is_empty();
    script.show(
        Slide::new("Count the 1s in each column", columns.diagram(piles, piles))
            .general(
                "Call a position *balanced* if every column's count of 1s is a multiple of k + \
                1. For k = 1 that is a nim-sum of 0.",
            )
            .here(format!(
                "Here k + 1 = {}, and the counts are {}. So it is {}balanced.",
                k + 1,
                columns.all().map(|column| ones(piles, column)).join(", "),
                if is_balanced { "" } else { "not " }
            )),
    );

    script.next_part();
    let spoiled =
        script.first_move(position)?.filter(|_| is_balanced).map(|mv| position.after(&mv));
    let restored = restore(script, spoiled.as_ref().unwrap_or(position), &columns, is_balanced);

    script.next_part();
    let balanced = match restored.is_over() {
        true => position.after(&move_to((0..=k).map(|_| 3))),
        false => restored,
    };
    let (piles, columns) = (numbers(&balanced), ColumnCounts::of(numbers(&balanced), k));
    let Some(default) = balanced.first_moves(30, &script.solver.budget())?.pop() else {
        return Ok(());
    };
    let slide = Slide::new("Try to keep the balance", Diagram::table(&balanced))
        .general("Now start from a balanced position, and make any move.")
        .here(format!(
            "For an example, the piles {} are balanced.",
            words::list(piles.iter().copied(), "and")
        ))
        .stating([Fact::Outcome(balanced.clone(), Outcome::P)]);
    let mv = script.ask_move(slide, "Make any move.", &balanced, default);
    let left = &mv.leaves[0];
    let column = Nimber(piles.iter().zip(left.iter()).fold(1, |all, (old, new)| all | old ^ new))
        .width()
        - 1;
    script.show(
        Slide::new("Every move spoils the balance", columns.diagram(left, piles))
            .general(
                "Look at the leftmost column that the move changes. A pile gets smaller, so its first change is from \
                 1 to 0. So in that column *1s are only lost*.",
            )
            .general("At least 1 is lost, and at most k. That cannot take one multiple of k + 1 to another.")
            .here(format!("The move leaves {}. The count of the {}s goes from {} to \
                {}.", words::list(left.iter().copied(), "and"), 1 << column, ones(piles, column), ones(left, column)))
            .stating(leads_to(&balanced, &mv, Outcome::N)),
    );

    script.next_part();
    let (outcome, piles) = (script.outcome(position)?, numbers(position));
    script.show(
        Slide::new("So the balanced positions are P", ColumnCounts::of(piles, k).diagram(piles, piles))
            .general(
                "Play must end, and the end, with every pile empty, is balanced. Whoever leaves a balanced position \
                 can do so again after any reply, and so moves last. So those are *P*, and the rest are *N*. ∎",
            )
            .here(rich![if is_balanced { "Our position is balanced, so it is " } else { "Our position \
                is not balanced, so it is " }, letter(outcome), "."])
            .stating([Fact::Outcome(position.clone(), outcome)]),
    );
    Ok(())
}

/// Balances the columns from the left, a slide for each. Returns what that leaves.
fn restore(
    script: &mut Script<'_>,
    start: &Position,
    columns: &ColumnCounts,
    is_example: bool,
) -> Position {
    let (k, before) = (columns.k, numbers(start));
    let (mut piles, mut lowered) = (before.to_vec(), Vec::<usize>::new());
    let lead = if is_example {
        format!("For an example, take {}. ", words::list(before.iter().copied(), "and"))
    } else {
        String::new()
    };
    script.show(
        Slide::new("A lowered pile has free bits", columns.diagram(before, before))
            .general(
                "Start from a position that is not balanced. We will balance its columns one by one, from the left. \
                 Once a pile has lost a 1, it is *lowered*: it is smaller than it was, whatever we \
                 write further right.",
            )
            .here(format!("{lead}The first column to mend is the {}s.", 1 << columns.unbalanced(before)[0])),
    );
    for column in (0..=columns.unbalanced(before)[0]).rev() {
        let others = (0..piles.len())
            .filter(|pile| !lowered.contains(pile) && Nimber(piles[*pile]).bit(column))
            .collect_vec();
        let (m, r) = (lowered.len(), others.len() % (k as usize + 1));
        let missing = k as usize + 1 - r;
        let (set, done) = match r {
            0 => (0, "So the lowered piles get a 0.".to_owned()),
            _ if missing <= m => {
                (missing, format!("So write a 1 in {}.", words::count(missing, "lowered pile")))
            }
            _ => {
                lowered.extend(&others[..r]);
                (
                    0,
                    format!(
                        "So lower {}.",
                        words::count(r, if m == 0 { "pile" } else { "more pile" })
                    ),
                )
            }
        };
        for (index, &pile) in lowered.iter().enumerate() {
            piles[pile] = piles[pile] & !(1 << column) | u64::from(index < set) << column;
        }
        script.show(
            Slide::new("Balance the next column", columns.diagram(&piles, before))
                .general(
                    "Say that m piles are lowered so far, and that the 1s of the other piles leave \
                     the remainder r when \
                     divided by k + 1. If *r = 0*, write 0 in the lowered piles. If m is at least the \
                     *k + 1 − r* that are missing, write 1 in that many of them, and 0 in the rest.",
                )
                .general("If not, then m + r is at most k. Write 0 in them, and *lower r more piles*, \
                    by changing a 1 in this column to 0.")
                .here(format!("In the {}s, m = {m} and r = {r}. {done}", 1 << column)),
        );
    }
    let mv = move_to(piles);
    script.show(
        Slide::new("That is one legal move", Diagram::moving(start, &mv))
            .general(
                "Every column is now balanced. We never lowered more than k piles. And we lowered at least one, in the \
                 first column that was not balanced. So *one move* does it all.",
            )
            .here(format!("It takes from {}, and leaves \
                {}.", words::count(lowered.len(), "pile"), words::list(mv.leaves[0].iter().copied(), "and")))
            .stating(leads_to(start, &mv, Outcome::P)),
    );
    start.after(&mv)
}
