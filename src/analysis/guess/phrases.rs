//! Rules as learners word them, put into the notation. A sentence is read only if a pattern here
//! accounts for every word of it, since one word such as "not" can turn it round.

use itertools::Itertools;

use crate::syntax::Reader;

/// What may come before a guess, and after it.
const LEAD_IN: &str = "[the] (p [-] positions|losing (positions|numbers)|p sizes) are [:] \
    [exactly|precisely] [those (where|with|in which)]|\
    [(it|n|a position|the position) is|it ' s|its|they are] [p|losing|a (p [-]|losing) position] \
    (if and only if|iff|[exactly] (when|if)|whenever)|\
    [the] ((first player|player to move) (loses|will lose)|second player (wins|will win)) \
    (if and only if|iff|[exactly] (when|if))";
const LEAD_OUT: &str = "(is|are) (p|losing|[a|the] (p [-]|losing) (position|positions))";

const ONE_PILE: &str =
    "(it|they|the (pile|size|sizes|number|numbers) [of PIECES]|n) (is|are)|it ' s|its|all";
const PILES: &str = "(they|[both|all] [the] PILE_COUNT (piles|sizes|numbers))";
/// No sentence here is longer, and each "or" multiplies the ways to read one.
const MOST_TOKENS: usize = 48;

pub(crate) const REMAINDER: &str =
    "The sign % means “the remainder after dividing by”, so 9 % 7 is 2.";

/// The guess itself, without any words round it that say that it is about the P-positions.
pub(super) fn without_frame(mut reader: Reader<'_>) -> Reader<'_> {
    reader.eat_phrase(LEAD_IN);
    reader.up_to(|next| {
        let mut rest = next.clone();
        next.at_any(&["is", "are"]) && rest.eat_phrase(LEAD_OUT) && rest.finish("").is_ok()
    })
}

/// The numbers in the text, if all of it fits `pattern`.
fn says(reader: &Reader<'_>, pattern: &str) -> Option<Vec<u64>> {
    let mut rest = reader.clone();
    let numbers = rest.phrase(pattern)?;
    rest.finish("").is_ok().then_some(numbers)
}

/// `letters` is how many numbers a position has.
pub(super) fn reworded(reader: Reader<'_>, letters: usize) -> Option<String> {
    match letters {
        _ if reader.len() > MOST_TOKENS => None,
        1 => of_one_pile(reader),
        _ => of_several_piles(&reader, letters),
    }
}

/// Kinds of size with "or" between.
fn of_one_pile(reader: Reader<'_>) -> Option<String> {
    let mut rest = reader.clone();
    loop {
        // One kind may have an "or" of its own, so each place to cut is tried in turn.
        rest.until("or");
        let words = reader.clone().up_to(|next| next.len() <= rest.len());
        // After "n + 1 is a square" or "not odd", what follows the "or" may not be about n alone.
        let stands_alone =
            !words.any(|word| matches!(word, "not" | "+" | "-" | "*" | "/" | "%" | "mod"));
        let first = kind_of_size(words);
        if !rest.eat("or") {
            return first;
        }
        if let Some(first) = first
            && stands_alone
        {
            return Some(format!("{first} or {}", of_one_pile(rest)?));
        }
    }
}

fn kind_of_size(mut reader: Reader<'_>) -> Option<String> {
    reader.eat_phrase(ONE_PILE);
    let said = |pattern: &str| says(&reader, pattern);
    let classes = |period: u64, places: &[u64]| {
        places.iter().all(|&place| place < period).then(|| cycle(period, places))
    };

    const FROM: &str = "[[,] (from|starting (at|from|with)) #]";
    let steps = said(&format!(
        "[[it|they] (repeats|repeat)] every (#th|#) [number|numbers|one|size|sizes|pile] {FROM}|\
         [it|they] (goes|go|going|count|counts) up (in|by) [steps of] (#s|#) {FROM}|[in] steps of # {FROM}|\
         [in] the # times (table|tables)|[you] can divide (it|them) by #"
    ));
    if let Some(numbers) = steps {
        return repeating(numbers[0], &[numbers.get(1).copied().unwrap_or(0)]);
    }
    if let Some(start) = said(&format!("every other [number|one|size|pile] {FROM}")) {
        return repeating(2, &[start.first().copied().unwrap_or(0)]);
    }
    if let Some([extra, period]) = said("# more than [a|the] (multiple|multiples) of #").as_deref()
    {
        return classes(*period, &[*extra]);
    }
    if let Some([short, period]) = said("# less than [a|the] (multiple|multiples) of #").as_deref()
    {
        return classes(*period, &[period.checked_sub(*short)?]);
    }

    const DIVIDED: &str =
        "((when|if|after) ([it is] divided|you divide [it]|dividing)|on division) by #";
    const REMAINDERS: &str = "[[it|n] (leaves|has|gives)] [a|the] (remainder|remainders) [of|is] \
        # [(,|or|and) #] [(,|or|and) #] [(,|or|and) #]";
    if let Some([places @ .., period]) = said(&format!("{REMAINDERS} {DIVIDED}")).as_deref() {
        return classes(*period, places);
    }
    if let Some([period, places @ ..]) = said(&format!("{DIVIDED} [,] {REMAINDERS}")).as_deref() {
        return classes(*period, places);
    }
    if let Some(list) = listed(reader.clone()) {
        return continued(&list);
    }
    reader.condition(&["n"]).ok().map(|condition| condition.to_string())
}

/// The numbers of "0, 2, 7, 9 and so on".
fn listed(mut reader: Reader<'_>) -> Option<Vec<u64>> {
    let mut list = vec![reader.count()?];
    while let Some(next) = reader.phrase("[,] [and] #") {
        list.extend(next);
    }
    reader.eat_phrase("[,] [..|...|....|etc|and so on]");
    reader.finish("").is_ok().then_some(list)
}

fn of_several_piles(reader: &Reader<'_>, letters: usize) -> Option<String> {
    let piles = PILES.replace("PILE_COUNT", if letters == 2 { "[two|2]" } else { "[three|3]" });
    let is_said = |pattern: &str| says(reader, &pattern.replace("PILES", &piles)).is_some();
    let names = &["a", "b", "c"][..letters];

    let cancels = "[the|their] (nim [-] sum|nimsum|xor) [of PILES] (is [equal to]|equals|=) (0|zero)|\
        (every|each) bundle has a twin|[all] [the] bundles ([all] cancel [out]|are [all] paired [up]|[all] have twins)|\
        (everything|it all) cancels [out]|nothing [is] left over|\
        (every|each) column (is even|has an even number of (1s|ones))|all [the] columns are even";
    if is_said(cancels) {
        return Some(format!("{} = 0", names.join(" xor ")));
    }
    if is_said(
        "[PILES (are|have)] [both|all] [the] (same|equal|level|identical) [size|sizes|number|amount|piles] \
        [of PIECES] [as each other|to each other]",
    ) {
        return Some(names.iter().tuple_windows().map(|(a, b)| format!("{a} = {b}")).join(" and "));
    }
    for (parity, remainder) in [("even", 0), ("odd", 1)] {
        if is_said(&format!(
            "PILES add up to an {parity} number|[the|their] (sum|total) [of PILES] is {parity}|an {parity} total"
        )) {
            return Some(format!("({}) % 2 = {remainder}", names.join(" + ")));
        }
        if is_said(&format!(
            "[PILES are] (both|all) [are] {parity}|(both|all) [the] (piles|sizes|numbers) are {parity}"
        )) {
            return Some(
                names.iter().map(|name| format!("{name} % 2 = {remainder}")).join(" and "),
            );
        }
    }
    if letters == 2 {
        return is_said("[PILES are] (different|unequal) [sizes]").then(|| "a != b".into());
    }
    is_said(
        "(two|2) [of them|[of the] piles] add up to the (other|third) [one|pile]|\
        one [pile|of them] is the sum of the (others|other two [piles])",
    )
    .then(|| "a + b = c or a + c = b or b + c = a".into())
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
    repeating(list[length] - list[0], &list[..length])
}

/// The rule that these sizes come round again and again. One that starts after its first round says
/// nothing of smaller sizes, but "4, 8, 12" is taken to leave out only the 0 that nobody lists.
fn repeating(period: u64, first_round: &[u64]) -> Option<String> {
    let places: Option<Vec<u64>> =
        first_round.iter().map(|size| size.checked_rem(period)).collect();
    let rule = cycle(period, &places?.into_iter().sorted().collect_vec());
    Some(if first_round[0] > period { format!("{rule} and n >= {}", first_round[0]) } else { rule })
}
