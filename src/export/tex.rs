//! What LaTeX text and TikZ pictures share: letters made safe, and the frame of a document.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// The signs that are commands in text, and those that are commands in mathematics. None needs a package.
const TEXT: [(char, &str); 13] = [
    ('\\', r"\textbackslash{}"),
    ('~', r"\textasciitilde{}"),
    ('^', r"\textasciicircum{}"),
    ('<', r"\textless{}"),
    ('>', r"\textgreater{}"),
    ('|', r"\textbar{}"),
    ('"', r"\texttt{\char34}"),
    ('`', r"\textasciigrave{}"),
    ('[', "{[}"),
    (']', "{]}"),
    ('…', r"\ldots{}"),
    ('\u{a0}', "~"),
    ('*', "{*}"),
];

const MATHS: [(char, &str); 21] = [
    ('⊕', r"\oplus"),
    ('→', r"\to"),
    ('←', r"\gets"),
    ('−', "-"),
    ('×', r"\times"),
    ('≤', r"\le"),
    ('≥', r"\ge"),
    ('≠', r"\ne"),
    ('∈', r"\in"),
    ('∅', r"\emptyset"),
    ('∗', r"\ast"),
    ('✓', r"\surd"),
    ('✗', r"\times"),
    ('∎', r"\rule{1ex}{1ex}"),
    ('·', r"\cdot"),
    ('⌊', r"\lfloor"),
    ('⌋', r"\rfloor"),
    ('√', r"\surd"),
    ('≈', r"\approx"),
    ('ο', "o"),
    ('′', r"{}^\prime"),
];

const GREEK: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi \
     o pi rho varsigma sigma tau upsilon varphi chi psi omega";

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub(super) fn escaped(text: &str) -> String {
    let sign = |c: char| {
        let find = |table: &[(char, &'static str)]| {
            table.iter().find(|(sign, _)| *sign == c).map(|&(_, command)| command)
        };
        let greek =
            (c as usize).checked_sub('α' as usize).and_then(|index| GREEK.split(' ').nth(index));
        match (find(&TEXT), find(&MATHS), greek, RAISED.chars().position(|digit| digit == c)) {
            (Some(command), ..) => command.into(),
            (_, Some(command), ..) => format!(r"\ensuremath{{{command}}}"),
            (_, _, Some(name), _) => format!(r"\ensuremath{{\{name}}}"),
            (.., Some(digit)) => format!(r"\textsuperscript{{{digit}}}"),
            _ if "&%$#_{}".contains(c) => format!(r"\{c}"),
            _ if c.is_control() => " ".into(),
            _ => c.to_string(),
        }
    };
    let signs: Vec<String> = text.nfc().map(sign).collect();
    // TeX would join two hyphens into a dash, and two commas or apostrophes into a quotation mark.
    let guard = |index: usize| {
        if "-,'".contains(&signs[index]) && signs.get(index + 1) == Some(&signs[index]) {
            "{}"
        } else {
            ""
        }
    };
    (0..signs.len()).flat_map(|index| [signs[index].as_str(), guard(index)]).collect()
}

/// pdfLaTeX stops at a letter that it does not know, so each such letter is given a stand-in.
pub(super) fn document(page: &str, body: &str) -> String {
    let is_known = |c: &char| {
        c.is_ascii()
            || "‘’“”–—".contains(*c)
            || ('\u{a1}'..'\u{17f}').contains(c) && !"ĦħĸĿŀŉŦŧ".contains(*c)
    };
    let stand_in = |c: char| {
        format!(
            "\\ifdefined\\DeclareUnicodeCharacter\\DeclareUnicodeCharacter{{{0:04X}}}{{[U+{0:04X}]}}\\fi % {c}\n",
            c as u32
        )
    };
    let stand_ins: String =
        body.chars().filter(|c| !is_known(c)).sorted().dedup().map(stand_in).collect();
    format!(
        r"\documentclass[11pt]{{article}}
\usepackage[T1]{{fontenc}}
\usepackage{{lmodern,tikz}}
\usepackage[{page}]{{geometry}}
{stand_ins}\setlength{{\parindent}}{{0pt}}
\begin{{document}}
{body}\end{{document}}
"
    )
}
