//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 with its byte order mark, or else Windows-1252. CR and CRLF
/// become `\n`.
///
/// ```
/// assert_eq!(life::format::decode(b"\xb7 o\r\n"), "· o\n");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // DOS editors end a file with Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None => UTF_8
            .decode_without_bom_handling_and_without_replacement(bytes)
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0),
    };
    if text.contains('\r') { Cow::Owned(with_plain_line_ends(text.into_owned())) } else { text }
}

/// Works in place, since the text may be very large.
fn with_plain_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let (mut read, mut written) = (0, 0);
    while let Some(&byte) = bytes.get(read) {
        read += match bytes[read..] {
            // A program that prints "\r\n" on Windows gets a second "\r" for free.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        bytes[written] = if byte == b'\r' { b'\n' } else { byte };
        written += 1;
    }
    bytes.truncate(written);
    // Only ASCII was touched, so this is still UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}
