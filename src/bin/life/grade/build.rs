//! The second stage: from a student's files to a program that can be started, or the reason why not.

mod attempt;
mod c;
mod compiler;
mod control;
mod java;
mod languages;
mod layout;
pub mod missing;
mod stubs;
mod toolchain;

use std::path::{Path, PathBuf};

use crate::grade::assignment::Assignment;
use crate::grade::outcome::Score;
use crate::grade::sandbox::folder::RunFolder;
use crate::grade::sandbox::process::Launch;
use crate::grade::sandbox::scratch::FileCopy;
use crate::grade::source::{self, Language};
use attempt::NotBuilt;
use compiler::Compiler;
pub use control::machine_fault;
pub use layout::Layout;
pub use stubs::Stubs;
pub use toolchain::Toolchains;

/// A program that is ready to run.
pub struct Built {
    pub launch: Launch,
    /// The files that each run gets fresh copies of.
    pub files: Vec<FileCopy>,
    /// How many small programs a run of it counts as.
    pub weight: usize,
    pub stubs: Stubs,
    /// The files are in here.
    _folder: RunFolder,
}

/// The error is the score of `builds`.
pub fn build(
    layout: &Layout,
    assignment: &Assignment,
    toolchains: &Toolchains,
) -> Result<Built, Score> {
    compile(layout, assignment, toolchains).map_err(|why| match why {
        NotBuilt::Refused(attempt) => attempt.score(&layout.sources),
        NotBuilt::Untested(note) => Score::Untested(note),
    })
}

fn compile(
    layout: &Layout,
    assignment: &Assignment,
    toolchains: &Toolchains,
) -> Result<Built, NotBuilt> {
    let scratch = &toolchains.sandbox.scratch;
    let _processor = toolchains.sandbox.processors.acquire(1);
    let folder = RunFolder::new(&layout.files, scratch)?;
    let sources = &layout.sources;
    let stubs = Stubs::new(sources, scratch)?;
    for (index, source) in sources.iter().enumerate() {
        if source.language != Language::Executable {
            let text = layout.fit_to_driver(index, stubs.adapted(source, sources, &folder.work()));
            scratch.write(&folder.work().join(source.name()), &text[..])?;
        }
    }
    let mut launch = languages::compile(&Compiler {
        sources,
        has_driver: layout.has_driver,
        jars: jars(&assignment.with),
        folder: &folder,
        stubs: &stubs,
        toolchains,
    })?;
    launch.words.extend_from_slice(&assignment.arguments);
    let weight = if sources[0].language == Language::Java { 4 } else { 1 };
    Ok(Built { launch, files: folder.files(), weight, stubs, _folder: folder })
}

fn jars(given: &[PathBuf]) -> Vec<PathBuf> {
    let jars = given.iter().filter(|path| source::extension(path) == "jar");
    jars.filter_map(|path| Some(Path::new(".").join(path.file_name()?))).collect()
}
