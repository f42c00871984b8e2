//! Finds every file in some folders, such as the work of a class.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::files::{self, InputError, natural_order};

/// What Windows and macOS leave in a folder or a zip file.
const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

pub struct Found {
    pub path: PathBuf,
    /// The path below the folder that was named. It tells `ana/out.txt` from `bo/out.txt`.
    pub within: PathBuf,
    /// Set for a folder that is empty or cannot be listed, so that its student is still reported.
    pub fault: Option<InputError>,
}

impl Found {
    /// The name that the student would know it by, without the teacher's folders in front.
    pub fn own_name(&self) -> String {
        let has_no_name = self.within.as_os_str().is_empty();
        if has_no_name { files::name(&self.path) } else { self.within.display().to_string() }
    }
}

/// Whether a file or folder is hidden, or was put there by the system.
pub fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || LITTER.iter().any(|it| name.eq_ignore_ascii_case(it))
}

pub fn is_folder(path: &Path) -> bool {
    !files::is_dash(path) && path.is_dir()
}

/// The files that are named, and every file below the folders that are named. The folder for the
/// feedback is skipped.
pub fn find(paths: &[PathBuf], feedback: Option<&Path>) -> Vec<Found> {
    let feedback = feedback.and_then(|folder| fs::canonicalize(folder).ok());
    let mut all = Vec::new();
    for path in paths {
        if is_folder(path) {
            all.extend(walk(path, feedback.as_deref()));
        } else {
            let within = path.file_name().map(PathBuf::from).unwrap_or_default();
            all.push(Found { path: path.clone(), within, fault: None });
        }
    }
    all
}

fn walk(top: &Path, feedback: Option<&Path>) -> Vec<Found> {
    let entries = WalkDir::new(top)
        .follow_links(true)
        .sort_by_key(|entry| natural_order(entry.path()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || is_wanted(entry, feedback));

    let mut all: Vec<Found> = Vec::new();
    for entry in entries {
        let Some((path, fault)) = path_and_fault(entry) else { continue };
        // A folder is listed as empty at first. If the next entry lies in it, or is an error about
        // it, that entry takes its place.
        all.pop_if(|folder| folder.fault.is_some() && path.starts_with(&folder.path));
        let within = path.strip_prefix(top).unwrap_or(&path).to_owned();
        all.push(Found { path, within, fault });
    }
    all
}

/// Only files and folders are wanted. Reading a named pipe, for example, could wait for ever.
fn is_wanted(entry: &DirEntry, feedback: Option<&Path>) -> bool {
    if is_litter(entry.file_name()) {
        false
    } else if entry.file_type().is_dir() {
        fs::canonicalize(entry.path()).is_ok_and(|folder| Some(folder.as_path()) != feedback)
    } else {
        entry.file_type().is_file()
    }
}

/// Returns `None` for an entry that is to be left out.
fn path_and_fault(entry: walkdir::Result<DirEntry>) -> Option<(PathBuf, Option<InputError>)> {
    match entry {
        Ok(entry) => {
            let fault = entry.file_type().is_dir().then_some(InputError::EmptyFolder);
            Some((entry.into_path(), fault))
        }
        // This link leads back to a folder that is being walked already.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => {
            let path = error.path()?.to_owned();
            if error.depth() > 0 && path.file_name().is_some_and(is_litter) {
                return None;
            }
            // A broken link is listed like a file. Whoever reads it will report the error.
            let cause: io::Error = error.into_io_error()?;
            let fault = path.is_dir().then_some(InputError::Failed(cause));
            Some((path, fault))
        }
    }
}
