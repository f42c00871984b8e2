//! Why a command can fail. Each message names the place, the cause and what to do.

use std::io;

use life::format::ReadError;
use life::{Outgrown, SizeError};

use crate::files::{InputError, SaveError};
pub use crate::handout::refusal::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error("cannot use standard input or output: {0}")]
    Terminal(#[from] io::Error),
    #[error("{0}: {1}")]
    Input(String, InputError),
    #[error("{0}: {1}")]
    Format(String, ReadError),
    #[error("{0}: there is no such file or built-in seed; {1}`life patterns` lists the seeds")]
    UnknownSeed(String, String),
    #[error("{0}: {1}; give a larger --size")]
    DoesNotFit(String, SizeError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("{0}: {1}; ask for fewer generations, or use --edges dead")]
    Outgrown(String, Outgrown),
    #[error("{0}: at generation {1}, {2}; ask for fewer generations, or use --edges dead")]
    BoardOutgrown(String, u64, SizeError),
    #[error("{0}: {1}")]
    Handout(String, Refusal),
    #[error("{0} and {1} differ in their {2}; give --{2}, or mark with each seed on its own")]
    SeedsDiffer(String, String, &'static str),
    #[error("the sheet and its key need a file each; give --key another name")]
    KeyOverSheet,
    #[error("a terminal cannot show a PDF or a GIF; give a file's name in place of -")]
    NotForTheScreen,
    #[error(transparent)]
    Save(#[from] SaveError),
}
