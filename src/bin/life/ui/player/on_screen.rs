//! A run on a screen: painting it, and waiting for a key or the clock.

use std::io;
use std::time::{Duration, Instant};

use super::keys::Request;
use super::{Player, Setup, Viewer, comparison};
use crate::text::Tone;
use crate::ui::editor::Editor;
use crate::ui::terminal::{Dialogue, Event};
use crate::ui::view::run::Status;

/// During a fast-forward, the screen is painted and the keys are read only this often.
const FAST_FORWARD_REFRESH: Duration = Duration::from_millis(100);

pub struct OnScreen<'a> {
    dialogue: &'a mut Dialogue,
    editor: &'a mut Editor,
    /// When the wait for the next generation began.
    waiting_since: Instant,
    /// The present generation was not painted, because the run is in a fast-forward.
    is_skipping: bool,
}

impl Viewer for OnScreen<'_> {
    fn show(&mut self, player: &Player) -> io::Result<()> {
        self.is_skipping =
            player.is_fast_forwarding() && self.waiting_since.elapsed() < FAST_FORWARD_REFRESH;
        let Some(screen) = self.dialogue.screen().filter(|_| !self.is_skipping) else {
            return Ok(());
        };
        if player.status == Status::Stopped {
            screen.discard_typing()?;
        }
        screen.paint_for_mouse(player.uses_mouse(), |window| player.view(window))
    }

    fn wait(&mut self, player: &mut Player) -> io::Result<bool> {
        let Some(screen) = self.dialogue.screen().filter(|_| !self.is_skipping) else {
            return Ok(true);
        };
        let deadline = player.delay().map(|delay| self.waiting_since + delay);
        let event = screen.wait(deadline)?;
        let is_due = matches!(event, Event::Timeout);
        if is_due || deadline.is_none() {
            self.waiting_since = Instant::now();
        }
        if let Event::Key(key) = event {
            match player.press(key, screen.size()) {
                Some(Request::Save) => self.save(player),
                Some(Request::Draw) => self.draw_on(player)?,
                Some(Request::Compare) => self.compare(player)?,
                None => {}
            }
        }
        Ok(is_due)
    }
}

impl<'a> OnScreen<'a> {
    pub fn new(player: &mut Player, dialogue: &'a mut Dialogue, editor: &'a mut Editor) -> Self {
        player.timeline.start_forecast();
        OnScreen { dialogue, editor, waiting_since: Instant::now(), is_skipping: false }
    }

    fn save(&self, player: &mut Player) {
        let generation = player.universe().generation();
        player.notice = Some(match self.editor.save(player.universe()) {
            Ok(name) => (format!("Saved as {name}: generation {generation}."), Tone::Strong),
            Err(cause) => (format!("Not saved. {cause}"), Tone::Warning),
        });
    }

    /// Opens the editor on the present generation. What is drawn there starts a new run.
    fn draw_on(&mut self, player: &mut Player) -> io::Result<()> {
        // The editor keeps the run's view, unless its cells are too small to click on.
        let view = player.viewport(self.dialogue.window());
        let mut camera = player.camera();
        camera.kept = (view.scale.label_width() > 0).then_some(view);
        let Setup { boundless, look, starts_paused, .. } = player.setup;
        self.editor.drawing.load(player.universe(), boundless, camera);
        let mut undrawn = self.editor.drawing.drawn().ok();
        if let Some((drawn, camera)) = self.editor.open(self.dialogue, look, starts_paused)? {
            if let Some(undrawn) = &mut undrawn {
                undrawn.corner = undrawn.corner - drawn.corner;
            }
            let (name, seed, boundless) = ("Your drawing".to_owned(), drawn.seed, drawn.boundless);
            let setup = Setup {
                name,
                seed,
                boundless,
                remark: None,
                camera,
                undrawn,
                ..player.setup.clone()
            };
            *player = Player { was_redrawn: true, ..Player::new(setup) };
            player.timeline.start_forecast();
        }
        self.waiting_since = Instant::now();
        Ok(())
    }

    fn compare(&mut self, player: &mut Player) -> io::Result<()> {
        let ask = |dialogue: &mut Dialogue| comparison::choose(dialogue, &player.setup);
        if let Some(comparison) = self.dialogue.unless_cancelled(ask)? {
            player.open_comparison(comparison);
        }
        self.waiting_since = Instant::now();
        Ok(())
    }
}
