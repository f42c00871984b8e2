//! "What if?": a second board that is played beside the first.

use std::io;

use life::{Edges, Position, RuleSet, Universe};

use super::timeline::Timeline;
use super::{Interruption, Length, Player, Setup};
use crate::text::Tone;
use crate::ui::choose;
use crate::ui::editor::Drawn;
use crate::ui::terminal::Dialogue;
use crate::ui::view::comparison::Side;
use crate::ui::view::named_rule;

const QUESTION: &str = "What if? Compare this run with another. Esc cancels";

pub struct Comparison {
    pub timeline: Timeline,
    /// What the first and the second board are called.
    names: [String; 2],
    /// Where the second board's top left cell lies on the first.
    pub corner: Position,
    /// The generation at which the boards first differ, once they have been played that far.
    pub first_difference: Option<u64>,
}

enum WhatIf<'a> {
    OtherEdges,
    OtherRule,
    NoDrawing(&'a Drawn),
}

/// Asks what to compare a run with, and returns `None` if the answer is "Back".
pub fn choose(dialogue: &mut Dialogue, setup: &Setup) -> io::Result<Option<Comparison>> {
    let seed = &setup.seed;
    let edges = if seed.edges() == Edges::Dead { Edges::Wrap } else { Edges::Dead };
    let with_edges = format!("the same seed, with {}", edges_name(edges).to_lowercase());
    let mut choices = vec![
        ("Other edges", with_edges.as_str(), WhatIf::OtherEdges),
        ("Another rule", "the same seed, with other counts of neighbours", WhatIf::OtherRule),
    ];
    if let Some(undrawn) = &setup.undrawn {
        choices.push((
            "No drawing",
            "the board as it was when d was pressed",
            WhatIf::NoDrawing(undrawn),
        ));
    }

    Ok(match choose::from_list(dialogue, QUESTION, choices, "Back", "")? {
        Some(WhatIf::OtherEdges) => Some(Comparison::of_edges(setup, edges)),
        Some(WhatIf::OtherRule) => other_rules(dialogue, seed.rules())?.map(|rules| {
            let names = [seed.rules(), rules].map(named_rule);
            Comparison::new(names, seed.clone().with_rules(rules), setup.length)
        }),
        Some(WhatIf::NoDrawing(undrawn)) => {
            let names = ["Your drawing", "Without the drawing"].map(str::to_owned);
            let comparison = Comparison::new(names, undrawn.seed.clone(), setup.length);
            Some(Comparison { corner: undrawn.corner, ..comparison })
        }
        None => None,
    })
}

fn other_rules(dialogue: &mut Dialogue, now: RuleSet) -> io::Result<Option<RuleSet>> {
    let mut chosen = choose::rules(dialogue, now, "")?;
    while chosen == Some(now) {
        chosen = choose::rules(dialogue, now, "This run has that rule. Choose another.")?;
    }
    Ok(chosen)
}

fn edges_name(edges: Edges) -> &'static str {
    match edges {
        Edges::Dead => "Dead edges",
        Edges::Wrap => "Wrapped edges",
        _ => "Open plane",
    }
}

impl Comparison {
    fn new(names: [String; 2], seed: Universe, length: Length) -> Comparison {
        let timeline = Timeline::new(seed, length);
        Comparison { timeline, names, corner: Position::ORIGIN, first_difference: None }
    }

    pub fn of_edges(Setup { seed, length, .. }: &Setup, edges: Edges) -> Comparison {
        let names = [seed.edges(), edges].map(|edges| edges_name(edges).to_owned());
        Comparison::new(
            names,
            Universe::new(seed.window(), edges).with_rules(seed.rules()),
            *length,
        )
    }

    pub fn sides<'a>(&'a self, first: &'a Universe) -> [Side<'a>; 2] {
        let side = |name, universe, corner| Side { name, universe, corner, fate: None };
        [
            side(self.names[0].as_str(), first, Position::ORIGIN),
            side(self.names[1].as_str(), self.timeline.universe(), self.corner),
        ]
    }

    /// Notes the generation if the boards differ for the first time. Both start from their seeds
    /// and skip no generation, so no earlier difference can be missed.
    pub fn look_for_difference(&mut self, first: &Universe) {
        let [one, other] = self.sides(first);
        let are_the_same = || {
            one.universe.population() == other.universe.population()
                && one.live_cells().all(|cell| other.is_alive(cell))
        };
        if self.first_difference.is_none() && !are_the_same() {
            self.first_difference = Some(first.generation());
        }
    }
}

impl Player {
    /// Takes both boards from their seeds to the generation that the run was at.
    pub(super) fn open_comparison(&mut self, comparison: Comparison) {
        let generation = self.universe().generation();
        (self.comparison, self.explaining) = (Some(comparison), None);
        self.change_timelines(|timeline| timeline.go_back_before(0));
        self.interruption = (generation > 0).then_some(Interruption::FastForwardTo(generation));
    }

    /// Closes the second board. If the first was played past its own stop, it goes back to that
    /// stop.
    pub(super) fn close_comparison(&mut self) {
        self.comparison = None;
        if let Some(stop) = self.timeline.stop.filter(|&stop| stop < self.universe().generation()) {
            self.go_to(stop);
            self.notice =
                Some((format!("Back at generation {stop}, where this run stops."), Tone::Strong));
        }
    }

    /// The timeline that the `Stopped` line speaks of: the one that ended the run.
    pub(super) fn last_to_stop(&self) -> &Timeline {
        let Some(Comparison { timeline: second, .. }) = &self.comparison else {
            return &self.timeline;
        };
        let is_later = second.outgrown.is_some() || second.stop > self.timeline.stop;
        if self.is_over() && self.outgrown().is_none() && is_later {
            second
        } else {
            &self.timeline
        }
    }
}
