//! A seed as it was read: from a file, from standard input, or from the catalogue.

use std::path::Path;

use life::RuleSet;
use life::format::{Extent, Reader, Reading, Warning};

use crate::error::Error;
use crate::files;
use crate::seeds::catalogue::{self, Entry};
use crate::text::words::listed;

const ENDINGS: [&str; 8] = ["txt", "rle", "cells", "lif", "life", "csv", "tsv", "json"];
const MOST_WARNINGS: usize = 10;

pub struct SeedFile {
    /// The path as it was given, for messages.
    pub origin: String,
    /// Without the folder, for headings.
    pub name: String,
    pub reading: Reading,
    pub is_built_in: bool,
}

impl SeedFile {
    /// A file, standard input or a built-in seed. An existing file wins.
    pub fn find(path: &Path, live: Option<char>) -> Result<SeedFile, Error> {
        let name = path.to_string_lossy();
        let missing = !files::is_dash(path) && !files::may_exist(path);
        match catalogue::find(&name) {
            Some(entry) if missing || path.is_dir() => SeedFile::built_in(entry),
            None if missing => {
                let nearest = listed(catalogue::nearest(&name), "or");
                let hint =
                    if nearest.is_empty() { nearest } else { format!("did you mean {nearest}? ") };
                Err(Error::UnknownSeed(name.into_owned(), hint))
            }
            _ => SeedFile::open(path, live),
        }
    }

    pub fn built_in(entry: &Entry) -> Result<SeedFile, Error> {
        let name = entry.name.to_owned();
        let reading = entry.read().map_err(|cause| Error::Format(name.clone(), cause))?;
        Ok(SeedFile { origin: name.clone(), name, reading, is_built_in: true })
    }

    pub fn open(path: &Path, live: Option<char>) -> Result<SeedFile, Error> {
        let origin = match files::is_dash(path) {
            true => "standard input".to_owned(),
            false => path.display().to_string(),
        };
        let bytes = files::read(path).map_err(|cause| Error::Input(origin.clone(), cause))?;
        let reading = Reader::named(&origin).with_live(live).read(bytes);
        let reading = reading.map_err(|cause| Error::Format(origin.clone(), cause))?;
        Ok(SeedFile { name: files::name(Path::new(&origin)), origin, reading, is_built_in: false })
    }

    pub fn has_usual_ending(path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    }

    pub fn is_pattern(&self) -> bool {
        self.reading.extent() == Extent::Pattern
    }

    /// The warnings, and a note if `--rule` goes against the file.
    pub fn remarks(&self, given: Option<RuleSet>) -> Vec<String> {
        let (all, origin) = (self.reading.warnings(), &self.origin);
        let kind = |warning: &Warning| if warning.is_note() { "note" } else { "warning" };
        let shown = all
            .iter()
            .take(MOST_WARNINGS)
            .map(|warning| format!("{}: {origin}: {warning}", kind(warning)));
        let rest = (all.len() > MOST_WARNINGS)
            .then(|| format!("warning: {origin}: and {} more", all.len() - MOST_WARNINGS));
        let warnings = shown.chain(rest);
        let clash = self
            .reading
            .rules()
            .zip(given)
            .filter(|(stated, given)| stated != given && !self.is_built_in);
        let note = clash.map(|(stated, given)| {
            format!("note: {origin}: the file's rule is {stated}, but --rule {given} is used")
        });
        warnings.chain(note).collect()
    }
}
