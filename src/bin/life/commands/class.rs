//! How `check` and `grade` give out the results of a class: as feedback, and then on the screen.

use std::io::{self, ErrorKind, Write};

use crate::args::Reporting;
use crate::error::Error;
use crate::files::{Contents, Feedback};
use crate::ui::terminal;

/// A class's results, in words.
pub struct ClassResults {
    /// The content of each file of the feedback, in the order of their names.
    pub files: Vec<Vec<u8>>,
    pub csv: String,
    /// What is printed without `--csv`.
    pub summary: String,
    /// What the printed table has no column for.
    pub notes: Vec<String>,
}

pub struct Publisher {
    feedback: Option<Feedback>,
    prints_csv: bool,
}

impl Publisher {
    /// Fails at once if the feedback could not be written, before anything is marked.
    pub fn new(contents: Contents, options: &Reporting) -> Result<Publisher, Error> {
        let reserve = |folder| Feedback::reserve(folder, contents, options.force);
        let feedback = options.feedback.as_deref().map(reserve).transpose()?;
        Ok(Publisher { feedback, prints_csv: options.csv })
    }

    pub fn publish(self, results: ClassResults) -> Result<(), Error> {
        if let Some(feedback) = self.feedback {
            feedback.write(results.files, &results.csv)?;
        }
        let text = if self.prints_csv { results.csv } else { results.summary };
        match io::stdout().write_all(text.as_bytes()) {
            // The exit status has to tell the result, even if nobody reads the table to its end.
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written?,
        }
        results.notes.iter().for_each(terminal::tell);
        Ok(())
    }
}
