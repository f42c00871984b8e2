//! A compiler's run that failed, and who is to blame for it.

use std::io;
use std::path::Path;

use super::missing::{self, Missing};
use crate::grade::outcome::{Failure, Note, Remedy, Score};
use crate::grade::sandbox::Finished;
use crate::grade::source::{Language, SourceFile};

/// A line with one of these is an error of the compiler, or one of the linker.
const COMPILER_ERRORS: [&str; 3] = ["error:", "error[", "Error:"];
const LINKER_ERRORS: [&str; 5] = [
    "undefined reference",
    "multiple definition",
    "cannot find -l",
    "Undefined symbols",
    "ld: library",
];

/// Why there is no program to run.
pub enum NotBuilt {
    /// The compiler refused the program.
    Refused(Attempt),
    /// Nothing could be tried.
    Untested(Note),
}

impl From<Note> for NotBuilt {
    fn from(why: Note) -> NotBuilt {
        NotBuilt::Untested(why)
    }
}

impl From<io::Error> for NotBuilt {
    fn from(cause: io::Error) -> NotBuilt {
        NotBuilt::Untested(Note::from(cause))
    }
}

pub struct Attempt {
    /// The compiler's name and version.
    pub compiler: String,
    pub finished: Finished,
}

impl Attempt {
    pub fn reached_the_linker(&self) -> bool {
        self.finished.lines.iter().any(|line| contains_any(line, &LINKER_ERRORS))
    }

    pub fn names(&self, file: &Path) -> bool {
        let place = format!("{}:", file.display());
        self.finished.lines.iter().any(|line| line.contains(&place))
    }

    /// How far the attempt was from succeeding, for picking the best of several.
    pub fn distance(&self) -> (bool, bool, usize) {
        let errors = || self.finished.lines.iter().filter(|line| is_error(line));
        // A compiler that does not know an option reports just one error, but has read no source.
        let refuses_an_option = errors().any(|line| line.contains("-std="));
        (refuses_an_option, !self.reached_the_linker(), errors().count())
    }

    /// The score of `builds`, going by the first error. The main source comes first.
    pub fn score(&self, sources: &[SourceFile]) -> Score {
        let compiler = &self.compiler;
        let Some(quote) = self.first_error() else {
            return Score::by_hand(format!("{compiler} named no error. It {}.", self.finished));
        };
        let happened = match missing::at_compile_time(quote, sources) {
            Some(Missing::Lack(lack)) => return Score::Untested(lack.note()),
            Some(Missing::Typo(typo)) => format!("{compiler} refused it: {typo}."),
            None => format!("{compiler} refused it."),
        };
        let main = &sources[0];
        let has_main =
            main.code.defines_main() || matches!(main.language, Language::Python | Language::Php);
        Score::from(Failure {
            expected: "The program compiles.".to_owned(),
            happened,
            quote: quote.to_vec(),
            advice:
                "Fix the compiler's first error, since later ones often follow from it. If the \
                     program has several files, hand in all of them."
                    .to_owned(),
            remedy: (!has_main).then_some(Remedy::Driver),
            ..Failure::default()
        })
    }

    /// The first error, with up to three lines that explain it.
    fn first_error(&self) -> Option<&[String]> {
        let lines = &self.finished.lines;
        let first = lines.iter().position(|line| is_error(line))?;
        // Python shows the place first and names the error after it.
        let start = if lines[0].trim_start().starts_with("File ") { 0 } else { first };
        let more = lines[first + 1..].iter().take(3).take_while(|line| !is_error(line)).count();
        Some(&lines[start..=first + more])
    }
}

fn is_error(line: &str) -> bool {
    contains_any(line, &COMPILER_ERRORS) || contains_any(line, &LINKER_ERRORS)
}

fn contains_any(line: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| line.contains(phrase))
}
