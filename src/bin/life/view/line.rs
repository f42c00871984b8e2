//! A line of text with emphasis, which can hold no control character.

use std::fmt::{self, Write};

use console::measure_text_width;

/// Emphasis. It only ever repeats what the characters say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Birth,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub character: char,
    pub tone: Tone,
}

impl Glyph {
    fn width(self) -> usize {
        match self.character {
            ' '..='~' | '·' => 1,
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

    pub fn glyphs(&self) -> &[Glyph] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn width(&self) -> usize {
        width_of(&self.0)
    }

    pub fn cut_to(mut self, width: usize) -> Line {
        self.0.truncate(fitting(&self.0, width));
        self
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|glyph| f.write_char(glyph.character))
    }
}

/// The columns that glyphs take on a screen.
pub fn width_of(glyphs: &[Glyph]) -> usize {
    glyphs.iter().map(|glyph| glyph.width()).sum()
}

/// How many of the glyphs fit in a width.
fn fitting(glyphs: &[Glyph], width: usize) -> usize {
    let ends = glyphs.iter().scan(0, |end, glyph| {
        *end += glyph.width();
        Some(*end)
    });
    ends.take_while(|&end| end <= width).count()
}

/// Breaks text into lines, between words where it can.
pub fn paragraph(text: &str, width: usize, tone: Tone) -> Vec<Line> {
    let whole = Line::new(text, tone);
    let (mut lines, mut rest) = (Vec::new(), whole.glyphs());
    while !rest.is_empty() {
        let room = fitting(rest, width).max(1);
        let space = rest
            .get(..=room)
            .and_then(|start| start.iter().rposition(|glyph| glyph.character == ' '));
        lines.push(Line(rest[..space.unwrap_or(room)].to_vec()));
        rest = &rest[space.map_or(room, |space| space + 1)..];
    }
    lines
}

/// Spells out control characters, and those that reverse the direction of text.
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
