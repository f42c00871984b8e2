//! `life check`: marks what students' programs printed.
//!
//! No two programs print alike, so no layout is built in. Several readings of a file are proposed,
//! and Life itself says which is meant. Each stage uses only those before it:
//!
//! 1. [`screens`] turns bytes into lines of symbols.
//! 2. [`layout`] proposes which symbols are cells, and finds the rows.
//! 3. [`boards`] proposes where the boards begin and end.
//! 4. [`steps`] sorts them into runs, and verifies each step.
//! 5. [`search`] makes a [`reading`] of each proposal, and keeps those that are most like Life.
//! 6. [`diagnosis`] looks for a mistake that gives just what was printed.
//! 7. [`verdict`] decides, unless there is [`doubt`], and [`report`] puts it into words.
//!
//! The readers of seed files are apart from all this, though some names are alike: they read one
//! board, and have no steps to tell them whether they read it rightly.

mod assignment;
mod boards;
mod diagnosis;
mod doubt;
mod feedback;
mod layout;
mod outputs;
mod reading;
mod report;
mod screens;
mod search;
mod steps;
mod tally;
mod task;
mod unreadable;
mod verdict;

use std::io::{self, Write};

use rayon::prelude::*;

use crate::args::Check;
use crate::error::Error;
use crate::files;
use crate::terminal::{self, Progress};
use feedback::Feedback;
use outputs::Output;
use report::Report;
use task::Task;
use verdict::Verdict;

/// Outputs are marked side by side, but only so many, since each may be very large.
const MOST_AT_ONCE: usize = 4;

/// Reports on every output, and returns whether all are right.
pub fn run(options: &Check) -> Result<bool, Error> {
    let task = Task::new(options)?;
    let mut outputs = outputs::find(&options.outputs, options.feedback.as_deref());
    let feedback = options
        .feedback
        .as_deref()
        .map(|folder| Feedback::reserve(folder, &outputs, options.force))
        .transpose()?;

    let mut progress = Progress::new(outputs.len() as u64, "Output");
    let mark = |output: Output| {
        let judge = || Verdict::on(&files::read(&output.path)?, &task);
        Report::new(&output.path, output.fault.map_or_else(judge, Err))
    };
    let mut reports = Vec::new();
    while !outputs.is_empty() {
        progress.show(reports.len() as u64);
        reports.par_extend(outputs.par_drain(..outputs.len().min(MOST_AT_ONCE)).map(mark));
    }
    drop(progress);
    feedback.map_or(Ok(()), |feedback| feedback.write(&reports))?;

    let text = match (&reports[..], &options.outputs[..]) {
        _ if options.csv => report::table(&reports)?,
        ([only], [path]) if !outputs::is_folder(path) => only.full(),
        _ => report::class_summary(&reports),
    };
    io::stdout().write_all(text.as_bytes())?;
    // The table has no column for the cause.
    reports
        .iter()
        .filter(|report| options.csv && report.is_unreadable())
        .for_each(|report| terminal::tell(report.summary()));
    Ok(reports.iter().all(Report::is_right))
}
