//! Draw a seed, and save it. One drawing lasts as long as the program, with all its history.

mod drawing;

use std::io;
use std::path::{Path, PathBuf};

use life::{Board, SizeError};

use crate::files::{self, SaveError};
use crate::seeds::BOARD;
use crate::ui::choose;
use crate::ui::terminal::{Dialogue, Event, Key};
use crate::ui::view::{self, Look};
pub use drawing::Drawing;
use drawing::Request;

pub struct Editor {
    pub drawing: Drawing,
    /// Where seeds are saved.
    folder: PathBuf,
}

impl Editor {
    pub fn new(folder: &Path) -> Result<Editor, SizeError> {
        Ok(Editor {
            drawing: Drawing::new(Board::with_cells(BOARD, [])?),
            folder: folder.to_owned(),
        })
    }

    /// Returns the seed to play, or `None` to go back.
    pub fn open(&mut self, dialogue: &mut Dialogue, look: Look) -> io::Result<Option<Board>> {
        let drawing = &mut self.drawing;
        while let Some(screen) = dialogue.screen() {
            screen
                .paint_for_mouse(|window| view::editor::screen(&drawing.canvas(), look, window))?;
            let Event::Key(key) = screen.wait(None)? else { continue };
            let cell_at =
                |place| view::editor::cell_at(place, drawing.board().area(), look, screen.size());
            let key = match key {
                Key::Click(place) => cell_at(place).map_or(Key::Other, Key::Click),
                Key::Drag(place) => match cell_at(place) {
                    Some(cell) => Key::Drag(cell),
                    None => continue,
                },
                key => key,
            };
            match drawing.press(key) {
                Some(Request::Play) => return Ok(Some(drawing.board().clone())),
                Some(Request::Leave) => break,
                Some(Request::PickStamp) => {
                    if let Some(entry) = choose::pattern(dialogue, "Pick a pattern to stamp", look)?
                    {
                        drawing.take_stamp(entry.title, entry.pattern());
                    }
                }
                Some(Request::Save) => {
                    drawing.message = match save(drawing.board(), &self.folder) {
                        Ok(name) => format!("Saved as {name}. Open a file (14) will find it."),
                        Err(error) => format!("Not saved, but your drawing is kept. {error}"),
                    };
                }
                None => {}
            }
        }
        Ok(None)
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
