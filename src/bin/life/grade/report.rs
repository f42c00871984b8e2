//! The last stage: puts the results into words, for the students and for the teacher.

pub mod advice;
pub mod feedback;
pub mod graded;
pub mod points;
pub mod spreadsheet;
pub mod table;
pub mod upload;
