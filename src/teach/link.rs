//! Links: a position, a page or a whole lesson, held after the `#` of an address.
//!
//! The part after it is `p=POSITION`, or else `v=2&` and one of `rule=POSITION`, `page=FILE` and
//! `lesson=FILE`. A page may be followed by `&work=WORK`, which version 1 lacks.
//!
//! A position is percent-encoded. A lesson file, and the JSON of some work, are compressed by zlib,
//! whose checksum shows up damage, and written in the base64 that is safe in addresses.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Lesson, Page, SavedWork, Text};
use crate::game::Position;
use crate::notation::parse_stored;
use crate::syntax::MAX_TEXT;

const VERSION: u64 = 2;
/// The most characters after the `#`, and the most bytes that they may unpack to.
const LONGEST: usize = 200_000;
const LARGEST: usize = 512 << 10;

const DAMAGED: &str = "This link is damaged, or has been cut short. Copy the whole of it again.";
const TOO_LARGE: &str = "That is too much for a link, which holds up to 512 KiB of lesson in 200,000 characters. \
    It can be sent as a file.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Position(Position),
    /// An invented game, to open in its editor.
    Rule(Position),
    /// A view, a proof, a game or a problem, with whatever has been done on it.
    Page(Box<Page>, Box<SavedWork>),
    Lesson(Box<Lesson>),
}

/// The address of a copy of Nimlab as it was typed or pasted, made fit to start a link.
pub(crate) fn class_address(typed: &str) -> Result<String, &'static str> {
    // What follows a "?" may be a token that signs its owner in.
    let address = typed.split(['#', '?']).next().unwrap_or_default().trim();
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let host = rest.split('/').next().unwrap_or_default();
    let is_host = host.contains('.') || host.starts_with("localhost") || address.contains("://");
    match scheme.to_lowercase() {
        scheme if scheme != "https" && scheme != "http" => {
            Err("The address must start with https://, so that others can reach it.")
        }
        _ if host.is_empty() || !is_host || host.contains([' ', '\\']) => {
            Err("That is not a web address. Copy it from the top of your browser.")
        }
        scheme => Ok(format!("{scheme}://{}", rest.replace(' ', "%20"))),
    }
}

fn packed(text: &str) -> String {
    BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

fn unpacked(encoded: &str) -> Result<Vec<u8>, &'static str> {
    // The full stop of the sentence that it stood in is easily copied too.
    let packed = BASE64.decode(encoded.trim_end_matches(['.', ',', ')'])).or(Err(DAMAGED))?;
    decompress_to_vec_zlib_with_limit(&packed, LARGEST).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { TOO_LARGE } else { DAMAGED }
    })
}

fn without_notes(mut lesson: Lesson) -> String {
    for page in &mut lesson.pages {
        page.notes = Text::default();
    }
    packed(&lesson.written())
}

impl Link {
    /// To a page on which nothing has been done.
    pub(crate) fn to_page(page: Page) -> Self {
        Self::Page(Box::new(page), Box::default())
    }

    /// Whether a text is meant as one, even if it is damaged.
    pub(crate) fn is_in(text: &str) -> bool {
        text.contains("#p=") || text.contains("#v=")
    }

    /// From a whole address, or from its `#` on.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let fragment = text.split_once('#').ok_or(DAMAGED)?.1.trim().trim_end_matches('>');
        if fragment.len() > LONGEST {
            return Err(TOO_LARGE.into());
        } else if let Some(position) = fragment.strip_prefix("p=") {
            return Self::position(position).map(Self::Position);
        }
        // A mail program may have broken the line, and a page may have escaped the ampersand.
        let fragment: String = fragment.replace("&amp;", "&").split_whitespace().collect();
        let (version, rest) =
            fragment.strip_prefix("v=").and_then(|it| it.split_once('&')).ok_or(DAMAGED)?;
        if version.parse::<u64>().or(Err(DAMAGED))? > VERSION {
            return Err(format!("This link is of version {version}, and needs a newer Nimlab."));
        }
        match rest.split_once('=').ok_or(DAMAGED)? {
            ("rule", position) => Self::position(position).map(Self::Rule),
            ("page", encoded) => Self::page(encoded),
            ("lesson", file) => Ok(Self::Lesson(Box::new(Self::lesson(file)?))),
            _ => Err(DAMAGED.into()),
        }
    }

    /// The text of the position that a link holds, so that one which is refused can be mended.
    pub(crate) fn position_text(link: &str) -> Option<String> {
        let (_, encoded) = link.split_once("#p=").or_else(|| link.split_once("rule="))?;
        let text = percent_decode_str(encoded.trim().trim_end_matches('>')).decode_utf8().ok()?;
        (text.len() <= MAX_TEXT).then(|| text.into())
    }

    fn position(encoded: &str) -> Result<Position, String> {
        let text = percent_decode_str(encoded).decode_utf8().or(Err(DAMAGED))?;
        parse_stored(&text)
            .map_err(|error| format!("The position in this link cannot be read. {error}"))
    }

    fn lesson(encoded: &str) -> Result<Lesson, String> {
        Lesson::read(&unpacked(encoded)?)
            .map_err(|error| format!("The lesson in this link cannot be read. {}", error.message))
    }

    fn page(encoded: &str) -> Result<Self, String> {
        let (file, work) = match encoded.split_once("&work=") {
            Some((file, work)) => {
                (file, serde_json::from_slice(&unpacked(work)?).or(Err(DAMAGED))?)
            }
            None => (encoded, SavedWork::default()),
        };
        Ok(Self::Page(Box::new(Self::lesson(file)?.pages.swap_remove(0)), Box::new(work)))
    }

    /// What comes after the address. Private notes are left out, and nothing is made that would not open.
    pub(crate) fn fragment(&self) -> Result<String, String> {
        let encoded = |position: &Position| {
            utf8_percent_encode(&position.to_string(), NON_ALPHANUMERIC).to_string()
        };
        let fragment = match self {
            Self::Position(position) => format!("#p={}", encoded(position)),
            Self::Rule(position) => format!("#v={VERSION}&rule={}", encoded(position)),
            Self::Page(page, work) => {
                let file =
                    without_notes(Lesson { pages: vec![Page::clone(page)], ..Lesson::default() });
                let mut fragment = format!("#v={VERSION}&page={file}");
                if **work != SavedWork::default() {
                    let json = serde_json::to_string(work).expect("the keys are all text");
                    fragment += &format!("&work={}", packed(&json));
                }
                fragment
            }
            Self::Lesson(lesson) => {
                format!("#v={VERSION}&lesson={}", without_notes(Lesson::clone(lesson)))
            }
        };
        Self::read(&fragment).map(|_| fragment)
    }
}
