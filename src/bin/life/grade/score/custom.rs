//! Tests a program that was written for another course's assignment. We know nothing of what was
//! asked, so only `builds`, `rules` and `edges` are scored.

use std::io;

use life::Board;

use super::steps::{self, Played};
use super::{start, stops};
use crate::grade::outcome::{Grade, Item, Note, Remedy, Score};
use crate::grade::play::marker::{Marked, Marker};
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::Trials;
use crate::marking::{Task, Unreadable, Verdict};

pub fn test(trials: Trials, answers: &[String]) -> io::Result<Grade> {
    let marker = trials.marker;
    let reply = trials.answer_all(answers)?;
    let builds = start::starts(&reply, marker);
    if !builds.is_pass() {
        return Ok(Grade::not_built(builds));
    }
    let crash = |expected, when| reply.bad_ending(expected, when, stops::crash_advice(&reply));
    let mut grade = Grade::not_built(builds);
    match mark(&reply, marker) {
        Ok(verdict) => {
            steps::score(&mut grade, &[Played { reply: &reply, verdict: &verdict }], None, trials);
            grade.remarks.extend(reply.outside_cause().filter(|_| reply.ending.is_death()));
            grade.remarks.extend(only_a_later_board(&verdict));
        }
        Err(cause) if reply.is_a_crash() && shows_only_the_seed(&reply, &cause, marker) => {
            let failure = crash("The program steps the seed.", " before its first step");
            grade.set(Item::Rules, failure.into());
            grade.set(Item::Edges, Score::untested("No step was shown. Fix the crash first."));
            return Ok(grade);
        }
        Err(cause) => {
            let why = start::no_steps(&reply, &cause);
            grade.set(Item::Rules, Score::Untested(why.clone()));
            grade.set(Item::Edges, Score::Untested(why));
        }
    }
    grade.crash = reply.is_a_crash().then(|| crash("The program does not crash.", ""));
    Ok(grade)
}

/// If a seed was given, any other board would have been marked as a step from it.
fn shows_only_the_seed(reply: &Reply, cause: &Unreadable, marker: &Marker) -> bool {
    matches!(cause, Unreadable::NoStep)
        && !marker.task.seeds.is_empty()
        && reply.shows_a_board(marker)
}

/// If the boards have another size than the seed, they are marked again without it. A wrong step is
/// wrong on any board. Right steps count only if they start from the seed's cells.
fn mark(reply: &Reply, marker: &Marker) -> Marked {
    let task = &marker.task;
    let marked = reply.mark(marker);
    let is_other_size =
        marked.as_ref().is_err_and(|it| matches!(**it, Unreadable::OtherSize { .. }));
    if task.seeds.is_empty() || !is_other_size {
        return marked;
    }
    let is_a_seed =
        |board: &Board| task.seeds.iter().any(|it| it.board.cropped() == board.cropped());
    match reply.mark(&Marker::new(Task { seeds: Vec::new(), size: None, ..task.clone() })) {
        Ok(run) if !run.is_right() || is_a_seed(run.boards()[0]) => Ok(run),
        _ => marked,
    }
}

/// Nothing tells `grade` how many generations were asked for, so the teacher has to compare.
fn only_a_later_board(run: &Verdict) -> Option<Note> {
    let generation = run.last_generation();
    let is_one_step = run.boards().len() == 2;
    let text = format!("The last board is generation {generation}, and none before it was shown.");
    (is_one_step && generation > 1 && run.is_right()).then(|| Note::new(text).with(Remedy::Count))
}
