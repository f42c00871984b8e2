//! `--feedback`: a folder with a report to hand back to each student, and the marks as a table.

use std::collections::HashSet;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use crate::files::{self, Batch, SaveError};
use crate::interrupt;

/// Without it, Excel garbles accented names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Feedback<'a> {
    folder: &'a Path,
    /// A file for each student's work, and then one for the marks.
    files: Batch,
}

impl<'a> Feedback<'a> {
    /// Refuses before anything is marked, if any one file could not be written.
    pub fn reserve(
        folder: &'a Path,
        names: &[String],
        inputs: &[PathBuf],
        replace: bool,
    ) -> Result<Feedback<'a>, SaveError> {
        let names = names.iter().map(String::as_str).chain(["marks.csv"]);
        let paths: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
        let files = with_folder(folder, || Batch::reserve(&paths, inputs, replace))?;
        Ok(Feedback { folder, files })
    }

    /// The reports come in the order of the names that were given to [`Feedback::reserve`].
    pub fn write(self, reports: Vec<String>, marks: &str) -> Result<(), SaveError> {
        let texts = reports.into_iter().chain([format!("{BYTE_ORDER_MARK}{marks}")]);
        with_folder(self.folder, || self.files.write(texts.map(Cursor::new)))
    }
}

/// Makes a folder for some work, if it is missing. What is still empty afterwards, or after Ctrl-C,
/// is removed again.
fn with_folder<T>(
    folder: &Path,
    work: impl FnOnce() -> Result<T, SaveError>,
) -> Result<T, SaveError> {
    let missing: Vec<PathBuf> =
        folder.ancestors().take_while(|folder| !folder.exists()).map(PathBuf::from).collect();
    let remove_empty = move || missing.iter().for_each(|folder| _ = fs::remove_dir(folder));
    let _on_interrupt = interrupt::on_interrupt(remove_empty.clone());
    let made =
        fs::create_dir_all(folder).map_err(|cause| SaveError::Failed(folder.to_owned(), cause));
    let outcome = made.and_then(|()| work());
    remove_empty();
    outcome
}

/// The report on `ana/out.log` is named after `ana-out`.
pub fn feedback_stem(work: &Path) -> String {
    let path = work.with_extension("");
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    if files::is_dash(work) || parts.is_empty() { "output".to_owned() } else { parts.join("-") }
}

/// For each stem, a name such as `ana.txt`, or `ana-2.txt` if that one is taken.
pub fn feedback_names(stems: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let unused_name = |stem| {
        let (mut name, mut copy) = (format!("{stem}.txt"), 1);
        // Windows and macOS do not tell letter cases apart.
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}-{copy}.txt");
        }
        name
    };
    stems.map(unused_name).collect()
}
