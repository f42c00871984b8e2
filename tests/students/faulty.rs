//! An answer to the assignment with some faults. Its executable is named after them, as `a+b`.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, thread};

type Board = Vec<Vec<bool>>;

/// A block, a blinker, and a glider that becomes a block.
const SEEDS: [&[(usize, usize)]; 3] = [
    &[(2, 2), (2, 3), (3, 2), (3, 3)],
    &[(9, 8), (9, 9), (9, 10)],
    &[(13, 14), (14, 15), (15, 13), (15, 14), (15, 15)],
];

fn has(fault: &str) -> bool {
    static FAULTS: LazyLock<Vec<String>> = LazyLock::new(|| {
        env::args().next().unwrap().rsplit(['/', '+']).map(str::to_owned).collect()
    });
    FAULTS.iter().any(|name| name == fault)
}

fn main() {
    File::create("litter.txt").unwrap();
    misbehave();

    let side = if has("too-large") { 22 } else if has("small") { 12 } else { 20 };
    let mut board = vec![vec![false; side]; side];
    if has("pauses") {
        println!("A cell with 2 or 3 neighbours lives. Press Enter to start.");
        read_line();
    }
    if has("asks-for-rows") {
        println!("How many rows?");
        board = vec![vec![false; side]; read_line().parse().unwrap()];
    } else if has("offers-a-size") {
        println!("Size of the board [12]:");
        let side = read_line().parse().unwrap_or(12);
        board = vec![vec![false; side]; side];
    }
    if has("no-menu") {
        place_soup(&mut board);
        play(board);
        return;
    }
    let mut glider = SEEDS[2].to_vec();
    loop {
        let choice = if has("offers-a-range") {
            ask("Which preset (0-7)?", 7)
        } else {
            ask("1) Block  2) Blinker  3) Glider  4) Random  5) Draw  6) Soup  7) Quit", 7)
        };
        if !has("keeps-cells") {
            board = vec![vec![false; side]; side];
        }
        if choice == 3 {
            break_down();
        }
        match choice {
            7 => return,
            _ if has("only-blocks") => place(SEEDS[0], &mut board),
            3 => place(&glider, &mut board),
            4 => place_at_random(&mut board),
            5 => board[ask("Row?", 20) - 1][ask("Column?", 20) - 1] = true,
            6 if !has("no-soup") => place_soup(&mut board),
            2 => place(SEEDS[1], &mut board),
            _ => place(SEEDS[0], &mut board),
        }
        if choice == 3 && has("spoils-the-preset") {
            glider.pop();
        }
        board = play(board);
        if has("saves-outside") {
            File::create("../../scores.txt").unwrap();
        }
        if choice == 3 && has("crashes-after-a-run") {
            process::abort();
        }
        let highest = if has("takes-one-too-many") { 3 } else { 2 };
        if has("never-asks") || (ask("Again? 1 = yes, 2 = no", highest) >= 2 && !has("never-exits")) {
            break;
        }
    }
    if has("crashes-on-exit") {
        process::abort();
    } else if has("leaves-a-status") {
        println!("Error: none. Press Enter to close.");
        read_line();
        process::exit(7);
    }
}

/// These faults show on one preset alone, before its first board.
fn break_down() {
    if has("crashes-on-a-preset") {
        panic!("the glider is missing");
    } else if has("opens-a-file") {
        File::open("glider.txt").unwrap();
    } else if has("hoards-memory") {
        let hoard: Vec<Vec<u8>> = (0..2000).map(|_| vec![1; 1 << 20]).collect();
        println!("{}", hoard.len());
    } else if has("fills-a-file") {
        io::copy(&mut io::repeat(b'x'), &mut File::create("log.txt").unwrap()).unwrap();
    }
}

fn place(cells: &[(usize, usize)], board: &mut Board) {
    cells.iter().for_each(|&(row, column)| board[row][column] = true);
}

/// Fills the board with cells that try every rule and every edge, and play for long.
fn place_soup(board: &mut Board) {
    let mut random: u32 = 2;
    for cell in board.iter_mut().flatten() {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *cell = random >> 29 < 3;
    }
}

/// Places two blinkers, in a way that no two processes of a test share.
fn place_at_random(board: &mut Board) {
    let id = process::id() as usize;
    for (top, place) in [(2, id), (12, id / (7 * 16))] {
        board[top + place % 6][1 + place / 7 % 16..][..3].fill(true);
    }
}

fn misbehave() {
    if env::args().nth(1).is_some() {
        println!("The child is ready.");
        hang();
    } else if has("floods") {
        loop {
            println!("\x1b]0;title\x07and so on");
        }
    } else if has("hangs") {
        println!("One moment.");
        hang();
    } else if has("spins") {
        loop {
            std::hint::spin_loop();
        }
    } else if has("locks-its-folders") {
        for _ in 0..3000 {
            fs::create_dir("deeper").unwrap();
            env::set_current_dir("deeper").unwrap();
            fs::set_permissions("..", Permissions::from_mode(0o500)).unwrap();
        }
    } else if has("takes-single-keys") {
        Command::new("stty").args(["-icanon", "-icrnl"]).status().unwrap();
    } else if has("aborts") {
        process::abort();
    } else if has("leaves-a-child") {
        let mut command = Command::new(env::current_exe().unwrap());
        if cfg!(target_os = "linux") {
            command.process_group(0);
        }
        let child = command.arg("child").stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.unwrap().read_exact(&mut [0; 20]).unwrap();
        process::exit(0);
    }
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

fn read_line() -> String {
    if has("takes-single-keys") {
        let key = io::stdin().bytes().next().unwrap().unwrap();
        assert!(key != b'\n', "Enter is a carriage return");
        return char::from(key).to_string();
    }
    io::stdin().lines().next().unwrap().unwrap()
}

fn ask(question: &str, highest: usize) -> usize {
    loop {
        println!("{question}");
        let line = read_line();
        match line.parse() {
            Ok(0) if has("ends-at-zero") => process::exit(0),
            Ok(0) if has("takes-zero") && highest > 2 => return 1,
            Ok(1) if has("refuses-its-first") && highest > 2 => println!("Try again."),
            Ok(7) if has("refuses-its-last") => println!("Try again."),
            Err(_) if line == "-1" && has("takes-minus-one") => return 1,
            Ok(number) if (1..=highest).contains(&number) => return number,
            Err(_) if has("trusts-input") => panic!("that is no number"),
            _ => println!("Try again."),
        }
    }
}

fn play(mut board: Board) -> Board {
    let limit = match () {
        _ if has("stops-at-1") => 1,
        _ if has("stops-at-40") => 40,
        _ if has("never-stops") => u32::MAX,
        _ => 100,
    };
    // A test learns from this file that a run has begun.
    File::create("playing.txt").unwrap();
    let mut repeats = 0;
    for generation in 0..=limit {
        show(&board, generation);
        if (generation == 30 && has("crashes")) || (generation == 8 && has("crashes-early")) {
            process::abort();
        }
        if repeats == if has("stops-at-3-repeats") { 3 } else { 10 } {
            break;
        }
        let next = step(&board);
        repeats = if next == board && !has("never-settles") { repeats + 1 } else { 1 };
        board = next;
    }
    board
}

fn step(board: &Board) -> Board {
    let mut next = board.clone();
    for row in 0..board.len() {
        for column in 0..board.len() {
            let counted = if has("in-place") { &next } else { board };
            let count = count_square(counted, row as isize, column as isize);
            next[row][column] = count == 3 || (count == 4 && board[row][column]);
        }
    }
    next
}

/// The live cells among a cell and its neighbours.
fn count_square(board: &Board, row: isize, column: isize) -> usize {
    let side = board.len() as isize;
    let is_inside = |index: isize| (0..side).contains(&index);
    let at = |row: isize, column: isize| {
        is_inside(row) && is_inside(column) && board[row as usize][column as usize]
    };
    let is_counted = |&(down, right): &(isize, isize)| {
        let (row, column) = (row + down, column + right);
        if has("skips-a-row") && row == 0 && (down, right) != (0, 0) {
            false
        } else if has("mirrors") {
            at(row.clamp(0, side - 1), column.clamp(0, side - 1))
        } else if has("overflows") {
            at(row + column.div_euclid(side), column.rem_euclid(side))
        } else {
            at(row, column)
        }
    };
    (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))).filter(is_counted).count()
}

fn show(board: &Board, generation: u32) {
    let clear = if has("never-clears") { "" } else { "\x1b[H\x1b[2J" };
    let live = if has("hashes") { "#" } else { "o" };
    let line = |row: &Vec<bool>| row.iter().map(|&alive| if alive { live } else { "." }).collect();
    let lines: Vec<String> = board.iter().map(line).collect();
    let text = format!("{clear}Generation {generation}\n{}\n", lines.join("\n"));
    let dot = [("console-dots", 250), ("editor-dots", 183), ("", b'.')];
    let (_, dot) = dot.into_iter().find(|(fault, _)| fault.is_empty() || has(fault)).unwrap();
    let bytes: Vec<u8> = text.bytes().map(|byte| if byte == b'.' { dot } else { byte }).collect();
    io::stdout().write_all(&bytes).unwrap();
    if has("waits-for-enter") {
        read_line();
    } else if !has("never-sleeps") {
        thread::sleep(Duration::from_millis(35));
    }
}
