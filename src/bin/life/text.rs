//! Words and lines, which screens, reports and handouts are all made of.

mod line;
pub mod neighbourhood;
pub mod words;

pub use line::{Glyph, Line, Tone, excerpt, paragraph, printable, width_of};
