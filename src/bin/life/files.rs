//! Reading a file within the size limit, and saving files whole or not at all.

mod batch;
mod feedback;
mod marks;
mod walk;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub use batch::{Batch, SaveError};
pub use feedback::{Contents, Feedback, feedback_names, feedback_stem};
pub use walk::{Found, find, is_folder, is_litter};

const MOST_MEBIBYTES: u64 = 64;
pub const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("cannot read it: {0}; check the name and the permissions")]
    Failed(#[from] io::Error),
    #[error("this is a folder; name a file in it")]
    Folder,
    #[error("the folder has no files in it")]
    EmptyFolder,
    #[error("it is larger than the limit of {MOST_MEBIBYTES} MiB; use a smaller file")]
    TooLarge,
}

/// Whether a name stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether a file with this name may exist. If the system cannot tell, the answer is yes, so that
/// the caller tries to read the file and reports the real error. A name that the system forbids
/// cannot exist.
pub fn may_exist(path: &Path) -> bool {
    path.try_exists().unwrap_or_else(|cause| cause.kind() != ErrorKind::InvalidFilename)
}

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>, InputError> {
    if is_dash(path) {
        return read_within_limit(io::stdin().lock(), 0);
    }
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(InputError::Folder);
    }
    read_within_limit(File::open(path)?, metadata.len())
}

fn read_within_limit(source: impl Read, expected: u64) -> Result<Vec<u8>, InputError> {
    if expected > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(expected as usize);
    // The expected length is only a hint, since a pipe or a device has none.
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    Ok(bytes)
}

/// The entries of a folder in natural order, without the hidden ones.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort_by_cached_key(|path| natural_order(path));
    Ok(paths)
}

/// A key for sorting names as people do: ignoring letter case, and with `seed-2` before `seed-10`.
pub fn natural_order(path: &Path) -> (String, PathBuf) {
    let characters: Vec<char> = name(path).to_lowercase().chars().collect();
    let mut key = String::new();
    for piece in characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        // Numbers sort correctly as text once they are all padded to the same length.
        let width = if piece[0].is_ascii_digit() { 20 } else { 0 };
        key += &format!("{:0>width$}", String::from_iter(piece));
    }
    (key, path.to_owned())
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
