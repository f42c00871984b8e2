//! A different small seed for each student.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use life::{Board, Edges, RuleSet, Size, Universe};
use rand_pcg::Pcg32;

use super::exercise::Exercise;
use crate::handout::Refusal;
use crate::handout::pdf::PaperSize;
use crate::seeds::{Placement, random};

const SEED: Size = Size::new(4, 4);

/// The board for dead or wrapped edges, unless `--size` gives another.
const BOARD: Size = Size::new(6, 6);

// These limits give every student about the same amount of work, on sheets with the same layout.
const SEED_POPULATION: RangeInclusive<usize> = 6..=8;
const LATER_POPULATION: RangeInclusive<usize> = 4..=9;
const GRID: Size = Size::new(7, 7);

/// A seed has to keep changing for this many generations.
const FIRST_GENERATIONS: u64 = 3;

/// Under some rules no seed makes a good exercise. After this many tries, any unused seed will do,
/// and after twice as many, any seed at all.
const MOST_TRIES: usize = 1000;

/// The same random number gives the same versions again. An error comes with the version's title.
pub fn versions(
    count: u16,
    random_number: u64,
    placement: Placement,
    generations: u64,
    paper: PaperSize,
) -> Result<Vec<Exercise>, (String, Refusal)> {
    let mut generator = random::generator(random_number);
    let mut used = HashSet::new();
    let mut exercises = Vec::new();
    for number in 1..=count {
        let title = format!("Version {number}");
        let exercise = new_seed(placement, generations, &mut generator, &mut used)
            .and_then(|seed| Exercise::new(&title, seed, generations, GRID, paper));
        exercises.push(exercise.map_err(|refusal| (title, refusal))?);
    }
    Ok(exercises)
}

/// Tries random seeds until one is a good exercise that nobody else has.
fn new_seed(
    placement: Placement,
    generations: u64,
    generator: &mut Pcg32,
    used: &mut HashSet<Board>,
) -> Result<Universe, Refusal> {
    let edges =
        placement.edges.unwrap_or(if placement.size.is_some() { Edges::Dead } else { Edges::Open });
    let size = placement.size.unwrap_or(BOARD);
    let rules = placement.rule.unwrap_or(RuleSet::LIFE);
    let seed_size = Size::new(SEED.width.min(size.width), SEED.height.min(size.height));

    let mut tries = 0;
    loop {
        tries += 1;
        let cells = random::board(seed_size, generator)?;
        let seed = Universe::new(cells.centred(size)?, edges).with_rules(rules);
        let is_new =
            SEED_POPULATION.contains(&cells.population()) && !used.contains(&cells.cropped());
        let will_do = is_new && (tries > MOST_TRIES || is_good_exercise(seed.clone(), generations));
        if will_do || tries == 2 * MOST_TRIES {
            used.extend(turns_and_mirror_images(cells.cropped()));
            return Ok(seed);
        }
    }
}

/// A good seed stays inside the grid. In its first generations it also keeps changing, with neither
/// too few cells nor too many.
fn is_good_exercise(mut universe: Universe, generations: u64) -> bool {
    let mut ever_alive = universe.live_area().unwrap_or_default();
    for generation in 1..=generations {
        let before = universe.window();
        let has_changed = universe.step().is_ok() && universe.window() != before;
        let is_lively = has_changed && LATER_POPULATION.contains(&universe.population());
        if generation <= FIRST_GENERATIONS && !is_lively {
            return false;
        }
        if let Some(live) = universe.live_area() {
            ever_alive = ever_alive.union(live);
        }
        if !GRID.holds(ever_alive.with_margin(1).size()) {
            return false;
        }
    }
    true
}

/// A student could copy the answer from a neighbour whose seed is any of these.
fn turns_and_mirror_images(board: Board) -> impl Iterator<Item = Board> {
    let turns =
        std::iter::successors(Some(board), |board| Some(board.transposed().mirrored())).take(4);
    turns.flat_map(|board| [board.mirrored(), board])
}
