//! What a player shows and says.

use life::{Run, Size, Stop};

use super::{Aside, Player};
use crate::text::{Line, Tone};
use crate::ui::player::action::{OTHER_KEYS, TIME_KEYS, VIEW_KEYS};
use crate::ui::view::explain;
use crate::ui::view::keys;
use crate::ui::view::run::{self, Scene, Status};

impl Player {
    pub fn view(&self, window: Size) -> Vec<Line> {
        let framing = self.framing(window);
        match (&self.aside, self.explaining) {
            (Some(Aside::ListingKeys), _) => {
                keys::screen(&[TIME_KEYS, OTHER_KEYS, VIEW_KEYS], framing.can_move(), window)
            }
            (_, Some(explaining)) => explain::screen(
                self.universe(),
                &explaining.camera,
                &framing,
                self.latest_word(),
                window,
            ),
            (_, None) => run::screen(&self.scene(window), window),
        }
    }

    pub(super) fn scene(&self, window: Size) -> Scene<'_> {
        let now = self.timeline.now();
        Scene {
            name: &self.show.name,
            run: &now.run,
            before: self.timeline.before(),
            camera: self.camera,
            framing: self.framing(window),
            chart: &now.chart,
            status: self.status,
            news: self.news(),
            is_in_menu: self.show.is_in_menu,
        }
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

    /// The question that `g` is asking, or what came of the last key.
    fn latest_word(&self) -> Option<(String, Tone)> {
        let text = match &self.aside {
            Some(Aside::AskingForGeneration(digits)) => {
                format!("Go to generation: {digits}_   Enter goes, Esc cancels")
            }
            Some(Aside::TravellingTo(generation)) => {
                format!("On the way to generation {generation}. Any key stops here.")
            }
            _ => return self.notice.clone(),
        };
        Some((text, Tone::Strong))
    }

    fn news(&self) -> Vec<(String, Tone)> {
        let mut news = Vec::new();
        if self.status == Status::Stopped {
            news.push((self.why_stopped(), Tone::Strong));
        } else {
            let remark = self.show.remark.clone().map(|remark| (remark, Tone::Warning));
            news.extend(self.latest_word().or(remark));
        }
        // At the seed, this would give away what the class is about to guess.
        let generation = self.universe().generation();
        if let Some(forecast) = self.forecast.as_ref().filter(|_| generation > 0) {
            news.extend(
                forecast.news_at(generation).map(|settled| (settled.to_owned(), Tone::Plain)),
            );
        }
        news
    }
}
