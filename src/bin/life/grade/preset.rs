//! A menu entry that plays a run, and how that run stopped.

use life::{Edges, Run, Universe};

use super::reply::{Reply, ReplyEnd};
use crate::marking::{Stopping, Verdict};

/// The assignment leaves open whether the seed counts, so a run may stop one generation either side.
pub const LEEWAY: u64 = 1;

pub struct Preset {
    /// What is typed to choose it.
    pub number: String,
    pub reply: Reply,
    pub verdict: Verdict,
    /// Whether the run is followed by a question that offers `1`, and is not the menu itself.
    pub asks_to_replay: bool,
    /// The reply to `2` after the run, if the program waited for an answer there.
    pub after_two: Option<Reply>,
}

/// Leaves out the entries that only look like presets. One of them may be a page of help with a few
/// pictures. Another asks for more, such as the number of generations, and took Enter for an answer.
pub fn true_presets(mut presets: Vec<Preset>) -> Vec<Preset> {
    let is_long = |preset: &Preset| preset.verdict.boards().len() as u64 >= Run::REPEATS - LEEWAY;
    if let Some(size) =
        presets.iter().find(|preset| is_long(preset)).map(|long| long.verdict.size())
    {
        presets.retain(|preset| {
            is_long(preset) || (preset.verdict.is_right() && preset.verdict.size() == size)
        });
    }
    let pauses = |preset: &Preset| preset.reply.pauses.min(3);
    let finished = presets.iter().filter(|preset| preset.is_finished());
    let usual = finished.map(pauses).min().unwrap_or(usize::MAX);
    presets.retain(|preset| pauses(preset) <= usual);
    presets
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
        let has_stopped = !self.reply.is_cut_short();
        has_stopped && self.last_generation().abs_diff(Run::LIMIT) <= LEEWAY
    }

    /// Whether the program crashed, or hung, before the run was due to end.
    pub fn broke_down(&self) -> bool {
        let hangs = self.reply.ending == ReplyEnd::Silent && !self.reply.asks_for_a_number();
        let is_early = self.stops_early();
        let is_unfinished = is_early || (self.hides_its_end() && !self.stops_at_the_limit());
        (hangs && is_early) || (self.reply.ended_badly() && is_unfinished)
    }

    /// Whether the run came to an end of the program's own choosing.
    pub fn is_finished(&self) -> bool {
        !self.broke_down() && !self.reply.is_cut_short()
    }

    /// How many identical boards the run ends with.
    pub fn repeats(&self) -> u64 {
        let boards = self.verdict.boards();
        boards.iter().rev().take_while(|board| Some(*board) == boards.last()).count() as u64
    }

    /// Whether a program could take the end of the run for settled, by its cells or by their count.
    pub fn looks_settled(&self) -> bool {
        let [.., before, last] = self.verdict.boards()[..] else { return false };
        let mut next = Universe::new(last.clone(), Edges::Dead);
        let is_still = before == last || (next.step().is_ok() && next.window() == *last);
        let is_short = self.last_generation() < 2 * Run::REPEATS;
        is_still || (is_short && before.population() == last.population())
    }
}
