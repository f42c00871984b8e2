//! Compiling a program with the machine's own compilers.
//!
//! Nobody says which version of a language a student used. So several commands are tried in turn,
//! and only if all fail is the program to blame.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, str};

use crate::files;
use crate::grade::build::NotBuilt;
use crate::grade::build::missing::{self, Missing};
use crate::grade::build::stubs::StandIns;
use crate::grade::outcome::{Failure, Note, Remedy, Score};
use crate::grade::play::conversation::{Conversation, Listening};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::reply::Reply;
use crate::grade::sandbox::process::Launch;
use crate::grade::sandbox::scratch::{Scratch, without_folders};
use crate::grade::submission::source::{self, Language, SourceFile, SourceText};

/// The limits for a compiler: how long it may be silent, and how much memory it may use.
const PATIENCE: Duration = Duration::from_secs(60);
const MOST_MEBIBYTES: u64 = 2048;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// With these Java starts sooner, prints UTF-8, keeps within a program's memory, and leaves no file
/// in the system's temporary folder.
const JAVA: &str = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xmx256m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";
const JAVAC: &str = "javac -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn";

/// With these, GCC 14 and Clang 16 accept what older compilers only warned of.
const OLD_C: &str = "-fpermissive -fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types";

/// The versions of C to try after the compiler's own. `c17` hides the names that only Unix has,
/// such as `random` and `y1`, which a student on Windows is free to use.
const C_VERSIONS: [&str; 4] = ["gnu17", "gnu2x", "c17", "gnu89"];

/// The same for C++. Other compilers' headers bring in some that GCC's have to be asked for.
const CPP_VERSIONS: [&str; 3] = [
    "-std=gnu++20",
    "-std=gnu++14",
    "-std=gnu++17 -include algorithm -include climits -include cstdint -include cstdlib \
     -include cstring -include ctime -include limits -include unistd.h",
];

/// What a line says if it is an error of a compiler, and if it is one of the linker.
const COMPILER_ERRORS: [&str; 3] = ["error:", "error[", "Error:"];
const LINKER_ERRORS: [&str; 5] = [
    "undefined reference",
    "multiple definition",
    "cannot find -l",
    "Undefined symbols",
    "ld: library",
];

type CommandLine = Vec<OsString>;

pub struct Sources<'a> {
    /// The main one comes first.
    pub all: &'a [SourceFile],
    /// The main one is the teacher's.
    pub has_driver: bool,
    /// Where they have been written.
    pub folder: &'a Path,
}

/// A command that did not compile the program.
struct Attempt {
    tool: String,
    reply: Reply,
    lines: Vec<String>,
}

impl Sources<'_> {
    /// Returns the command that runs the program.
    pub fn compile(
        &self,
        stand_ins: &StandIns,
        scratch: &Scratch,
    ) -> Result<CommandLine, NotBuilt> {
        let (main, output) = (&self.all[0], self.output());
        let file = in_folder(main);
        let rustc = |year| {
            command(
                "rustc --crate-name=program --edition",
                [year, &file, "-o".as_ref(), output.as_ref()],
            )
        };
        let (failure, to_run) = match main.language {
            Language::C | Language::Cpp | Language::Header => {
                (self.compile_c(stand_ins, scratch)?, vec![output.into()])
            }
            Language::Rust => {
                let editions = ["2021", "2024"].map(|year| rustc(Path::new(year)));
                (self.try_each(&editions, scratch)?, vec![output.into()])
            }
            Language::Java => (self.try_each(&self.javac(), scratch)?, self.java()),
            // With `-I`, a student's `traceback.py` is not taken for Python's own.
            Language::Python => {
                let check = command(&format!("{PYTHON} -I -m py_compile"), [&file]);
                (self.try_each(&[check], scratch)?, command(PYTHON, [&file]))
            }
            Language::Php => {
                (self.try_each(&[command("php -l", [&file])], scratch)?, command("php", [&file]))
            }
            Language::Executable => (None, vec![self.folder.join(main.name()).into()]),
        };
        failure.map_or(Ok(to_run), |attempt| Err(NotBuilt::Refused(self.blame(&attempt))))
    }

    fn output(&self) -> PathBuf {
        self.folder.join(format!("built-by-life{EXE_SUFFIX}"))
    }

    /// Tests and other mains are left out, unless the linker misses something. Beside a driver, the
    /// file with the student's `main` may hold all the functions too.
    fn compile_c(
        &self,
        stand_ins: &StandIns,
        scratch: &Scratch,
    ) -> Result<Option<Attempt>, NotBuilt> {
        let is_a_part = |source: &&SourceFile| {
            let may_have_main = self.has_driver && !source.is_test();
            source.language.is_c_or_cpp()
                && !source.is_included_by(self.all)
                && (may_have_main || !source.code.defines_main())
        };
        let others = || self.all[1..].iter().filter(is_a_part);
        let likely = others().filter(|source| !source.is_test() && !source.code.defines_main());
        let with_main = |others: Vec<_>| [vec![&self.all[0]], others].concat();
        let (mut parts, all) = (with_main(likely.collect()), with_main(others().collect()));

        let Some(failure) = self.try_parts(&parts, stand_ins, scratch)? else { return Ok(None) };
        if failure.reached_the_linker() && all.len() > parts.len() {
            return self.try_parts(&all, stand_ins, scratch);
        }
        // A file that does not compile may be one that the student's own build leaves out.
        let mut broken = failure.broken_part(&parts);
        while let Some(at @ 1..) = broken {
            parts.remove(at);
            let Some(next) = self.try_parts(&parts, stand_ins, scratch)? else { return Ok(None) };
            broken = next.broken_part(&parts);
        }
        Ok(Some(failure))
    }

    fn try_parts(
        &self,
        parts: &[&SourceFile],
        stand_ins: &StandIns,
        scratch: &Scratch,
    ) -> Result<Option<Attempt>, NotBuilt> {
        let mut failure = None;
        for options in stand_ins.compiler_options() {
            failure = self.try_each(&self.cc(parts, &options), scratch)?;
            if failure.is_none() {
                stand_ins.note_use_of(&options);
                break;
            }
        }
        Ok(failure)
    }

    /// A `.c` file is compiled as C first, unless it is plainly C++. Some students mix the two.
    fn cc(&self, parts: &[&SourceFile], options: &CommandLine) -> Vec<CommandLine> {
        let is_c = |part: &SourceFile| {
            part.language == Language::C && part.code.headers().all(|it| it.contains('.'))
        };
        let (has_c, has_cpp) = (parts.iter().any(|it| is_c(it)), parts.iter().any(|it| !is_c(it)));
        let tool = match has_cpp {
            true => compiler("CXX", if cfg!(windows) { "g++" } else { "c++" }),
            false => compiler("CC", if cfg!(windows) { "gcc" } else { "cc" }),
        };
        let mut libraries = "-idirafter . -lm -pthread".to_owned();
        if self.all.iter().flat_map(|it| it.code.headers()).any(|it| it.ends_with("curses.h")) {
            libraries += if cfg!(target_os = "linux") { " -lncursesw" } else { " -lncurses" };
        }
        let attempt = |version: &str, may_be_c: bool| {
            let as_its_language = |part: &&SourceFile| {
                command(if may_be_c && is_c(part) { "-x c" } else { "-x c++" }, [&in_folder(part)])
            };
            let files = parts.iter().flat_map(as_its_language).collect();
            let output = command(&format!("{libraries} {version} -w -o"), [&self.output()]);
            [tool.clone(), files, options.clone(), output].concat()
        };
        let old_c = C_VERSIONS.map(|version| format!("-std={version} {OLD_C}"));
        let as_c = [""].into_iter().chain(old_c.iter().map(String::as_str)).filter(|_| has_c);
        let as_cpp = [""].into_iter().chain(CPP_VERSIONS).filter(|_| has_cpp);
        as_c.map(|it| attempt(it, true)).chain(as_cpp.map(|it| attempt(it, false))).collect()
    }

    /// If some source does not compile, the main one may not need it. Then it is tried alone, and
    /// `javac` finds what it does need.
    fn javac(&self) -> Vec<CommandLine> {
        let java = || self.all.iter().filter(|source| source.language == Language::Java);
        let is_utf8 = java().all(|source| str::from_utf8(&source.bytes).is_ok());
        let start =
            format!("{JAVAC} -encoding {} -d", if is_utf8 { "UTF-8" } else { "ISO-8859-1" });
        let others = java().skip(1).filter(|source| !source.is_test());
        let main = in_folder(&self.all[0]);
        let search = env::join_paths(main.ancestors().skip(1)).unwrap_or_default();
        let alone =
            command(&start, [&self.output(), "-sourcepath".as_ref(), search.as_ref(), &main]);
        let all = [alone.clone(), others.map(|source| in_folder(source).into()).collect()].concat();
        if all == alone { vec![all] } else { vec![all, alone] }
    }

    /// The folders of the compiled classes give the main one's package.
    fn java(&self) -> CommandLine {
        let has_main = |path: &Path| {
            let bytes = fs::read(path).unwrap_or_default();
            bytes.windows(6).any(|constant| constant == b"\x00\x04main")
        };
        let is_in_main_file =
            |path: &Path| self.all[0].code.mentions(&format!("class{}", source::stem(path)));
        let rank = |path: &Path| {
            (
                is_in_main_file(path),
                has_main(path),
                source::stem(path) == source::stem(self.all[0].name()),
            )
        };
        let compiled = files::find(&[self.output()], None);
        let likeliest = compiled.iter().max_by_key(|class| rank(&class.path));
        let path = likeliest.map(|class| class.within.with_extension("")).unwrap_or_default();
        let name = path.to_string_lossy().replace(path::is_separator, ".");
        command(&format!("{JAVA} -cp"), [&self.output(), name.as_ref()])
    }

    /// Returns nothing if a command succeeds, and else the attempt that came closest.
    fn try_each(
        &self,
        commands: &[CommandLine],
        scratch: &Scratch,
    ) -> Result<Option<Attempt>, NotBuilt> {
        let mut attempts = Vec::new();
        for words in commands {
            let launch =
                Launch { words: words.clone(), environment: Vec::new(), mebibytes: MOST_MEBIBYTES };
            let tool = files::name(Path::new(&words[0]));
            let reply = match Conversation::start(scratch, &launch, self.folder, PATIENCE) {
                Ok(mut compiler) => {
                    compiler.opening(Listening { most_bytes: 1 << 20, ..Listening::BRIEFLY })
                }
                Err(cause) => return Err(no_compiler(&tool, cause)),
            };
            if reply.ending == ReplyEnd::Exited(0) {
                return Ok(None);
            }
            let lines =
                reply.text().lines.iter().map(|it| without_folders(it, &scratch.root)).collect();
            let is_worth_another = reply.has_exited();
            attempts.push(Attempt { tool, reply, lines });
            if !is_worth_another {
                break;
            }
        }
        // A compiler that does not know an option names one error, and no place in the source.
        let distance = |attempt: &Attempt| {
            let errors = attempt.lines.iter().filter(|line| is_error(line)).count();
            let refuses_an_option =
                attempt.lines.iter().any(|it| is_error(it) && it.contains("-std="));
            (refuses_an_option, !attempt.reached_the_linker(), errors)
        };
        Ok(attempts.into_iter().min_by_key(distance))
    }

    /// The score of `builds`, going by the first error.
    fn blame(&self, Attempt { tool, reply, lines }: &Attempt) -> Score {
        let Some(first) = lines.iter().position(|line| is_error(line)) else {
            let words = reply.last_text().last_words().join(" ");
            let why = format!("The compiler, {tool}, {} and named no error. {words}", reply.ending);
            return Score::Untested(Note::new(why).with(Remedy::ByHand));
        };
        // Python names the error after the place, and compilers before it.
        let start = if lines[0].trim_start().starts_with("File ") { 0 } else { first };
        let more = lines[first + 1..].iter().take(3).take_while(|line| !is_error(line)).count();
        let quote = lines[start..=first + more].to_vec();

        let code = SourceText::of(self.all.iter().map(|source| &source.bytes));
        let names: Vec<String> = self.all.iter().map(|source| files::name(source.name())).collect();
        let happened = match missing::at_compile_time(&quote, &code, &names) {
            Some(Missing::Lacking(line)) => return Score::Untested(Note::lacks(&line)),
            Some(Missing::Slip(slip)) => format!("{tool} refused it: {slip}."),
            None => format!("{tool} refused it."),
        };
        let advice = "Mend this error first, since later ones often follow from it. If the program has several files, hand in all of them.";
        let has_main = self.all[0].code.defines_main()
            || matches!(self.all[0].language, Language::Python | Language::Php);
        let remedy = (!has_main).then_some(Remedy::Driver);
        Failure { quote, remedy, ..reply.failure("The program compiles.", &happened, advice) }
            .into()
    }
}

impl Attempt {
    /// The first of these sources that the compiler complains of. It goes through them in order.
    fn broken_part(&self, parts: &[&SourceFile]) -> Option<usize> {
        let is_named = |part: &&SourceFile| {
            let place = format!("{}:", in_folder(part).display());
            self.lines.iter().any(|line| line.contains(&place))
        };
        parts.iter().position(is_named)
    }

    fn reached_the_linker(&self) -> bool {
        self.lines.iter().any(|line| LINKER_ERRORS.iter().any(|words| line.contains(words)))
    }
}

fn is_error(line: &str) -> bool {
    COMPILER_ERRORS.iter().chain(&LINKER_ERRORS).any(|words| line.contains(words))
}

fn no_compiler(tool: &str, cause: io::Error) -> NotBuilt {
    match cause.kind() {
        ErrorKind::NotFound => {
            Note::new(format!("This machine has no {tool}.")).with(Remedy::Compiler).into()
        }
        _ => cause.into(),
    }
}

/// The leading `./` keeps a name such as `-o.c` from being taken for an option.
fn in_folder(source: &SourceFile) -> PathBuf {
    Path::new(".").join(source.name())
}

/// The words of a line, and then some paths, which may have blanks in them.
fn command<const N: usize>(line: &str, paths: [&Path; N]) -> CommandLine {
    line.split_whitespace().map(OsString::from).chain(paths.map(OsString::from)).collect()
}

/// The compiler that a variable such as `CC` names, which may have options after it.
fn compiler(variable: &str, usual: &str) -> CommandLine {
    let named = env::var(variable).ok().filter(|named| !named.trim().is_empty());
    let named = named.as_deref().unwrap_or(usual);
    match path::absolute(named) {
        Ok(file) if named.contains(path::is_separator) && file.is_file() => vec![file.into()],
        _ => command(named, []),
    }
}
