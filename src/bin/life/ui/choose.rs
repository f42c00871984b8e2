//! Choosing by number, from a list or from pages of pictures.

use std::cell::OnceCell;
use std::io;

use life::{RuleSet, Size};

use crate::seeds::catalogue::{Entry, FAMILIES};
use crate::text::{Line, Tone, counted, paragraph, rule_title};
use crate::ui::terminal::{Answer, Dialogue, Key, Question};
use crate::ui::view::gallery::{Card, CardGrid};
use crate::ui::view::menu::{self, MenuItem};
use crate::ui::view::{Look, text_width};

const LIBRARY_TEXT_WIDTH: usize = 60;

/// The largest number that lists each count of neighbours once.
const ALL_COUNTS: usize = 876_543_210;

/// Asks for one of some choices, which it numbers from 1. Each is a name, a few words about it, and
/// a value. `zero` is the name of choice 0, for which `None` is returned.
pub fn from_list<T>(
    dialogue: &mut Dialogue,
    title: &str,
    choices: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>, T)>,
    zero: &str,
    notice: &str,
) -> io::Result<Option<T>> {
    let mut entries = Vec::new();
    let mut values = Vec::new();
    for (name, about, value) in choices {
        entries.push(MenuItem::new(entries.len() + 1, name.as_ref(), about.as_ref()));
        values.push(value);
    }
    entries.push(MenuItem::new(0, zero, ""));
    Ok(index(dialogue, title, &entries, notice)?.and_then(|index| values.into_iter().nth(index)))
}

/// Returns the index of the chosen entry, or `None` for 0. The entries must be numbered from 1,
/// with 0 as the last.
pub fn index(
    dialogue: &mut Dialogue,
    title: &str,
    entries: &[MenuItem],
    notice: &str,
) -> io::Result<Option<usize>> {
    let page = |window| menu::page(title, entries, notice, window);
    let number = dialogue.ask(|window| Question::choice(page(window), entries.len() - 1))?;
    Ok(number.checked_sub(1))
}

enum RuleChoice {
    Named(RuleSet),
    Typed,
}

/// Asks for a named rule, or for the counts of a new one. `notice` says why the last choice was
/// refused.
pub fn rules(
    dialogue: &mut Dialogue,
    now: RuleSet,
    mut notice: &str,
) -> io::Result<Option<RuleSet>> {
    let title = format!("Rule (now: {now}). B gives the neighbours for birth, and S for survival");
    loop {
        let named = RuleSet::named()
            .map(|(name, rules)| (rule_title(name), rules.to_string(), RuleChoice::Named(rules)));
        let typed = ("Your own".to_owned(), "type the counts".to_owned(), RuleChoice::Typed);
        match from_list(dialogue, &title, named.chain([typed]), "Back", notice)? {
            Some(RuleChoice::Named(rules)) => return Ok(Some(rules)),
            Some(RuleChoice::Typed) => {}
            None => return Ok(None),
        }
        if let Some(rules) = typed_rules(dialogue)? {
            return Ok(Some(rules));
        }
        notice = "A birth takes 1 to 8 neighbours, and survival 0 to 8. The rule is unchanged.";
    }
}

/// Asks for the counts for birth and for survival, and returns `None` if they make no rule.
fn typed_rules(dialogue: &mut Dialogue) -> io::Result<Option<RuleSet>> {
    let about = "With how many neighbours is a dead cell born? For 3 or 6, type 36.";
    let birth = number(dialogue, "Birth", about, ALL_COUNTS)?;
    let about = "With how many does a live cell survive? For 2, 3 or 0, type 230. For none, 9.";
    let survival = number(dialogue, "Survival", about, ALL_COUNTS)?;
    // A prompt takes only a number. No cell has 9 neighbours, so 9 can stand for an empty list.
    let survival = if survival == 9 { String::new() } else { survival.to_string() };
    Ok(format!("B{birth}/S{survival}").parse().ok())
}

pub fn number(
    dialogue: &mut Dialogue,
    title: &str,
    about: &str,
    highest: usize,
) -> io::Result<usize> {
    dialogue.ask(|window| {
        let mut body = paragraph(about, text_width(window), Tone::Plain);
        body.push(Line::default());
        Question {
            page: menu::titled(title, body, window),
            prompt: "Type a number:".to_owned(),
            valid: 0..=highest,
        }
    })
}

/// A list with pictures, in pages. Any thing's number works on every page, so a script need not
/// turn them.
pub struct Gallery<'a, T> {
    pub title: &'a str,
    pub things: &'a [T],
    /// The preferred width of a card's text.
    pub text_width: usize,
    pub look: Look,
}

impl<'a, T> Gallery<'a, T> {
    /// A card is made only when its page is shown.
    pub fn choose(
        &self,
        dialogue: &mut Dialogue,
        card: impl Fn(&T) -> Card,
    ) -> io::Result<Option<&'a T>> {
        let made: Vec<OnceCell<Card>> = self.things.iter().map(|_| OnceCell::new()).collect();
        let card = |index: usize| made[index].get_or_init(|| card(&self.things[index])).clone();
        // The place is kept as a card and not as a page, since pages change with the window.
        let mut in_view = 0;
        loop {
            let page = |window| self.page(in_view, card, window);
            let answer = dialogue.ask_unless(&[Key::PageDown, Key::PageUp], page)?;
            let grid = CardGrid::new(self.text_width, self.look, dialogue.window());
            let per_page = grid.cards_on_a_page();
            let pages = self.things.len().div_ceil(per_page).max(1);
            let pages_on = match answer {
                Answer::Number(0) => return Ok(None),
                Answer::Number(number) if number <= self.things.len() => {
                    return Ok(self.things.get(number - 1));
                }
                Answer::Key(Key::PageUp) => pages - 1,
                _ => 1,
            };
            // After the last page comes the first.
            in_view = (in_view / per_page + pages_on) % pages * per_page;
        }
    }

    /// The page that has the thing with the index `wanted`.
    fn page(&self, wanted: usize, card: impl Fn(usize) -> Card, window: Size) -> Question {
        let grid = CardGrid::new(self.text_width, self.look, window);
        let per_page = grid.cards_on_a_page();
        let count = self.things.len();
        let page = wanted / per_page;
        let pages = count.div_ceil(per_page);
        let indices = (0..count).skip(page * per_page).take(per_page);
        let cards: Vec<(usize, Card)> = indices.map(|index| (index + 1, card(index))).collect();

        let mut title = self.title.to_owned();
        let mut highest = count;
        let mut navigation = Vec::new();
        if pages > 1 {
            title += &format!(" (page {} of {pages})", page + 1);
            highest += 1;
            let name = if page + 1 < pages { "Next page" } else { "First page" };
            navigation.push(MenuItem::new(highest, name, ""));
        }
        navigation.push(MenuItem::new(0, "Back", ""));
        Question::choice(grid.page(&title, &cards, navigation, self.look), highest)
    }
}

/// Asks for a family of the pattern library, and then for a pattern. With `hides_fates` it does not
/// say what the patterns do, so that the class can guess.
pub fn pattern(
    dialogue: &mut Dialogue,
    title: &str,
    look: Look,
    hides_fates: bool,
) -> io::Result<Option<&'static Entry>> {
    loop {
        let families = FAMILIES
            .iter()
            .map(|family| (family.title, if hides_fates { "" } else { family.about }, family));
        let Some(family) = from_list(dialogue, title, families, "Back", "")? else {
            return Ok(None);
        };
        let gallery = Gallery {
            title: family.title,
            things: family.entries,
            text_width: LIBRARY_TEXT_WIDTH,
            look,
        };
        if let Some(entry) = gallery.choose(dialogue, |entry| card(entry, hides_fates))? {
            return Ok(Some(entry));
        }
    }
}

fn card(entry: &Entry, hides_fate: bool) -> Card {
    let pattern = entry.pattern();
    let fact = if hides_fate { counted(pattern.population(), "cell") } else { entry.fact() };
    let mut about = if hides_fate { Vec::new() } else { vec![entry.about.to_owned()] };
    about.extend(entry.credit());
    Card { title: format!("{}: {fact}", entry.title), about, picture: Some(pattern) }
}
