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

/// Numbers the choices from 1, with `zero` as the way out, and asks for one. Each choice is a name,
/// a few words about it, and a value.
pub fn from_list<T>(
    dialogue: &mut Dialogue,
    title: &str,
    choices: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>, T)>,
    zero: &str,
    notice: &str,
) -> io::Result<Option<T>> {
    let numbered = choices.into_iter().zip(1..).map(|((name, about, value), number)| {
        (MenuItem::new(number, name.as_ref(), about.as_ref()), value)
    });
    let (mut entries, values): (Vec<MenuItem>, Vec<T>) = numbered.unzip();
    entries.push(MenuItem::new(0, zero, ""));
    Ok(index(dialogue, title, &entries, notice)?.and_then(|index| values.into_iter().nth(index)))
}

/// Asks for one of some entries, which are numbered from 1 and end with 0. `None` is that 0.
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

/// One of the named rules, or counts of one's own. A notice tells why the last choice would not do.
pub fn rules(
    dialogue: &mut Dialogue,
    now: RuleSet,
    mut notice: &str,
) -> io::Result<Option<RuleSet>> {
    loop {
        let named = RuleSet::named()
            .map(|(name, rules)| (rule_title(name), rules.to_string(), Some(rules)));
        let choices = named.chain([("Your own".to_owned(), "type the counts".to_owned(), None)]);
        let title =
            format!("Rule (now: {now}). B gives the neighbours for birth, and S for survival");
        match from_list(dialogue, &title, choices, "Back", notice)? {
            Some(None) => {}
            chosen => return Ok(chosen.flatten()),
        }
        let mut counts = |title, about| number(dialogue, title, about, 876_543_210);
        let birth =
            counts("Birth", "With how many neighbours is a dead cell born? For 3 or 6, type 36.")?;
        let survival = counts(
            "Survival",
            "With how many does a live cell survive? For 2, 3 or 0, type 230. For none, 9.",
        )?;
        // A prompt takes only a number, so 9, which no cell can have, stands for no count at all.
        let survival = if survival == 9 { String::new() } else { survival.to_string() };
        match format!("B{birth}/S{survival}").parse() {
            Ok(rules) => return Ok(Some(rules)),
            Err(_) => {
                notice =
                    "A birth takes 1 to 8 neighbours, and survival 0 to 8. The rule is unchanged."
            }
        }
    }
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

/// Things with pictures. Each keeps its number on every page, so a script need not turn pages.
pub struct Gallery<'a, T> {
    pub title: &'a str,
    pub things: &'a [T],
    /// The columns that a card would like for its text.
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
        let (each, count) = (grid.cards_on_a_page(), self.things.len());
        let (page, pages) = (wanted / each, count.div_ceil(each));
        let indices = (0..count).skip(page * each).take(each);
        let cards: Vec<(usize, Card)> = indices.map(|index| (index + 1, card(index))).collect();

        let (mut title, mut ways_out) = (self.title.to_owned(), vec![MenuItem::new(0, "Back", "")]);
        if pages > 1 {
            title += &format!(" (page {} of {pages})", page + 1);
            ways_out.insert(
                0,
                MenuItem::new(
                    count + 1,
                    if page + 1 < pages { "Next page" } else { "First page" },
                    "",
                ),
            );
        }
        Question::choice(
            grid.page(&title, &cards, ways_out, self.look),
            count + usize::from(pages > 1),
        )
    }
}

/// The pattern library: a family, and then a pattern of it. While runs start paused the class is
/// to guess what a seed does, and so the library `hides_fates`.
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
    let (fact, about) = match hides_fate {
        true => (counted(pattern.population(), "cell"), None),
        false => (entry.fact(), Some(entry.about.to_owned())),
    };
    Card {
        title: format!("{}: {fact}", entry.title),
        about: about.into_iter().chain(entry.credit()).collect(),
        picture: Some(pattern),
    }
}
