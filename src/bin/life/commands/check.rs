//! `life check`: marks what students' programs printed.

use rayon::prelude::*;

use super::class::{ClassResults, Publisher};
use crate::args::{Check, EdgeRule};
use crate::error::Error;
use crate::files::{self, Found};
use crate::marking::report::{self, Report};
use crate::marking::{self, Demands, Printout, Task};
use crate::ui::terminal::Progress;

/// Several outputs are marked at once, but only so many, since each may be very large.
const MOST_AT_ONCE: usize = 4;

/// Reports on every output, and returns whether all are right.
pub fn run(options: &Check) -> Result<bool, Error> {
    let Check { size, rule, live, assignment, stop_on, .. } = *options;
    let seeds = super::load_given_seeds(options.seed.as_deref(), live, rule)?;
    let edges = options.edges.map(EdgeRule::allowed);
    let task = Task::new(seeds, Demands { edges, size, rule, live, assignment, stop_on })?;

    let outputs = files::find(&options.outputs, options.reporting.feedback.as_deref());
    let names = files::feedback_names(outputs.iter().map(|it| files::feedback_stem(&it.within)));
    let paths = Vec::from_iter(outputs.iter().map(|output| output.path.clone()));
    let publisher = Publisher::new(&names, &paths, &options.reporting)?;
    let own_names: Vec<String> = outputs.iter().map(Found::own_name).collect();
    let reports = mark_all(outputs, &task);

    let summary = match (&reports[..], &options.outputs[..]) {
        ([only], [path]) if !files::is_folder(path) => only.full(),
        _ => report::class_summary(&reports),
    };
    let needs_a_note = |report: &&Report| options.reporting.csv && report.is_unreadable();
    publisher.publish(ClassResults {
        reports: reports.iter().zip(&own_names).map(|(it, name)| it.full_as(name)).collect(),
        csv: report::csv(&reports)?,
        summary,
        notes: reports.iter().filter(needs_a_note).map(Report::summary).collect(),
    })?;
    Ok(reports.iter().all(Report::is_right))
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
    match bytes.map_err(Into::into).and_then(|bytes| marking::mark(Printout::of(&bytes), task)) {
        Ok(verdict) => Report::new(&path, Ok(verdict)),
        Err(cause) => Report::unreadable(&path, &cause.with_options(task)),
    }
}
