//! What kind of file a student handed in, and what its code says about the other files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use crate::files;
use crate::grade::sandbox::scratch::FileCopy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    /// A header of C or C++, which is no program by itself.
    Header,
    Python,
    Java,
    Php,
    Rust,
    /// The file is ready to run on this system.
    Executable,
}

/// How the executables of this system begin.
const SIGNATURES: &[&[u8]] = if cfg!(windows) {
    &[b"MZ"]
} else if cfg!(target_os = "macos") {
    &[b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
} else {
    &[b"#!", b"\x7fELF"]
};

/// These look like programs, but belong to a build tool.
const BUILD_SCRIPTS: [&str; 9] = [
    "gradlew",
    "mvnw",
    "configure",
    "autogen.sh",
    "build.sh",
    "build.rs",
    "setup.py",
    "conanfile.py",
    "MavenWrapperDownloader.java",
];

impl Language {
    pub fn of(file: &FileCopy) -> Option<Language> {
        // Visual Studio Code saves the lines that were last selected and run under this name.
        if stem(&file.name) == "tempCodeRunnerFile"
            || BUILD_SCRIPTS.contains(&&*files::name(&file.name))
        {
            return None;
        }
        // We go by a file's first bytes, and not by its permission to run. A memory stick gives
        // that permission to every file, and a zip file to none.
        let is_a_library = ["o", "so", "dll", "dylib", "class"].contains(&&*extension(&file.name));
        let executable =
            || (!is_a_library && has_signature(&file.from)).then_some(Language::Executable);
        Language::by_name(&file.name).or_else(executable)
    }

    pub fn by_name(name: &Path) -> Option<Language> {
        match extension(name).as_str() {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "h" | "hpp" | "hh" => Some(Language::Header),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            "php" => Some(Language::Php),
            "rs" => Some(Language::Rust),
            _ => None,
        }
    }

    /// Whether a program can be written in it.
    pub fn is_code(self) -> bool {
        !matches!(self, Language::Executable | Language::Header)
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether a path ends in some name, in any letter case.
pub fn is_named(path: &Path, name: &Path) -> bool {
    let lower = |path: &Path| path.to_string_lossy().to_lowercase();
    Path::new(&lower(path)).ends_with(lower(name))
}

fn has_signature(path: &Path) -> bool {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

/// A file of a program that can be built, included or run.
pub struct SourceFile {
    pub file: FileCopy,
    pub language: Language,
    /// Its text, without a byte order mark, which some compilers refuse. UTF-16 has become UTF-8.
    /// An executable has no text, unless it is a script.
    pub bytes: Vec<u8>,
    pub code: SourceText,
}

impl SourceFile {
    pub fn read(file: &FileCopy) -> Option<SourceFile> {
        let language = Language::of(file)?;
        let mut bytes = files::read(&file.from).unwrap_or_default();
        if language == Language::Executable && !bytes.starts_with(b"#!") {
            bytes = Vec::new();
        }
        // Without a byte order mark the bytes stay as they are, since the program may print them.
        let has_mark = Encoding::for_bom(&bytes).is_some();
        let bytes = if has_mark { life::format::decode(&bytes).as_bytes().to_vec() } else { bytes };
        Some(SourceFile { file: file.clone(), language, code: SourceText::of([&bytes]), bytes })
    }

    pub fn name(&self) -> &Path {
        &self.file.name
    }

    pub fn is_included_by<'a>(&self, sources: impl IntoIterator<Item = &'a SourceFile>) -> bool {
        let mut others = sources.into_iter().filter(|other| other.name() != self.name());
        others.any(|other| other.code.includes(self.name()))
    }

    /// Whether it lies in a folder such as `tests`.
    pub fn is_among_tests(&self) -> bool {
        let mut folders = self.name().parent().into_iter().flatten();
        folders.any(|folder| {
            folder.eq_ignore_ascii_case("test") || folder.eq_ignore_ascii_case("tests")
        })
    }

    /// Whether it lies there, or has a name such as `test_life.py`, `life_test.c` or `LifeTests.java`.
    pub fn is_test(&self) -> bool {
        let stem = stem(self.name());
        let is_test = |word: &str| ["test", "tests", "tester"].contains(&&*word.to_lowercase());
        let capitals = stem.match_indices(char::is_uppercase).map(|(at, _)| stem.split_at(at));
        let halves = capitals.flat_map(|(start, end)| [start, end]);
        self.is_among_tests() || stem.split(|c: char| !c.is_alphabetic()).chain(halves).any(is_test)
    }
}

/// The sources that a program could start from. Any script is one, unless another imports it.
pub fn mains<'a>(sources: &[&'a SourceFile]) -> Vec<&'a SourceFile> {
    let has_code = sources.iter().any(|source| source.language.is_code());
    let is_main = |source: &&SourceFile| match source.language {
        Language::Header => false,
        // An executable beside sources was most likely built from them.
        Language::Executable => !has_code,
        Language::Python | Language::Php => {
            stem(source.name()) != "__init__" && !source.is_included_by(sources.iter().copied())
        }
        _ => source.code.defines_main(),
    };
    sources.iter().copied().filter(is_main).collect()
}

/// The lines of some sources, without their comment lines.
#[derive(Default)]
pub struct SourceText(Vec<String>);

impl SourceText {
    pub fn of(sources: impl IntoIterator<Item = impl AsRef<[u8]>>) -> SourceText {
        let mut code = SourceText::default();
        for bytes in sources {
            let text = life::format::decode(bytes.as_ref());
            let lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['/', '*']));
            code.0.extend(lines.map(str::to_owned));
        }
        code
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|line| words(line))
    }

    /// The words that stand between quotes.
    pub fn quoted_words(&self) -> impl Iterator<Item = &str> {
        let quoted = self.0.iter().flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
        quoted.flat_map(str::split_whitespace)
    }

    /// Blanks make no difference, so `fflush (stdin)` is a mention of `fflush(stdin)`.
    pub fn mentions(&self, text: &str) -> bool {
        self.0.iter().any(|line| line.replace([' ', '\t'], "").contains(text))
    }

    /// Whether it has a call such as `sleep(0.2)`, with a number below 1.
    pub fn calls_with_a_fraction(&self, function: &str) -> bool {
        let has_fraction = |start| self.mentions(&format!("{function}({start}"));
        // `usleep(0.2 * 1e6)` has the same letters, but is another function.
        self.words().any(|word| word == function) && (has_fraction("0.") || has_fraction("."))
    }

    /// Whether it has a line such as `int main(void)`, `fn main() {` or `void main(String[] args)`.
    pub fn defines_main(&self) -> bool {
        let mut before_brackets = self.0.iter().flat_map(|line| line.rsplit('(').skip(1));
        before_brackets.any(|code| {
            let words: Vec<&str> = words(code).collect();
            code.trim_end() == "main"
                || matches!(words[..], [.., "int" | "void" | "fn" | "auto", "main"])
        })
    }

    /// Whether it imports a file, as `#include "board.c"`, `require 'board.php'` and
    /// `from board import step` do.
    pub fn includes(&self, path: &Path) -> bool {
        let name = files::name(path).to_lowercase();
        let module = stem(path);
        let is_python = extension(path) == "py";
        self.0.iter().any(|line| match words(line).find(|&word| word != "php") {
            Some("import" | "from") => is_python && words(line).any(|word| word == module),
            Some("include" | "include_once" | "require" | "require_once") => {
                line.to_lowercase().split(['"', '\'', '/', '\\', '<', '>']).any(|part| part == name)
            }
            _ => false,
        })
    }

    /// The names in its `#include` lines, in lower case.
    pub fn headers(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter_map(|line| included_name(line)).map(str::to_lowercase)
    }

    /// Java's `package life;`, if it has such a line.
    pub fn package(&self) -> Option<&str> {
        self.0.iter().find(|line| line.starts_with("package "))?.split_inclusive(';').next()
    }

    /// Java insists that the file of `public class Life` is `Life.java`. This returns `Life`,
    /// unless the file is named after one of its classes already.
    pub fn class_to_name_after(&self, file_stem: &str) -> Option<&str> {
        let words: Vec<&str> = self.words().filter(|&word| word != "final").collect();
        let is_declared = |pair: &[&str]| {
            ["class", "enum", "interface", "record"].contains(&pair[0]) && pair[1] == file_stem
        };
        let public = words.windows(3).find(|three| three[..2] == ["public", "class"])?;
        (!words.windows(2).any(is_declared)).then_some(public[2])
    }
}

/// The `board.h` of `#include "board.h"`, or of `#include <board.h>`.
pub fn included_name(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let name = directive.strip_prefix("include")?.trim_start().strip_prefix(['"', '<'])?;
    Some(name.split_once(['"', '>'])?.0)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_in_a_name = |character: char| character.is_alphanumeric() || character == '_';
    line.split(move |character| !is_in_a_name(character)).filter(|word| !word.is_empty())
}
