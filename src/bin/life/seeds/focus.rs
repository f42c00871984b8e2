//! Where the action is: the part of a large board, or of the open plane, that is worth showing.
//!
//! The action is a box around every place where cells have lived. A spaceship that flies away is
//! left out of it, since otherwise one glider would shrink the picture for ever.

use life::{Area, Edges, Fate, Position, Run, Size, Universe};

use super::BOARD;

/// Gliders and the other common spaceships have their shape again after four generations. By then
/// they have moved by one of these offsets, in rows and columns.
const SHIP_PERIOD: usize = 4;
const SHIP_OFFSETS: [(i64, i64); 8] =
    [(-1, -1), (-1, 1), (1, -1), (1, 1), (-2, 0), (2, 0), (0, -2), (0, 2)];

/// A spaceship that is leaving has escaped once it is this many cells from the action.
const NEAR: usize = 8;

/// A seed with more live cells than this is not played ahead. All of it counts as action.
const MOST_CELLS_TO_STUDY: usize = 4000;

/// The largest gun that is looked for, and the longest time between its shots.
const LARGEST_GUN: Size = Size::new(512, 512);
const SLOWEST_GUN: u64 = 256;

/// A lesson plays a scene ahead by at most this many generations, to see where its action is.
const SCENE_LOOK_AHEAD: usize = 200;

/// A scene that outgrows the assignment's board opens on an area of about this size. If it opened
/// on all that is to come, the seed would be too small to see.
const SCENE_OPENING: Size = Size::new(14, 14);

/// With more cells than this, a board takes too long to be played ahead.
const LARGEST_BOARD_TO_STUDY: usize = 256 * 256;

/// After this many shots, at least four gliders are on their way.
const SHOTS_TO_SHOW: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub action: Area,
    /// The view is centred on this cell, unless the action needs it to move.
    pub home: Position,
    pub line_of_fire: Option<LineOfFire>,
}

/// The room and the time that it takes to show a gun's first gliders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineOfFire {
    /// The box around the gun and those gliders.
    pub area: Area,
    /// The generation by which they have all been fired.
    pub generation: u64,
}

impl Focus {
    /// The live cells of a seed, without any spaceships that have already escaped.
    pub fn of(seed: &Universe) -> Focus {
        let mut action = seed.live_area().unwrap_or(seed.frame().resized(Size::new(1, 1)));
        if seed.population() <= MOST_CELLS_TO_STUDY {
            let offsets = with_offsets(seed, seed.live_cells().collect());
            let resting =
                offsets.iter().filter(|(_, offset)| offset.is_none()).map(|&(cell, _)| cell);
            if let Some(resting) = Area::around(resting) {
                let staying =
                    offsets.iter().filter(|&&(cell, offset)| !has_escaped(cell, offset, resting));
                action = Area::around(staying.map(|&(cell, _)| cell)).unwrap_or(resting);
            }
        }
        Focus::around(action)
    }

    pub fn around(action: Area) -> Focus {
        Focus { action, home: middle(action), line_of_fire: None }
    }

    /// As [`Focus::of`], but a gun gets room for its first gliders.
    pub fn with_line_of_fire(seed: &Universe) -> Focus {
        let focus = Focus::of(seed);
        if seed.population() > MOST_CELLS_TO_STUDY || !LARGEST_GUN.holds(focus.action.size()) {
            return focus;
        }
        // The action is played on its own, without any gliders that it has fired before.
        let cells = seed.view(focus.action).unwrap_or_default();
        let mut gun = Universe::new(cells, Edges::Open).with_rules(seed.rules());
        let Some(period) = time_between_shots(gun.clone()) else { return focus };
        let generation = SHOTS_TO_SHOW * period;
        let _ = gun.advance(generation, |_| {});
        let fired = gun.live_area().unwrap_or_default();
        let area = fired.size().at(focus.action.corner() + fired.corner());
        Focus { line_of_fire: Some(LineOfFire { area, generation }), ..focus }
    }

    /// The focus for a scene of a lesson. If the whole run fits in the size of the assignment's
    /// board, the action covers all of it from the start, so that the picture never moves.
    pub fn for_scene(run: &Run) -> Focus {
        let focus = Focus::with_line_of_fire(run.universe());
        if !is_quick_to_play(run.universe()) {
            return focus;
        }
        let largest_opening = Area::from(focus.action.size()).union(SCENE_OPENING.into()).size();
        let mut opening = focus.action;
        let mut whole_run = focus.action;
        let mut ahead = run.clone();
        for _ in 0..SCENE_LOOK_AHEAD {
            if ahead.stop().is_some() || ahead.step().is_err() {
                break;
            }
            whole_run = whole_run.union(ahead.universe().live_area().unwrap_or(whole_run));
            if largest_opening.holds(whole_run.size()) {
                opening = whole_run;
            } else if !BOARD.holds(whole_run.size()) {
                return Focus { action: opening, ..focus };
            }
        }
        Focus { action: whole_run, ..focus }
    }

    /// The action, and those of a gun's first gliders that it has fired so far.
    pub fn with_shots_fired(self, universe: &Universe) -> Area {
        let Some(fire) = self.line_of_fire else { return self.action };
        if universe.generation() >= fire.generation {
            return self.worth_showing();
        }
        let shots = Area::around(universe.live_cells().filter(|&cell| fire.area.contains(cell)));
        self.action.union(shots.unwrap_or(self.action))
    }

    /// The action, and a gun's line of fire.
    pub fn worth_showing(self) -> Area {
        self.line_of_fire.map_or(self.action, |fire| self.action.union(fire.area))
    }

    /// Grows the action to hold the present generation. A spaceship that is all alone is followed.
    pub fn follow(&mut self, run: &Run) {
        let universe = run.universe();
        let Some(live) = universe.live_area().filter(|&live| !self.action.covers(live)) else {
            return;
        };
        if let Some(Fate::Spaceship { .. }) = run.fate() {
            // The action never shrinks, so that the scale does not change with the ship's phase.
            let size = Area::from(live.size()).union(self.action.size().into()).size();
            self.action = live.resized(size);
            if !Size::default().at(self.home).resized(BOARD).contains(middle(live)) {
                self.home = middle(live);
            }
            return;
        }
        let surroundings = self.action.with_margin(NEAR);
        let is_leaving =
            |&cell: &Position| surroundings.contains(cell) && !self.action.contains(cell);
        let offsets = with_offsets(universe, universe.live_cells().filter(is_leaving).collect());
        for (cell, _) in offsets.into_iter().filter(|(_, offset)| offset.is_none()) {
            self.action = self.action.union(Size::new(1, 1).at(cell));
        }
    }
}

/// Whether a universe is small enough to be played ahead with no noticeable wait.
pub fn is_quick_to_play(universe: &Universe) -> bool {
    let board = universe.frame();
    let is_large_board =
        universe.edges() != Edges::Open && board.width * board.height > LARGEST_BOARD_TO_STUDY;
    !is_large_board && universe.population() <= MOST_CELLS_TO_STUDY
}

/// Pairs each cell with the offset by which it moves in one period, if it is part of a spaceship. A
/// cell counts as part of one if the 3×3 square around it appears again at such an offset.
fn with_offsets(universe: &Universe, cells: Vec<Position>) -> Vec<(Position, Option<Position>)> {
    let Some(area) = Area::around(cells.iter().copied()) else { return Vec::new() };
    // A cell that is farther away than this cannot affect these cells within one period.
    let area = area.with_margin(2 * SHIP_PERIOD);
    let now = universe.view(area).unwrap_or_default();
    let mut later = Universe::new(now.clone(), Edges::Dead).with_rules(universe.rules());
    let _ = later.advance(SHIP_PERIOD as u64, |_| {});

    let offset_of = |cell: Position| {
        let around = Size::new(1, 1).at(cell - area.corner()).with_margin(1).positions();
        let mut offsets = SHIP_OFFSETS.into_iter().map(|(down, right)| Position::new(down, right));
        offsets.find(|&offset| around.clone().all(|near| now[near] == later[near + offset]))
    };
    cells.into_iter().map(|cell| (cell, offset_of(cell))).collect()
}

/// Whether a cell flies away from the cells at rest, and is no longer near them.
fn has_escaped(cell: Position, offset: Option<Position>, resting: Area) -> bool {
    let span = |cell| {
        let both = resting.union(Size::new(1, 1).at(cell));
        both.width + both.height
    };
    let is_near = resting.with_margin(NEAR).contains(cell);
    offset.is_some_and(|offset| !is_near && span(cell + offset) > span(cell))
}

/// The gun's period, or `None` if this is no gun. A gun returns to the same cells again and again,
/// while the population grows by the same number each time.
fn time_between_shots(mut universe: Universe) -> Option<u64> {
    // The first shots may differ from the rest.
    for _ in 0..SLOWEST_GUN {
        if universe.step().is_err() || universe.population() > 2 * MOST_CELLS_TO_STUDY {
            return None;
        }
    }
    let cells = universe.window();
    let population = universe.population();
    let period =
        (1..=SLOWEST_GUN).find(|_| universe.step().is_ok() && universe.window() == cells)?;
    let shot = universe.population().checked_sub(population).filter(|&cells| cells > 0)?;
    let fires_again = |shots: usize| {
        universe.advance(period, |_| {}).is_ok()
            && universe.window() == cells
            && universe.population() == population + shots * shot
    };
    (2..=SHOTS_TO_SHOW as usize).all(fires_again).then_some(period)
}

fn middle(area: Area) -> Position {
    area.resized(Size::default()).corner()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeds::catalogue;

    fn on_plane(name: &str) -> Universe {
        Universe::new(catalogue::find(name).unwrap().pattern(), Edges::Open)
    }

    fn played(seed: Universe, generations: u64) -> (Focus, Universe) {
        let mut focus = Focus::with_line_of_fire(&seed);
        let mut run = Run::new(seed);
        for _ in 0..generations {
            run.step().unwrap();
            focus.follow(&run);
        }
        (focus, run.universe().clone())
    }

    fn cells_outside((focus, universe): &(Focus, Universe)) -> usize {
        universe.live_cells().filter(|&cell| !focus.action.contains(cell)).count()
    }

    #[test]
    fn only_the_gliders_that_have_escaped_are_left_out() {
        let ending = played(on_plane("r-pentomino"), 1500);
        assert_eq!(cells_outside(&ending), 6 * 5);
        assert_eq!(cells_outside(&(Focus::of(&ending.1), ending.1)), 6 * 5);
    }

    #[test]
    fn a_larger_spaceship_escapes_too_but_is_followed_when_it_is_alone() {
        let beside_block = "bo2bo7b2o$o11b2o$o3bo$4o!".parse().unwrap();
        assert_eq!(cells_outside(&played(Universe::new(beside_block, Edges::Open), 400)), 9);
        assert_eq!(cells_outside(&played(on_plane("lightweight-spaceship"), 400)), 0);
    }

    #[test]
    fn a_gun_has_at_least_four_of_its_gliders_in_focus() {
        for (name, period) in [("gosper-gun", 30), ("simkin-gun", 120)] {
            let gun = on_plane(name).population();
            let (focus, universe) = played(on_plane(name), 20 * period);
            let in_focus =
                universe.live_cells().filter(|&cell| focus.worth_showing().contains(cell)).count();
            assert!((gun + 4 * 5..gun + 12 * 5).contains(&in_focus), "{name}: {in_focus}");
        }
    }
}
