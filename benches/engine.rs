//! The engine alone. Run it again with `RUSTFLAGS="-C target-cpu=native"` to compare builds.

mod support;

use std::hint::black_box;

use life::{Edges, Universe};
use support::{Outcome, fastest, soup};

const GENERATIONS: usize = 1000;

/// The second rule differs from Life only for 8 neighbours, which is rare. So it has the same work
/// to do, but takes the engine's path for other rules.
const RULES: [&str; 2] = ["B3/S23", "B3/S238"];

fn main() -> Outcome<()> {
    for (side, edges) in [(4096, Edges::Dead), (1024, Edges::Wrap), (2048, Edges::Open)] {
        for rules in RULES {
            let seed = Universe::new(soup(side)?, edges).with_rules(rules.parse()?);
            let time = fastest(|| {
                let mut universe = seed.clone();
                (0..GENERATIONS).try_for_each(|_| universe.step())?;
                black_box(universe);
                Ok(())
            })?;
            let billions = (side * side * GENERATIONS) as f64 / time.as_secs_f64() / 1e9;
            println!("{side}x{side}, {edges} edges, {rules}: {billions:.0} billion cells a second");
        }
    }
    Ok(())
}
