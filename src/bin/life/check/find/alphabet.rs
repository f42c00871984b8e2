//! Which two characters a program uses for its cells.

use std::cmp::Reverse;

use life::format::{DEAD_CHARACTERS, LIVE_CHARACTERS};

use super::is_filler;

/// Look-alikes of `·`, empty squares, and what a wrong encoding leaves of them.
const MORE_DEAD_CHARACTERS: [char; 5] = ['∙', '⋅', '□', '░', char::REPLACEMENT_CHARACTER];

/// Enough live cells to be sure, so that the rest of a long output need not be looked at.
const ENOUGH_VOTES: usize = 200;

const MOST_CANDIDATES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Alphabet {
    pub live: char,
    pub dead: char,
}

impl Alphabet {
    /// Whether a character is a live cell; `None` if it is no cell.
    #[inline]
    pub fn read(self, character: char) -> Option<bool> {
        match character {
            _ if character == self.dead => Some(false),
            _ if character.eq_ignore_ascii_case(&self.live) => Some(true),
            _ => None,
        }
    }
}

/// Counts of things, most frequent first.
fn tally<T: PartialEq>(things: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    /// A row has few different characters, and junk must not make this slow.
    const MOST_KINDS: usize = 64;
    let mut counts: Vec<(T, usize)> = Vec::new();
    for thing in things {
        match counts.iter().position(|(known, _)| *known == thing) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MOST_KINDS => counts.push((thing, 1)),
            None => {}
        }
    }
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

/// The likeliest alphabets, best first.
pub fn candidates(lines: &[&str], named: Option<char>) -> Vec<Alphabet> {
    let is_live = |c: char| Some(c) == named || LIVE_CHARACTERS.contains(&c);
    // From the end, since a banner at the start can be drawn with anything.
    let rows = lines.iter().rev().filter_map(|line| Marks::of(line, named));
    let votes = rows.clone().flat_map(Marks::votes).filter(|alphabet| is_live(alphabet.live));
    let votes = tally(votes.take(ENOUGH_VOTES));
    if let Some(&(_, most)) = votes.first() {
        let likely = votes.iter().filter(|(_, count)| count * 10 >= most).take(MOST_CANDIDATES);
        return likely.map(|(alphabet, _)| *alphabet).collect();
    }

    // On a tiny or an empty board, no live cell stands inside a row.
    let rows: Vec<Marks> = rows.take(ENOUGH_VOTES).collect();
    let live =
        commonest(rows.iter().flat_map(|row| row.all.iter().copied()).filter(|&c| is_live(c)));
    let dead = commonest(rows.iter().filter_map(|row| row.dead));
    vec![Alphabet { live: live.unwrap_or('X'), dead: dead.unwrap_or('.') }]
}

/// A character that looks like a live cell, but is not a usual one.
pub fn unusual_live(lines: &[&str], named: Option<char>) -> Option<char> {
    // Only a line of two characters counts, so that no letter of a heading is suspected.
    let rows = lines.iter().rev().filter_map(|line| Marks::of(line, named)).filter(Marks::is_plain);
    let votes = tally(rows.flat_map(Marks::votes).take(ENOUGH_VOTES));
    let &(Alphabet { live, .. }, count) = votes.first()?;
    (count > 1 && Some(live) != named && !LIVE_CHARACTERS.contains(&live)).then_some(live)
}

pub fn commonest<T: PartialEq>(things: impl Iterator<Item = T>) -> Option<T> {
    tally(things).into_iter().next().map(|(thing, _)| thing)
}

/// The visible characters of a line that may be a row: one that two characters dominate.
struct Marks {
    all: Vec<char>,
    dead: Option<char>,
}

impl Marks {
    fn of(line: &str, named: Option<char>) -> Option<Marks> {
        let all: Vec<char> = line.chars().filter(|&c| !is_filler(c)).collect();
        let counts = tally(all.iter().copied());
        let top_two: usize = counts.iter().take(2).map(|(_, count)| count).sum();
        if all.len() < 2 || top_two * 5 < all.len() * 3 {
            return None;
        }
        // Beside a live character that the teacher has named, any other can be the dead one.
        let beside_named = counts.len() == 2 && counts.iter().any(|(mark, _)| Some(*mark) == named);
        let is_dead = |c: &char| {
            beside_named || DEAD_CHARACTERS.contains(c) || MORE_DEAD_CHARACTERS.contains(c)
        };
        let dead =
            counts.iter().map(|(mark, _)| *mark).filter(|&mark| Some(mark) != named).find(is_dead);
        Some(Marks { all, dead })
    }

    /// Whether it has just two characters, but for a frame.
    fn is_plain(&self) -> bool {
        let frame = usize::from(self.all.first() == self.all.last());
        tally(self.all[frame..self.all.len() - frame].iter()).len() <= 2
    }

    /// One vote for each character next to a dead cell. The ends of a line may be a frame.
    fn votes(self) -> Vec<Alphabet> {
        let vote = |three: &[char]| {
            let dead = self.dead.filter(|&dead| three[1] != dead && three.contains(&dead))?;
            Some(Alphabet { live: three[1], dead })
        };
        self.all.windows(3).filter_map(vote).collect()
    }
}
