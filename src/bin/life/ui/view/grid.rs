//! A board with row and column numbers and a cursor, for the editor and the explain view.

use life::{Area, Position, Size};

use super::look::square;
use crate::text::{Line, Tone};

/// How one cell looks.
pub struct Face {
    pub label: Line,
    /// Only large squares can be solid around their label.
    pub is_solid: bool,
}

#[derive(Clone, Copy)]
pub enum Cells {
    /// Labels this wide, each after a space.
    Spaced(usize),
    /// Squares this many lines tall, with nothing between them.
    Squares(usize),
}

#[derive(Clone, Copy)]
pub struct Grid {
    /// Rows and columns are numbered from its corner.
    pub whole: Area,
    pub shown: Area,
    pub cells: Cells,
}

impl Cells {
    /// The characters from one cell to the next.
    pub fn pitch(self) -> Size {
        match self {
            Cells::Spaced(label) => Size::new(label + 1, 1),
            Cells::Squares(scale) => Size::new(2 * scale, scale),
        }
    }
}

impl Grid {
    /// The columns before the first cell.
    pub fn ruler_width(self) -> usize {
        self.whole.height.to_string().len() + usize::from(matches!(self.cells, Cells::Squares(_)))
    }

    pub fn size(self) -> Size {
        let pitch = self.cells.pitch();
        let width = self.ruler_width() + self.shown.width * pitch.width + 1;
        Size::new(width, 1 + self.shown.height * pitch.height)
    }

    /// The cell under a character, which is counted from the grid's top left.
    pub fn cell_at(self, character: Position) -> Option<Position> {
        let (line, column) = (character - Position::at(1, self.ruler_width())).indices()?;
        let pitch = self.cells.pitch();
        let cell = self.shown.corner() + Position::at(line / pitch.height, column / pitch.width);
        self.shown.contains(cell).then_some(cell)
    }

    pub fn lines(self, cursor: Option<Position>, face: impl Fn(Position) -> Face) -> Vec<Line> {
        let (pitch, digits) = (self.cells.pitch(), self.whole.height.to_string().len());
        let mut lines = vec![self.column_numbers()];
        for row in self.shown.rows() {
            let faces: Vec<Face> =
                self.shown.columns().map(|column| face(Position { row, column })).collect();
            for at in 0..pitch.height {
                let number =
                    (at == (pitch.height - 1) / 2).then(|| (row - self.whole.top + 1).to_string());
                let number = format!("{:>digits$}", number.unwrap_or_default());
                let mut line = Line::new(&format!("{number:0$}", self.ruler_width()), Tone::Faint);
                line.append(faces.iter().map(|face| self.cell_line(face, at)).collect());
                line.push(" ", Tone::Plain);
                let on_this_row = cursor.filter(|cursor| cursor.row == row);
                if let Some((_, column)) =
                    on_this_row.and_then(|cell| (cell - self.shown.corner()).indices())
                {
                    self.bracket(
                        &mut line,
                        column,
                        faces.get(column).is_some_and(|face| face.is_solid),
                    );
                }
                lines.push(line);
            }
        }
        lines
    }

    fn cell_line(self, face: &Face, at: usize) -> Line {
        match self.cells {
            Cells::Spaced(_) => Line::from_iter([Line::plain(" "), face.label.clone()]),
            Cells::Squares(scale) => square(face.is_solid, &face.label, scale, at),
        }
    }

    /// Brackets mark the cursor, so that it needs no colour.
    fn bracket(self, line: &mut Line, column: usize, is_solid: bool) {
        let pitch = self.cells.pitch().width;
        let (width, tone) = match self.cells {
            Cells::Squares(_) if is_solid => (pitch - 1, Tone::OnSolid),
            Cells::Squares(_) => (pitch - 1, Tone::Strong),
            Cells::Spaced(_) => (pitch, Tone::Strong),
        };
        let start = self.ruler_width() + column * pitch;
        let is_padded = matches!(self.cells, Cells::Spaced(_))
            && line.glyphs().get(start + 1).is_some_and(|glyph| glyph.character == ' ');
        line.overwrite(start + usize::from(is_padded), '[', tone);
        line.overwrite(start + width, ']', tone);
    }

    /// Where numbers would touch, the odd ones are left out.
    fn column_numbers(self) -> Line {
        let pitch = self.cells.pitch().width;
        let mut text = String::new();
        for (column, index) in self.shown.columns().zip(0..) {
            let number = (column - self.whole.left + 1).to_string();
            let end = self.ruler_width() + index * pitch + (pitch / 2 + 1).max(pitch.min(3));
            let is_before_ten = number == "9" && pitch == 2 && index + 1 < self.shown.width;
            if end > text.len() + number.len() && !is_before_ten {
                text = format!("{text}{number:>0$}", end - text.len());
            }
        }
        Line::new(&text, Tone::Faint)
    }
}
