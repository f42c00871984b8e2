//! The figures beside the board.

use std::fmt::Display;

use life::{Area, Edges, RuleSet, Run, Size};

use super::scene::{Scene, Status};
use crate::text::{Line, Tone, excerpt, paragraph, rule_title};

/// Narrow enough to leave the assignment's board in the middle of 80 columns.
pub const NARROWEST: usize = 19;
const WIDEST: usize = 30;

pub fn lines(scene: &Scene, in_view: Area, room: Size) -> Vec<Line> {
    let (run, universe, width) = (scene.run, scene.run.universe(), room.width.min(WIDEST));
    let figure = |label: &str, value: &dyn Display| Line::plain(&format!("{label:<7} {value}"));
    let mut lines = excerpt(scene.name, Size::new(width, 2), Tone::Strong);
    lines.extend([
        Line::default(),
        figure("Births", &run.births()),
        figure("Deaths", &run.deaths()),
    ]);
    lines.extend(
        run.repeats().map(|repeats| figure("Repeats", &format!("{repeats} of {}", Run::REPEATS))),
    );
    if universe.edges() == Edges::Open {
        lines.push(figure(
            "Outside",
            &universe.live_cells().filter(|&cell| !in_view.contains(cell)).count(),
        ));
    }
    lines.push(Line::default());
    lines.extend(scene.chart.lines(scene.look.font));
    lines.extend([Line::default(), figure("Edges", &universe.edges())]);
    if universe.rules() != RuleSet::LIFE {
        lines.extend(paragraph(&figure("Rule", &universe.rules()).to_string(), width, Tone::Plain));
        let name = RuleSet::named().find(|&(_, rules)| rules == universe.rules());
        lines.extend(name.map(|(name, _)| Line::plain(&format!("({})", rule_title(name)))));
    }
    lines.extend([figure("Delay", &format!("{} ms", scene.delay_ms)), Line::default()]);
    if let Some(fate) = run.fate() {
        lines.extend(paragraph(&format!("{fate:#}"), width, Tone::Strong));
        lines.extend(fate.heading().map(|way| Line::new(&format!("moving {way}"), Tone::Strong)));
    }
    if scene.status == Status::Stopped && scene.can_reopen {
        lines.extend([Line::default(), Line::new("Left key: go back", Tone::Faint)]);
    }
    lines.truncate(room.height);
    lines
}
