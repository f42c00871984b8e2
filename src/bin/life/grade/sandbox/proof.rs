//! Tests the sandbox before any student's code runs in it.

use std::ffi::OsString;
use std::io;

use super::folder::RunFolder;
use super::process::{Launch, Needs};
use super::runner::Sandbox;

/// The script tries to read the file `$1` and to create the file `$2`, and prints what worked.
const SCRIPT: &str = r#"true 2>&- <"$1" && echo read; true 2>&- >"$2" && echo wrote; echo done"#;

/// Why the sandbox cannot be trusted on this machine.
#[derive(Debug, thiserror::Error)]
pub enum NoSandbox {
    #[error("life has none for Windows")]
    Windows,
    #[error("{0}")]
    DidNotStart(#[from] io::Error),
    #[error("a test program could read a file outside it")]
    CouldRead,
    #[error("a test program could write a file outside it")]
    CouldWrite,
    #[error("a test program {0}")]
    DidNotRun(String),
}

pub fn prove(sandbox: &Sandbox) -> Result<(), NoSandbox> {
    if cfg!(windows) {
        return Err(NoSandbox::Windows);
    }
    let outside = sandbox.scratch.new_folder()?;
    let to_read = outside.path().join("to-read");
    let to_write = outside.path().join("to-write");
    sandbox.scratch.write(&to_read, io::empty())?;

    let mut words = ["/bin/sh", "-c", SCRIPT, "sh"].map(OsString::from).to_vec();
    words.extend([to_read.into(), to_write.clone().into()]);
    let launch = Launch { words, needs: Needs::default(), mebibytes: 64 };
    let finished = sandbox.run(&launch, &RunFolder::new(&[], &sandbox.scratch)?)?;

    let has_said = |word: &str| finished.lines.iter().any(|line| line == word);
    if has_said("read") {
        Err(NoSandbox::CouldRead)
    } else if has_said("wrote") || to_write.exists() {
        Err(NoSandbox::CouldWrite)
    } else if !has_said("done") {
        Err(NoSandbox::DidNotRun(finished.to_string()))
    } else {
        Ok(())
    }
}
