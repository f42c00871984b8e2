//! What the benchmarks share: random boards and a stopwatch.

use std::error::Error;
use std::time::{Duration, Instant};

use life::{Board, Size};
use rand_pcg::{Pcg32, rand_core::Rng};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

const TRIES: usize = 7;

/// A square board with 37% of its cells alive, the same on every run.
pub fn soup(side: usize) -> Outcome<Board> {
    let mut random = Pcg32::new(side as u64, 0);
    let mut board = Board::new(Size::new(side, side))?;
    for cell in board.area().positions() {
        board.put(cell, random.next_u32() % 100 < 37);
    }
    Ok(board)
}

/// The best of several tries, since other work on the machine only ever adds time.
pub fn fastest(mut work: impl FnMut() -> Outcome<()>) -> Outcome<Duration> {
    let mut best = Duration::MAX;
    for _ in 0..TRIES {
        let start = Instant::now();
        work()?;
        best = best.min(start.elapsed());
    }
    Ok(best)
}
