//! The engine, compared with the oracle.

use life::{
    Area, Board, Edges, MatrixError, Position, Rule, Run, Size, SizeError, Universe, step_matrix,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use rand_pcg::{Pcg32, rand_core::Rng};

use crate::oracle::{self, CONWAY, Cells, Counts, cells_of};
use crate::{EDGES, awkward_widths, board, boards, seeded};

/// The live cells of a universe. This also checks that every way to ask for them gives the same.
fn live_cells(universe: &Universe) -> Cells {
    let cells: Cells = universe.live_cells().map(|cell| (cell.row, cell.column)).collect();
    let area = universe.live_area().unwrap_or_default();
    assert_eq!(Area::around(universe.live_cells()).unwrap_or_default(), area);
    let view = universe.view(area).unwrap();
    let seen = view.live_cells().map(|cell| (cell.row + area.top, cell.column + area.left));
    assert!(seen.eq(cells.clone()));
    assert!(cells.iter().all(|&(row, column)| universe[Position::new(row, column)]));
    cells
}

fn assert_follows_oracle(seed: &Board, edges: Edges, counts: Counts, generations: usize) {
    let digits = |counts: &[usize]| counts.iter().map(usize::to_string).collect::<String>();
    let rules = format!("B{}/S{}", digits(counts.0), digits(counts.1)).parse().unwrap();
    let mut run = Run::new(Universe::new(seed.clone(), edges).with_rules(rules));
    let mut cells = cells_of(seed);
    for generation in 1..=generations {
        run.step().unwrap();
        let next = oracle::step(&cells, seed.width(), seed.height(), edges, counts);
        assert_eq!(live_cells(run.universe()), next, "{rules}, {edges}, generation {generation}");
        assert_eq!(run.universe().population(), next.len(), "population");
        assert_eq!(run.births(), next.difference(&cells).count(), "births");
        assert_eq!(run.deaths(), cells.difference(&next).count(), "deaths");
        cells = next;
    }
}

#[test]
fn all_512_neighbourhoods_follow_the_rules() {
    for pattern in 0..512_u32 {
        // Bit 4 is the middle of the nine cells.
        let alive = pattern & 16 != 0;
        let neighbours = (pattern & !16).count_ones() as usize;
        let expected = neighbours == 3 || (alive && neighbours == 2);
        assert_eq!(Rule::for_cell(alive, neighbours).is_some_and(Rule::lives), expected);
        // Within one word, and across two.
        for left in [0, 62, 63] {
            let mut board = Board::new(Size::new(66, 3)).unwrap();
            for bit in 0..9 {
                board.put(Position::at(bit / 3, left + bit % 3), pattern >> bit & 1 == 1);
            }
            board.step();
            assert_eq!(board[Position::at(1, left + 1)], expected, "{pattern:09b} at {left}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_edge_follows_the_oracle(seed in boards(awkward_widths(), 1..9_usize), edges in select(&EDGES[..])) {
        assert_follows_oracle(&seed, edges, CONWAY, 4);
    }

    #[test]
    fn every_rule_follows_the_oracle(
        seed in boards(awkward_widths(), 1..20_usize),
        edges in select(&EDGES[..]),
        birth in subsequence(Vec::from_iter(1..=8), 0..=8),
        survival in subsequence(Vec::from_iter(0..=8), 0..=9),
    ) {
        assert_follows_oracle(&seed, edges, (&birth, &survival), 5);
    }

    #[test]
    fn jumping_equals_stepping(seed in boards(1..8_usize, 1..8_usize), edges in select(&EDGES[..]), generations in 0..700_u64) {
        let mut stepped = Universe::new(seed, edges);
        let mut jumped = stepped.clone();
        for _ in 0..generations {
            stepped.step().unwrap();
        }
        jumped.advance(generations, |_| {}).unwrap();
        prop_assert_eq!(live_cells(&jumped), live_cells(&stepped));
        prop_assert_eq!(jumped.generation(), generations);
    }
}

fn scatter(board: &mut Board, area: Area, random: &mut Pcg32) {
    for cell in area.positions() {
        board.put(cell, random.next_u32() % 100 < 37);
    }
}

#[test]
fn a_board_of_many_bands_with_empty_ones_between_follows_the_oracle() {
    let mut seed = Board::new(Size::new(1000, 500)).unwrap();
    let mut random = Pcg32::new(7, 7);
    for (top, left) in [(0, 0), (85, 980), (96, 500), (192, 60), (480, 980), (480, 0)] {
        scatter(&mut seed, Area { top, left, width: 20, height: 20 }, &mut random);
    }
    for edges in EDGES {
        assert_follows_oracle(&seed, edges, CONWAY, 5);
    }
}

#[test]
fn patches_that_sleep_wake_and_are_swept_follow_the_oracle() {
    let mut seed = Board::new(Size::new(3000, 3000)).unwrap();
    let mut random = Pcg32::new(8, 8);
    for (top, left) in [(0, 0), (245, 1010), (250, 2980), (505, 55), (2980, 1500)] {
        scatter(&mut seed, Area { top, left, width: 20, height: 20 }, &mut random);
    }
    assert_follows_oracle(&seed, Edges::Open, CONWAY, 400);
}

#[test]
fn new_rules_wake_what_slept_under_the_old() {
    let mut block = Universe::new(board("XX\nXX"), Edges::Open);
    block.advance(5, |_| {}).unwrap();
    let mut block = block.with_rules("seeds".parse().unwrap());
    block.step().unwrap();
    assert_eq!(block.population(), 8);
}

#[test]
fn rules_are_read_in_every_spelling_and_other_families_are_refused_by_name() {
    let parsed = |text: &str| text.parse::<life::RuleSet>().map(|rules| rules.to_string());
    for spelling in [
        "B36/S23",
        "b63s32",
        "S23/B36",
        "23/36",
        "HighLife",
        " B36 / S23 ",
        "B36/23",
        "B36-S23",
        "B36/S23:P0,0",
    ] {
        assert_eq!(parsed(spelling).unwrap(), "B36/S23");
    }
    assert_eq!(parsed("Day & Night").unwrap(), "B3678/S34678");
    assert_eq!(["/2", "seeds", "B2", "B2/"].map(|text| parsed(text).unwrap()), ["B2/S"; 4]);
    for (spelling, kind) in [
        ("B03/S23", "birth on 0"),
        ("/2/3", "Generations"),
        ("B2-a/S12", "non-totalistic"),
        ("B2/S34H", "hexagonal"),
        ("B2/S013V", "von Neumann"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("B3/S1-5", "has a range"),
        ("B3-4/S23", "has a range"),
        ("B3/S2-", "has a range"),
        ("B3/B23", "not known"),
        ("23", "not known"),
        ("B9/S", "not known"),
        ("WireWorld", "not known"),
    ] {
        let message = parsed(spelling).unwrap_err().to_string();
        assert!(message.contains(spelling) && message.contains(kind), "{message}");
    }
}

#[test]
fn the_fastest_spaceship_survives_the_longest_jump() {
    let starship = board(".XXXX\nX...X\n....X\nX..X.");
    let mut universe = Universe::new(starship.clone(), Edges::Open);
    universe.advance(u64::MAX - 3, |_| {}).unwrap();
    assert_eq!(universe.view(universe.live_area().unwrap()).unwrap(), starship);
}

#[test]
fn outgrowing_the_limit_names_the_generation() {
    let mut seed = Board::new(Size::new(Board::MAX_SIDE, 3)).unwrap();
    for row in 0..3 {
        seed.put(Position::at(row, 0), true);
        seed.put(Position::at(row, Board::MAX_SIDE - 1), true);
    }
    let error = Universe::new(seed, Edges::Open).advance(50, |_| {}).unwrap_err();
    assert!(error.to_string().contains("generation 1 "), "{error}");
}

#[test]
fn centring_keeps_a_board_whole_or_else_its_live_cells() {
    assert_eq!(board("X..").centred(Size::new(5, 3)).unwrap(), board(".....\n.X...\n....."));
    assert_eq!(board("X......").centred(Size::new(4, 2)).unwrap(), board("....\n..X."));
    assert_eq!(
        board("X...X").centred(Size::new(4, 4)),
        Err(SizeError::DoesNotFit { seed: Size::new(5, 1), board: Size::new(4, 4) })
    );
    assert_eq!(Board::new(Size::new(16_385, 1)), Err(SizeError::TooLarge(Size::new(16_385, 1))));
}

#[test]
fn a_bad_matrix_is_refused_and_left_alone() {
    let mut ragged = vec![vec![1, 1], vec![1]];
    assert_eq!(step_matrix(&mut ragged), Err(MatrixError::UnequalRow(2)));
    assert_eq!(ragged, [vec![1, 1], vec![1]]);
    assert_eq!(step_matrix(&mut [[0, 1], [2, 0]]), Err(MatrixError::NotACell(2, 1)));
    let too_large = SizeError::TooLarge(Size::new(16_385, 1));
    assert_eq!(step_matrix(&mut [vec![0; 16_385]]), Err(MatrixError::Size(too_large)));
    assert_eq!(step_matrix::<Vec<u8>>(&mut []).unwrap().len(), 0);
}
