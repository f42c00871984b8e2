//! `life worksheet`: exercises to print, and their answer key.

use std::path::{self, Path};

use crate::args;
use crate::error::Error;
use crate::files::Destination;
use crate::handout::worksheet::{self, Exercise, Paper, Worksheet};
use crate::seeds::{Seed, random};
use crate::ui::terminal;

pub fn run(options: &args::Worksheet) -> Result<(), Error> {
    let (output, force) = (&options.destination.output, options.destination.force);
    let destination = Destination::reserve(output, force)?;
    let key = options.key.as_deref().map(|key| Destination::reserve(key, force)).transpose()?;
    if let Some(key) = &options.key
        && path::absolute(key).ok() == path::absolute(output).ok()
    {
        return Err(Error::KeyOverSheet);
    }

    let worksheet = prepare(options)?;
    let sheets = worksheet.sheets(key.is_none());
    if let Some(key) = key {
        key.write(worksheet.key().as_slice())?;
    }
    destination.write(sheets.as_slice())?;
    if options.random.is_some() && options.random_seed.is_none() {
        terminal::tell(format!("note: {}", worksheet.recipe));
    }
    Ok(())
}

fn prepare(options: &args::Worksheet) -> Result<Worksheet, Error> {
    let paper = match options.paper {
        args::Paper::A4 => worksheet::A4,
        args::Paper::Letter => worksheet::LETTER,
    };
    let common = options.seeds.iter().map(|path| exercise(path, options, paper));
    let common = common.collect::<Result<Vec<Exercise>, Error>>()?;
    let Some(count) = options.random else {
        return Ok(Worksheet { common, versions: Vec::new(), recipe: String::new(), paper });
    };

    let number = options.random_seed.unwrap_or_else(random::fresh_number);
    let versions =
        worksheet::versions(count, number, options.placement.into(), options.generations, paper)
            .map_err(|(version, refusal)| Error::Handout(version, refusal))?;
    let recipe = format!("--random-seed {number} makes these versions again");
    Ok(Worksheet { common, versions, recipe, paper })
}

fn exercise(path: &Path, options: &args::Worksheet, paper: Paper) -> Result<Exercise, Error> {
    let Seed { origin, name, universe, .. } =
        super::load_seed(path, options.placement, options.generations)?;
    Exercise::named(&name, universe, options.generations, paper)
        .map_err(|refusal| Error::Handout(origin, refusal))
}
