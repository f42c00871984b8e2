//! The main menu. People script its numbers, so new entries go at the end.

use std::io;

use super::chosen::Chosen;
use super::settings::Settings;
use crate::seeds::catalogue;
use crate::text::Tone;
use crate::ui::choose;
use crate::ui::terminal::Dialogue;
use crate::ui::view::menu::Item;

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
    settings: &Settings,
    notice: &str,
) -> io::Result<Option<Choice>> {
    let last: String = last.map_or("the last seed", |last| &last.name).chars().take(22).collect();
    let again = format!("{last}, under the present settings");
    // A run starts paused so that the class can guess what it will do, and the menu must not tell.
    let presets = catalogue::presets().map(|(entry, about)| {
        (entry.title, if settings.starts_paused { "" } else { about }, Choice::Preset(entry))
    });
    let others = [
        ("Random seed", "a new board, with a number to get it again", Choice::Random),
        ("Open a file", "play a seed from this folder", Choice::Open),
        ("Draw a seed", "make your own with the arrow keys or the mouse", Choice::Draw),
        ("Settings", "speed, edges, rule, projector and more", Choice::Settings),
        ("Play again", &again, Choice::Again),
        ("Pattern library", "still lifes, oscillators, spaceships and guns", Choice::Library),
        ("Learn the rules", "the four rules in pictures, and a quiz", Choice::Learn),
    ];
    let (mut entries, mut choices) = (Vec::new(), Vec::new());
    for ((name, about, choice), number) in presets.chain(others).zip(1..) {
        let tone = if matches!(choice, Choice::Preset(_)) { Tone::Live } else { Tone::Strong };
        entries.push(Item::new(number, name, about).in_tone(tone));
        choices.push(choice);
    }
    entries.push(Item::new(0, "Quit", ""));
    let index = choose::index(dialogue, "Conway's Game of Life", &entries, notice)?;
    Ok(index.map(|index| choices[index]))
}
