//! `life check`: marks what students' programs printed.

use std::sync::Mutex;

use super::class::{ClassResults, Publisher};
use crate::args::{Check, EdgeRule};
use crate::error::Error;
use crate::files::{self, Found, InputError};
use crate::marking::report::{self, Report};
use crate::marking::{self, Demands, Printout, Task, Unreadable};
use crate::threads;
use crate::ui::terminal::Progress;

/// Marking takes a lot of memory, so no more than this many outputs are marked at the same time.
const MOST_THREADS: usize = 4;

/// An output of more than this many bytes is marked only while its thread holds the lock below.
const LARGE_OUTPUT: usize = 1 << 20;
static ONE_LARGE_OUTPUT_AT_A_TIME: Mutex<()> = Mutex::new(());

/// The progress bar moves on each time that this many outputs have been marked.
const BATCH_SIZE: usize = 16;

/// Reports on every output, and returns whether all are right.
pub fn run(options: &Check) -> Result<bool, Error> {
    let Check { size, rule, live, assignment, stop_on, .. } = *options;
    let seeds = super::load_given_seeds(options.seed.as_deref(), live, rule)?;
    let edges = options.edges.map(EdgeRule::allowed);
    let task = Task::new(seeds, Demands { edges, size, rule, live, assignment, stop_on })?;

    let outputs = files::find(&options.outputs, options.reporting.feedback.as_deref());
    let stems = outputs.iter().map(|output| files::feedback_stem(&output.within));
    let feedback_names = files::feedback_names(stems);
    let paths: Vec<_> = outputs.iter().map(|output| output.path.clone()).collect();
    let contents = files::Contents { names: &feedback_names, rows: &paths, inputs: &paths };
    let publisher = Publisher::new(contents, &options.reporting)?;
    let own_names: Vec<String> = outputs.iter().map(Found::own_name).collect();
    let reports = mark_all(outputs, &task);

    let is_one_file = reports.len() == 1 && !options.outputs.iter().any(|it| files::is_folder(it));
    let summary = if is_one_file { reports[0].full() } else { report::class_summary(&reports) };
    // The CSV table has no column for why an output is unreadable.
    let needs_a_note = |report: &&Report| options.reporting.csv && report.is_unreadable();
    let feedback = reports.iter().zip(&own_names).map(|(report, name)| report.full_as(name));
    publisher.publish(ClassResults {
        files: feedback.map(String::into_bytes).collect(),
        csv: report::csv(&reports)?,
        summary,
        notes: reports.iter().filter(needs_a_note).map(Report::summary).collect(),
    })?;
    Ok(reports.iter().all(Report::is_right))
}

fn mark_all(outputs: Vec<Found>, task: &Task) -> Vec<Report> {
    let mut progress = Progress::new(outputs.len() as u64, "Output");
    let mut jobs: Vec<(Found, Option<Report>)> =
        outputs.into_iter().map(|output| (output, None)).collect();
    for (index, batch) in jobs.chunks_mut(BATCH_SIZE).enumerate() {
        progress.show((index * BATCH_SIZE) as u64);
        threads::for_each(batch, MOST_THREADS, |(output, report)| {
            *report = Some(mark(output, task));
        });
    }
    jobs.into_iter().filter_map(|(_, report)| report).collect()
}

fn mark(output: &mut Found, task: &Task) -> Report {
    let content = match output.fault.take() {
        Some(fault) => Err(fault),
        None => files::read(&output.path),
    };
    let verdict = match content {
        Ok(bytes) => {
            let _lock = (bytes.len() > LARGE_OUTPUT).then(|| ONE_LARGE_OUTPUT_AT_A_TIME.lock());
            marking::mark(Printout::of(&bytes), task)
        }
        // The limit for an output is lower than the limit for other files.
        Err(InputError::TooLarge) => Err(Unreadable::TooLarge),
        Err(cause) => Err(Unreadable::Input(cause)),
    };
    match verdict {
        Ok(verdict) => Report::new(&output.path, Ok(verdict)),
        Err(cause) => Report::unreadable(&output.path, &cause.with_options(task)),
    }
}
