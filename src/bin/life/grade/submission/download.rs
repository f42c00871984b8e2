//! The names that Canvas and Moodle give to the work in a class's download.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::files;
use crate::grade::sandbox::scratch::FileCopy;
use crate::grade::submission::archive::is_archive;
use crate::grade::submission::source::{Language, stem};
use crate::grade::submission::work::without_txt;

#[derive(Clone, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    pub id: String,
}

impl Student {
    /// The owner of a folder such as `Ana Lima_201_assignsubmission_file_`.
    pub fn in_moodle(path: &Path) -> Option<Student> {
        let folder = files::name(path);
        let (name, id) = folder.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        is_number(id).then(|| Student { name: name.to_owned(), id: id.to_owned() })
    }
}

/// One file from Canvas, such as `limaana_LATE_101_9001_life.c`.
pub struct Upload {
    pub student: Student,
    /// Canvas counts files up, so a later upload has a higher number. Typed text has none.
    file_id: Option<u128>,
    /// Where it is, and the name that the student gave it.
    pub file: FileCopy,
}

impl Upload {
    fn of(path: &Path) -> Option<Upload> {
        let whole = files::name(path);
        let parts: Vec<&str> = whole.split('_').collect();
        let (owner, rest) = parts.split_at((1..parts.len()).find(|&at| is_number(parts[at]))?);
        let (id, file_id, name) = match rest {
            [id, typed @ ("text.html" | "link.html")] => (id, None, (*typed).to_owned()),
            [id, file_id, name @ ..] => (id, Some(file_id.parse().ok()?), name.join("_")),
            _ => return None,
        };
        let owner =
            owner.strip_suffix(&["LATE"]).or(owner.strip_suffix(&["late"])).unwrap_or(owner);
        let student = Student { name: owner.join("_"), id: (*id).to_owned() };
        let file = FileCopy { from: path.to_owned(), name: Path::new(&name).file_name()?.into() };
        Some(Upload { student, file_id, file })
    }
}

/// Each student's uploads, if these files are a download from Canvas. Names such as
/// `hw_2026_1_ana.c` have the same form, but share what would be the number of the file.
pub fn from_canvas(paths: &[&Path]) -> Option<Vec<Vec<Upload>>> {
    let (mut file_ids, mut students) = (HashSet::new(), Vec::<Vec<Upload>>::new());
    for path in paths {
        let upload = Upload::of(path)?;
        if upload.file_id.is_some_and(|id| !file_ids.insert(id)) {
            return None;
        }
        match students.iter_mut().find(|uploads| uploads[0].student.id == upload.student.id) {
            Some(uploads) => uploads.push(upload),
            None => students.push(vec![upload]),
        }
    }
    (!students.is_empty()).then_some(students)
}

/// One student's files under their own names.
///
/// Canvas makes `life-2.c` of the third `life.c`. Other code asks for a source by its first name,
/// so the latest takes that. But `seed-2.txt` may be meant as it is, and so keeps both names.
pub fn own_files(mut uploads: Vec<Upload>) -> Vec<FileCopy> {
    uploads.sort_by_key(|upload| std::cmp::Reverse(upload.file_id));
    let (mut files, mut second_names) = (Vec::new(), Vec::new());
    for Upload { file, .. } in uploads {
        let first_name = without_copy_number(&without_txt(&without_copy_number(&file.name)));
        let renamed = FileCopy { name: first_name, ..file.clone() };
        if Language::by_name(&renamed.name).is_some() || is_archive(&renamed.name) {
            files.push(renamed);
        } else {
            files.push(file);
            second_names.push(renamed);
        }
    }
    files.append(&mut second_names);
    let mut taken = HashSet::new();
    files.retain(|file| taken.insert(file.name.to_string_lossy().to_lowercase()));
    files
}

fn without_copy_number(name: &Path) -> PathBuf {
    let (whole, stem) = (files::name(name), stem(name));
    match stem.rsplit_once('-') {
        Some((start, number)) if is_number(number) && number.len() <= 2 && !start.is_empty() => {
            format!("{start}{}", &whole[stem.len()..]).into()
        }
        _ => name.to_owned(),
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
