//! The bundled fonts, and those of the system that stand in for the letters which they lack.

use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use harfrust::Font;
use harfrust::font::Blob;
use rustc_hash::FxHashMap;

/// The fonts of the window and of every export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// The signs that the other two lack.
    Maths,
    /// The system's fonts are numbered as they are found.
    System(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct FontFile {
    pub(crate) bytes: &'static [u8],
    /// Which of the file's fonts is meant.
    pub(crate) index: u32,
}

/// Looks among the system's fonts for one that has a letter.
pub(crate) type FontFinder = fn(char) -> Option<FontFile>;

static FINDER: OnceLock<FontFinder> = OnceLock::new();

/// Until this is called there are only the bundled fonts, and figures are the same on every machine.
pub(crate) fn find_fonts_with(finder: FontFinder) {
    FINDER.get_or_init(|| finder);
}

#[derive(Default)]
struct SystemFaces {
    files: Vec<FontFile>,
    by_letter: FxHashMap<char, Option<Face>>,
}

fn system_faces() -> MutexGuard<'static, SystemFaces> {
    static FOUND: LazyLock<Mutex<SystemFaces>> = LazyLock::new(Mutex::default);
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Face {
    pub(crate) fn file(self) -> FontFile {
        let bytes: &[u8] = match self {
            Self::Regular => include_bytes!("../../assets/fonts/Inter-Regular.ttf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.ttf"),
            Self::Maths => include_bytes!("../../assets/fonts/NotoSansMath-Subset.ttf"),
            Self::System(number) => return system_faces().files[number],
        };
        FontFile { bytes, index: 0 }
    }

    /// Gives `work` the font, ready for shaping.
    pub(super) fn with_font<T>(self, work: impl FnOnce(&Font) -> T) -> Option<T> {
        fn read(face: Face) -> Option<Font> {
            let FontFile { bytes, index } = face.file();
            Font::new(Blob::from(bytes), index).into_iter().next()
        }
        static BUNDLED: LazyLock<[Option<Font>; 3]> =
            LazyLock::new(|| [Face::Regular, Face::Bold, Face::Maths].map(read));
        match self {
            Self::Regular => BUNDLED[0].as_ref().map(work),
            Self::Bold => BUNDLED[1].as_ref().map(work),
            Self::Maths => BUNDLED[2].as_ref().map(work),
            Self::System(_) => read(self).as_ref().map(work),
        }
    }

    pub(super) fn of_the_system(letter: char) -> Option<Self> {
        let SystemFaces { files, by_letter } = &mut *system_faces();
        let find = FINDER.get()?;
        *by_letter.entry(letter).or_insert_with(|| {
            let found = find(letter)?;
            let is_same = |file: &FontFile| {
                std::ptr::eq(file.bytes, found.bytes) && file.index == found.index
            };
            let number = files.iter().position(is_same).unwrap_or_else(|| {
                files.push(found);
                files.len() - 1
            });
            Some(Self::System(number))
        })
    }
}
