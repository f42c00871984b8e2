//! The three promises of `life check`: right Life is never `wrong`, with one cell changed it is never
//! `right`, and text that is not Life gets neither. The first two are tried on generated layouts.

use std::ops::Range;
use std::path::Path;
use std::{env, fs};

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::student::{Grid, play};
use crate::{folder_with, life_in};

/// Each seed gives four outputs: right and spoilt, under dead and under wrapped edges.
const QUICK_SEEDS: Range<u64> = 0..150;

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
        let width = 5 + self.below(26);
        let height = 5 + self.below(18);
        let is_sparse = self.below(4) == 0;
        let mut alive = |row: usize, column: usize| {
            (!is_sparse || row.abs_diff(height / 2).max(column.abs_diff(width / 2)) < 3)
                && self.below(100) < 42
        };
        let seed: Grid =
            (0..height).map(|row| (0..width).map(|column| alive(row, column)).collect()).collect();
        play(&seed, if wraps { "wrap" } else { "" }, 2 + self.below(12))
    }

    fn print(&mut self, grids: &[Grid]) -> String {
        let (live, dead) = self.pick(CELLS);
        let separator = self.pick(SEPARATORS);
        let (left, right) = self.pick(&[
            ("", ""),
            ("", ""),
            ("", ""),
            ("|", "|"),
            ("  ", ""),
            ("N ", ""),
            ("N| ", " |"),
        ]);
        let row_end = self.pick(&["\n", "\n", "\n", "\r\n", "\n\n"]);
        let trims = self.below(4) == 0;
        let between = self.below(10);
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
            if between == 8 {
                text += &format!("Population: {population}\n");
            }
        }
        text
    }
}

/// What a program with a random layout prints. A spoilt output has one cell changed.
fn output(seed: u64, wraps: bool, is_spoilt: bool) -> String {
    let mut dice = Dice(Pcg32::new(seed, wraps.into()));
    let mut grids = dice.grids(wraps);
    let board = 1 + dice.below(grids.len() - 1);
    let row = dice.below(grids[0].len());
    let column = dice.below(grids[0][0].len());
    grids[board][row][column] ^= is_spoilt;
    dice.print(&grids)
}

/// Marks the outputs of some seeds. None may get the false verdict, and most must get the true one.
fn keeps_its_promise(seeds: impl Iterator<Item = u64> + Clone, is_spoilt: bool, percent: usize) {
    let [truth, falsehood] =
        if is_spoilt { [",wrong,", ",right,"] } else { [",right,", ",wrong,"] };
    let mut offenders = Vec::new();
    let mut judged = 0;
    let mut all = 0;
    for (edges, wraps) in [("dead", false), ("wrap", true)] {
        let folder = folder_with(&[]);
        for seed in seeds.clone() {
            fs::write(folder.path().join(seed.to_string()), output(seed, wraps, is_spoilt))
                .unwrap();
            all += 1;
        }
        let table = life_in(folder.path(), &format!("check --csv --edges {edges} ."), "").out;
        judged += table.matches(truth).count();
        let false_lines = table.lines().filter(|line| line.contains(falsehood));
        for line in false_lines {
            let name = line.split(',').next().unwrap();
            println!("{}", fs::read_to_string(folder.path().join(name)).unwrap());
            offenders.push(format!("{edges} {line}"));
        }
    }
    println!("{judged} of {all} are{truth} and {} are{falsehood}", offenders.len());
    assert!(offenders.is_empty(), "false verdicts: {offenders:#?}");
    assert!(100 * judged >= percent * all, "only {judged} of {all} were judged");
}

#[test]
fn right_life_is_never_wrong() {
    keeps_its_promise(QUICK_SEEDS, false, 94);
}

#[test]
fn one_changed_cell_is_never_right() {
    keeps_its_promise(QUICK_SEEDS, true, 94);
}

/// An output that gets a false verdict here is printed. Keep it in `check/verdicts/`.
///
/// `LIFE_SEEDS=1000..6000 cargo test --release --test commands long_sweep -- --ignored --nocapture`
#[test]
#[ignore = "takes minutes, and needs LIFE_SEEDS"]
fn long_sweep() {
    let seeds = env::var("LIFE_SEEDS").expect("LIFE_SEEDS is a range, such as 1000..6000");
    let (first, end) = seeds.split_once("..").unwrap();
    for is_spoilt in [false, true] {
        keeps_its_promise(first.parse().unwrap()..end.parse().unwrap(), is_spoilt, 95);
    }
}

#[test]
fn text_that_is_not_life_gets_no_verdict() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let table = life_in(project, "check --csv src docs patterns README.md Cargo.lock", "").out;
    let judged: Vec<&str> =
        table.lines().skip(1).filter(|line| !line.contains(",unreadable,")).collect();
    assert!(table.lines().count() > 100 && judged.is_empty(), "{judged:#?}");
}
