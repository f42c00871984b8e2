//! Decodes the bytes that a terminal sends for a key or for the mouse.

use std::iter;

use life::Position;

use crate::ui::terminal::Key;

const ESCAPE: u8 = 0x1b;
const CONTROL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;

/// Decodes one key. `more` gives the next byte, if one follows at once.
pub fn key(first: u8, mut more: impl FnMut() -> Option<u8>) -> Key {
    match first {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        CONTROL_D => Key::EndOfInput,
        BACKSPACE | DELETE => Key::Backspace,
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

/// Reads a whole escape sequence, so that no part of an unknown key is mistaken for a letter.
fn sequence(more: impl FnMut() -> Option<u8>) -> Key {
    let mut bytes = iter::from_fn(more).take(32);
    let mut parameters = Vec::new();
    while let Some(byte) = bytes.next() {
        match (byte, parameters.as_slice()) {
            // The Linux console sends F1 to F5 as `[[A` to `[[E`.
            (b'[', []) | (b'0'..=b'?', _) => parameters.push(byte),
            (_, [b'[']) => break,
            (b'A', _) => return Key::Up,
            (b'B', _) => return Key::Down,
            (b'C', _) => return Key::Right,
            (b'D', _) => return Key::Left,
            (b'H', _) | (b'~', b"1" | b"7") => return Key::Home,
            (b'~', b"5") => return Key::PageUp,
            (b'~', b"6") => return Key::PageDown,
            (b'M', [b'<', numbers @ ..]) => {
                return mouse(
                    String::from_utf8_lossy(numbers).split(';').map_while(|n| n.parse().ok()),
                );
            }
            // Older terminals send the three numbers as bytes, which must not be read as keys.
            (b'M', []) => return mouse(bytes.take(3).map(|byte| i64::from(byte) - 32)),
            _ => break,
        }
    }
    Key::Other
}

/// A report is a code for the button, and then the column and the row, counted from 1.
fn mouse(numbers: impl Iterator<Item = i64>) -> Key {
    let [button, column, row] = numbers.collect::<Vec<i64>>()[..] else { return Key::Other };
    let character = Position { row, column } - Position::new(1, 1);
    match button {
        0 => Key::Click(character),
        32 => Key::Drag(character),
        64 => Key::WheelUp(character),
        65 => Key::WheelDown(character),
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_takes_just_its_own_bytes() {
        let cases: [(&[u8], Key); 15] = [
            (b"\x7f", Key::Backspace),
            (b"\x1b[<65;3;2M", Key::WheelDown(Position::new(1, 2))),
            (b"\x1b[1~", Key::Home),
            (b"\x1b[<0;120;7M", Key::Click(Position::new(6, 119))),
            (b"\x1b[<32;1;2M", Key::Drag(Position::new(1, 0))),
            (b"\x1b[<0;120;7m", Key::Other),
            (b"\x1b[M c!", Key::Click(Position::new(0, 66))),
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
