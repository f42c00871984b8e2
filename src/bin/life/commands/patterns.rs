//! `life patterns`: lists the built-in seeds.

use std::io::{self, Write};

use crate::error::Error;
use crate::seeds::catalogue::{self, SeedText};

pub fn run() -> Result<(), Error> {
    let width = catalogue::all().map(|entry| entry.name.len()).max().unwrap_or_default();
    let mut out = io::stdout().lock();
    for entry in catalogue::all() {
        let board = match (entry.shape, entry.read()) {
            (SeedText::Board(_), Ok(reading)) => {
                let hint = if entry.behaviour.needs_room() { ", given --edges open" } else { "" };
                format!("{hint} (a {} board)", reading.board().size())
            }
            _ => String::new(),
        };
        writeln!(out, "{:width$}  {}{board}", entry.name, entry.fact())?;
    }
    Ok(())
}
