//! The colon principle of Hackenbush.

use itertools::Itertools;

use super::script::{Script, each_case, leads_to, numbers};
use super::{Misfit, Proof, lone_part, within};
use crate::draw::{Diagram, Tabletop};
use crate::explain::{Fact, Slide};
use crate::figure::words;
use crate::game::{Move, Nimber, Outcome, Part, Played, Position};
use crate::rules::hackenbush;
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "colon",
    title: "The colon principle",
    statement: "In Hackenbush, let either player cut any edge, and let the last move win. A branch \
        that stands on one vertex may be *swapped for any branch of the same value*, such as a \
        stalk, which is a plain chain. The value of the picture does not change.",
    outline: &["Swap a branch", "Answer every cut", "So the values agree"],
    rests_on: &["mex", "sum"],
    example: "hackenbush(0-1,1-2,2-3,2-4,4-5,2-6,1-7)",
    subject: |position, _| Ok(subject(position)),
    script,
};

const MOST_EDGES: usize = 12;

type Edge = [u64; 2];

fn subject(position: &Position) -> Result<Position, Misfit> {
    let part = lone_part(position, "one picture of Hackenbush", |part| part.rules == hackenbush())?;
    let has_room = edges(&part).len() <= MOST_EDGES;
    let position = within(part, has_room, &format!("{MOST_EDGES} edges"))?;
    let why = "No branch here stands on just one vertex above the ground. Try a tree with a fork.";
    Trunk::of(&position).map(|_| position).ok_or(why.into())
}

fn edges(picture: &Part) -> &[Edge] {
    picture.state.as_chunks().0
}

fn picture(edges: impl IntoIterator<Item = Edge>) -> Part {
    Part { rules: hackenbush(), state: edges.into_iter().flatten().collect() }
}

/// All of a picture but what stands on one vertex.
struct Trunk {
    edges: Vec<Edge>,
    vertex: u64,
}

impl Trunk {
    /// The smallest branch that has a fork or a loop at its foot, or else the largest.
    fn of(position: &Position) -> Option<Self> {
        let all = edges(&position.parts()[0]);
        let below = |vertex: u64| {
            let mut reached = vec![0];
            for edge in all.iter().cycle().take(all.len().pow(2)) {
                let is_joined = edge.iter().any(|end| reached.contains(end));
                reached.extend(
                    edge.iter()
                        .filter(|&&end| is_joined && end != vertex && !reached.contains(&end))
                        .collect_vec(),
                );
            }
            Self {
                edges: all
                    .iter()
                    .copied()
                    .filter(|edge| edge.iter().any(|end| reached.contains(end)))
                    .collect(),
                vertex,
            }
        };
        let merit = |trunk: &Self| {
            let branch = trunk.branch(&position.parts()[0]);
            let is_forked = numbers(&branch).iter().filter(|&&end| end == 0).count() > 1;
            (is_forked, if is_forked { trunk.edges.len() } else { all.len() - trunk.edges.len() })
        };
        let vertices = all.iter().flatten().copied().filter(|&vertex| vertex != 0).unique();
        vertices.map(below).filter(|trunk| trunk.edges.len() < all.len()).max_by_key(merit)
    }

    /// What is left of the branch in a picture, stood on the ground.
    fn branch(&self, of: &Part) -> Position {
        let own = edges(of).iter().filter(|edge| !self.edges.contains(edge));
        Position::new([picture(
            own.map(|edge| edge.map(|end| if end == self.vertex { 0 } else { end })),
        )])
    }

    fn left_in(&self, of: &Part) -> Vec<Edge> {
        edges(of).iter().copied().filter(|edge| self.edges.contains(edge)).collect()
    }

    fn is_cut(&self, both: &Position, mv: &Move) -> bool {
        self.left_in(&both.after(mv).parts()[mv.part]) != self.edges
    }

    fn values(&self, both: &Position, script: &mut Script<'_>) -> Solved<[Nimber; 2]> {
        Ok([
            script.value(&self.branch(&both.parts()[0]))?,
            script.value(&self.branch(&both.parts()[1]))?,
        ])
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let Some(trunk) = Trunk::of(position) else { return Ok(()) };
    let branch = trunk.branch(&position.parts()[0]);
    let value = script.value(&branch)?;
    let unused = (1..).filter(|vertex| !numbers(position).contains(vertex)).take(value.0 as usize);
    let stalk =
        [trunk.vertex].into_iter().chain(unused).tuple_windows().map(|(from, to)| [from, to]);
    let swapped = picture(trunk.edges.iter().copied().chain(stalk));
    let plain = |position: &Position| Diagram::Table(Tabletop::new(position));
    let panels =
        vec![("The picture".into(), plain(position)), ("Its branch".into(), plain(&branch))];
    script.show(
        Slide::new("Find a branch", Diagram::Across(panels))
            .general(
                "A *branch* is a part of the picture that touches the rest at just one vertex, and \
                 does not touch the ground. Its value is \
                 what it would be worth if that vertex were the ground.",
            )
            .here(format!(
                "The branch on vertex {} has {}, and is worth \
                {value}.",
                trunk.vertex,
                words::count(numbers(&branch).len() / 2, "edge")
            ))
            .stating([Fact::Value(branch, value)]),
    );
    let both = position.plus([swapped.clone()]);
    script.show(
        Slide::new("Play the two pictures side by side", plain(&both))
            .general(
                "Swap the branch for one of the same value, and add the two pictures. We will show \
                 that the second player wins this sum.",
            )
            .general(
                "The plan is always to leave *the same edges outside the branches*, and \
                *branches of equal value*, unless both have fallen.",
            )
            .here(match value.0 {
                0 => "In the second picture the branch is gone, since an empty branch is worth 0 too.".into(),
                _ => format!("In the second picture the branch has become a stalk of {value}."),
            })
            .stating([Fact::Outcome(both.clone(), Outcome::P)]),
    );

    script.next_part();
    each_case(&[true, false], |is_outside| answer_a_cut(script, &trunk, &both, is_outside))?;

    script.next_part();
    let whole = script.value(position)?;
    script.show(
        Slide::new("So the two pictures have one value", plain(&both))
            .general(
                "The second player always has an answer, and play must end. So the sum is *P*, and \
                 its nim-sum is 0. That means that the \
                 two values are equal. ∎",
            )
            .general(
                "Stalks on one vertex are a sum of Nim piles. So they may be swapped for one stalk \
                 whose length is their nim-sum.",
            )
            .here(format!("Both pictures are worth {whole}."))
            .stating([
                Fact::Value(position.clone(), whole),
                Fact::Value(Position::new([swapped]), whole),
            ]),
    );
    Ok(())
}

/// Returns whether the cut that was made is outside the branches.
fn answer_a_cut(
    script: &mut Script<'_>,
    trunk: &Trunk,
    both: &Position,
    is_outside: bool,
) -> Solved<bool> {
    let all = both.first_moves(usize::MAX, &script.solver.budget())?;
    let Some(default) =
        all.into_iter().rfind(|mv| mv.part == 0 && trunk.is_cut(both, mv) == is_outside)
    else {
        return Ok(is_outside);
    };
    let slide = Slide::new("The first player cuts", Diagram::Table(Tabletop::new(both)))
        .general("A cut is either outside the branches, or inside one of them.")
        .here(if is_outside {
            format!("Try an edge that is not above vertex {}.", trunk.vertex)
        } else {
            format!("Try an edge above vertex {}.", trunk.vertex)
        });
    let cut = script.ask_move(slide, "Cut any edge.", both, default);
    let (is_outside, left) = (trunk.is_cut(both, &cut), both.after(&cut));
    let [first, second] = trunk.values(&left, script)?;
    let part = if is_outside { 1 - cut.part } else { usize::from(second > first) };
    for reply in left
        .first_moves(usize::MAX, &script.solver.budget())?
        .into_iter()
        .filter(|mv| mv.part == part)
    {
        let after = left.after(&reply);
        let [one, other] = trunk.values(&after, script)?;
        if one != other || trunk.left_in(&after.parts()[0]) != trunk.left_in(&after.parts()[1]) {
            continue;
        }
        let shown = Diagram::Table(Tabletop {
            shown: Some(Played::new(&left, reply.clone())),
            ..Tabletop::new(&left)
        });
        let (first_cut, sentence) =
            (both.describe(&cut).sentence, words::uncapitalised(&left.describe(&reply).sentence));
        let slide = match is_outside {
            true => Slide::new("A cut outside is copied", shown)
                .general(
                    "Make *the same cut* in the other picture. No edge outside a branch needs it to \
                     reach the ground, so the same edges fall in both. The branches \
                     both stand, untouched, or both fall.",
                )
                .here(format!("{first_cut}. The answer: {sentence}.")),
            false => Slide::new("A cut in a branch is evened out", shown)
                .general(
                    "Only edges of that branch can fall, just as if it stood on the ground. So its \
                     value changes, and the two values now differ.",
                )
                .general("A value is a mex, so *the larger can be cut down to the smaller*. Make that cut.")
                .here(format!("{first_cut}. The branches are now worth {first} and {second}. The \
                    answer: {sentence}. Then both \
                    are worth {one}.")),
        };
        script.show(slide.stating(leads_to(both, &cut, Outcome::N)).stating(leads_to(
            &left,
            &reply,
            Outcome::P,
        )));
        break;
    }
    Ok(is_outside)
}
