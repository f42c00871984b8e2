//! The step: one generation, in place.
//!
//! Neighbours must be counted in the old generation, but copying the whole board would be slow. So
//! the board is stepped one band of rows at a time, from a copy of that band and of the rows just
//! above and below it.

use multiversion::multiversion;

use super::{Board, words_per_row};
use crate::board::bits::all_dead;
use crate::rules::Conway;
use crate::rules::neighbours::{Neighbours, WordRules, count_across, count_beside};

/// Small enough that a band and its copy stay in the processor's fastest cache.
const WORDS_PER_BAND: usize = 1536;

impl Board {
    /// Moves on one generation. Cells outside the board are dead; for other edges, use a
    /// [`Universe`](crate::Universe).
    ///
    /// ```
    /// let mut board: life::Board = "XX\nX.\n".parse()?;
    /// board.step();
    /// assert_eq!(board.to_string(), "XX\nXX\n");
    /// # Ok::<(), life::format::ReadError>(())
    /// ```
    pub fn step(&mut self) {
        self.step_by(&Conway, false);
    }

    /// Moves on one generation. With `wrap`, opposite edges are joined.
    pub(crate) fn step_by(&mut self, rules: &impl WordRules, wrap: bool) {
        if self.width == 0 || self.height == 0 {
            return;
        }
        // A word holds 64 cells, and `stride` words hold a row. See the top of `board.rs`.
        let stride = words_per_row(self.width);
        let outside = |opposite| if wrap { self.row(opposite).to_vec() } else { vec![0; stride] };
        let mut row_above = outside(self.height - 1);
        let past_bottom = outside(0);
        let band_length = ((WORDS_PER_BAND / stride).max(1) * stride).min(self.words.len());

        let mut old = Vec::with_capacity(band_length + 2 * stride + 2);
        let mut remaining = self.words.as_mut_slice();
        while let Some(band) = remaining.split_off_mut(..band_length.min(remaining.len()))
            && !band.is_empty()
        {
            let row_below = remaining.get(..stride).unwrap_or(&past_bottom);
            // Nothing can be born in this band. `row_above` is dead, so it suits the next band too.
            if all_dead(band) && all_dead(&row_above) && all_dead(row_below) {
                continue;
            }

            // With a spare word at each end, every word has a word to its west and to its east.
            old.clear();
            for words in [&[0], &row_above[..], band, row_below, &[0]] {
                old.extend_from_slice(words);
            }
            row_above.copy_from_slice(&band[band.len() - stride..]);
            if wrap {
                join_sides(&mut old, self.width);
            }
            step_band_vectorised(rules, band, &old, stride);
            clear_spare_bits(band, self.width);
        }
    }
}

/// Copies the cell at each end of a row into the spare bit beyond its other end.
fn join_sides(old: &mut [u64], width: usize) {
    for start in (1..old.len() - 1).step_by(words_per_row(width)) {
        let first = old[start] & 1;
        let last = (old[start + (width - 1) / 64] >> ((width - 1) % 64)) & 1;
        old[start - 1] |= last << 63;
        old[start + width / 64] |= first << (width % 64);
    }
}

fn clear_spare_bits(words: &mut [u64], width: usize) {
    for row in words.chunks_exact_mut(words_per_row(width)) {
        row[width / 64] &= (1 << (width % 64)) - 1;
        if let Some(spare_word) = row.get_mut(width / 64 + 1) {
            *spare_word = 0;
        }
    }
}

/// Works out each word of a band from the nine old words around it. `level` holds the word itself
/// and the words west and east of it. `above` and `below` hold the three above and below those.
#[inline(always)]
fn step_band(rules: &impl WordRules, band: &mut [u64], old: &[u64], stride: usize) {
    let above = old.windows(3);
    let level = old[stride..].windows(3);
    let below = old[2 * stride..].windows(3);
    for (((word, above), level), below) in band.iter_mut().zip(above).zip(level).zip(below) {
        let neighbours =
            Neighbours::sum(count_across(above), count_beside(level), count_across(below));
        *word = rules.next_generation(level[1], neighbours);
    }
}

/// [`step_band`], compiled once for each set of vector instructions. The best version that the
/// processor supports is chosen at run time.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vbmi2", "x86_64+avx2"))]
fn step_band_vectorised<R: WordRules>(rules: &R, band: &mut [u64], old: &[u64], stride: usize) {
    step_band(rules, band, old, stride);
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;

    #[test]
    fn the_portable_and_vector_loops_agree() {
        let mut random = Pcg32::new(1, 1);
        for (stride, rows) in [(1, 1), (1, 20), (2, 7), (17, 90), (257, 5)] {
            let old: Vec<u64> = (0..stride * (rows + 2) + 2).map(|_| random.next_u64()).collect();
            let mut portable = vec![0; stride * rows];
            let mut vector = vec![1; stride * rows];
            step_band(&Conway, &mut portable, &old, stride);
            step_band_vectorised(&Conway, &mut vector, &old, stride);
            assert_eq!(portable, vector);
        }
    }
}
