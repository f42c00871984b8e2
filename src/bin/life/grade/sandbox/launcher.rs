//! On Unix, every command is started by way of a second `life`, the launcher. The launcher gives up
//! its rights, and then turns into the command with `exec`. Doing that between `fork` and `exec` in
//! the first `life` would take `unsafe` code.

use std::convert::Infallible;
use std::env;
use std::ffi::{CString, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::fd::{AsFd, RawFd};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::Arc;

use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{SigSet, Signal};
use nix::unistd;

use super::access::Access;

/// The launcher knows what it is by this name in place of its own.
pub const NAME: &str = "life-grade-launcher";

/// This argument stands between the folders and the command.
const SEPARATOR: &str = "--";

pub const MOST_MEBIBYTES_PER_FILE: u64 = 64;

/// `limits.rs` watches a program's memory, but cannot while `life` itself is stopped. Then this
/// limit holds. It is far higher, because it also counts memory that is reserved and never used.
const MOST_RESERVED_BYTES: u64 = 4 << 30;

/// The launcher's arguments: the run's folder, the readable paths, `--` and the command. Without a
/// sandbox, nothing comes before the `--`.
pub fn arguments(access: Option<&Access>, command: &[OsString]) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = Vec::new();
    if let Some(access) = access {
        arguments.push(access.own.clone().into());
        arguments.extend(access.readable.iter().map(OsString::from));
    }
    arguments.push(SEPARATOR.into());
    arguments.extend_from_slice(command);
    arguments
}

/// If this process is a launcher, it turns into its command, and this function does not return.
/// It returns `true` if that failed, and `false` if this is an ordinary `life`.
pub fn launch_if_asked() -> bool {
    let mut arguments = env::args_os();
    if arguments.next().is_none_or(|name| name != NAME) {
        return false;
    }
    close_inherited_files();
    // Standard error is a pipe to the first `life`. This copy of it closes if `exec` succeeds.
    if let Ok(pipe) = io::stderr().as_fd().try_clone_to_owned() {
        let Err(cause) = launch(arguments);
        let report = cause.raw_os_error().map_or(cause.to_string(), |number| number.to_string());
        let _ = File::from(pipe).write_all(report.as_bytes());
    }
    true
}

/// The result of a launch, from what the launcher wrote to its standard error.
pub fn read_report(report: String) -> io::Result<()> {
    match report.parse() {
        Ok(number) => Err(io::Error::from_raw_os_error(number)),
        Err(_) if report.is_empty() => Ok(()),
        Err(_) => Err(io::Error::other(report)),
    }
}

fn launch(mut arguments: env::ArgsOs) -> io::Result<Infallible> {
    let mut paths = arguments.by_ref().take_while(|word| word != SEPARATOR).map(PathBuf::from);
    let own_folder = paths.next();
    let access = own_folder.map(|own| Access { own, readable: paths.collect() });
    let mut command: Vec<OsString> = arguments.collect();

    // In a session of its own, the command cannot reach the teacher's terminal.
    unistd::setsid()?;
    rustix::process::ioctl_tiocsctty(io::stdin())?;
    set_limits();
    reset_signals()?;
    unistd::dup2_stderr(io::stdout())?;
    if let Some(access) = &access {
        command = confine(access, command)?;
    }
    exec(command)
}

/// Confines this process, and returns the command to turn into.
#[cfg(target_os = "linux")]
fn confine(access: &Access, command: Vec<OsString>) -> io::Result<Vec<OsString>> {
    super::linux::confine(access).map_err(io::Error::other)?;
    Ok(command)
}

#[cfg(target_os = "macos")]
fn confine(access: &Access, command: Vec<OsString>) -> io::Result<Vec<OsString>> {
    Ok(super::macos::confined(access, &unistd::ttyname(io::stdin())?, command))
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn confine(_: &Access, _: Vec<OsString>) -> io::Result<Vec<OsString>> {
    Err(io::Error::other("life has none for this system"))
}

/// The teacher's shell may have left files open, and a sandbox only guards the opening of files.
fn close_inherited_files() {
    let listed = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<RawFd> = listed.filter_map(|it| it.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > 2) {
        let _ = unistd::close(descriptor);
    }
}

fn set_limits() {
    for (resource, most) in [
        (Resource::RLIMIT_DATA, MOST_RESERVED_BYTES),
        (Resource::RLIMIT_FSIZE, MOST_MEBIBYTES_PER_FILE << 20),
        (Resource::RLIMIT_CORE, 0),
    ] {
        // This fails only where the limit is lower already.
        let _ = setrlimit(resource, most, most);
    }
}

/// An ignored signal stays ignored after `exec`, but a handled one gets its default action back.
/// So handling every signal here undoes whatever `nohup` or Rust's own start-up ignored.
fn reset_signals() -> io::Result<()> {
    for signal in Signal::iterator().map(|signal| signal as i32) {
        if !signal_hook::consts::FORBIDDEN.contains(&signal) {
            signal_hook::flag::register(signal, Arc::default())?;
        }
    }
    Ok(SigSet::all().thread_unblock()?)
}

fn exec(command: Vec<OsString>) -> io::Result<Infallible> {
    let words = command.into_iter().map(|word| CString::new(word.into_vec()));
    let words = words.collect::<Result<Vec<CString>, _>>()?;
    let program = words.first().ok_or(ErrorKind::NotFound)?;
    Ok(unistd::execv(program, &words)?)
}
