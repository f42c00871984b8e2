//! A seed that is being drawn, and what each key does to it. There is no terminal in here.

mod stamp;

use std::mem;

use life::{Edges, Position, RuleSet, Size, SizeError, Universe};

use super::sheet::{Drawn, Sheet};
use crate::seeds::{BOARD, Stage};
use crate::text::Line;
use crate::ui::terminal::Key;
use crate::ui::view::editor::{self, Canvas};
use crate::ui::view::keys::{self, Keys};
use crate::ui::view::picture::{Camera, Framing, Look, Move, Purpose, Viewport};
use stamp::Stamp;

const DRAWING_KEYS: Keys = &[
    ("Arrows", "Move the cursor"),
    ("Space, click", "Toggle a cell"),
    ("drag", "Paint"),
    ("p", "Pick a pattern to stamp; t turns it and m mirrors it"),
    ("c", "Clear"),
    ("u", "Undo"),
    ("s", "Save"),
    ("Enter", "Play"),
    ("q, Esc", "Go back, and keep the drawing"),
];
const VIEW_KEYS: Keys = &[
    ("z, x, wheel", "Zoom in and out"),
    ("h, j, k, l", "Move the view left, down, up and right"),
    ("f", "Back to the automatic view"),
];

/// What a key asks for that takes more than the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Save,
    PickStamp,
    Play,
    Leave,
}

pub struct Drawing {
    sheet: Sheet,
    /// The sheet before each change, oldest first.
    history: Vec<Sheet>,
    cursor: Position,
    camera: Camera,
    /// What the automatic view shows. It does not change with each cell, so that the view is still.
    stage: Stage,
    stamp: Option<Stamp>,
    /// What a drag paints: the state that its click gave the first cell.
    paint: Option<bool>,
    is_listing_keys: bool,
    pub message: String,
}

impl Drawing {
    pub fn new(blank: &Universe) -> Drawing {
        let (sheet, frame) = (Sheet::of(blank, false), blank.frame());
        Drawing {
            cursor: Position::at(
                frame.height.saturating_sub(1) / 2,
                frame.width.saturating_sub(1) / 2,
            ),
            stage: sheet.stage(),
            sheet,
            history: Vec::new(),
            camera: Camera::default(),
            stamp: None,
            paint: None,
            is_listing_keys: false,
            message: String::new(),
        }
    }

    pub fn drawn(&self) -> Result<Drawn, SizeError> {
        self.sheet.drawn()
    }

    /// Starts from other cells. That can be undone like any change, so no drawing is lost.
    pub fn load(&mut self, universe: &Universe, boundless: bool, camera: Camera) {
        let sheet = Sheet::of(universe, boundless);
        if self.history.is_empty() && self.sheet.population() == 0 {
            self.sheet = sheet;
        } else if !sheet.is_same_as(&self.sheet) {
            self.history.push(mem::replace(&mut self.sheet, sheet));
            self.message = "u brings back what you drew before.".to_owned();
        }
        self.look_afresh(camera);
    }

    /// A setting that is changed is meant for all that has been drawn so far.
    pub fn change_settings(&mut self, edges: Option<Edges>, rules: Option<RuleSet>) {
        for sheet in self.history.iter_mut().chain([&mut self.sheet]) {
            sheet.rules = rules.unwrap_or(sheet.rules);
            if let Some(edges) = edges {
                sheet.set_edges(edges);
            }
        }
        self.look_afresh(Camera::default());
    }

    pub fn view(&self, look: Look, window: Size) -> Vec<Line> {
        let framing = self.framing(look, window);
        if self.is_listing_keys {
            return keys::screen(&[DRAWING_KEYS, VIEW_KEYS], framing.can_move(), window);
        }
        let canvas = Canvas {
            camera: self.camera,
            framing,
            is_alive: &|cell| self.sheet.is_alive(cell),
            population: self.sheet.population(),
            stamp: self.stamped_cells(),
            message: &self.message,
        };
        editor::screen(&canvas, self.sheet.live_cells(), window)
    }

    pub fn press(&mut self, key: Key, look: Look, window: Size) -> Option<Request> {
        // Letting go of a key or a button is no new key.
        if key == Key::Other || mem::take(&mut self.is_listing_keys) {
            return None;
        }
        self.message.clear();
        let viewport = editor::mount(&self.camera, &self.framing(look, window), window).viewport;
        // Here the buttons draw, so only the keys and the wheel move the view.
        if let Some(movement) =
            key.movement().filter(|_| !matches!(key, Key::Click(_) | Key::Drag(_)))
        {
            self.move_view(movement, viewport, look, window);
            return None;
        }
        let (cursor_before, paint) = (self.cursor, self.paint.take());
        match key.lower_case() {
            Key::Click(mouse) => {
                self.cursor = viewport.cell_hit(mouse)?;
                self.toggle_or_stamp();
            }
            Key::Drag(mouse) => {
                self.paint = paint;
                self.paint_to(viewport.cell_hit(mouse)?);
            }
            Key::Char(' ') => self.toggle_or_stamp(),
            Key::Char('?') => self.is_listing_keys = true,
            key if self.stamp.is_some() => self.press_with_stamp(key),
            Key::Char('c') if self.sheet.population() > 0 => self.change().clear(),
            Key::Char('u') => self.undo(),
            Key::Char('s') => return Some(Request::Save),
            Key::Char('p') => return Some(Request::PickStamp),
            Key::Enter => return Some(Request::Play),
            Key::Char('q') | Key::Escape => return Some(Request::Leave),
            key => self.cursor = self.cursor + key.way().unwrap_or_default(),
        }
        self.cursor = self.framing(look, window).on_board(self.cursor);
        let is_cursor_key = key.way().is_some() || matches!(key, Key::Click(_) | Key::Drag(_));
        if is_cursor_key && self.cursor != cursor_before {
            self.camera.follow_cursor(viewport, &self.framing(look, window));
        }
        None
    }

    fn framing(&self, look: Look, window: Size) -> Framing {
        Framing {
            stage: self.stage,
            frame: self.sheet.frame,
            has_edges: self.sheet.board().is_some(),
            look: look.for_picture(window),
            purpose: Purpose::Drawing,
            cursor: Some(self.cursor),
        }
    }

    /// Finds the action anew, and brings the cursor to it if it was somewhere else.
    fn look_afresh(&mut self, camera: Camera) {
        (self.stage, self.camera) = (self.sheet.stage(), camera);
        let is_small = self.sheet.frame.is_some_and(|frame| BOARD.holds(frame.size()));
        match (self.sheet.frame, camera.centre()) {
            (_, Some(centre)) => self.cursor = centre,
            (Some(frame), None) if is_small && frame.contains(self.cursor) => {}
            (Some(frame), None) if is_small => self.cursor = frame.corner(),
            _ => self.cursor = self.stage.home,
        }
    }

    fn move_view(&mut self, movement: Move, now: Viewport, look: Look, window: Size) {
        if movement == Move::Automatic {
            self.stage = self.sheet.stage();
        }
        let framing = self.framing(look, window);
        self.camera.steer(movement, now, &framing, self.sheet.live_cells());
        if framing.can_move() {
            // The view takes the cursor along, or the cursor would hold it back.
            let moved = self.camera.viewport(&Framing { cursor: None, ..framing }, now.room);
            self.cursor = moved.nearest(self.cursor);
        }
    }

    /// Keeps the sheet for undoing, and returns it to be changed.
    fn change(&mut self) -> &mut Sheet {
        self.history.push(self.sheet.clone());
        &mut self.sheet
    }

    fn toggle_or_stamp(&mut self) {
        if self.stamp.is_some() {
            return self.put_stamp_down();
        }
        let (cell, alive) = (self.cursor, !self.sheet.is_alive(self.cursor));
        self.change().put(cell, alive);
        self.paint = Some(alive);
    }

    /// A fast drag is reported only now and then, so the cells on the way are painted too. It all
    /// belongs to the click's change.
    fn paint_to(&mut self, end: Position) {
        let Some(alive) = self.paint else { return };
        let (start, way) = (self.cursor, end - self.cursor);
        let steps = way.row.abs().max(way.column.abs());
        for step in 1..=steps {
            self.sheet.put(
                start + Position::new(way.row * step / steps, way.column * step / steps),
                alive,
            );
        }
        self.cursor = end;
    }

    fn undo(&mut self) {
        let Some(earlier) = self.history.pop() else {
            self.message = "There is nothing to undo.".to_owned();
            return;
        };
        let undone = mem::replace(&mut self.sheet, earlier);
        if !self.sheet.has_same_ground_as(&undone) {
            self.look_afresh(Camera::default());
        }
    }
}

#[cfg(test)]
mod tests;
