//! Why an output could not be marked, and what would settle it.

use life::Size;

use crate::files::InputError;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("it is empty; check that the program runs, and put > output.txt after its command")]
    Empty,
    #[error("it is not text; check what the program printed, not the program itself")]
    Binary,
    #[error("it has more than {0} lines; stop the program sooner")]
    TooManyLines(usize),
    #[error(
        "no board with a live cell was found; print one row to a line, or name the live character with --live"
    )]
    NoBoards,
    #[error("its boards are {found}, not {wanted}; check --size and --seed")]
    OtherSize { found: Size, wanted: Size },
    #[error("it starts from none of the seeds; check --seed")]
    OtherSeed,
    #[error("it has no step to verify; it needs two boards in a row, or --seed")]
    NoStep,
    #[error(
        "board {0} has another size than the rest, or a broken row; no step before that is wrong"
    )]
    Misshapen(usize),
    #[error(
        "board {0} does not follow from the one before, and may start a new run; mark each run on its own"
    )]
    MayBeNewRun(usize),
    #[error(
        "its boards could be {0} generations apart; have the program print each one's generation"
    )]
    MaySkip(u64),
    #[error(
        "it is not Life as it was read, but its layout is in doubt; try --size and --live, or --seed, and else have the program print only its boards"
    )]
    Unsure,
    #[error(
        "it does not show where the program stops, being {0}; its steps are right, as marking without --assignment or --stop-on shows"
    )]
    NoEnd(&'static str),
}
