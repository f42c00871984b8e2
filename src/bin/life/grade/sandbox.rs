//! Runs a process.

pub mod clock;
pub mod process;
pub mod scratch;
