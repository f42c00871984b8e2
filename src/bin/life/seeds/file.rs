//! A seed as it was read: from a file, from standard input, or from the catalogue.

use std::path::Path;

use life::format::{self, Extent, ReadError, Reader, Reading};
use life::{Edges, RuleSet};

use super::{SeedError, probe};
use crate::files;
use crate::seeds::catalogue::{self, Entry};
use crate::text::listed;

const EXTENSIONS: [&str; 8] = ["txt", "rle", "cells", "lif", "life", "csv", "tsv", "json"];
const MOST_WARNINGS: usize = 10;

/// RLE can state dead or wrapped edges, but not open ones. So the editor ends such a file with
/// this comment, which other programs ignore.
pub const OPEN_EDGES: &str = "#C edges: open\n";

pub struct SeedFile {
    /// The path as it was given, for messages.
    pub origin: String,
    /// Without the folder, for headings.
    pub name: String,
    pub reading: Reading,
    pub is_built_in: bool,
    states_open_edges: bool,
}

impl SeedFile {
    /// Reads a file, standard input or a built-in seed. If a file has the name of a built-in seed,
    /// the file is used.
    pub fn find(path: &Path, live: Option<char>) -> Result<SeedFile, SeedError> {
        SeedFile::find_in(Path::new(""), path, live)
    }

    /// As [`SeedFile::find`], but a file's name counts from `folder`.
    pub fn find_in(folder: &Path, name: &Path, live: Option<char>) -> Result<SeedFile, SeedError> {
        let path = &folder.join(name);
        let is_missing = !files::is_dash(path) && !files::may_exist(path);
        if !is_missing && !path.is_dir() {
            return SeedFile::open(path, live);
        }
        let name = name.to_string_lossy().into_owned();
        if let Some(size) = probe::size_in(&name) {
            let board = probe::board(size).ok_or(SeedError::NoSuchProbe(name))?;
            SeedFile::named(format!("probe-{size}"), Ok(Reading::from(board)))
        } else if let Some(entry) = catalogue::find(&name) {
            SeedFile::built_in(entry)
        } else if is_missing {
            let nearest = listed(catalogue::nearest(&name), "or");
            let hint =
                if nearest.is_empty() { nearest } else { format!("did you mean {nearest}? ") };
            Err(SeedError::Unknown { name, hint })
        } else {
            // This reports that the path is a folder.
            SeedFile::open(path, live)
        }
    }

    /// Reads the seed that is named, or all the seeds in a folder.
    ///
    /// A folder may hold other files too, such as a worksheet. So if a file cannot be read and does
    /// not have the extension of a seed, it is skipped. The second list has those files' errors.
    pub fn find_all(
        path: &Path,
        live: Option<char>,
    ) -> Result<(Vec<SeedFile>, Vec<SeedError>), SeedError> {
        let mut seeds = Vec::new();
        let mut skipped = Vec::new();
        for found in files::find(&[path.to_owned()], None) {
            // Here `--live` is meant for the outputs. Use it only if the seed is refused without it.
            match SeedFile::find(&found.path, None).or_else(|_| SeedFile::find(&found.path, live)) {
                Ok(seed) => seeds.push(seed),
                Err(error) if SeedFile::has_usual_ending(&found.path) => return Err(error),
                Err(error) => skipped.push(error),
            }
        }
        if seeds.is_empty() && !skipped.is_empty() {
            return Err(skipped.swap_remove(0));
        }
        Ok((seeds, skipped))
    }

    pub fn built_in(entry: &Entry) -> Result<SeedFile, SeedError> {
        SeedFile::named(entry.name.to_owned(), entry.read())
    }

    fn named(name: String, reading: Result<Reading, ReadError>) -> Result<SeedFile, SeedError> {
        let reading = reading.map_err(|cause| SeedError::Format(name.clone(), cause))?;
        Ok(SeedFile {
            origin: name.clone(),
            name,
            reading,
            is_built_in: true,
            states_open_edges: false,
        })
    }

    pub fn open(path: &Path, live: Option<char>) -> Result<SeedFile, SeedError> {
        let origin = if files::is_dash(path) {
            "standard input".to_owned()
        } else {
            path.display().to_string()
        };
        let bytes = files::read(path).map_err(|cause| SeedError::Input(origin.clone(), cause))?;
        SeedFile::from_bytes(origin, bytes, live)
    }

    pub fn from_bytes(
        origin: String,
        bytes: Vec<u8>,
        live: Option<char>,
    ) -> Result<SeedFile, SeedError> {
        let states_open_edges = format::decode(&bytes).trim_end().ends_with(OPEN_EDGES.trim_end());
        let reading = Reader::named(&origin).with_live(live).read(bytes);
        let reading = reading.map_err(|cause| SeedError::Format(origin.clone(), cause))?;
        Ok(SeedFile {
            name: files::name(Path::new(&origin)),
            origin,
            reading,
            is_built_in: false,
            states_open_edges,
        })
    }

    pub fn has_usual_ending(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub fn stated_edges(&self) -> Option<Edges> {
        match self.reading.extent() {
            Extent::Bounded(edges) => Some(edges),
            _ => self.states_open_edges.then_some(Edges::Open),
        }
    }

    pub fn is_pattern(&self) -> bool {
        self.reading.extent() == Extent::Pattern
    }

    /// The warnings from reading the file, and a note if `--rule` differs from the file's own rule.
    pub fn remarks(&self, given: Option<RuleSet>) -> Vec<String> {
        let all = self.reading.warnings();
        let origin = &self.origin;
        let mut remarks = Vec::new();
        for warning in all.iter().take(MOST_WARNINGS) {
            let kind = if warning.is_note() { "note" } else { "warning" };
            remarks.push(format!("{kind}: {origin}: {warning}"));
        }
        if all.len() > MOST_WARNINGS {
            remarks.push(format!("warning: {origin}: and {} more", all.len() - MOST_WARNINGS));
        }
        if let (Some(stated), Some(given)) = (self.reading.rules(), given)
            && stated != given
            && !self.is_built_in
        {
            remarks.push(format!(
                "note: {origin}: the file's rule is {stated}, but --rule {given} is used"
            ));
        }
        remarks
    }
}
