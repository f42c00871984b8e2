//! Builds a student's program, plays it as a person would, and tests it against the assignment.
//!
//! There are five stages, each with a folder:
//!
//! 1. `submission` finds each student's files in a folder, a zip file or a course's download.
//! 2. `build` compiles them.
//! 3. `play` starts the program, types answers, and collects what it prints.
//! 4. `score` decides what to play, and gives each item its result.
//! 5. `report` writes the feedback, the class's table and the uploads.
//!
//! `build` and `play` run every process in the `sandbox`.
//!
//! A false `pass` or `fail` costs a student a mark. So whatever is in doubt is `untested`, with the
//! reason and the remedy.

pub mod assignment;
mod build;
mod outcome;
mod parallel;
mod play;
pub mod report;
pub mod sandbox;
mod score;
mod source;
pub mod submission;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, thread};

use assignment::Assignment;
use build::Layout;
pub use build::Toolchains;
use outcome::{Grade, Note, Score};
use report::graded::Graded;
use submission::work::Submission;

/// Programs mostly sleep, so a whole class can be played at once.
const SUBMISSIONS_AT_ONCE: usize = 32;

/// Grades a class, and tells `progress` now and then how many programs are done.
pub fn grade_all<'a>(
    submissions: &'a [Submission],
    assignment: &Assignment,
    toolchains: &Toolchains,
    mut progress: impl FnMut(usize),
) -> io::Result<Vec<Graded<'a>>> {
    let done = AtomicUsize::new(0);
    let grade_and_count = |submission: &'a Submission| {
        let mut grade = grade(submission, assignment, toolchains)
            .unwrap_or_else(|why| Grade::not_built(Score::Untested(why)));
        if assignment.is_custom {
            grade.drop_other_items();
        }
        done.fetch_add(1, Ordering::Relaxed);
        Graded { submission, grade }
    };
    thread::scope(|scope| {
        let work = || parallel::concurrently(submissions, SUBMISSIONS_AT_ONCE, grade_and_count);
        let grading = thread::Builder::new().spawn_scoped(scope, work)?;
        while !grading.is_finished() {
            progress(done.load(Ordering::Relaxed));
            thread::sleep(Duration::from_millis(50));
        }
        grading.join().map_err(|_| io::Error::other("a thread failed"))
    })
}

/// The error says why nothing could be tested.
fn grade(
    submission: &Submission,
    assignment: &Assignment,
    toolchains: &Toolchains,
) -> Result<Grade, Note> {
    let sandbox = toolchains.sandbox;
    let opened = submission.open(&sandbox.scratch)?;
    let mut grade = match Layout::of(&opened.files, assignment) {
        Ok(layout) => {
            let answers = assignment.answers.for_program(&submission.feedback_name);
            let mut grade = match build::build(&layout, assignment, toolchains) {
                Ok(built) => score::test(&built, &layout, assignment, answers, sandbox)?,
                Err(builds) => Grade::not_built(builds),
            };
            score::check_the_tools(&mut grade, &layout, toolchains);
            grade
        }
        Err(why) => Grade::not_built(Score::Untested(why)),
    };
    grade.remarks.extend_from_slice(&opened.notes);
    Ok(grade)
}
