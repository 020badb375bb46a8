//! Figures drawn with the bundled fonts: as outlines, as pixels, and as the pages of a PDF.

use std::sync::{Arc, LazyLock};

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, WriteOptions, fontdb};

use super::{POINTS, svg};
use crate::figure::{FONTS, Figure};

/// A PNG has this many pixels to a unit, some 290 to the inch, unless it would pass the most pixels.
const SHARPNESS: f64 = 3.0;
const MOST_PIXELS: f64 = 16e6;

/// Opaque pixels, row by row, with four bytes each.
pub(crate) struct Image {
    pub(crate) size: [usize; 2],
    pub(crate) rgba: Vec<u8>,
}

/// The system's fonts are left out, so that a figure is the same on every machine.
fn tree(figure: &Figure) -> Tree {
    static BUNDLED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        for font in FONTS {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        Arc::new(fonts)
    });
    let options = Options { fontdb: Arc::clone(&BUNDLED), ..Options::default() };
    Tree::from_str(&svg::with_text(figure), &options).expect("our own SVG is well formed")
}

/// An SVG whose letters are shapes, so that it needs no font.
pub(super) fn outlined(figure: &Figure, title: &str) -> String {
    let drawn = tree(figure)
        .to_string(&WriteOptions { coordinates_precision: 2, ..WriteOptions::default() });
    let (opening, rest) = drawn.split_once('>').expect("an SVG starts with a tag");
    format!(
        "{opening} viewBox=\"0 0 {} {}\">\n<title>{}</title>{}{}</svg>\n",
        figure.size.width,
        figure.size.height,
        svg::escaped(title),
        rest.trim_end().trim_end_matches("</svg>"),
        svg::unseen_text(figure)
    )
}

fn pixmap(figure: &Figure, scale: f64) -> Pixmap {
    let scale = scale.min((MOST_PIXELS / figure.size.area().max(1.0)).sqrt());
    let size = (figure.size * scale).floor();
    let mut pixmap = Pixmap::new((size.width as u32).max(1), (size.height as u32).max(1))
        .expect("its size is within bounds");
    resvg::render(
        &tree(figure),
        Transform::from_scale(scale as f32, scale as f32),
        &mut pixmap.as_mut(),
    );
    pixmap
}

pub(super) fn png(figure: &Figure) -> Vec<u8> {
    pixmap(figure, SHARPNESS).encode_png().expect("memory takes any write")
}

pub(crate) fn image(figure: &Figure, scale: f64) -> Image {
    let pixmap = pixmap(figure, scale);
    Image { size: [pixmap.width() as usize, pixmap.height() as usize], rgba: pixmap.take() }
}

/// Each figure is a page of its own size. The text stays text, in embedded fonts.
pub(super) fn pdf<'a>(pages: impl IntoIterator<Item = &'a Figure>, title: &str) -> Vec<u8> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Nimlab".into()));
    for figure in pages {
        let [width, height] =
            [figure.size.width, figure.size.height].map(|side| (side.max(1.0) * POINTS) as f32);
        let size = krilla::geom::Size::from_wh(width, height).expect("both sides are positive");
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree(figure), size, SvgSettings::default());
    }
    document.finish().expect("the bundled fonts are sound")
}
