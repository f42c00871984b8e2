//! What the teacher asked the programs to do.

use life::format::Extent;
use life::{Board, Edges, RuleSet, Size, StopOn, Universe};

use super::outputs;
use crate::args::{Check, EdgeRule};
use crate::error::Error;
use crate::seed::{BOARD, SeedFile};
use crate::terminal;

/// The edges and the rules that a board is stepped under.
#[derive(Clone, Copy)]
pub struct World {
    pub edges: Edges,
    pub rules: RuleSet,
}

impl World {
    pub fn start(self, board: &Board) -> Universe {
        Universe::new(board.clone(), self.edges).with_rules(self.rules)
    }

    /// The boards that come after one, without end.
    pub fn after(self, board: &Board) -> impl Iterator<Item = Board> + use<> {
        let mut universe = self.start(board);
        // A universe that outgrows the limit has still taken its step, and only its window matters.
        std::iter::repeat_with(move || (universe.step(), universe.window()).1)
    }

    pub fn next(self, board: &Board) -> Board {
        self.after(board).next().unwrap_or_default()
    }
}

pub struct GivenSeed {
    pub name: String,
    pub board: Board,
    /// It takes its size from each output.
    pub is_pattern: bool,
}

pub struct Task {
    /// An output starts from one of these, if there are any.
    pub seeds: Vec<GivenSeed>,
    /// From `--size`, or from seeds that are whole boards of one size.
    pub size: Option<Size>,
    /// A program may follow any one of these.
    pub worlds: Vec<World>,
    pub live: Option<char>,
    pub assignment: bool,
    pub stop_on: Option<StopOn>,
}

impl Task {
    pub fn new(options: &Check) -> Result<Task, Error> {
        let Check { live, assignment, stop_on, size, rule, .. } = *options;
        let (mut seeds, mut stated_edges, mut rules) = (Vec::new(), None, rule);
        for path in options.seed.iter().flat_map(|path| outputs::seeds_at(path)) {
            // `--live` describes the outputs, so a seed gets it only if it cannot do without.
            let file = SeedFile::find(&path, None).or_else(|_| SeedFile::find(&path, live))?;
            file.remarks(rule).iter().for_each(terminal::tell);
            if let (Extent::Bounded(edges), None) = (file.reading.extent(), size) {
                stated_edges = Some(EdgeRule::Only(edges));
            }
            rules = rules.or(file.reading.rules());
            let (is_pattern, board) = (file.is_pattern(), file.reading.board());
            let Size { width, height } = size.unwrap_or(board.size());
            let board = board
                .centred(width, height)
                .map_err(|cause| Error::DoesNotFit(file.origin.clone(), cause))?;
            seeds.push(GivenSeed { name: file.name, board, is_pattern });
        }

        let first_size = seeds.first().map(|seed| seed.board.size());
        let size = size.or(first_size.filter(|&size| {
            seeds.iter().all(|seed| !seed.is_pattern && seed.board.size() == size)
        }));
        let edges = match options.edges.or(stated_edges).unwrap_or(EdgeRule::Only(Edges::Dead)) {
            EdgeRule::Only(edges) => vec![edges],
            EdgeRule::Any => vec![Edges::Dead, Edges::Wrap, Edges::Open],
        };
        let rules = rules.unwrap_or(RuleSet::LIFE);
        let worlds = edges.into_iter().map(|edges| World { edges, rules }).collect();
        Ok(Task { seeds, size, worlds, live, assignment, stop_on })
    }

    /// The size that the boards should have, if anything says.
    pub fn likely_size(&self) -> Option<Size> {
        self.size.or(self.assignment.then_some(BOARD))
    }
}
