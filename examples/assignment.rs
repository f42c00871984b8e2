//! The whole assignment in one file, with nothing but the standard library.
//!
//! Play it with `cargo run --example assignment`.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

const SIDE: usize = 20;
const LAST_GENERATION: u32 = 100;
const MOST_REPEATS: u32 = 10;

type Board = [[bool; SIDE]; SIDE];

const SEEDS: [(&str, &[&str]); 4] = [
    ("Glider", &[".X.", "..X", "XXX"]),
    ("Small Exploder", &[".X.", "XXX", "X.X", ".X."]),
    ("Exploder", &["X.X.X", "X...X", "X...X", "X...X", "X.X.X"]),
    ("10-cell row", &["XXXXXXXXXX"]),
];

fn main() {
    loop {
        for (index, (name, _)) in SEEDS.iter().enumerate() {
            println!("{}  {name}", index + 1);
        }
        let Some(choice) = ask("Choose a seed:", SEEDS.len()) else { return };
        play(place(SEEDS[choice - 1].1));
        if ask("Choose another configuration? (1 = yes, 2 = no)", 2) != Some(1) {
            return;
        }
    }
}

/// Asks until the answer is a number from 1 to `highest`. `None` if the input has ended.
fn ask(question: &str, highest: usize) -> Option<usize> {
    loop {
        println!("{question}");
        match io::stdin().lines().next()?.ok()?.trim().parse() {
            Ok(number) if (1..=highest).contains(&number) => return Some(number),
            _ => println!("Please enter a number from 1 to {highest}."),
        }
    }
}

/// Puts a seed in the middle of an empty board.
fn place(seed: &[&str]) -> Board {
    let mut board = [[false; SIDE]; SIDE];
    let top = SIDE / 2 - seed.len() / 2;
    let left = SIDE / 2 - seed[0].len() / 2;
    for (row, text) in seed.iter().enumerate() {
        for (column, cell) in text.chars().enumerate() {
            board[top + row][left + column] = cell == 'X';
        }
    }
    board
}

fn play(mut board: Board) {
    // How many times in a row this board has been generated: 0 for the seed, 1 for a new board.
    let mut repeats = 0;
    for generation in 0..=LAST_GENERATION {
        show(&board, generation);
        if repeats == MOST_REPEATS {
            return;
        }
        let next = step(&board);
        repeats = if next == board { repeats + 1 } else { 1 };
        board = next;
    }
}

/// All cells change at once, so they are counted on the old board and written to a new one.
fn step(board: &Board) -> Board {
    let mut next = [[false; SIDE]; SIDE];
    for row in 0..SIDE {
        for column in 0..SIDE {
            next[row][column] = match (board[row][column], live_neighbours(board, row, column)) {
                (true, 2 | 3) => true, // survival
                (false, 3) => true,    // birth
                _ => false,            // loneliness, overcrowding, or still dead
            };
        }
    }
    next
}

/// Counts the 3×3 square, as far as it lies on the board, and leaves out the cell itself.
fn live_neighbours(board: &Board, row: usize, column: usize) -> usize {
    let around = |middle: usize| middle.saturating_sub(1)..=(middle + 1).min(SIDE - 1);
    let mut count = 0;
    for near_row in around(row) {
        for near_column in around(column) {
            if board[near_row][near_column] && (near_row, near_column) != (row, column) {
                count += 1;
            }
        }
    }
    count
}

fn show(board: &Board, generation: u32) {
    // The escape codes clear the screen, and put the cursor at the top.
    println!("\x1b[2J\x1b[HGeneration {generation}");
    for row in board {
        println!("{}", row.map(|alive| if alive { "o" } else { "·" }).join(" "));
    }
    if io::stdout().is_terminal() {
        thread::sleep(Duration::from_millis(200));
    }
}
