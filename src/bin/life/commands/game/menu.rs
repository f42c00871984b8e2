//! The main menu. People script its numbers, so new entries go at the end.

use std::io;

use super::chosen::Chosen;
use crate::seeds::catalogue;
use crate::ui::choose;
use crate::ui::terminal::Dialogue;

#[derive(Clone, Copy)]
pub enum Choice {
    Preset(&'static catalogue::Entry),
    Random,
    Open,
    Draw,
    Settings,
    Again,
    Library,
    Learn,
}

/// `None` is Quit.
pub fn choose(
    dialogue: &mut Dialogue,
    last: Option<&Chosen>,
    notice: &str,
) -> io::Result<Option<Choice>> {
    let last: String = last.map_or("the last seed", |last| &last.name).chars().take(22).collect();
    let again = format!("{last}, under the present settings");
    let presets =
        catalogue::presets().map(|(entry, about)| (entry.title, about, Choice::Preset(entry)));
    let others = [
        ("Random seed", "a new board, with a number to get it again", Choice::Random),
        ("Open a file", "play a seed from this folder", Choice::Open),
        ("Draw a seed", "make your own with the arrow keys or the mouse", Choice::Draw),
        ("Settings", "speed, edges, rule, large squares and more", Choice::Settings),
        ("Play again", &again, Choice::Again),
        ("Pattern library", "still lifes, oscillators, spaceships and guns", Choice::Library),
        ("Learn the rules", "the four rules in pictures, and a quiz", Choice::Learn),
    ];
    let entries = presets.chain(others);
    choose::from_list(dialogue, "Conway's Game of Life", entries, "Quit", notice)
}
