//! A run on a screen: painting it, waiting for a key or the clock, and carrying out requests.

use std::io;
use std::time::{Duration, Instant};

use life::Size;

use super::keys::Request;
use super::{Player, Setup, Viewer, comparison};
use crate::seeds::is_quick_to_play;
use crate::text::Line;
use crate::ui::editor::Editor;
use crate::ui::terminal::{Dialogue, Event, Key};
use crate::ui::view::snapshot::{Message, Status};

/// During a fast-forward, the screen is painted only this often.
const FAST_FORWARD_REFRESH: Duration = Duration::from_millis(25);

/// During a fast-forward, keys are read only this often. So a short one runs to its end, even if
/// the next key has already been pressed.
const FAST_FORWARD_KEY_CHECK: Duration = Duration::from_millis(200);

pub struct OnScreen<'a> {
    dialogue: &'a mut Dialogue,
    editor: &'a mut Editor,
    /// When the wait for the next generation began.
    waiting_since: Instant,
    /// When the last wait ended, with a key or without one.
    keys_read_at: Instant,
    /// When the screen was last painted, or a key was last read.
    refreshed_at: Instant,
}

impl Viewer for OnScreen<'_> {
    fn show(&mut self, player: &Player) -> io::Result<()> {
        if player.status == Status::Stopped {
            self.discard_typing()?;
        }
        self.paint(Some(player), |window| player.view(window))
    }

    fn wait(&mut self, player: &mut Player) -> io::Result<bool> {
        let event = self.next_event(Some(player))?;
        if let Event::Key(key) = event {
            self.press(player, key, self.window())?;
        }
        Ok(matches!(event, Event::Timeout))
    }
}

impl<'a> OnScreen<'a> {
    pub fn new(dialogue: &'a mut Dialogue, editor: &'a mut Editor) -> Self {
        let now = Instant::now();
        OnScreen { dialogue, editor, waiting_since: now, keys_read_at: now, refreshed_at: now }
    }

    pub fn window(&self) -> Size {
        self.dialogue.window()
    }

    /// Paints a view, unless the player is in a fast-forward and was painted a moment ago.
    pub fn paint(
        &mut self,
        player: Option<&Player>,
        view: impl FnOnce(Size) -> Vec<Line>,
    ) -> io::Result<()> {
        let is_fast_forwarding = player.is_some_and(Player::is_fast_forwarding);
        if is_fast_forwarding && self.refreshed_at.elapsed() < FAST_FORWARD_REFRESH {
            return Ok(());
        }
        if let Some(screen) = self.dialogue.screen() {
            screen.paint_for_mouse(player.is_some_and(Player::uses_mouse), view)?;
        }
        self.refreshed_at = Instant::now();
        Ok(())
    }

    /// Waits for a key. [`Event::Timeout`] means that the player's next generation is due.
    pub fn next_event(&mut self, player: Option<&Player>) -> io::Result<Event> {
        let is_fast_forwarding = player.is_some_and(Player::is_fast_forwarding);
        if is_fast_forwarding && self.keys_read_at.elapsed() < FAST_FORWARD_KEY_CHECK {
            return Ok(Event::Timeout);
        }
        let Some(screen) = self.dialogue.screen() else { return Ok(Event::Timeout) };
        let deadline = player.and_then(Player::delay).map(|delay| self.waiting_since + delay);
        let event = screen.wait(deadline)?;

        let now = Instant::now();
        self.keys_read_at = now;
        // A short fast-forward is then over before its progress could flash up. On a large board
        // even one step is slow, so there the progress is painted at once.
        let is_quick = player.is_none_or(|player| is_quick_to_play(player.universe()));
        if matches!(event, Event::Key(_)) && is_quick {
            self.refreshed_at = now;
        }
        // A key that is pressed during play does not put off the next generation.
        if matches!(event, Event::Timeout) || deadline.is_none() {
            self.waiting_since = now;
        }
        Ok(event)
    }

    /// Gives a key to the player, whose view has `room` on the screen.
    pub fn press(&mut self, player: &mut Player, key: Key, room: Size) -> io::Result<()> {
        match player.press(key, room) {
            Some(Request::Save) => self.save(player),
            Some(Request::Draw) => self.draw_on(player, room)?,
            Some(Request::Compare) => self.compare(player)?,
            None => {}
        }
        Ok(())
    }

    /// Forgets keys that have not been read, so that they reach neither a prompt nor the shell.
    pub fn discard_typing(&mut self) -> io::Result<()> {
        self.dialogue.screen().map_or(Ok(()), |screen| screen.discard_typing())
    }

    fn save(&self, player: &mut Player) {
        let generation = player.generation();
        player.notice = Some(match self.editor.save(player.universe()) {
            Ok(name) => Message::notice(format!("Saved as {name}: generation {generation}.")),
            Err(cause) => Message::warning(format!("Not saved. {cause}")),
        });
    }

    /// Opens the editor on the current generation. What is drawn there starts a new run.
    fn draw_on(&mut self, player: &mut Player, room: Size) -> io::Result<()> {
        // The editor keeps the run's view, unless its cells are too small to click on.
        let view = player.viewport(room);
        let mut camera = player.camera();
        camera.kept = (view.scale.label_width() > 0).then_some(view);
        let Setup { boundless, look, starts_paused, .. } = player.setup;
        self.editor.drawing.load(player.universe(), boundless, camera);
        let mut undrawn = self.editor.drawing.drawn().ok();

        if let Some((drawn, camera)) = self.editor.open(self.dialogue, look, starts_paused)? {
            if let Some(undrawn) = &mut undrawn {
                undrawn.corner = undrawn.corner - drawn.corner;
            }
            *player = Player::new(Setup {
                name: "Your drawing".to_owned(),
                seed: drawn.seed,
                boundless: drawn.boundless,
                remark: None,
                camera,
                undrawn,
                ..player.setup.clone()
            });
            player.was_redrawn = true;
            player.prepare_for_screen(room);
        }
        self.restart_clock();
        Ok(())
    }

    fn compare(&mut self, player: &mut Player) -> io::Result<()> {
        let ask = |dialogue: &mut Dialogue| comparison::choose(dialogue, &player.setup);
        if let Some(second) = self.dialogue.unless_cancelled(ask)? {
            player.compare_with(second);
        }
        self.restart_clock();
        Ok(())
    }

    /// The time that was spent on another screen does not count as waiting.
    fn restart_clock(&mut self) {
        self.waiting_since = Instant::now();
        self.keys_read_at = Instant::now();
    }
}
