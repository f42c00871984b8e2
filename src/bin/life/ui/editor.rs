//! Draw a seed, and save it. One drawing lasts as long as the program, with all its history.

mod drawing;
mod save;
mod sheet;

use std::io;
use std::path::{Path, PathBuf};

use life::{Board, Edges, RuleSet, SizeError, Universe};

use crate::seeds::BOARD;
use crate::ui::choose;
use crate::ui::terminal::{Dialogue, Event};
use crate::ui::view::Look;
pub use drawing::Drawing;
use drawing::Request;
pub use save::NotSaved;
pub use sheet::Drawn;

pub struct Editor {
    pub drawing: Drawing,
    /// Where seeds are saved.
    folder: PathBuf,
}

impl Editor {
    /// An editor with the assignment's board in it, empty.
    pub fn new(folder: &Path, edges: Edges, rules: RuleSet) -> Result<Editor, SizeError> {
        let blank = Universe::new(Board::with_cells(BOARD, [])?, edges).with_rules(rules);
        Ok(Editor { drawing: Drawing::new(&blank), folder: folder.to_owned() })
    }

    /// Saves any generation under a new name, and returns that name.
    pub fn save(&self, universe: &Universe) -> Result<String, NotSaved> {
        save::save(universe, &self.folder)
    }

    /// Returns the seed to play, or `None` to go back.
    pub fn open(&mut self, dialogue: &mut Dialogue, look: Look) -> io::Result<Option<Drawn>> {
        while let Some(screen) = dialogue.screen() {
            screen.paint_for_mouse(true, |window| self.drawing.view(look, window))?;
            let Event::Key(key) = screen.wait(None)? else { continue };
            match self.drawing.press(key, look, screen.size()) {
                Some(Request::Play) => match self.drawing.drawn() {
                    Ok(drawn) => return Ok(Some(drawn)),
                    Err(cause) => self.drawing.message = format!("This cannot be played: {cause}."),
                },
                Some(Request::Leave) => break,
                Some(Request::PickStamp) => {
                    if let Some(entry) = choose::pattern(dialogue, "Pick a pattern to stamp", look)?
                    {
                        self.drawing.take_stamp(entry.title, entry.pattern());
                    }
                }
                Some(Request::Save) => {
                    let drawn = self.drawing.drawn().map_err(NotSaved::from);
                    self.drawing.message = match drawn.and_then(|drawn| self.save(&drawn.seed)) {
                        Ok(name) => format!("Saved as {name}. Open a file (14) will find it."),
                        Err(cause) => format!("Not saved, but your drawing is kept. {cause}"),
                    };
                }
                None => {}
            }
        }
        Ok(None)
    }
}
