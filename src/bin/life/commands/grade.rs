//! `life grade`: builds students' programs, and tests them against the whole assignment.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::class::{ClassResults, Publisher};
use crate::args::GradeOptions;
use crate::error::Error;
use crate::files::{self, Contents, InputError};
use crate::grade::assignment::{Answers, Assignment, DEFAULT_ANSWERS};
use crate::grade::report::graded::Graded;
use crate::grade::report::{advice, feedback, spreadsheet, table, upload};
use crate::grade::sandbox::scratch::Scratch;
use crate::grade::sandbox::{self, Policy, Sandbox};
use crate::grade::submission::class::Sorter;
use crate::grade::submission::work::Submission;
use crate::grade::{self, Toolchains};
use crate::marking::{Demands, Task};
use crate::seeds::BOARD;
use crate::ui::terminal::{self, Progress};

/// A terminal drops the rest of a longer line. macOS has the lowest such limit.
const LONGEST_TYPED_LINE: usize = if cfg!(target_os = "macos") { 1000 } else { 4000 };

/// Reports on every program, and returns whether all are good.
pub fn run(options: &GradeOptions) -> Result<bool, Error> {
    let assignment = assignment(options)?;
    let sandbox = sandbox(options)?;
    let sorter = Sorter {
        holding: options.holding,
        feedback: options.reporting.feedback.as_deref(),
        assignment: &assignment,
        scratch: &sandbox.scratch,
    };
    let class = sorter.sort(&options.programs);
    class.notes.iter().for_each(terminal::tell);
    let submissions = &class.submissions;
    if submissions.is_empty() {
        return Err(Error::NoProgram);
    }
    warn_of_stray_answers(&assignment.answers, submissions);
    let has_uploads = has_uploads(options, submissions);
    let publisher = publisher(options, submissions, has_uploads)?;

    let toolchains = Toolchains::new(&sandbox);
    let mut progress = Progress::new(submissions.len() as u64, "Program");
    let show_progress = move |done| progress.show(done as u64);
    let graded = grade::grade_all(submissions, &assignment, &toolchains, show_progress);
    let graded = graded.map_err(Error::Grading)?;

    let tools = toolchains.versions();
    publisher.publish(in_words(&graded, &assignment, &tools, options, has_uploads)?)?;
    Ok(graded.iter().all(|it| it.grade.is_good()))
}

/// Returns a sandbox that has been shown to work, unless the teacher asked for none.
fn sandbox(options: &GradeOptions) -> Result<Sandbox, Error> {
    for folder in &options.allow {
        folder.metadata().map_err(|it| Error::Input(folder.clone(), InputError::Failed(it)))?;
    }
    let scratch = Scratch::new().map_err(Error::Scratch)?;
    if options.no_sandbox {
        return Ok(Sandbox::new(scratch, None));
    }
    let mut private = options.programs.clone();
    private.extend(options.reporting.feedback.clone());
    private.push(scratch.root.clone());
    let sandbox = Sandbox::new(scratch, Some(Policy::new(&options.allow, &private)));
    sandbox::prove(&sandbox)?;
    Ok(sandbox)
}

/// Whether to write the files that Canvas or Moodle imports. If not, the teacher may need to know.
fn has_uploads(options: &GradeOptions, submissions: &[Submission]) -> bool {
    let Some(folder) = &options.reporting.feedback else { return false };
    let is_possible = options.points.as_ref().map(|_| upload::is_possible(submissions));
    if let Some(Err(why)) = &is_possible {
        terminal::tell(format!("note: nothing is written to upload/, because {why}"));
    }
    let has_uploads = matches!(is_possible, Some(Ok(true)));
    let earlier = folder.join(upload::NAMES[0]);
    if !has_uploads && earlier.exists() {
        terminal::tell(format!("warning: {} has an earlier run's grades", earlier.display()));
    }
    has_uploads
}

fn publisher(
    options: &GradeOptions,
    submissions: &[Submission],
    has_uploads: bool,
) -> Result<Publisher, Error> {
    let mut names: Vec<String> = submissions.iter().map(|it| it.feedback_name.clone()).collect();
    if has_uploads {
        names.extend(upload::NAMES.map(str::to_owned));
    }
    let rows: Vec<PathBuf> = submissions.iter().map(|it| it.path.clone()).collect();
    let given = options.with.iter().chain(&options.input).chain(&options.seed).cloned();
    let given = files::find(&Vec::from_iter(given), None).into_iter().map(|found| found.path);
    let inputs: Vec<PathBuf> = given.chain(rows.clone()).chain(options.programs.clone()).collect();
    Publisher::new(Contents { names: &names, rows: &rows, inputs: &inputs }, &options.reporting)
}

fn in_words(
    class: &[Graded],
    assignment: &Assignment,
    tools: &[String],
    options: &GradeOptions,
    has_uploads: bool,
) -> Result<ClassResults, Error> {
    let worth = options.points.as_ref();
    let mut notes = Vec::new();
    let summary = match class {
        [only] if !options.reporting.csv => {
            let report = feedback::full(&only.path(), &only.grade, worth);
            report + &feedback::for_the_marker(&advice::list(only, assignment))
        }
        _ => {
            notes.extend(class.iter().flat_map(|graded| advice::notes(graded, assignment)));
            table::table(class, worth, tools, options.reporting.feedback.is_some())
        }
    };
    let report_on = |graded: &Graded| feedback::full(&graded.submission.name, &graded.grade, worth);
    let reports: Vec<String> = class.iter().map(report_on).collect();
    let mut uploads = Vec::new();
    if has_uploads && let Some(worth) = worth {
        uploads.extend(upload::files(class, &reports, worth)?);
        notes.extend(upload::note_on_open_points(class, worth));
    }
    let files = reports.into_iter().map(String::into_bytes).chain(uploads).collect();
    Ok(ClassResults { files, csv: spreadsheet::csv(class, worth)?, summary, notes })
}

fn assignment(options: &GradeOptions) -> Result<Assignment, Error> {
    let GradeOptions { size, rule, .. } = *options;
    let is_custom = options.input.is_some() || options.args.is_some() || options.seed.is_some();
    for path in &options.with {
        read(path)?;
    }
    let answers = options.input.as_deref().map_or(Ok(Answers::None), read_answers)?;
    let seeds = super::load_given_seeds(options.seed.as_deref(), None, rule)?;
    // In our assignment, a board of another size fails `size`, and its steps are still marked.
    let size_to_read = size.filter(|_| is_custom);
    let demands = Demands {
        edges: Some(options.edges.allowed()),
        size: size_to_read,
        rule,
        ..Demands::default()
    };
    Ok(Assignment {
        task: Task::new(seeds, demands)?,
        size: size.unwrap_or(BOARD),
        is_custom,
        answers,
        arguments: options.args.iter().flatten().map(Into::into).collect(),
        main: options.main.as_ref().map(|main| main.strip_prefix(".").unwrap_or(main).to_owned()),
        with: options.with.clone(),
    })
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    files::read(path).map_err(|cause| Error::Input(path.to_owned(), cause))
}

fn read_answers(path: &Path) -> Result<Answers, Error> {
    if !files::is_folder(path) {
        return Ok(Answers::ForAll(read_lines(path)?));
    }
    let listed = files::list(path)
        .map_err(|cause| Error::Input(path.to_owned(), InputError::Failed(cause)))?;
    let mut files = HashMap::new();
    for file in listed {
        let name = files::name(&file).to_lowercase();
        let is_text = name.ends_with(".txt") && file.is_file();
        files.insert(name, if is_text { read_lines(&file)? } else { Vec::new() });
    }
    Ok(Answers::ForEach { folder: path.to_owned(), files })
}

/// The lines of a file as they would be typed, whichever system saved it.
fn read_lines(path: &Path) -> Result<Vec<String>, Error> {
    let lines: Vec<String> =
        life::format::decode(&read(path)?).lines().map(str::to_owned).collect();
    match lines.iter().position(|line| line.len() > LONGEST_TYPED_LINE) {
        Some(at) => Err(Error::LineTooLong(path.to_owned(), at + 1, LONGEST_TYPED_LINE)),
        None => Ok(lines),
    }
}

fn warn_of_stray_answers(answers: &Answers, submissions: &[Submission]) {
    let Answers::ForEach { folder, .. } = answers else { return };
    let own_names: Vec<String> =
        submissions.iter().map(|it| it.feedback_name.to_lowercase()).collect();
    for path in files::list(folder).unwrap_or_default() {
        let name = files::name(&path).to_lowercase();
        if name != DEFAULT_ANSWERS && !own_names.contains(&name) {
            let example = &submissions[0].feedback_name;
            let advice = format!("name it as that program's feedback is, such as {example}");
            terminal::tell(format!("warning: {} belongs to no program; {advice}", path.display()));
        }
    }
}
