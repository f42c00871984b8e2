//! The figures beside the board. Each appears only when it has something to say.

use std::collections::VecDeque;
use std::fmt::Display;

use life::{Edges, Fate, RuleSet, Run, Size};

use super::layout::ScreenLayout;
use super::picture::Font;
use super::run::{Scene, Status};
use crate::text::{Line, Tone, excerpt, paragraph, rule_title};

/// Narrow enough to leave the assignment's board in the middle of 80 columns.
pub const NARROWEST: usize = 19;
const WIDEST: usize = 30;

/// The figures come and go, so they have lines set aside, and what is under them stays in place.
const FIGURE_LINES: usize = 4;

pub fn lines(scene: &Scene, layout: &ScreenLayout) -> Vec<Line> {
    let (run, universe, room) = (scene.run, scene.run.universe(), layout.room_beside());
    let width = room.width.min(WIDEST);
    let mut lines = excerpt(scene.name, Size::new(width, 2), Tone::Strong);
    if scene.framing.frame.is_none() {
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
        lines.extend([figure("Births", run.births()), figure("Deaths", run.deaths())]);
    }
    // At the tenth repeat, the `Stopped` line tells of them.
    if let Some(repeats @ 2..) = run.repeats().filter(|_| scene.status != Status::Stopped) {
        lines.push(figure("Repeats", format!("{repeats} of {}", Run::REPEATS)));
    }
    let outside =
        universe.live_cells().filter(|&cell| !layout.viewport.shown.contains(cell)).count();
    if outside > 0 {
        lines.push(figure("Outside", outside));
    }
    lines.resize(end_of_figures, Line::default());

    if let Some(fate) = verdict(scene) {
        lines.extend(paragraph(&format!("{fate:#}"), width, Tone::Strong));
        lines.extend(fate.heading().map(|way| Line::new(&format!("moving {way}"), Tone::Strong)));
        lines.push(Line::default());
    }
    lines.extend(scene.chart.lines(scene.framing.look.font));
    if scene.status == Status::Stopped && scene.is_in_menu {
        lines.extend([Line::default(), Line::new("Left key: go back", Tone::Faint)]);
    }
    lines.truncate(room.height);
    lines
}

/// The gist of the panel, for a window that has no room for it.
pub fn in_one_line(scene: &Scene) -> String {
    let (births, deaths) = (scene.run.births(), scene.run.deaths());
    let change = (births + deaths > 0).then(|| format!("Births {births}  Deaths {deaths}"));
    let parts = change.into_iter().chain(verdict(scene).map(|fate| fate.to_string()));
    parts.collect::<Vec<String>>().join("  ")
}

/// The `Stopped` line gives the verdict itself, and the message tells of a seed that has died out.
fn verdict(scene: &Scene) -> Option<Fate> {
    scene.run.fate().filter(|&fate| scene.status != Status::Stopped && fate != Fate::DiedOut)
}

/// Such as "B36/S23 (HighLife)".
pub fn named_rule(rules: RuleSet) -> String {
    match RuleSet::named().find(|&(_, named)| named == rules) {
        Some((name, _)) => format!("{rules} ({})", rule_title(name)),
        None => rules.to_string(),
    }
}

fn figure(label: &str, value: impl Display) -> Line {
    Line::plain(&format!("{label:<7} {value}"))
}

const MOST_BARS: usize = 18;
const CHART_HEIGHT: usize = 2;

/// A small bar chart of the population in the last few generations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart(VecDeque<usize>);

impl Chart {
    pub fn record(&mut self, population: usize) {
        if self.0.len() == MOST_BARS {
            self.0.pop_front();
        }
        self.0.push_back(population);
    }

    /// The bars run from the lowest figure to the highest, so that even a small change shows.
    /// A steady population has no chart.
    pub fn lines(&self, font: Font) -> Vec<Line> {
        let eighths = match font {
            Font::Ascii => " ___===##",
            Font::Basic => " ___▄▄▄██",
            Font::Full => " ▁▂▃▄▅▆▇█",
        };
        let eighths: Vec<char> = eighths.chars().collect();
        let lowest = self.0.iter().copied().min().unwrap_or_default();
        let range = self.0.iter().copied().max().unwrap_or_default() - lowest;
        if range == 0 {
            return Vec::new();
        }
        let level = |row: usize| {
            let piece = |population: &usize| {
                let bar = 1 + (population - lowest) * (8 * CHART_HEIGHT - 1) / range;
                eighths[bar.saturating_sub(8 * row).min(8)]
            };
            Line::new(self.0.iter().map(piece).collect::<String>().trim_end(), Tone::Faint)
        };
        let mut lines = vec![Line::new("Recent population", Tone::Faint)];
        lines.extend((0..CHART_HEIGHT).rev().map(level));
        lines.push(Line::new(&format!("{lowest} to {}", lowest + range), Tone::Faint));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::view::as_text;

    #[test]
    fn a_small_change_in_a_large_population_shows() {
        let mut chart = Chart::default();
        (0..99).for_each(|generation| chart.record(1000 + generation % 3));
        let expected = "
Recent population
  █  █  █  █  █  █
▁██▁██▁██▁██▁██▁██
1000 to 1002";
        assert_eq!(as_text(&chart.lines(Font::Full)), expected);
    }
}
