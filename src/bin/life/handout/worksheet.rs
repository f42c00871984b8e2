//! Exercises to print, and their answer key.

pub mod draw;
pub mod exercise;
pub mod layout;
pub mod versions;
