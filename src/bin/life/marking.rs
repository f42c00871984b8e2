//! Marks what a student's program printed. Each part uses only those before it:
//!
//! 1. [`task`] holds what the teacher asked for.
//! 2. [`verify`] sorts boards into runs, and compares each step with Life.
//! 3. [`diagnose`] looks for a mistake that gives just the steps that were printed.
//! 4. [`read`] finds the boards in an output. It asks the two parts above which way of cutting up
//!    the text makes sense.
//! 5. [`verdict`] adds how the runs end, from [`stopping`], and [`report`] puts it into words.
//!
//! Seed files have a reader of their own in the library. That one reads a single board, and has no
//! steps to tell it whether it read the board rightly.

mod decode;
mod diagnose;
mod read;
pub mod report;
mod stopping;
mod tally;
mod task;
mod unreadable;
mod verdict;
mod verify;

pub use decode::decode_output;
pub use diagnose::Finding;
pub use stopping::Stopping;
pub use task::{Demands, Task};
pub use unreadable::Unreadable;
pub use verdict::{Verdict, WRONG_SIZE};

/// What a program printed, and what else is known about it.
#[derive(Clone, Copy)]
pub struct Printout<'a> {
    pub bytes: &'a [u8],
    pub end: OutputEnd,
    /// It is known to come from curses, which the text alone shows only where curses starts.
    pub is_curses: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputEnd {
    /// Only the text can tell: if it ends too soon, with no words after its last board, it is cut
    /// off.
    Unknown,
    /// The program stopped printing by itself.
    Finished,
    /// The program was still printing.
    CutOff,
}

impl Printout<'_> {
    /// The content of a file, of which nothing else is known.
    pub fn of(bytes: &[u8]) -> Printout<'_> {
        Printout { bytes, end: OutputEnd::Unknown, is_curses: false }
    }
}

/// Marks all that one program printed. `life check` and `life grade` both come in here.
pub fn mark(printout: Printout, task: &Task) -> Result<Verdict, Unreadable> {
    Verdict::on(printout, task)
}
