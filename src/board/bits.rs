//! Treats a word as 64 cells of one row. The lowest bit is the cell farthest west.

use std::iter;

use crate::{Area, Position, Size};

/// Packs up to 64 cells into a word.
#[inline(always)]
pub(crate) fn pack(cells: &[bool]) -> u64 {
    cells.iter().rev().fold(0, |word, &alive| word << 1 | u64::from(alive))
}

/// The live cells of a word whose lowest bit lies at `first`.
pub(crate) fn cells(first: Position, mut word: u64) -> impl Iterator<Item = Position> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        // This clears the lowest bit that is set.
        word &= word - 1;
        Some(first + Position::new(0, bit.into()))
    })
}

/// Each unbroken stretch of live cells in such a word, as its first cell and its length.
pub(crate) fn stretches(first: Position, mut word: u64) -> impl Iterator<Item = (Position, i64)> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        let length = (word >> bit).trailing_ones();
        // Adding 1 at the start of the stretch carries all the way through it, which clears it.
        word &= word.wrapping_add(1 << bit);
        Some((first + Position::new(0, bit.into()), length.into()))
    })
}

/// The box around the live cells of such a word.
pub(crate) fn live_area(first: Position, word: u64) -> Option<Area> {
    let west = word.trailing_zeros() as usize;
    let east = word.checked_ilog2()? as usize;
    Some(Size::new(east - west + 1, 1).at(first + Position::at(0, west)))
}

pub(crate) fn population(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The bitwise OR of all the words.
#[inline(always)]
pub(crate) fn overlaid(words: &[u64]) -> u64 {
    words.iter().fold(0, |any, word| any | word)
}

pub(crate) fn all_dead(words: &[u64]) -> bool {
    // Testing 32 words at a time lets the compiler use vector instructions.
    words.chunks(32).all(|chunk| overlaid(chunk) == 0)
}
