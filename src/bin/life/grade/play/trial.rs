//! A trial is one fresh start of a program, to find out one thing about it.
//!
//! Each answer is typed only when the program waits for it. If they were all typed ahead, one
//! refusal would send the rest to the wrong questions.

use std::io;
use std::time::Duration;

use life::Run;

use crate::grade::assignment::Assignment;
use crate::grade::build::{Built, Layout, Stubs};
use crate::grade::parallel::Permit;
use crate::grade::play::conversation::{Conversation, Listening};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::marker::Marker;
use crate::grade::play::plain_text::SMALLEST_SIDE;
use crate::grade::play::reply::Reply;
use crate::grade::sandbox::Sandbox;
use crate::grade::sandbox::folder::RunFolder;
use crate::marking::Verdict;

/// A run may print this much.
const RUN_BYTES: usize = 2 << 20;

/// If a timing takes this long, a quarter of its boards is enough.
const LONG_TIMING: Duration = Duration::from_secs(5);

/// A run that reaches this generation has shown that it does not stop at the limit.
pub const PAST_THE_LIMIT: usize = Run::LIMIT as usize + 4;

/// All that is needed to start one program, again and again.
#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub built: &'a Built,
    pub layout: &'a Layout,
    pub marker: &'a Marker,
    pub assignment: &'a Assignment,
    pub sandbox: &'a Sandbox,
    pub patience: Duration,
    /// The share of the machine that a trial takes, where a small program takes 1.
    pub weight: usize,
}

/// The fields are dropped in this order, so the process ends before its folder is removed.
pub struct Trial<'a> {
    pub conversation: Conversation<'a>,
    /// What the program printed before its first question. That is usually its menu.
    pub opening: Reply,
    marker: &'a Marker,
    stubs: &'a Stubs,
    folder: RunFolder,
    _permit: Permit<'a>,
}

impl<'a> Trials<'a> {
    fn launch(self) -> io::Result<Trial<'a>> {
        let _permit = self.sandbox.programs.acquire(self.weight);
        let folder = RunFolder::new(&self.built.files, &self.sandbox.scratch)?;
        let conversation =
            Conversation::start(self.sandbox, &self.built.launch, &folder, self.patience)?;
        Ok(Trial {
            conversation,
            opening: Reply::default(),
            marker: self.marker,
            stubs: &self.built.stubs,
            folder,
            _permit,
        })
    }

    /// Starts the program, and waits for its menu. One that has none plays its run instead.
    pub fn start(self) -> io::Result<Trial<'a>> {
        let mut trial = self.launch()?;
        let progress = |reply: &Reply| generations(reply, self.marker);
        let listening =
            Listening { has_asked: shows_a_menu, ..to_a_run(&progress, PAST_THE_LIMIT) };
        trial.opening = trial.conversation.opening(listening).with_fatal_key(self.marker);
        Ok(trial)
    }

    /// Plays a preset in a fresh start. Returns the trial, and the reply that ends in the question.
    pub fn play_to_question(self, number: u8) -> io::Result<Option<(Trial<'a>, Reply)>> {
        let mut trial = self.start()?;
        let question = trial.play(number, PAST_THE_LIMIT);
        Ok(if question.waits() { Some((trial, question)) } else { None })
    }

    /// Starts the program of a custom assignment, and gives it the teacher's answers.
    pub fn answer_all(self, lines: &[String]) -> io::Result<Reply> {
        let progress = |reply: &Reply| generations(reply, self.marker);
        let listening = Listening { has_asked: |_| true, ..to_a_run(&progress, PAST_THE_LIMIT) };
        Ok(self.launch()?.conversation.answer_all(lines, listening).with_fatal_key(self.marker))
    }

    /// Plays the start of a run, and notes when each part is printed. Reading the boards would
    /// disturb the timing, so it stops after a number of bytes and not of boards.
    pub fn time(self, choice: Option<u8>, bytes: usize) -> io::Result<Reply> {
        let mut trial = if choice.is_some() { self.start()? } else { self.launch()? };
        trial.conversation.is_timed = true;
        let progress = |reply: &Reply| {
            let is_slow = reply.samples.last().is_some_and(|it| it.elapsed > LONG_TIMING);
            reply.output.len() * if is_slow { 4 } else { 1 }
        };
        let listening = to_a_run(&progress, bytes);
        Ok(match choice {
            Some(number) => trial.conversation.answer(&number.to_string(), listening),
            None => trial.conversation.opening(listening),
        })
    }
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        self.stubs.note_use_in(&self.folder);
    }
}

impl Trial<'_> {
    /// Chooses a preset, and watches the run until it stops or reaches a generation.
    pub fn play(&mut self, number: u8, last_generation: usize) -> Reply {
        let number = number.to_string();
        let marker = self.marker;
        let progress = |reply: &Reply| generations(reply, marker);
        let listening = to_a_run(&progress, last_generation);
        if !self.opening.is_held_back() {
            return self.conversation.answer(&number, listening).with_fatal_key(marker);
        }
        // This program's output arrives only when it ends. So we type the number without waiting
        // for the menu, and then `2` to end it.
        self.conversation.type_ahead(&number);
        let reply = self.conversation.answer("2", listening);
        if reply.waits() { Reply { ending: ReplyEnd::Enough, ..reply } } else { reply }
    }

    /// Types an answer that should start no run. If it does, the reply ends as
    /// [`ReplyEnd::Enough`].
    pub fn answer(&mut self, line: &str) -> Reply {
        self.answer_until(line, |_| true)
    }

    /// Answers `1` after a run, which should give the menu again.
    pub fn say_yes(&mut self) -> Reply {
        self.answer_until("1", |reply| shows_a_menu(reply) || !reply.last_text().asks_for_enter())
    }

    /// Answers `2` after a run. If the question offered `2`, a pause after it is passed with Enter.
    pub fn say_no(&mut self, question: &Reply) -> Reply {
        let offers_two = question.last_text().last_words().iter().any(|line| line.contains('2'));
        self.answer_until("2", if offers_two { shows_a_menu } else { |_| true })
    }

    fn answer_until(&mut self, line: &str, has_asked: fn(&Reply) -> bool) -> Reply {
        let marker = self.marker;
        let menu = &self.opening;
        let is_a_run = |reply: &Reply| {
            has_many_boards(reply, menu) || reply.mark(marker).is_ok_and(|run| moves(&run))
        };
        let progress = |reply: &Reply| usize::from(is_a_run(reply));
        let listening = Listening { progress: &progress, has_asked, ..Listening::BRIEFLY };
        let reply = self.conversation.answer(line, listening).with_fatal_key(marker);
        if reply.waits() && is_a_run(&reply) {
            Reply { ending: ReplyEnd::Enough, ..reply }
        } else {
            reply
        }
    }
}

/// For a reply that is a run, and then perhaps the question after it.
fn to_a_run(progress: &dyn Fn(&Reply) -> usize, goal: usize) -> Listening<'_> {
    let has_asked = |reply: &Reply| {
        let text = reply.last_text();
        text.asks_for_a_number() || text.last(2).iter().any(|line| line.contains('?'))
    };
    Listening { progress, goal, most_bytes: RUN_BYTES, has_asked }
}

/// How far a reply has played: its last generation, or its number of steps if that is higher.
fn generations(reply: &Reply, marker: &Marker) -> usize {
    let Ok(run) = reply.mark(marker) else { return 0 };
    (run.last_generation() as usize).max(run.boards().len() - 1)
}

/// The last board of a run may still be on the screen, so only changing boards prove a new run.
fn moves(run: &Verdict) -> bool {
    let changes = run.boards().windows(2).filter(|pair| pair[0] != pair[1]).count();
    changes > 1 && run.size().height >= SMALLEST_SIDE
}

fn shows_a_menu(reply: &Reply) -> bool {
    !reply.last_text().choices().is_empty()
}

/// Whether a reply has far more rows than the menu's own pictures can explain. A refusal may show
/// the menu again for each letter that was typed.
pub fn has_many_boards(reply: &Reply, menu: &Reply) -> bool {
    let text = reply.text();
    text.rows() > 5 * menu.text().rows() + 50 && 2 * text.rows() > text.lines.len()
}
