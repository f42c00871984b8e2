//! A seed that was chosen from the menu, and how the settings set it up to be played.

use life::{Board, Edges, RuleSet, Run, SizeError, Universe};

use super::settings::Settings;
use crate::seeds::BOARD;
use crate::seeds::catalogue::Entry;
use crate::ui::editor::Drawn;
use crate::ui::player::{Length, Setup};
use crate::ui::view::Look;
use crate::ui::view::picture::Camera;
use crate::ui::view::snapshot::Context;

/// A library pattern is tried on the board for this long, in which the slowest spaceship reaches
/// the edge.
const GENERATIONS_TO_TRY: u64 = 300;

/// What follows a menu entry.
pub enum NextStep {
    Play(Box<Chosen>),
    /// No seed, for this reason.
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
        let board = pattern
            .centred(life::Size::new(size.width.max(BOARD.width), size.height.max(BOARD.height)))?;
        Ok(Chosen { is_from_library: true, ..Chosen::board(entry.title, board) })
    }

    /// A drawing keeps the edges and the rules that it was drawn under.
    pub fn drawing(seed: &Universe, boundless: bool, camera: Camera) -> Chosen {
        let (edges, rules) = (Some(seed.edges()), Some(seed.rules()));
        Chosen {
            edges,
            rules,
            boundless,
            camera,
            is_redrawn: true,
            ..Chosen::board("Your drawing", seed.window())
        }
    }

    /// The same, for a drawing that was made in the middle of this seed's run.
    pub fn redrawn(&self, played: &Setup) -> Chosen {
        let drawing = Chosen::drawing(&played.seed, played.boundless, played.camera);
        Chosen { is_from_library: self.is_from_library, undrawn: played.undrawn.clone(), ..drawing }
    }

    pub fn setup(&self, settings: &Settings) -> Setup {
        let (edges, rules) =
            (self.edges.unwrap_or(settings.edges), self.rules.unwrap_or(settings.rules));
        let with = |edges| Universe::new(self.board.clone(), edges).with_rules(rules);
        let is_as_in_library = self.is_from_library && !self.is_redrawn;
        let needs_room = || {
            edges == Edges::Open
                || self.board.size() != BOARD
                || differ(with(edges), with(Edges::Open))
        };
        let boundless = self.boundless || (is_as_in_library && needs_room());
        let length = match self.is_from_library {
            true => Length::UntilSettled,
            false => {
                Length::ByStopRules { stop_on: Some(settings.stop_on), limit: Some(Run::LIMIT) }
            }
        };
        let is_out_of_place = is_as_in_library && rules != RuleSet::LIFE;
        let warning = is_out_of_place.then(|| {
            format!("The library describes Conway's rules, and this run follows {rules}.")
        });
        Setup {
            name: self.name.clone(),
            seed: with(if boundless { Edges::Open } else { edges }),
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

/// Whether the board's edges change the population. Wrapped ones do not change a glider's, so a
/// glider stays on such a board.
fn differ(mut bounded: Universe, mut open: Universe) -> bool {
    (0..GENERATIONS_TO_TRY).any(|_| {
        bounded.step().and(open.step()).is_err() || bounded.population() != open.population()
    })
}
