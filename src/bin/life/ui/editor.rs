//! The editor, in which a seed is drawn and saved. It keeps its drawing, and the history for undo,
//! until the program ends.

mod drawing;
mod sheet;

use std::path::{Path, PathBuf};
use std::{io, slice};

pub use drawing::Drawing;
use drawing::EditorRequest;
use life::format::{self, Format};
use life::{Board, Edges, RuleSet, SizeError, Universe};
pub use sheet::Drawn;

use crate::files::{self, Batch, SaveError};
use crate::seeds::{BOARD, OPEN_EDGES};
use crate::ui::choose;
use crate::ui::terminal::{Dialogue, Event};
use crate::ui::view::Look;
use crate::ui::view::picture::Camera;

pub struct Editor {
    pub drawing: Drawing,
    /// Where seeds are saved.
    folder: PathBuf,
}

impl Editor {
    /// An editor with an empty board of the assignment's size.
    pub fn new(folder: &Path, edges: Edges, rules: RuleSet) -> Result<Editor, SizeError> {
        let blank = Universe::new(Board::with_cells(BOARD, [])?, edges).with_rules(rules);
        Ok(Editor { drawing: Drawing::new(&blank), folder: folder.to_owned() })
    }

    /// Saves under the first number that no seed in the folder has, and returns the file's path.
    pub fn save(&self, universe: &Universe) -> Result<String, NotSaved> {
        let (text, extension) = as_text(universe)?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = |extension| self.folder.join(format!("seed-{number}.{extension}"));
            if ["txt", "rle"].into_iter().any(|extension| path(extension).exists()) {
                continue;
            }
            let path = path(extension);
            let reserved = Batch::reserve(slice::from_ref(&path), &[], false);
            match reserved.and_then(|file| file.write([text.as_bytes()])) {
                // Another program took the name just now.
                Err(SaveError::Exists(_)) => {}
                Err(other) => return Err(other.into()),
                Ok(()) => return Ok(path.strip_prefix(".").unwrap_or(&path).display().to_string()),
            }
        }
    }

    /// Returns the seed to play and a camera for it, or `None` to go back.
    pub fn open(
        &mut self,
        dialogue: &mut Dialogue,
        look: Look,
        hides_fates: bool,
    ) -> io::Result<Option<(Drawn, Camera)>> {
        while let Some(screen) = dialogue.screen() {
            screen.paint_for_mouse(true, |window| self.drawing.view(look, window))?;
            let Event::Key(key) = screen.wait(None)? else { continue };
            match self.drawing.press(key, look, screen.size()) {
                Some(EditorRequest::Play) => match self.drawing.drawn() {
                    Ok(drawn) => {
                        let camera = self.drawing.camera_for(&drawn, look, screen.size());
                        return Ok(Some((drawn, camera)));
                    }
                    Err(cause) => self.drawing.message = format!("This cannot be played: {cause}."),
                },
                Some(EditorRequest::Leave) => break,
                Some(EditorRequest::PickStamp) => {
                    let title = "Pick a pattern to stamp";
                    if let Some(entry) = choose::pattern(dialogue, title, look, hides_fates)? {
                        self.drawing.pick_up_stamp(entry.title, entry.pattern());
                    }
                }
                Some(EditorRequest::Save) => {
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

#[derive(Debug, thiserror::Error)]
pub enum NotSaved {
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    #[error(transparent)]
    File(#[from] SaveError),
}

/// The text of a seed's file, and its extension. A plain grid is preferred, since a student's
/// program can read it. RLE is used for other edges or another rule, which a grid cannot state, and
/// for a grid that would be too large to open again.
fn as_text(universe: &Universe) -> Result<(String, &'static str), SizeError> {
    let frame = universe.frame();
    let is_short = (frame.width as u64 + 1) * frame.height as u64 <= files::MOST_BYTES;
    if universe.edges() == Edges::Open {
        let cells =
            format::write_area(universe, universe.live_area().unwrap_or_default(), Format::RLE)?;
        Ok((format!("{cells}{OPEN_EDGES}"), "rle"))
    } else if universe.edges() == Edges::Dead && universe.rules() == RuleSet::LIFE && is_short {
        Ok((universe.window().to_string(), "txt"))
    } else {
        Ok((format::write_area(universe, frame, Format::RLE)?.to_string(), "rle"))
    }
}
