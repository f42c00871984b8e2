//! The items about what is typed: `numbers-only`, `replay` and `exit`.

use std::time::Duration;
use std::{io, thread};

use life::Board;

use crate::grade::outcome::{Note, Score};
use crate::grade::parallel::concurrently;
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::{Nudge, Reply, SMALLEST_SIDE};
use crate::grade::play::trial::{PAST_THE_LIMIT, Trial, Trials};

const BAD_ANSWERS: [&str; 3] = ["abc", "?", "99"];

const REFUSAL_ADVICE: &str = "Read the whole line, check that it is a number on offer, and ask again until it is. In C and C++, the letters are still there after scanf or cin has failed. In Python and Java, catch the exception.";
const REPLAY_ADVICE: &str = "Put the menu and the run in a loop, and after each run ask whether to go on: 1 for yes, 2 for no.";
const RESET_ADVICE: &str =
    "Before each run, clear the board, and set the generation and the count of repeats back.";

const NO_FINISHED_RUN: &str =
    "No run came to its end, so the question after it was never reached. Let the runs stop first.";
const NO_QUESTION: &str =
    "The program does not ask for 1 or 2 after a run. Add that question first.";

pub fn exit(presets: &[Preset]) -> Score {
    const EXPECTED: &str = "After a run, 2 ends the program.";
    let mut replies = presets.iter().filter(|it| it.asks_to_replay).flat_map(|it| &it.after_two);
    if let Some(reply) = replies.find(|reply| reply.ending.is_death()) {
        return reply.blame(
            EXPECTED,
            "",
            "Look at what comes after the main loop, such as freeing memory twice.",
        );
    }
    let Some(preset) = quickest(presets) else { return Score::untested(NO_FINISHED_RUN) };
    let Some(reply) = &preset.after_two else { return Score::untested(NO_QUESTION) };
    if reply.has_exited() {
        return Score::Pass;
    }
    let failure = reply.blame(EXPECTED, "", "Leave the main loop when the answer is 2.");
    failure.unless((!preset.asks_to_replay).then(|| Note::new(NO_QUESTION)))
}

pub fn numbers_only(trials: Trials, presets: &[Preset]) -> io::Result<Score> {
    let places = [refused_at_menu, refused_after_run];
    let cases: Vec<_> =
        places.iter().flat_map(|place| BAD_ANSWERS.map(|bad| (place, bad))).collect();
    let scores = concurrently(&cases, cases.len(), |(place, bad)| place(trials, presets, bad));
    Ok(Score::worst(scores.into_iter().collect::<io::Result<Vec<_>>>()?))
}

fn refused_at_menu(trials: Trials, presets: &[Preset], bad: &str) -> io::Result<Score> {
    let preset = quickest(presets).unwrap_or(&presets[0]);
    let (mut trial, number) = (trials.start()?, number_of(preset));
    // A menu that acts on each key by itself rightly takes the first 9 of 99.
    let has_a_nine = trial.opening.last_text().choices().contains(&9);
    if bad.starts_with('9') && has_a_nine && trial.conversation.takes_single_keys() {
        return Ok(Score::Pass);
    }
    let refusal = trial.answer(bad);
    let expected = format!("The menu refuses {bad}, and then takes {number}.");
    let score = recovers(&refusal, &expected, || {
        let reply = trial.play(number, 1);
        (reply.mark(&trials.brief.task).is_ok(), reply)
    });
    Ok(score.unless(preset.guess.clone().filter(|_| preset.reply.skipped_question.is_none())))
}

fn refused_after_run(trials: Trials, presets: &[Preset], bad: &str) -> io::Result<Score> {
    let Some(preset) = quickest(presets) else { return Ok(Score::untested(NO_FINISHED_RUN)) };
    if !preset.asks_to_replay {
        return Ok(Score::untested(NO_QUESTION));
    }
    let Some((mut trial, question)) = after_run(trials, preset)? else { return Ok(unsteady()) };
    let refusal = trial.answer(bad);
    let expected = format!("The question after a run refuses {bad}, and then takes 2.");
    if exit(presets).is_pass() {
        return Ok(recovers(&refusal, &expected, || {
            let reply = trial.say_no(&question);
            (reply.has_exited(), reply)
        }));
    }
    if refusal.is_a_crash() {
        return Ok(refusal.blame(&expected, "", REFUSAL_ADVICE));
    }
    // Since 2 does not work anyway, 1 has to show that the question is still open.
    let is_open = refusal.waits() && trial.say_yes().waits();
    Ok(if is_open {
        Score::Pass
    } else {
        Score::untested("The question after a run has to take 2 first.")
    })
}

/// Judges a refusal. `good_answer` types one, and returns whether it worked, with the reply.
fn recovers(
    refusal: &Reply,
    expected: &str,
    mut good_answer: impl FnMut() -> (bool, Reply),
) -> Score {
    if !refusal.waits() {
        return refusal.blame(expected, "", REFUSAL_ADVICE);
    }
    let (has_worked, reply) = good_answer();
    if has_worked {
        return Score::Pass;
    }
    let failure = reply.blame(expected, " after the good answer", REFUSAL_ADVICE);
    // A refusal that asked nothing may have been a pause, which then took the good answer for
    // Enter.
    let may_have_paused =
        refusal.text().choices().is_empty() && reply.waits() && !reply.output.is_empty();
    let twice =
        "After a refusal, an answer has to be typed twice. Ask again at once, with no pause.";
    failure.unless((may_have_paused && good_answer().0).then(|| Note::new(twice)))
}

pub fn replay(trials: Trials, presets: &[Preset]) -> io::Result<Score> {
    let Some(any) = quickest(presets) else { return Ok(Score::untested(NO_FINISHED_RUN)) };
    if !any.reply.waits() {
        let expected = "After a run, the program asks whether to play again.";
        return Ok(any.reply.blame(expected, " after the run", REPLAY_ADVICE));
    }
    let mut fixed = fixed_presets(trials, presets)?;
    fixed.sort_by_key(|preset| preset.last_generation());
    // A short run leaves its count of repeats behind, and a long one its generation and its cells.
    let pairs = match fixed[..] {
        [] => vec![(any, None)],
        [only] => vec![(any, Some(only))],
        [short, .., long] => vec![(short, Some(long)), (long, Some(short))],
    };
    let scores =
        concurrently(&pairs, pairs.len(), |&(first, second)| replays(trials, first, second));
    Ok(Score::worst(scores.into_iter().collect::<io::Result<Vec<_>>>()?))
}

fn replays(trials: Trials, first: &Preset, second: Option<&Preset>) -> io::Result<Score> {
    let Some((mut trial, _)) = after_run(trials, first)? else { return Ok(unsteady()) };
    let menu = trial.say_yes();
    if !menu.waits() {
        return Ok(menu.blame("After a run, 1 gives the menu again.", "", REPLAY_ADVICE));
    }
    let Some(second) = second else {
        return Ok(Score::untested(
            "No preset was seen to play the same run to its end in every start, so there is none to compare with. Add one.",
        ));
    };
    let reply = trial.play(number_of(second), PAST_THE_LIMIT);
    let expected = format!(
        "After preset {} and the answer 1, preset {} plays as it does in a fresh start.",
        number_of(first),
        number_of(second)
    );
    if reply.ending.is_death() && reply.provocation != Some(Nudge::Enter) {
        return Ok(reply.blame(&expected, " in the second run", RESET_ADVICE));
    }
    let happened = match reply.mark(&trials.brief.task) {
        Ok(verdict) => {
            let (fresh, again) = (second.verdict.boards(), verdict.boards());
            // Wrong steps may come from memory that was never set, and then differ every time.
            if fresh == again || (fresh[0] == again[0] && !second.verdict.is_right()) {
                return Ok(Score::Pass);
            }
            difference(&fresh, &again)
        }
        Err(_) if 2 * reply.output.len() < second.reply.output.len() => {
            // A seed with no step after it shows that the loop is there, and ended at once.
            let shows_a_seed = reply.text().rows() >= SMALLEST_SIDE;
            let advice = if shows_a_seed { RESET_ADVICE } else { REPLAY_ADVICE };
            return Ok(reply.blame(&expected, ", and played no run", advice));
        }
        Err(cause) => {
            return Ok(Score::by_hand(format!(
                "The second run could not be read: {}.",
                cause.finding()
            )));
        }
    };
    Ok(Score::from(reply.failure(&expected, &happened, RESET_ADVICE)))
}

fn difference(fresh: &[&Board], again: &[&Board]) -> String {
    match fresh.iter().zip(again).position(|(fresh, again)| fresh != again) {
        Some(0) => "It started from other cells.".to_owned(),
        Some(at) => format!("Its board number {} was another.", at + 1),
        None => format!("It showed {} boards, and not {}.", again.len(), fresh.len()),
    }
}

/// The presets that come to an end, and have a seed of their own that is the same in every start.
fn fixed_presets<'a>(trials: Trials, presets: &'a [Preset]) -> io::Result<Vec<&'a Preset>> {
    // `srand(time(NULL))` gives the same cells until the next second.
    thread::sleep(Duration::from_secs(1));
    let seeds = concurrently(presets, presets.len(), |preset| -> io::Result<Option<Board>> {
        let reply = trials.start()?.play(number_of(preset), 1);
        let verdict = reply.mark(&trials.brief.task);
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

/// These items are tested only where there is a menu, and so every preset has a number.
fn number_of(preset: &Preset) -> u8 {
    preset.choice.unwrap_or(1)
}

/// The preset that is over soonest.
fn quickest(presets: &[Preset]) -> Option<&Preset> {
    let finished = presets.iter().filter(|preset| preset.is_finished());
    finished.min_by_key(|preset| (!preset.reply.waits(), preset.last_generation()))
}

/// A fresh start that has played a preset, with the question that it now waits at.
fn after_run<'a>(trials: Trials<'a>, preset: &Preset) -> io::Result<Option<(Trial<'a>, Reply)>> {
    let mut trial = trials.start()?;
    let question = trial.play(number_of(preset), PAST_THE_LIMIT);
    Ok(if question.waits() { Some((trial, question)) } else { None })
}

fn unsteady() -> Score {
    Score::by_hand("A run that came to its end the first time did not do so again.")
}
