//! A run as plain lines, for a pipe or a file. Scripts depend on every byte of the frames.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::thread;

use life::{Area, Fate, Position, Run, Size, Universe};

use super::{Length, Player, Viewer};
use crate::ui::terminal;
use crate::ui::view::run::heading;
use crate::ui::view::snapshot::Status;

/// A square of 5×5 with this many live cells holds more than a passing glider, which has five.
const CROWD: usize = 6;

/// The followed area grows by this much at a time, so that the frames seldom move.
const GROWTH: usize = 6;

pub struct Pipe {
    out: BufWriter<StdoutLock<'static>>,
    /// The frames are centred on this area.
    followed: Area,
}

impl Pipe {
    pub fn new(player: &mut Player) -> Pipe {
        player.is_piped = true;
        if player.status == Status::Paused {
            player.status = Status::Playing;
        }
        Pipe { out: BufWriter::new(io::stdout().lock()), followed: player.setup.seed.frame() }
    }
}

impl Viewer for Pipe {
    /// A frame is the heading, the rows with nothing else on them, and a blank line.
    fn show(&mut self, player: &Player) -> io::Result<()> {
        if player.outgrown().is_some() {
            return Ok(());
        }
        let setup = &player.setup;
        let universe = player.universe();
        // The frames keep one size, so they can follow a library pattern only by moving.
        if setup.boundless && setup.length == Length::UntilSettled && universe.generation() > 0 {
            self.followed = follow(self.followed, player.run());
        }
        let area = self.followed.resized(universe.frame().size());
        writeln!(self.out, "{}", heading(universe))?;
        for row in area.rows() {
            let cells = area.columns().map(|column| universe[Position { row, column }]);
            writeln!(self.out, "{}", setup.look.spaced(cells))?;
        }
        writeln!(self.out)?;
        if player.status == Status::Stopped {
            terminal::discard_typing();
            writeln!(self.out, "{}", player.why_stopped())?;
        }
        self.out.flush()
    }

    fn wait(&mut self, player: &mut Player) -> io::Result<bool> {
        if player.setup.pace.slows_pipes || io::stdout().is_terminal() {
            thread::sleep(player.setup.pace.delay());
        }
        Ok(true)
    }
}

/// Grows the followed area to take in any crowd of cells just outside it. If the whole pattern is
/// one spaceship, the area moves with the ship instead.
fn follow(followed: Area, run: &Run) -> Area {
    let universe = run.universe();
    if let (Some(Fate::Spaceship { .. }), Some(ship)) = (run.fate(), universe.live_area()) {
        return if followed.covers(ship) { followed } else { ship.resized(followed.size()) };
    }
    let is_leaving =
        |&cell: &Position| !followed.contains(cell) && followed.with_margin(GROWTH).contains(cell);
    let crowd = universe.live_cells().filter(is_leaving).filter(|&cell| is_crowded(universe, cell));
    Area::around(crowd).map_or(followed, |crowd| followed.union(crowd.with_margin(GROWTH)))
}

fn is_crowded(universe: &Universe, cell: Position) -> bool {
    let square = Size::new(1, 1).at(cell).with_margin(2);
    square.positions().filter(|&near| universe[near]).count() >= CROWD
}
