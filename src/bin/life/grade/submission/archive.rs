//! Unpacking a zip file into the scratch folder, within limits.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::files;
use crate::grade::sandbox::scratch::Scratch;
use crate::grade::submission::download::Student;
use crate::grade::submission::source::extension;
use crate::grade::submission::work::{self as program, Allowance};

/// Only a zip file is opened. The others are known so that their owners are not overlooked.
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

pub const FOR_A_CLASS: Allowance = Allowance { files: 100_000, mebibytes: 2048 };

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

pub struct Unpacked {
    folder: TempDir,
    /// The lone folder at the top of the archive, which is looked through. It may be empty.
    pub top: PathBuf,
    /// The files and folders under `top` that could not be unpacked. Each is now an empty folder.
    pub faults: Vec<(PathBuf, ArchiveError)>,
    /// A name that would lead out of the folder, if there were any. Those files were left out.
    pub escaping: Option<String>,
}

struct Packed {
    index: usize,
    name: PathBuf,
    is_folder: bool,
    size: u64,
}

type Zip = ZipArchive<BufReader<File>>;

pub fn is_archive(name: &Path) -> bool {
    ARCHIVES.contains(&extension(name).as_str())
}

impl Unpacked {
    /// Each file or folder at the top may be another student's. So each has a program's allowance,
    /// and fails by itself.
    pub fn new(
        path: &Path,
        allowance: Allowance,
        scratch: &Scratch,
    ) -> Result<Unpacked, ArchiveError> {
        let zip = ZipArchive::new(BufReader::new(File::open(path)?));
        let mut zip = zip.map_err(|cause| match extension(path).as_str() {
            "zip" => cause.into(),
            _ => ArchiveError::NotZip,
        })?;
        let (entries, escaping) = list(&zip)?;
        let top = lone_folder(&entries).unwrap_or_default();
        let mut parts: BTreeMap<PathBuf, Vec<Packed>> = BTreeMap::new();
        for entry in entries {
            let part = entry.name.iter().take(top.iter().count() + 1).collect();
            parts.entry(part).or_default().push(entry);
        }
        // Such a part is not unpacked, so it should not cost the others their turn.
        let is_allowed = |part: &[Packed]| program::ALLOWANCE.holds(sizes(part));
        let allowed = parts.values().filter(|part| is_allowed(part));
        if !allowance.holds(allowed.flat_map(|part| sizes(part))) {
            return Err(ArchiveError::TooLarge(allowance));
        }

        let (folder, mut faults) = (scratch.folder_with(&[])?, Vec::new());
        for (name, part) in parts {
            let unpacked = match is_allowed(&part) {
                true => part.iter().try_for_each(|it| unpack(&mut zip, it, folder.path(), scratch)),
                false => Err(ArchiveError::TooLarge(program::ALLOWANCE)),
            };
            if let Err(fault) = unpacked {
                let place = folder.path().join(&name);
                let _ = std::fs::remove_file(&place).or_else(|_| std::fs::remove_dir_all(&place));
                let _ = scratch.create_folder(&place);
                faults.push((files::name(&name).into(), fault));
            }
        }
        Ok(Unpacked { folder, top, faults, escaping })
    }

    /// Where the content of `top` now is.
    pub fn path(&self) -> PathBuf {
        self.folder.path().join(&self.top)
    }
}

fn sizes(entries: &[Packed]) -> impl Iterator<Item = u64> {
    entries.iter().filter(|entry| !entry.is_folder).map(|entry| entry.size)
}

/// The entries that are worth unpacking, and a name that would leave the folder.
fn list(zip: &Zip) -> Result<(Vec<Packed>, Option<String>), ArchiveError> {
    let (mut entries, mut escaping) = (Vec::new(), None);
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        let Some(whole_name) = entry.enclosed_name() else {
            escaping = Some(String::from_utf8_lossy(entry.name_raw()).into_owned());
            continue;
        };
        // Of what is left out, the folder that it lies in is kept, since that may be a student's.
        let is_wanted =
            |part: &&std::ffi::OsStr| !files::is_litter(part) && !program::is_generated(part);
        let mut name: PathBuf = whole_name.iter().take_while(is_wanted).collect();
        let is_folder = entry.is_dir() || entry.is_symlink() || name != whole_name;
        if entry.is_symlink() && name == whole_name {
            name.pop();
        }
        if !name.as_os_str().is_empty() {
            entries.push(Packed { index, name, is_folder, size: entry.size() });
        }
    }
    Ok((entries, escaping))
}

/// Moodle's folder for the only student of a class is not looked through, since it has the name.
fn lone_folder(entries: &[Packed]) -> Option<PathBuf> {
    let first = PathBuf::from(entries.first()?.name.iter().next()?);
    let is_inside =
        |entry: &Packed| entry.name.starts_with(&first) && (entry.is_folder || entry.name != first);
    (entries.iter().all(is_inside) && Student::in_moodle(&first).is_none()).then_some(first)
}

fn unpack(
    zip: &mut Zip,
    entry: &Packed,
    folder: &Path,
    scratch: &Scratch,
) -> Result<(), ArchiveError> {
    let place = folder.join(&entry.name);
    if entry.is_folder {
        return Ok(scratch.create_folder(&place)?);
    }
    // The stated size was checked against the limits, so it has to be true.
    match scratch.write(&place, zip.by_index(entry.index)?.take(entry.size + 1))? {
        written if written == entry.size => Ok(()),
        _ => Err(io::Error::other("a file has another size than it states").into()),
    }
}
