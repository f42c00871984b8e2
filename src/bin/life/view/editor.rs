//! The board while a seed is being drawn.

use life::Board;

use super::board::Look;
use super::{Cursor, Line, Size, Tone, first_that_fits, paragraph, too_small};

const KEYS: [&str; 2] = [
    "Arrows move   Space toggle   c clear   Enter play   s save   q back",
    "Space toggle c clear Enter play s save q",
];

pub fn screen(board: &Board, cursor: Cursor, look: Look, message: &str, size: Size) -> Vec<Line> {
    let needed = Size { width: 2 * board.width() + 1, height: board.height() + 3 };
    if !size.holds(needed) {
        return too_small(needed, size);
    }
    let place = format!(
        "  Row {}, column {}  Population {}",
        cursor.row + 1,
        cursor.column + 1,
        board.population()
    );
    let mut lines = vec![Line::new("Draw a seed", Tone::Strong).and(&place, Tone::Plain)];
    for row in 0..board.height() {
        let mut line = Line::default();
        for column in 0..=board.width() {
            let (gap, tone) = cursor.gap_before(row, column);
            line.push(gap, tone);
            if column < board.width() {
                line.push(&look.cell(board.is_alive(row, column)).to_string(), Tone::Plain);
            }
        }
        lines.push(line);
    }
    // A long message pushes the keys off the screen, not the other way round.
    let message = paragraph(message, size.width, Tone::Strong);
    lines.extend(if message.is_empty() { vec![Line::default()] } else { message });
    lines.push(first_that_fits(&KEYS, size.width, Tone::Faint));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::as_text;
    use crate::view::board::Style;

    #[test]
    fn brackets_mark_the_cursor_even_in_the_last_column() {
        let (board, cursor) = ("X..\n..X".parse().unwrap(), Cursor { row: 1, column: 2 });
        let lines = screen(
            &board,
            cursor,
            Look::of(Style::Classic),
            "Saved.",
            Size { width: 80, height: 24 },
        );
        let expected = "
Draw a seed  Row 2, column 3  Population 2
 o · ·
 · ·[o]
Saved.
Arrows move   Space toggle   c clear   Enter play   s save   q back";
        assert_eq!(as_text(&lines), expected);
    }
}
