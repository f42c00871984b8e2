//! The names in a download from Canvas, which has no folders.
//!
//! A file is called `NAME_[LATE_]USERID_FILEID_life.c`, or `[LATE_]anon_CODE_FILEID_life.c` if the
//! marking is anonymous. A group's name may end in a number, as in `red_1_101_9001_life.c`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::archive::is_archive;
use super::entry::{Entry, without_txt};
use super::student::{Site, Student, is_number};
use crate::grade::source::{Language, stem};

/// Text or a link that a student typed in has one of these names, and no file id.
const TYPED: [&str; 2] = ["text.html", "link.html"];

/// The length of a UUID, such as `0a1b2c3d-4e5f-4a6b-8c7d-9e0f1a2b3c4d`.
const UUID_LENGTH: usize = 36;

/// What the name of one file says.
#[derive(Clone)]
pub struct Upload {
    pub student: Student,
    file_id: Option<u128>,
    /// The file's name on Canvas.
    pub name: PathBuf,
}

/// For each entry, the upload that it is. All are `None` unless these entries are a download.
pub fn uploads(entries: &[Entry]) -> Vec<Option<Upload>> {
    let is_a_file = |entry: &Entry| entry.is_at_top() && !entry.is_folder();
    let of_entry = |entry: &Entry| {
        if is_a_file(entry) { readings(&entry.name.to_string_lossy()) } else { Vec::new() }
    };
    let readings: Vec<Vec<Upload>> = entries.iter().map(of_entry).collect();
    let usual_digits = usual_digits(&readings);
    let uploads: Vec<Option<Upload>> =
        readings.into_iter().map(|readings| likeliest(readings, usual_digits)).collect();

    // The teacher may have put a few files of her own in the folder.
    let found = uploads.iter().flatten().count();
    let others =
        entries.iter().zip(&uploads).filter(|(it, upload)| it.is_at_top() && upload.is_none());
    if found >= others.count() && are_consistent(uploads.iter().flatten()) {
        return uploads;
    }
    vec![None; entries.len()]
}

/// The ways to read a name. There are several if it has three numbers in a row, since the first may
/// belong to a group's name, or the last to the file's.
fn readings(name: &str) -> Vec<Upload> {
    let parts: Vec<&str> = name.split('_').collect();
    if let ["anon", code, rest @ ..] | ["LATE", "anon", code, rest @ ..] = &parts[..]
        && code.len() == 5
    {
        return Vec::from_iter(upload("anon", code, rest, |_| Site::CanvasAnonymous));
    }
    let mut readings = Vec::new();
    for index in 1..parts.len() {
        if !is_number(parts[index]) {
            if readings.is_empty() {
                continue;
            }
            break;
        }
        let owner = match &parts[..index] {
            [owner @ .., "LATE" | "late"] => owner,
            owner => owner,
        };
        let is_group = matches!(owner, [_, .., last] if is_number(last));
        let site = |file_id| if is_group { Site::CanvasGroup } else { Site::Canvas { file_id } };
        readings.extend(upload(&owner.join("_"), parts[index], &parts[index + 1..], site));
    }
    readings
}

/// `rest` is what follows the student's id.
fn upload(
    name: &str,
    id: &str,
    rest: &[&str],
    site: impl Fn(Option<u128>) -> Site,
) -> Option<Upload> {
    let (file_id, file_name) = match rest {
        [typed] if TYPED.contains(typed) => (None, typed.to_string()),
        [file_id, name @ ..] if is_number(file_id) => (Some(file_id.parse().ok()?), name.join("_")),
        _ => return None,
    };
    let student = Student { name: name.to_owned(), id: id.to_owned(), site: site(file_id) };
    Some(Upload { student, file_id, name: Path::new(&file_name).file_name()?.into() })
}

/// Canvas counts its files up, so the ids in one download have about as many digits. This is that
/// number, going by a name that can only be read in one way.
fn usual_digits(readings: &[Vec<Upload>]) -> Option<u32> {
    readings.iter().filter(|readings| readings.len() == 1).find_map(|only| digits(&only[0]))
}

fn digits(upload: &Upload) -> Option<u32> {
    upload.file_id?.checked_ilog10()
}

/// Prefers a file id of the usual length. After that, a number of one or two digits is more likely
/// a group's than a user's.
fn likeliest(readings: Vec<Upload>, usual_digits: Option<u32>) -> Option<Upload> {
    readings.into_iter().min_by_key(|upload| {
        let is_usual = usual_digits.is_some() && digits(upload) == usual_digits;
        (!is_usual, upload.student.id.len() <= 2)
    })
}

/// In a real download, a user id goes with one student, and a file id with one file. The members
/// of a group may share a file. Names such as `hw_2026_1_ana.c` have the right form, but fail this.
fn are_consistent<'a>(mut uploads: impl Iterator<Item = &'a Upload>) -> bool {
    let mut students = HashMap::new();
    let mut files = HashMap::new();
    uploads.all(|Upload { student, file_id, name }| {
        let is_same_student =
            *students.entry(&student.id).or_insert(&student.name) == &student.name;
        let is_same_file = file_id.is_none_or(|id| *files.entry(id).or_insert(name) == name);
        is_same_student && is_same_file
    })
}

/// Gives one student's files back their own names.
///
/// Canvas renames a second upload of `life.c` to `life-1.c`, but other files still ask for it by
/// its first name. So it gets that name back, unless two files would then have the same one.
pub fn with_own_names(entries: &[Entry]) -> Vec<Entry> {
    let first_name = |entry: &Entry| without_suffix(&without_txt(&without_suffix(&entry.name)));
    let mut own = Vec::new();
    for entry in entries {
        let name = first_name(entry);
        let clashes = |other: &Entry| {
            other.name != entry.name && first_name(other).as_os_str().eq_ignore_ascii_case(&name)
        };
        let is_renamed = name != entry.name && !entries.iter().any(clashes);
        // A data file such as `seed-2.txt` may be meant as it is, so it keeps both names.
        let is_data = Language::by_name(&name).is_none() && !is_archive(&name);
        if !is_renamed || is_data {
            own.push(entry.clone());
        }
        if is_renamed {
            own.push(Entry { name, kind: entry.kind.clone() });
        }
    }
    own
}

/// Canvas adds a small number at first, and a UUID after several uploads.
fn without_suffix(name: &Path) -> PathBuf {
    let stem = stem(name);
    let is_uuid = |text: &str| {
        text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
            && text.chars().all(|character| character == '-' || character.is_ascii_hexdigit())
    };
    let is_suffix = |text: &str| match text.len() {
        1 | 2 => is_number(text),
        UUID_LENGTH => is_uuid(text),
        _ => false,
    };
    let mut dashes = stem.match_indices('-').map(|(index, _)| index);
    let Some(end) = dashes.find(|&index| index > 0 && is_suffix(&stem[index + 1..])) else {
        return name.to_owned();
    };
    let ending = name.extension().map(|ending| format!(".{}", ending.to_string_lossy()));
    format!("{}{}", &stem[..end], ending.unwrap_or_default()).into()
}
