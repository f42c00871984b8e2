//! A trial is one fresh start of a program, to ask it one thing. Answers that were typed ahead
//! would go to the wrong question once one is refused, so each is typed when the program waits for
//! it.

use std::io;
use std::time::Duration;

use life::Run;
use tempfile::TempDir;

use crate::grade::Brief;
use crate::grade::build::Built;
use crate::grade::parallel::Taken;
use crate::grade::play::conversation::{Conversation, Listening};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::reply::{Reply, SMALLEST_SIDE};
use crate::grade::sandbox::scratch::Scratch;
use crate::marking::{Task, Verdict};

/// A run may print this much.
const RUN_BYTES: usize = 2 << 20;

/// After this long, a quarter of the boards is enough to time.
const LONG_TIMING: Duration = Duration::from_secs(5);

/// A run that reaches this generation has shown that it does not stop at the limit.
pub const PAST_THE_LIMIT: usize = Run::LIMIT as usize + 4;

/// All that is needed to start one program, again and again.
#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub built: &'a Built,
    pub brief: &'a Brief,
    pub scratch: &'a Scratch,
    pub patience: Duration,
    /// The share of the machine that a trial takes, where a small program takes 1.
    pub weight: usize,
}

/// The fields are dropped in this order, so the process ends before its folder is removed.
pub struct Trial<'a> {
    pub conversation: Conversation<'a>,
    /// What the program printed before its first question. As a rule, that is its menu.
    pub opening: Reply,
    task: &'a Task,
    _folder: TempDir,
    _memory: Taken<'a>,
}

impl<'a> Trials<'a> {
    fn launch(self) -> io::Result<Trial<'a>> {
        let _memory = self.scratch.memory.take(self.weight);
        let _folder = self.scratch.folder_with(&self.built.files)?;
        let conversation =
            Conversation::start(self.scratch, &self.built.launch, _folder.path(), self.patience)?;
        Ok(Trial {
            conversation,
            opening: Reply::default(),
            task: &self.brief.task,
            _folder,
            _memory,
        })
    }

    /// Starts the program, and waits for its menu. One that has none plays its run instead.
    pub fn start(self) -> io::Result<Trial<'a>> {
        let mut trial = self.launch()?;
        let progress = |reply: &Reply| generations(reply, &self.brief.task);
        let listening =
            Listening { has_asked: shows_a_menu, ..to_a_run(&progress, PAST_THE_LIMIT) };
        trial.opening = trial.conversation.opening(listening).with_provocation(trial.task);
        Ok(trial)
    }

    /// Starts the program of another assignment, and gives it the teacher's answers.
    pub fn answer_all(self, lines: &[String]) -> io::Result<Reply> {
        let progress = |reply: &Reply| generations(reply, &self.brief.task);
        let listening = Listening { has_asked: |_| true, ..to_a_run(&progress, PAST_THE_LIMIT) };
        Ok(self
            .launch()?
            .conversation
            .answer_all(lines, listening)
            .with_provocation(&self.brief.task))
    }

    /// Plays the start of a run, and notes when each part is printed. Reading the boards would hold
    /// up the timing, so enough of them is counted in bytes.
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

impl Trial<'_> {
    /// Chooses a preset, and watches the run until it stops or reaches a generation.
    pub fn play(&mut self, number: u8, last_generation: usize) -> Reply {
        let (number, task) = (number.to_string(), self.task);
        let progress = |reply: &Reply| generations(reply, task);
        let listening = to_a_run(&progress, last_generation);
        if !self.opening.is_held_back() {
            return self.conversation.answer(&number, listening).with_provocation(task);
        }
        // The end of the run is seen only if `2` then ends the program.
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

    /// Answers `2` after a run. If the question offered that, a last pause gets its Enter.
    pub fn say_no(&mut self, question: &Reply) -> Reply {
        let offers_two = question.last_text().last_words().iter().any(|line| line.contains('2'));
        self.answer_until("2", if offers_two { shows_a_menu } else { |_| true })
    }

    fn answer_until(&mut self, line: &str, has_asked: fn(&Reply) -> bool) -> Reply {
        let (task, menu) = (self.task, &self.opening);
        let is_a_run = |reply: &Reply| {
            has_many_boards(reply, menu) || reply.mark(task).is_ok_and(|run| moves(&run))
        };
        let progress = |reply: &Reply| usize::from(is_a_run(reply));
        let listening = Listening { progress: &progress, has_asked, ..Listening::BRIEFLY };
        let reply = self.conversation.answer(line, listening).with_provocation(task);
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

/// How far a reply has played. A program may number its boards, or start to count again.
fn generations(reply: &Reply, task: &Task) -> usize {
    let played = |run: Verdict| (run.last_generation() as usize).max(run.boards().len() - 1);
    reply.mark(task).map_or(0, played)
}

/// The last board of a run may still be on the screen, so only boards that change show a new one.
fn moves(run: &Verdict) -> bool {
    let changes = run.boards().windows(2).filter(|pair| pair[0] != pair[1]).count();
    changes > 1 && run.size().height >= SMALLEST_SIDE
}

fn shows_a_menu(reply: &Reply) -> bool {
    !reply.last_text().choices().is_empty()
}

/// A menu may have pictures and rules of its own, and a refusal may show it once for each letter.
pub fn has_many_boards(reply: &Reply, menu: &Reply) -> bool {
    let text = reply.text();
    text.rows() > 5 * menu.text().rows() + 50 && 2 * text.rows() > text.lines.len()
}
