//! The menu game, which is the classic assignment.

mod chosen;
pub mod learn;
mod menu;
mod open;
mod settings;

use std::io;

use menu::Menu;

use crate::args::Game;
use crate::error::Error;
use crate::ui::player::{self, Player, REOPENING_KEYS};
use crate::ui::terminal::{Answer, Dialogue, Question};

const REPLAY: &str = "Choose another configuration? (1 = yes, 2 = no)";

/// Choose a seed from the menu, watch it until it stops, and then choose again or leave.
pub fn run(options: Game) -> Result<(), Error> {
    let mut dialogue = Dialogue::open()?;
    let mut menu = Menu::new(options)?;
    while let Some(seed) = menu.choose_seed(&mut dialogue)? {
        let mut player = Player::new(seed);
        player::play(&mut player, Some(&mut dialogue), &mut menu.editor)?;
        if !wants_another(&mut player, &mut dialogue, &mut menu)? {
            break;
        }
        menu.keep_drawing_of(&player);
    }
    Ok(())
}

/// Asks the replay question. If the user presses Left to go back into the run, it is asked again
/// when the run stops.
fn wants_another(
    player: &mut Player,
    dialogue: &mut Dialogue,
    menu: &mut Menu,
) -> io::Result<bool> {
    let on_screen = dialogue.has_screen();
    loop {
        let question = |window| {
            let page = if on_screen { player.view(window) } else { Vec::new() };
            Question { page, prompt: REPLAY.to_owned(), valid: 1..=2 }
        };
        match dialogue.ask_unless(&REOPENING_KEYS, question)? {
            Answer::Number(number) => return Ok(number == 1),
            Answer::Key(key) => {
                player.press(key, dialogue.window());
            }
        }
        player::play(player, Some(dialogue), &mut menu.editor)?;
    }
}
