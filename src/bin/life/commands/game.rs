//! The menu game: choose a seed, watch it run, then choose again or leave.

mod chosen;
mod lesson;
mod menu;
mod open;
mod settings;

use std::io::{self, Write};
use std::mem;
use std::path::PathBuf;

use crate::args;
use crate::error::Error;
use crate::seeds::{BOARD, SeedFile, random};
use crate::text::printable;
use crate::ui::choose;
use crate::ui::editor::Editor;
use crate::ui::player::{self, Player, REOPENING_KEYS, Show};
use crate::ui::terminal::{self, Answer, Dialogue, Question};
use crate::ui::view::picture::Camera;
use chosen::{Chosen, Sequel};
use menu::Choice;
use settings::Settings;

const REPLAY: &str = "Choose another configuration? (1 = yes, 2 = no)";

struct Game {
    dialogue: Dialogue,
    settings: Settings,
    editor: Editor,
    folder: PathBuf,
    last: Option<Chosen>,
    /// The editor has not been open since the last seed was played.
    editor_is_behind: bool,
}

pub fn run(options: args::Game) -> Result<(), Error> {
    let settings = Settings::from(&options);
    let mut game = Game {
        dialogue: Dialogue::open()?,
        settings,
        editor: Editor::new(&options.patterns, settings.edges, settings.rules)?,
        folder: options.patterns,
        last: None,
        editor_is_behind: false,
    };
    let mut notice = String::new();
    while let Some(choice) = menu::choose(
        &mut game.dialogue,
        game.last.as_ref(),
        &game.settings,
        &mem::take(&mut notice),
    )? {
        match game.follow(choice)? {
            Sequel::Play(chosen) => {
                if !game.play_and_ask_again(chosen)? {
                    break;
                }
            }
            Sequel::Refused(reason) if game.dialogue.has_screen() => notice = reason,
            Sequel::Refused(reason) => terminal::tell(reason),
            Sequel::Back => {}
        }
    }
    Ok(())
}

impl Game {
    fn follow(&mut self, choice: Choice) -> Result<Sequel, Error> {
        let (dialogue, look) = (&mut self.dialogue, self.settings.look());
        let random_number = self.settings.random_number.unwrap_or_else(random::fresh_number);
        Ok(match choice {
            Choice::Preset(entry) => Sequel::Play(Chosen::board(
                entry.title,
                SeedFile::built_in(entry)?.reading.into_board(),
            )),
            Choice::Random => {
                let board = random::board(BOARD, &mut random::generator(random_number))?;
                Sequel::Play(Chosen::board(&format!("Random seed {random_number}"), board))
            }
            Choice::Open => open::choose(dialogue, &self.folder, &self.settings)?,
            Choice::Draw => self.draw()?,
            Choice::Settings => {
                self.change_settings()?;
                Sequel::Back
            }
            Choice::Again => match self.last.clone() {
                Some(last) => Sequel::Play(last),
                None => {
                    Sequel::Refused("Nothing has been played yet. Choose a seed first.".to_owned())
                }
            },
            Choice::Library => match choose::pattern(dialogue, "Pattern library", look)? {
                Some(entry) => Sequel::Play(Chosen::from_library(entry)?),
                None => Sequel::Back,
            },
            Choice::Learn => {
                lesson::give(dialogue, look, random_number)?;
                Sequel::Back
            }
        })
    }

    fn change_settings(&mut self) -> io::Result<()> {
        let before = self.settings;
        self.settings.change(&mut self.dialogue)?;
        let new_edges = Some(self.settings.edges).filter(|&edges| edges != before.edges);
        let new_rules = Some(self.settings.rules).filter(|&rules| rules != before.rules);
        // A setting that is changed after a file was opened or drawn is meant for that seed too.
        if let Some(last) = &mut self.last {
            (last.edges, last.rules) = (new_edges.or(last.edges), new_rules.or(last.rules));
        }
        self.editor.drawing.change_settings(new_edges, new_rules);
        Ok(())
    }

    fn draw(&mut self) -> Result<Sequel, Error> {
        if !self.dialogue.has_screen() {
            return Ok(Sequel::Refused(
                "Draw a seed needs a terminal. Write a file and open it with 14.".to_owned(),
            ));
        }
        if self.editor_is_behind
            && let Some(last) = &self.last
        {
            self.editor_is_behind = false;
            let Show { seed, boundless, .. } = last.show(&self.settings);
            self.editor.drawing.load(&seed, boundless, Camera::default());
        }
        Ok(match self.editor.open(&mut self.dialogue, self.settings.look())? {
            Some(drawn) => Sequel::Play(Chosen::drawing(&drawn.seed, drawn.boundless)),
            None => Sequel::Back,
        })
    }

    fn play_and_ask_again(&mut self, mut chosen: Chosen) -> Result<bool, Error> {
        let on_screen = self.dialogue.has_screen();
        let mut player = Player::new(Show { is_in_menu: on_screen, ..chosen.show(&self.settings) });
        if !on_screen {
            chosen.remarks.iter().for_each(terminal::tell);
            let place = if player.show().boundless { ", on the open plane" } else { "" };
            writeln!(io::stdout(), "\nPlaying: {}{place}\n", printable(&chosen.name))?;
        }
        let answer = loop {
            player::play(&mut player, Some(&mut self.dialogue), &mut self.editor)?;
            let question = |window| {
                let page = if on_screen { player.view(window) } else { Vec::new() };
                Question { page, prompt: REPLAY.to_owned(), valid: 1..=2 }
            };
            match self.dialogue.ask_unless(&REOPENING_KEYS, question)? {
                Answer::Number(number) => break number,
                Answer::Key(key) => _ = player.press(key, self.dialogue.window()),
            }
        };
        if player.was_redrawn {
            chosen = chosen.redrawn(&player.show().seed, player.show().boundless);
        }
        (self.last, self.editor_is_behind) = (Some(chosen), true);
        Ok(answer == 1)
    }
}
