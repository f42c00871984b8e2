//! The names in a download from Moodle.
//!
//! Each student has a folder such as `Ana Lima_201_assignsubmission_file`. If the teacher chose not
//! to have folders, each file has that in front of its name instead.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::entry::Entry;
use super::student::{Site, Student, is_number};

const MARK: &str = "_assignsubmission_";

/// What a name at the top of the download says.
pub struct Owner {
    pub student: Student,
    /// The student's folder, or the name that it would have.
    pub folder: String,
    /// The file's own name, in a download without folders. Otherwise it is empty.
    file_name: String,
    /// Moodle also lists text that was typed in, which is no part of the program.
    pub is_upload: bool,
}

pub fn owner(name: &OsStr) -> Option<Owner> {
    let whole = name.to_string_lossy();
    let (start, rest) = whole.split_once(MARK)?;
    let (name, id) = start.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let (kind, file_name) = rest.split_once('_').unwrap_or((rest, ""));
    let folder =
        if file_name.is_empty() { whole.to_string() } else { [start, MARK, kind].concat() };
    Some(Owner {
        student: Student { name: name.to_owned(), id: id.to_owned(), site: Site::Moodle },
        folder,
        file_name: file_name.to_owned(),
        is_upload: kind != "onlinetext",
    })
}

impl Owner {
    /// The entry under the name that the student gave it.
    pub fn own_entry(&self, entry: &Entry) -> Entry {
        let below = entry.below_top();
        let start = PathBuf::from(&self.file_name);
        Entry { name: start.file_name().into_iter().chain(&below.name).collect(), ..below }
    }
}
