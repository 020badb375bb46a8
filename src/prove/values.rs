//! The values of all the positions of a game, as automata.

use itertools::Itertools;

use super::formula::{Builder, DigitFact, Formula, all, less};
use super::{FIRST_HIDDEN, VALUE, is_of_position, left_in};
use crate::automata::{Alphabet, Automaton, Form, Numeration, Repeating, Track};
use crate::game::{Budget, Solved, Stop};

/// Values below this each get a set of their own.
const FEW: u64 = 16;
/// The tracks of values that are added up.
const SUMMANDS: [Track; 2] = [Track(FIRST_HIDDEN), Track(FIRST_HIDDEN + 1)];

/// What the track of the value holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Plain,
    /// 2 to the power of the value, for values that grow like the length of a number. It is in binary.
    Exponent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Values {
    /// The positions of value 0, those of value 1, and so on. There is always a first set.
    Levels(Vec<Automaton>),
    /// Each position beside its value.
    Graph(Automaton, Scale),
}

fn no_sum() -> Stop {
    Stop::PastLimit("Automata cannot take the nim-sum of these values.".into())
}

/// `value`, as the track of a value holds it.
fn scaled(value: u64, scale: Scale, numeration: Numeration, budget: &Budget) -> Solved<Automaton> {
    let digits = match scale {
        Scale::Plain => numeration.digits(value.into(), numeration.length(value.into())),
        Scale::Exponent => (0..=value).map(|place| (place == 0).into()).collect(),
    };
    Automaton::spelled(numeration, VALUE, &digits, budget)
}

/// The graph of the nim-sum of two values, whose positions are on different tracks.
fn nim_sum(graphs: [&Automaton; 2], budget: &Budget) -> Solved<Automaton> {
    if graphs.iter().any(|graph| graph.numeration() != Numeration::BINARY) {
        return Err(no_sum());
    }
    let mut sum = Automaton::nim_sum_zero([VALUE, SUMMANDS[0], SUMMANDS[1]], budget)?;
    for (graph, summand) in graphs.into_iter().zip(SUMMANDS) {
        let graph = graph.renamed(|track| if track == VALUE { summand } else { track }, budget)?;
        sum = sum.and(&graph, budget)?.hiding(|track| track == summand, budget)?;
    }
    Ok(sum)
}

impl Values {
    pub(crate) fn of_graph(graph: Automaton, scale: Scale, budget: &Budget) -> Solved<Self> {
        let bound = graph.hiding(is_of_position, budget)?.bound();
        let whole = Self::Graph(graph, scale);
        let Some(bound) = bound.filter(|&bound| scale == Scale::Plain && bound <= FEW) else {
            return Ok(whole);
        };
        (0..bound).map(|value| whole.level(value, budget)).try_collect().map(Self::Levels)
    }

    /// For a pile whose values repeat, and rise by `saltus` each time that they do. `value` is asked
    /// only of the sizes that `repeating` reduces to.
    pub(crate) fn repeating(
        repeating: Repeating,
        saltus: u64,
        value: impl Fn(u64) -> u64,
        budget: &Budget,
    ) -> Solved<Self> {
        let sizes = 0..repeating.start + repeating.period;
        budget.spend(8 * sizes.end)?;
        if saltus == 0 {
            let level = |wanted| {
                Automaton::repeating(Track(0), repeating, |size| value(size) == wanted, budget)
            };
            return (0..=sizes.map(&value).fold(0, u64::max))
                .map(level)
                .try_collect()
                .map(Self::Levels);
        }
        // Some multiples of the value and of the size differ by an amount that repeats without rising.
        let common = num_integer::gcd(repeating.period, saltus);
        let [of_value, of_size] = [repeating.period, saltus].map(|it| i128::from(it / common));
        let gap = |size: u64| of_value * i128::from(value(size)) - of_size * i128::from(size);
        let with_gap = |wanted: i128| {
            let sides = [
                Form::from(VALUE).times(of_value),
                Form::from(Track(0)).times(of_size),
                Form::number(wanted),
            ];
            let [Some(values), Some(sizes), Some(wanted_form)] = sides else {
                return Err(no_sum());
            };
            let line = Automaton::zero(
                Numeration::BINARY,
                &(values - sizes - wanted_form),
                false,
                budget,
            )?;
            Automaton::repeating(Track(0), repeating, |size| gap(size) == wanted, budget)?
                .and(&line, budget)
        };
        let alphabet = Alphabet::new(Numeration::BINARY, [Track(0), VALUE])?;
        Ok(Self::Graph(
            Automaton::union(sizes.map(gap).unique().map(with_gap), &alphabet, budget)?,
            Scale::Plain,
        ))
    }

    fn first(&self) -> &Automaton {
        match self {
            Self::Levels(levels) => &levels[0],
            Self::Graph(graph, _) => graph,
        }
    }

    pub(crate) fn numeration(&self) -> Numeration {
        self.first().numeration()
    }

    fn scale(&self) -> Option<Scale> {
        if let Self::Graph(_, scale) = self { Some(*scale) } else { None }
    }

    /// The alphabet of its positions.
    fn alphabet(&self) -> Solved<Alphabet> {
        Alphabet::new(
            self.numeration(),
            self.first().tracks().iter().copied().filter(|&it| it != VALUE),
        )
    }

    /// The same with each of its automata changed in one way.
    pub(crate) fn mapped(&self, change: impl Fn(&Automaton) -> Solved<Automaton>) -> Solved<Self> {
        Ok(match self {
            Self::Levels(levels) => Self::Levels(levels.iter().map(change).try_collect()?),
            Self::Graph(graph, scale) => Self::Graph(change(graph)?, *scale),
        })
    }

    /// The same with a position's numbers on other tracks.
    pub(crate) fn moved(&self, to: impl Fn(Track) -> Track, budget: &Budget) -> Solved<Self> {
        self.mapped(|set| {
            set.renamed(|track| if track == VALUE { track } else { to(track) }, budget)
        })
    }

    /// The positions of one value. Those with more than 64 bits may be left out.
    pub(crate) fn level(&self, value: u64, budget: &Budget) -> Solved<Automaton> {
        match self {
            Self::Levels(levels) if value < levels.len() as u64 => {
                Ok(levels[value as usize].clone())
            }
            // A position has one value, which cannot be longer than it by more than a trip through every state.
            Self::Graph(graph, scale)
                if *scale == Scale::Plain || value < 64 + graph.state_count() as u64 =>
            {
                let wanted = scaled(value, *scale, self.numeration(), budget)?;
                graph.and(&wanted, budget)?.hiding(|track| track == VALUE, budget)
            }
            _ => Automaton::trivial(self.alphabet()?, false, budget),
        }
    }

    /// `None` if the position has none, or it is too large.
    pub(crate) fn of(&self, numbers: &[u64], budget: &Budget) -> Solved<Option<u64>> {
        let (graph, scale) = match self {
            Self::Levels(levels) => {
                return Ok(levels.iter().position(|it| it.contains(numbers)).map(|it| it as u64));
            }
            Self::Graph(graph, scale) => (graph, scale),
        };
        let ranges = numbers.iter().map(|&it| it..=it).chain([0..=u64::MAX]).collect_vec();
        let held = graph.members(&ranges, budget)?.chosen(|_| 0).map(|it| it[numbers.len()]);
        Ok(held.and_then(|held| {
            if *scale == Scale::Plain { Some(held) } else { Some(held.checked_ilog2()?.into()) }
        }))
    }

    /// `None` if it is a graph on the other scale.
    fn graph(&self, scale: Scale, budget: &Budget) -> Solved<Option<Automaton>> {
        let levels = match self {
            Self::Graph(graph, own) => return Ok((*own == scale).then(|| graph.clone())),
            Self::Levels(levels) => (0..).zip(levels),
        };
        let each = levels.map(|(value, level)| {
            level.and(&scaled(value, scale, self.numeration(), budget)?, budget)
        });
        Automaton::union(each, &self.alphabet()?, budget).map(Some)
    }

    /// Both as graphs on one scale, if they can be.
    fn graphs(&self, other: &Self, budget: &Budget) -> Solved<Option<(Automaton, Automaton)>> {
        let scale = self.scale().or(other.scale()).unwrap_or(Scale::Plain);
        if self.numeration() != other.numeration() {
            return Ok(None);
        }
        Ok(self.graph(scale, budget)?.zip(other.graph(scale, budget)?))
    }

    /// The positions at which the two disagree, if they can be compared.
    pub(crate) fn differing(&self, other: &Self, budget: &Budget) -> Solved<Option<Automaton>> {
        let differing = |(ours, theirs): (Automaton, Automaton)| {
            ours.differing(&theirs, budget)?.hiding(|track| track == VALUE, budget)
        };
        self.graphs(other, budget)?.map(differing).transpose()
    }

    /// The positions at which the two agree, which are the P-positions of their sum.
    pub(crate) fn agreeing(&self, other: &Self, budget: &Budget) -> Solved<Automaton> {
        if let (Self::Levels(ours), Self::Levels(theirs), true) =
            (self, other, self.numeration() == other.numeration())
        {
            let each = ours.iter().zip(theirs).map(|(ours, theirs)| ours.and(theirs, budget));
            return Automaton::union(each, &self.alphabet()?, budget);
        }
        let (ours, theirs) = self.graphs(other, budget)?.ok_or_else(no_sum)?;
        ours.and(&theirs, budget)?.hiding(|track| track == VALUE, budget)
    }

    /// The values of the sum of two games, whose positions are on different tracks.
    pub(crate) fn plus(&self, other: &Self, budget: &Budget) -> Solved<Self> {
        if let (Self::Levels(ours), Self::Levels(theirs), true) =
            (self, other, self.numeration() == other.numeration())
        {
            let both =
                Alphabet::new(self.numeration(), [ours[0].tracks(), theirs[0].tracks()].concat())?;
            let level = |sum: usize| {
                let pairs = ours
                    .iter()
                    .enumerate()
                    .filter_map(|(value, it)| Some((it, theirs.get(value ^ sum)?)));
                Automaton::union(
                    pairs.map(|(ours, theirs)| ours.and(theirs, budget)),
                    &both,
                    budget,
                )
            };
            return (0..ours.len().max(theirs.len()).next_power_of_two())
                .map(level)
                .try_collect()
                .map(Self::Levels);
        }
        let is_plain = [self, other].iter().all(|it| it.scale() != Some(Scale::Exponent));
        let (ours, theirs) = self.graphs(other, budget)?.filter(|_| is_plain).ok_or_else(no_sum)?;
        Ok(Self::Graph(nim_sum([&ours, &theirs], budget)?, Scale::Plain))
    }

    /// The values of what a move leaves in so many parts.
    pub(super) fn left_in(&self, parts: usize, budget: &Budget) -> Solved<Self> {
        let part = |part: usize| self.moved(|track| left_in(part, track), budget);
        (1..parts).try_fold(part(0)?, |sum, next| sum.plus(&part(next)?, budget))
    }

    /// The ways in which so many parts that a move leaves can be worth `value`, each as sets that
    /// must all hold. Kept apart, they are far smaller than their union.
    pub(super) fn sums_worth(
        &self,
        parts: usize,
        value: u64,
        budget: &Budget,
    ) -> Solved<Vec<Vec<Automaton>>> {
        let Self::Levels(levels) = self else {
            return Ok(vec![vec![self.left_in(parts, budget)?.level(value, budget)?]]);
        };
        budget.spend((levels.len() as u64).saturating_pow(parts as u32).saturating_mul(100))?;
        let deals = std::iter::repeat_n(0..levels.len(), parts).multi_cartesian_product();
        let sets = |deal: Vec<usize>| {
            deal.into_iter()
                .enumerate()
                .map(|(part, it)| levels[it].renamed(|track| left_in(part, track), budget))
                .collect()
        };
        deals
            .filter(|deal| deal.iter().fold(0, |sum, it| sum ^ it) as u64 == value)
            .map(sets)
            .collect()
    }
}

/// Each position of a graph beside each value that is less than its own.
pub(super) fn below(graph: &Automaton, scale: Scale, budget: &Budget) -> Solved<Automaton> {
    let own = SUMMANDS[0];
    let is_less = all([less(VALUE, own), is_value(scale)]);
    let graph = graph.renamed(|track| if track == VALUE { own } else { track }, budget)?;
    graph
        .and(&Builder::new(graph.numeration(), budget).build(&is_less)?, budget)?
        .hiding(|track| track == own, budget)
}

/// That the track of a value holds one.
pub(super) fn is_value(scale: Scale) -> Formula {
    match scale {
        Scale::Plain => Formula::Truth(true),
        Scale::Exponent => Formula::Digits(DigitFact::SingleOne(VALUE, 1)),
    }
}
