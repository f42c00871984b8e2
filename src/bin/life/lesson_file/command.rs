//! Recognises a `life animate` line, and splits it into words. No shell is involved.
//!
//! The line may have been copied from a terminal, typed in a word processor or written on Windows.
//! So a prompt, curly quotes, long dashes and backslashes all mean what their writer meant.

use super::error::Problem;

const PROMPTS: [char; 3] = ['$', '%', '>'];

/// What a word processor may put in place of `-` or `--`.
const DASHES: [char; 5] = ['‐', '‑', '–', '—', '−'];

/// Two words that are at most this many typos from `life animate` were meant to be that.
const MOST_TYPOS: usize = 2;

/// Whether a line starts with `life animate`.
pub fn is_command(line: &str) -> bool {
    first_two_words(line).0 == "life animate"
}

/// The words after `life animate`, or `None` for any other line of code. A line that is nearly a
/// command is an error, since as plain text it would put the teacher's notes on the screen.
pub fn arguments(line: &str) -> Result<Option<Vec<String>>, Problem> {
    let (start, rest) = first_two_words(line);
    if start == "life animate" {
        return split(rest).map(Some);
    }
    // The length is checked first, since comparing a very long word would be slow.
    if start.len() < 20 && strsim::osa_distance(&start, "life animate") <= MOST_TYPOS {
        return Err(Problem::Misspelt(start));
    }
    if line.contains("life animate") && !is_comment(line) {
        return Err(Problem::NeedsShell);
    }
    Ok(None)
}

pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Whether the seed is `-`. After `--live`, a `-` is the symbol of a live cell instead.
pub fn reads_a_code_block(arguments: &[String]) -> bool {
    let mut previous = "";
    for argument in arguments {
        if argument == "-" && previous != "--live" {
            return true;
        }
        previous = argument;
    }
    false
}

/// The first two words in lower case, and the rest of the line. A prompt is left out, and so are
/// the program's folder and `.exe`.
fn first_two_words(line: &str) -> (String, &str) {
    let (path, rest) = first_word(line.trim_start().trim_start_matches(PROMPTS));
    let (subcommand, rest) = first_word(rest);
    let program = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    (format!("{} {}", program.trim_end_matches(".exe"), subcommand.to_lowercase()), rest)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn split(text: &str) -> Result<Vec<String>, Problem> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Problem::NotUtf8);
    }
    let text = with_forward_slashes(&with_straight_quotes(text));
    let words = shell_words::split(&text).map_err(|_| Problem::UnclosedQuote)?;
    Ok(words.into_iter().map(with_hyphens).collect())
}

fn with_straight_quotes(text: &str) -> String {
    let text = text.replace(['“', '”', '„'], "\"");
    // With no opening quote, `’` is an apostrophe in a file's name.
    if text.contains('‘') { text.replace(['‘', '’'], "'") } else { text }
}

/// A backslash before a name is part of a Windows path. Any other escapes the next character.
fn with_forward_slashes(text: &str) -> String {
    let mut result = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let name_follows =
            characters.peek().is_some_and(|&next| next.is_alphanumeric() || "._".contains(next));
        result.push(if character == '\\' && name_follows { '/' } else { character });
    }
    result
}

/// Turns `–n` back into `-n`, and `–edges` into `--edges`.
fn with_hyphens(word: String) -> String {
    if !word.starts_with(DASHES) {
        return word;
    }
    let name = word.trim_start_matches(DASHES);
    let is_long_option = name.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    format!("{}{name}", if is_long_option { "--" } else { "-" })
}
