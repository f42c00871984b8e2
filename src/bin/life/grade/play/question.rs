//! What a person would take a program's last words to ask: Enter, a value, or a number of a menu.

use super::plain_text::{PlainText, SMALLEST_SIDE, is_row};

/// The starts of words for "press", and for the key, in the languages that classes often use.
const PRESS: [&str; 10] =
    ["press", "hit", "presion", "puls", "appu", "drück", "prem", "aperte", "trykk", "нажм"];
const KEY: [&str; 10] =
    ["enter", "return", "key", "tecla", "intro", "entr", "touche", "taste", "invio", "клавиш"];

/// These words tell "Type your choice and press Enter" from "Press Enter to go on".
const MORE_THAN_A_KEY: [&str; 8] =
    ["and", "then", "number", "choice", "option", "selection", "1", "2"];

/// A question with one of these words wants a value, whatever numbers stand above it.
const VALUES: [&str; 16] = [
    "many",
    "rows",
    "columns",
    "cols",
    "width",
    "height",
    "size",
    "dimension",
    "dimensions",
    "generations",
    "iterations",
    "steps",
    "name",
    "filename",
    "probability",
    "density",
];

/// But if it also has one of these, it is asking for an entry of that menu.
const CHOOSING: [&str; 6] = ["choice", "option", "menu", "pattern", "preset", "seed"];

/// A number that is next to one of these is on offer, as in "Press 1" or "2 for no".
const OFFERS: [&str; 8] = ["press", "type", "enter", "choose", "option", "pick", "for", "to"];

/// A number after a word that starts like this counts the boards.
const COUNTERS: [&str; 5] = ["gen", "step", "iter", "round", "turn"];

/// A sentence with one of these words asks for something, even without a question mark.
const REQUESTS: [&str; 6] = ["enter", "type", "input", "choose", "select", "give"];

/// What stands between the two numbers of a range.
const RANGE_SIGNS: [&str; 7] = ["-", "–", "..", "...", "to", "through", "~"];

impl PlainText {
    /// The last sentence, if the text ends as a prompt does.
    pub fn question(&self) -> Option<String> {
        let is_prompt =
            self.lines.last()?.ends_with([':', '?', '>', ')', ']', '=']) || self.asks_for_a_value();
        self.last_sentence()
            .filter(|line| is_prompt && !names_a_key(&line.to_lowercase()))
            .map(str::to_owned)
    }

    /// The last sentence, if it asks for anything. This accepts more than [`Self::question`] does.
    pub fn request(&self) -> Option<String> {
        let sentence = self.last_sentence()?;
        let lower = sentence.to_lowercase();
        let asks = sentence.contains('?') || words_of(&lower).any(|word| REQUESTS.contains(&word));
        self.question().or(asks.then(|| sentence.to_owned()))
    }

    /// The numbers that are worth typing. If the text has no boards, that is every number from 1 to
    /// 9 that it mentions.
    pub fn choices(&self) -> Vec<u8> {
        let is_menu_alone = self.rows() < SMALLEST_SIDE && !self.asks_for_a_value();
        if !is_menu_alone {
            return self.entries();
        }
        (1..=9).filter(|&number| is_mentioned(number, &self.lines)).collect()
    }

    /// The numbers that a menu plainly offers: 1, 2 and so on, each as the label of an entry.
    pub fn entries(&self) -> Vec<u8> {
        let is_offered = |&number: &u8| {
            self.lines.iter().any(|line| is_label(number, line))
                || self.last(2).iter().any(|line| is_in_range(number, line))
        };
        let entries: Vec<u8> = (1..=9).take_while(is_offered).collect();
        let is_menu = entries.len() > 1 || is_offered(&0) || self.numbered_lists() > 0;
        if is_menu && !self.asks_for_a_value() { entries } else { Vec::new() }
    }

    /// How many lines start with a 1. There are two if numbered rules stand above the menu.
    pub fn numbered_lists(&self) -> usize {
        self.lines.iter().filter(|line| words_of(line).next() == Some("1")).count()
    }

    /// Whether the text ends like "How many rows?"
    pub fn asks_for_a_value(&self) -> bool {
        let line = self.last_sentence().unwrap_or_default().to_lowercase();
        let has_any = |words: &[&str]| words_of(&line).any(|word| words.contains(&word));
        let starts_with_a_label =
            words_of(&line).next().is_some_and(|word| word.parse::<u8>().is_ok());
        let is_an_entry = starts_with_a_label || (is_label(1, &line) && is_label(2, &line));
        has_any(&VALUES) && !has_any(&CHOOSING) && !is_an_entry
    }

    /// Whether the text ends like "Again? (1 = yes, 2 = no)".
    pub fn asks_for_a_number(&self) -> bool {
        !self.asks_for_enter() && is_mentioned(1, self.last(8))
    }

    /// Whether the text ends like "Press Enter to start", or "Enter to start".
    pub fn asks_for_enter(&self) -> bool {
        let Some(line) = self.last(3).iter().rfind(|line| line.contains(char::is_alphanumeric))
        else {
            return false;
        };
        let line = line.to_lowercase();
        let sentence = line.rsplit(['.', '!']).find(|part| part.contains(char::is_alphabetic));
        let sentence = sentence.unwrap_or_default();
        names_a_key(sentence) && !words_of(sentence).any(|word| MORE_THAN_A_KEY.contains(&word))
    }
}

/// Whether a sentence in lower case speaks of pressing Enter, or any key.
fn names_a_key(sentence: &str) -> bool {
    let words: Vec<&str> = words_of(sentence).collect();
    let has_any =
        |starts: &[&str]| words.iter().any(|word| starts.iter().any(|it| word.starts_with(it)));
    (has_any(&PRESS) && has_any(&KEY)) || words.windows(2).any(|pair| pair == ["enter", "to"])
}

pub fn words_of(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a number stands alone in some line, or is in a range there.
pub fn is_mentioned(number: u8, lines: &[String]) -> bool {
    lines.iter().any(|line| places_of(number, line).next().is_some() || is_in_range(number, line))
}

/// The text before and after each place where a number stands alone, and does not count boards.
fn places_of(number: u8, line: &str) -> impl Iterator<Item = (&str, &str)> {
    let digits = number.to_string();
    let places: Vec<(usize, &str)> = line.match_indices(&digits).collect();
    let places = places.into_iter().filter(|_| !is_row(line));
    places.map(|(at, digits)| (&line[..at], &line[at + digits.len()..])).filter(
        |(before, after)| {
            let previous = words_of(before).next_back().unwrap_or_default().to_lowercase();
            let counts =
                COUNTERS.iter().any(|start| previous.starts_with(start)) && !before.ends_with("  ");
            // The 1 of 0.1 does not stand alone.
            let is_decimal = before
                .strip_suffix('.')
                .is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
            !counts
                && !is_decimal
                && !before.ends_with(char::is_alphanumeric)
                && !after.starts_with(char::is_alphanumeric)
        },
    )
}

/// Whether a number stands in a line as in "2) Toad" or "2 for no", and not as in "has 2
/// neighbours".
fn is_label(number: u8, line: &str) -> bool {
    let line = line.to_lowercase();
    let is_label_between = |(before, after): (&str, &str)| {
        let follows_a_word =
            before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphabetic));
        let leads_to_a_word =
            after.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_alphabetic));
        let mut beside = words_of(before).next_back().into_iter().chain(words_of(after).next());
        !(follows_a_word && leads_to_a_word) || beside.any(|word| OFFERS.contains(&word))
    };
    line.contains(char::is_alphabetic) && places_of(number, &line).any(is_label_between)
}

/// Whether a line has a range such as `(0-3)` or "between 1 and 4", with the number in it. A menu
/// starts at 0 or 1, which tells its range from the "2-3 neighbours" of the rules.
fn is_in_range(number: u8, line: &str) -> bool {
    let is_sign =
        |sign: &str| RANGE_SIGNS.contains(&sign) || (sign == "and" && line.contains("between"));
    let last_of_range = |after: &str| {
        let (sign, rest) = after.split_at(after.find(|c: char| c.is_ascii_digit())?);
        let last = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u8>().ok();
        last.filter(|_| is_sign(sign.trim()))
    };
    (0..=number.min(1)).any(|first| {
        places_of(first, line)
            .any(|(_, after)| last_of_range(after).is_some_and(|last| number <= last))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(output: &str) -> PlainText {
        PlainText::of(output.as_bytes())
    }

    #[test]
    fn a_pause_is_told_from_a_question() {
        let pauses = [
            "1) Glider\nThat is not a number. Press ENTER to try again...",
            "\x1b[1m[Enter]\x1b[0m to start\n> ",
            "Presione una tecla para continuar . . . ",
        ];
        let questions =
            ["Enter a preset: ", "Type your choice and press Enter:", "Press the 1 key to replay"];
        assert_eq!(pauses.map(|output| text(output).asks_for_enter()), [true; 3]);
        assert_eq!(questions.map(|output| text(output).asks_for_enter()), [false; 3]);
    }

    #[test]
    fn the_numbers_of_a_menu_stand_alone() {
        let menu =
            text("Life 20x20\n\x1b[32m[2]\x1b[0m Toad  5.Row of 10\x1b[7;1H9 - Quit\n0 Help");
        assert_eq!(menu.choices(), [2, 5, 9]);
    }

    #[test]
    fn a_menu_is_told_from_other_text_with_numbers() {
        for (output, entries) in [
            ("A cell with 3 neighbours is born.\n1. Block\n2. Toad\nChoice: ", &[1, 2][..]),
            ("Press 1 for a block, 2 for a toad or 3 to quit", &[1, 2, 3]),
            ("A cell with 3 or more stays.\nPick 1 or 2: ", &[1, 2]),
            ("1) Block  2) Load a file by name\n> ", &[1, 2]),
            ("1. Lonely cells die.\n2. Crowded ones too.\nHow many rows? ", &[]),
            ("Choose a seed (0-3): ", &[1, 2, 3]),
            ("Pick a seed between 1 and 4: ", &[1, 2, 3, 4]),
            ("Generation 1:\nGeneration 2:\n", &[]),
            ("Life, version 1.5\nYour name: ", &[]),
        ] {
            assert_eq!(text(output).entries(), entries, "{output}");
        }
    }
}
