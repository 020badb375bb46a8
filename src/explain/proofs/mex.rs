//! The Sprague-Grundy theorem: every game plays like one Nim pile.

use itertools::Itertools;

use super::script::{Script, each_case, leads_to, letter, piles};
use super::{Misfit, Proof, playable};
use crate::draw::{Diagram, Ladder, Tabletop};
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Move, Nimber, Outcome, Position};
use crate::notation::mex_formula;
use crate::solve::{Options, Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "mex",
    title: "The Sprague-Grundy theorem",
    statement: "If the last move wins, an impartial game G that must end can be replaced in any sum \
        by one Nim pile. Its size, the *value* of G, is the *mex* of the values of G's options.",
    outline: &["Set up the induction", "Choose the pile", "Answer every move", "So G is that pile"],
    rests_on: &["labelling", "mirroring"],
    example: "sub{1,3,4}(8)",
    subject,
    script,
};

/// What the diagram of the options has room for.
const MAX_OPTIONS: usize = 400;
const MAX_VALUE: u64 = 24;

/// G is the first part that has a move, and if possible one that is not a Nim pile already.
fn subject(position: &Position, solver: &mut Solver) -> Solved<Result<Position, Misfit>> {
    let alone = |index: usize| position.edited(|parts| *parts = vec![parts[index].clone()]);
    let parts = (0..position.parts().len()).map(alone).filter(|part| !part.is_over());
    let game = parts.min_by_key(Position::is_nim).unwrap_or_else(|| position.clone());
    if let Err(misfit) = playable(&game) {
        return Ok(Err(misfit));
    }
    let fits = game.moves(&solver.budget()).nth(MAX_OPTIONS).is_none()
        && solver.values(&game)?[0].0 <= MAX_VALUE;
    Ok(if fits {
        Ok(game)
    } else {
        Err("The theorem holds here, but this game has too many options to draw.".into())
    })
}

/// The kinds of move from the game with its pile beside it.
#[derive(Clone, Copy, PartialEq)]
enum MexCase {
    InPile,
    Down,
    Up,
}

impl MexCase {
    fn slide(self, diagram: Diagram) -> Slide {
        let (title, general) = match self {
            Self::InPile => (
                "A move in the pile is matched in G",
                "Say the pile goes down to k. Since k is below the mex, G has an option of \
                 value k. *Move there.* Together, that option and the pile of k are P, by induction.",
            ),
            Self::Down => (
                "A move down in G is matched in the pile",
                "Say G moves to an option of value k, below m. *Cut the pile down to k.* \
                 Together, that option and the pile of k are P, by induction.",
            ),
            Self::Up => (
                "A move up in G is undone",
                "Say G moves to an option of value k, above m. That k is a mex too, so the \
                 option can move to every smaller value. *Move on to value m.* With the pile of \
                 m that is P, by induction.",
            ),
        };
        Slide::new(title, diagram).general(general)
    }
}

/// A move in G, or in the Nim pile that stands last.
fn said(sum: &Position, mv: &Move) -> Rich {
    let part = &sum.parts()[mv.part];
    let text = match part.size() {
        Some(size) if mv.part + 1 == sum.parts().len() => {
            format!("in the Nim pile, from {size} to {}", mv.leaves[0].size())
        }
        Some(size) => format!("in G, from {size} to {}", part.rules.name_leaves(&mv.leaves)),
        None => format!(
            "in G, {}",
            words::uncapitalised(&part.rules.describe(&part.state, &mv.leaves, "").sentence)
        ),
    };
    Rich::link(text, Tag::Part(mv.part))
}

struct SmallGame<'a> {
    g: &'a Position,
    ladder: Ladder,
}

impl SmallGame<'_> {
    fn beside(&self, size: u64) -> Position {
        self.g.plus(piles([size]).parts().to_vec())
    }

    fn diagram(&self, chosen: Option<&Move>, table: Diagram) -> Diagram {
        let ladder = Ladder { chosen: chosen.cloned(), ..self.ladder.clone() };
        Diagram::Down(vec![
            ("The options of G".into(), Diagram::Ladder(ladder)),
            ("G, and then the Nim pile".into(), table),
        ])
    }

    fn option(&self, test: impl Fn(Nimber) -> bool) -> Option<Move> {
        self.ladder.options.iter().find(|(_, value)| test(*value)).map(|(mv, _)| mv.clone())
    }

    /// Why a pile of this size will not do. The class is then asked again, so it must not name the mex.
    fn wrong_pile(&self, size: u64) -> Slide {
        let (sum, chosen) = (self.beside(size), self.option(|value| value.0 == size));
        let ladder = Ladder { chosen: chosen.clone(), shows_mex: false, ..self.ladder.clone() };
        let pictured = |table: Diagram| {
            Diagram::Down(vec![
                ("The options of G".into(), Diagram::Ladder(ladder)),
                ("G, and then the Nim pile".into(), table),
            ])
        };
        let verdict = rich![format!("With a pile of {size} the sum is "), letter(Outcome::N), ". "];
        let Some(mv) = chosen else {
            return Slide::new("A pile above the mex fails", pictured(Diagram::table(&sum)))
                .general(
                    "If k is missing but is not the smallest missing, a pile of k will not \
                     do. The first player cuts it to the smallest, and we are about to see that \
                     this leaves a P.",
                )
                .here(verdict.then("The winning move cuts the pile down. To what?"))
                .stating(leads_to(&sum, &Move::to_size(1, self.ladder.mex.0), Outcome::P));
        };
        Slide::new("A pile that matches an option fails", pictured(Diagram::moving(&sum, &mv)))
            .general(
                "If an option of G has value k, a pile of k will not do. The first \
                 player moves to that option, which leaves a P by induction.",
            )
            .here(rich![verdict, "The winning move: ", said(&sum, &mv), "."])
            .stating(leads_to(&sum, &mv, Outcome::P))
    }

    /// Lets the class try sizes for the pile, until it tries the mex.
    fn choose_the_pile(&self, script: &mut Script<'_>, options: &Options) {
        let m = self.ladder.mex;
        let values =
            self.ladder.options.iter().map(|(_, value)| *value).sorted().dedup().collect_vec();
        let mut slide = Slide::new(
            "Which pile makes it P?",
            Diagram::Ladder(Ladder { shows_mex: false, ..self.ladder.clone() }),
        )
        .general(
            "Now let G be any impartial game that must end, and suppose that the claim holds for all \
             games with a shorter longest play. So each option of G has a value, and makes a P with \
             a pile of that size.",
        )
        .here(rich![
            words::one_or_many(
                values.len(),
                "The only value among the options is ",
                "The options are worth "
            ),
            words::list(words::shortened(values.iter().copied(), 12), "and"),
            "."
        ])
        .stating(
            self.ladder.options.iter().map(|(mv, value)| Fact::Value(self.g.after(mv), *value)),
        );
        loop {
            let last = values.last().map_or(0, |value| value.0).max(m.0) + 1;
            let sizes = (0..=last.min(7)).map(|size| (size.to_string(), Choice::Number(size)));
            let size = match script.ask(
                slide,
                Prompt::new("Choose a size for the pile.", Others::Number).buttons(sizes),
            ) {
                Some(Choice::Number(size)) if size != m.0 => size,
                _ => break,
            };
            slide = self.wrong_pile(size);
        }
        script.show(
            Slide::new(
                "Take the smallest missing value",
                self.diagram(None, Diagram::table(&self.beside(m.0))),
            )
            .general(
                "Let m be the *mex* of the options' values. So G can move to every \
                     value below m, and *never to m*.",
            )
            .general(
                "Put a pile of m beside G. A move is then made *in the pile*, or *down* \
                     in G to a value below m, or *up* in G to a value above m. We answer each \
                     kind with a move to a P.",
            )
            .formula(mex_formula(&self.g.parts()[0], m, options))
            .marking([Tag::Number(m.0)])
            .stating([Fact::Value(self.g.clone(), m), Fact::Reaches(self.g.clone(), m, false)]),
        );
    }

    /// Takes a move from the class and answers it. The default is a move of the kind `wanted`.
    fn round(&self, script: &mut Script<'_>, wanted: MexCase) -> Solved<MexCase> {
        let m = self.ladder.mex;
        let sum = self.beside(m.0);
        let example = match wanted {
            MexCase::InPile => m.0.checked_sub(1).map(|size| Move::to_size(1, size)),
            MexCase::Down => self.option(|value| value < m),
            MexCase::Up => self.option(|value| value > m),
        };
        let diagram = self.diagram(None, Diagram::table(&sum));
        let Some(default) = example else {
            let why = if wanted == MexCase::Up {
                "no option of this G is worth more than"
            } else {
                "there is nothing below"
            };
            script.show(
                wanted
                    .slide(diagram)
                    .here(format!("This cannot happen here, since {why} {m}."))
                    .stating([Fact::Value(self.g.clone(), m)]),
            );
            return Ok(wanted);
        };
        let slide = Slide::new("The sceptic moves", diagram)
            .general(
                "Start from G and the pile of m. A sceptic, who doubts that this is P, may \
                 move in the pile, down in G, or up in G.",
            )
            .here(format!("Here m = {m}. Try a kind of move that we have not answered yet."))
            .stating([Fact::Value(self.g.clone(), m)]);
        let attempt = script.ask_move(slide, "Move in G or in the pile.", &sum, default);
        let after = sum.after(&attempt);
        let pile = after.parts().len() - 1;
        let k = if attempt.part == 1 {
            Nimber(attempt.leaves[0].size())
        } else {
            script.value(&self.g.after(&attempt))?
        };
        let (case, reply) = match attempt.part {
            1 => (MexCase::InPile, self.option(|value| value == k)),
            _ if k < m => (MexCase::Down, Some(Move::to_size(pile, k.0))),
            _ => (MexCase::Up, script.winning_moves(&after)?.into_iter().next()),
        };
        let reply = reply.expect("a game can reach every value below its own");

        let is_chosen = |mv: &&Move| {
            if case == MexCase::InPile { **mv == reply } else { mv.is_like(&attempt) }
        };
        let chosen = self.ladder.options.iter().map(|(mv, _)| mv).find(is_chosen);
        let worth =
            if case == MexCase::InPile { String::new() } else { format!(". G is then worth {k}") };
        script.show(
            case.slide(self.diagram(chosen, Diagram::moving(&after, &reply)))
                .here(rich![
                    "The sceptic's move: ",
                    said(&sum, &attempt),
                    worth,
                    ". The answer: ",
                    said(&after, &reply),
                    ". Both sides are then worth ",
                    Rich::strong(k.min(m)),
                    "."
                ])
                .stating(leads_to(&sum, &attempt, Outcome::N))
                .stating(leads_to(&after, &reply, Outcome::P))
                .stating([Fact::Value(
                    after.after(&reply).edited(|parts| drop(parts.pop())),
                    k.min(m),
                )]),
        );
        Ok(case)
    }
}

fn script(script: &mut Script<'_>, g: &Position) -> Solved<()> {
    let part = &g.parts()[0];
    let options = script.solver.options(part, MAX_OPTIONS)?;
    let moves = options
        .listed
        .iter()
        .map(|(leaves, value)| (Move { part: 0, leaves: leaves.clone() }, *value));
    let m = script.value(g)?;
    let game = SmallGame {
        g,
        ladder: Ladder {
            position: g.clone(),
            options: moves.collect(),
            mex: m,
            shows_mex: true,
            chosen: None,
        },
    };
    let name = words::both_ends(&part.name(), 48);
    let noun = if part.rules.is_pile() { "a pile of" } else { "this game at" };
    script.show(
        Slide::new("Set up the induction", Diagram::Table(Tabletop::new(g)))
            .general(
                "An *option* of G is what one move leaves. The *mex* of some numbers is the \
                 smallest of 0, 1, 2, … that is not among them. The *value* of G is the mex of its \
                 options' values.",
            )
            .general(
                "We claim that G, with a Nim pile of its value beside it, is *P*. Play must \
                 end, so we can use induction on the longest play from G.",
            )
            .general(
                "If G has no move, it has no options, so the mex is 0. Then G beside an \
                 empty pile has no move, and is P.",
            )
            .here(format!("Our G is {noun} {name}. {}", part.rules.in_words())),
    );
    script.next_part();
    game.choose_the_pile(script, &options);
    script.next_part();
    each_case(&[MexCase::InPile, MexCase::Down, MexCase::Up], |wanted| game.round(script, wanted))?;
    script.next_part();
    script.show(
        Slide::new("Together they are P", game.diagram(None, Diagram::table(&game.beside(m.0))))
            .general(
                "Every move from G and the pile of m has an answer that leaves a P. So \
                 every move leads to an N, and the two together are *P*. That completes the \
                 induction.",
            )
            .here(format!("Our G, with a Nim pile of {m} beside it, is P."))
            .stating([Fact::Outcome(game.beside(m.0), Outcome::P)]),
    );
    let unchanged = "Putting a P beside a game *never changes who wins*: the winner plays as \
        before, and answers each move in the P by making it P again.";
    let replaced = "Take any impartial game X, and ask who wins X, G and two piles of m, side by side. \
        The two piles are P, so it is whoever wins X and G. But G and one pile are P too, so it is also \
        whoever wins X and m. So m can *replace G in any sum*. ∎";
    script.show(
        Slide::new("So G is that pile", game.diagram(None, Diagram::table(&game.beside(m.0))))
            .general(unchanged)
            .general(replaced)
            .here(rich![
                "Our G plays like a Nim pile of ",
                Rich::link(m, Tag::Number(m.0)),
                ", whatever stands beside it."
            ])
            .stating([Fact::Value(g.clone(), m), Fact::Outcome(game.beside(m.0), Outcome::P)]),
    );
    Ok(())
}
