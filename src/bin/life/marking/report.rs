//! Verdicts in words: in full, a line each, or as a table.

mod step;

use std::io;
use std::path::Path;

use life::{Edges, Position, RuleSet, Run, Stop, StopOn};

use super::stopping::Stopping;
use super::unreadable::Unreadable;
use super::verdict::{Untested, Verdict};
use super::verify::{End, differences};
use crate::text::{Tone, counted, paragraph, printable, spreadsheet_row};

const WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Right,
    Wrong,
    Unreadable,
}

impl Mark {
    fn word(self) -> &'static str {
        match self {
            Mark::Right => "right",
            Mark::Wrong => "wrong",
            Mark::Unreadable => "unreadable",
        }
    }
}

/// All that is said of one output. The boards are not kept, so a large class takes little memory.
pub struct Report {
    name: String,
    mark: Mark,
    /// The generation, row and column of the first wrong cell.
    place: [String; 3],
    /// The names of the mistakes, or why it is unreadable.
    reasons: Vec<String>,
    /// What follows the mark in the full report.
    details: String,
}

impl Report {
    pub fn new(path: &Path, marking: Result<Verdict, Unreadable>) -> Report {
        let name = printable(&path.to_string_lossy());
        let verdict = match marking {
            Ok(verdict) => verdict,
            Err(cause) => return Report::unreadable(path, &cause.to_string()),
        };
        let step = verdict.wrong_step.as_ref();
        let cell = first_wrong_cell(&verdict);
        let place = [
            step.map(|step| step.generation.to_string()),
            cell.map(|cell| cell.row.to_string()),
            cell.map(|cell| cell.column.to_string()),
        ];
        Report {
            name,
            mark: if verdict.is_right() { Mark::Right } else { Mark::Wrong },
            place: place.map(Option::unwrap_or_default),
            reasons: verdict.findings.iter().map(|finding| finding.name.to_owned()).collect(),
            details: details(&verdict),
        }
    }

    pub fn unreadable(path: &Path, cause: &str) -> Report {
        let cause = printable(cause);
        Report {
            name: printable(&path.to_string_lossy()),
            mark: Mark::Unreadable,
            place: Default::default(),
            details: format!(": {cause}\n"),
            reasons: vec![cause],
        }
    }

    pub fn is_right(&self) -> bool {
        self.mark == Mark::Right
    }

    pub fn is_unreadable(&self) -> bool {
        self.mark == Mark::Unreadable
    }

    pub fn full(&self) -> String {
        format!("{}: {}{}", self.name, self.mark.word(), self.details)
    }

    /// The full report under another name, for a student who need not see the teacher's folders.
    pub fn full_as(&self, name: &str) -> String {
        format!("{}: {}{}", printable(name), self.mark.word(), self.details)
    }

    pub fn summary(&self) -> String {
        let colon = if self.reasons.is_empty() { "" } else { ": " };
        format!("{}: {}{colon}{}", self.name, self.mark.word(), self.reasons.join(", "))
    }
}

pub fn class_summary(reports: &[Report]) -> String {
    let totals = [Mark::Right, Mark::Wrong, Mark::Unreadable].map(|mark| {
        format!("{} {}", reports.iter().filter(|report| report.mark == mark).count(), mark.word())
    });
    let lines: String = reports.iter().map(|report| report.summary() + "\n").collect();
    format!("{lines}\nTotal: {}, {}\n", counted(reports.len(), "file"), totals.join(", "))
}

pub fn csv(reports: &[Report]) -> io::Result<String> {
    let mut table = "file,result,generation,row,column,mistakes\n".to_owned();
    for Report { name, mark, place: [generation, row, column], reasons, .. } in reports {
        let mistakes = if *mark == Mark::Unreadable { String::new() } else { reasons.join(" ") };
        table += &spreadsheet_row(name, &[mark.word(), generation, row, column, &mistakes])?;
    }
    Ok(table)
}

/// The evidence for a wrong step, for `life grade`. It leaves out the advice, which that report
/// gives first, and the teacher's options.
pub fn evidence(verdict: &Verdict) -> String {
    let mut text = format!("The run is wrong{}.\n", extent(verdict));
    text += &as_read(verdict, false);
    text + &paragraphs(&on_the_wrong_step(verdict))
}

fn details(verdict: &Verdict) -> String {
    let mut all = on_the_wrong_step(verdict);
    all.extend(verdict.findings.iter().map(|it| format!("{}: {}", it.name, it.advice)));
    if !verdict.clues.is_empty() {
        all.push(verdict.clues.join(" "));
    }
    if let Stopping::Right(meaning) = verdict.stopping
        && verdict.tests_stopping
    {
        all.push(what_was_tested(verdict, meaning));
    }
    all.extend(unseen_mistakes(verdict));
    format!("{}\n{}{}", extent(verdict), as_read(verdict, true), paragraphs(&all))
}

/// How the output was read, and then the boards of the wrong step, if there is one.
fn as_read(verdict: &Verdict, names_options: bool) -> String {
    let mut text = printable(&how_it_was_read(verdict)) + "\n";
    text += &wrapped(&remarks(verdict, names_options).join(" "));
    if let Some(step) = &verdict.wrong_step {
        text += &format!("\n{}", step::boards(step));
    }
    text
}

fn on_the_wrong_step(verdict: &Verdict) -> Vec<String> {
    let Some(step) = &verdict.wrong_step else { return Vec::new() };
    let mut all = vec![step::sentence(step)];
    if step.is_after_given_seed {
        all.extend(own_steps(verdict));
    }
    all
}

fn unseen_mistakes(verdict: &Verdict) -> Option<String> {
    if !verdict.is_right() {
        return None;
    }
    let unseen = Untested::by(&[verdict], verdict.edges()).all_mistakes();
    let has_the_probe = verdict.reading.runs.seed_name.as_deref() == Some("probe-all");
    let remedy = if has_the_probe { "Three steps" } else { "The built-in seed probe-all" };
    (!unseen.is_empty()).then(|| {
        let names = unseen.join(", ");
        format!(
            "This output could not have shown these mistakes: {names}. {remedy} would show them."
        )
    })
}

fn paragraphs(all: &[String]) -> String {
    all.iter().map(|words| format!("\n{}", wrapped(words))).collect()
}

fn wrapped(words: &str) -> String {
    paragraph(words, WIDTH, Tone::Plain).iter().map(|line| format!("{line}\n")).collect()
}

/// Its row and column count from 1.
fn first_wrong_cell(verdict: &Verdict) -> Option<Position> {
    let step = verdict.wrong_step.as_ref()?;
    Some(differences(&step.expected, &step.printed).next()? + Position::new(1, 1))
}

/// Where the first wrong cell is, or how much was verified.
fn extent(verdict: &Verdict) -> String {
    let runs = &verdict.reading.runs;
    let if_several = |text: String| if runs.runs.len() > 1 { text } else { String::new() };
    let Some(step) = &verdict.wrong_step else {
        return format!(
            " ({} verified{})",
            counted(runs.steps().count(), "step"),
            if_several(format!(" in {} runs", runs.runs.len()))
        );
    };
    let cell = first_wrong_cell(verdict)
        .map(|Position { row, column }| format!(", row {row}, column {column}"));
    format!(
        " at generation {}{}{}",
        step.generation,
        if_several(format!(" of run {}", step.run)),
        cell.unwrap_or_default()
    )
}

fn how_it_was_read(Verdict { reading, .. }: &Verdict) -> String {
    format!(
        "Read as {} of {}, with {} for live and {} for dead.",
        counted(reading.boards, "board"),
        reading.size,
        reading.cells.live,
        reading.cells.dead
    )
}

/// Whatever else was assumed in reading the output.
fn remarks(
    Verdict { reading, allows_any_edges, .. }: &Verdict,
    names_options: bool,
) -> Vec<String> {
    let runs = &reading.runs;
    let rules = reading.world.rules;
    let stride = runs.steps().map(|(_, step)| step.steps).max().unwrap_or_default();
    let edges = match reading.world.edges {
        Edges::Wrap => "wrapped",
        Edges::Open => "open",
        _ => "dead",
    };
    let option =
        if names_options { format!(" (--edges {})", reading.world.edges) } else { String::new() };
    let remarks = [
        runs.seed_name.as_ref().map(|name| format!("The seed is {name}.")),
        allows_any_edges
            .then(|| format!("It was judged with {edges} edges{option}, which fit it best.")),
        (rules != RuleSet::LIFE).then(|| format!("The rule is {rules}.")),
        (stride > 1).then(|| format!("Its boards are up to {stride} generations apart.")),
        (runs.others > 0).then(|| {
            format!(
                "Not counted as steps, being set-up, alone or shown again: {}.",
                counted(runs.others, "board")
            )
        }),
        (runs.end == End::Cut)
            .then(|| "The output is cut off, and was judged on its whole boards.".to_owned()),
        (runs.end == End::Damaged).then(|| {
            format!("Board {} is broken, and nothing from there on was read.", reading.boards + 1)
        }),
    ];
    remarks.into_iter().flatten().collect()
}

/// A program that starts from another seed may still play Life rightly from there.
fn own_steps(verdict: &Verdict) -> Option<String> {
    let steps = verdict.reading.runs.steps().skip(1);
    let wrong = steps.clone().filter(|(_, step)| step.is_wrong()).count();
    match (steps.count(), wrong) {
        (0, _) => None,
        (all, 0) => Some(format!(
            "From the first board that it printed, its steps are right ({} verified).",
            counted(all, "step")
        )),
        (all, _) => Some(format!(
            "From the first board that it printed, its steps are wrong too ({wrong} of {all})."
        )),
    }
}

/// One output cannot test the whole assignment, so the report says which parts it did test.
fn what_was_tested(verdict: &Verdict, meaning: Option<StopOn>) -> String {
    let how = match meaning {
        None => "stops where both readings, board and count, would",
        Some(StopOn::Count) => "stops on the same number of cells (count)",
        Some(_) => "stops on the same cells (board)",
    };
    let stops = verdict.stops_tested();
    let limit = format!("the limit of {} generations", Run::LIMIT);
    let repeats = format!("the stop after {} repeats", Run::REPEATS);
    let tested = match (stops.contains(&Stop::Limit), stops.iter().any(|stop| *stop != Stop::Limit))
    {
        (true, true) => format!("both {limit} and {repeats} to the test"),
        (true, false) => format!("{limit} to the test, and not the other stop rule"),
        (false, _) => format!("{repeats} to the test, and not the other stop rule"),
    };
    format!("The program {how}. This output put {tested}. The menu and the replay were not tested.")
}
