//! `life worksheet`: exercises to print, and their answer key.

use std::path::Path;

use crate::args;
use crate::error::Error;
use crate::files::Batch;
use crate::handout::worksheet::{self, Exercise, ExerciseSet, PaperSize};
use crate::seeds::{Seed, random};
use crate::ui::terminal;

pub fn run(options: &args::Worksheet) -> Result<(), Error> {
    let mut names = vec![options.destination.output.clone()];
    names.extend(options.key.clone());
    let files = Batch::reserve(&names, &options.seeds, options.destination.force)?;

    let random_number = options.random_seed.unwrap_or_else(random::fresh_number);
    let worksheet = prepare(options, random_number)?;
    let documents = match options.key {
        Some(_) => vec![worksheet.sheets(false), worksheet.key()],
        None => vec![worksheet.sheets(true)],
    };
    files.write(documents.iter().map(Vec::as_slice))?;
    if options.random.is_some() && options.random_seed.is_none() {
        terminal::tell(format!("note: {}", worksheet.recipe));
    }
    Ok(())
}

fn prepare(options: &args::Worksheet, random_number: u64) -> Result<ExerciseSet, Error> {
    let paper = match options.paper {
        args::Paper::A4 => worksheet::A4,
        args::Paper::Letter => worksheet::LETTER,
    };
    let common = options.seeds.iter().map(|path| exercise(path, options, paper));
    let common = common.collect::<Result<Vec<Exercise>, Error>>()?;
    let count = options.random.unwrap_or(0);
    let placement = options.placement.into();
    let versions = worksheet::versions(count, random_number, placement, options.generations, paper)
        .map_err(|(version, refusal)| Error::Handout(version, refusal))?;
    Ok(ExerciseSet { common, versions, recipe: recipe(options, random_number), paper })
}

/// The command that makes the same sheets again, with every option that affects them.
fn recipe(options: &args::Worksheet, random_number: u64) -> String {
    let args::SeedOptions { edges, size, rule, live } = options.placement;
    let mut words: Vec<String> =
        options.seeds.iter().map(|seed| quoted(&seed.to_string_lossy())).collect();
    words.extend(
        options.random.map(|count| format!("--random {count} --random-seed {random_number}")),
    );
    words.push(format!("-n {}", options.generations));
    words.extend(edges.map(|edges| format!("--edges {edges}")));
    words.extend(size.map(|size| format!("--size {size}")));
    words.extend(rule.map(|rule| format!("--rule {rule}")));
    words.extend(live.map(|live| format!("--live {}", quoted(&live.to_string()))));
    if let args::Paper::Letter = options.paper {
        words.push("--paper letter".to_owned());
    }
    format!("To make this again: life worksheet {}", words.join(" "))
}

/// Puts a word in quotes if a shell needs them. Double quotes are preferred, because they also work
/// on Windows. But a Unix shell would expand the variable in `"a$b"`, so a word like that gets
/// single quotes.
fn quoted(word: &str) -> String {
    let works_in_double_quotes = |c| !"$`\"!".contains(c) && (c != '\\' || cfg!(windows));
    if word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        word.to_owned()
    } else if word.chars().all(works_in_double_quotes) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

fn exercise(path: &Path, options: &args::Worksheet, paper: PaperSize) -> Result<Exercise, Error> {
    let Seed { origin, name, universe, .. } =
        super::load_seed(path, options.placement, options.generations)?;
    Exercise::named(&name, universe, options.generations, paper)
        .map_err(|refusal| Error::Handout(origin, refusal))
}
