//! Where a handout goes: a file, or standard output for `-`.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use crate::files::{self, SaveError};

pub struct Destination<'a> {
    path: &'a Path,
    replace: bool,
}

impl Destination<'_> {
    /// Refuses at once what could not be written later, so that no work is wasted on it.
    pub fn reserve(path: &Path, replace: bool) -> Result<Destination<'_>, SaveError> {
        if !files::is_dash(path) {
            files::check_free(path, replace)?;
        } else if io::stdout().is_terminal() {
            return Err(SaveError::NotForTheScreen);
        }
        Ok(Destination { path, replace })
    }

    pub fn write(self, mut content: impl Read) -> Result<(), SaveError> {
        if !files::is_dash(self.path) {
            return files::save(self.path, content, self.replace);
        }
        let mut out = io::stdout().lock();
        io::copy(&mut content, &mut out).and(out.flush()).map_err(SaveError::StandardOutput)
    }
}
