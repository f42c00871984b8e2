//! Marks what a student's program printed.
//!
//! No two programs print alike, so no layout is built in. Several readings of a file are proposed,
//! and Life itself says which is meant. Each stage uses only those before it:
//!
//! 1. [`screens`] turns bytes into lines of symbols.
//! 2. [`layout`] proposes which symbols are cells, and finds the rows.
//! 3. [`boards`] proposes where the boards begin and end.
//! 4. [`steps`] sorts them into runs, and verifies each step.
//! 5. [`search`] makes a [`reading`] of each proposal, and keeps those that are most like Life.
//! 6. [`diagnosis`] looks for a mistake that gives just what was printed.
//! 7. [`verdict`] decides, unless there is [`doubt`], and [`report`] puts it into words.
//!
//! The readers of seed files are apart from all this, though some names are alike: they read one
//! board, and have no steps to tell them whether they read it rightly.

mod assignment;
mod boards;
mod diagnosis;
mod doubt;
mod layout;
mod reading;
pub mod report;
mod screens;
mod search;
mod steps;
mod tally;
mod task;
mod unreadable;
mod verdict;

pub use task::{Demands, Task};
pub use unreadable::Unreadable;
pub use verdict::Verdict;

/// Marks all that one program printed.
pub fn mark(output: &[u8], task: &Task) -> Result<Verdict, Unreadable> {
    Verdict::on(output, task)
}
