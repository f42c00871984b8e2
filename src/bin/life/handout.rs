//! Things to hand out or project: a worksheet and a GIF.

pub mod film;
pub mod pdf;
pub mod refusal;
pub mod worksheet;
