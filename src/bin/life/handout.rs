//! Things to hand out or project: a worksheet and a GIF.

mod destination;
pub mod gif;
mod pdf;
pub mod worksheet;
