//! Sorting the files, folders and archives that were named into one hand-in for each student.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::files::{self, Found};
use crate::grade::Brief;
use crate::grade::outcome::Note;
use crate::grade::sandbox::scratch::{FileCopy, Scratch};
use crate::grade::submission::archive::{self, FOR_A_CLASS, Unpacked};
use crate::grade::submission::download::{self, Student};
use crate::grade::submission::source::{self, Language, SourceFile};
use crate::grade::submission::work::{HandIn, file_and_headers, files_of_folder};
use crate::text::counted;

/// A folder with one of these at its top, and a `src`, is a repository.
const BUILD_FILES: [&str; 6] =
    ["Makefile", "CMakeLists.txt", "pom.xml", "build.gradle", "build.gradle.kts", "Cargo.toml"];

/// What a folder or an archive holds.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Holding {
    Class,
    Program,
}

#[derive(Default)]
pub struct Class {
    pub hand_ins: Vec<HandIn>,
    /// How things were taken, and what was left out, for the teacher.
    pub notes: Vec<String>,
    _archives: Vec<Unpacked>,
}

/// A folder that was named, or the content of an archive.
struct Named<'a> {
    path: &'a Path,
    /// The path that the teacher would write for the folder that has the content.
    inside: PathBuf,
    found: Vec<Found>,
    /// What could not be unpacked, by its name at the top.
    faults: HashMap<PathBuf, Note>,
}

/// The folder for the feedback is left out, in case it lies among the programs.
pub fn sort(
    paths: &[PathBuf],
    holding: Option<Holding>,
    feedback: Option<&Path>,
    brief: &Brief,
    scratch: &Scratch,
) -> Class {
    let mut class = Class::default();
    for path in paths {
        if path.is_dir() {
            let found = files::find(std::slice::from_ref(path), feedback);
            class.add(
                Named { path, inside: path.clone(), found, faults: HashMap::new() },
                holding,
                brief,
            );
        } else if path.is_file() && archive::is_archive(path) && holding != Some(Holding::Program) {
            match class.unpack(path, scratch) {
                Ok(named) => class.add(named, holding, brief),
                Err(fault) => class.add_faulty(path.clone(), fault),
            }
        } else {
            class.add_file(path, path.clone());
        }
    }
    let names = files::feedback_names(class.hand_ins.iter().map(HandIn::stem));
    class.hand_ins.iter_mut().zip(names).for_each(|(hand_in, name)| hand_in.feedback_name = name);
    class
}

impl Class {
    fn unpack<'a>(&mut self, path: &'a Path, scratch: &Scratch) -> Result<Named<'a>, Note> {
        let mut unpacked = Unpacked::new(path, FOR_A_CLASS, scratch)?;
        if let Some(name) = &unpacked.escaping {
            self.notes.push(format!("warning: {}: {}", path.display(), Note::left_out(name).text));
        }
        let named = Named {
            path,
            inside: path.join(&unpacked.top),
            found: files::find(&[unpacked.path()], None),
            faults: unpacked.faults.drain(..).map(|(name, fault)| (name, fault.into())).collect(),
        };
        self._archives.push(unpacked);
        Ok(named)
    }

    fn add(&mut self, named: Named, said: Option<Holding>, brief: &Brief) {
        let before = self.hand_ins.len();
        let holding = said.unwrap_or_else(|| named.guess(brief));
        if holding == Holding::Class {
            self.add_class(&named, brief);
        }
        let count = self.hand_ins.len() - before;
        // An archive with no program in it still gets a row, so that its owner is not overlooked.
        let is_one = holding == Holding::Program || (count == 0 && named.path.is_file());
        if is_one {
            let hand_in = HandIn::new(named.path.to_owned(), files_of_folder(&named.found));
            self.hand_ins.push(HandIn { fault: named.faults.into_values().next(), ..hand_in });
        }
        if said.is_none() && (is_one || count > 0) {
            let how = match is_one {
                true => "one program; if it is a class, add --as class".to_owned(),
                false => format!(
                    "a class of {}; if it is one program, add --as program",
                    counted(count, "program")
                ),
            };
            self.notes.push(format!("note: {} is taken as {how}", named.path.display()));
        }
    }

    fn add_class(&mut self, named: &Named, brief: &Brief) {
        if let Some(students) = named.canvas_uploads() {
            for uploads in students {
                let student = uploads[0].student.clone();
                let path = named.inside.join(format!("{}_{}", student.name, student.id));
                let mut names = uploads.iter().map(|it| PathBuf::from(files::name(&it.file.from)));
                let fault = names.find_map(|name| named.faults.get(&name).cloned());
                let hand_in = HandIn::new(path, download::own_files(uploads));
                self.hand_ins.push(HandIn { student: Some(student), fault, ..hand_in });
            }
            return;
        }
        for (name, part) in named.parts() {
            let (path, first) = (named.inside.join(&name), &part[0]);
            if let Some(fault) = named.faults.get(&name) {
                self.add_faulty(path, fault.clone());
            } else if first.within != name || first.path.is_dir() {
                self.add_folder(HandIn::new(path, files_of_folder(part)));
            } else if !brief.is_the_teachers(&first.path) {
                self.add_file(&first.path, path);
            }
        }
    }

    /// Moodle gives a student a second folder for text that was typed in, and that needs no row.
    fn add_folder(&mut self, hand_in: HandIn) {
        match self.hand_ins.last_mut() {
            Some(last)
                if last.student == hand_in.student && hand_in.name.contains("_onlinetext") => {}
            _ => self.hand_ins.push(hand_in),
        }
    }

    fn add_file(&mut self, file: &Path, path: PathBuf) {
        if let Err(cause) = file.metadata() {
            let fault = Note::new(format!("The program cannot be read: {cause}. Check its name."));
            return self.add_faulty(path, fault);
        }
        let hand_in = HandIn::new(path, file_and_headers(file));
        let is_a_program = Language::of(&hand_in.files[0]).is_some_and(|it| it != Language::Header);
        if is_a_program || archive::is_archive(file) || hand_in.student.is_some() {
            self.hand_ins.push(hand_in);
        } else {
            let why = "it is no source file, and no executable for this system";
            self.notes.push(format!("note: skipped {}: {why}", hand_in.path.display()));
        }
    }

    fn add_faulty(&mut self, path: PathBuf, fault: Note) {
        self.hand_ins.push(HandIn { fault: Some(fault), ..HandIn::new(path, Vec::new()) });
    }
}

impl Named<'_> {
    /// Each file or folder at the top, with all that is in it.
    fn parts(&self) -> impl Iterator<Item = (PathBuf, &[Found])> {
        let at_top = |found: &Found| PathBuf::from_iter(found.within.iter().take(1));
        let parts = self.found.chunk_by(move |a, b| at_top(a) == at_top(b));
        parts.map(move |part| (at_top(&part[0]), part)).filter(|(name, _)| name != Path::new(""))
    }

    fn canvas_uploads(&self) -> Option<Vec<Vec<download::Upload>>> {
        let is_flat = self.found.iter().all(|found| found.within.iter().count() == 1);
        let paths: Vec<&Path> = self.found.iter().map(|found| &*found.path).collect();
        download::from_canvas(&paths).filter(|_| is_flat)
    }

    fn guess(&self, brief: &Brief) -> Holding {
        let names: Vec<PathBuf> = self.parts().map(|(name, _)| name).collect();
        let has =
            |wanted: &str| names.iter().any(|name| name.as_os_str().eq_ignore_ascii_case(wanted));
        let is_a_download = self.canvas_uploads().is_some()
            || names.iter().any(|name| Student::in_moodle(name).is_some());
        let is_a_repository = has("src") && BUILD_FILES.into_iter().any(has);
        let is_one = Student::in_moodle(self.path).is_some()
            || (!is_a_download && (is_a_repository || self.has_one_main(brief)));
        if is_one { Holding::Program } else { Holding::Class }
    }

    /// Whether there is one place to start from, and no sign of a second student.
    fn has_one_main(&self, brief: &Brief) -> bool {
        let files = files_of_folder(&self.found);
        let is_at_top = |file: &FileCopy| file.name.iter().count() == 1;
        let archives = files.iter().filter(|file| archive::is_archive(&file.name)).count();
        let all: Vec<SourceFile> = files.iter().filter_map(SourceFile::read).collect();
        let is_a_test = |source: &SourceFile| {
            source.is_among_tests() || files::name(source.name()).starts_with("test_")
        };
        let sources: Vec<&SourceFile> = all.iter().filter(|source| !is_a_test(source)).collect();
        let has_its_name = |source: &&SourceFile| {
            brief.main.as_ref().is_some_and(|main| source::is_named(source.name(), main))
        };
        let mains = match sources.iter().copied().filter(has_its_name).collect::<Vec<_>>() {
            named if named.len() > 1 || named.iter().any(|it| is_at_top(&it.file)) => named,
            _ => source::mains(&sources),
        };
        let [main] = mains[..] else { return false };
        // One archive beside the main file is most likely a copy. Elsewhere it is a classmate's
        // work.
        let most_archives = usize::from(is_at_top(&main.file));
        archives + self.faults.len() <= most_archives
            && !has_a_stranger(&sources)
            && !has_namesakes(&sources)
    }
}

/// An executable beside sources was built from them, unless they are one file of another name.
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
        let (name, folder) = (files::name(path), path.iter().next());
        !["__init__.py", "mod.rs"].contains(&&*name)
            && *folders.entry(name).or_insert(folder) != folder
    })
}
