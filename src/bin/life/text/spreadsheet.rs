//! Rows of a CSV table. A student's name in them is never taken for a formula or a number.

use std::io;

use csv::{QuoteStyle, WriterBuilder};
use encoding_rs::UTF_8;

use super::printable;

/// Puts `'` before a name that a spreadsheet would change: it would run `=1+1`, and turn `007`
/// into 7.
pub fn spreadsheet_text(name: &str) -> String {
    let name = printable(name);
    let looks_like_a_value = name != "-"
        && (name.trim_start().starts_with(['=', '+', '-', '@']) || name.parse::<f64>().is_ok());
    if looks_like_a_value { format!("'{name}") } else { name }
}

/// One line of CSV: a name that a student may have chosen, and then cells that we wrote.
pub fn spreadsheet_row(name: &str, cells: &[&str]) -> io::Result<String> {
    let name = spreadsheet_text(name);
    // In many countries a spreadsheet splits at semicolons, unless the field is in quotes.
    let quotes = if name.contains(';') { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut line = Vec::new();
    let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(&mut line);
    writer.write_record([name.as_str()].iter().chain(cells))?;
    drop(writer);
    let (text, _, _) = UTF_8.decode(&line);
    Ok(text.into_owned())
}
