//! Finding every file in some folders, such as the work of a class.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{self, InputError};

/// What Windows and macOS leave in a folder or a zip file.
const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

pub struct Found {
    pub path: PathBuf,
    /// The path from the folder that was named, which tells `ana/out.txt` from `bo/out.txt`.
    pub within: PathBuf,
    /// Set for a folder that is empty or cannot be listed, so that its owner is not overlooked.
    pub fault: Option<InputError>,
}

impl Found {
    /// What its owner would call it: the path without the teacher's folders.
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

/// The files, and all that is in the folders, apart from the folder for the feedback.
pub fn find(paths: &[PathBuf], feedback: Option<&Path>) -> Vec<Found> {
    let mut all = Vec::new();
    let mut closed = Vec::from_iter(feedback.and_then(|folder| fs::canonicalize(folder).ok()));
    for path in paths {
        let top = if is_folder(path) { path } else { path.parent().unwrap_or(path) };
        walk(path, top, &mut closed, &mut all);
    }
    all
}

/// `closed` has the folders that this one is in, since a link could lead round in a circle.
fn walk(path: &Path, top: &Path, closed: &mut Vec<PathBuf>, all: &mut Vec<Found>) {
    let found = |fault| Found {
        path: path.to_owned(),
        within: path.strip_prefix(top).unwrap_or(path).to_owned(),
        fault,
    };
    if !is_folder(path) {
        return all.push(found(None));
    }
    closed.push(fs::canonicalize(path).unwrap_or_default());
    match files::list(path) {
        Ok(mut inside) => {
            inside.retain(|path| !path.file_name().is_some_and(is_litter));
            let is_new_folder = |path: &Path| {
                path.is_dir() && fs::canonicalize(path).is_ok_and(|real| !closed.contains(&real))
            };
            // A named pipe is left out, since reading it could wait for ever. A broken link stays,
            // so that it is reported.
            inside.retain(|path| path.is_file() || !path.exists() || is_new_folder(path));
            if inside.is_empty() {
                all.push(found(Some(InputError::EmptyFolder)));
            }
            inside.iter().for_each(|path| walk(path, top, closed, all));
        }
        Err(cause) => all.push(found(Some(cause.into()))),
    }
    closed.pop();
}
