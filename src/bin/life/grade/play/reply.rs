//! What a program printed after one answer, and how that ended.

use std::path::PathBuf;

use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::marker::{Marked, Marker};
use crate::grade::play::plain_text::{PlainText, SMALLEST_SIDE};
use crate::grade::sandbox::clock::Sample;
use crate::grade::sandbox::folder::without_folders;
use crate::grade::sandbox::process::{IS_TERMINAL, SEES_READING};
use crate::marking::{OutputEnd, Printout, Unreadable};

/// A question is looked for in this many bytes at the end of an output.
const QUESTION_TAIL: usize = 8 << 10;

/// An exception is looked for in more, since Java lists up to 1,024 calls under it.
const EXCEPTION_TAIL: usize = 128 << 10;

/// A key that is none of the planned answers. `grade` presses it to get a program past a place
/// where it waits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtraKey {
    /// The program said "Press Enter", or the like.
    InvitedEnter,
    Enter,
    EndOfInput,
}

#[derive(Clone, Default)]
pub struct Reply {
    /// Every answer since the program started. An empty one is Enter alone.
    pub typed: Vec<String>,
    /// The first question since the program started that asked for a value, but got only Enter.
    pub skipped_question: Option<String>,
    /// The first question that was asked again after one of the teacher's answers, and that answer.
    pub repeated_question: Option<(String, String)>,
    pub output: Vec<u8>,
    /// Curses sends only what differs from the screen. These codes draw the screen as it was.
    pub curses_screen: Option<Vec<u8>>,
    pub ending: ReplyEnd,
    /// How many extra keys were pressed during this reply.
    pub extra_keys: usize,
    /// The last of them, and how much had been printed by then.
    pub last_key: Option<(ExtraKey, usize)>,
    /// That key, if the program ended right after it, without showing another board.
    pub fatal_key: Option<ExtraKey>,
    pub samples: Vec<Sample>,
    pub scratch_root: PathBuf,
}

impl Reply {
    /// Whether the program can be given another answer.
    pub fn waits(&self) -> bool {
        matches!(self.ending, ReplyEnd::Reading | ReplyEnd::Silent)
    }

    /// Where the system does not tell us that a program is reading, any silence may mean that it is.
    pub fn may_be_reading(&self) -> bool {
        self.ending == ReplyEnd::Reading || (self.waits() && !SEES_READING)
    }

    /// Whether we stopped listening while the program was still printing.
    pub fn is_cut_short(&self) -> bool {
        matches!(self.ending, ReplyEnd::Enough | ReplyEnd::Endless)
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.ending, ReplyEnd::Exited(_))
    }

    /// On a pipe, a program in C keeps its output back until it has a few thousand bytes, or ends.
    pub fn is_held_back(&self) -> bool {
        !IS_TERMINAL && self.output.is_empty() && self.waits()
    }

    /// Whether this is a menu that plainly has this entry. If it is held back, it may have any.
    pub fn offers(&self, number: u8) -> bool {
        self.is_held_back() || self.last_text().entries().contains(&number)
    }

    /// Whether this ends in the same two lines as the menu, which are usually its question.
    pub fn ends_like(&self, menu: &Reply) -> bool {
        self.last_text().last(2) == menu.last_text().last(2)
    }

    pub fn mark(&self, marker: &Marker) -> Marked {
        self.mark_up_to(self.output.len(), marker)
    }

    fn mark_up_to(&self, length: usize, marker: &Marker) -> Marked {
        let screen = self.curses_screen.as_deref().unwrap_or_default();
        marker.mark(Printout {
            bytes: &[screen, &self.output[..length]].concat(),
            end: if self.is_cut_short() { OutputEnd::CutOff } else { OutputEnd::Finished },
            is_curses: self.curses_screen.is_some(),
        })
    }

    /// Whether there is any board at all, if only the seed.
    pub fn shows_a_board(&self, marker: &Marker) -> bool {
        match self.mark(marker) {
            Ok(_) => true,
            // Any text can be taken for a single board, even a traceback.
            Err(cause) if matches!(*cause, Unreadable::NoStep) => self.text().may_have_a_board(),
            Err(_) => self.text().rows() >= SMALLEST_SIDE,
        }
    }

    pub fn note_key(&mut self, key: ExtraKey) {
        self.extra_keys += 1;
        self.last_key = Some((key, self.output.len()));
    }

    pub fn last_key_at(&self) -> usize {
        self.last_key.map_or(0, |(_, at)| at)
    }

    /// Works out [`Reply::fatal_key`], which takes reading the boards.
    pub fn with_fatal_key(mut self, marker: &Marker) -> Reply {
        if let Some((key, at)) =
            self.last_key.filter(|_| self.has_exited() || self.ending.is_death())
        {
            let boards = |length| self.mark_up_to(length, marker).map_or(0, |it| it.boards().len());
            let has_played = PlainText::of(&self.output[at..]).rows() >= SMALLEST_SIDE
                || boards(self.output.len()) > boards(at);
            self.fatal_key = (!has_played).then_some(key);
        }
        self
    }

    /// What the program had last said when it got that key.
    pub fn words_before_key(&self) -> Option<String> {
        self.text_between(0, self.last_key_at(), QUESTION_TAIL).last_sentence().map(str::to_owned)
    }

    /// Whether the program had asked for anything when it got that key. A line that has no end is
    /// a prompt, whatever it says.
    pub fn had_asked(&self) -> bool {
        let end = self.last_key.map_or(self.output.len(), |(_, end)| end);
        let text = self.text_between(0, end, QUESTION_TAIL);
        let is_a_prompt = text.last_sentence().is_some() && !self.output[..end].ends_with(b"\n");
        is_a_prompt || text.request().is_some()
    }

    pub fn text(&self) -> PlainText {
        PlainText::of(&self.output)
    }

    /// The end of the output, where a question would be.
    pub fn last_text(&self) -> PlainText {
        self.text_between(self.last_key_at(), self.output.len(), QUESTION_TAIL)
    }

    /// The end of the output, where an error would be.
    pub fn last_lines(&self) -> Vec<String> {
        self.text_between(0, self.output.len(), EXCEPTION_TAIL).lines
    }

    fn text_between(&self, start: usize, end: usize, most: usize) -> PlainText {
        let mut text = PlainText::of(&self.output[start.max(end.saturating_sub(most))..end]);
        text.lines.iter_mut().for_each(|line| *line = without_folders(line, &self.scratch_root));
        text
    }
}
