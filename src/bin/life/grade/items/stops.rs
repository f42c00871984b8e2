//! The two stop rules: `limit` and `repeats`.
//!
//! `life check` says whether a run stops in the right place. What is left to do here is to tell which
//! of the two rules is to blame when it does not.

use life::Run;

use crate::grade::preset::{LEEWAY, Preset};
use crate::grade::reply::{Reply, ReplyEnd};
use crate::grade::score::{Failure, Score};
use crate::grade::trial::SMALLEST_SIDE;
use crate::marking::Stopping;

const HIDDEN_BY_RULES: &str = "Wrong steps change where a run stops, so mend the rules first.";

const LIMIT: &str = "A run that does not settle plays to generation 100, and no further.";
const REPEATS: &str = "A run stops once the same population has been generated 10 times in a row.";

const CRASH_ADVICE: &str = "Look for an index that leaves the board, or a loop that never ends.";

/// The failure of `limit`, if an entry that played no run showed its seed and then crashed.
pub fn crash_in_first_step(others: &[Reply]) -> Option<Score> {
    let shows_a_seed = |reply: &&Reply| reply.pauses == 0 && reply.text().rows() >= SMALLEST_SIDE;
    let reply = others.iter().filter(shows_a_seed).find(|reply| reply.is_a_crash())?;
    let happened = format!("The program {} in its first step.", reply.ending);
    Some(Score::bad_reply(reply, LIMIT, &happened, CRASH_ADVICE))
}

pub fn limit(presets: &[Preset], has_wrong_steps: bool) -> Score {
    if let Some(Preset { reply, verdict, .. }) = presets.iter().find(|preset| preset.broke_down()) {
        return Score::bad_reply(
            reply,
            LIMIT,
            &format!(
                "The program {} after generation {}.",
                reply.ending,
                verdict.last_generation()
            ),
            CRASH_ADVICE,
        );
    }
    let overruns = |preset: &&Preset| {
        !preset.stops_rightly() && preset.last_generation() > Run::LIMIT + LEEWAY
    };
    if let Some(preset) = presets.iter().find(overruns) {
        return missed(preset, LIMIT, "Count the generations, and leave the loop after the 100th.");
    }
    if let Some(preset) = presets.iter().find(|preset| is_cut_by_limit(preset, presets)) {
        let advice = "Check the number that the generation is compared with.";
        return missed(preset, LIMIT, advice).unless(has_wrong_steps, HIDDEN_BY_RULES);
    }
    if presets.iter().any(Preset::stops_at_the_limit) {
        Score::Pass
    } else if has_wrong_steps {
        Score::untested(HIDDEN_BY_RULES)
    } else {
        Score::untested(
            "No preset plays as far as generation 100. Add one that never settles, such as a pulsar.",
        )
    }
}

pub fn repeats(presets: &[Preset], has_wrong_steps: bool) -> Score {
    let is_to_blame = |preset: &&Preset| match preset.verdict.stopping {
        Stopping::Early(_) => !preset.broke_down() && !is_cut_by_limit(preset, presets),
        Stopping::Late(_) => preset.repeats() > Run::REPEATS + LEEWAY,
        _ => false,
    };
    if let Some(preset) = presets.iter().find(is_to_blame) {
        let advice = "Compare each board with the one before. Count the repeats, start that count again at every change, and stop at 10.";
        return missed(preset, REPEATS, advice).unless(has_wrong_steps, HIDDEN_BY_RULES);
    }
    if presets.iter().any(|preset| preset.stops_rightly() && !preset.stops_at_the_limit()) {
        Score::Pass
    } else if presets.iter().all(Preset::hides_its_end) {
        Score::untested("The output does not show how often the last board is repeated.")
    } else if has_wrong_steps {
        Score::untested(HIDDEN_BY_RULES)
    } else {
        Score::untested("No preset was seen to settle. Add one that does, such as a block.")
    }
}

/// Whether a run ends early because the program's limit is too low. That limit is where its longest
/// runs end, if one of them is still changing there.
fn is_cut_by_limit(preset: &Preset, presets: &[Preset]) -> bool {
    let finished = || presets.iter().filter(|other| !other.broke_down());
    let longest = finished().map(Preset::last_generation).max().unwrap_or_default();
    preset.stops_early()
        && preset.last_generation() == longest
        && finished().any(|other| other.last_generation() == longest && !other.looks_settled())
}

fn missed(preset: &Preset, expected: &str, advice: &str) -> Score {
    let (generation, repeats) = (preset.last_generation(), preset.repeats());
    let mut happened = match preset.reply.ending {
        // How far an endless run got depends on the machine, so the report does not say.
        ReplyEnd::Enough | ReplyEnd::Endless => {
            "The run went past generation 100, and had to be ended.".to_owned()
        }
        _ => format!("The run stopped at generation {generation}."),
    };
    if preset.is_finished() && repeats > 1 {
        happened += &format!(" Its last {repeats} boards were the same.");
    }
    let mistakes = Vec::from_iter(preset.verdict.stopping.finding().map(|finding| finding.name));
    Score::from(Failure { mistakes, ..preset.reply.failure(expected, &happened, advice) })
}
