//! The main menu. People script its numbers, so new entries go at the end.

use std::io;

use crate::catalogue;
use crate::terminal::Dialogue;
use crate::view::menu::{Entry, page};

#[derive(Clone, Copy)]
pub enum Choice {
    Preset(&'static catalogue::Entry),
    Random,
    Open,
    Draw,
    Settings,
}

type MenuEntry = (&'static str, &'static str, Choice);

const ENTRIES: [MenuEntry; 4] = [
    ("Random seed", "a new board, with a number to get it again", Choice::Random),
    ("Open a file", "play a seed from this folder", Choice::Open),
    ("Draw a seed", "make your own with the arrow keys", Choice::Draw),
    ("Settings", "speed, edges, stop rule and style", Choice::Settings),
];

/// `None` is Quit.
pub fn choose(dialogue: &mut Dialogue, notice: &str) -> io::Result<Option<Choice>> {
    let presets =
        catalogue::presets().map(|(entry, about)| (entry.title, about, Choice::Preset(entry)));
    pick(dialogue, "Conway's Game of Life", presets.chain(ENTRIES), "Quit", notice)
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
