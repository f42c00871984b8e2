//! A different small seed for each student.

use std::collections::HashSet;

use life::{Board, Edges, RuleSet, Size, Universe};

use super::exercise::Exercise;
use super::layout::Paper;
use crate::args::Worksheet;
use crate::error::Error;
use crate::seed::random;

const SEED: Size = Size::new(4, 4);

/// For dead or wrapped edges, unless `--size` is given.
const BOARD: Size = Size::new(6, 6);

/// So that nobody has much more to do than a neighbour.
const POPULATION: std::ops::RangeInclusive<usize> = 6..=8;
const LARGEST_GRID: Size = Size::new(10, 10);

/// Under some rules no seed is a good exercise, and then any new one will do.
const MOST_TRIES: usize = 2000;

pub fn exercises(options: &Worksheet, number: u64, paper: Paper) -> Result<Vec<Exercise>, Error> {
    let (placement, mut generator) = (options.placement, random::generator(number));
    let edges =
        placement.edges.unwrap_or(if placement.size.is_some() { Edges::Dead } else { Edges::Open });
    let size = placement.size.unwrap_or(BOARD);
    let (mut used, mut exercises) = (HashSet::new(), Vec::new());
    for version in 1..=options.random.unwrap_or(0) {
        for tries_left in (0..MOST_TRIES).rev() {
            let cells = random::board(
                Size::new(SEED.width.min(size.width), SEED.height.min(size.height)),
                &mut generator,
            )?;
            let seed = Universe::new(cells.centred(size.width, size.height)?, edges)
                .with_rules(placement.rule.unwrap_or(RuleSet::LIFE));
            let is_fit =
                POPULATION.contains(&cells.population()) && !used.contains(&cells.cropped());
            if (is_fit
                && (tries_left < MOST_TRIES / 2 || is_lively(seed.clone(), options.generations)))
                || tries_left == 0
            {
                used.extend(turns_and_mirror_images(cells.cropped()));
                let title = format!("Version {version}");
                exercises.push(Exercise::new(&title, &title, seed, options.generations, paper)?);
                break;
            }
        }
    }
    Ok(exercises)
}

/// It stays small, and at first it neither dies out nor stands still.
fn is_lively(mut universe: Universe, generations: u64) -> bool {
    let mut ever = universe.live_area().unwrap_or_default();
    (1..=generations).all(|generation| {
        let before = universe.window();
        let changes =
            universe.step().is_ok() && universe.population() > 0 && universe.window() != before;
        ever = universe.live_area().map_or(ever, |live| ever.union(live));
        (changes || generation > 3) && LARGEST_GRID.holds(ever.with_margin(1).size())
    })
}

/// An answer could be copied from any of these.
fn turns_and_mirror_images(board: Board) -> impl Iterator<Item = Board> {
    let turns =
        std::iter::successors(Some(board), |board| Some(board.transposed().mirrored())).take(4);
    turns.flat_map(|board| [board.mirrored(), board])
}
