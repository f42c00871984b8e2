//! Where seeds come from: the built-in patterns, files, and chance.

use std::path::Path;

use life::format::{self, Format, Reading};
use life::{Board, Edges, SizeError, Universe};
use rand_pcg::{Pcg32, rand_core::Rng};

use crate::args::{Placement, Source};
use crate::error::Error;
use crate::neighbourhood::cells;
use crate::{files, terminal};

/// The side of the assignment's board, and of the smallest window on a pattern.
pub const SIDE: usize = 20;

const MOST_WARNINGS: usize = 10;

/// How far the hint about open edges looks ahead.
const HINT_GENERATIONS: u64 = 100;

macro_rules! built_in {
    ($($stem:literal),* $(,)?) => {
        &[$(($stem, include_str!(concat!("../../../patterns/", $stem, ".txt")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] = built_in![
    "glider",
    "small-exploder",
    "exploder",
    "10-cell-row",
    "lightweight-starship",
    "tumbler",
    "block",
    "blinker",
    "beacon",
    "pulsar",
    "r-pentomino",
    "z-hexomino",
    "glider-gun",
    "probe",
    "probe-20",
];

/// A seed as it was read, before it is placed.
pub struct SeedFile {
    /// The path as it was given, for messages.
    pub origin: String,
    /// Without the folder, for headings.
    pub name: String,
    pub reading: Reading,
    is_built_in: bool,
}

/// A seed on its board, ready to run.
pub struct Seed {
    pub origin: String,
    pub name: String,
    pub universe: Universe,
    pub format: Format,
    /// A pattern on an open plane: it has no board but the box around its cells.
    pub boundless: bool,
    /// Warnings and hints, for standard error.
    pub remarks: Vec<String>,
}

impl SeedFile {
    /// A file, standard input or a built-in seed. An existing file wins.
    pub fn find(path: &Path) -> Result<SeedFile, Error> {
        let stem = path.to_string_lossy();
        let missing = !files::is_dash(path) && !files::may_exist(path);
        let is_built_in = BUILT_IN.iter().any(|(name, _)| *name == stem);
        if missing || (is_built_in && path.is_dir()) {
            SeedFile::built_in(&stem)
        } else {
            SeedFile::open(path)
        }
    }

    pub fn built_in(stem: &str) -> Result<SeedFile, Error> {
        let Some((_, text)) = BUILT_IN.iter().find(|(name, _)| *name == stem) else {
            let names: Vec<&str> = BUILT_IN.iter().map(|(name, _)| *name).collect();
            return Err(Error::UnknownSeed(stem.to_owned(), names.join(", ")));
        };
        Ok(SeedFile { is_built_in: true, ..SeedFile::parse(stem.to_owned(), text.as_bytes())? })
    }

    pub fn open(path: &Path) -> Result<SeedFile, Error> {
        let origin = match files::is_dash(path) {
            true => "standard input".to_owned(),
            false => path.display().to_string(),
        };
        let bytes = files::read(path).map_err(|cause| Error::Input(origin.clone(), cause))?;
        SeedFile::parse(origin, &bytes)
    }

    fn parse(origin: String, bytes: &[u8]) -> Result<SeedFile, Error> {
        match format::read_named(&origin, bytes) {
            Ok(reading) => Ok(SeedFile {
                name: files::name(Path::new(&origin)),
                origin,
                reading,
                is_built_in: false,
            }),
            Err(cause) => Err(Error::Format(origin, cause)),
        }
    }

    pub fn is_pattern(&self) -> bool {
        self.reading.edges() == Edges::Open
    }

    pub fn warnings(&self) -> Vec<String> {
        let all = self.reading.warnings();
        let shown = all.iter().take(MOST_WARNINGS).map(ToString::to_string);
        let rest =
            (all.len() > MOST_WARNINGS).then(|| format!("and {} more", all.len() - MOST_WARNINGS));
        shown.chain(rest).map(|warning| format!("warning: {}: {warning}", self.origin)).collect()
    }

    pub fn place(self, Placement { edges, size }: Placement) -> Result<Seed, Error> {
        let edges =
            edges.unwrap_or(if size.is_some() { Edges::Dead } else { self.reading.edges() });
        let boundless = self.is_pattern() && size.is_none() && edges == Edges::Open;
        let board = self.reading.board();
        let window = self.is_pattern().then(|| (board.width().max(SIDE), board.height().max(SIDE)));
        let (format, remarks) = (self.reading.format(), self.warnings());
        let board = match size.or(window) {
            Some((width, height)) => board
                .centred(width, height)
                .map_err(|cause| Error::DoesNotFit(self.origin.clone(), cause))?,
            None => self.reading.into_board(),
        };
        let universe = Universe::new(board, edges);
        Ok(Seed { origin: self.origin, name: self.name, universe, format, boundless, remarks })
    }
}

impl Seed {
    /// The seed that a command names, to be run for some generations. Prints any remarks.
    pub fn load(source: &Source, generations: u64) -> Result<Seed, Error> {
        let file = SeedFile::find(&source.seed)?;
        let by_default = source.placement.edges.is_none() && source.placement.size.is_none();
        let may_be_a_diagram =
            !file.is_built_in && file.reading.format().grid_characters().is_some();
        let mut seed = file.place(source.placement)?;
        if by_default && may_be_a_diagram && feels_edges(&seed.universe, generations) {
            seed.remarks.push(format!(
                "note: {}: the cells touch all four sides, and the dead edge changed the result; \
                 try --edges open",
                seed.origin
            ));
        }
        seed.remarks.iter().for_each(terminal::tell);
        Ok(seed)
    }
}

/// Whether a grid looks like a tightly cut diagram that would fare otherwise on an open plane.
fn feels_edges(seed: &Universe, generations: u64) -> bool {
    if seed.live_area() != Some(seed.frame()) {
        return false;
    }
    let after = |edges| {
        let mut universe = Universe::new(seed.window(), edges);
        universe.advance(generations.min(HINT_GENERATIONS), |_| {}).ok()?;
        Some((universe.population(), universe.window()))
    };
    after(Edges::Dead) != after(Edges::Open)
}

/// The random board with this number. People write these numbers down, so it must never change.
pub fn random(number: u64) -> Result<Board, SizeError> {
    const STREAM: u64 = 0x11fe;
    const PERCENT_ALIVE: u32 = 37;
    let mut generator = Pcg32::new(number, STREAM);
    let mut board = Board::new(SIDE, SIDE)?;
    for (row, column) in cells(SIDE, SIDE) {
        board.set(row, column, generator.next_u32() % 100 < PERCENT_ALIVE);
    }
    Ok(board)
}
