//! The item `animation`: the screen is cleared between generations, and there is a pause.

use std::io;
use std::time::Duration;

use crate::grade::outcome::{Note, Remedy, Score};
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::Trials;
use crate::grade::sandbox::Sandbox;
use crate::grade::sandbox::clock::Sample;
use crate::grade::sandbox::process::IS_TERMINAL;

/// The assignment asks for 30 ms. The rest is for the error in measuring.
const SHORTEST_PAUSE: Duration = Duration::from_millis(26);

/// The time that a program sleeps is only sampled, so it is trusted less.
const SHORTEST_SLEEP: Duration = Duration::from_millis(18);

/// A program that works this long on a generation may be pausing in a loop that watches the clock.
const LONG_WORK: Duration = Duration::from_millis(4);

/// A timing covers about this many boards, which are cut into this many stretches.
const TIMED_BOARDS: usize = 40;
const STRETCHES: usize = 5;
const MOST_TIMINGS: usize = 5;

const EXPECTED: &str =
    "Between generations the screen is cleared, and there is a pause of at least 30 ms.";

pub fn animation(mut trials: Trials, presets: &[Preset]) -> io::Result<Score> {
    let longest = presets.iter().max_by_key(|preset| preset.verdict.boards().len());
    let Some(preset) = longest.filter(|_| IS_TERMINAL) else {
        return Ok(Score::by_hand("On Windows, the screen cannot be watched."));
    };
    let clearing = clears(preset);
    if !clearing.is_pass() {
        return Ok(clearing);
    }
    if preset.verdict.boards().len() <= STRETCHES {
        return Ok(Score::untested(
            "No run is long enough to time. Add a preset that plays for longer.",
        ));
    } else if preset.reply.extra_keys > STRETCHES {
        return Ok(Score::untested(
            "The program waits for Enter after each board, so it has no pause to time. Sleep there instead.",
        ));
    }
    // Timing can go wrong, so a failure is believed only when it has been seen twice.
    let mut has_failed = false;
    for _ in 0..MOST_TIMINGS {
        match pauses(trials, preset)? {
            // The next try waits until no other program runs.
            Score::Untested(_) => trials.weight = Sandbox::PROGRAMS_AT_ONCE,
            Score::Fail(_) if !has_failed => has_failed = true,
            score => return Ok(score),
        }
    }
    Ok(too_busy())
}

fn too_busy() -> Score {
    Score::untested("The machine was too busy to time the pauses. Grade again when it is idle.")
}

fn clears(Preset { reply, verdict, .. }: &Preset) -> Score {
    let text = reply.text();
    if 2 * text.redraws >= verdict.boards().len() {
        Score::Pass
    } else if text.lines.iter().any(|line| line.ends_with("not found")) {
        let why =
            "The program runs a command that this machine lacks, perhaps to clear the screen.";
        Score::Untested(Note::new(why).with(Remedy::Install))
    } else {
        let advice = "Before each board, print \"\\033[2J\\033[H\", or run the command clear.";
        Score::from(reply.failure(
            EXPECTED,
            "The screen is not cleared: each board is printed below the last.",
            advice,
        ))
    }
}

fn pauses(trials: Trials, preset: &Preset) -> io::Result<Score> {
    let enough = preset.reply.output.len() * TIMED_BOARDS / preset.verdict.boards().len();
    let reply = trials.time(preset.choice, enough)?;
    let boards = reply.mark(trials.marker).map_or(0, |run| run.boards().len());
    if boards <= STRETCHES {
        return Ok(too_busy());
    }

    let elapsed = per_board(&reply, boards, |sample| Some(sample.elapsed)).unwrap_or_default();
    let slept = per_board(&reply, boards, |sample| Some(sample.slept_and_worked?.0));
    let worked = per_board(&reply, boards, |sample| Some(sample.slept_and_worked?.1));
    // On a busy machine, time also passes while a program waits for its turn. That is no pause.
    let own_time = slept.zip(worked).map_or(elapsed, |(slept, worked)| slept + worked);
    let may_be_watching_the_clock = elapsed >= SHORTEST_PAUSE && worked >= Some(LONG_WORK);
    // `life` itself may have had to wait for a processor, and so have missed a whole stretch.
    let stretch = elapsed.max(SHORTEST_PAUSE) * (boards / STRETCHES) as u32;
    let was_held_up =
        reply.samples.windows(2).any(|pair| pair[1].elapsed - pair[0].elapsed > stretch);
    Ok(if elapsed >= SHORTEST_PAUSE && own_time >= SHORTEST_SLEEP {
        Score::Pass
    } else if may_be_watching_the_clock || was_held_up {
        too_busy()
    } else {
        let advice = pause_advice(trials);
        Score::from(reply.failure(
            EXPECTED,
            "The pause between the boards is shorter than 30 ms, or there is none.",
            advice,
        ))
    })
}

fn pause_advice(trials: Trials) -> &'static str {
    let mut in_c = trials.layout.sources.iter().filter(|source| source.language.is_c_or_cpp());
    if in_c.any(|source| source.code.calls_with_a_fraction("sleep")) {
        return "In C, sleep takes whole seconds, so sleep(0.2) does not wait at all. Call \
                usleep(200000) instead.";
    }
    "Flush the output after each board, and then sleep for about 200 ms."
}

/// The median time that a board takes, by one of the clocks. The output is cut into equal stretches
/// and not into boards, since several boards may arrive together when the machine is busy.
fn per_board(
    reply: &Reply,
    boards: usize,
    clock: fn(&Sample) -> Option<Duration>,
) -> Option<Duration> {
    let time_at = |stretch: usize| {
        let printed = (reply.output.len() * stretch / STRETCHES).max(1);
        clock(reply.samples.iter().find(|sample| sample.printed >= printed)?)
    };
    let times = (0..STRETCHES).filter_map(|at| Some(time_at(at + 1)?.saturating_sub(time_at(at)?)));
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    Some(*times.get(times.len() / 2)? * STRETCHES as u32 / boards as u32)
}
