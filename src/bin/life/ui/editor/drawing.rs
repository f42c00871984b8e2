//! A seed that is being drawn, and what each key does to it. Nothing here touches the terminal.

mod stamp;

use std::mem;

use life::{Edges, Position, RuleSet, Size, SizeError, Universe};
use stamp::Stamp;

use super::sheet::{Drawn, Sheet};
use crate::seeds::{BOARD, Focus};
use crate::text::Line;
use crate::ui::terminal::Key;
use crate::ui::view::editor::{self, EditorSnapshot};
use crate::ui::view::menu::{self, Keys};
use crate::ui::view::picture::{Camera, Framing, Look, Move, Purpose, nearest_in};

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

/// Work that a key asks for, and that the drawing cannot do by itself. `editor.rs` carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorRequest {
    Save,
    PickStamp,
    Play,
    Leave,
}

pub struct Drawing {
    sheet: Sheet,
    /// The sheet before each change, oldest first.
    history: Vec<Sheet>,
    camera: Camera,
    /// What the automatic view shows. It is not updated as cells are drawn, so the view stays
    /// still.
    focus: Focus,
    stamp: Option<Stamp>,
    /// Whether a drag paints live cells or dead ones. It repeats what its click did.
    paint: Option<bool>,
    is_listing_keys: bool,
    pub message: String,
}

impl Drawing {
    pub fn new(blank: &Universe) -> Drawing {
        let sheet = Sheet::of(blank, false);
        let frame = blank.frame();
        let middle =
            Position::at(frame.height.saturating_sub(1) / 2, frame.width.saturating_sub(1) / 2);
        Drawing {
            focus: sheet.focus(),
            sheet,
            history: Vec::new(),
            camera: Camera::default().with_cursor(middle),
            stamp: None,
            paint: None,
            is_listing_keys: false,
            message: String::new(),
        }
    }

    pub fn drawn(&self) -> Result<Drawn, SizeError> {
        self.sheet.drawn()
    }

    /// A camera for playing the drawing, which keeps the view that it was drawn in.
    pub fn camera_for(&self, drawn: &Drawn, look: Look, window: Size) -> Camera {
        let mut view = editor::layout(&self.camera, &self.framing(look, window), window).viewport;
        view.shown = view.shown.size().at(view.shown.corner() - drawn.corner);
        Camera::default().keeping(view)
    }

    /// Replaces the drawing with these cells. This can be undone, so no drawing is lost.
    pub fn load(&mut self, universe: &Universe, boundless: bool, camera: Camera) {
        let sheet = Sheet::of(universe, boundless);
        if self.history.is_empty() && self.sheet.population() == 0 {
            self.sheet = sheet;
        } else if !sheet.is_same_as(&self.sheet) {
            self.history.push(mem::replace(&mut self.sheet, sheet));
            self.message = "u brings back what you drew before.".to_owned();
        }
        self.reset_view(camera);
    }

    /// Applies new settings to the drawing and to its history, so that undo does not revert them.
    pub fn change_settings(&mut self, edges: Option<Edges>, rules: Option<RuleSet>) {
        for sheet in self.history.iter_mut().chain([&mut self.sheet]) {
            sheet.rules = rules.unwrap_or(sheet.rules);
            if let Some(edges) = edges {
                sheet.set_edges(edges);
            }
        }
        self.reset_view(Camera::default());
    }

    pub fn view(&self, look: Look, window: Size) -> Vec<Line> {
        let framing = self.framing(look, window);
        if self.is_listing_keys {
            return menu::keys_page(&[DRAWING_KEYS, VIEW_KEYS], framing.can_move(), window);
        }
        let snapshot = EditorSnapshot {
            camera: self.camera,
            framing,
            is_alive: &|cell| self.sheet.is_alive(cell),
            population: self.sheet.population(),
            stamp: self.stamped_cells(),
            message: &self.message,
        };
        editor::screen(&snapshot, self.sheet.live_cells(), window)
    }

    pub fn press(&mut self, key: Key, look: Look, window: Size) -> Option<EditorRequest> {
        // `Key::Other` may be the release of a key or a button, which must change nothing.
        if key == Key::Other || mem::take(&mut self.is_listing_keys) {
            return None;
        }
        self.message.clear();
        if key.movement() == Some(Move::Automatic) {
            self.focus = self.sheet.focus();
        }
        let framing = self.framing(look, window);
        let viewport = editor::layout(&self.camera, &framing, window).viewport;
        let paint = self.paint.take();
        match key.lower_case() {
            // In the editor a click or a drag draws, so only keys and the wheel move the view.
            Key::Click(mouse) => {
                self.camera.move_cursor(viewport.cell_hit(mouse)?, viewport, &framing);
                self.toggle_or_stamp();
            }
            Key::Drag(mouse) => {
                self.paint = paint;
                let end = viewport.cell_hit(mouse)?;
                self.paint_to(end, paint?);
                self.camera.move_cursor(end, viewport, &framing);
            }
            Key::Char(' ') => self.toggle_or_stamp(),
            Key::Char('?') => self.is_listing_keys = true,
            key if key.direction().is_some() => {
                let from = self.middle_of_stamp().unwrap_or(self.cursor());
                self.camera.move_cursor(from + key.direction()?, viewport, &framing);
            }
            key if key.movement().is_some() => {
                self.camera.steer(key.movement()?, viewport, &framing, self.sheet.live_cells())
            }
            key if self.stamp.is_some() => self.press_with_stamp(key),
            Key::Char('c') if self.sheet.population() > 0 => self.change().clear(),
            Key::Char('u') => self.undo(),
            Key::Char('s') => return Some(EditorRequest::Save),
            Key::Char('p') => return Some(EditorRequest::PickStamp),
            Key::Enter => return Some(EditorRequest::Play),
            // A clicker has only the page keys, so they have to lead out too.
            Key::Char('q') | Key::Escape | Key::PageDown | Key::PageUp => {
                return Some(EditorRequest::Leave);
            }
            _ => {}
        }
        None
    }

    fn cursor(&self) -> Position {
        self.camera.cursor.unwrap_or_default()
    }

    fn framing(&self, look: Look, window: Size) -> Framing {
        Framing {
            focus: self.focus,
            frame: self.sheet.frame,
            has_edges: self.sheet.board().is_some(),
            look: look.for_picture(window),
            purpose: Purpose::Drawing,
            close_up: None,
        }
    }

    /// Points the view at the live cells again, and moves the cursor there if it has no place yet.
    fn reset_view(&mut self, camera: Camera) {
        self.focus = self.sheet.focus();
        let small_board = self.sheet.frame.filter(|frame| BOARD.holds(frame.size()));
        let cursor = match (camera.cursor.or(camera.centre()), small_board) {
            (Some(cell), _) => cell,
            (None, Some(board)) if board.contains(self.cursor()) => self.cursor(),
            (None, Some(board)) => board.corner(),
            (None, None) => self.focus.home,
        };
        self.camera = camera
            .with_cursor(self.sheet.board().map_or(cursor, |board| nearest_in(board, cursor)));
    }

    /// Saves a copy of the sheet for undo, and returns the sheet to be changed.
    fn change(&mut self) -> &mut Sheet {
        self.history.push(self.sheet.clone());
        &mut self.sheet
    }

    fn toggle_or_stamp(&mut self) {
        if self.stamp.is_some() {
            return self.put_stamp_down();
        }
        let cell = self.cursor();
        let alive = !self.sheet.is_alive(cell);
        self.change().put(cell, alive);
        self.paint = Some(alive);
    }

    /// The terminal skips cells during a fast drag, so this paints the whole line to `end`. One
    /// undo takes back the click together with its drag.
    fn paint_to(&mut self, end: Position, alive: bool) {
        let start = self.cursor();
        let offset = end - start;
        let steps = offset.row.abs().max(offset.column.abs());
        for step in 1..=steps {
            let along = Position::new(offset.row * step / steps, offset.column * step / steps);
            self.sheet.put(start + along, alive);
        }
    }

    fn undo(&mut self) {
        let Some(earlier) = self.history.pop() else {
            self.message = "There is nothing to undo.".to_owned();
            return;
        };
        let undone = mem::replace(&mut self.sheet, earlier);
        if !self.sheet.has_same_start_as(&undone) {
            self.reset_view(Camera::default());
        }
    }
}

#[cfg(test)]
mod tests;
