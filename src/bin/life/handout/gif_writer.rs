//! Draws boards as the frames of a GIF. Each frame after the first holds only what changed.

use std::io::Seek;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use life::{Area, Board, Position, Size};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use tempfile::SpooledTempFile;

use crate::threads;

const WEIGHT: FontWeight = FontWeight::Bold;
const FONT_SIZE: RasterHeight = RasterHeight::Size24;

// These sizes are in pixels.
const BOARD_SIDE: usize = 720;
const LARGEST_CELL: usize = 24;
/// Any smaller, and the grid lines would hide the cells.
const SMALLEST_CELL: usize = 3;
const MARGIN: usize = 12;
const LETTER: Size = Size::new(get_raster_width(WEIGHT, FONT_SIZE), FONT_SIZE.val());
const CAPTION_HEIGHT: usize = 28;
const CAPTION_WIDTH: usize = LETTER.width * "Generation 10000".len();

// A GIF stores each pixel as an index into a palette of colours. These are the four indices.
const PAPER: u8 = 0;
const GRID: u8 = 1;
const INK: u8 = 2;
const UNCHANGED: u8 = 3;
const LIGHT: [[u8; 3]; 4] = [[255; 3], [205; 3], [0; 3], [255; 3]];
const DARK: [[u8; 3]; 4] = [[0; 3], [70; 3], [255; 3], [0; 3]];

/// A longer GIF is kept in a temporary file until it is complete.
const MOST_BYTES_IN_MEMORY: usize = 16 << 20;

/// Compressing takes nearly all the time, so this many frames are compressed in parallel.
const FRAMES_AT_ONCE: usize = 8;

pub struct GifWriter {
    encoder: Encoder<SpooledTempFile>,
    /// Frames that are yet to be compressed.
    waiting: Vec<Frame<'static>>,
    picture: Area,
    grid: Area,
    /// The pixels from one cell to the next.
    pitch: usize,
    /// The delay between frames, in hundredths of a second.
    hundredths: u16,
    /// The board and the caption of the last frame.
    shown: Option<(Board, String)>,
}

impl GifWriter {
    pub fn new(board: Size, delay_ms: u32, is_dark: bool) -> Result<GifWriter, EncodingError> {
        let pitch =
            (BOARD_SIDE / board.width.max(board.height).max(1)).clamp(SMALLEST_CELL, LARGEST_CELL);
        let grid = Size::new(board.width * pitch + 1, board.height * pitch + 1);
        let picture = Size::new(
            grid.width.max(CAPTION_WIDTH) + 2 * MARGIN,
            grid.height + CAPTION_HEIGHT + 2 * MARGIN,
        );
        let grid = grid.at(Position::at(MARGIN + CAPTION_HEIGHT, (picture.width - grid.width) / 2));

        let spool = tempfile::spooled_tempfile(MOST_BYTES_IN_MEMORY);
        let palette = if is_dark { DARK } else { LIGHT };
        let mut encoder = Encoder::new(
            spool,
            narrow(picture.width),
            narrow(picture.height),
            palette.as_flattened(),
        )?;
        encoder.set_repeat(Repeat::Infinite)?;
        // Browsers take a delay of 0 or 1 hundredths to mean 10, so the shortest that works is 2.
        let hundredths = narrow(((delay_ms + 5) / 10).max(2));
        Ok(GifWriter {
            encoder,
            waiting: Vec::new(),
            picture: picture.into(),
            grid,
            pitch,
            hundredths,
            shown: None,
        })
    }

    /// Adds a frame. It paints the cells that changed, and the caption from its first changed letter
    /// on.
    pub fn add(&mut self, board: Board, caption: String) -> Result<(), EncodingError> {
        let mut rectangles: Vec<(Area, u8)> = Vec::new();
        let colour = |cell| if board[cell] { INK } else { PAPER };
        let same_letters = match &self.shown {
            None => {
                rectangles.extend([(self.picture, PAPER), (self.grid, GRID)]);
                rectangles
                    .extend(board.area().positions().map(|cell| (self.square(cell), colour(cell))));
                0
            }
            Some((old, old_caption)) => {
                let changed = board
                    .live_cells()
                    .filter(|&cell| !old[cell])
                    .chain(old.live_cells().filter(|&cell| !board[cell]));
                rectangles.extend(changed.map(|cell| (self.square(cell), colour(cell))));
                caption.bytes().zip(old_caption.bytes()).take_while(|(new, old)| new == old).count()
            }
        };
        let new_letters = &caption[same_letters..];
        let place = Size::new(new_letters.len() * LETTER.width, LETTER.height)
            .at(Position::at(MARGIN, MARGIN + same_letters * LETTER.width));
        if !new_letters.is_empty() {
            rectangles.push((place, PAPER));
        }

        // A frame cannot be empty, so if nothing changed it is one transparent pixel.
        let area = rectangles
            .iter()
            .map(|&(area, _)| area)
            .reduce(Area::union)
            .unwrap_or(Size::new(1, 1).into());
        let mut painted = FramePixels { area, pixels: vec![UNCHANGED; area.width * area.height] };
        for (rectangle, colour) in rectangles {
            painted.fill(rectangle, colour);
        }
        painted.write(new_letters, place.corner());

        self.shown = Some((board, caption));
        self.waiting.push(Frame {
            top: narrow(area.top),
            left: narrow(area.left),
            width: narrow(area.width),
            height: narrow(area.height),
            delay: self.hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: painted.pixels.into(),
            ..Frame::default()
        });
        if self.waiting.len() < FRAMES_AT_ONCE { Ok(()) } else { self.write_waiting() }
    }

    fn write_waiting(&mut self) -> Result<(), EncodingError> {
        threads::for_each(&mut self.waiting, FRAMES_AT_ONCE, Frame::make_lzw_pre_encoded);
        for frame in self.waiting.drain(..) {
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<SpooledTempFile, EncodingError> {
        self.write_waiting()?;
        let mut spool = self.encoder.into_inner()?;
        spool.rewind()?;
        Ok(spool)
    }

    /// The pixels of a cell, inside its grid lines.
    fn square(&self, cell: Position) -> Area {
        let (row, column) = cell.indices().unwrap_or_default();
        Size::new(self.pitch - 1, self.pitch - 1)
            .at(self.grid.corner() + Position::at(row * self.pitch + 1, column * self.pitch + 1))
    }
}

/// A GIF's numbers have 16 bits. The limits on the board and the delay make sure that ours fit.
fn narrow(number: impl TryInto<u16>) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

struct FramePixels {
    area: Area,
    pixels: Vec<u8>,
}

impl FramePixels {
    fn fill(&mut self, rectangle: Area, colour: u8) {
        if !self.area.covers(rectangle) {
            return;
        }
        let (top, left) = (rectangle.corner() - self.area.corner()).indices().unwrap_or_default();
        let lines = self.pixels.chunks_exact_mut(self.area.width);
        for line in lines.skip(top).take(rectangle.height) {
            line[left..left + rectangle.width].fill(colour);
        }
    }

    fn write(&mut self, text: &str, corner: Position) {
        for (index, letter) in text.chars().enumerate() {
            let Some(glyph) = get_raster(letter, WEIGHT, FONT_SIZE) else { continue };
            for (row, intensities) in glyph.rows().enumerate() {
                for (column, &intensity) in intensities.iter().enumerate() {
                    // The grey of the grid smooths the letter's outline.
                    let colour = match intensity {
                        0..48 => continue,
                        48..128 => GRID,
                        128.. => INK,
                    };
                    let pixel = corner + Position::at(row, index * LETTER.width + column);
                    self.fill(Size::new(1, 1).at(pixel), colour);
                }
            }
        }
    }
}
