//! The library, through its public API.

mod courses;
mod endings;
mod engine;
mod geometry;
mod oracle;
mod reading;
mod round_trips;
mod runs;

use life::format::{Format, ReadError, Reader, Reading, write_area};
use life::{Board, Edges, Size, Universe};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EDGES: [Edges; 3] = [Edges::Dead, Edges::Wrap, Edges::Open];

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Default::default()
    }
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    Reader::default().read(bytes)
}

fn write(board: &Board, edges: Edges, format: Format) -> String {
    let universe = Universe::new(board.clone(), edges);
    write_area(&universe, board.area(), format).unwrap().to_string()
}

/// From nearly empty to nearly full.
fn boards(
    widths: impl Strategy<Value = usize>,
    heights: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Board> {
    (widths, heights, 0.02..0.9).prop_flat_map(|(width, height, density)| {
        proptest::collection::vec(proptest::bool::weighted(density), width * height).prop_map(
            move |cells| {
                let mut board = Board::new(Size::new(width, height)).unwrap();
                for (cell, alive) in board.area().positions().zip(cells) {
                    board.put(cell, alive);
                }
                board
            },
        )
    })
}

/// Widths on either side of a word's end.
fn awkward_widths() -> impl Strategy<Value = usize> {
    proptest::sample::select(vec![1, 2, 3, 20, 61, 62, 63, 64, 65, 126, 127, 128, 129])
}
