//! Entry 16 of the menu: the settings, which last until the program ends.

use std::io;

use life::{Edges, RuleSet, StopOn};

use crate::args;
use crate::ui::choose;
use crate::ui::player::Pace;
use crate::ui::terminal::{self, Dialogue};
use crate::ui::view::{Look, Style};

const USUAL_DELAY_MS: u32 = 200;

/// The choices for a setting. Each is a name, a few words about it, and a value.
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
    ("Blocks", "large tiles that fill the window, for a projector", Style::Blocks),
];

const STARTS: Options<bool> =
    &[("Yes", "show the seed until Space is pressed", true), ("No", "play at once", false)];

const HIGHEST_RANDOM_NUMBER: usize = 4_294_967_295;

#[derive(Clone, Copy)]
pub struct Settings {
    pub pace: Pace,
    pub edges: Edges,
    pub stop_on: StopOn,
    /// `None` until one is chosen.
    pub style: Option<Style>,
    pub rules: RuleSet,
    /// The rule of `--rule`. It overrides the rule that a file states, and the setting does not.
    pub rules_by_flag: Option<RuleSet>,
    pub starts_paused: bool,
    pub random_number: Option<u64>,
}

#[derive(Clone, Copy)]
enum Setting {
    Speed,
    Edges,
    StopRule,
    Style,
    Rule,
    StartPaused,
    RandomNumber,
    Projector,
}

impl From<&args::Game> for Settings {
    fn from(options: &args::Game) -> Settings {
        Settings {
            pace: Pace::new(options.delay, USUAL_DELAY_MS),
            edges: options.edges,
            stop_on: options.playing.stop_on,
            style: options.playing.style(),
            rules: options.rule.unwrap_or(RuleSet::LIFE),
            rules_by_flag: options.rule,
            starts_paused: options.playing.starts_paused(),
            random_number: options.random_seed,
        }
    }
}

impl Settings {
    pub fn look(&self) -> Look {
        terminal::fitted(Look::of(self.style()))
    }

    fn style(&self) -> Style {
        self.style.unwrap_or(Style::Classic)
    }

    pub fn change(&mut self, dialogue: &mut Dialogue) -> io::Result<()> {
        loop {
            let speed = format!("{} ms a generation", self.pace.delay_ms);
            let rules = self.rules.to_string();
            let random = self
                .random_number
                .map_or("a new one each time".to_owned(), |number| number.to_string());
            let settings = [
                ("Speed", speed.as_str(), Setting::Speed),
                ("Edges", name_of(EDGES, self.edges), Setting::Edges),
                ("Stop rule", name_of(STOP_RULES, self.stop_on), Setting::StopRule),
                ("Style", name_of(STYLES, self.style()), Setting::Style),
                ("Rule", &rules, Setting::Rule),
                ("Start paused", name_of(STARTS, self.starts_paused), Setting::StartPaused),
                ("Random number", &random, Setting::RandomNumber),
                ("Projector", "sets Blocks and Start paused, in one step", Setting::Projector),
            ];
            match choose::from_list(dialogue, "Settings", settings, "Back", "")? {
                Some(Setting::Speed) => set(dialogue, "Speed", SPEEDS, &mut self.pace.delay_ms)?,
                Some(Setting::Edges) => set(dialogue, "Edges", EDGES, &mut self.edges)?,
                Some(Setting::StopRule) => {
                    set(dialogue, "Stop rule", STOP_RULES, &mut self.stop_on)?
                }
                Some(Setting::Style) => {
                    set(dialogue, "Style", STYLES, self.style.get_or_insert(Style::Classic))?
                }
                Some(Setting::Rule) => {
                    self.rules = choose::rules(dialogue, self.rules, "")?.unwrap_or(self.rules)
                }
                Some(Setting::StartPaused) => {
                    set(dialogue, "Start paused", STARTS, &mut self.starts_paused)?
                }
                Some(Setting::RandomNumber) => {
                    let about = "Entry 13 gives the board with this number. With 0, it gives a new \
                                 one each time.";
                    let number =
                        choose::number(dialogue, "Random number", about, HIGHEST_RANDOM_NUMBER)?;
                    self.random_number = u64::try_from(number).ok().filter(|&number| number > 0);
                }
                Some(Setting::Projector) => {
                    self.style = Some(Style::Blocks);
                    self.starts_paused = true;
                    return Ok(());
                }
                None => return Ok(()),
            }
        }
    }
}

fn name_of<T: PartialEq>(options: Options<T>, value: T) -> &'static str {
    options.iter().find(|(_, _, choice)| *choice == value).map_or("Custom", |(name, _, _)| name)
}

fn set<T: Copy + PartialEq>(
    dialogue: &mut Dialogue,
    name: &str,
    options: Options<T>,
    value: &mut T,
) -> io::Result<()> {
    let title = format!("{name} (now: {})", name_of(options, *value));
    *value =
        choose::from_list(dialogue, &title, options.iter().copied(), "Back", "")?.unwrap_or(*value);
    Ok(())
}
