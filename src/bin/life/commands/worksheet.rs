//! `life worksheet`: exercises to print, and their answer key.

use std::path;

use life::Size;

use crate::args::{Paper, Worksheet};
use crate::error::Error;
use crate::files::destination::Destination;
use crate::handout::pdf;
use crate::handout::worksheet::draw::{self, Part};
use crate::handout::worksheet::exercise::{self, Exercise};
use crate::handout::worksheet::versions;
use crate::seeds::{Seed, random};
use crate::ui::terminal;

pub fn run(options: &Worksheet) -> Result<(), Error> {
    let (output, force) = (&options.destination.output, options.destination.force);
    let destination = Destination::reserve(output, force)?;
    let key = options.key.as_deref().map(|key| Destination::reserve(key, force)).transpose()?;
    if options
        .key
        .as_ref()
        .is_some_and(|key| path::absolute(key).ok() == path::absolute(output).ok())
    {
        return Err(Error::KeyOverSheet);
    }
    let paper = match options.paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };

    let load = |path: &path::PathBuf| {
        let Seed { origin, name, universe, .. } =
            Seed::load(path, &options.placement, options.generations)?;
        Exercise::new(
            &origin,
            &format!("Seed: {}", exercise::shortened(&name)),
            universe,
            options.generations,
            Size::default(),
            paper,
        )
    };
    let common = options.seeds.iter().map(load).collect::<Result<Vec<Exercise>, Error>>()?;
    let number = options.random_seed.unwrap_or_else(random::fresh_number);
    let own = versions::exercises(options, number, paper)?;

    // A student gets the common exercises and one of their own. The key has each just once.
    let sheets: Vec<Vec<&Exercise>> = match own.is_empty() {
        true => vec![common.iter().collect()],
        false => own.iter().map(|own| common.iter().chain([own]).collect()).collect(),
    };
    let versioned = |version| {
        if own.is_empty() { String::new() } else { format!("Version {version} of {}", own.len()) }
    };
    let mut pages: Vec<_> = sheets
        .iter()
        .zip(1..)
        .flat_map(|(sheet, version)| draw::pages(sheet, Part::Sheet, &versioned(version), paper))
        .collect();
    let again = if own.is_empty() {
        String::new()
    } else {
        format!("--random-seed {number} makes these versions again")
    };
    let key_pages =
        draw::pages(&common.iter().chain(&own).collect::<Vec<_>>(), Part::Key, &again, paper);

    match key {
        Some(key) => key.write(pdf::document("Game of Life: answer key", key_pages).as_slice())?,
        None => pages.extend(key_pages),
    }
    destination.write(pdf::document("Game of Life: worksheet", pages).as_slice())?;
    if !own.is_empty() && options.random_seed.is_none() {
        terminal::tell(format!("note: {again}"));
    }
    Ok(())
}
