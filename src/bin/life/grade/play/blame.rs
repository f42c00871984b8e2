//! Decides whether the way in which a reply ended is the program's fault. It is not if `grade`
//! caused it with an extra key, or if this machine lacks something.

use crate::grade::outcome::{Failure, Note, Remedy, Score, shortened, the_error_is};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::reply::{ExtraKey, Reply};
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

    /// A failure in how the reply ended, with the exception or the program's last words as evidence.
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

    /// The failure for a bad ending, unless that had an outside cause.
    pub fn blame(&self, expected: &str, when: &str, advice: &str) -> Score {
        Score::from(self.bad_ending(expected, when, advice)).unless(self.outside_cause())
    }

    /// Whether the program crashed, and has only itself to blame.
    pub fn is_a_crash(&self) -> bool {
        self.ending.is_death() && self.outside_cause().is_none()
    }

    /// The reason for the reply's ending, if that reason is not the program's fault.
    pub fn outside_cause(&self) -> Option<Note> {
        match (&self.ending, self.fatal_key) {
            (ReplyEnd::Lacks(lack), _) => Some(lack.note()),
            (ReplyEnd::NoFile(error), None | Some(ExtraKey::InvitedEnter)) => {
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
        let (key, _) = self.last_key?;
        let place = self.words_before_key().map(|words| format!(" at \"{}\"", shortened(&words)));
        let answers = if self.had_asked() { Remedy::Answers } else { Remedy::Arguments };
        let (pressed, remedy) = match key {
            ExtraKey::InvitedEnter => ("Enter was pressed", Remedy::ByHand),
            ExtraKey::Enter => ("No answer was known, so Enter was pressed", answers),
            ExtraKey::EndOfInput if self.typed.is_empty() => {
                ("It read input, and got none", answers)
            }
            ExtraKey::EndOfInput => ("The answers ran out", answers),
        };
        let place = place.unwrap_or_default();
        let text =
            format!("{pressed}{place}. The program then {}.{}", self.ending, self.exception());
        Some(
            self.refusal()
                .filter(|_| key == ExtraKey::EndOfInput)
                .unwrap_or(Note::new(text).with(remedy)),
        )
    }

    /// Says that the program seems to have refused one of the teacher's answers, if it does.
    fn refusal(&self) -> Option<Note> {
        let (question, answer) = self.repeated_question.as_ref()?;
        let text = format!(
            "After the answer \"{}\", the program asked \"{}\" again, and later the answers ran out.",
            shortened(answer),
            shortened(question)
        );
        Some(Note::new(text).with(Remedy::Refused))
    }

    /// A further sentence with the line that names an exception, or else nothing.
    pub fn exception(&self) -> String {
        let ReplyEnd::Crashed { quote, .. } = &self.ending else { return String::new() };
        let name = quote.iter().find(|line| !line.starts_with(' '));
        name.map(|name| format!(" {}", the_error_is(name))).unwrap_or_default()
    }
}
