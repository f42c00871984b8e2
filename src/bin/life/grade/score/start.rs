//! Whether a program starts at all, and the reasons to give when it shows no run that can be marked.

use crate::grade::outcome::{Failure, Note, Remedy, Score, shortened};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::marker::Marker;
use crate::grade::play::menu::{OtherEntry, TriedMenu};
use crate::grade::play::reply::{ExtraKey, Reply};
use crate::marking::Unreadable;
use crate::text::listed;

/// A longer output may be boards, even if no line of it looks like a row.
const MOST_LINES_OF_WORDS: usize = 30;

/// The second half of `builds`. Once a key was typed or a board shown, the program has started.
pub fn starts(reply: &Reply, marker: &Marker) -> Score {
    let is_untouched = reply.typed.is_empty() && reply.extra_keys == 0;
    if !reply.ending.is_death() || !is_untouched || reply.shows_a_board(marker) {
        return Score::Pass;
    }
    let advice = match &reply.ending {
        ReplyEnd::Crashed { cause, .. } if cause.contains("more than") => {
            "Look for a loop that takes more and more, and never ends."
        }
        _ => "Run it as the assignment says, in a folder that has only the files that you hand in.",
    };
    let failure = Failure {
        remedy: Some(Remedy::Arguments),
        ..reply.bad_ending("The program starts.", " at its start", advice)
    };
    Score::from(failure).unless(reply.outside_cause())
}

/// Why no step of a reply could be marked.
pub fn no_steps(reply: &Reply, cause: &Unreadable) -> Note {
    if reply.ending.is_death()
        && let Some(why) = reply.outside_cause()
    {
        return why;
    }
    let (finding, mut remedy) = what_was_shown(reply, cause);
    let has_boards = matches!(remedy, Remedy::Start | Remedy::ByHand);
    if !has_boards && reply.had_asked() {
        let ran_out = reply.last_key.is_some_and(|(key, _)| key == ExtraKey::EndOfInput);
        if let Some(why) = reply.unanswered().filter(|_| ran_out) {
            return why;
        }
        if reply.may_be_reading() {
            remedy = Remedy::Answers;
        }
    }
    Note::new(format!("{finding} {}", how_it_ended(reply))).with(remedy)
}

fn what_was_shown(reply: &Reply, cause: &Unreadable) -> (String, Remedy) {
    if reply.output.is_empty() && reply.has_exited() {
        return ("Nothing was printed.".to_owned(), Remedy::Driver);
    }
    // Marking can take a few words for a tiny board, and its cause would then mislead.
    let text = reply.text();
    let is_only_words = !text.may_have_a_board() && text.lines.len() < MOST_LINES_OF_WORDS;
    match if is_only_words { &Unreadable::NoBoards } else { cause } {
        Unreadable::Empty | Unreadable::NoBoards => {
            ("No board with a live cell was shown.".to_owned(), Remedy::Arguments)
        }
        Unreadable::NoStep => (
            "No step was seen, which takes two boards with live and dead cells.".to_owned(),
            Remedy::Seed,
        ),
        Unreadable::OtherSize { found, wanted } => {
            (format!("The board is {found}, and not {wanted}."), Remedy::Start)
        }
        _ => {
            let advice = "Print each board whole, with a character for each dead cell, and a line between boards.";
            (format!("The boards could not be read: {}. {advice}", cause.finding()), Remedy::ByHand)
        }
    }
}

/// Why some entry's boards could not be read, if there is such an entry.
pub fn unreadable(menu: &TriedMenu) -> Option<Note> {
    menu.others.iter().find_map(|it| Some(no_steps(&it.reply, it.unreadable.as_ref()?)))
}

/// Why no entry of the menu played a run. The reason is taken from the first entry that has one.
pub fn no_preset(menu: &Reply, choices: &[u8], others: &[OtherEntry]) -> Note {
    let finding = match choices {
        // There may have been a menu before that Enter, so we do not say that there was none.
        [] if menu.extra_keys > 0 => {
            "Enter was pressed at what looked like a pause. No menu or run came after it."
                .to_owned()
        }
        [] => "No menu with numbers from 1 to 9 was shown, and no run.".to_owned(),
        _ => format!("No run was seen after typing {}.", listed(choices, "or")),
    };
    let replies = || others.iter().map(|other| &other.reply);
    if let Some(why) = replies().find_map(Reply::outside_cause) {
        return Note { text: format!("{finding} {}", why.text), ..why };
    }
    let Some(reply) = replies().find(|reply| reply.waits()).or(replies().next()) else {
        return Note::new(finding);
    };
    let is_back_at_menu = !choices.is_empty() && reply.ends_like(menu);
    let remedy = match reply.ending {
        // More answers would not help a program that is back at its menu, or past its run.
        _ if reply.may_be_reading() && (is_back_at_menu || reply.text().rows() > 0) => {
            Remedy::ByHand
        }
        _ if reply.may_be_reading() && reply.had_asked() => Remedy::Answers,
        ReplyEnd::Silent | ReplyEnd::Endless => Remedy::ByHand,
        _ => Remedy::Arguments,
    };
    Note::new(format!("{finding} {}", how_it_ended(reply))).with(remedy)
}

fn how_it_ended(reply: &Reply) -> String {
    let words = reply.last_text().last_sentence().map(str::to_owned).or(reply.words_before_key());
    match (&reply.ending, words) {
        (ReplyEnd::Enough, _) => "The program went on and on.".to_owned(),
        (ending @ ReplyEnd::Crashed { .. }, _) | (ending, None) => {
            format!("The program {ending}.{}", reply.exception())
        }
        (ending, Some(words)) => format!("The program {ending} after \"{}\".", shortened(&words)),
    }
}
