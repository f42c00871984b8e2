//! Rows of a CSV table, in which a name stays text when a spreadsheet opens it.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use super::printable;

/// A line with a name, which a student may have chosen, and then cells of our own.
pub fn spreadsheet_row(name: &str, cells: &[&str]) -> io::Result<String> {
    let name = printable(name);
    // A spreadsheet would run a name such as `=1+1`, or turn `007` into 7.
    let looks_like_a_value = name != "-"
        && (name.trim_start().starts_with(['=', '+', '-', '@']) || name.parse::<f64>().is_ok());
    let name = if looks_like_a_value { format!("'{name}") } else { name };
    // Where spreadsheets split at semicolons, only quotes keep such a name in one piece.
    let quotes = if name.contains(';') { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut line = Vec::new();
    let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(&mut line);
    writer.write_record([name.as_str()].iter().chain(cells))?;
    drop(writer);
    Ok(String::from_utf8_lossy(&line).into_owned())
}
