//! A menu entry that plays a run, and how that run stopped.

use std::sync::Arc;

use life::{Edges, Run, Universe};

use crate::grade::outcome::{Note, Remedy, shortened};
use crate::grade::play::ending::ReplyEnd;
use crate::grade::play::question::words_of;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::PAST_THE_LIMIT;
use crate::marking::{Stopping, Verdict};

/// The assignment leaves open whether the seed counts, so a run may stop one generation early or
/// late.
pub const LEEWAY: u64 = 1;

/// A question with one of these words may be asked in the middle of a run.
const GOING_ON: [&str; 5] = ["continue", "next", "more", "step", "keep"];

/// An entry of the menu that plays a run, or the one run of a program that has no menu.
pub struct Preset {
    /// What is typed to choose it.
    pub choice: Option<u8>,
    pub reply: Reply,
    pub verdict: Arc<Verdict>,
    /// Set if `grade` had to guess an answer to start the run. The guess may have set its size or
    /// its length.
    pub guess: Option<Note>,
    /// Whether the run is followed by a question that offers `1`, and is not the menu itself.
    pub asks_to_replay: bool,
    /// The reply to `2` after the run, if the program waited for an answer there.
    pub after_two: Option<Reply>,
    /// Whether further trials showed that a brief run was over, and not just waiting to go on.
    pub is_proved_over: bool,
}

impl Preset {
    /// `menu` is what the program printed before the choice was typed.
    pub fn new(
        choice: Option<u8>,
        mut reply: Reply,
        verdict: Arc<Verdict>,
        menu: &Reply,
    ) -> Preset {
        // A quick program may end before we can cut it off. It is treated as if we had, so that its
        // marks do not depend on its speed.
        if verdict.last_generation() >= PAST_THE_LIMIT as u64 && !reply.ending.is_death() {
            reply.ending = ReplyEnd::Enough;
        }
        let guess = match (&reply.skipped_question, choice.filter(|&it| !menu.offers(it))) {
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
        let asks_to_replay =
            reply.waits() && reply.last_text().asks_for_a_number() && !reply.ends_like(menu);
        Preset {
            choice,
            reply,
            verdict,
            guess,
            asks_to_replay,
            after_two: None,
            is_proved_over: false,
        }
    }

    pub fn last_generation(&self) -> u64 {
        self.verdict.last_generation()
    }

    /// A question that comes after so few boards may be in the middle of the run.
    pub fn is_brief(&self) -> bool {
        self.verdict.boards().len() <= 3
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
        let is_mid_run = (self.is_brief() && !self.is_proved_over)
            || (speaks_of_going_on && !self.asks_to_replay);
        let asks = (self.reply.ending == ReplyEnd::Reading && is_mid_run).then(|| {
            let text =
                format!("The run waits for an answer after generation {}.", self.last_generation());
            Note::new(text + " Let it play to its end without asking.").with(Remedy::ByHand)
        });
        self.reply.outside_cause().or(asks).or(self.guess.clone())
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
        let counts_stay = boards.iter().rev().take_while(|it| it.population() == last.population());
        is_still || (is_short && counts_stay.count() > 2)
    }
}
