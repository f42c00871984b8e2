//! Writing some files together: all of them whole, or none.
//!
//! Each is first written as a hidden draft in the same folder. Only when every draft is whole do
//! they take their names, which is quick and seldom fails. If it does, the old files are put back.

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
    /// Refuses at once what could not be written later, so that no work is wasted on it. None of
    /// the `inputs` is ever replaced.
    pub fn reserve(
        names: &[PathBuf],
        inputs: &[PathBuf],
        replace: bool,
    ) -> Result<Batch, SaveError> {
        let inputs = inputs.iter().filter(|input| !files::is_dash(input) && input.exists());
        let inputs: HashSet<Identity> = inputs.map(|input| Identity::of(input)).collect();
        let (mut targets, mut taken) = (Vec::new(), HashMap::new());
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
        // The only sure way to learn that a folder takes new files is to make one there.
        let drafts = Drafts::new();
        for target in batch.files() {
            drafts.add(target).map_err(|cause| target.failure(cause))?;
        }
        Ok(batch)
    }

    /// The contents come in the order of the names that were reserved.
    pub fn write(self, contents: impl IntoIterator<Item = impl Read>) -> Result<(), SaveError> {
        let (drafts, mut for_the_pipe) = (Drafts::new(), None);
        for (target, mut content) in self.0.iter().zip(contents) {
            if files::is_dash(&target.name) {
                for_the_pipe = Some(content);
                continue;
            }
            let fill = |mut draft: File| io::copy(&mut content, &mut draft).and(draft.sync_all());
            drafts.add(target).and_then(fill).map_err(|cause| target.failure(cause))?;
        }
        // What has been printed cannot be taken back, so it waits until the drafts are whole.
        if let Some(content) = for_the_pipe {
            print(content).map_err(SaveError::StandardOutput)?;
        }
        drafts.rename_all(&Vec::from_iter(self.files()))
    }

    fn files(&self) -> impl Iterator<Item = &Target> {
        self.0.iter().filter(|target| !files::is_dash(&target.name))
    }
}

/// A name such as `new/` or `new/.` means a folder even if there is none. `Path` drops such an
/// ending in silence, so the text of the name has to be looked at.
fn names_a_folder(name: &Path) -> bool {
    let text = name.to_string_lossy();
    let last_part = text.rsplit(path::is_separator).next();
    matches!(last_part, Some("" | "." | "..")) || (name.is_dir() && !files::is_dash(name))
}

/// A reader that stops early, as `head` does, is no failure, so the batch's files are still saved.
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
    /// The name with its links followed, since replacing a link means replacing what it leads to.
    real: PathBuf,
    is_taken: bool,
}

impl Target {
    fn find(name: &Path, replace: bool) -> Result<Target, SaveError> {
        let mut target = Target { name: name.to_owned(), real: real_path(name), is_taken: false };
        if files::is_dash(name) {
            return if io::stdout().is_terminal() {
                Err(SaveError::NotForTheScreen)
            } else {
                Ok(target)
            };
        }
        match name.symlink_metadata() {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(target),
            Err(cause) => return Err(target.failure(cause)),
            Ok(_) if !replace => return Err(SaveError::Exists(target.name)),
            Ok(_) if name.exists() && !name.is_file() => {
                return Err(SaveError::NotAFile(target.name));
            }
            Ok(_) => target.is_taken = true,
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

/// This is the same for every name of one file, such as `s.pdf` and `sub/../s.pdf`.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Path(PathBuf),
    /// The numbers of the disk and of the file on it, which show up hard links too.
    #[cfg(unix)]
    Numbers(u64, u64),
}

impl Identity {
    fn of(name: &Path) -> Identity {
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

/// Hidden files that are waiting for their names. None is left behind, even after Ctrl-C.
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
            // The lock is never given back, so that no draft is made in the program's last moments.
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

    /// Gives each draft its name. Ctrl-C waits for the lock, and so cannot stop this half-way.
    fn rename_all(&self, targets: &[&Target]) -> Result<(), SaveError> {
        let mut paths = locked(&self.paths);
        let mut done: Vec<(&Target, Option<TempPath>)> = Vec::new();
        for (draft, &target) in mem::take(&mut *paths).into_iter().zip(targets) {
            let is_last = done.len() + 1 == targets.len();
            if let Err(cause) = rename_draft(draft, target, is_last, &mut done) {
                done.into_iter().for_each(undo);
                return Err(target.failure(cause));
            }
        }
        Ok(())
    }
}

impl Drop for Drafts {
    /// The drafts are deleted before the clean-up for Ctrl-C is withdrawn, so one of the two always
    /// runs.
    fn drop(&mut self) {
        locked(&self.paths).clear();
    }
}

/// An old file is kept under a hidden name, in case a later file of the batch fails. `done` lists
/// what would then have to be undone.
fn rename_draft<'a>(
    draft: TempPath,
    target: &'a Target,
    is_last: bool,
    done: &mut Vec<(&'a Target, Option<TempPath>)>,
) -> io::Result<()> {
    if !target.is_taken {
        draft.persist_noclobber(&target.real)?;
        done.push((target, None));
        return Ok(());
    }
    if !is_last {
        let old = Builder::new().tempfile_in(target.folder())?.into_temp_path();
        fs::rename(&target.real, &old)?;
        done.push((target, Some(old)));
    }
    Ok(draft.persist(&target.real)?)
}

fn undo((target, old): (&Target, Option<TempPath>)) {
    match old {
        // An old file that cannot have its name back is at least not deleted.
        Some(old) => _ = old.persist(&target.real).map_err(|failure| failure.path.keep()),
        None => _ = fs::remove_file(&target.real),
    }
}

fn locked(paths: &Mutex<Vec<TempPath>>) -> MutexGuard<'_, Vec<TempPath>> {
    paths.lock().unwrap_or_else(PoisonError::into_inner)
}
