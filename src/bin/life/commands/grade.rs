//! `life grade`: builds students' programs, and tests them against the whole assignment.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::class::{ClassResults, Publisher};
use crate::args::GradeOptions;
use crate::error::Error;
use crate::files::{self, InputError};
use crate::grade::report::feedback as report;
use crate::grade::report::table::{self, Graded};
use crate::grade::submission::class;
use crate::grade::{self, Answers, Brief, DEFAULT_ANSWERS, HandIn, Scratch};
use crate::marking::{Demands, Task};
use crate::seeds::BOARD;
use crate::ui::terminal::{self, Progress};

/// A terminal drops the rest of a longer line. macOS has the lowest such limit.
const LONGEST_TYPED_LINE: usize = if cfg!(target_os = "macos") { 1000 } else { 4000 };

/// Reports on every program, and returns whether all are good.
pub fn run(options: &GradeOptions) -> Result<bool, Error> {
    let brief = brief(options)?;
    let scratch = Scratch::new().map_err(Error::Scratch)?;
    let feedback = options.reporting.feedback.as_deref();
    let class = class::sort(&options.programs, options.holding, feedback, &brief, &scratch);
    class.notes.iter().for_each(terminal::tell);
    if class.hand_ins.is_empty() {
        return Err(Error::NoProgram);
    }
    warn_of_stray_answers(&brief.answers, &class.hand_ins);
    let names: Vec<String> = class.hand_ins.iter().map(|it| it.feedback_name.clone()).collect();
    let publisher = Publisher::new(&names, &inputs(options, &class.hand_ins), &options.reporting)?;

    let mut progress = Progress::new(class.hand_ins.len() as u64, "Program");
    let graded =
        grade::grade_all(&class.hand_ins, &brief, &scratch, move |done| progress.show(done as u64));
    let graded = graded.map_err(Error::Scratch)?;
    publisher.publish(in_words(&graded, &brief, options)?)?;
    Ok(graded.iter().all(|it| it.grade.is_good()))
}

fn in_words(
    class: &[Graded],
    brief: &Brief,
    options: &GradeOptions,
) -> Result<ClassResults, Error> {
    let worth = options.points.as_ref();
    let (summary, notes) = match class {
        [only] if !options.reporting.csv => {
            let report = report::full(&only.hand_in.path.to_string_lossy(), &only.grade, worth);
            (report + &report::for_the_marker(&only.advice(brief)), Vec::new())
        }
        _ => (
            table::table(class, worth, options.reporting.feedback.is_some()),
            class.iter().flat_map(|it| it.notes(brief)).collect(),
        ),
    };
    let reports = class.iter().map(|it| report::full(&it.hand_in.name, &it.grade, worth)).collect();
    Ok(ClassResults { reports, csv: table::csv(class, worth)?, summary, notes })
}

fn brief(options: &GradeOptions) -> Result<Brief, Error> {
    let GradeOptions { size, rule, .. } = *options;
    let is_another_assignment =
        options.input.is_some() || options.args.is_some() || options.seed.is_some();
    for path in &options.with {
        read(path)?;
    }
    let answers = options.input.as_deref().map_or(Ok(Answers::None), read_answers)?;
    let seeds = super::load_given_seeds(options.seed.as_deref(), None, rule)?;
    // In our assignment, a board of another size fails `size`, and its steps are still marked.
    let size_to_read = size.filter(|_| is_another_assignment);
    let demands = Demands {
        edges: Some(options.edges.allowed()),
        size: size_to_read,
        rule,
        ..Demands::default()
    };
    Ok(Brief {
        task: Task::new(seeds, demands)?,
        size: size.unwrap_or(BOARD),
        is_another_assignment,
        answers,
        arguments: options.args.iter().flatten().map(Into::into).collect(),
        main: options.main.as_ref().map(|main| main.strip_prefix(".").unwrap_or(main).to_owned()),
        with: options.with.clone(),
    })
}

/// The files that the feedback must not replace.
fn inputs(options: &GradeOptions, hand_ins: &[HandIn]) -> Vec<PathBuf> {
    let given = options.with.iter().chain(&options.input).chain(&options.seed).cloned();
    let given = files::find(&Vec::from_iter(given), None).into_iter().map(|found| found.path);
    given.chain(hand_ins.iter().map(|hand_in| hand_in.path.clone())).collect()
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

fn warn_of_stray_answers(answers: &Answers, hand_ins: &[HandIn]) {
    let Answers::ForEach { folder, .. } = answers else { return };
    let own_names: Vec<String> =
        hand_ins.iter().map(|it| it.feedback_name.to_lowercase()).collect();
    for path in files::list(folder).unwrap_or_default() {
        let name = files::name(&path).to_lowercase();
        if name != DEFAULT_ANSWERS && !own_names.contains(&name) {
            let example = &hand_ins[0].feedback_name;
            let advice = format!("name it as that program's feedback is, such as {example}");
            terminal::tell(format!("warning: {} belongs to no program; {advice}", path.display()));
        }
    }
}
