//! A wrong step, shown: the board before, the expected and the printed, side by side.

use life::{Area, Position, Size};

use crate::marking::verdict::WrongStep;
use crate::marking::verify::differences;
use crate::text::{Line, Neighbourhood, counted, side_by_side};

/// Three boards of this size fit in 80 columns. A larger board is cut to the part around the fault.
const LARGEST: Size = Size::new(22, 24);
const GAP: usize = 3;

pub fn boards(WrongStep { before, expected, printed, .. }: &WrongStep) -> String {
    let whole = expected.area().union(printed.area());
    let shown = part_around(differences(expected, printed).next().unwrap_or_default(), whole);
    let space = if 2 * shown.width <= LARGEST.width { " " } else { "" };
    let line = |mark: &dyn Fn(i64) -> String| {
        Line::plain(&shown.columns().map(mark).collect::<Vec<String>>().join(space))
    };
    let picture = |title: &str, cell: &dyn Fn(Position) -> char| {
        let tens = line(&|column| {
            if column < 9 { " ".to_owned() } else { ((column + 1) / 10 % 10).to_string() }
        });
        let heading = [Line::plain(title), tens, line(&|column| ((column + 1) % 10).to_string())];
        let rows =
            shown.rows().map(|row| line(&|column| cell(Position { row, column }).to_string()));
        heading.into_iter().chain(rows).collect::<Vec<Line>>()
    };
    let plain = |alive: bool| if alive { 'o' } else { '.' };
    let marked = |cell| match (expected[cell], printed[cell]) {
        (false, true) => 'X',
        (true, false) => '_',
        (alive, _) => plain(alive),
    };
    let before = before.as_ref().map(|before| picture("Before", &|cell| plain(before[cell])));

    let digits = shown.rows().end.to_string().len();
    let mut lines = vec![Line::default(); 3];
    lines.extend(shown.rows().map(|row| Line::plain(&format!("{:>digits$}", row + 1))));
    let mut left = digits + 2;
    for picture in before
        .into_iter()
        .chain([picture("Expected", &|cell| plain(expected[cell])), picture("Printed", &marked)])
    {
        let width = picture.iter().map(Line::width).max().unwrap_or_default();
        lines = side_by_side(lines, left, picture);
        left += width + GAP;
    }

    let lines = lines.iter().map(Line::to_string).filter(|line| !line.trim().is_empty());
    let mut text: String = lines.map(|line| line + "\n").collect();
    let wrong = counted(differences(expected, printed).count(), "wrong cell");
    text += &format!("\n{wrong}: X is alive but should be dead; _ is dead but should be alive.\n");
    if shown != whole {
        text += &format!(
            "Only columns {} to {} of these rows are shown.\n",
            shown.left + 1,
            shown.columns().end
        );
    }
    text
}

/// As much of the board as is shown, with the wrong cell as near the middle as the edges allow.
fn part_around(cell: Position, board: Area) -> Area {
    let size = Size::new(LARGEST.width.min(board.width), LARGEST.height.min(board.height));
    let centred = Size::default().at(cell).resized(size);
    let last = Position::at(board.height - size.height, board.width - size.width);
    size.at(Position::new(centred.top.clamp(0, last.row), centred.left.clamp(0, last.column)))
}

/// Works through the first wrong cell.
pub fn sentence(
    WrongStep { before, expected, printed, is_after_given_seed, .. }: &WrongStep,
) -> String {
    let Some(cell) =
        differences(expected, printed).next().filter(|_| printed.size() == expected.size())
    else {
        return format!(
            "The program printed a {} board where a {} one was due.",
            printed.size(),
            expected.size()
        );
    };
    let state = if printed[cell] { "alive" } else { "dead" };
    let Position { row, column } = cell + Position::new(1, 1);
    match (before, is_after_given_seed) {
        (Some(before), _) => {
            format!("{} The program printed it {state}.", Neighbourhood::of(before, cell))
        }
        (None, true) => format!(
            "The first board is not the seed. Row {row}, column {column} should not be {state}: check how \
             the program reads and places the seed."
        ),
        (None, false) => format!(
            "This generation is printed twice, and row {row}, column {column} is {state} only the second time."
        ),
    }
}
