//! `life check`: marks what students' programs printed.
//!
//! An output goes through three stages: [`find`] picks out its boards, [`runs`] puts them in
//! order of generation, and [`verdict`] compares each step with Life and with known [`mistakes`].

mod assignment;
mod find;
mod mistakes;
mod other_rule;
mod report;
mod runs;
mod verdict;

use std::io;
use std::path::{Path, PathBuf};

use life::{Board, Edges, StopOn};

use crate::args::{Check, Placement};
use crate::error::Error;
use crate::files::{self, InputError};
use crate::pairs::cells;
use crate::seed::{Seed, SeedFile};
use crate::terminal;
use report::Report;
use verdict::Verdict;

/// What the teacher asked the program to do.
pub struct Task {
    seed: Option<Board>,
    /// From `--size` or from a seed that is a whole board.
    size: Option<(usize, usize)>,
    edges: Edges,
    live: Option<char>,
    assignment: bool,
    stop_on: Option<StopOn>,
}

/// Why an output could not be marked.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("the folder has no files in it")]
    EmptyFolder,
    #[error("it is empty; put > output.txt after the command that runs the program")]
    Empty,
    #[error("it is not text; check what the program printed, not the program itself")]
    Binary,
    #[error("it has more than {0} lines; stop the program sooner")]
    TooManyLines(usize),
    #[error(
        "no board was found; print one row to a line, and name an unusual live character with --live"
    )]
    NoBoards,
    #[error(
        "its boards use {0:?}, which is not a usual cell; if that is a live one, add --live=\"{0}\""
    )]
    UnusualLive(char),
    #[error("its dead cells seem to be blanks, which hide the board's size; add --size or --seed")]
    BlanksNeedSize,
    #[error(
        "its dead cells seem to be blanks, and its rows do not make {0}x{1} boards; check --size"
    )]
    BlanksDoNotFit(usize, usize),
    #[error("its boards are {}x{}, not {}x{}; check --size and --seed", .found.0, .found.1, .wanted.0, .wanted.1)]
    OtherSize { found: (usize, usize), wanted: (usize, usize) },
    #[error(
        "it has no step to verify; it needs two boards in a row, or --seed, or --size if nothing separates them"
    )]
    NoStep,
    #[error("all its boards are empty, so it has no step to verify; run the program on a seed")]
    NothingAlive,
    #[error("{0}; no step before that is wrong")]
    Damaged(find::Damage),
}

/// Reports on every output, and returns whether all are right.
pub fn all_right(options: &Check) -> Result<bool, Error> {
    let task = Task::new(options)?;
    let alone = matches!(&options.outputs[..], [only] if !is_folder(only));
    let mut report = Report::new(options.csv, alone)?;
    for output in &options.outputs {
        mark_all(output, &task, &mut report)?;
    }
    Ok(report.finish()?)
}

impl Task {
    fn new(options: &Check) -> Result<Task, Error> {
        let (mut edges, mut size) =
            (options.placement.edges, options.placement.size.map(|size| (size.width, size.height)));
        let mut seed = None;
        if let Some(path) = &options.seed {
            let file = SeedFile::find(path)?;
            file.remarks(None).iter().for_each(terminal::tell);
            // A pattern takes its size from each output, and a student's board has edges.
            let is_pattern = file.is_pattern();
            let placed = Seed::place(
                file,
                &Placement {
                    edges: edges.or(is_pattern.then_some(Edges::Dead)),
                    ..options.placement
                },
            )?;
            let board = placed.universe.window();
            edges = Some(placed.universe.edges());
            size = size.or((!is_pattern).then_some(size_of(&board)));
            seed = Some(board);
        }
        let Check { live, assignment, stop_on, .. } = *options;
        Ok(Task { seed, size, edges: edges.unwrap_or(Edges::Dead), live, assignment, stop_on })
    }
}

fn size_of(board: &Board) -> (usize, usize) {
    (board.width(), board.height())
}

/// The cells in which two boards differ, in reading order.
fn differences<'a>(a: &'a Board, b: &'a Board) -> impl Iterator<Item = (usize, usize)> + 'a {
    let both = a.area().union(b.area());
    cells(both.width, both.height)
        .filter(|&(row, column)| a.is_alive(row, column) != b.is_alive(row, column))
}

fn is_folder(path: &Path) -> bool {
    !files::is_dash(path) && path.is_dir()
}

/// Marks a file, or all that is in a folder, one file at a time.
fn mark_all(path: &Path, task: &Task, report: &mut Report) -> io::Result<()> {
    if !is_folder(path) {
        return report.add(path, &mark(path, task));
    }
    match outputs_in(path) {
        Ok(paths) => paths.iter().try_for_each(|path| mark_all(path, task, report)),
        Err(cause) => report.add(path, &Err(cause)),
    }
}

fn outputs_in(folder: &Path) -> Result<Vec<PathBuf>, Unreadable> {
    let mut paths = files::list(folder).map_err(InputError::from)?;
    // A link to a folder could lead round in a circle, and a named pipe could wait for ever.
    paths.retain(|path| path.is_file() || !path.exists() || (path.is_dir() && !path.is_symlink()));
    if paths.is_empty() { Err(Unreadable::EmptyFolder) } else { Ok(paths) }
}

fn mark(path: &Path, task: &Task) -> Result<Verdict, Unreadable> {
    let found = find::boards(&files::read(path)?, task)?;
    Verdict::on(found, task)
}
