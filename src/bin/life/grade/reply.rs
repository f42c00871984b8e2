//! What a program printed after one answer, and what a person would make of it.

use std::fmt;
use std::path::MAIN_SEPARATOR;
use std::time::Duration;

use super::process::Exit;
use crate::marking::{self, OutputEnd, Printout, Task, Unreadable, Verdict};
use crate::text::codes::{self, Code};

/// A question is looked for in this many bytes at the end of an output.
const TAIL: usize = 8192;

/// The starts of words for "press", and for the key, in the languages that classes often use.
const PRESS: [&str; 9] =
    ["press", "hit", "presion", "puls", "appu", "drück", "prem", "aperte", "нажм"];
const KEY: [&str; 10] =
    ["enter", "return", "key", "tecla", "intro", "entr", "touche", "taste", "invio", "клавиш"];

/// These words tell "Type your choice and press Enter" from "Press Enter to go on".
const MORE_THAN_A_KEY: [&str; 6] = ["and", "then", "number", "choice", "option", "selection"];

/// What Python, Java, PHP, Rust and the system's loader print when a program dies of an error.
const CRASH_WORDS: [&str; 6] = [
    "Traceback",
    "Exception in thread",
    "Error: ",
    "Fatal error",
    "panicked at",
    "error while loading",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ReplyEnd {
    /// The program is waiting for input.
    Reading,
    /// The program printed nothing for a long time. It may be waiting for input, or it may hang.
    Silent,
    Exited(Exit),
    /// The program was still printing when it had shown enough.
    Enough,
    /// The program is still printing, or was at the limit of time or of output.
    #[default]
    Endless,
}

/// How much had been printed at some time. The times are counted from the answer.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub printed: usize,
    pub elapsed: Duration,
    /// How long the program had slept, and how long it had worked, if the system tells.
    pub slept_and_worked: Option<(Duration, Duration)>,
}

#[derive(Clone, Default)]
pub struct Reply {
    /// Every answer since the program started. An empty one is Enter alone.
    pub typed: Vec<String>,
    pub output: Vec<u8>,
    /// Curses sends only what differs from the screen. These codes draw the screen as it was.
    pub curses_screen: Option<Vec<u8>>,
    pub ending: ReplyEnd,
    /// How often Enter was pressed to get past a pause.
    pub pauses: usize,
    /// How much had been printed at the last pause.
    pub last_pause: usize,
    pub samples: Vec<Sample>,
    /// The scratch folder that the program ran in, which is left out of its quoted words.
    pub folder: String,
}

impl Reply {
    /// Whether the program can be given another answer.
    pub fn waits(&self) -> bool {
        matches!(self.ending, ReplyEnd::Reading | ReplyEnd::Silent)
    }

    /// Whether we stopped listening while the program was still printing.
    pub fn is_cut_short(&self) -> bool {
        matches!(self.ending, ReplyEnd::Enough | ReplyEnd::Endless)
    }

    /// Marks on rayon's pool, so that only one output for each processor is being read at a time.
    pub fn mark(&self, task: &Task) -> Result<Verdict, Unreadable> {
        let end = if self.is_cut_short() { OutputEnd::CutOff } else { OutputEnd::Finished };
        let bytes = &[self.curses_screen.as_deref().unwrap_or_default(), &self.output].concat();
        let is_curses = self.curses_screen.is_some();
        rayon::scope(|_| marking::mark(Printout { bytes, end, is_curses }, task))
    }

    pub fn ended_badly(&self) -> bool {
        matches!(&self.ending, ReplyEnd::Exited(exit) if *exit != Exit::Status(0))
    }

    /// An error status alone is no crash, since `void main` gives one too.
    pub fn is_a_crash(&self) -> bool {
        let says_so = |line: &String| CRASH_WORDS.iter().any(|words| line.contains(words));
        matches!(self.ending, ReplyEnd::Exited(Exit::Killed(_)))
            || (self.ended_badly() && self.last_lines(40).iter().any(says_so))
    }

    pub fn text(&self) -> PlainText {
        PlainText::of(&self.output)
    }

    /// The lines at the end of the output, where a question would be.
    pub fn last_lines(&self, count: usize) -> Vec<String> {
        let start = self.output.len().saturating_sub(TAIL).max(self.last_pause);
        let mut lines = PlainText::of(&self.output[start..]).lines;
        lines.split_off(lines.len().saturating_sub(count))
    }

    /// The last lines that are not rows of a board, to quote in a report.
    pub fn last_words(&self) -> Vec<String> {
        let lines = self.last_lines(5);
        let after_board = lines.rsplit(|line| is_row(line)).next().unwrap_or_default();
        after_board.iter().map(|line| self.without_folder(line)).collect()
    }

    pub fn without_folder(&self, line: &str) -> String {
        line.replace(&format!("{}{MAIN_SEPARATOR}", self.folder), "")
    }

    /// Whether the output ends like "Again? (1 = yes, 2 = no)".
    pub fn asks_for_a_number(&self) -> bool {
        let lines = self.last_lines(8);
        !self.asks_for_enter() && numbers_in(&lines).contains(&1)
    }

    /// Whether the output ends like "Press Enter to start", or "[Enter] to start".
    pub fn asks_for_enter(&self) -> bool {
        let lines = self.last_lines(3);
        let Some(line) = lines.iter().rfind(|line| line.contains(char::is_alphanumeric)) else {
            return false;
        };
        let line = line.to_lowercase();
        let sentence = line.rsplit(['.', '!']).find(|part| part.contains(char::is_alphabetic));
        let words: Vec<&str> = words_of(sentence.unwrap_or_default()).collect();
        let has_any = |starts: &[&str]| {
            words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)))
        };
        let names_the_key = (has_any(&PRESS) && has_any(&KEY))
            || words.windows(2).any(|pair| pair == ["enter", "to"]);
        let wants_more =
            words.iter().any(|word| MORE_THAN_A_KEY.contains(word) || ["1", "2"].contains(word));
        names_the_key && !wants_more
    }
}

/// Completes a sentence that starts with "The program".
impl fmt::Display for ReplyEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ReplyEnd::Reading => write!(f, "waited for more input"),
            ReplyEnd::Silent => write!(f, "went silent"),
            ReplyEnd::Exited(Exit::Status(0)) => write!(f, "ended"),
            ReplyEnd::Exited(Exit::Status(status)) => write!(f, "ended with error status {status}"),
            ReplyEnd::Exited(Exit::Killed(cause)) => write!(f, "crashed ({cause})"),
            ReplyEnd::Enough => write!(f, "played a run"),
            ReplyEnd::Endless => write!(f, "printed without end"),
        }
    }
}

/// An output without its escape codes.
#[derive(Default)]
pub struct PlainText {
    /// The lines that are not blank.
    pub lines: Vec<String>,
    /// How often the screen was cleared, or the cursor was sent back to draw over it.
    pub redraws: usize,
    line: String,
    blank_lines: usize,
}

impl PlainText {
    /// So many blank lines push the last board off a small screen, which clears it too.
    const SCREENFUL: usize = 15;

    fn of(output: &[u8]) -> PlainText {
        let mut text = PlainText::default();
        codes::parse(&mut vte::Parser::new(), output, |code| text.obey(code));
        text.end_line();
        text
    }

    /// The numbers from 1 to 9 that stand alone, as those of a menu do.
    pub fn numbers(&self) -> Vec<u8> {
        numbers_in(&self.lines)
    }

    /// How many lines look like the rows of a board, whether or not they can be read as Life.
    pub fn rows(&self) -> usize {
        self.lines.iter().filter(|line| is_row(line)).count()
    }

    fn end_line(&mut self) {
        if !self.line.trim().is_empty() {
            self.lines.push(self.line.trim_end().to_owned());
            self.blank_lines = 0;
        }
        self.line.clear();
    }

    fn obey(&mut self, code: Code) {
        match code {
            Code::Print(character) => self.line.push(character),
            Code::Control(b'\n') => {
                self.end_line();
                self.blank_lines += 1;
                self.redraws += usize::from(self.blank_lines == PlainText::SCREENFUL);
            }
            Code::Control(b'\t') | Code::MoveRight => self.line.push(' '),
            Code::Control(b'\x0c')
            | Code::ClearScreen
            | Code::ClearPart
            | Code::MoveBack
            | Code::MoveOn => {
                self.end_line();
                self.redraws += 1;
            }
            _ => {}
        }
    }
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn numbers_in(lines: &[String]) -> Vec<u8> {
    let words = || lines.iter().filter(|line| !is_row(line)).flat_map(|line| words_of(line));
    (1..=9).filter(|number| words().any(|word| word.parse() == Ok(*number))).collect()
}

/// A row such as `| · o · · o |` is long, and has few kinds of character.
fn is_row(line: &str) -> bool {
    let mut characters: Vec<char> = line.chars().filter(|character| *character != ' ').collect();
    let length = characters.len();
    characters.sort_unstable();
    characters.dedup();
    length >= 10 && characters.len() <= 4
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(output: &str) -> Reply {
        Reply { output: output.into(), ..Reply::default() }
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
        assert_eq!(pauses.map(|output| reply(output).asks_for_enter()), [true; 3]);
        assert_eq!(questions.map(|output| reply(output).asks_for_enter()), [false; 3]);
    }

    #[test]
    fn the_numbers_of_a_menu_stand_alone() {
        let menu =
            reply("Life 20x20\n\x1b[32m[2]\x1b[0m Toad  5.Row of 10\x1b[7;1H9 - Quit\n0 Help");
        assert_eq!(menu.text().numbers(), [2, 5, 9]);
    }
}
