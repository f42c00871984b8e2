//! Runs a compiler on a program's sources, in the sandbox.
//!
//! Nobody tells us which version of a language a student used. So several commands are tried in
//! turn, and the program is refused only if all of them fail.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::attempt::{Attempt, NotBuilt};
use super::stubs::Stubs;
use super::toolchain::{Toolchain, Toolchains};
use crate::grade::sandbox::folder::RunFolder;
use crate::grade::sandbox::process::{Exit, Launch};
use crate::grade::source::SourceFile;

/// The most memory that a compiler may use.
const MOST_MEBIBYTES: u64 = 2048;

pub type Words = Vec<OsString>;

pub struct Compiler<'a> {
    /// The main one comes first.
    pub sources: &'a [SourceFile],
    /// Whether the main one is the teacher's.
    pub has_driver: bool,
    /// The names of the teacher's `.jar` files.
    pub jars: Vec<PathBuf>,
    /// Where the sources have been written.
    pub folder: &'a RunFolder,
    pub stubs: &'a Stubs,
    pub toolchains: &'a Toolchains<'a>,
}

impl Compiler<'_> {
    /// Runs the toolchain with each list of arguments, until one succeeds. If none does, the error
    /// is the attempt that came closest.
    pub fn try_each(&self, toolchain: &Toolchain, arguments: &[Words]) -> Result<(), NotBuilt> {
        let mut needs = toolchain.needs.clone();
        needs.readable.push(self.stubs.folder().to_owned());
        let mut attempts = Vec::new();
        for arguments in arguments {
            let words = [&toolchain.command[..], arguments].concat();
            let launch = Launch { words, needs: needs.clone(), mebibytes: MOST_MEBIBYTES };
            let finished = self.toolchains.sandbox.run(&launch, self.folder)?;
            if finished.is_success() {
                return Ok(());
            }
            let was_stopped = !matches!(finished.exit, Some(Exit::Status(_)));
            attempts.push(Attempt { compiler: toolchain.version.clone(), finished });
            if was_stopped {
                break;
            }
        }
        let closest = attempts.into_iter().min_by_key(Attempt::distance);
        closest.map_or(Ok(()), |attempt| Err(NotBuilt::Refused(attempt)))
    }
}

/// What the compiler writes: an executable, or a folder of Java classes.
pub fn output() -> PathBuf {
    in_folder(Path::new(&format!("built-by-life{EXE_SUFFIX}")))
}

/// The leading `./` keeps a name such as `-o.c` from being taken for an option.
pub fn in_folder(name: &Path) -> PathBuf {
    Path::new(".").join(name)
}

/// The words of `options`, followed by some paths. A path is one word even if it has blanks.
pub fn words<const N: usize>(options: &str, paths: [&Path; N]) -> Words {
    options.split_whitespace().map(OsString::from).chain(paths.map(OsString::from)).collect()
}
