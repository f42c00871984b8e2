//! Typing one answer at a time, and listening until the program is done with it.
//!
//! Silence is counted in ticks, not read from the clock. On a busy machine the ticks get longer, and
//! so does our patience.

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU16;
use std::path::Path;
use std::time::{Duration, Instant};

use super::process::{IS_TERMINAL, SEES_READING, WINDOW};
use super::reply::{Reply, ReplyEnd, Sample};
use super::scratch::{Scratch, Started};

const TICK: Duration = Duration::from_millis(40);

/// A program that is being timed is looked at more often.
const TIMED_TICK: Duration = Duration::from_millis(5);

/// Curses starts by switching to the terminal's second screen.
const CURSES_STARTS: &[u8] = b"\x1b[?1049h";

/// How long a silence ends a reply. Where reading is seen, only a program that hangs waits it out.
pub const PATIENCE: Duration = Duration::from_secs(if SEES_READING { 10 } else { 3 });

/// A program that reads, and has asked a question, gets its answer after this long.
const AFTER_A_QUESTION: Duration = Duration::from_millis(80);

/// One that has asked nothing may be reading on one thread while it plays a run on another.
const AFTER_NO_QUESTION: Duration = Duration::from_millis(1500);

/// A program that wants Enter for every generation gets enough of them for a whole run.
const MOST_PAUSES: usize = 110;

/// A board takes at least this many bytes, and a prompt fewer.
const SMALLEST_BOARD: usize = 200;

/// When to stop listening to a program that is still printing.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub bytes: usize,
    pub is_enough: &'a dyn Fn(&Reply) -> bool,
    /// Whether a reply ends in the question that is due. If not, the program is taken to be pausing.
    pub has_asked: fn(&Reply) -> bool,
}

pub struct Conversation<'a> {
    started: Started<'a>,
    folder: String,
    typed: Vec<String>,
    patience: Duration,
    has_printed: bool,
    /// What the terminal shows, if the program uses curses.
    screen: Option<vt100::Parser>,
    /// Whether to note the program's load as it prints, which takes some work.
    pub is_timed: bool,
}

impl<'a> Conversation<'a> {
    pub fn start(
        scratch: &'a Scratch,
        command: &[OsString],
        folder: &Path,
        patience: Duration,
    ) -> io::Result<Conversation<'a>> {
        Ok(Conversation {
            started: scratch.start(command, folder)?,
            folder: folder.display().to_string(),
            typed: Vec::new(),
            patience,
            has_printed: false,
            screen: None,
            is_timed: false,
        })
    }

    /// Types a line, and returns the reply to it.
    pub fn answer(&mut self, line: &str, limits: Limits) -> Reply {
        self.type_line(line);
        self.reply(limits)
    }

    pub fn type_line(&mut self, line: &str) {
        self.typed.push(line.to_owned());
        self.started.process.send(format!("{line}\n").as_bytes());
    }

    /// Types a whole file ahead, and ends the input if the program then shows nothing.
    pub fn type_file(&mut self, content: &[u8], limits: Limits) -> Reply {
        self.started.process.send(content);
        let mut reply = self.reply(limits);
        if may_be_reading(&reply) && reply.text().rows() == 0 {
            self.started.process.end_input();
            self.listen(&mut reply, limits, Instant::now());
        }
        reply
    }

    /// Listens until the program wants an answer, and presses Enter wherever it only pauses.
    pub fn reply(&mut self, limits: Limits) -> Reply {
        let since = Instant::now();
        let mut reply = Reply {
            samples: vec![Sample::default()],
            folder: self.folder.clone(),
            curses_screen: self.screen.as_ref().map(|it| it.screen().contents_formatted().into()),
            ..Reply::default()
        };
        loop {
            self.listen(&mut reply, limits, since);

            let is_pausing = (reply.waits() && reply.asks_for_enter())
                || (may_be_reading(&reply) && IS_TERMINAL && !(limits.has_asked)(&reply));
            let gets_on =
                reply.pauses < 2 || reply.output.len() - reply.last_pause >= SMALLEST_BOARD;
            if !is_pausing || !gets_on {
                break;
            }
            if reply.pauses == MOST_PAUSES || (reply.pauses > 2 && (limits.is_enough)(&reply)) {
                reply.ending = ReplyEnd::Enough;
                break;
            }
            reply.last_pause = reply.output.len();
            reply.pauses += 1;
            self.type_line("");
        }
        reply.typed = self.typed.clone();
        self.follow_screen(&reply.output);
        reply
    }

    fn follow_screen(&mut self, output: &[u8]) {
        if self.screen.is_none()
            && output.windows(CURSES_STARTS.len()).any(|code| code == CURSES_STARTS)
        {
            let size = NonZeroU16::new(WINDOW.0).zip(NonZeroU16::new(WINDOW.1));
            self.screen = size.map(|(rows, columns)| vt100::Parser::new(rows, columns, 0));
        }
        if let Some(screen) = &mut self.screen {
            screen.process(output);
        }
    }

    /// Adds to a reply until the program waits, ends, or reaches a limit.
    fn listen(&mut self, reply: &mut Reply, limits: Limits, since: Instant) {
        let (mut silent, mut reading) = (Duration::ZERO, Duration::ZERO);
        let mut checkpoint = Checkpoint::after(since.elapsed(), reply.output.len());
        let tick = if self.is_timed { TIMED_TICK } else { TICK };
        reply.ending = ReplyEnd::Endless;
        reply.ending = loop {
            // These come before the last of the output, so that none of it can be missed.
            let process = &mut self.started.process;
            let exit = if silent.is_zero() { None } else { process.exit() };
            let is_reading = !silent.is_zero() && process.is_reading();

            let has_printed = process.receive(&mut reply.output, tick);
            self.has_printed |= has_printed;
            silent = if has_printed { Duration::ZERO } else { silent + tick };
            reading = if is_reading && !has_printed { reading + tick } else { Duration::ZERO };
            let elapsed = since.elapsed();
            if self.is_timed {
                self.take_sample(reply, elapsed);
            }

            if let Some(exit) = exit.filter(|_| !has_printed) {
                break ReplyEnd::Exited(exit);
            }
            let has_asked = || reply.pauses > 2 || is_question(reply, limits);
            if reading >= AFTER_NO_QUESTION || (reading == AFTER_A_QUESTION && has_asked()) {
                break ReplyEnd::Reading;
            }
            // The start of a program can be slow, as Java's is.
            if silent >= self.patience * if self.has_printed { 1 } else { 2 } {
                break ReplyEnd::Silent;
            }
            if has_printed && checkpoint.is_due(elapsed, reply.output.len()) {
                if (limits.is_enough)(reply) {
                    break ReplyEnd::Enough;
                }
                checkpoint = Checkpoint::after(since.elapsed(), reply.output.len());
            }
            if has_printed && (elapsed > limits.time || reply.output.len() > limits.bytes) {
                break self.started.process.exit().map_or(ReplyEnd::Endless, ReplyEnd::Exited);
            }
        };
    }

    /// Whatever the program is doing now, it is taken to have done since the last sample.
    fn take_sample(&self, reply: &mut Reply, elapsed: Duration) {
        let last = reply.samples.last().copied().unwrap_or_default();
        let slept = last.slept_and_worked.unwrap_or_default().0;
        let slept_and_worked = self.started.process.load().map(|load| {
            (if load.is_asleep { slept + (elapsed - last.elapsed) } else { slept }, load.worked)
        });
        reply.samples.push(Sample { printed: reply.output.len(), elapsed, slept_and_worked });
    }
}

fn may_be_reading(reply: &Reply) -> bool {
    reply.ending == ReplyEnd::Reading || (reply.waits() && !SEES_READING)
}

fn is_question(reply: &Reply, limits: Limits) -> bool {
    !reply.output.is_empty() && !reply.asks_for_enter() && (limits.has_asked)(reply)
}

/// When next to ask whether an output is enough. That means reading it, so it is done ever less often.
struct Checkpoint {
    time: Duration,
    bytes: usize,
}

impl Checkpoint {
    fn after(time: Duration, bytes: usize) -> Checkpoint {
        let interval = (time / 2).clamp(Duration::from_millis(300), Duration::from_secs(5));
        Checkpoint { time: time + interval, bytes: (2 * bytes).max(200_000) }
    }

    fn is_due(&self, time: Duration, bytes: usize) -> bool {
        time >= self.time || bytes >= self.bytes
    }
}
