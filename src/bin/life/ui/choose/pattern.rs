//! The pattern library: a family, and then a pattern of it.

use std::io;

use crate::seeds::catalogue::{Entry, FAMILIES};
use crate::ui::choose::{self, Gallery};
use crate::ui::terminal::Dialogue;
use crate::ui::view::Look;
use crate::ui::view::gallery::Card;

const TEXT_WIDTH: usize = 60;

pub fn pattern(
    dialogue: &mut Dialogue,
    title: &str,
    look: Look,
) -> io::Result<Option<&'static Entry>> {
    loop {
        let families = FAMILIES.iter().map(|family| (family.title, family.about, family));
        let Some(family) = choose::from_list(dialogue, title, families, "Back", "")? else {
            return Ok(None);
        };
        let gallery =
            Gallery { title: family.title, things: family.entries, text_width: TEXT_WIDTH, look };
        if let Some(entry) = gallery.choose(dialogue, card)? {
            return Ok(Some(entry));
        }
    }
}

fn card(entry: &Entry) -> Card {
    Card {
        title: format!("{}: {}", entry.title, entry.fact()),
        about: [entry.about.to_owned()].into_iter().chain(entry.credit()).collect(),
        picture: Some(entry.pattern()),
    }
}
