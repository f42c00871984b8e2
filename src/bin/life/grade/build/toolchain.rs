//! Finds the machine's compilers and interpreters, and the folders that each of them needs.
//!
//! A command such as pyenv's `python3` is only a script that looks in the teacher's home for the
//! real one, so it cannot run in the sandbox. We ask each command once, outside the sandbox, where
//! it is installed. No student's code takes part in that.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

use crate::files;
use crate::grade::outcome::{Note, Remedy, shortened};
use crate::grade::sandbox::process::Needs;
use crate::grade::sandbox::{Sandbox, installation};

/// These print lines such as `version=3.12.1`, which is also how Java lists its settings.
const ASK_PYTHON: &str = "import site, sys
print('version=' + sys.version.split()[0])
print('program=' + sys.executable)
print('user=' + site.getuserbase())
for prefix in (sys.prefix, sys.base_prefix): print('prefix=' + prefix)
for folder in sys.path: print('read=' + folder)";
const ASK_PHP: &str = "echo 'version=', PHP_VERSION, PHP_EOL, 'program=', PHP_BINARY, PHP_EOL;
$settings = explode(',', php_ini_loaded_file() . ',' . php_ini_scanned_files());
foreach ($settings as $file) echo 'read=', trim($file), PHP_EOL;
echo 'read=', ini_get('extension_dir'), PHP_EOL;";

#[derive(Clone, Copy)]
pub enum Tool {
    C,
    Cpp,
    Java,
    Php,
    Python,
    Rust,
}

pub struct Toolchain {
    /// The compiler or interpreter, and any options that the teacher set for it.
    pub command: Vec<OsString>,
    /// Its name and version, such as "Python 3.12.1".
    pub version: String,
    pub needs: Needs,
}

/// Each toolchain is looked for when a program first needs it.
pub struct Toolchains<'a> {
    pub sandbox: &'a Sandbox,
    found: [OnceLock<Result<Toolchain, Note>>; 6],
}

/// What a command printed when it was asked about itself.
struct Answer(Vec<String>);

impl<'a> Toolchains<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Toolchains<'a> {
        Toolchains { sandbox, found: Default::default() }
    }

    pub fn get(&self, tool: Tool) -> Result<&Toolchain, Note> {
        let found = self.found[tool as usize].get_or_init(|| match tool {
            Tool::C => self.c_compiler("CC", if cfg!(windows) { "gcc" } else { "cc" }),
            Tool::Cpp => self.c_compiler("CXX", if cfg!(windows) { "g++" } else { "c++" }),
            Tool::Java => self.java(),
            Tool::Php => self.php(),
            Tool::Python => self.python(),
            Tool::Rust => self.rust(),
        });
        found.as_ref().map_err(Note::clone)
    }

    /// The versions of those that have been used.
    pub fn versions(&self) -> Vec<String> {
        let used = self.found.iter().filter_map(|found| found.get()?.as_ref().ok());
        used.map(|toolchain| toolchain.version.clone()).collect()
    }

    /// `variable` may name another compiler than the usual one, with options after it.
    fn c_compiler(&self, variable: &str, usual: &str) -> Result<Toolchain, Note> {
        let named = env::var(variable).ok().filter(|named| !named.trim().is_empty());
        let named = named.as_deref().unwrap_or(usual);
        let is_one_path = named.contains(path::is_separator) && Path::new(named).is_file();
        let words: Vec<&str> =
            if is_one_path { vec![named] } else { named.split_whitespace().collect() };
        let program = find(words[0])?;
        let ask = |option| self.ask(&program, &[&words[1..], &[option]].concat());

        let version = ask("--version")?.0.into_iter().next();
        let mut toolchain = Toolchain::new(&program, version.unwrap_or(files::name(&program)));
        toolchain.command.extend(words[1..].iter().map(OsString::from));
        // The command may be a wrapper. The real compiler's headers are in `PREFIX/lib/.../include`.
        if let Ok(Answer(lines)) = ask("-print-file-name=include")
            && let Some(headers) = lines.last().and_then(|line| Path::new(line).canonicalize().ok())
            && let Some(lib) = headers.ancestors().find(|folder| folder.ends_with("lib"))
        {
            toolchain.needs.readable.extend(installation(&lib.join("..")));
        }
        Ok(toolchain)
    }

    fn java(&self) -> Result<Toolchain, Note> {
        let answer = self.ask(&find("javac")?, &["-J-XshowSettings:properties", "-version"])?;
        let home = Path::new(answer.value("java.home")?);
        // Up to Java 8, the home is a folder `jre` beside the compiler's.
        let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
        let version = format!("javac {}", answer.value("java.version")?);
        let mut toolchain = Toolchain::new(&in_bin(home, "javac"), version);
        toolchain.needs.readable.extend(["conf", "jre", "release"].map(|part| home.join(part)));
        Ok(toolchain)
    }

    fn php(&self) -> Result<Toolchain, Note> {
        let answer = self.ask(&find("php")?, &["-r", ASK_PHP])?;
        let version = format!("PHP {}", answer.value("version")?);
        let mut toolchain = Toolchain::new(answer.value("program")?.as_ref(), version);
        toolchain.needs.readable.extend(answer.paths("read"));
        Ok(toolchain)
    }

    fn python(&self) -> Result<Toolchain, Note> {
        let python = find(if cfg!(windows) { "python" } else { "python3" })?;
        // `-E` leaves out the teacher's `PYTHONPATH`, which programs do not get.
        let answer = self.ask(&python, &["-E", "-X", "utf8", "-c", ASK_PYTHON])?;
        let version = format!("Python {}", answer.value("version")?);
        let mut toolchain = Toolchain::new(answer.value("program")?.as_ref(), version);
        let needs = &mut toolchain.needs;
        needs.readable.extend(answer.paths("read"));
        for prefix in answer.paths("prefix") {
            needs.readable.extend(installation(&prefix));
            needs.readable.push(prefix.join("pyvenv.cfg"));
        }
        // A run has another home, and would not find what `pip install --user` put in the teacher's.
        needs.variables.push(("PYTHONUSERBASE", answer.value("user")?.into()));
        Ok(toolchain)
    }

    fn rust(&self) -> Result<Toolchain, Note> {
        let rustc = find("rustc")?;
        let root = self.ask(&rustc, &["--print", "sysroot"])?.0.pop().unwrap_or_default();
        let version = self.ask(&rustc, &["--version"])?.0.pop().unwrap_or_default();
        let mut toolchain = Toolchain::new(&in_bin(root.as_ref(), "rustc"), version);
        // On Unix, rustc links with the C compiler.
        if let Ok(linker) = self.get(Tool::C) {
            toolchain.needs.add(&linker.needs);
        }
        Ok(toolchain)
    }

    fn ask(&self, program: &Path, arguments: &[&str]) -> Result<Answer, Note> {
        let mut words = vec![OsString::from(program)];
        words.extend(arguments.iter().map(OsString::from));
        let cause = match self.sandbox.run_as_teacher(&words) {
            Ok(finished) if finished.is_success() => return Ok(Answer(finished.lines)),
            Ok(finished) => finished.to_string(),
            Err(cause) => format!("could not be started: {cause}"),
        };
        let text = format!("This machine's {} does not work. It {cause}.", files::name(program));
        Err(Note::new(text).with(Remedy::Compiler))
    }
}

impl Toolchain {
    /// It may read the installation that `program` belongs to. If `program` is a link, it may also
    /// read the one that the link leads to.
    fn new(program: &Path, version: String) -> Toolchain {
        let mut needs = Needs::default();
        needs.commands.extend(program.parent().map(Path::to_owned));
        for program in [program.to_owned(), program.canonicalize().unwrap_or_default()] {
            let bin = program.parent().filter(|folder| folder.ends_with("bin"));
            needs.readable.extend(bin.and_then(Path::parent).map(installation).unwrap_or_default());
            needs.readable.push(program);
        }
        Toolchain { command: vec![program.into()], version: shortened(&version), needs }
    }

    /// Another program of the same installation, such as `java` beside `javac`.
    pub fn beside(&self, name: &str) -> PathBuf {
        Path::new(&self.command[0]).with_file_name(format!("{name}{EXE_SUFFIX}"))
    }
}

impl Answer {
    /// The values of all lines of the form `key=value`.
    fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        let pairs = self.0.iter().filter_map(|line| line.split_once('='));
        pairs.filter(move |(name, _)| name.trim() == key).map(|(_, value)| value.trim())
    }

    fn value(&self, key: &str) -> Result<&str, Note> {
        self.values(key).next().ok_or_else(|| {
            let printed = shortened(&self.0.join(" "));
            let text = format!("This machine's language did not say its {key}, but \"{printed}\".");
            Note::new(text).with(Remedy::Compiler)
        })
    }

    fn paths(&self, key: &str) -> impl Iterator<Item = PathBuf> {
        self.values(key).map(PathBuf::from).filter(|path| path.is_absolute())
    }
}

/// The file that a command stands for, looked up in the `PATH` as a shell would.
fn find(command: &str) -> Result<PathBuf, Note> {
    let mut candidates: Vec<PathBuf> = Vec::new();
    if command.contains(path::is_separator) {
        candidates.extend(path::absolute(command));
    } else {
        let search_path = env::var_os("PATH").unwrap_or_default();
        for folder in env::split_paths(&search_path).filter(|folder| folder.is_absolute()) {
            candidates.push(folder.join(format!("{command}{EXE_SUFFIX}")));
            candidates.push(folder.join(command));
        }
    }
    candidates.into_iter().find(|file| file.is_file()).ok_or_else(|| {
        let name = files::name(Path::new(command));
        Note::new(format!("This machine has no {name}.")).with(Remedy::Compiler)
    })
}

fn in_bin(prefix: &Path, name: &str) -> PathBuf {
    prefix.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}
