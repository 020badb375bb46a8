//! Figures as the pages of a PDF. The text stays text, in embedded fonts.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{BezPath, PathEl, Point, QuadBez};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlineGlyphFormat;
use skrifa::{GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;

use super::POINTS;
use super::outline::{Drawn, SetLine, drawn, rgba};
use crate::figure::{Face, Figure, FontFile, Ink, Medium, Pixels, font};

const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// Widths in a PDF font are in thousandths of an em.
const EM: f32 = 1000.0;

/// The glyphs of one font that are used, and the letters that each stands for.
#[derive(Default)]
struct Subset {
    numbers: GlyphRemapper,
    letters: BTreeMap<u16, String>,
}

struct Writer {
    pdf: Pdf,
    next: Ref,
    fonts: BTreeMap<Face, Subset>,
    images: Vec<Ref>,
    /// The opacities that are used, in hundredths.
    opacities: BTreeSet<u8>,
}

/// Each figure is a page of its own size.
pub(super) fn pdf<'a>(pages: impl IntoIterator<Item = &'a Figure>, title: &str) -> Vec<u8> {
    let mut writer = Writer {
        pdf: Pdf::new(),
        next: Ref::new(1),
        fonts: Default::default(),
        images: Default::default(),
        opacities: Default::default(),
    };
    let [catalog, tree, resources, info] = [(); 4].map(|()| writer.next.bump());
    let pages: Vec<Ref> =
        pages.into_iter().map(|figure| writer.page(figure, tree, resources)).collect();
    writer.resources(resources);

    let mut pdf = writer.pdf;
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Nimlab"));
    pdf.finish()
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}

fn channels(ink: Ink) -> [f32; 3] {
    ink.rgb(Medium::Paper).map(|channel| f32::from(channel) / 255.0)
}

/// To a hundredth, which keeps the file small.
fn rounded(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|length| (length * 100.0).round() as f32 / 100.0)
}

fn trace(content: &mut Content, path: &BezPath) {
    let mut last = Point::ZERO;
    for element in path.iter() {
        let curve = match element {
            PathEl::QuadTo(control, end) => {
                let cubic = QuadBez::new(last, control, end).raise();
                Some([cubic.p1, cubic.p2, end])
            }
            PathEl::CurveTo(first, second, end) => Some([first, second, end]),
            _ => None,
        };
        last = element.end_point().unwrap_or(last);
        let [x, y] = rounded(last);
        match (element, curve.map(|points| points.map(rounded))) {
            (_, Some([[x1, y1], [x2, y2], _])) => content.cubic_to(x1, y1, x2, y2, x, y),
            (PathEl::MoveTo(_), _) => content.move_to(x, y),
            (PathEl::ClosePath, _) => content.close_path(),
            _ => content.line_to(x, y),
        };
    }
}

/// How a page's contents name a font.
fn key(face: Face) -> String {
    match face {
        Face::System(number) => format!("System{number}"),
        bundled => format!("{bundled:?}"),
    }
}

fn advance(face: Face, glyph: u16) -> f32 {
    let metrics = font(face).glyph_metrics(Size::new(EM), LocationRef::default());
    metrics.advance_width(GlyphId::from(glyph)).unwrap_or(0.0)
}

impl Writer {
    fn page(&mut self, figure: &Figure, tree: Ref, resources: Ref) -> Ref {
        let [width, height] =
            [figure.size.width, figure.size.height].map(|side| (side.max(1.0) * POINTS) as f32);
        let mut content = Content::new();
        content.set_fill_gray(1.0).rect(0.0, 0.0, width, height).fill_nonzero();
        // A figure's y grows downwards, and a page's upwards.
        content.transform([POINTS as f32, 0.0, 0.0, -POINTS as f32, 0.0, height]);
        let mut opacity = 100;
        for mark in &figure.marks {
            let wanted = (mark.opacity * 100.0).round() as u8;
            if std::mem::replace(&mut opacity, wanted) != wanted {
                self.opacities.insert(wanted);
                content.set_parameters(Name(format!("O{wanted}").as_bytes()));
            }
            for piece in drawn(&mark.shape) {
                self.draw(&mut content, piece);
            }
        }

        let (page, stream) = (self.next.bump(), self.next.bump());
        self.pdf.stream(stream, &deflated(&content.finish())).filter(Filter::FlateDecode);
        let mut entry = self.pdf.page(page);
        entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        entry.pair(Name(b"Resources"), resources);
        page
    }

    fn draw(&mut self, content: &mut Content, piece: Drawn<'_>) {
        match piece {
            Drawn::Fill(path, ink) => {
                let [red, green, blue] = channels(ink);
                trace(content.set_fill_rgb(red, green, blue), &path);
                content.fill_nonzero();
            }
            Drawn::Stroke(path, pen) => {
                let [red, green, blue] = channels(pen.ink);
                trace(
                    content.set_stroke_rgb(red, green, blue).set_line_width(pen.width as f32),
                    &path,
                );
                content.stroke();
            }
            Drawn::Text(line) => self.text(content, &line),
            Drawn::Pixels(pixels) => {
                let name = format!("I{}", self.images.len());
                self.image(pixels);
                let rect = pixels.rect;
                let placing = [rect.width(), 0.0, 0.0, -rect.height(), rect.x0, rect.y1]
                    .map(|length| length as f32);
                content
                    .save_state()
                    .transform(placing)
                    .x_object(Name(name.as_bytes()))
                    .restore_state();
            }
        }
    }

    fn text(&mut self, content: &mut Content, line: &SetLine) {
        let [red, green, blue] = channels(line.style.ink);
        content.set_fill_rgb(red, green, blue).begin_text();
        let runs = line.glyphs.chunk_by(|(a_at, a), (b_at, b)| {
            (a.face, a.scale, a_at.y) == (b.face, b.scale, b_at.y)
        });
        for run in runs {
            let (start, face, size) = (run[0].0, run[0].1.face, line.style.size * run[0].1.scale);
            let [x, y] = rounded(start);
            content.set_font(Name(key(face).as_bytes()), size as f32);
            content.set_text_matrix([1.0, 0.0, line.style.slant() as f32, -1.0, x, y]);

            let subset = self.fonts.entry(face).or_default();
            let mut shown = content.show_positioned();
            let (mut items, mut pen) = (shown.items(), 0.0);
            for (at, glyph) in run {
                let number = subset.numbers.remap(glyph.id);
                subset
                    .letters
                    .entry(number)
                    .or_insert_with(|| line.text[glyph.letters.clone()].into());
                // The reader moves on by each glyph's own width, so only kerning is spelt out.
                let kerning = (pen - ((at.x - start.x) / size) as f32 * EM).round();
                if kerning != 0.0 {
                    items.adjust(kerning);
                }
                items.show(Str(&number.to_be_bytes()));
                pen += advance(face, glyph.id) - kerning;
            }
        }
        content.end_text();
    }

    fn image(&mut self, pixels: &Pixels) {
        let bytes = rgba(pixels, Medium::Paper);
        let colours: Vec<u8> = bytes.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        let solidity: Vec<u8> = bytes.chunks(4).map(|pixel| pixel[3]).collect();
        let (image, mask) = (self.next.bump(), self.next.bump());
        for (id, samples, space) in [(image, colours, "DeviceRGB"), (mask, solidity, "DeviceGray")]
        {
            let samples = deflated(&samples);
            let mut object = self.pdf.image_xobject(id, &samples);
            object.filter(Filter::FlateDecode);
            object.width(pixels.across as i32).height(pixels.down() as i32).bits_per_component(8);
            object.color_space_name(Name(space.as_bytes()));
            if id == image {
                object.s_mask(mask);
            }
        }
        self.images.push(image);
    }

    /// Embeds the glyphs that were used.
    fn font(&mut self, face: Face, subset: &Subset) -> Ref {
        let [whole, glyphs, descriptor, file, letters] = [(); 5].map(|()| self.next.bump());
        // Six capitals and a plus sign are how a PDF marks a font as a subset.
        let name = match face {
            Face::Regular => "NIMLAB+Inter-Regular".into(),
            Face::Bold => "NIMLAB+Inter-SemiBold".into(),
            Face::Maths => "NIMLAB+NotoSansMath-Regular".into(),
            Face::System(_) => format!("NIMLAB+{}", key(face)),
        };
        let name = Name(name.as_bytes());
        let is_truetype = font(face).outline_glyphs().format() == Some(OutlineGlyphFormat::Glyf);
        let mut entry = self.pdf.type0_font(whole);
        entry
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        entry.finish();

        let mut entry = self.pdf.cid_font(glyphs);
        entry
            .subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 })
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if is_truetype {
            entry.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        entry
            .widths()
            .consecutive(0, subset.numbers.remapped_gids().map(|glyph| advance(face, glyph)));
        entry.finish();

        let metrics = font(face).metrics(Size::new(EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut entry = self.pdf.font_descriptor(descriptor);
        entry.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0);
        if is_truetype {
            entry.font_file2(file)
        } else {
            entry.font_file3(file)
        };
        entry.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        entry
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
        entry.finish();

        let FontFile { bytes, index } = face.file();
        let bytes = deflated(
            &subsetter::subset(bytes, index, &subset.numbers).expect("each glyph was tried alone"),
        );
        let mut stream = self.pdf.stream(file, &bytes);
        stream.filter(Filter::FlateDecode);
        if !is_truetype {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        // Glyph 0 stands for every letter that the fonts lack, and so for none in particular.
        for (&number, text) in subset.letters.range(1..) {
            map.pair_with_multiple(number, text.chars());
        }
        self.pdf.cmap(letters, &map.finish());
        whole
    }

    fn resources(&mut self, id: Ref) {
        let subsets = std::mem::take(&mut self.fonts);
        let fonts: Vec<_> =
            subsets.iter().map(|(&face, subset)| (face, self.font(face, subset))).collect();
        let mut resources = self.pdf.indirect(id).start::<pdf_writer::writers::Resources<'_>>();
        let mut named = resources.fonts();
        for (face, font) in fonts {
            named.pair(Name(key(face).as_bytes()), font);
        }
        named.finish();
        let mut named = resources.x_objects();
        for (index, &image) in self.images.iter().enumerate() {
            named.pair(Name(format!("I{index}").as_bytes()), image);
        }
        named.finish();
        let mut named = resources.ext_g_states();
        for &hundredths in &self.opacities {
            let (name, alpha) = (format!("O{hundredths}"), f32::from(hundredths) / 100.0);
            let mut state = named
                .insert(Name(name.as_bytes()))
                .start::<pdf_writer::writers::ExtGraphicsState<'_>>();
            state.non_stroking_alpha(alpha).stroking_alpha(alpha);
        }
    }
}
