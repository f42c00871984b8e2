//! The items that the boards decide: `size`, `symbols` and `rules`.

use life::{Area, Board, Size};

use crate::grade::outcome::{Failure, Grade, Note, Remedy, Score};
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::{PAST_THE_LIMIT, Trials};
use crate::marking::{Verdict, WRONG_SIZE, report};

pub fn size(presets: &[Preset], wanted: Size) -> Score {
    Score::worst(best_read(presets).map(|Preset { reply, verdict, guess, .. }| {
        if verdict.size() == wanted {
            return Score::Pass;
        }
        let failure = reply.failure(
            &format!("The board is {wanted}."),
            &format!("It is {}.", verdict.size()),
            "Check the size of the array, and the bounds of the loops that print it.",
        );
        let life = verdict.boards().into_iter().filter_map(Board::live_area).reduce(Area::union);
        let is_too_large = life.is_some_and(|life| !wanted.holds(life.size()));
        let blanks =
            Note::new("Blank cells hide where the board ends. Show the dead ones as dots.");
        let blanks =
            (verdict.cells().has_blanks && !is_too_large).then_some(blanks.with(Remedy::ByHand));
        Score::from(Failure { mistakes: vec![WRONG_SIZE], ..failure })
            .unless(blanks.or(guess.clone()))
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
            &format!("It shows {live} for a live cell, and {dead} for a dead one."),
            "Change the two characters where the board is printed.",
        ))
    }))
}

/// Any text that stands still could be read as a still life, so presets that change are trusted
/// more.
fn best_read(presets: &[Preset]) -> impl Iterator<Item = &Preset> {
    let changes = |preset: &Preset| preset.repeats() < preset.verdict.boards().len() as u64;
    let any_changes = presets.iter().any(changes);
    presets.iter().filter(move |preset| changes(preset) || !any_changes)
}

/// Each preset was marked under the edges that fit it best, but one kind has to fit them all.
pub fn rules(trials: Trials, presets: &[Preset]) -> Score {
    let alone = Score::worst(presets.iter().map(|preset| steps(&preset.reply, &preset.verdict)));
    if !alone.is_pass() {
        return alone;
    }
    let mut first_failure = None;
    for task in trials.brief.task.for_each_kind_of_edge() {
        let mut scores =
            presets.iter().filter_map(|it| Some(steps(&it.reply, &it.reply.mark(&task).ok()?)));
        match scores.find(Score::is_fail) {
            Some(failure) => first_failure = first_failure.or(Some(failure)),
            None => return Score::Pass,
        }
    }
    Score::worst(first_failure)
}

/// Adds what none of a program's runs could have shown.
pub fn with_unseen(grade: Grade, runs: &[&Verdict]) -> Grade {
    let mut unseen = runs[0].unseen.clone();
    unseen.retain(|mistake| runs.iter().all(|run| run.unseen.contains(mistake)));
    Grade { unseen, has_tried_edges: runs.iter().any(|run| run.reaches_an_edge()), ..grade }
}

/// The score for the steps of one output.
pub fn steps(reply: &Reply, verdict: &Verdict) -> Score {
    // How far past its limit an endless run gets depends on the machine, so that part does not
    // count.
    let is_too_late = |generation| reply.is_cut_short() && generation > PAST_THE_LIMIT as u64;
    if verdict.wrong_step.as_ref().is_none_or(|step| is_too_late(step.generation)) {
        return Score::Pass;
    } else if verdict.only_misses_the_seed() {
        let why = "The steps are right, but the run does not start from the seed that was given. Check how the program reads and places it.";
        return Score::Untested(Note::new(why).with(Remedy::Start));
    }
    let failure = reply.failure(
        "Each board follows from the one before by the rules.",
        "A board does not.",
        "Work out the first wrong cell by hand, and follow the program as it counts that cell's neighbours.",
    );
    let mistakes = verdict.findings.iter().map(|finding| finding.name).collect();
    let quote = report::for_student(verdict).lines().map(str::to_owned).collect();
    Score::from(Failure { mistakes, quote, ..failure })
}
