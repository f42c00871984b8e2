//! The item `builds`: compiling a program with the machine's own compilers.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, str};

use tempfile::TempDir;

use super::class::{self, Program, SourceFile};
use super::conversation::{Conversation, Limits};
use super::language::{self, Language};
use super::process::Exit;
use super::reply::{Reply, ReplyEnd};
use super::score::{Failure, Score};
use super::scratch::{FileCopy, Scratch};
use crate::files;
use crate::text::listed;

const MOST_FILES: usize = 1000;
const MOST_MEBIBYTES: u64 = 32;
const COMPILE_TIME: Duration = Duration::from_secs(120);

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// With these Java starts sooner, prints UTF-8, and leaves no file in the system's temporary folder.
const JAVA_OPTIONS: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

/// What compilers and interpreters say when a library is not installed.
const NO_LIBRARY: [&str; 6] = [
    "No module named",
    "cannot find -l",
    "library not found",
    "error: package ",
    "unlinked crate",
    "undeclared crate",
];

/// A program that is ready to run.
pub struct Built {
    pub command: Vec<OsString>,
    /// The files that each run gets fresh copies of.
    pub files: Vec<FileCopy>,
    /// The memory that a run takes, where a small program takes 1.
    pub weight: usize,
    /// The compiler's results are in here.
    _folder: TempDir,
}

/// The outer error is the machine's, and the inner one is the score of `builds`.
pub fn build(
    program: &Program,
    with: &[PathBuf],
    scratch: &Scratch,
) -> io::Result<Result<Built, Score>> {
    if let Some(why) = refusal(program) {
        return Ok(Err(Score::Untested(why)));
    }
    let sources = program.sources();
    let main = match choose_main(&sources) {
        Ok(main) => main,
        Err(why) => return Ok(Err(Score::Untested(why))),
    };
    let parts = parts_of(main, &sources);
    let mut files = program.files.clone();
    let mut names: Vec<PathBuf> = parts.iter().map(|part| part.file.name.clone()).collect();
    // A course's website may rename an upload, and Java insists on the name of its class.
    if let (Language::Java, [name], Some(class)) =
        (main.language, &mut names[..], main.code.public_class())
    {
        name.set_file_name(format!("{class}.java"));
        files.retain(|file| file.name != main.file.name);
        files.push(FileCopy { from: main.file.from.clone(), name: name.clone() });
    }
    files.extend(data_beside(main, &files));
    files.extend(with.iter().map(|path| FileCopy::under_own_name(path)));

    let _processor = scratch.processors.take(1);
    let folder = scratch.folder_with(&files)?;
    // The leading `./` keeps a name such as `-o.c` from being taken for an option.
    let names: Vec<OsString> = names.iter().map(|name| Path::new(".").join(name).into()).collect();
    let output = folder.path().join(format!("built-by-life{EXE_SUFFIX}"));
    let attempts = compile_commands(&parts, &names, &output);
    if let Some(score) = compile(&attempts, folder.path(), scratch)? {
        return Ok(Err(score));
    }
    let command = match main.language {
        Language::C | Language::Cpp | Language::Rust => vec![output.into()],
        Language::Executable => vec![folder.path().join(&main.file.name).into()],
        Language::Python => command(&[PYTHON], &names),
        Language::Php => command(&["php"], &names),
        Language::Java => java_command(&output, &language::stem(Path::new(&names[0]))),
    };
    let weight = if main.language == Language::Java { 4 } else { 1 };
    Ok(Ok(Built { command, files, weight, _folder: folder }))
}

fn refusal(program: &Program) -> Option<String> {
    if let Err(cause) = program.path.metadata() {
        return Some(format!("The program cannot be read: {cause}. Check its name."));
    }
    let sizes = program.files.iter().filter_map(|file| Some(file.from.metadata().ok()?.len()));
    if program.files.len() > MOST_FILES || sizes.sum::<u64>() > MOST_MEBIBYTES << 20 {
        return Some(format!(
            "The program has more than {MOST_FILES} files or {MOST_MEBIBYTES} MiB. Remove what it does not need."
        ));
    }
    None
}

/// Among several mains, the one in a file that is called `main` is meant.
fn choose_main<'a>(sources: &'a [SourceFile<'a>]) -> Result<&'a SourceFile<'a>, String> {
    let mains = class::mains(sources);
    let is_so_named =
        |main: &&&SourceFile| language::stem(&main.file.name).eq_ignore_ascii_case("main");
    let so_named: Vec<_> = mains.iter().filter(is_so_named).collect();
    match (sources, &mains[..], &so_named[..]) {
        ([], ..) => Err("The folder has no source file, and no executable for this system.".into()),
        // The compiler will say what is wrong with sources that have no main.
        ([first, ..], [], _) => Ok(first),
        (_, &[only], _) | (_, _, &[&only]) => Ok(only),
        _ => Err(format!(
            "The folder has several programs: {}. Keep one, or call it main.",
            listed(mains.iter().map(|main| main.file.name.display()), "and")
        )),
    }
}

/// A program runs in its top folder, but `src/life.c` may open `src/seed.txt` as plain `seed.txt`.
/// So such files get a second copy at the top.
fn data_beside(main: &SourceFile, files: &[FileCopy]) -> Vec<FileCopy> {
    let is_data = |file: &&FileCopy| {
        file.name.parent() == main.file.name.parent() && Language::of(&file.from).is_none()
    };
    let is_free = |copy: &FileCopy| !files.iter().any(|file| file.name.starts_with(&copy.name));
    let copies = files.iter().filter(is_data).map(|file| FileCopy::under_own_name(&file.from));
    copies.filter(is_free).collect()
}

/// The main source, and then the others that the compiler has to be told of.
fn parts_of<'a>(
    main: &'a SourceFile<'a>,
    sources: &'a [SourceFile<'a>],
) -> Vec<&'a SourceFile<'a>> {
    let is_part = |other: &&SourceFile| match (main.language, other.language) {
        _ if other.file.name == main.file.name => false,
        (Language::Java, Language::Java) => !language::stem(&other.file.name).ends_with("Test"),
        (Language::C | Language::Cpp, Language::C | Language::Cpp) => {
            !other.code.defines_main() && !other.is_included_by(sources)
        }
        _ => false,
    };
    [main].into_iter().chain(sources.iter().filter(is_part)).collect()
}

fn command(words: &[&str], more: &[OsString]) -> Vec<OsString> {
    words.iter().map(OsString::from).chain(more.iter().cloned()).collect()
}

/// The commands to try in turn. A later one is for another version of the language.
fn compile_commands(
    parts: &[&SourceFile],
    names: &[OsString],
    output: &Path,
) -> Vec<Vec<OsString>> {
    let to = |option: &str| [names, &[option.into(), output.into()]].concat();
    let c_family = |variable, usual, standards: [&str; 2]| {
        let mut arguments =
            [to("-o"), command(&["-I.", "-Iinclude", "-lm", "-pthread"], &[])].concat();
        if parts.iter().any(|part| part.code.uses_curses()) {
            arguments
                .push(if cfg!(target_os = "linux") { "-lncursesw" } else { "-lncurses" }.into());
        }
        let plain = [compiler(variable, usual), arguments].concat();
        let under = |standard| [plain.clone(), command(&[standard], &[])].concat();
        vec![plain.clone(), under(standards[0]), under(standards[1])]
    };
    let is_utf8 = |part: &&SourceFile| {
        fs::read(&part.file.from).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok())
    };
    match parts[0].language {
        Language::C if parts.iter().all(|part| part.language == Language::C) => {
            c_family("CC", if cfg!(windows) { "gcc" } else { "cc" }, ["-std=gnu2x", "-std=gnu89"])
        }
        Language::C | Language::Cpp => c_family(
            "CXX",
            if cfg!(windows) { "g++" } else { "c++" },
            ["-std=gnu++20", "-std=gnu++14"],
        ),
        Language::Rust => ["2021", "2024"]
            .map(|edition| {
                command(&["rustc", "--crate-name=program", "--edition", edition], &to("-o"))
            })
            .into(),
        Language::Java => {
            let encoding = if parts.iter().all(is_utf8) { "UTF-8" } else { "ISO-8859-1" };
            vec![command(
                &[
                    "javac",
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:-UsePerfData",
                    "-encoding",
                    encoding,
                ],
                &to("-d"),
            )]
        }
        Language::Python => vec![command(&[PYTHON, "-m", "py_compile"], names)],
        Language::Php => vec![command(&["php", "-l"], names)],
        Language::Executable => Vec::new(),
    }
}

/// The compiler that a variable such as `CC` names, which may have options after it.
fn compiler(variable: &str, usual: &str) -> Vec<OsString> {
    let named = env::var(variable).ok().filter(|named| !named.trim().is_empty());
    let named = named.as_deref().unwrap_or(usual);
    match path::absolute(named) {
        Ok(file) if named.contains(path::is_separator) && file.is_file() => vec![file.into()],
        _ => named.split_whitespace().map(OsString::from).collect(),
    }
}

/// Returns nothing if an attempt succeeds, and else the score of the first.
fn compile(
    attempts: &[Vec<OsString>],
    folder: &Path,
    scratch: &Scratch,
) -> io::Result<Option<Score>> {
    let limits =
        Limits { time: COMPILE_TIME, bytes: 1 << 20, is_enough: &|_| false, has_asked: |_| true };
    let mut first = None;
    for command in attempts {
        let tool = command[0].display().to_string();
        let reply = match Conversation::start(scratch, command, folder, COMPILE_TIME / 2) {
            Ok(mut compiler) => compiler.reply(limits),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                return Ok(Some(Score::Untested(format!(
                    "This machine has no {tool}. Install it, or put it on the PATH; CC and CXX name other compilers for C and C++."
                ))));
            }
            Err(cause) => return Err(cause),
        };
        if reply.ending == ReplyEnd::Exited(Exit::Status(0)) {
            return Ok(None);
        }
        first.get_or_insert_with(|| compile_error(&tool, &reply));
        if !reply.ended_badly() {
            break;
        }
    }
    Ok(first)
}

fn compile_error(tool: &str, reply: &Reply) -> Score {
    let lines = reply.text().lines;
    let is_error = |line: &String| {
        let signs = ["error:", "error[", "Error:", "undefined reference", "multiple definition"];
        signs.iter().chain(&NO_LIBRARY).any(|sign| line.contains(sign))
    };
    let Some(first) = lines.iter().position(is_error) else {
        let words = reply.last_words().join(" ");
        return Score::Untested(format!(
            "The compiler, {tool}, {} and named no error. {words}",
            reply.ending
        ));
    };
    // Python names the error after the place, and compilers before it.
    let start = if lines[0].trim_start().starts_with("File ") { 0 } else { first };
    let shown = lines[start..].iter().take(first - start + 3);
    let quote: Vec<String> = shown.map(|line| reply.without_folder(line)).collect();
    missing_library(&quote).unwrap_or_else(|| {
        let advice = "Mend this error first, since later ones often follow from it. If the program has several files, name their folder.";
        Failure { quote, ..reply.failure("The program compiles.", &format!("{tool} refused it."), advice) }.into()
    })
}

/// A library or a system header that is not installed is the machine's fault.
pub fn missing_library(error: &[String]) -> Option<Score> {
    let has_system_header = error.iter().any(|line| line.contains("include") && line.contains('<'));
    let line = error.iter().find(|line| {
        let lacks_a_file = line.contains("No such file") || line.contains("file not found");
        (lacks_a_file && has_system_header) || NO_LIBRARY.iter().any(|sign| line.contains(sign))
    })?;
    Some(Score::Untested(format!(
        "The program needs something that this machine lacks. Install it, or grade on the system that the program was written for. The error is: {}",
        line.trim()
    )))
}

/// The folders of the compiled classes give the main one's package.
fn java_command(classes: &Path, file_stem: &str) -> Vec<OsString> {
    let has_main = |path: &Path| {
        let bytes = fs::read(path).unwrap_or_default();
        bytes.windows(6).any(|constant| constant == b"\x00\x04main")
    };
    let compiled = files::find(&[classes.to_owned()], None);
    let likeliest = compiled
        .iter()
        .max_by_key(|class| (has_main(&class.path), language::stem(&class.path) == file_stem));
    let path = likeliest.map(|class| class.within.with_extension("")).unwrap_or_default();
    let name = path.to_string_lossy().replace(path::is_separator, ".");
    let start = command(&["java"], &command(&JAVA_OPTIONS, &[]));
    [start, vec!["-cp".into(), classes.into(), name.into()]].concat()
}
