//! Settings, which last until the program ends.

use std::io;

use life::{Edges, StopOn};

use super::menu;
use crate::args;
use crate::player::Pace;
use crate::terminal::Dialogue;
use crate::view::board::Style;

const USUAL_DELAY_MS: u32 = 200;

type Options<T> = &'static [(&'static str, &'static str, T)];

const SPEEDS: Options<u32> = &[
    ("Very slow", "1000 ms a generation", 1000),
    ("Slow", "500 ms", 500),
    ("Normal", "200 ms", USUAL_DELAY_MS),
    ("Fast", "50 ms", 50),
];
const EDGES: Options<Edges> = &[
    ("Dead", "cells outside the board are dead", Edges::Dead),
    ("Wrap", "opposite sides join", Edges::Wrap),
    ("Open", "the board is a window on an endless plane", Edges::Open),
];
const STOP_RULES: Options<StopOn> = &[
    ("Board", "the same cells, 10 times in a row", StopOn::Board),
    ("Count", "the same number of cells, 10 times in a row", StopOn::Count),
];
const STYLES: Options<Style> = &[
    ("Classic", "round dots and o", Style::Classic),
    ("ASCII", "full stops and o", Style::Ascii),
    ("Blocks", "solid squares, to read from the back row", Style::Blocks),
];

#[derive(Clone, Copy)]
pub struct Settings {
    pub pace: Pace,
    pub edges: Edges,
    pub stop_on: StopOn,
    pub style: Style,
}

#[derive(Clone, Copy)]
enum Setting {
    Speed,
    Edges,
    StopRule,
    Style,
}

impl From<&args::Game> for Settings {
    fn from(options: &args::Game) -> Settings {
        Settings {
            pace: Pace::new(options.delay, USUAL_DELAY_MS),
            edges: options.edges,
            stop_on: options.playing.stop_on,
            style: options.playing.style.unwrap_or(Style::Classic),
        }
    }
}

impl Settings {
    pub fn change(&mut self, dialogue: &mut Dialogue) -> io::Result<()> {
        loop {
            let speed = format!("{} ms a generation", self.pace.delay_ms);
            let settings = [
                ("Speed", speed.as_str(), Setting::Speed),
                ("Edges", name_of(EDGES, self.edges), Setting::Edges),
                ("Stop rule", name_of(STOP_RULES, self.stop_on), Setting::StopRule),
                ("Style", name_of(STYLES, self.style), Setting::Style),
            ];
            match menu::pick(dialogue, "Settings", settings.into_iter(), "Back", "")? {
                Some(Setting::Speed) => set(dialogue, "Speed", SPEEDS, &mut self.pace.delay_ms)?,
                Some(Setting::Edges) => set(dialogue, "Edges", EDGES, &mut self.edges)?,
                Some(Setting::StopRule) => {
                    set(dialogue, "Stop rule", STOP_RULES, &mut self.stop_on)?
                }
                Some(Setting::Style) => set(dialogue, "Style", STYLES, &mut self.style)?,
                None => return Ok(()),
            }
        }
    }
}

fn name_of<T: PartialEq>(options: Options<T>, value: T) -> &'static str {
    options.iter().find(|option| option.2 == value).map_or("Custom", |option| option.0)
}

fn set<T: Copy + PartialEq>(
    dialogue: &mut Dialogue,
    name: &str,
    options: Options<T>,
    value: &mut T,
) -> io::Result<()> {
    let title = format!("{name} (now: {})", name_of(options, *value));
    *value = menu::pick(dialogue, &title, options.iter().copied(), "Back", "")?.unwrap_or(*value);
    Ok(())
}
