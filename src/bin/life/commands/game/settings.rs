//! Settings, which last until the program ends.

use std::io;

use life::{Edges, RuleSet, StopOn};

use crate::args;
use crate::text::{Line, Tone, paragraph, rule_title};
use crate::ui::choose;
use crate::ui::player::Pace;
use crate::ui::terminal::{self, Dialogue, Question};
use crate::ui::view::{self, Look, Style};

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
    /// Unlike the setting, `--rule` goes before the rule that a file states.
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
            let (speed, rules) =
                (format!("{} ms a generation", self.pace.delay_ms), self.rules.to_string());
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
                    self.rules = ask_for_rules(dialogue, self.rules)?.unwrap_or(self.rules)
                }
                Some(Setting::StartPaused) => {
                    set(dialogue, "Start paused", STARTS, &mut self.starts_paused)?
                }
                Some(Setting::RandomNumber) => {
                    let about = "MenuItem 13 gives the board with this number. With 0, it gives a new one each time.";
                    let number =
                        ask_for_number(dialogue, "Random number", about, HIGHEST_RANDOM_NUMBER)?;
                    self.random_number = u64::try_from(number).ok().filter(|&number| number > 0);
                }
                Some(Setting::Projector) => {
                    (self.style, self.starts_paused) = (Some(Style::Blocks), true);
                    return Ok(());
                }
                None => return Ok(()),
            }
        }
    }
}

fn ask_for_rules(dialogue: &mut Dialogue, now: RuleSet) -> io::Result<Option<RuleSet>> {
    let mut notice = "";
    loop {
        let named = RuleSet::named()
            .map(|(name, rules)| (rule_title(name), rules.to_string(), Some(rules)));
        let choices = named.chain([("Your own".to_owned(), "type the counts".to_owned(), None)]);
        let title =
            format!("Rule (now: {now}). B gives the neighbours for birth, and S for survival");
        match choose::from_list(dialogue, &title, choices, "Back", notice)? {
            Some(None) => {}
            chosen => return Ok(chosen.flatten()),
        }
        let mut counts = |title, about| ask_for_number(dialogue, title, about, 876_543_210);
        let birth =
            counts("Birth", "With how many neighbours is a dead cell born? For 3 or 6, type 36.")?;
        let survival = counts(
            "Survival",
            "With how many does a live cell survive? For 2, 3 or 0, type 230. For none, 9.",
        )?;
        // A prompt takes only a number, so 9, which no cell can have, stands for no count at all.
        let survival = if survival == 9 { String::new() } else { survival.to_string() };
        match format!("B{birth}/S{survival}").parse() {
            Ok(rules) => return Ok(Some(rules)),
            Err(_) => {
                notice =
                    "A birth takes 1 to 8 neighbours, and survival 0 to 8. The rule is unchanged."
            }
        }
    }
}

fn ask_for_number(
    dialogue: &mut Dialogue,
    title: &str,
    about: &str,
    highest: usize,
) -> io::Result<usize> {
    dialogue.ask(|window| {
        let mut body = paragraph(about, view::text_width(window), Tone::Plain);
        body.push(Line::default());
        Question {
            page: view::menu::titled(title, body, window),
            prompt: "Type a number:".to_owned(),
            valid: 0..=highest,
        }
    })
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
    *value =
        choose::from_list(dialogue, &title, options.iter().copied(), "Back", "")?.unwrap_or(*value);
    Ok(())
}
