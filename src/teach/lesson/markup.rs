//! The markup of a note: paragraphs, lists, `**bold**` and code spans.
//!
//! It is not Markdown, in which indentation, `2**3` and a line that starts with a year all change
//! what was typed.

/// The lines of a paragraph, joined.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) is_item: bool,
    pub(super) text: String,
}

pub(super) enum Span<'a> {
    Plain(&'a str),
    Bold(&'a str),
    Code(&'a str),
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
        && !line.trim_end_matches(['*', '”', '"', ')']).ends_with(['.', '!', '?', ':', '。'])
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

pub(super) fn spans(text: &str) -> Vec<Span<'_>> {
    let (mut codes, mut stars, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(found) = text[at..].find(['`', '*']).map(|offset| at + offset) {
        let rest = &text[found..];
        at = found
            + match rest.strip_prefix('`').and_then(|rest| rest.find('`')) {
                Some(length @ 1..) => {
                    codes.push(found..found + length + 2);
                    length + 2
                }
                _ if rest.starts_with("**") => {
                    stars.push(found);
                    2
                }
                _ => 1,
            };
    }
    let mut marks = codes;
    let mut opened = None;
    for star in stars {
        let (before, after) = (&text[..star], &text[star + 2..]);
        match opened {
            Some(start) if start + 2 < star && closes(before, after) => {
                marks.extend([start..start + 2, star..star + 2]);
                opened = None;
            }
            None if opens(before, after) => opened = Some(star),
            _ => {}
        }
    }
    marks.sort_by_key(|mark| mark.start);
    let (mut all, mut is_bold, mut done) = (Vec::new(), false, 0);
    for mark in marks {
        let words = &text[done..mark.start];
        all.push(if is_bold { Span::Bold(words) } else { Span::Plain(words) });
        done = mark.end;
        match &text[mark] {
            "**" => is_bold = !is_bold,
            code => all.push(Span::Code(code.trim_matches('`').trim_matches([' ', '\n']))),
        }
    }
    all.push(Span::Plain(&text[done..]));
    all
}

/// After a number, a bracket or a lone letter, two stars are a power.
fn opens(before: &str, after: &str) -> bool {
    let letters = before.chars().rev().take(2).take_while(|c| c.is_alphabetic()).count();
    let is_in_word = letters == 2 && after.starts_with(char::is_alphabetic);
    let follows_term = before.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    after.starts_with(|c: char| !c.is_whitespace()) && (!follows_term || is_in_word)
}

fn closes(before: &str, after: &str) -> bool {
    let is_power = before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
        && after.starts_with(|c: char| c.is_ascii_digit());
    !before.ends_with(char::is_whitespace) && !is_power
}
