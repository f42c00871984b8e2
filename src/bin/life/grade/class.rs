//! Finding the programs among the files and folders that were named.

use std::path::{Path, PathBuf};

use super::language::{self, Code, Language};
use super::scratch::FileCopy;
use crate::files::{self, Found};

/// Folders that editors and build tools fill, with nothing of the student's own.
const GENERATED: [&str; 5] = ["target", "venv", "node_modules", "__pycache__", "CMakeFiles"];

pub struct Program {
    /// The file or folder that was handed in.
    pub path: PathBuf,
    /// Its name in the class's folder.
    pub name: PathBuf,
    /// All its files, with their names inside that folder.
    pub files: Vec<FileCopy>,
}

/// A file of a program that can be built or run.
pub struct SourceFile<'a> {
    pub file: &'a FileCopy,
    pub language: Language,
    pub code: Code,
}

#[derive(Default)]
pub struct Class {
    pub programs: Vec<Program>,
    /// The files that are no program.
    pub skipped: Vec<PathBuf>,
}

/// The folder for the feedback is left out, in case it lies among the programs.
pub fn find(paths: &[PathBuf], feedback: Option<&Path>) -> Class {
    let mut class = Class::default();
    for path in paths {
        let found = files::find(std::slice::from_ref(path), feedback);
        let whole = Program::new(path, files::name(path).into(), &found);
        if !path.is_dir() || whole.is_one_program() {
            class.add(whole);
            continue;
        }
        let first_part = |found: &Found| PathBuf::from_iter(found.within.iter().take(1));
        for part in found.chunk_by(|a, b| first_part(a) == first_part(b)) {
            let name = first_part(&part[0]);
            if !name.as_os_str().is_empty() {
                class.add(Program::new(&path.join(&name), name, part));
            }
        }
    }
    class
}

impl Class {
    /// A folder with no program in it is kept, so that its owner is not overlooked.
    fn add(&mut self, program: Program) {
        if program.path.is_file() && Language::of(&program.path).is_none() {
            self.skipped.push(program.path);
        } else {
            self.programs.push(program);
        }
    }
}

impl Program {
    fn new(path: &Path, name: PathBuf, found: &[Found]) -> Program {
        let files =
            if path.is_dir() { files_of_folder(path, found) } else { file_and_headers(path) };
        Program { path: path.to_owned(), name, files }
    }

    /// What its feedback file is named after.
    pub fn found(&self) -> Found {
        Found { path: self.path.clone(), within: self.name.clone(), fault: None }
    }

    /// Its source files, or if it has none, its executables.
    pub fn sources(&self) -> Vec<SourceFile<'_>> {
        let (executables, sources): (Vec<_>, Vec<_>) =
            self.runnable().partition(|(_, language)| *language == Language::Executable);
        let chosen = if sources.is_empty() { executables } else { sources };
        let read =
            |(file, language): (_, _)| SourceFile { file, language, code: code_of(file, language) };
        chosen.into_iter().map(read).collect()
    }

    fn runnable(&self) -> impl Iterator<Item = (&FileCopy, Language)> {
        self.files.iter().filter_map(|file| Some((file, Language::of(&file.from)?)))
    }

    /// Whether a folder has a single `main`. An executable beside its sources was built from them,
    /// unless they are one file of another name.
    fn is_one_program(&self) -> bool {
        let sources = self.sources();
        let others: Vec<_> =
            self.runnable().filter(|(_, kind)| *kind == Language::Executable).collect();
        let has_a_stranger = match (&sources[..], &others[..]) {
            ([only], [(built, _)]) => {
                let stem = language::stem(&built.name);
                stem != "a" && stem != language::stem(&only.file.name)
            }
            (_, others) => others.len() > 1,
        };
        mains(&sources).len() == 1 && !has_a_stranger
    }
}

fn code_of(file: &FileCopy, language: Language) -> Code {
    if language == Language::Executable { Code::default() } else { Code::of(&file.from) }
}

/// The sources that a program could start from. A script is one unless another brings it in.
pub fn mains<'a>(sources: &'a [SourceFile<'a>]) -> Vec<&'a SourceFile<'a>> {
    let is_main = |source: &&SourceFile| match source.language {
        Language::Executable => true,
        Language::Python | Language::Php => {
            let name = files::name(&source.file.name);
            !name.starts_with("test_") && name != "__init__.py" && !source.is_included_by(sources)
        }
        _ => source.code.defines_main(),
    };
    sources.iter().filter(is_main).collect()
}

impl SourceFile<'_> {
    pub fn is_included_by(&self, sources: &[SourceFile]) -> bool {
        let mut others = sources.iter().filter(|other| other.file.name != self.file.name);
        others.any(|other| other.code.includes(&self.file.name))
    }
}

/// The names start in the innermost folder that holds all the files, since a zip file often adds one.
fn files_of_folder(folder: &Path, found: &[Found]) -> Vec<FileCopy> {
    let is_own = |path: &&Path| {
        let mut parts = path.strip_prefix(folder).unwrap_or(path).iter();
        path.is_file() && !parts.any(|part| GENERATED.iter().any(|name| part == *name))
    };
    let paths: Vec<&Path> = found.iter().map(|found| &*found.path).filter(is_own).collect();
    let mut around_the_first = paths.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    let top = around_the_first.find(|top| paths.iter().all(|path| path.starts_with(top)));
    let name = |path: &Path| path.strip_prefix(top.unwrap_or(folder)).ok().map(Path::to_owned);
    paths
        .iter()
        .filter_map(|path| Some(FileCopy { from: path.into(), name: name(path)? }))
        .collect()
}

/// A single file comes with the headers beside it that it includes.
fn file_and_headers(path: &Path) -> Vec<FileCopy> {
    let mut paths = vec![path.to_owned()];
    if matches!(Language::of(path), Some(Language::C | Language::Cpp)) {
        let code = Code::of(path);
        let is_wanted = |header: &PathBuf| {
            ["h", "hpp"].contains(&language::extension(header).as_str()) && code.includes(header)
        };
        let beside = files::list(&path.with_file_name(".")).unwrap_or_default();
        paths.extend(beside.into_iter().filter(is_wanted));
    }
    paths.iter().map(|path| FileCopy::under_own_name(path)).collect()
}
