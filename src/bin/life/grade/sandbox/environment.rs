//! The environment variables of a run. The teacher's own may hold tokens, so they are not passed on.

use std::env;
use std::ffi::OsString;

use super::access::Access;
use super::folder::RunFolder;
use super::process::Needs;

/// With these, compilers speak English, every language prints `·` in the same way, and curses uses
/// only the plainest escape codes.
const FIXED: [(&str, &str); 6] = [
    ("TERM", "screen-256color"),
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("LANGUAGE", "en"),
    ("PYTHONUTF8", "1"),
    ("USER", "student"),
    ("LOGNAME", "student"),
];

/// Programs on Windows cannot start, or start others, without these.
const NEEDED_ON_WINDOWS: [&str; 3] = ["SYSTEMROOT", "COMSPEC", "PATHEXT"];

pub fn for_run(
    folder: &RunFolder,
    needs: &Needs,
    access: Option<&Access>,
) -> Vec<(OsString, OsString)> {
    let mut variables = FIXED.map(|(name, value)| (name, OsString::from(value))).to_vec();
    variables.push(("PATH", search_path(needs, access)));
    variables.push(("PWD", folder.work().into()));
    variables.push(("HOME", folder.home().into()));
    variables.push(("TMPDIR", folder.temporary().into()));
    if cfg!(windows) {
        variables.push(("USERPROFILE", folder.home().into()));
        variables.push(("TMP", folder.temporary().into()));
        variables.push(("TEMP", folder.temporary().into()));
        variables.push(("PYTHONUNBUFFERED", "1".into()));
        for name in NEEDED_ON_WINDOWS {
            variables.extend(env::var_os(name).map(|value| (name, value)));
        }
    }
    variables.extend_from_slice(&needs.variables);
    variables.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

/// The teacher's `PATH`, less the folders that the run cannot read. Otherwise a shell would find a
/// command there, such as pyenv's `python3`, and fail to run it.
fn search_path(needs: &Needs, access: Option<&Access>) -> OsString {
    let teachers = env::var_os("PATH").unwrap_or_default();
    let usable = env::split_paths(&teachers)
        .filter(|folder| folder.is_absolute())
        .filter(|folder| access.is_none_or(|access| access.can_read(folder)));
    env::join_paths(needs.commands.iter().cloned().chain(usable)).unwrap_or(teachers)
}
