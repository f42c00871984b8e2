//! How `check` and `grade` give out the results of a class: as feedback, and then on the screen.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use crate::args::Reporting;
use crate::error::Error;
use crate::files::Feedback;
use crate::ui::terminal;

/// A class's results, in words.
pub struct ClassResults {
    /// A report for each student, in the order of the class.
    pub reports: Vec<String>,
    pub csv: String,
    /// What is printed without `--csv`.
    pub summary: String,
    /// What the printed table has no column for.
    pub notes: Vec<String>,
}

pub struct Publisher<'a> {
    feedback: Option<Feedback<'a>>,
    prints_csv: bool,
}

impl<'a> Publisher<'a> {
    /// Refuses before anything is marked, if the feedback could not be written under these names.
    /// It never replaces one of the `inputs`.
    pub fn new(
        names: &[String],
        inputs: &[PathBuf],
        options: &'a Reporting,
    ) -> Result<Publisher<'a>, Error> {
        let reserve = |folder| Feedback::reserve(folder, names, inputs, options.force);
        let feedback = options.feedback.as_deref().map(reserve).transpose()?;
        Ok(Publisher { feedback, prints_csv: options.csv })
    }

    pub fn publish(self, results: ClassResults) -> Result<(), Error> {
        if let Some(feedback) = self.feedback {
            feedback.write(results.reports, &results.csv)?;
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
