//! One student's hand-in, and the files that belong to it.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::files::{self, Found};
use crate::grade::outcome::{Note, Remedy};
use crate::grade::sandbox::scratch::{FileCopy, Scratch};
use crate::grade::submission::archive::{self, Unpacked};
use crate::grade::submission::download::Student;
use crate::grade::submission::source::{self, Language, SourceFile};

/// Folders that editors and build tools fill, with nothing of the student's own.
const GENERATED: [&str; 5] = ["target", "venv", "node_modules", "__pycache__", "CMakeFiles"];

pub const ALLOWANCE: Allowance = Allowance { files: 1000, mebibytes: 32 };

/// A zip file may hold nothing but another, and that a third.
const MOST_NESTED_ARCHIVES: usize = 3;

/// How many files there may be, and how large they may be together.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub files: usize,
    pub mebibytes: u64,
}

impl Allowance {
    pub fn holds(self, sizes: impl Iterator<Item = u64>) -> bool {
        let (files, bytes) =
            sizes.fold((0, 0), |(files, bytes), size| (files + 1, size.saturating_add(bytes)));
        files <= self.files && bytes <= self.mebibytes << 20
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "more than {} files or {} MiB", self.files, self.mebibytes)
    }
}

pub struct HandIn {
    /// The file or folder, as the teacher would write it.
    pub path: PathBuf,
    /// Its name in the class's folder.
    pub name: String,
    /// The name of its file in the feedback, and in a folder of answers.
    pub feedback_name: String,
    /// Its owner, if Canvas or Moodle named one.
    pub student: Option<Student>,
    /// All its files, with their names inside its own folder.
    pub files: Vec<FileCopy>,
    /// Why its files cannot be had.
    pub fault: Option<Note>,
}

/// The files of a hand-in, once its archives are unpacked.
pub struct Opened {
    pub files: Vec<FileCopy>,
    pub notes: Vec<Note>,
    _archives: Vec<Unpacked>,
}

impl HandIn {
    pub fn new(path: PathBuf, files: Vec<FileCopy>) -> HandIn {
        let (name, student) = (files::name(&path), Student::in_moodle(&path));
        HandIn { path, name, feedback_name: String::new(), student, files, fault: None }
    }

    /// What its feedback file is named after. A student's name may have a dot, and has no ending.
    pub fn stem(&self) -> String {
        match self.student {
            Some(_) => self.name.clone(),
            None => files::feedback_stem(&without_txt(Path::new(&self.name))),
        }
    }

    /// Its archives are unpacked only if it has no source outside them.
    pub fn open(&self, scratch: &Scratch) -> Result<Opened, Note> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let mut opened =
            Opened { files: self.files.clone(), notes: Vec::new(), _archives: Vec::new() };
        for _ in 0..MOST_NESTED_ARCHIVES {
            let is_source = |file| Language::of(file).is_some_and(|it| it != Language::Executable);
            if !opened.files.iter().any(is_source) {
                opened.unpack_archives(scratch)?;
            }
        }
        for file in opened.files.iter().filter(|file| archive::is_archive(&file.name)) {
            let text = format!("The archive {} was not opened.", file.name.display());
            opened.notes.push(Note::new(text).with(Remedy::Unpack));
        }
        opened.check_allowance()?;
        Ok(opened)
    }
}

impl Opened {
    fn unpack_archives(&mut self, scratch: &Scratch) -> Result<(), Note> {
        let archives: Vec<_> =
            self.files.extract_if(.., |it| archive::is_archive(&it.name)).collect();
        for FileCopy { from, name } in &archives {
            let mut unpacked = Unpacked::new(from, ALLOWANCE, scratch).map_err(Note::from)?;
            if let Some((_, fault)) = unpacked.faults.pop() {
                return Err(fault.into());
            }
            self.notes.extend(unpacked.escaping.as_deref().map(Note::left_out));
            // Several archives may hold files of the same name, so then each gets a folder.
            let folder = if archives.len() > 1 { source::stem(name) } else { String::new() };
            let inside = files_of_folder(&files::find(&[unpacked.path()], None));
            let placed =
                |file: FileCopy| FileCopy { name: Path::new(&folder).join(&file.name), ..file };
            self.files.extend(inside.into_iter().map(placed));
            self._archives.push(unpacked);
            self.check_allowance()?;
        }
        Ok(())
    }

    fn check_allowance(&self) -> Result<(), Note> {
        let sizes = self.files.iter().map(|file| file.from.metadata().map_or(0, |it| it.len()));
        match ALLOWANCE.holds(sizes) {
            true => Ok(()),
            false => Err(Note::new(format!(
                "The program has {ALLOWANCE}. Remove what it does not need."
            ))),
        }
    }
}

impl From<archive::ArchiveError> for Note {
    fn from(fault: archive::ArchiveError) -> Note {
        Note::new(fault.to_string()).with(Remedy::Unpack)
    }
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

/// The names start in the innermost folder that holds all the files, since a zip file often adds
/// one.
pub fn files_of_folder(found: &[Found]) -> Vec<FileCopy> {
    let is_own = |found: &&Found| found.path.is_file() && !found.within.iter().any(is_generated);
    let paths: Vec<&Path> = found.iter().filter(is_own).map(|found| &*found.path).collect();
    let mut around_the_first = paths.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    let top = around_the_first.find(|top| paths.iter().all(|path| path.starts_with(top)));
    let copy = |path: &&Path| {
        let renamed = Some(without_txt(path)).filter(|renamed| !renamed.exists());
        let name = renamed.as_deref().unwrap_or(path).strip_prefix(top?).ok()?.to_owned();
        Some(FileCopy { from: path.into(), name })
    };
    paths.iter().filter_map(copy).collect()
}

/// A single file comes with the headers beside it that it includes.
pub fn file_and_headers(path: &Path) -> Vec<FileCopy> {
    let file = FileCopy { from: path.to_owned(), name: without_txt(Path::new(&files::name(path))) };
    let source = SourceFile::read(&file).filter(|source| source.language.is_c_or_cpp());
    let Some(source) = source else { return vec![file] };
    let is_wanted = |header: &&PathBuf| {
        Language::by_name(header) == Some(Language::Header) && source.code.includes(header)
    };
    let beside = files::list(&path.with_file_name(".")).unwrap_or_default();
    let headers = beside.iter().filter(is_wanted).map(|header| FileCopy::under_own_name(header));
    [file].into_iter().chain(headers).collect()
}
