//! The system's fonts, for the letters of an export that the bundled ones lack.

use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{
    Blob, Collection, CollectionOptions, FallbackKey, GenericFamily, Language, QueryFont,
    QueryStatus, Script, SourceCache,
};
use skrifa::{FontRef, MetadataProvider};
use subsetter::GlyphRemapper;
use unicode_script::UnicodeScript;

use crate::figure::FontFile;

/// The system names one font for a script and a language, and no one Han font has every character.
const HAN_LANGUAGES: [&str; 4] = ["zh-SG", "zh-TW", "ja", "ko"];

struct SystemFonts {
    collection: Collection,
    sources: SourceCache,
    /// The files that are in use. They stay mapped until the program ends.
    kept: Vec<&'static Blob<u8>>,
}

/// A font that has `letter`, and that every export can use.
pub(crate) fn font_with(letter: char) -> Option<FontFile> {
    static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
        let collection = Collection::new(CollectionOptions { shared: false, system_fonts: true });
        Mutex::new(SystemFonts { collection, sources: SourceCache::default(), kept: Vec::new() })
    });
    let fonts = &mut *FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    let own = Script::parse(letter.script().short_name())
        .ok()
        .map(|script| FallbackKey::new(script, None));
    // Han fonts also have the punctuation that goes with them, which belongs to no script.
    let han = HAN_LANGUAGES.map(|name| {
        FallbackKey::new(Script::from_bytes(*b"Hani"), Language::parse(name).ok().as_ref())
    });
    let QueryFont { blob, index, .. } =
        own.into_iter().chain(han).find_map(|key| fonts.find(letter, key))?;
    let kept =
        fonts.kept.iter().copied().find(|kept| kept.id() == blob.id()).unwrap_or_else(|| {
            let kept = &*Box::leak(Box::new(blob));
            fonts.kept.push(kept);
            kept
        });
    Some(FontFile { bytes: kept.data(), index })
}

impl SystemFonts {
    fn find(&mut self, letter: char, key: FallbackKey) -> Option<QueryFont> {
        let mut query = self.collection.query(&mut self.sources);
        query.set_families([GenericFamily::SansSerif]);
        query.set_fallbacks(key);
        let mut found = None;
        query.matches_with(|font| {
            found = suits(font, letter).map(|()| font.clone());
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}

/// A font of coloured pictures has no outlines, and some kinds of outline cannot go into a PDF.
fn suits(font: &QueryFont, letter: char) -> Option<()> {
    let read = FontRef::from_index(font.blob.data(), font.index).ok()?;
    let glyph =
        read.charmap().map(letter).filter(|&glyph| read.color_glyphs().get(glyph).is_none())?;
    read.outline_glyphs().get(glyph)?;
    let only = GlyphRemapper::new_from_glyphs(&[u16::try_from(glyph.to_u32()).ok()?]);
    subsetter::subset(font.blob.data(), font.index, &only).ok().map(drop)
}
