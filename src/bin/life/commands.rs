//! A module for each command, and one for the menu game. Each takes its arguments and prints its
//! results.

pub mod animate;
pub mod check;
mod class;
pub mod completions;
pub mod fate;
pub mod game;
pub mod gif;
pub mod grade;
pub mod lesson;
pub mod next;
pub mod patterns;
pub mod worksheet;

use std::path::Path;

use life::RuleSet;

use crate::args::SeedOptions;
use crate::seeds::{Seed, SeedError, SeedFile};
use crate::ui::terminal;

/// Loads the seed that a command names, and prints its warnings.
fn load_seed(path: &Path, options: SeedOptions, generations: u64) -> Result<Seed, SeedError> {
    let seed = Seed::load(path, options.into(), generations)?;
    seed.remarks.iter().for_each(terminal::tell);
    Ok(seed)
}

/// Loads the seeds that `--seed` names for marking, and prints their warnings.
fn load_given_seeds(
    path: Option<&Path>,
    live: Option<char>,
    rule: Option<RuleSet>,
) -> Result<Vec<SeedFile>, SeedError> {
    let Some(path) = path else { return Ok(Vec::new()) };
    let (seeds, skipped) = SeedFile::find_all(path, live)?;
    skipped.iter().for_each(|error| terminal::tell(format!("warning: skipped {error}")));
    seeds.iter().flat_map(|seed| seed.remarks(rule)).for_each(terminal::tell);
    Ok(seeds)
}
