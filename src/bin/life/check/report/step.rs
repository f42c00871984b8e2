//! A wrong step, shown: the board before, the expected and the printed, side by side.

use crate::check::size_of;
use crate::check::verdict::WrongStep;
use crate::neighbourhood::Neighbourhood;
use crate::pairs::around;
use crate::view::{Line, side_by_side};
use crate::words::counted;

/// Three boards this wide fit in 80 columns; of a larger one, the part round the fault is shown.
const MOST_COLUMNS: usize = 22;
const MOST_ROWS: usize = 24;
const GAP: usize = 3;

pub fn boards(step: &WrongStep) -> String {
    let whole = step.expected.area().union(step.printed.area());
    let (row, column) = step.wrong_cells().next().unwrap_or_default();
    let (rows, columns) =
        (around(row, MOST_ROWS, whole.height), around(column, MOST_COLUMNS, whole.width));
    let space = if 2 * columns.len() <= MOST_COLUMNS { " " } else { "" };
    let picture = |title: &str, cell: &dyn Fn(usize, usize) -> char| {
        let line = |mark: &dyn Fn(usize) -> char| {
            let marks: Vec<String> =
                columns.clone().map(|column| mark(column).to_string()).collect();
            Line::plain(&marks.join(space))
        };
        let digit = |number: usize| char::from(b'0' + (number % 10) as u8);
        let tens = line(&|column| if column < 9 { ' ' } else { digit((column + 1) / 10) });
        let mut lines = vec![Line::plain(title), tens, line(&|column| digit(column + 1))];
        lines.extend(rows.clone().map(|row| line(&|column| cell(row, column))));
        lines
    };
    let plain = |alive: bool| if alive { 'o' } else { '.' };

    let mut pictures = Vec::new();
    if let Some(before) = &step.before {
        let before = before.window();
        pictures.push(picture("Before", &|row, column| plain(before.is_alive(row, column))));
    }
    pictures.push(picture("Expected", &|row, column| plain(step.expected.is_alive(row, column))));
    pictures.push(picture("Printed", &|row, column| match (
        step.expected.is_alive(row, column),
        step.printed.is_alive(row, column),
    ) {
        (false, true) => 'X',
        (true, false) => '_',
        (alive, _) => plain(alive),
    }));

    let digits = rows.end.to_string().len();
    let mut lines = vec![Line::default(); 3];
    lines.extend(rows.clone().map(|row| Line::plain(&format!("{:>digits$}", row + 1))));
    let mut left = digits + 2;
    for picture in pictures {
        let width = picture.iter().map(Line::width).max().unwrap_or_default();
        lines = side_by_side(lines, left, picture);
        left += width + GAP;
    }

    let lines = lines.iter().map(Line::to_string).filter(|line| !line.trim().is_empty());
    let mut text: String = lines.map(|line| line + "\n").collect();
    let wrong = counted(step.wrong_cells().count(), "wrong cell");
    text += &format!("\n{wrong}: X is alive but should be dead; _ is dead but should be alive.\n");
    if (columns.len(), rows.len()) != (whole.width, whole.height) {
        text += &format!(
            "Only columns {} to {} of these rows are shown.\n",
            columns.start + 1,
            columns.end
        );
    }
    text
}

/// About the first wrong cell.
pub fn sentence(step: &WrongStep) -> String {
    let ((width, height), due) = (size_of(&step.printed), size_of(&step.expected));
    let Some((row, column)) = step.wrong_cells().next().filter(|_| (width, height) == due) else {
        return format!(
            "The program printed a {width}x{height} board where a {}x{} one was due.",
            due.0, due.1
        );
    };
    let printed = if step.printed.is_alive(row, column) { "alive" } else { "dead" };
    match &step.before {
        Some(before) => {
            format!(
                "{} The program printed it {printed}.",
                Neighbourhood::of(before, life::Position::at(row, column))
            )
        }
        None => format!(
            "The first board is not the seed. Row {}, column {} should not be {printed}: check how the \
             program reads and places the seed.",
            row + 1,
            column + 1
        ),
    }
}
