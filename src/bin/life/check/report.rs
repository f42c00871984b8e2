//! Prints verdicts: in full for one file, a line each for several, or as a table.

mod step;

use std::io::{self, Write};
use std::path::Path;

use csv::{QuoteStyle, WriterBuilder};

use super::Unreadable;
use super::verdict::{Verdict, WrongStep};
use crate::terminal;
use crate::view::{Tone, paragraph, printable};
use crate::words::counted;

const WIDTH: usize = 80;
const RESULTS: [&str; 3] = ["right", "wrong", "unreadable"];

type Marking = Result<Verdict, Unreadable>;

enum Form {
    Full,
    Lines,
    Table,
}

pub struct Report {
    form: Form,
    /// In the order of [`RESULTS`].
    totals: [usize; 3],
}

impl Report {
    pub fn new(csv: bool, one_file: bool) -> io::Result<Report> {
        let form = match (csv, one_file) {
            (true, _) => Form::Table,
            (false, true) => Form::Full,
            (false, false) => Form::Lines,
        };
        if csv {
            print_record(&["file", "result", "generation", "row", "column", "mistakes"])?;
        }
        Ok(Report { form, totals: [0; 3] })
    }

    pub fn add(&mut self, path: &Path, marking: &Marking) -> io::Result<()> {
        let kind = marking.as_ref().map_or(2, |verdict| usize::from(!verdict.is_right()));
        self.totals[kind] += 1;
        let (name, result) = (printable(&path.to_string_lossy()), RESULTS[kind]);
        let mut out = io::stdout();
        match (&self.form, marking) {
            (Form::Table, _) => {
                // The table has no column for the cause.
                if let Err(cause) = marking {
                    terminal::tell(format!("{name}: {cause}"));
                }
                print_table_row(&name, result, marking.as_ref().ok())
            }
            (_, Err(cause)) => writeln!(out, "{name}: {result}: {}", printable(&cause.to_string())),
            (Form::Lines, Ok(verdict)) => writeln!(out, "{name}: {result}{}", summary(verdict)),
            (Form::Full, Ok(verdict)) => {
                write!(out, "{name}: {result}{}\n{}", place(verdict), explanation(verdict))
            }
        }
    }

    /// Returns whether every output was right.
    pub fn finish(self) -> io::Result<bool> {
        let [right, wrong, unreadable] = self.totals;
        if let Form::Lines = self.form {
            let files = counted(right + wrong + unreadable, "file");
            writeln!(
                io::stdout(),
                "\nTotal: {files}, {right} right, {wrong} wrong, {unreadable} unreadable"
            )?;
        }
        Ok(wrong + unreadable == 0)
    }
}

fn print_table_row(name: &str, result: &str, verdict: Option<&Verdict>) -> io::Result<()> {
    // A spreadsheet would run a name such as `=1+1`, or turn `007` into 7.
    let looks_like_a_value = name != "-"
        && (name.trim_start().starts_with(['=', '+', '-', '@']) || name.parse::<f64>().is_ok());
    let name = if looks_like_a_value { format!("'{name}") } else { name.to_owned() };
    let step = verdict.and_then(|verdict| verdict.wrong_step.as_ref());
    let cell = step.and_then(|step| step.wrong_cells().next());
    let text = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
    print_record(&[
        &name,
        result,
        &text(step.map(|step| step.generation)),
        &text(cell.map(|(row, _)| row as u64 + 1)),
        &text(cell.map(|(_, column)| column as u64 + 1)),
        &verdict.map(mistake_names).unwrap_or_default().join(" "),
    ])
}

fn print_record(fields: &[&str]) -> io::Result<()> {
    // Where spreadsheets split at semicolons, only quotes keep such a name in one piece.
    let has_semicolon = fields.iter().any(|field| field.contains(';'));
    let quotes = if has_semicolon { QuoteStyle::Always } else { QuoteStyle::Necessary };
    // Through a buffer, since csv's errors would hide a closed pipe.
    let mut record = WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    record.write_record(fields)?;
    io::stdout().write_all(&record.into_inner().map_err(|error| error.into_error())?)
}

fn mistake_names(verdict: &Verdict) -> Vec<&'static str> {
    verdict.findings.iter().map(|finding| finding.name).collect()
}

/// Where the first wrong cell is, or how much was verified.
fn place(verdict: &Verdict) -> String {
    let Some(step @ WrongStep { run, generation, .. }) = &verdict.wrong_step else {
        let runs =
            if verdict.runs > 1 { format!(" in {} runs", verdict.runs) } else { String::new() };
        return format!(" ({} verified{runs})", counted(verdict.steps, "step"));
    };
    let run = if verdict.runs > 1 { format!(" of run {run}") } else { String::new() };
    let cell = step
        .wrong_cells()
        .next()
        .map(|(row, column)| format!(", row {}, column {}", row + 1, column + 1));
    format!(" at generation {generation}{run}{}", cell.unwrap_or_default())
}

fn summary(verdict: &Verdict) -> String {
    let mut line = place(verdict);
    if !verdict.findings.is_empty() {
        line += &format!(": {}", mistake_names(verdict).join(", "));
    }
    if let Some(stopping) = verdict.stopping {
        line += &format!("; {stopping}");
    }
    if verdict.is_right() && !verdict.unseen.is_empty() {
        line += &format!("; could not have shown {}", verdict.unseen.join(", "));
    }
    line
}

fn explanation(verdict: &Verdict) -> String {
    let mut paragraphs: Vec<String> =
        verdict.findings.iter().map(|f| format!("{}: {}", f.name, f.advice)).collect();
    let mut text = String::new();
    if let Some(step) = &verdict.wrong_step {
        text = format!("\n{}", step::boards(step));
        paragraphs.insert(0, step::sentence(step));
        if verdict.findings.is_empty() {
            paragraphs.push(
                "No known mistake reproduces every step, so start from that cell.".to_owned(),
            );
        }
    }
    paragraphs.extend(verdict.stopping.map(|stopping| format!("The program {stopping}.")));
    if verdict.is_right() && !verdict.unseen.is_empty() {
        paragraphs.push(format!(
            "This output could not have shown these mistakes: {}. The built-in seeds probe and \
             probe-20 would show them.",
            verdict.unseen.join(", ")
        ));
    }
    for words in paragraphs {
        text.push('\n');
        paragraph(&words, WIDTH, Tone::Plain).iter().for_each(|line| text += &format!("{line}\n"));
    }
    text
}
