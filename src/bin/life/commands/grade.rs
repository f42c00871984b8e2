//! `life grade`: builds students' programs, and tests them against the whole assignment.

use std::path::Path;

use super::class::{ClassResults, Publisher};
use crate::args;
use crate::error::Error;
use crate::files;
use crate::grade::{self, Brief, Grade, class, report};
use crate::marking::{Demands, Task};
use crate::seeds::BOARD;
use crate::ui::terminal::{self, Progress};

/// A terminal drops the rest of a longer line. macOS has the lowest such limit.
const LONGEST_TYPED_LINE: usize = 1000;

/// Reports on every program, and returns whether all are good.
pub fn run(options: &args::Grade) -> Result<bool, Error> {
    let brief = brief(options)?;
    let class::Class { programs, skipped } =
        class::find(&options.programs, options.reporting.feedback.as_deref());
    for path in skipped {
        let why = "it is no source file, and no executable for this system";
        terminal::tell(format!("note: skipped {}: {why}", path.display()));
    }
    if programs.is_empty() {
        return Err(Error::NoProgram);
    }
    let handed_in: Vec<_> = programs.iter().map(class::Program::found).collect();
    let publisher = Publisher::new(&handed_in, &options.reporting)?;

    let grades = {
        let mut progress = Progress::new(programs.len() as u64, "Program");
        grade::grade_all(&programs, &brief, |done| progress.show(done as u64))
            .map_err(Error::Scratch)?
    };
    let (summary, notes) = match (&programs[..], &grades[..]) {
        ([only], [grade]) if !options.reporting.csv => {
            (report::full(&only.path.to_string_lossy(), grade), Vec::new())
        }
        _ => (report::class_table(&programs, &grades), report::notes(&programs, &grades)),
    };
    let own_report = |(work, grade): (&files::Found, _)| report::full(&work.own_name(), grade);
    let reports = handed_in.iter().zip(&grades).map(own_report).collect();
    let csv = report::csv(&programs, &grades)?;
    publisher.publish(ClassResults { reports, csv, summary, notes })?;
    Ok(grades.iter().all(Grade::is_good))
}

fn brief(options: &args::Grade) -> Result<Brief, Error> {
    let args::Grade { size, rule, .. } = *options;
    let input = options.input.as_deref().map(read_input).transpose()?;
    for path in &options.with {
        read(path)?;
    }
    let seeds = super::load_given_seeds(options.seed.as_deref(), None, rule)?;
    let edges = Some(options.edges.allowed());
    // In the assignment, a board of another size fails `size`, and its steps are still marked.
    let size_to_read = size.filter(|_| input.is_some());
    let demands = Demands { edges, size: size_to_read, rule, ..Demands::default() };
    let task = Task::new(seeds, demands)?;
    Ok(Brief { task, size: size.unwrap_or(BOARD), input, with: options.with.clone() })
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    files::read(path).map_err(|cause| Error::Input(path.to_owned(), cause))
}

/// The lines of a file as they would be typed, whichever system saved it.
fn read_input(path: &Path) -> Result<Vec<u8>, Error> {
    let bytes = read(path)?;
    let text = life::format::decode(&bytes);
    if let Some(at) = text.lines().position(|line| line.len() > LONGEST_TYPED_LINE) {
        return Err(Error::LineTooLong(path.to_owned(), at + 1, LONGEST_TYPED_LINE));
    }
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect::<String>().into_bytes())
}
