//! Counts the neighbours of 64 cells at once.
//!
//! Shifting a word by one bit lines each cell up with its neighbour to the west or east. Adding
//! the eight lined-up words, as a circuit adds bits, gives 64 counts side by side.

/// 64 counts in binary: bit `i` of each field is one digit of cell `i`'s count.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours {
    ones: u64,
    twos: u64,
    /// No rule tells four from eight, so the higher digits share a word.
    four_or_more: u64,
}

impl Neighbours {
    /// Counts around `level[1]`. Each argument is three words of one row, from west to east.
    #[inline(always)]
    pub(crate) fn count(above: &[u64], level: &[u64], below: &[u64]) -> Self {
        let (ones_above, twos_above) = add(west(above), above[1], east(above));
        let (ones_level, twos_level) = add(west(level), 0, east(level));
        let (ones_below, twos_below) = add(west(below), below[1], east(below));

        let (ones, carried_twos) = add(ones_above, ones_level, ones_below);
        let (twos, fours) = add(twos_above, twos_level, twos_below);
        let (twos, carried_fours) = add(twos, carried_twos, 0);
        Neighbours { ones, twos, four_or_more: fours | carried_fours }
    }

    #[inline(always)]
    pub(crate) fn fewer_than_two(self) -> u64 {
        !self.twos & !self.four_or_more
    }

    #[inline(always)]
    pub(crate) fn exactly_three(self) -> u64 {
        self.ones & self.twos & !self.four_or_more
    }

    #[inline(always)]
    pub(crate) fn more_than_three(self) -> u64 {
        self.four_or_more
    }
}

#[inline(always)]
fn west(words: &[u64]) -> u64 {
    (words[1] << 1) | (words[0] >> 63)
}

#[inline(always)]
fn east(words: &[u64]) -> u64 {
    (words[1] >> 1) | (words[2] << 63)
}

/// Adds three bits in each of 64 places, giving the sums and the carries.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}
