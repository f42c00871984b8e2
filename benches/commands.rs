//! Whole processes: `life next` beside Golly's `bgolly`, large grids, and marking a class.

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use life::format::{Format, Reader, write_area};
use life::{Board, Edges, Universe};
use support::{Outcome, fastest, soup};

const LIFE: &str = env!("CARGO_BIN_EXE_life");

/// A built-in seed, or the side of a random square.
#[derive(Clone, Copy)]
enum Seed {
    Named(&'static str),
    Soup(usize),
}

const RACES: [(Seed, Edges, u32); 9] = [
    (Seed::Soup(20), Edges::Dead, 100),
    (Seed::Soup(1024), Edges::Dead, 1000),
    (Seed::Soup(1024), Edges::Wrap, 1000),
    (Seed::Soup(2048), Edges::Open, 1000),
    (Seed::Soup(256), Edges::Open, 20_000),
    (Seed::Named("acorn"), Edges::Open, 20_000),
    (Seed::Named("gosper-gun"), Edges::Open, 10_000),
    (Seed::Named("rabbits"), Edges::Open, 20_000),
    (Seed::Named("puffer-train"), Edges::Open, 20_000),
];

/// Commands that are timed alone.
const ALONE: [&str; 6] = [
    "next pulsar -n 1000000000000",
    "fate acorn",
    "fate rabbits",
    "fate gosper-gun",
    "gif glider --edges wrap -n 999 -o -",
    "worksheet --random 30 --random-seed 1 -o -",
];

const CLASS_SIZE: usize = 300;

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let has_golly = Command::new("bgolly").output().is_ok();
    if !has_golly {
        println!("bgolly is missing, so life runs alone. On Debian, it is in the package golly.");
    }
    for (seed, edges, generations) in RACES {
        race(folder.path(), seed, edges, generations, has_golly)?;
    }
    for arguments in ALONE {
        let taken =
            time(Command::new(LIFE).args(arguments.split(' ')), &folder.path().join("out"))?;
        println!("{arguments}: {taken:.2?}");
    }
    for side in [1000, 3200] {
        step_grid(folder.path(), side)?;
    }
    mark_class(folder.path())
}

fn race(folder: &Path, seed: Seed, edges: Edges, generations: u32, has_golly: bool) -> Outcome<()> {
    let (name, board) = match seed {
        Seed::Soup(side) => (format!("{side}x{side} soup"), soup(side)?),
        Seed::Named(name) => {
            let rle = Command::new(LIFE).args(["next", "-n", "0", name]).output()?.stdout;
            (name.to_owned(), Reader::default().read(rle)?.into_board())
        }
    };
    let [seed, ours, theirs] = ["seed.rle", "life.rle", "golly.rle"].map(|name| folder.join(name));
    let universe = Universe::new(board, edges);
    fs::write(&seed, write_area(&universe, universe.frame(), Format::RLE)?.to_string())?;
    let steps = generations.to_string();

    let our_time = time(Command::new(LIFE).args(["next", "-n", &steps]).arg(&seed), &ours)?;
    print!("{name}, {edges} edges, {generations} generations: life {our_time:.2?}");
    if has_golly {
        let mut golly = Command::new("bgolly");
        golly.args(["-q", "-q", "-m", &steps, "-o"]).args([&theirs, &seed]).stderr(Stdio::null());
        let their_time = time(&mut golly, &folder.join("golly.log"))?;
        if live_cells(&ours)? != live_cells(&theirs)? {
            return Err("life and bgolly give different cells".into());
        }
        print!(
            ", bgolly {their_time:.2?}, {:.1} times as fast, same cells",
            their_time.div_duration_f64(our_time)
        );
    }
    println!();
    Ok(())
}

/// bgolly crops what it writes, so only the box around the live cells can be compared.
fn live_cells(path: &Path) -> Outcome<Board> {
    Ok(Reader::default().read(fs::read(path)?)?.board().cropped())
}

fn step_grid(folder: &Path, side: usize) -> Outcome<()> {
    let seed = folder.join("grid.txt");
    fs::write(&seed, soup(side)?.to_string())?;
    let taken = time(
        Command::new(LIFE).args(["next", "--edges", "dead"]).arg(&seed),
        &folder.join("next.txt"),
    )?;
    println!("{side}x{side} grid, one generation: {taken:.2?}");
    Ok(())
}

/// The outputs are the menu game's own, from the presets that last 100 generations.
fn mark_class(folder: &Path) -> Outcome<()> {
    let class = folder.join("class");
    fs::create_dir(&class)?;
    for (student, preset) in
        [3, 4, 6, 8, 9, 10, 11].into_iter().cycle().take(CLASS_SIZE).enumerate()
    {
        let output = File::create(class.join(format!("{student}.txt")))?;
        let mut game = Command::new(LIFE).stdin(Stdio::piped()).stdout(output).spawn()?;
        writeln!(game.stdin.take().ok_or("no pipe")?, "{preset}\n2")?;
        game.wait()?;
    }
    let taken = time(
        Command::new(LIFE).args(["check", "--assignment"]).arg(&class),
        &folder.join("marks.txt"),
    )?;
    println!("check, {CLASS_SIZE} outputs of 100 generations: {taken:.2?}");
    Ok(())
}

fn time(command: &mut Command, output: &Path) -> Outcome<Duration> {
    fastest(|| {
        let status = command.stdout(File::create(output)?).status()?;
        if status.success() { Ok(()) } else { Err(format!("{command:?} failed: {status}").into()) }
    })
}
