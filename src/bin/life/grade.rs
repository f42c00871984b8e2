//! Builds a student's program, plays it as a person would, and tests it against the assignment.
//! Its parts, in the order in which they come into play:
//!
//! 1. [`class`] finds the programs, by what [`language`] knows of their sources.
//! 2. [`process`] runs a command in the [`scratch`] folder, and leaves nothing of it behind.
//!    [`slots`] keeps too many from running at once.
//! 3. [`conversation`] types an answer, and listens until the [`reply`] is over.
//! 4. [`build`] compiles a program.
//! 5. [`trial`] starts it afresh for each question, and [`preset`] holds what a menu entry played.
//! 6. [`items`] judges each item of the assignment, and [`report`] puts the [`score`] into words.

mod build;
pub mod class;
mod conversation;
mod items;
mod language;
mod preset;
mod process;
mod reply;
pub mod report;
mod score;
mod scratch;
mod slots;
mod trial;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use life::Size;

use crate::marking::Task;
use class::Program;
pub use score::Grade;
use score::{Item, Score};
use scratch::Scratch;
use trial::Trials;

/// Programs mostly sleep, so a whole class can be played at once.
const PROGRAMS_AT_ONCE: usize = 32;

/// What the teacher asked of every program.
pub struct Brief {
    /// What the steps of a run are marked against.
    pub task: Task,
    pub size: Size,
    /// What to type for another assignment, in place of playing the menu.
    pub input: Option<Vec<u8>>,
    /// Files that every program finds beside its own.
    pub with: Vec<PathBuf>,
}

/// Grades a class, and tells `progress` now and then how many programs are done.
pub fn grade_all(
    programs: &[Program],
    brief: &Brief,
    mut progress: impl FnMut(usize),
) -> io::Result<Vec<Grade>> {
    let scratch = Scratch::new()?;
    let done = AtomicUsize::new(0);
    let grade_and_count = |program: &Program| {
        let grade = grade(program, brief, &scratch);
        done.fetch_add(1, Ordering::Relaxed);
        grade
    };
    thread::scope(|scope| {
        let work = || slots::concurrently(programs, PROGRAMS_AT_ONCE, grade_and_count);
        let grading = thread::Builder::new().spawn_scoped(scope, work)?;
        while !grading.is_finished() {
            progress(done.load(Ordering::Relaxed));
            thread::sleep(Duration::from_millis(50));
        }
        grading.join().map_err(|_| io::Error::other("a thread failed"))
    })
}

fn grade(program: &Program, brief: &Brief, scratch: &Scratch) -> Grade {
    let attempt = || -> io::Result<Grade> {
        let built = match build::build(program, &brief.with, scratch)? {
            Ok(built) => built,
            Err(score) => return Ok(Grade::not_built(score)),
        };
        let trials = Trials { built: &built, brief, scratch, patience: conversation::PATIENCE };
        let grade = items::test_all(&trials)?;
        if process::SEES_READING || brief.input.is_some() || !grade.may_be_impatient() {
            return Ok(grade);
        }
        // Here silence is the only sign of a question, and a slow program is silent too.
        items::test_all(&Trials { patience: 4 * conversation::PATIENCE, ..trials })
    };
    attempt().unwrap_or_else(|cause| {
        let why = format!("This machine could not run the program: {cause}.");
        Grade::new([(Item::Builds, Score::Untested(why))], "The program was not run.")
    })
}
