//! `--feedback`: a folder with a report to hand back to each student, and the marks as a table.

use std::collections::HashSet;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use crate::files::{self, Batch, SaveError, marks};
use crate::interrupt;

const MARKS: &str = "marks.csv";

/// Without it, Excel garbles accented names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Feedback {
    /// The deepest folder that a file goes in.
    folder: PathBuf,
    files: Batch,
}

/// What a run is going to write.
pub struct Contents<'a> {
    /// The name of each file in the folder, apart from `marks.csv`.
    pub names: &'a [String],
    /// The work that `marks.csv` will have rows for.
    pub rows: &'a [PathBuf],
    /// The files that are being read, which must not be replaced.
    pub inputs: &'a [PathBuf],
}

impl Feedback {
    /// Checks that every file can be written, so that a run fails before it marks anything.
    pub fn reserve(
        folder: &Path,
        contents: Contents,
        replace: bool,
    ) -> Result<Feedback, SaveError> {
        let names = contents.names.iter().map(String::as_str).chain([MARKS]);
        let paths: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
        let folders = paths.iter().filter_map(|path| path.parent());
        let deepest = folders.max_by_key(|folder| folder.iter().count()).unwrap_or(folder);

        let marks = folder.join(MARKS);
        if marks.is_file()
            && let Some(first) = marks::rows_that_would_be_lost(&marks, contents.rows).first()
        {
            return Err(SaveError::WouldLoseMarks(marks, first.clone()));
        }
        let files = with_folder(deepest, || Batch::reserve(&paths, contents.inputs, replace))?;
        Ok(Feedback { folder: deepest.to_owned(), files })
    }

    /// The files come in the order of the names that were given to [`Feedback::reserve`].
    pub fn write(self, mut files: Vec<Vec<u8>>, marks: &str) -> Result<(), SaveError> {
        files.push(format!("{BYTE_ORDER_MARK}{marks}").into_bytes());
        with_folder(&self.folder, || self.files.write(files.into_iter().map(Cursor::new)))
    }
}

/// Creates the folder if it is missing, and does the work. If the folder is still empty afterwards,
/// or after Ctrl-C, it is removed again.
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
        let mut name = format!("{stem}.txt");
        let mut copy = 1;
        // Windows and macOS do not tell letter cases apart.
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}-{copy}.txt");
        }
        name
    };
    stems.map(unused_name).collect()
}
