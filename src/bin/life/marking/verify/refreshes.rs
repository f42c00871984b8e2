//! A screen that is drawn by cursor movement does not say when it is finished. So some pictures of
//! it are not a generation. Here the middle one was caught between two refreshes:
//!
//! ```text
//! .X.    ...    ...
//! .X.    .X.    XXX
//! .X.    .X.    ...
//! ```

use life::Board;

use super::captions::Counter;
use super::runs::distance;
use crate::marking::task::World;

/// The pictures that show a generation.
pub struct Finished {
    /// Their indices among all the pictures.
    pub places: Vec<usize>,
    /// One of them mixes two generations, and the steps after it are right. Two refreshes may have
    /// been taken for one.
    pub has_a_mixture: bool,
}

/// Leaves out the half-drawn pictures, as long as the right generation follows them.
pub fn finished(pictures: &[Board], world: World) -> Finished {
    let mut finished = Finished { places: vec![0], has_a_mixture: false };
    let mut before = 0;
    while before + 1 < pictures.len() {
        let old = &pictures[before];
        let next = world.next(old);
        let after_next = world.next(&next);
        let is_on_the_way = |picture: &&Board| {
            ![&next, &after_next].contains(picture)
                && picture.live_cells().all(|cell| old[cell] || next[cell] || after_next[cell])
        };
        let on_the_way = pictures[before + 1..].iter().take_while(is_on_the_way).count();
        let end = (before + 1 + on_the_way).min(pictures.len() - 1);

        let between = &pictures[before + 1..end];
        let is_a_misprint = matches!(between, [only] if distance(only, &next) == 1 && only != old);
        if pictures[end] == next && !(is_a_misprint && next == after_next) {
            // A repeat of the same board is kept, since the number in its caption may have risen.
            finished.places.extend((before + 1..end).filter(|&at| pictures[at] == *old));
        } else {
            let mixes = between.iter().any(|picture| picture != old);
            finished.has_a_mixture |= mixes && pictures[end] == after_next && !is_a_misprint;
            finished.places.extend(before + 1..end);
        }
        finished.places.push(end);
        before = end;
    }
    finished
}

/// For each picture, whether its board stays on the screen while the generation number rises.
///
/// A right program may draw `Generation 5` while board 4 is still on the screen. So the number has
/// to rise twice over the same board, unless the program draws just one picture for each number.
pub fn frozen(pictures: &[Board], counter: &Counter) -> Vec<bool> {
    let numbers = &counter.numbers;
    let counts_by_ones = numbers.windows(2).all(|pair| pair[0].map(|number| number + 1) == pair[1]);
    let mut frozen = Vec::new();
    for same in pictures.chunk_by(|a, b| a == b) {
        let first = frozen.len();
        let end = first + same.len();
        let counts =
            numbers[first].zip(numbers[end - 1]).map_or(0, |(from, to)| to.saturating_sub(from));
        let is_in_the_middle = first > 0 && end < pictures.len();
        let counts_twice = counts >= 2 && (counter.is_named || counts_by_ones);
        frozen.resize(end, counts_twice || (counts == 1 && counts_by_ones && is_in_the_middle));
    }
    frozen
}

#[cfg(test)]
mod tests {
    use life::{Edges, RuleSet};

    use super::*;

    #[test]
    fn a_picture_between_two_refreshes_is_left_out() {
        let pictures = [".X.\n.X.\n.X.", "...\n.X.\n.X.", "...\nXXX\n..."];
        let pictures: [Board; 3] = pictures.map(|text| text.parse().unwrap());
        let world = World { edges: Edges::Dead, rules: RuleSet::LIFE };
        assert_eq!(finished(&pictures, world).places, [0, 2]);
    }
}
