//! Keeps `--force` from losing marks. A teacher who grades one student again must not replace the
//! whole class's `marks.csv` with a single row.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use crate::files;
use crate::text::spreadsheet_text;

/// The heading of the column that names each student's work, for `grade` and for `check`.
const HEADINGS: [&str; 2] = ["program", "file"];

/// A spreadsheet may have saved the file again with any of these between its cells.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The rows of an existing table of marks that a table with the rows `new` would lack.
pub fn rows_that_would_be_lost(marks: &Path, new: &[PathBuf]) -> Vec<PathBuf> {
    let bytes = files::read(marks).unwrap_or_default();
    let old = rows(&life::format::decode(&bytes));
    let as_written = |path: &PathBuf| plain_path(&spreadsheet_text(&path.to_string_lossy()));
    let new: Vec<PathBuf> = new.iter().map(as_written).collect();

    // The same class may be named in another way this time, such as `submissions (1).zip`. A table
    // of one row has no class to go by.
    let mut lost = missing(&old, &new);
    if old.len() > 1 && !lost.is_empty() {
        let lost_by_name = missing(&below_common_folder(&old), &below_common_folder(&new));
        if lost_by_name.len() < lost.len() {
            lost = lost_by_name;
        }
    }
    lost
}

/// The cells under the heading. If no heading is found, every line counts as a student.
fn rows(text: &str) -> Vec<PathBuf> {
    let is_heading = |cell: &str| HEADINGS.iter().any(|it| cell.trim().eq_ignore_ascii_case(it));
    let under_the_heading = |separator: u8| {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true);
        let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let column = records.find_map(|record| record.iter().position(is_heading))?;
        Some(records.filter_map(|record| record.get(column).map(plain_path)).collect())
    };
    let mut rows: Vec<PathBuf> = SEPARATORS
        .into_iter()
        .find_map(under_the_heading)
        .unwrap_or_else(|| text.lines().map(plain_path).collect());
    rows.retain(|row| !row.as_os_str().is_empty());
    rows
}

/// Drops a leading `./`, and the apostrophe that keeps a cell from being taken for a formula.
fn plain_path(cell: &str) -> PathBuf {
    let path = Path::new(cell.trim().trim_start_matches('\''));
    path.components().filter(|part| *part != Component::CurDir).collect()
}

fn missing(old: &[PathBuf], new: &[PathBuf]) -> Vec<PathBuf> {
    let new: HashSet<&PathBuf> = new.iter().collect();
    old.iter().filter(|row| !new.contains(row)).cloned().collect()
}

fn below_common_folder(rows: &[PathBuf]) -> Vec<PathBuf> {
    let mut around_the_first = rows.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    let common = around_the_first.find(|folder| rows.iter().all(|row| row.starts_with(folder)));
    let depth = common.map_or(0, |folder| folder.iter().count());
    rows.iter().map(|row| row.iter().skip(depth).collect()).collect()
}
