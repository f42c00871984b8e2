//! The sandbox on Linux. A process applies it to itself and needs no root. It cannot be undone, and
//! every child inherits it.
//!
//! Landlock guards files and signals. A seccomp filter guards the system calls that Landlock does
//! not cover, such as opening a socket.

mod calls;
mod files;

use nix::sys::prctl;
use rustix::thread::{self, CapabilitySet};

use super::access::Access;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this Linux has no Landlock, which needs version 5.13 and has to be switched on")]
    NoLandlock,
    #[error("Landlock failed: {0}")]
    Landlock(#[from] landlock::RulesetError),
    #[error("seccomp failed: {0}")]
    Seccomp(#[from] seccompiler::Error),
    #[error("the rights of root could not be dropped: {0}")]
    Capabilities(#[from] rustix::io::Errno),
}

pub fn confine(access: &Access) -> Result<(), Error> {
    // A child whose parent ends is then adopted by the program, so it still counts for the limits.
    let _ = prctl::set_child_subreaper(true);
    drop_capabilities()?;
    if !files::restrict(access)? {
        return Err(Error::NoLandlock);
    }
    let gaps =
        calls::Gaps { truncation: !files::guards_truncation(), signals: !files::guards_signals() };
    Ok(calls::restrict(gaps)?)
}

/// If the teacher is root, a program could otherwise set the clock or shut the machine down.
fn drop_capabilities() -> rustix::io::Result<()> {
    let mut held = thread::capabilities(None)?;
    // Root keeps the right to pass file permissions, since a language may be installed in another
    // user's home. Landlock still decides which files can be opened.
    held.effective &= CapabilitySet::DAC_OVERRIDE;
    held.permitted &= CapabilitySet::DAC_OVERRIDE;
    held.inheritable = CapabilitySet::empty();
    thread::set_capabilities(None, held)
}
