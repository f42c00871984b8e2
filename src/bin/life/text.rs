//! Text for screens, reports and handouts: styled lines, lists in words, and CSV rows.

pub mod codes;
mod line;
mod neighbourhood;
mod spreadsheet;
mod words;

pub use line::{
    Glyph, Line, Tone, excerpt, indented, paragraph, printable, side_by_side, width_of,
};
pub use neighbourhood::{Neighbourhood, Outcome};
pub use spreadsheet::{spreadsheet_row, spreadsheet_text};
pub use words::{counted, listed, rule_title, with_commas};
