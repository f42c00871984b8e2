//! A seed that was chosen from the menu, and how the settings turn it into a show.

use life::{Board, Edges, RuleSet, Run, SizeError, Universe};

use super::settings::Settings;
use crate::seeds::BOARD;
use crate::seeds::catalogue::Entry;
use crate::ui::player::{Length, Show};
use crate::ui::view::board::Fit;

/// Long enough for the slowest spaceship to reach the edge.
const GENERATIONS_TO_TRY: u64 = 300;

/// What came of a menu entry.
pub enum Outcome {
    Play(Chosen),
    /// No seed, for this reason.
    Refused(String),
    Back,
}

#[derive(Clone)]
pub struct Chosen {
    pub name: String,
    board: Board,
    /// What its file states, which goes before the settings.
    pub edges: Option<Edges>,
    pub rules: Option<RuleSet>,
    is_from_library: bool,
    /// It has been drawn on, so what the library says of it no longer holds.
    is_redrawn: bool,
    pub remarks: Vec<String>,
}

impl Chosen {
    pub fn board(name: &str, board: Board) -> Chosen {
        Chosen {
            name: name.to_owned(),
            board,
            edges: None,
            rules: None,
            is_from_library: false,
            is_redrawn: false,
            remarks: Vec::new(),
        }
    }

    pub fn from_library(entry: &Entry) -> Result<Chosen, SizeError> {
        let pattern = entry.pattern();
        let size = pattern.area().with_margin(1).size();
        let board = pattern.centred(size.width.max(BOARD.width), size.height.max(BOARD.height))?;
        Ok(Chosen { is_from_library: true, ..Chosen::board(entry.title, board) })
    }

    pub fn redraw(&mut self, name: &str, board: Board) {
        (self.name, self.board, self.remarks) = (name.to_owned(), board, Vec::new());
        self.is_redrawn = true;
    }

    /// A setting that is changed after a file was opened is meant for that file too.
    pub fn follow_changed_settings(&mut self, before: &Settings, after: &Settings) {
        self.edges = self.edges.filter(|_| before.edges == after.edges);
        self.rules = self.rules.filter(|_| before.rules == after.rules);
    }

    pub fn show(&self, settings: &Settings) -> Show {
        let (edges, rules) =
            (self.edges.unwrap_or(settings.edges), self.rules.unwrap_or(settings.rules));
        let with = |edges| Universe::new(self.board.clone(), edges).with_rules(rules);
        let needs_room = self.is_from_library
            && (edges == Edges::Open
                || self.board.size() != BOARD
                || differ(with(edges), with(Edges::Open)));
        let (name, seed, fit) = match needs_room {
            true => (format!("{}, on the open plane", self.name), with(Edges::Open), Fit::Filling),
            false if self.board.size() == BOARD => (self.name.clone(), with(edges), Fit::Spaced),
            false => (self.name.clone(), with(edges), Fit::Packed),
        };
        let length = match self.is_from_library {
            true => Length::UntilSettled,
            false => {
                Length::ByStopRules { stop_on: Some(settings.stop_on), limit: Some(Run::LIMIT) }
            }
        };
        let is_out_of_place = self.is_from_library && !self.is_redrawn && rules != RuleSet::LIFE;
        let warning = is_out_of_place.then(|| {
            format!("The library describes Conway's rules, and this run follows {rules}.")
        });
        Show {
            name,
            seed,
            length,
            look: settings.look(),
            fit,
            pace: settings.pace,
            starts_paused: settings.starts_paused,
            can_reopen: true,
            remark: Show::remark_of(&self.remarks).or(warning),
        }
    }
}

/// Whether the edges make themselves felt. A glider that wraps round has all the room that it needs.
fn differ(mut bounded: Universe, mut open: Universe) -> bool {
    (0..GENERATIONS_TO_TRY).any(|_| {
        bounded.step().and(open.step()).is_err() || bounded.population() != open.population()
    })
}
