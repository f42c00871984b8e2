//! Puts results into words.

pub mod feedback;
pub mod points;
pub mod table;
