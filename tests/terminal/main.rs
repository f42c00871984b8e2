//! The real program on a pseudo-terminal, read through a screen emulator.
#![cfg(unix)]

mod comparison;
mod editor;
mod game;
mod lesson;
mod menu;
#[path = "../library/oracle.rs"]
mod oracle;
mod picture;
mod restoring;
mod window;
mod wine;
