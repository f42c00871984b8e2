//! A line of styled text. It never holds a control character, so it is safe to print.

use std::fmt::{self, Write};

use console::measure_text_width;

/// The style of a character. No screen depends on it alone, so all can be read without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    /// The colour of a live cell.
    Live,
    Birth,
    Warning,
    /// Part of a picture, in two of the terminal's 256 colours.
    Painted {
        ink: u8,
        paper: u8,
    },
    /// Bold text on top of a picture.
    Written {
        ink: u8,
        paper: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub character: char,
    pub tone: Tone,
}

impl Glyph {
    fn width(self) -> usize {
        match self.character {
            // Pictures are full of these, and looking up the width of each would be slow.
            ' '..='~' | '·' | '▀'..='░' | '\u{2800}'..='\u{28ff}' => 1,
            other => measure_text_width(other.encode_utf8(&mut [0; 4])),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<Glyph>);

impl Line {
    pub fn new(text: &str, tone: Tone) -> Line {
        Line::default().and(text, tone)
    }

    pub fn plain(text: &str) -> Line {
        Line::new(text, Tone::Plain)
    }

    pub fn and(mut self, text: &str, tone: Tone) -> Line {
        self.push(text, tone);
        self
    }

    pub fn push(&mut self, text: &str, tone: Tone) {
        self.0.extend(printable(text).chars().map(|character| Glyph { character, tone }));
    }

    pub fn append(&mut self, more: Line) {
        self.0.extend(more.0);
    }

    /// Replaces one character. The line must have no wide characters, or the column will be off.
    pub fn overwrite(&mut self, column: usize, character: char, tone: Tone) {
        if let Some(glyph) = self.0.get_mut(column) {
            *glyph = Glyph { character, tone };
        }
    }

    pub fn glyphs(&self) -> &[Glyph] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn width(&self) -> usize {
        width_of(&self.0)
    }

    /// The number of unstyled spaces at its start.
    pub fn indent(&self) -> usize {
        let is_plain_space = |glyph: &&Glyph| glyph.character == ' ' && glyph.tone == Tone::Plain;
        self.0.iter().take_while(is_plain_space).count()
    }

    pub fn cut_to(mut self, width: usize) -> Line {
        self.0.truncate(fitting(&self.0, width));
        self
    }
}

/// This does not escape control characters, so use it only for pictures that we draw ourselves.
impl FromIterator<Glyph> for Line {
    fn from_iter<I: IntoIterator<Item = Glyph>>(glyphs: I) -> Line {
        Line(Vec::from_iter(glyphs))
    }
}

impl FromIterator<Line> for Line {
    fn from_iter<I: IntoIterator<Item = Line>>(pieces: I) -> Line {
        Line(pieces.into_iter().flat_map(|piece| piece.0).collect())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|glyph| f.write_char(glyph.character))
    }
}

/// How many columns of the screen these glyphs take up.
pub fn width_of(glyphs: &[Glyph]) -> usize {
    glyphs.iter().map(|glyph| glyph.width()).sum()
}

/// How many of the glyphs fit in a width.
fn fitting(glyphs: &[Glyph], width: usize) -> usize {
    let mut used = 0;
    for (index, glyph) in glyphs.iter().enumerate() {
        used += glyph.width();
        if used > width {
            return index;
        }
    }
    glyphs.len()
}

/// Breaks text into lines, between words where it can.
pub fn paragraph(text: &str, width: usize, tone: Tone) -> Vec<Line> {
    let whole = Line::new(text, tone);
    let mut lines = Vec::new();
    let mut rest = whole.glyphs();
    while !rest.is_empty() {
        let room = fitting(rest, width).max(1);
        let last_space = rest
            .get(..=room)
            .and_then(|start| start.iter().rposition(|glyph| glyph.character == ' '));
        let (line, after) = match last_space {
            Some(space) => (&rest[..space], &rest[space + 1..]),
            None => rest.split_at(room),
        };
        lines.push(Line(line.to_vec()));
        rest = after;
    }
    lines
}

/// A paragraph that fits in `room`. If the text is too long, it is cut short and ends in dots.
pub fn excerpt(text: &str, room: life::Size, tone: Tone) -> Vec<Line> {
    let mut lines = paragraph(text, room.width, tone);
    if lines.len() > room.height {
        lines.truncate(room.height);
        let last = lines.pop().map(|last| last.to_string()).unwrap_or_default();
        let start = paragraph(&last, room.width.saturating_sub(4), tone).into_iter().next();
        lines.extend(start.map(|start| start.and(" ...", tone)));
    }
    lines
}

/// Sets `right` beside `left`, starting at a column.
pub fn side_by_side(mut left: Vec<Line>, column: usize, right: Vec<Line>) -> Vec<Line> {
    left.resize(left.len().max(right.len()), Line::default());
    for (line, more) in left.iter_mut().zip(right).filter(|(_, more)| !more.is_empty()) {
        line.push(&" ".repeat(column.saturating_sub(line.width())), Tone::Plain);
        line.append(more);
    }
    left
}

pub fn indented(lines: Vec<Line>, columns: usize) -> Vec<Line> {
    side_by_side(Vec::new(), columns, lines)
}

/// Escapes control characters, and the Unicode characters that reverse the direction of text.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
