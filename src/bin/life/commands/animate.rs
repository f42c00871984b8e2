//! `life animate`: plays one seed, with no menu.

use std::path::Path;

use life::Run;

use crate::args::Animate;
use crate::error::Error;
use crate::seeds::Seed;
use crate::ui::editor::Editor;
use crate::ui::player::{self, Length, Pace, Player, Setup};
use crate::ui::terminal;
use crate::ui::view::picture::Camera;
use crate::ui::view::snapshot::Context;
use crate::ui::view::{Look, Style};

const USUAL_DELAY_MS: u32 = 1000;

pub fn run(options: &Animate) -> Result<(), Error> {
    let generations = last_generation(options).unwrap_or(u64::MAX);
    let seed = super::load_seed(&options.source.seed, options.source.placement, generations)?;
    let remarks = seed.remarks.clone();
    let mut editor = Editor::new(Path::new("."), seed.universe.edges(), seed.universe.rules())?;
    let mut player = Player::new(setup(options, seed, options.playing.style()));
    player::play(&mut player, None, &mut editor)?;
    repeat_warnings(&remarks);
    check_not_outgrown(&player)
}

/// The generation at which the run ends at the latest. An endless run has none.
pub fn last_generation(options: &Animate) -> Option<u64> {
    options.generations.or((!options.endless).then_some(Run::LIMIT))
}

/// With no style, a seed from a grid is shown in that grid's own characters.
pub fn setup(options: &Animate, seed: Seed, style: Option<Style>) -> Setup {
    let look = match (style, seed.format.grid_characters()) {
        (None, Some((live, dead))) => Look::letters(live, dead),
        _ => Look::of(style.unwrap_or(Style::Classic)),
    };
    let stop_on = (!options.endless).then_some(options.playing.stop_on);
    Setup {
        name: seed.name,
        seed: seed.universe,
        length: Length::ByStopRules { stop_on, limit: last_generation(options) },
        look: terminal::fitted(look),
        boundless: seed.boundless,
        pace: Pace::new(options.delay, USUAL_DELAY_MS),
        starts_paused: options.playing.starts_paused(),
        starts_explaining: options.explain,
        context: Context::Standalone,
        remark: Setup::remark_of(&seed.remarks),
        camera: Camera::default(),
        undrawn: None,
    }
}

/// Warnings are printed before a run, but its first frame clears them off the screen.
pub fn repeat_warnings(warnings: &[String]) {
    if terminal::can_draw() && console::user_attended_stderr() {
        warnings.iter().for_each(terminal::tell);
    }
}

pub fn check_not_outgrown(player: &Player) -> Result<(), Error> {
    match player.outgrown() {
        Some(cause) => Err(Error::Outgrown(player.setup.name.clone(), cause.clone())),
        None => Ok(()),
    }
}
