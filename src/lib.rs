//! Conway's Game of Life. This library never touches the screen, a file or the clock.
//!
//! A [`Board`] is a rectangle of cells, each alive or dead. Every cell has eight neighbours, and
//! in one step all cells change at once by the four [`Rule`]s.
//!
//! ```
//! use life::Board;
//!
//! let mut blinker: Board = "...\nXXX\n...\n".parse()?;
//! blinker.step();
//! assert_eq!(blinker.to_string(), ".X.\n.X.\n.X.\n");
//! # Ok::<(), life::format::ReadError>(())
//! ```
//!
//! A [`Universe`] is a board that knows its [`Edges`] and its generation. A [`Run`] plays a
//! universe until a stop rule ends it, and works out its [`Fate`] on the way.
//!
//! ```
//! use life::{Edges, Fate, Run, Stop, Universe};
//!
//! let block = "XX\nXX\n".parse()?;
//! let mut run = Run::new(Universe::new(block, Edges::Dead));
//! while run.stop().is_none() {
//!     run.step()?;
//! }
//! assert_eq!(run.universe().generation(), 10);
//! assert_eq!(run.stop(), Some(Stop::SameCells));
//! assert_eq!(run.fate(), Some(Fate::StillLife));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A universe can follow another [`RuleSet`], and [`Ending`] tells what becomes of it in the end.
//! [`Position`], [`Size`] and [`Area`] say where cells are.
//!
//! The [`format`](mod@format) module reads and writes pattern files, and [`step_matrix`] steps a
//! matrix of 0s and 1s. Rows and columns count from 0 here; messages for people count from 1.

mod board;
mod fate;
pub mod format;
mod geometry;
mod matrix;
mod plane;
mod rules;
mod run;
mod universe;

pub use board::{Board, Change, SizeError};
pub use fate::{Ending, Fate, Object};
pub use geometry::{Area, Position, Size};
pub use matrix::{MatrixError, step_matrix};
pub use rules::{Rule, RuleSet, RuleSetError};
pub use run::{Run, Stop, StopOn, StopRule};
pub use universe::{Edges, Outgrown, Universe};
