//! Which part of an open plane to show.
//!
//! The view takes in every place where there has been a crowd. A glider is too small to be one, so
//! a gun stays in view and its gliders leave. Only a spaceship that is on its own is followed.

use life::{Area, Fate, Position, Run, Size, Universe};

/// More live cells than a glider has, in a square of 5×5.
const CROWD: usize = 6;

/// The view grows by this much at a time, so that it seldom moves.
const STRIDE: usize = 6;

/// The stage for the present generation, given that of the one before.
pub fn follow(stage: Area, run: &Run) -> Area {
    let universe = run.universe();
    if let (Some(Fate::Spaceship { .. }), Some(ship)) = (run.fate(), universe.live_area()) {
        return if stage.covers(ship) { stage } else { ship.resized(stage.size()) };
    }
    let leaving =
        |&cell: &Position| !stage.contains(cell) && stage.with_margin(STRIDE).contains(cell);
    let crowd = universe.live_cells().filter(leaving).filter(|&cell| is_crowded(universe, cell));
    Area::around(crowd).map_or(stage, |crowd| stage.union(crowd.with_margin(STRIDE)))
}

fn is_crowded(universe: &Universe, cell: Position) -> bool {
    Size::new(1, 1).at(cell).with_margin(2).positions().filter(|&near| universe[near]).count()
        >= CROWD
}
