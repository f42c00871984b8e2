//! The first stage: from the files, folders and zip files that the teacher named to one submission
//! for each student.
//!
//! A folder and a zip file are both turned into a list of entries first. Everything after that
//! looks only at the entries' names, so it works the same for both.

mod archive;
mod canvas;
pub mod class;
mod entry;
mod guess;
mod moodle;
pub mod student;
pub mod work;
