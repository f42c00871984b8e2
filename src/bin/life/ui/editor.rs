//! Draw a seed, and save it. One drawing lasts as long as the program, with all its history.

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
    /// An editor with the assignment's board in it, empty.
    pub fn new(folder: &Path, edges: Edges, rules: RuleSet) -> Result<Editor, SizeError> {
        let blank = Universe::new(Board::with_cells(BOARD, [])?, edges).with_rules(rules);
        Ok(Editor { drawing: Drawing::new(&blank), folder: folder.to_owned() })
    }

    /// Saves under the first number that no seed in the folder has, and returns the file's path.
    pub fn save(&self, universe: &Universe) -> Result<String, NotSaved> {
        let (text, ending) = as_text(universe)?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = |ending| self.folder.join(format!("seed-{number}.{ending}"));
            if ["txt", "rle"].into_iter().any(|ending| path(ending).exists()) {
                continue;
            }
            let path = path(ending);
            match Batch::reserve(slice::from_ref(&path), &[], false)
                .and_then(|file| file.write([text.as_bytes()]))
            {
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
                    if let Some(entry) =
                        choose::pattern(dialogue, "Pick a pattern to stamp", look, hides_fates)?
                    {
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

/// A grid is what a student's program reads, but only RLE can keep other edges or another rule.
/// RLE also serves for a grid that would be too long to open again.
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
