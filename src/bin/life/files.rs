//! Reading a file within the size limit, and saving one whole or not at all.

mod destination;
mod feedback;
mod walk;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub use destination::Destination;
pub use feedback::Feedback;
pub use walk::{Found, find, is_folder};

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

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{0}: this file exists; choose another name, or add --force to replace it")]
    Exists(PathBuf),
    #[error("{0}: this is not an ordinary file; choose another name")]
    NotAFile(PathBuf),
    #[error("{0}: this is one of the files that are being marked; choose another folder")]
    IsInput(PathBuf),
    #[error("{0}: cannot write it: {1}")]
    Failed(PathBuf, io::Error),
    #[error("a terminal cannot show a PDF or a GIF; give a file's name in place of -")]
    NotForTheScreen,
    #[error(transparent)]
    StandardOutput(io::Error),
}

/// Whether a name stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// False only if it surely does not: a name that the system forbids belongs to no file.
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
    if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    Ok(bytes)
}

/// The entries of a folder, less the hidden ones, with `seed-2` before `seed-10`.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths
        .sort_by_cached_key(|path| (with_padded_numbers(&name(path).to_lowercase()), path.clone()));
    Ok(paths)
}

fn with_padded_numbers(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let pieces = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let pad = |piece: &[char]| {
        let width = if piece[0].is_ascii_digit() { 20 } else { 0 };
        format!("{:0>width$}", String::from_iter(piece))
    };
    pieces.map(pad).collect()
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Refuses a path that [`save`] would refuse, so that no work is wasted on it.
pub fn check_free(path: &Path, replace: bool) -> Result<(), SaveError> {
    if !replace && path.symlink_metadata().is_ok() {
        Err(SaveError::Exists(path.to_owned()))
    } else if path.exists() && !path.is_file() {
        Err(SaveError::NotAFile(path.to_owned()))
    } else {
        Ok(())
    }
}

/// Writes a file beside `path`, and gives it that name only once it is whole.
pub fn save(path: &Path, mut content: impl Read, replace: bool) -> Result<(), SaveError> {
    check_free(path, replace)?;
    // Replacing a link means replacing the file that it leads to.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut write = || -> io::Result<()> {
        let folder = target.parent().unwrap_or(Path::new("."));
        // Our own `create_new` gives the usual permissions, not a temporary file's.
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        io::copy(&mut content, draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        if replace { draft.persist(&target) } else { draft.persist_noclobber(&target) }?;
        Ok(())
    };
    write().map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => SaveError::Exists(path.to_owned()),
        _ => SaveError::Failed(path.to_owned(), cause),
    })
}
