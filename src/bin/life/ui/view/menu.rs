//! Pages of text: a numbered list to choose from, and the list of keys that `?` shows.

use life::Size;

use super::{centred_vertically, margin, text_width, widest};
use crate::text::{Line, Tone, indented, paragraph};

pub struct MenuItem {
    number: usize,
    name: String,
    about: String,
    /// The tone of its number. A change of tone begins a new group.
    tone: Tone,
}

impl MenuItem {
    pub fn new(number: usize, name: &str, about: &str) -> MenuItem {
        MenuItem { number, name: name.to_owned(), about: about.to_owned(), tone: Tone::Strong }
    }

    pub fn in_tone(self, tone: Tone) -> MenuItem {
        MenuItem { tone, ..self }
    }
}

/// A numbered list, with room below for the prompt. `notice` says why the last choice was refused.
pub fn page(title: &str, entries: &[MenuItem], notice: &str, window: Size) -> Vec<Line> {
    let notice = paragraph(notice, text_width(window), Tone::Warning);
    let fits = entries.len() + notice.len() + 2 <= window.height;
    let width = if window == super::ENDLESS { window.width } else { text_width(window) };
    let mut body =
        if fits { one_to_a_line(entries, width) } else { several_to_a_line(entries, width) };
    // Groups are set apart if that leaves room for the title, the prompt and a refusal.
    let second_group = entries.windows(2).position(|pair| pair[0].tone != pair[1].tone);
    let has_room = window != super::ENDLESS && entries.len() + notice.len() + 6 <= window.height;
    if let Some(last_of_first) = second_group.filter(|_| has_room) {
        body.insert(last_of_first + 1, Line::default());
    }
    body.push(Line::default());
    body.extend(notice);
    titled(title, body, window)
}

/// A title over some lines, in the middle of the window, with room for a prompt below.
pub fn titled(title: &str, body: Vec<Line>, window: Size) -> Vec<Line> {
    let lines: Vec<Line> =
        [Line::new(title, Tone::Strong), Line::default()].into_iter().chain(body).collect();
    let height = lines.len() + 2;
    let left = margin(window).min(window.width.saturating_sub(widest(&lines)) / 2);
    centred_vertically(indented(lines, left), height, window)
}

pub(super) fn one_to_a_line(entries: &[MenuItem], width: usize) -> Vec<Line> {
    let longest =
        |length: fn(&MenuItem) -> usize| entries.iter().map(length).max().unwrap_or_default();
    let digits = longest(|entry| entry.number.to_string().len()).max(2);
    let name_width = longest(|entry| if entry.about.is_empty() { 0 } else { entry.name.len() });
    let about_fits =
        digits + name_width + longest(|entry| entry.about.chars().count()) + 4 <= width;
    let line = |MenuItem { number, name, about, tone }: &MenuItem| {
        let line = Line::new(&format!("{number:>digits$}  "), *tone);
        let name_tone = if *tone == Tone::Strong { Tone::Plain } else { *tone };
        if about_fits && !about.is_empty() {
            line.and(&format!("{name:name_width$}  "), name_tone).and(about, Tone::Faint)
        } else {
            line.and(name, name_tone)
        }
    };
    entries.iter().map(line).collect()
}

pub(super) fn several_to_a_line(entries: &[MenuItem], width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for MenuItem { number, name, tone, .. } in entries {
        let entry = Line::new(&format!("{number} "), *tone).and(name, Tone::Plain);
        match lines.last_mut().filter(|line| line.width() + 2 + entry.width() <= width) {
            Some(line) => {
                line.push("  ", Tone::Plain);
                line.append(entry);
            }
            None => lines.push(entry),
        }
    }
    lines
}

/// The name of some keys, and what they do.
pub type Keys = &'static [(&'static str, &'static str)];

/// Lists groups of keys, with a blank line after each. The last group must be the view keys.
pub fn keys_page(groups: &[Keys], view_can_move: bool, window: Size) -> Vec<Line> {
    let names = groups.iter().copied().flatten().map(|(name, _)| name.len());
    let width = names.max().unwrap_or_default() + 2;
    let mut body = Vec::new();
    for &group in groups {
        for (name, action) in group {
            body.push(Line::new(&format!("{name:width$}"), Tone::Strong).and(action, Tone::Plain));
        }
        body.push(Line::default());
    }
    if !view_can_move {
        let note = "This board is always shown whole, so its view does not move.";
        body.insert(body.len().saturating_sub(1), Line::new(note, Tone::Faint));
    }
    body.push(Line::new("Any key goes back.", Tone::Faint));
    titled("Keys", body, window)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::view::as_text;

    #[test]
    fn every_entry_stays_in_a_narrow_or_low_window() {
        let entries = [
            MenuItem::new(1, "Glider", "it walks"),
            MenuItem::new(10, "Pulsar", "it beats"),
            MenuItem::new(0, "Quit", ""),
        ];
        let shown = |width, height| as_text(&page("Life", &entries, "", Size { width, height }));
        assert_eq!(
            shown(80, 8),
            "\nLife\n\n 1  Glider  it walks\n10  Pulsar  it beats\n 0  Quit\n"
        );
        assert_eq!(shown(19, 8), "\nLife\n\n 1  Glider\n10  Pulsar\n 0  Quit\n");
        assert_eq!(shown(20, 4), "\nLife\n\n1 Glider  10 Pulsar\n0 Quit\n");
    }
}
