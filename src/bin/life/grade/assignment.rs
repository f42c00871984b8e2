//! What the teacher asked of every program, as the command line describes it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use life::Size;

use crate::grade::source;
use crate::marking::Task;

/// In a folder of answers, this file is for the programs that have none of their own.
pub const DEFAULT_ANSWERS: &str = "default.txt";

pub struct Assignment {
    /// What the steps of a run are marked against.
    pub task: Task,
    pub size: Size,
    /// This is another course's assignment. Its programs do not have our menu, so only `builds`,
    /// `rules` and `edges` are tested.
    pub is_custom: bool,
    pub answers: Answers,
    pub arguments: Vec<OsString>,
    /// The name of the file to start from.
    pub main: Option<PathBuf>,
    /// The teacher's files, which every program finds beside its own.
    pub with: Vec<PathBuf>,
}

/// The lines to type for a custom assignment.
pub enum Answers {
    None,
    ForAll(Vec<String>),
    ForEach {
        folder: PathBuf,
        /// The lines of each file in the folder, by the file's name in lower case.
        files: HashMap<String, Vec<String>>,
    },
}

impl Assignment {
    /// The teacher's file that has the `main`, if the programs start from one.
    pub fn driver(&self) -> Option<&Path> {
        let name = Path::new(self.main.as_ref()?.file_name()?);
        self.with.iter().map(PathBuf::as_path).find(|given| source::is_named(given, name))
    }

    pub fn is_the_teachers(&self, file: &Path) -> bool {
        self.with.iter().any(|given| given.canonicalize().ok() == file.canonicalize().ok())
    }
}

impl Answers {
    /// The lines for the program whose feedback file has this name.
    pub fn for_program(&self, feedback_name: &str) -> &[String] {
        match self {
            Answers::None => &[],
            Answers::ForAll(lines) => lines,
            Answers::ForEach { files, .. } => {
                let own = files.get(&feedback_name.to_lowercase());
                own.or(files.get(DEFAULT_ANSWERS)).map_or(&[], Vec::as_slice)
            }
        }
    }
}
