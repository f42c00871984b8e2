//! Plays a run, for the menu game and for `animate`.
//!
//! On a screen it goes round one loop: draw, wait for a key or the clock, turn that into an
//! [`Action`], and let [`Player::update`] change the state. Only this file touches the terminal.

mod action;
mod camera;
mod forecast;
mod show;
mod state;
mod timeline;

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Instant;

use crate::ui::editor::Editor;
use crate::ui::terminal::{self, Dialogue, Event, Screen};
use crate::ui::view::scene::Status;
pub use action::Action;
pub use show::{Length, Pace, Show};
pub use state::Player;

/// Plays until the run stops: on the dialogue's screen, or else in the best way there is.
pub fn play(
    player: &mut Player,
    dialogue: Option<&mut Dialogue>,
    editor: &mut Editor,
) -> io::Result<()> {
    match dialogue.filter(|dialogue| dialogue.has_screen()) {
        Some(dialogue) => play_on_screen(player, dialogue, editor),
        None if terminal::can_draw() => {
            play_on_screen(player, &mut Dialogue::on(Screen::open()?), editor)
        }
        None => print_frames(player),
    }
}

fn play_on_screen(
    player: &mut Player,
    dialogue: &mut Dialogue,
    editor: &mut Editor,
) -> io::Result<()> {
    player.watch_for_settling();
    let mut shown_at = Instant::now();
    while let Some(screen) = dialogue.screen() {
        if player.status() == Status::Stopped {
            screen.discard_typing()?;
            return screen.paint(|window| player.view(window));
        }
        screen.paint(|window| player.view(window))?;
        let playing = player.status() == Status::Playing;
        let action = match screen.wait(playing.then(|| shown_at + player.pace().delay()))? {
            Event::Key(key) => Action::of(key, player.is_explaining()),
            Event::Timeout => Some(Action::Tick),
            Event::Redraw => None,
        };
        if !playing || action == Some(Action::Tick) {
            shown_at = Instant::now();
        }
        if let Some(board) = action.and_then(|action| player.update(action)) {
            editor.drawing.load(board);
            if let Some(seed) = editor.open(dialogue, player.look())? {
                player.start_from(seed);
                shown_at = Instant::now();
            }
        }
    }
    Ok(())
}

fn print_frames(player: &mut Player) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let sleeps = player.pace().slows_pipes || io::stdout().is_terminal();
    player.go_without_keys();
    while player.outgrown().is_none() {
        player.plain_frame().try_for_each(|line| writeln!(out, "{line}"))?;
        out.flush()?;
        if player.status() == Status::Stopped {
            terminal::discard_typing();
            writeln!(out, "{}", player.why_stopped())?;
            break;
        }
        if sleeps {
            thread::sleep(player.pace().delay());
        }
        player.update(Action::Tick);
    }
    out.flush()
}
