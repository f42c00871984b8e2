//! The item `builds`: putting a program's files together with the teacher's, and finding its main.

pub mod compile;
pub mod missing;
pub mod stubs;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::grade::Brief;
use crate::grade::build::compile::Sources;
use crate::grade::build::stubs::StandIns;
use crate::grade::outcome::{Note, Remedy, Score};
use crate::grade::sandbox::process::Launch;
use crate::grade::sandbox::scratch::{FileCopy, Scratch};
use crate::grade::submission::source::{self, Language, SourceFile};
use crate::text::listed;

/// The most memory that a student's program may use. Life needs far less in any language.
const MOST_MEBIBYTES: u64 = 512;

/// A program that is ready to run.
pub struct Built {
    pub launch: Launch,
    /// The files that each run gets fresh copies of.
    pub files: Vec<FileCopy>,
    /// The memory that a run takes, where a small program takes 1.
    pub weight: usize,
    pub stand_ins: StandIns,
    /// The compiler's results are in here.
    _folder: TempDir,
}

/// Why there is no program to run.
pub enum NotBuilt {
    /// This is the score of `builds`.
    Refused(Score),
    Machine(io::Error),
}

impl From<io::Error> for NotBuilt {
    fn from(cause: io::Error) -> NotBuilt {
        NotBuilt::Machine(cause)
    }
}

impl From<Note> for NotBuilt {
    fn from(why: Note) -> NotBuilt {
        NotBuilt::Refused(Score::Untested(why))
    }
}

pub fn build(own_files: &[FileCopy], brief: &Brief, scratch: &Scratch) -> Result<Built, NotBuilt> {
    let own: Vec<SourceFile> = own_files.iter().filter_map(SourceFile::read).collect();
    let driver = brief.driver().and_then(|path| SourceFile::read(&FileCopy::under_own_name(path)));
    let main = match &driver {
        _ if own.iter().all(|source| source.language == Language::Header) => {
            return Err(no_source().into());
        }
        Some(driver) => place_of_driver(driver, &own),
        None => choose_main(&own, brief.main.as_deref())?.name().to_owned(),
    };
    let files = together(own_files, &brief.with, &main);
    let mut sources: Vec<SourceFile> = files.iter().filter_map(SourceFile::read).collect();
    let main = sources.iter().position(|source| source.name() == main).ok_or_else(no_source)?;
    sources.swap(0, main);
    name_java_files_after_classes(&mut sources);

    let _processor = scratch.processors.take(1);
    let folder = scratch.folder_with(&files)?;
    let stand_ins = StandIns::new(&sources, scratch)?;
    for (at, source) in
        sources.iter().enumerate().filter(|(_, it)| it.language != Language::Executable)
    {
        let mut bytes = stand_ins.adapted(source, &sources, folder.path());
        if driver.is_some() {
            bytes = fitted_to_driver(bytes, at, &sources);
        }
        scratch.write(&folder.path().join(source.name()), &bytes[..])?;
    }
    let to_compile = Sources { all: &sources, has_driver: driver.is_some(), folder: folder.path() };
    let words = [to_compile.compile(&stand_ins, scratch)?, brief.arguments.clone()].concat();

    let names = files.iter().map(|file| &*file.name).chain(sources.iter().map(SourceFile::name));
    let copy = |name: &Path| FileCopy { from: folder.path().join(name), name: name.to_owned() };
    Ok(Built {
        launch: Launch { words, environment: stand_ins.environment(), mebibytes: MOST_MEBIBYTES },
        files: Vec::from_iter(BTreeSet::from_iter(names).into_iter().map(copy)),
        weight: if sources[0].language == Language::Java { 4 } else { 1 },
        stand_ins,
        _folder: folder,
    })
}

fn no_source() -> Note {
    Note::new(
        "There is no source file, and no executable for this system. Hand in the program's source.",
    )
}

/// Among several mains, tests give way, and then all give way to a file that is called `main`.
fn choose_main<'a>(
    sources: &'a [SourceFile],
    named: Option<&Path>,
) -> Result<&'a SourceFile, Note> {
    let all: Vec<&SourceFile> =
        sources.iter().filter(|it| it.language != Language::Header).collect();
    if let Some(name) = named {
        let namesakes = all.iter().copied().filter(|source| source::is_named(source.name(), name));
        let missing =
            format!("There is no {}. The program has to start from that file.", name.display());
        let nearest =
            namesakes.min_by_key(|source| (source.is_test(), source.name().iter().count()));
        let nearest = nearest.ok_or(Note::new(missing).with(Remedy::Main))?;
        // A student may have kept the functions in that file, and moved `main` to another.
        if !source::mains(&[nearest]).is_empty() || source::mains(&all).is_empty() {
            return Ok(nearest);
        }
    }
    let without_tests: Vec<&SourceFile> = all.iter().copied().filter(|it| !it.is_test()).collect();
    let mains = Some(source::mains(&without_tests)).filter(|mains| !mains.is_empty());
    let mains = mains.unwrap_or_else(|| source::mains(&all));
    let is_so_named = |main: &&&SourceFile| {
        source::stem(main.name()).trim_matches('_').eq_ignore_ascii_case("main")
    };
    match (&mains[..], &Vec::from_iter(mains.iter().filter(is_so_named))[..]) {
        (&[only], _) | (_, &[&only]) => Ok(only),
        // The compiler will say what is wrong with sources that have no main.
        ([], _) => {
            all.into_iter().find(|it| it.language != Language::Executable).ok_or_else(no_source)
        }
        _ => {
            let names = listed(mains.iter().map(|main| main.name().display()), "and");
            let why =
                format!("The folder has several programs: {names}. Keep one, or call it main.");
            Err(Note::new(why).with(Remedy::Main))
        }
    }
}

/// A driver takes the place of the student's copy of it, or else stands beside what it brings in.
fn place_of_driver(driver: &SourceFile, own: &[SourceFile]) -> PathBuf {
    let rank = |source: &&SourceFile| {
        let is_a_copy = source::is_named(source.name(), driver.name());
        (
            !driver.code.includes(source.name()),
            !is_a_copy,
            source.is_test(),
            source.name().iter().count(),
        )
    };
    let neighbour = own.iter().min_by_key(rank).map_or(driver.name(), SourceFile::name);
    neighbour.with_file_name(driver.name())
}

/// All the files of a run. The teacher's stand beside the main one, and replace the student's.
///
/// A program runs in its top folder, but `src/life.c` may open `src/seed.txt` as plain `seed.txt`.
/// So what is no source gets a second copy at the top. PHP opens its sources in that way too.
fn together(own: &[FileCopy], given: &[PathBuf], main: &Path) -> Vec<FileCopy> {
    let home = main.parent().unwrap_or(Path::new(""));
    let given: Vec<FileCopy> = given.iter().map(|path| FileCopy::under_own_name(path)).collect();
    let is_source = |file: &FileCopy| Language::by_name(&file.name).is_some();
    let is_replaced = |file: &FileCopy| {
        given.iter().any(|it| is_source(it) && source::is_named(&file.name, &it.name))
    };

    let mut files = BTreeMap::new();
    for file in own.iter().filter(|file| !is_replaced(file)) {
        files.insert(file.name.clone(), file.from.clone());
    }
    for file in own.iter().filter(|file| Language::of(file).is_none_or(|it| it == Language::Php)) {
        if let Ok(name) = file.name.strip_prefix(home)
            && !own.iter().any(|other| other.name.iter().next() == name.iter().next())
        {
            files.insert(name.to_owned(), file.from.clone());
        }
    }
    for file in &given {
        files.insert(home.join(&file.name), file.from.clone());
        if !is_source(file) {
            files.insert(file.name.clone(), file.from.clone());
        }
    }
    files.into_iter().map(|(name, from)| FileCopy { from, name }).collect()
}

/// A course's website may rename an upload, and Java insists on the name of its class.
fn name_java_files_after_classes(sources: &mut [SourceFile]) {
    for at in 0..sources.len() {
        let SourceFile { file, code, language, .. } = &sources[at];
        if *language == Language::Java
            && let Some(class) = code.class_to_name_after(&source::stem(&file.name))
        {
            let name = file.name.with_file_name(format!("{class}.java"));
            if sources.iter().all(|other| other.name() != name) {
                sources[at].file.name = name;
            }
        }
    }
}

/// In C, the student's own `main` becomes a function that nothing calls. In Java, the driver joins
/// the package that the student's editor may have put its neighbours in. The driver is the first
/// source.
fn fitted_to_driver(bytes: Vec<u8>, at: usize, sources: &[SourceFile]) -> Vec<u8> {
    let source = &sources[at];
    let (start, end) = if at > 0 && source.language.is_c_or_cpp() && source.code.defines_main() {
        (format!("#define main unused_main_{at}\n#line 1\n"), "\n#undef main\n")
    } else if at == 0 && source.language == Language::Java && source.code.package().is_none() {
        let mut neighbours =
            sources.iter().filter(|it| it.name().parent() == source.name().parent());
        (neighbours.find_map(|it| it.code.package()).unwrap_or_default().to_owned(), "")
    } else {
        return bytes;
    };
    [start.as_bytes(), &bytes, end.as_bytes()].concat()
}
