//! Trying each entry of a menu, to find those that play a run.

use std::io;
use std::sync::Arc;

use life::Run;

use crate::grade::parallel::concurrently;
use crate::grade::play::cross_check::is_run_over;
use crate::grade::play::marker::Marker;
use crate::grade::play::preset::{LEEWAY, Preset};
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::{PAST_THE_LIMIT, Trials, has_many_boards};
use crate::marking::{Unreadable, Verdict};

/// An entry that showed no run which could be read. It may exit, ask for more, or crash.
pub struct OtherEntry {
    pub reply: Reply,
    /// Set if it did show many boards.
    pub unreadable: Option<Arc<Unreadable>>,
}

/// What became of each entry.
#[derive(Default)]
pub struct TriedMenu {
    pub presets: Vec<Preset>,
    pub others: Vec<OtherEntry>,
    /// The replies in which the program died after an entry that the menu plainly offers. Each
    /// comes with the last generation that it showed.
    pub deaths: Vec<(Reply, Option<u64>)>,
}

enum Tried {
    Preset(Box<Preset>),
    Other(Box<OtherEntry>),
}

impl Tried {
    /// Chooses an entry of the menu, and if it plays a run, answers `2` after it.
    fn entry(trials: Trials, choice: u8) -> io::Result<Tried> {
        let mut trial = trials.start()?;
        let reply = trial.play(choice, PAST_THE_LIMIT);
        let mut tried = Tried::of(Some(choice), reply, &trial.opening, trials.marker);
        if let Tried::Preset(preset) = &mut tried
            && preset.is_finished()
            && preset.reply.waits()
        {
            preset.after_two = Some(trial.say_no(&preset.reply));
        }
        Ok(tried)
    }

    fn of(choice: Option<u8>, reply: Reply, menu: &Reply, marker: &Marker) -> Tried {
        match reply.mark(marker) {
            Ok(verdict) => Tried::Preset(Box::new(Preset::new(choice, reply, verdict, menu))),
            Err(cause) => {
                let has_boards = reply.skipped_question.is_none() && has_many_boards(&reply, menu);
                let unreadable = (has_boards || reply.is_cut_short()).then_some(cause);
                Tried::Other(Box::new(OtherEntry { reply, unreadable }))
            }
        }
    }
}

impl TriedMenu {
    /// `opening` is what the program printed before it first waited.
    pub fn of(trials: Trials, opening: &Reply, choices: &[u8]) -> io::Result<TriedMenu> {
        let mut menu = TriedMenu::default();
        let entries = concurrently(choices, choices.len(), |&choice| Tried::entry(trials, choice));
        for (entry, &choice) in entries.into_iter().zip(choices) {
            menu.add(entry?, opening.offers(choice));
        }
        // Some programs play a run as their title, and then show the menu. But if `1` is the only
        // answer that gives another run, there is no menu, and the `1` meant "again".
        let own = Tried::of(None, opening.clone(), &Reply::default(), trials.marker);
        let opens_with_a_run = matches!(&own, Tried::Preset(run) if is_long(&run.verdict));
        if choices.is_empty()
            || (opens_with_a_run && menu.presets.iter().all(|it| it.choice == Some(1)))
        {
            menu = TriedMenu::default();
            menu.add(own, true);
        }
        menu.keep_true_presets();
        menu.check_brief_runs(trials)?;
        Ok(menu)
    }

    /// If every run is brief, finds out whether they were over. One brief run among long ones is
    /// left in doubt, since that entry may be meant to show a single step.
    fn check_brief_runs(&mut self, trials: Trials) -> io::Result<()> {
        if !self.presets.iter().all(Preset::is_brief) {
            return Ok(());
        }
        for preset in &mut self.presets {
            if let Some(entry) = preset.choice {
                preset.is_proved_over = is_run_over(trials, entry, &preset.reply)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, entry: Tried, is_offered: bool) {
        let (reply, generation) = match &entry {
            Tried::Preset(preset) => (&preset.reply, Some(preset.last_generation())),
            Tried::Other(other) => (&other.reply, None),
        };
        if is_offered && reply.ending.is_death() {
            self.deaths.push((reply.clone(), generation));
        }
        match entry {
            Tried::Preset(preset) => self.presets.push(*preset),
            Tried::Other(other) => self.others.push(*other),
        }
    }

    /// Leaves out the entries that only look like presets. Such an entry may be a page of help with
    /// a few pictures. Or it may ask for more, such as the number of generations, and have taken our
    /// Enter for an answer.
    fn keep_true_presets(&mut self) {
        // A program prints all its boards alike. If one preset was read with `*` for a live cell
        // and another with `**`, the second was misread.
        let doubled =
            Vec::from_iter(self.presets.iter().map(|it| it.verdict.cells().live.repeat(2)));
        self.presets.retain(|preset| !doubled.contains(&preset.verdict.cells().live));

        let long = self.presets.iter().find(|preset| is_long(&preset.verdict));
        if let Some(size) = long.map(|long| long.verdict.size()) {
            self.presets.retain(|Preset { verdict, reply, .. }| {
                is_long(verdict)
                    || (verdict.size() == size && (verdict.is_right() || reply.is_a_crash()))
            });
        }
        let extra_keys = |preset: &Preset| preset.reply.extra_keys.min(3);
        let finished = self.presets.iter().filter(|preset| preset.is_finished());
        let usual = finished.map(extra_keys).min().unwrap_or(usize::MAX);
        self.presets.retain(|preset| extra_keys(preset) <= usual);
    }
}

fn is_long(run: &Verdict) -> bool {
    run.boards().len() as u64 >= Run::REPEATS - LEEWAY
}
