//! The main menu. People script its numbers, so new entries go at the end.

use std::io;

use crate::terminal::Dialogue;
use crate::view::menu::{Entry, page};

#[derive(Clone, Copy)]
pub enum Choice {
    Preset { name: &'static str, stem: &'static str },
    Random,
    Open,
    Draw,
    Settings,
}

type MenuEntry = (&'static str, &'static str, Choice);

const fn preset(name: &'static str, stem: &'static str, watch_for: &'static str) -> MenuEntry {
    (name, watch_for, Choice::Preset { name, stem })
}

const ENTRIES: [MenuEntry; 16] = [
    preset("Glider", "glider", "walks to the corner and turns into a block"),
    preset("Small Exploder", "small-exploder", "bursts, then settles into four beehives"),
    preset("Exploder", "exploder", "grows into a pulsar"),
    preset("10-cell row", "10-cell-row", "soon repeats every 15 generations"),
    preset("Lightweight Starship", "lightweight-starship", "flies sideways until it hits the edge"),
    preset("Tumbler", "tumbler", "turns upside down every 7 generations"),
    preset("Block", "block", "never changes"),
    preset("Blinker", "blinker", "flips between a row and a column"),
    preset("Beacon", "beacon", "two blocks whose inner corners blink"),
    preset("Pulsar", "pulsar", "beats every 3 generations"),
    preset("R-pentomino", "r-pentomino", "five cells that boil for a long time"),
    preset("Z-hexomino", "z-hexomino", "spreads out, then vanishes"),
    ("Random seed", "a new board, with a number to get it again", Choice::Random),
    ("Open a file", "play a seed from this folder", Choice::Open),
    ("Draw a seed", "make your own with the arrow keys", Choice::Draw),
    ("Settings", "speed, edges, stop rule and style", Choice::Settings),
];

/// `None` is Quit.
pub fn choose(dialogue: &mut Dialogue, notice: &str) -> io::Result<Option<Choice>> {
    pick(dialogue, "Conway's Game of Life", ENTRIES.into_iter(), "Quit", notice)
}

/// Numbers the choices from 1, with `zero` as the way out, and asks for one.
pub fn pick<'a, T: Copy>(
    dialogue: &mut Dialogue,
    title: &str,
    choices: impl Iterator<Item = (&'a str, &'a str, T)>,
    zero: &str,
    notice: &str,
) -> io::Result<Option<T>> {
    let numbered = choices
        .zip(1..)
        .map(|((name, about, value), number)| (Entry::new(number, name, about), value));
    let (mut entries, values): (Vec<Entry>, Vec<T>) = numbered.unzip();
    entries.push(Entry::new(0, zero, ""));
    let number = ask(dialogue, title, &entries, notice, values.len())?;
    Ok(number.checked_sub(1).map(|index| values[index]))
}

pub fn ask(
    dialogue: &mut Dialogue,
    title: &str,
    entries: &[Entry],
    notice: &str,
    highest: usize,
) -> io::Result<usize> {
    let prompt = format!("Choose a number (0 to {highest}):");
    dialogue.ask(|size| page(title, entries, notice, size), &prompt, 0..=highest)
}
