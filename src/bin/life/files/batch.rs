//! Writes several files together, so that either all of them are saved or none is.
//!
//! Each file is first written as a draft, which is a hidden temporary file in the same folder. When
//! all the drafts are complete, they are renamed. Renaming is quick and seldom fails. If it does
//! fail, the old files are put back.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::mem;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::{Builder, TempPath};

use crate::{files, interrupt};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{0}: this file exists; choose another name, or add --force to replace it")]
    Exists(PathBuf),
    #[error(
        "{0}: replacing this file would lose marks that this run does not have, starting with those of \
         {1}; give --feedback another folder"
    )]
    WouldLoseMarks(PathBuf, PathBuf),
    #[error("{0}: this names a folder; give the name of a file")]
    Folder(PathBuf),
    #[error("{0}: this is not an ordinary file; choose another name")]
    NotAFile(PathBuf),
    #[error("{0}: this is one of the files that are being read; choose another place to write")]
    IsInput(PathBuf),
    #[error("{0} and {1} are the same file, and each needs its own; give one another name")]
    SameFile(PathBuf, PathBuf),
    #[error("{0}: cannot write it: {1}")]
    Failed(PathBuf, io::Error),
    #[error("a terminal cannot show a PDF or a GIF; give a file's name in place of -")]
    NotForTheScreen,
    #[error("cannot use standard input or output: {0}")]
    StandardOutput(io::Error),
}

pub struct Batch(Vec<Target>);

impl Batch {
    /// Checks that the files can be written, so that a command fails before its long work and not
    /// after it. None of the `inputs` is ever replaced.
    pub fn reserve(
        names: &[PathBuf],
        inputs: &[PathBuf],
        replace: bool,
    ) -> Result<Batch, SaveError> {
        let inputs = inputs.iter().filter(|input| !files::is_dash(input) && input.exists());
        let inputs: HashSet<Identity> = inputs.map(|input| Identity::of(input)).collect();
        let mut targets = Vec::new();
        let mut taken = HashMap::new();
        for name in names {
            if names_a_folder(name) {
                return Err(SaveError::Folder(name.clone()));
            }
            let identity = Identity::of(name);
            if inputs.contains(&identity) {
                return Err(SaveError::IsInput(name.clone()));
            }
            if let Some(other) = taken.insert(identity, name) {
                return Err(SaveError::SameFile(other.clone(), name.clone()));
            }
            targets.push(Target::find(name, replace)?);
        }
        let batch = Batch(targets);
        // The only sure way to learn whether a folder is writable is to make a file in it.
        let drafts = Drafts::new();
        for target in batch.files() {
            drafts.add(target).map_err(|cause| target.failure(cause))?;
        }
        Ok(batch)
    }

    /// Saves the files. The contents must be in the same order as the names that were reserved.
    pub fn write(self, contents: impl IntoIterator<Item = impl Read>) -> Result<(), SaveError> {
        let drafts = Drafts::new();
        let mut for_standard_output = None;
        for (target, mut content) in self.0.iter().zip(contents) {
            if files::is_dash(&target.name) {
                for_standard_output = Some(content);
                continue;
            }
            let fill = |mut draft: File| {
                io::copy(&mut content, &mut draft)?;
                draft.sync_all()
            };
            drafts.add(target).and_then(fill).map_err(|cause| target.failure(cause))?;
        }
        // Printing cannot be undone, so it waits until the drafts are complete.
        if let Some(content) = for_standard_output {
            print(content).map_err(SaveError::StandardOutput)?;
        }
        drafts.rename_all(&Vec::from_iter(self.files()))
    }

    fn files(&self) -> impl Iterator<Item = &Target> {
        self.0.iter().filter(|target| !files::is_dash(&target.name))
    }
}

/// A name such as `new/` or `new/.` means a folder, even if that folder does not exist. `Path`
/// silently drops such an ending, so this looks at the name as text.
fn names_a_folder(name: &Path) -> bool {
    let text = name.to_string_lossy();
    let last_part = text.rsplit(path::is_separator).next();
    matches!(last_part, Some("" | "." | "..")) || (name.is_dir() && !files::is_dash(name))
}

/// It is no failure if the reader stops early, as `head` does. The other files are still saved.
fn print(mut content: impl Read) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match io::copy(&mut content, &mut out).and(out.flush()) {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// Where one file of a batch goes.
struct Target {
    /// The name as it was given, for messages. A dash is standard output.
    name: PathBuf,
    /// The path with its links followed. Saving to a link replaces the file that it points to.
    real: PathBuf,
    exists: bool,
}

impl Target {
    fn find(name: &Path, replace: bool) -> Result<Target, SaveError> {
        let mut target = Target { name: name.to_owned(), real: real_path(name), exists: false };
        if files::is_dash(name) {
            if io::stdout().is_terminal() {
                return Err(SaveError::NotForTheScreen);
            }
            return Ok(target);
        }
        match name.symlink_metadata() {
            Ok(_) => target.exists = true,
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(target),
            Err(cause) => return Err(target.failure(cause)),
        }
        if !replace {
            return Err(SaveError::Exists(target.name));
        }
        if name.exists() && !name.is_file() {
            return Err(SaveError::NotAFile(target.name));
        }
        // Windows cannot replace a file that is open in another program, such as a spreadsheet.
        if cfg!(windows) && name.exists() {
            File::options().append(true).open(name).map_err(|cause| target.failure(cause))?;
        }
        Ok(target)
    }

    fn folder(&self) -> &Path {
        self.real.parent().unwrap_or(Path::new("."))
    }

    fn failure(&self, cause: io::Error) -> SaveError {
        match cause.kind() {
            ErrorKind::AlreadyExists => SaveError::Exists(self.name.clone()),
            _ => SaveError::Failed(self.name.clone(), cause),
        }
    }
}

/// Two names of the same file, such as `s.pdf` and `sub/../s.pdf`, have the same identity.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Path(PathBuf),
    /// The numbers of the device and the inode, which are also equal for hard links.
    #[cfg(unix)]
    Inode(u64, u64),
}

impl Identity {
    fn of(name: &Path) -> Identity {
        #[cfg(unix)]
        if !files::is_dash(name)
            && let Ok(file) = name.metadata()
        {
            use std::os::unix::fs::MetadataExt;
            return Identity::Inode(file.dev(), file.ino());
        }
        Identity::Path(real_path(name))
    }
}

/// The absolute path, with links followed. For a file that does not exist yet, only its folder can
/// be resolved.
fn real_path(name: &Path) -> PathBuf {
    let in_real_folder = || {
        let folder = Path::new(".").join(name.parent()?);
        Some(fs::canonicalize(folder).ok()?.join(name.file_name()?))
    };
    fs::canonicalize(name).ok().or_else(in_real_folder).unwrap_or_else(|| name.to_owned())
}

/// The temporary files of a batch. None is left behind, even after Ctrl-C.
struct Drafts {
    /// Dropping a path deletes its file.
    paths: Arc<Mutex<Vec<TempPath>>>,
    _on_interrupt: interrupt::Guard,
}

impl Drafts {
    fn new() -> Drafts {
        let paths = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&paths);
        let _on_interrupt = interrupt::on_interrupt(move || {
            let mut paths = locked(&shared);
            paths.clear();
            // The lock is never released, so that no new draft is made before the program ends.
            mem::forget(paths);
        });
        Drafts { paths, _on_interrupt }
    }

    /// Makes an empty draft, with the permissions of the file that it is to replace.
    fn add(&self, target: &Target) -> io::Result<File> {
        let mut paths = locked(&self.paths);
        // `create_new` gives the usual permissions, and not the private ones of a temporary file.
        let draft = Builder::new().make_in(target.folder(), |name| File::create_new(name));
        let (file, path) = draft?.into_parts();
        paths.push(path);
        if let Ok(old) = target.real.metadata() {
            file.set_permissions(old.permissions())?;
        }
        Ok(file)
    }

    /// Gives each draft its real name. The clean-up for Ctrl-C needs the same lock, so it cannot
    /// stop this half-way.
    fn rename_all(&self, targets: &[&Target]) -> Result<(), SaveError> {
        let mut paths = locked(&self.paths);
        let mut done: Vec<Undo> = Vec::new();
        for (draft, &target) in mem::take(&mut *paths).into_iter().zip(targets) {
            let is_last = done.len() + 1 == targets.len();
            if let Err(cause) = rename_draft(draft, target, is_last, &mut done) {
                done.into_iter().for_each(Undo::run);
                return Err(target.failure(cause));
            }
        }
        Ok(())
    }
}

impl Drop for Drafts {
    /// Deletes the drafts while the clean-up for Ctrl-C is still registered. So there is no moment
    /// at which an interrupt could leave them behind.
    fn drop(&mut self) {
        locked(&self.paths).clear();
    }
}

/// Renames one draft, and adds to `done` how to undo that if a later file of the batch fails.
fn rename_draft<'a>(
    draft: TempPath,
    target: &'a Target,
    is_last: bool,
    done: &mut Vec<Undo<'a>>,
) -> io::Result<()> {
    if !target.exists {
        draft.persist_noclobber(&target.real)?;
        done.push(Undo::Delete(&target.real));
        return Ok(());
    }
    // Nothing can fail after the last file, so that one needs no backup.
    if !is_last {
        let backup = Builder::new().tempfile_in(target.folder())?.into_temp_path();
        fs::rename(&target.real, &backup)?;
        done.push(Undo::Restore { backup, path: &target.real });
    }
    Ok(draft.persist(&target.real)?)
}

/// How to take back the saving of one file.
enum Undo<'a> {
    Delete(&'a Path),
    Restore { backup: TempPath, path: &'a Path },
}

impl Undo<'_> {
    fn run(self) {
        match self {
            Undo::Delete(path) => {
                let _ = fs::remove_file(path);
            }
            Undo::Restore { backup, path } => {
                // If the backup cannot be renamed, it is kept under its hidden name.
                if let Err(failure) = backup.persist(path) {
                    let _ = failure.path.keep();
                }
            }
        }
    }
}

fn locked(paths: &Mutex<Vec<TempPath>>) -> MutexGuard<'_, Vec<TempPath>> {
    paths.lock().unwrap_or_else(PoisonError::into_inner)
}
