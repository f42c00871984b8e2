//! Decides whose fault it is when something is missing. `<studio.h>` is the student's typo for
//! `<stdio.h>`, but `<SDL.h>` is a library that this machine lacks. In doubt, nobody is blamed.

use std::path::Path;

use crate::files;
use crate::grade::outcome::{Note, Remedy, the_error_is};
use crate::grade::source::{self, SourceFile, SourceText};

/// The headers, modules, packages and classes that beginners use, and so can misspell.
pub const HEADERS: [&str; 28] = [
    "stdio.h",
    "stdlib.h",
    "string.h",
    "stdbool.h",
    "stdint.h",
    "ctype.h",
    "time.h",
    "math.h",
    "limits.h",
    "assert.h",
    "unistd.h",
    "iostream",
    "fstream",
    "sstream",
    "iomanip",
    "string",
    "vector",
    "array",
    "algorithm",
    "random",
    "chrono",
    "thread",
    "limits",
    "cstdio",
    "cstdlib",
    "cstring",
    "ctime",
    "cmath",
];
const MODULES: [&str; 13] = [
    "random",
    "time",
    "copy",
    "math",
    "sys",
    "os",
    "collections",
    "itertools",
    "subprocess",
    "platform",
    "argparse",
    "typing",
    "numpy",
];
const JAVA_NAMES: [&str; 24] = [
    "java",
    "System",
    "String",
    "Scanner",
    "Random",
    "Math",
    "Arrays",
    "ArrayList",
    "List",
    "Thread",
    "Integer",
    "Boolean",
    "Character",
    "StringBuilder",
    "File",
    "Files",
    "FileReader",
    "HashSet",
    "BufferedReader",
    "InputStreamReader",
    "Exception",
    "IOException",
    "InterruptedException",
    "TimeUnit",
];

/// Headers whose names start like this are part of the C library too.
const SYSTEMS: [&str; 7] = ["std", "sys/", "errno", "fcntl", "signal", "termios", "locale"];

/// These exist, on some system or in some course, although they are one letter from a name above.
const REAL: [&str; 13] = [
    "strings.h",
    "cstring.h",
    "strlib.h",
    "sstring.h",
    "istream",
    "ostream",
    "rando",
    "random2",
    "numpyro",
    "cnumpy",
    "typings",
    "platforms",
    "javax",
];

/// An error with one of these asks for a library, a screen, or another version of the language.
const LACKING: [&str; 22] = [
    "cannot find -l",
    "library not found",
    "unlinked crate",
    "undeclared crate",
    "preview feature",
    "not supported in -source",
    "cannot access",
    "Missing parentheses in call to 'print'",
    "SyntaxError: f-string",
    "name 'raw_input' is not",
    "name 'xrange' is not",
    "'msvcrt'",
    "'windll'",
    "'WinDLL'",
    "attempted relative import",
    "TclError",
    "HeadlessException",
    "AWTError",
    "UnsatisfiedLinkError",
    "Cannot run program",
    "Call to undefined function mb_",
    "Failed opening required",
];

/// An error with one of these comes from the sandbox.
const REFUSED: [&str; 4] =
    ["Permission denied", "PermissionDenied", "Operation not permitted", "AccessDeniedException"];

const DISK_FULL: [&str; 2] = ["No space left on device", "quota exceeded"];

/// The words before and after the name, where a C or C++ compiler or linker does not know one.
const UNKNOWN_NAME: [(&str, &str); 9] = [
    ("error: '", "' undeclared"),
    ("error: '", "' was not declared"),
    ("error: '", "' does not name a type"),
    ("undeclared function '", "'"),
    ("no member named '", "'"),
    ("unknown type name '", "'"),
    ("undeclared identifier '", "'"),
    ("implicit declaration of function '", "'"),
    ("undefined reference to '", "'"),
];

/// Microsoft's C library has these, besides the names that start with `_` or end in `_s`.
const MICROSOFTS: [&str; 8] =
    ["itoa", "strrev", "strlwr", "strupr", "stricmp", "strcmpi", "flushall", "errno_t"];

/// The names in capitals that beginners use from the C library.
const C_MACROS: [&str; 5] = ["NULL", "FILE", "RAND_MAX", "EXIT_SUCCESS", "EXIT_FAILURE"];

pub const WINDOWS_H: &str = include_str!("stubs/windows.h");

pub enum Missing {
    /// The student misspelt a name. The words say which.
    Typo(String),
    Lack(Lack),
}

/// Something that this machine does not give the program. Each has the line of the error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lack {
    Library(String),
    Access(String),
    DiskSpace(String),
}

impl Lack {
    /// The lack that a line reports, if the cause is the sandbox or the disk.
    pub fn of_the_machine(line: &str) -> Option<Lack> {
        if REFUSED.iter().any(|words| line.contains(words)) {
            return Some(Lack::Access(line.to_owned()));
        }
        DISK_FULL.iter().any(|words| line.contains(words)).then(|| Lack::DiskSpace(line.to_owned()))
    }

    pub fn note(&self) -> Note {
        let (text, error, remedy) = match self {
            Lack::Library(error) => (
                "The program needs something that was not handed in, and that this machine lacks.",
                error,
                Remedy::Install,
            ),
            Lack::Access(error) => (
                "The program reached outside its own folder, which is not allowed. Open a file by a \
                 plain name, such as scores.txt.",
                error,
                Remedy::Allow,
            ),
            Lack::DiskSpace(error) => ("This machine's disk is full.", error, Remedy::Machine),
        };
        Note::new(format!("{text} {}", the_error_is(error))).with(remedy)
    }
}

/// What the lines of an exception say is missing, if anything.
pub fn at_run_time(error: &[String]) -> Option<Missing> {
    error.iter().filter(|line| !line.starts_with("    ")).find_map(|line| {
        match between(line, "No module named '", "'") {
            Some(module) => Some(typo_or_lack(module, MODULES, line)),
            None => says_it_lacks(line),
        }
    })
}

/// What the lines of a compiler's first error say is missing, if anything.
pub fn at_compile_time(error: &[String], sources: &[SourceFile]) -> Option<Missing> {
    // A compiler quotes the source after a `|`, and the source could say anything.
    let mut messages = error.iter().filter(|line| !line.contains(" | "));
    if let Some(lack) = messages.find_map(|line| Lack::of_the_machine(line)) {
        return Some(Missing::Lack(lack));
    }
    let own_names: Vec<String> = sources.iter().map(|source| files::name(source.name())).collect();
    let code = code_seen_by(error.first()?, sources);
    error.iter().find_map(|line| {
        let line = &line.replace(['‘', '’', '`'], "'");
        missing_header(line, &own_names)
            .or_else(|| missing_package(line))
            .or_else(|| missing_class(line, &own_names))
            .or_else(|| missing_name(line, &code, &own_names))
            .or_else(|| says_it_lacks(line))
    })
}

/// The file that an error names, with the program's headers. Another file's library cannot
/// explain this one's error. If the error names no file, this is the whole program.
fn code_seen_by(error: &str, sources: &[SourceFile]) -> SourceText {
    let is_named =
        |source: &SourceFile| error.contains(&format!("{}:", files::name(source.name())));
    let is_a_part = |source: &SourceFile| source.is_included_by(sources);
    let is_in_one_file = sources.iter().any(|source| is_named(source) && !is_a_part(source));
    let seen = sources.iter().filter(|it| !is_in_one_file || is_named(it) || is_a_part(it));
    SourceText::of(seen.map(|source| &source.bytes))
}

fn missing_header(line: &str, own_names: &[String]) -> Option<Missing> {
    let header = between(line, "error: ", ": No such file")
        .or_else(|| between(line, "error: '", "' file not found"))?;
    if let Some(meant) = HEADERS.into_iter().find(|known| *known == format!("{header}.h")) {
        return Some(typo(header, meant));
    }
    // `life.h` is one letter from `life.c`, but it is a file that was not handed in.
    let extension = |name: &str| source::extension(Path::new(name));
    let own = own_names.iter().map(String::as_str).filter(|it| extension(it) == extension(header));
    Some(typo_or_lack(header, HEADERS.into_iter().chain(own), line))
}

fn missing_package(line: &str) -> Option<Missing> {
    let package = between(line, "error: package ", " does not exist")?;
    // Every package that starts with `java.` comes with the compiler.
    Some(match package.split_once('.').map_or(package, |(first, _)| first) {
        "java" => Missing::Typo(format!("Java has no package {package}")),
        first => typo_or_lack(first, JAVA_NAMES, line),
    })
}

/// If Java misses a class that every beginner uses, the student forgot to import it. Any other
/// class may belong to a course's library.
fn missing_class(line: &str, own_names: &[String]) -> Option<Missing> {
    let class = between(line, "symbol:   class ", "").or(between(line, "symbol:   variable ", ""));
    let class = class.filter(|name| is_capitalised(name))?;
    let own = own_names.iter().filter_map(|name| name.strip_suffix(".java"));
    let known = JAVA_NAMES.into_iter().chain(own);
    let is_known = known.clone().any(|name| name == class) || class.ends_with("Exception");
    (!is_known).then(|| typo_or_lack(class, known, &format!("cannot find the class {class}")))
}

/// A name that a C or C++ compiler does not know, and that a library might have defined.
fn missing_name(line: &str, code: &SourceText, own_names: &[String]) -> Option<Missing> {
    let Some(name) = UNKNOWN_NAME.iter().find_map(|(before, after)| between(line, before, after))
    else {
        return unknown_windows_name(line, code);
    };
    let is_a_typo =
        code.words().any(|word| is_typo(name, word) && !line.contains(&format!("'{word}' ")));
    (may_be_a_librarys(name, code, own_names) && !is_a_typo).then(|| lacking(line))
}

/// Our `<windows.h>` is only a small part of the real one. A name that it lacks can also show as a
/// syntax error, as `WINAPI` does in `DWORD WINAPI idle()`. So any error is in doubt if the source
/// line that the compiler quotes has a name in Windows' style that nothing defines.
fn unknown_windows_name(line: &str, code: &SourceText) -> Option<Missing> {
    if !code.headers().any(|header| header == "windows.h") || line.contains("error:") {
        return None;
    }
    let is_unknown = |name: &&str| {
        let is_in_capitals = name.len() > 3 && name.chars().all(|c| c.is_uppercase() || c == '_');
        let is_defined =
            code.mentions(&format!("#define{name}")) || code.mentions(&format!("{name}="));
        is_in_capitals && !is_defined && !WINDOWS_H.contains(name) && !C_MACROS.contains(name)
    };
    let quoted = SourceText::of([line.split('"').step_by(2).collect::<String>()]);
    let name = quoted.words().find(is_unknown)?;
    Some(lacking(&format!("{name} is not in this machine's imitation of <windows.h>")))
}

/// Whether a line just before an exit says that the system could not start the program after all.
pub fn could_not_start(status: u32, line: &str) -> bool {
    let is_not_found = line.contains("not found") || line.contains("No such file");
    is_not_found && (status == 127 || line.contains("required by"))
}

fn says_it_lacks(line: &str) -> Option<Missing> {
    LACKING.iter().any(|words| line.contains(words)).then(|| lacking(line))
}

fn lacking(line: &str) -> Missing {
    Missing::Lack(Lack::Library(line.trim().to_owned()))
}

/// A library's names are functions, or are types and constants with a capital letter.
fn may_be_a_librarys(name: &str, code: &SourceText, file_names: &[String]) -> bool {
    let is_microsofts = name.starts_with('_') || name.ends_with("_s") || MICROSOFTS.contains(&name);
    let is_own =
        |header: &str| file_names.iter().any(|name| header.ends_with(&name.to_lowercase()));
    let is_standard =
        |header: &str| HEADERS.contains(&header) || SYSTEMS.iter().any(|it| header.starts_with(it));
    let has_a_library =
        code.headers().any(|it| it.contains('.') && !is_standard(&it) && !is_own(&it));
    let is_a_librarys_kind =
        name.starts_with(char::is_uppercase) || code.mentions(&format!("{name}("));
    is_microsofts || (has_a_library && is_a_librarys_kind && name != "main")
}

fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

fn typo_or_lack<'a>(name: &str, known: impl IntoIterator<Item = &'a str>, line: &str) -> Missing {
    match known.into_iter().find(|known| is_typo(name, known)) {
        Some(meant) => typo(name, meant),
        None => lacking(line),
    }
}

fn typo(name: &str, meant: &str) -> Missing {
    Missing::Typo(format!("{name} is a typo for {meant}"))
}

/// Whether a name differs from another in its letter case, or by one wrong key.
fn is_typo(name: &str, meant: &str) -> bool {
    let typed = name.to_lowercase();
    let due = meant.to_lowercase();
    // One letter turns a short name into another real one, such as `math` into `path`. So in a
    // short name, a typo may only swap, drop or double letters.
    let is_short = due.trim_end_matches(".h").len() <= 4;
    let has_new_letters = typed.chars().any(|letter| !due.contains(letter));
    name != meant
        && !REAL.contains(&name)
        && strsim::damerau_levenshtein(&typed, &due) <= 1
        && !(is_short && has_new_letters && typed != "maths")
}

/// The text between two pieces of a line. With nothing `after`, it is the rest of the line.
fn between<'a>(line: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let rest = line.split_once(before)?.1;
    if after.is_empty() { Some(rest) } else { Some(rest.split_once(after)?.0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::sandbox::scratch::FileCopy;

    fn is_blamed(error: &str) -> bool {
        let error = [error.to_owned()];
        let header = FileCopy { from: "".into(), name: "board.h".into() };
        let missing = at_compile_time(&error, &[SourceFile::read(&header).unwrap()]);
        !matches!(missing.or(at_run_time(&error)), Some(Missing::Lack(_)))
    }

    #[test]
    fn a_typo_is_told_from_a_real_header() {
        let blamed = |name| is_blamed(&format!("a.c:1:10: fatal error: {name}: No such file"));
        let typos = ["studio.h", "iostram", "stdio", "stdlb.h", "tiem.h", "vecotr", "baord.h"];
        let real = ["tchar.h", "direct.h", "io.h", "iostream.h", "strlib.h", "timer.h", "board.c"];
        assert_eq!((typos.map(blamed), real.map(blamed)), ([true; 7], [false; 7]));
    }

    #[test]
    fn a_typo_is_told_from_a_real_module() {
        let blamed = |name| is_blamed(&format!("ModuleNotFoundError: No module named '{name}'"));
        let typos = ["colections", "Random", "randon", "tiem", "maths"];
        let real = ["art", "cupy", "path", "numpy", "tile"];
        assert_eq!((typos.map(blamed), real.map(blamed)), ([true; 5], [false; 5]));
    }

    #[test]
    fn a_typo_is_told_from_a_real_package_or_class() {
        let blamed = |name| is_blamed(&format!("A.java:1: error: package {name} does not exist"));
        let names = ["java.utils", "system", "jav.util", "javafx.scene", "org.junit"];
        assert_eq!(names.map(blamed), [true, true, true, false, false]);
        let blamed = |name| is_blamed(&format!("  symbol:   class {name}"));
        assert_eq!(["Scanner", "Scaner", "StdDraw"].map(blamed), [true, true, false]);
    }
}
