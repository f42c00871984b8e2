//! The known mistakes. To add one, add an entry; a test then checks that the probe seed reveals it.

use life::{Edges, Position};

use super::program::Beyond::{self, Dead, NextRow, NextToOpposite, Opposite, Unsigned};
use super::program::{Detail, Flaw};

pub const DEAD_EDGES: Flaw = Flaw::Edges([Dead; 4], Detail::None);
pub const WRAPPED_EDGES: Flaw = Flaw::Edges([Opposite; 4], Detail::None);
const NEGATIVE_INDEX: [Beyond; 4] = [Opposite, Dead, Opposite, Dead];

// The names that other code asks for.
pub const IN_PLACE: &str = "in-place";
pub const WRAP: &str = "wrap";
const OPEN_EDGES: &str = "open-edges";
pub const NO_WRAP: &str = "no-wrap";
pub const WRONG_RULE: &str = "wrong-rule";

/// A named mistake, and how to fix it.
#[derive(Clone, PartialEq, Eq)]
pub struct Finding {
    pub name: &'static str,
    pub advice: String,
}

impl Finding {
    pub fn new(name: &'static str, advice: impl Into<String>) -> Finding {
        Finding { name, advice: advice.into() }
    }

    /// The advice starts by saying what the program does.
    pub fn first_sentence(&self) -> &str {
        self.advice.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    /// Where the teacher named no edges, other edges than ours may be no mistake at all.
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

/// One way to make a mistake.
pub type Form = (&'static Mistake, Flaw);

pub struct Mistake {
    pub name: &'static str,
    pub advice: &'static str,
    /// The edge rules under which this is a mistake.
    pub under: &'static [Edges],
    /// It is named only where none of the more usual ones fits.
    pub is_rare: bool,
    /// The forms that it takes, the commonest first.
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

    /// It would be right, had other edges been asked for.
    pub fn is_other_edges(&self) -> bool {
        self.under.len() < 3
    }

    pub fn all_forms(&'static self) -> impl Iterator<Item = Form> {
        (self.forms)().into_iter().map(move |flaw| (self, flaw))
    }

    pub fn finding(&self, flaw: Flaw) -> Finding {
        let Flaw::Weight(Position { row, column }, times @ (0 | 2)) = flaw else {
            return Finding::new(self.name, self.advice);
        };
        let places = [
            (row < 0, "above"),
            (row > 0, "below"),
            (column < 0, "to the left"),
            (column > 0, "to the right"),
        ];
        let place: Vec<&str> = places.iter().filter(|place| place.0).map(|place| place.1).collect();
        let (place, advice) = (place.join(" and "), self.advice);
        let fault = if times == 0 { "is never counted" } else { "is counted twice" };
        let advice =
            format!("The neighbour {place} (row {row:+}, column {column:+}) {fault}. {advice}");
        Finding::new(self.name, advice)
    }
}

pub const MISTAKES: &[Mistake] = &[
    usual(
        IN_PLACE,
        || vec![Flaw::InPlace { by_columns: false }, Flaw::InPlace { by_columns: true }],
        "The program overwrites cells while it still counts from them. Write the next \
         generation into a second board, and swap the two when it is complete. A copy that \
         shares its rows with the first, as Python's copy() makes, is no second board.",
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
        "Index -1 is read as the last row or column, as Python does, while the far sides \
         are guarded. Treat an index below 0 as you treat one past the end.",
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
        "The outermost cells are never updated. Loop over every row and column, and \
         check the bounds when you count neighbours.",
    ),
    usual(
        "border-cleared",
        || vec![Flaw::Border { is_frozen: false }],
        "The outermost cells are always left dead. They are part of the board: loop over \
         every row and column, and check the bounds when you count neighbours.",
    ),
    usual(
        "first-line-ignored",
        || AXES.map(|first| Flaw::Ignores { first, last: [false; 2] }).into(),
        "Row 1 and column 1 never count as neighbours. Their index is 0, so test >= 0 \
         where the program tests > 0.",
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
        "last-line-ignored",
        || AXES.map(|last| Flaw::Ignores { first: [false; 2], last }).into(),
        "The last row or column never counts as neighbours. Its index is size - 1, so test \
        < size where the program tests < size - 1.",
    ),
    rare(
        "missing-neighbour",
        || {
            [0, 2]
                .into_iter()
                .flat_map(|times| Position::AROUND.map(|way| Flaw::Weight(way, times)))
                .collect()
        },
        "Go through the eight offsets one by one: each has to be there just once.",
    ),
    rare(
        "bad-wrap",
        bad_wraps,
        "The edges wrap, but not as they should: only on some sides, to the wrong row or \
        column, or wrongly at the corners. Take a neighbour's row as (row + step + height) % \
        height, and its column likewise, or else skip every neighbour outside the board.",
    ),
];

pub const TWO_NAMES: &str = "The first step is right, but from then on the program overwrites cells \
    while it still counts from them. An assignment such as board = next gives one board two \
    names. Copy the cells, swap the two boards, or make a new one for each step.";

/// Rows and columns, rows alone, and columns alone.
const AXES: [[bool; 2]; 3] = [[true, true], [true, false], [false, true]];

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
    let mixed = (0..81).map(|digits: usize| [27, 9, 3, 1].map(|place| CHOICES[digits / place % 3]));
    let mixed = mixed.filter(|sides| ![[Opposite; 4], [Dead; 4], NEGATIVE_INDEX].contains(sides));
    // In C, -1 % size is still -1, unless the numbers are unsigned.
    let in_c = [32, 64]
        .map(|bits| [Unsigned(bits), Opposite, Unsigned(bits), Opposite])
        .into_iter()
        .chain([[Dead, Opposite, NextRow, Opposite]]);
    let corners = [15, 1, 2, 4, 8, 6, 9]
        .map(Detail::DeadCorners)
        .into_iter()
        .chain([true, false].map(|in_row| Detail::HalfWrappedCorners { in_row }));
    let details = corners
        .chain([Detail::NoDiagonalsAcross, Detail::OneShort])
        .map(|detail| Flaw::Edges([Opposite; 4], detail));
    mixed.chain(in_c).map(|sides| Flaw::Edges(sides, Detail::None)).chain(details).collect()
}
