//! Finds each student's files.

pub mod archive;
pub mod class;
pub mod download;
pub mod source;
pub mod work;
