//! Where paragraphs and the items of lists begin and end.

/// The lines of a paragraph, joined.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) is_item: bool,
    pub(super) text: String,
}

/// The number that starts a line of a numbered list.
fn numbered(line: &str) -> Option<&str> {
    let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    (!number.is_empty() && (rest.starts_with(". ") || rest.starts_with(") "))).then_some(number)
}

/// Whether a line looks cut in mid-sentence to fit a text editor, and not ended on purpose.
fn is_wrapped(typed: &str) -> bool {
    const SHORTEST_WRAPPED: usize = 50;
    let line = typed.trim();
    line.chars().count() >= SHORTEST_WRAPPED
        && !typed.ends_with("  ")
        && !line
            .trim_end_matches(['*', '\u{fdd1}', '”', '"', ')'])
            .ends_with(['.', '!', '?', ':', '。'])
}

pub(super) fn paragraphs(source: &str) -> Vec<Lines> {
    let (mut all, mut open, mut is_in_list) = (Vec::new(), Lines::default(), false);
    let mut link = "";
    for typed in source.lines().flat_map(|line| line.split('\r')) {
        let line = typed.trim_matches([' ', '\t']);
        let is_rule = line.len() >= 3 && line.chars().all(|c| c == '-');
        // A calculation may have been wrapped just before its sign.
        let is_sign = |rest: &&str| {
            !is_in_list
                && open.text.ends_with(|c: char| c.is_ascii_digit() || c == ')')
                && rest.starts_with(|c: char| c.is_ascii_digit() || c == '(')
        };
        let item = line
            .strip_prefix(['-', '*', '•'])
            .filter(|rest| rest.starts_with([' ', '\t']))
            .map(str::trim_start)
            .filter(|rest| !is_sign(rest));
        // So may a sentence, just before a number that ends it.
        let is_numbered = numbered(line).is_some_and(|number| {
            is_in_list || open.text.is_empty() || number == "1" || open.text.ends_with([':', '.'])
        });
        let leaves_list = is_in_list && link == "\n" && !typed.starts_with([' ', '\t']);
        if line.is_empty() || is_rule || item.is_some() || is_numbered || leaves_list {
            all.push(std::mem::replace(
                &mut open,
                Lines { is_item: item.is_some(), text: String::new() },
            ));
            (is_in_list, link) = (item.is_some() || is_numbered, "");
        }
        open.text.extend([link, item.unwrap_or(line)]);
        link = if open.text.is_empty() {
            ""
        } else if is_wrapped(typed) {
            " "
        } else {
            "\n"
        };
        if is_rule {
            all.push(std::mem::take(&mut open));
            link = "";
        }
    }
    all.push(open);
    all.retain(|lines| !lines.text.is_empty());
    all
}
