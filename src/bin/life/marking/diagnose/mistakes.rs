//! The known mistakes. To add one, add an entry; a test then checks that the probe seed reveals it.

use life::{Edges, Position};

use super::program::Beyond::{self, Dead, NextRow, NextToOpposite, Opposite, Unsigned};
use super::program::{Axes, Detail, Flaw};

pub const DEAD_EDGES: Flaw = Flaw::Edges([Dead; 4], Detail::None);
pub const WRAPPED_EDGES: Flaw = Flaw::Edges([Opposite; 4], Detail::None);
const NEGATIVE_INDEX: [Beyond; 4] = [Opposite, Dead, Opposite, Dead];

// The names that other code asks for.
pub const IN_PLACE: &str = "in-place";
pub const WRAP: &str = "wrap";
const OPEN_EDGES: &str = "open-edges";
pub const NO_WRAP: &str = "no-wrap";
pub const LAST_LINE_IGNORED: &str = "last-line-ignored";
const BAD_WRAP: &str = "bad-wrap";
pub const WRONG_RULE: &str = "wrong-rule";

/// A named mistake, and how to fix it.
#[derive(Clone, PartialEq, Eq)]
pub struct Finding {
    pub name: &'static str,
    /// The first sentence says what the program does, and the others what to do about it.
    pub advice: String,
    pub is_at_edges: bool,
    /// The flaws that reproduce the program's steps, as far as this mistake goes.
    pub(in crate::marking) flaws: Vec<Flaw>,
}

impl Finding {
    pub fn new(name: &'static str, advice: impl Into<String>) -> Finding {
        Finding { name, advice: advice.into(), is_at_edges: false, flaws: Vec::new() }
    }

    /// The advice in two parts: what the program does, and what to do about it.
    pub fn mistake_and_remedy(&self) -> (&str, &str) {
        let end = self.advice.find(". ").map_or(self.advice.len(), |stop| stop + 1);
        (&self.advice[..end], self.advice[end..].trim_start())
    }

    /// Whether the mistake is one that a program makes while it is trying to have dead edges.
    pub fn implies_dead_edges(&self) -> bool {
        let has_own_edges = self.flaws.iter().any(|flaw| flaw.is_edges() && *flaw != WRAPPED_EDGES);
        has_own_edges && self.name != BAD_WRAP
    }

    /// If the teacher did not say which edges are meant, other edges may be no mistake at all.
    pub fn allow_for_no_edge_rule(&mut self) {
        let (condition, edges) = match self.name {
            WRAP => ("names no edge rule", Edges::Wrap),
            NO_WRAP => ("names no edge rule", Edges::Dead),
            OPEN_EDGES => ("speaks of an infinite grid", Edges::Open),
            _ => return,
        };
        self.advice += &format!(
            " If the task {condition}, this may be a fair reading, and --edges {edges} accepts it."
        );
    }
}

pub struct Mistake {
    pub name: &'static str,
    pub advice: &'static str,
    /// The edge rules under which this is a mistake.
    pub under: &'static [Edges],
    /// It is named only where none of the more usual ones fits.
    pub is_rare: bool,
    /// The forms that it takes. The first that fits is the one that is described.
    pub forms: fn() -> Vec<Flaw>,
}

const fn usual(name: &'static str, forms: fn() -> Vec<Flaw>, advice: &'static str) -> Mistake {
    Mistake { name, advice, under: &[Edges::Dead, Edges::Wrap, Edges::Open], is_rare: false, forms }
}

const fn rare(name: &'static str, forms: fn() -> Vec<Flaw>, advice: &'static str) -> Mistake {
    Mistake { is_rare: true, ..usual(name, forms, advice) }
}

impl Mistake {
    const fn under(self, under: &'static [Edges]) -> Mistake {
        Mistake { under, ..self }
    }

    /// Whether it is only another kind of edges, which some other task might ask for.
    pub fn is_other_edges(&self) -> bool {
        self.under.len() < 3
    }

    pub fn all_forms(&'static self) -> impl Iterator<Item = (&'static Mistake, Flaw)> {
        (self.forms)().into_iter().map(move |flaw| (self, flaw))
    }

    pub fn is_at_edges(&self) -> bool {
        (self.forms)().iter().all(Flaw::shows_only_at_edges)
    }

    pub fn finding(&self, flaws: &[Flaw]) -> Finding {
        let advice = match flaws.first().and_then(in_words) {
            Some(sentence) => format!("{sentence} {}", self.advice),
            None => self.advice.to_owned(),
        };
        Finding { name: self.name, advice, is_at_edges: self.is_at_edges(), flaws: flaws.to_vec() }
    }
}

/// A sentence for the flaws whose forms differ in a way that the student needs to know.
fn in_words(flaw: &Flaw) -> Option<String> {
    match *flaw {
        Flaw::Weight(offset, times @ (0 | 2)) => {
            let Position { row, column } = offset;
            let sides = [
                (row < 0, "above"),
                (row > 0, "below"),
                (column < 0, "to the left"),
                (column > 0, "to the right"),
            ];
            let place = those_that_hold(&sides).join(" and ");
            let fault = if times == 0 { "is never counted" } else { "is counted twice" };
            Some(format!("The neighbour {place} (row {row:+}, column {column:+}) {fault}."))
        }
        Flaw::Ignores { first, last } => {
            let lines = [
                (first.rows, "the first row"),
                (first.columns, "the first column"),
                (last.rows, "the last row"),
                (last.columns, "the last column"),
            ];
            let lines = those_that_hold(&lines).join(" and ");
            Some(format!("The cells of {lines} are never counted as neighbours."))
        }
        _ => None,
    }
}

fn those_that_hold(choices: &[(bool, &'static str)]) -> Vec<&'static str> {
    choices.iter().filter(|(holds, _)| *holds).map(|(_, words)| *words).collect()
}

pub const MISTAKES: &[Mistake] = &[
    usual(
        IN_PLACE,
        || vec![Flaw::InPlace { by_columns: false }, Flaw::InPlace { by_columns: true }],
        "The program overwrites cells while it still counts from them. Write the next \
         generation into a second board, and swap the two when it is complete. The second \
         board needs rows of its own: a shallow copy shares them with the first.",
    ),
    usual(
        WRAP,
        || vec![WRAPPED_EDGES],
        "The edges wrap around: opposite sides are joined. Skip neighbours outside the \
         board instead of using %.",
    )
    .under(&[Edges::Dead, Edges::Open]),
    // This mistake needs cells beyond the board, so it has no flaw, and is tried with the engine.
    usual(
        OPEN_EDGES,
        Vec::new,
        "Cells live on outside the board and come back to affect it. Keep every cell \
         outside the board dead.",
    )
    .under(&[Edges::Dead, Edges::Wrap]),
    usual(
        NO_WRAP,
        || vec![DEAD_EDGES],
        "The edges are dead, but should wrap. Take a neighbour's row as (row + step + \
         height) % height, and its column likewise.",
    )
    .under(&[Edges::Wrap]),
    usual(
        "negative-index",
        || vec![Flaw::Edges(NEGATIVE_INDEX, Detail::None)],
        "Index -1 is read as the last row or column, so the top and left edges wrap around \
         and the others do not. Skip a neighbour whose row or column is below 0, just as you skip \
         one that is past the end.",
    ),
    usual(
        "row-overflow",
        row_overflows,
        "The end of one row touches the start of the next, as in a flat array. Check the \
         row and the column separately, before you turn them into one index.",
    ),
    usual(
        "border-frozen",
        || vec![Flaw::Border { is_frozen: true }],
        "At least one outermost row or column is never updated. Loop over every row and column, and \
         check the bounds when you count neighbours.",
    ),
    usual(
        "border-cleared",
        || vec![Flaw::Border { is_frozen: false }],
        "At least one outermost row or column is always left dead. It is part of the board, so \
         loop over every row and column, and check the bounds when you count neighbours.",
    ),
    usual(
        "first-line-ignored",
        || AXES.map(|first| Flaw::Ignores { first, last: Axes::NONE }).into(),
        "Indexes start at 0, so test >= 0 where the program tests > 0.",
    ),
    usual(
        "counts-itself",
        || vec![Flaw::Weight(Position::ORIGIN, 1)],
        "A cell is counted among its own neighbours. Skip the middle of the 3x3 square.",
    ),
    usual(
        "no-diagonals",
        || vec![Flaw::NoDiagonals],
        "Only four neighbours are counted. Count the four diagonal ones as well.",
    ),
    usual(
        "transposed",
        || vec![Flaw::Transposed],
        "Each step's result has its rows and columns swapped. Index the new board in the \
         same order as the old: [row][column].",
    ),
    rare(
        "never-changes",
        || vec![Flaw::NeverChanges],
        "The board is printed again although it should change. Check that the step is \
        called, and that its result replaces the board that is printed.",
    ),
    rare(
        LAST_LINE_IGNORED,
        || AXES.map(|last| Flaw::Ignores { first: Axes::NONE, last }).into(),
        "The last index is size - 1, so test < size where the program tests < size - 1.",
    ),
    rare(
        "missing-neighbour",
        || {
            [0, 2]
                .into_iter()
                .flat_map(|times| Position::AROUND.map(|way| Flaw::Weight(way, times)))
                .collect()
        },
        "Go through the eight offsets one by one: each has to appear exactly once.",
    ),
    rare(
        BAD_WRAP,
        bad_wraps,
        "The edges wrap, but not as they should: only on some sides, to the wrong row or \
        column, or wrongly at the corners. Take a neighbour's row as (row + step + height) % \
        height, and its column likewise, or else skip every neighbour outside the board.",
    ),
];

pub const TWO_NAMES: &str = "The first step is right, but from then on the program overwrites cells \
    while it still counts from them. An assignment such as board = next gives one board two \
    names. Copy the cells, swap the two boards, or make a new one for each step.";

/// One axis comes before both, so that the student is told no more than the boards show.
const AXES: [Axes; 3] = [
    Axes { rows: true, columns: false },
    Axes { rows: false, columns: true },
    Axes { rows: true, columns: true },
];

fn row_overflows() -> Vec<Flaw> {
    let sides = [[NextRow, NextRow], [NextRow, Dead], [Dead, NextRow]];
    let forms = |[left, right]: [Beyond; 2]| {
        [Detail::None, Detail::RowChecked]
            .map(|detail| Flaw::Edges([Dead, Dead, left, right], detail))
    };
    sides.into_iter().flat_map(forms).collect()
}

fn bad_wraps() -> Vec<Flaw> {
    const CHOICES: [Beyond; 3] = [Opposite, Dead, NextToOpposite];
    let mut all_sides = Vec::new();
    for above in CHOICES {
        for below in CHOICES {
            for left in CHOICES {
                all_sides.extend(CHOICES.map(|right| [above, below, left, right]));
            }
        }
    }
    // These three have names of their own.
    all_sides.retain(|sides| ![[Opposite; 4], [Dead; 4], NEGATIVE_INDEX].contains(sides));
    // In C, -1 % size is still -1, unless the numbers are unsigned.
    all_sides.extend([32, 64].map(|bits| [Unsigned(bits), Opposite, Unsigned(bits), Opposite]));
    all_sides.push([Dead, Opposite, NextRow, Opposite]);

    // All four corners, each one alone, and the two diagonals.
    let corners = [0b1111, 0b0001, 0b0010, 0b0100, 0b1000, 0b0110, 0b1001];
    let mut details = corners.map(Detail::DeadCorners).to_vec();
    details.extend([true, false].map(|in_row| Detail::HalfWrappedCorners { in_row }));
    details.extend([Detail::NoDiagonalsAcross, Detail::OneShort]);

    let by_side = all_sides.into_iter().map(|sides| Flaw::Edges(sides, Detail::None));
    by_side.chain(details.into_iter().map(|detail| Flaw::Edges([Opposite; 4], detail))).collect()
}
