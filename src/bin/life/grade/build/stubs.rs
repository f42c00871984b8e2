//! Most students write on Windows, and most teachers mark elsewhere. The small files in
//! `stubs/` imitate the few parts of Windows that a console Life uses.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;
use std::{io, str};

use tempfile::TempDir;

use super::missing::{HEADERS, WINDOWS_H};
use crate::files;
use crate::grade::parallel::lock;
use crate::grade::sandbox::folder::RunFolder;
use crate::grade::sandbox::process::Needs;
use crate::grade::sandbox::scratch::Scratch;
use crate::grade::source::{self, Language, SourceFile, SourceText};

const FILES: [(&str, &str); 6] = [
    ("c/windows.h", WINDOWS_H),
    ("c/conio.h", include_str!("stubs/conio.h")),
    (CONSOLE, include_str!("stubs/console.c")),
    (FLUSH, include_str!("stubs/flush.h")),
    ("python/sitecustomize.py", include_str!("stubs/sitecustomize.py")),
    ("python/windows/msvcrt.py", include_str!("stubs/msvcrt.py")),
];
const CONSOLE: &str = "c/console.c";
const FLUSH: &str = "c/flush.h";

/// One script imitates all these commands. The last four only change how the window looks.
const COMMANDS: [&str; 7] = ["cls", "pause", "cmd", "color", "title", "mode", "chcp"];
const COMMAND: &str = include_str!("stubs/command.sh");

/// A program in C or C++ that has one of these may need the stubs for Windows' headers.
const SIGNS: [&str; 8] =
    ["windows.h", "conio.h", "Sleep(", "_sleep(", "getch", "kbhit(", "clrscr(", "f_s("];

const VOID_MAIN: &str = "voidmain(";

/// A stub that runs leaves an empty file with one of these names in the run's temporary folder.
const MARKERS: [&str; 3] = ["the command cls", "the command pause", "the module msvcrt"];

pub struct Stubs {
    folder: TempDir,
    code: SourceText,
    /// The parts of Windows that have been imitated for this program.
    used: Mutex<BTreeSet<&'static str>>,
}

impl Stubs {
    pub fn new(sources: &[SourceFile], scratch: &Scratch) -> io::Result<Stubs> {
        let folder = scratch.new_folder()?;
        let code = SourceText::of(sources.iter().map(|source| &source.bytes));
        for (name, text) in FILES {
            scratch.write(&folder.path().join(name), text.as_bytes())?;
        }
        // Windows takes a command in any letter case, so each spelling in the code gets a script.
        let spellings =
            code.words().filter(|word| COMMANDS.iter().any(|it| it.eq_ignore_ascii_case(word)));
        for name in BTreeSet::from_iter(spellings.chain(["cls", "pause", "cmd.exe"])) {
            scratch.write(&folder.path().join("commands").join(name), COMMAND.as_bytes())?;
        }
        Ok(Stubs { folder, code, used: Mutex::default() })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What a running program needs in order to find the stubs.
    pub fn needs(&self) -> Needs {
        let mut needs = Needs::default();
        if cfg!(unix) {
            needs.readable.push(self.folder().to_owned());
            needs.commands.push(self.folder().join("commands"));
            if self.code.includes(Path::new("msvcrt.py")) {
                needs.variables.push(("PYTHONPATH", self.folder().join("python").into()));
            }
        }
        needs
    }

    /// The sets of options to try a C or C++ compiler with, in turn. The first has no stubs for
    /// Windows' headers, because some programs use those headers only if they are there.
    pub fn compiler_options(&self) -> Vec<Vec<OsString>> {
        let path = |name| self.folder.path().join(name).into_os_string();
        let mut plain = Vec::new();
        if cfg!(unix) && self.code.mentions("fflush(stdin)") {
            plain.extend(["-include".into(), path(FLUSH)]);
        }
        // Such a `main` may return without a value.
        if self.code.mentions(VOID_MAIN) {
            plain.push("-fpermissive".into());
        }
        let mut windows = vec![path(CONSOLE), "-idirafter".into(), path("c")];
        windows.extend(["-Dscanf_s=scanf", "-Dprintf_s=printf"].map(OsString::from));
        let is_a_sign = |sign| self.code.mentions(sign) || self.code.headers().any(|it| it == sign);
        if cfg!(unix) && SIGNS.into_iter().any(is_a_sign) {
            return vec![plain.clone(), [plain, windows].concat()];
        }
        vec![plain]
    }

    /// Notes the stubs that left their marker in a run's folder.
    pub fn note_use_in(&self, run: &RunFolder) {
        let has_run = |marker: &&str| run.temporary().join(format!(".{marker}")).exists();
        lock(&self.used).extend(MARKERS.into_iter().filter(has_run));
    }

    /// Notes the stubs that a program was compiled with.
    pub fn note_use_of(&self, options: &[OsString]) {
        for (file, what) in [(CONSOLE, "functions of Windows"), (FLUSH, "fflush(stdin)")] {
            if options.iter().any(|option| Path::new(option).ends_with(file)) {
                lock(&self.used).insert(what);
            }
        }
    }

    /// Rewrites a source so that it compiles here as it does on Windows. There, an `#include` finds
    /// its file in any letter case and with either slash, and C++ may have a `void main`. The
    /// program's files are in `folder`.
    pub fn adapted(&self, source: &SourceFile, all: &[SourceFile], folder: &Path) -> Vec<u8> {
        if !source.language.is_c_or_cpp() && source.language != Language::Header {
            return source.bytes.clone();
        }
        let mut adapted = Vec::new();
        for line in source.bytes.split_inclusive(|&byte| byte == b'\n') {
            let text = life::format::decode(line);
            let changed = self
                .without_void_main(&text, source)
                .or_else(|| self.with_real_include(&text, source, all, folder));
            adapted.extend_from_slice(changed.as_ref().map_or(line, String::as_bytes));
        }
        adapted
    }

    fn without_void_main(&self, line: &str, source: &SourceFile) -> Option<String> {
        if source.language != Language::Cpp || !SourceText::of([line]).mentions(VOID_MAIN) {
            return None;
        }
        lock(&self.used).insert("Visual C++'s void main");
        Some(line.replacen("void", "int", 1))
    }

    /// If the line is an `#include`, returns it with the name that the file has on this machine.
    fn with_real_include(
        &self,
        line: &str,
        source: &SourceFile,
        all: &[SourceFile],
        folder: &Path,
    ) -> Option<String> {
        let written = source::included_name(line)?;
        if let Some(own) = own_header(&written.replace('\\', "/"), line.contains('"'), source, all)
        {
            if !written.ends_with(&files::name(own)) {
                lock(&self.used).insert("file names in any letter case");
            }
            return Some(line.replacen(written, &folder.join(own).to_string_lossy(), 1));
        }
        // The system's headers are in lower case. But a library's folder may really have capitals,
        // as in `<SFML/Graphics.hpp>`.
        let lower = written.to_lowercase();
        let is_the_systems = !lower.contains('/') || lower.starts_with("sys/");
        is_the_systems.then(|| line.replacen(written, &lower, 1))
    }

    pub fn used(&self) -> Vec<&'static str> {
        lock(&self.used).iter().copied().collect()
    }
}

/// The program's own file that an `#include` means, if any. A course's website drops the folders,
/// so the file's name alone will do. But `<time.h>` is the system's, even if the student has a
/// `Time.h`.
fn own_header<'a>(
    written: &str,
    is_quoted: bool,
    from: &SourceFile,
    all: &'a [SourceFile],
) -> Option<&'a Path> {
    let written = Path::new(written);
    let name = Path::new(written.file_name()?);
    let may_be_own = is_quoted || !HEADERS.iter().any(|it| source::is_named(name, it.as_ref()));
    let namesakes = all
        .iter()
        .map(SourceFile::name)
        .filter(|&it| may_be_own && it != from.name() && source::is_named(it, name));
    let shared_folders =
        |path: &Path| path.iter().zip(from.name()).take_while(|(a, b)| a == b).count();
    namesakes.max_by_key(|path| {
        (source::is_named(path, written), shared_folders(path), path.ends_with(name))
    })
}
