//! Saving a seed as `seed-N.txt` or `seed-N.rle`.

use std::path::Path;
use std::slice;

use life::format::{self, Format};
use life::{Edges, RuleSet, SizeError, Universe};

use crate::files::{self, Batch, SaveError};
use crate::seeds::OPEN_EDGES;

#[derive(Debug, thiserror::Error)]
pub enum NotSaved {
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    #[error(transparent)]
    File(#[from] SaveError),
}

/// Saves under the first number that no seed in the folder has, and returns the file's path.
pub fn save(universe: &Universe, folder: &Path) -> Result<String, NotSaved> {
    let (text, ending) = as_text(universe)?;
    let mut number = 0_u64;
    loop {
        number += 1;
        let path = |ending| folder.join(format!("seed-{number}.{ending}"));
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
