//! What a program printed after one answer, and how that ended.

use std::path::PathBuf;

use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::plain_text::{PlainText, with_windows_dots};
use crate::grade::sandbox::clock::Sample;
use crate::grade::sandbox::process::{IS_TERMINAL, SEES_READING};
use crate::grade::sandbox::scratch::without_folders;
use crate::marking::{self, OutputEnd, Printout, Task, Unreadable, Verdict};

/// A question is looked for in this many bytes at the end of an output.
const QUESTION_TAIL: usize = 8 << 10;

/// An exception is looked for in more, since Java lists up to 1,024 calls under it.
const EXCEPTION_TAIL: usize = 128 << 10;

/// A picture in a menu has fewer rows than this, and a board has more.
pub const SMALLEST_SIDE: usize = 10;

/// A key that `grade` chose to press, to get a program past a place where it waited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nudge {
    /// The program said "Press Enter", or the like.
    InvitedEnter,
    Enter,
    EndOfInput,
}

#[derive(Clone, Default)]
pub struct Reply {
    /// Every answer since the program started. An empty one is Enter alone.
    pub typed: Vec<String>,
    /// The first question since the program started that got Enter alone, although it asked for
    /// more.
    pub skipped_question: Option<String>,
    pub output: Vec<u8>,
    /// Curses sends only what differs from the screen. These codes draw the screen as it was.
    pub curses_screen: Option<Vec<u8>>,
    pub ending: ReplyEnd,
    pub nudges: usize,
    /// The last of them, and how much had been printed by then.
    pub last_nudge: Option<(Nudge, usize)>,
    /// That key, if the program's end was the direct reply to it, with no board in between.
    pub provocation: Option<Nudge>,
    pub samples: Vec<Sample>,
    pub scratch_root: PathBuf,
}

impl Reply {
    /// Whether the program can be given another answer.
    pub fn waits(&self) -> bool {
        matches!(self.ending, ReplyEnd::Reading | ReplyEnd::Silent)
    }

    /// Where the system does not show reading, any silence may be that.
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

    /// Whether this is a menu that plainly has some entry. One that is held back may have any.
    pub fn offers(&self, number: u8) -> bool {
        self.is_held_back() || self.last_text().entries().contains(&number)
    }

    pub fn mark(&self, task: &Task) -> Result<Verdict, Unreadable> {
        self.mark_up_to(self.output.len(), task)
    }

    /// Marks on rayon's pool, so that only one output for each processor is being read at a time.
    fn mark_up_to(&self, length: usize, task: &Task) -> Result<Verdict, Unreadable> {
        let screen = self.curses_screen.as_deref().unwrap_or_default();
        let printout = Printout {
            bytes: &[screen, &with_windows_dots(&self.output[..length])].concat(),
            end: if self.is_cut_short() { OutputEnd::CutOff } else { OutputEnd::Finished },
            is_curses: self.curses_screen.is_some(),
        };
        rayon::scope(|_| marking::mark(printout, task))
    }

    /// Whether there is any board at all, if only the seed.
    pub fn shows_a_board(&self, task: &Task) -> bool {
        match self.mark(task) {
            Ok(_) => true,
            // Any text can pass for a single board, a traceback too.
            Err(Unreadable::NoStep) => self.text().has_cells_alone(),
            Err(_) => self.text().rows() >= SMALLEST_SIDE,
        }
    }

    pub fn note_nudge(&mut self, nudge: Nudge) {
        self.nudges += 1;
        self.last_nudge = Some((nudge, self.output.len()));
    }

    pub fn last_nudge_at(&self) -> usize {
        self.last_nudge.map_or(0, |(_, at)| at)
    }

    /// Works out [`Reply::provocation`], which takes reading the boards.
    pub fn with_provocation(mut self, task: &Task) -> Reply {
        if let Some((nudge, at)) =
            self.last_nudge.filter(|_| self.has_exited() || self.ending.is_death())
        {
            let boards = |length| self.mark_up_to(length, task).map_or(0, |it| it.boards().len());
            let has_played = PlainText::of(&self.output[at..]).rows() >= SMALLEST_SIDE
                || boards(self.output.len()) > boards(at);
            self.provocation = (!has_played).then_some(nudge);
        }
        self
    }

    /// What the program had last said when it got that key.
    pub fn words_before_nudge(&self) -> Option<String> {
        self.text_between(0, self.last_nudge_at(), QUESTION_TAIL).last_sentence().map(str::to_owned)
    }

    pub fn text(&self) -> PlainText {
        PlainText::of(&self.output)
    }

    /// The end of the output, where a question would be.
    pub fn last_text(&self) -> PlainText {
        self.text_between(self.last_nudge_at(), self.output.len(), QUESTION_TAIL)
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
