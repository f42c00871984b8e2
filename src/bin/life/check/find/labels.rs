//! Row numbers, which could pass for cells on a board of 0s and 1s.

use std::borrow::Cow;
use std::ops::Range;

use super::is_frame;

/// Fewer could be the first column of a board: 0, then 1.
const FEWEST_ROWS: usize = 3;

struct Label {
    number: u32,
    /// Where it stands in the line.
    bytes: Range<usize>,
    alone: bool,
    before_digits: bool,
}

/// Blanks out numbers that count up, one to a line, at the start of the rows.
pub fn without_row_numbers(text: &str) -> Cow<'_, str> {
    let lines: Vec<&str> = text.split('\n').collect();
    let mut numbered = vec![false; lines.len()];
    let (mut previous, mut streak) = (None, 0);
    for (index, line) in lines.iter().enumerate() {
        let label = label(line);
        streak = match (&previous, &label) {
            (Some(previous), Some(label)) if follows(label, previous) => streak + 1,
            _ => 1,
        };
        if streak >= FEWEST_ROWS {
            numbered[index + 1 - FEWEST_ROWS..=index].fill(true);
        }
        previous = label;
    }
    if !numbered.contains(&true) {
        return Cow::Borrowed(text);
    }

    let mut cleaned = String::with_capacity(text.len());
    let mut rest = lines.as_slice();
    for flags in numbered.chunk_by(|a, b| a == b) {
        let group;
        (group, rest) = rest.split_at(flags.len());
        let both_sides = flags[0] && group.iter().all(|line| repeated_label(line).is_some());
        for line in group {
            match flags[0] {
                true => cleaned += &blanked(line, both_sides),
                false => cleaned += line,
            }
            cleaned.push('\n');
        }
    }
    cleaned.pop();
    Cow::Owned(cleaned)
}

fn label(line: &str) -> Option<Label> {
    let word = line.trim_start_matches(|c| c == ' ' || c == '\t' || c == '[' || is_frame(c));
    let digits = word.strip_prefix("Row").or(word.strip_prefix("row")).unwrap_or(word).trim_start();
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &digits[..digits.len() - after.len()];
    let number = if digits.len() <= 4 { digits.parse().ok()? } else { return None };
    let rest = after.strip_prefix([':', ')']).unwrap_or(after);
    // `1. Glider` is a menu, and `1 generation` a heading.
    let has_word =
        rest.split(|c: char| !c.is_alphabetic()).any(|word| word.contains(|c| !"XxOo".contains(c)));
    let bytes = line.len() - word.len()..line.len() - rest.len();
    (!has_word).then(|| Label {
        number,
        bytes,
        alone: rest.trim().is_empty(),
        before_digits: rest.contains(['0', '1']),
    })
}

fn follows(label: &Label, previous: &Label) -> bool {
    let counts_up =
        label.number == previous.number + 1 || (previous.number, label.number) == (9, 0);
    // A lone 2 under rows that start with 0 and 1 is the next board's heading.
    counts_up && !(label.alone && previous.before_digits)
}

/// The line without the same number at its end.
fn repeated_label(line: &str) -> Option<&str> {
    let start = line.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    let label = label(line)?;
    (start.len() >= label.bytes.end && line[start.len()..].trim_end().parse() == Ok(label.number))
        .then_some(start)
}

fn blanked(line: &str, both_sides: bool) -> String {
    let bytes = label(line).map_or(0..0, |label| label.bytes);
    let mut line = repeated_label(line).filter(|_| both_sides).unwrap_or(line).to_owned();
    line.replace_range(bytes.clone(), &" ".repeat(bytes.len()));
    line
}
