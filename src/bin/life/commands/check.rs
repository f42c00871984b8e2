//! `life check`: marks what students' programs printed.

use std::io::{self, ErrorKind, Write};

use rayon::prelude::*;

use crate::args::{Check, EdgeRule};
use crate::error::Error;
use crate::files::{self, Feedback, Found};
use crate::marking::report::{self, Report};
use crate::marking::{self, Demands, Task};
use crate::ui::terminal::{self, Progress};

/// Outputs are marked side by side, but only so many, since each may be very large.
const MOST_AT_ONCE: usize = 4;

/// Reports on every output, and returns whether all are right.
pub fn run(options: &Check) -> Result<bool, Error> {
    let Check { size, rule, live, assignment, stop_on, .. } = *options;
    let seeds = super::load_given_seeds(options.seed.as_deref(), live, rule)?;
    let edges = options.edges.map(EdgeRule::allowed);
    let task = Task::new(seeds, Demands { edges, size, rule, live, assignment, stop_on })?;

    let outputs = files::find(&options.outputs, options.feedback.as_deref());
    let feedback = match &options.feedback {
        Some(folder) => Some(Feedback::reserve(folder, &outputs, options.force)?),
        None => None,
    };
    let own_names: Vec<String> = outputs.iter().map(Found::own_name).collect();
    let reports = mark_all(outputs, &task);
    if let Some(feedback) = feedback {
        let texts = reports.iter().zip(&own_names).map(|(report, name)| report.full_as(name));
        feedback.write(texts, &report::table(&reports)?)?;
    }

    let all_are_right = reports.iter().all(Report::is_right);
    let text = match (&reports[..], &options.outputs[..]) {
        _ if options.csv => report::table(&reports)?,
        ([only], [path]) if !files::is_folder(path) => only.full(),
        _ => report::class_summary(&reports),
    };
    match io::stdout().write_all(text.as_bytes()) {
        // The exit status has to tell the result, even if nobody reads the report to its end.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => return Ok(all_are_right),
        written => written?,
    }
    if options.csv {
        // The table has no column that says why an output is unreadable.
        for report in reports.iter().filter(|report| report.is_unreadable()) {
            terminal::tell(report.summary());
        }
    }
    Ok(all_are_right)
}

fn mark_all(mut outputs: Vec<Found>, task: &Task) -> Vec<Report> {
    let mut progress = Progress::new(outputs.len() as u64, "Output");
    let mut reports = Vec::new();
    while !outputs.is_empty() {
        progress.show(reports.len() as u64);
        let batch = outputs.par_drain(..outputs.len().min(MOST_AT_ONCE));
        reports.par_extend(batch.map(|output| mark(output, task)));
    }
    reports
}

fn mark(Found { path, fault, .. }: Found, task: &Task) -> Report {
    let bytes = match fault {
        Some(fault) => Err(fault),
        None => files::read(&path),
    };
    match bytes.map_err(Into::into).and_then(|bytes| marking::mark(&bytes, task)) {
        Ok(verdict) => Report::new(&path, Ok(verdict)),
        Err(cause) => Report::unreadable(&path, &cause.with_options(task)),
    }
}
