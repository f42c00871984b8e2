//! The third stage: starts a program, types answers, and collects what it prints.
//!
//! A [`trial`] is one fresh start. It holds a [`conversation`], in which each answer gets a
//! [`reply`].

mod blame;
pub mod conversation;
pub mod cross_check;
pub mod ending;
pub mod marker;
pub mod menu;
mod plain_text;
pub mod preset;
mod progress;
pub mod question;
pub mod reply;
pub mod trial;

pub use plain_text::SMALLEST_SIDE;
