//! A small bar chart of the population in the last few generations.

use std::collections::{BTreeSet, VecDeque};

use super::picture::Font;
use crate::text::{Line, Tone};

const MOST_BARS: usize = 18;

/// The height of the chart, in lines. Each line can show eight heights of bar.
const HEIGHT: usize = 2;

/// With fewer different populations than this there is no trend to see, so there is no chart.
const FEWEST_VALUES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    populations: VecDeque<usize>,
}

impl Chart {
    pub fn record(&mut self, population: usize) {
        if self.populations.len() == MOST_BARS {
            self.populations.pop_front();
        }
        self.populations.push_back(population);
    }

    /// The bars are scaled between the lowest and the highest population, so that even a small
    /// change shows.
    pub fn lines(&self, font: Font) -> Vec<Line> {
        let values: BTreeSet<usize> = self.populations.iter().copied().collect();
        if values.len() < FEWEST_VALUES {
            return Vec::new();
        }
        let lowest = values.first().copied().unwrap_or_default();
        let highest = values.last().copied().unwrap_or_default();
        let eighths = match font {
            Font::Ascii => " ___===##",
            Font::Basic => " ___▄▄▄██",
            Font::Full => " ▁▂▃▄▅▆▇█",
        };
        let eighths: Vec<char> = eighths.chars().collect();

        let mut lines = vec![Line::new("Recent population", Tone::Faint)];
        for row in (0..HEIGHT).rev() {
            let mut bars = String::new();
            for population in &self.populations {
                let bar = 1 + (population - lowest) * (8 * HEIGHT - 1) / (highest - lowest);
                bars.push(eighths[bar.saturating_sub(8 * row).min(8)]);
            }
            lines.push(Line::new(bars.trim_end(), Tone::Faint));
        }
        lines.push(Line::new(&format!("{lowest} to {highest}"), Tone::Faint));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::view::as_text;

    fn chart_of_cycle(period: usize) -> String {
        let mut chart = Chart::default();
        for generation in 0..98 {
            chart.record(1000 + generation % period);
        }
        as_text(&chart.lines(Font::Full))
    }

    #[test]
    fn a_small_change_in_a_large_population_shows() {
        let expected = "
Recent population
  ▃█  ▃█  ▃█  ▃█
▁▆██▁▆██▁▆██▁▆██▁▆
1000 to 1003";
        assert_eq!(chart_of_cycle(4), expected);
    }

    #[test]
    fn a_population_that_only_flickers_has_no_chart() {
        assert_eq!(chart_of_cycle(2), "");
    }
}
