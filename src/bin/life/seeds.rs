//! Where seeds come from: files, the [`catalogue`] and [`random`] boards. A [`Seed`] has been put
//! on its board and given its edges and its rules, so it is ready to run.

pub mod catalogue;
mod file;
mod focus;
pub mod probe;
pub mod random;

use std::path::Path;

pub use file::{OPEN_EDGES, SeedFile};
pub use focus::{Focus, LineOfFire, is_quick_to_play};
use life::format::{Format, ReadError};
use life::{Edges, RuleSet, Size, SizeError, Universe};

use crate::files::InputError;

/// The assignment's board, which is also the smallest window on a pattern.
pub const BOARD: Size = Size::new(20, 20);

/// How far the hint about open edges looks ahead.
const HINT_GENERATIONS: u64 = 100;

/// The options that the user gave for a seed. Where one is `None`, the seed's file decides.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub edges: Option<Edges>,
    pub size: Option<Size>,
    pub rule: Option<RuleSet>,
    pub live: Option<char>,
}

pub struct Seed {
    /// The path as it was given, for messages.
    pub origin: String,
    /// The name without its folder, for headings.
    pub name: String,
    pub universe: Universe,
    pub format: Format,
    /// It is a pattern on an open plane, so only the box around its live cells is printed.
    pub boundless: bool,
    /// Warnings and hints, for standard error.
    pub remarks: Vec<String>,
}

impl Seed {
    /// Loads the seed that a command names. `generations` is how long it will run, which decides
    /// whether the hint about open edges is given.
    pub fn load(path: &Path, placement: Placement, generations: u64) -> Result<Seed, SeedError> {
        Seed::from_file(SeedFile::find(path, placement.live)?, placement, generations)
    }

    pub fn from_file(
        file: SeedFile,
        placement: Placement,
        generations: u64,
    ) -> Result<Seed, SeedError> {
        let by_default = placement.edges.is_none() && placement.size.is_none();
        let may_be_a_diagram =
            !file.is_built_in && file.reading.format().grid_characters().is_some();
        let mut seed = Seed::place(file, placement)?;
        if by_default && may_be_a_diagram && is_hindered_by_edges(&seed.universe, generations) {
            seed.remarks.push(format!(
                "note: {}: the cells touch all four sides, and the dead edge changed the result; \
                 try --edges open",
                seed.origin
            ));
        }
        Ok(seed)
    }

    fn place(file: SeedFile, placement: Placement) -> Result<Seed, SeedError> {
        let Placement { edges, size, rule, .. } = placement;
        let format = file.reading.format();
        let remarks = file.remarks(rule);
        let is_pattern = file.is_pattern();
        let SeedFile { origin, name, reading, .. } = file;
        let edges = edges.unwrap_or(if size.is_some() { Edges::Dead } else { reading.edges() });
        let rules = rule.or(reading.rules()).unwrap_or(RuleSet::LIFE);

        let window = is_pattern.then(|| reading.board().area().union(BOARD.into()).size());
        let board = match size.or(window) {
            Some(size) => {
                let centred = reading.board().centred(size);
                centred.map_err(|cause| SeedError::DoesNotFit(origin.clone(), cause))?
            }
            None => reading.into_board(),
        };
        let universe = Universe::new(board, edges).with_rules(rules);
        let boundless = is_pattern && size.is_none() && edges == Edges::Open;
        Ok(Seed { origin, name, universe, format, boundless, remarks })
    }
}

/// Whether the live cells touch all four sides, and would do something else on an open plane. Such
/// a grid is probably a diagram of a pattern, and was not meant to have dead edges.
fn is_hindered_by_edges(seed: &Universe, generations: u64) -> bool {
    if generations == 0 || seed.live_area() != Some(seed.frame()) {
        return false;
    }
    let after = |edges| {
        let mut universe = Universe::new(seed.window(), edges).with_rules(seed.rules());
        universe.advance(generations.min(HINT_GENERATIONS), |_| {}).ok()?;
        Some((universe.population(), universe.window()))
    };
    after(Edges::Dead) != after(Edges::Open)
}

/// Why a seed cannot be loaded. Each message starts with the seed's path or name.
#[derive(Debug, thiserror::Error)]
pub enum SeedError {
    #[error("{0}: {1}")]
    Input(String, InputError),
    #[error("{0}: {1}")]
    Format(String, ReadError),
    #[error(
        "{name}: there is no such file or built-in seed; {hint}`life patterns` lists the seeds"
    )]
    Unknown { name: String, hint: String },
    #[error("{0}: each side of a probe is from {least} to {most} cells", least = probe::SIDES.start(), most = probe::SIDES.end())]
    NoSuchProbe(String),
    #[error("{0}: {1}; give a larger --size")]
    DoesNotFit(String, SizeError),
    #[error("{0} and {1} differ in their {2}; give --{2}, or mark with each seed on its own")]
    Differ(String, String, &'static str),
}
