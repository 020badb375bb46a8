//! Every family of games that the notation and the window know.

use super::code::named;
use super::*;
use crate::game::Rules;
use crate::syntax::{Parsed, Reader};

pub(crate) struct Family {
    /// The printed name, then others that people use. Spaces, hyphens and apostrophes don't count.
    pub(crate) names: &'static [&'static str],
    pub(crate) parameter: Parameter,
    /// Its title in the picker, and a position to start from.
    pub(crate) title: &'static str,
    pub(crate) example: &'static str,
    /// Rules to offer in a menu, in the notation.
    pub(crate) samples: &'static [&'static str],
}

/// How a family's rules are made.
pub(crate) enum Parameter {
    None(fn() -> Rules),
    /// From the inside of the braces after the name.
    Braces(fn(Reader<'_>) -> Parsed<Rules>),
}

const fn plain(
    title: &'static str,
    names: &'static [&'static str],
    make: fn() -> Rules,
    example: &'static str,
) -> Family {
    Family { names, parameter: Parameter::None(make), title, example, samples: &[] }
}

const fn braced(
    title: &'static str,
    names: &'static [&'static str],
    make: fn(Reader<'_>) -> Parsed<Rules>,
    example: &'static str,
    samples: &'static [&'static str],
) -> Family {
    Family { names, parameter: Parameter::Braces(make), title, example, samples }
}

impl Family {
    pub(crate) fn has_parameter(&self) -> bool {
        matches!(self.parameter, Parameter::Braces(_))
    }

    pub(crate) fn of(rules: &Rules) -> Option<&'static Self> {
        let notation = rules.to_string();
        CATALOG.iter().find(|family| notation.split('{').next() == Some(family.names[0]))
    }
}

/// The rules to offer in place of these. A plain pile is offered those that are usually met first.
pub(crate) fn samples(rules: &Rules) -> impl Iterator<Item = &'static str> {
    let own = Family::of(rules).map_or(&[][..], |family| family.samples);
    let others = if rules.value_is_size() { FIRST_SETS } else { own };
    rules.is_pile().then_some("nim").into_iter().chain(others.iter().copied())
}

const FIRST_SETS: &[&str] =
    &["sub{1,3,4}", "sub{1,2}", "sub{1..3}", "sub{2,5,7}", "sub{squares}", "sub{powers of 2}"];

#[rustfmt::skip]
pub(crate) const CATALOG: &[Family] = &[
    plain("Nim", &["nim"], nim, "nim(3,5,7)"),
    braced("Take from a set", &["sub", "s", "subtract", "subtraction", "subtraction game"],
        subtraction, "sub{1,3,4}(12)", FIRST_SETS),
    braced("All but a set", &["allbut"], all_but::all_but, "allbut{2,3,7}(12)",
        &["allbut{2,3,7}", "allbut{1}", "allbut{squares}"]),
    braced("A rule of your own", &["take"], take, "take{k <= n/2}(12)",
        &["take{k <= n/2}", "take{2*k >= n}", "take{k divides n}", "take{k divides n and k < n}"]),
    braced("Take and break", &["code", "octal", "hexadecimal", "hex"], code, "code{0.37}(9)", &[]),
    plain("Kayles", &["kayles"], || named("kayles"), "kayles(9)"),
    plain("Dawson's chess", &["dawson-chess", "dawson's chess"], || named("dawson-chess"), "dawson-chess(9)"),
    plain("Dawson's Kayles", &["dawson-kayles", "dawson's kayles"], || named("dawson-kayles"), "dawson-kayles(10)"),
    plain("Officers", &["officers"], || named("officers"), "officers(9)"),
    plain("Lasker's Nim", &["lasker", "lasker's nim", "lasker's"], || named("lasker"), "lasker(2,5,7)"),
    plain("Grundy's game", &["grundy", "grundy's game", "grundy's"], || named("grundy"), "grundy(13)"),
    plain("Wythoff's game", &["wythoff", "wythoff's game", "wythoff's nim", "wythoff's"],
        wythoff::wythoff, "wythoff(8,4)"),
    braced("Moore's Nim", &["moore", "moore's nim", "moore's"], moore::moore, "moore{2}(3,5,6)",
        &["moore{2}", "moore{3}"]),
    plain("Fibonacci Nim", &["fibonacci", "fibonacci nim"], fibonacci::fibonacci, "fibonacci(12,4)"),
    plain("Chomp", &["chomp"], chomp::chomp, "chomp(5,5,5)"),
    plain("Nimble", &["nimble"], nimble::nimble, "nimble(1,3,3,3,4)"),
    plain("Staircase Nim", &["staircase", "staircase nim"], staircase::staircase, "staircase(2,1,3,2)"),
    plain("Sliding coins", &["sliding", "sliding coins"], sliding::sliding, "sliding(2,5,7)"),
    plain("Turning Turtles", &["turtles", "turning turtles"], coins::turtles, "turtles(HTHTTH)"),
    plain("Mock Turtles", &["mock-turtles"], coins::mock_turtles, "mock-turtles(THTHHTH)"),
    plain("Ruler", &["ruler"], coins::ruler, "ruler(HHTTHH)"),
    plain("Green Hackenbush", &["hackenbush", "green hackenbush"], hackenbush::hackenbush,
        "hackenbush(0-1,1-2,1-3,2-3,0-4,4-5,4-6)"),
    braced("A graph of your own", &["graph"], graph::graph, "graph{a>b,a>c,b>c,b>d,c>d}(a)", &[]),
];
