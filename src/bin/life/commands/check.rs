//! `life check`: marks what students' programs printed.

use std::io::{self, Write};

use rayon::prelude::*;

use crate::args::Check;
use crate::error::Error;
use crate::files;
use crate::files::feedback::Feedback;
use crate::files::walk::{self as outputs, Output};
use crate::marking::report::{self, Report};
use crate::marking::task::Task;
use crate::marking::verdict::Verdict;
use crate::ui::terminal::{self, Progress};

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
