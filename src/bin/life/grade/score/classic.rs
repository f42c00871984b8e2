//! Tests a program against our own assignment: a menu of presets, a run, and the question after it.
//!
//! Every entry of the menu is played once, and that decides the items about boards and stopping.
//! It also decides `exit`. The other three items start the program again, for trials of their own.

use std::io;

use super::steps::{self, Played};
use super::{after_run, animation, boards, no_run, numbers_only, replay, start, stops};
use crate::grade::outcome::{Grade, Item, Note, Remedy, Score};
use crate::grade::parallel::concurrently;
use crate::grade::play::conversation::PATIENCE;
use crate::grade::play::menu::TriedMenu;
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::Trials;
use crate::grade::sandbox::process::SEES_READING;

/// Starts the program as often as it needs to, and scores one item.
type Test = fn(Trials, &[Preset]) -> io::Result<Score>;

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
        no_run::test(trials, &opening, &menu, &choices)?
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

fn with_runs(trials: Trials, opening: &Reply, menu: &TriedMenu) -> io::Result<Grade> {
    let presets = &menu.presets;
    // This reason is kept only by the items that are not scored below.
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
    steps::score(&mut grade, &runs, start::unreadable(menu), trials);
    let has_wrong_steps = grade.score(Item::Rules).is_fail() || grade.score(Item::Edges).is_fail();
    grade.set(Item::Limit, stops::limit(menu, has_wrong_steps));
    grade.set(Item::Repeats, stops::repeats(presets, has_wrong_steps));

    if !opening.is_held_back() {
        play_again(&mut grade, trials, presets)?;
    }
    grade.remarks.extend(menu.deaths.iter().filter_map(|(reply, _)| reply.outside_cause()));
    Ok(grade)
}

/// Scores the items about timing and typing. Their trials run at once, since they mostly wait.
fn play_again(grade: &mut Grade, trials: Trials, presets: &[Preset]) -> io::Result<()> {
    let mut tests: Vec<(Item, Test)> = vec![(Item::Animation, animation::animation)];
    let has_a_menu = presets[0].choice.is_some();
    if has_a_menu {
        tests.push((Item::NumbersOnly, numbers_only::numbers_only));
        tests.push((Item::Replay, replay::replay));
        grade.set(Item::Exit, after_run::exit(presets));
    }
    let scores = concurrently(&tests, tests.len(), |(_, test)| test(trials, presets));
    for ((item, _), score) in tests.iter().zip(scores) {
        grade.set(*item, score?);
    }
    Ok(())
}
