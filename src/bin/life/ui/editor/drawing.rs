//! A seed that is being drawn, and what each key does to it. There is no terminal in here.

use std::mem;

use life::{Area, Board, Position, Size};

use crate::ui::terminal::Key;
use crate::ui::view::editor::Canvas;
use crate::ui::view::kept_inside;

/// What a key asks for that takes more than the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Save,
    PickStamp,
    Play,
    Leave,
}

pub struct Drawing {
    board: Board,
    cursor: Position,
    /// The board before each change, oldest first.
    history: Vec<Board>,
    stamp: Option<Board>,
    /// What a drag paints: the state that its click gave the first cell.
    paint: Option<bool>,
    pub message: String,
}

impl Drawing {
    pub fn new(board: Board) -> Drawing {
        let cursor =
            Position::at(board.height().saturating_sub(1) / 2, board.width().saturating_sub(1) / 2);
        Drawing {
            board,
            cursor,
            history: Vec::new(),
            stamp: None,
            paint: None,
            message: String::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn canvas(&self) -> Canvas<'_> {
        let stamp = self.stamp.as_ref().map(|stamp| (stamp, self.place_of(stamp)));
        Canvas { board: &self.board, cursor: self.cursor, stamp, message: &self.message }
    }

    /// Starts from another board. That can be undone like any change, so no drawing is lost.
    pub fn load(&mut self, board: Board) {
        if self.history.is_empty() && self.board.population() == 0 {
            self.board = board;
        } else if board != self.board {
            self.change_to(board);
            self.message = "u brings back what you drew before.".to_owned();
        }
        self.move_to(self.cursor);
    }

    pub fn take_stamp(&mut self, name: &str, pattern: Board) {
        if self.board.size().holds(pattern.size()) {
            self.stamp = Some(pattern);
        } else {
            self.message =
                format!("{name} is {}, and does not fit {}.", pattern.size(), self.board.size());
        }
    }

    /// A click or a drag has to name a cell of the board by now, not a character of the screen.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        if key != Key::Other {
            self.message.clear();
        }
        match (key.lower_case(), self.stamp.take()) {
            (key, Some(stamp)) => self.stamp = self.press_with_stamp(key, stamp),
            (Key::Char(' '), _) => self.toggle(),
            (Key::Click(cell), _) => {
                self.move_to(cell);
                self.toggle();
                self.paint = Some(self.board[cell]);
                return None;
            }
            (Key::Drag(cell), _) => {
                self.paint_to(cell);
                return None;
            }
            (Key::Char('c'), _) => self.change_to(Board::with_cells(self.board.size(), []).ok()?),
            (Key::Char('u'), _) => self.undo(),
            (Key::Char('s'), _) => return Some(Request::Save),
            (Key::Char('p'), _) => return Some(Request::PickStamp),
            (Key::Enter, _) => return Some(Request::Play),
            (Key::Char('q') | Key::Escape, _) => return Some(Request::Leave),
            (key, _) => self.move_to(self.cursor + key.way().unwrap_or_default()),
        }
        self.paint = None;
        None
    }

    /// Returns the stamp if it is still in hand.
    fn press_with_stamp(&mut self, key: Key, stamp: Board) -> Option<Board> {
        match key {
            Key::Char('t') if self.board.size().holds(stamp.transposed().size()) => {
                Some(stamp.transposed().mirrored())
            }
            Key::Char('m') => Some(stamp.mirrored()),
            Key::Char('q') | Key::Escape => None,
            Key::Char(' ') | Key::Enter | Key::Click(_) => {
                if let Key::Click(cell) = key {
                    self.move_to(cell);
                }
                let (mut board, corner) = (self.board.clone(), self.place_of(&stamp).corner());
                stamp.live_cells().for_each(|cell| board.put(corner + cell, true));
                self.change_to(board);
                None
            }
            _ => {
                // From the stamp's middle, so that an arrow always moves it if it can.
                let middle = self.place_of(&stamp).resized(Size::new(1, 1)).corner();
                self.move_to(key.way().map_or(self.cursor, |way| middle + way));
                Some(stamp)
            }
        }
    }

    /// Centred on the cursor, but never over the edge.
    fn place_of(&self, stamp: &Board) -> Area {
        kept_inside(Size::new(1, 1).at(self.cursor).resized(stamp.size()), self.board.area())
    }

    fn move_to(&mut self, cell: Position) {
        self.cursor = kept_inside(Size::new(1, 1).at(cell), self.board.area()).corner();
    }

    fn toggle(&mut self) {
        let mut board = self.board.clone();
        board.put(self.cursor, !board[self.cursor]);
        self.change_to(board);
    }

    /// A fast drag is reported only now and then, so the cells on the way are painted too. It all
    /// belongs to the click's change.
    fn paint_to(&mut self, end: Position) {
        let Some(alive) = self.paint else { return };
        let (start, way) = (self.cursor, end - self.cursor);
        let steps = way.row.abs().max(way.column.abs());
        for step in 1..=steps {
            self.board.put(
                start + Position::new(way.row * step / steps, way.column * step / steps),
                alive,
            );
        }
        self.move_to(end);
    }

    fn change_to(&mut self, board: Board) {
        if board != self.board {
            self.history.push(mem::replace(&mut self.board, board));
        }
    }

    fn undo(&mut self) {
        match self.history.pop() {
            Some(board) => self.board = board,
            None => self.message = "There is nothing to undo.".to_owned(),
        }
        self.move_to(self.cursor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank() -> Drawing {
        Drawing::new(Board::new(4, 3).unwrap())
    }

    fn after(drawing: &mut Drawing, keys: &str) -> String {
        keys.chars().for_each(|key| _ = drawing.press(Key::Char(key)));
        drawing.board().to_string().trim_end().replace('\n', " ")
    }

    #[test]
    fn every_change_can_be_undone() {
        let mut drawing = blank();
        assert_eq!(after(&mut drawing, " "), ".... .X.. ....");
        drawing.load("XX\nXX".parse().unwrap());
        assert_eq!(after(&mut drawing, "cc"), ".. ..");
        assert_eq!(after(&mut drawing, "U"), "XX XX");
        assert_eq!(after(&mut drawing, "u"), ".... .X.. ....");
        assert_eq!(after(&mut drawing, "uu"), ".... .... ....");
        assert_eq!(drawing.message, "There is nothing to undo.");
    }

    #[test]
    fn a_drag_paints_what_its_click_began_as_one_change() {
        let mut drawing = blank();
        for (from, to, expected) in [(0, 3, "XXXX .... ...."), (1, 2, "X..X .... ....")] {
            drawing.press(Key::Click(Position::new(0, from)));
            drawing.press(Key::Drag(Position::new(0, to)));
            assert_eq!(after(&mut drawing, ""), expected);
        }
        assert_eq!(after(&mut drawing, "u"), "XXXX .... ....");
    }

    #[test]
    fn a_stamp_is_turned_mirrored_and_never_cut() {
        for (keys, expected) in [
            (" ", "X... XXX. ...."),
            ("t ", "XX.. X... X..."),
            ("m ", "..X. XXX. ...."),
            ("q ", "X... .... ...."),
        ] {
            let mut drawing = blank();
            drawing.press(Key::Click(Position::ORIGIN));
            drawing.press(Key::Char('u'));
            drawing.take_stamp("J", "X..\nXXX".parse().unwrap());
            assert_eq!(after(&mut drawing, keys), expected, "{keys:?}");
        }
        let mut drawing = blank();
        drawing.take_stamp("Row", "XXXXX".parse().unwrap());
        assert_eq!(drawing.message, "Row is 5x1, and does not fit 4x3.");
    }

    #[test]
    fn the_other_keys_are_requests() {
        let requests = [Key::Char('s'), Key::Char('p'), Key::Enter, Key::Escape, Key::Char('?')];
        let expected = [
            Some(Request::Save),
            Some(Request::PickStamp),
            Some(Request::Play),
            Some(Request::Leave),
            None,
        ];
        assert_eq!(requests.map(|key| blank().press(key)), expected);
    }
}
