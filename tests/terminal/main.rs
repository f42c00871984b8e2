//! The real program on a pseudo-terminal, read through a screen emulator.
#![cfg(unix)]

mod editor;
mod game;
mod lesson;
mod picture;
mod restoring;
mod window;
mod wine;
