//! The question after a run: how to get to it, and the item `exit`.

use super::evidence::Evidence;
use crate::grade::outcome::{Note, Score};
use crate::grade::play::preset::Preset;

pub const NO_FINISHED_RUN: &str =
    "No run came to its end, so the question after it was never reached. Let the runs stop first.";
const NO_QUESTION: &str =
    "The program does not ask for 1 or 2 after a run. Add that question first.";

pub fn exit(presets: &[Preset]) -> Score {
    const EXPECTED: &str = "After a run, 2 ends the program.";
    const WHEN: &str = " after the answer 2";
    let replies = presets.iter().filter(|it| it.asks_to_replay).flat_map(|it| &it.after_two);
    let advice = "Look at what comes after the main loop, such as freeing memory twice.";
    let deaths = replies.filter(|reply| reply.ending.is_death());
    let mut results: Vec<Score> = deaths.map(|reply| reply.blame(EXPECTED, WHEN, advice)).collect();

    let preset = quickest(presets);
    let reply = preset.and_then(|preset| preset.after_two.as_ref());
    if let Some((preset, reply)) = preset.zip(reply) {
        let failure = reply.blame(EXPECTED, WHEN, "Leave the main loop when the answer is 2.");
        let failure = failure.unless((!preset.asks_to_replay).then(|| Note::new(NO_QUESTION)));
        results.push(if reply.has_exited() { Score::Pass } else { failure });
    }
    Evidence::of(results)
        .needs(preset.is_some(), Note::new(NO_FINISHED_RUN))
        .needs(reply.is_some(), why_no_question(preset))
        .score()
}

/// Why the question after a run was not seen. The program may have been stopped before it could ask.
pub fn why_no_question(preset: Option<&Preset>) -> Note {
    let outside_cause = preset.and_then(|preset| preset.reply.outside_cause());
    outside_cause.unwrap_or(Note::new(NO_QUESTION))
}

/// The items that use this are tested only where there is a menu, so every preset has a number.
pub fn number_of(preset: &Preset) -> u8 {
    preset.choice.unwrap_or(1)
}

/// The preset that is over soonest.
pub fn quickest(presets: &[Preset]) -> Option<&Preset> {
    let finished = presets.iter().filter(|preset| preset.is_finished());
    finished.min_by_key(|preset| (!preset.reply.waits(), preset.last_generation()))
}

pub fn unsteady() -> Score {
    Score::by_hand("A run that came to its end the first time did not do so again.")
}
