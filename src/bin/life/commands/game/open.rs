//! Open a file: the seed files of a folder, by number.

use std::io;
use std::path::{Path, PathBuf};

use life::format::Extent;

use super::chosen::{Chosen, Outcome};
use super::settings::Settings;
use crate::files;
use crate::seeds::{BOARD, SeedFile};
use crate::ui::choose::Gallery;
use crate::ui::terminal::Dialogue;
use crate::ui::view::gallery::Card;

const TEXT_WIDTH: usize = 19;

/// A larger file would hold up the page.
const MOST_BYTES_TO_PREVIEW: u64 = 1 << 20;

pub fn choose(dialogue: &mut Dialogue, folder: &Path, settings: &Settings) -> io::Result<Outcome> {
    let place = if folder == Path::new(".") {
        "this folder".to_owned()
    } else {
        folder.display().to_string()
    };
    let paths: Vec<PathBuf> = match files::list(folder) {
        Ok(paths) => paths
            .into_iter()
            .filter(|path| SeedFile::has_usual_ending(path) && path.is_file())
            .collect(),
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
    let (title, on_screen) = (format!("Open a file in {place}"), dialogue.has_screen());
    let gallery =
        Gallery { title: &title, things: &paths, text_width: TEXT_WIDTH, look: settings.look() };
    let chosen = gallery.choose(dialogue, |path| {
        let name_only = Card { title: files::name(path), ..Card::default() };
        if on_screen { with_preview(name_only, path) } else { name_only }
    })?;
    Ok(chosen.map_or(Outcome::Back, |path| open(path, settings)))
}

fn with_preview(card: Card, path: &Path) -> Card {
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES_TO_PREVIEW) {
        return Card { about: vec!["too long to preview".to_owned()], ..card };
    }
    let Ok(SeedFile { reading, .. }) = SeedFile::open(path, None) else {
        return Card { about: vec!["cannot be read; choose it to see why".to_owned()], ..card };
    };
    let mut facts = vec![reading.board().size().to_string()];
    if let Extent::Bounded(edges) = reading.extent() {
        facts.push(format!("edges: {edges}"));
    }
    facts.extend(
        reading
            .rules()
            .filter(|&rules| rules != life::RuleSet::LIFE)
            .map(|rules| rules.to_string()),
    );
    Card { about: vec![facts.join(", ")], picture: Some(reading.board().cropped()), ..card }
}

fn open(path: &Path, settings: &Settings) -> Outcome {
    let file = match SeedFile::open(path.strip_prefix(".").unwrap_or(path), None) {
        Ok(file) => file,
        Err(error) => {
            return Outcome::Refused(format!(
                "{error}. Once mended, it plays here or with `life animate`."
            ));
        }
    };
    // The menu keeps to the assignment's board, unless the file states its own.
    let (board, edges) = match file.reading.extent() {
        Extent::Bounded(edges) => (Ok(file.reading.board().clone()), Some(edges)),
        _ => (file.reading.board().centred(BOARD.width, BOARD.height), None),
    };
    match board {
        Ok(board) => {
            let mut chosen = Chosen::board(&file.name, board);
            let given = settings.rules_by_flag.filter(|&given| given == settings.rules);
            (chosen.edges, chosen.rules) =
                (edges, file.reading.rules().filter(|_| given.is_none()));
            chosen.remarks = file.remarks(given);
            Outcome::Play(chosen)
        }
        Err(cause) => {
            Outcome::Refused(format!("{}: {cause}. `life animate` plays any size.", file.origin))
        }
    }
}
