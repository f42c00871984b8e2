//! Things to hand out or project: a worksheet as a PDF, and a GIF.

mod animation;
mod gif_writer;
mod pdf;
pub mod worksheet;

pub use animation::Animation;
use life::{Edges, Outgrown, Size, SizeError};

/// Why a handout cannot be made from a seed.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the seed has no live cells, so there is nothing to work out")]
    NothingAlive,
    #[error(
        "the cells need {needed} squares, and a page holds at most {most}; use a smaller seed or fewer generations"
    )]
    TooLargeForPaper { needed: Size, most: Size },
    #[error(
        "the board is {0}, and a GIF shows at most {1} cells a side; use a smaller seed or --size"
    )]
    TooLargeForGif(Size, usize),
    #[error(
        "it does not repeat in place within {generations} generations, so it cannot loop; {advice}",
        generations = .0,
        advice = advice_on_looping(*.1)
    )]
    NoLoop(u64, Edges),
    #[error("it dies out, so it cannot loop; use -n in place of --loop")]
    EmptyLoop,
    #[error("{0}; ask for fewer generations, or use --edges dead")]
    Outgrown(#[from] Outgrown),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("cannot make the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
}

fn advice_on_looping(edges: Edges) -> &'static str {
    match edges {
        Edges::Open => "try --edges wrap or --edges dead, or -n in place of --loop",
        _ => "try a smaller --size, or -n in place of --loop",
    }
}
