//! Whether the way in which a reply ended is held against the program. `grade` never reports a
//! fault that it caused itself, by a key that it chose or by what this machine lacks.

use crate::grade::outcome::{Failure, Note, Remedy, Score, shortened, the_error_is};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::reply::{Nudge, Reply};
use crate::grade::sandbox::process;

impl Reply {
    /// A failure after the answers that led to this reply.
    pub fn failure(&self, expected: &str, happened: &str, advice: &str) -> Failure {
        Failure {
            typed: self.typed.clone(),
            expected: expected.to_owned(),
            happened: happened.to_owned(),
            advice: advice.to_owned(),
            ..Failure::default()
        }
    }

    /// A failure in how the reply ended, with the exception or the program's last words as proof.
    /// `when` completes the sentence, as in "The program crashed" and " after the run".
    pub fn bad_ending(&self, expected: &str, when: &str, advice: &str) -> Failure {
        let quote = match &self.ending {
            ReplyEnd::Crashed { quote, .. } if !quote.is_empty() => quote.clone(),
            ReplyEnd::Enough => Vec::new(),
            _ => self.last_text().last_words().to_vec(),
        };
        Failure {
            quote,
            ..self.failure(expected, &format!("The program {}{when}.", self.ending), advice)
        }
    }

    /// The failure for that, unless the ending has an excuse.
    pub fn blame(&self, expected: &str, when: &str, advice: &str) -> Score {
        Score::from(self.bad_ending(expected, when, advice)).unless(self.excuse())
    }

    /// Whether the program crashed, and has only itself to blame.
    pub fn is_a_crash(&self) -> bool {
        self.ending.is_death() && self.excuse().is_none()
    }

    /// Why the way in which the reply ended is not held against the program.
    pub fn excuse(&self) -> Option<Note> {
        match (&self.ending, self.provocation) {
            (ReplyEnd::Lacks(error), _) => Some(Note::lacks(error)),
            (ReplyEnd::NoFile(error), None | Some(Nudge::InvitedEnter)) => {
                let text = format!(
                    "The program opens a file that was not handed in. {}",
                    the_error_is(error)
                );
                Some(Note::new(text).with(Remedy::File))
            }
            (_, Some(_)) => self.unanswered(),
            (ReplyEnd::Silent, _)
                if !process::IS_TERMINAL && !self.last_text().asks_for_a_number() =>
            {
                Some(
                    Note::new("The program went silent, and may be waiting for a console.")
                        .with(Remedy::ByHand),
                )
            }
            _ => None,
        }
    }

    /// What the program did after the last key that `grade` chose, and what it had asked.
    pub fn unanswered(&self) -> Option<Note> {
        let (nudge, _) = self.last_nudge?;
        let place = self.words_before_nudge().map(|words| format!(" at \"{}\"", shortened(&words)));
        let (key, remedy) = match nudge {
            Nudge::InvitedEnter => ("Enter was pressed", Remedy::ByHand),
            Nudge::Enter => ("No answer was known, so Enter was pressed", Remedy::Answers),
            Nudge::EndOfInput => ("The answers ran out", Remedy::Answers),
        };
        let (place, ending) = (place.unwrap_or_default(), &self.ending);
        let text = format!("{key}{place}. The program then {ending}.{}", self.exception());
        Some(Note::new(text).with(remedy))
    }

    /// A further sentence with the line that names an exception, or else nothing.
    pub fn exception(&self) -> String {
        let ReplyEnd::Crashed { quote, .. } = &self.ending else { return String::new() };
        let name = quote.iter().find(|line| !line.starts_with(' '));
        name.map(|name| format!(" {}", the_error_is(name))).unwrap_or_default()
    }
}
