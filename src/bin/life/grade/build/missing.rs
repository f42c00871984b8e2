//! Whose fault a missing name is. `<studio.h>` is the student's slip for `<stdio.h>`, but `<SDL.h>`
//! is a library that this machine lacks. In doubt, nobody is blamed.

use crate::grade::submission::source::SourceText;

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

/// The starts of other headers whose functions every program is linked with.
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

/// What is said when a library, a screen, or another version of the language is needed.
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

/// The words before and after the name, where a C or C++ compiler or linker does not know one.
const UNKNOWN_NAME: [(&str, &str); 8] = [
    ("error: '", "' undeclared"),
    ("error: '", "' was not declared"),
    ("error: '", "' does not name a type"),
    ("unknown type name '", "'"),
    ("undeclared identifier '", "'"),
    ("implicit declaration of function '", "'"),
    ("has no member named '", "'"),
    ("undefined reference to '", "'"),
];

/// Microsoft's C library has these, besides the names that start with `_` or end in `_s`.
const MICROSOFTS: [&str; 8] =
    ["itoa", "strrev", "strlwr", "strupr", "stricmp", "strcmpi", "flushall", "errno_t"];

pub enum Missing {
    /// The student misspelt a name. The words say which.
    Slip(String),
    /// This line of the error says what the machine lacks.
    Lacking(String),
}

/// What the lines of an exception say is missing, if anything.
pub fn at_run_time(error: &[String]) -> Option<Missing> {
    error.iter().filter(|line| !line.starts_with("    ")).find_map(|line| {
        match between(line, "No module named '", "'") {
            Some(module) => Some(judge(module, MODULES, line)),
            None => says_it_lacks(line),
        }
    })
}

/// What the lines of a compiler's first error say is missing, if anything. `code` is the whole
/// program.
pub fn at_compile_time(
    error: &[String],
    code: &SourceText,
    file_names: &[String],
) -> Option<Missing> {
    let own = || file_names.iter().map(String::as_str);
    let own_classes = || own().filter_map(|name| name.strip_suffix(".java"));
    error.iter().find_map(|line| {
        let line = &line.replace(['‘', '’', '`'], "'");
        let header = between(line, "error: ", ": No such file");
        let class =
            between(line, "symbol:   class ", "").or(between(line, "symbol:   variable ", ""));
        let unknown = UNKNOWN_NAME.iter().find_map(|(before, after)| between(line, before, after));
        if let Some(header) = header.or(between(line, "error: '", "' file not found")) {
            let with_ending = HEADERS.into_iter().find(|known| *known == format!("{header}.h"));
            let judged = judge(header, HEADERS.into_iter().chain(own()), line);
            Some(with_ending.map_or(judged, |meant| slip(header, meant)))
        } else if let Some(package) = between(line, "error: package ", " does not exist") {
            // Every package that starts with `java.` comes with the compiler.
            match package.split_once('.').map_or(package, |(first, _)| first) {
                "java" => Some(Missing::Slip(format!("Java has no package {package}"))),
                first => Some(judge(first, JAVA_NAMES, line)),
            }
        } else if let Some(class) = class.filter(|name| is_capitalised(name)) {
            // A class that every beginner uses was not imported. Any other may be a course's
            // library.
            let known = JAVA_NAMES.into_iter().chain(own_classes());
            let is_known = known.clone().any(|name| name == class) || class.ends_with("Exception");
            (!is_known).then(|| judge(class, known, &format!("cannot find the class {class}")))
        } else if let Some(name) = unknown {
            let is_a_slip = code
                .words()
                .any(|word| is_slip(name, word) && !line.contains(&format!("'{word}' ")));
            (may_be_a_librarys(name, code, file_names) && !is_a_slip)
                .then(|| Missing::Lacking(line.clone()))
        } else {
            says_it_lacks(line)
        }
    })
}

/// Whether a line just before an exit says that the system could not start the program after all.
pub fn could_not_start(status: u32, line: &str) -> bool {
    let is_not_found = line.contains("not found") || line.contains("No such file");
    is_not_found && (status == 127 || line.contains("required by"))
}

fn says_it_lacks(line: &str) -> Option<Missing> {
    let lacks = LACKING.iter().any(|words| line.contains(words));
    lacks.then(|| Missing::Lacking(line.trim().to_owned()))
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

fn judge<'a>(name: &str, known: impl IntoIterator<Item = &'a str>, line: &str) -> Missing {
    match known.into_iter().find(|known| is_slip(name, known)) {
        Some(meant) => slip(name, meant),
        None => Missing::Lacking(line.trim().to_owned()),
    }
}

fn slip(name: &str, meant: &str) -> Missing {
    Missing::Slip(format!("{name} is a slip for {meant}"))
}

/// Whether a name differs from another in its letter case, or by one mistake of the fingers.
fn is_slip(name: &str, meant: &str) -> bool {
    let (typed, due) = (name.to_lowercase(), meant.to_lowercase());
    // One letter turns a short name into another real one, such as `math` into `path`. So there a
    // slip may only swap, drop or double the letters that are due.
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

    fn is_blamed(error: &str) -> bool {
        let error = [error.to_owned()];
        let missing = at_compile_time(&error, &SourceText::default(), &["board.h".to_owned()]);
        !matches!(missing.or(at_run_time(&error)), Some(Missing::Lacking(_)))
    }

    #[test]
    fn a_slip_is_told_from_a_real_header() {
        let blamed = |name| is_blamed(&format!("a.c:1:10: fatal error: {name}: No such file"));
        let slips = ["studio.h", "iostram", "stdio", "stdlb.h", "tiem.h", "vecotr", "baord.h"];
        let real = ["tchar.h", "direct.h", "io.h", "iostream.h", "strlib.h", "timer.h", "SDL.h"];
        assert_eq!((slips.map(blamed), real.map(blamed)), ([true; 7], [false; 7]));
    }

    #[test]
    fn a_slip_is_told_from_a_real_module() {
        let blamed = |name| is_blamed(&format!("ModuleNotFoundError: No module named '{name}'"));
        let slips = ["colections", "Random", "randon", "tiem", "maths"];
        let real = ["art", "cupy", "path", "numpy", "tile"];
        assert_eq!((slips.map(blamed), real.map(blamed)), ([true; 5], [false; 5]));
    }

    #[test]
    fn a_slip_is_told_from_a_real_package_or_class() {
        let blamed = |name| is_blamed(&format!("A.java:1: error: package {name} does not exist"));
        let names = ["java.utils", "system", "jav.util", "javafx.scene", "org.junit"];
        assert_eq!(names.map(blamed), [true, true, true, false, false]);
        let blamed = |name| is_blamed(&format!("  symbol:   class {name}"));
        assert_eq!(["Scanner", "Scaner", "StdDraw"].map(blamed), [true, true, false]);
    }
}
