//! `--feedback`: a report to hand back for each output, and the marks for a spreadsheet.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::walk::Output;
use crate::error::Error;
use crate::files::{self, SaveError};
use crate::marking::report::{self, Report};

/// Without it, Excel garbles accented names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Feedback<'a> {
    folder: &'a Path,
    /// One for each output, and then the marks.
    paths: Vec<PathBuf>,
    replace: bool,
}

impl<'a> Feedback<'a> {
    /// Refuses before anything is written, if any one file could not be.
    pub fn reserve(
        folder: &'a Path,
        outputs: &[Output],
        replace: bool,
    ) -> Result<Feedback<'a>, SaveError> {
        let mut taken = HashSet::new();
        let mut name_for = |output: &Output| {
            let parts: Vec<_> = output
                .within
                .with_extension("")
                .iter()
                .map(|part| part.to_string_lossy().into_owned())
                .collect();
            let stem = if files::is_dash(&output.path) || parts.is_empty() {
                "output".to_owned()
            } else {
                parts.join("-")
            };
            let mut names = (1..).map(|copy| {
                if copy == 1 { format!("{stem}.txt") } else { format!("{stem}-{copy}.txt") }
            });
            // Windows and macOS do not tell letter cases apart.
            names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
        };
        let names = outputs.iter().map(&mut name_for).chain(["marks.csv".to_owned()]);
        let paths: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();

        let being_marked: HashSet<PathBuf> =
            outputs.iter().filter_map(|output| fs::canonicalize(&output.path).ok()).collect();
        for path in &paths {
            if fs::canonicalize(path).is_ok_and(|real| being_marked.contains(&real)) {
                return Err(SaveError::IsInput(path.clone()));
            }
            files::check_free(path, replace)?;
        }
        Ok(Feedback { folder, paths, replace })
    }

    pub fn write(self, reports: &[Report]) -> Result<(), Error> {
        fs::create_dir_all(self.folder)
            .map_err(|cause| SaveError::Failed(self.folder.to_owned(), cause))?;
        let texts = reports
            .iter()
            .map(Report::full)
            .chain([BYTE_ORDER_MARK.to_owned() + &report::table(reports)?]);
        Ok(self
            .paths
            .iter()
            .zip(texts)
            .try_for_each(|(path, text)| files::save(path, text.as_bytes(), self.replace))?)
    }
}
