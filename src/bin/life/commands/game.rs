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
use crate::seeds::{self, BOARD, SeedFile, random};
use crate::text::printable;
use crate::ui::choose;
use crate::ui::editor::Editor;
use crate::ui::player::{self, Action, Player, Show};
use crate::ui::terminal::{self, Answer, Dialogue, Question};
use chosen::{Chosen, Outcome};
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
    let mut game = Game {
        dialogue: Dialogue::open()?,
        settings: Settings::from(&options),
        editor: Editor::new(&options.patterns)?,
        folder: options.patterns,
        last: None,
        editor_is_behind: false,
    };
    let mut notice = String::new();
    while let Some(choice) =
        menu::choose(&mut game.dialogue, game.last.as_ref(), &mem::take(&mut notice))?
    {
        match game.follow(choice)? {
            Outcome::Play(chosen) => {
                if !game.play_and_ask_again(chosen)? {
                    break;
                }
            }
            Outcome::Refused(reason) if game.dialogue.has_screen() => notice = reason,
            Outcome::Refused(reason) => terminal::tell(reason),
            Outcome::Back => {}
        }
    }
    Ok(())
}

impl Game {
    fn follow(&mut self, choice: Choice) -> Result<Outcome, Error> {
        let (dialogue, look) = (&mut self.dialogue, self.settings.look());
        let random_number = self.settings.random_number.unwrap_or_else(random::fresh_number);
        Ok(match choice {
            Choice::Preset(entry) => Outcome::Play(Chosen::board(
                entry.title,
                SeedFile::built_in(entry)?.reading.into_board(),
            )),
            Choice::Random => {
                let board = random::board(BOARD, &mut random::generator(random_number))?;
                Outcome::Play(Chosen::board(&format!("Random seed {random_number}"), board))
            }
            Choice::Open => open::choose(dialogue, &self.folder, &self.settings)?,
            Choice::Draw => self.draw()?,
            Choice::Settings => {
                let before = self.settings;
                self.settings.change(dialogue)?;
                self.last
                    .iter_mut()
                    .for_each(|last| last.follow_changed_settings(&before, &self.settings));
                Outcome::Back
            }
            Choice::Again => match self.last.clone() {
                Some(last) => Outcome::Play(last),
                None => {
                    Outcome::Refused("Nothing has been played yet. Choose a seed first.".to_owned())
                }
            },
            Choice::Library => match choose::pattern(dialogue, "Pattern library", look)? {
                Some(entry) => Outcome::Play(Chosen::from_library(entry)?),
                None => Outcome::Back,
            },
            Choice::Learn => {
                lesson::give(dialogue, look, random_number)?;
                Outcome::Back
            }
        })
    }

    fn draw(&mut self) -> Result<Outcome, Error> {
        if !self.dialogue.has_screen() {
            return Ok(Outcome::Refused(
                "Draw a seed needs a terminal. Write a file and open it with 14.".to_owned(),
            ));
        }
        if self.editor_is_behind
            && let Some(last) = &self.last
        {
            self.editor_is_behind = false;
            match seeds::on_the_board(&last.show(&self.settings).seed) {
                Ok(board) => self.editor.drawing.load(board),
                Err(size) => {
                    self.editor.drawing.message = format!(
                        "The last seed is {size} and does not fit {BOARD}, so it is not here."
                    )
                }
            }
        }
        let drawing = self.editor.open(&mut self.dialogue, self.settings.look())?;
        Ok(drawing
            .map_or(Outcome::Back, |board| Outcome::Play(Chosen::board("Your drawing", board))))
    }

    fn play_and_ask_again(&mut self, mut chosen: Chosen) -> Result<bool, Error> {
        let on_screen = self.dialogue.has_screen();
        let mut player = Player::new(Show { can_reopen: on_screen, ..chosen.show(&self.settings) });
        if !on_screen {
            chosen.remarks.iter().for_each(terminal::tell);
            writeln!(io::stdout(), "\nPlaying: {}\n", printable(&player.show().name))?;
        }
        let answer = loop {
            player::play(&mut player, Some(&mut self.dialogue), &mut self.editor)?;
            let question = |window| {
                let page = if on_screen { player.view(window) } else { Vec::new() };
                Question { page, prompt: REPLAY.to_owned(), valid: 1..=2 }
            };
            match self.dialogue.ask_unless(&Action::REOPENING_KEYS, question)? {
                Answer::Number(number) => break number,
                Answer::Key(key) => {
                    if let Some(action) = Action::of(key, false) {
                        player.update(action);
                    }
                }
            }
        };
        if player.was_redrawn {
            chosen.redraw(&player.show().name, player.show().seed.window());
        }
        (self.last, self.editor_is_behind) = (Some(chosen), true);
        Ok(answer == 1)
    }
}
