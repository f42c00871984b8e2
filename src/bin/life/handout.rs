//! Things to hand out or project: a worksheet and a GIF.

mod destination;
pub mod gif;
mod pdf;
pub mod worksheet;

/// Why a seed makes no handout.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the seed has no live cells, so there is nothing to work out")]
    NothingAlive,
    #[error(
        "the cells need {}x{} squares, and a page holds {}x{} that a pencil can fill; \
         use a smaller seed or fewer generations",
        .needed.0, .needed.1, .most.0, .most.1
    )]
    TooLargeForPaper { needed: (usize, usize), most: (usize, usize) },
    #[error(
        "the board is {0}x{1}, and a GIF shows at most {2} cells a side; use a smaller seed or --size"
    )]
    TooLargeForGif(usize, usize, usize),
    #[error("cannot make the GIF: {0}")]
    Gif(#[from] ::gif::EncodingError),
}
