//! The explain view: every cell's neighbours, and the rule that applies to it.

use life::{Rule, Universe};

use super::run::heading;
use super::{Cursor, Line, Size, Tone, around, paragraph, side_by_side, too_small};
use crate::neighbourhood::Neighbourhood;

/// A gap or bracket, a mark and a count.
const CELL_WIDTH: usize = 3;
const LEGEND_WIDTH: usize = 16;
const SMALLEST: Size = Size { width: 39, height: 15 };

const LEGEND: [(Option<Rule>, &str, &str); 5] = [
    (Some(Rule::Loneliness), "loneliness", "0 or 1: dies"),
    (Some(Rule::Survival), "survival", "2 or 3: lives"),
    (Some(Rule::Overcrowding), "overcrowding", "4 to 8: dies"),
    (Some(Rule::Birth), "birth", "dead, with 3"),
    (None, "stays dead", "no mark; · is 0"),
];

const KEYS: [&str; 5] = ["Arrows move", "b/n back, step", "Space resume", "e close", "q end"];

pub fn screen(universe: &Universe, cursor: Cursor, size: Size) -> Vec<Line> {
    if !size.holds(SMALLEST) {
        return too_small(SMALLEST, size);
    }
    let board = universe.frame();
    let sentence = Neighbourhood::of(universe, cursor.row, cursor.column).to_string();
    let sentence = paragraph(&sentence, size.width, Tone::Strong);
    let room = size.height - sentence.len() - 1;

    let label_width = board.height.to_string().len();
    let rows = around(cursor.row, room - 1, board.height);
    let columns = around(
        cursor.column,
        (size.width - label_width - 2 - LEGEND_WIDTH) / CELL_WIDTH,
        board.width,
    );

    // Only two digits fit above a column; the sentence has the whole number.
    let numbers: String =
        columns.clone().map(|column| format!("{:>3}", last_two_digits(column + 1))).collect();
    let mut grid = vec![Line::new(&format!("{:label_width$}{numbers}", ""), Tone::Faint)];
    for row in rows {
        let mut line = Line::new(&format!("{:>label_width$}", row + 1), Tone::Faint);
        for column in columns.start..=columns.end {
            let (gap, tone) = cursor.gap_before(row, column);
            line.push(gap, tone);
            if column < columns.end {
                line.append(cell(&Neighbourhood::of(universe, row, column)));
            }
        }
        grid.push(line);
    }

    let mut legend = legend();
    legend.truncate(room);
    let mut lines = vec![
        Line::new(&heading(universe), Tone::Strong)
            .and("  Live neighbours of each cell", Tone::Plain),
    ];
    lines.extend(side_by_side(grid, label_width + columns.len() * CELL_WIDTH + 2, legend));
    lines.extend(sentence);
    lines
}

fn last_two_digits(number: usize) -> String {
    if number < 100 { number.to_string() } else { format!("{:02}", number % 100) }
}

fn mark(rule: Option<Rule>) -> (char, Tone) {
    match rule {
        Some(Rule::Loneliness) => ('-', Tone::Warning),
        Some(Rule::Survival) => ('o', Tone::Strong),
        Some(Rule::Overcrowding) => ('x', Tone::Warning),
        Some(Rule::Birth) => ('+', Tone::Birth),
        None => (' ', Tone::Plain),
    }
}

fn cell(cell: &Neighbourhood) -> Line {
    match (mark(cell.rule()), cell.alive, cell.neighbours) {
        (_, false, 0) => Line::new(" ·", Tone::Faint),
        ((mark, tone), _, neighbours) => Line::new(&format!("{mark}{neighbours}"), tone),
    }
}

fn legend() -> Vec<Line> {
    let entries = LEGEND.iter().flat_map(|&(rule, name, condition)| {
        let (mark, tone) = mark(rule);
        let indent = if rule.is_some() { "  " } else { "" };
        [
            Line::new(format!("{mark} {name}").trim_start(), tone),
            Line::plain(&format!("{indent}{condition}")),
        ]
    });
    let keys = KEYS.iter().map(|keys| Line::new(keys, Tone::Faint));
    [Line::default()].into_iter().chain(entries).chain([Line::default()]).chain(keys).collect()
}

#[cfg(test)]
mod tests {
    use life::Edges;

    use super::*;
    use crate::view::as_text;

    #[test]
    fn all_four_rules_are_marked_without_colour() {
        let board = ".XX....\nXX.....\n.X...X.\n.......".parse().unwrap();
        let cursor = Cursor { row: 2, column: 5 };
        let lines =
            screen(&Universe::new(board, Edges::Dead), cursor, Size { width: 80, height: 15 });
        let expected = "
Generation 0  Population 6  Live neighbours of each cell
   1  2  3  4  5  6  7
1 +3 o3 o2  1  ·  ·  ·  - loneliness
2 o3 x4  4  1  1  1  1    0 or 1: dies
3 +3 o2  2  ·  1[-0] 1  o survival
4  1  1  1  ·  1  1  1    2 or 3: lives
                        x overcrowding
                          4 to 8: dies
                        + birth
                          dead, with 3
                        stays dead
                        no mark; · is 0

                        Arrows move
Row 3, column 6 is alive with 0 neighbours: it dies of loneliness.";
        assert_eq!(as_text(&lines), expected);
    }

    #[test]
    fn the_view_follows_the_cursor_over_a_large_board() {
        assert_eq!(
            [around(0, 10, 100), around(50, 10, 100), around(99, 10, 100)],
            [0..10, 45..55, 90..100]
        );
        assert_eq!(around(2, 10, 3), 0..3);
    }
}
