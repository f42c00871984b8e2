//! A word as 64 cells of one row, with the westernmost in the lowest bit.

use std::iter;

use crate::{Area, Position, Size};

/// The live cells of a word whose lowest bit lies at `first`.
pub(crate) fn cells(first: Position, mut word: u64) -> impl Iterator<Item = Position> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(first + Position::new(0, bit.into()))
    })
}

/// Each unbroken stretch of those cells, as its first cell and its length.
pub(crate) fn stretches(first: Position, mut word: u64) -> impl Iterator<Item = (Position, i64)> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        let length = (word >> bit).trailing_ones();
        // Adding its lowest bit carries through the stretch, and clears it.
        word &= word.wrapping_add(1 << bit);
        Some((first + Position::new(0, bit.into()), length.into()))
    })
}

/// The box around those cells.
pub(crate) fn live_area(first: Position, word: u64) -> Option<Area> {
    let (west, east) = (word.trailing_zeros() as usize, word.checked_ilog2()? as usize);
    Some(Size::new(east - west + 1, 1).at(first + Position::at(0, west)))
}

pub(crate) fn population(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The word that is alive wherever any of these is.
#[inline(always)]
pub(crate) fn overlaid(words: &[u64]) -> u64 {
    words.iter().fold(0, |any, word| any | word)
}

pub(crate) fn all_dead(words: &[u64]) -> bool {
    // Testing a handful at a time lets the compiler use vector instructions.
    words.chunks(32).all(|chunk| overlaid(chunk) == 0)
}
