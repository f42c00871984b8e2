//! A small bar chart of the population in the last few generations.

use std::collections::VecDeque;

use crate::text::{Line, Tone};
use crate::ui::view::picture::Font;

const MOST_BARS: usize = 18;
const HEIGHT: usize = 2;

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
                let bar = 1 + (population - lowest) * (8 * HEIGHT - 1) / range;
                eighths[bar.saturating_sub(8 * row).min(8)]
            };
            Line::new(self.0.iter().map(piece).collect::<String>().trim_end(), Tone::Faint)
        };
        let mut lines = vec![Line::new("Recent population", Tone::Faint)];
        lines.extend((0..HEIGHT).rev().map(level));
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
