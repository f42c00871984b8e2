//! Random boards. Each has a number, and the same number always gives the same board.

use std::hash::{BuildHasher, RandomState};

use life::{Area, Board, Size, SizeError};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A new board's number is at most this, so that it is easy to write on the blackboard.
const NUMBERS: u64 = 999_999;

const STREAM: u64 = 0x11fe;
const PERCENT_ALIVE: u32 = 37;

pub fn fresh_number() -> u64 {
    // The standard library seeds each hasher from the system's randomness.
    RandomState::new().hash_one(()) % NUMBERS + 1
}

pub fn generator(number: u64) -> Pcg32 {
    Pcg32::new(number, STREAM)
}

/// People write the numbers down, so the board that one gives must never change.
pub fn board(size: Size, generator: &mut Pcg32) -> Result<Board, SizeError> {
    let cells = Area::from(size).positions().filter(|_| generator.next_u32() % 100 < PERCENT_ALIVE);
    Board::with_cells(size, cells)
}
