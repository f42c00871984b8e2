//! Draws cells as a picture. Every screen that shows cells uses this module.
//!
//! A character is about twice as tall as it is wide, so it counts as two square pixels, one above
//! the other. `▀` can give each of them a colour of its own.
//!
//! 1. A [`Camera`] chooses a [`Viewport`]: which cells are in view, and at what [`Scale`].
//! 2. A [`Painter`] turns those cells into lines of text, given a [`Face`] for each cell.
//!
//! The automatic view, the keys and the mouse only ever change the camera.

mod camera;
mod look;
mod painter;
mod rulers;
mod scale;
mod viewport;

pub use camera::{Camera, Framing, Move};
pub use look::{Face, Font, Look, State, Style, WHITE};
pub use painter::Painter;
pub use rulers::{ruler_width, with_rulers};
pub use scale::{Purpose, Scale};
pub use viewport::{Viewport, clipped, kept_inside, nearest_in};

#[cfg(test)]
mod tests;
