//! Writing some files together: all of them whole, or none.
//!
//! Each is first written as a hidden draft beside its place. Only when every draft is whole do they
//! take their names, which is quick and seldom fails. If it does, the old files are put back.

mod drafts;
mod place;

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use crate::files;
use drafts::Drafts;
use place::{Identity, Place};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{0}: this file exists; choose another name, or add --force to replace it")]
    Exists(PathBuf),
    #[error("{0}: this is not an ordinary file; choose another name")]
    NotAFile(PathBuf),
    #[error("{0}: this is one of the files that are being read; choose another place to write")]
    IsInput(PathBuf),
    #[error("{0} and {1} are the same file, and each needs its own; give one another name")]
    SameFile(PathBuf, PathBuf),
    #[error("{0}: cannot write it: {1}")]
    Failed(PathBuf, io::Error),
    #[error("a terminal cannot show a PDF or a GIF; give a file's name in place of -")]
    NotForTheScreen,
    #[error(transparent)]
    StandardOutput(io::Error),
}

pub struct Batch(Vec<Place>);

impl Batch {
    /// Refuses at once what could not be written later, so that no work is wasted on it. None of the
    /// `inputs` is ever replaced.
    pub fn reserve(
        names: &[PathBuf],
        inputs: &[PathBuf],
        replace: bool,
    ) -> Result<Batch, SaveError> {
        let inputs = inputs.iter().filter(|input| !files::is_dash(input) && input.exists());
        let inputs: HashSet<Identity> = inputs.map(|input| Identity::of(input)).collect();
        let (mut places, mut taken) = (Vec::new(), HashMap::new());
        for name in names {
            let identity = Identity::of(name);
            if inputs.contains(&identity) {
                return Err(SaveError::IsInput(name.clone()));
            }
            if let Some(other) = taken.insert(identity, name) {
                return Err(SaveError::SameFile(other.clone(), name.clone()));
            }
            places.push(Place::find(name, replace)?);
        }
        let batch = Batch(places);
        // The only sure way to learn that a folder takes new files is to make one there.
        let drafts = Drafts::new();
        for place in batch.files() {
            drafts.add(place).map_err(|cause| place.failure(cause))?;
        }
        Ok(batch)
    }

    /// The contents come in the order of the names that were reserved.
    pub fn write(self, contents: impl IntoIterator<Item = impl Read>) -> Result<(), SaveError> {
        let (drafts, mut for_the_pipe) = (Drafts::new(), None);
        for (place, mut content) in self.0.iter().zip(contents) {
            if files::is_dash(&place.name) {
                for_the_pipe = Some(content);
                continue;
            }
            let fill = |mut draft: File| io::copy(&mut content, &mut draft).and(draft.sync_all());
            drafts.add(place).and_then(fill).map_err(|cause| place.failure(cause))?;
        }
        // What has been printed cannot be taken back, so it waits until the drafts are whole.
        if let Some(mut content) = for_the_pipe {
            let mut out = io::stdout().lock();
            io::copy(&mut content, &mut out).and(out.flush()).map_err(SaveError::StandardOutput)?;
        }
        drafts.put_in(&Vec::from_iter(self.files()))
    }

    fn files(&self) -> impl Iterator<Item = &Place> {
        self.0.iter().filter(|place| !files::is_dash(&place.name))
    }
}
