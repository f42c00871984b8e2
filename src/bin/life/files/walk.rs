//! Finding the files to mark.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{self, InputError};
use crate::marking::unreadable::Unreadable;

/// What Windows and macOS leave in a folder or a zip file.
const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

pub struct Output {
    pub path: PathBuf,
    /// The path from the folder that was named, which tells `ana/out.txt` from `bo/out.txt`.
    pub within: PathBuf,
    /// Why it is a folder that gave no files.
    pub fault: Option<Unreadable>,
}

pub fn is_folder(path: &Path) -> bool {
    !files::is_dash(path) && path.is_dir()
}

/// The files, and all that is in the folders, apart from the folder for the feedback.
pub fn find(paths: &[PathBuf], feedback: Option<&Path>) -> Vec<Output> {
    let mut outputs = Vec::new();
    let mut closed = Vec::from_iter(feedback.and_then(|folder| fs::canonicalize(folder).ok()));
    for path in paths {
        let top = if is_folder(path) { path } else { path.parent().unwrap_or(path) };
        walk(path, top, &mut closed, &mut outputs);
    }
    outputs
}

/// `closed` has the folders that this one is in, since a link could lead round in a circle.
fn walk(path: &Path, top: &Path, closed: &mut Vec<PathBuf>, outputs: &mut Vec<Output>) {
    let found = |fault| Output {
        path: path.to_owned(),
        within: path.strip_prefix(top).unwrap_or(path).to_owned(),
        fault,
    };
    if !is_folder(path) {
        return outputs.push(found(None));
    }
    closed.push(fs::canonicalize(path).unwrap_or_default());
    match files::list(path) {
        Ok(mut inside) => {
            inside.retain(|path| {
                !LITTER.iter().any(|name| files::name(path).eq_ignore_ascii_case(name))
            });
            // A named pipe could wait for ever.
            let is_new_folder = |path: &Path| {
                path.is_dir() && fs::canonicalize(path).is_ok_and(|real| !closed.contains(&real))
            };
            inside.retain(|path| path.is_file() || !path.exists() || is_new_folder(path));
            outputs.extend(inside.is_empty().then(|| found(Some(Unreadable::EmptyFolder))));
            inside.iter().for_each(|path| walk(path, top, closed, outputs));
        }
        Err(cause) => outputs.push(found(Some(InputError::from(cause).into()))),
    }
    closed.pop();
}
