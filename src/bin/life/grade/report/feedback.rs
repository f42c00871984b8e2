//! What a student reads: each item's score, and what is left to do. It names none of the teacher's
//! options and folders.

use crate::grade::outcome::{Failure, Grade, ITEMS, Item, Note, Score, shortened};
use crate::grade::report::points::{Points, Worth};
use crate::text::{Tone, listed, paragraph, printable};

const WIDTH: usize = 80;

/// Quoted lines are cut to this many characters, which is enough for three boards in a row.
const LONGEST_QUOTE: usize = 200;

const MOST_ANSWERS: usize = 20;

pub fn full(name: &str, grade: &Grade, worth: Option<&Worth>) -> String {
    let count = |word| grade.scores.iter().filter(|score| score.word() == word).count();
    let totals = ["pass", "fail", "untested"].map(|word| format!("{} {word}", count(word)));
    let mut text = format!("{}: {}\n", printable(name), totals.join(", "));
    if let Some(Points { earned, open, possible }) = worth.map(|worth| worth.of(grade)) {
        let undecided = format!(", and {open} more for the teacher to decide");
        text += &format!(
            "Points: {earned} of {possible}{}\n",
            if open > 0.0 { &undecided } else { "" }
        );
    }
    text.push('\n');
    for (item, score) in ITEMS.iter().zip(&grade.scores) {
        text += &format!("  {item:<14}{}\n", score.word());
    }

    for (item, score) in ITEMS.iter().zip(&grade.scores) {
        if let Score::Fail(failure) = score {
            text += &format!("\n{item}: fail\n{}", explained(failure));
        }
    }
    if let Some(crash) = &grade.crash {
        text += &format!("\nA crash, which fails no item here\n{}", explained(crash));
    }
    text + &doubts(grade) + &unseen(grade)
}

/// Each reason once, with all the items that are untested for it. Other remarks follow.
fn doubts(grade: &Grade) -> String {
    let not_asked = Note::new("These are no part of this assignment.");
    let mut doubts: Vec<(&Note, Vec<&str>)> = Vec::new();
    for (item, score) in ITEMS.iter().zip(&grade.scores) {
        let why = match score {
            Score::Untested(why) => why,
            Score::NotAsked => &not_asked,
            Score::Pass | Score::Fail(_) => continue,
        };
        match doubts.iter_mut().find(|(other, _)| *other == why) {
            Some((_, items)) => items.push(item),
            None => doubts.push((why, vec![item])),
        }
    }
    for remark in &grade.remarks {
        if doubts.iter().all(|(why, _)| *why != remark) {
            doubts.push((remark, Vec::new()));
        }
    }
    let section = |(why, items): &(&Note, Vec<&str>)| {
        let heading =
            if items.is_empty() { "Note".to_owned() } else { items.join(", ") + ": untested" };
        let whose = if why.remedy.is_some() && !items.is_empty() {
            " The teacher decides this."
        } else {
            ""
        };
        format!("\n{}{}", labelled("", &heading), labelled("  ", &(why.text.clone() + whose)))
    };
    doubts.iter().map(section).collect()
}

fn unseen(grade: &Grade) -> String {
    if !grade.score(Item::Rules).is_pass() || grade.unseen.is_empty() {
        return String::new();
    }
    let remark = "Every step was right, but no run could have shown these mistakes. To rule them out, try a square seed with live cells on every edge.";
    let mistakes = grade
        .unseen
        .iter()
        .map(|it| labelled("  - ", &format!("{}: {}", it.name, it.first_sentence())));
    format!("\nrules: pass\n{}{}", labelled("  ", remark), String::from_iter(mistakes))
}

/// What follows a report on the screen, for whoever ran the command.
pub fn for_the_marker(advice: &[String]) -> String {
    let heading = if advice.is_empty() { "" } else { "\nFor whoever marks this\n" };
    advice.iter().fold(heading.to_owned(), |text, words| text + &labelled("  - ", words))
}

fn explained(Failure { typed, expected, happened, quote, advice, .. }: &Failure) -> String {
    let mut text = String::new();
    if !typed.is_empty() {
        let answers = typed.chunk_by(|a, b| a.is_empty() && b.is_empty()).map(as_typed);
        let mut answers: Vec<String> = answers.collect();
        if answers.len() > MOST_ANSWERS {
            let left_out = answers.split_off(MOST_ANSWERS).len();
            answers.push(format!("{left_out} more"));
        }
        text += &labelled("  Typed     ", &listed(answers, "and then"));
    }
    text += &labelled("  Expected  ", expected);
    text += &labelled("  Happened  ", happened);
    for line in quote {
        let start: String = line.chars().take(LONGEST_QUOTE).collect();
        text += format!("  | {}", printable(&start)).trim_end();
        text.push('\n');
    }
    text + &labelled("  Try       ", advice)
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
    let lines = paragraph(words, WIDTH - label.len(), Tone::Plain);
    let margin = |at| if at == 0 { label.to_owned() } else { " ".repeat(label.len()) };
    lines.iter().enumerate().map(|(at, line)| format!("{}{line}\n", margin(at))).collect()
}
