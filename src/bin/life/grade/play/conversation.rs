//! Typing one answer at a time, and listening until the program is done with it.

use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;
use std::{io, thread};

use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::plain_text::PlainText;
use crate::grade::play::progress::Progress;
use crate::grade::play::reply::{ExtraKey, Reply};
use crate::grade::sandbox::clock::{OwnTime, Sample};
use crate::grade::sandbox::folder::RunFolder;
use crate::grade::sandbox::process::{IS_TERMINAL, KeyWait, Launch, SEES_READING, WINDOW};
use crate::grade::sandbox::{Running, Sandbox};

/// We look at a program after each tick. The ticks grow longer while little happens.
const SHORTEST_TICK: Duration = Duration::from_millis(2);
const LONGEST_TICK: Duration = Duration::from_millis(100);
const TIMED_TICK: Duration = Duration::from_millis(5);

/// A program that prints this much in one tick may be blocked until we read it.
const FLOOD: usize = 4000;

/// Curses starts by switching to the terminal's second screen.
const CURSES_STARTS: &[u8] = b"\x1b[?1049h";

/// Curses sends only the cells that change, so its limit on output is lower.
const MOST_CURSES_BYTES: usize = 256 << 10;

/// A silence of this length ends a reply. Where we can see that a program is reading, we answer
/// at once, so there only a program that hangs takes this long.
pub const PATIENCE: Duration = Duration::from_secs(if SEES_READING { 10 } else { 3 });

/// If a program reads without having asked anything, we wait this long before we answer. It may be
/// playing a run on another thread.
const AFTER_NO_QUESTION: Duration = Duration::from_millis(1500);

/// A reply is cut off after this long.
const LONGEST_REPLY: Duration = Duration::from_secs(240);

/// A program that wants Enter for every generation gets enough of them for a whole run.
const MOST_PAUSES: usize = 110;

/// A prompt takes fewer bytes than this, and most boards more.
const SMALLEST_BOARD: usize = 200;

/// What to listen for.
#[derive(Clone, Copy)]
pub struct Listening<'a> {
    /// How far a reply has got, usually in generations. It is cut off when this reaches `goal`.
    pub progress: &'a dyn Fn(&Reply) -> usize,
    pub goal: usize,
    pub most_bytes: usize,
    /// Whether a reply ends in the question that we expect. If not, we take it for a pause.
    pub has_asked: fn(&Reply) -> bool,
}

impl Listening<'_> {
    /// For a reply that should be short.
    pub const BRIEFLY: Listening<'static> =
        Listening { progress: &|_| 0, goal: 1, most_bytes: 256 << 10, has_asked: |_| true };
}

pub struct Conversation<'a> {
    running: Running<'a>,
    scratch_root: PathBuf,
    patience: Duration,
    typed: Vec<String>,
    /// The first question that asked for a value, but got only Enter.
    skipped_question: Option<String>,
    has_printed: bool,
    /// What the terminal shows, if the program uses curses.
    screen: Option<vt100::Parser>,
    clock: OwnTime,
    progress: Progress,
    /// Whether to record when each part of the output arrives. That needs shorter ticks.
    pub is_timed: bool,
}

impl<'a> Conversation<'a> {
    pub fn start(
        sandbox: &'a Sandbox,
        launch: &Launch,
        folder: &RunFolder,
        patience: Duration,
    ) -> io::Result<Conversation<'a>> {
        Ok(Conversation {
            running: sandbox.start(launch, folder)?,
            scratch_root: sandbox.scratch.root.clone(),
            patience,
            typed: Vec::new(),
            skipped_question: None,
            has_printed: false,
            screen: None,
            clock: OwnTime::start(Duration::ZERO),
            progress: Progress::default(),
            is_timed: false,
        })
    }

    pub fn takes_single_keys(&self) -> bool {
        self.running.process.takes_single_keys()
    }

    /// Returns what the program prints before it wants an answer.
    pub fn opening(&mut self, listening: Listening) -> Reply {
        let mut reply = self.new_reply();
        self.listen(&mut reply, listening, &|reply| is_question(reply, listening));
        self.pass_pauses(reply, listening)
    }

    /// Types a line, and returns the reply to it.
    pub fn answer(&mut self, line: &str, listening: Listening) -> Reply {
        let mut reply = self.new_reply();
        self.type_line(line, &mut reply, listening, &|reply| is_question(reply, listening));
        self.pass_pauses(reply, listening)
    }

    /// Types a line at once, whether or not the program waits for it.
    pub fn type_ahead(&mut self, line: &str) {
        self.typed.push(line.to_owned());
        self.running.process.type_keys(line);
        self.running.process.press_enter();
    }

    /// Types each line when the program waits for it, and returns all that was printed. If the
    /// program wants more input before it has shown a step, it gets an end of file.
    pub fn answer_all(&mut self, lines: &[String], listening: Listening) -> Reply {
        let mut reply = self.new_reply();
        let mut lines = lines.iter();
        self.listen(&mut reply, listening, &|_| true);
        while reply.waits()
            && let Some(line) = lines.next()
        {
            self.progress.note_answer(self.clock.total);
            if reply.ending == ReplyEnd::Reading {
                let asked = reply.last_text().request();
                let start = reply.output.len();
                self.type_line(line, &mut reply, listening, &|_| true);
                let asks = PlainText::of(&reply.output[start..]).request();
                if asks == asked && reply.repeated_question.is_none() {
                    reply.repeated_question = asked.map(|question| (question, line.clone()));
                }
            } else {
                // The system does not show that this program waits, so it gets all the rest now.
                [line].into_iter().chain(&mut lines).for_each(|line| self.type_ahead(line));
                self.listen(&mut reply, listening, &|_| true);
            }
        }
        let mut reply = self.pass_pauses(reply, listening);
        let has_no_step = |reply: &Reply| (listening.progress)(reply) == 0;
        while reply.may_be_reading()
            && is_worth_another_key(&reply)
            && reply.extra_keys < MOST_PAUSES
            && has_no_step(&reply)
        {
            reply.note_key(ExtraKey::EndOfInput);
            self.running.process.end_input();
            self.listen(&mut reply, listening, &|_| true);
            reply = self.pass_pauses(reply, listening);
        }
        reply
    }

    fn new_reply(&mut self) -> Reply {
        self.clock = OwnTime::start(self.clock.worked);
        self.progress = Progress::default();
        Reply {
            samples: vec![Sample::default()],
            scratch_root: self.scratch_root.clone(),
            curses_screen: self.screen.as_ref().map(|it| it.screen().contents_formatted().into()),
            ..Reply::default()
        }
    }

    /// Presses Enter wherever the program only pauses.
    fn pass_pauses(&mut self, mut reply: Reply, listening: Listening) -> Reply {
        loop {
            let is_invited = reply.waits() && reply.last_text().asks_for_enter();
            let is_due = || IS_TERMINAL && reply.may_be_reading() && !(listening.has_asked)(&reply);
            if !(is_invited || is_due()) || !is_worth_another_key(&reply) {
                break;
            }
            if reply.extra_keys >= MOST_PAUSES {
                reply.ending = ReplyEnd::Enough;
                break;
            }
            if !is_invited && reply.text().rows() == 0 && self.skipped_question.is_none() {
                self.skipped_question = reply.last_text().question();
            }
            reply.note_key(if is_invited { ExtraKey::InvitedEnter } else { ExtraKey::Enter });
            let is_answerable =
                |reply: &Reply| reply.extra_keys > 2 || is_question(reply, listening);
            self.type_line("", &mut reply, listening, &is_answerable);
        }
        Reply {
            typed: self.typed.clone(),
            skipped_question: self.skipped_question.clone(),
            ..reply
        }
    }

    fn type_line(
        &mut self,
        line: &str,
        reply: &mut Reply,
        listening: Listening,
        is_answerable: &dyn Fn(&Reply) -> bool,
    ) {
        self.typed.push(line.to_owned());
        let takes_single_keys = self.takes_single_keys();
        self.running.process.type_keys(line);
        if takes_single_keys && !line.is_empty() {
            // If the program acts on the key alone, a person would not press Enter.
            let start = reply.output.len();
            let only_echoes = |reply: &Reply| {
                line.contains(PlainText::of(&reply.output[start..]).lines.concat().trim())
            };
            self.listen(reply, listening, &|reply| only_echoes(reply) || is_answerable(reply));
            if !reply.waits() || !only_echoes(reply) {
                return;
            }
        }
        // The echo is off, so we add the line end that a person would see after the prompt.
        if !takes_single_keys && reply.output.last().is_some_and(|&byte| byte != b'\n') {
            reply.output.extend(b"\r\n");
        }
        self.running.process.press_enter();
        self.listen(reply, listening, is_answerable);
    }

    /// Adds to a reply until the program waits, ends, or reaches a limit. If it is reading, we stop
    /// listening at once when the reply `is_answerable`, and otherwise only after a while.
    fn listen(
        &mut self,
        reply: &mut Reply,
        listening: Listening,
        is_answerable: &dyn Fn(&Reply) -> bool,
    ) {
        let mut silent = Duration::ZERO;
        let mut reading = Duration::ZERO;
        let mut tick = SHORTEST_TICK;
        // If the reply is marked while we are still listening, it has to count as cut off.
        reply.ending = ReplyEnd::Endless;
        reply.ending = loop {
            thread::sleep(if self.is_timed { tick.min(TIMED_TICK) } else { tick });
            // We look at the process before we read its output, so that no output can be missed.
            let (exit, load) = self.running.check();
            let keyboard = self.running.process.keyboard();
            let printed = self.receive(&mut reply.output);
            let lap = self.clock.lap(load);
            tick = if printed >= FLOOD { SHORTEST_TICK } else { LONGEST_TICK.min(2 * tick) };
            if self.is_timed {
                reply.samples.push(self.clock.sample(reply.output.len(), load.is_some()));
            }
            if printed > 0 {
                silent = Duration::ZERO;
                reading = Duration::ZERO;
                // If the program has ended, we read the rest of its output, to see how it ended.
                match self.cut_off(reply, listening) {
                    Some(ending) if exit.is_none() || ending == ReplyEnd::Endless => break ending,
                    _ => continue,
                }
            }
            if let Some(exit) = exit {
                break ReplyEnd::of(exit, &reply.last_lines());
            }

            // Silent work counts double, since it takes a processor from the whole class.
            silent += if load.is_none_or(|load| !load.is_busy) { lap } else { 2 * lap };
            let was_reading = !reading.is_zero();
            reading = if keyboard == KeyWait::NotReading { Duration::ZERO } else { reading + lap };
            let is_waiting = was_reading && keyboard == KeyWait::Blocked;
            if reading >= AFTER_NO_QUESTION || (is_waiting && is_answerable(reply)) {
                break ReplyEnd::Reading;
            }
            // The start of a program can be slow, as Java's is.
            if silent >= self.patience * if self.has_printed { 1 } else { 2 } {
                break ReplyEnd::Silent;
            }
        };
    }

    /// Returns how many bytes there were.
    fn receive(&mut self, output: &mut Vec<u8>) -> usize {
        let start = output.len();
        self.running.process.receive(output);
        let printed = &output[start..];
        self.has_printed |= !printed.is_empty();
        if self.screen.is_none()
            && printed.windows(CURSES_STARTS.len()).any(|it| it == CURSES_STARTS)
        {
            let size = NonZeroU16::new(WINDOW.0).zip(NonZeroU16::new(WINDOW.1));
            self.screen = size.map(|(rows, columns)| vt100::Parser::new(rows, columns, 0));
        }
        if let Some(screen) = &mut self.screen {
            screen.process(printed);
        }
        printed.len()
    }

    /// Why to stop listening to a program that is still printing, if it is time to.
    fn cut_off(&mut self, reply: &Reply, listening: Listening) -> Option<ReplyEnd> {
        let now = self.clock.total;
        let bytes = reply.output.len();
        if self.progress.is_check_due(now, bytes, listening.goal) {
            let progress = (listening.progress)(reply);
            if progress >= listening.goal {
                return Some(ReplyEnd::Enough);
            }
            self.progress.record(now, bytes, progress);
        }
        let is_too_long =
            bytes > listening.most_bytes || (self.screen.is_some() && bytes > MOST_CURSES_BYTES);
        let is_too_slow = now > LONGEST_REPLY || self.progress.has_stalled(now);
        (is_too_long || is_too_slow).then_some(ReplyEnd::Endless)
    }
}

fn is_question(reply: &Reply, listening: Listening) -> bool {
    !reply.output.is_empty() && !reply.last_text().asks_for_enter() && (listening.has_asked)(reply)
}

/// The first two extra keys are free. After those, each has to have brought a board.
fn is_worth_another_key(reply: &Reply) -> bool {
    let printed = reply.output.len() - reply.last_key_at();
    reply.extra_keys < 2 || printed >= SMALLEST_BOARD || reply.last_text().may_have_a_board()
}
