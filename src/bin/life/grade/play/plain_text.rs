//! An output without its escape codes, and what a person would take it to ask.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::str;

use crate::grade::play::reply::SMALLEST_SIDE;
use crate::text::codes::{self, Code};

/// The starts of words for "press", and for the key, in the languages that classes often use.
const PRESS: [&str; 10] =
    ["press", "hit", "presion", "puls", "appu", "drück", "prem", "aperte", "trykk", "нажм"];
const KEY: [&str; 10] =
    ["enter", "return", "key", "tecla", "intro", "entr", "touche", "taste", "invio", "клавиш"];

/// These words tell "Type your choice and press Enter" from "Press Enter to go on".
const MORE_THAN_A_KEY: [&str; 8] =
    ["and", "then", "number", "choice", "option", "selection", "1", "2"];

/// A question with one of these words wants a value, whatever numbers stand above it.
const VALUES: [&str; 16] = [
    "many",
    "rows",
    "columns",
    "cols",
    "width",
    "height",
    "size",
    "dimension",
    "dimensions",
    "generations",
    "iterations",
    "steps",
    "name",
    "filename",
    "probability",
    "density",
];

/// But one with one of these leads back to the menu above it.
const CHOOSING: [&str; 6] = ["choice", "option", "menu", "pattern", "preset", "seed"];

/// A number that is next to one of these is on offer, as in "Press 1" or "2 for no".
const OFFERS: [&str; 8] = ["press", "type", "enter", "choose", "option", "pick", "for", "to"];

/// A number after a word that starts like this counts the boards.
const COUNTERS: [&str; 5] = ["gen", "step", "iter", "round", "turn"];

/// So many blank lines push the last board off a small screen, which clears it too.
const SCREENFUL: usize = 15;

/// The `·` of the Windows console's code pages, and that of its editors'.
const CONSOLE_DOT: u8 = 250;
const EDITOR_DOT: u8 = 183;

#[derive(Default)]
pub struct PlainText {
    /// The lines that are not blank.
    pub lines: Vec<String>,
    /// How often the screen was cleared, or the cursor was sent elsewhere to draw.
    pub redraws: usize,
}

/// An output that draws its dots as Windows does is turned into UTF-8, which has the byte 183 only
/// after 194, and never has 250.
pub fn with_windows_dots(output: &[u8]) -> Cow<'_, [u8]> {
    let is_utf8 =
        output.contains(&194) || !str::from_utf8(output).is_err_and(|it| it.error_len().is_some());
    if !output.contains(&CONSOLE_DOT) && (is_utf8 || !output.contains(&EDITOR_DOT)) {
        return Cow::Borrowed(output);
    }
    let dotted = output.iter().map(|&byte| if byte == CONSOLE_DOT { EDITOR_DOT } else { byte });
    let dotted: Vec<u8> = dotted.collect();
    Cow::Owned(encoding_rs::WINDOWS_1252.decode_without_bom_handling(&dotted).0.as_bytes().to_vec())
}

impl PlainText {
    pub fn of(output: &[u8]) -> PlainText {
        let (mut text, mut redraws, mut blank_lines) = (String::new(), 0, 0);
        codes::parse(&mut vte::Parser::new(), &with_windows_dots(output), |code| match code {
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
        });
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        PlainText { lines: lines.map(str::to_owned).collect(), redraws }
    }

    /// How many lines look like the rows of a board, whether or not they can be read as Life.
    pub fn rows(&self) -> usize {
        self.lines.iter().filter(|line| is_row(line)).count()
    }

    /// Whether several lines in a row could be those of a board, however small.
    pub fn has_cells_alone(&self) -> bool {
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

    /// The last sentence, if the text ends as a prompt does.
    pub fn question(&self) -> Option<String> {
        let is_prompt =
            self.lines.last()?.ends_with([':', '?', '>', ')', ']', '=']) || self.asks_for_a_value();
        self.last_sentence()
            .filter(|line| is_prompt && !names_a_key(&line.to_lowercase()))
            .map(str::to_owned)
    }

    /// The numbers that are worth typing. Away from boards, that is any from 1 to 9 that stands
    /// alone.
    pub fn choices(&self) -> Vec<u8> {
        let is_menu_alone = self.rows() < SMALLEST_SIDE && !self.asks_for_a_value();
        if is_menu_alone { numbers_in(&self.lines) } else { self.entries() }
    }

    /// The numbers that a menu plainly offers: 1, 2 and so on, each as the label of an entry.
    pub fn entries(&self) -> Vec<u8> {
        let is_offered = |number: &u8| self.lines.iter().any(|line| is_label(*number, line));
        let entries: Vec<u8> = (1..=9).take_while(is_offered).collect();
        let starts_a_line = self.lines.iter().any(|line| words_of(line).next() == Some("1"));
        let is_menu = entries.len() > 1 || is_offered(&0) || starts_a_line;
        if is_menu && !self.asks_for_a_value() { entries } else { Vec::new() }
    }

    /// Whether the text ends like "How many rows?"
    pub fn asks_for_a_value(&self) -> bool {
        let line = self.last_sentence().unwrap_or_default().to_lowercase();
        let has_any = |words: &[&str]| words_of(&line).any(|word| words.contains(&word));
        let starts_with_a_label =
            words_of(&line).next().is_some_and(|word| word.parse::<u8>().is_ok());
        let is_an_entry = starts_with_a_label || (is_label(1, &line) && is_label(2, &line));
        has_any(&VALUES) && !has_any(&CHOOSING) && !is_an_entry
    }

    /// Whether the text ends like "Again? (1 = yes, 2 = no)".
    pub fn asks_for_a_number(&self) -> bool {
        !self.asks_for_enter() && numbers_in(self.last(8)).contains(&1)
    }

    /// Whether the text ends like "Press Enter to start", or "Enter to start".
    pub fn asks_for_enter(&self) -> bool {
        let Some(line) = self.last(3).iter().rfind(|line| line.contains(char::is_alphanumeric))
        else {
            return false;
        };
        let line = line.to_lowercase();
        let sentence = line.rsplit(['.', '!']).find(|part| part.contains(char::is_alphabetic));
        let sentence = sentence.unwrap_or_default();
        names_a_key(sentence) && !words_of(sentence).any(|word| MORE_THAN_A_KEY.contains(&word))
    }
}

/// Whether a sentence in small letters speaks of pressing Enter, or any key.
fn names_a_key(sentence: &str) -> bool {
    let words: Vec<&str> = words_of(sentence).collect();
    let has_any =
        |starts: &[&str]| words.iter().any(|word| starts.iter().any(|it| word.starts_with(it)));
    (has_any(&PRESS) && has_any(&KEY)) || words.windows(2).any(|pair| pair == ["enter", "to"])
}

pub fn words_of(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn numbers_in(lines: &[String]) -> Vec<u8> {
    let is_shown = |number: &u8| lines.iter().any(|line| places_of(*number, line).next().is_some());
    (1..=9).filter(is_shown).collect()
}

/// The text before and after each place where a number stands alone, and does not count boards.
fn places_of(number: u8, line: &str) -> impl Iterator<Item = (&str, &str)> {
    let places = line.match_indices(char::from(b'0' + number)).filter(|_| !is_row(line));
    places.map(|(at, _)| (&line[..at], &line[at + 1..])).filter(|(before, after)| {
        let previous = words_of(before).next_back().unwrap_or_default().to_lowercase();
        let counts =
            COUNTERS.iter().any(|start| previous.starts_with(start)) && !before.ends_with("  ");
        // The 1 of 0.1 does not stand alone.
        let is_decimal =
            before.strip_suffix('.').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        !counts
            && !is_decimal
            && !before.ends_with(char::is_alphanumeric)
            && !after.starts_with(char::is_alphanumeric)
    })
}

/// Whether a number stands in a line as in "2) Toad" or "2 for no", and not as in "has 2
/// neighbours".
fn is_label(number: u8, line: &str) -> bool {
    let line = line.to_lowercase();
    let is_label_between = |(before, after): (&str, &str)| {
        let follows_a_word =
            before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphabetic));
        let leads_to_a_word =
            after.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_alphabetic));
        let mut beside = words_of(before).next_back().into_iter().chain(words_of(after).next());
        !(follows_a_word && leads_to_a_word) || beside.any(|word| OFFERS.contains(&word))
    };
    line.contains(char::is_alphabetic) && places_of(number, &line).any(is_label_between)
}

/// A row such as `| · o · · o |` is long, and has few kinds of character.
fn is_row(line: &str) -> bool {
    line.chars().filter(|&character| character != ' ').count() >= 10 && has_few_kinds(line)
}

fn has_few_kinds(line: &str) -> bool {
    BTreeSet::from_iter(line.chars().filter(|&character| character != ' ')).len() <= 4
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(output: &str) -> PlainText {
        PlainText::of(output.as_bytes())
    }

    #[test]
    fn a_pause_is_told_from_a_question() {
        let pauses = [
            "1) Glider\nThat is not a number. Press ENTER to try again...",
            "\x1b[1m[Enter]\x1b[0m to start\n> ",
            "Presione una tecla para continuar . . . ",
        ];
        let questions =
            ["Enter a preset: ", "Type your choice and press Enter:", "Press the 1 key to replay"];
        assert_eq!(pauses.map(|output| text(output).asks_for_enter()), [true; 3]);
        assert_eq!(questions.map(|output| text(output).asks_for_enter()), [false; 3]);
    }

    #[test]
    fn the_numbers_of_a_menu_stand_alone() {
        let menu =
            text("Life 20x20\n\x1b[32m[2]\x1b[0m Toad  5.Row of 10\x1b[7;1H9 - Quit\n0 Help");
        assert_eq!(menu.choices(), [2, 5, 9]);
    }

    #[test]
    fn a_menu_is_told_from_other_text_with_numbers() {
        for (output, entries) in [
            ("A cell with 3 neighbours is born.\n1. Block\n2. Toad\nChoice: ", &[1, 2][..]),
            ("Press 1 for a block, 2 for a toad or 3 to quit", &[1, 2, 3]),
            ("A cell with 3 or more stays.\nPick 1 or 2: ", &[1, 2]),
            ("1) Block  2) Load a file by name\n> ", &[1, 2]),
            ("1. Lonely cells die.\n2. Crowded ones too.\nHow many rows? ", &[]),
            ("Generation 1:\nGeneration 2:\n", &[]),
            ("Life, version 1.5\nYour name: ", &[]),
        ] {
            assert_eq!(text(output).entries(), entries, "{output}");
        }
    }
}
