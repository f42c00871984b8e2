//! Rows of a CSV table, in which a name stays text when a spreadsheet opens it.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use super::printable;

/// A name that a student may have chosen. A spreadsheet would run `=1+1`, or turn `007` into 7.
pub fn spreadsheet_text(name: &str) -> String {
    let name = printable(name);
    let looks_like_a_value = name != "-"
        && (name.trim_start().starts_with(['=', '+', '-', '@']) || name.parse::<f64>().is_ok());
    if looks_like_a_value { format!("'{name}") } else { name }
}

/// A line with such a name, and then cells of our own.
pub fn spreadsheet_row(name: &str, cells: &[&str]) -> io::Result<String> {
    let name = spreadsheet_text(name);
    // Where spreadsheets split at semicolons, only quotes keep such a name in one piece.
    let quotes = if name.contains(';') { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut line = Vec::new();
    let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(&mut line);
    writer.write_record([name.as_str()].iter().chain(cells))?;
    drop(writer);
    Ok(String::from_utf8_lossy(&line).into_owned())
}
