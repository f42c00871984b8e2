//! Draw a seed, and save it.

use std::path::Path;

use life::Board;

use super::Outcome;
use crate::error::Error;
use crate::files::{self, SaveError};
use crate::terminal::{Event, Key, Screen};
use crate::view::board::Look;
use crate::view::{self, Cursor};

pub fn draw(
    screen: &mut Screen,
    mut board: Board,
    look: Look,
    folder: &Path,
) -> Result<Outcome, Error> {
    let (width, height) = (board.width(), board.height());
    let mut cursor = Cursor { row: (height - 1) / 2, column: (width - 1) / 2 };
    let mut message = String::new();
    loop {
        screen.paint(|size| view::editor::screen(&board, cursor, look, &message, size))?;
        let Event::Key(key) = screen.wait(None)? else {
            continue;
        };
        match key.lower_case() {
            Key::Other => continue,
            Key::Char(' ') => {
                board.set(cursor.row, cursor.column, !board.is_alive(cursor.row, cursor.column))
            }
            Key::Char('c') => board = Board::new(width, height)?,
            Key::Char('s') => {
                message = match save(&board, folder) {
                    Ok(name) => format!("Saved as {name}. Open a file (14) will find it."),
                    Err(error) => format!("Not saved, but your drawing is kept. {error}"),
                };
                continue;
            }
            Key::Enter => return Ok(Outcome::play("Your drawing", board)),
            Key::Char('q') | Key::Escape => return Ok(Outcome::Back),
            arrow => cursor = arrow.moves(cursor, width, height).unwrap_or(cursor),
        }
        message.clear();
    }
}

/// Saves under the first unused name, and returns it.
fn save(board: &Board, folder: &Path) -> Result<String, SaveError> {
    let text = board.to_string();
    let mut number = 1_u64;
    loop {
        let name = format!("seed-{number}.txt");
        match files::save(&folder.join(&name), text.as_bytes(), false) {
            Err(SaveError::Exists(_)) => number += 1,
            outcome => return outcome.map(|()| name),
        }
    }
}
