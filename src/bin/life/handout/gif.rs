//! `life gif`: a looping animation.

use std::convert::Infallible;
use std::io::{Seek, Write};

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_10X20};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use gif::{Encoder, EncodingError, Frame, Repeat};
use life::{Area, Run, Universe};

use super::Refusal;
use super::destination::Destination;
use crate::args::Gif;
use crate::error::Error;
use crate::pairs::cells;
use crate::seed::Seed;

const MOST_CELLS_A_SIDE: usize = 1024;

// In pixels.
const BOARD_SIDE: usize = 720;
const LARGEST_CELL: usize = 24;
/// Any smaller, and the grid lines would hide the cells.
const SMALLEST_CELL: usize = 3;
const MARGIN: usize = 12;
const CAPTION_HEIGHT: usize = 28;
/// Room for "Generation 10000".
const CAPTION_WIDTH: usize = 160;

// Places in the palette.
const PAPER: u8 = 0;
const GRID: u8 = 1;
const INK: u8 = 2;
const LIGHT: [[u8; 3]; 3] = [[255, 255, 255], [205, 205, 205], [0, 0, 0]];
const DARK: [[u8; 3]; 3] = [[0, 0, 0], [70, 70, 70], [255, 255, 255]];

/// A longer GIF waits on disk until it is whole.
const MOST_BYTES_IN_MEMORY: usize = 16 << 20;

pub fn run(options: &Gif) -> Result<(), Error> {
    let destination = Destination::reserve(&options.destination.output, options.destination.force)?;
    let seed = Seed::load(&options.source, options.generations.unwrap_or(Run::LIMIT))?;
    let refuse = |refusal: Refusal| Error::Handout(seed.origin.clone(), refusal);
    let board = seed.universe.frame();
    if board.width.max(board.height) > MOST_CELLS_A_SIDE {
        return Err(refuse(Refusal::TooLargeForGif(board.width, board.height, MOST_CELLS_A_SIDE)));
    }
    let mut run = Run::new(seed.universe);
    if options.generations.is_some() {
        run = run.with_limit(options.generations).with_stop_on(None);
    }

    let spool = tempfile::spooled_tempfile(MOST_BYTES_IN_MEMORY);
    let mut film = Film::new(spool, board, options).map_err(|cause| refuse(cause.into()))?;
    loop {
        film.add(run.universe()).map_err(|cause| refuse(cause.into()))?;
        if run.stop().is_some() {
            break;
        }
        run.step().map_err(|cause| Error::Outgrown(seed.origin.clone(), cause))?;
    }
    destination.write(film.finish().map_err(|cause| refuse(cause.into()))?)
}

struct Film<W: Write> {
    encoder: Encoder<W>,
    canvas: Canvas,
    cell: usize,
    hundredths: u16,
}

impl<W: Write + Seek> Film<W> {
    fn new(out: W, board: Area, options: &Gif) -> Result<Film<W>, EncodingError> {
        let cell =
            (BOARD_SIDE / board.width.max(board.height).max(1)).clamp(SMALLEST_CELL, LARGEST_CELL);
        let width = (board.width * cell + 1).max(CAPTION_WIDTH) + 2 * MARGIN;
        let height = board.height * cell + 1 + CAPTION_HEIGHT + 2 * MARGIN;
        let palette = if options.dark { DARK } else { LIGHT };
        let mut encoder = Encoder::new(out, width as u16, height as u16, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        // Browsers show anything under two hundredths for ten.
        let hundredths = ((options.delay + 5) / 10).max(2) as u16;
        Ok(Film {
            encoder,
            canvas: Canvas { width, height, pixels: vec![PAPER; width * height] },
            cell,
            hundredths,
        })
    }

    fn add(&mut self, universe: &Universe) -> Result<(), EncodingError> {
        let (canvas, cell, board) = (&mut self.canvas, self.cell, universe.frame());
        canvas.pixels.fill(PAPER);
        let (width, height) = (board.width * cell + 1, board.height * cell + 1);
        let (left, top) = ((canvas.width - width) / 2, MARGIN + CAPTION_HEIGHT);
        canvas.fill(left, top, width, height, GRID);
        for (row, column) in cells(board.width, board.height) {
            let colour = if universe.is_alive(row as i64, column as i64) { INK } else { PAPER };
            canvas.fill(left + column * cell + 1, top + row * cell + 1, cell - 1, cell - 1, colour);
        }

        let caption = format!("Generation {}", universe.generation());
        let (corner, style) = (
            Point::new(MARGIN as i32, MARGIN as i32),
            MonoTextStyle::new(&FONT_10X20, BinaryColor::On),
        );
        let Ok(_) = Text::with_baseline(&caption, corner, style, Baseline::Top).draw(canvas);

        self.encoder.write_frame(&Frame {
            width: canvas.width as u16,
            height: canvas.height as u16,
            delay: self.hundredths,
            buffer: canvas.pixels.as_slice().into(),
            ..Frame::default()
        })
    }

    fn finish(self) -> Result<W, EncodingError> {
        let mut out = self.encoder.into_inner()?;
        out.rewind()?;
        Ok(out)
    }
}

struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    fn fill(&mut self, left: usize, top: usize, width: usize, height: usize, colour: u8) {
        for line in self.pixels.chunks_exact_mut(self.width).skip(top).take(height) {
            if let Some(pixels) = line.get_mut(left..left + width) {
                pixels.fill(colour);
            }
        }
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            self.fill(point.x as usize, point.y as usize, 1, 1, INK);
        }
        Ok(())
    }
}
