//! The items of the assignment, and how each came out, as data.

use super::process;
use super::reply::{Ending, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Builds,
    Size,
    Symbols,
    Rules,
    Limit,
    Repeats,
    Animation,
    NumbersOnly,
    Replay,
    Exit,
}

/// The items and their names, in the order of every report.
pub const ITEMS: [(Item, &str); 10] = [
    (Item::Builds, "builds"),
    (Item::Size, "size"),
    (Item::Symbols, "symbols"),
    (Item::Rules, "rules"),
    (Item::Limit, "limit"),
    (Item::Repeats, "repeats"),
    (Item::Animation, "animation"),
    (Item::NumbersOnly, "numbers-only"),
    (Item::Replay, "replay"),
    (Item::Exit, "exit"),
];

#[derive(Clone)]
pub enum Outcome {
    Pass,
    Fail(Box<Failure>),
    /// The sentence says why the item could not be tested.
    Untested(String),
}

#[derive(Clone, Default)]
pub struct Failure {
    /// Every answer since the program started. An empty one is Enter alone.
    pub typed: Vec<String>,
    pub expected: String,
    pub happened: String,
    /// Lines that are shown as they are: a compiler's error, the program's last words, or boards.
    pub quote: Vec<String>,
    pub advice: String,
    /// The names that `life check` has for the mistakes.
    pub mistakes: Vec<&'static str>,
}

impl From<Failure> for Outcome {
    fn from(failure: Failure) -> Outcome {
        Outcome::Fail(Box::new(failure))
    }
}

impl Outcome {
    pub fn untested(why: &str) -> Outcome {
        Outcome::Untested(why.to_owned())
    }

    /// A failure that shows in how a reply ended, with the program's last words as proof.
    pub fn bad_reply(reply: &Reply, expected: &str, happened: &str, advice: &str) -> Outcome {
        if !process::IS_TERMINAL && reply.ending == Ending::Silent && !reply.asks_for_a_number() {
            return Outcome::untested("The program went silent, and may be waiting for a console.");
        }
        let quote = if reply.ending == Ending::Enough { Vec::new() } else { reply.last_words() };
        Outcome::from(Failure { quote, ..reply.failure(expected, happened, advice) })
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Outcome::Pass)
    }

    pub fn is_fail(&self) -> bool {
        matches!(self, Outcome::Fail(_))
    }

    /// One fault fails one item, so a failure that another may have caused is not counted.
    pub fn unless(self, is_hidden: bool, why: &str) -> Outcome {
        if is_hidden && self.is_fail() { Outcome::untested(why) } else { self }
    }

    /// The outcome of an item that takes several trials: the first failure, or else the first doubt.
    pub fn worst(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
        let rank = |outcome: &Outcome| (!outcome.is_fail(), outcome.is_pass());
        outcomes.into_iter().min_by_key(rank).unwrap_or(Outcome::Pass)
    }
}

impl Reply {
    /// A failure after the answers that led to this reply.
    pub fn failure(&self, expected: &str, happened: &str, advice: &str) -> Failure {
        Failure {
            typed: self.typed.clone(),
            expected: expected.to_owned(),
            happened: happened.to_owned(),
            advice: advice.to_owned(),
            ..Failure::default()
        }
    }
}

/// The outcome of every item for one program, in the order of [`ITEMS`].
pub struct Grade(pub [Outcome; ITEMS.len()]);

impl Grade {
    /// The items that are not given are untested, for the reason `why_not`.
    pub fn new(tested: impl IntoIterator<Item = (Item, Outcome)>, why_not: &str) -> Grade {
        let mut outcomes = ITEMS.map(|_| Outcome::untested(why_not));
        for (item, outcome) in tested {
            outcomes[item as usize] = outcome;
        }
        Grade(outcomes)
    }

    pub fn not_built(builds: Outcome) -> Grade {
        Grade::new([(Item::Builds, builds)], "The program has to build and start first.")
    }

    /// Whether no item failed, and the program was seen to do more than start.
    pub fn is_good(&self) -> bool {
        !self.0.iter().any(Outcome::is_fail) && self.0[1..].iter().any(Outcome::is_pass)
    }

    /// Whether the grade could come from taking a long pause for the end of a reply.
    pub fn may_be_impatient(&self) -> bool {
        let timed = [Item::Limit, Item::Repeats, Item::NumbersOnly, Item::Replay, Item::Exit];
        let saw_no_run = self.0[1..].iter().all(|outcome| matches!(outcome, Outcome::Untested(_)));
        saw_no_run || timed.iter().any(|&item| self.0[item as usize].is_fail())
    }
}
