//! The explain view: every cell's neighbours, and the rule that applies to it.

use life::{Area, Position, RuleSet, Size, Universe};

use super::grid::{Cells, Face, Grid};
use super::run::heading;
use super::{Look, around, lowered, margin, text_width, too_small};
use crate::text::{Line, Neighbourhood, Outcome, Tone, indented, paragraph, side_by_side};

const LEGEND_WIDTH: usize = 16;
const SMALLEST: Size = Size::new(39, 15);

/// The heading and the column numbers.
const LINES_ABOVE: usize = 2;

const KEYS: [&str; 5] = ["Arrows move", "b/n back, step", "Space resume", "e close", "q end"];

pub fn screen(
    universe: &Universe,
    whole: Area,
    cursor: Position,
    look: Look,
    window: Size,
) -> Vec<Line> {
    if !window.holds(SMALLEST) {
        return too_small(SMALLEST, window);
    }
    let sentence = Neighbourhood::of(universe, cursor).numbered_from(whole.corner()).to_string();
    let sentence = paragraph(&sentence, text_width(window), Tone::Strong);
    let beside = whole.height.to_string().len() + 2 + LEGEND_WIDTH;
    let room = Size::new(window.width - beside, window.height - LINES_ABOVE - sentence.len());

    // A mark and a count fill the smallest square, and leave no room for the cursor.
    let cells = match look.scale(whole.size(), room) {
        1 => Cells::Spaced(2),
        scale => Cells::Squares(scale),
    };
    let most = Size::new(room.width / cells.pitch().width, room.height / cells.pitch().height);
    let grid = Grid { whole, shown: around(cursor, most, whole), cells };
    let numbers = grid.lines(Some(cursor), |cell| face(&Neighbourhood::of(universe, cell), look));

    let width = grid.size().width;
    let left =
        ((window.width - width) / 2).min(window.width.saturating_sub(width + 1 + LEGEND_WIDTH));
    let mut lines = vec![
        Line::new(&heading(universe), Tone::Strong)
            .and("  Live neighbours of each cell", Tone::Plain),
    ];
    let legend = legend(universe.rules()).into_iter().take(room.height + 1);
    lines.extend(side_by_side(numbers, width + 1, legend.collect()));
    let mut lines = indented(lines, left);
    lines.extend(indented(sentence, margin(window)));
    let height = lines.len();
    lowered(lines, height, window)
}

fn mark(outcome: Outcome) -> (char, Tone) {
    match outcome {
        Outcome::Loneliness | Outcome::Death => ('-', Tone::Warning),
        Outcome::Survival => ('o', Tone::Strong),
        Outcome::Overcrowding => ('x', Tone::Warning),
        Outcome::Birth => ('+', Tone::Birth),
        Outcome::StaysDead => (' ', Tone::Plain),
    }
}

fn face(cell: &Neighbourhood, look: Look) -> Face {
    let (is_solid, (mark, tone)) = (look.is_solid() && cell.alive, mark(cell.outcome()));
    let label = match (cell.alive, cell.neighbours) {
        (false, 0) => Line::new(if look.cell(false) == '.' { " ." } else { " ·" }, Tone::Faint),
        (_, count) => {
            Line::new(&format!("{mark}{count}"), if is_solid { Tone::OnSolid } else { tone })
        }
    };
    Face { label, is_solid }
}

fn legend(rules: RuleSet) -> Vec<Line> {
    let mut lines = vec![if rules == RuleSet::LIFE {
        Line::default()
    } else {
        Line::new(&rules.to_string(), Tone::Strong)
    }];
    for outcome in Outcome::EVENTS {
        let Some(counts) = outcome.counts(rules) else { continue };
        let (mark, tone) = mark(outcome);
        lines.push(Line::new(&format!("{mark} {}", outcome.name().to_lowercase()), tone));
        let condition = match outcome {
            Outcome::Birth => format!("dead, with {counts}"),
            Outcome::Survival => format!("{counts}: lives"),
            _ => format!("{counts}: dies"),
        };
        lines.extend(indented(paragraph(&condition, LEGEND_WIDTH - 2, Tone::Plain), 2));
    }
    lines.extend(["no mark:", "  stays dead", ""].map(Line::plain));
    lines.extend(KEYS.map(|keys| Line::new(keys, Tone::Faint)));
    lines
}

#[cfg(test)]
mod tests {
    use life::Edges;

    use super::*;
    use crate::ui::view::{Style, as_text};

    fn shown(rules: &str, style: Style, width: usize) -> String {
        let board = ".XX....\nXX.....\n.X...X.\n.......".parse().unwrap();
        let universe = Universe::new(board, Edges::Dead).with_rules(rules.parse().unwrap());
        as_text(&screen(
            &universe,
            universe.frame(),
            Position::new(2, 5),
            Look::of(style),
            Size::new(width, 15),
        ))
    }

    #[test]
    fn all_four_rules_are_marked_without_colour() {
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
                        no mark:
                          stays dead

Row 3, column 6 is alive with 0
neighbours: it dies of loneliness.";
        assert_eq!(shown("life", Style::Classic, 40), expected);
    }

    #[test]
    fn it_speaks_of_the_rules_in_force_and_grows_with_the_window() {
        let screen = shown("B24/S", Style::Blocks, 80);
        for part in
            ["it dies under B24/S.", "0 to 8: dies", "dead, with 2", "[█-0█]", "██-3████-2██"]
        {
            assert!(screen.contains(part), "{part} is not in {screen}");
        }
    }

    #[test]
    fn the_view_follows_the_cursor_over_a_large_board() {
        let shown =
            |row| around(Position::new(row, 0), Size::new(10, 10), Size::new(3, 100).into());
        assert_eq!([0, 50, 99].map(|row| shown(row).rows()), [0..10, 45..55, 90..100]);
        assert_eq!(shown(0).columns(), 0..3);
    }
}
