//! One built-in seed, and what is known about it.

use life::format::{ReadError, Reader, Reading};
use life::{Board, Fate, Object};

use crate::text::counted;

pub struct Entry {
    /// The name to type on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub shape: SeedText,
    pub behaviour: Behaviour,
    pub about: &'static str,
    discovery: Option<(&'static str, u16)>,
    /// Its number on the main menu, and what to watch for there.
    pub on_menu: Option<(usize, &'static str)>,
}

#[derive(Clone, Copy)]
pub enum SeedText {
    /// A whole board, as a grid. Scripts depend on its size, so it must not become a pattern.
    Board(&'static str),
    /// Only the live cells, as RLE.
    Pattern(&'static str),
}

/// What a pattern does on an open plane, under Conway's rules. A test checks each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Stays,
    Oscillates { period: usize },
    Flies { period: usize, cells: usize, diagonally: bool },
    Settles { generation: u64 },
    Dies { generation: u64 },
    Fires { period: u64 },
    Grows,
    Unstated,
}

impl Entry {
    pub(super) const fn new(name: &'static str, title: &'static str, shape: SeedText) -> Entry {
        let behaviour = Behaviour::Unstated;
        Entry { name, title, shape, behaviour, about: "", discovery: None, on_menu: None }
    }

    pub(super) const fn that(self, behaviour: Behaviour, about: &'static str) -> Entry {
        Entry { behaviour, about, ..self }
    }

    pub(super) const fn found_by(self, who: &'static str, year: u16) -> Entry {
        Entry { discovery: Some((who, year)), ..self }
    }

    pub(super) const fn on_menu(self, number: usize, watch_for: &'static str) -> Entry {
        Entry { on_menu: Some((number, watch_for)), ..self }
    }

    /// The seed, as if it had been read from a file.
    pub fn read(&self) -> Result<Reading, ReadError> {
        let (SeedText::Board(text) | SeedText::Pattern(text)) = self.shape;
        Reader::default().read(text)
    }

    /// The box around the live cells. A test shows that every entry can be read, so the empty board
    /// that stands for an error is never returned.
    pub fn pattern(&self) -> Board {
        self.read().map(|reading| reading.board().cropped()).unwrap_or_default()
    }

    /// Whether an object is this seed. The behaviour has to match as well as the shape, because
    /// under other rules the same cells may do something else.
    pub fn is(&self, object: &Object) -> bool {
        self.behaviour == Behaviour::of(object.fate()) && object.looks_like(&self.pattern())
    }

    /// What it does, in a few words.
    pub fn fact(&self) -> String {
        match self.behaviour {
            Behaviour::Stays => format!("still life of {} cells", self.pattern().population()),
            Behaviour::Oscillates { period } => format!("oscillator of period {period}"),
            Behaviour::Flies { period, cells, diagonally } => {
                let way = if diagonally { " diagonally" } else { "" };
                format!("flies {}{way} in {period} generations", counted(cells, "cell"))
            }
            Behaviour::Settles { generation } => format!("settles at generation {generation}"),
            Behaviour::Dies { generation } => format!("dies out at generation {generation}"),
            Behaviour::Fires { period } => format!("fires a glider every {period} generations"),
            Behaviour::Grows => "grows for ever".to_owned(),
            Behaviour::Unstated => self.about.trim_end_matches('.').to_owned(),
        }
    }

    pub fn credit(&self) -> Option<String> {
        self.discovery.map(|(who, year)| format!("Found by {who} in {year}."))
    }
}

impl Behaviour {
    /// Whether it moves or spreads, so that the edge of a board would get in its way.
    pub fn needs_room(self) -> bool {
        !matches!(self, Behaviour::Stays | Behaviour::Oscillates { .. } | Behaviour::Unstated)
    }

    pub(super) fn of(fate: Fate) -> Behaviour {
        match fate {
            Fate::StillLife => Behaviour::Stays,
            Fate::Oscillator { period } => Behaviour::Oscillates { period },
            Fate::Spaceship { period, down, right } => {
                let cells = usize::try_from(down.abs().max(right.abs())).unwrap_or_default();
                Behaviour::Flies { period, cells, diagonally: down != 0 && right != 0 }
            }
            Fate::DiedOut => Behaviour::Unstated,
        }
    }
}
