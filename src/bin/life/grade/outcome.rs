//! The items of the assignment, and how each one came out. This is plain data, which the `score`
//! stage fills in and the `report` stage puts into words.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Builds,
    Size,
    Symbols,
    Rules,
    Edges,
    Limit,
    Repeats,
    Animation,
    NumbersOnly,
    Replay,
    Exit,
}

impl Item {
    /// In the order of every report.
    pub const ALL: [Item; 11] = [
        Item::Builds,
        Item::Size,
        Item::Symbols,
        Item::Rules,
        Item::Edges,
        Item::Limit,
        Item::Repeats,
        Item::Animation,
        Item::NumbersOnly,
        Item::Replay,
        Item::Exit,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Item::Builds => "builds",
            Item::Size => "size",
            Item::Symbols => "symbols",
            Item::Rules => "rules",
            Item::Edges => "edges",
            Item::Limit => "limit",
            Item::Repeats => "repeats",
            Item::Animation => "animation",
            Item::NumbersOnly => "numbers-only",
            Item::Replay => "replay",
            Item::Exit => "exit",
        }
    }
}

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
    /// What the program did wrong. The student reads this first, and then the advice.
    pub happened: String,
    pub advice: String,
    /// Every answer since the program started. An empty one is Enter alone.
    pub typed: Vec<String>,
    pub expected: String,
    /// Lines that are shown as they are: a compiler's error, the program's last words, or boards.
    pub quote: Vec<String>,
    /// The names that `life check` has for the mistakes.
    pub mistakes: Vec<&'static str>,
    /// Set if the fault may lie in the teacher's command instead.
    pub remedy: Option<Remedy>,
}

/// Something that the student is told, such as why an item is untested.
#[derive(Clone, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// What the teacher can do about a note. `report/advice.rs` has the words for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// The program asked a question that had no answer.
    Answers,
    /// It refused an answer, and asked again.
    Refused,
    Arguments,
    File,
    Seed,
    /// Its seed was too simple to show every mistake.
    Probe,
    /// Nothing says how large its board is.
    Size,
    /// It does not start from the seed.
    Start,
    /// It showed only one generation, which may not be the one that was asked for.
    Count,
    /// No file to start from could be chosen.
    Main,
    /// One of several was chosen, and may be the wrong one.
    OtherMain,
    Driver,
    Install,
    Compiler,
    /// The sandbox refused a path.
    Allow,
    /// The disk is full, or an installation is broken.
    Machine,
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
}

impl From<io::Error> for Note {
    fn from(cause: io::Error) -> Note {
        let text = format!("This machine could not start the program: {cause}.");
        let script = "If it is a script, the interpreter that its first line names";
        match cause.kind() {
            io::ErrorKind::NotFound => {
                Note::new(format!("{text} {script} is not here.")).with(Remedy::Install)
            }
            io::ErrorKind::PermissionDenied => {
                Note::new(format!("{text} {script} is outside the sandbox.")).with(Remedy::Allow)
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Note::new(text).with(Remedy::Machine)
            }
            _ => Note::new(text).with(Remedy::Install),
        }
    }
}

impl From<Failure> for Score {
    fn from(failure: Failure) -> Score {
        Score::Fail(Box::new(failure))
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

    /// Why the item is untested, if it is.
    pub fn doubt(&self) -> Option<&Note> {
        match self {
            Score::Untested(why) => Some(why),
            _ => None,
        }
    }

    /// The CSV has the same columns and three words for every assignment, so an item that was not
    /// asked for is `untested` there.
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
}

pub fn the_error_is(line: &str) -> String {
    format!("The error is \"{}\".", shortened(line))
}

/// The start of a line, short enough to quote in a sentence.
pub fn shortened(line: &str) -> String {
    line.trim().chars().take(200).collect()
}

/// How one program did.
pub struct Grade {
    /// In the order of [`Item::ALL`].
    scores: [Score; Item::ALL.len()],
    /// The names of the usual mistakes that no run could have shown.
    pub unseen: Vec<&'static str>,
    /// A crash for which the assignment has no item to fail.
    pub crash: Option<Failure>,
    /// Whatever else is worth knowing.
    pub remarks: Vec<Note>,
}

impl Grade {
    /// Every item starts as untested, for this reason.
    pub fn untested(why: Note) -> Grade {
        let scores = Item::ALL.map(|_| Score::Untested(why.clone()));
        Grade { scores, unseen: Vec::new(), crash: None, remarks: Vec::new() }
    }

    pub fn not_built(builds: Score) -> Grade {
        let mut grade = Grade::untested(Note::new("The program has to build and start first."));
        grade.set(Item::Builds, builds);
        grade
    }

    pub fn set(&mut self, item: Item, score: Score) {
        self.scores[item as usize] = score;
    }

    pub fn score(&self, item: Item) -> &Score {
        &self.scores[item as usize]
    }

    pub fn scores(&self) -> impl Iterator<Item = (Item, &Score)> {
        Item::ALL.into_iter().zip(&self.scores)
    }

    pub fn failures(&self) -> impl Iterator<Item = (Item, &Failure)> {
        self.scores().filter_map(|(item, score)| match score {
            Score::Fail(failure) => Some((item, &**failure)),
            _ => None,
        })
    }

    /// Makes `untested` of every failure that `why` may have caused. That is each one that names no
    /// known mistake.
    pub fn doubt_failures(&mut self, why: &Note) {
        for score in &mut self.scores {
            if matches!(score, Score::Fail(failure) if failure.mistakes.is_empty()) {
                *score = Score::Untested(why.clone());
            }
        }
    }

    /// Where a likelier cause has been found, its remedy takes the place of vaguer ones.
    pub fn replace_remedies(&mut self, vague: &[Remedy], better: Remedy) {
        for score in &mut self.scores {
            let remedy = match score {
                Score::Fail(failure) => &mut failure.remedy,
                Score::Untested(why) => &mut why.remedy,
                Score::Pass | Score::NotAsked => continue,
            };
            if remedy.is_some_and(|remedy| vague.contains(&remedy)) {
                *remedy = Some(better);
            }
        }
    }

    /// A custom assignment has only `builds`, `rules` and `edges`.
    pub fn drop_other_items(&mut self) {
        for item in Item::ALL {
            if !matches!(item, Item::Builds | Item::Rules | Item::Edges) {
                self.set(item, Score::NotAsked);
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.scores.iter().any(Score::is_fail)
    }

    /// Whether no item failed, and the program was seen to do more than start.
    pub fn is_good(&self) -> bool {
        !self.has_failed() && self.scores().any(|(item, it)| item != Item::Builds && it.is_pass())
    }

    pub fn is_perfect(&self) -> bool {
        self.scores.iter().all(|score| matches!(score, Score::Pass | Score::NotAsked))
    }
}
