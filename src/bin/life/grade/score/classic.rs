//! Tests a program against our own assignment: a menu of presets, a run, and the question after it.
//!
//! Every entry of the menu is played once, and that decides the items about boards and stopping.
//! The other items then start the program again for trials of their own.

use std::io;

use super::evidence::Evidence;
use super::steps::{self, Played};
use super::{after_run, animation, boards, numbers_only, replay, start, stops};
use crate::grade::outcome::{Grade, Item, Note, Remedy, Score};
use crate::grade::parallel::concurrently;
use crate::grade::play::conversation::PATIENCE;
use crate::grade::play::menu::TriedMenu;
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::Trials;
use crate::grade::sandbox::process::SEES_READING;

pub fn test(trials: Trials) -> io::Result<Grade> {
    let grade = test_once(trials)?;
    // Where silence is the only sign of a question, we may have taken a long pause for one.
    if !SEES_READING && may_have_been_impatient(&grade) {
        return test_once(Trials { patience: 4 * PATIENCE, ..trials });
    }
    Ok(grade)
}

fn may_have_been_impatient(grade: &Grade) -> bool {
    let stops_wrongly = [Item::Limit, Item::Repeats].iter().any(|&it| grade.score(it).is_fail());
    let answers = [Item::NumbersOnly, Item::Replay, Item::Exit];
    let takes_answers = answers.iter().all(|&item| grade.score(item).is_pass());
    grade.score(Item::Builds).is_pass() && (stops_wrongly || !takes_answers)
}

fn test_once(trials: Trials) -> io::Result<Grade> {
    let opening = trials.start()?.opening.clone();
    let builds = start::starts(&opening, trials.marker);
    if !builds.is_pass() {
        return Ok(Grade::not_built(builds));
    }
    let choices = choices(&opening);
    let menu = TriedMenu::of(trials, &opening, &choices)?;
    let mut grade = if menu.presets.is_empty() {
        without_a_run(&opening, &menu, &choices)
    } else {
        with_runs(trials, &opening, &menu)?
    };
    grade.set(Item::Builds, builds);
    Ok(grade)
}

/// The numbers to try at the menu.
fn choices(opening: &Reply) -> Vec<u8> {
    if opening.is_held_back() {
        // On Windows the menu may not have come through the pipe yet, so every number is tried.
        (1..=9).collect()
    } else if opening.waits() {
        opening.last_text().choices()
    } else {
        Vec::new()
    }
}

/// Why some entry's boards could not be read, if there is such an entry.
fn unreadable(menu: &TriedMenu) -> Option<Note> {
    menu.others.iter().find_map(|it| Some(start::no_steps(&it.reply, it.unreadable.as_ref()?)))
}

/// Only a crash can be held against a program that showed no run.
fn without_a_run(opening: &Reply, menu: &TriedMenu, choices: &[u8]) -> Grade {
    let limit = Evidence::of(stops::crashes(menu)).score();
    if !limit.is_fail() {
        let why =
            unreadable(menu).unwrap_or_else(|| start::no_preset(opening, choices, &menu.others));
        return Grade::untested(why);
    }
    let crashed = Note::new("No run got past its first step. Fix the crash first.");
    let mut grade = Grade::untested(unreadable(menu).unwrap_or(crashed));
    grade.set(Item::Limit, limit);
    grade
}

fn with_runs(trials: Trials, opening: &Reply, menu: &TriedMenu) -> io::Result<Grade> {
    let presets = &menu.presets;
    let mut grade = Grade::untested(if opening.is_held_back() {
        let why = "On Windows, this can be tested only if the program flushes its output.";
        Note::new(why).with(Remedy::ByHand)
    } else {
        Note::new("The program plays without a menu. Start with one that offers presets by number.")
    });
    grade.set(Item::Size, boards::size(presets, trials.assignment.size));
    grade.set(Item::Symbols, boards::symbols(presets));

    let runs: Vec<Played> =
        presets.iter().map(|it| Played { reply: &it.reply, verdict: &it.verdict }).collect();
    steps::score(&mut grade, &runs, unreadable(menu), trials);
    let has_wrong_steps = grade.score(Item::Rules).is_fail() || grade.score(Item::Edges).is_fail();
    grade.set(Item::Limit, stops::limit(menu, has_wrong_steps));
    grade.set(Item::Repeats, stops::repeats(presets, has_wrong_steps));

    if !opening.is_held_back() {
        for (item, score) in play_again(trials, opening, presets)? {
            grade.set(item, score);
        }
    }
    grade.remarks.extend(menu.deaths.iter().filter_map(|(reply, _)| reply.outside_cause()));
    Ok(grade)
}

/// The items that need more trials. They run at the same time, since they mostly wait.
fn play_again(
    trials: Trials,
    opening: &Reply,
    presets: &[Preset],
) -> io::Result<Vec<(Item, Score)>> {
    let mut items = vec![Item::Animation];
    if presets[0].choice.is_some() {
        items.extend([Item::NumbersOnly, Item::Replay, Item::Exit]);
    }
    let scores = concurrently(&items, items.len(), |item| match item {
        Item::Animation => animation::animation(trials, presets),
        Item::NumbersOnly => numbers_only::numbers_only(trials, opening, presets),
        Item::Replay => replay::replay(trials, presets),
        _ => Ok(after_run::exit(presets)),
    });
    items.into_iter().zip(scores).map(|(item, score)| Ok((item, score?))).collect()
}
