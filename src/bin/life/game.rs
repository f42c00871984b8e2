//! The menu game: choose a seed, watch it run, then choose again or leave.

mod editor;
mod menu;
mod open;
mod settings;

use std::io::{self, Write};
use std::mem;

use life::{Board, Run, Universe};

use crate::args;
use crate::error::Error;
use crate::player::{self, Show};
use crate::seed::{BOARD, SeedFile, random};
use crate::terminal::{self, Dialogue};
use crate::view::board::Look;
use crate::view::printable;
use menu::Choice;
use settings::Settings;

const REPLAY: &str = "Choose another configuration? (1 = yes, 2 = no)";

/// What came of a menu entry.
enum Outcome {
    Play {
        name: String,
        board: Board,
        warnings: Vec<String>,
    },
    /// No seed, for this reason.
    Refused(String),
    Back,
}

impl Outcome {
    fn play(name: &str, board: Board) -> Outcome {
        Outcome::Play { name: name.to_owned(), board, warnings: Vec::new() }
    }
}

struct Game {
    dialogue: Dialogue,
    settings: Settings,
    options: args::Game,
    last_seed: Board,
}

pub fn run(options: args::Game) -> Result<(), Error> {
    let mut game = Game {
        settings: Settings::from(&options),
        options,
        last_seed: Board::new(BOARD.width, BOARD.height)?,
        dialogue: Dialogue::open()?,
    };
    let mut notice = String::new();
    while let Some(choice) = menu::choose(&mut game.dialogue, &mem::take(&mut notice))? {
        match game.follow(choice)? {
            Outcome::Play { name, board, warnings } => {
                if !game.play_and_ask_again(name, board, warnings)? {
                    break;
                }
            }
            Outcome::Refused(reason) if game.dialogue.screen().is_some() => notice = reason,
            Outcome::Refused(reason) => terminal::tell(reason),
            Outcome::Back => {}
        }
    }
    Ok(())
}

impl Game {
    fn follow(&mut self, choice: Choice) -> Result<Outcome, Error> {
        Ok(match choice {
            Choice::Preset(entry) => {
                Outcome::play(entry.title, SeedFile::built_in(entry)?.reading.into_board())
            }
            Choice::Random => {
                let number = self.options.random_seed.unwrap_or_else(random::fresh_number);
                let board = random::board(BOARD, &mut random::generator(number))?;
                Outcome::play(&format!("Random seed {number}"), board)
            }
            Choice::Open => open::choose(&mut self.dialogue, &self.options.patterns)?,
            Choice::Draw => match self.dialogue.screen() {
                Some(screen) => editor::draw(
                    screen,
                    self.last_seed.clone(),
                    Look::of(self.settings.style),
                    &self.options.patterns,
                )?,
                None => Outcome::Refused(
                    "Draw a seed needs a terminal. Write a file and open it with 14.".to_owned(),
                ),
            },
            Choice::Settings => {
                self.settings.change(&mut self.dialogue)?;
                Outcome::Back
            }
        })
    }

    fn play_and_ask_again(
        &mut self,
        name: String,
        board: Board,
        warnings: Vec<String>,
    ) -> Result<bool, Error> {
        let on_screen = self.dialogue.screen().is_some();
        if !on_screen {
            warnings.iter().for_each(terminal::tell);
            writeln!(io::stdout(), "\nPlaying: {}\n", printable(&name))?;
        }
        self.last_seed = board.clone();
        let Settings { pace, edges, stop_on, style } = self.settings;
        let seed = Run::new(
            Universe::new(board, edges)
                .with_rules(self.options.rule.unwrap_or(life::RuleSet::LIFE)),
        )
        .with_stop_on(Some(stop_on));
        let show =
            Show { name, seed, look: Look::of(style), pace, remark: warnings.into_iter().next() };

        let player = player::play(show, self.dialogue.screen())?;
        let last_board = |size| if on_screen { player.view(size) } else { Vec::new() };
        Ok(self.dialogue.ask(last_board, REPLAY, 1..=2)? == 1)
    }
}
