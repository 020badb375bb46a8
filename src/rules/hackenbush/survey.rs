//! A picture's value, by the colon and fusion principles.

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) const GROUND: u64 = 0;
pub(super) const FORKS_SHOWN: usize = 6;

/// What a depth-first walk up from the ground finds.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) standing: FxHashSet<u64>,
    /// The value of each stalk on the ground, once the cycles through the ground are fused.
    pub(super) stalks: Vec<u64>,
    /// How many edges fusion turns into loops: on the ground, and in all.
    pub(super) ground_loops: u64,
    pub(super) loops: u64,
    /// The first few vertices where branches or loops meet, from the tips down, with their values.
    pub(super) forks: Vec<(u64, Vec<u64>)>,
}

impl Survey {
    pub(super) fn value(&self) -> u64 {
        self.stalks.iter().fold(self.ground_loops % 2, |sum, stalk| sum ^ stalk)
    }
}

struct VertexVisit {
    vertex: u64,
    /// The edge that led here, and how many of the vertex's own have been tried.
    by: Option<usize>,
    tried: usize,
    /// The lowest depth that anything above has an edge back to.
    low: usize,
    /// The value of all that stands on this vertex.
    value: u64,
    /// Where the stalks and loops that are fused to it start in their list.
    first_fused: usize,
}

/// An edge is on a cycle unless nothing above it reaches back below it. Fusion makes each edge on
/// a cycle a loop, worth 1, and by the colon principle any other edge adds 1 to what it carries.
pub(super) fn survey(edges: &[[u64; 2]]) -> Survey {
    let mut around: FxHashMap<u64, Vec<(usize, u64)>> = FxHashMap::default();
    for (index, &[a, b]) in edges.iter().enumerate() {
        around.entry(a).or_default().push((index, b));
        around.entry(b).or_default().extend((a != b).then_some((index, a)));
    }
    let mut found = Survey::default();
    let mut depths = FxHashMap::from_iter([(GROUND, 0)]);
    let mut path =
        vec![VertexVisit { vertex: GROUND, by: None, tried: 0, low: 0, value: 0, first_fused: 0 }];
    // Stalks, and loops as `None`, wait here until it is known what they are fused to.
    let mut fused: Vec<Option<u64>> = Vec::new();
    while let Some(depth) = path.len().checked_sub(1) {
        let visit = &mut path[depth];
        if let Some(&(edge, other)) =
            around.get(&visit.vertex).and_then(|around| around.get(visit.tried))
        {
            visit.tried += 1;
            match depths.get(&other) {
                None => {
                    depths.insert(other, depth + 1);
                    path.push(VertexVisit {
                        vertex: other,
                        by: Some(edge),
                        tried: 0,
                        low: depth + 1,
                        value: 0,
                        first_fused: fused.len(),
                    });
                }
                Some(&back) if back <= depth && visit.by != Some(edge) => {
                    (visit.low, visit.value) = (visit.low.min(back), visit.value ^ 1);
                    found.loops += 1;
                    fused.push(None);
                }
                Some(_) => {}
            }
            continue;
        }
        let Some((VertexVisit { vertex, low, value, first_fused, .. }, below)) =
            path.pop().zip(path.last_mut())
        else {
            break;
        };

        if low == depth {
            below.value ^= value + 1;
            if found.forks.len() <= FORKS_SHOWN && !matches!(fused[first_fused..], [] | [Some(_)]) {
                found.forks.push((
                    vertex,
                    fused[first_fused..].iter().map(|stalk| stalk.unwrap_or(1)).collect(),
                ));
            }
            fused.truncate(first_fused);
            fused.push(Some(value + 1));
        } else {
            (below.low, below.value) = (below.low.min(low), below.value ^ value ^ 1);
            found.loops += 1;
            fused.push(None);
        }
    }
    found.stalks = fused.iter().flatten().copied().collect();
    found.ground_loops = (fused.len() - found.stalks.len()) as u64;
    found.standing = depths.into_keys().collect();
    found
}
