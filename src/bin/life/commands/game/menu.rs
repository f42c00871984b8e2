//! The main menu. Scripts use its numbers, so new entries go at the end.

use std::io::{self, Write};
use std::mem;
use std::path::PathBuf;

use super::chosen::{Chosen, NextStep};
use super::settings::Settings;
use super::{learn, open};
use crate::args::Game;
use crate::error::Error;
use crate::seeds::{BOARD, SeedFile, catalogue, random};
use crate::text::{Tone, printable};
use crate::ui::choose;
use crate::ui::editor::Editor;
use crate::ui::player::{Player, Setup};
use crate::ui::terminal::{self, Dialogue};
use crate::ui::view::menu::MenuItem;
use crate::ui::view::picture::Camera;
use crate::ui::view::snapshot::Context;

/// A longer name of the last seed would not fit the menu in 80 columns.
const LONGEST_NAME: usize = 22;

#[derive(Clone, Copy)]
enum Choice {
    Preset(&'static catalogue::Entry),
    Random,
    Open,
    Draw,
    Settings,
    Again,
    Library,
    Learn,
}

/// What the menu remembers from one run to the next.
pub struct Menu {
    pub editor: Editor,
    settings: Settings,
    folder: PathBuf,
    last: Option<Chosen>,
    /// A seed has been played since the editor was last open, so the editor should load it.
    editor_is_stale: bool,
}

impl Menu {
    pub fn new(options: Game) -> Result<Menu, Error> {
        let settings = Settings::from(&options);
        let editor = Editor::new(&options.patterns, settings.edges, settings.rules)?;
        Ok(Menu { editor, settings, folder: options.patterns, last: None, editor_is_stale: false })
    }

    /// Shows the menu until a seed is chosen. Returns `None` for Quit.
    pub fn choose_seed(&mut self, dialogue: &mut Dialogue) -> Result<Option<Setup>, Error> {
        let mut notice = String::new();
        while let Some(choice) = self.ask(dialogue, &mem::take(&mut notice))? {
            match self.carry_out(choice, dialogue)? {
                NextStep::Play(chosen) => return Ok(Some(self.set_up(*chosen, dialogue)?)),
                NextStep::Refused(reason) if dialogue.has_screen() => notice = reason,
                NextStep::Refused(reason) => terminal::tell(reason),
                NextStep::Back => {}
            }
        }
        Ok(None)
    }

    /// If a run was drawn on, that drawing becomes the last seed.
    pub fn keep_drawing_of(&mut self, player: &Player) {
        if let Some(last) = self.last.as_mut().filter(|_| player.was_redrawn) {
            *last = last.redrawn(&player.setup);
        }
    }

    fn set_up(&mut self, chosen: Chosen, dialogue: &Dialogue) -> io::Result<Setup> {
        let context = if dialogue.has_screen() { Context::Menu } else { Context::Standalone };
        let setup = Setup { context, ..chosen.setup(&self.settings) };
        if !dialogue.has_screen() {
            chosen.remarks.iter().for_each(terminal::tell);
            let place = if setup.boundless { ", on the open plane" } else { "" };
            writeln!(io::stdout(), "\nPlaying: {}{place}\n", printable(&chosen.name))?;
        }
        self.last = Some(chosen);
        self.editor_is_stale = true;
        Ok(setup)
    }

    /// Returns `None` for Quit.
    fn ask(&self, dialogue: &mut Dialogue, notice: &str) -> io::Result<Option<Choice>> {
        let last = self.last.as_ref().map_or("the last seed", |last| &last.name);
        let last: String = last.chars().take(LONGEST_NAME).collect();
        let again = format!("{last}, under the present settings");
        // Runs start paused so that the class can guess, and the menu must not give the answer
        // away.
        let presets = catalogue::presets().map(|(entry, about)| {
            let about = if self.settings.starts_paused { "" } else { about };
            (entry.title, about, Choice::Preset(entry))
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
        let mut entries = Vec::new();
        let mut choices = Vec::new();
        for ((name, about, choice), number) in presets.chain(others).zip(1..) {
            let tone = if matches!(choice, Choice::Preset(_)) { Tone::Live } else { Tone::Strong };
            entries.push(MenuItem::new(number, name, about).in_tone(tone));
            choices.push(choice);
        }
        entries.push(MenuItem::new(0, "Quit", ""));
        let index = choose::index(dialogue, "Conway's Game of Life", &entries, notice)?;
        Ok(index.map(|index| choices[index]))
    }

    fn carry_out(&mut self, choice: Choice, dialogue: &mut Dialogue) -> Result<NextStep, Error> {
        let look = self.settings.look();
        let random_number = self.settings.random_number.unwrap_or_else(random::fresh_number);
        Ok(match choice {
            Choice::Preset(entry) => {
                let board = SeedFile::built_in(entry)?.reading.into_board();
                NextStep::play(Chosen::board(entry.title, board))
            }
            Choice::Random => {
                let board = random::board(BOARD, &mut random::generator(random_number))?;
                NextStep::play(Chosen::board(&format!("Random seed {random_number}"), board))
            }
            Choice::Open => open::choose(dialogue, &self.folder, &self.settings)?,
            Choice::Draw => self.draw(dialogue)?,
            Choice::Settings => {
                self.change_settings(dialogue)?;
                NextStep::Back
            }
            Choice::Again => match self.last.clone() {
                Some(last) => NextStep::play(last),
                None => NextStep::Refused(
                    "Nothing has been played yet. Choose a seed first.".to_owned(),
                ),
            },
            Choice::Library => {
                let hides_fates = self.settings.starts_paused;
                match choose::pattern(dialogue, "Pattern library", look, hides_fates)? {
                    Some(entry) => NextStep::play(Chosen::from_library(entry)?),
                    None => NextStep::Back,
                }
            }
            Choice::Learn => {
                learn::run(dialogue, look, random_number)?;
                NextStep::Back
            }
        })
    }

    fn change_settings(&mut self, dialogue: &mut Dialogue) -> io::Result<()> {
        let before = self.settings;
        self.settings.change(dialogue)?;
        let new_edges = Some(self.settings.edges).filter(|&edges| edges != before.edges);
        let new_rules = Some(self.settings.rules).filter(|&rules| rules != before.rules);
        // A changed setting overrides what the last seed's file or drawing stated.
        if let Some(last) = &mut self.last {
            last.edges = new_edges.or(last.edges);
            last.rules = new_rules.or(last.rules);
            if let Some(undrawn) = &mut last.undrawn {
                undrawn.change_settings(new_edges, new_rules);
            }
        }
        self.editor.drawing.change_settings(new_edges, new_rules);
        Ok(())
    }

    fn draw(&mut self, dialogue: &mut Dialogue) -> Result<NextStep, Error> {
        if !dialogue.has_screen() {
            return Ok(NextStep::Refused(
                "Draw a seed needs a terminal. Write a file and open it with 14.".to_owned(),
            ));
        }
        if self.editor_is_stale
            && let Some(last) = &self.last
        {
            self.editor_is_stale = false;
            let Setup { seed, boundless, .. } = last.setup(&self.settings);
            self.editor.drawing.load(&seed, boundless, Camera::default());
        }
        Ok(match self.editor.open(dialogue, self.settings.look(), self.settings.starts_paused)? {
            Some((drawn, camera)) => {
                NextStep::play(Chosen::drawing(&drawn.seed, drawn.boundless, camera))
            }
            None => NextStep::Back,
        })
    }
}
