//! The two stop rules: `limit` and `repeats`.
//!
//! Marking says whether a run stops in the right place. If it does not, the code here decides which of
//! the two rules is to blame.

use life::Run;

use super::evidence::Evidence;
use crate::grade::outcome::{Failure, Note, Remedy, Score};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::menu::TriedMenu;
use crate::grade::play::preset::{LEEWAY, Preset};
use crate::grade::play::reply::{ExtraKey, Reply};
use crate::marking::Stopping;

const HIDDEN_BY_RULES: &str = "Wrong steps change where a run stops, so fix the steps first.";

const LIMIT: &str = "A run that does not settle plays to generation 100, and no further.";
const REPEATS: &str = "A run stops once the same population has been generated 10 times in a row.";
const NO_CRASH: &str = "Every preset plays its run to the end.";

/// A result for each run in which the program died. These count against `limit`. An entry that asks
/// for a value and dies of our bare Enter is no preset, so it is left out.
pub fn crashes(menu: &TriedMenu) -> Vec<Score> {
    let deaths = menu.deaths.iter().filter(|(reply, _)| reply.fatal_key != Some(ExtraKey::Enter));
    deaths.map(|(reply, generation)| broken(reply, *generation)).collect()
}

pub fn crash_advice(reply: &Reply) -> &'static str {
    match &reply.ending {
        ReplyEnd::Crashed { quote, .. } if !quote.is_empty() => {
            "Read the error in the evidence below, and start at the place that it names."
        }
        _ => {
            "Look for an index that leaves the board, a pointer that was never set, or a loop that never ends."
        }
    }
}

fn broken(reply: &Reply, generation: Option<u64>) -> Score {
    let when = generation.map(|generation| format!(" after generation {generation}"));
    reply.blame(NO_CRASH, &when.unwrap_or_default(), crash_advice(reply))
}

/// `has_wrong_steps` says that `rules` or `edges` has failed.
pub fn limit(menu: &TriedMenu, has_wrong_steps: bool) -> Score {
    let presets = &menu.presets;
    let judge = |preset: &Preset| {
        if preset.broke_down() {
            broken(&preset.reply, Some(preset.last_generation())).unless(preset.guess.clone())
        } else if !preset.stops_rightly() && preset.last_generation() > Run::LIMIT + LEEWAY {
            missed(preset, LIMIT, "Count the generations, and leave the loop after the 100th.")
        } else if is_cut_by_limit(preset, presets) {
            let advice = "Let a run play to generation 100. Check the number in the loop's test.";
            missed(preset, LIMIT, advice).unless(hidden_by(has_wrong_steps))
        } else {
            Score::Pass
        }
    };
    let can_be_counted = presets.iter().any(|preset| preset.reply.ending != ReplyEnd::Endless);
    let uncounted = Note::new("The screen does not show how many generations were played.");
    let too_short = "No run plays as far as generation 100. Add a preset that never settles, such \
                     as a pulsar.";
    Evidence::of(crashes(menu).into_iter().chain(presets.iter().map(judge)))
        .needs(can_be_counted, uncounted.with(Remedy::ByHand))
        .needs(presets.iter().any(Preset::stops_at_the_limit), gap(too_short, has_wrong_steps))
        .score()
}

pub fn repeats(presets: &[Preset], has_wrong_steps: bool) -> Score {
    let judge = |preset: &Preset| {
        let is_to_blame = match preset.verdict.stopping {
            Stopping::Early(_) => !preset.broke_down() && !is_cut_by_limit(preset, presets),
            Stopping::Late(_) => preset.repeats() > Run::REPEATS + LEEWAY,
            _ => false,
        };
        if !is_to_blame {
            return Score::Pass;
        }
        let advice = "Compare each board with the one before. Count the repeats, start that count \
                      again at every change, and stop at 10.";
        missed(preset, REPEATS, advice).unless(hidden_by(has_wrong_steps))
    };
    let can_be_counted = !presets.iter().all(|it| it.hides_its_end() && it.is_finished());
    let uncounted = Note::new("The screen does not show how often the last board is repeated.");

    let settled = presets.iter().filter(|it| it.stops_rightly() && !it.stops_at_the_limit());
    let soonest_stop = settled.map(Preset::last_generation).min();
    let none_settles = "No run was seen to settle. Add a preset that does, such as a block.";
    // A program that always plays ten generations would stop a block in the right place too.
    let goes_on = |stop: u64| presets.iter().any(|it| it.last_generation() > stop + 2 * LEEWAY);
    let all_alike = "Every run stops at about the same generation, so the program may only be \
                     counting. Add a preset that plays for longer, such as a pulsar.";
    Evidence::of(presets.iter().map(judge))
        .needs(can_be_counted, uncounted.with(Remedy::ByHand))
        .needs(soonest_stop.is_some(), gap(none_settles, has_wrong_steps))
        .needs(soonest_stop.is_some_and(goes_on), gap(all_alike, has_wrong_steps))
        .score()
}

fn hidden_by(has_wrong_steps: bool) -> Option<Note> {
    has_wrong_steps.then(|| Note::new(HIDDEN_BY_RULES))
}

/// If the steps are wrong, adding a preset is not the first thing to do.
fn gap(text: &str, has_wrong_steps: bool) -> Note {
    hidden_by(has_wrong_steps).unwrap_or(Note::new(text))
}

/// Whether a run ends early because the program's limit is too low. We take that to be so if
/// this is one of its longest runs, and one of those is still changing when it ends.
fn is_cut_by_limit(preset: &Preset, presets: &[Preset]) -> bool {
    let finished = || presets.iter().filter(|other| !other.broke_down());
    let longest = finished().map(Preset::last_generation).max().unwrap_or_default();
    preset.stops_early()
        && preset.last_generation() == longest
        && finished().any(|other| other.last_generation() == longest && !other.looks_settled())
}

fn missed(preset: &Preset, expected: &str, advice: &str) -> Score {
    let generation = preset.last_generation();
    let repeats = preset.repeats();
    // How far an endless run got depends on the machine, so the report does not say.
    let mut happened = if !preset.reply.is_cut_short() {
        format!("A run stopped at generation {generation}.")
    } else if expected == REPEATS {
        "A run went on, although its board no longer changed.".to_owned()
    } else {
        "A run went past generation 100, and had to be ended.".to_owned()
    };
    if preset.is_finished() && repeats > 1 {
        happened += &format!(" Its last {repeats} boards were the same.");
    }
    let mistakes = Vec::from_iter(preset.verdict.stopping.finding().map(|finding| finding.name));
    let other_cause =
        if preset.stops_early() { preset.may_have_gone_on() } else { preset.guess.clone() };
    Score::from(Failure { mistakes, ..preset.reply.failure(expected, &happened, advice) })
        .unless(other_cause)
}
