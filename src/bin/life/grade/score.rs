//! The order of the trials, and the items that they decide. Each item is a function of its own
//! name.

mod animation;
mod answers;
mod blame;
mod boards;
mod stops;

use std::io;

use life::Board;

use crate::grade::outcome::{Failure, Grade, Item, Note, Remedy, Score, shortened};
use crate::grade::parallel::concurrently;
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::menu::{OtherEntry, TriedMenu};
use crate::grade::play::preset::Preset;
use crate::grade::play::reply::{Nudge, Reply};
use crate::grade::play::trial::Trials;
use crate::marking::{Task, Unreadable, Verdict};
use crate::text::listed;

/// A longer output may be boards, even if no line of it looks like a row.
const MOST_LINES_OF_WORDS: usize = 30;

/// An item that needs trials of its own.
type Later<'a> = (Item, &'a (dyn Fn() -> io::Result<Score> + Sync));

/// Only `builds` and `rules` are tested, since nothing else is known of what was asked.
pub fn test_other_assignment(trials: Trials, answers: &[String]) -> io::Result<Grade> {
    let (reply, task) = (trials.answer_all(answers)?, &trials.brief.task);
    let builds = starts(&reply, task);
    if !builds.is_pass() {
        return Ok(Grade::not_built(builds));
    }
    let crash = reply
        .is_a_crash()
        .then(|| reply.bad_ending("The program does not crash.", "", stops::crash_advice(&reply)));
    let grade = match reply.mark(task).or_else(|cause| on_its_own_board(&reply, task, cause)) {
        Ok(verdict) => {
            let tested = [(Item::Builds, builds), (Item::Rules, boards::steps(&reply, &verdict))];
            let excuse = reply.excuse().filter(|_| reply.ending.is_death());
            let remarks = excuse.into_iter().chain(only_a_later_board(&verdict)).collect();
            boards::with_unseen(Grade { remarks, ..Grade::new(tested, Note::new("")) }, &[&verdict])
        }
        Err(cause) => Grade::new([(Item::Builds, builds)], no_steps(&reply, &cause)),
    };
    Ok(Grade { crash, ..grade })
}

/// Nothing tells `grade` how many generations were asked for, so the teacher has to compare.
fn only_a_later_board(run: &Verdict) -> Option<Note> {
    let (generation, is_one_step) = (run.last_generation(), run.boards().len() == 2);
    let text = format!("The last board is generation {generation}, and none before it was shown.");
    (is_one_step && generation > 1 && run.is_right()).then(|| Note::new(text).with(Remedy::Count))
}

/// A board of another size than the seed's still has steps. Wrong ones are wrong on any board, and
/// right ones count if they start from the seed's cells.
fn on_its_own_board(reply: &Reply, task: &Task, cause: Unreadable) -> Result<Verdict, Unreadable> {
    let is_other_size = matches!(cause, Unreadable::OtherSize { .. }) && !task.seeds.is_empty();
    let own =
        is_other_size.then(|| reply.mark(&Task { seeds: Vec::new(), size: None, ..task.clone() }));
    let is_a_seed =
        |board: &Board| task.seeds.iter().any(|it| it.board.cropped() == board.cropped());
    own.and_then(Result::ok)
        .filter(|run| !run.is_right() || is_a_seed(run.boards()[0]))
        .ok_or(cause)
}

pub fn test_assignment(trials: Trials) -> io::Result<Grade> {
    let opening = trials.start()?.opening;
    let builds = starts(&opening, &trials.brief.task);
    if !builds.is_pass() {
        return Ok(Grade::not_built(builds));
    }
    let choices = match (opening.is_held_back(), opening.waits()) {
        // On Windows the menu may not have come through the pipe yet, so every number is tried.
        (true, _) => (1..=9).collect(),
        (false, true) => opening.last_text().choices(),
        (false, false) => Vec::new(),
    };
    let menu = TriedMenu::of(trials, &opening, &choices)?;
    let (presets, mut tested) = (&menu.presets, vec![(Item::Builds, builds)]);
    let doubt =
        menu.others.iter().find_map(|it| Some(no_steps(&it.reply, it.unreadable.as_ref()?)));
    if presets.is_empty() {
        let crash = stops::crashes(&menu).filter(Score::is_fail);
        let hidden = crash
            .as_ref()
            .map(|_| Note::new("No run got past its first step. Mend the crash first."));
        let why = doubt.or(hidden).unwrap_or_else(|| no_preset(&choices, &menu.others));
        tested.extend(crash.map(|crash| (Item::Limit, crash)));
        return Ok(Grade::new(tested, why));
    }

    let rules = Score::worst(
        [boards::rules(trials, presets)].into_iter().chain(doubt.map(Score::Untested)),
    );
    let limit =
        Score::worst(stops::crashes(&menu).into_iter().chain([stops::limit(presets, &rules)]));
    tested.extend([
        (Item::Size, boards::size(presets, trials.brief.size)),
        (Item::Symbols, boards::symbols(presets)),
        (Item::Limit, limit),
        (Item::Repeats, stops::repeats(presets, &rules)),
        (Item::Rules, rules),
    ]);
    let why_not = if opening.is_held_back() {
        Note::new("On Windows, this shows only if the program flushes its output.")
            .with(Remedy::ByHand)
    } else {
        tested.extend(play_again(trials, presets)?);
        Note::new("The program plays without a menu. Start with one that offers presets by number.")
    };
    let deaths = menu.deaths.iter().filter_map(|(reply, _)| reply.excuse());
    let grade = Grade { remarks: deaths.collect(), ..Grade::new(tested, why_not) };
    Ok(boards::with_unseen(grade, &Vec::from_iter(presets.iter().map(|preset| &preset.verdict))))
}

/// The items that play a preset once more. They do so at the same time, since they mostly wait.
fn play_again(trials: Trials, presets: &[Preset]) -> io::Result<Vec<(Item, Score)>> {
    let later: [Later; 4] = [
        (Item::Animation, &|| animation::animation(trials, presets)),
        (Item::NumbersOnly, &|| answers::numbers_only(trials, presets)),
        (Item::Replay, &|| answers::replay(trials, presets)),
        (Item::Exit, &|| Ok(answers::exit(presets))),
    ];
    let later = if presets[0].choice.is_some() { &later[..] } else { &later[..1] };
    concurrently(later, later.len(), |(item, test)| Ok((*item, test()?))).into_iter().collect()
}

/// The second half of `builds`. Once a key was typed or a board shown, the program has started.
fn starts(reply: &Reply, task: &Task) -> Score {
    let is_untouched = reply.typed.is_empty() && reply.nudges == 0;
    if !reply.ending.is_death() || !is_untouched || reply.shows_a_board(task) {
        return Score::Pass;
    }
    let advice = "Run it with no arguments, in a folder that has only the files that you hand in.";
    let failure = Failure {
        remedy: Some(Remedy::Arguments),
        ..reply.bad_ending("The program starts.", "", advice)
    };
    Score::from(failure).unless(reply.excuse())
}

/// Why no step of a reply could be marked.
fn no_steps(reply: &Reply, cause: &Unreadable) -> Note {
    let was_asked = reply.words_before_nudge().is_some();
    let ran_out =
        reply.last_nudge.is_some_and(|(nudge, _)| nudge == Nudge::EndOfInput && was_asked);
    // Marking can take a few words for a tiny board, and its cause would then mislead.
    let text = reply.text();
    let is_words_alone = !text.has_cells_alone() && text.lines.len() < MOST_LINES_OF_WORDS;
    let (finding, remedy) = match if is_words_alone { &Unreadable::NoBoards } else { cause } {
        _ if reply.output.is_empty() && reply.has_exited() => {
            ("Nothing was printed.".to_owned(), Remedy::Driver)
        }
        Unreadable::Empty | Unreadable::NoBoards => {
            ("No board with a live cell was shown.".to_owned(), Remedy::Arguments)
        }
        Unreadable::NoStep => {
            ("Only one board was shown, and a step takes two.".to_owned(), Remedy::Seed)
        }
        Unreadable::OtherSize { found, wanted } => {
            (format!("The board is {found}, and not {wanted}."), Remedy::Start)
        }
        _ => {
            let advice = "Print each board whole, with a character for each dead cell, and a line between boards.";
            (format!("The boards could not be read: {}. {advice}", cause.finding()), Remedy::ByHand)
        }
    };
    let has_boards = remedy == Remedy::Start || remedy == Remedy::ByHand;
    let excuse = if reply.ending.is_death() { reply.excuse() } else { None };
    let unanswered = reply.unanswered().filter(|_| ran_out && !has_boards);
    let remedy = if reply.may_be_reading() && !has_boards { Remedy::Answers } else { remedy };
    excuse
        .or(unanswered)
        .unwrap_or_else(|| Note::new(format!("{finding} {}", how_it_ended(reply))).with(remedy))
}

/// Why nothing but the start could be tested. The first entry that has a reason gives it.
fn no_preset(choices: &[u8], others: &[OtherEntry]) -> Note {
    let finding = match choices {
        [] => "No menu with numbers from 1 to 9 was shown, and no run.".to_owned(),
        _ => format!("No run was seen after typing {}.", listed(choices, "or")),
    };
    let mut replies = others.iter().map(|other| &other.reply);
    let reason = replies.clone().find_map(|reply| reply.excuse()).or_else(|| {
        let reply = replies.clone().find(|reply| reply.waits()).or(replies.next())?;
        let remedy = match reply.ending {
            _ if reply.may_be_reading() => Remedy::Answers,
            ReplyEnd::Silent | ReplyEnd::Endless => Remedy::ByHand,
            _ => Remedy::Arguments,
        };
        Some(Note::new(how_it_ended(reply)).with(remedy))
    });
    let Note { text, remedy } = reason.unwrap_or(Note::new(""));
    Note { text: format!("{finding} {text}"), remedy }
}

fn how_it_ended(reply: &Reply) -> String {
    let words = reply.last_text().last_sentence().map(str::to_owned).or(reply.words_before_nudge());
    match (&reply.ending, words) {
        (ReplyEnd::Enough, _) => "The program went on and on.".to_owned(),
        (ending @ ReplyEnd::Crashed { .. }, _) | (ending, None) => {
            format!("The program {ending}.{}", reply.exception())
        }
        (ending, Some(words)) => format!("The program {ending} after \"{}\".", shortened(&words)),
    }
}
