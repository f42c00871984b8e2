//! A module for each command. They read the arguments and do the printing; the work is elsewhere.

pub mod animate;
pub mod check;
pub mod completions;
pub mod fate;
pub mod game;
pub mod gif;
pub mod next;
pub mod patterns;
pub mod worksheet;
