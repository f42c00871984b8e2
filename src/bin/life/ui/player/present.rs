//! What a player shows and says.

use life::{Edges, Run, Size, Stop};

use super::keys::{OTHER_KEYS, TIME_KEYS, VIEW_KEYS};
use super::{Interruption, Player};
use crate::text::{Line, Tone};
use crate::ui::view::picture::{Camera, Framing, Purpose, Viewport};
use crate::ui::view::run::{self, Scene, Status};
use crate::ui::view::{explain, menu};

impl Player {
    pub fn view(&self, window: Size) -> Vec<Line> {
        let framing = self.framing(window);
        match (&self.interruption, self.explaining) {
            (Some(Interruption::ListingKeys), _) => {
                menu::keys_page(&[TIME_KEYS, OTHER_KEYS, VIEW_KEYS], framing.can_move(), window)
            }
            (_, Some(camera)) => {
                explain::screen(self.universe(), &camera, &framing, self.latest_word(), window)
            }
            (_, None) => run::screen(&self.scene(window), window),
        }
    }

    pub(super) fn camera(&self) -> Camera {
        self.explaining.unwrap_or(self.camera)
    }

    /// The mouse moves the view, and puts the explain view's cursor on a cell.
    pub(super) fn uses_mouse(&self) -> bool {
        let takes_keys = self.status != Status::Stopped && self.interruption.is_none();
        takes_keys && self.framing(Size::default()).can_move()
    }

    pub(super) fn framing(&self, window: Size) -> Framing {
        let seed = &self.setup.seed;
        Framing {
            focus: self.timeline.now().focus,
            frame: (!self.setup.boundless).then_some(seed.frame()),
            has_edges: seed.edges() != Edges::Open,
            look: self.setup.look.for_picture(window),
            purpose: self.explaining.map_or(Purpose::Watching, |_| Purpose::Explaining),
        }
    }

    pub(super) fn viewport(&self, window: Size) -> Viewport {
        match &self.explaining {
            Some(camera) => explain::layout(camera, &self.framing(window), window).viewport,
            None => run::layout(&self.scene(window), window).viewport,
        }
    }

    fn scene(&self, window: Size) -> Scene<'_> {
        let now = self.timeline.now();
        Scene {
            name: &self.setup.name,
            run: &now.run,
            before: self.timeline.before(),
            camera: self.camera,
            framing: self.framing(window),
            chart: &now.chart,
            status: self.status,
            news: self.news(),
            is_in_menu: self.setup.is_in_menu,
        }
    }

    /// Scripts read this line.
    pub(super) fn why_stopped(&self) -> String {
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
        let text = match &self.interruption {
            Some(Interruption::AskingForGeneration(digits)) => {
                format!("Go to generation: {digits}_   Enter goes, Esc cancels")
            }
            Some(Interruption::TravellingTo(generation)) => {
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
            let remark = self.setup.remark.clone().map(|remark| (remark, Tone::Warning));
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
