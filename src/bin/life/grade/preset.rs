//! Trying each entry of a menu, to find those that play a run, and how each run stopped.

use std::io;

use life::{Board, Edges, Run, Universe};

use super::ending::ReplyEnd;
use super::plain_text::words_of;
use super::reply::Reply;
use super::score::{Note, Remedy, shortened};
use super::slots::concurrently;
use super::trial::{PAST_THE_LIMIT, Trials, has_many_boards};
use crate::marking::{Stopping, Unreadable, Verdict};

/// The assignment leaves open whether the seed counts, so a run may stop one generation either side.
pub const LEEWAY: u64 = 1;

/// A question with one of these words may be asked in the middle of a run.
const GOING_ON: [&str; 5] = ["continue", "next", "more", "step", "keep"];

/// An entry of the menu that plays a run, or the one run of a program that has no menu.
pub struct Preset {
    /// What is typed to choose it.
    pub choice: Option<u8>,
    pub reply: Reply,
    pub verdict: Verdict,
    /// The run was started by an answer that `grade` guessed, and that may have set its size or length.
    pub guess: Option<Note>,
    /// Whether the run is followed by a question that offers `1`, and is not the menu itself.
    pub asks_to_replay: bool,
    /// The reply to `2` after the run, if the program waited for an answer there.
    pub after_two: Option<Reply>,
}

/// An entry that showed no run which could be read. It may exit, ask for more, or crash.
pub struct OtherEntry {
    pub reply: Reply,
    /// Set if it did show many boards.
    pub unreadable: Option<Unreadable>,
}

/// What became of each entry.
#[derive(Default)]
pub struct TriedMenu {
    pub presets: Vec<Preset>,
    pub others: Vec<OtherEntry>,
    /// The program died after these entries, which the menu plainly offers. Each has its last generation.
    pub deaths: Vec<(Reply, Option<u64>)>,
}

impl TriedMenu {
    /// `opening` is what the program printed before it first waited.
    pub fn of(trials: Trials, opening: &Reply, choices: &[u8]) -> io::Result<TriedMenu> {
        let mut menu = TriedMenu::default();
        for entry in concurrently(choices, choices.len(), |&choice| try_entry(trials, choice)) {
            menu.add(entry?);
        }
        // A run may come first, as a title. But if only `1` gives another, then that meant "again".
        let own_run = opening.mark(&trials.brief.task);
        let has_presets = menu.presets.iter().any(|it| own_run.is_err() || it.choice != Some(1));
        let is_a_run = own_run.as_ref().is_ok_and(|run| choices.is_empty() || is_long(run));
        if choices.is_empty() || (is_a_run && !has_presets) {
            menu = TriedMenu::default();
            menu.add(Played::of(None, opening.clone(), own_run, &Reply::default(), true));
        }
        menu.keep_true_presets();
        Ok(menu)
    }

    fn add(&mut self, Played { entry, is_offered }: Played) {
        let (reply, generation) = match &entry {
            Ok(preset) => (&preset.reply, Some(preset.last_generation())),
            Err(other) => (&other.reply, None),
        };
        if is_offered && reply.ending.is_death() {
            self.deaths.push((reply.clone(), generation));
        }
        match entry {
            Ok(preset) => self.presets.push(preset),
            Err(other) => self.others.push(other),
        }
    }

    /// Leaves out the entries that only look like presets. One of them may be a page of help with a few
    /// pictures. Another asks for more, such as the number of generations, and took Enter for an answer.
    fn keep_true_presets(&mut self) {
        // A program prints all its boards alike. So if one preset has `*` for a cell, `**` is two.
        let live = Vec::from_iter(self.presets.iter().map(|it| it.verdict.cells().live.repeat(2)));
        self.presets.retain(|preset| !live.contains(&preset.verdict.cells().live));

        let long = self.presets.iter().find(|preset| is_long(&preset.verdict));
        if let Some(size) = long.map(|long| long.verdict.size()) {
            self.presets.retain(|Preset { verdict, reply, .. }| {
                is_long(verdict)
                    || (verdict.size() == size && (verdict.is_right() || reply.is_a_crash()))
            });
        }
        let nudges = |preset: &Preset| preset.reply.nudges.min(3);
        let finished = self.presets.iter().filter(|preset| preset.is_finished());
        let usual = finished.map(nudges).min().unwrap_or(usize::MAX);
        self.presets.retain(|preset| nudges(preset) <= usual);
    }
}

fn is_long(run: &Verdict) -> bool {
    run.boards().len() as u64 >= Run::REPEATS - LEEWAY
}

struct Played {
    entry: Result<Preset, OtherEntry>,
    is_offered: bool,
}

/// Chooses an entry of the menu, and if it plays a run, answers `2` after it.
fn try_entry(trials: Trials, choice: u8) -> io::Result<Played> {
    let mut trial = trials.start()?;
    let reply = trial.play(choice, PAST_THE_LIMIT);
    let is_offered =
        trial.holds_back_output() || trial.opening.last_text().entries().contains(&choice);
    let marking = reply.mark(&trials.brief.task);
    let mut played = Played::of(Some(choice), reply, marking, &trial.opening, is_offered);
    if let Ok(preset) = &mut played.entry
        && preset.is_finished()
        && preset.reply.waits()
    {
        preset.after_two = Some(trial.say_no(&preset.reply));
    }
    Ok(played)
}

impl Played {
    fn of(
        choice: Option<u8>,
        mut reply: Reply,
        marking: Result<Verdict, Unreadable>,
        menu: &Reply,
        is_offered: bool,
    ) -> Played {
        let verdict = match marking {
            Ok(verdict) => verdict,
            Err(cause) => {
                let is_a_run = reply.is_cut_short()
                    || (reply.skipped_question.is_none() && has_many_boards(&reply, menu));
                return Played {
                    entry: Err(OtherEntry { unreadable: is_a_run.then_some(cause), reply }),
                    is_offered,
                };
            }
        };
        // A quick program may end before it is cut off, and its marks should not depend on that.
        if verdict.last_generation() >= PAST_THE_LIMIT as u64 && !reply.ending.is_death() {
            reply.ending = ReplyEnd::Enough;
        }
        let guess = match (&reply.skipped_question, choice.filter(|_| !is_offered)) {
            (Some(question), _) => {
                Some(format!("Enter was pressed at \"{}\"", shortened(question)))
            }
            (_, Some(number)) => Some(format!("{number} was typed, although no menu offers it")),
            _ => None,
        };
        let guess = guess.map(|guess| {
            let text = format!("{guess}, and that may have set the size or the length of the run.");
            Note::new(text + " Start with a menu of presets, and ask for nothing more.")
                .with(Remedy::ByHand)
        });
        let (text, menu) = (reply.last_text(), menu.last_text());
        let asks_to_replay =
            reply.waits() && text.asks_for_a_number() && text.last(2) != menu.last(2);
        Played {
            entry: Ok(Preset { choice, reply, verdict, guess, asks_to_replay, after_two: None }),
            is_offered,
        }
    }
}

impl Preset {
    pub fn last_generation(&self) -> u64 {
        self.verdict.last_generation()
    }

    pub fn stops_early(&self) -> bool {
        matches!(self.verdict.stopping, Stopping::Early(_))
    }

    pub fn stops_rightly(&self) -> bool {
        matches!(self.verdict.stopping, Stopping::Right(_))
    }

    pub fn hides_its_end(&self) -> bool {
        matches!(self.verdict.stopping, Stopping::Unseen(_))
    }

    pub fn stops_at_the_limit(&self) -> bool {
        !self.reply.is_cut_short() && self.last_generation().abs_diff(Run::LIMIT) <= LEEWAY
    }

    /// Whether the program crashed, or hung or gave up before the run was due to end.
    pub fn broke_down(&self) -> bool {
        let is_early = self.stops_early() || (self.hides_its_end() && !self.stops_at_the_limit());
        match self.reply.ending {
            ReplyEnd::Silent => self.stops_early() && !self.reply.last_text().asks_for_a_number(),
            ReplyEnd::Exited(status) => status != 0 && self.stops_early() && !self.looks_settled(),
            _ => self.reply.is_a_crash() || (self.reply.ending.is_death() && is_early),
        }
    }

    /// Whether the run came to an end of the program's own choosing.
    pub fn is_finished(&self) -> bool {
        !self.broke_down() && !self.reply.is_cut_short()
    }

    /// Why a run that stopped early might have gone on, had it got other answers.
    pub fn may_have_gone_on(&self) -> Option<Note> {
        let text = self.reply.last_text();
        let question = text.last_sentence().unwrap_or_default();
        let speaks_of_going_on =
            words_of(&question.to_lowercase()).any(|word| GOING_ON.contains(&word));
        let is_mid_run =
            self.verdict.boards().len() <= 3 || (speaks_of_going_on && !self.asks_to_replay);
        let asks = (self.reply.ending == ReplyEnd::Reading && is_mid_run).then(|| {
            let text =
                format!("The run waits for an answer after generation {}.", self.last_generation());
            Note::new(text + " Let it play to its end without asking.").with(Remedy::ByHand)
        });
        self.reply.excuse().or(asks).or(self.guess.clone())
    }

    /// How many identical boards the run ends with.
    pub fn repeats(&self) -> u64 {
        let boards = self.verdict.boards();
        boards.iter().rev().take_while(|board| Some(*board) == boards.last()).count() as u64
    }

    /// Whether a program could take the end of the run for settled, by its cells or by their count.
    pub fn looks_settled(&self) -> bool {
        let boards = self.verdict.boards();
        let [.., before, last] = boards[..] else { return false };
        let mut next = Universe::new(last.clone(), Edges::Dead);
        let is_still = before == last || (next.step().is_ok() && next.window() == *last);
        let is_short = self.last_generation() < 2 * Run::REPEATS;
        // Two boards can have as many cells by chance.
        let counts_stay = matches!(boards[..], [.., a, b, c] if [a, b].map(Board::population) == [c.population(); 2]);
        is_still || (is_short && counts_stay)
    }
}
