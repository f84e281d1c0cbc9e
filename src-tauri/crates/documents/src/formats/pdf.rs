//! PDF files: collects the letters that each page draws.

use bureau_words::{pick, say, stands_alone};
use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use hayro_interpret::kurbo::{Affine, BezPath, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use unicode_normalization::UnicodeNormalization;

use super::pdf_layout::{self, Letter};
use crate::limits::{PDF_PAGES, TEXT_BYTES};
use crate::words::{counted, numbered};
use crate::{Cause, Document, FileKind};

/// Glyphs are measured in thousandths of the font's size.
const GLYPH_UNITS: f64 = 1000.0;
const MOST_LETTERS_A_PAGE: usize = 500_000;
/// A scanner may stamp a page number or its own name on a page.
const MOST_LETTERS_ON_A_SCAN: usize = 40;
/// More shapes than this on a page with no letters are words that were turned into outlines.
const MOST_SHAPES_ON_A_BLANK_PAGE: usize = 50;

pub(super) fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected | DecryptionError::UnsupportedAlgorithm) => {
            Cause::Encrypted
        }
        _ => Cause::Damaged,
    })?;
    let pages = pdf.pages();
    PDF_PAGES.check(pages.len())?;
    let cache = InterpreterCache::new();
    let mut document = Document::new(FileKind::Pdf);
    let (mut scanned, mut garbled, mut readable) = (Vec::new(), Vec::new(), 0);
    for (page, number) in pages.iter().zip(1..) {
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let mut sheet = Sheet::default();
        interpret_page(
            page,
            &mut Context::new(transform, area, &cache, pdf.xref(), InterpreterSettings::default()),
            &mut sheet,
        );

        document.push(&format!("## Page {number}"));
        if sheet.letters.len() >= MOST_LETTERS_A_PAGE {
            return Err(Cause::TooComplicated);
        } else if sheet.unknown_letters * 5 > sheet.letters.len() {
            garbled.push(number);
            document.push("[Some or all of this page's letters cannot be read.]");
        } else if sheet.is_scan(area) {
            scanned.push(number);
            document.push("[This page is a picture, and its text cannot be read.]");
        }
        let is_lost = scanned.last() == Some(&number) || sheet.unknown_letters * 2 >= sheet.letters.len();
        readable += usize::from(!is_lost);
        document.push(&pdf_layout::text(&sheet.letters));
        TEXT_BYTES.check(document.markdown.len())?;
    }
    match (readable, scanned.len(), garbled.len()) {
        (0, 1.., _) => return Err(Cause::Scanned),
        (0, _, 1..) => return Err(Cause::UnreadableFonts),
        (0, ..) => return Err(Cause::Empty),
        _ => {}
    }
    for (pages, problem) in [
        (scanned, pick("a scan or a picture with no text", "是扫描件或没有文字的图片")),
        (garbled, pick("in a font whose letters are not stored as text", "所用的字体没有保存文字信息")),
    ] {
        if !pages.is_empty() {
            document.warnings.push(say!(
                "the team cannot read {} ({problem})",
                "团队读不了{}（{problem}）",
                numbered("page", "页", &pages)
            ));
        }
    }
    document.extent = Some(counted(pages.len(), "printed page", "页"));
    Ok(document)
}

/// What one page draws.
#[derive(Default)]
struct Sheet {
    letters: Vec<Letter>,
    unknown_letters: usize,
    picture_area: f64,
    shapes: usize,
}

impl Sheet {
    fn is_scan(&self, page: Rect) -> bool {
        let has_drawings = self.picture_area > 0.0 || self.shapes > MOST_SHAPES_ON_A_BLANK_PAGE;
        (self.letters.is_empty() && has_drawings)
            || (self.letters.len() <= MOST_LETTERS_ON_A_SCAN && self.picture_area > page.area() * 0.7)
    }

    fn add(&mut self, glyph: &Glyph, placing: Affine) {
        if self.letters.len() >= MOST_LETTERS_A_PAGE {
            return;
        }
        let mut text = match glyph.as_unicode() {
            Some(BfString::Char(letter)) if letter != '\0' => letter.to_string(),
            Some(BfString::String(text)) => text,
            _ => char::REPLACEMENT_CHARACTER.to_string(),
        };
        self.unknown_letters += usize::from(text.starts_with(char::REPLACEMENT_CHARACTER));
        // Ligatures, and the radicals that some programs put for Chinese characters, would never match a search.
        if text.contains(|letter| matches!(letter, '\u{fb00}'..='\u{fb06}' | '\u{2f00}'..='\u{2fdf}')) {
            text = text.nfkc().collect();
        }
        let advance = match glyph {
            Glyph::Outline(outline) => outline.advance_width(),
            Glyph::Type3(_) => None,
        };
        let advance = advance
            .filter(|width| *width > 0.0)
            .map(f64::from)
            .unwrap_or(if text.starts_with(stands_alone) { GLYPH_UNITS } else { GLYPH_UNITS * 0.6 });
        let [across_x, across_y, up_x, up_y, x, y] = placing.as_coeffs();
        // Measured along the line of writing, so that turned text reads like any other.
        let scale = across_x.hypot(across_y);
        let (cos, sin) = (across_x / scale, across_y / scale);
        let left = x * cos + y * sin;
        let size = up_x.hypot(up_y) * GLYPH_UNITS;
        if left.is_finite() && size > 0.0 {
            self.letters.push(Letter { text, left, right: left + advance * scale, baseline: y * cos - x * sin, size });
        }
    }
}

impl<'a> Device<'a> for Sheet {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        run.glyphs().iter().for_each(|glyph| self.add(glyph, props.transform * glyph.transform()));
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.picture_area += props.transform.determinant().abs() * f64::from(image.width()) * f64::from(image.height());
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.shapes += 1;
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
