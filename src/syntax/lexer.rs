//! Cuts text into tokens, ironing out case and the odd characters that pasting brings.

use std::ops::Range;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::{ParseError, Parsed, Reader};

/// The most text that is read, in bytes.
pub(crate) const MAX_TEXT: usize = 64 * 1024;
pub(crate) const TOO_LONG_WRITTEN: &str =
    "Written out, this position is longer than the limit of 64 KiB.";

pub(crate) fn check_length(text: &str) -> Parsed<()> {
    if text.len() > MAX_TEXT {
        let excess = text.floor_char_boundary(MAX_TEXT)..text.len();
        return Err(ParseError::new(excess, "The text is longer than the limit of 64 KiB."));
    }
    Ok(())
}
const MAX_DEPTH: usize = 64;
const BRACKETS: [(&str, &str); 6] =
    [("(", ")"), ("[", "]"), ("{", "}"), ("⟨", "⟩"), ("⌊", "⌋"), ("⌈", "⌉")];

#[derive(Clone, Debug)]
pub(crate) struct Token {
    /// A run of letters, digits and `_`, a run of dots, or one sign; in lower case, without accents.
    /// Or else a quotation, exactly as typed, with `"` before it.
    pub(crate) text: String,
    /// Where it stands in the text as typed.
    pub(crate) span: Range<usize>,
    /// Whether a space comes before it.
    pub(crate) spaced: bool,
    /// For an opening bracket, how many tokens lie between it and its partner.
    pub(super) encloses: Option<usize>,
}

impl Token {
    pub(crate) fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub(crate) fn is_word(&self) -> bool {
        self.text.starts_with(is_word_char) && !self.is_number()
    }
}

/// A text within the limits, with balanced brackets.
pub(crate) struct Tokens<'a> {
    source: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(source: &'a str) -> Parsed<Self> {
        check_length(source)?;
        let mut tokens = split(source)?;
        pair_brackets(&mut tokens, source.len())?;
        Ok(Self { source, tokens })
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader::new(self.source, &self.tokens, 0..self.source.len())
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(super) fn is_superscript(c: char) -> bool {
    matches!(c, '⁰' | '¹' | '²' | '³' | '⁴'..='⁹')
}

fn is_subscript(c: char) -> bool {
    matches!(c, '₀'..='₉')
}

/// The plain characters that `c` stands for.
fn plain(c: char, previous: char, emit: &mut impl FnMut(char)) {
    if is_superscript(c) && !is_superscript(previous) {
        emit('^');
    } else if is_subscript(c) && !is_subscript(previous) {
        emit('_');
    } else if matches!(c, '≠' | '∉' | '≢') {
        // These decompose into a sign and a stroke, and the stroke would be dropped as an accent.
        emit('!');
    }
    decompose_compatible(c, |c| match c {
        '‐'..='―' | '−' => emit('-'),
        '∗' | '⋆' => emit('*'),
        '‘' | '’' | 'ʼ' => emit('\''),
        '⋯' => "...".chars().for_each(&mut *emit),
        '、' => emit(','),
        // Soft hyphens, zero-width marks, direction marks and byte-order marks are invisible.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {}
        c if is_combining_mark(c) => {}
        c => c.to_lowercase().for_each(&mut *emit),
    });
}

fn split(source: &str) -> Parsed<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut spaced = false;
    let mut previous = ' ';
    let mut chars = source.char_indices();
    while let Some((start, typed)) = chars.next() {
        let end = start + typed.len_utf8();
        if matches!(typed, '"' | '“' | '”') {
            let closes = |c: char| c == '"' || (typed != '"' && c == '”');
            let unclosed =
                || ParseError::new(start..source.len(), "This quotation mark is not closed.");
            let (last, closer) = chars.find(|&(_, c)| closes(c)).ok_or_else(unclosed)?;
            let text = format!("\"{}", &source[end..last]);
            tokens.push(Token {
                text,
                span: start..last + closer.len_utf8(),
                spaced,
                encloses: None,
            });
            spaced = false;
            continue;
        }
        if let Some(last) =
            tokens.last_mut().filter(|last| last.span.end == start && is_combining_mark(typed))
        {
            last.span.end = end;
            // A stroke through a sign reverses it, so it must not pass for the sign alone.
            last.text.extend((typed == '\u{338}').then_some(typed));
        }
        plain(typed, previous, &mut |c| {
            if c.is_whitespace() {
                spaced = true;
                return;
            }
            let continues = |last: &Token| match c {
                // Typesetting spaces out the dots of ". . .".
                '.' => last.text.starts_with('.'),
                _ => !spaced && is_word_char(c) && last.text.starts_with(is_word_char),
            };
            match tokens.last_mut() {
                Some(last) if continues(last) => {
                    last.text.push(c);
                    last.span.end = end;
                }
                _ => {
                    tokens.push(Token { text: c.into(), span: start..end, spaced, encloses: None })
                }
            }
            spaced = false;
        });
        previous = typed;
    }
    Ok(tokens)
}

fn pair_brackets(tokens: &mut [Token], end: usize) -> Parsed<()> {
    let mut open: Vec<(usize, &str)> = Vec::new();
    for index in 0..tokens.len() {
        let Token { text, span, .. } = &tokens[index];
        let fault = |message: String| Err(ParseError::new(span.clone(), message));
        if let Some(&(_, closer)) = BRACKETS.iter().find(|(opener, _)| opener == text) {
            if open.len() == MAX_DEPTH {
                return fault(format!("Brackets go deeper than the limit of {MAX_DEPTH}."));
            }
            open.push((index, closer));
        } else if BRACKETS.iter().any(|(_, closer)| closer == text) {
            match open.pop() {
                Some((start, closer)) if closer == text => {
                    tokens[start].encloses = Some(index - start - 1);
                }
                Some((_, closer)) => {
                    return fault(format!("Expected “{closer}” here, not “{text}”."));
                }
                None => return fault(format!("This “{text}” has no opening bracket.")),
            }
        }
    }
    match open.pop() {
        Some((start, closer)) => Err(ParseError::new(
            tokens[start].span.start..end,
            format!("This bracket is not closed. Expected “{closer}” at the end."),
        )),
        None => Ok(()),
    }
}
