//! A board with its edges and its generation.

use std::fmt;

use crate::{Area, Board, SizeError};

/// The dead cells kept round the live ones on an open plane, so that it is seldom rebuilt.
const MARGIN: usize = 32;

/// Past this many cells, the box around the live ones is usually mostly empty.
const WORTH_A_LEAP: usize = 8_000_000;

/// A spaceship is parked this far out, where no sum of positions overflows.
const FARTHEST: i128 = 1 << 60;

/// What lies beyond the sides of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// Cells outside are always dead.
    Dead,
    /// Opposite sides join.
    Wrap,
    /// There is no edge: the board is a window on an endless plane.
    Open,
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Edges::Dead => "dead",
            Edges::Wrap => "wrap",
            Edges::Open => "open",
        })
    }
}

/// The live cells of an open universe have spread over more than [`Board::MAX_SIDE`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "at generation {generation} the pattern outgrew the limit of {} cells a side",
    Board::MAX_SIDE
)]
pub struct Outgrown {
    generation: u64,
}

/// A seed on its way through the generations. Positions count from the seed board's top left.
///
/// ```
/// use life::{Edges, Universe};
///
/// let mut glider = Universe::new(".X.\n..X\nXXX".parse()?, Edges::Open);
/// glider.advance(4_000_000_000, |_| {})?;
/// assert_eq!(glider.live_area().map(|area| area.left), Some(1_000_000_000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Universe {
    /// The whole board, or on an open plane the part with life in it.
    board: Board,
    /// Where the first cell of `board` lies.
    top: i64,
    left: i64,
    frame: Area,
    edges: Edges,
    generation: u64,
}

impl Universe {
    /// A universe whose generation 0 is `seed`.
    pub fn new(seed: Board, edges: Edges) -> Universe {
        Universe { frame: seed.area(), board: seed, top: 0, left: 0, edges, generation: 0 }
    }

    /// What lies beyond the seed's board.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The number of steps since the seed.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The number of live cells, including those outside the window.
    pub fn population(&self) -> usize {
        self.board.population()
    }

    /// The area of the seed's board.
    pub fn frame(&self) -> Area {
        self.frame
    }

    /// The box around the live cells, if there are any.
    pub fn live_area(&self) -> Option<Area> {
        Some(self.board.live_area()?.moved(self.top, self.left))
    }

    /// Whether a cell is alive. Beyond the frame, the edges decide.
    #[inline]
    pub fn is_alive(&self, row: i64, column: i64) -> bool {
        let on_board = |place: i64, first: i64, length: usize| {
            let place = match self.edges {
                Edges::Wrap => place.checked_rem_euclid(length as i64)?,
                Edges::Dead | Edges::Open => place.checked_sub(first)?,
            };
            usize::try_from(place).ok()
        };
        on_board(row, self.top, self.board.height())
            .zip(on_board(column, self.left, self.board.width()))
            .is_some_and(|(row, column)| self.board.is_alive(row, column))
    }

    /// The cells within the frame: the whole board, unless the edges are open.
    pub fn window(&self) -> Board {
        self.cut(self.frame)
    }

    /// The cells within any area. Wrapped edges do not repeat them outside the frame.
    pub fn view(&self, area: Area) -> Result<Board, SizeError> {
        Board::check_size(area.width, area.height)?;
        Ok(self.cut(area))
    }

    /// Moves on one generation.
    pub fn step(&mut self) -> Result<(), Outgrown> {
        self.step_from(self.moving_area()).map(drop)
    }

    /// Moves on many generations, and jumps ahead once they repeat. `progress` is told how many
    /// are done after each one that is worked out.
    pub fn advance(
        &mut self,
        generations: u64,
        mut progress: impl FnMut(u64),
    ) -> Result<(), Outgrown> {
        // Brent's method: compare with one saved generation, and save at ever longer intervals.
        let mut area = self.moving_area();
        let mut saved: Option<(u64, Area, Board)> = None;
        let (mut done, mut next_save) = (0, 1);
        while done < generations {
            if self.may_leap(area, generations - done) {
                (area, done) = (self.leap_from(area), done + Board::LEAP as u64);
            } else {
                (area, done) = (self.step_from(area)?, done + 1);
            }
            if let Some((then, was, shape)) = &saved
                && self.shows(area, shape)
            {
                let period = done - then;
                let laps = (generations - done) / period;
                self.jump(laps, period, area.top - was.top, area.left - was.left);
                (area, done, saved) = (self.moving_area(), done + laps * period, None);
            } else if done >= next_save && done < generations {
                next_save = done.saturating_mul(2);
                // Two copies of the largest board need not be alive at once.
                drop(saved.take());
                saved = Some((done, area, self.cut(area)));
            }
            progress(done);
        }
        Ok(())
    }

    pub(crate) fn cut(&self, area: Area) -> Board {
        self.board.cut(area.moved(-self.top, -self.left))
    }

    fn shows(&self, area: Area, shape: &Board) -> bool {
        match self.edges {
            Edges::Open => self.board.shows(area.moved(-self.top, -self.left), shape),
            Edges::Dead | Edges::Wrap => self.board == *shape,
        }
    }

    /// The area that decides the future: the same cells in it mean the same generations to come.
    fn moving_area(&self) -> Area {
        match self.edges {
            Edges::Open => self.live_area().unwrap_or_default(),
            Edges::Dead | Edges::Wrap => self.frame,
        }
    }

    /// Takes and returns the moving area, which is costly to find twice.
    fn step_from(&mut self, area: Area) -> Result<Area, Outgrown> {
        match self.edges {
            Edges::Dead => self.board.step(),
            Edges::Wrap => self.board.step_wrapped(),
            Edges::Open => {
                self.make_room(area, 1, MARGIN);
                self.board.step();
            }
        }
        self.generation = self.generation.saturating_add(1);
        let area = self.moving_area();
        Board::check_size(area.width, area.height)
            .map_err(|_| Outgrown { generation: self.generation })?;
        Ok(area)
    }

    /// Near the limit, single steps find the very generation that passes it.
    fn may_leap(&self, live: Area, generations: u64) -> bool {
        let reach = live.with_margin(Board::LEAP);
        self.edges == Edges::Open
            && generations >= Board::LEAP as u64
            && live.width * live.height > WORTH_A_LEAP
            && Board::check_size(reach.width, reach.height).is_ok()
    }

    fn leap_from(&mut self, live: Area) -> Area {
        self.make_room(live, Board::LEAP, 8 * Board::LEAP);
        self.board.leap();
        self.generation = self.generation.saturating_add(Board::LEAP as u64);
        self.moving_area()
    }

    /// Keeps the board larger than the live cells by what is `needed`, so that none feels its edge.
    fn make_room(&mut self, live: Area, needed: usize, margin: usize) {
        let held = self.board.area().moved(self.top, self.left);
        if !held.contains(live.with_margin(needed)) || !live.with_margin(3 * margin).contains(held)
        {
            let room = live.with_margin(margin);
            (self.board, self.top, self.left) = (self.cut(room), room.top, room.left);
        }
    }

    fn jump(&mut self, laps: u64, period: u64, down: i64, right: i64) {
        let travel = |from: i64, each_lap: i64| {
            (i128::from(from) + i128::from(each_lap) * i128::from(laps)).clamp(-FARTHEST, FARTHEST)
                as i64
        };
        (self.top, self.left) = (travel(self.top, down), travel(self.left, right));
        self.generation = self.generation.saturating_add(laps * period);
    }
}
