//! When seeds settle, and into what.

use std::collections::HashMap;

use life::{Board, Edges, Ending, Fate, Position, Size, Universe};
use proptest::prelude::*;

use crate::oracle::{self, CONWAY, cells_of};
use crate::{board, boards, seeded};

const GLIDER: &str = "bo$2bo$3o!";
const BLOCK: &str = "2o$2o!";

fn placed(parts: &[(&str, i64, i64)]) -> Board {
    let cells = parts.iter().flat_map(|&(shape, row, column)| {
        board(shape).live_cells().map(|cell| cell + Position { row, column }).collect::<Vec<_>>()
    });
    Board::with_cells(Size::new(1100, 1100), cells).unwrap()
}

/// The generation, and the count and size of each kind of object.
fn ending(seed: Board, edges: Edges, limit: u64) -> Option<(u64, Vec<(usize, usize)>)> {
    let ending = Ending::of(&Universe::new(seed, edges), limit, |_| {}).unwrap()?;
    let kinds = ending.census().iter().map(|(count, object)| (*count, object.population()));
    Some((ending.generation(), kinds.collect()))
}

#[test]
fn published_lifespans_are_met() {
    for (name, seed, lifespan, population) in [
        ("bunnies", "o5bo$2bo3bo$2bo2bobo$bobo!", 17_332, 1744),
        ("Blom", "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!", 23_314, 2740),
        ("Lidka", "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!", 29_055, 1623),
    ] {
        let (generation, kinds) = ending(board(seed), Edges::Open, 30_000).unwrap();
        let cells: usize = kinds.iter().map(|(count, cells)| count * cells).sum();
        assert_eq!(generation, lifespan, "{name}");
        // Each beacon counts in its smaller phase.
        assert!((population - 8..=population).contains(&cells), "{name}: {cells}");
    }
}

#[test]
fn the_limit_is_exact() {
    let generation = |limit| ending(board("b2o$2o$bo!"), Edges::Open, limit).map(|(at, _)| at);
    assert_eq!([generation(1102), generation(1103)], [None, Some(1103)]);
    for edges in [Edges::Open, Edges::Wrap] {
        assert_eq!(ending(placed(&[(GLIDER, 0, 0)]), edges, 0), Some((0, vec![(1, 5)])));
    }
}

#[test]
fn a_steady_population_has_not_settled_while_a_glider_is_on_its_way() {
    let hit = || placed(&[(GLIDER, 0, 0), (BLOCK, 1000, 1000)]);
    assert_eq!(ending(hit(), Edges::Open, 100), None);
    assert!(ending(hit(), Edges::Open, 20_000).unwrap().0 > 3980);

    // From a clear miss to the nearest one, and then a hit.
    let settled = |column| ending(placed(&[(GLIDER, 0, 0), (BLOCK, 1000, column)]), Edges::Open, 0);
    let missed = |column: i64| {
        let mut universe =
            Universe::new(placed(&[(GLIDER, 0, 0), (BLOCK, 1000, column)]), Edges::Open);
        (0..4100).all(|_| universe.step().is_ok() && universe.population() == 9)
    };
    for column in 990..1010 {
        assert_eq!(settled(column).is_some(), missed(column), "block in column {column}");
    }
}

#[test]
fn objects_count_apart_only_if_they_would_live_the_same_apart() {
    for (seed, kinds) in [
        ("2ob2o$2ob2o!", vec![(2, 4)]),
        ("2o$2o$2b2o$2b2o!", vec![(1, 6)]),
        ("2b2o$2b2o2$4o$o2bo!", vec![(1, 10)]),
    ] {
        assert_eq!(ending(board(seed), Edges::Open, 0), Some((0, kinds)), "{seed}");
    }
}

#[test]
fn an_object_across_a_wrapped_edge_is_whole() {
    let seed = Universe::new(board("X...X\n.....\n.....\nX...X"), Edges::Wrap);
    let ending = Ending::of(&seed, 9, |_| {}).unwrap().unwrap();
    let [(1, object)] = ending.census() else { panic!("{ending:?}") };
    assert!(object.looks_like(&board(BLOCK)) && object.fate() == Fate::StillLife);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_board_settles_where_the_oracle_starts_to_repeat(seed in boards(4..11_usize, 4..11_usize), wraps: bool) {
        let edges = if wraps { Edges::Wrap } else { Edges::Dead };
        let mut seen = HashMap::new();
        let mut cells = cells_of(&seed);
        while !seen.contains_key(&cells) {
            seen.insert(cells.clone(), seen.len() as u64);
            cells = oracle::step(&cells, seed.width(), seed.height(), edges, CONWAY);
        }
        let (generation, kinds) = ending(seed, edges, 20_000).unwrap();
        prop_assert_eq!((generation, kinds.is_empty()), (seen[&cells], cells.is_empty()));
    }
}
