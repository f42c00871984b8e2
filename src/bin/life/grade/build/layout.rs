//! Puts a student's files together with the teacher's, and finds the one to start from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::java;
use crate::grade::assignment::Assignment;
use crate::grade::outcome::{Note, Remedy};
use crate::grade::sandbox::scratch::FileCopy;
use crate::grade::source::{self, Language, SourceFile};
use crate::text::listed;

pub struct Layout {
    /// Every file of a run, the teacher's included.
    pub files: Vec<FileCopy>,
    /// Those that are sources or executables. The main one comes first.
    pub sources: Vec<SourceFile>,
    /// Whether the main one is the teacher's.
    pub has_driver: bool,
    /// Whether the main one was picked from several, by its name.
    pub has_other_mains: bool,
}

impl Layout {
    pub fn of(own_files: &[FileCopy], assignment: &Assignment) -> Result<Layout, Note> {
        let own: Vec<SourceFile> = own_files.iter().filter_map(SourceFile::read).collect();
        let own: Vec<&SourceFile> = own.iter().collect();
        if own.iter().all(|source| source.language == Language::Header) {
            return Err(no_source());
        }
        let driver = assignment.driver().map(FileCopy::under_own_name);
        let driver = driver.as_ref().and_then(SourceFile::read);
        let main = match &driver {
            Some(driver) => place_of_driver(driver, &own),
            None => choose_main(&own, assignment.main.as_deref())?.name().to_owned(),
        };
        let files = together(own_files, &assignment.with, &main);
        let mut sources: Vec<SourceFile> = files.iter().filter_map(SourceFile::read).collect();
        let main = sources.iter().position(|source| source.name() == main).ok_or_else(no_source)?;
        sources.swap(0, main);
        java::name_files_after_classes(&mut sources);
        let has_other_mains = assignment.main.is_none() && mains_outside_tests(&own).len() > 1;
        Ok(Layout { files, sources, has_driver: driver.is_some(), has_other_mains })
    }

    /// Changes the text of the source at `index`, so that it works with the teacher's driver.
    pub fn fit_to_driver(&self, index: usize, text: Vec<u8>) -> Vec<u8> {
        let source = &self.sources[index];
        let is_driver = index == 0;
        if !self.has_driver {
            text
        } else if !is_driver && source.language.is_c_or_cpp() && source.code.defines_main() {
            // The student's own `main` becomes a function that nothing calls.
            let start = format!("#define main unused_main_{index}\n#line 1\n");
            [start.as_bytes(), &text, b"\n#undef main\n"].concat()
        } else if is_driver && source.language == Language::Java && source.code.package().is_none()
        {
            // The student's editor may have put the classes in a package, so the driver joins it.
            let folder = source.name().parent();
            let mut neighbours = self.sources.iter().filter(|it| it.name().parent() == folder);
            let package = neighbours.find_map(|it| it.code.package()).unwrap_or_default();
            [package.as_bytes(), &text].concat()
        } else {
            text
        }
    }
}

fn no_source() -> Note {
    Note::new(
        "There is no source file, and no executable for this system. Hand in the program's source.",
    )
}

/// If several files have a `main`, skip the tests, and prefer the file named `main`.
fn choose_main<'a>(
    sources: &[&'a SourceFile],
    named: Option<&Path>,
) -> Result<&'a SourceFile, Note> {
    let mut mains = mains_outside_tests(sources);
    if mains.is_empty() {
        mains = source::mains(sources);
    }
    if let Some(name) = named {
        let file = find_named(sources, name)?;
        // A student may have kept the functions in that file, and moved `main` to another.
        if !source::mains(&[file]).is_empty() || mains.is_empty() {
            return Ok(file);
        }
    }
    if mains.is_empty() {
        // The compiler will say what is wrong with sources that have no main.
        return sources.iter().copied().find(|it| it.language.is_code()).ok_or_else(no_source);
    }
    let mut preferred = mains.clone();
    if preferred.len() > 1 {
        preferred
            .retain(|it| source::stem(it.name()).trim_matches('_').eq_ignore_ascii_case("main"));
    }
    if let [only] = preferred[..] {
        return Ok(only);
    }
    let names = listed(mains.iter().map(|main| main.name().display()), "and");
    let why = format!("The folder has several programs: {names}. Keep one, or call it main.");
    Err(Note::new(why).with(Remedy::Main))
}

fn mains_outside_tests<'a>(sources: &[&'a SourceFile]) -> Vec<&'a SourceFile> {
    let outside: Vec<&SourceFile> = sources.iter().copied().filter(|it| !it.is_test()).collect();
    source::mains(&outside)
}

/// If several files have the name of `--main`, skip the tests, and take the one nearest the top.
fn find_named<'a>(sources: &[&'a SourceFile], name: &Path) -> Result<&'a SourceFile, Note> {
    let is_it =
        |it: &&SourceFile| it.language != Language::Header && source::is_named(it.name(), name);
    let namesakes = sources.iter().copied().filter(is_it);
    namesakes.min_by_key(|source| (source.is_test(), depth(source))).ok_or_else(|| {
        let why =
            format!("There is no {}. The program has to start from that file.", name.display());
        Note::new(why).with(Remedy::Main)
    })
}

/// The driver goes beside a file that it includes, or else over the student's copy of it.
fn place_of_driver(driver: &SourceFile, own: &[&SourceFile]) -> PathBuf {
    let rank = |source: &&SourceFile| {
        let is_included = driver.code.includes(source.name());
        let is_a_copy = source::is_named(source.name(), driver.name());
        (!is_included, !is_a_copy, source.is_test(), depth(source))
    };
    let neighbour = own.iter().copied().min_by_key(rank).map_or(driver.name(), SourceFile::name);
    neighbour.with_file_name(driver.name())
}

fn depth(source: &SourceFile) -> usize {
    source.name().iter().count()
}

/// All the files of a run. The teacher's go beside the main one, and replace the student's copies.
///
/// A program runs in its top folder, but `src/life.c` may open `src/seed.txt` as plain `seed.txt`.
/// So data files get a second copy at the top. So do PHP's sources, which it opens in the same way.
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
