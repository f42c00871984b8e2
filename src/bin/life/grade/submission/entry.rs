//! One file of a folder or a zip file, and the listing of a folder.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::files;
use crate::grade::outcome::Note;
use crate::grade::sandbox::scratch::FileCopy;
use crate::grade::source::{self, Language};

/// Folders that editors and build tools fill, with nothing of the student's own.
const GENERATED: [&str; 5] = ["target", "venv", "node_modules", "__pycache__", "CMakeFiles"];

/// Most file systems allow 255 bytes in a name. This leaves room to add an ending.
const LONGEST_NAME: usize = 200;

/// What one submission may hold.
pub const ALLOWANCE: Allowance = Allowance { files: 1000, mebibytes: 32 };

#[derive(Clone)]
pub struct Entry {
    /// Its path inside the folder or zip file.
    pub name: PathBuf,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    /// The content is at this path.
    File(PathBuf),
    /// A symbolic link is at this path. One in a zip file has no path.
    Link(Option<PathBuf>),
    /// Folders are listed too, so that a student whose folder is empty still gets a row.
    Folder,
    /// The content cannot be had, for this reason.
    Unreadable(Note),
}

/// How many files there may be, and how large they may be together.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub files: usize,
    pub mebibytes: u64,
}

impl Entry {
    /// A path that the teacher named. If it is a link, it is followed.
    pub fn named(path: &Path) -> Entry {
        let kind = match path.metadata() {
            Ok(metadata) if metadata.is_file() => Kind::File(path.to_owned()),
            Ok(_) => Kind::Folder,
            Err(cause) => unreadable(&cause),
        };
        Entry { name: files::name(path).into(), kind }
    }

    pub fn file(&self) -> Option<FileCopy> {
        let Kind::File(from) = &self.kind else { return None };
        Some(FileCopy { from: from.clone(), name: self.name.clone() })
    }

    /// The first part of its name.
    pub fn top(&self) -> &OsStr {
        self.name.iter().next().unwrap_or_default()
    }

    pub fn is_at_top(&self) -> bool {
        self.name.iter().count() == 1
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder)
    }

    /// The same entry, as seen from inside its top folder.
    pub fn below_top(&self) -> Entry {
        Entry { name: self.name.iter().skip(1).collect(), kind: self.kind.clone() }
    }
}

/// Lists a folder down to some depth, without following links. The folder for the feedback is
/// skipped, in case it lies among the programs.
pub fn list(folder: &Path, depth: usize, feedback: Option<&Path>) -> Vec<Entry> {
    let feedback = feedback.and_then(|folder| folder.canonicalize().ok());
    let is_wanted = |found: &DirEntry| {
        let is_feedback = || feedback.is_some() && found.path().canonicalize().ok() == feedback;
        // At the top, `target` may be a student's name.
        let is_skipped = (found.depth() > 1 && is_generated(found.file_name())) || is_feedback();
        !(files::is_litter(found.file_name()) || (found.file_type().is_dir() && is_skipped))
    };
    let to_entry = |found: walkdir::Result<DirEntry>| {
        let (path, kind) = match found {
            Ok(found) if found.file_type().is_dir() => (found.into_path(), Kind::Folder),
            Ok(found) if found.path_is_symlink() => {
                (found.path().to_owned(), Kind::Link(Some(found.into_path())))
            }
            Ok(found) if found.file_type().is_file() => {
                (found.path().to_owned(), Kind::File(found.into_path()))
            }
            // Reading anything else, such as a named pipe, could wait for ever.
            Ok(_) => return None,
            Err(error) => (error.path()?.to_owned(), unreadable(error.io_error()?)),
        };
        Some(Entry { name: path.strip_prefix(folder).ok()?.to_owned(), kind })
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let mut entries: Vec<Entry> =
        walk.into_iter().filter_entry(is_wanted).filter_map(to_entry).collect();
    sort(&mut entries);
    entries
}

/// Sorts by name as people do. The entries of one folder end up next to each other.
pub fn sort(entries: &mut [Entry]) {
    entries.sort_by_cached_key(|entry| {
        Vec::from_iter(entry.name.iter().map(|part| files::natural_order(part.as_ref())))
    });
}

fn unreadable(cause: &std::io::Error) -> Kind {
    Kind::Unreadable(Note::new(format!("The program cannot be read: {cause}. Check its name.")))
}

pub fn is_generated(name: &OsStr) -> bool {
    GENERATED.iter().any(|generated| name == *generated)
}

/// Notepad saves `life.c` as `life.c.txt`, and hides the ending.
pub fn without_txt(name: &Path) -> PathBuf {
    let shorter = name.with_extension("");
    let is_a_source = source::extension(name) == "txt" && Language::by_name(&shorter).is_some();
    if is_a_source { shorter } else { name.to_owned() }
}

/// A zip file can hold longer names than a disk can. Such a name loses some of its middle, so that
/// it keeps its ending.
pub fn short_enough(name: &OsStr) -> PathBuf {
    if name.len() <= LONGEST_NAME {
        return name.into();
    }
    let name = name.to_string_lossy();
    let half = LONGEST_NAME / 2;
    let is_kept = |index: usize| index < half || index + half > name.len();
    let kept = name.char_indices().filter(|(index, _)| is_kept(*index));
    kept.map(|(_, character)| character).collect::<String>().into()
}

impl Allowance {
    pub fn holds(self, sizes: impl IntoIterator<Item = u64>) -> bool {
        let sizes: Vec<u64> = sizes.into_iter().collect();
        let bytes = sizes.iter().copied().fold(0, u64::saturating_add);
        sizes.len() <= self.files && bytes <= self.mebibytes << 20
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "more than {} files or {} MiB", self.files, self.mebibytes)
    }
}
