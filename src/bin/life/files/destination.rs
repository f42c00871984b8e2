//! Where a handout goes: a file, or standard output for `-`.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use crate::error::Error;
use crate::files;

pub struct Destination<'a> {
    path: &'a Path,
    replace: bool,
}

impl Destination<'_> {
    /// Refuses at once what could not be written later, so that no work is wasted on it.
    pub fn reserve(path: &Path, replace: bool) -> Result<Destination<'_>, Error> {
        if !files::is_dash(path) {
            files::check_free(path, replace)?;
        } else if io::stdout().is_terminal() {
            return Err(Error::NotForTheScreen);
        }
        Ok(Destination { path, replace })
    }

    pub fn write(self, mut content: impl Read) -> Result<(), Error> {
        if !files::is_dash(self.path) {
            return Ok(files::save(self.path, content, self.replace)?);
        }
        let mut out = io::stdout().lock();
        io::copy(&mut content, &mut out)?;
        Ok(out.flush()?)
    }
}
