//! Scores a program whose menu led to no run.
//!
//! Usually we cannot tell why. It may want answers that we do not know, so its items are untested.
//! Only three things are held against it: a crash, a menu that refuses all its own numbers, and
//! runs that are over before their first step.

use std::io;

use super::evidence::Evidence;
use super::{start, stops};
use crate::grade::outcome::{Failure, Grade, Item, Note};
use crate::grade::play::menu::TriedMenu;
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
    } else if let Some(failure) = refuses_every_entry(opening, menu) {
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

/// Every number got the very same reply, which is the menu again. A menu that mentions 0 is
/// spared, because 0 may be what starts its run.
fn refuses_every_entry(opening: &Reply, menu: &TriedMenu) -> Option<Failure> {
    let first = &menu.others.first()?.reply;
    let are_alike = menu.others.iter().all(|other| other.reply.output == first.output);
    let has_a_zero = is_mentioned(0, &opening.last_text().lines);
    (are_alike && is_the_menu_again(first, opening) && !has_a_zero).then(|| {
        first.failure(
            "The menu takes each number that it offers.",
            "The menu refuses every one of its numbers, and asks again.",
            "Check the test that decides whether an answer is good.",
        )
    })
}

/// The first preset showed one board, and then asked for 1 or 2. That question could be about
/// starting the run, so we check that 1 gives the menu and that 2 ends the program.
fn takes_no_step(trials: Trials, opening: &Reply, menu: &TriedMenu) -> io::Result<Option<Failure>> {
    let Some(first) = menu.others.first().filter(|_| opening.offers(1)) else { return Ok(None) };
    let reply = &first.reply;
    let has_one_board = reply.text().rows() == trials.assignment.size.height;
    let asks = reply.waits() && reply.extra_keys == 0 && reply.last_text().asks_for_a_number();
    let offers_two = reply.last_text().entries() == [1, 2];
    if !has_one_board || !asks || !offers_two {
        return Ok(None);
    }
    let mut trial = trials.start()?;
    trial.play(1, 1);
    let goes_back = is_the_menu_again(&trial.say_yes(), opening);
    let mut trial = trials.start()?;
    trial.play(1, 1);
    let ends = trial.answer("2");
    let is_over = goes_back && ends.has_exited() && ends.text().rows() == 0;
    Ok(is_over.then(|| {
        reply.failure(
            "A run shows each generation in turn.",
            "The run showed a single board, and was over.",
            "Inside the loop over the generations, make the next board and then show it.",
        )
    }))
}

fn is_the_menu_again(reply: &Reply, opening: &Reply) -> bool {
    let text = reply.last_text();
    let menu = opening.last_text();
    let is_bare = reply.waits() && reply.extra_keys == 0 && text.rows() <= menu.rows();
    is_bare
        && menu.entries().len() > 1
        && text.entries() == menu.entries()
        && text.last(2) == menu.last(2)
}
