//! What LaTeX text and TikZ pictures share: letters made safe, and the frame of a document.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::figure::Formula;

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

const MATHS: &[(char, &str)] = &[
    ('≡', r"\equiv"),
    ('∞', r"\infty"),
    ('⌈', r"\lceil"),
    ('⌉', r"\rceil"),
    ('∪', r"\cup"),
    ('∩', r"\cap"),
    ('⊗', r"\otimes"),
    ('⇒', r"\Rightarrow"),
    ('⇔', r"\Leftrightarrow"),
    ('Γ', r"\Gamma"),
    ('Δ', r"\Delta"),
    ('Θ', r"\Theta"),
    ('Λ', r"\Lambda"),
    ('Ξ', r"\Xi"),
    ('Π', r"\Pi"),
    ('Σ', r"\Sigma"),
    ('Υ', r"\Upsilon"),
    ('Φ', r"\Phi"),
    ('Ψ', r"\Psi"),
    ('Ω', r"\Omega"),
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
    ('⚠', "(!)"),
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

/// The ten digits raised, and then lowered.
const SCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉";

pub(super) fn escaped(text: &str) -> String {
    let sign = |c: char| {
        let find = |table: &[(char, &'static str)]| {
            table.iter().find(|(sign, _)| *sign == c).map(|&(_, command)| command)
        };
        let greek =
            (c as usize).checked_sub('α' as usize).and_then(|index| GREEK.split(' ').nth(index));
        match (find(&TEXT), find(MATHS), greek, SCRIPTS.chars().position(|digit| digit == c)) {
            (Some(command), ..) => command.into(),
            (_, Some(command), ..) => format!(r"\ensuremath{{{command}}}"),
            (_, _, Some(name), _) => format!(r"\ensuremath{{\{name}}}"),
            (.., Some(digit @ ..10)) => format!(r"\textsuperscript{{{digit}}}"),
            (.., Some(digit)) => format!(r"\textsubscript{{{}}}", digit - 10),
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

/// A formula for use between dollar signs. Only its letters outside ASCII are still to be made safe.
pub(super) fn mathematics(formula: &Formula) -> String {
    let runs = formula.latex.chars().chunk_by(char::is_ascii);
    let run = |(is_ascii, letters): (bool, _)| match String::from_iter(letters) {
        letters if is_ascii => letters,
        letters => format!(r"{{\text{{{}}}}}", escaped(&letters)),
    };
    runs.into_iter().map(run).collect()
}

/// The letters of Russian, Ukrainian, Belarusian, Bulgarian, Serbian and Macedonian.
fn is_cyrillic(letter: char) -> bool {
    matches!(letter, 'Ѐ'..='џ' | 'Ґ' | 'ґ')
}

/// Whether pdfLaTeX knows a letter as it stands.
pub(super) fn can_set(letter: char) -> bool {
    letter.is_ascii()
        || "‘’‚“”„‹›–—•†‡‰€™№ȘșȚțẞ".contains(letter)
        || (('\u{a1}'..'\u{17f}').contains(&letter) && !"ĦħĸĿŀŉŦŧ".contains(letter))
        || is_cyrillic(letter)
}

/// pdfLaTeX stops at a letter that it does not know, so this gives it one to show in its place.
fn stand_in(letter: char) -> String {
    format!(
        "\\ifdefined\\DeclareUnicodeCharacter\\DeclareUnicodeCharacter{{{0:04X}}}{{[U+{0:04X}]}}\\fi % {letter}\n",
        u32::from(letter)
    )
}

/// Cyrillic has fonts of its own, which a small installation of LaTeX lacks.
fn cyrillic_preamble(stand_ins: &str) -> String {
    format!(
        r"\IfFileExists{{t2aenc.def}}{{%
\usepackage[T2A,T1]{{fontenc}}
\newcommand\cyrillic{{\fontencoding{{T2A}}\fontfamily{{cmr}}\selectfont}}
}}{{\newcommand\cyrillic{{}}
\PackageWarningNoLine{{Nimlab}}{{Install LaTeX's Cyrillic support to see Cyrillic letters}}
{stand_ins}}}
"
    )
}

pub(super) const BEAMER: &str = r"\documentclass[aspectratio=169]{beamer}
\usefonttheme[onlymath]{serif}
\setbeamertemplate{navigation symbols}{}
\setbeamertemplate{footline}[frame number]
";

/// An article. `page` is the options of the `geometry` package.
pub(super) fn document(page: &str, body: &str) -> String {
    let class = format!("\\documentclass[11pt]{{article}}\n\\usepackage[{page}]{{geometry}}\n");
    document_of(&class, body)
}

pub(super) fn document_of(class: &str, body: &str) -> String {
    let stand_ins = |needs: fn(char) -> bool| -> String {
        body.chars().filter(|&letter| needs(letter)).sorted().dedup().map(stand_in).collect()
    };
    let mut letters = stand_ins(|letter| !can_set(letter));
    if body.contains(is_cyrillic) {
        letters += &cyrillic_preamble(&stand_ins(is_cyrillic));
    }
    let runs = body.chars().chunk_by(|&letter| is_cyrillic(letter));
    let in_its_font = runs.into_iter().map(|(is_cyrillic, mut run)| match run.join("") {
        run if is_cyrillic => format!(r"{{\cyrillic {run}}}"),
        run => run,
    });
    let body: String = in_its_font.collect();
    format!(
        r"{class}\usepackage[T1]{{fontenc}}
\usepackage{{lmodern,amsmath,amssymb,tikz}}
{letters}\setlength{{\parindent}}{{0pt}}
\begin{{document}}
{body}\end{{document}}
"
    )
}
