//! Landlock: the process lists the files that it may open, and the kernel refuses all others.

use std::io;
use std::path::PathBuf;

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use nix::unistd;

use crate::grade::sandbox::access::{Access, DEVICES};

/// The version of Landlock in Linux 6.12. An older kernel enforces the parts that it knows.
const VERSION: ABI = ABI::V6;

/// Returns whether the kernel has Landlock at all.
pub fn restrict(access: &Access) -> Result<bool, RulesetError> {
    let everything = AccessFs::from_all(VERSION);
    let mut devices = DEVICES.map(PathBuf::from).to_vec();
    // `/dev/stdout` is a link to the terminal under its own name.
    devices.extend(unistd::ttyname(io::stdin()));

    let status = Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(&devices, everything))?
        .add_rules(path_beneath_rules([&access.own], everything))?
        .restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}

/// Landlock has stopped a process from emptying a file since Linux 6.2.
pub fn guards_truncation() -> bool {
    strict().handle_access(AccessFs::Truncate).is_ok()
}

/// Landlock has stopped signals to other processes since Linux 6.12.
pub fn guards_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

/// This ruleset returns an error when it is asked for something that the kernel lacks.
fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}
