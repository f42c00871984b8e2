//! Extra trials that settle what a reply meant, where its words alone leave that open.

use std::io;

use crate::grade::play::reply::Reply;
use crate::grade::play::trial::Trials;

/// Whether the menu refuses a number. A refusal can have any words, so we type 99 first, and see
/// whether the number gets the very same reply.
pub fn is_refused(trials: Trials, number: u8) -> io::Result<bool> {
    let mut trial = trials.start()?;
    let refusal = trial.answer("99");
    let words = refusal.text().lines;
    if !refusal.may_be_reading() || words.is_empty() {
        return Ok(false);
    }
    let reply = trial.answer(&number.to_string());
    Ok(reply.may_be_reading() && reply.text().lines == words)
}

/// Whether the run of a menu's entry is over at the question that ends its `reply`. After only a
/// few boards, the question could be about going on. So we check that 1 gives the menu, and that 2
/// ends the program.
pub fn is_run_over(trials: Trials, entry: u8, reply: &Reply) -> io::Result<bool> {
    let question = reply.last_text();
    let asks = reply.waits() && reply.extra_keys == 0 && question.asks_for_a_number();
    if !asks || question.entries() != [1, 2] {
        return Ok(false);
    }
    Ok(one_gives_the_menu(trials, entry)? && two_ends_the_program(trials, entry)?)
}

fn one_gives_the_menu(trials: Trials, entry: u8) -> io::Result<bool> {
    let Some((mut trial, _)) = trials.play_to_question(entry)? else { return Ok(false) };
    let reply = trial.say_yes();
    Ok(offers_the_same_numbers(&reply, &trial.opening) && reply.ends_like(&trial.opening))
}

fn two_ends_the_program(trials: Trials, entry: u8) -> io::Result<bool> {
    let Some((mut trial, _)) = trials.play_to_question(entry)? else { return Ok(false) };
    let reply = trial.answer("2");
    Ok(reply.has_exited() && reply.text().rows() == 0)
}

/// Whether a reply shows no board, and asks for one of the menu's own numbers.
pub fn offers_the_same_numbers(reply: &Reply, opening: &Reply) -> bool {
    let text = reply.last_text();
    let menu = opening.last_text();
    let is_bare = reply.waits() && reply.extra_keys == 0 && text.rows() <= menu.rows();
    is_bare && menu.entries().len() > 1 && text.entries() == menu.entries()
}
