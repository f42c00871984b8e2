//! Runs compilers and students' programs where they can do no harm.
//!
//! Each run gets a new folder, which is the only place that it can write to. It can read the
//! system's programs and libraries and its language's installation, and nothing else. It has no
//! sockets, and none of the teacher's environment. The operating system enforces all this: see
//! `linux.rs` and `macos.rs`. The limits on memory, files and processes are ours: see `limits.rs`.
//!
//! Start reading at `runner.rs`.

mod access;
pub mod clock;
mod environment;
pub mod folder;
#[cfg(unix)]
mod launcher;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", all(unix, test)))]
mod macos;
#[cfg_attr(unix, path = "sandbox/unix.rs")]
#[cfg_attr(windows, path = "sandbox/windows.rs")]
mod platform;
pub mod process;
#[cfg(unix)]
mod procfs;
mod proof;
mod runner;
pub mod scratch;

pub use access::{Policy, installation};
#[cfg(unix)]
pub use launcher::launch_if_asked;
pub use proof::{NoSandbox, prove};
pub use runner::{Finished, Running, Sandbox};
