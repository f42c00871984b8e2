//! Plays a run, for the menu game and for `animate`.
//!
//! On a screen it goes round one loop: draw, wait for a key or the clock, and let the [`Player`]
//! change its state. The player itself never touches the terminal, a file or a clock.

mod action;
mod forecast;
mod pipe;
mod show;
mod state;
mod timeline;

use std::io;
use std::time::{Duration, Instant};

use crate::ui::editor::Editor;
use crate::ui::terminal::{self, Dialogue, Event, Screen};
use crate::ui::view::run::Status;
pub use action::REOPENING_KEYS;
pub use show::{Length, Pace, Show};
pub use state::Player;
use state::Request;

/// On the way to a far generation, the screen is drawn and the keys are read this often.
const TRAVEL_TIME: Duration = Duration::from_millis(100);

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
        None => pipe::print_frames(player),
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
        let set_out = Instant::now();
        while player.is_travelling() && set_out.elapsed() < TRAVEL_TIME {
            player.tick();
        }
        if player.status() == Status::Stopped {
            screen.discard_typing()?;
            return screen.paint(|window| player.view(window));
        }
        screen.paint_for_mouse(player.uses_mouse(), |window| player.view(window))?;

        let deadline = player.wait_before_tick().map(|wait| shown_at + wait);
        let event = screen.wait(deadline)?;
        if deadline.is_none() || matches!(event, Event::Timeout) {
            shown_at = Instant::now();
        }
        match event {
            Event::Timeout => player.tick(),
            Event::Redraw => {}
            Event::Key(key) => match player.press(key, screen.size()) {
                Some(Request::Save) => player.tell_of_save(editor.save(player.universe())),
                Some(Request::Draw) => {
                    draw_on(player, dialogue, editor)?;
                    shown_at = Instant::now();
                }
                None => {}
            },
        }
    }
    Ok(())
}

/// Opens the editor on the present generation. What is drawn there starts a new run.
fn draw_on(player: &mut Player, dialogue: &mut Dialogue, editor: &mut Editor) -> io::Result<()> {
    editor.drawing.load(player.universe(), player.show().boundless, player.camera());
    if let Some(drawn) = editor.open(dialogue, player.show().look)? {
        player.start_from(drawn);
    }
    Ok(())
}
