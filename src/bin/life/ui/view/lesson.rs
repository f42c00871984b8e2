//! The screen of a lesson. From the top: the question, the board, the answer and a status line.

use life::Size;

use super::snapshot::Message;
use super::{centred_vertically, widest};
use crate::lesson_file::Paragraph;
use crate::text::{Line, Tone, excerpt, indented, paragraph};

/// A lesson needs a window of at least this size.
pub const SMALLEST: Size = Size::new(60, 14);

/// Longer lines of text are hard to follow from the back of a room.
const WIDEST_TEXT: usize = 100;

/// White on dark blue, which stands out on both dark and light terminals.
const BANNER: Tone = Tone::Written { ink: 231, paper: 25 };

/// The text of one scene, wrapped for a window.
pub struct SceneLayout {
    question: Vec<Line>,
    answer: Vec<Line>,
    /// The lines of the answer that are shown at a time. A longer answer has several pages.
    page_height: usize,
    pub window: Size,
}

impl SceneLayout {
    pub fn new(question: &str, answer: &[Paragraph], has_board: bool, window: Size) -> SceneLayout {
        let question = banner(question, window);
        let answer = wrapped(answer, window);
        let free = window.height.saturating_sub(question.len() + 1);
        // The board always keeps two thirds of the room.
        let most = if has_board { free / 3 } else { free };
        let page_height = answer.len().min(most).max(1);
        SceneLayout { question, answer, page_height, window }
    }

    pub fn pages(&self) -> usize {
        self.answer.len().div_ceil(self.page_height).max(1)
    }

    /// The line of the screen at which the board begins.
    pub fn board_top(&self) -> usize {
        self.question.len()
    }

    /// The room for the board when it has all the space between the question and the status line.
    pub fn board_without_answer(&self) -> Size {
        Size::new(self.window.width, self.window.height.saturating_sub(self.board_top() + 1))
    }

    /// The room that the answer leaves for the board.
    pub fn board_with_answer(&self) -> Size {
        let whole = self.board_without_answer();
        let taken = if self.answer.is_empty() { 0 } else { self.page_height + 2 * self.padding() };
        Size::new(whole.width, whole.height.saturating_sub(taken))
    }

    /// A tall window can spare a blank line above and below the answer.
    fn padding(&self) -> usize {
        usize::from(self.window.height >= 30)
    }

    /// One page of the answer, counted from 0.
    pub fn answer_page(&self, page: usize) -> Vec<Line> {
        let page = self.answer.chunks(self.page_height).nth(page).unwrap_or_default();
        let left = self.window.width.saturating_sub(widest(&self.answer)) / 2;
        indented(page.to_vec(), left)
    }

    /// A scene with a board. The page of the answer is `None` while the answer is hidden.
    pub fn with_board(&self, board: Vec<Line>, page: Option<usize>, status: Line) -> Vec<Line> {
        let mut body = board;
        if let Some(page) = page {
            body.resize(self.board_with_answer().height, Line::default());
            body.resize(body.len() + self.padding(), Line::default());
            body.extend(self.answer_page(page));
        }
        self.screen(body, status)
    }

    /// A scene with no board, or a page about the rules. Its lines go in the middle of the window.
    pub fn with_text(&self, text: Vec<Line>, status: Line) -> Vec<Line> {
        let height = if self.pages() > 1 { self.page_height } else { text.len() };
        self.screen(centred_vertically(text, height, self.board_without_answer()), status)
    }

    fn screen(&self, mut body: Vec<Line>, status: Line) -> Vec<Line> {
        body.resize(self.board_without_answer().height, Line::default());
        let mut lines = self.question.clone();
        lines.extend(body);
        lines.push(status);
        lines
    }
}

/// Indents a block of lines, so that it is in the middle of the window.
pub fn centred(lines: Vec<Line>, window: Size) -> Vec<Line> {
    let left = window.width.saturating_sub(widest(&lines)) / 2;
    indented(lines, left)
}

/// The question, centred on a coloured band. If it needs more than a quarter of the window, it is
/// cut short and ends in dots.
fn banner(question: &str, window: Size) -> Vec<Line> {
    let room = Size::new(window.width.saturating_sub(2), (window.height / 4).max(1));
    let mut lines = Vec::new();
    for text in excerpt(question, room, BANNER) {
        let spare = window.width.saturating_sub(text.width());
        let mut line = Line::new(&" ".repeat(spare / 2), BANNER);
        line.append(text);
        line.push(&" ".repeat(spare - spare / 2), BANNER);
        lines.push(line);
    }
    lines
}

fn wrapped(answer: &[Paragraph], window: Size) -> Vec<Line> {
    let width = window.width.saturating_sub(2).min(WIDEST_TEXT);
    let mut lines = Vec::new();
    for Paragraph { prefix, text } in answer {
        // However deeply a line is indented, half of the width is left for its text.
        let prefix = Line::plain(prefix).cut_to(width / 2);
        let indent = prefix.width();
        let mut rest = paragraph(text, width - indent, Tone::Strong).into_iter();
        lines.push(Line::from_iter([prefix, rest.next().unwrap_or_default()]));
        lines.extend(indented(rest.collect(), indent));
    }
    lines
}

/// The last line: the place in the lesson, and then a message or else the keys. `keys` has the most
/// important first, and those that do not fit are left out.
pub fn status_line(place: &str, message: Option<Message>, keys: &[&str], window: Size) -> Line {
    let mut line = Line::plain(&format!(" {place}   "));
    if let Some(Message { text, tone }) = message {
        let room = Size::new(window.width.saturating_sub(line.width() + 1), 1);
        line.append(Line::from_iter(excerpt(&text, room, tone)));
        return line;
    }
    let mut hints = String::new();
    for key in keys {
        if line.width() + hints.len() + key.len() + 3 < window.width {
            hints += &format!("   {key}");
        }
    }
    let spare = window.width.saturating_sub(line.width() + 1);
    line.and(&format!("{hints:>spare$}"), Tone::Faint)
}
