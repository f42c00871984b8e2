//! Turns the bytes that a program printed into text.
//!
//! Most programs print UTF-8. But one that was written for the Windows console may print a single
//! byte for each cell, such as 219 for a live cell and 176 for a dead one. The usual decoding would
//! make one unknown symbol of both, and the board would be lost. So here each such byte becomes a
//! character of its own.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

/// The byte for `·` in the Windows console, and the byte for it in Windows' editors.
const CONSOLE_DOT: u8 = 250;
const EDITOR_DOT: u8 = 183;

/// The text of a program's output. Escape codes and line ends stay as they are.
pub fn decode_output(bytes: &[u8]) -> Cow<'_, str> {
    let (mut text, encoding, has_errors) = UTF_8.decode(bytes);
    if has_errors && encoding == UTF_8 {
        text = with_bytes_as_cells(bytes).into();
    }
    // The Windows console shows the byte 0 as a blank.
    if text.contains('\0') {
        text = text.replace('\0', " ").into();
    }
    text
}

/// Whether some bytes are UTF-8, apart from an unfinished character at the end.
pub(super) fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(without_unfinished_character(bytes)).is_ok()
}

fn with_bytes_as_cells(bytes: &[u8]) -> String {
    let bytes = without_unfinished_character(bytes);
    // Two cells can make a valid character by chance, as 219 followed by 176 does. So if most of
    // the output is not UTF-8, none of it is taken to be.
    if !is_mostly_utf8(bytes) {
        return one_character_per_byte(bytes);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &one_character_per_byte(chunk.invalid());
    }
    text
}

/// A program that was stopped may have printed only the start of its last character.
fn without_unfinished_character(bytes: &[u8]) -> &[u8] {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
        _ => bytes,
    }
}

/// Whether, ASCII aside, there are more valid characters than invalid bytes.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let mut valid = 0;
    let mut invalid = 0;
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    valid > invalid
}

/// Windows-1252 serves here only as a table that has a different character for every byte.
fn one_character_per_byte(bytes: &[u8]) -> String {
    let bytes: Vec<u8> =
        bytes.iter().map(|&byte| if byte == CONSOLE_DOT { EDITOR_DOT } else { byte }).collect();
    WINDOWS_1252.decode_without_bom_handling(&bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn different_bytes_stay_different_cells() {
        assert_eq!(decode_output(b"\xb0\xdb\xb0\xb0\xdb\xdb\r\n"), "°Û°°ÛÛ\r\n");
    }

    #[test]
    fn both_of_windows_dots_are_dots() {
        assert_eq!(decode_output(b"\xfa o \xb7\n"), "· o ·\n");
    }

    #[test]
    fn a_stray_byte_does_not_spoil_utf8() {
        assert_eq!(decode_output(b"Zo\xeb\n\xc2\xb7 o \xc2\xb7\n"), "Zoë\n· o ·\n");
    }

    #[test]
    fn an_unfinished_last_character_is_left_off() {
        assert_eq!(decode_output(b"o \xc2"), "o ");
    }
}
