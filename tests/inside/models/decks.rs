use super::*;
use crate::analysis::{Approach, Hides};
use crate::explain::{Choice, Others, PROOFS, Prompt, Proof, Slide};
use crate::teach::page_kinds::Argument;
use crate::teach::{Deck, DeckEvent, Extent, Lesson, Link, Pace, Page, Phase, Turn};
use crate::tests::position;

/// A deck, with the cover that the window would keep for it.
#[derive(Clone)]
struct Shown {
    deck: Deck,
    cover: Cover,
}

impl Shown {
    fn new(deck: Deck, cover: Cover, solver: &mut Solver) -> Self {
        let mut shown = Self { deck, cover };
        shown.deck.consult(solver, &shown.cover).unwrap();
        shown
    }

    fn send(&mut self, event: DeckEvent, solver: &mut Solver) {
        self.deck.apply(event);
        self.deck.take_cover_changes().into_iter().for_each(|change| self.cover.apply(change));
        self.deck.consult(solver, &self.cover).unwrap();
    }

    fn seen(&self, solver: &mut Solver) -> (Arc<Slide>, Pace, Cover) {
        let slide = self.deck.slide().unwrap().shown(solver, &self.cover).unwrap();
        (slide, self.deck.pace().unwrap(), self.cover.clone())
    }

    /// As someone else gets it, through a link.
    fn sent(&self, solver: &mut Solver) -> Self {
        let Ok(Link::Page(page, _)) =
            Link::read(&Link::to_page(self.deck.as_page()).fragment().unwrap())
        else {
            panic!("a page comes back as a page")
        };
        Self::new(Deck::new(Page::clone(&page), Extent::Argument), page.cover, solver)
    }
}

fn any_choice(prompt: &Prompt, dice: &mut Dice) -> Choice {
    let mut choices: Vec<Choice> =
        prompt.buttons.iter().map(|(_, choice)| choice.clone()).collect();
    match &prompt.others {
        Others::Moves(position) => choices.extend(position.all_moves().map(Choice::Move)),
        Others::Things(tags) => choices.extend(tags.iter().cloned().map(Choice::Thing)),
        _ => choices.push(Choice::Number(dice.roll(0..=6))),
    }
    dice.pick(&choices)
}

fn drive(mut shown: Shown, dice: &mut Dice, solver: &mut Solver) -> usize {
    let mut chosen = 0;
    for _ in 0..14 {
        let before = shown.seen(solver);
        let event = match (dice.roll(0..=9), shown.deck.prompt()) {
            (0, _) => DeckEvent::Turn(Turn::Back),
            (1, _) => {
                dice.pick(&[DeckEvent::GoTo(2), DeckEvent::GoToPart(1), DeckEvent::TakeOtherWay])
            }
            (2..=6, Some(prompt)) => DeckEvent::Choose(any_choice(&prompt, dice)),
            _ => DeckEvent::Turn(Turn::Next),
        };
        shown.send(event.clone(), solver);
        let after = shown.seen(solver);

        if event == DeckEvent::Turn(Turn::Next) {
            assert_eq!(after != before, before.1.can_go_on);
            assert!(!before.0.is_hidden || (after.1.index == before.1.index && !after.0.is_hidden));
            let tells = shown.deck.phase() == Phase::Argument && !after.0.facts.is_empty();
            assert!(
                !(shown.cover.is_on() && tells && after.1.index != before.1.index),
                "{}",
                after.0.title
            );
        }
        if matches!(event, DeckEvent::Turn(Turn::Next) | DeckEvent::Choose(_)) && after != before {
            let mut undone = shown.clone();
            undone.send(DeckEvent::Turn(Turn::Back), solver);
            assert_eq!(undone.seen(solver), before, "Back undoes just {event:?}");
            chosen += usize::from(matches!(event, DeckEvent::Choose(_)));
        }
    }

    if shown.deck.phase() == Phase::Argument {
        let mut sent = shown.sent(solver);
        assert_eq!(sent.seen(solver).0, shown.seen(solver).0);
        if shown.deck.page().activity.argument().is_none_or(|page| page.first == 0) {
            for deck in [&mut sent, &mut shown] {
                while deck.deck.phase() == Phase::Argument && deck.deck.can_turn(Turn::Back) {
                    deck.send(DeckEvent::Turn(Turn::Back), solver);
                }
            }
            assert_eq!(sent.cover, shown.cover, "Back hides as much in a deck that was sent");
        }
    }
    chosen
}

#[test]
fn an_argument_is_uncovered_a_step_at_a_time_and_opens_from_a_link_as_it_stood() {
    let proofs =
        PROOFS.iter().map(|proof| Deck::of_argument(Argument::Proof(proof), &proof.example()));
    let steps = ["3 5 7", "sub{1,2}(7)", "kayles(5) + nim(2)", "misere 1 1 4"]
        .map(|start| Deck::of_argument(Argument::Steps(Approach::Shortest), &position(start)));

    let mut chosen = 0;
    for (seed, deck) in (0..).zip(proofs.chain(steps)) {
        let solver = &mut Solver::default();
        for is_hiding in [false, true] {
            let shown = Shown::new(deck.clone(), Cover::new(is_hiding), solver);
            chosen += drive(shown, &mut Dice::new(seed, is_hiding.into()), solver);
        }
    }
    assert!(chosen > 30, "{chosen}");
}

#[test]
fn every_kind_of_page_is_walked_by_next_and_back() {
    let lesson = Lesson::read(include_bytes!("../../data/every-page.toml")).unwrap();
    for (seed, page) in (0..).zip(lesson.pages) {
        let (cover, solver) = (page.cover.clone(), &mut Solver::default());
        drive(
            Shown::new(Deck::new(page, Extent::Page), cover, solver),
            &mut Dice::new(seed, 2),
            solver,
        );
    }
}

#[test]
fn what_one_deck_uncovers_stays_hidden_in_another() {
    let (start, solver) = (position("3 5 7"), &mut Solver::default());
    let mut steps = Shown::new(
        Deck::of_argument(Argument::Steps(Approach::ByValues), &start),
        Cover::new(true),
        solver,
    );
    (0..12).for_each(|_| steps.send(DeckEvent::Turn(Turn::Next), solver));

    let proof = Deck::of_argument(Argument::Proof(Proof::of_nim()), &start);
    let alone = Shown::new(proof.clone(), Cover::new(true), solver);
    assert_eq!(Shown::new(proof, steps.cover, solver).deck.open_slides(), alone.deck.open_slides());
}
