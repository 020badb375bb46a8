//! Rules as learners word them, put into the notation.

use itertools::Itertools;

const NUMBERS: [(&str, &str); 11] = [
    ("zero", "zeros"),
    ("one", "first"),
    ("two", "second"),
    ("three", "third"),
    ("four", "fourth"),
    ("five", "fifth"),
    ("six", "sixth"),
    ("seven", "seventh"),
    ("eight", "eighth"),
    ("nine", "ninth"),
    ("ten", "tenth"),
];

/// Words that add nothing. Any word that is not known leaves the rule unread, since it might
/// change the meaning, as "not" does.
const FILLER: &str = "a an the it its is are be being when if whenever they them their there of in \
    on by with to and or p s size sizes number numbers pile piles match matches counter counters \
    both all have has exactly position positions amount as each other left go goes up count you \
    divide dividing remainder remainders leave leaves gives from starting at so etc that must \
    rd th nd st";

pub(crate) const REMAINDER: &str =
    "The sign % means “the remainder after dividing by”, so 9 % 7 is 2.";

/// `letters` is how many numbers a position has.
pub(crate) fn reworded(text: &str, letters: usize) -> Option<String> {
    let text = text.to_lowercase().replace("nim sum", "nimsum").replace("nim-sum", "nimsum");
    if let Some((first, rest)) =
        text.split_once(" or ").filter(|_| letters == 1 && text.len() < 200)
        && let Some((first, rest)) = reworded(first, 1).zip(reworded(rest, 1))
    {
        return Some(format!("{first} or {rest}"));
    }
    let chunks = text.chars().chunk_by(|c| (c.is_alphabetic(), c.is_ascii_digit()));
    let tokens = chunks.into_iter().map(|(_, chunk)| chunk.collect::<String>()).collect_vec();
    if tokens.iter().any(|token| token.contains(['+', '*', '<', '>', '!', '%', '/', '^', '≠', '-']))
    {
        return None;
    }
    let mut tokens = tokens
        .iter()
        .map(String::as_str)
        .filter(|token| token.starts_with(char::is_alphanumeric))
        .collect_vec();
    // "The two piles", where two is no part of the rule.
    let count = [letters.to_string(), NUMBERS.get(letters)?.0.into()];
    if let Some(at) =
        tokens.windows(2).position(|pair| count.contains(&pair[0].into()) && pair[1] == "piles")
    {
        tokens.remove(at);
    }
    let number = |token: &str| {
        let spelt = NUMBERS.iter().position(|(one, other)| [one, other].contains(&&token));
        let plural = NUMBERS.iter().position(|(one, _)| {
            token.strip_prefix(one).is_some_and(|end| ["s", "es"].contains(&end))
        });
        token.parse::<u64>().ok().or(spelt.or(plural).map(|number| number as u64))
    };
    let numbers = tokens.iter().filter_map(|token| number(token)).collect_vec();
    let is_filler = |token: &str| FILLER.split(' ').any(|word| word == token);
    let words = tokens.iter().copied().filter(|token| number(token).is_none() && !is_filler(token));
    let words = words.unique().sorted().collect_vec();
    let has = |word: &str| tokens.iter().any(|token| token.starts_with(word));
    let cycle = |period: u64, places: &[u64]| (period > 0).then(|| cycle(period, places));
    match (letters, &words[..], &numbers[..]) {
        (2.., ["nimsum" | "xor"] | ["equal" | "equals", "nimsum" | "xor"], [0])
        | (
            2..,
            ["bundle" | "bundles", "every", "twin"]
            | ["bundles", "cancel" | "paired" | "twin" | "twins"]
            | ["bundle", "twin"]
            | ["nothing", "over"]
            | ["cancels", "everything"]
            | ["column" | "columns", "even"]
            | ["column", "even", "every"],
            [],
        ) => Some(format!("{} = 0", ["a", "b", "c"].iter().take(letters).join(" xor "))),
        (2, ["same" | "equal" | "level" | "identical"], []) => Some("a = b".into()),
        (3, ["same" | "equal" | "level" | "identical"], []) if !has("other") => {
            Some("a = b and b = c".into())
        }
        (3, ["sum"] | ["others", "sum"], [1] | [1, 2])
        | (3, ["add" | "adds"], [2] | [2, 1 | 3]) => {
            Some("a + b = c or a + c = b or b + c = a".into())
        }
        (
            2..,
            ["add" | "adds", parity @ ("even" | "odd")]
            | [parity @ ("even" | "odd"), "sum" | "total"],
            [],
        ) => Some(format!(
            "({}) % 2 = {}",
            ["a", "b", "c"].iter().take(letters).join(" + "),
            u8::from(*parity == "odd")
        )),
        (2, [parity @ ("even" | "odd")], []) if has("both") => {
            Some(format!("a % 2 = {0} and b % 2 = {0}", u8::from(*parity == "odd")))
        }
        (2, ["different" | "unequal"], []) => Some("a != b".into()),
        (1, [] | ["repeats"] | ["every", "repeats"] | ["steps"], [period])
            if has("up") || has("repeats") =>
        {
            cycle(*period, &[0])
        }
        (1, ["even"], []) => cycle(2, &[0]),
        (1, ["odd"], []) => cycle(2, &[1]),
        (1, ["every"], []) if has("other") => cycle(2, &[0]),
        (
            1,
            ["every" | "multiple" | "multiples" | "divisible"] | ["table" | "tables", "times"],
            [period] | [period, 0] | [period, 1],
        ) if numbers.len() == 1 || words == ["every"] => {
            // In "every third one" the one is a noun, and in "every third from 1" it is not.
            let start = numbers.get(1).filter(|_| has("from") || has("starting"));
            cycle(*period, &[start.copied().unwrap_or(0)])
        }
        (1, ["more", "multiple" | "multiples", "than"], [extra, period]) if extra < period => {
            cycle(*period, &[*extra])
        }
        (1, [] | ["divided"], [_, _, ..]) if has("remainder") => {
            let (period, places) = numbers.iter().max().map(|&period| {
                (period, numbers.iter().copied().filter(|&place| place < period).collect_vec())
            })?;
            cycle(period, &places)
        }
        (1, [], [_, _, _, ..]) => continued(&numbers),
        _ => None,
    }
}

/// The rule that these places repeat with this period.
pub(crate) fn cycle(period: u64, places: &[u64]) -> String {
    match places {
        [0] => format!("n is a multiple of {period}"),
        [place] => format!("n % {period} = {place}"),
        _ => format!("n % {period} in {{{}}}", places.iter().join(", ")),
    }
}

/// "0, 2, 7, 9, 14, …", if its gaps have come round again.
fn continued(list: &[u64]) -> Option<String> {
    let gaps: Vec<u64> = list
        .iter()
        .tuple_windows()
        .map(|(a, b)| b.checked_sub(*a).filter(|&gap| gap > 0))
        .collect::<Option<_>>()?;
    let length =
        (1..=gaps.len() / 2).find(|&length| gaps[length..] == gaps[..gaps.len() - length])?;
    let period = list[length] - list[0];
    Some(cycle(period, &list[..length].iter().map(|size| size % period).sorted().collect_vec()))
}
