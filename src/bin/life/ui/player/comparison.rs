//! "What if?": a second board that is played beside the first.

use std::io;

use life::{Edges, Position, RuleSet, Universe};

use super::timeline::Timeline;
use super::{Interruption, Player, Setup};
use crate::seeds::Seed;
use crate::ui::choose;
use crate::ui::editor::Drawn;
use crate::ui::terminal::Dialogue;
use crate::ui::view::snapshot::{Message, Side};
use crate::ui::view::{named_edges, named_rule};

const QUESTION: &str = "What if? Compare this run with another. Esc cancels";

/// The seed that a run is compared with.
#[derive(Clone)]
pub struct SecondBoard {
    pub seed: Universe,
    /// The captions of the left and the right board.
    pub names: [String; 2],
    /// Where this board's top left cell lies on the first board.
    pub corner: Position,
}

impl SecondBoard {
    pub fn with_other_edges(first: &Universe, edges: Edges) -> SecondBoard {
        SecondBoard {
            seed: Universe::new(first.window(), edges).with_rules(first.rules()),
            names: [first.edges(), edges].map(|edges| named_edges(edges).to_owned()),
            corner: Position::ORIGIN,
        }
    }

    /// The two boards are centred on each other, and each caption says how its board differs.
    pub fn with_other_seed(first: &Setup, second: Seed) -> SecondBoard {
        let left = &first.seed;
        let right = second.universe;
        let corner = left.frame().resized(right.frame().size()).corner();
        let has_same_cells = left.live_cells().eq(right.live_cells().map(|cell| cell + corner));

        let caption = |name: &str, board: &Universe| {
            let mut parts = Vec::new();
            if !has_same_cells && first.name != second.name {
                parts.push(name.to_owned());
            }
            if left.frame() != right.frame() && board.edges() != Edges::Open {
                parts.push(board.frame().size().to_string());
            }
            if left.edges() != right.edges() {
                parts.push(named_edges(board.edges()).to_owned());
            }
            if left.rules() != right.rules() {
                parts.push(named_rule(board.rules()));
            }
            if parts.is_empty() { name.to_owned() } else { parts.join(", ") }
        };
        let names = [caption(&first.name, left), caption(&second.name, &right)];
        SecondBoard { seed: right, names, corner }
    }

    fn with_other_rules(first: &Universe, rules: RuleSet) -> SecondBoard {
        SecondBoard {
            seed: first.clone().with_rules(rules),
            names: [first.rules(), rules].map(named_rule),
            corner: Position::ORIGIN,
        }
    }

    fn without_drawing(undrawn: &Drawn) -> SecondBoard {
        SecondBoard {
            seed: undrawn.seed.clone(),
            names: ["Your drawing", "Without the drawing"].map(str::to_owned),
            corner: undrawn.corner,
        }
    }
}

enum WhatIf<'a> {
    OtherEdges,
    OtherRule,
    NoDrawing(&'a Drawn),
}

/// Asks what to compare a run with, and returns `None` if the answer is "Back".
pub fn choose(dialogue: &mut Dialogue, setup: &Setup) -> io::Result<Option<SecondBoard>> {
    let seed = &setup.seed;
    let edges = if seed.edges() == Edges::Dead { Edges::Wrap } else { Edges::Dead };
    let about_edges = format!("the same seed, with {}", named_edges(edges).to_lowercase());
    let mut choices = vec![
        ("Other edges", about_edges.as_str(), WhatIf::OtherEdges),
        ("Another rule", "the same seed, with other counts of neighbours", WhatIf::OtherRule),
    ];
    if let Some(undrawn) = &setup.undrawn {
        let about = "the board as it was when d was pressed";
        choices.push(("No drawing", about, WhatIf::NoDrawing(undrawn)));
    }

    Ok(match choose::from_list(dialogue, QUESTION, choices, "Back", "")? {
        Some(WhatIf::OtherEdges) => Some(SecondBoard::with_other_edges(seed, edges)),
        Some(WhatIf::OtherRule) => choose_other_rules(dialogue, seed.rules())?
            .map(|rules| SecondBoard::with_other_rules(seed, rules)),
        Some(WhatIf::NoDrawing(undrawn)) => Some(SecondBoard::without_drawing(undrawn)),
        None => None,
    })
}

fn choose_other_rules(dialogue: &mut Dialogue, current: RuleSet) -> io::Result<Option<RuleSet>> {
    let mut chosen = choose::rules(dialogue, current, "")?;
    while chosen == Some(current) {
        chosen = choose::rules(dialogue, current, "This run has that rule. Choose another.")?;
    }
    Ok(chosen)
}

/// A second board while it is being played.
pub struct Comparison {
    pub timeline: Timeline,
    names: [String; 2],
    corner: Position,
    /// The generation at which the boards first differ, once they have been played that far.
    pub first_difference: Option<u64>,
    /// The explain view shows this board, and not the first.
    pub is_explained: bool,
}

impl Comparison {
    /// The left and the right board.
    pub fn sides<'a>(&'a self, first: &'a Universe) -> [Side<'a>; 2] {
        let [left, right] = &self.names;
        [
            Side { name: left, universe: first, corner: Position::ORIGIN, fate: None },
            Side {
                name: right,
                universe: self.timeline.universe(),
                corner: self.corner,
                fate: None,
            },
        ]
    }

    /// Notes the generation if the boards differ for the first time. Both start from their seeds
    /// and skip no generation, so no earlier difference can be missed.
    pub fn look_for_difference(&mut self, first: &Universe) {
        if self.first_difference.is_some() {
            return;
        }
        let [left, right] = self.sides(first);
        let are_the_same = left.universe.population() == right.universe.population()
            && left.live_cells().all(|cell| right.is_alive(cell));
        if !are_the_same {
            self.first_difference = Some(first.generation());
        }
    }

    /// A cell that will be alive on only one board in the next generation. One that is still the
    /// same on both is preferred, since it shows how a difference arises.
    pub fn next_difference(&self, first: &Universe) -> Option<Position> {
        let [left, right] = self.sides(first);
        let next_left = next_generation(left.universe)?;
        let next_right = next_generation(right.universe)?;
        let next_left = Side { universe: &next_left, ..left };
        let next_right = Side { universe: &next_right, ..right };

        let will_live = next_left.live_cells().chain(next_right.live_cells());
        let will_differ =
            will_live.filter(|&cell| next_left.is_alive(cell) != next_right.is_alive(cell));
        will_differ.min_by_key(|&cell| (left.is_alive(cell) != right.is_alive(cell), cell))
    }
}

fn next_generation(universe: &Universe) -> Option<Universe> {
    let mut next = universe.clone();
    next.step().ok()?;
    Some(next)
}

impl Player {
    /// Opens a comparison. Both boards are played from their seeds to the current generation.
    pub fn compare_with(&mut self, second: SecondBoard) {
        let generation = self.generation();
        self.comparison = Some(Comparison {
            timeline: Timeline::new(second.seed, &self.setup),
            names: second.names,
            corner: second.corner,
            first_difference: None,
            is_explained: false,
        });
        self.explaining = None;
        self.change_timelines(|timeline| timeline.go_back_before(0));
        self.interruption = (generation > 0).then_some(Interruption::FastForwardTo(generation));
    }

    pub(super) fn is_comparing(&self) -> bool {
        self.comparison.is_some()
    }

    /// Closes the second board. If the first was played past its own stop, it goes back to that
    /// stop.
    pub(super) fn close_comparison(&mut self) {
        self.comparison = None;
        if let Some(stop) = self.timeline.stop
            && stop < self.generation()
        {
            self.go_to(stop);
            let text = format!("Back at generation {stop}, where this run stops.");
            self.notice = Some(Message::notice(text));
        }
    }

    /// The run's own board, followed by the second board if there is one.
    pub(super) fn sides(&self) -> Vec<Side<'_>> {
        let universe = self.universe();
        match &self.comparison {
            Some(comparison) => comparison.sides(universe).to_vec(),
            None => vec![Side { name: "", universe, corner: Position::ORIGIN, fate: None }],
        }
    }

    /// The timeline that ended the run, which is the one that the `Stopped` line describes.
    pub(super) fn last_to_stop(&self) -> &Timeline {
        let first = &self.timeline;
        let Some(Comparison { timeline: second, .. }) = &self.comparison else { return first };
        let second_is_later = second.outgrown.is_some() || second.stop > first.stop;
        if self.is_over() && first.outgrown.is_none() && second_is_later { second } else { first }
    }
}
