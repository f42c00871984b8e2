//! What every report starts from.

use crate::grade::outcome::Grade;
use crate::grade::submission::work::Submission;
use crate::text::printable;

/// One student's work, and how it did.
pub struct Graded<'a> {
    pub submission: &'a Submission,
    pub grade: Grade,
}

impl Graded<'_> {
    /// The submission's path, made safe to show on a terminal.
    pub fn path(&self) -> String {
        printable(&self.submission.path.to_string_lossy())
    }
}
