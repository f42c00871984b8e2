//! Why an output could not be marked, and what would settle it.

use life::Size;

use super::task::Task;
use crate::files::InputError;
use crate::text::listed;

/// Marking takes many times an output's size in memory. These limits keep that under 1 GiB.
pub const MOST_MEBIBYTES: usize = 16;
pub const MOST_LINES: usize = 1_000_000;

/// Each message is a cause, then a semicolon, then advice. The causes come from these modules:
///
/// | Module | Causes |
/// |---|---|
/// | `read::screens` | `Empty`, `Binary`, `TooLarge`, `TooManyLines` |
/// | `verify` | `NoStep`, `OtherSize`, `OtherSeed`, `MayBeNewRun`, `MaySkip`, `StartsLate`, `MayBeOverdrawn`, `Misshapen` |
/// | `read` | `NoBoards`, `NoEvidence`, `Ambiguous` |
/// | `read::doubt` | `TooThin`, `NoEvidence`, `LeavesCellsOut`, `Misshapen`, `MayBeMiscut`, `MayBePadded`, `MayBeAWindow`, `MaySkip` |
/// | `verdict` | `NoEnd` |
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("it is empty; check that the program runs, and put > output.txt after its command")]
    Empty,
    #[error("it is not text; check what the program printed, not the program itself")]
    Binary,
    #[error("it is larger than the limit of {MOST_MEBIBYTES} MiB; stop the program sooner")]
    TooLarge,
    #[error("it has more than {MOST_LINES} lines; stop the program sooner")]
    TooManyLines,
    #[error(
        "no board with a live cell was found; have the program print one row to a line, dead cells too"
    )]
    NoBoards,
    #[error(
        "its boards are {found}, not {wanted}; check that it was marked against the right task"
    )]
    OtherSize { found: Size, wanted: Size },
    #[error("it starts from none of the seeds; check that the program's own is among them")]
    OtherSeed,
    #[error("it has no step to verify; it needs two boards in a row")]
    NoStep,
    #[error(
        "too little of it looks like Life; check that it is what the program printed, and have the program print several boards, with a line between them"
    )]
    NoEvidence,
    #[error(
        "its boards are only {0}, and other text could pass for those; have the program print a larger board"
    )]
    TooThin(Size),
    #[error(
        "it is right if it is read in one way, and wrong in another; have the program print whole boards, with a character for each dead cell"
    )]
    Ambiguous,
    #[error(
        "some of its cells belong to no board that was read, as when boards stand side by side; have the program print only its boards, one under another"
    )]
    LeavesCellsOut,
    #[error(
        "board {0} has another size than the rest, or a broken row; no step before that is wrong"
    )]
    Misshapen(usize),
    #[error(
        "it is not Life as it was read, but its boards may have been cut out wrongly; have the program print a character for each dead cell, and a line between boards"
    )]
    MayBeMiscut,
    #[error(
        "a screen is not Life, but may have been caught between two refreshes, or written over; have the program print its boards one under another"
    )]
    MayBeOverdrawn,
    #[error(
        "its screen seems to show only a part of a larger world; have the program print whole boards, one under another"
    )]
    MayBeAWindow,
    #[error(
        "board {0} does not follow from the one before, and may start a new run; mark each run on its own"
    )]
    MayBeNewRun(usize),
    #[error(
        "its boards could be {0} generations apart; have the program print each one's generation"
    )]
    MaySkip(u64),
    #[error(
        "its first board is generation {0} of the seed, and is not numbered so; have the program start from the seed, and print each board's generation"
    )]
    StartsLate(u64),
    #[error(
        "it is Life if the blanks around its boards are padding, and wrong at the border if they are cells; have the program print a character for each dead cell"
    )]
    MayBePadded,
    #[error(
        "it does not show where the program stops, being {0}; its steps are right, so only the stop rule is left to test"
    )]
    NoEnd(&'static str),
}

impl Unreadable {
    /// The cause without the advice. The advice only suits someone who saved the output to a file.
    pub fn finding(&self) -> String {
        self.to_string().split(';').next().unwrap_or_default().to_owned()
    }

    /// The message, followed by any options of `check` that could help and have not been given.
    pub fn with_options(&self, task: &Task) -> String {
        let helpful: &[&str] = match self {
            Unreadable::NoBoards => &["--live"],
            Unreadable::NoStep => &["--seed"],
            Unreadable::NoEvidence => &["--size", "--live", "--seed"],
            Unreadable::TooThin(_) => &["--size"],
            Unreadable::Ambiguous | Unreadable::MayBeMiscut => &["--size", "--seed"],
            _ => &[],
        };
        let untried: Vec<&&str> = helpful.iter().filter(|option| !task.has(option)).collect();
        if untried.is_empty() {
            self.to_string()
        } else {
            format!("{self}; or try {}", listed(untried.into_iter(), "or"))
        }
    }
}
