//! Finding a cut, by carrying the value that is needed up from the ground.

use itertools::Itertools;

use super::survey::{GROUND, survey};
use super::{edges, standing, unordered};
use crate::figure::{Rich, rich, words};
use crate::game::{Finding, State};

/// Each level tries every edge, so a larger picture is left to the solver.
const MOST_EDGES: usize = 60;

/// Some of a picture's edges, and the vertex that they stand on.
struct Growth {
    foot: u64,
    edges: Vec<[u64; 2]>,
}

/// An edge that is on no cycle, with all that it carries.
struct Limb {
    edge: [u64; 2],
    above: Growth,
}

impl Limb {
    fn value(&self) -> u64 {
        self.above.value() + 1
    }

    fn name(&self) -> String {
        format!("{}-{}", self.edge[0], self.edge[1])
    }
}

impl Growth {
    /// Swaps the names of the foot and the ground.
    fn renamed(&self, vertex: u64) -> u64 {
        match vertex {
            GROUND => self.foot,
            _ if vertex == self.foot => GROUND,
            _ => vertex,
        }
    }

    fn grounded(&self) -> Vec<[u64; 2]> {
        self.edges.iter().map(|edge| edge.map(|end| self.renamed(end))).collect()
    }

    fn value(&self) -> u64 {
        survey(&self.grounded()).value()
    }

    fn without(&self, index: usize) -> Self {
        let mut edges = self.edges.clone();
        edges.remove(index);
        Self { foot: self.foot, edges }
    }

    /// The limbs that stand on the foot, or on the cycles through it.
    fn limbs(&self) -> Vec<Limb> {
        let limb = |index: usize| {
            let (edge, mut rest) = (self.edges[index], self.without(index));
            let stands = survey(&rest.grounded()).standing;
            let falls = |vertex: u64| !stands.contains(&self.renamed(vertex));
            let foot = edge.into_iter().find(|&end| falls(end))?;
            rest.edges.retain(|other| falls(other[0]));
            Some(Limb { edge, above: Self { foot, edges: rest.edges } })
        };
        let all = (0..self.edges.len()).filter_map(limb).collect_vec();
        let carried = all.iter().flat_map(|limb| limb.above.edges.clone()).collect_vec();
        all.into_iter().filter(|limb| !carried.contains(&limb.edge)).collect()
    }

    fn place(&self) -> String {
        if self.foot == GROUND { "the ground".into() } else { format!("vertex {}", self.foot) }
    }

    /// "On vertex 1 stand 1-2, worth 2, and 1-4, worth 1".
    fn listed(&self, limbs: &[Limb], loops: usize) -> Rich {
        let named =
            limbs.iter().map(|limb| format!("branch {} (worth {})", limb.name(), limb.value()));
        let mut items = words::abridged(named, 6, "other");
        items.extend(
            (loops > 0).then(|| format!("{} (1 each)", words::count(loops, "loop")).into()),
        );
        let fused = if loops > 0 { ", once its cycles are fused," } else { "" };
        let verb = words::one_or_many(limbs.len() + loops, "stands", "stand");
        rich![format!("On {}{fused} {verb} ", self.place()), words::list(items, "and")]
    }
}

/// A cut that leaves the value `target`, which is below the picture's own.
pub(super) fn finding(state: &State, target: u64) -> Option<Finding> {
    let all = Some(edges(state)).filter(|edges| edges.len() <= MOST_EDGES)?;
    let (mut growth, mut needed) = (Growth { foot: GROUND, edges: all.to_vec() }, target);
    let mut lines = Vec::new();
    let edge = loop {
        let (mut limbs, change) = (growth.limbs(), growth.value() ^ needed);
        let loops =
            growth.edges.len() - limbs.iter().map(|limb| limb.above.edges.len() + 1).sum::<usize>();
        let (listed, is_alone) = (growth.listed(&limbs, loops), limbs.len() + loops == 1);
        let Some(index) = limbs.iter().position(|limb| limb.value() ^ change < limb.value()) else {
            let is_in_limb = |edge| {
                limbs.iter().any(|limb| limb.edge == edge || limb.above.edges.contains(&edge))
            };
            let works = |&index: &usize| {
                !is_in_limb(growth.edges[index]) && growth.without(index).value() == needed
            };
            let [a, b] = growth.edges[(0..growth.edges.len()).find(works)?];
            lines.push(rich![
                listed,
                format!(
                    ". They must add up to {needed}, and no branch can be shortened to give that. So \
                     try the edges of the cycles, and work out what each cut leaves. Cutting \
                     {a}-{b} leaves {needed}."
                )
            ]);
            break [a, b];
        };
        let limb = limbs.swap_remove(index);
        let (name, wanted) = (limb.name(), limb.value() ^ change);
        let goal = match is_alone {
            true => format!(". It must become {wanted}"),
            false => format!(". For a nim-sum of {needed}, branch {name} must become {wanted}"),
        };
        let Some(above) = wanted.checked_sub(1) else {
            lines.push(rich![listed, goal, ", so it must all go."]);
            break limb.edge;
        };
        let carry = format!(
            ". Its first edge counts 1, so what stands on {} must become {above}.",
            limb.above.place()
        );
        lines.push(rich![listed, goal, carry]);
        (growth, needed) = (limb.above, above);
    };
    // Of parallel edges, the moves cut the first.
    let cut = all.iter().position(|other| unordered(other) == unordered(&edge))?;
    let method = format!(
        "The whole picture must become worth {target}. To find the cut, work up from the ground, and \
 ask at each fork what one branch must become:"
    );
    Some(Finding {
        leaves: standing(state, |index, _| index != cut).alone(),
        method: method.into(),
        lines,
    })
}
