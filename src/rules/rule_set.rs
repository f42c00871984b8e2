//! Life with other counts of neighbours for birth and for survival.

mod parse;

use std::array;
use std::fmt;

use crate::rules::neighbours::{Neighbours, WordRules};
pub use parse::RuleSetError;

/// How many live neighbours make a dead cell come alive, and how many let a live cell survive.
///
/// ```
/// let highlife: life::RuleSet = "23/36".parse()?;
/// assert_eq!(highlife.to_string(), "B36/S23");
/// assert!(highlife.lives(false, 6));
/// # Ok::<(), life::RuleSetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// Bit `n` is set if `n` neighbours cause a birth. Bit 0 is never set, because births with no
    /// neighbours would fill an open plane.
    birth: u16,
    survival: u16,
}

impl RuleSet {
    /// Conway's rules, B3/S23.
    pub const LIFE: RuleSet = RuleSet { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// Whether a cell is alive in the next generation.
    #[inline]
    pub fn lives(self, alive: bool, neighbours: usize) -> bool {
        let counts = if alive { self.survival } else { self.birth };
        neighbours <= 8 && counts >> neighbours & 1 == 1
    }

    /// The counts for survival if `alive` is true, and otherwise the counts for birth.
    pub fn counts(self, alive: bool) -> impl DoubleEndedIterator<Item = usize> {
        (0..=8).filter(move |&neighbours| self.lives(alive, neighbours))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = |alive| self.counts(alive).map(|n| n.to_string()).collect::<String>();
        f.pad(&format!("B{}/S{}", digits(false), digits(true)))
    }
}

/// Any rule set, for 64 cells at once.
///
/// Each cell has to look its answer up by its count. A count is binary, so that is a knockout
/// contest: the ones digit chooses between the answers for 0 and 1, for 2 and 3, and so on; the twos
/// digit chooses among the winners; and then the fours.
pub(crate) struct Table {
    /// The answers for a dead and for a live cell, each repeated in all 64 bits.
    answers: [[u64; 9]; 2],
}

impl From<RuleSet> for Table {
    fn from(rules: RuleSet) -> Table {
        let answer = |alive, count| if rules.lives(alive, count) { u64::MAX } else { 0 };
        Table { answers: [false, true].map(|alive| array::from_fn(|count| answer(alive, count))) }
    }
}

impl WordRules for Table {
    #[inline(always)]
    fn next_generation(&self, alive: u64, neighbours: Neighbours) -> u64 {
        let Neighbours { ones, twos, four_or_more, eight } = neighbours;
        let [dead, live] = &self.answers;
        let answer = |count: usize| choose(alive, dead[count], live[count]);
        let of_two = |first| choose(ones, answer(first), answer(first + 1));
        let of_four = |first| choose(twos, of_two(first), of_two(first + 2));
        let below_eight = choose(four_or_more, of_four(0), of_four(4));
        choose(eight, below_eight, answer(8))
    }
}

/// The bits of `if_set` where `digit` has a 1, and elsewhere those of `if_clear`.
#[inline(always)]
fn choose(digit: u64, if_clear: u64, if_set: u64) -> u64 {
    if_clear ^ (digit & (if_clear ^ if_set))
}
