//! What a student reads. It starts with what to do, and ends with the evidence. It never names the
//! teacher's options or folders.

use super::points::{Points, Worth};
use crate::grade::outcome::{Failure, Grade, Note, Score, shortened};
use crate::text::{Tone, listed, paragraph, printable};

const WIDTH: usize = 80;

/// Quoted lines are cut to this many characters, which is enough for three boards in a row.
const LONGEST_QUOTE: usize = 200;

const MOST_ANSWERS: usize = 20;

pub fn full(name: &str, grade: &Grade, worth: Option<&Worth>) -> String {
    let mut failures: Vec<(String, &Failure)> =
        grade.failures().map(|(item, failure)| (item.name().to_owned(), failure)).collect();
    failures.extend(grade.crash.iter().map(|crash| ("the crash".to_owned(), crash)));

    let mut text = totals(name, grade, worth);
    for (item, failure) in grade.failures() {
        text += &format!("\n{}: fail\n{}", item.name(), what_to_do(failure));
    }
    if let Some(crash) = &grade.crash {
        text += &format!("\nA crash, which fails no item here\n{}", what_to_do(crash));
    }
    text += &doubts(grade);
    text += "\nAll items\n";
    for (item, score) in asked(grade) {
        text += &format!("  {item:<14}{}\n", score.word());
    }
    for (subject, failure) in failures {
        text += &format!("\nThe evidence for {subject}\n{}", evidence(failure));
    }
    text
}

/// What follows a report on the screen, for whoever ran the command.
pub fn for_the_marker(advice: &[String]) -> String {
    let heading = if advice.is_empty() { "" } else { "\nFor whoever marks this\n" };
    heading.to_owned() + &String::from_iter(advice.iter().map(|words| labelled("  - ", words)))
}

/// The items that this assignment has, by name.
fn asked(grade: &Grade) -> impl Iterator<Item = (&'static str, &Score)> {
    let asked = grade.scores().filter(|(_, score)| !matches!(score, Score::NotAsked));
    asked.map(|(item, score)| (item.name(), score))
}

fn totals(name: &str, grade: &Grade, worth: Option<&Worth>) -> String {
    let count = |word| asked(grade).filter(|(_, score)| score.word() == word).count();
    let totals = ["pass", "fail", "untested"].map(|word| format!("{} {word}", count(word)));
    let mut text = format!("{}: {}\n", printable(name), totals.join(", "));
    if let Some(Points { earned, open, possible }) = worth.map(|worth| worth.of(grade)) {
        text += &format!("Points: {earned} of {possible}");
        if open > 0.0 {
            text += &format!(", and {open} more for the teacher to decide");
        }
        text.push('\n');
    }
    text
}

fn what_to_do(failure: &Failure) -> String {
    labelled("  Mistake   ", &failure.happened) + &labelled("  Try       ", &failure.advice)
}

/// Each reason once, with all the items that are untested because of it. Other remarks follow.
fn doubts(grade: &Grade) -> String {
    let mut reasons: Vec<(&Note, Vec<&str>)> = Vec::new();
    for (item, score) in asked(grade) {
        let Some(why) = score.doubt() else { continue };
        match reasons.iter_mut().find(|(other, _)| *other == why) {
            Some((_, items)) => items.push(item),
            None => reasons.push((why, vec![item])),
        }
    }
    let mut text = String::new();
    for (why, items) in &reasons {
        let whose = if why.remedy.is_some() { " The teacher decides this." } else { "" };
        text += "\n";
        text += &labelled("", &format!("{}: untested", items.join(", ")));
        text += &labelled("  ", &format!("{}{whose}", why.text));
    }
    let mut told: Vec<&Note> = reasons.into_iter().map(|(why, _)| why).collect();
    for remark in &grade.remarks {
        if !told.contains(&remark) {
            text += &format!("\nNote\n{}", labelled("  ", &remark.text));
            told.push(remark);
        }
    }
    text
}

fn evidence(failure: &Failure) -> String {
    let mut text = String::new();
    if !failure.typed.is_empty() {
        let answers = failure.typed.chunk_by(|a, b| a.is_empty() && b.is_empty()).map(as_typed);
        let mut answers: Vec<String> = answers.collect();
        if answers.len() > MOST_ANSWERS {
            let left_out = answers.split_off(MOST_ANSWERS).len();
            answers.push(format!("{left_out} more"));
        }
        text += &labelled("  Typed     ", &listed(answers, "and then"));
    }
    text += &labelled("  Expected  ", &failure.expected);
    for line in &failure.quote {
        let start: String = line.chars().take(LONGEST_QUOTE).collect();
        text += format!("  | {}", printable(&start)).trim_end();
        text.push('\n');
    }
    text
}

/// One answer, or several presses of Enter.
fn as_typed(answers: &[String]) -> String {
    match answers {
        [_, _, ..] => format!("Enter {} times", answers.len()),
        [line] if !line.trim().is_empty() => shortened(line),
        [line] if !line.is_empty() => "Space".to_owned(),
        _ => "Enter".to_owned(),
    }
}

/// A paragraph with a label before its first line, and as much space before the others.
fn labelled(label: &str, words: &str) -> String {
    let mut text = String::new();
    for line in paragraph(words, WIDTH - label.len(), Tone::Plain) {
        let margin = if text.is_empty() { label } else { "" };
        text += &format!("{margin:0$}{line}\n", label.len());
    }
    text
}
