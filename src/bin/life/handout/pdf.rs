//! Writes a PDF of text, lines and squares. Distances are in points, from the top left of a page.

use encoding_rs::WINDOWS_1252;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};
use unicode_normalization::UnicodeNormalization;

/// The width of every digit in Helvetica, as a fraction of the font's size.
pub const DIGIT_WIDTH: f32 = 0.556;

/// Every PDF viewer has these fonts, so they need not be embedded.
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

/// The size of a page.
#[derive(Clone, Copy)]
pub struct PaperSize {
    pub width: f32,
    pub height: f32,
}

pub struct PdfPage {
    content: Content,
    width: f32,
    height: f32,
}

impl PdfPage {
    pub fn new(PaperSize { width, height }: PaperSize) -> PdfPage {
        PdfPage { content: Content::new(), width, height }
    }

    /// `y` is the baseline.
    pub fn text(&mut self, x: f32, y: f32, font: Typeface, size: f32, text: &str) {
        // macOS stores `é` as `e` and an accent. The font has only `é`, so `nfc` joins the two.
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

/// A character's code in the standard fonts, which have the characters of Windows-1252. Any other
/// character loses its accent, or becomes `?`.
fn in_font(character: char) -> u8 {
    let without_accent = || character.nfd().next().and_then(in_windows_1252);
    in_windows_1252(character).or_else(without_accent).unwrap_or(b'?')
}

fn in_windows_1252(character: char) -> Option<u8> {
    let text = character.to_string();
    let (bytes, _, is_missing) = WINDOWS_1252.encode(&text);
    if is_missing || character.is_control() { None } else { bytes.first().copied() }
}

pub fn document(title: &str, pages: Vec<PdfPage>) -> Vec<u8> {
    // Every object in a PDF has a number. `bump` hands out the next one.
    let mut unused = Ref::new(1);
    let catalog = unused.bump();
    let tree = unused.bump();
    let info = unused.bump();
    let fonts = [Typeface::Regular, Typeface::Bold].map(|font| (font.name(), unused.bump()));

    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut kids = Vec::new();
    for PdfPage { content, width, height } in pages {
        let page = unused.bump();
        let stream = unused.bump();
        pdf.stream(stream, &content.finish());
        let mut writer = pdf.page(page);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        writer.resources().fonts().pairs(fonts);
        kids.push(page);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}
