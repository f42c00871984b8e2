//! How a reply ended. Every ending has a cause, and the cause decides whether the student is to
//! blame.

use std::fmt;

use crate::grade::build::missing::{self, Lack, Missing};
use crate::grade::sandbox::process::Exit;

/// What Python, Java, PHP and Rust print when a program dies of an error, and the exit status that
/// goes with it. With another status, the program printed those words itself. In Java, one thread
/// can die while the program still ends with any status.
const EXCEPTIONS: [(&str, Option<u32>); 7] = [
    (TRACEBACK, Some(1)),
    ("Exception in thread", None),
    ("Error: Main method", Some(1)),
    ("Error: Could not find or load main class", Some(1)),
    ("Fatal error:", Some(255)),
    ("Parse error:", Some(255)),
    ("panicked at", Some(101)),
];
const TRACEBACK: &str = "Traceback (most recent call last)";

/// What C++ prints before it aborts for an exception.
const TERMINATE: &str = "terminate called";

/// How the languages, and programs themselves, say that a file is not there. The case is ignored.
const NO_FILE: [&str; 8] = [
    "no such file",
    "filenotfound",
    "nosuchfile",
    "cannot find the file",
    "not open",
    "n't open",
    "unable to open",
    "failed to open",
];

/// A message about a file is taken for the cause of a crash if it comes this few lines before it.
const NEARBY: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ReplyEnd {
    /// The program is waiting for input.
    Reading,
    /// The program printed nothing for a long time. It may be waiting for input, or it may hang.
    Silent,
    /// The program was still printing when it had shown enough.
    Enough,
    /// The program is still printing, or was at the limit of time or of output.
    #[default]
    Endless,
    /// The program ended by itself. An error status alone is no crash, because a `void main`
    /// leaves a random one.
    Exited(u32),
    /// It died of a signal or an exception. The quote has the lines that name the exception.
    Crashed { cause: String, quote: Vec<String> },
    /// It died because a file was missing. This line says so.
    NoFile(String),
    /// It died because it needs something that this machine does not give it.
    Lacks(Lack),
}

impl ReplyEnd {
    /// The cause of an exit, going by the last lines that were printed.
    pub fn of(exit: Exit, lines: &[String]) -> ReplyEnd {
        let is_exception = |line: &String| match exit {
            Exit::Status(status) => EXCEPTIONS
                .iter()
                .any(|(words, due)| line.contains(words) && due.is_none_or(|due| due == status)),
            _ => line.contains(TERMINATE),
        };
        let exception = lines.iter().rposition(is_exception);
        match (exit, exception) {
            (Exit::Unsupported, _) => {
                ReplyEnd::Lacks(Lack::Library("the sandbox runs only 64-bit programs".to_owned()))
            }
            (_, Some(start)) => {
                ReplyEnd::of_crash("an uncaught exception".to_owned(), lines, start)
            }
            (Exit::Killed(cause), None) => ReplyEnd::of_crash(cause, lines, lines.len()),
            (Exit::Status(0), None) => ReplyEnd::Exited(0),
            (Exit::Status(status), None) => {
                let lack = lines.iter().rev().take(2).find_map(|line| {
                    let is_missing = missing::could_not_start(status, line);
                    Lack::of_the_machine(line).or(is_missing.then(|| Lack::Library(line.clone())))
                });
                lack.map_or(ReplyEnd::Exited(status), ReplyEnd::Lacks)
            }
        }
    }

    /// The program's exception, if it printed one, begins at the line `start`.
    fn of_crash(cause: String, lines: &[String], start: usize) -> ReplyEnd {
        let quote = naming_the_exception(&lines[start..]).to_vec();
        // Python's traceback quotes lines of the source, which are indented, and could say anything.
        let nearby = lines[start.saturating_sub(NEARBY)..].iter();
        let mut messages = nearby.filter(|line| !line.starts_with("    ")).rev();
        if let Some(lack) = messages.clone().find_map(|line| Lack::of_the_machine(line)) {
            return ReplyEnd::Lacks(lack);
        }
        let names_a_file =
            |line: &&String| NO_FILE.iter().any(|words| line.to_lowercase().contains(words));
        match (missing::at_run_time(&quote), messages.find(names_a_file)) {
            (Some(Missing::Typo(typo)), _) => ReplyEnd::Crashed { cause: typo, quote },
            (Some(Missing::Lack(lack)), _) => ReplyEnd::Lacks(lack),
            (None, Some(line)) => ReplyEnd::NoFile(line.trim().to_owned()),
            (None, None) => ReplyEnd::Crashed { cause, quote },
        }
    }

    /// Whether the program died, whoever is to blame.
    pub fn is_death(&self) -> bool {
        matches!(self, ReplyEnd::Crashed { .. } | ReplyEnd::NoFile(_) | ReplyEnd::Lacks(_))
    }
}

/// The lines that name an exception and its place. Python has them last, and other languages first.
fn naming_the_exception(lines: &[String]) -> &[String] {
    if !lines.first().is_some_and(|line| line.contains(TRACEBACK)) {
        return &lines[..lines.len().min(4)];
    }
    let name = (1..lines.len()).find(|&at| !lines[at].starts_with(' ')).unwrap_or(lines.len() - 1);
    let place = lines[..name].iter().rposition(|line| line.starts_with("  File ")).unwrap_or(name);
    &lines[place..=name]
}

/// Completes a sentence that starts with "The program".
impl fmt::Display for ReplyEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ReplyEnd::Reading => write!(f, "waited for more input"),
            ReplyEnd::Silent => write!(f, "went silent"),
            ReplyEnd::Enough => write!(f, "played a run"),
            ReplyEnd::Endless => write!(f, "printed without end"),
            ReplyEnd::Exited(0) => write!(f, "ended"),
            ReplyEnd::Exited(status) => write!(f, "ended with error status {status}"),
            ReplyEnd::Crashed { cause, .. } => write!(f, "crashed ({cause})"),
            ReplyEnd::NoFile(_) => write!(f, "did not find a file"),
            ReplyEnd::Lacks(_) => write!(f, "could not go on"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ending(status: u32, text: &str) -> ReplyEnd {
        ReplyEnd::of(Exit::Status(status), &Vec::from_iter(text.lines().map(str::to_owned)))
    }

    #[test]
    fn an_error_status_with_the_programs_own_words_is_no_crash() {
        assert_eq!(ending(1, "Error: that is no number"), ReplyEnd::Exited(1));
        assert_eq!(ending(1, "Fatal error: bad choice"), ReplyEnd::Exited(1));
    }

    #[test]
    fn the_line_that_names_an_exception_is_quoted_however_deep_the_stack() {
        let name = "Exception in thread \"main\" java.lang.StackOverflowError";
        let stack = " at Life.play(Life.java:7)\n".repeat(1000);
        let ReplyEnd::Crashed { quote, .. } = ending(1, &format!("{name}\n{stack}")) else {
            panic!()
        };
        assert_eq!(quote[..2], [name, " at Life.play(Life.java:7)"]);
    }

    #[test]
    fn a_missing_file_is_told_from_a_source_line_that_speaks_of_one() {
        let traceback = |error: &str| {
            format!(
                "{TRACEBACK}:\n  File \"a.py\", line 2\n    print(\"no such file\", x)\n{error}"
            )
        };
        assert!(matches!(ending(1, &traceback("NameError: x")), ReplyEnd::Crashed { .. }));
        let error = "FileNotFoundError: [Errno 2] No such file or directory: 'a.txt'";
        assert_eq!(ending(1, &traceback(error)), ReplyEnd::NoFile(error.to_owned()));
    }
}
