//! The items of the assignment, and how each came out, as data.

use crate::marking::Finding;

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

/// The names of the items, in the order of [`Item`] and of every report.
pub const ITEMS: [&str; 10] = [
    "builds",
    "size",
    "symbols",
    "rules",
    "limit",
    "repeats",
    "animation",
    "numbers-only",
    "replay",
    "exit",
];

#[derive(Clone)]
pub enum Score {
    Pass,
    Fail(Box<Failure>),
    Untested(Note),
    /// The assignment does not have this item.
    NotAsked,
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
    /// It may be the teacher's command that does not fit the program.
    pub remedy: Option<Remedy>,
}

/// Something that the student is told, such as why an item is untested.
#[derive(Clone, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// What the teacher can do about it. The student is not told this, and its words depend on the
/// command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    Answers,
    Arguments,
    File,
    Seed,
    /// The program does not start from the seed.
    Start,
    /// It showed only one generation, which may not be the one that was asked for.
    Count,
    Main,
    Driver,
    Install,
    Compiler,
    Unpack,
    ByHand,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Note {
        Note { text: text.into(), remedy: None }
    }

    pub fn with(self, remedy: Remedy) -> Note {
        Note { remedy: Some(remedy), ..self }
    }

    pub fn lacks(error: &str) -> Note {
        let text =
            "The program needs something that was not handed in, and that this machine lacks.";
        Note::new(format!("{text} {}", the_error_is(error))).with(Remedy::Install)
    }

    pub fn left_out(name: &str) -> Note {
        Note::new(format!(
            "The zip file's {name} was left out, since that name would leave its folder."
        ))
    }
}

impl From<Failure> for Score {
    fn from(fault: Failure) -> Score {
        Score::Fail(Box::new(fault))
    }
}

impl Score {
    /// For a reason that tells the student what to do.
    pub fn untested(why: impl Into<String>) -> Score {
        Score::Untested(Note::new(why))
    }

    /// For something that only a person can see.
    pub fn by_hand(why: impl Into<String>) -> Score {
        Score::Untested(Note::new(why).with(Remedy::ByHand))
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Score::Pass)
    }

    pub fn is_fail(&self) -> bool {
        matches!(self, Score::Fail(_))
    }

    pub fn word(&self) -> &'static str {
        match self {
            Score::Pass => "pass",
            Score::Fail(_) => "fail",
            Score::Untested(_) | Score::NotAsked => "untested",
        }
    }

    /// One fault fails one item, so a failure that something else may have caused is not counted.
    pub fn unless(self, other_cause: Option<Note>) -> Score {
        match other_cause {
            Some(why) if self.is_fail() => Score::Untested(why),
            _ => self,
        }
    }

    /// The score of an item that takes several trials: the first failure, or else the first doubt.
    pub fn worst(scores: impl IntoIterator<Item = Score>) -> Score {
        let rank = |score: &Score| (!score.is_fail(), score.is_pass());
        scores.into_iter().min_by_key(rank).unwrap_or(Score::Pass)
    }
}

pub fn the_error_is(line: &str) -> String {
    format!("The error is \"{}\".", shortened(line))
}

/// The start of a line that is to stand in a sentence.
pub fn shortened(line: &str) -> String {
    line.trim().chars().take(200).collect()
}

/// How one program did.
pub struct Grade {
    /// In the order of [`ITEMS`].
    pub scores: [Score; ITEMS.len()],
    /// The usual mistakes that would have passed `rules` as well, since no run could show them.
    pub unseen: Vec<Finding>,
    pub has_tried_edges: bool,
    /// A crash for which the assignment has no item to fail.
    pub crash: Option<Failure>,
    /// Whatever else is worth knowing.
    pub remarks: Vec<Note>,
}

impl Grade {
    /// The items that are not given are untested, for the reason `why_not`.
    pub fn new(tested: impl IntoIterator<Item = (Item, Score)>, why_not: Note) -> Grade {
        let mut scores = ITEMS.map(|_| Score::Untested(why_not.clone()));
        for (item, score) in tested {
            scores[item as usize] = score;
        }
        Grade {
            scores,
            unseen: Vec::new(),
            has_tried_edges: false,
            crash: None,
            remarks: Vec::new(),
        }
    }

    pub fn not_built(builds: Score) -> Grade {
        Grade::new([(Item::Builds, builds)], Note::new("The program has to build and start first."))
    }

    pub fn score(&self, item: Item) -> &Score {
        &self.scores[item as usize]
    }

    /// Another assignment has only `builds` and `rules`.
    pub fn drop_other_items(&mut self) {
        for (at, score) in self.scores.iter_mut().enumerate() {
            if at != Item::Builds as usize && at != Item::Rules as usize {
                *score = Score::NotAsked;
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.scores.iter().any(Score::is_fail)
    }

    /// Whether no item failed, and the program was seen to do more than start.
    pub fn is_good(&self) -> bool {
        !self.has_failed() && self.scores[1..].iter().any(Score::is_pass)
    }

    /// Whether the grade could come from taking a long pause for the end of a reply.
    pub fn may_be_impatient(&self) -> bool {
        let stops_wrongly =
            self.score(Item::Limit).is_fail() || self.score(Item::Repeats).is_fail();
        let answers = [Item::NumbersOnly, Item::Replay, Item::Exit].map(|item| self.score(item));
        self.score(Item::Builds).is_pass()
            && (stops_wrongly || !answers.into_iter().all(Score::is_pass))
    }
}
