//! Marks what a student's program printed. Each part uses only those before it:
//!
//! 1. [`task`] holds what the teacher asked for.
//! 2. [`verify`] sorts boards into runs, and compares each step with Life.
//! 3. [`diagnose`] looks for a mistake that gives just the steps that were printed.
//! 4. [`read`] finds the boards in an output. It asks the two parts above which way of cutting up
//!    the text makes sense.
//! 5. [`verdict`] adds the demands of the [`assignment`], and [`report`] puts it into words.
//!
//! Seed files have a reader of their own in the library. That one reads a single board, and has no
//! steps to tell it whether it read the board rightly.

mod assignment;
mod diagnose;
pub mod grade;
mod read;
pub mod report;
mod tally;
mod task;
mod unreadable;
mod verdict;
mod verify;

pub use task::{Demands, Task};
pub use unreadable::Unreadable;
pub use verdict::Verdict;

/// Marks all that one program printed.
///
/// An output that ends too soon, with no text after its last board, is taken to be cut off. A caller
/// that saw the program stop by itself says so by adding a line of words to the output.
pub fn mark(output: &[u8], task: &Task) -> Result<Verdict, Unreadable> {
    Verdict::on(output, task)
}
