//! All that a person sees and presses. Each module uses only those below it:
//!
//! - [`player`] plays a run, and [`editor`] lets a seed be drawn.
//! - [`choose`] asks for one thing of several, by its number.
//! - [`terminal`] reads keys and paints lines.
//! - [`view`] works out those lines, and needs no terminal.

pub mod choose;
pub mod editor;
pub mod player;
pub mod terminal;
pub mod view;
