//! Just enough PDF: text, lines and squares, measured in points from the top left of a page.

use encoding_rs::WINDOWS_1252;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};
use unicode_normalization::UnicodeNormalization;

/// Every digit of Helvetica is this wide, as a share of the font's size.
pub const DIGIT_WIDTH: f32 = 0.556;

/// Every PDF viewer has these, so nothing is embedded.
#[derive(Clone, Copy)]
pub enum Typeface {
    Regular,
    Bold,
}

impl Typeface {
    fn name(self) -> Name<'static> {
        match self {
            Typeface::Regular => Name(b"Helvetica"),
            Typeface::Bold => Name(b"Helvetica-Bold"),
        }
    }
}

pub struct PdfPage {
    content: Content,
    width: f32,
    height: f32,
}

impl PdfPage {
    pub fn new((width, height): (f32, f32)) -> PdfPage {
        PdfPage { content: Content::new(), width, height }
    }

    /// `y` is the baseline.
    pub fn text(&mut self, x: f32, y: f32, font: Typeface, size: f32, text: &str) {
        // macOS stores an accent apart from its letter, and the font has only the two together.
        let bytes: Vec<u8> = text.nfc().map(in_font).collect();
        let content = self.content.begin_text().set_font(font.name(), size);
        content.next_line(x, self.height - y).show(Str(&bytes)).end_text();
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), thickness: f32) {
        let content = self.content.set_line_width(thickness).move_to(from.0, self.height - from.1);
        content.line_to(to.0, self.height - to.1).stroke();
    }

    pub fn outline(&mut self, x: f32, y: f32, width: f32, height: f32, thickness: f32) {
        self.content
            .set_line_width(thickness)
            .rect(x, self.height - y - height, width, height)
            .stroke();
    }

    pub fn square(&mut self, x: f32, y: f32, side: f32) {
        self.content.rect(x, self.height - y - side, side, side).fill_nonzero();
    }
}

/// The standard fonts have the characters of Windows-1252. Any other loses its accent, or becomes `?`.
fn in_font(character: char) -> u8 {
    let encoded =
        |character: char| match WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).0[..] {
            [byte] if !character.is_control() => Some(byte),
            _ => None,
        };
    encoded(character).or_else(|| character.nfd().next().and_then(encoded)).unwrap_or(b'?')
}

pub fn document(title: &str, pages: Vec<PdfPage>) -> Vec<u8> {
    let mut unused = Ref::new(1);
    let (catalog, tree, info) = (unused.bump(), unused.bump(), unused.bump());
    let fonts = [Typeface::Regular, Typeface::Bold].map(|font| (font.name(), unused.bump()));

    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut kids = Vec::new();
    for PdfPage { content, width, height } in pages {
        let (page, stream) = (unused.bump(), unused.bump());
        pdf.stream(stream, &content.finish());
        let mut writer = pdf.page(page);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        writer.resources().fonts().pairs(fonts);
        kids.push(page);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}
