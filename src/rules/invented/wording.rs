//! An invented rule in words.

use itertools::Itertools;

use crate::figure::words;
use crate::syntax::{Clause, EndClause, Ends, Invention, Letter, Material, RuleTerm};

fn and_list(items: impl IntoIterator<Item = String>) -> String {
    words::list(items, "and").to_string()
}

/// "Choose k from 1 to 10, where k is odd", or "If n is even", or nothing.
fn choice(clause: &Clause) -> Option<String> {
    let named =
        |letters: &mut dyn Iterator<Item = Letter>| and_list(letters.map(|it| it.to_string()));
    let ranges = clause.every_range();
    let ranged = ranges.chunk_by(|a, b| (&a.from, &a.to) == (&b.from, &b.to)).map(|alike| {
        let letters = named(&mut alike.iter().map(|it| it.letter));
        let end = alike[0].to.as_ref().map_or("up".into(), |to| format!("to {}", to.in_words()));
        format!("{letters} from {} {end}", alike[0].from.in_words())
    });
    let piles = (clause.material == Material::Piles).then(|| match &clause.pattern[..] {
        [only] => format!("a pile, of size {only}"),
        all => {
            let sizes = named(&mut all.iter().copied());
            format!("{}, of sizes {sizes}", words::count(all.len(), "pile"))
        }
    });
    let chosen = piles.into_iter().chain(ranged).join(", and ");
    match (chosen.is_empty(), clause.condition.as_ref().map(RuleTerm::in_words)) {
        (true, None) => None,
        (true, Some(condition)) => Some(format!("If {condition},")),
        (false, None) => Some(format!("Choose {chosen}. Then")),
        (false, Some(condition)) => Some(format!("Choose {chosen}, where {condition}. Then")),
    }
}

/// What the numbers in a move of a coin game count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CoinLine {
    Coin,
    Row,
    Column,
}

impl CoinLine {
    /// Rows and columns are only chosen. The coins where they cross are turned afterwards.
    fn verb(self) -> &'static str {
        if self == Self::Coin { "turn" } else { "take" }
    }
}

impl std::fmt::Display for CoinLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Coin => "coin",
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

/// What a move does, in lower case.
fn deed(clause: &Clause, line: CoinLine) -> String {
    let numbers = |part: &Vec<RuleTerm>| part.iter().map(RuleTerm::in_words).join(", ");
    match (clause.material, &clause.results[..]) {
        (Material::Numbers, [part]) => {
            let changed = clause.pattern.iter().zip(part).filter(|&(&name, to)| !to.is_just(name));
            match changed
                .map(|(name, to)| format!("{name} becomes {}", to.in_words()))
                .collect_vec()
            {
                none if none.is_empty() => "nothing changes, which is no move".into(),
                all => and_list(all),
            }
        }
        (Material::Numbers, parts) => {
            let bracketed = |part| match clause.pattern.len() {
                1 => numbers(part),
                _ => format!("({})", numbers(part)),
            };
            let (whole, parts) = (clause.write_pattern(), and_list(parts.iter().map(bracketed)));
            format!("{whole} splits into {parts}, which are played side by side")
        }
        (Material::Piles, piles) => {
            let left = piles.iter().filter(|pile| pile[0].as_number() != Some(0)).collect_vec();
            let them = words::one_or_many(clause.pattern.len(), "it", "them");
            let noun = words::one_or_many(left.len(), "a pile", "piles");
            match left.is_empty() {
                true => format!("take {them} away"),
                false => format!(
                    "replace {them} with {noun} of {}",
                    and_list(left.into_iter().map(numbers))
                ),
            }
        }
        (Material::Coins, runs) => {
            let run = |ends: &Vec<RuleTerm>| match &ends[..] {
                [first, last] => format!("{line}s {} to {}", first.in_words(), last.in_words()),
                _ => format!("{line} {}", numbers(ends)),
            };
            let has_head = runs.iter().flatten().any(|coin| coin.is_just(Letter::N));
            let all = runs.iter().map(run).chain((!has_head).then(|| format!("{line} n")));
            format!("{} {}", line.verb(), and_list(all))
        }
    }
}

/// One move as a sentence or two.
pub(crate) fn clause_in_words(clause: &Clause, line: CoinLine) -> String {
    let terms = clause.results.iter().flatten().chain(&clause.condition);
    let rounding = if { terms }.any(RuleTerm::rounds_down) { " (rounding down)" } else { "" };
    match (choice(clause), clause.material) {
        (Some(choice), _) => format!("{choice} {}{rounding}.", deed(clause, line)),
        (None, Material::Numbers) => format!("Move so that {}{rounding}.", deed(clause, line)),
        (None, _) => words::capitalised(&format!("{}{rounding}.", deed(clause, line))),
    }
}

pub(crate) fn ending_in_words(EndClause { ends, condition }: &EndClause) -> String {
    match ends {
        Ends::Lose => format!("No move may leave it so that {}.", condition.in_words()),
        Ends::Win => format!(
            "Once {}, this game is over, and whoever got there made its last move.",
            condition.in_words()
        ),
    }
}

pub(super) fn in_words(rule: &Invention) -> String {
    let moves = |clauses: &[Clause], line: CoinLine| {
        let sentences = clauses.iter().map(|clause| clause_in_words(clause, line));
        sentences.reduce(|all, next| format!("{all} Or {}", words::uncapitalised(&next)))
    };
    let sentences = match rule.material {
        Material::Coins if rule.is_grid() => vec![
            Some("Choose a head. Call its row n.".into()),
            moves(&rule.moves, CoinLine::Row),
            Some("Now call its column n.".into()),
            moves(&rule.columns, CoinLine::Column),
            Some("Turn every coin where those cross.".into()),
        ],
        Material::Coins => {
            vec![Some("Choose a head, in place n.".into()), moves(&rule.moves, CoinLine::Coin)]
        }
        Material::Numbers | Material::Piles => vec![moves(&rule.moves, CoinLine::Coin)],
    };
    sentences.into_iter().flatten().chain(rule.endings.iter().map(ending_in_words)).join(" ")
}
