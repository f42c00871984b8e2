//! The class's results as a table on the screen, 80 columns wide.

use console::{Alignment, measure_text_width, pad_str, truncate_str};

use super::graded::Graded;
use super::points::Worth;
use crate::grade::outcome::{Grade, Item, Score};
use crate::text::{Tone, counted, listed, paragraph, printable};

const WIDTH: usize = 80;

/// The items' names are longer than their cells. If they do not fit on one line, they take turns on
/// this many.
const HEADING_LINES: usize = 3;

struct Column {
    heading: &'static str,
    cells: Vec<String>,
}

/// `tools` are the versions of the compilers and interpreters that were used.
pub fn table(
    class: &[Graded],
    worth: Option<&Worth>,
    tools: &[String],
    has_feedback: bool,
) -> String {
    let names = names(class);
    let columns = columns(class, worth);
    let longest_name = names.iter().map(|name| measure_text_width(name)).max().unwrap_or(0);
    let longest_name = longest_name.max("program".len());

    let roomy: Vec<usize> =
        columns.iter().map(|it| it.cell_width().max(it.heading.len())).collect();
    let fits_one_line = longest_name + total(&roomy) <= WIDTH;
    let widths =
        if fits_one_line { roomy } else { columns.iter().map(Column::cell_width).collect() };
    let overhang = if fits_one_line { 0 } else { overhang(&columns, &widths) };
    let name_width = longest_name.min(WIDTH.saturating_sub(total(&widths) + overhang));

    let headings = headings(&columns, &widths, if fits_one_line { 1 } else { HEADING_LINES });
    let mut text = String::new();
    for (index, heading) in headings.iter().enumerate() {
        text +=
            &line(if index + 1 == headings.len() { "program" } else { "" }, name_width, heading);
    }
    for (index, name) in names.iter().enumerate() {
        let cells = columns.iter().zip(&widths).map(|(it, &width)| pad(&it.cells[index], width));
        text += &line(name, name_width, &Vec::from_iter(cells).join(" "));
    }
    text + "\n" + &under_the_table(class, tools, has_feedback)
}

/// The shortest names that tell the programs apart: the students' names, the files' or the paths.
fn names(class: &[Graded]) -> Vec<String> {
    let short_name = |graded: &Graded| {
        let submission = graded.submission;
        printable(submission.student.as_ref().map_or(&submission.name, |student| &student.name))
    };
    let short: Vec<String> = class.iter().map(short_name).collect();
    let is_shared = |name: &String| short.iter().filter(|other| *other == name).count() > 1;
    let named = class.iter().zip(&short);
    named.map(|(graded, name)| if is_shared(name) { graded.path() } else { name.clone() }).collect()
}

/// Failures are in capitals and doubts are dashes, so that both stand out.
fn columns(class: &[Graded], worth: Option<&Worth>) -> Vec<Column> {
    let column = |heading, cell: &dyn Fn(&Grade) -> String| Column {
        heading,
        cells: class.iter().map(|graded| cell(&graded.grade)).collect(),
    };
    let is_asked =
        |item: &Item| class.iter().any(|it| !matches!(it.grade.score(*item), Score::NotAsked));
    let mut columns = Vec::new();
    for item in Item::ALL.into_iter().filter(is_asked) {
        columns.push(column(item.name(), &|grade| match grade.score(item) {
            Score::Pass => "pass".to_owned(),
            Score::Fail(_) => "FAIL".to_owned(),
            Score::Untested(_) | Score::NotAsked => "-   ".to_owned(),
        }));
    }
    if let Some(worth) = worth {
        columns
            .push(column("points", &|grade| format!("{:4}", worth.of(grade).earned.to_string())));
        columns.push(column("open", &|grade| worth.of(grade).open.to_string()));
    }
    columns
}

impl Column {
    fn cell_width(&self) -> usize {
        self.cells.iter().map(String::len).max().unwrap_or(0)
    }
}

/// The width of some columns, each with a space before it.
fn total(widths: &[usize]) -> usize {
    widths.iter().map(|width| width + 1).sum()
}

/// How far the headings reach past the last column's cells.
fn overhang(columns: &[Column], widths: &[usize]) -> usize {
    let past_the_end = |(index, column): (usize, &Column)| {
        (column.heading.len() + 1).saturating_sub(total(&widths[index..]))
    };
    columns.iter().enumerate().map(past_the_end).max().unwrap_or(0)
}

/// Each heading starts above its column. A `|` leads down from it, wherever there is room.
fn headings(columns: &[Column], widths: &[usize], count: usize) -> Vec<String> {
    let mut lines = vec![String::new(); count];
    for (index, column) in columns.iter().enumerate() {
        let start = total(&widths[..index]);
        let own_line = index % count;
        lines[own_line] = pad(&lines[own_line], start) + column.heading;
        for line in lines[own_line + 1..].iter_mut().filter(|it| it.is_empty() || it.len() < start)
        {
            *line = pad(line, start) + "|";
        }
    }
    lines
}

/// A name that is too long for its column gets a line to itself.
fn line(name: &str, name_width: usize, rest: &str) -> String {
    if measure_text_width(name) > name_width {
        return format!("{}\n{}", truncate_str(name, WIDTH, "..."), line("", name_width, rest));
    }
    format!("{} {}\n", pad(name, name_width), rest.trim_end())
}

fn pad(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into_owned()
}

fn under_the_table(class: &[Graded], tools: &[String], has_feedback: bool) -> String {
    let those = |holds: fn(&Grade) -> bool| -> Vec<String> {
        class.iter().filter(|graded| holds(&graded.grade)).map(Graded::path).collect()
    };
    let mut paragraphs = vec![format!(
        "Total: {}, {} with every item passed, {} with a failure",
        counted(class.len(), "program"),
        those(Grade::is_perfect).len(),
        those(Grade::has_failed).len()
    )];
    let reasons = if has_feedback {
        "The feedback gives the reasons."
    } else {
        "For the reasons, add --feedback DIR, or name one program."
    };
    paragraphs.push(format!("A dash is an untested item. {reasons}"));
    let crashed = those(|grade| grade.crash.is_some());
    if !crashed.is_empty() {
        let names = crashed.join(", ");
        paragraphs.push(format!("Crashed after the start, which fails no item here: {names}"));
    }
    if !tools.is_empty() {
        paragraphs.push(format!("Built and run with {}.", listed(tools, "and")));
    }
    let lines = paragraphs.iter().flat_map(|text| paragraph(text, WIDTH, Tone::Plain));
    lines.map(|line| format!("{line}\n")).collect()
}
