//! The bytes that a terminal sends for a key.

use std::iter;

use crate::terminal::Key;

const ESCAPE: u8 = 0x1b;
const CONTROL_D: u8 = 0x04;

/// Decodes one key. `more` gives the next byte, if one follows at once.
pub fn key(first: u8, mut more: impl FnMut() -> Option<u8>) -> Key {
    match first {
        b'\r' | b'\n' => Key::Enter,
        CONTROL_D => Key::EndOfInput,
        ESCAPE => match more() {
            None | Some(ESCAPE) => Key::Escape,
            Some(b'[' | b'O') => sequence(more),
            Some(_) => Key::Other,
        },
        _ if first.is_ascii_control() => Key::Other,
        _ => {
            // In UTF-8, the first byte starts with a 1 for each byte of the character.
            let following =
                if (0xc2..=0xf4).contains(&first) { first.leading_ones() - 1 } else { 0 };
            let bytes: Vec<u8> =
                iter::once(first).chain(iter::from_fn(more).take(following as usize)).collect();
            let character = String::from_utf8_lossy(&bytes).chars().next();
            Key::Char(character.filter(|c| !c.is_control()).unwrap_or(char::REPLACEMENT_CHARACTER))
        }
    }
}

/// Reads a whole escape sequence, so that no part of an unknown key passes for a letter.
fn sequence(more: impl FnMut() -> Option<u8>) -> Key {
    let mut parameters = Vec::new();
    for byte in iter::from_fn(more).take(16) {
        match (byte, parameters.as_slice()) {
            // The Linux console sends F1 to F5 as `[[A` to `[[E`.
            (b'[', []) | (b'0'..=b'?', _) => parameters.push(byte),
            (_, [b'[']) => break,
            (b'A', _) => return Key::Up,
            (b'B', _) => return Key::Down,
            (b'C', _) => return Key::Right,
            (b'D', _) => return Key::Left,
            (b'~', b"5") => return Key::PageUp,
            (b'~', b"6") => return Key::PageDown,
            _ => break,
        }
    }
    Key::Other
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_takes_just_its_own_bytes() {
        let cases: [(&[u8], Key); 8] = [
            (b"\x1b[C", Key::Right),
            (b"\x1bOD", Key::Left),
            (b"\x1b[1;5A", Key::Up),
            (b"\x1b[6~", Key::PageDown),
            (b"\x1b[15~", Key::Other),
            (b"\x1b[[B", Key::Other),
            ("é".as_bytes(), Key::Char('é')),
            (b"\xff", Key::Char('\u{fffd}')),
        ];
        for (bytes, expected) in cases {
            let mut rest = bytes[1..].iter().copied().chain(*b"q");
            assert_eq!(key(bytes[0], || rest.next()), expected);
            assert_eq!(rest.next(), Some(b'q'));
        }
        assert_eq!(key(ESCAPE, || None), Key::Escape);
    }
}
