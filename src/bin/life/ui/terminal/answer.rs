//! An answer to a prompt: a number, and nothing else.

use std::io::{self, BufRead, ErrorKind, Read};
use std::ops::RangeInclusive;

/// A longer line is refused without being kept.
const LONGEST_LINE: u64 = 1 << 16;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("Please enter a number from {} to {}.", .0.start(), .0.end())]
pub struct BadAnswer(RangeInclusive<usize>);

pub fn parse(answer: &str, valid: &RangeInclusive<usize>) -> Result<usize, BadAnswer> {
    // PowerShell may start what it pipes with a byte order mark.
    let digits = answer.trim_start_matches('\u{feff}').trim_ascii();
    // `str::parse` alone would take `+1`.
    let number = digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok());
    number.flatten().filter(|number| valid.contains(number)).ok_or_else(|| BadAnswer(valid.clone()))
}

/// The next line. Running out of lines is an `UnexpectedEof`, which ends the program quietly.
pub fn read_line(input: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.clear();
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}
