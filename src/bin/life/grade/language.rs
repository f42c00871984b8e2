//! Telling what kind of file a student handed in, and which source a program starts from.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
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

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match extension(path).as_str() {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            "php" => Some(Language::Php),
            "rs" => Some(Language::Rust),
            // These begin as executables do, but are only parts of one.
            "o" | "so" | "dll" | "dylib" | "class" => None,
            // The permission to run says little: a memory stick gives it to all, and a zip file to none.
            _ if has_signature(path) => Some(Language::Executable),
            _ => None,
        }
    }
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn has_signature(path: &Path) -> bool {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

/// A source file's text, less its comment lines.
#[derive(Default)]
pub struct Code(Vec<String>);

impl Code {
    pub fn of(path: &Path) -> Code {
        let bytes = files::read(path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['/', '*']));
        Code(lines.map(str::to_owned).collect())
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

    /// Whether it brings in a file, as `#include "board.c"`, `require 'board.php'` and
    /// `from board import step` do.
    pub fn includes(&self, path: &Path) -> bool {
        let (name, module) = (files::name(path), stem(path));
        let is_python = extension(path) == "py";
        self.0.iter().any(|line| match words(line).next() {
            Some("import" | "from") => is_python && words(line).any(|word| word == module),
            Some("include" | "include_once" | "require" | "require_once") => {
                line.split(['"', '\'', '/', '<', '>']).any(|part| part == name)
            }
            _ => false,
        })
    }

    pub fn uses_curses(&self) -> bool {
        self.0.iter().any(|line| line.starts_with('#') && line.contains("curses.h"))
    }

    /// The name in Java's `public class Life`, which the file has to have too.
    pub fn public_class(&self) -> Option<String> {
        self.0.iter().find_map(|line| match words(line).collect::<Vec<_>>()[..] {
            ["public", "class", name, ..] | ["public", "final", "class", name, ..] => {
                Some(name.to_owned())
            }
            _ => None,
        })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_in_a_name = |character: char| character.is_alphanumeric() || character == '_';
    line.split(move |character| !is_in_a_name(character)).filter(|word| !word.is_empty())
}
