//! An output as lines of text, without its escape codes.

use std::collections::BTreeSet;

use crate::marking::decode_output;
use crate::text::codes::{self, Code};

/// A board has at least this many rows. A picture in a menu has fewer.
pub const SMALLEST_SIDE: usize = 10;

/// This many blank lines push the last board off a small screen, so they count as clearing it.
const SCREENFUL: usize = 15;

#[derive(Default)]
pub struct PlainText {
    /// The lines that are not blank.
    pub lines: Vec<String>,
    /// How often the screen was cleared, or the cursor was sent elsewhere to draw.
    pub redraws: usize,
}

impl PlainText {
    pub fn of(output: &[u8]) -> PlainText {
        let mut text = String::new();
        let mut redraws = 0;
        let mut blank_lines = 0;
        codes::parse(
            &mut vte::Parser::new(),
            decode_output(output).as_bytes(),
            |code| match code {
                Code::Print(character) => {
                    text.push(character);
                    blank_lines = if character == ' ' { blank_lines } else { 0 };
                }
                Code::Control(b'\n') => {
                    text.push('\n');
                    blank_lines += 1;
                    redraws += usize::from(blank_lines == SCREENFUL);
                }
                Code::Control(b'\t') | Code::MoveRight => text.push(' '),
                Code::Control(b'\x0c')
                | Code::ClearScreen
                | Code::ClearPart
                | Code::MoveBack
                | Code::MoveOn => {
                    text.push('\n');
                    redraws += 1;
                }
                _ => {}
            },
        );
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        PlainText { lines: lines.map(str::to_owned).collect(), redraws }
    }

    /// How many lines look like the rows of a board, whether or not they can be read as Life.
    pub fn rows(&self) -> usize {
        self.lines.iter().filter(|line| is_row(line)).count()
    }

    /// Whether several lines in a row could be the rows of a board, however small.
    pub fn may_have_a_board(&self) -> bool {
        self.lines.windows(3).any(|lines| lines.iter().all(|line| has_few_kinds(line)))
    }

    pub fn last(&self, count: usize) -> &[String] {
        &self.lines[self.lines.len().saturating_sub(count)..]
    }

    /// The last lines that are not rows of a board, to quote in a report.
    pub fn last_words(&self) -> &[String] {
        self.last(5).rsplit(|line| is_row(line)).next().unwrap_or_default()
    }

    /// The last line that says anything, leaving out a bare prompt such as `>`.
    pub fn last_sentence(&self) -> Option<&str> {
        let line = self.last_words().iter().rfind(|line| line.contains(char::is_alphabetic))?;
        Some(line.trim())
    }
}

/// A row such as `| · o · · o |` is long, and has few kinds of character.
pub fn is_row(line: &str) -> bool {
    line.chars().filter(|&character| character != ' ').count() >= 10 && has_few_kinds(line)
}

fn has_few_kinds(line: &str) -> bool {
    BTreeSet::from_iter(line.chars().filter(|&character| character != ' ')).len() <= 4
}
