//! `--feedback`: a folder with a report to hand back to each student, and the marks as a table.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{self, Found, SaveError};

/// Without it, Excel garbles accented names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Feedback<'a> {
    folder: &'a Path,
    /// One for each student's work, and then one for the marks.
    paths: Vec<PathBuf>,
    replace: bool,
}

impl<'a> Feedback<'a> {
    /// Refuses before anything is written, if any one file could not be.
    pub fn reserve(
        folder: &'a Path,
        class: &[Found],
        replace: bool,
    ) -> Result<Feedback<'a>, SaveError> {
        let mut taken = HashSet::new();
        let mut paths: Vec<PathBuf> =
            class.iter().map(|work| folder.join(unused_name(work, &mut taken))).collect();
        paths.push(folder.join("marks.csv"));

        let being_marked: HashSet<PathBuf> =
            class.iter().filter_map(|work| fs::canonicalize(&work.path).ok()).collect();
        for path in &paths {
            if fs::canonicalize(path).is_ok_and(|real| being_marked.contains(&real)) {
                return Err(SaveError::IsInput(path.clone()));
            }
            files::check_free(path, replace)?;
        }
        Ok(Feedback { folder, paths, replace })
    }

    /// The reports come in the order of the class that was given to [`Feedback::reserve`].
    pub fn write(
        self,
        reports: impl Iterator<Item = String>,
        marks: &str,
    ) -> Result<(), SaveError> {
        fs::create_dir_all(self.folder)
            .map_err(|cause| SaveError::Failed(self.folder.to_owned(), cause))?;
        let texts = reports.chain([format!("{BYTE_ORDER_MARK}{marks}")]);
        for (path, text) in self.paths.iter().zip(texts) {
            files::save(path, text.as_bytes(), self.replace)?;
        }
        Ok(())
    }
}

/// The report on `ana/out.log` is `ana-out.txt`, or `ana-out-2.txt` if that name is taken.
fn unused_name(work: &Found, taken: &mut HashSet<String>) -> String {
    let path = work.within.with_extension("");
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let has_no_name = files::is_dash(&work.path) || parts.is_empty();
    let stem = if has_no_name { "output".to_owned() } else { parts.join("-") };

    let (mut name, mut copy) = (format!("{stem}.txt"), 1);
    // Windows and macOS do not tell letter cases apart.
    while !taken.insert(name.to_lowercase()) {
        copy += 1;
        name = format!("{stem}-{copy}.txt");
    }
    name
}
