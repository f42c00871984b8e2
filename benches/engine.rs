//! The engine alone. Run it again with `RUSTFLAGS="-C target-cpu=native"` to compare builds.

mod support;

use std::hint::black_box;

use support::{Outcome, fastest, soup};

const SIDE: usize = 4096;
const GENERATIONS: usize = 1000;

fn main() -> Outcome<()> {
    let seed = soup(SIDE)?;
    let time = fastest(|| {
        let mut board = seed.clone();
        (0..GENERATIONS).for_each(|_| board.step());
        black_box(board);
        Ok(())
    })?;
    let billions = (SIDE * SIDE * GENERATIONS) as f64 / time.as_secs_f64() / 1e9;
    println!("engine, {SIDE}x{SIDE}: {billions:.0} billion cells a second");
    Ok(())
}
