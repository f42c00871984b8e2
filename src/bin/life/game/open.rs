//! Open a file: the seed files of a folder, by number.

use std::io;
use std::path::{Path, PathBuf};

use super::{Outcome, menu};
use crate::files;
use crate::seed::{BOARD, SeedFile};
use crate::terminal::Dialogue;
use crate::view::menu::Entry;

const ENDINGS: [&str; 8] = ["txt", "rle", "cells", "lif", "life", "csv", "tsv", "json"];
const FILES_PER_PAGE: usize = 15;

pub fn choose(dialogue: &mut Dialogue, folder: &Path) -> io::Result<Outcome> {
    let place = if folder == Path::new(".") {
        "this folder".to_owned()
    } else {
        folder.display().to_string()
    };
    let paths: Vec<PathBuf> = match files::list(folder) {
        Ok(paths) => paths.into_iter().filter(|path| is_seed_file(path)).collect(),
        Err(cause) => {
            return Ok(Outcome::Refused(format!(
                "Cannot list {place}: {cause}. Check --patterns."
            )));
        }
    };
    if paths.is_empty() {
        return Ok(Outcome::Refused(format!(
            "There are no seed files (.txt, .rle, .cells and the like) in {place}. \
             Draw and save one with 15, or name a folder with --patterns."
        )));
    }

    // A file keeps its number on every page, so a script need not turn pages.
    let pages = paths.len().div_ceil(FILES_PER_PAGE);
    let highest = paths.len() + usize::from(pages > 1);
    let mut page = 0;
    loop {
        let on_page = paths.iter().zip(1..).skip(page * FILES_PER_PAGE).take(FILES_PER_PAGE);
        let mut entries: Vec<Entry> =
            on_page.map(|(path, number)| Entry::new(number, &files::name(path), "")).collect();
        let mut title = format!("Open a file in {place}");
        if pages > 1 {
            title += &format!(" (page {} of {pages})", page + 1);
            entries.push(Entry::new(
                highest,
                if page + 1 < pages { "Next page" } else { "First page" },
                "",
            ));
        }
        entries.push(Entry::new(0, "Back", ""));
        let Some(index) = menu::ask(dialogue, &title, &entries, "", highest)?.checked_sub(1) else {
            return Ok(Outcome::Back);
        };
        match paths.get(index) {
            Some(path) => return Ok(open(path)),
            None => page = (page + 1) % pages,
        }
    }
}

fn is_seed_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) && path.is_file()
}

fn open(path: &Path) -> Outcome {
    let path = path.strip_prefix(".").unwrap_or(path);
    let file = match SeedFile::open(path) {
        Ok(file) => file,
        Err(error) => {
            return Outcome::Refused(format!(
                "{error}. Once mended, it plays here or with `life animate`."
            ));
        }
    };
    match file.reading.board().centred(BOARD.width, BOARD.height) {
        Ok(board) => Outcome::Play { warnings: file.warnings(), name: file.name, board },
        Err(cause) => {
            Outcome::Refused(format!("{}: {cause}. `life animate` plays any size.", file.origin))
        }
    }
}
