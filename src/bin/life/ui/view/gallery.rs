//! A numbered list with a picture for each entry, in pages that fit the window.

use life::{Board, Size};

use super::menu::{self, MenuItem};
use super::picture::{Look, Painter, Purpose, Scale, State, Viewport};
use super::{ENDLESS, centred_vertically, margin, text_width};
use crate::text::{Line, Tone, excerpt, indented, side_by_side};

/// The lines that are not cards: the title, the navigation, the prompt and two blank lines.
const OTHER_LINES: usize = 5;

/// Scripts may turn pages, so the length of a piped page must not change.
const ENTRIES_ON_A_PIPED_PAGE: usize = 15;

/// The columns between a picture and its caption.
const GAP: usize = 2;

/// The columns between two cards. A vertical line there shows which picture a caption is for.
const DIVIDER_WIDTH: usize = 3;

/// The characters for a card's picture. The wide one holds a pulsar or a gun in half blocks.
const SMALL_PICTURE: Size = Size::new(18, 4);
const WIDE_PICTURE: Size = Size::new(36, 7);

#[derive(Clone, Default)]
pub struct Card {
    pub title: String,
    /// A paragraph each.
    pub about: Vec<String>,
    pub picture: Option<Board>,
}

/// How many cards fit in a window, and how large each is.
pub struct CardGrid {
    window: Size,
    picture: Size,
    text_width: usize,
    across: usize,
    down: usize,
}

impl CardGrid {
    /// `wanted_width` is the preferred width of a card's text.
    pub fn new(wanted_width: usize, look: Look, window: Size) -> CardGrid {
        let picture = match window {
            ENDLESS => SMALL_PICTURE,
            _ if look.is_solid() && window.holds(Size::new(80, 20)) => WIDE_PICTURE,
            _ if window.holds(Size::new(120, 45)) => WIDE_PICTURE,
            _ => SMALL_PICTURE,
        };
        let text_width = wanted_width.min(window.width.saturating_sub(picture.width + GAP)).max(1);
        if window == ENDLESS {
            return CardGrid {
                window,
                picture,
                text_width,
                across: 1,
                down: ENTRIES_ON_A_PIPED_PAGE,
            };
        }
        let card_width = picture.width + GAP + text_width;
        let across = (window.width + DIVIDER_WIDTH) / (card_width + DIVIDER_WIDTH);
        let down = (window.height + 1).saturating_sub(OTHER_LINES) / (picture.height + 1);
        CardGrid { window, picture, text_width, across: across.max(1), down: down.max(1) }
    }

    pub fn cards_on_a_page(&self) -> usize {
        self.across * self.down
    }

    /// `cards` come with their numbers, and `navigation` goes under them.
    pub fn page(
        &self,
        title: &str,
        cards: &[(usize, Card)],
        navigation: Vec<MenuItem>,
        look: Look,
    ) -> Vec<Line> {
        let window = self.window;
        if window == ENDLESS && cards.iter().all(|(_, card)| card.about.is_empty()) {
            let names = cards.iter().map(|(number, card)| MenuItem::new(*number, &card.title, ""));
            return menu::page(title, &names.chain(navigation).collect::<Vec<_>>(), "", window);
        }
        let column_width = self.picture.width + GAP + self.text_width + DIVIDER_WIDTH;
        let columns = cards.chunks(cards.len().div_ceil(self.across).max(1));
        let width = columns.len() * column_width - DIVIDER_WIDTH;
        let mut body = Vec::new();
        for (column, index) in columns.zip(0..) {
            if index > 0 {
                let bar = Line::new(look.font.upright_line(), Tone::Faint);
                let divider = vec![bar; body.len() - 1];
                body = side_by_side(body, index * column_width - 2, divider);
            }
            let lines = column.iter().flat_map(|(number, card)| self.card(*number, card, look));
            body = side_by_side(body, index * column_width, lines.collect());
        }
        let left = if window == ENDLESS {
            0
        } else {
            margin(window).min(window.width.saturating_sub(width) / 2)
        };
        let navigation = menu::several_to_a_line(&navigation, text_width(window));
        let title = vec![Line::new(title, Tone::Strong), Line::default()];
        let lines = indented([title, body, navigation].concat(), left);
        let height = lines.len() + 2;
        centred_vertically(lines, height, window)
    }

    fn card(&self, number: usize, card: &Card, look: Look) -> Vec<Line> {
        let room = |lines_used: usize| Size::new(self.text_width, self.picture.height - lines_used);
        let mut text = excerpt(&format!("{number}  {}", card.title), room(1), Tone::Strong);
        for about in &card.about {
            if text.len() < self.picture.height {
                text.extend(excerpt(about, room(text.len()), Tone::Plain));
            }
        }
        let picture = card.picture.as_ref().map(|board| self.thumbnail(board, look));
        let mut lines = side_by_side(picture.unwrap_or_default(), self.picture.width + GAP, text);
        lines.resize(self.picture.height + 1, Line::default());
        lines
    }

    /// Small patterns share one scale, so that their sizes can be compared.
    fn thumbnail(&self, board: &Board, look: Look) -> Vec<Line> {
        let look = look.for_picture(self.window);
        let mut scales = Scale::all(look, Purpose::Watching);
        scales.retain(|scale| scale.density() >= Scale::usual(look).density());
        let Some(mut viewport) = Viewport::whole(board.area(), &scales, self.picture) else {
            return Vec::new();
        };
        // The picture should reach its caption. So it is padded with dead cells, or moved to the
        // right if dead cells would be invisible.
        let shows_dead_cells = look.has_colour || viewport.scale.label_width() > 0;
        let mut left = 0;
        match self.window {
            ENDLESS => {}
            _ if shows_dead_cells => {
                viewport = Viewport::around(viewport.centre(), viewport.scale, self.picture)
            }
            _ => left = self.picture.width - viewport.size().width,
        }
        let painter = Painter::new(viewport, look);
        indented(painter.lines(board.live_cells(), |cell| State::of(board[cell]).into()), left)
    }
}
