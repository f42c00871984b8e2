//! One student's submission, and the files that belong to it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::archive::{self, Holding};
use super::entry::{ALLOWANCE, Entry, Kind, is_generated, short_enough, without_txt};
use super::student::Student;
use crate::files;
use crate::grade::outcome::{Note, Remedy};
use crate::grade::sandbox::scratch::{FileCopy, Scratch};
use crate::grade::source::{self, Language};

/// A zip file may hold nothing but another, and that one a third.
const MOST_NESTED_ARCHIVES: usize = 3;

pub struct Submission {
    /// The file or folder, as the teacher would write it.
    pub path: PathBuf,
    /// Its name in the class's folder.
    pub name: String,
    /// The name of its file in the feedback, and in a folder of answers.
    pub feedback_name: String,
    /// Its owner, if Canvas or Moodle named one.
    pub student: Option<Student>,
    /// What it holds. The names start inside its own folder.
    pub entries: Vec<Entry>,
}

/// The files of a submission, with its archives unpacked.
#[derive(Default)]
pub struct Opened {
    pub files: Vec<FileCopy>,
    /// What was left out.
    pub notes: Vec<Note>,
    _unpacked: Vec<TempDir>,
}

impl Submission {
    pub fn new(path: PathBuf, student: Option<Student>, entries: Vec<Entry>) -> Submission {
        let name = files::name(&path);
        Submission { path, name, feedback_name: String::new(), student, entries }
    }

    /// What its feedback file is named after. A dot in a student's name does not start an ending.
    pub fn stem(&self) -> String {
        let stem = match self.student {
            Some(_) => self.name.clone(),
            None => files::feedback_stem(&without_txt(Path::new(&self.name))),
        };
        files::name(&short_enough(stem.as_ref()))
    }

    /// The error says why its files cannot be had. Its archives are unpacked only if there is no
    /// source outside them.
    pub fn open(&self, scratch: &Scratch) -> Result<Opened, Note> {
        let mut opened = Opened::default();
        opened.add(&self.entries, Path::new(""))?;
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
        Ok(opened)
    }
}

impl Opened {
    /// Adds the student's own files among the entries, and puts them in `folder`.
    fn add(&mut self, entries: &[Entry], folder: &Path) -> Result<(), Note> {
        let mut files = BTreeMap::new();
        for Entry { name, kind } in entries.iter().filter(|it| !it.name.iter().any(is_generated)) {
            let from = match kind {
                Kind::Folder => continue,
                Kind::Unreadable(why) => return Err(why.clone()),
                Kind::File(from) => Some(from.clone()),
                Kind::Link(link) => link.as_deref().and_then(|link| target_inside(link, name)),
            };
            let shown = name.display();
            match from {
                None => self.notes.push(Note::new(format!(
                    "The link {shown} was left out. Hand in the file itself."
                ))),
                Some(from) => {
                    if files.insert(name.clone(), from).is_some() {
                        let text =
                            format!("There are two files called {shown}. The later was used.");
                        self.notes.push(Note::new(text));
                    }
                }
            }
        }
        let top = common_folder(&files);
        for (name, from) in &files {
            let shorter = without_txt(name);
            let name = if files.contains_key(&shorter) { name } else { &shorter };
            let parts = name.iter().skip(top.iter().count()).map(short_enough);
            let name = folder.join(PathBuf::from_iter(parts));
            self.files.push(FileCopy { from: from.clone(), name });
        }
        self.check_allowance()
    }

    fn unpack_archives(&mut self, scratch: &Scratch) -> Result<(), Note> {
        let archives: Vec<FileCopy> =
            self.files.extract_if(.., |file| archive::is_archive(&file.name)).collect();
        for archive in &archives {
            let unpacked = archive::unpack(archive, Holding::Program, scratch)?;
            self.notes.extend(unpacked.warnings);
            // Several archives may hold files of the same name, so then each gets a folder.
            let folder =
                if archives.len() > 1 { source::stem(&archive.name) } else { String::new() };
            self.add(&unpacked.entries, folder.as_ref())?;
            self._unpacked.push(unpacked.folder);
        }
        Ok(())
    }

    fn check_allowance(&self) -> Result<(), Note> {
        let sizes = self.files.iter().map(|file| file.from.metadata().map_or(0, |it| it.len()));
        if ALLOWANCE.holds(sizes) {
            return Ok(());
        }
        Err(Note::new(format!("The program has {ALLOWANCE}. Remove what it does not need.")))
    }
}

/// The file that a link leads to, if it is in the same submission. `name` is the link's path inside
/// the submission. Any other link could hand the student a file of the teacher's.
fn target_inside(link: &Path, name: &Path) -> Option<PathBuf> {
    let submission = link.ancestors().nth(name.iter().count())?.canonicalize().ok()?;
    link.canonicalize().ok().filter(|target| target.starts_with(submission) && target.is_file())
}

/// The innermost folder that holds all the files. Students often wrap their work in one or two.
fn common_folder(files: &BTreeMap<PathBuf, PathBuf>) -> PathBuf {
    let mut around_the_first = files.keys().take(1).flat_map(|first| first.ancestors().skip(1));
    let holds_all = |folder: &&Path| files.keys().all(|name| name.starts_with(folder));
    around_the_first.find(holds_all).map(Path::to_owned).unwrap_or_default()
}
