//! Everything that a person sees and presses. Each module uses only those listed after it:
//!
//! - [`lesson`] takes the player through a list of scenes.
//! - [`player`] plays a run, and [`editor`] lets a seed be drawn.
//! - [`choose`] asks for one of several things, by its number.
//! - [`terminal`] reads keys and paints lines.
//! - [`view`] works out those lines, and needs no terminal.

pub mod choose;
pub mod editor;
pub mod lesson;
pub mod player;
pub mod terminal;
pub mod view;
