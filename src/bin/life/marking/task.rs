//! What the teacher asked the programs to do.

use life::format::Extent;
use life::{Board, Edges, RuleSet, Size, StopOn, Universe};

use crate::seeds::{BOARD, SeedError, SeedFile};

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

    /// The endless sequence of boards that follow this one.
    pub fn after(self, board: &Board) -> impl Iterator<Item = Board> + use<> {
        let mut universe = self.start(board);
        std::iter::repeat_with(move || {
            // An error means that the universe grew too large. The step was still taken.
            let _ = universe.step();
            universe.window()
        })
    }

    pub fn next(self, board: &Board) -> Board {
        self.after(board).next().unwrap_or_default()
    }
}

#[derive(Clone)]
pub struct GivenSeed {
    pub name: String,
    pub board: Board,
    /// It is a pattern and not a whole board, so it takes the size of each output's boards.
    pub is_pattern: bool,
}

#[derive(Clone)]
pub struct Task {
    /// An output starts from one of these, if there are any.
    pub seeds: Vec<GivenSeed>,
    /// From `--size`, or from seeds that are whole boards of one size.
    pub size: Option<Size>,
    /// A program may follow any one of these.
    pub worlds: Vec<World>,
    /// The teacher said which edges are meant.
    pub names_edges: bool,
    pub live: Option<char>,
    pub assignment: bool,
    pub stop_on: Option<StopOn>,
}

/// What the teacher said. Where nothing was said, the seeds decide.
#[derive(Default)]
pub struct Demands {
    /// A program may have any one of these.
    pub edges: Option<Vec<Edges>>,
    pub size: Option<Size>,
    pub rule: Option<RuleSet>,
    pub live: Option<char>,
    pub assignment: bool,
    pub stop_on: Option<StopOn>,
}

impl Task {
    pub fn new(files: Vec<SeedFile>, demands: Demands) -> Result<Task, SeedError> {
        let Demands { edges, size, rule, live, assignment, stop_on } = demands;
        let rules = match rule {
            Some(rules) => Some(rules),
            None => shared(&files, "rule", |file| file.reading.rules().unwrap_or(RuleSet::LIFE))?,
        };
        let stated_edges = |file: &SeedFile| match (file.reading.extent(), size) {
            (Extent::Bounded(edges), None) => edges,
            _ => Edges::Dead,
        };
        let names_edges = edges.is_some();
        let edges = match edges {
            Some(edges) => edges,
            None => vec![shared(&files, "edges", stated_edges)?.unwrap_or(Edges::Dead)],
        };

        let mut seeds = Vec::new();
        for file in files {
            let is_pattern = file.is_pattern();
            let board = file.reading.board();
            let board = board
                .centred(size.unwrap_or(board.size()))
                .map_err(|cause| SeedError::DoesNotFit(file.origin.clone(), cause))?;
            seeds.push(GivenSeed { name: file.name, board, is_pattern });
        }

        let first_size = seeds.first().map(|seed| seed.board.size());
        let size = size.or(first_size.filter(|&size| {
            seeds.iter().all(|seed| !seed.is_pattern && seed.board.size() == size)
        }));
        let rules = rules.unwrap_or(RuleSet::LIFE);
        let worlds = edges.into_iter().map(|edges| World { edges, rules }).collect();
        Ok(Task { seeds, size, worlds, names_edges, live, assignment, stop_on })
    }

    /// The same task, but it allows only these edges.
    pub fn with_edges(&self, edges: Edges) -> Task {
        let worlds = self.worlds.iter().take(1).map(|&world| World { edges, ..world }).collect();
        Task { worlds, ..self.clone() }
    }

    /// Whether the task already has what an option of `check`, such as `--seed`, would give it.
    pub fn has(&self, option: &str) -> bool {
        match option {
            "--seed" => !self.seeds.is_empty(),
            "--size" => self.size.is_some(),
            "--live" => self.live.is_some(),
            _ => false,
        }
    }

    /// The size that the boards should have, if anything says.
    pub fn likely_size(&self) -> Option<Size> {
        self.size.or(self.assignment.then_some(BOARD))
    }
}

/// The rule or the edges that all the seeds state. If they differ, the teacher has to give `option`.
fn shared<T: PartialEq>(
    files: &[SeedFile],
    option: &'static str,
    stated: impl Fn(&SeedFile) -> T,
) -> Result<Option<T>, SeedError> {
    let Some(first) = files.first() else { return Ok(None) };
    match files.iter().find(|file| stated(file) != stated(first)) {
        Some(other) => Err(SeedError::Differ(first.origin.clone(), other.origin.clone(), option)),
        None => Ok(Some(stated(first))),
    }
}
