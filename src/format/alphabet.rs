//! The two symbols of a file, and which of them is the live one.

use super::error::Fault;
use super::symbol::Symbol;

/// A board that is all of one state has only one symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub live: Option<Symbol>,
    pub dead: Option<Symbol>,
}

impl Alphabet {
    /// Tells the live one from the dead one. `named` is what `--live` says.
    pub fn of(
        first: Symbol,
        second: Option<Symbol>,
        named: Option<char>,
    ) -> Result<Alphabet, Fault> {
        Ok(if is_live(first, second, named)? {
            Alphabet { live: Some(first), dead: second }
        } else {
            Alphabet { live: second, dead: Some(first) }
        })
    }

    /// Whether a symbol is a live cell; `None` if it is no cell.
    #[inline]
    pub fn read(&self, symbol: Symbol) -> Option<bool> {
        if self.dead == Some(symbol) {
            Some(false)
        } else {
            (self.live == Some(symbol)).then_some(true)
        }
    }

    /// The error for a third symbol.
    pub fn refuse(&self, found: Symbol) -> Fault {
        let known: Vec<String> =
            [self.live, self.dead].iter().flatten().map(Symbol::to_string).collect();
        Fault::NotACell {
            found,
            known: if known.is_empty() {
                String::new()
            } else {
                format!(", here {}", known.join(" and "))
            },
        }
    }
}

/// Whether the first symbol is the live one.
fn is_live(first: Symbol, second: Option<Symbol>, named: Option<char>) -> Result<bool, Fault> {
    if let Some(named) = named {
        let is_named = |symbol: Symbol| named.eq_ignore_ascii_case(&symbol.initial());
        return match second {
            Some(second) if !is_named(first) && !is_named(second) => {
                Err(Fault::NotTheLiveOne(first, second))
            }
            _ => Ok(is_named(first)),
        };
    }
    let is_usually_dead = |symbol: Symbol| symbol.usual_state() == Some(false);
    let Some(second) = second else { return Ok(!is_usually_dead(first)) };
    // A zero is usually dead, but in `..0..` it is drawn as a round live cell.
    let is_round =
        |zero: Symbol, other: Symbol| zero == Symbol::of('0') && ".·-_".contains(other.text());
    if is_round(first, second) || is_round(second, first) {
        Ok(is_round(first, second))
    } else if is_usually_dead(first) != is_usually_dead(second) {
        Ok(is_usually_dead(second))
    } else {
        Err(Fault::WhichLives(first, second))
    }
}
