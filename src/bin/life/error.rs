//! Why a command can fail. Each message names the place, the cause and what to do.

use std::io;
use std::path::PathBuf;

use life::{Outgrown, SizeError};

use crate::files::{InputError, SaveError};
use crate::grade::sandbox::NoSandbox;
use crate::handout::Refusal;
use crate::lesson_file::LessonError;
use crate::seeds::SeedError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error("cannot use standard input or output: {0}")]
    Terminal(#[from] io::Error),
    #[error(transparent)]
    Seed(#[from] SeedError),
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("{0}: {1}; ask for fewer generations, or use --edges dead")]
    Outgrown(String, Outgrown),
    #[error("{0}: at generation {1}, {2}; ask for fewer generations, or use --edges dead")]
    BoardOutgrown(String, u64, SizeError),
    #[error("{0}: {1}")]
    Handout(String, Refusal),
    #[error("{0}: {1}")]
    Input(PathBuf, InputError),
    #[error("{0}: line {1} has more than {2} bytes, which cannot be typed; break it up")]
    LineTooLong(PathBuf, usize, usize),
    #[error(
        "no program was found; name a .c, .cpp, .py, .java, .php or .rs file, or an executable"
    )]
    NoProgram,
    #[error("cannot set up a scratch folder: {0}; check the system's temporary folder")]
    Scratch(io::Error),
    #[error("grading could not run: {0}")]
    Grading(io::Error),
    #[error(
        "nothing was run, because there is no sandbox to run it in: {0}. Grade a class under WSL \
         or on another machine. For a program that you trust, add --no-sandbox"
    )]
    NoSandbox(#[from] NoSandbox),
    #[error(transparent)]
    Save(#[from] SaveError),
}
