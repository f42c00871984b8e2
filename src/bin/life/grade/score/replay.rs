//! The item `replay`: after a run, 1 gives the menu again, and the next run starts afresh.

use std::time::Duration;
use std::{io, ptr, thread};

use life::Board;

use super::after_run::{NO_FINISHED_RUN, number_of, quickest, unsteady};
use super::evidence::Evidence;
use crate::grade::outcome::{Note, Score};
use crate::grade::parallel::concurrently;
use crate::grade::play::SMALLEST_SIDE;
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::{ExtraKey, Reply};
use crate::grade::play::trial::{PAST_THE_LIMIT, Trials};

const LOOP_ADVICE: &str = "Put the menu and the run in a loop, and after each run ask whether to go \
                           on: 1 for yes, 2 for no.";
const RESET_ADVICE: &str = "Before each run, clear the board, copy the preset into it, and set the \
                            generation and the count of repeats back.";

/// This many generations of a second run are enough to show whether it starts afresh.
const START_OF_A_RUN: usize = 3;

/// Two runs in one start of the program.
struct Pair<'a> {
    first: &'a Preset,
    /// If there is none, we only check that the menu comes back.
    second: Option<&'a Preset>,
    /// How far the second run is played.
    generations: usize,
}

pub fn replay(trials: Trials, presets: &[Preset]) -> io::Result<Score> {
    let Some(any) = quickest(presets) else { return Ok(Score::untested(NO_FINISHED_RUN)) };
    if !any.reply.waits() {
        let expected = "After a run, the program asks whether to play again.";
        return Ok(any.reply.blame(expected, " after the run", LOOP_ADVICE));
    }
    let mut fixed = fixed_presets(trials, presets)?;
    fixed.sort_by_key(|preset| preset.last_generation());
    let pairs = pairs(any, &fixed);
    let results = concurrently(&pairs, pairs.len(), |pair| play_pair(trials, pair));
    let none_fixed = "No preset plays the same run to its end in every start, so there is nothing \
                      to compare a second run with. Add one.";
    Ok(Evidence::of(results.into_iter().collect::<io::Result<Vec<Score>>>()?)
        .needs(!fixed.is_empty(), Note::new(none_fixed))
        .score())
}

/// Each pair shows something that a run can leave behind. `fixed` has the shortest run first.
fn pairs<'a>(any: &'a Preset, fixed: &[&'a Preset]) -> Vec<Pair<'a>> {
    let whole = |first, second| Pair { first, second, generations: PAST_THE_LIMIT };
    let (Some(&short), Some(&long)) = (fixed.first(), fixed.last()) else {
        return vec![whole(any, None)];
    };
    // The same preset twice shows a count of repeats that was not set back.
    let mut pairs = vec![whole(short, Some(short))];
    if !ptr::eq(short, long) {
        // A long run leaves its generation and its cells behind.
        pairs.extend([whole(short, Some(long)), whole(long, Some(short))]);
    } else if !ptr::eq(any, short) {
        pairs.push(whole(any, Some(short)));
    }
    // A program that plays on the preset itself, and not on a copy, spoils it for the next time.
    let changes = |it: &&&Preset| it.verdict.boards().first() != it.verdict.boards().last();
    if let Some(&preset) = fixed.iter().find(changes).filter(|it| !ptr::eq(**it, short)) {
        pairs.push(Pair { first: preset, second: Some(preset), generations: START_OF_A_RUN });
    }
    pairs
}

fn play_pair(trials: Trials, pair: &Pair) -> io::Result<Score> {
    let Some((mut trial, _)) = trials.play_to_question(number_of(pair.first))? else {
        return Ok(unsteady());
    };
    let menu = trial.say_yes();
    if !menu.waits() {
        let expected = "After a run, 1 gives the menu again.";
        return Ok(menu.blame(expected, " after the answer 1", LOOP_ADVICE));
    }
    let Some(second) = pair.second else { return Ok(Score::Pass) };
    let reply = trial.play(number_of(second), pair.generations);
    Ok(compare(trials, pair, second, &reply))
}

/// Compares the second run of a pair with what the same preset plays in a fresh start.
fn compare(trials: Trials, pair: &Pair, second: &Preset, reply: &Reply) -> Score {
    let expected = format!(
        "After preset {} and the answer 1, preset {} plays as it does in a fresh start.",
        number_of(pair.first),
        number_of(second)
    );
    if reply.ending.is_death() && reply.fatal_key != Some(ExtraKey::Enter) {
        return reply.blame(&expected, " in the second run", RESET_ADVICE);
    }
    let verdict = match reply.mark(trials.marker) {
        Ok(verdict) => verdict,
        Err(_) if 2 * reply.output.len() < second.reply.output.len() => {
            // A seed with no step after it shows that the loop is there, but ended at once.
            let shows_a_seed = reply.text().rows() >= SMALLEST_SIDE;
            let advice = if shows_a_seed { RESET_ADVICE } else { LOOP_ADVICE };
            return reply.blame(&expected, ", and played no second run", advice);
        }
        Err(cause) => {
            let cause = cause.finding();
            return Score::by_hand(format!("The second run could not be read: {cause}."));
        }
    };
    let mut fresh = second.verdict.boards();
    let mut again = verdict.boards();
    if pair.generations == START_OF_A_RUN {
        fresh.truncate(START_OF_A_RUN);
        again.truncate(START_OF_A_RUN);
    }
    // Wrong steps may come from memory that was never set, and then differ every time.
    if fresh == again || (fresh[0] == again[0] && !second.verdict.is_right()) {
        return Score::Pass;
    }
    Score::from(reply.failure(&expected, &difference(&fresh, &again), RESET_ADVICE))
}

fn difference(fresh: &[&Board], again: &[&Board]) -> String {
    match fresh.iter().zip(again).position(|(fresh, again)| fresh != again) {
        Some(0) => "The second run started from other cells than in a fresh start.".to_owned(),
        Some(at) => {
            format!("Board {} of the second run is not the same as in a fresh start.", at + 1)
        }
        None => format!("The second run showed {} boards, and not {}.", again.len(), fresh.len()),
    }
}

/// The presets that come to an end, and have a seed of their own that is the same in every start.
fn fixed_presets<'a>(trials: Trials, presets: &'a [Preset]) -> io::Result<Vec<&'a Preset>> {
    // `srand(time(NULL))` gives the same cells until the next second.
    thread::sleep(Duration::from_secs(1));
    let seeds = concurrently(presets, presets.len(), |preset| -> io::Result<Option<Board>> {
        let reply = trials.start()?.play(number_of(preset), 1);
        let verdict = reply.mark(trials.marker);
        Ok(verdict.ok().map(|verdict| verdict.boards()[0].clone()))
    });
    let mut fixed: Vec<&Preset> = Vec::new();
    for (preset, seed) in presets.iter().zip(seeds) {
        let Some(seed) = seed? else { continue };
        let has_it = |other: &&Preset| *other.verdict.boards()[0] == seed;
        // Without `srand`, a random board is the same in every start, but not in every run.
        let is_a_soup = 7 * seed.population() > seed.size().width * seed.size().height;
        if preset.after_two.is_some() && has_it(&preset) && !is_a_soup && !fixed.iter().any(has_it)
        {
            fixed.push(preset);
        }
    }
    Ok(fixed)
}
