//! Why a lesson cannot be given. Each message names the place, the cause and what to do.

use crate::files::InputError;
use crate::seeds::SeedError;

#[derive(Debug, thiserror::Error)]
pub enum LessonError {
    #[error("{0}: {1}")]
    Input(String, InputError),
    #[error("{0}: it is larger than a lesson's limit of 1 MiB; split it into several lessons")]
    TooLarge(String),
    #[error("{file}: line {line}: {problem}")]
    AtLine { file: String, line: usize, problem: Box<Problem> },
    #[error("{file}: there is no scene {wanted}; give --scene a number from 1 to {scenes}")]
    NoSuchScene { file: String, wanted: usize, scenes: usize },
}

/// The number of a line, and what is wrong with it.
pub type Mistake = (usize, Problem);

/// What is wrong with a line of a lesson.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("this is not plain text; save the lesson as plain text, in UTF-8")]
    NotText,
    #[error("a character here cannot be read; save the lesson in UTF-8")]
    NotUtf8,
    #[error("the lesson has no scenes; start each with a heading, as in `## What will happen?`")]
    NoScenes,
    #[error("a lesson has at most {0} scenes, and this is one more; split it into several lessons")]
    TooManyScenes(usize),
    #[error("this is not read as a heading; start the line with ##, followed by a space")]
    BrokenHeading,
    #[error("this code block is never closed; end it with a line like the one that opens it")]
    UnclosedCodeBlock,
    #[error("this command is in no scene; put a heading above it, as in `## What will happen?`")]
    OutsideScene,
    #[error(
        "this command is not in a code block; put it between two lines of ```, or indent it by \
         four spaces after an empty line"
    )]
    OutsideCodeBlock,
    #[error("`{0}` is not a command; did you mean `life animate`?")]
    Misspelt(String),
    #[error("no shell runs in a lesson, so the line must start with `life animate`")]
    NeedsShell,
    #[error("a quotation mark is not closed; put a name that has an apostrophe in double quotes")]
    UnclosedQuote,
    #[error("a scene has at most two commands, and this is its third; start a new scene with ##")]
    ThirdCommand,
    #[error("`-` stands for the scene's next code block, but there is none; put the seed below")]
    NoCodeBlock,
    #[error("{0}; `life help animate` lists the options")]
    Arguments(String),
    #[error("a scene needs a last generation, where its answer appears; add -n to --endless")]
    Endless,
    #[error(transparent)]
    Seed(#[from] SeedError),
    #[error("the boards so far have more than {0} cells in all; use smaller ones, or two lessons")]
    TooManyCells(u64),
}
