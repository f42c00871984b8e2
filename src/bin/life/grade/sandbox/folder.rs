//! The folder that a run has to itself.

use std::io;
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::scratch::{FileCopy, Scratch};

const WORK: &str = "work";
pub const HOME: &str = "home";
pub const TEMPORARY: &str = "tmp";

/// It has three folders side by side, so that a program that clears its temporary folder keeps its
/// own files. It is removed when it is dropped.
pub struct RunFolder(TempDir);

impl RunFolder {
    /// Makes the folder, with copies of `files` where the program starts.
    pub fn new(files: &[FileCopy], scratch: &Scratch) -> io::Result<RunFolder> {
        let folder = RunFolder(scratch.new_folder()?);
        for path in [folder.work(), folder.home(), folder.temporary()] {
            scratch.create_folder(&path)?;
        }
        for file in files {
            scratch.copy(&file.from, &folder.work().join(&file.name))?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Where the program's files are, and where it starts.
    pub fn work(&self) -> PathBuf {
        self.path().join(WORK)
    }

    /// All the files that are there now, to be copied to another run.
    pub fn files(&self) -> Vec<FileCopy> {
        let work = self.work();
        let entries = WalkDir::new(&work).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        let copy =
            |from: PathBuf| Some(FileCopy { name: from.strip_prefix(&work).ok()?.into(), from });
        files.filter_map(|file| copy(file.into_path())).collect()
    }

    pub fn home(&self) -> PathBuf {
        self.path().join(HOME)
    }

    pub fn temporary(&self) -> PathBuf {
        self.path().join(TEMPORARY)
    }
}

/// Shortens `/tmp/life-grade-a1/.tmpb2/work/life.c` to `life.c` wherever it occurs in a line. Our
/// folders would mean nothing to the student who reads the report.
pub fn without_folders(line: &str, scratch_root: &Path) -> String {
    let root = format!("{}{}", scratch_root.display(), path::MAIN_SEPARATOR);
    let work = format!("{WORK}{}", path::MAIN_SEPARATOR);
    let mut pieces = line.split(&root);
    let mut shortened = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let in_run_folder = piece.split_once(path::is_separator).map_or(".", |(_, rest)| rest);
        shortened += in_run_folder.strip_prefix(&work).unwrap_or(in_run_folder);
    }
    shortened
}
