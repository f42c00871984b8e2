//! Which two symbols a grid has. Each line votes for the symbols in it.
//!
//! Here `.` stands in three lines and wins. Beside it, `@` stands in two lines and the typo `?` in
//! one, so `@` is the second symbol:
//!
//! ```text
//! .@..
//! ..@?
//! ....
//! ```

use super::makeup::{MOST_KINDS, Makeup};
use crate::format::symbol::Symbol;

/// A file with more symbols than these is prose, and the rest need not be counted.
const MOST_CANDIDATES: usize = 8 * MOST_KINDS;

struct Candidate {
    symbol: Symbol,
    lines: usize,
    count: usize,
}

/// The symbol that stands in most lines, and the one that stands in most lines beside it. The lines
/// of a usual symbol, such as `X`, count for more.
pub fn two_symbols(voters: &[&Makeup]) -> Option<(Symbol, Option<Symbol>)> {
    let first = elect(voters, |_, _| true)?;
    let has_first = |line: &Makeup| line.count(|symbol| symbol == first) > 0;
    let width = voters.iter().filter(|line| has_first(line)).map(|line| line.symbols).max()?;

    // In a grid of nothing but dots, a letter of the title or a digit of the size must not become
    // the second symbol. So it has to stand beside the first, or fill a whole row.
    let second = elect(voters, |line, symbol| {
        let is_usual = symbol.usual_state().is_some();
        let fills_a_row = line.kinds.len() == 1
            && line.symbols == width
            && (is_usual || (width > 2 && !symbol.is_digit()));
        let is_like_a_row =
            (line.symbols > 2 || line.symbols == width) && !(symbol.is_digit() && first.is_digit());
        let is_beside_first = has_first(line) && (is_usual || is_like_a_row);
        symbol != first && symbol.is_word() == first.is_word() && (is_beside_first || fills_a_row)
    });
    Some((first, second))
}

fn elect(voters: &[&Makeup], may_stand: impl Fn(&Makeup, Symbol) -> bool) -> Option<Symbol> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for line in voters {
        for &(symbol, count) in line.kinds.iter().filter(|kind| may_stand(line, kind.0)) {
            if let Some(known) = candidates.iter_mut().find(|known| known.symbol == symbol) {
                known.lines += 1;
                known.count += count;
            } else if candidates.len() < MOST_CANDIDATES && !symbol.initial().is_control() {
                candidates.push(Candidate { symbol, lines: 1, count });
            }
        }
    }
    // A symbol that people often use for cells counts for most, and a word or a digit for least.
    let weight = |symbol: Symbol| match symbol.usual_state() {
        Some(_) => 3,
        None if symbol.is_word() || symbol.is_digit() => 1,
        None => 2,
    };
    // A tie goes to the first in the file.
    let winner =
        candidates.iter().rev().max_by_key(|one| (one.lines * weight(one.symbol), one.count))?;
    Some(winner.symbol)
}
