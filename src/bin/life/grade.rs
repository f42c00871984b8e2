//! Builds a student's program, plays it as a person would, and tests it against the assignment.
//!
//! A false `pass` or `fail` costs a student a mark, so whatever is in doubt is `untested`, with the
//! reason and the remedy.

mod build;
mod outcome;
mod parallel;
mod play;
pub mod report;
mod sandbox;
mod score;
pub mod submission;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, thread};

use life::Size;

use crate::marking::Task;
use crate::text::listed;
use build::NotBuilt;
use outcome::{Grade, Note, Remedy, Score};
use play::conversation;
use play::trial::Trials;
pub use report::points::Worth;
use report::table::Graded;
use sandbox::process;
pub use sandbox::process::become_program_if_asked;
pub use sandbox::scratch::Scratch;
use submission::source;
pub use submission::work::HandIn;

/// Programs mostly sleep, so a whole class can be played at once.
const PROGRAMS_AT_ONCE: usize = 32;

/// In a folder of answers, this file is for the programs that have none of their own.
pub const DEFAULT_ANSWERS: &str = "default.txt";

/// What the teacher asked of every program.
pub struct Brief {
    /// What the steps of a run are marked against.
    pub task: Task,
    pub size: Size,
    /// The programs do not have our menu, and only `builds` and `rules` are tested.
    pub is_another_assignment: bool,
    pub answers: Answers,
    pub arguments: Vec<OsString>,
    /// The name of the file to start from.
    pub main: Option<PathBuf>,
    /// Files that every program finds beside its own.
    pub with: Vec<PathBuf>,
}

/// The lines to type for another assignment.
pub enum Answers {
    None,
    ForAll(Vec<String>),
    /// Each file's lines are kept under its name, in small letters.
    ForEach {
        folder: PathBuf,
        files: HashMap<String, Vec<String>>,
    },
}

impl Brief {
    /// The teacher's own file, if that is the one to start from.
    fn driver(&self) -> Option<&Path> {
        let name = Path::new(self.main.as_ref()?.file_name()?);
        self.with.iter().map(PathBuf::as_path).find(|given| source::is_named(given, name))
    }

    fn is_the_teachers(&self, file: &Path) -> bool {
        self.with.iter().any(|given| given.canonicalize().ok() == file.canonicalize().ok())
    }

    fn answers_for(&self, hand_in: &HandIn) -> &[String] {
        match &self.answers {
            Answers::None => &[],
            Answers::ForAll(lines) => lines,
            Answers::ForEach { files, .. } => {
                let own = files.get(&hand_in.feedback_name.to_lowercase());
                own.or(files.get(DEFAULT_ANSWERS)).map_or(&[], Vec::as_slice)
            }
        }
    }
}

/// Grades a class, and tells `progress` now and then how many programs are done.
pub fn grade_all<'a>(
    hand_ins: &'a [HandIn],
    brief: &Brief,
    scratch: &Scratch,
    mut progress: impl FnMut(usize),
) -> io::Result<Vec<Graded<'a>>> {
    let done = AtomicUsize::new(0);
    let grade_and_count = |hand_in: &HandIn| {
        let grade = grade(hand_in, brief, scratch);
        done.fetch_add(1, Ordering::Relaxed);
        grade
    };
    let grades = thread::scope(|scope| {
        let work = || parallel::concurrently(hand_ins, PROGRAMS_AT_ONCE, grade_and_count);
        let grading = thread::Builder::new().spawn_scoped(scope, work)?;
        while !grading.is_finished() {
            progress(done.load(Ordering::Relaxed));
            thread::sleep(Duration::from_millis(50));
        }
        grading.join().map_err(|_| io::Error::other("a thread failed"))
    })?;
    Ok(hand_ins.iter().zip(grades).map(|(hand_in, grade)| Graded { hand_in, grade }).collect())
}

fn grade(hand_in: &HandIn, brief: &Brief, scratch: &Scratch) -> Grade {
    let mut remarks = Vec::new();
    let mut grade = match build_and_test(hand_in, brief, scratch, &mut remarks) {
        Ok(grade) => grade,
        Err(NotBuilt::Refused(builds)) => Grade::not_built(builds),
        Err(NotBuilt::Machine(cause)) => {
            let mut why = format!("This machine could not start the program: {cause}.");
            if cause.kind() == io::ErrorKind::NotFound {
                why += " If it is a script, the interpreter that its first line names is not here.";
            }
            Grade::not_built(Score::Untested(Note::new(why).with(Remedy::Install)))
        }
    };
    grade.remarks.append(&mut remarks);
    if brief.is_another_assignment {
        grade.drop_other_items();
    }
    grade
}

fn build_and_test(
    hand_in: &HandIn,
    brief: &Brief,
    scratch: &Scratch,
    remarks: &mut Vec<Note>,
) -> Result<Grade, NotBuilt> {
    let mut opened = hand_in.open(scratch)?;
    remarks.append(&mut opened.notes);
    let built = build::build(&opened.files, brief, scratch)?;
    let trials = Trials {
        built: &built,
        brief,
        scratch,
        patience: conversation::PATIENCE,
        weight: built.weight,
    };
    let grade = if brief.is_another_assignment {
        score::test_other_assignment(trials, brief.answers_for(hand_in))?
    } else {
        match score::test_assignment(trials)? {
            // Here silence is the only sign of a question, and a slow program is silent too.
            grade if !process::SEES_READING && grade.may_be_impatient() => {
                score::test_assignment(Trials { patience: 4 * trials.patience, ..trials })?
            }
            grade => grade,
        }
    };
    let used = built.stand_ins.used();
    if !used.is_empty() {
        remarks.push(Note::new(format!(
            "This machine does not run Windows, so it stood in for {}.",
            listed(used, "and")
        )));
    }
    Ok(grade)
}
