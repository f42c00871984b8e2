//! The items that the boards decide: `size`, `symbols` and `rules`.

use std::path::Path;

use life::Size;

use crate::grade::preset::Preset;
use crate::grade::reply::Reply;
use crate::grade::score::{Failure, Score};
use crate::grade::trial::Trials;
use crate::marking::report::Report;
use crate::marking::{Verdict, WRONG_SIZE};

pub fn size(presets: &[Preset], wanted: Size) -> Score {
    Score::worst(best_read(presets).map(|Preset { reply, verdict, .. }| {
        if verdict.size() == wanted {
            return Score::Pass;
        }
        let failure = reply.failure(
            &format!("The board is {wanted}."),
            &format!("It is {}.", verdict.size()),
            "Check the size of the array, and the bounds of the loops that print it.",
        );
        Score::from(Failure { mistakes: vec![WRONG_SIZE], ..failure })
            .unless(verdict.cells().has_blanks, "Blank cells hide where the board ends.")
    }))
}

pub fn symbols(presets: &[Preset]) -> Score {
    Score::worst(best_read(presets).map(|Preset { reply, verdict, .. }| {
        let (live, dead) = (verdict.cells().live.as_str(), verdict.cells().dead.as_str());
        if live == "o" && ["·", "."].contains(&dead) {
            return Score::Pass;
        }
        Score::from(reply.failure(
            "A live cell is a small o, and a dead one is · or a full stop.",
            &format!("Live cells are shown as {live} and dead ones as {dead}."),
            "Change the two characters where the board is printed.",
        ))
    }))
}

/// Any text that stands still could be read as a still life, so presets that change are trusted more.
fn best_read(presets: &[Preset]) -> impl Iterator<Item = &Preset> {
    let changes = |preset: &Preset| preset.repeats() < preset.verdict.boards().len() as u64;
    let any_changes = presets.iter().any(changes);
    presets.iter().filter(move |preset| changes(preset) || !any_changes)
}

/// Each preset was marked under the edges that fit it best, but one kind has to fit them all.
pub fn rules(trials: Trials, presets: &[Preset]) -> Score {
    let task = &trials.brief.task;
    if let Some(wrong) = presets.iter().find(|preset| !preset.verdict.is_right())
        && let Ok(verdict) = wrong.reply.mark(task)
    {
        return steps(&wrong.reply, verdict);
    }
    let mut first_failure = None;
    for task in task.for_each_kind_of_edge() {
        let mut scores = presets
            .iter()
            .filter_map(|Preset { reply, .. }| Some(steps(reply, reply.mark(&task).ok()?)));
        match scores.find(Score::is_fail) {
            Some(failure) => first_failure = first_failure.or(Some(failure)),
            None => return Score::Pass,
        }
    }
    Score::worst(first_failure)
}

/// The mistakes that no preset could have shown.
pub fn unseen(presets: &[Preset]) -> Vec<&'static str> {
    let mut mistakes = presets[0].verdict.unseen.clone();
    mistakes.retain(|mistake| presets.iter().all(|preset| preset.verdict.unseen.contains(mistake)));
    mistakes
}

/// Passes on what `life check` says of one output.
pub fn steps(reply: &Reply, verdict: Verdict) -> Score {
    if verdict.is_right() {
        return Score::Pass;
    }
    let mistakes = verdict.findings.iter().map(|finding| finding.name).collect();
    let report = Report::new(Path::new("The run"), Ok(verdict)).full();
    let failure = reply.failure(
        "Each board follows from the one before by the rules.",
        "A board does not.",
        "Work out the first wrong cell by hand, and follow the program as it counts that cell's neighbours.",
    );
    Score::from(Failure { mistakes, quote: report.lines().map(str::to_owned).collect(), ..failure })
}
