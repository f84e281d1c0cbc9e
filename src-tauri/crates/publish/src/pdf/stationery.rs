//! What stands on a page apart from the text: the letterhead and the page's number.

use std::collections::BTreeMap;
use std::ops::Range;

use krilla::image::Image;

use super::Setter;
use super::drawing::{Drawing, Mark};
use super::typeset::Type;
use crate::letterhead::{Band, Edge, Letterhead, PAGE_COUNT, PAGE_NUMBER, Pages, Piece};
use crate::look::{INK, MUTED, is_legible};
use crate::model::Align;

/// Between a header or footer and the text.
const CLEARANCE: f32 = 14.0;

pub struct Stationery<'a> {
    letterhead: Option<&'a Letterhead>,
    bands: BTreeMap<Pages, [Band; 2]>,
    /// By their parts' names. Unpacking one is slow, so it is not done again for each page.
    pictures: BTreeMap<&'a str, Image>,
    /// The room on the first page, on even pages, and on odd ones.
    rooms: Vec<Range<f32>>,
}

pub struct Furniture {
    pub drawing: Drawing,
    /// From the top of the text to its bottom.
    room: Range<f32>,
}

impl Stationery<'_> {
    pub fn room(&self, page: usize) -> Range<f32> {
        self.rooms[if page == 0 { 0 } else { 2 - page % 2 }].clone()
    }
}

impl Setter<'_> {
    pub(super) fn stationery<'a>(&mut self, letterhead: Option<&'a Letterhead>) -> Stationery<'a> {
        let bands = |pages| {
            [Edge::Header, Edge::Footer].map(|edge| letterhead.map(|one| one.band(edge, pages)).unwrap_or_default())
        };
        let bands = [Pages::First, Pages::Even, Pages::Default].map(|pages| (pages, bands(pages))).into();
        let parts = letterhead.iter().flat_map(|letterhead| &letterhead.package.0);
        let pictures = parts.filter_map(|(name, part)| Some((name.as_str(), decoded(&part.bytes)?))).collect();
        let mut stationery = Stationery { letterhead, bands, pictures, rooms: Vec::new() };
        stationery.rooms = (0..3).map(|page| self.furniture(&stationery, page, 3).room).collect();
        stationery
    }

    pub(super) fn furniture(&mut self, stationery: &Stationery, page: usize, count: usize) -> Furniture {
        let (look, mut drawing) = (self.look.clone(), Drawing::default());
        let pages = stationery.letterhead.map_or(Pages::Default, |letterhead| letterhead.pages_of(page));
        let bands = &stationery.bands[&pages];
        let [header, mut footer] =
            bands.each_ref().map(|band| self.band(band, stationery, (page + 1, count), &mut drawing));
        let is_title_page = pages == Pages::First || (page == 0 && self.document.has_cover);
        if !is_title_page && !bands.iter().any(Band::has_page_number) {
            let (face, width) = (Type::new(8.0, MUTED), look.text_width());
            let title = if stationery.letterhead.is_some() { String::new() } else { self.document.running_title() };
            let mut line = self.label(&title, face, width - 30.0);
            line.place(self.label(&(page + 1).to_string(), face.aligned(Align::Right), width), 0.0, 0.0);
            footer = Drawing::stack(vec![footer, line]);
        }
        let footer_top = look.height - look.footer - footer.height;
        // A tall header pushes the text down, as in Word, but never off the page.
        let top = look.top.max((look.header + header.height + CLEARANCE).min(look.top + look.text_height() / 3.0));
        let usual_bottom = look.height - look.bottom;
        let bottom = usual_bottom.min((footer_top - CLEARANCE).max(usual_bottom - look.text_height() / 3.0));
        drawing.place(header, look.left, look.header);
        drawing.place(footer, look.left, footer_top);
        Furniture { drawing, room: top..bottom }
    }

    /// Pictures with a place of their own on the paper go straight onto `paper`.
    fn band(&mut self, band: &Band, stationery: &Stationery, numbers: (usize, usize), paper: &mut Drawing) -> Drawing {
        let mut rows = Vec::new();
        for columns in &band.0 {
            let mut row = Drawing::default();
            for column in columns {
                let [left, width] = [column.from, column.to - column.from].map(|share| share * self.look.text_width());
                let pieces =
                    column.pieces.iter().map(|piece| self.piece(piece, stationery, (left, width), numbers, paper));
                let stack = Drawing::stack(pieces.collect());
                row.height = row.height.max(stack.height);
                row.place(stack, left, 0.0);
            }
            rows.push(row);
        }
        Drawing::stack(rows)
    }

    fn piece(
        &mut self,
        piece: &Piece,
        stationery: &Stationery,
        (left, width): (f32, f32),
        (page, count): (usize, usize),
        paper: &mut Drawing,
    ) -> Drawing {
        let mut drawing = Drawing::default();
        match piece {
            Piece::Line { parts, size, bold, colour } => {
                // Light letters were meant for a coloured shape, which is not drawn.
                let colour = colour.filter(|&colour| is_legible(colour)).unwrap_or(INK);
                for (align, text) in parts {
                    let text = text.replace(PAGE_NUMBER, &page.to_string()).replace(PAGE_COUNT, &count.to_string());
                    let part =
                        self.label(&text, Type { bold: *bold, ..Type::new(*size, colour).aligned(*align) }, width);
                    drawing.height = drawing.height.max(part.height);
                    drawing.place(part, 0.0, 0.0);
                }
            }
            Piece::Rule(colour) => {
                drawing.height = 6.0;
                drawing.fill(0.0, 2.5, width, 0.75, colour.unwrap_or(INK));
            }
            Piece::Picture(picture) => {
                let Some(image) = stationery.pictures.get(picture.part.as_str()).cloned() else { return drawing };
                let mark = Mark::Picture { image, width: picture.width, height: picture.height };
                let origin = self.look.left + left;
                let x = picture.x.unwrap_or(origin + picture.align.offset(width - picture.width));
                match picture.y {
                    Some(y) => paper.marks.push((x, y, mark)),
                    None => drawing.marks.push((x - origin, picture.drop, mark)),
                }
                drawing.height = if picture.floats { 0.0 } else { picture.height };
            }
        }
        drawing
    }
}

/// `None` for what is no picture, and for a kind of picture that a PDF cannot hold, such as EMF.
fn decoded(bytes: &[u8]) -> Option<Image> {
    let data = || bytes.to_vec().into();
    match bytes {
        [0x89, b'P', ..] => Image::from_png(data(), true).ok(),
        [0xFF, 0xD8, ..] => Image::from_jpeg(data(), true).ok(),
        [b'G', b'I', b'F', ..] => Image::from_gif(data(), true).ok(),
        _ => None,
    }
}
