//! The pattern of whatever game is in hand: play ends, no move stays in it, and some move enters it.

use itertools::Itertools;

use super::script::{Script, leads_to, letter};
use super::{Misfit, Proof};
use crate::analysis::{Arena, Axis, CaseRow, PatternProof, Residues, deed, tuple};
use crate::draw::{Diagram, MapCell, PatternMap, Ring};
use crate::explain::{Block, Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Budget, Move, Outcome, Position};
use crate::solve::{Solved, Solver, Stop};
use crate::syntax::MAX_PILE;

pub(super) const PROOF: Proof = Proof {
    name: "pattern",
    title: "This game's pattern",
    statement: "Suppose that play must end. If no move leads from a pattern back into it, and from anywhere \
        else some move enters it, then the pattern is exactly the *P*-positions. When the last move loses, \
        a position with no move must be outside it, and needs no move into it.",
    outline: &["The claim", "Play ends", "No move stays", "Some move enters", "So it holds"],
    rests_on: &["labelling"],
    example: "rule{(a,b) -> (a - 2*k, b + k); (a,b) -> (a + k, b - 2*k)}(14,2)",
    subject,
    script,
};

const MOVES_SHOWN: usize = 6;
const SIDE: u64 = 16;
/// A larger ring has no room for its numbers.
const LARGEST_RING: usize = 24;

fn subject(position: &Position, solver: &mut Solver) -> Solved<Result<Position, Misfit>> {
    let Some(arena) = Arena::of_position(position) else {
        return Ok(Err("This proof is for a game of one, two or three numbers.".into()));
    };
    Ok(arena
        .certified(solver)?
        .map(|_| position.clone())
        .map_err(|why| format!("Nimlab cannot prove a pattern for this game. {why}")))
}

/// A pattern's proof, with the position that its pictures are drawn round.
struct Stage<'a> {
    proof: &'a PatternProof,
    centre: Vec<u64>,
}

fn place(numbers: &[u64]) -> [u64; 2] {
    [numbers[0], numbers.get(1).copied().unwrap_or(0)]
}

impl Stage<'_> {
    /// With any third number as it is at the centre.
    fn numbers(&self, place: [u64; 2]) -> Vec<u64> {
        place.into_iter().chain(self.centre.get(2).copied()).take(self.centre.len()).collect()
    }

    fn map(&self, here: Option<&[u64]>, with_cases: bool) -> PatternMap {
        let (is_pair, centre) = (self.centre.len() > 1, place(here.unwrap_or(&self.centre)));
        let period = self.proof.residues().map(|it| it.keys[0].1).filter(|period| *period <= 12);
        let across = period.map_or(10, |period| period * (11 / period).max(1));
        let (shape, first) = match is_pair {
            true => ([SIDE; 2], centre.map(|it| if it < SIDE { 0 } else { it - SIDE * 3 / 4 })),
            false => (
                [across, 6],
                [if centre[0] < 6 * across { 0 } else { (centre[0] / across - 3) * across }, 0],
            ),
        };
        let mut map = PatternMap {
            is_pair,
            first,
            shape,
            cells: Vec::new(),
            here: here.map(place),
            arrows: Vec::new(),
        };
        let cell = |numbers: Vec<u64>| {
            self.position(&numbers)?;
            let outcome = self.proof.outcome(&numbers);
            Some(MapCell {
                outcome,
                case: self.proof.case_at(&numbers).filter(|_| with_cases && !outcome.is_p()),
            })
        };
        map.cells = map.places().map(|it| cell(self.numbers(it))).collect();
        map
    }

    fn diagram(&self, map: PatternMap) -> Diagram {
        match self.centre.get(2) {
            Some(third) => Diagram::Down(vec![(format!("With c = {third}"), Diagram::Map(map))]),
            None => Diagram::Map(map),
        }
    }

    fn position(&self, numbers: &[u64]) -> Option<Position> {
        let arena = &self.proof.arena;
        arena
            .position_at(numbers)
            .filter(|_| numbers.iter().all(|&it| (arena.least..=MAX_PILE).contains(&it)))
    }

    fn first_moves(&self, numbers: &[u64]) -> Vec<Move> {
        let moves = |position: Position| {
            position.moves(&Budget::glance()).take(MOVES_SHOWN + 1).map_while(Result::ok).collect()
        };
        self.position(numbers).map(moves).unwrap_or_default()
    }

    /// The map with arrows for some moves. Those that leave it are left out.
    fn moving(&self, from: &[u64], moves: &[Move], ink: Option<Ink>) -> Diagram {
        let (mut map, position) = (self.map(Some(from), ink.is_some()), self.position(from));
        let ends = moves
            .iter()
            .filter_map(|mv| self.proof.arena.numbers_of(&position.as_ref()?.after(mv)));
        map.arrows = ends
            .filter(|to| to.get(2) == from.get(2))
            .map(|to| (place(from), place(&to), ink.unwrap_or(Ink::Accent)))
            .collect();
        self.diagram(map)
    }

    /// The ring of remainders of one number, with the moves of the cases that pass `is_shown`.
    fn ring(
        &self,
        residues: Option<&Residues>,
        focus: Option<&[u64]>,
        is_shown: impl Fn(&CaseRow) -> bool,
    ) -> Option<Diagram> {
        let residues = residues.filter(|it| {
            self.centre.len() == 1
                && it.rows.len() as u64 == it.keys[0].1
                && it.rows.len() <= LARGEST_RING
        })?;
        let modulus = residues.keys[0].1;
        let base = (self.centre[0].max(residues.from + modulus) / modulus) * modulus;
        let example = |row: &CaseRow| {
            [base, base - modulus]
                .map(|it| it + row.remainders[0])
                .into_iter()
                .find(|&it| it >= residues.from && self.position(&[it]).is_some())
        };
        let nodes = residues
            .rows
            .iter()
            .map(|row| Some((if row.is_p { Outcome::P } else { Outcome::N }, example(row)?)))
            .collect::<Option<_>>()?;
        let own = focus.filter(|it| it[0] >= residues.from).map(|it| (it[0] % modulus) as usize);
        if focus.is_some() && own.is_none() {
            return None;
        }
        let shown = residues
            .rows
            .iter()
            .enumerate()
            .filter(|(index, row)| is_shown(row) && own.is_none_or(|own| own == *index));
        let arrows = shown.flat_map(|(index, row)| {
            row.changes.iter().map(move |it| {
                (
                    index,
                    residues.landing(row, it)[0] as usize,
                    format!("{:+}", it[0]).replace('-', "−"),
                )
            })
        });
        let arrows = arrows.into_group_map_by(|it| (it.0, it.1)).into_iter().sorted();
        Some(Diagram::Ring(Ring {
            nodes,
            focus: own,
            arrows: arrows
                .map(|((from, to), all)| (from, to, all.iter().map(|it| &it.2).join(", ")))
                .collect(),
        }))
    }

    fn slide(&self, title: &str, diagram: Diagram, [lead, cases, end]: [Vec<Rich>; 3]) -> Slide {
        let general = lead
            .into_iter()
            .map(Block::Text)
            .chain(cases.into_iter().map(Block::Item))
            .chain(end.into_iter().map(Block::Text));
        Slide {
            general: general.collect(),
            theorem: Some(self.proof.theorem()),
            ..Slide::new(title, diagram)
        }
    }

    /// The positions in a picture that have an outcome, and a move.
    fn offered(&self, diagram: &Diagram, outcome: Outcome) -> Vec<Vec<u64>> {
        let all = match diagram {
            Diagram::Ring(ring) => ring.nodes.iter().map(|node| vec![node.1]).collect_vec(),
            _ => self.map(None, false).places().map(|it| self.numbers(it)).collect(),
        };
        let can_move = |it: &[u64]| {
            self.position(it)
                .is_some_and(|it| outcome.is_p() || it.can_move(&Budget::glance()) != Ok(false))
        };
        all.into_iter()
            .filter(|it| self.proof.outcome(it).is_p() == outcome.is_p() && can_move(it))
            .collect()
    }

    /// Shows a step in general, and returns the position that it is then to be tried on.
    fn ask(&self, script: &mut Script<'_>, slide: Slide, outcome: Outcome) -> Option<Vec<u64>> {
        let offered = self.offered(slide.diagram()?, outcome);
        let distance = |it: &&Vec<u64>| {
            (
                self.first_moves(it).is_empty(),
                it.iter().zip(&self.centre).map(|(a, b)| a.abs_diff(*b).pow(2)).sum::<u64>(),
            )
        };
        let is_fit = self.proof.outcome(&self.centre).is_p() == outcome.is_p()
            && self.position(&self.centre).is_some_and(|it| !it.is_over());
        let usual =
            if is_fit { Some(&self.centre) } else { offered.iter().min_by_key(distance) }.cloned();
        let Some(usual) = usual else {
            script.show(slide.here("There is no such position in the picture."));
            return None;
        };
        let prompt = if outcome.is_p() {
            "Choose any position in the pattern."
        } else {
            "Choose any position outside the pattern."
        };
        let slide = slide
            .here(format!("Next we try it on {}, or on any that you choose.", tuple(&usual)))
            .stating(self.fact(&usual));
        match script.ask(
            slide,
            Prompt::new(
                prompt,
                Others::Things(offered.iter().map(|it| Tag::Square(place(it))).collect()),
            ),
        ) {
            Some(Choice::Thing(Tag::Square(place))) => Some(self.numbers(place)),
            _ => Some(usual),
        }
    }

    fn fact(&self, numbers: &[u64]) -> Option<Fact> {
        Some(Fact::Outcome(self.position(numbers)?, self.proof.outcome(numbers)))
    }

    fn ending(&self) -> Slide {
        let (from, moves) = (&self.centre, self.first_moves(&self.centre));
        let moves = &moves[..moves.len().min(3)];
        let line = |mv: &Move| {
            let to = self.proof.arena.numbers_of(&self.position(from)?.after(mv))?;
            Some(rich![format!("To {}: ", tuple(&to)), self.proof.progress(from, &to)?, "."])
        };
        let lines = moves.iter().filter_map(line).collect_vec();
        let lead = if lines.is_empty() {
            "So play from {} must end too."
        } else {
            "Here are some moves from {}."
        };
        let slide = self.slide(
            "Play ends",
            self.moving(from, moves, None),
            [self.proof.ending(), vec![], vec![]],
        );
        slide.here(lead.replace("{}", &tuple(from))).items(lines).stating(self.fact(from))
    }

    fn no_move_stays(&self, from: &[u64]) -> Option<Slide> {
        let (position, mut moves) = (self.position(from)?, self.first_moves(from));
        let is_all = moves.len() <= MOVES_SHOWN
            && position.first_moves(MOVES_SHOWN + 1, &Budget::glance()).is_ok();
        moves.truncate(MOVES_SHOWN);
        let diagram = self
            .ring(self.proof.residues(), Some(from), |row| row.is_p)
            .unwrap_or_else(|| self.moving(from, &moves, None));
        let names = moves
            .iter()
            .map(|mv| Rich::inked(self.proof.arena.name(&position.after(mv)), Ink::N))
            .collect_vec();
        let said = match (names.is_empty(), is_all) {
            (true, true) => format!("{} has no move at all.", tuple(from)).into(),
            (true, false) => format!(
                "{} has too many choices to go through, and none stays in the pattern.",
                tuple(from)
            )
            .into(),
            (false, true) => rich![
                format!("From {} you can reach only ", tuple(from)),
                words::list(names, "and"),
                ", outside the pattern."
            ],
            (false, false) => rich![
                format!("From {} you can reach ", tuple(from)),
                Rich::join(names, ", "),
                " and others, all outside the pattern."
            ],
        };
        let facts = moves.iter().flat_map(|mv| leads_to(&position, mv, Outcome::N));
        Some(
            self.slide("No move stays in the pattern", diagram, self.proof.staying_in_words())
                .here(said)
                .stating(self.fact(from))
                .stating(facts),
        )
    }

    fn some_move_enters(&self, from: &[u64], script: &mut Script<'_>) -> Solved<Option<Slide>> {
        let Some(position) = self.position(from) else { return Ok(None) };
        let case = self
            .proof
            .case_at(from)
            .zip(self.proof.strategy.as_ref())
            .map(|(index, cases)| (index, &cases[index]));
        let by_case = case.and_then(|(_, case)| self.proof.arena.move_by(case, from));
        let way_in = self
            .proof
            .ways_in()
            .filter(|it| from[0] >= it.from)
            .and_then(|it| it.row_of(from)?.changes.first());
        let target = way_in.map(|change| {
            from.iter()
                .zip(change)
                .map(|(number, by)| number.saturating_add_signed(*by))
                .collect_vec()
        });
        let winning =
            if by_case.is_some() { Vec::new() } else { script.winning_moves(&position)? };
        let by_remainder = winning.iter().find(|mv| {
            target.is_some() && self.proof.arena.numbers_of(&position.after(mv)) == target
        });
        let Some(mv) = by_case.as_ref().or(by_remainder).or(winning.first()) else {
            return Ok(None);
        };
        let ink = case.map_or(Ink::Accent, |(index, _)| Ink::of_case(index));
        let ring =
            self.ring(self.proof.ways_in().filter(|_| by_remainder.is_some()), Some(from), |row| {
                !row.is_p
            });
        let how = case.filter(|_| by_case.is_some()).map_or(Rich::default(), |(index, case)| {
            rich![Rich::inked(format!("Case {}", index + 1), ink), " says to ", deed(case), ". "]
        });
        let landing = Rich::inked(self.proof.arena.name(&position.after(mv)), Ink::P);
        let where_it_is = if mv.leaves.len() > 1 {
            ", whose values add up to 0."
        } else {
            ", which is in the pattern."
        };
        let diagram =
            ring.unwrap_or_else(|| self.moving(from, std::slice::from_ref(mv), Some(ink)));
        let slide =
            self.slide("Some move enters the pattern", diagram, self.proof.entering_in_words());
        Ok(Some(
            slide
                .here(rich![how, format!("From {}, go to ", tuple(from)), landing, where_it_is])
                .stating(leads_to(&position, mv, Outcome::P)),
        ))
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let arena = Arena::of_position(position).expect("the subject has an arena");
    let own =
        if let Some(Choice::Pattern(own)) = script.coming_choice() { Some(own) } else { None };
    let proof =
        arena.pattern_proof(own, script.solver)?.map_err(|why| Stop::PastLimit(why.to_string()))?;
    let centre = Axis::all(position).into_iter().map(|axis| axis.get(position)).collect_vec();
    let stage = Stage { proof: &proof, centre };
    let (centre, whole) = (&stage.centre, || stage.diagram(stage.map(Some(&stage.centre), false)));

    let rules = position.rules().map(|rules| rules.in_words()).join(" ");
    let last = if position.is_misere() { "The last move loses." } else { "The last move wins." };
    let plan = "*P* means that the player to move loses. The positions that the theorem calls P \
        are *the pattern*. We show three things: play ends, no \
        move stays in the pattern, and from anywhere else some move enters it.";
    let lead = [
        Some(format!("{rules} No number may go below 0. {last}").into()),
        arena.key().filter(|_| position.has_boards()).map(Rich::from),
        Some(Rich::stressed(plan)),
    ];
    let slide =
        stage.slide("The claim", whole(), [lead.into_iter().flatten().collect(), vec![], vec![]]);
    let is_refused = own.is_some() && own != proof.condition.as_ref();
    let slide = slide.here(if is_refused {
        "Your words could not be proved, so these are Nimlab's. The pattern is in green."
    } else {
        "The pattern is in green."
    });
    let facts = stage
        .fact(centre)
        .into_iter()
        .chain(stage.offered(&whole(), Outcome::P).first().and_then(|it| stage.fact(it)));
    script.ask(
        slide.stating(facts),
        Prompt::new("You may say the pattern your own way.", Others::Pattern),
    );

    script.next_part();
    script.show(stage.ending());

    script.next_part();
    let diagram = stage
        .ring(proof.residues(), None, |row| row.is_p)
        .unwrap_or_else(|| stage.diagram(stage.map(None, false)));
    let slide = stage.slide("No move stays in the pattern", diagram, proof.staying_in_words());
    if let Some(slide) =
        stage.ask(script, slide, Outcome::P).and_then(|from| stage.no_move_stays(&from))
    {
        script.show(slide);
    }

    script.next_part();
    let diagram = stage
        .ring(proof.ways_in(), None, |row| !row.is_p)
        .unwrap_or_else(|| stage.diagram(stage.map(None, true)));
    let slide = stage.slide("Some move enters the pattern", diagram, proof.entering_in_words());
    if let Some(from) = stage.ask(script, slide, Outcome::N)
        && let Some(slide) = stage.some_move_enters(&from, script)?
    {
        script.show(slide);
    }

    script.next_part();
    let end = if position.is_misere() {
        "you are the one who is left with no move, which wins"
    } else {
        "the other player is the one who is left with no move"
    };
    let conclusion = format!(
        "Suppose that you have just moved into the pattern. Any move of the other player takes \
            play out of it, and you can then move back in. \
            Play ends, and so {end}. So the pattern is *P*, and all else is *N*. ∎"
    );
    let outcome = script.outcome(position)?;
    let slide = stage.slide(
        "So the pattern holds at every size",
        whole(),
        [vec![Rich::stressed(&conclusion)], vec![], vec![]],
    );
    script.show(
        slide
            .here(rich![format!("{} is ", tuple(centre)), letter(outcome), "."])
            .stating([Fact::Outcome(position.clone(), outcome)]),
    );
    Ok(())
}
