//! A page is everything that a program showed, as lines of tokens.

use std::collections::HashMap;
use std::ops::Range;

/// A token holds a character in its low bits, and a number for its colours above them. On a page of
/// words, it is the number of a word.
pub type Token = u32;

pub const BLANK: Token = ' ' as Token;

/// The second column of a wide character, such as an emoji.
const SECOND_HALF: Token = 0;

/// Marks the start of a new screen, on a line of its own.
const NEW_SCREEN: Token = '¶' as Token;

const CHARACTER_BITS: u32 = 21;

pub fn character(token: Token) -> char {
    char::from_u32(token % (1 << CHARACTER_BITS)).unwrap_or_default()
}

/// The colours are numbered as in the escape codes, and 0 is the terminal's own.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Colours {
    pub text: u32,
    pub background: u32,
    pub is_inverse: bool,
    pub is_bold: bool,
}

#[derive(Clone, Default)]
pub struct Page {
    tokens: Vec<Token>,
    /// Where each line ends.
    ends: Vec<usize>,
    palette: Vec<Colours>,
    /// On a page of words, each token is an index into this list. On any other, the list is empty.
    words: Vec<String>,
    /// Its screens were drawn by cursor movement, so a board that stays the same is not seen again.
    pub is_drawn: bool,
    /// This is an unlikely way to see the file, so boards that are found on it need more evidence.
    pub is_unlikely: bool,
    /// How many lines are not blank.
    pub filled_lines: usize,
    /// The file ends in the middle of a line.
    pub is_broken_off: bool,
}

impl Page {
    pub(super) fn push(&mut self, character: char, mut colours: Colours, is_wide: bool) {
        let shows = character != ' ' || colours.background != 0 || colours.is_inverse;
        // A blank has no letter to be bold or coloured.
        if character == ' ' {
            colours.is_bold = false;
            colours.text = if colours.is_inverse { colours.text } else { 0 };
        }
        let number =
            if shows && colours != Colours::default() { self.number_of(colours) } else { 0 };
        self.tokens.push(Token::from(character) | number << CHARACTER_BITS);
        self.tokens.extend(is_wide.then_some(SECOND_HALF));
    }

    /// The number of some colours in the palette, counted from 1. They are added if they are new.
    fn number_of(&mut self, colours: Colours) -> u32 {
        const MOST: usize = 255;
        let index = self.palette.iter().position(|&known| known == colours);
        if index.is_none() && self.palette.len() < MOST {
            self.palette.push(colours);
        }
        index.map_or(self.palette.len(), |index| index + 1) as u32
    }

    pub(super) fn column(&self) -> usize {
        self.tokens.len() - self.ends.last().unwrap_or(&0)
    }

    pub(super) fn end_line(&mut self) {
        self.ends.push(self.tokens.len());
    }

    pub(super) fn end_screen(&mut self) {
        if self.column() > 0 {
            self.end_line();
        }
        if self.lines().next_back() != Some(&[NEW_SCREEN]) {
            self.tokens.push(NEW_SCREEN);
            self.end_line();
        }
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &[Token]> + ExactSizeIterator + Clone {
        (0..self.ends.len()).map(|line| self.line(line))
    }

    pub fn line(&self, line: usize) -> &[Token] {
        let start = if line == 0 { 0 } else { self.ends[line - 1] };
        &self.tokens[start..self.ends[line]]
    }

    pub fn text(&self, tokens: &[Token]) -> String {
        if !self.words.is_empty() {
            return tokens.iter().flat_map(|&word| [&self.words[word as usize], " "]).collect();
        }
        tokens
            .iter()
            .filter(|&&token| token != SECOND_HALF && token != NEW_SCREEN)
            .map(|&token| character(token))
            .collect()
    }

    pub fn text_of(&self, lines: Range<usize>) -> String {
        lines.map(|line| self.text(self.line(line)) + "\n").collect()
    }

    pub fn is_blank(&self, line: usize) -> bool {
        self.line(line).iter().all(|&token| token == BLANK || token == NEW_SCREEN)
    }

    pub fn is_number_or_blank(&self, token: Token) -> bool {
        match self.words.get(token as usize) {
            Some(word) => word.starts_with(|first: char| first.is_ascii_digit()),
            None => token == BLANK || character(token).is_ascii_digit(),
        }
    }

    pub fn has_colour(&self) -> bool {
        !self.palette.is_empty()
    }

    /// Live and dead cells may differ in their characters, or only in their colours, or be words
    /// such as `True` and `False`. This gives a page for each of the three.
    pub(super) fn views(mut self) -> impl Iterator<Item = Page> {
        self.filled_lines = (0..self.ends.len()).filter(|&line| !self.is_blank(line)).count();
        let views: [fn(&Page) -> Option<Page>; 3] = [
            |page| Some(page.without_colour()),
            |page| page.has_colour().then(|| page.clone()),
            |page| Some(page.in_words()),
        ];
        views.into_iter().filter_map(move |view| view(&self))
    }

    fn without_colour(&self) -> Page {
        let mut page = self.clone();
        for token in &mut page.tokens {
            *token %= 1 << CHARACTER_BITS;
        }
        page
    }

    /// A page on which each word, number or other mark is one token. Separators are left out.
    fn in_words(&self) -> Page {
        // The words are numbered from 128, so that none is taken for a blank or a digit.
        let words = vec![String::new(); 128];
        let mut page = Page {
            tokens: Vec::new(),
            ends: Vec::new(),
            palette: self.palette.clone(),
            words,
            ..*self
        };
        let mut numbers: HashMap<Vec<char>, Token> = HashMap::new();
        for line in self.lines() {
            let line: Vec<char> = line.iter().map(|&token| character(token)).collect();
            let joins = |a: &char, b: &char| {
                (a.is_alphanumeric() && b.is_alphanumeric())
                    || (a.is_ascii_digit() && *b == '.')
                    || (*a == '.' && b.is_ascii_digit())
            };
            for word in line.chunk_by(joins).filter(|word| !" \0,;|│[](){}'\"".contains(word[0]))
            {
                let number = numbers.get(word).copied().unwrap_or_else(|| {
                    page.words.push(String::from_iter(word));
                    *numbers.entry(word.to_vec()).or_insert(page.words.len() as Token - 1)
                });
                page.tokens.push(number);
            }
            page.end_line();
        }
        page
    }

    /// In the wrong encoding, one character becomes several that always come together: `·` becomes
    /// `┬╖`. Only the first is kept, so that such a cell is as wide as any other.
    pub(super) fn rejoin_characters(&mut self) {
        let pairs = || self.tokens.windows(2).map(|pair| (pair[0], pair[1]));
        let is_foreign = |token| !character(token).is_ascii();
        let always_come_together =
            |&(first, second): &(Token, Token)| pairs().all(|(a, b)| (a == first) == (b == second));
        // Checking a pair means going through the whole page, so only the first few are checked.
        let candidates = pairs().filter(|&(a, b)| a != b && is_foreign(a) && is_foreign(b)).take(8);
        let dropped: Vec<Token> =
            candidates.filter(always_come_together).map(|(_, second)| second).collect();
        if dropped.is_empty() {
            return;
        }
        let old = std::mem::take(&mut self.tokens);
        let mut start = 0;
        for end in &mut self.ends {
            self.tokens.extend(old[start..*end].iter().filter(|token| !dropped.contains(token)));
            start = *end;
            *end = self.tokens.len();
        }
    }
}
