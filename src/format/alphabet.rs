//! Decides which of a file's two symbols is the live one.

use super::error::Fault;
use super::symbol::Symbol;

const ZERO: Symbol = Symbol::of('0');

/// The two symbols of a file. A board that is all alive or all dead has only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub live: Option<Symbol>,
    pub dead: Option<Symbol>,
}

impl Alphabet {
    /// Tells the live symbol from the dead one. `named` is the character given by `--live`.
    pub fn of(
        first: Symbol,
        second: Option<Symbol>,
        named: Option<char>,
    ) -> Result<Alphabet, Fault> {
        let is_first_live = match (named, second) {
            (Some(named), _) => is_first_named(first, second, named)?,
            (None, Some(second)) => is_first_usually_live(first, second)?,
            (None, None) if first == Symbol::UNKNOWN => return Err(Fault::NotUtf8),
            (None, None) => !is_usually_dead(first),
        };
        if is_first_live {
            Ok(Alphabet { live: Some(first), dead: second })
        } else {
            Ok(Alphabet { live: second, dead: Some(first) })
        }
    }

    /// Whether a symbol is a live cell. It is `None` if the symbol is not a cell at all.
    #[inline]
    pub fn read(&self, symbol: Symbol) -> Option<bool> {
        if self.dead == Some(symbol) {
            Some(false)
        } else if self.live == Some(symbol) {
            Some(true)
        } else {
            None
        }
    }

    /// The live symbol and then the dead one, leaving out any that the file does not have.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + use<> {
        self.live.into_iter().chain(self.dead)
    }

    /// The error for a third symbol.
    pub fn refuse(&self, found: Symbol) -> Fault {
        if found == Symbol::UNKNOWN {
            return Fault::NotUtf8;
        }
        let names: Vec<String> = self.symbols().map(|symbol| symbol.to_string()).collect();
        let known = if names.is_empty() {
            String::new()
        } else {
            format!(", here {}", names.join(" and "))
        };
        Fault::NotACell { found, known }
    }
}

fn is_usually_dead(symbol: Symbol) -> bool {
    symbol.usual_state() == Some(false)
}

fn is_first_named(first: Symbol, second: Option<Symbol>, named: char) -> Result<bool, Fault> {
    let is_named = |symbol: Symbol| named.eq_ignore_ascii_case(&symbol.initial());
    match second {
        Some(second) if !is_named(first) && !is_named(second) => {
            Err(Fault::NotTheLiveOne(first, second))
        }
        _ => Ok(is_named(first)),
    }
}

/// Whether the first symbol is the live one, going by how people usually use the two.
fn is_first_usually_live(first: Symbol, second: Symbol) -> Result<bool, Fault> {
    // A zero is usually dead, but in `..0..` it is a drawing of a round live cell.
    let is_a_dot_or_dash = |symbol: Symbol| ".·-_".contains(symbol.text());
    if first == Symbol::UNKNOWN {
        Ok(!state_beside_unknown(second)?)
    } else if second == Symbol::UNKNOWN {
        state_beside_unknown(first)
    } else if first == ZERO && is_a_dot_or_dash(second) {
        Ok(true)
    } else if second == ZERO && is_a_dot_or_dash(first) {
        Ok(false)
    } else if is_usually_dead(first) != is_usually_dead(second) {
        Ok(is_usually_dead(second))
    } else {
        Err(Fault::WhichLives(first, second))
    }
}

/// Whether a symbol is live, when the other one could not be decoded. For a zero that cannot be
/// known, since a zero is live beside `·` and dead beside `█`.
fn state_beside_unknown(symbol: Symbol) -> Result<bool, Fault> {
    symbol.usual_state().filter(|_| symbol != ZERO).ok_or(Fault::NotUtf8)
}
