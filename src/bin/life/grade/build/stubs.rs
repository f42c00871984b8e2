//! Most students write on Windows, and most teachers mark elsewhere. The small files in
//! `stubs/` do there what a console Life asks of Windows.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;
use std::{env, io, str};

use tempfile::TempDir;

use crate::files;
use crate::grade::parallel::lock;
use crate::grade::sandbox::scratch::Scratch;
use crate::grade::submission::source::{self, Language, SourceFile, SourceText};

const FILES: [(&str, &str); 6] = [
    ("c/windows.h", include_str!("stubs/windows.h")),
    ("c/conio.h", include_str!("stubs/conio.h")),
    (CONSOLE, include_str!("stubs/console.c")),
    (FLUSH, include_str!("stubs/flush.h")),
    ("python/sitecustomize.py", include_str!("stubs/sitecustomize.py")),
    ("python/windows/msvcrt.py", include_str!("stubs/msvcrt.py")),
];
const CONSOLE: &str = "c/console.c";
const FLUSH: &str = "c/flush.h";

/// One script stands in for all these commands. Those after the first three only dress the window.
const COMMANDS: [&str; 7] = ["cls", "pause", "cmd", "color", "title", "mode", "chcp"];
const COMMAND: &str = include_str!("stubs/command.sh");

/// A program in C or C++ that has one of these may need the stand-ins for Windows' headers.
const SIGNS: [&str; 8] =
    ["windows.h", "conio.h", "Sleep(", "_sleep(", "getch", "kbhit(", "clrscr(", "f_s("];

const VOID_MAIN: &str = "voidmain(";

/// A stand-in that runs leaves a file with its name in this folder.
const USED: &str = "used";

pub struct StandIns {
    folder: TempDir,
    code: SourceText,
    /// What the compiler was given a stand-in for.
    compiled_with: Mutex<BTreeSet<&'static str>>,
}

impl StandIns {
    pub fn new(sources: &[SourceFile], scratch: &Scratch) -> io::Result<StandIns> {
        let (folder, code) =
            (scratch.folder_with(&[])?, SourceText::of(sources.iter().map(|it| &it.bytes)));
        scratch.create_folder(&folder.path().join(USED))?;
        for (name, text) in FILES {
            scratch.write(&folder.path().join(name), text.as_bytes())?;
        }
        // Windows takes a command in any letter case, so each spelling in the code gets a script.
        let spellings =
            code.words().filter(|word| COMMANDS.iter().any(|it| it.eq_ignore_ascii_case(word)));
        for name in BTreeSet::from_iter(spellings.chain(["cls", "pause", "cmd.exe"])) {
            scratch.write(&folder.path().join("commands").join(name), COMMAND.as_bytes())?;
        }
        Ok(StandIns { folder, code, compiled_with: Mutex::default() })
    }

    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let here = self.folder.path();
        let ahead_of = |variable, folder| {
            let others = env::var_os(variable).unwrap_or_default();
            let others = env::split_paths(&others).filter(|path| !path.as_os_str().is_empty());
            (
                variable,
                env::join_paths([here.join(folder)].into_iter().chain(others)).unwrap_or_default(),
            )
        };
        let mut variables =
            vec![ahead_of("PATH", "commands"), ("STAND_INS_USED", here.join(USED).into())];
        if self.code.includes(Path::new("msvcrt.py")) {
            variables.push(ahead_of("PYTHONPATH", "python"));
        }
        if cfg!(windows) { Vec::new() } else { variables }
    }

    /// The options to try a compiler of C or C++ with, in turn. A program may use Windows' headers
    /// only where it finds them, so it is first tried without.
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
        match cfg!(unix) && SIGNS.into_iter().any(is_a_sign) {
            true => vec![plain.clone(), [plain, windows].concat()],
            false => vec![plain],
        }
    }

    pub fn note_use_of(&self, options: &[OsString]) {
        for (file, what) in [(CONSOLE, "functions of Windows"), (FLUSH, "fflush(stdin)")] {
            if options.iter().any(|option| Path::new(option).ends_with(file)) {
                lock(&self.compiled_with).insert(what);
            }
        }
    }

    /// A source as Windows' compilers would take it. Each `#include` finds its file in any letter
    /// case, and with either slash, and C++ may have a `void main`. The program's files are in
    /// `folder`.
    pub fn adapted(&self, source: &SourceFile, all: &[SourceFile], folder: &Path) -> Vec<u8> {
        let mended = |line: &[u8]| {
            let text = String::from_utf8_lossy(line);
            if source.language == Language::Cpp && SourceText::of([line]).mentions(VOID_MAIN) {
                lock(&self.compiled_with).insert("Visual C++'s void main");
                return Some(text.replacen("void", "int", 1).into_bytes());
            }
            let written = source::included_name(&text)?;
            let own = own_header(&written.replace('\\', "/"), text.contains('"'), source, all);
            let found =
                own.map_or(written.to_lowercase(), |own| folder.join(own).display().to_string());
            if own.is_some_and(|own| !written.ends_with(&files::name(own))) {
                lock(&self.compiled_with).insert("file names in any letter case");
            }
            // A library's folder may really have capitals, as in `<SFML/Graphics.hpp>`.
            let is_mended = own.is_some() || !written.contains('/') || found.starts_with("sys/");
            is_mended.then(|| text.replacen(written, &found, 1).into_bytes())
        };
        if !source.language.is_c_or_cpp() && source.language != Language::Header {
            return source.bytes.clone();
        }
        let lines = source.bytes.split_inclusive(|&byte| byte == b'\n');
        lines.flat_map(|line| mended(line).unwrap_or_else(|| line.to_vec())).collect()
    }

    /// What has been stood in for so far.
    pub fn used(&self) -> Vec<String> {
        let ran = files::list(&self.folder.path().join(USED)).unwrap_or_default();
        let compiled = lock(&self.compiled_with);
        compiled
            .iter()
            .map(|it| it.to_string())
            .chain(ran.iter().map(|it| files::name(it)))
            .collect()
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
    let (written, name) = (Path::new(written), Path::new(Path::new(written).file_name()?));
    let may_be_own = is_quoted
        || !crate::grade::build::missing::HEADERS
            .iter()
            .any(|it| source::is_named(name, it.as_ref()));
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
