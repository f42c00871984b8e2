//! The class's results as CSV, for `--csv` and `marks.csv`.

use std::io;

use super::graded::Graded;
use super::points::Worth;
use crate::grade::outcome::{Grade, Item};
use crate::text::{spreadsheet_row, spreadsheet_text};

pub fn csv(class: &[Graded], worth: Option<&Worth>) -> io::Result<String> {
    let gradebook = if worth.is_some() { ",student,id,points,open,unseen" } else { "" };
    let mut table =
        format!("program,{},mistakes{gradebook}\n", Item::ALL.map(Item::name).join(","));
    for Graded { submission, grade } in class {
        let mut cells: Vec<String> = grade.scores().map(|(_, it)| it.word().to_owned()).collect();
        cells.push(mistakes(grade).join(" "));
        if let Some(worth) = worth {
            let points = worth.of(grade);
            let student = submission.student.as_ref();
            cells.extend([
                spreadsheet_text(student.map_or(&submission.name, |student| &student.name)),
                student.map(|student| student.id.clone()).unwrap_or_default(),
                points.earned.to_string(),
                points.open.to_string(),
                grade.unseen.join(" "),
            ]);
        }
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        table += &spreadsheet_row(&submission.path.to_string_lossy(), &cells)?;
    }
    Ok(table)
}

fn mistakes(grade: &Grade) -> Vec<&'static str> {
    let mut names: Vec<&str> = grade.failures().flat_map(|(_, it)| it.mistakes.clone()).collect();
    names.dedup();
    names
}
