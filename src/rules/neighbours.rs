//! Counts the neighbours of 64 cells at once.
//!
//! Shifting a word by one bit lines each cell up with its neighbour to the west or east. Adding
//! the eight lined-up words, as a circuit adds bits, gives 64 counts side by side.

/// Rules for a word of 64 cells. The engine is compiled once for Conway's, and once for any others.
pub(crate) trait WordRules {
    fn next_generation(&self, alive: u64, neighbours: Neighbours) -> u64;
}

/// 64 counts in binary. Bit `i` of each field belongs to the count for cell `i`.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours {
    pub ones: u64,
    pub twos: u64,
    pub four_or_more: u64,
    pub eight: u64,
}

/// For each of 64 cells, how many of its neighbours in one row are alive. That is 0 to 3, so it
/// takes two binary digits: the ones and the twos.
pub(crate) type RowCount = (u64, u64);

/// Counts the cells to the west and east of `words[1]`, given three words of a row.
#[inline(always)]
pub(crate) fn count_beside(words: &[u64]) -> RowCount {
    add(west(words), east(words), 0)
}

/// Counts the cells to the west and east, and the one between them. This is for the rows above and
/// below a cell, where all three are its neighbours.
#[inline(always)]
pub(crate) fn count_across(words: &[u64]) -> RowCount {
    add(west(words), east(words), words[1])
}

impl Neighbours {
    #[inline(always)]
    pub(crate) fn sum(above: RowCount, level: RowCount, below: RowCount) -> Neighbours {
        let (ones, carried_twos) = add(above.0, level.0, below.0);
        let (twos, fours) = add(above.1, level.1, below.1);
        let (twos, carried_fours) = add(twos, carried_twos, 0);
        Neighbours { ones, twos, four_or_more: fours | carried_fours, eight: fours & carried_fours }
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
