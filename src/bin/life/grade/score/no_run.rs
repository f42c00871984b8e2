//! Scores a program whose menu led to no run.
//!
//! Usually we cannot tell why. It may want answers that we do not know, so its items are untested.
//! Only three things are held against it: a crash, a menu that refuses all its own numbers, and
//! runs that are over before their first step.

use std::io;

use super::evidence::Evidence;
use super::{start, stops};
use crate::grade::outcome::{Failure, Grade, Item, Note};
use crate::grade::play::cross_check::{is_refused, is_run_over, offers_the_same_numbers};
use crate::grade::play::menu::{OtherEntry, TriedMenu};
use crate::grade::play::question::is_mentioned;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::Trials;

/// `choices` are the numbers that were typed after the `opening`.
pub fn test(
    trials: Trials,
    opening: &Reply,
    menu: &TriedMenu,
    choices: &[u8],
) -> io::Result<Grade> {
    let crashes = Evidence::of(stops::crashes(menu)).score();
    let (item, score, reason) = if crashes.is_fail() {
        (Item::Limit, crashes, "No run got past its first step. Fix the crash first.")
    } else if let Some(failure) = refuses_every_entry(trials, opening, menu)? {
        (Item::NumbersOnly, failure.into(), "The menu has to take one of its numbers first.")
    } else if let Some(failure) = takes_no_step(trials, opening, menu)? {
        (Item::Limit, failure.into(), "A run has to show its generations first.")
    } else {
        let why = start::unreadable(menu);
        return Ok(Grade::untested(why.unwrap_or(start::no_preset(
            opening,
            choices,
            &menu.others,
        ))));
    };
    let mut grade = Grade::untested(start::unreadable(menu).unwrap_or(Note::new(reason)));
    grade.set(item, score);
    Ok(grade)
}

/// Every number got the very same reply, which asks for those numbers again. A menu that mentions 0
/// is spared, because 0 may be what starts its run.
fn refuses_every_entry(
    trials: Trials,
    opening: &Reply,
    menu: &TriedMenu,
) -> io::Result<Option<Failure>> {
    let Some(OtherEntry { reply, .. }) = menu.others.first() else { return Ok(None) };
    let are_alike = menu.others.iter().all(|other| other.reply.output == reply.output);
    let has_a_zero = is_mentioned(0, &opening.last_text().lines);
    if !are_alike || has_a_zero || !offers_the_same_numbers(reply, opening) {
        return Ok(None);
    }
    // A reply in other words than the menu's could be a second menu, with as many entries.
    let refuses = reply.ends_like(opening) || is_refused(trials, 1)?;
    Ok(refuses.then(|| {
        reply.failure(
            "The menu takes each number that it offers.",
            "The menu refuses every one of its numbers, and asks again.",
            "Check the test that decides whether an answer is good.",
        )
    }))
}

/// The first preset showed one board, and was over.
fn takes_no_step(trials: Trials, opening: &Reply, menu: &TriedMenu) -> io::Result<Option<Failure>> {
    let Some(first) = menu.others.first().filter(|_| opening.offers(1)) else { return Ok(None) };
    let reply = &first.reply;
    let has_one_board = reply.text().rows() == trials.assignment.size.height;
    let is_over = has_one_board && is_run_over(trials, 1, reply)?;
    Ok(is_over.then(|| {
        reply.failure(
            "A run shows each generation in turn.",
            "The run showed a single board, and was over.",
            "Inside the loop over the generations, make the next board and then show it.",
        )
    }))
}
