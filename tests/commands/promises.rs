//! The two promises of `life check`, over generated layouts: right Life is never `wrong`, and with
//! one cell changed it is never `right`.

use std::fs;

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::student::{Grid, play};
use crate::{folder_with, life_in};

const CASES: u64 = 600;

const CELLS: &[(&str, &str)] = &[
    ("X", "."),
    ("o", "·"),
    ("#", "-"),
    ("1", "0"),
    ("O", "X"),
    ("@", "_"),
    ("o", "*"),
    ("■", "□"),
    ("🙂", "⬜"),
    ("██", "░░"),
    ("[#]", "[.]"),
    ("True ", "False "),
    ("*", " "),
    ("#", " "),
    ("██", "  "),
    ("[*]", "[ ]"),
    ("\x1b[7m \x1b[0m", " "),
    ("\x1b[31mo\x1b[0m", "o"),
];
const SEPARATORS: &[&str] = &["", "", " ", " ", "  ", "|", " | ", ","];
const OPENINGS: &[&str] = &[
    "",
    "",
    "Game of Life\n\n",
    "=== LIFE ===\n1. Random\n2. File\nYour choice: \n",
    "Rows? Columns? ",
];

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.below(things.len())]
    }

    fn grids(&mut self, wraps: bool) -> Vec<Grid> {
        let (width, height, is_sparse) =
            (5 + self.below(26), 5 + self.below(18), self.below(4) == 0);
        let mut alive = |row: usize, column: usize| {
            (!is_sparse || row.abs_diff(height / 2).max(column.abs_diff(width / 2)) < 3)
                && self.below(100) < 42
        };
        let seed: Grid =
            (0..height).map(|row| (0..width).map(|column| alive(row, column)).collect()).collect();
        play(&seed, if wraps { "wrap" } else { "" }, 2 + self.below(12))
    }

    fn print(&mut self, grids: &[Grid]) -> String {
        let ((live, dead), separator) = (self.pick(CELLS), self.pick(SEPARATORS));
        let (left, right) = self.pick(&[
            ("", ""),
            ("", ""),
            ("", ""),
            ("|", "|"),
            ("  ", ""),
            ("N ", ""),
            ("N| ", " |"),
        ]);
        let (row_end, trims, between) =
            (self.pick(&["\n", "\n", "\n", "\r\n", "\n\n"]), self.below(4) == 0, self.below(10));
        let rule = self.pick(&["-", "=", "*"]).repeat(self.pick(&[grids[0][0].len(), 40]));
        let mut text = self.pick(OPENINGS).to_owned();
        for (n, grid) in grids.iter().enumerate() {
            let population = grid.concat().iter().filter(|&&alive| alive).count();
            text += &match between {
                0 => format!("Generation {n}\n"),
                1 => format!("\nRonde {} ({population} cellen)\n", n + 1),
                2 => format!("{rule}\n"),
                3 => "\x1b[2J\x1b[H".to_owned(),
                4 => format!("\nafter {} ms\n", 200 * n),
                5 if n % 3 == 2 => "\nPress Enter to go on\n".to_owned(),
                6 => "Press a key... ".to_owned(),
                7 | 8 => String::new(),
                _ => "\n\n".to_owned(),
            };
            for (row, cells) in grid.iter().enumerate() {
                let cells: String = cells
                    .iter()
                    .flat_map(|&alive| [if alive { live } else { dead }, separator])
                    .collect();
                let line = format!("{}{cells}{right}", left.replace('N', &format!("{row:2}")));
                text += &(if trims { line.trim_end() } else { &line }.to_owned() + row_end);
            }
            text +=
                &if between == 8 { format!("Population: {population}\n") } else { String::new() };
        }
        text
    }
}

/// Marks a class of generated outputs, and returns those with a result that is ruled out, and the share with the one hoped for.
fn mark(spoils: bool, hoped_for: &str, ruled_out: &str) -> (Vec<String>, u64) {
    let (mut offenders, mut as_hoped) = (Vec::new(), 0);
    for (edges, wraps) in [("dead", false), ("wrap", true)] {
        let folder = folder_with(&[]);
        for case in 0..CASES / 2 {
            let mut dice = Dice(Pcg32::new(case, wraps.into()));
            let mut grids = dice.grids(wraps);
            let (board, row, column) = (
                1 + dice.below(grids.len() - 1),
                dice.below(grids[0].len()),
                dice.below(grids[0][0].len()),
            );
            grids[board][row][column] ^= spoils;
            fs::write(folder.path().join(case.to_string()), dice.print(&grids)).unwrap();
        }
        let table = life_in(folder.path(), &format!("check --csv --edges {edges} ."), "").out;
        as_hoped += table.matches(&format!(",{hoped_for},")).count() as u64;
        offenders.extend(
            table
                .lines()
                .filter(|line| line.contains(&format!(",{ruled_out},")))
                .map(|line| format!("{edges} {line}")),
        );
    }
    (offenders, 100 * as_hoped / CASES)
}

#[test]
fn right_life_is_never_wrong() {
    let (accused, percent_right) = mark(false, "right", "wrong");
    assert!(accused.is_empty() && percent_right >= 90, "{percent_right}% right; {accused:?}");
}

#[test]
fn one_changed_cell_is_never_right() {
    let (passed, percent_wrong) = mark(true, "wrong", "right");
    assert!(passed.is_empty() && percent_wrong >= 80, "{percent_wrong}% wrong; {passed:?}");
}
