//! A key that is still held down when a prompt appears.
//!
//! A terminal does not say when a key is let go. It only repeats it, after a pause of up to a
//! second and then quickly.

use std::time::{Duration, Instant};

use super::Key;

const LONGEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct HeldKey(Option<(Key, Instant)>);

impl HeldKey {
    /// Notes a key that was pressed before the prompt. A digit is always meant as an answer.
    pub fn note(&mut self, key: Key, now: Instant) {
        match key {
            Key::Other => {}
            Key::Char('0'..='9') => self.0 = None,
            _ => self.0 = Some((key, now)),
        }
    }

    /// Whether a key at the prompt is only a repeat.
    pub fn repeats(&mut self, key: Key, now: Instant) -> bool {
        // Windows reports a key's release as another key.
        if key != Key::Other {
            let still_held =
                |&(held, then): &(Key, Instant)| held == key && now - then < LONGEST_PAUSE;
            self.0 = self.0.filter(still_held).map(|_| (key, now));
        }
        self.0.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_end_with_another_key_or_a_second_of_silence() {
        let dropped = |first: char, later: &[(char, u64)]| {
            let (mut held, start) = (HeldKey::default(), Instant::now());
            held.note(Key::Char(first), start);
            let at = |ms| start + Duration::from_millis(ms);
            later.iter().map(|&(key, ms)| held.repeats(Key::Char(key), at(ms))).collect::<Vec<_>>()
        };
        assert_eq!(dropped('n', &[('n', 900), ('n', 1800), ('n', 2800)]), [true, true, false]);
        assert_eq!(dropped('n', &[('n', 10), ('x', 20), ('n', 30)]), [true, false, false]);
        assert_eq!(dropped('2', &[('2', 10)]), [false]);
    }
}
