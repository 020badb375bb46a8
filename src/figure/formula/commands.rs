//! The TeX that a formula may use.
//!
//! A lesson may come from anyone, and its formulas go into LaTeX files. So a formula is written out
//! again a token at a time, and only from these lists: nothing in them defines, reads or links.

use ratex_font::symbols::get_symbol_by_codepoint;
use ratex_font::{Mode, get_math_symbol};
use ratex_lexer::Lexer;

/// What LaTeX has with `amsmath` and `amssymb`, beside its single signs.
const COMMANDS: &str = "frac dfrac tfrac binom dbinom tbinom sqrt overline underline overbrace \
    underbrace overset underset stackrel substack xrightarrow xleftarrow boxed phantom not \
    hat widehat tilde widetilde bar vec dot ddot check breve acute grave \
    left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr \
    text textbf textit textrm textsf texttt mathrm mathbf mathit mathsf mathtt mathbb mathcal \
    mathfrak boldsymbol operatorname mathbin mathrel mathop \
    displaystyle textstyle scriptstyle limits nolimits quad qquad hline \
    min max sup inf lim log ln lg exp gcd deg det dim ker arg sin cos tan Pr bmod pmod mod \
    ne neq notin iff implies impliedby dots dotsc dotsb cdots vdots colon";
const SIGNS: &str = r",;:! \{}|_&%#$";
const ENVIRONMENTS: [&str; 9] = [
    "aligned",
    "gathered",
    "cases",
    "array",
    "matrix",
    "pmatrix",
    "bmatrix",
    "vmatrix",
    "smallmatrix",
];
/// What is typed, and LaTeX's own way to say it inside a formula.
const SPELLINGS: [(&str, &str); 16] = [
    (r"\mex", r"\operatorname{mex}"),
    (r"\N", r"\mathbb{N}"),
    (r"\Z", r"\mathbb{Z}"),
    (r"\R", r"\mathbb{R}"),
    (r"\lt", "<"),
    (r"\gt", ">"),
    (r"\lparen", "("),
    (r"\rparen", ")"),
    (r"\omicron", "o"),
    (r"\degree", r"{}^\circ "),
    ("≠", r"\ne "),
    ("∉", r"\notin "),
    ("…", r"\ldots "),
    ("⋯", r"\cdots "),
    ("−", "-"),
    ("\u{a0}", " "),
];
/// The typesetter has these signs, and LaTeX lacks them.
const NOT_IN_LATEX: [&str; 5] = ["imageof", "origof", "oiint", "oiiint", "varvdots"];

fn is_allowed(command: &str) -> bool {
    let name = &command[1..];
    let is_sign = name.chars().all(|c| c.is_ascii_alphabetic())
        && get_math_symbol(command).is_some()
        && !NOT_IN_LATEX.contains(&name);
    is_sign
        || COMMANDS.split(' ').any(|known| known == name)
        || SIGNS.matches(name).count() == 1 && name.len() == 1
}

/// The name in braces after `\begin` or `\end`.
fn environment(lexer: &mut Lexer<'_>) -> Result<String, String> {
    let tokens = std::iter::repeat_with(|| lexer.lex());
    let name: String = tokens
        .take_while(|token| token.text != "}" && !token.is_eof())
        .map(|token| token.text)
        .collect();
    match name.strip_prefix('{').unwrap_or(&name) {
        "align" | "align*" | "split" => Ok("aligned".into()),
        "gather" | "gather*" => Ok("gathered".into()),
        name if ENVIRONMENTS.contains(&name) => Ok(name.into()),
        name => Err(format!("there is no environment “{name}” here. Try aligned, cases or array.")),
    }
}

/// The formula as it is set and exported, or what it may not have.
pub(super) fn checked(source: &str) -> Result<String, String> {
    let (mut lexer, mut latex) = (Lexer::new(source), String::new());
    // Whoever types n % 3 means a remainder, and not a comment.
    lexer.set_catcode('%', 12);
    // The parser lets some commands swallow a brace, and LaTeX's own groups must stay out of reach.
    let mut depth = 0usize;
    loop {
        let token = lexer.next_span();
        depth = match token.text {
            "{" => depth + 1,
            "}" => depth.checked_sub(1).ok_or("a } closes nothing.")?,
            _ => depth,
        };
        let spelling = SPELLINGS.iter().find(|(typed, _)| *typed == token.text);
        match (token.text, spelling) {
            _ if token.is_eof && depth > 0 => return Err("a { is not closed.".into()),
            _ if token.is_eof => return Ok(latex),
            (_, Some((_, spelt))) => latex += spelt,
            (edge @ (r"\begin" | r"\end"), _) => {
                latex += &format!("{edge}{{{}}}", environment(&mut lexer)?)
            }
            (sign @ ("%" | "#"), _) => latex += &format!(r"\{sign}"),
            // TeX reads ^^5c as a backslash.
            ("^", _) if latex.ends_with('^') => return Err("a ^ follows another.".into()),
            (command, _) if command.starts_with('\\') && !is_allowed(command) => {
                return Err(format!("{command} is not a command that a formula can use."));
            }
            (word, _) if word.starts_with('\\') && word.ends_with(char::is_alphabetic) => {
                latex += &format!("{word} ")
            }
            (text, _) => latex.extend(text.chars().map(letter)),
        }
    }
}

/// A sign such as ⊕ becomes its command.
fn letter(letter: char) -> String {
    let sign = get_symbol_by_codepoint(letter, Mode::Math).map(|sign| sign.name);
    match sign.filter(|name| !letter.is_ascii() && name.starts_with('\\') && is_allowed(name)) {
        Some(command) => format!("{command} "),
        None if letter.is_control() => " ".into(),
        None => letter.into(),
    }
}
