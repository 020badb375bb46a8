//! Every proof, on random positions with random choices, against brute force.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::brute_force::BruteForce;
use super::random::{board, seeded, set, small_position};
use super::{AllMoves, budget, moves_from, position, rules};
use crate::analysis::{Approach, Graph};
use crate::draw::TableInput;
use crate::explain::Choices;
use crate::explain::{Block, Choice, Fact, Others, PROOFS, Prompt, Proof, Slide};
use crate::figure::Tag;
use crate::game::{Ending, Leaves, Move, Nimber, Part, Position, Recurrence, Rules, State};
use crate::solve::Solver;

fn slides(proof: &Proof, position: &Position, choices: &[Option<Choice>]) -> Option<Vec<Slide>> {
    let made: Choices = choices
        .iter()
        .cloned()
        .enumerate()
        .filter_map(|(slide, choice)| Some((slide, choice?)))
        .collect();
    for choice in made.values() {
        assert_eq!(
            Choice::read(&choice.to_string()).as_ref(),
            Some(choice),
            "a lesson file cannot hold {choice}"
        );
    }
    proof.slides(position, &made, &mut Solver::default()).unwrap().ok()
}

fn longest_play(position: &Position) -> usize {
    let graph = Graph::whole(position, &budget()).unwrap().unwrap();
    let mut lengths: Vec<usize> = Vec::new();
    for node in &graph.nodes {
        let options =
            node.position.all_moves().map(|mv| graph.find(&node.position.after(&mv)).unwrap());
        lengths.push(options.map(|option| lengths[option] + 1).max().unwrap_or(0));
    }
    lengths[graph.start()]
}

fn splits(part: &Part) -> bool {
    matches!(part.rules.recurrence(), Recurrence::Code(_))
}

/// A long row has too many ways to fall apart for whole search, so the pieces' values are added.
fn plain_table(rules: &Rules, last: u64) -> Vec<Nimber> {
    (0..=last).fold(Vec::new(), |mut table: Vec<Nimber>, size| {
        let left = |leaves: Leaves| leaves.iter().map(|pile| table[pile.size() as usize]).sum();
        let options: Vec<Nimber> = moves_from(rules, &State::pile(size)).map(left).collect();
        table.extend((0..).map(Nimber).find(|value| !options.contains(value)));
        table
    })
}

fn check_fact(brute: &mut BruteForce, fact: &Fact) {
    let is_legal = |position: &Position, mv: &Move| {
        position.all_moves().any(|legal| {
            legal.part == mv.part && legal.leaves.iter().counts() == mv.leaves.iter().counts()
        })
    };
    let holds = match fact {
        Fact::Outcome(position, outcome) => brute.outcome(position) == *outcome,
        Fact::Value(position, value) if position.parts().iter().all(splits) => {
            position
                .parts()
                .iter()
                .map(|pile| plain_table(&pile.rules, pile.state.size())[pile.state.size() as usize])
                .sum::<Nimber>()
                == *value
        }
        Fact::Value(position, value) => brute.value(position) == *value,
        Fact::Legal(position, mv) => is_legal(position, mv),
        Fact::Illegal(position, mv) => !is_legal(position, mv),
        Fact::Reaches(position, value, does) => {
            position.all_moves().any(|mv| brute.value(&position.after(&mv)) == *value) == *does
        }
        Fact::LongestPlay(position, length) => longest_play(position) == *length,
        Fact::Repeats { rules, from, period } if splits(&Part::pile(rules, 0)) => {
            let table = plain_table(rules, 3 * (from + period) + 100);
            table.iter().zip(&table[*period as usize..]).skip(*from as usize).all(|(a, b)| a == b)
        }
        Fact::Repeats { rules, from, period } => (*from..from + 150).all(|n| {
            brute.part(&Part::pile(rules, n)) == brute.part(&Part::pile(rules, n + period))
        }),
    };
    assert!(holds, "{fact:?}");
}

/// Every mark and every linked phrase names something in the diagram, and so does every choice.
fn check_links(slide: &Slide) {
    let hand = TableInput { is_playing: true, ..TableInput::default() };
    let figure = slide.diagram().unwrap().figure(kurbo::Size::new(520.0, 460.0), &hand);
    assert_eq!(figure.size, kurbo::Size::new(520.0, 460.0));
    let linked = slide.words.iter().flat_map(|block| match block {
        Block::Text(text) | Block::Formula(text) | Block::Item(text) => text.phrases(),
        Block::Columns { .. } | Block::Table(_) => &[],
    });
    let things = slide
        .ask
        .iter()
        .flat_map(|ask| if let Others::Things(tags) = &ask.others { &tags[..] } else { &[] });
    for tag in linked.filter_map(|phrase| phrase.tag.as_ref()).chain(&slide.marks).chain(things) {
        let is_move = Move::from_tag(tag)
            .zip(slide.diagram().unwrap().position())
            .is_some_and(|(mv, table)| table.allows(&mv));
        assert!(
            is_move || figure.spots.iter().any(|spot| spot.tag == *tag),
            "{tag:?} is not in the diagram of “{}”",
            slide.title
        );
    }
    if let Some(Others::Moves(position)) = slide.ask.as_ref().map(|ask| &ask.others) {
        assert_eq!(slide.diagram().unwrap().position(), Some(position), "{}", slide.title);
    }
}

fn choose(ask: &Prompt, pick: usize) -> Option<Choice> {
    let others: Vec<Choice> = match &ask.others {
        Others::None => Vec::new(),
        Others::Moves(position) => {
            position.first_moves(100, &budget()).unwrap().into_iter().map(Choice::Move).collect()
        }
        Others::Things(tags) => tags.iter().cloned().map(Choice::Thing).collect(),
        Others::Pattern => ["n % 2 = 0", "a = b"]
            .map(|text| Choice::Pattern(crate::analysis::parse_guess(text).unwrap()))
            .into(),
        Others::Number => (0..12).map(Choice::Number).collect(),
        Others::Position => [
            "chomp(2,2)",
            "chomp(3,1)",
            "3 5",
            "chomp()",
            "chomp(90,90)",
            "wythoff(5,3)",
            "wythoff(8,2)",
        ]
        .map(|text| Choice::Position(position(text)))
        .into(),
        Others::Rules => ["1", "2,5,7", "kayles", "sub{}", "1..100"]
            .map(|text| Choice::Rules(rules(text)))
            .into(),
    };
    let all = ask.buttons.iter().map(|(_, choice)| choice.clone()).chain(others).collect_vec();
    all.get(pick % (all.len() + 1)).cloned()
}

fn check_proof(name: &str, position: &Position, picks: &[usize]) -> Result<(), TestCaseError> {
    let proof = Proof::named(name).unwrap();
    let Some(mut run) = slides(proof, position, &[]) else {
        return Err(TestCaseError::reject("it does not fit"));
    };
    let (mut choices, mut picks) = (Vec::new(), picks.iter());
    while let Some(slide) = run.get(choices.len()) {
        choices.push(slide.ask.as_ref().and_then(|ask| choose(ask, *picks.next()?)));
        if choices.last().is_some_and(Option::is_some) {
            let next = slides(proof, position, &choices).unwrap();
            // A choice changes only what comes after it, and something does.
            // The exception is the wording of a theorem, which heads its own slide too.
            if !matches!(choices.last(), Some(Some(Choice::Pattern(_)))) {
                prop_assert_eq!(&next[..choices.len()], &run[..choices.len()]);
            }
            prop_assert!(next.len() > choices.len());
            run = next;
        }
    }
    let mut brute = BruteForce::default();
    for slide in &run {
        prop_assert!(!slide.general.is_empty() && !slide.words.is_empty(), "{}", slide.title);
        slide.facts.iter().for_each(|fact| check_fact(&mut brute, fact));
        check_links(slide);
    }
    prop_assert_eq!(
        run.iter().map(|slide| slide.part).dedup().collect_vec(),
        (0..proof.outline.len()).collect_vec()
    );
    // No choice may skip a case of the argument.
    let cases: &[&str] = match name {
        "mex" => &["A move in the pile", "A move down", "A move up"],
        "disguise" => &["A move in a pile", "A move that shrinks"],
        "bouton" => &["A move changes", "A row with a 1"],
        "sum" => &["Some part can reach", "No move keeps"],
        "colon" => &["A cut outside", "A cut in a branch"],
        _ => &[],
    };
    prop_assert!(cases.iter().all(|case| run.iter().any(|slide| slide.title.starts_with(case))));
    prop_assert!(
        run.iter()
            .flat_map(|slide| &slide.general)
            .any(|block| matches!(block, Block::Text(text) if text.to_string().ends_with('∎')))
    );
    Ok(())
}

fn piles(count: std::ops::Range<usize>) -> impl Strategy<Value = Position> {
    vec(0..8u64, count).prop_map(|sizes| position(&sizes.iter().join(";")))
}

fn normal() -> impl Strategy<Value = Position> {
    small_position().prop_map(|position| position.with_ending(Ending::Normal))
}

/// A rule on one or two numbers with a few random moves, under either ending.
fn typed_game() -> impl Strategy<Value = Position> {
    let one = (vec(1..7u64, 1..4), 0..30u64).prop_map(|(takes, n)| {
        format!("rule{{{}}}({n})", takes.iter().map(|k| format!("n -> n - {k}")).join("; "))
    });
    let step = (0..3u64, 0..3u64, any::<bool>()).prop_map(|(x, y, is_long)| {
        let (x, times) = (if y == 0 { x.max(1) } else { x }, if is_long { "*k" } else { "" });
        format!("(a,b) -> (a - {x}{times}, b - {y}{times})")
    });
    let two = (vec(step, 1..3), 0..9u64, 0..9u64)
        .prop_map(|(steps, a, b)| format!("rule{{{}}}({a},{b})", steps.join("; ")));
    (prop_oneof![one, two], any::<bool>()).prop_map(|(game, is_misere)| {
        position(&format!("{}{game}", if is_misere { "misere " } else { "" }))
    })
}

fn picks() -> impl Strategy<Value = Vec<usize>> {
    vec(0..1000usize, 0..10)
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(40) })]

    #[test]
    fn labelling(position in small_position(), picks in picks()) {
        check_proof("labelling", &position, &picks)?;
    }

    #[test]
    fn pattern(position in typed_game(), picks in picks()) {
        check_proof("pattern", &position, &picks)?;
    }

    #[test]
    fn mirroring(position in piles(2..3), picks in picks()) {
        check_proof("mirroring", &position, &picks)?;
    }

    #[test]
    fn the_proofs_about_nim(position in piles(1..4), picks in picks(), name in select(vec!["bouton", "addition"])) {
        check_proof(name, &position, &picks)?;
    }

    #[test]
    fn misere(position in piles(1..5), picks in picks()) {
        check_proof("misere", &position, &picks)?;
    }

    #[test]
    fn mex(position in normal(), picks in picks()) {
        check_proof("mex", &position, &picks)?;
    }

    #[test]
    fn sum(position in normal(), picks in picks()) {
        check_proof("sum", &position, &picks)?;
    }

    #[test]
    fn period(set in set(), size in 0..200u64, picks in picks()) {
        check_proof("period", &position(&format!("sub{{{set}}}({size})")), &picks)?;
    }

    #[test]
    fn stealing(down in 1..4usize, across in 1..5u64, picks in picks()) {
        check_proof("stealing", &position(&format!("chomp({})", vec![across; down].iter().join(","))), &picks)?;
    }

    #[test]
    fn disguise(board in board(4), picks in picks()) {
        check_proof("disguise", &position(&board), &picks)?;
    }

    #[test]
    fn wythoff(x in 0..14u64, y in 0..14u64, picks in picks()) {
        check_proof("wythoff", &position(&format!("wythoff({x},{y})")), &picks)?;
    }

    #[test]
    fn moore(k in 1..4u64, piles in vec(0..6u64, 1..5), picks in picks()) {
        check_proof("moore", &position(&format!("moore{{{k}}}({})", piles.iter().join(","))), &picks)?;
    }

    #[test]
    fn zeckendorf(pile in 1..40u64, limit in 1..12u64, picks in picks()) {
        check_proof("zeckendorf", &position(&format!("fibonacci({pile},{})", limit.min(pile))), &picks)?;
    }

    #[test]
    fn heads(game in select(vec!["turtles", "mock-turtles", "ruler", "turn{n-1; n-2,n-3}"]), coins in "[HT]{1,7}", picks in picks()) {
        check_proof("heads", &position(&format!("{game}({coins})")), &picks)?;
    }

    #[test]
    fn colon(ends in vec((0..8usize, 0..7u64), 2..6), picks in picks()) {
        let mut standing = vec![0];
        let edge = |(from, to): (usize, u64)| {
            let from = standing[standing.len() - 1 - from % standing.len().min(2)];
            standing.push(to);
            format!("{from}-{to}")
        };
        check_proof("colon", &position(&format!("hackenbush({})", ends.into_iter().map(edge).join(","))), &picks)?;
    }

    #[test]
    fn guy_smith(code in select(vec!["0.77", "0.07", "0.15", "0.75", "0.53", "0.4", "4.3"]), size in 0..300u64, picks in picks()) {
        check_proof("guy-smith", &position(&format!("code{{{code}}}({size})")), &picks)?;
    }

    #[test]
    fn every_step_of_an_explanation_makes_a_slide(position in small_position()) {
        let (solver, mut brute) = (&mut Solver::default(), BruteForce::default());
        for claim in Approach::Shortest.claims(&position, solver).unwrap() {
            let slide = claim.slide(&position, solver).unwrap();
            slide.facts.iter().for_each(|fact| check_fact(&mut brute, fact));
            prop_assert!(!slide.diagram().unwrap().figure(kurbo::Size::new(400.0, 300.0), &TableInput::default()).marks.is_empty());
        }
    }
}

#[test]
fn each_proof_rests_only_on_those_before_it_and_fits_its_example() {
    for (index, proof) in PROOFS.iter().enumerate() {
        assert!(
            proof.rests_on().all(|earlier| PROOFS[..index].contains(earlier)),
            "{}",
            proof.name
        );
        slides(proof, &proof.example(), &[]).unwrap().iter().for_each(check_links);
    }
}

#[test]
fn huge_positions_get_short_proofs_or_a_reason() {
    let huge = [
        "10^18 10^17",
        "10^18 10^18 5",
        "sub{2,5,7}(10^18) + nim(10^18)",
        "nimble(5,10^18)",
        "staircase(10^17,10^16,3)",
        "sliding(4,10^17,10^18)",
        "wythoff(10^18,10^17) + 1",
        "chomp(10^18)",
        "nim()",
    ];
    for (text, proof) in huge.into_iter().cartesian_product(&PROOFS) {
        let run = slides(proof, &position(text), &[]).unwrap_or_default();
        assert!(run.len() < 20, "{} on {text}", proof.name);
        run.iter().for_each(check_links);
    }
}

#[test]
fn a_wrong_row_is_shown_failing_and_asked_again() {
    let choices = [None, None, None, None, Some(Choice::Thing(Tag::Part(0)))];
    let run = slides(Proof::named("bouton").unwrap(), &position("2 3"), &choices).unwrap();
    assert_eq!(run[5].facts, [Fact::Illegal(position("2 3"), Move::to_size(0, 3))]);
    assert!(run[5].ask.is_some() && run[6].title == "A row with a 1 there works");
}

#[test]
fn a_wrong_pile_does_not_show_the_right_one() {
    let (proof, start) = (Proof::parse("mex").unwrap(), position("sub{2,5,7}(12)"));
    let slides = |choices: &[Option<Choice>]| slides(proof, &start, choices).unwrap();
    let asking =
        slides(&[]).iter().position(|slide| slide.title == "Which pile makes it P?").unwrap();
    let mex = BruteForce::default().value(&start).0;
    for size in (0..8).filter(|&size| size != mex) {
        let mut choices = vec![None; asking];
        choices.push(Some(Choice::Number(size)));
        let slide = format!("{:?}", slides(&choices)[asking + 1]);
        assert!(
            slide.contains("shows_mex: false") && !slide.contains(&format!("from {size} to {mex}"))
        );
    }
}
