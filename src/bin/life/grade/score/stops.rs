//! The two stop rules: `limit` and `repeats`.
//!
//! Marking says whether a run stops in the right place. What is left to do here is to tell which of
//! the two rules is to blame when it does not.

use life::Run;

use crate::grade::outcome::{Failure, Note, Score};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::menu::TriedMenu;
use crate::grade::play::preset::{LEEWAY, Preset};
use crate::grade::play::reply::{Nudge, Reply};
use crate::marking::Stopping;

const HIDDEN_BY_RULES: &str = "Wrong steps change where a run stops, so mend the rules first.";

const LIMIT: &str = "A run that does not settle plays to generation 100, and no further.";
const REPEATS: &str = "A run stops once the same population has been generated 10 times in a row.";
const NO_CRASH: &str = "Every preset plays its run to the end.";

/// What the deaths of the program mean for `limit`, which never passes with one. But an entry that
/// asks for more, and dies of a bare Enter, is no preset.
pub fn crashes(menu: &TriedMenu) -> Option<Score> {
    let deaths = menu.deaths.iter().filter(|(reply, _)| reply.provocation != Some(Nudge::Enter));
    let scores: Vec<Score> = deaths.map(|(reply, generation)| broken(reply, *generation)).collect();
    (!scores.is_empty()).then(|| Score::worst(scores))
}

pub fn crash_advice(reply: &Reply) -> &'static str {
    match &reply.ending {
        ReplyEnd::Crashed { quote, .. } if !quote.is_empty() => {
            "Start from the error above, at the place that it names."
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

pub fn limit(presets: &[Preset], rules: &Score) -> Score {
    let judge = |preset: &Preset| {
        if preset.broke_down() {
            Some(broken(&preset.reply, Some(preset.last_generation())).unless(preset.guess.clone()))
        } else if !preset.stops_rightly() && preset.last_generation() > Run::LIMIT + LEEWAY {
            Some(missed(
                preset,
                LIMIT,
                "Count the generations, and leave the loop after the 100th.",
            ))
        } else if is_cut_by_limit(preset, presets) {
            let advice = "Check the number that the generation is compared with.";
            Some(missed(preset, LIMIT, advice).unless(hidden_by(rules)))
        } else {
            None
        }
    };
    let mut scores: Vec<Score> = presets.iter().filter_map(judge).collect();
    if presets.iter().all(|preset| preset.reply.ending == ReplyEnd::Endless) {
        scores.push(Score::by_hand("The screen does not show how many generations were played."));
    } else if !presets.iter().any(Preset::stops_at_the_limit) {
        let why = "No run plays as far as generation 100. Add a preset that never settles, such as a pulsar.";
        scores.push(Score::Untested(hidden_by(rules).unwrap_or(Note::new(why))));
    }
    Score::worst(scores)
}

pub fn repeats(presets: &[Preset], rules: &Score) -> Score {
    let is_to_blame = |preset: &&Preset| match preset.verdict.stopping {
        Stopping::Early(_) => !preset.broke_down() && !is_cut_by_limit(preset, presets),
        Stopping::Late(_) => preset.repeats() > Run::REPEATS + LEEWAY,
        _ => false,
    };
    let advice = "Compare each board with the one before. Count the repeats, start that count again at every change, and stop at 10.";
    let blamed = presets.iter().filter(is_to_blame);
    let mut scores: Vec<Score> =
        blamed.map(|it| missed(it, REPEATS, advice).unless(hidden_by(rules))).collect();
    if presets.iter().all(|preset| preset.hides_its_end() && preset.is_finished()) {
        scores
            .push(Score::by_hand("The screen does not show how often the last board is repeated."));
    } else if !presets.iter().any(|preset| preset.stops_rightly() && !preset.stops_at_the_limit()) {
        let why = "No run was seen to settle. Add a preset that does, such as a block.";
        scores.push(Score::Untested(hidden_by(rules).unwrap_or(Note::new(why))));
    }
    Score::worst(scores)
}

fn hidden_by(rules: &Score) -> Option<Note> {
    rules.is_fail().then(|| Note::new(HIDDEN_BY_RULES))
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
    // How far an endless run got depends on the machine, so the report does not say.
    let mut happened = match preset.reply.is_cut_short() {
        true if expected == REPEATS => {
            "The run went on, although its board no longer changed.".to_owned()
        }
        true => "The run went past generation 100, and had to be ended.".to_owned(),
        false => format!("The run stopped at generation {generation}."),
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
