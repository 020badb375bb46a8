//! Colours, named by their purpose, and what they look like on each medium.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Text,
    Quiet,
    Line,
    Control,
    Page,
    /// The surface that figures lie on, and so also the colour of text on a solid fill.
    Card,
    Accent,
    AccentWash,
    P,
    PWash,
    N,
    NWash,
    /// Draws.
    D,
    DWash,
    /// What games are played on, at its middle and at its edge.
    Table,
    TableEdge,
    /// A player's own colour, which can be written in.
    Player(Hue),
    /// The colours of things, which change little with the medium.
    Paint(Hue),
    Shadow,
    Gloss,
    Edging,
    Ivory,
    Jet,
    Wood,
    WoodShade,
    Gold,
    GoldRim,
    Silver,
    Chocolate,
    LightSquare,
    DarkSquare,
    Stem,
    Leaf,
    /// A place on the scale of values, from the faintest at 0 to the strongest at 255.
    Shade(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    Red,
    Blue,
    Green,
    Amber,
    Purple,
}

impl Hue {
    pub(crate) const ALL: [Self; 5] =
        [Self::Red, Self::Blue, Self::Green, Self::Amber, Self::Purple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Light,
    Dark,
    /// Like the light screen, but P and N differ in lightness, for a black-and-white printer.
    Paper,
}

/// The scale of values on a pale ground and on a dark one. Its lightness runs one way.
const SHADES: [[u32; 5]; 2] = [
    [0xFEF0D4, 0xF9B66E, 0xE5655F, 0x93368C, 0x2E2A7C],
    [0x2B2750, 0x71308A, 0xD0527A, 0xF99A62, 0xFDEBB4],
];

fn channels(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

impl Ink {
    /// The colour of a strategy's case.
    pub(crate) fn of_case(index: usize) -> Self {
        Self::Player([Hue::Blue, Hue::Red, Hue::Purple, Hue::Amber, Hue::Green][index % 5])
    }

    /// The shade of `value` on a scale from 1 to `top`.
    pub(crate) fn shade(value: u64, top: u64) -> Self {
        let share = value.saturating_sub(1) as f64 / top.saturating_sub(1).max(1) as f64;
        Self::Shade((share * 255.0) as u8)
    }

    /// The same for a dot, which must stand out from the card even where its value is low.
    pub(crate) fn dot_shade(value: u64, top: u64) -> Self {
        Self::shade(value + top.div_ceil(2), top + top.div_ceil(2))
    }

    /// The ink for a number that is written on this one.
    pub(crate) fn contrast(self) -> Self {
        if matches!(self, Self::Shade(..128)) { Self::Text } else { Self::Card }
    }

    pub(crate) fn rgb(self, medium: Medium) -> [u8; 3] {
        let colours = match self {
            Self::Page => [0xF4F3EF, 0x14161B, 0xF2F1EC],
            Self::Card => [0xFFFFFF, 0x1E2128, 0xFFFFFF],
            Self::Control => [0xECEAE4, 0x2A2E37, 0xE4E1D9],
            Self::Line => [0xDEDBD3, 0x363B46, 0xC6C2B7],
            Self::Text => [0x1E2229, 0xEEF0F4, 0x14171C],
            Self::Quiet => [0x5F6672, 0xA3AAB8, 0x555B66],
            Self::Accent => [0x4B4FD1, 0xA5A8FF, 0x4B4FD1],
            Self::AccentWash => [0xE9EAFC, 0x2F3260, 0xDFE0FB],
            Self::P => [0x0B7468, 0x5AD6C5, 0x06564D],
            Self::PWash => [0xDCF2EE, 0x153A37, 0xABDDD4],
            Self::N => [0xA84A06, 0xFFB068, 0xBE5808],
            Self::NWash => [0xFDEBD8, 0x43301C, 0xFFF3E6],
            Self::D => [0x9B2C8A, 0xEE9BE0, 0x7A2A6E],
            Self::DWash => [0xF8E4F4, 0x45264A, 0xE3D0E0],
            Self::Table => [0xFAF5E8, 0x363C30, 0xFFFFFF],
            Self::TableEdge => [0xEFE6D0, 0x282C23, 0xFFFFFF],
            Self::Player(Hue::Red) => [0xB3376B, 0xF58AB8, 0xB3376B],
            Self::Player(Hue::Blue) => return Self::Accent.rgb(medium),
            Self::Player(Hue::Green) => [0x2F7A2B, 0x8FD67F, 0x2F7A2B],
            Self::Player(Hue::Amber) => return Self::N.rgb(medium),
            Self::Player(Hue::Purple) => [0x7B3FB5, 0xCDA2F5, 0x7B3FB5],
            Self::Paint(Hue::Red) => [0xC93F2C, 0xE2553F, 0xB5321F],
            Self::Paint(Hue::Blue) => [0x4B5BD6, 0x7380EE, 0x4B4FD1],
            Self::Paint(Hue::Green) => [0x2E9257, 0x45B272, 0x2E9257],
            Self::Paint(Hue::Amber) => [0xE08E14, 0xF0A534, 0xD98A12],
            Self::Paint(Hue::Purple) => [0x8E4BC2, 0xAB6CDE, 0x7B3FB5],
            Self::Shadow => [0x1C1408, 0x000000, 0x000000],
            Self::Gloss => [0xFFFFFF; 3],
            Self::Edging => [0x857F73, 0x8B8F98, 0x4A4A4A],
            Self::Ivory => [0xFFFEFA, 0xF0EDE4, 0xFFFFFF],
            Self::Jet => [0x22232B, 0x16171C, 0x14171C],
            Self::Wood => [0xE6BC7C, 0xE0B878, 0xF0D9B0],
            Self::WoodShade => [0xC2914A, 0xB8873F, 0x8A6226],
            Self::Gold => [0xF0C048, 0xE8BC4C, 0xDDAE35],
            Self::GoldRim => [0xA0720C, 0xAD7D14, 0x6B4B00],
            Self::Silver => [0xE4E6EA, 0xC3C8D1, 0xFFFFFF],
            Self::Chocolate => [0x6E3F24, 0x8A5433, 0x7A4A2E],
            Self::LightSquare => [0xF3E2C2, 0xB5A583, 0xFFFFFF],
            Self::DarkSquare => [0xD4B083, 0x8D7553, 0xDDD5C6],
            Self::Stem => [0x3F7D35, 0x6DB85E, 0x2C5F25],
            Self::Leaf => [0x7DBB55, 0x4E8F43, 0x9CCB7A],
            Self::Shade(shade) => {
                let stops = SHADES[usize::from(medium == Medium::Dark)];
                let (stop, past) = (usize::from(shade / 64), u16::from(shade % 64));
                let [from, to] = [stops[stop], stops[stop + 1]].map(channels);
                let mixed =
                    |at: usize| u16::from(from[at]) * (64 - past) + u16::from(to[at]) * past;
                return [0, 1, 2].map(|at| (mixed(at) / 64) as u8);
            }
        };
        channels(colours[medium as usize])
    }
}
