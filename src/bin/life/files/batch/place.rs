//! Where one file of a batch goes, and whether two names lead to the same file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use super::SaveError;
use crate::files;

pub struct Place {
    /// The name as it was given, for messages. A dash is standard output.
    pub name: PathBuf,
    /// The name with its links followed, since replacing a link means replacing what it leads to.
    pub real: PathBuf,
    pub is_taken: bool,
}

impl Place {
    pub fn find(name: &Path, replace: bool) -> Result<Place, SaveError> {
        let mut place = Place { name: name.to_owned(), real: real_path(name), is_taken: false };
        if files::is_dash(name) {
            return if io::stdout().is_terminal() {
                Err(SaveError::NotForTheScreen)
            } else {
                Ok(place)
            };
        }
        match name.symlink_metadata() {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(place),
            Err(cause) => return Err(place.failure(cause)),
            Ok(_) if !replace => return Err(SaveError::Exists(place.name)),
            Ok(_) if name.exists() && !name.is_file() => {
                return Err(SaveError::NotAFile(place.name));
            }
            Ok(_) => place.is_taken = true,
        }
        // Windows cannot replace a file that is open in another program, such as a spreadsheet.
        if cfg!(windows) && name.exists() {
            File::options().append(true).open(name).map_err(|cause| place.failure(cause))?;
        }
        Ok(place)
    }

    pub fn folder(&self) -> &Path {
        self.real.parent().unwrap_or(Path::new("."))
    }

    pub fn failure(&self, cause: io::Error) -> SaveError {
        match cause.kind() {
            ErrorKind::AlreadyExists => SaveError::Exists(self.name.clone()),
            _ => SaveError::Failed(self.name.clone(), cause),
        }
    }
}

/// This is the same for every name of one file, such as `s.pdf` and `sub/../s.pdf`.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Path(PathBuf),
    /// The numbers of the disk and of the file on it, which show up hard links too.
    #[cfg(unix)]
    Numbers(u64, u64),
}

impl Identity {
    pub fn of(name: &Path) -> Identity {
        #[cfg(unix)]
        if let Some(file) = name.metadata().ok().filter(|_| !files::is_dash(name)) {
            use std::os::unix::fs::MetadataExt;
            return Identity::Numbers(file.dev(), file.ino());
        }
        Identity::Path(real_path(name))
    }
}

/// A file that does not exist yet has no real path, but its folder may.
fn real_path(name: &Path) -> PathBuf {
    let in_real_folder = || {
        let folder = Path::new(".").join(name.parent()?);
        Some(fs::canonicalize(folder).ok()?.join(name.file_name()?))
    };
    fs::canonicalize(name).ok().or_else(in_real_folder).unwrap_or_else(|| name.to_owned())
}
