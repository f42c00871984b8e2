//! A different small seed for each student.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use life::{Board, Edges, RuleSet, Size, Universe};

use super::exercise::Exercise;
use super::layout::Paper;
use crate::args::Worksheet;
use crate::error::Error;
use crate::seeds::random;

const SEED: Size = Size::new(4, 4);

/// For dead or wrapped edges, unless `--size` is given.
const BOARD: Size = Size::new(6, 6);

/// So that nobody has much more to do than a neighbour, and all the sheets are laid out alike.
const SEED_POPULATION: RangeInclusive<usize> = 6..=8;
const LATER_POPULATION: RangeInclusive<usize> = 4..=9;
const GRID: Size = Size::new(7, 7);

/// The generations in which a seed has to be lively.
const FIRST_GENERATIONS: u64 = 3;

/// Under some rules no seed is a good exercise, and then any new one will do.
const MOST_TRIES: usize = 1000;

pub fn exercises(options: &Worksheet, number: u64, paper: Paper) -> Result<Vec<Exercise>, Error> {
    let (placement, mut generator) = (options.placement, random::generator(number));
    let edges =
        placement.edges.unwrap_or(if placement.size.is_some() { Edges::Dead } else { Edges::Open });
    let (size, rules) = (placement.size.unwrap_or(BOARD), placement.rule.unwrap_or(RuleSet::LIFE));
    let seed_size = Size::new(SEED.width.min(size.width), SEED.height.min(size.height));

    let (mut used, mut exercises) = (HashSet::new(), Vec::new());
    for version in 1..=options.random.unwrap_or(0) {
        for tries in 1.. {
            let cells = random::board(seed_size, &mut generator)?;
            let seed =
                Universe::new(cells.centred(size.width, size.height)?, edges).with_rules(rules);
            let is_new =
                SEED_POPULATION.contains(&cells.population()) && !used.contains(&cells.cropped());
            let will_do =
                is_new && (tries > MOST_TRIES || is_lively(seed.clone(), options.generations));
            if will_do || tries == 2 * MOST_TRIES {
                used.extend(turns_and_mirror_images(cells.cropped()));
                let title = format!("Version {version}");
                exercises.push(Exercise::new(
                    &title,
                    &title,
                    seed,
                    options.generations,
                    GRID,
                    paper,
                )?);
                break;
            }
        }
    }
    Ok(exercises)
}

/// It stays in the grid, and at first it neither dwindles nor stands still.
fn is_lively(mut universe: Universe, generations: u64) -> bool {
    let mut ever = universe.live_area().unwrap_or_default();
    (1..=generations).all(|generation| {
        let before = universe.window();
        let changes = universe.step().is_ok() && universe.window() != before;
        let is_lively = changes && LATER_POPULATION.contains(&universe.population());
        ever = universe.live_area().map_or(ever, |live| ever.union(live));
        (is_lively || generation > FIRST_GENERATIONS) && GRID.holds(ever.with_margin(1).size())
    })
}

/// An answer could be copied from any of these.
fn turns_and_mirror_images(board: Board) -> impl Iterator<Item = Board> {
    let turns =
        std::iter::successors(Some(board), |board| Some(board.transposed().mirrored())).take(4);
    turns.flat_map(|board| [board.mirrored(), board])
}
