//! What a player shows and says, on a screen or in a pipe.

use life::{Run, Size, Stop};

use super::Player;
use crate::text::{Line, Tone};
use crate::ui::player::{Length, Show};
use crate::ui::view::scene::{Scene, Status};
use crate::ui::view::{self};

impl Player {
    pub fn view(&self, window: Size) -> Vec<Line> {
        let (now, Show { name, look, fit, pace, can_reopen, .. }) =
            (self.timeline.now(), &self.show);
        if let Some(cursor) = self.explaining {
            return view::explain::screen(now.run.universe(), now.stage, cursor, *look, window);
        }
        let scene = Scene {
            name,
            run: &now.run,
            stage: now.stage,
            fit: *fit,
            chart: &now.chart,
            look: *look,
            status: self.status,
            delay_ms: pace.delay_ms,
            news: self.news(),
            can_reopen: *can_reopen,
        };
        view::run::screen(&scene, window)
    }

    /// Piped frames keep one size, so a view that follows the cells can only move.
    pub fn plain_frame(&self) -> impl Iterator<Item = String> {
        let now = self.timeline.now();
        let follows = self.show.length == Length::UntilSettled;
        let frame = self.show.seed.frame();
        let area = if follows { now.stage.resized(frame.size()) } else { frame };
        view::run::plain_frame(now.run.universe(), area, self.show.look)
    }

    /// Scripts read this line.
    pub fn why_stopped(&self) -> String {
        let (run, generation) = (&self.timeline.now().run, self.timeline.now().generation());
        let reason = match (run.stop(), &self.outgrown) {
            (_, Some(outgrown)) => outgrown.to_string(),
            (Some(Stop::SameCells), _) => {
                format!("the same population {} times in a row", Run::REPEATS)
            }
            (Some(Stop::SameCount), _) => format!("same count {} times in a row", Run::REPEATS),
            _ if self.has_shown_all() => "nothing new will happen".to_owned(),
            _ if self.is_over() => format!("reached generation {generation}"),
            _ => "you ended the run".to_owned(),
        };
        match run.fate() {
            Some(fate) => format!("Stopped: {reason}; {fate}."),
            None => format!("Stopped: {reason}."),
        }
    }

    fn news(&self) -> Vec<(String, Tone)> {
        let generation = self.timeline.now().generation();
        let settled = self.forecast.as_ref().and_then(|forecast| forecast.news_at(generation));
        let settled = settled.map(|news| (news.to_owned(), Tone::Plain));
        if self.status == Status::Stopped {
            return [(self.why_stopped(), Tone::Strong)].into_iter().chain(settled).collect();
        }
        let warning = self.refusal.as_ref().or(self.show.remark.as_ref());
        warning.map(|warning| (warning.clone(), Tone::Warning)).into_iter().chain(settled).collect()
    }
}
