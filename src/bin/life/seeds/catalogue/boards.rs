//! Whole boards that belong to no family of the library.

use super::entry::Behaviour::Unstated;
use super::entry::{Cells, Entry, board};

pub const ENTRIES: &[Entry] = &[
    Entry::new("small-exploder", "Small Exploder", Cells::Board(board!("small-exploder")))
        .that(Unstated, "A seed of the assignment.")
        .on_menu(2, "bursts, then settles into four beehives"),
    Entry::new("exploder", "Exploder", Cells::Board(board!("exploder")))
        .that(Unstated, "A seed of the assignment.")
        .on_menu(3, "grows into a pulsar"),
    Entry::new("10-cell-row", "10-cell row", Cells::Board(board!("10-cell-row")))
        .that(Unstated, "A seed of the assignment.")
        .on_menu(4, "soon repeats every 15 generations"),
    Entry::new(
        "lightweight-starship",
        "Lightweight Starship",
        Cells::Board(board!("lightweight-starship")),
    )
    .that(Unstated, "A seed of the assignment.")
    .on_menu(5, "flies sideways until it hits the edge"),
    Entry::new("glider-gun", "Glider gun", Cells::Board(board!("glider-gun")))
        .that(Unstated, "Gosper's gun, with room to fire."),
    Entry::new("probe", "Probe", Cells::Board(board!("probe")))
        .that(Unstated, "A small seed that shows up mistakes in a program."),
    Entry::new("probe-20", "Large probe", Cells::Board(board!("probe-20")))
        .that(Unstated, "A seed of the assignment's size that shows up mistakes."),
    Entry::new("probe-all", "Full probe", Cells::Board(board!("probe-all")))
        .that(Unstated, "A seed that shows up the rarer mistakes too."),
];
