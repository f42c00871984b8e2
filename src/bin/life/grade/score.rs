//! The items of the assignment, and how each came out, as data.

use super::process;
use super::reply::{Reply, ReplyEnd};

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
pub enum Score {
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

impl From<Failure> for Score {
    fn from(failure: Failure) -> Score {
        Score::Fail(Box::new(failure))
    }
}

impl Score {
    pub fn untested(why: &str) -> Score {
        Score::Untested(why.to_owned())
    }

    /// A failure that shows in how a reply ended, with the program's last words as proof.
    pub fn bad_reply(reply: &Reply, expected: &str, happened: &str, advice: &str) -> Score {
        if !process::IS_TERMINAL && reply.ending == ReplyEnd::Silent && !reply.asks_for_a_number() {
            return Score::untested("The program went silent, and may be waiting for a console.");
        }
        let quote = if reply.ending == ReplyEnd::Enough { Vec::new() } else { reply.last_words() };
        Score::from(Failure { quote, ..reply.failure(expected, happened, advice) })
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Score::Pass)
    }

    pub fn is_fail(&self) -> bool {
        matches!(self, Score::Fail(_))
    }

    /// One fault fails one item, so a failure that another may have caused is not counted.
    pub fn unless(self, is_hidden: bool, why: &str) -> Score {
        if is_hidden && self.is_fail() { Score::untested(why) } else { self }
    }

    /// The score of an item that takes several trials: the first failure, or else the first doubt.
    pub fn worst(scores: impl IntoIterator<Item = Score>) -> Score {
        let rank = |score: &Score| (!score.is_fail(), score.is_pass());
        scores.into_iter().min_by_key(rank).unwrap_or(Score::Pass)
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

/// How one program did.
pub struct Grade {
    /// In the order of [`ITEMS`].
    pub scores: [Score; ITEMS.len()],
    /// The usual mistakes that would have passed `rules` as well, since no run could show them.
    pub unseen: Vec<&'static str>,
}

impl Grade {
    /// The items that are not given are untested, for the reason `why_not`.
    pub fn new(tested: impl IntoIterator<Item = (Item, Score)>, why_not: &str) -> Grade {
        let mut scores = ITEMS.map(|_| Score::untested(why_not));
        for (item, score) in tested {
            scores[item as usize] = score;
        }
        Grade { scores, unseen: Vec::new() }
    }

    pub fn not_built(builds: Score) -> Grade {
        Grade::new([(Item::Builds, builds)], "The program has to build and start first.")
    }

    /// Whether no item failed, and the program was seen to do more than start.
    pub fn is_good(&self) -> bool {
        !self.scores.iter().any(Score::is_fail) && self.scores[1..].iter().any(Score::is_pass)
    }

    /// Whether the grade could come from taking a long pause for the end of a reply.
    pub fn may_be_impatient(&self) -> bool {
        let score = |item: Item| &self.scores[item as usize];
        let stops_wrongly = score(Item::Limit).is_fail() || score(Item::Repeats).is_fail();
        let answers = [Item::NumbersOnly, Item::Replay, Item::Exit].map(score);
        score(Item::Builds).is_pass() && (stops_wrongly || !answers.into_iter().all(Score::is_pass))
    }
}
