//! Marks what a student's program printed. Each part uses only those before it:
//!
//! 1. [`task`] holds what the teacher asked for.
//! 2. [`verify`] sorts boards into runs, and compares each step with Life.
//! 3. [`diagnose`] looks for a mistake that would give exactly the steps that were printed.
//! 4. [`read`] finds the boards in an output. It asks the two parts above which way of cutting up
//!    the text makes sense.
//! 5. [`verdict`] adds how the runs end, from [`stopping`], and [`report`] puts it all into words.
//!
//! Seed files have their own reader, in the library. A seed is a single board, so that reader
//! cannot test its guesses against Life's rules, as this one does.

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
pub use stopping::Stopping;
pub use task::{Demands, Task};
pub use unreadable::Unreadable;
pub use verdict::{Untested, Verdict, WRONG_SIZE};

/// What a program printed, and what else is known about it.
#[derive(Clone, Copy)]
pub struct Printout<'a> {
    pub bytes: &'a [u8],
    pub end: OutputEnd,
    /// The caller knows that the program uses curses. The bytes show that only if they include the
    /// codes with which curses starts.
    pub is_curses: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputEnd {
    /// The text is the only clue. It counts as cut off if the run ends too soon, and no words follow
    /// the last board.
    Unknown,
    /// The program stopped printing by itself.
    Finished,
    /// The program was still printing.
    CutOff,
}

impl Printout<'_> {
    /// The content of a file, about which nothing else is known.
    pub fn of(bytes: &[u8]) -> Printout<'_> {
        Printout { bytes, end: OutputEnd::Unknown, is_curses: false }
    }
}

/// Marks all that one program printed. Both `life check` and `life grade` call this.
pub fn mark(printout: Printout, task: &Task) -> Result<Verdict, Unreadable> {
    Verdict::on(printout, task)
}
