//! Imitates students' programs, with a choice of mistakes and of printing habits. It shares no code
//! with `life`.

use crate::life;

pub type Grid = Vec<Vec<bool>>;

pub fn seed(name: &str) -> Grid {
    life(&format!("next {name} -n 0"), "")
        .out
        .lines()
        .map(|row| row.chars().map(|c| c == 'X').collect())
        .collect()
}

pub fn play(seed: &Grid, mistake: &str, steps: usize) -> Vec<Grid> {
    if mistake == "open-edges" {
        // Play on a board so large that its edge never matters, and keep only the middle.
        let height = seed.len();
        let width = seed[0].len();
        let mut large = vec![vec![false; width + 2 * steps]; height + 2 * steps];
        for (row, cells) in seed.iter().enumerate() {
            large[row + steps][steps..][..width].copy_from_slice(cells);
        }
        let middle = |grid: Grid| {
            grid[steps..][..height].iter().map(|row| row[steps..][..width].to_vec()).collect()
        };
        return play(&large, "", steps).into_iter().map(middle).collect();
    }
    std::iter::successors(Some(seed.clone()), |grid| Some(step(grid, mistake)))
        .take(steps + 1)
        .collect()
}

/// `mistakes` may be several, with spaces between.
fn step(old: &Grid, mistakes: &str) -> Grid {
    let has = |mistake| mistakes.split(' ').any(|name| name == mistake);
    let height = old.len() as i32;
    let width = old[0].len() as i32;
    let mut new = old.clone();
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        let source = if has("in-place") { &new } else { old };
        let mut count = 0;
        for (r, c) in
            (row - 1..=row + 1).flat_map(|r| (column - 1..=column + 1).map(move |c| (r, c)))
        {
            let skipped = ((r, c) == (row, column) && !has("counts-itself"))
                || (has("no-diagonals") && r != row && c != column)
                || (has("first-line-ignored") && (r == 0 || c == 0))
                || (has("last-line-ignored") && (r == height - 1 || c == width - 1))
                || (has("missing-neighbour") && (r, c) == (row - 1, column + 1));
            let (r, c) = if has("wrap") {
                ((r + height) % height, (c + width) % width)
            } else if has("bad-wrap") {
                (r, (c + width) % width)
            } else if has("clamp") {
                (r.clamp(0, height - 1), c.clamp(0, width - 1))
            } else if has("negative-index") {
                (if r < 0 { r + height } else { r }, if c < 0 { c + width } else { c })
            } else if has("row-overflow") {
                ((r * width + c).div_euclid(width), (r * width + c).rem_euclid(width))
            } else {
                (r, c)
            };
            let on_board = (0..height).contains(&r) && (0..width).contains(&c);
            count += i32::from(!skipped && on_board && source[r as usize][c as usize]);
        }
        let alive = old[row as usize][column as usize];
        let on_border = row == 0 || column == 0 || row == height - 1 || column == width - 1;
        let is_frozen = has("never-changes") || (has("border-frozen") && on_border);
        new[row as usize][column as usize] = if is_frozen {
            alive
        } else if has("border-cleared") && on_border {
            false
        } else {
            count == 3 || (alive && count == 2) || (has("wrong-rule") && !alive && count == 6)
        };
    }
    if has("transposed") {
        (0..width as usize).map(|column| new.iter().map(|row| row[column]).collect()).collect()
    } else {
        new
    }
}

/// Prints each row with `left` before it and `right` after it. `@` in `left` is the row's number.
pub fn rows(grid: &Grid, live: &str, dead: &str, left: &str, right: &str) -> String {
    let row = |(index, cells): (usize, &Vec<bool>)| {
        let cells: String = cells.iter().map(|&alive| if alive { live } else { dead }).collect();
        format!("{}{cells}{right}\n", left.replace('@', &format!("{index:2}")))
    };
    grid.iter().enumerate().map(row).collect()
}

/// Prints a generation, given its number.
pub type Habit = fn(usize, &Grid) -> String;

pub const PLAIN: Habit = |_, grid| rows(grid, "X", ".", "", "") + "\n";
pub const NUMBERED: Habit = |n, grid| format!("Generation {n}\n{}", rows(grid, "o ", "· ", "", ""));

pub const HABITS: &[Habit] = &[
    PLAIN,
    NUMBERED,
    |_, grid| format!("\x1b[H\x1b[2J{}", rows(grid, "\x1b[1;32mO\x1b[0m", ".", "", "")),
    |n, grid| format!("\x0cStep {} of 100\r\n{}", n + 1, rows(grid, "#", "-", "", "\r")),
    |n, grid| {
        format!(
            "{}Runde {n}, {} Zellen\n",
            rows(grid, " * ", " _ ", "", ""),
            grid.concat().iter().filter(|&&c| c).count()
        )
    },
    |_, grid| format!("{}Press Enter...", rows(grid, "x", ".", "", "")),
    |n, grid| format!("t={n}\n   0 1 2 3 4 5 6 7 8 9\n{}", rows(grid, "1 ", "0 ", "@ ", "")),
    |_, grid| {
        format!("+{0}+\n{1}+{0}+\n", "-".repeat(grid[0].len()), rows(grid, "o", "-", "|", "|"))
    },
    |_, grid| {
        format!("{0}\n{1}{0}\n", "#".repeat(grid[0].len() + 2), rows(grid, "#", ".", "#", "#"))
    },
    |_, grid| format!("{}\n", rows(grid, "o", ".", "", "\n")),
    |n, grid| format!("Gen {n}\n{}", rows(grid, "| o ", "| . ", "", "|\n+---+---+")),
    |_, grid| format!("{}\n", rows(grid, "##", "..", "", "")),
    |_, grid| format!("{:?}\n", as_numbers(grid)),
    |n, grid| format!("{n}: {:#?}\n", as_numbers(grid)),
    |n, grid| {
        format!(
            "{}\n{}",
            if n == 0 { "Start".to_owned() } else { format!("After {n}") },
            rows(grid, "o", "┬╖", "", "")
        )
    },
    |_, grid| {
        rows(grid, "o", ".", "", "")
            .lines()
            .zip(1..)
            .map(|(row, n)| format!("\x1b[{n};1H{row}"))
            .collect()
    },
    |_, grid| rows(grid, "O ", "X ", "", "") + "\n",
    |_, grid| rows(grid, "o", "#", "", "") + "\n",
    |_, grid| rows(grid, "True, ", "False, ", "[", "]") + "\n",
    |_, grid| format!("[{}]\n", rows(grid, "1. ", "0. ", " [", "]").trim()),
    |_, grid| rows(grid, "[*]", "[ ]", "", "") + "\n",
    |_, grid| rows(grid, "🟩", "⬛", "", "") + "\n",
    |_, grid| rows(grid, "██", "· ", "", "") + "\n",
    |_, grid| rows(grid, "\x1b[42m  ", "\x1b[47m  ", "", "\x1b[0m") + "\n",
    |_, grid| rows(grid, "\x1b[32m#", "\x1b[90m#", "", "\x1b[0m") + "\n",
    |n, grid| rows(grid, &format!("{} ", n + 1), ". ", "", "") + "\n",
    |_, grid| rows(grid, "1", "0", "@", "") + "\n",
    |_, grid| rows(grid, "*", ".", "", "") + &"*".repeat(grid[0].len()) + "\n",
    |_, grid| rows(grid, "X", "-", "", "") + &"-".repeat(grid[0].len()) + "\n",
    |_, grid| rows(grid, "X", ".", "", "\0"),
    |_, grid| rows(grid, "X\t", ".\t", "", "") + "\n",
    |_, grid| rows(grid, "X\t", ".\t", "| ", "|") + "\n",
    |_, grid| format!("Press Enter: {}", rows(grid, "1 ", "0 ", "", "")),
    |n, grid| format!("After {} ms\n{}", 200 * n, rows(grid, "X", ".", "", "")),
    |n, grid| rows(grid, "X", ".", "", "") + if n % 3 == 2 { "Press Enter\n" } else { "\n" },
    |n, grid| {
        // Buffering puts the clear code anywhere.
        let mut text = rows(grid, "X", ".", "", "") + "\n";
        text.insert_str(37 * n % text.len(), "\x1b[H\x1b[2J");
        text
    },
];

/// Dead cells are blanks.
pub const BLANK_HABITS: &[Habit] = &[
    |n, grid| format!("Generation {n}\n{}", rows(grid, "*", " ", "", "")),
    |_, grid| format!("+--+\n{}+--+\n", rows(grid, " #", "  ", "@ |", " |")),
    |n, grid| format!("{}That was {n}\n\n\n", rows(grid, "X", " ", "", "")),
    |_, grid| {
        rows(grid, "o ", "  ", "", "")
            .lines()
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect::<String>()
            + "\n"
    },
];

fn as_numbers(grid: &Grid) -> Vec<Vec<u8>> {
    grid.iter().map(|row| row.iter().map(|&alive| alive.into()).collect()).collect()
}

/// Draws the first board whole, and then only the cells that change, as ncurses does.
pub fn repaint(grids: &[Grid], live: &str, dead: &str) -> String {
    let mut text = "\x1b[?1049h\x1b[1;30r\x1b[H\x1b[2J".to_owned();
    for (n, grid) in grids.iter().enumerate() {
        text += &format!("\x1b[1;1HGeneration {n}");
        for (row, column) in
            (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |column| (row, column)))
        {
            if n == 0 || grid[row][column] != grids[n - 1][row][column] {
                let cell = if grid[row][column] { live } else { dead };
                text += &format!("\x1b[{};{}H{cell}", row + 3, column * live.len() + 1);
            }
        }
    }
    text
}

const BANNER: &str = r" _    ___ ___ ___
| |__ \_ _| __| __/__\__/__\__
|____|___|_| |___\__/__\__/__
";

pub fn print(grids: &[Grid], habit: Habit) -> String {
    let boards: String = grids.iter().enumerate().map(|(n, grid)| habit(n, grid)).collect();
    format!(
        "{BANNER}*** LIFE ***\n1. Glider\n2. Block\n3. 10 cells\nYour choice?\n{boards}\nAgain (1 or 2)?\n"
    )
}
