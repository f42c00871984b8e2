//! Sorts what the teacher named into one submission for each student.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub use super::archive::Holding;
use super::entry::{self, Entry, Kind, without_txt};
use super::student::{Site, Student};
use super::work::Submission;
use super::{archive, canvas, guess, moodle};
use crate::files;
use crate::grade::assignment::Assignment;
use crate::grade::sandbox::scratch::{FileCopy, Scratch};
use crate::grade::source::{Language, SourceFile};
use crate::text::counted;

#[derive(Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    /// Tells the teacher how each path was taken, and what was left out.
    pub notes: Vec<String>,
    _unpacked: Vec<TempDir>,
}

pub struct Sorter<'a> {
    /// What each folder or zip file holds, if the teacher said so with `--as`.
    pub holding: Option<Holding>,
    /// The folder for the feedback, which is skipped.
    pub feedback: Option<&'a Path>,
    pub assignment: &'a Assignment,
    pub scratch: &'a Scratch,
}

impl Sorter<'_> {
    pub fn sort(&self, paths: &[PathBuf]) -> Class {
        let mut class = Class::default();
        for path in paths {
            let is_an_archive = path.is_file() && archive::is_archive(path);
            if path.is_dir() {
                self.add_listing(&mut class, path, path, self.list(path));
            } else if is_an_archive && self.holding != Some(Holding::Program) {
                self.add_archive(&mut class, path);
            } else {
                let beside = entry::list(&path.with_file_name("."), 1, None);
                class.add_file(path.clone(), Entry::named(path), &beside);
            }
        }
        let names = files::feedback_names(class.submissions.iter().map(Submission::stem));
        for (submission, name) in class.submissions.iter_mut().zip(names) {
            submission.feedback_name = name;
        }
        class
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        entry::list(folder, usize::MAX, self.feedback)
    }

    fn add_archive(&self, class: &mut Class, path: &Path) {
        match archive::unpack(&FileCopy::under_own_name(path), Holding::Class, self.scratch) {
            Ok(unpacked) => {
                for warning in unpacked.warnings {
                    class.notes.push(format!("warning: {}: {}", path.display(), warning.text));
                }
                self.add_listing(class, path, &path.join(unpacked.top), unpacked.entries);
                class._unpacked.push(unpacked.folder);
            }
            Err(error) => {
                let entry = Entry { name: PathBuf::new(), kind: Kind::Unreadable(error.into()) };
                class.add_one(path.to_owned(), vec![entry]);
            }
        }
    }

    /// `path` is the folder or zip file that was named, and the entries' names start in `inside`.
    fn add_listing(&self, class: &mut Class, path: &Path, inside: &Path, entries: Vec<Entry>) {
        let main = self.assignment.main.as_deref();
        let holding = self.holding.unwrap_or_else(|| guess::holding(path, &entries, main));
        let before = class.submissions.len();
        if holding == Holding::Class {
            let entries = self.with_top_links_followed(&entries);
            let others = class.add_download(inside, entries);
            self.add_each_at_top(class, inside, &others);
        }
        let count = class.submissions.len() - before;

        // An archive with no program in it still gets a row, so that its owner is not overlooked.
        let taken_as = if holding == Holding::Program || (count == 0 && path.is_file()) {
            class.add_one(path.to_owned(), entries);
            "one program; if it is a class, add --as class".to_owned()
        } else if count > 0 {
            let programs = counted(count, "program");
            format!("a class of {programs}; if it is one program, add --as program")
        } else {
            return;
        };
        if self.holding.is_none() {
            class.notes.push(format!("note: {} is taken as {taken_as}", path.display()));
        }
    }

    /// A link at the top of a class's folder is the teacher's way of gathering the submissions.
    fn with_top_links_followed(&self, entries: &[Entry]) -> Vec<Entry> {
        let mut followed = Vec::new();
        for entry in entries {
            match &entry.kind {
                Kind::Link(Some(link)) if entry.is_at_top() => {
                    followed.push(Entry::named(link));
                    let inside = if link.is_dir() { self.list(link) } else { Vec::new() };
                    let moved = |it: Entry| Entry { name: entry.name.join(&it.name), ..it };
                    followed.extend(inside.into_iter().map(moved));
                }
                _ => followed.push(entry.clone()),
            }
        }
        followed
    }

    /// Each folder at the top is one student's, and so is each file.
    fn add_each_at_top(&self, class: &mut Class, inside: &Path, entries: &[Entry]) {
        let is_loose = |entry: &Entry| entry.is_at_top() && !entry.is_folder();
        let in_one_folder =
            |a: &Entry, b: &Entry| a.top() == b.top() && !is_loose(a) && !is_loose(b);
        for group in entries.chunk_by(in_one_folder) {
            let first = &group[0];
            let path = inside.join(first.top());
            if !is_loose(first) {
                class.add_one(path, group.iter().map(Entry::below_top).collect());
            } else if !first.file().is_some_and(|file| self.assignment.is_the_teachers(&file.from))
            {
                class.add_file(path, first.clone(), entries);
            }
        }
    }
}

impl Class {
    fn add_one(&mut self, path: PathBuf, entries: Vec<Entry>) {
        let student = path.file_name().and_then(moodle::owner).map(|owner| owner.student);
        self.submissions.push(Submission::new(path, student, entries));
    }

    /// A single file comes with the headers beside it that it includes.
    fn add_file(&mut self, path: PathBuf, entry: Entry, beside: &[Entry]) {
        let file = entry.file().map(|file| FileCopy { name: without_txt(&file.name), ..file });
        let source = file.as_ref().and_then(SourceFile::read);
        let is_a_program = source.as_ref().is_some_and(|it| it.language != Language::Header);
        let is_another_file = file.is_some() && !is_a_program && !archive::is_archive(&entry.name);
        if is_another_file || entry.is_folder() {
            let why = "it is no source file, and no executable for this system";
            return self.notes.push(format!("note: skipped {}: {why}", path.display()));
        }
        let mut entries = vec![entry];
        if let Some(source) = source.filter(|source| source.language.is_c_or_cpp()) {
            let is_included = |header: &&Entry| {
                header.is_at_top()
                    && Language::by_name(&header.name) == Some(Language::Header)
                    && source.code.includes(&header.name)
            };
            entries.extend(beside.iter().filter(is_included).cloned());
        }
        self.add_one(path, entries);
    }

    /// Adds the entries that Canvas or Moodle named to their students, and returns the others.
    fn add_download(&mut self, inside: &Path, entries: Vec<Entry>) -> Vec<Entry> {
        let mut students: Vec<Submission> = Vec::new();
        let mut others = Vec::new();
        let uploads = canvas::uploads(&entries);
        for (entry, upload) in entries.into_iter().zip(uploads) {
            if let Some(owner) = moodle::owner(entry.top()) {
                let own = owner.is_upload.then(|| owner.own_entry(&entry));
                let path = inside.join(&owner.folder);
                submission_of(&mut students, owner.student, path).entries.extend(own);
            } else if let Some(canvas::Upload { student, name, .. }) = upload {
                let path = inside.join(format!("{}_{}", student.name, student.id));
                submission_of(&mut students, student, path).entries.push(Entry { name, ..entry });
            } else {
                others.push(entry);
            }
        }
        for submission in &mut students {
            if submission.student.as_ref().is_some_and(|student| student.site != Site::Moodle) {
                submission.entries = canvas::with_own_names(&submission.entries);
            }
        }
        self.submissions.append(&mut students);
        others
    }
}

/// Finds a student's submission, or starts one at `path`.
fn submission_of(all: &mut Vec<Submission>, student: Student, path: PathBuf) -> &mut Submission {
    let is_theirs = |it: &Submission| it.student.as_ref().is_some_and(|it| it.id == student.id);
    let index = all.iter().rposition(is_theirs).unwrap_or(all.len());
    if index == all.len() {
        all.push(Submission::new(path, Some(student), Vec::new()));
    }
    &mut all[index]
}
