//! Turns what a program sent to its terminal into plain lines.

use std::borrow::Cow;

/// Stands on a line of its own wherever the program began a new screen.
pub const NEW_SCREEN: char = '¶';

/// What the Windows console's bytes look like when read as Windows-1252, and what they mean. The
/// last three are the UTF-8 of `·`, as it comes out of PowerShell.
const GARBLED: [(&str, &str); 8] = [
    ("ú", "·"),
    ("³", "│"),
    ("º", "║"),
    ("Û", "█"),
    ("þ", "■"),
    ("Â·", "·"),
    ("┬╖", "·"),
    ("┬À", "·"),
];

pub fn plain_text(text: &str) -> String {
    let mut text = without_escape_codes(text);
    for (garbled, meant) in GARBLED {
        if text.contains(garbled) {
            text = text.replace(garbled, meant);
        }
    }
    match with_matrices_as_rows(&text) {
        Cow::Owned(changed) => changed,
        Cow::Borrowed(_) => text,
    }
}

fn without_escape_codes(mut rest: &str) -> String {
    let mut page = Page { text: String::with_capacity(rest.len()), last_move: (0, 0) };
    while let Some(at) = rest.bytes().position(|byte| byte < b' ' && byte != b'\n' && byte != b'\t')
    {
        page.text.push_str(&rest[..at]);
        let control = rest.as_bytes()[at];
        rest = &rest[at + 1..];
        match control {
            0x1b => rest = page.obey(rest),
            0x0c => page.new_screen(),
            _ => {}
        }
    }
    page.text + rest
}

struct Page {
    text: String,
    /// The row and column of the last cursor move.
    last_move: (u32, u32),
}

impl Page {
    /// Acts on the escape code at the start of `code`, and returns the text after it.
    fn obey<'a>(&mut self, code: &'a str) -> &'a str {
        let mut characters = code.chars();
        match characters.next() {
            Some('[') => {
                let rest = characters.as_str();
                let end = rest.find(|c| !matches!(c, ' '..='?')).unwrap_or(rest.len());
                characters = rest[end..].chars();
                self.control_sequence(&rest[..end], characters.next());
            }
            // A window title, which ends at a bell or at the next escape.
            Some(']') => return code.trim_start_matches(|c| !matches!(c, '\x07' | '\x1b' | '\n')),
            Some('(' | ')') => _ = characters.next(),
            Some('c' | '8') => self.new_screen(),
            _ => {}
        }
        characters.as_str()
    }

    fn control_sequence(&mut self, parameters: &str, command: Option<char>) {
        let mut numbers = parameters.split(';').map(|number| number.parse().unwrap_or(1));
        let (first, second) = (numbers.next().unwrap_or(1), numbers.next().unwrap_or(1));
        match command {
            Some('H' | 'f') => {
                if (first, second) <= self.last_move.max((1, 1)) {
                    self.new_screen();
                } else if first > self.last_move.0 {
                    self.end_line();
                }
                self.last_move = (first, second);
            }
            Some('J' | 'A' | 'F' | 'u') => self.new_screen(),
            Some('B' | 'E') => self.end_line(),
            _ => {}
        }
    }

    fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn new_screen(&mut self) {
        self.end_line();
        self.text.extend([NEW_SCREEN, '\n']);
    }
}

/// Puts each row of a nested list on a line of its own, however the list was laid out.
fn with_matrices_as_rows(text: &str) -> Cow<'_, str> {
    let (mut changed, mut copied, mut looked_at) = (String::new(), 0, 0);
    for (start, _) in text.match_indices('[') {
        if start < looked_at || !text[start + 1..].trim_start().starts_with('[') {
            continue;
        }
        let (length, rows) = matrix(&text[start..]);
        looked_at = start + length;
        if let Some(rows) = rows {
            changed += &format!("{}\n{NEW_SCREEN}\n{rows}{NEW_SCREEN}\n", &text[copied..start]);
            copied = looked_at;
        }
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(changed + &text[copied..]) }
}

/// The bytes that were looked at, and the rows if they were a matrix of single characters.
fn matrix(text: &str) -> (usize, Option<String>) {
    let (mut rows, mut depth, mut in_cell) = (String::new(), 0, false);
    for (at, character) in text.char_indices() {
        let after_cell = std::mem::take(&mut in_cell);
        match (character, depth) {
            ('[', 0 | 1) => depth += 1,
            (']', 2) => {
                rows.push('\n');
                depth = 1;
            }
            (']', _) => return (at + 1, Some(rows)),
            (' ' | '\t' | '\n' | ',' | '\'' | '"', _) => {}
            // Most likely a list of lists, each holding a matrix of its own.
            ('[', _) => return (1, None),
            (_, 2) if !after_cell => {
                rows.push(character);
                in_cell = true;
            }
            _ => return (at, None),
        }
    }
    // Cut off: the rows so far, so that the gap is noticed.
    (text.len(), Some(rows + "\n"))
}
