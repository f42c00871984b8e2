//! A run as plain lines, for a pipe or a file. Scripts depend on every byte of the frames.

use std::io::{self, IsTerminal, Write};
use std::thread;

use life::{Area, Fate, Position, Run, Size, Universe};

use super::{Length, Player};
use crate::ui::terminal;
use crate::ui::view::Look;
use crate::ui::view::run::{Status, heading};

/// More live cells than a glider has, in a square of 5×5.
const CROWD: usize = 6;

/// The followed area grows by this much at a time, so that the frames seldom move.
const STRIDE: usize = 6;

pub fn print_frames(player: &mut Player) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let (look, pace, frame) = (player.show().look, player.show().pace, player.show().seed.frame());
    let sleeps = pace.slows_pipes || io::stdout().is_terminal();
    let follows = player.show().boundless && player.show().length == Length::UntilSettled;
    let mut followed = frame;
    player.go_without_keys();
    while player.outgrown().is_none() {
        // The frames keep one size, so they can follow a library pattern only by moving.
        print_frame(&mut out, player.universe(), followed.resized(frame.size()), look)?;
        if player.status() == Status::Stopped {
            terminal::discard_typing();
            writeln!(out, "{}", player.why_stopped())?;
            break;
        }
        if sleeps {
            thread::sleep(pace.delay());
        }
        player.tick();
        if follows {
            followed = follow(followed, player.run());
        }
    }
    out.flush()
}

/// The heading, the rows with nothing else on them, and a blank line.
fn print_frame(
    out: &mut impl Write,
    universe: &Universe,
    area: Area,
    look: Look,
) -> io::Result<()> {
    writeln!(out, "{}", heading(universe))?;
    for row in area.rows() {
        let cells = area.columns().map(|column| universe[Position { row, column }]);
        writeln!(out, "{}", look.spaced(cells))?;
    }
    writeln!(out)?;
    out.flush()
}

/// Takes in every place where there has been a crowd, and goes with a spaceship that is alone.
fn follow(followed: Area, run: &Run) -> Area {
    let universe = run.universe();
    if let (Some(Fate::Spaceship { .. }), Some(ship)) = (run.fate(), universe.live_area()) {
        return if followed.covers(ship) { followed } else { ship.resized(followed.size()) };
    }
    let is_leaving =
        |&cell: &Position| !followed.contains(cell) && followed.with_margin(STRIDE).contains(cell);
    let crowd = universe.live_cells().filter(is_leaving).filter(|&cell| is_crowded(universe, cell));
    Area::around(crowd).map_or(followed, |crowd| followed.union(crowd.with_margin(STRIDE)))
}

fn is_crowded(universe: &Universe, cell: Position) -> bool {
    let square = Size::new(1, 1).at(cell).with_margin(2);
    square.positions().filter(|&near| universe[near]).count() >= CROWD
}
