//! Which files a confined process may read and write.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folders under which systems and package managers install software.
const PREFIXES: [&str; 6] =
    ["/", "/usr", "/usr/local", "/opt/homebrew", "/opt/local", "/home/linuxbrew/.linuxbrew"];

/// The parts of a prefix that hold programs and libraries. A prefix is never allowed as a whole,
/// because a class or a teacher's keys may lie there too.
const PARTS: [&str; 8] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share/terminfo"];

/// More parts that are allowed for the system's prefixes. In a teacher's home, `share` is private.
const SYSTEM_PARTS: [&str; 2] = ["share", "Cellar"];

/// The system's files outside any prefix, first on Linux and then on macOS. Despite its name,
/// `/etc/passwd` has only the users' names.
const ELSEWHERE: [&str; 16] = [
    "/nix/store",
    "/gnu/store",
    "/sys/devices/system/cpu",
    "/etc/passwd",
    "/etc/group",
    "/etc/ssl/openssl.cnf",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Applications/Xcode.app",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
];

/// The settings in `/etc` that languages read, by the start of their names.
const SETTINGS: [&str; 12] = [
    "clang",
    "crypto-policies",
    "fonts",
    "inputrc",
    "java",
    "ld.so",
    "ld-musl",
    "locale",
    "localtime",
    "php",
    "python",
    "terminfo",
];

/// The devices that hold nobody's data. `/dev/tty` is the process's own terminal.
#[cfg(unix)]
pub const DEVICES: [&str; 6] =
    ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"];

/// What one process may touch.
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no sandbox"))]
pub struct Access {
    /// The run's own folder, where it may do anything.
    pub own: PathBuf,
    pub readable: Vec<PathBuf>,
}

/// What every process may read, and what none may.
pub struct Policy {
    readable: BTreeSet<PathBuf>,
    hidden: Vec<PathBuf>,
}

impl Policy {
    /// `allowed` are the folders of `--allow`. `private` are the paths that stay closed even when
    /// they lie inside a readable folder, such as the class.
    pub fn new(allowed: &[PathBuf], private: &[PathBuf]) -> Policy {
        let mut policy = Policy { readable: BTreeSet::new(), hidden: real_paths(private) };
        policy.readable = policy.without_hidden(allowed);

        // The teacher may open the home with `--allow`, but nothing else opens it.
        if let Some(home) = env::home_dir() {
            policy.hidden.extend(real_paths(&[home.join("bin"), home.join(".local/bin"), home]));
        }
        let system = policy.without_hidden(&system_paths());
        policy.readable.extend(system);
        policy
    }

    /// The access for a run in the folder `own`, which also needs to read `needed`.
    pub fn access(&self, own: &Path, needed: &[PathBuf]) -> Access {
        let readable = self.readable.union(&self.without_hidden(needed)).cloned().collect();
        Access { own: own.to_owned(), readable }
    }

    fn without_hidden(&self, paths: &[PathBuf]) -> BTreeSet<PathBuf> {
        real_paths(paths).into_iter().flat_map(|path| self.visible_parts(path)).collect()
    }

    /// Landlock cannot make an exception inside a folder that it allows. So a folder that contains
    /// a hidden path is replaced by everything else that it contains.
    fn visible_parts(&self, path: PathBuf) -> Vec<PathBuf> {
        if self.hidden.contains(&path) {
            return Vec::new();
        }
        if !self.hidden.iter().any(|hidden| hidden.starts_with(&path)) {
            return vec![path];
        }
        // Allowing a link would allow whatever it leads to.
        let parts = entries(&path).filter(|part| !part.is_symlink());
        parts.flat_map(|part| self.visible_parts(part)).collect()
    }
}

impl Access {
    pub fn can_read(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.readable.iter().any(|folder| path.starts_with(folder))
    }
}

/// The folders that hold the programs and libraries installed under `prefix`.
pub fn installation(prefix: &Path) -> Vec<PathBuf> {
    let mut folders = PARTS.map(|part| prefix.join(part)).to_vec();
    // A compiler may keep its linker and C library in a folder such as `x86_64-conda-linux-gnu`.
    let for_this_processor = format!("{}-", env::consts::ARCH);
    folders.extend(entries(prefix).filter(|path| name_starts_with(path, &for_this_processor)));
    folders
}

fn system_paths() -> Vec<PathBuf> {
    let mut paths = ELSEWHERE.map(PathBuf::from).to_vec();
    for prefix in PREFIXES.map(Path::new) {
        paths.extend(installation(prefix));
        paths.extend(SYSTEM_PARTS.map(|part| prefix.join(part)));
    }
    let is_needed = |path: &PathBuf| SETTINGS.iter().any(|start| name_starts_with(path, start));
    paths.extend(entries(Path::new("/etc")).filter(is_needed));
    paths
}

/// Follows the links in each path, and drops the paths that do not exist.
fn real_paths(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn name_starts_with(path: &Path, start: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
}
