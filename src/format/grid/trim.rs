//! What is left of each line without its comment, its frame and its row number.

use crate::Board;
use crate::format::ReadError;
use crate::format::error::Fault;
use crate::format::symbol::{Symbol, different_letters};
use crate::format::text::{self, Line};

/// Room for the tallest board with a blank line after each row, and notes.
const MOST_LINES: usize = 4 * Board::MAX_SIDE;

const COMMENT_MARKS: [&str; 9] = ["//", "/*", "#", "<-", "←", "--", "%", "!", ";"];
const BARS: [char; 4] = ['|', '│', '║', '┃'];
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Clone, Copy)]
pub struct Trimmed<'a> {
    pub line: Line<'a>,
    /// The part that may be cells, and the byte of the line at which it starts.
    pub body: &'a str,
    pub start: usize,
    pub is_framed: bool,
    /// A comment, a ruler or the top of a frame, with nothing left of it.
    pub is_decoration: bool,
}

pub fn lines(text: &str) -> Result<Vec<Trimmed<'_>>, ReadError> {
    let mut lines = Vec::new();
    for line in text::lines(text) {
        if lines.len() == MOST_LINES {
            if line.is_blank() { continue } else { return Err(line.error(Fault::PastLimit)) }
        }
        let body = without_comment(line.whole);
        let is_decoration = (body.trim().is_empty() && body.len() < line.whole.len())
            || is_ruler(body)
            || closes_an_array(body);
        lines.push(Trimmed {
            line,
            body: if is_decoration { "" } else { body },
            start: 0,
            is_framed: false,
            is_decoration,
        });
    }
    // Row numbers may stand inside a frame or outside it.
    remove_frame(&mut lines);
    remove_row_numbers(&mut lines);
    if !lines.iter().any(|line| line.is_framed) {
        remove_frame(&mut lines);
    }
    Ok(lines)
}

impl<'a> Trimmed<'a> {
    fn skip(&mut self, bytes: usize) {
        (self.body, self.start) = (&self.body[bytes..], self.start + bytes);
    }

    pub fn is_blank(&self) -> bool {
        self.body.trim_start().is_empty()
    }

    /// Its words and other characters, each with its byte in the line, less spaces and quotes.
    pub fn symbols(self) -> impl Iterator<Item = (usize, Symbol)> + 'a {
        let is_break = |c: char| is_padding(c) || SEPARATORS.contains(&c);
        // A line that is only `0.0` is three cells.
        let has_words = self.body.trim().contains(is_break)
            || self.body.trim_start().starts_with(char::is_alphabetic);
        let (mut characters, mut follows_break) = (self.body.char_indices(), true);
        std::iter::from_fn(move || {
            loop {
                let (at, character) = characters.next()?;
                let starts_field = std::mem::replace(&mut follows_break, is_break(character));
                if is_padding(character) && character != '\t' {
                    continue;
                }
                let rest = &self.body[at..];
                let word = (starts_field && has_words && !follows_break).then(|| {
                    rest.char_indices()
                        .take(17)
                        .find(|&(_, c)| is_break(c))
                        .map_or(rest, |(end, _)| &rest[..end])
                });
                let word = word
                    .and_then(Symbol::word)
                    .inspect(|word| _ = characters.nth(word.text().chars().count() - 2));
                return Some((self.start + at, word.unwrap_or(Symbol::of(character))));
            }
        })
    }
}

/// Spreadsheets put fields in quotes, and source code puts rows in brackets.
#[inline]
fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '\'' | '[' | ']' | '{' | '}' | '\u{fe0f}')
}

/// A comment is a mark with words after it. Of several marks, such as live cells, it is the last.
fn without_comment(line: &str) -> &str {
    let starts_a_field = |at: usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let has_words = |rest: &str| {
        different_letters(rest) > 1
            && rest.split_whitespace().any(|word| different_letters(word) > 1)
    };
    let comment_at = |&(at, mark): &(usize, &str)| {
        mark == "//"
            || (starts_a_field(at)
                && line[at + mark.len()..].trim_start().starts_with(char::is_alphanumeric)
                && has_words(&line[at..]))
    };
    if !line.contains("//")
        && different_letters(
            line.rsplit(char::is_whitespace).take(8).collect::<Vec<_>>().concat().as_str(),
        ) < 2
    {
        return line;
    }
    let start = COMMENT_MARKS
        .iter()
        .filter_map(|mark| line.match_indices(mark).take(2 * Board::MAX_SIDE).find(comment_at))
        .map(|(at, _)| at)
        .min();
    start.map_or(line, |start| line[..start].trim_end_matches(' '))
}

fn closes_an_array(body: &str) -> bool {
    body.trim_start().starts_with([']', '}']) && body.trim().chars().all(|c| "]});,".contains(c))
}

/// Column numbers, counting up from 0 or 1.
pub fn is_ruler(body: &str) -> bool {
    let digits = || body.chars().filter_map(|c| c.to_digit(10)).take(9);
    let counts_up = digits().count() > 2
        && digits()
            .next()
            .is_some_and(|first| first < 2 && digits().eq(first..first + digits().count() as u32));
    counts_up && !body.contains(char::is_alphabetic)
}

/// A frame is the same bar at both ends of the lines. A third symbol all round is a frame too.
fn remove_frame(lines: &mut [Trimmed]) {
    let side = |line: &Trimmed| {
        let body = line.body.trim_matches(' ');
        body.chars().next().filter(|&first| body.chars().nth(2).is_some() && body.ends_with(first))
    };
    let is_all = |line: &Trimmed, bar: char| {
        side(line) == Some(bar) && line.body.chars().all(|c| c == bar || c == ' ')
    };
    let is_wall = |&bar: &char| {
        let walled = || lines.iter().filter(|line| side(line) == Some(bar));
        let is_hollow = |line: &Trimmed| !line.body.trim().trim_matches(bar).contains(bar);
        let inside = || walled().filter(|line| !is_all(line, bar));
        walled().count() == inside().count() + 2
            && inside().all(is_hollow)
            && inside()
                .flat_map(|line| line.body.chars())
                .any(|c| c != bar && Symbol::of(c).usual_state() == Some(true))
    };
    let walls = lines
        .iter()
        .find_map(|line| side(line).filter(|&bar| "#*+".contains(bar) && is_all(line, bar)))
        .filter(is_wall);
    let Some(bar) = BARS
        .into_iter()
        .find(|&bar| lines.iter().filter(|line| side(line) == Some(bar)).count() > 1)
        .or(walls)
    else {
        return;
    };

    for line in lines {
        let is_rule = line.body.contains(|c| c != ' ')
            && line
                .body
                .chars()
                .all(|c| c == bar || " +-=_:.'".contains(c) || ('─'..='╿').contains(&c));
        let inner = line.body.trim().trim_matches(bar);
        // Inside bars, only a table's own rule is no row.
        if is_rule
            && (side(line) != Some(bar)
                || is_all(line, bar) && walls.is_some() && !inner.contains("  ")
                || inner.contains("--") && inner.contains([bar, '+']))
        {
            (line.body, line.is_decoration) = ("", true);
        } else if side(line) == Some(bar) {
            line.skip(line.body.find(bar).unwrap_or_default() + bar.len_utf8());
            (line.body, line.is_framed) =
                (line.body.trim_end().strip_suffix(bar).unwrap_or(line.body), true);
        }
    }
}

/// Three or more lines in a row that start with numbers that count up.
fn remove_row_numbers(lines: &mut [Trimmed]) {
    let number = |line: &Trimmed| {
        let body = line.body.trim_start_matches([' ', '"']);
        let digits = body.find(|c: char| !c.is_ascii_digit()).unwrap_or(body.len());
        Some((
            body[..digits].parse::<u16>().ok().filter(|_| digits < 6)?,
            line.body.len() - body.len() + digits,
        ))
    };
    let counts_on = |a: &Trimmed, b: &Trimmed| {
        number(a).zip(number(b)).is_some_and(|(a, b)| a.0.checked_add(1) == Some(b.0))
    };
    let Some(numbered) = lines.chunk_by_mut(counts_on).max_by_key(|lines| lines.len()) else {
        return;
    };
    if numbered.len() < 2
        || number(&numbered[0])
            .is_none_or(|(first, _)| first > 1 || usize::from(first) + numbered.len() < 3)
        || numbered
            .iter()
            .all(|line| number(line).is_some_and(|(_, end)| line.body[end..].trim().is_empty()))
    {
        return;
    }
    numbered.iter_mut().for_each(|line| line.skip(number(line).map_or(0, |(_, end)| end)));
    // What follows every number belongs to it, unless it is a cell.
    for marks in [&["\""][..], &[": ", ":", ") ", ". ", ",", ";", "\t", " | ", "| "]] {
        let is_label = |mark: &&&str| {
            numbered.iter().all(|line| {
                line.body.starts_with(**mark)
                    && !(mark.contains('|') && line.body.trim_end().ends_with('|'))
            })
        };
        if let Some(mark) = marks.iter().find(is_label) {
            numbered.iter_mut().for_each(|line| line.skip(mark.len()));
        }
    }
}
