//! Unpacks a zip file into the scratch folder, within limits.
//!
//! Each file is saved under its number, and its name stays in memory. So no name in a zip file can
//! reach outside the folder, be too long for the disk, or clash with a folder's.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::ZipArchive;
use zip::result::ZipError;

use super::entry::{self, ALLOWANCE, Allowance, Entry, Kind, is_generated};
use super::moodle;
use crate::files;
use crate::grade::outcome::{Note, Remedy};
use crate::grade::sandbox::scratch::{FileCopy, Scratch};
use crate::grade::source::extension;

/// Only a zip file is opened. The others are known so that their owners still get a row.
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

const MOST_WARNINGS: usize = 10;

const CLASS_ALLOWANCE: Allowance = Allowance { files: 100_000, mebibytes: 2048 };

/// What a folder or an archive holds.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Holding {
    Class,
    Program,
}

/// Each message is for the student who packed the archive.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("The archive is not a zip file. Hand in a .zip, or the files themselves.")]
    NotZip,
    #[error(
        "The zip file cannot be unpacked: {0}. Pack it again, with no password, and hand that in."
    )]
    Damaged(#[from] ZipError),
    #[error("The zip file cannot be unpacked: {0}. Pack it again, and hand that in.")]
    Unreadable(#[from] io::Error),
    #[error("The zip file holds {0}. Leave out what the program does not need.")]
    TooLarge(Allowance),
}

impl From<ArchiveError> for Note {
    fn from(error: ArchiveError) -> Note {
        match error {
            ArchiveError::Unreadable(cause) if cause.kind() == io::ErrorKind::StorageFull => {
                cause.into()
            }
            _ => Note::new(error.to_string()).with(Remedy::Unpack),
        }
    }
}

pub struct Unpacked {
    pub entries: Vec<Entry>,
    /// If everything in the archive lies in one folder, this is its name, and the entries' names
    /// start inside it. Otherwise it is empty.
    pub top: PathBuf,
    /// Which files were left out, and why.
    pub warnings: Vec<Note>,
    /// The files are in here.
    pub folder: TempDir,
}

/// An entry that has not been unpacked yet.
struct Packed {
    entry: Entry,
    index: usize,
    size: u64,
}

type Zip = ZipArchive<BufReader<File>>;

pub fn is_archive(name: &Path) -> bool {
    ARCHIVES.contains(&extension(name).as_str())
}

/// Each file or folder at the top may be another student's. So each gets a submission's allowance,
/// and if it cannot be unpacked, the others still are.
pub fn unpack(
    archive: &FileCopy,
    holding: Holding,
    scratch: &Scratch,
) -> Result<Unpacked, ArchiveError> {
    let mut zip = match ZipArchive::new(BufReader::new(File::open(&archive.from)?)) {
        Err(_) if extension(&archive.name) != "zip" => return Err(ArchiveError::NotZip),
        opened => opened?,
    };
    let (all, warnings) = list(&zip)?;
    let top = lone_folder(&all).unwrap_or_default();
    let parts = by_top_name(all, &top, holding);

    // A part that is too large is not unpacked, so it does not count against the others.
    let fits = |part: &[Packed]| ALLOWANCE.holds(sizes(part));
    let total = parts.iter().filter(|part| fits(part)).flat_map(|part| sizes(part));
    let allowance = if holding == Holding::Class { CLASS_ALLOWANCE } else { ALLOWANCE };
    if !allowance.holds(total) {
        return Err(ArchiveError::TooLarge(allowance));
    }

    let folder = scratch.new_folder()?;
    let mut entries = Vec::new();
    for part in parts {
        let is_too_large = !fits(&part);
        for Packed { mut entry, index, size } in part {
            if let Kind::File(path) = &mut entry.kind {
                *path = folder.path().join(index.to_string());
                let saved = if is_too_large {
                    Err(ArchiveError::TooLarge(ALLOWANCE))
                } else {
                    save(&mut zip, index, size, path, scratch)
                };
                if let Err(error) = saved {
                    entry.kind = Kind::Unreadable(error.into());
                }
            }
            entries.push(entry);
        }
    }
    entry::sort(&mut entries);
    Ok(Unpacked { entries, top, warnings, folder })
}

fn list(zip: &Zip) -> Result<(Vec<Packed>, Vec<Note>), ArchiveError> {
    let mut all = Vec::new();
    // The zip crate shows only the last of several entries with one name, as unzip would leave it.
    let twice = "The zip file has several files of one name, and only the last was used.";
    let mut warnings = Vec::from_iter(zip.has_duplicate_names().then(|| Note::new(twice)));
    for index in 0..zip.len() {
        let file = zip.by_index_data(index)?;
        let Some(name) = file.enclosed_name() else {
            let name = life::format::decode(file.name_raw());
            let why = "since that name would leave its folder";
            warnings.push(Note::new(format!("The zip file's {name} was left out, {why}.")));
            continue;
        };
        let kind = if file.is_dir() {
            Kind::Folder
        } else if file.is_symlink() {
            Kind::Link(None)
        } else {
            Kind::File(PathBuf::new())
        };
        let entry = cut_at(Entry { name, kind }, |_, part| files::is_litter(part));
        all.extend(entry.map(|entry| Packed { entry, index, size: file.size() }));
    }
    warnings.truncate(MOST_WARNINGS);
    Ok((all, warnings))
}

/// Groups the entries by the first part of their names below `top`.
fn by_top_name(all: Vec<Packed>, top: &Path, holding: Holding) -> Vec<Vec<Packed>> {
    // At the top of a class, `target` may be a student's name.
    let is_skipped =
        |depth, part: &OsStr| is_generated(part) && (depth > 0 || holding == Holding::Program);
    let mut parts: BTreeMap<PathBuf, Vec<Packed>> = BTreeMap::new();
    for packed in all {
        let has_top = !top.as_os_str().is_empty();
        let entry = if has_top { packed.entry.below_top() } else { packed.entry };
        if let Some(entry) = cut_at(entry, is_skipped) {
            parts.entry(entry.top().into()).or_default().push(Packed { entry, ..packed });
        }
    }
    parts.into_values().collect()
}

/// If a part of the entry's name is to be skipped, only the folder around that part is kept. It
/// may be a student's, who should still get a row.
fn cut_at(entry: Entry, is_skipped: impl Fn(usize, &OsStr) -> bool) -> Option<Entry> {
    let kept = entry.name.iter().enumerate().take_while(|(depth, part)| !is_skipped(*depth, part));
    let name: PathBuf = kept.map(|(_, part)| part).collect();
    let kind = if name == entry.name { entry.kind } else { Kind::Folder };
    (!name.as_os_str().is_empty()).then_some(Entry { name, kind })
}

/// The folder that holds everything, if there is one. Moodle's folder for the only student of a
/// class does not count, since the student's name would be lost.
fn lone_folder(all: &[Packed]) -> Option<PathBuf> {
    let first = &all.first()?.entry;
    let is_inside =
        |entry: &Entry| entry.top() == first.top() && (entry.is_folder() || !entry.is_at_top());
    let is_lone = all.iter().all(|packed| is_inside(&packed.entry));
    (is_lone && moodle::owner(first.top()).is_none()).then(|| first.top().into())
}

fn sizes(part: &[Packed]) -> impl Iterator<Item = u64> {
    part.iter().filter(|packed| !packed.entry.is_folder()).map(|packed| packed.size)
}

fn save(
    zip: &mut Zip,
    index: usize,
    size: u64,
    path: &Path,
    scratch: &Scratch,
) -> Result<(), ArchiveError> {
    // The limits were checked against the size that the zip file states, so that has to be true.
    let written = scratch.write(path, zip.by_index(index)?.take(size + 1))?;
    if written != size {
        return Err(io::Error::other("a file has another size than it states").into());
    }
    Ok(())
}
