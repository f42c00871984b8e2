//! The stop rules, and recognising what a run is doing.

use life::{Board, Edges, Fate, Position, Run, Size, Stop, StopOn, Universe};

use crate::board;

fn glider() -> Board {
    board(".X.\n..X\nXXX").centred(Size::new(20, 20)).unwrap()
}

fn fates(seed: Board, edges: Edges, generations: u64) -> Vec<Option<Fate>> {
    let mut run = Run::new(Universe::new(seed, edges));
    let mut fates = vec![run.fate()];
    for _ in 0..generations {
        run.step().unwrap();
        fates.push(run.fate());
    }
    fates
}

fn ending(mut run: Run) -> (u64, Option<Stop>) {
    while run.stop().is_none() {
        run.step().unwrap();
    }
    (run.universe().generation(), run.stop())
}

const GLIDING: Option<Fate> = Some(Fate::Spaceship { period: 4, down: 1, right: 1 });

#[test]
fn each_stop_rule_ends_the_glider_at_its_own_generation() {
    let run = || Run::new(Universe::new(glider(), Edges::Dead));
    assert_eq!(ending(run()), (44, Some(Stop::SameCells)));
    assert_eq!(ending(run().with_stop_on(Some(StopOn::Count))), (10, Some(Stop::SameCount)));
    assert_eq!(ending(run().with_stop_on(None)), (100, Some(Stop::Limit)));
    assert_eq!(ending(run().with_limit(Some(0))), (0, Some(Stop::Limit)));
}

#[test]
fn a_glider_is_a_spaceship_only_until_it_hits_a_dead_edge() {
    let fates = fates(glider(), Edges::Dead, 44);
    assert_eq!(fates[..5], [None, None, None, None, GLIDING]);
    assert_eq!(fates[28], GLIDING, "before the edge");
    assert_eq!(fates[34], None, "while it crashes");
    assert_eq!(fates[44], Some(Fate::StillLife), "afterwards");
}

#[test]
fn a_glider_stays_a_spaceship_on_a_torus_even_if_it_starts_across_the_edges() {
    let mut seed = Board::new(Size::new(10, 8)).unwrap();
    for (row, column) in [(7, 0), (0, 1), (1, 9), (1, 0), (1, 1)] {
        seed.put(Position::new(row, column), true);
    }
    assert!(fates(seed, Edges::Wrap, 170)[4..].iter().all(|&fate| fate == GLIDING));
}

#[test]
fn each_fate_is_put_in_words() {
    let last = |seed: &str| fates(board(seed), Edges::Open, 20)[20].unwrap().to_string();
    assert_eq!(last("X"), "died out");
    assert_eq!(last("XX\nX."), "still life");
    assert_eq!(last("XXX"), "oscillator, period 2");
    assert_eq!(last("XXX\nX..\n.X."), "spaceship, period 4, moving up-left");
    assert_eq!(last(".XXXX\nX...X\n....X\nX..X."), "spaceship, period 4, moving right");
}

#[test]
fn births_outside_the_window_are_counted() {
    let mut run = Run::new(Universe::new(board("XXX"), Edges::Open));
    run.step().unwrap();
    assert_eq!((run.births(), run.deaths(), run.repeats()), (2, 2, Some(1)));
}
