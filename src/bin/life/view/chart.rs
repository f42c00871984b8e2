//! A small bar chart of the population so far.

use super::{Font, Line, Tone};

const MOST_BARS: usize = 26;
const HEIGHT: usize = 3;

/// When the chart is full, every second bar goes, so it always starts at the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    bars: Vec<usize>,
    /// A bar stands for 2 to this power generations.
    halvings: u32,
    recorded: u64,
    peak: usize,
}

impl Chart {
    pub fn record(&mut self, population: usize) {
        if self.recorded.is_multiple_of(1 << self.halvings) {
            if self.bars.len() == MOST_BARS {
                self.bars = self.bars.iter().copied().step_by(2).collect();
                self.halvings += 1;
            }
            self.bars.push(population);
        }
        self.recorded += 1;
        self.peak = self.peak.max(population);
    }

    pub fn lines(&self, font: Font) -> Vec<Line> {
        let eighths = match font {
            Font::Ascii => " ___===##",
            Font::Basic => " ___▄▄▄██",
            Font::Full => " ▁▂▃▄▅▆▇█",
        };
        let eighths: Vec<char> = eighths.chars().collect();
        let level = |row: usize| {
            let piece = |population: &usize| {
                let bar =
                    (*population as u64 * 8 * HEIGHT as u64).div_ceil(self.peak.max(1) as u64);
                eighths[(bar as usize).saturating_sub(8 * row).min(8)]
            };
            Line::new(self.bars.iter().map(piece).collect::<String>().trim_end(), Tone::Faint)
        };
        let caption = Line::plain(&format!("So far (highest {})", self.peak));
        [caption].into_iter().chain((0..HEIGHT).rev().map(level)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::as_text;

    #[test]
    fn a_long_run_is_squeezed_into_the_same_width() {
        let mut chart = Chart::default();
        (0..=96).for_each(|population| chart.record(population));
        let expected = "
So far (highest 96)
                 ▁▂▃▄▅▆▇█
         ▁▂▃▄▅▆▇█████████
 ▁▂▃▄▅▆▇█████████████████";
        assert_eq!(as_text(&chart.lines(Font::Full)), expected);
    }
}
