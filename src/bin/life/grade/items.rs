//! The order of the trials, and the items that they decide. Each item is a function of its own name.

mod animation;
mod answers;
mod boards;
mod stops;

use std::io;

use super::build;
use super::preset::{self, Preset};
use super::reply::Reply;
use super::score::{Grade, Item, Score};
use super::slots::concurrently;
use super::trial::{MenuEntry, Trials};
use crate::marking::Unreadable;
use crate::text::listed;

/// An item that needs trials of its own.
type Later<'a> = (Item, &'a (dyn Fn() -> io::Result<Score> + Sync));

pub fn test_all(trials: &Trials) -> io::Result<Grade> {
    match &trials.brief.input {
        Some(input) => test_other_assignment(*trials, input),
        None => test_assignment(*trials),
    }
}

fn test_other_assignment(trials: Trials, input: &[u8]) -> io::Result<Grade> {
    let reply = trials.type_file(input)?;
    let marking = reply.mark(&trials.brief.task);
    let builds = if marking.is_ok() { Score::Pass } else { starts(&reply) };
    if !builds.is_pass() {
        return Ok(Grade::not_built(builds));
    }
    let unseen = marking.as_ref().map(|verdict| verdict.unseen.clone()).unwrap_or_default();
    let rules = match marking {
        Ok(verdict) => boards::steps(&reply, verdict),
        Err(cause) => Score::Untested(format!("{} {}", unreadable(&cause), how_it_ended(&reply))),
    };
    let tested = [(Item::Builds, builds), (Item::Rules, rules)];
    Ok(Grade { unseen, ..Grade::new(tested, "With --input, only builds and rules are tested.") })
}

fn test_assignment(trials: Trials) -> io::Result<Grade> {
    let (menu, holds_back_output) = {
        let trial = trials.start()?;
        (trial.menu.clone(), trial.holds_back_output())
    };
    let builds = starts(&menu);
    if !builds.is_pass() {
        return Ok(Grade::not_built(builds));
    }
    let numbers = match (holds_back_output, menu.waits()) {
        // On Windows the menu may not have come through the pipe yet, so every number is tried.
        (true, _) => (1..=9).collect(),
        (false, true) => menu.text().numbers(),
        (false, false) => Vec::new(),
    };

    let (mut presets, mut doubt, mut others) = (Vec::new(), None, Vec::new());
    for entry in concurrently(&numbers, numbers.len(), |&number| trials.try_entry(number)) {
        match entry? {
            MenuEntry::Preset(preset) => presets.push(*preset),
            MenuEntry::Unreadable(cause) => doubt = doubt.or(Some(unreadable(&cause))),
            MenuEntry::Other(reply) => others.push(reply),
        }
    }
    let presets = preset::true_presets(presets);
    let early_crash = stops::crash_in_first_step(&others);
    if presets.is_empty() {
        let why = doubt.unwrap_or_else(|| no_preset(&numbers, others.first().unwrap_or(&menu)));
        return Ok(Grade::new(
            [
                (Item::Builds, builds),
                (Item::Limit, early_crash.unwrap_or_else(|| Score::untested(&why))),
            ],
            &why,
        ));
    }

    let rules = Score::worst(
        [boards::rules(trials, &presets)].into_iter().chain(doubt.map(Score::Untested)),
    );
    let mut tested = vec![
        (Item::Builds, builds),
        (Item::Size, boards::size(&presets, trials.brief.size)),
        (Item::Symbols, boards::symbols(&presets)),
        (Item::Limit, early_crash.unwrap_or_else(|| stops::limit(&presets, rules.is_fail()))),
        (Item::Repeats, stops::repeats(&presets, rules.is_fail())),
        (Item::Rules, rules),
    ];
    if !holds_back_output {
        tested.extend(play_again(trials, &presets)?);
    }
    let grade =
        Grade::new(tested, "On Windows, this shows only if the program flushes its output.");
    Ok(Grade { unseen: boards::unseen(&presets), ..grade })
}

/// The items that play a preset once more. They do so side by side, since they mostly wait.
fn play_again(trials: Trials, presets: &[Preset]) -> io::Result<Vec<(Item, Score)>> {
    let later: [Later; 3] = [
        (Item::Animation, &|| animation::animation(trials, presets)),
        (Item::NumbersOnly, &|| answers::numbers_only(trials, presets)),
        (Item::Replay, &|| answers::replay(trials, presets)),
    ];
    let scores = concurrently(&later, later.len(), |(item, test)| Ok((*item, test()?)));
    scores.into_iter().chain([Ok((Item::Exit, answers::exit(presets)))]).collect()
}

/// The second half of `builds`.
fn starts(opening: &Reply) -> Score {
    if !opening.is_a_crash() {
        return Score::Pass;
    }
    build::missing_library(&opening.last_lines(5)).unwrap_or_else(|| {
        Score::bad_reply(
            opening,
            "The program starts.",
            &format!("It {}.", opening.ending),
            "Run it in a folder that has only its own files. Give any other file that it opens with --with.",
        )
    })
}

fn unreadable(cause: &Unreadable) -> String {
    format!("The boards could not be read: {cause}.")
}

fn no_preset(numbers: &[u8], reply: &Reply) -> String {
    let finding = match numbers {
        [] => "No menu with numbers from 1 to 9 was shown.".to_owned(),
        _ => format!("No run was seen after typing {}.", listed(numbers, "or")),
    };
    format!("{finding} {} If it is meant to take other input, use --input.", how_it_ended(reply))
}

fn how_it_ended(reply: &Reply) -> String {
    match reply.last_words().last() {
        Some(words) => {
            let start: String = words.trim().chars().take(120).collect();
            format!("The program {} after \"{start}\".", reply.ending)
        }
        None => format!("The program {}.", reply.ending),
    }
}
