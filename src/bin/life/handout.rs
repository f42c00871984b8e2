//! Things to hand out or project: a worksheet as a PDF, and a GIF.

mod film;
mod pdf;
mod refusal;
mod take;
pub mod worksheet;

pub use refusal::Refusal;
pub use take::Take;
