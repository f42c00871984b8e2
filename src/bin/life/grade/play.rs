//! Plays a program.

pub mod conversation;
pub mod ending;
pub mod menu;
pub mod plain_text;
pub mod preset;
pub mod reply;
pub mod trial;
