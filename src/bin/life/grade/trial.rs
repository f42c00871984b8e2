//! A trial is one fresh start of a program, to ask it one thing. Answers that were typed ahead would
//! go to the wrong question once one is refused, so each is typed when the program waits for it.

use std::io;
use std::time::Duration;

use life::Run;
use tempfile::TempDir;

use super::Brief;
use super::build::Built;
use super::conversation::{Conversation, Limits};
use super::preset::Preset;
use super::process::{Exit, IS_TERMINAL};
use super::reply::{Reply, ReplyEnd};
use super::scratch::Scratch;
use super::slots::Taken;
use crate::marking::{Unreadable, Verdict};

/// The limits for a reply that is a whole run, and for any other.
const RUN_TIME: Duration = Duration::from_secs(240);
const RUN_BYTES: usize = 2 << 20;
const GLIMPSE_TIME: Duration = Duration::from_secs(30);
const GLIMPSE_BYTES: usize = 256 << 10;

/// A picture in a menu has fewer rows than this, and a board has more.
pub const SMALLEST_SIDE: usize = 10;

/// A run that reaches this generation has shown that it does not stop at the limit.
pub const PAST_THE_LIMIT: u64 = Run::LIMIT + 4;

/// All that is needed to start one program, again and again.
#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub built: &'a Built,
    pub brief: &'a Brief,
    pub scratch: &'a Scratch,
    pub patience: Duration,
}

/// The fields are dropped in this order, so the process ends before its folder is removed.
pub struct Trial<'a> {
    pub conversation: Conversation<'a>,
    /// What the program printed before its first question.
    pub menu: Reply,
    trials: Trials<'a>,
    _folder: TempDir,
    _memory: Taken<'a>,
}

/// What an entry of the menu turned out to be.
pub enum MenuEntry {
    Preset(Box<Preset>),
    /// It showed many boards, but they could not be read.
    Unreadable(Unreadable),
    /// It exits, or asks for more.
    Other(Reply),
}

impl<'a> Trials<'a> {
    fn launch(self) -> io::Result<Trial<'a>> {
        let _memory = self.scratch.memory.take(self.built.weight);
        let folder = self.scratch.folder_with(&self.built.files)?;
        let conversation =
            Conversation::start(self.scratch, &self.built.command, folder.path(), self.patience)?;
        Ok(Trial { conversation, menu: Reply::default(), trials: self, _folder: folder, _memory })
    }

    /// Starts the program, and waits for its menu.
    pub fn start(self) -> io::Result<Trial<'a>> {
        let mut trial = self.launch()?;
        trial.menu = trial.conversation.reply(Limits { has_asked: shows_a_menu, ..GLIMPSE });
        Ok(trial)
    }

    /// Starts the program, and types the file of `--input`.
    pub fn type_file(self, content: &[u8]) -> io::Result<Reply> {
        let is_enough = |reply: &Reply| {
            let verdict = reply.mark(&self.brief.task);
            verdict.is_ok_and(|verdict| verdict.boards().len() as u64 > PAST_THE_LIMIT)
        };
        let limits = Limits { time: RUN_TIME, bytes: RUN_BYTES, is_enough: &is_enough, ..GLIMPSE };
        Ok(self.launch()?.conversation.type_file(content, limits))
    }

    /// Chooses an entry of the menu, and if it plays a run, answers `2` after it.
    pub fn try_entry(self, number: u8) -> io::Result<MenuEntry> {
        let number = number.to_string();
        let mut trial = self.start()?;
        let reply = trial.play(&number, PAST_THE_LIMIT);
        let verdict = match reply.mark(&self.brief.task) {
            Ok(verdict) => verdict,
            Err(
                Unreadable::NoBoards
                | Unreadable::NoStep
                | Unreadable::NoEvidence
                | Unreadable::TooThin(_),
            ) => {
                return Ok(MenuEntry::Other(reply));
            }
            Err(cause) if reply.pauses == 0 && trial.shows_boards(&reply) => {
                return Ok(MenuEntry::Unreadable(cause));
            }
            Err(_) => return Ok(MenuEntry::Other(reply)),
        };
        let is_at_menu = reply.last_lines(2) == trial.menu.last_lines(2);
        let asks_to_replay = reply.waits() && reply.asks_for_a_number() && !is_at_menu;
        let mut preset = Preset { number, reply, verdict, asks_to_replay, after_two: None };
        if preset.is_finished() && preset.reply.waits() {
            preset.after_two = Some(trial.say_no(&preset.reply));
        }
        Ok(MenuEntry::Preset(Box::new(preset)))
    }
}

const GLIMPSE: Limits =
    Limits { time: GLIMPSE_TIME, bytes: GLIMPSE_BYTES, is_enough: &|_| false, has_asked: |_| true };

impl Trial<'_> {
    /// On a pipe, a program in C keeps its output back until it has a few thousand bytes, or ends.
    pub fn holds_back_output(&self) -> bool {
        !IS_TERMINAL && self.menu.output.is_empty() && self.menu.waits()
    }

    /// Chooses a preset, and watches the run until it stops or reaches a generation.
    pub fn play(&mut self, number: &str, last_generation: u64) -> Reply {
        let task = &self.trials.brief.task;
        let is_enough = |reply: &Reply| {
            reply.mark(task).is_ok_and(|verdict| verdict.last_generation() >= last_generation)
        };
        self.play_until(number, &is_enough)
    }

    pub fn play_until(&mut self, number: &str, is_enough: &dyn Fn(&Reply) -> bool) -> Reply {
        let has_asked = |reply: &Reply| {
            reply.asks_for_a_number() || reply.last_lines(2).iter().any(|line| line.contains('?'))
        };
        let limits = Limits { time: RUN_TIME, bytes: RUN_BYTES, is_enough, has_asked };
        if !self.holds_back_output() {
            return self.conversation.answer(number, limits);
        }
        // The end of the run is seen only if `2` then ends the program.
        self.conversation.type_line(number);
        let mut reply = self.conversation.answer("2", limits);
        if reply.waits() {
            reply.ending = ReplyEnd::Enough;
        }
        reply
    }

    /// Types an answer that should start no run. If it does, the reply ends as [`ReplyEnd::Enough`].
    pub fn answer(&mut self, line: &str) -> Reply {
        self.answer_until(line, |_| true)
    }

    /// Answers `1` after a run, which should give the menu again.
    pub fn say_yes(&mut self) -> Reply {
        self.answer_until("1", |reply| shows_a_menu(reply) || !reply.asks_for_enter())
    }

    /// Answers `2` after a run. If the question offered that, a last pause gets its Enter.
    pub fn say_no(&mut self, question: &Reply) -> Reply {
        let offers_two = question.last_words().iter().any(|line| line.contains('2'));
        let mut reply = self.answer_until("2", if offers_two { shows_a_menu } else { |_| true });
        if reply.pauses > 0 && reply.ending != ReplyEnd::Exited(Exit::Status(0)) {
            reply.ending = ReplyEnd::Reading;
        }
        reply
    }

    fn answer_until(&mut self, line: &str, has_asked: fn(&Reply) -> bool) -> Reply {
        let (task, menu_rows) = (&self.trials.brief.task, self.menu.text().rows());
        let is_a_run = |reply: &Reply| {
            has_boards(reply, menu_rows) || reply.mark(task).is_ok_and(|run| moves(&run))
        };
        let mut reply =
            self.conversation.answer(line, Limits { is_enough: &is_a_run, has_asked, ..GLIMPSE });
        if reply.waits() && is_a_run(&reply) {
            reply.ending = ReplyEnd::Enough;
        }
        reply
    }

    fn shows_boards(&self, reply: &Reply) -> bool {
        has_boards(reply, self.menu.text().rows())
    }
}

/// The last board of a run may still be on the screen, so only boards that change show a new one.
fn moves(run: &Verdict) -> bool {
    let changes = run.boards().windows(2).filter(|pair| pair[0] != pair[1]).count();
    changes > 1 && run.size().height >= SMALLEST_SIDE
}

fn shows_a_menu(reply: &Reply) -> bool {
    !reply.text().numbers().is_empty()
}

/// A menu may have pictures and rules of its own, and a refusal may show it once for each letter.
fn has_boards(reply: &Reply, menu_rows: usize) -> bool {
    let text = reply.text();
    text.rows() > 5 * menu_rows + 50 && 2 * text.rows() > text.lines.len()
}
