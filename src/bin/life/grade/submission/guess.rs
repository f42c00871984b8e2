//! Guesses whether a folder or a zip file holds a class or one program.

use std::collections::HashMap;
use std::path::Path;

use super::archive::{Holding, is_archive};
use super::entry::{Entry, Kind, is_generated, without_txt};
use super::{canvas, moodle};
use crate::files;
use crate::grade::sandbox::scratch::FileCopy;
use crate::grade::source::{self, Language, SourceFile};

/// A folder with a `src` and one of these at its top is a repository.
const BUILD_FILES: [&str; 6] =
    ["Makefile", "CMakeLists.txt", "pom.xml", "build.gradle", "build.gradle.kts", "Cargo.toml"];

/// `main` is the file that the teacher named with `--main`.
pub fn holding(path: &Path, entries: &[Entry], main: Option<&Path>) -> Holding {
    let has = |name: &str| entries.iter().any(|entry| entry.top().eq_ignore_ascii_case(name));
    let is_one_students = path.file_name().and_then(moodle::owner).is_some();
    let is_a_download = canvas::uploads(entries).iter().any(Option::is_some)
        || entries.iter().any(|entry| moodle::owner(entry.top()).is_some());
    let is_a_repository = has("src") && BUILD_FILES.into_iter().any(has);
    if is_one_students || (!is_a_download && (is_a_repository || has_one_main(entries, main))) {
        return Holding::Program;
    }
    Holding::Class
}

/// Whether there is one place to start from, and no sign of a second student.
fn has_one_main(entries: &[Entry], named: Option<&Path>) -> bool {
    let files = own_files(entries);
    let all: Vec<SourceFile> = files.iter().filter_map(SourceFile::read).collect();
    let is_a_test = |source: &SourceFile| {
        source.is_among_tests() || files::name(source.name()).starts_with("test_")
    };
    let sources: Vec<&SourceFile> = all.iter().filter(|source| !is_a_test(source)).collect();
    let is_at_top = |source: &SourceFile| source.name().iter().count() == 1;

    let mut mains = sources.clone();
    mains.retain(|source| named.is_some_and(|name| source::is_named(source.name(), name)));
    if mains.len() < 2 && !mains.iter().any(|main| is_at_top(main)) {
        mains = source::mains(&sources);
    }
    let [main] = mains[..] else { return false };

    // One archive beside the main file is most likely a copy. Elsewhere it is a classmate's work.
    let most_closed = usize::from(is_at_top(main));
    let is_closed = |entry: &&Entry| {
        let is_unreadable = matches!(entry.kind, Kind::Unreadable(_));
        is_archive(&entry.name) || (is_unreadable && !is_generated(entry.top()))
    };
    entries.iter().filter(is_closed).count() <= most_closed
        && !has_a_stranger(&sources)
        && !has_namesakes(&sources)
}

/// The files that no tool generated. A source directly inside `target` or its `src` is the work of
/// a student of that name.
fn own_files(entries: &[Entry]) -> Vec<FileCopy> {
    let is_own = |file: &FileCopy| {
        let folders: Vec<_> = file.name.parent().into_iter().flatten().collect();
        match folders[..] {
            [top, ref below @ ..] if is_generated(top) => below.iter().all(|it| *it == "src"),
            _ => true,
        }
    };
    let files = entries.iter().filter_map(Entry::file).filter(is_own);
    files.map(|file| FileCopy { name: without_txt(&file.name), ..file }).collect()
}

/// Whether an executable seems to be a second student's. Beside sources, one executable was most
/// likely built from them. But beside a single source, it has to be named after it, or be `a.out`.
fn has_a_stranger(sources: &[&SourceFile]) -> bool {
    let programs = sources.iter().copied().filter(|it| it.language != Language::Header);
    let (built, written): (Vec<_>, Vec<_>) =
        programs.partition(|it| it.language == Language::Executable);
    match (&written[..], &built[..]) {
        ([only], [built]) => {
            !["a".to_owned(), source::stem(only.name())].contains(&source::stem(built.name()))
        }
        (_, built) => built.len() > 1,
    }
}

/// Students of one course name their files alike, as in `ana/Board.java` and `bo/Board.java`.
fn has_namesakes(sources: &[&SourceFile]) -> bool {
    let mut folders = HashMap::new();
    let mut in_folders = sources.iter().map(|it| it.name()).filter(|name| name.iter().count() > 1);
    in_folders.any(|path| {
        let name = files::name(path);
        let folder = path.iter().next();
        !["__init__.py", "mod.rs"].contains(&&*name)
            && *folders.entry(name).or_insert(folder) != folder
    })
}
