//! A seed that was chosen from the menu, and how the settings set it up to be played.

use life::{Board, Edges, RuleSet, Run, Size, SizeError, Universe};

use super::settings::Settings;
use crate::seeds::BOARD;
use crate::seeds::catalogue::Entry;
use crate::ui::editor::Drawn;
use crate::ui::player::{Length, Setup};
use crate::ui::view::Look;
use crate::ui::view::picture::Camera;
use crate::ui::view::snapshot::Context;

/// A library pattern is played ahead for this long, to see whether the board's edges affect it.
/// Even the slowest spaceship reaches an edge by then.
const GENERATIONS_TO_TRY: u64 = 300;

/// What follows a menu entry.
pub enum NextStep {
    Play(Box<Chosen>),
    /// No seed can be played, for this reason.
    Refused(String),
    Back,
}

impl NextStep {
    pub fn play(chosen: Chosen) -> NextStep {
        NextStep::Play(Box::new(chosen))
    }
}

/// The seed that the menu led to. With the settings, it makes a [`Setup`].
#[derive(Clone)]
pub struct Chosen {
    pub name: String,
    board: Board,
    /// The edges and the rules that its file states. They override the settings.
    pub edges: Option<Edges>,
    pub rules: Option<RuleSet>,
    /// It is a pattern that plays on the open plane, whatever the settings say.
    pub boundless: bool,
    /// The look to use in place of the one in the settings.
    pub look: Option<Look>,
    is_from_library: bool,
    /// It has been drawn on, so what the library says of it no longer holds.
    is_redrawn: bool,
    pub remarks: Vec<String>,
    camera: Camera,
    pub undrawn: Option<Drawn>,
}

impl Chosen {
    pub fn board(name: &str, board: Board) -> Chosen {
        Chosen {
            name: name.to_owned(),
            board,
            edges: None,
            rules: None,
            boundless: false,
            look: None,
            is_from_library: false,
            is_redrawn: false,
            remarks: Vec::new(),
            camera: Camera::default(),
            undrawn: None,
        }
    }

    pub fn from_library(entry: &Entry) -> Result<Chosen, SizeError> {
        let pattern = entry.pattern();
        let size = pattern.area().with_margin(1).size();
        let size = Size::new(size.width.max(BOARD.width), size.height.max(BOARD.height));
        let board = pattern.centred(size)?;
        Ok(Chosen { is_from_library: true, ..Chosen::board(entry.title, board) })
    }

    /// A drawing keeps the edges and the rules that it was drawn under.
    pub fn drawing(seed: &Universe, boundless: bool, camera: Camera) -> Chosen {
        Chosen {
            edges: Some(seed.edges()),
            rules: Some(seed.rules()),
            boundless,
            camera,
            is_redrawn: true,
            ..Chosen::board("Your drawing", seed.window())
        }
    }

    /// As [`Chosen::drawing`], for one that was made in the middle of this seed's run.
    pub fn redrawn(&self, played: &Setup) -> Chosen {
        let drawing = Chosen::drawing(&played.seed, played.boundless, played.camera);
        Chosen { is_from_library: self.is_from_library, undrawn: played.undrawn.clone(), ..drawing }
    }

    pub fn setup(&self, settings: &Settings) -> Setup {
        let edges = self.edges.unwrap_or(settings.edges);
        let rules = self.rules.unwrap_or(settings.rules);
        let seed_with = |edges| Universe::new(self.board.clone(), edges).with_rules(rules);
        let is_as_in_library = self.is_from_library && !self.is_redrawn;
        let needs_room = || {
            edges == Edges::Open
                || self.board.size() != BOARD
                || edges_change_population(seed_with(edges), seed_with(Edges::Open))
        };
        let boundless = self.boundless || (is_as_in_library && needs_room());
        let length = if self.is_from_library {
            Length::UntilSettled
        } else {
            Length::ByStopRules { stop_on: Some(settings.stop_on), limit: Some(Run::LIMIT) }
        };
        let has_other_rules = is_as_in_library && rules != RuleSet::LIFE;
        let warning = has_other_rules.then(|| {
            format!("The library describes Conway's rules, and this run follows {rules}.")
        });
        Setup {
            name: self.name.clone(),
            seed: seed_with(if boundless { Edges::Open } else { edges }),
            boundless,
            length,
            look: self.look.unwrap_or(settings.look()),
            pace: settings.pace,
            starts_paused: settings.starts_paused,
            starts_explaining: false,
            context: Context::Menu,
            remark: Setup::remark_of(&self.remarks).or(warning),
            camera: self.camera,
            undrawn: self.undrawn.clone(),
        }
    }
}

/// Only populations are compared. A glider that wraps around still has five cells, so it is played
/// on a wrapped board, and not moved to the open plane.
fn edges_change_population(mut bounded: Universe, mut open: Universe) -> bool {
    (0..GENERATIONS_TO_TRY).any(|_| {
        bounded.step().and(open.step()).is_err() || bounded.population() != open.population()
    })
}
