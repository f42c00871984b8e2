//! Hidden files that are waiting for their names. None is left behind, even after Ctrl-C.

use std::fs::{self, File};
use std::io;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::{Builder, TempPath};

use super::SaveError;
use super::place::Place;
use crate::interrupt;

pub struct Drafts {
    /// Dropping a path deletes its file.
    paths: Arc<Mutex<Vec<TempPath>>>,
    _on_interrupt: interrupt::Guard,
}

impl Drafts {
    pub fn new() -> Drafts {
        let paths = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&paths);
        let _on_interrupt = interrupt::on_interrupt(move || {
            let mut paths = locked(&shared);
            paths.clear();
            // The lock is never given back, so that no draft is made in the program's last moments.
            mem::forget(paths);
        });
        Drafts { paths, _on_interrupt }
    }

    /// Makes an empty draft, with the permissions of the file that it is to replace.
    pub fn add(&self, place: &Place) -> io::Result<File> {
        let mut paths = locked(&self.paths);
        // `create_new` gives the usual permissions, and not the private ones of a temporary file.
        let draft = Builder::new().make_in(place.folder(), |name| File::create_new(name));
        let (file, path) = draft?.into_parts();
        paths.push(path);
        if let Ok(old) = place.real.metadata() {
            file.set_permissions(old.permissions())?;
        }
        Ok(file)
    }

    /// Gives each draft its name. Ctrl-C waits for the lock, and so cannot stop this half-way.
    pub fn put_in(&self, places: &[&Place]) -> Result<(), SaveError> {
        let mut paths = locked(&self.paths);
        let mut done: Vec<(&Place, Option<TempPath>)> = Vec::new();
        for (draft, &place) in mem::take(&mut *paths).into_iter().zip(places) {
            let is_last = done.len() + 1 == places.len();
            if let Err(cause) = put_one_in(draft, place, is_last, &mut done) {
                done.into_iter().for_each(take_back);
                return Err(place.failure(cause));
            }
        }
        Ok(())
    }
}

impl Drop for Drafts {
    /// The drafts go while the guard still watches over them.
    fn drop(&mut self) {
        locked(&self.paths).clear();
    }
}

/// An old file is first set aside, unless nothing that comes later could fail. `done` lists what
/// would have to be taken back.
fn put_one_in<'a>(
    draft: TempPath,
    place: &'a Place,
    is_last: bool,
    done: &mut Vec<(&'a Place, Option<TempPath>)>,
) -> io::Result<()> {
    if !place.is_taken {
        draft.persist_noclobber(&place.real)?;
        done.push((place, None));
        return Ok(());
    }
    if !is_last {
        let aside = Builder::new().tempfile_in(place.folder())?.into_temp_path();
        fs::rename(&place.real, &aside)?;
        done.push((place, Some(aside)));
    }
    Ok(draft.persist(&place.real)?)
}

fn take_back((place, old): (&Place, Option<TempPath>)) {
    match old {
        // An old file that cannot have its name back is at least not deleted.
        Some(old) => _ = old.persist(&place.real).map_err(|failure| failure.path.keep()),
        None => _ = fs::remove_file(&place.real),
    }
}

fn locked(paths: &Mutex<Vec<TempPath>>) -> MutexGuard<'_, Vec<TempPath>> {
    paths.lock().unwrap_or_else(PoisonError::into_inner)
}
