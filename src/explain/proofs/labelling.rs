//! Every position is P or N, and the labels say who wins.

use std::sync::Arc;

use super::script::{Script, letter};
use super::{Misfit, Proof};
use crate::analysis::{Graph, MAX_ARROWS, MAX_NODES};
use crate::draw::Diagram;
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Outcome, Position};
use crate::solve::{Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "labelling",
    title: "Someone can force a win",
    statement: "If an impartial game must end, each of its positions is *P* or *N*. From an \
        N-position the next player can force a win, and from a P-position the previous player can.",
    outline: &[
        "Play must end",
        "Label the ends",
        "Work backwards",
        "Nothing is left out",
        "The labels tell the truth",
    ],
    rests_on: &[],
    example: "nim(2,3)",
    subject,
    script,
};

/// How many nodes Next labels one at a time before it does the rest at once.
const ONE_BY_ONE: usize = 9;

const RULE: &str = "Take a position that has a move. Label it *N* if some move leads to a P, \
     and *P* if every move leads to an N.";

fn subject(position: &Position, solver: &mut Solver) -> Solved<Result<Position, Misfit>> {
    Ok(match Graph::whole(position, &solver.budget())? {
        Some(graph) if graph.nodes.len() > 1 => Ok(position.clone()),
        Some(_) => Err("No move can be made here, so there is only one position to label.".into()),
        None => Err(format!(
            "The theorem holds here, but the graph of this game is too large to draw. The \
                 limits are {MAX_NODES} positions and {MAX_ARROWS} arrows."
        )),
    })
}

struct Labelling {
    graph: Arc<Graph>,
    done: Vec<bool>,
}

impl Labelling {
    fn slide(&self, title: &str, focus: Option<usize>) -> Slide {
        let diagram =
            Diagram::Graph { graph: Arc::clone(&self.graph), labelled: self.done.clone(), focus };
        Slide::new(title, diagram).marking(focus.map(Tag::Node))
    }

    fn link(&self, node: usize) -> Rich {
        Rich::link(format!("({})", self.graph.nodes[node].name), Tag::Node(node))
    }

    fn fact(&self, node: usize) -> Fact {
        Fact::Outcome(self.graph.nodes[node].position.clone(), self.graph.nodes[node].outcome)
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        (0..self.done.len()).filter(|&node| !self.done[node])
    }

    /// An option that is known to be P.
    fn way_to_p(&self, node: usize) -> Option<usize> {
        self.graph.nodes[node]
            .options
            .iter()
            .copied()
            .find(|&option| self.done[option] && self.graph.nodes[option].outcome.is_p())
    }

    /// An option without a label, if that keeps the node from having one.
    fn obstacle(&self, node: usize) -> Option<usize> {
        self.graph.nodes[node]
            .options
            .iter()
            .copied()
            .find(|&option| !self.done[option] && self.way_to_p(node).is_none())
    }

    fn reason(&self, node: usize) -> Rich {
        let because = match self.way_to_p(node) {
            Some(option) => rich![" has a move to ", self.link(option), ", which is P"],
            None => {
                let options =
                    self.graph.nodes[node].options.iter().map(|&option| self.link(option));
                let verb = words::one_or_many(
                    options.len(),
                    ", which is N",
                    if options.len() == 2 { ", which are both N" } else { ", which are all N" },
                );
                rich![" can move only to ", words::list(words::shortened(options, 5), "or"), verb]
            }
        };
        rich![self.link(node), because, ". So it is ", letter(self.graph.nodes[node].outcome), "."]
    }

    /// Lets the class label a node of its choice. Returns the slide that says how that went.
    fn attempt(&mut self, script: &mut Script<'_>, node: usize) -> Slide {
        if let Some(option) = self.obstacle(node) {
            let slide = self.slide("That one must wait", Some(node)).general(RULE);
            return slide.here(rich![
                "No move from ",
                self.link(node),
                " is known to lead to a P. But ",
                self.link(option),
                " has no label yet, so we cannot say that all lead to N."
            ]);
        }
        let labels =
            [Outcome::P, Outcome::N].map(|label| (format!("It is {label}"), Choice::Label(label)));
        let question = self
            .slide("Which label does it get?", Some(node))
            .general(RULE)
            .here(rich!["Follow the arrows from ", self.link(node), "."]);
        let said = script.ask(question, Prompt::new("Label it.", Others::None).buttons(labels));
        let remark = match said {
            Some(Choice::Label(label)) if label != self.graph.nodes[node].outcome => {
                format!("Not {label}. ")
            }
            Some(_) => "Yes. ".into(),
            None => String::new(),
        };
        self.label(node, remark)
    }

    fn label(&mut self, node: usize, remark: String) -> Slide {
        self.done[node] = true;
        let slide = self.slide("Work backwards", Some(node)).general(RULE);
        slide.here(rich![Rich::strong(remark), self.reason(node)]).stating([self.fact(node)])
    }
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let Some(graph) = Graph::whole(position, &script.solver.budget())?.map(Arc::new) else {
        return Ok(());
    };
    let (start, count) = (graph.start(), graph.nodes.len());
    let mut state = Labelling { graph: Arc::clone(&graph), done: vec![false; count] };
    let longest = graph.depths().map_or(0, |depths| depths[start]);
    script.show(
        state
            .slide("Play must end", Some(start))
            .general(
                "Our games are *impartial*: both players have the same moves, with no chance \
                 and nothing hidden. Only finitely many positions are within reach, and none can \
                 come round again.",
            )
            .general(
                "So play must end, and each position has a *longest play*. Every move leads \
                 to a position whose longest play is shorter.",
            )
            .here(rich![
                format!("There are {}. The longest play from ", words::count(count, "position")),
                state.link(start),
                format!(" has {}.", words::count(longest, "move"))
            ])
            .here(if position.parts().len() > 1 && position.brackets().count() == 1 {
                "Positions that differ only in order are drawn once, with the smaller \
                 number first."
            } else {
                "Each arrow is one move."
            })
            .stating([Fact::LongestPlay(position.clone(), longest)]),
    );

    script.next_part();
    let ends: Vec<usize> =
        (0..count).filter(|&node| graph.nodes[node].options.is_empty()).collect();
    for &node in ends.iter() {
        state.done[node] = true;
    }
    let general = match position.is_misere() {
        false => {
            "In a position with no move, the previous player has made the last move, and \
             won. Label it *P*. (If the last move lost, it would be N.)"
        }
        true => {
            "In a position with no move, the previous player has made the last move, and \
             lost. Label it *N*. (If the last move won, it would be P.)"
        }
    };
    let names = words::list(words::shortened(ends.iter().map(|&node| state.link(node)), 6), "and");
    let verbs =
        words::one_or_many(ends.len(), " has no move, so it is ", " have no move, so they are ");
    script.show(
        state
            .slide("Label the ends", None)
            .general(general)
            .here(rich![names, verbs, letter(position.ending().at_the_end()), "."])
            .stating(ends.iter().map(|&node| state.fact(node))),
    );

    script.next_part();
    let mut slide = state
        .slide("Work backwards", None)
        .general(RULE)
        .here("Look for a position whose arrows already settle its label.");
    let mut by_default = 0;
    // Nodes come in order of their longest plays, so the first that waits is always ready.
    while let Some(ready) = { state.waiting().next() } {
        let ask = Prompt::new(
            "Choose the position to label next.",
            Others::Things(state.waiting().map(Tag::Node).collect()),
        );
        slide = match script.ask(slide, ask) {
            Some(Choice::Thing(Tag::Node(node))) => state.attempt(script, node),
            _ if by_default >= ONE_BY_ONE && ready != start => {
                let rest: Vec<usize> = state.waiting().filter(|&node| node != start).collect();
                for &node in rest.iter() {
                    state.done[node] = true;
                }
                state
                    .slide("And so on", None)
                    .general(RULE)
                    .here(format!(
                        "The same rule labels {} more.",
                        words::count(rest.len(), "position")
                    ))
                    .stating(rest.iter().map(|&node| state.fact(node)))
            }
            _ => {
                by_default += 1;
                state.label(ready, String::new())
            }
        };
    }
    script.show(slide);

    script.next_part();
    let p_count = graph.nodes.iter().filter(|node| node.outcome.is_p()).count();
    script.show(
        state
            .slide("Nothing is left out", None)
            .general(
                "Suppose that some positions never get a label. Take one whose longest play \
                 is shortest. Its moves all lead to shorter plays, so to labelled positions.",
            )
            .general(
                "Either some move leads to a P, or all lead to an N, but not both. So the rule \
                 gives it exactly one label after all.",
            )
            .here(format!("Every position has a label: {p_count} P and {} N.", count - p_count))
            .stating((0..count).map(|node| state.fact(node))),
    );

    script.next_part();
    let outcome = graph.nodes[start].outcome;
    let plan = match state.way_to_p(start) {
        Some(option) => {
            rich![". The player to move wins, starting with the move to ", state.link(option), "."]
        }
        None => {
            ". Whatever the player to move does, the other player can follow the plan, and wins."
                .into()
        }
    };
    script.show(
        state
            .slide("The labels tell the truth", Some(start))
            .general(
                "From an N, follow one plan: *move to a P*. The other player can only move \
                 to an N again, where the plan goes on.",
            )
            .general(match position.is_misere() {
                false => {
                    "Every N has a move, so you are never stuck. Play must end, so the \
                     other player gets stuck, and you win. From a P, it is the other player who \
                     gets to use the plan. ∎"
                }
                true => {
                    "Every P has a move, so you never make the last one. Play must end, so \
                     in time you have no move, and then you have won. From a P, it is the other \
                     player who gets to use the plan. ∎"
                }
            })
            .here(rich![state.link(start), " is ", letter(outcome), plan])
            .stating([state.fact(start)]),
    );
    Ok(())
}
