//! Grades in words: in full, as a table for the screen, or for a spreadsheet.

use std::io;

use console::{Alignment, measure_text_width, pad_str};

use super::class::Program;
use super::score::{Failure, Grade, ITEMS, Item, Score};
use crate::text::{Tone, counted, listed, paragraph, printable, spreadsheet_row};

const WIDTH: usize = 80;

/// Quoted lines are cut to this many characters, which is enough for three boards side by side.
const LONGEST_QUOTE: usize = 200;

fn word(score: &Score) -> &'static str {
    match score {
        Score::Pass => "pass",
        Score::Fail(_) => "fail",
        Score::Untested(_) => "untested",
    }
}

/// Every item's score, and then what is left to do.
pub fn full(name: &str, grade: &Grade) -> String {
    let items = || ITEMS.iter().map(|(_, name)| *name).zip(&grade.scores);
    let count = |wanted| grade.scores.iter().filter(|score| word(score) == wanted).count();
    let totals = ["pass", "fail", "untested"].map(|word| format!("{} {word}", count(word)));
    let mut text = format!("{}: {}\n\n", printable(name), totals.join(", "));
    for (item, score) in items() {
        text += &format!("  {item:<14}{}\n", word(score));
    }

    let mut doubts: Vec<(&String, Vec<&str>)> = Vec::new();
    for (item, score) in items() {
        match score {
            Score::Pass => {}
            Score::Fail(failure) => text += &format!("\n{item}: fail\n{}", explained(failure)),
            Score::Untested(why) => match doubts.iter_mut().find(|(other, _)| *other == why) {
                Some((_, items)) => items.push(item),
                None => doubts.push((why, vec![item])),
            },
        }
    }
    for (why, items) in doubts {
        text += &format!("\n{}", labelled("", &format!("{}: untested", items.join(", "))));
        text += &labelled("  ", why);
    }
    if grade.scores[Item::Rules as usize].is_pass() && !grade.unseen.is_empty() {
        let remark = format!(
            "Every step was right, but no run could have shown these mistakes: {}. Try a seed with live cells on every edge.",
            grade.unseen.join(", ")
        );
        text += &format!("\nrules: pass\n{}", labelled("  ", &remark));
    }
    text
}

fn explained(Failure { typed, expected, happened, quote, advice, .. }: &Failure) -> String {
    let mut text = String::new();
    if !typed.is_empty() {
        let mut answers = typed.clone();
        answers.dedup_by(|a, b| a.is_empty() && b.is_empty());
        let answers = answers.iter().map(|answer| if answer.is_empty() { "Enter" } else { answer });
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

/// A paragraph with a label before its first line, and as much space before the others.
fn labelled(label: &str, words: &str) -> String {
    let lines = paragraph(words, WIDTH - label.len(), Tone::Plain);
    let margin = |at| if at == 0 { label.to_owned() } else { " ".repeat(label.len()) };
    lines.iter().enumerate().map(|(at, line)| format!("{}{line}\n", margin(at))).collect()
}

/// A line for each program. Failures are in capitals and doubts are dashes, so that both stand out.
pub fn class_table(programs: &[Program], grades: &[Grade]) -> String {
    let names: Vec<String> =
        programs.iter().map(|program| printable(&program.path.to_string_lossy())).collect();
    let width = names.iter().map(|name| measure_text_width(name)).max().unwrap_or_default().max(7);
    let row = |name: &str, cells: [&str; ITEMS.len()]| {
        let mut line = pad_str(name, width, Alignment::Left, None).into_owned();
        for (cell, (_, item)) in cells.iter().zip(ITEMS) {
            line += &format!(" {cell:<0$}", item.len());
        }
        format!("{}\n", line.trim_end())
    };
    let mut text = row("program", ITEMS.map(|(_, item)| item));
    for (name, grade) in names.iter().zip(grades) {
        text += &row(
            name,
            grade.scores.each_ref().map(|score| match score {
                Score::Pass => "pass",
                Score::Fail(_) => "FAIL",
                Score::Untested(_) => "-",
            }),
        );
    }
    let passing = grades.iter().filter(|grade| grade.scores.iter().all(Score::is_pass)).count();
    let failing = grades.iter().filter(|grade| grade.scores.iter().any(Score::is_fail)).count();
    let total = counted(grades.len(), "program");
    text + &format!(
        "\nTotal: {total}, {passing} with every item passed, {failing} with a failure\n\
         A dash is an untested item. For the reasons, add --feedback DIR, or name one program.\n"
    )
}

/// Why nothing of some programs could be tested, which a table has no room for.
pub fn notes(programs: &[Program], grades: &[Grade]) -> Vec<String> {
    let note = |(program, grade): (&Program, _)| {
        Some(format!("{}: untested: {}", program.path.display(), why_untested(grade)?))
    };
    programs.iter().zip(grades).filter_map(note).collect()
}

fn why_untested(grade: &Grade) -> Option<&str> {
    let is_untested = !grade.is_good() && !grade.scores.iter().any(Score::is_fail);
    // These two are tried for every assignment, so their reason is the real one.
    [Item::Builds, Item::Rules].into_iter().find_map(|item| match &grade.scores[item as usize] {
        Score::Untested(why) if is_untested => Some(why.as_str()),
        _ => None,
    })
}

pub fn csv(programs: &[Program], grades: &[Grade]) -> io::Result<String> {
    let mut table = format!("program,{},mistakes\n", ITEMS.map(|(_, item)| item).join(","));
    for (program, grade) in programs.iter().zip(grades) {
        let mut mistakes = Vec::new();
        for score in &grade.scores {
            if let Score::Fail(failure) = score {
                mistakes.extend(failure.mistakes.iter().copied());
            }
        }
        mistakes.dedup();
        let mistakes = mistakes.join(" ");
        let mut cells = grade.scores.each_ref().map(word).to_vec();
        cells.push(&mistakes);
        table += &spreadsheet_row(&program.path.to_string_lossy(), &cells)?;
    }
    Ok(table)
}
