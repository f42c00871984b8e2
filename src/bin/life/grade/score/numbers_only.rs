//! The item `numbers-only`: both questions refuse a bad answer, and then still take a good one.

use std::io;

use super::after_run::{self, NO_FINISHED_RUN, number_of, quickest};
use super::evidence::Evidence;
use crate::grade::outcome::{Note, Remedy, Score};
use crate::grade::parallel::concurrently;
use crate::grade::play::cross_check::is_refused;
use crate::grade::play::preset::Preset;
use crate::grade::play::question::is_mentioned;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::{Trial, Trials};
use crate::grade::source::Language;

#[derive(Clone, Copy)]
enum Place {
    Menu,
    AfterRun,
}

pub fn numbers_only(trials: Trials, presets: &[Preset]) -> io::Result<Score> {
    let opening = trials.start()?.opening.clone();
    let menu = opening.last_text();
    let preset = quickest(presets);
    let asking = preset.filter(|preset| preset.asks_to_replay);
    let mut cases = Vec::new();
    for bad in bad_answers(&menu.lines) {
        cases.push((Place::Menu, preset.unwrap_or(&presets[0]), bad));
    }
    if let Some(preset) = asking {
        for bad in bad_answers(preset.reply.last_text().last_words()) {
            cases.push((Place::AfterRun, preset, bad));
        }
    }
    let can_exit = after_run::exit(presets).is_pass();
    let results = concurrently(&cases, cases.len(), |(place, preset, bad)| match place {
        Place::Menu => at_menu(trials, preset, bad),
        Place::AfterRun => after_a_run(trials, preset, bad, can_exit),
    });
    let results: Vec<Option<Score>> = results.into_iter().collect::<io::Result<_>>()?;
    let refused = refused_entry(trials, &opening, presets)?.map(Score::Untested);
    Ok(Evidence::of(results.into_iter().flatten().chain(refused))
        .needs(preset.is_some(), Note::new(NO_FINISHED_RUN))
        .needs(asking.is_some(), after_run::why_no_question(preset))
        .score())
}

/// A menu should not refuse a number that it offers. That is only a doubt, and no failure, because
/// the number may belong to some other text above the menu.
fn refused_entry(trials: Trials, opening: &Reply, presets: &[Preset]) -> io::Result<Option<Note>> {
    let menu = opening.last_text();
    if menu.numbered_lists() > 1 {
        return Ok(None);
    }
    for number in menu.entries() {
        let plays = presets.iter().any(|preset| preset.choice == Some(number));
        if !plays && is_refused(trials, number)? {
            let text = format!(
                "The menu seems to offer {number}, but answers it just as it answers 99. Check the \
                 lowest and the highest number that it takes."
            );
            return Ok(Some(Note::new(text).with(Remedy::ByHand)));
        }
    }
    Ok(None)
}

/// The answers that a question has to refuse: two that are no numbers, a number that is far too
/// large, and those just outside its range. A number that it mentions is left out.
fn bad_answers(question: &[String]) -> Vec<String> {
    let is_bad = |number: &u8| !is_mentioned(*number, question);
    let mut numbers: Vec<u8> = [99, 0].into_iter().filter(is_bad).collect();
    // The question after a run takes 2, even if it mentions only 1. So the search starts at 3.
    numbers.extend((3..99).find(is_bad));
    let mut answers = vec!["abc".to_owned(), "?".to_owned()];
    answers.extend(numbers.iter().map(u8::to_string));
    if !question.iter().any(|line| offers_minus_one(line)) {
        answers.push("-1".to_owned());
    }
    answers
}

fn offers_minus_one(line: &str) -> bool {
    let mut before = line.match_indices("-1").map(|(index, _)| &line[..index]);
    before.any(|text| !text.ends_with(|character: char| character.is_ascii_digit()))
}

/// A program that acts on each key by itself rightly takes the 1 of `-1`, or a 9 of `99`.
fn has_a_good_key(bad: &str, question: &Reply, trial: &Trial) -> bool {
    let choices = question.last_text().choices();
    let is_good = |digit: u32| digit == 1 || choices.contains(&(digit as u8));
    trial.conversation.takes_single_keys()
        && bad.len() > 1
        && bad.chars().filter_map(|key| key.to_digit(10)).any(is_good)
}

/// Returns `None` if this answer cannot be tried.
fn at_menu(trials: Trials, preset: &Preset, bad: &str) -> io::Result<Option<Score>> {
    let mut trial = trials.start()?;
    if has_a_good_key(bad, &trial.opening, &trial) {
        return Ok(None);
    }
    let number = number_of(preset);
    let refusal = trial.answer(bad);
    let expected = format!("The menu refuses {bad}, and then takes {number}.");
    let score = recovers(trials, bad, &refusal, &expected, || {
        let reply = trial.play(number, 1);
        (reply.mark(trials.marker).is_ok(), reply)
    });
    Ok(Some(score.unless(preset.guess.clone().filter(|_| preset.reply.skipped_question.is_none()))))
}

fn after_a_run(
    trials: Trials,
    preset: &Preset,
    bad: &str,
    can_exit: bool,
) -> io::Result<Option<Score>> {
    let Some((mut trial, question)) = trials.play_to_question(number_of(preset))? else {
        return Ok(Some(after_run::unsteady()));
    };
    if has_a_good_key(bad, &question, &trial) {
        return Ok(None);
    }
    let refusal = trial.answer(bad);
    let expected = format!("The question after a run refuses {bad}, and then takes 2.");
    if can_exit || refusal.is_a_crash() {
        return Ok(Some(recovers(trials, bad, &refusal, &expected, || {
            let reply = trial.say_no(&question);
            (reply.has_exited(), reply)
        })));
    }
    // Since 2 does not work anyway, 1 has to show that the question is still open.
    let is_open = refusal.waits() && trial.say_yes().waits();
    let needs_exit = Score::untested("The question after a run has to take 2 first.");
    Ok(Some(if is_open { Score::Pass } else { needs_exit }))
}

/// Judges the reply to a bad answer. `good_answer` types a good one, and returns whether it worked,
/// with the reply.
fn recovers(
    trials: Trials,
    bad: &str,
    refusal: &Reply,
    expected: &str,
    mut good_answer: impl FnMut() -> (bool, Reply),
) -> Score {
    let advice = &advice(bad, trials.layout.sources[0].language);
    // Many programs end at 0 without saying so, and the assignment allows that.
    if bad == "0" && refusal.has_exited() {
        return Score::Pass;
    }
    if !refusal.waits() {
        return refusal.blame(expected, &format!(" after the answer {bad}"), advice);
    }
    let (has_worked, reply) = good_answer();
    if has_worked {
        return Score::Pass;
    }
    let failure = reply.blame(expected, &format!(" when a good answer came after {bad}"), advice);
    // A refusal that asked nothing may have been a pause, which took the good answer for its Enter.
    let may_have_paused =
        refusal.text().choices().is_empty() && reply.waits() && !reply.output.is_empty();
    let twice =
        "After a refusal, an answer has to be typed twice. Ask again at once, with no pause.";
    failure.unless((may_have_paused && good_answer().0).then(|| Note::new(twice)))
}

fn advice(bad: &str, language: Language) -> String {
    if bad.parse::<i32>().is_ok() {
        return "Check the number against the lowest and the highest on offer, and ask again until \
                it fits."
            .to_owned();
    }
    let trap = match language {
        Language::C => " When scanf fails, the letters are still there to be read, so use fgets.",
        Language::Cpp => " When cin >> fails, the letters are still there, so use getline.",
        Language::Java => " Catch the exception that Integer.parseInt throws.",
        Language::Python => " Catch the ValueError that int raises.",
        _ => "",
    };
    format!("Read the whole line, and ask again until it is one of the numbers on offer.{trap}")
}
