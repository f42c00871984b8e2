//! A stamp: a pattern from the library that follows the cursor until it is put down.

use life::{Area, Board, Position, Size};

use super::Drawing;
use crate::ui::terminal::Key;
use crate::ui::view::picture::{Camera, kept_inside};

pub struct Stamp {
    name: String,
    pattern: Board,
    /// The stamp did not fit the board, so the drawing was moved to the open plane. One undo takes
    /// back both the stamp and that move.
    has_moved_drawing: bool,
}

impl Drawing {
    pub fn pick_up_stamp(&mut self, name: &str, pattern: Board) {
        self.hold(Stamp { name: name.to_owned(), pattern, has_moved_drawing: false });
    }

    /// The live cells that the stamp would add, in reading order.
    pub(super) fn stamped_cells(&self) -> Option<Vec<Position>> {
        let pattern = &self.stamp.as_ref()?.pattern;
        let corner = self.place_of(pattern).corner();
        Some(pattern.live_cells().map(|cell| corner + cell).collect())
    }

    /// At an edge, the stamp is pushed away from the cursor. The arrow keys count from the stamp's
    /// middle instead, so that the very first press moves it.
    pub(super) fn middle_of_stamp(&self) -> Option<Position> {
        Some(self.place_of(&self.stamp.as_ref()?.pattern).resized(Size::new(1, 1)).corner())
    }

    pub(super) fn press_with_stamp(&mut self, key: Key) {
        if key == Key::Enter {
            return self.put_stamp_down();
        }
        let Some(mut stamp) = self.stamp.take() else { return };
        match key {
            Key::Char('t') => {
                stamp.pattern = stamp.pattern.transposed().mirrored();
                return self.hold(stamp);
            }
            Key::Char('q') | Key::Escape if stamp.has_moved_drawing => return self.undo(),
            Key::Char('q') | Key::Escape => return,
            Key::Char('m') => stamp.pattern = stamp.pattern.mirrored(),
            _ => {}
        }
        self.stamp = Some(stamp);
    }

    pub(super) fn put_stamp_down(&mut self) {
        let cells = self.stamped_cells().unwrap_or_default();
        if self.stamp.take().is_some_and(|stamp| !stamp.has_moved_drawing) {
            self.change();
        }
        for cell in cells {
            self.sheet.put(cell, true);
        }
    }

    /// Attaches a stamp to the cursor, and makes room for it on the sheet and in the view.
    fn hold(&mut self, mut stamp: Stamp) {
        let size = stamp.pattern.size();
        if let Some(frame) = self.sheet.frame.filter(|frame| !frame.size().holds(size)) {
            self.change().move_to_open_plane();
            self.focus = self.sheet.focus();
            self.camera = Camera::default().with_cursor(self.cursor());
            stamp.has_moved_drawing = true;
            self.message = format!(
                "{} does not fit {}, so you are now on the open plane.",
                stamp.name,
                frame.size()
            );
        }
        self.focus.action = self.focus.action.union(self.place_of(&stamp.pattern));
        self.stamp = Some(stamp);
    }

    /// A stamp is centred on the cursor, but never lies over the edge of a board.
    fn place_of(&self, pattern: &Board) -> Area {
        let centred = Size::new(1, 1).at(self.cursor()).resized(pattern.size());
        self.sheet.board().map_or(centred, |board| kept_inside(centred, board))
    }
}
