//! Entry 14 of the menu: lists the seed files of a folder, and opens the one that is chosen.

use std::io;
use std::path::{Path, PathBuf};

use life::{Edges, RuleSet, SizeError};

use super::chosen::{Chosen, NextStep};
use super::settings::Settings;
use crate::files;
use crate::seeds::{BOARD, SeedFile};
use crate::ui::choose::Gallery;
use crate::ui::terminal::{self, Dialogue};
use crate::ui::view::Look;
use crate::ui::view::gallery::Card;

const TEXT_WIDTH: usize = 18;

/// A larger file gets no thumbnail, since reading it would hold up the page.
const MOST_BYTES_TO_PREVIEW: u64 = 1 << 20;

pub fn choose(dialogue: &mut Dialogue, folder: &Path, settings: &Settings) -> io::Result<NextStep> {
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
            return Ok(NextStep::Refused(format!(
                "Cannot list {place}: {cause}. Check --patterns."
            )));
        }
    };
    if paths.is_empty() {
        return Ok(NextStep::Refused(format!(
            "There are no seed files (.txt, .rle, .cells and the like) in {place}. \
             Draw and save one with 15, or name a folder with --patterns."
        )));
    }
    let title = format!("Open a file in {place}");
    let on_screen = dialogue.has_screen();
    let gallery =
        Gallery { title: &title, things: &paths, text_width: TEXT_WIDTH, look: settings.look() };
    let chosen = gallery.choose(dialogue, |path| {
        let name_only = Card { title: files::name(path), ..Card::default() };
        if on_screen { with_preview(name_only, path) } else { name_only }
    })?;
    Ok(chosen.map_or(NextStep::Back, |path| open(path, settings, on_screen)))
}

fn with_preview(card: Card, path: &Path) -> Card {
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES_TO_PREVIEW) {
        return Card { about: vec!["too long to preview".to_owned()], ..card };
    }
    let Ok(file) = SeedFile::open(path, None) else {
        return Card { about: vec!["cannot be read; choose it to see why".to_owned()], ..card };
    };
    let reading = &file.reading;
    let mut facts = vec![reading.board().size().to_string()];
    facts.extend(file.stated_edges().map(|edges| format!("edges: {edges}")));
    if let Some(rules) = reading.rules()
        && rules != RuleSet::LIFE
    {
        facts.push(rules.to_string());
    }
    Card { about: vec![facts.join(", ")], picture: Some(reading.board().cropped()), ..card }
}

fn open(path: &Path, settings: &Settings, on_screen: bool) -> NextStep {
    let file = match SeedFile::open(path.strip_prefix(".").unwrap_or(path), None) {
        Ok(file) => file,
        Err(error) => {
            return NextStep::Refused(format!(
                "{error}. Correct the file, and open it again here or with `life animate`."
            ));
        }
    };
    let mut chosen = match place(&file) {
        Ok(chosen) => chosen,
        Err(cause) => return NextStep::Refused(format!("{}: {cause}.", file.origin)),
    };
    // `--rule` overrides the rule in the file, unless the setting has been changed since.
    let given = settings.rules_by_flag.filter(|&given| given == settings.rules);
    chosen.edges = file.stated_edges();
    chosen.rules = file.reading.rules().filter(|_| given.is_none());
    chosen.remarks = file.remarks(given);

    // In a pipe, a grid that is larger than 20×20 is printed in its own letters, as `animate` does.
    let is_too_large = !BOARD.holds(file.reading.board().cropped().size());
    if is_too_large && !on_screen && settings.style.is_none() {
        let letters = file.reading.format().grid_characters();
        chosen.look = letters.map(|(live, dead)| terminal::fitted(Look::letters(live, dead)));
    }
    NextStep::play(chosen)
}

/// A seed goes on the assignment's board, unless it states its own or does not fit.
fn place(file: &SeedFile) -> Result<Chosen, SizeError> {
    let board = file.reading.board();
    let states_its_board = file.stated_edges().is_some_and(|edges| edges != Edges::Open);
    match board.centred(BOARD) {
        Ok(centred) if !states_its_board => Ok(Chosen::board(&file.name, centred)),
        _ if file.is_pattern() => {
            let window = board.area().union(BOARD.into());
            let mut chosen = Chosen::board(&file.name, board.centred(window.size())?);
            chosen.boundless = true;
            Ok(chosen)
        }
        _ => Ok(Chosen::board(&file.name, board.clone())),
    }
}
