//! The figures beside the board. Each appears only when it has something to say.

use std::fmt::Display;

use life::{Edges, Fate, RuleSet, Run, Size};

use super::layout::ScreenLayout;
use super::snapshot::{Context, Snapshot, Status};
use crate::text::{Line, Tone, excerpt, paragraph, rule_title};

/// Narrow enough to leave the assignment's board in the middle of 80 columns.
pub const NARROWEST: usize = 19;
const WIDEST: usize = 30;

/// The figures come and go. This many lines are kept for them, so that the text below stays put.
const FIGURE_LINES: usize = 4;

pub fn lines(snapshot: &Snapshot, layout: &ScreenLayout) -> Vec<Line> {
    let run = snapshot.run;
    let universe = run.universe();
    let room = layout.room_beside();
    let width = room.width.min(WIDEST);

    let mut lines = excerpt(snapshot.name, Size::new(width, 2), Tone::Strong);
    if snapshot.framing.frame.is_none() {
        lines.push(Line::plain("On the open plane"));
    } else if universe.edges() != Edges::Dead {
        lines.push(figure("Edges", universe.edges()));
    }
    if universe.rules() != RuleSet::LIFE {
        let rule = format!("Rule    {}", named_rule(universe.rules()));
        lines.extend(paragraph(&rule, width, Tone::Plain));
    }
    lines.push(Line::default());

    let end_of_figures = lines.len() + FIGURE_LINES;
    if run.births() + run.deaths() > 0 {
        lines.push(figure("Births", run.births()));
        lines.push(figure("Deaths", run.deaths()));
    }
    // Once the run has stopped, the `Stopped` line reports the repeats.
    if let Some(repeats @ 2..) = run.repeats()
        && snapshot.status != Status::Stopped
    {
        lines.push(figure("Repeats", format!("{repeats} of {}", Run::REPEATS)));
    }
    let outside = cells_out_of_view(snapshot, layout);
    if outside > 0 {
        lines.push(figure("Outside", outside));
    }
    lines.resize(end_of_figures, Line::default());

    if let Some(fate) = verdict(snapshot) {
        lines.extend(paragraph(&format!("{fate:#}"), width, Tone::Strong));
        if let Some(direction) = fate.heading() {
            lines.push(Line::new(&format!("moving {direction}"), Tone::Strong));
        }
    }
    // Once the fate is known, the chart would only repeat it.
    if run.fate().is_none() {
        lines.extend(snapshot.chart.lines(snapshot.framing.look.font));
    }
    if snapshot.status == Status::Stopped && snapshot.context == Context::Menu {
        lines.push(Line::default());
        lines.push(Line::new("Left key: go back", Tone::Faint));
    }
    lines.truncate(room.height);
    lines
}

/// A summary of the panel, for a window that has no room for it.
pub fn in_one_line(snapshot: &Snapshot) -> String {
    let run = snapshot.run;
    let mut parts = Vec::new();
    if run.births() + run.deaths() > 0 {
        parts.push(format!("Births {}  Deaths {}", run.births(), run.deaths()));
    }
    if let Some(fate) = verdict(snapshot) {
        parts.push(fate.to_string());
    }
    parts.join("  ")
}

/// What a lesson shows in place of the panel. It leaves out the seed's name and its fate, since
/// either could give the answer away.
pub fn for_lesson(snapshot: &Snapshot, layout: &ScreenLayout) -> String {
    let universe = snapshot.run.universe();
    let mut text = String::new();
    if universe.edges() == Edges::Wrap {
        text += &format!("  {}", named_edges(Edges::Wrap));
    }
    if universe.rules() != RuleSet::LIFE {
        text += &format!("  {}", named_rule(universe.rules()));
    }
    let outside = cells_out_of_view(snapshot, layout);
    if outside > 0 {
        text += &format!("  {outside} out of view");
    }
    text
}

fn cells_out_of_view(snapshot: &Snapshot, layout: &ScreenLayout) -> usize {
    let live_cells = snapshot.run.universe().live_cells();
    live_cells.filter(|&cell| !layout.viewport.shown.contains(cell)).count()
}

/// The fate to show, unless another line already tells it. The `Stopped` line gives any fate, and
/// the line under the board says when a seed has died out.
fn verdict(snapshot: &Snapshot) -> Option<Fate> {
    let fate = snapshot.run.fate()?;
    (snapshot.status != Status::Stopped && fate != Fate::DiedOut).then_some(fate)
}

/// Such as "B36/S23 (HighLife)".
pub fn named_rule(rules: RuleSet) -> String {
    match RuleSet::named().find(|&(_, named)| named == rules) {
        Some((name, _)) => format!("{rules} ({})", rule_title(name)),
        None => rules.to_string(),
    }
}

pub fn named_edges(edges: Edges) -> &'static str {
    match edges {
        Edges::Dead => "Dead edges",
        Edges::Wrap => "Wrapped edges",
        _ => "Open plane",
    }
}

fn figure(label: &str, value: impl Display) -> Line {
    Line::plain(&format!("{label:<7} {value}"))
}
