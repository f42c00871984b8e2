//! A seed as it was read: from a file, from standard input, or from the catalogue.

use std::path::Path;

use life::format::{Extent, ReadError, Reader, Reading};
use life::{Edges, RuleSet};

use super::{SeedError, probe};
use crate::files;
use crate::seeds::catalogue::{self, Entry};
use crate::text::listed;

const ENDINGS: [&str; 8] = ["txt", "rle", "cells", "lif", "life", "csv", "tsv", "json"];
const MOST_WARNINGS: usize = 10;

/// RLE can state dead or wrapped edges, but not open ones. So the editor ends such a file with
/// this comment, which other programs pass over.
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
    /// A file, standard input or a built-in seed. An existing file wins.
    pub fn find(path: &Path, live: Option<char>) -> Result<SeedFile, SeedError> {
        let name = path.to_string_lossy();
        let missing = !files::is_dash(path) && !files::may_exist(path);
        if let Some(size) = probe::size_in(&name).filter(|_| missing || path.is_dir()) {
            let board = probe::board(size).ok_or(SeedError::NoSuchProbe(name.into_owned()))?;
            return SeedFile::named(
                format!("probe-{size}"),
                Reader::default().read(board.to_string()),
            );
        }
        match catalogue::find(&name) {
            Some(entry) if missing || path.is_dir() => SeedFile::built_in(entry),
            None if missing => {
                let nearest = listed(catalogue::nearest(&name), "or");
                let hint =
                    if nearest.is_empty() { nearest } else { format!("did you mean {nearest}? ") };
                Err(SeedError::Unknown { name: name.into_owned(), hint })
            }
            _ => SeedFile::open(path, live),
        }
    }

    /// The seed that is named, or all those in a folder. The folder may also hold the worksheet
    /// that they are for, so a file of an unusual kind is skipped, and returned with its error.
    pub fn find_all(
        path: &Path,
        live: Option<char>,
    ) -> Result<(Vec<SeedFile>, Vec<SeedError>), SeedError> {
        let (mut seeds, mut skipped) = (Vec::new(), Vec::new());
        for found in files::find(&[path.to_owned()], None) {
            // Here `--live` describes the outputs, so a seed gets it only if it cannot do without.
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
        let origin = match files::is_dash(path) {
            true => "standard input".to_owned(),
            false => path.display().to_string(),
        };
        let bytes = files::read(path).map_err(|cause| SeedError::Input(origin.clone(), cause))?;
        let states_open_edges = bytes.trim_ascii_end().ends_with(OPEN_EDGES.trim_end().as_bytes());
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
        let ending = path.extension().unwrap_or_default();
        ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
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

    /// The warnings, and a note if `--rule` goes against the file.
    pub fn remarks(&self, given: Option<RuleSet>) -> Vec<String> {
        let (all, origin) = (self.reading.warnings(), &self.origin);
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
